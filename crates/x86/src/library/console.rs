//! Colour, the cursor and the console's modes.

use super::cells::{Cell, Cells};
use super::{Call, Outcome, files};
use crate::fault::Trap;
use crate::{Register, Size};
use inarow_machine::Control;

pub(super) const COLUMNS: u16 = 120;
pub(super) const WINDOW_ROWS: u16 = 30;
/// The console keeps this many rows behind its window.
const BUFFER_ROWS: u16 = 9001;
const LIGHT_GRAY: u8 = 7;
const LINE_INPUT: u32 = 2;
pub(super) const INVALID_PARAMETER: u32 = 87;
const UTF_8: u32 = 65001;

/// The routines for whose sake the cursor and the cells are followed through all output.
pub(super) const NEED_SCREEN: [&str; 6] = [
    "GetConsoleScreenBufferInfo",
    "ReadConsoleOutputCharacterA",
    "WriteConsoleOutputCharacterA",
    "FillConsoleOutputCharacterA",
    "WriteConsoleOutputAttribute",
    "FillConsoleOutputAttribute",
];

#[derive(Debug, Clone)]
pub(super) struct Console {
    pub(super) attribute: u16,
    /// Whether output is in UTF-8 instead of code page 437.
    pub(super) is_utf8: bool,
    /// What is on the screen, if the program can ask.
    pub(super) cells: Option<Cells>,
    /// The row and the column. They are right only if there are cells.
    pub(super) cursor: (u16, u16),
    cursor_size: u32,
    shows_cursor: bool,
    input_mode: u32,
}

impl Console {
    pub(super) fn new(follows_screen: bool) -> Self {
        Self {
            attribute: LIGHT_GRAY.into(),
            is_utf8: false,
            cells: follows_screen.then(|| Cells::cleared(LIGHT_GRAY)),
            cursor: (0, 0),
            cursor_size: 25,
            shows_cursor: true,
            input_mode: 0x1f7,
        }
    }

    pub(super) fn reads_lines(&self) -> bool {
        self.input_mode & LINE_INPUT != 0
    }

    /// Moves the cursor and fills the cells as printing `text` does.
    #[inline]
    pub(super) fn follow(&mut self, text: &[u8]) {
        let (Some(cells), (row, column)) = (&mut self.cells, &mut self.cursor) else { return };
        for &byte in text {
            let index = usize::from(*row) * usize::from(COLUMNS) + usize::from(*column);
            *column = match byte {
                b'\n' => COLUMNS,
                b'\r' => 0,
                b'\t' => (*column + 1).next_multiple_of(8),
                0x07 => *column,
                0x08 => column.saturating_sub(1),
                0x80..0xc0 if self.is_utf8 => {
                    cells
                        .get_mut(index.saturating_sub(1))
                        .into_iter()
                        .for_each(|cell| cell.extend(byte));
                    *column
                }
                _ => {
                    let new = Cell::new(byte, self.is_utf8, self.attribute as u8);
                    cells.get_mut(index).into_iter().for_each(|cell| *cell = new);
                    *column + 1
                }
            };
            if *column >= COLUMNS {
                (*row, *column) = ((*row + 1).min(BUFFER_ROWS - 1), 0);
            }
        }
    }
}

pub(super) fn clear(call: &mut Call) -> Outcome {
    let console = &mut call.system.console;
    console.cells = console.cells.as_ref().map(|_| Cells::cleared(console.attribute as u8));
    console.cursor = (0, 0);
    call.output.control(Control::Clear);
    Ok(())
}

pub(super) fn is_on_buffer(row: u16, column: u16) -> bool {
    row < BUFFER_ROWS && column < COLUMNS
}

/// Says whether the position is on the buffer. If not, the cursor stays.
pub(super) fn move_to(call: &mut Call, row: u16, column: u16) -> bool {
    let is_on_buffer = is_on_buffer(row, column);
    if is_on_buffer {
        call.system.console.cursor = (row, column);
        call.output.control(Control::MoveTo { row, column });
    }
    is_on_buffer
}

pub(super) fn move_to_coord(call: &mut Call, coord: u32) -> bool {
    move_to(call, (coord >> 16) as u16, coord as u16)
}

pub(super) fn go_to(call: &mut Call) -> Outcome {
    let [column, row, ..] = call.get(Register::DX).to_le_bytes();
    move_to(call, row.into(), column.into());
    Ok(())
}

pub(super) fn set_position(call: &mut Call) -> Outcome {
    let [_, coord] = call.arguments()?;
    if move_to_coord(call, coord) { call.returns(1) } else { call.fails(INVALID_PARAMETER) }
}

pub(super) fn paint(call: &mut Call, attribute: u32) {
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
    let (row, column) = call.system.console.cursor;
    let (size, window) = ([COLUMNS, WINDOW_ROWS], [0, 0, COLUMNS - 1, WINDOW_ROWS - 1]);
    let fields = [&size[..], &[column, row, call.system.console.attribute], &window, &size];
    call.store_words(info, &fields.concat())?;
    call.returns(1)
}

pub(super) fn use_utf8(call: &mut Call, is_utf8: bool) {
    if std::mem::replace(&mut call.system.console.is_utf8, is_utf8) != is_utf8 {
        call.output.control(Control::Utf8(is_utf8));
    }
}

pub(super) fn code_page(call: &mut Call) -> Outcome {
    call.returns(if call.system.console.is_utf8 { UTF_8 } else { 437 })
}

pub(super) fn set_code_page(call: &mut Call) -> Outcome {
    let [page @ (437 | UTF_8)] = call.arguments()? else {
        return Err(Trap::Unsupported("a code page other than 437 and UTF-8").into());
    };
    use_utf8(call, page == UTF_8);
    call.returns(1)
}

/// Prints UTF-16, whatever the code page is.
pub(super) fn write_wide(call: &mut Call) -> Outcome {
    let [handle, buffer, length, written] = call.arguments()?;
    let bytes = call.bytes(buffer, length.saturating_mul(2))?;
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    let (text, was_utf8) = (String::from_utf16_lossy(&units), call.system.console.is_utf8);
    use_utf8(call, was_utf8 || !text.is_ascii());
    let is_console = files::write_to_console(call, handle, text.as_bytes());
    use_utf8(call, was_utf8);
    if is_console { call.reports(written, length) } else { call.fails(files::INVALID_HANDLE) }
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
