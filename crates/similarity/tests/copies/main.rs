//! Copies, starter code and whole classes.

mod disguise;
mod measure;

use disguise::{ALL, disguised};
use inarow_similarity::{Comparison, Program, STANDS_OUT, Work};
use inarow_source::MemoryFolder;
use rand::{Rng, SeedableRng};
use std::path::{Path, PathBuf};

/// Games that were written apart.
const INDEPENDENT: [&str; 6] = [
    "tests/cases/class/s09.asm",
    "tests/cases/class/s15.asm",
    "tests/cases/class/s17.asm",
    "asm/connect4.asm",
    "asm/connect3.asm",
    "asm/connect3-masm.asm",
];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &Path) -> String {
    inarow_source::decode(&std::fs::read(path).unwrap()).text
}

fn game(index: usize) -> String {
    read(&in_repository(INDEPENDENT[index]))
}

fn program(source: &str) -> Program {
    Program::read(&MemoryFolder::from_iter([("a.asm", source)]), &["a.asm".into()]).unwrap()
}

fn work(source: &str) -> Work {
    Work::new(program(source), false)
}

/// A routine that is unlike that of any other seed.
fn routine(seed: u64, stores: usize) -> String {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let store = |_| format!("li $t0, {}\nsw $t0, ($a0)\n", random.random_range(200..30_000));
    format!("\n.text\nown{seed}:\n{}jr $ra\n", (0..stores).map(store).collect::<String>())
}

fn listed(works: &[Work], starters: &[Program]) -> Vec<(usize, usize)> {
    let pairs = Comparison::new(works, starters).pairs(STANDS_OUT);
    pairs.iter().map(|pair| (pair.a, pair.b)).collect()
}

#[test]
fn starter_code_does_not_count() {
    let works = [1, 2, 1].map(|seed| work(&(game(0) + &routine(seed, 30))));
    assert_eq!(listed(&works[..2], &[]), [(0, 1)]);
    assert_eq!(listed(&works, &[program(&game(0))]), [(0, 2)]);
    let untouched = [work(&game(0)), work(&game(0))];
    assert!(!Comparison::new(&untouched, &[program(&game(0))]).has_enough(0));
}

#[test]
fn what_much_of_the_class_shares_does_not_count() {
    let source = |seed| if seed < 8 { game(0) } else { String::new() } + &routine(seed, 30);
    let works: Vec<_> = (0..12).chain([3]).map(|seed| work(&source(seed))).collect();
    assert_eq!(listed(&works, &[]), [(3, 12)]);
}

#[test]
fn a_ring_of_copies_does_not_hide_itself() {
    let copies = (0..7).map(|seed| work(&disguised(&game(0), false, &ALL[1..], seed)));
    let works: Vec<_> = copies.chain([1, 2, 3].map(|other| work(&game(other)))).collect();
    let pairs = listed(&works, &[]);
    assert!(pairs.len() == 21 && pairs.iter().all(|&(_, b)| b < 7), "{pairs:?}");
}

#[test]
fn a_copy_is_found_under_a_mistake_or_beside_much_other_code() {
    let broken =
        game(1).replace("jal print_board", "jal print_bord").replacen("syscall", "sys call", 1);
    let buried = game(1) + &routine(1, 2000);
    for copy in [broken, buried] {
        assert_eq!(listed(&[work(&game(1)), work(&game(2)), work(&copy)], &[]), [(0, 2)]);
    }
}

#[test]
fn earlier_work_is_compared_only_with_this_terms() {
    let earlier = |index| Work::new(program(&game(index)), true);
    assert_eq!(listed(&[work(&game(0)), earlier(0), earlier(1), earlier(1)], &[]), [(0, 1)]);
}

#[test]
fn passages_pair_the_lines_that_match_and_leave_starter_code_out() {
    let (given, first, second) = (routine(0, 20), routine(1, 10), routine(2, 15));
    let sources =
        [[&*given, &first, &second].concat(), [&*second, "# mine\n", &given, &first].concat()];
    let works = [work(&sources[0]), work(&sources[1])];
    let comparison = Comparison::new(&works, &[program(&given)]);
    let passages = comparison.passages(comparison.pairs(STANDS_OUT)[0]);
    let side = |side: usize| {
        let lines: Vec<_> = sources[side].lines().collect();
        let rows = passages.iter().flat_map(|passage| &passage.rows);
        rows.flat_map(|row| row[side].clone()).map(|number| lines[number - 1]).collect::<Vec<_>>()
    };
    let code = second.lines().chain(first.lines()).filter(|line| line.contains('$'));
    assert_eq!(side(0), code.collect::<Vec<_>>());
    assert_eq!(side(0), side(1));
}

#[test]
fn odd_programs_are_read() {
    let masm = "INCLUDE Irvine32.inc\n.code\nmain PROC\n jmp main\n call eax\n jz main+999\nmain ENDP\nEND main";
    for source in [
        "",
        ".data\nx: .word 1",
        "a: j b\nb: j a",
        "beq $t0, $t1, end\njal end\nend:",
        "break",
        masm,
    ] {
        assert!(!Comparison::new(&[work(source)], &[]).has_enough(0), "{source}");
    }
}
