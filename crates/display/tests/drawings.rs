//! Finding the display of a program that does not state it.

use inarow_display::{Finder, Settings, find_bitmap};
use inarow_machine::{Boot, Memory, Output, Program};
use inarow_source::MemoryFolder;
use std::sync::Arc;

fn ran(source: &str) -> (Arc<dyn Program>, Memory) {
    let folder = MemoryFolder::from_iter([("a.asm", source)]);
    let program = inarow_loader::load(&folder, &["a.asm".into()], None).unwrap().program;
    let mut guest = program.boot(Boot::default());
    guest.run(100_000, &mut Output::default());
    (program, guest.memory().clone())
}

fn fill(base: &str, value: &str) -> String {
    format!(
        "li $t0, {base}\nli $t1, {value}\nl: sw $t1, ($t0)\naddi $t0, $t0, 4\naddi $t2, $t2, 1\nblt $t2, 100, l"
    )
}

#[test]
fn a_board_gives_away_its_base_and_its_shape() {
    let (program, blank) = ran(".data\ncolours: .word 0x2040c0, 0xe0e0e0");
    let shapes = [(32, 32), (64, 32), (64, 64), (128, 64), (256, 256), (512, 256), (512, 512)];
    for base in [0x1000_0000, 0x1000_8000, 0x1001_0000, 0x1004_0000] {
        for (columns, rows) in shapes {
            let (mut memory, pitch) = (blank.clone(), rows / 8);
            for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
                let is_hole = x < 7 * pitch && y < 6 * pitch && x % pitch > 0 && y % pitch > 0;
                let colour: u32 = if is_hole { 0xe0e0e0 } else { 0x2040c0 };
                memory.store(base + 4 * (y * columns + x), colour.to_le_bytes()).unwrap();
            }
            let found = find_bitmap(&*program, &memory).unwrap();
            assert_eq!((found.base, found.columns(), found.rows()), (base, columns, rows));
        }
    }
}

/// A disc that is filled with circles of every radius has specks left in it.
#[test]
fn specks_do_not_double_the_width() {
    let (program, mut memory) = ran("# bitmap");
    let mut paint = |x: i32, y: i32, colour: u32| {
        memory.store(0x1004_0000 + 4 * (y * 512 + x) as u32, colour.to_le_bytes()).unwrap()
    };
    (0..512 * 512).for_each(|at| paint(at, 0, 0x2040c0));
    for (cell, radius) in (0..42).flat_map(|cell| (0..18).map(move |radius| (cell, radius))) {
        for near in 0..=radius {
            let far = f64::from(radius * radius - near * near).sqrt().round() as i32;
            for (x, y) in [(near, far), (far, near)].into_iter().filter(|_| near <= far) {
                for (x, y) in [(x, y), (-x, y), (x, -y), (-x, -y)] {
                    paint(63 * (1 + cell % 7) + x, 59 * (1 + cell / 7) + y, 0xe0e0e0);
                }
            }
        }
    }
    let found = find_bitmap(&*program, &memory).unwrap();
    assert_eq!((found.columns(), found.rows()), (512, 512));
}

#[test]
fn colours_make_a_picture_and_other_numbers_do_not() {
    let base = |source: &str| {
        let (program, memory) = ran(source);
        find_bitmap(&*program, &memory).map(|bitmap| bitmap.base)
    };
    assert_eq!(base(&fill("0x10040000", "16776960")), Some(0x1004_0000));
    assert_eq!(base(&fill("0x10010000", "0x336699")), Some(0x1001_0000));
    assert_eq!(base("li $t0, 0x00ff00\nsw $t0, 64($gp)"), Some(0x1000_8000));
    for value in ["-1", "1000000", "7", "0x10010000"] {
        assert_eq!(base(&fill("0x10010000", value)), None, "{value}");
    }
    assert_eq!(base(".data\nmask: .word 0\n.text\nli $t0, 0xff0000\nsw $t0, mask"), None);
}

#[test]
fn the_assemblers_data_is_not_shown() {
    let (program, memory) =
        ran("# bitmap 8,8,64,64\n.data\na: .word 0xff0000, 0\n.text\nlw $t0, a\nsw $t0, a+4");
    let finder = Finder::new(&*program, Settings::default());
    let picture = finder.picture(&finder.find(&memory).unwrap(), &memory);
    assert_eq!(picture.colours()[..2], [0, 0xff0000]);
}
