//! The console's cells, for the routines that change a character without its colour, or a colour alone.

use super::console::{self, COLUMNS, INVALID_PARAMETER, WINDOW_ROWS};
use super::{Call, Outcome};
use inarow_machine::Control;
use std::rc::Rc;

/// The rows below these are not remembered.
const MOST_ROWS: usize = 1024;

#[derive(Debug, Clone, Copy)]
pub(super) struct Cell {
    /// One in code page 437, or up to four in UTF-8. The rest are zeros.
    bytes: [u8; 4],
    is_utf8: bool,
    attribute: u8,
}

impl Cell {
    pub(super) fn new(byte: u8, is_utf8: bool, attribute: u8) -> Self {
        Self { bytes: [byte, 0, 0, 0], is_utf8, attribute }
    }

    /// Adds a later byte of its character.
    pub(super) fn extend(&mut self, byte: u8) {
        self.bytes[1..].iter_mut().filter(|free| **free == 0).take(1).for_each(|free| *free = byte);
    }

    fn text(&self) -> impl Iterator<Item = u8> {
        self.bytes[..1].iter().chain(self.bytes[1..].iter().filter(|&&byte| byte != 0)).copied()
    }
}

/// The cells in the order of reading. Forks share the rows that they have not changed.
#[derive(Debug, Clone)]
pub(super) struct Cells {
    rows: Vec<Rc<[Cell; COLUMNS as usize]>>,
    blank: Cell,
}

impl Cells {
    pub(super) fn cleared(attribute: u8) -> Self {
        Self { rows: Vec::new(), blank: Cell::new(b' ', false, attribute) }
    }

    fn get(&self, index: usize) -> Cell {
        let width = usize::from(COLUMNS);
        self.rows.get(index / width).map_or(self.blank, |row| row[index % width])
    }

    pub(super) fn get_mut(&mut self, index: usize) -> Option<&mut Cell> {
        let (row, column) = (index / usize::from(COLUMNS), index % usize::from(COLUMNS));
        if (self.rows.len()..MOST_ROWS).contains(&row) {
            self.rows.resize(row + 1, Rc::new([self.blank; COLUMNS as usize]));
        }
        Some(&mut Rc::make_mut(self.rows.get_mut(row)?)[column])
    }
}

/// The cells that the third and fourth arguments name, up to a window's worth.
///
/// The last cell of the window is left out, because printing there would scroll it.
fn named_cells(call: &mut Call) -> Outcome<Vec<Cell>> {
    let [_, _, length, coord] = call.arguments()?;
    let start = (coord >> 16) as usize * usize::from(COLUMNS) + (coord & 0xffff) as usize;
    let window = usize::from(COLUMNS * WINDOW_ROWS);
    let count = (window - 1).checked_sub(start).unwrap_or(window).min(length as usize);
    call.charge(count * size_of::<Cell>());
    let cells = call.system.console.cells.as_ref();
    Ok(cells
        .map_or(Vec::new(), |cells| (start..start + count).map(|index| cells.get(index)).collect()))
}

pub(super) fn read_characters(call: &mut Call) -> Outcome {
    let [_, buffer, _, _, count] = call.arguments()?;
    let byte = |cell: &Cell| if cell.bytes[1] == 0 { cell.bytes[0] } else { b'?' };
    let text: Vec<u8> = named_cells(call)?.iter().map(byte).collect();
    call.store_bytes(buffer, &text)?;
    call.reports(count, text.len() as u32)
}

pub(super) fn write_characters(call: &mut Call) -> Outcome {
    let cells = named_cells(call)?;
    let text = call.bytes(call.arguments::<2>()?[1], cells.len() as u32)?;
    put_characters(call, &cells, text)
}

pub(super) fn fill_characters(call: &mut Call) -> Outcome {
    let cells = named_cells(call)?;
    put_characters(call, &cells, std::iter::repeat(call.arguments::<2>()?[1] as u8))
}

fn put_characters(call: &mut Call, cells: &[Cell], text: impl IntoIterator<Item = u8>) -> Outcome {
    let is_utf8 = call.system.console.is_utf8;
    let changed = cells.iter().zip(text).map(|(old, byte)| Cell::new(byte, is_utf8, old.attribute));
    draw(call, &changed.collect::<Vec<_>>(), |call, text| call.print(&text))
}

pub(super) fn write_attributes(call: &mut Call) -> Outcome {
    let cells = named_cells(call)?;
    let words = call.bytes(call.arguments::<2>()?[1], 2 * cells.len() as u32)?;
    put_attributes(call, &cells, words.into_iter().step_by(2))
}

pub(super) fn fill_attributes(call: &mut Call) -> Outcome {
    let cells = named_cells(call)?;
    put_attributes(call, &cells, std::iter::repeat(call.arguments::<2>()?[1] as u8))
}

fn put_attributes(
    call: &mut Call,
    cells: &[Cell],
    attributes: impl Iterator<Item = u8>,
) -> Outcome {
    let changed = cells.iter().zip(attributes).map(|(&old, attribute)| Cell { attribute, ..old });
    draw(call, &changed.collect::<Vec<_>>(), |call, text| {
        call.system.console.follow(&text);
        call.output.control(Control::Repaint(text));
    })
}

/// Draws at the position in the fourth argument, and leaves the cursor, the colour and the code page as they were.
fn draw(call: &mut Call, cells: &[Cell], show: fn(&mut Call, Vec<u8>)) -> Outcome {
    let [_, _, _, coord, written] = call.arguments()?;
    let before = &call.system.console;
    let ((row, column), attribute, is_utf8) = (before.cursor, before.attribute, before.is_utf8);
    if !console::move_to_coord(call, coord) {
        return call.fails(INVALID_PARAMETER);
    }
    let take_pen = |call: &mut Call, attribute: u16, is_utf8| {
        if attribute != call.system.console.attribute {
            console::paint(call, attribute.into());
        }
        console::use_utf8(call, is_utf8);
    };
    for run in cells.chunk_by(|a, b| (a.attribute, a.is_utf8) == (b.attribute, b.is_utf8)) {
        take_pen(call, run[0].attribute.into(), run[0].is_utf8);
        show(call, run.iter().flat_map(Cell::text).collect());
    }
    take_pen(call, attribute, is_utf8);
    console::move_to(call, row, column);
    call.reports(written, cells.len() as u32)
}
