//! Colour, the cursor and the console's modes.

use super::{Call, Outcome, files};
use crate::fault::Trap;
use crate::{Register, Size};
use inarow_machine::Control;

const COLUMNS: u16 = 120;
const WINDOW_ROWS: u16 = 30;
/// The console keeps this many rows behind its window.
const BUFFER_ROWS: u16 = 9001;
const LIGHT_GRAY: u16 = 7;
const LINE_INPUT: u32 = 2;
const INVALID_PARAMETER: u32 = 87;

/// The routines for whose sake the cursor is followed through all output.
pub(super) const NEED_CURSOR: [&str; 3] =
    ["GetConsoleScreenBufferInfo", "WriteConsoleOutputCharacterA", "FillConsoleOutputCharacterA"];

#[derive(Debug, Clone)]
pub(super) struct Console {
    attribute: u16,
    /// The row and the column, if the program can ask for them.
    cursor: Option<(u16, u16)>,
    cursor_size: u32,
    shows_cursor: bool,
    input_mode: u32,
}

impl Console {
    pub(super) fn new(follows_cursor: bool) -> Self {
        Self {
            attribute: LIGHT_GRAY,
            cursor: follows_cursor.then_some((0, 0)),
            cursor_size: 25,
            shows_cursor: true,
            input_mode: 0x1f7,
        }
    }

    pub(super) fn reads_lines(&self) -> bool {
        self.input_mode & LINE_INPUT != 0
    }

    /// Moves the cursor as printing `text` does.
    #[inline]
    pub(super) fn follow(&mut self, text: &[u8]) {
        let Some((row, column)) = &mut self.cursor else { return };
        for byte in text {
            *column = match byte {
                b'\n' => COLUMNS,
                b'\r' => 0,
                b'\t' => (*column + 1).next_multiple_of(8),
                0x07 => *column,
                0x08 => column.saturating_sub(1),
                _ => *column + 1,
            };
            if *column >= COLUMNS {
                (*row, *column) = ((*row + 1).min(BUFFER_ROWS - 1), 0);
            }
        }
    }
}

pub(super) fn clear(call: &mut Call) -> Outcome {
    call.system.console.cursor = call.system.console.cursor.and(Some((0, 0)));
    call.output.control(Control::Clear);
    Ok(())
}

/// Says whether the position is on the buffer. If not, the cursor stays.
fn move_to(call: &mut Call, row: u16, column: u16) -> bool {
    let is_on_buffer = row < BUFFER_ROWS && column < COLUMNS;
    if is_on_buffer {
        call.system.console.cursor = call.system.console.cursor.and(Some((row, column)));
        call.output.control(Control::MoveTo { row, column });
    }
    is_on_buffer
}

fn move_to_coord(call: &mut Call, coord: u32) -> bool {
    move_to(call, (coord >> 16) as u16, coord as u16)
}

pub(super) fn go_to(call: &mut Call) -> Outcome {
    let [column, row, ..] = call.get(Register::EDX).to_le_bytes();
    move_to(call, row.into(), column.into());
    Ok(())
}

pub(super) fn set_position(call: &mut Call) -> Outcome {
    let [_, coord] = call.arguments()?;
    if move_to_coord(call, coord) { call.returns(1) } else { call.fails(INVALID_PARAMETER) }
}

fn paint(call: &mut Call, attribute: u32) {
    call.system.console.attribute = attribute as u16;
    call.output.control(Control::Attribute(attribute as u8));
}

pub(super) fn set_colour(call: &mut Call) -> Outcome {
    paint(call, call.get(Register::AX));
    Ok(())
}

pub(super) fn set_attribute(call: &mut Call) -> Outcome {
    paint(call, call.arguments::<2>()?[1]);
    call.returns(1)
}

pub(super) fn colour(call: &mut Call) -> Outcome {
    call.cpu.set(Register::AX, call.system.console.attribute.into());
    Ok(())
}

pub(super) fn size(call: &mut Call) -> Outcome {
    call.cpu.set_pair(Size::Word, COLUMNS.into(), WINDOW_ROWS.into());
    Ok(())
}

pub(super) fn cursor_info(call: &mut Call) -> Outcome {
    let [_, info] = call.arguments()?;
    call.cpu.store(info, Size::Dword, call.system.console.cursor_size)?;
    call.reports(info.wrapping_add(4), call.system.console.shows_cursor.into())
}

pub(super) fn set_cursor_info(call: &mut Call) -> Outcome {
    let [_, info] = call.arguments()?;
    let size @ 1..=100 = call.cpu.load(info, Size::Dword)? else {
        return call.fails(INVALID_PARAMETER);
    };
    let is_shown = call.cpu.load(info.wrapping_add(4), Size::Dword)? != 0;
    (call.system.console.cursor_size, call.system.console.shows_cursor) = (size, is_shown);
    call.output.control(Control::ShowCursor(is_shown));
    call.returns(1)
}

pub(super) fn buffer_info(call: &mut Call) -> Outcome {
    let [_, info] = call.arguments()?;
    let (row, column) = call.system.console.cursor.unwrap_or_default();
    let (size, window) = ([COLUMNS, WINDOW_ROWS], [0, 0, COLUMNS - 1, WINDOW_ROWS - 1]);
    let fields = [&size[..], &[column, row, call.system.console.attribute], &window, &size];
    call.store_words(info, &fields.concat())?;
    call.returns(1)
}

pub(super) fn write_at(call: &mut Call) -> Outcome {
    let [_, text, length] = call.arguments()?;
    let text = call.bytes(text, length)?;
    print_at(call, &text)
}

/// The last cell of the window is left out, because printing there would scroll it.
pub(super) fn fill_at(call: &mut Call) -> Outcome {
    let [_, character, length, coord] = call.arguments()?;
    let before = (coord >> 16) * u32::from(COLUMNS) + (coord & 0xffff);
    let room = u32::from(COLUMNS * WINDOW_ROWS - 1).saturating_sub(before);
    print_at(call, &vec![character as u8; length.min(room) as usize])
}

/// Prints at the position in the fourth argument, and leaves the cursor where it was.
fn print_at(call: &mut Call, text: &[u8]) -> Outcome {
    let [_, _, _, coord, written] = call.arguments()?;
    let (row, column) = call.system.console.cursor.unwrap_or_default();
    if !move_to_coord(call, coord) {
        return call.fails(INVALID_PARAMETER);
    }
    call.print(text);
    move_to(call, row, column);
    call.reports(written, text.len() as u32)
}

pub(super) fn set_code_page(call: &mut Call) -> Outcome {
    match call.arguments()? {
        [437] => call.returns(1),
        _ => Err(Trap::Unsupported("a code page other than 437").into()),
    }
}

pub(super) fn mode(call: &mut Call) -> Outcome {
    let [handle, mode] = call.arguments()?;
    call.reports(mode, if handle == files::INPUT { call.system.console.input_mode } else { 3 })
}

pub(super) fn set_mode(call: &mut Call) -> Outcome {
    if let [files::INPUT, mode] = call.arguments()? {
        call.system.console.input_mode = mode;
    }
    call.returns(1)
}
