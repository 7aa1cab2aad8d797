//! The whole terminal, once a guest has a picture: the picture, the console's text and a caption.
//!
//! Only the cells that changed are sent, as one update, so nothing flickers.

use super::escapes::{BEGIN_UPDATE, END_UPDATE};
use super::layout::Layout;
use super::pixels::Protocol;
use super::{half_blocks, modes, text_pane};
use crate::common::{print, wants_colour};
use crate::host::describe;
use inarow_console::Screen;
use inarow_display::View;
use inarow_source::Diagnostic;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use std::io::{self, Write};

/// The size of a terminal that does not tell its own.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub(super) struct Stage {
    view: View,
    colour: bool,
    protocol: Option<Protocol>,
    /// What the terminal shows, and where the picture is in it.
    shown: Buffer,
    picture_area: Rect,
    is_picture_stale: bool,
    is_text_stale: bool,
    /// Our own remarks, which wait until the terminal is given back.
    pub(super) notices: Vec<Diagnostic>,
}

impl Stage {
    pub(super) fn new(view: View) -> Self {
        let colour = wants_colour(&io::stdout());
        Self {
            view,
            colour,
            protocol: Protocol::of_terminal().filter(|_| colour),
            shown: Buffer::default(),
            picture_area: Rect::ZERO,
            is_picture_stale: true,
            is_text_stale: true,
            notices: Vec::new(),
        }
    }

    pub(super) fn set_view(&mut self, view: View) {
        (self.view, self.is_picture_stale) = (view, true);
    }

    pub(super) fn note_text(&mut self) {
        self.is_text_stale = true;
    }

    /// Brings the terminal up to date.
    pub(super) fn draw(&mut self, screen: &Screen) -> io::Result<()> {
        let (terminal, is_entering) = (terminal(), modes::note_second_screen());
        let is_new = is_entering || terminal != self.shown.area;
        if !(is_new || self.is_picture_stale || self.is_text_stale) {
            return Ok(());
        }
        let layout = Layout::new(terminal, &self.view.picture, screen.height() > 0);
        let mut update = Vec::from(BEGIN_UPDATE);
        if is_entering {
            update.extend(b"\x1b[?1049h");
        }
        if is_new || layout.picture != self.picture_area {
            update.extend(b"\x1b[0m\x1b[2J");
            (self.shown, self.picture_area) = (Buffer::empty(terminal), layout.picture);
            self.is_picture_stale = true;
        }
        update.extend(b"\x1b[?25l");

        let mut buffer = Buffer::empty(terminal);
        let picture = &self.view.picture;
        match self.protocol {
            None => {
                half_blocks::draw(picture, layout.dots, layout.picture, self.colour, &mut buffer)
            }
            Some(protocol) if self.is_picture_stale => {
                update.extend(protocol.sequence(picture, layout.picture)?.bytes());
            }
            Some(_) => {}
        }
        let cursor = self.draw_console(screen, layout.console, &mut buffer);
        CrosstermBackend::new(&mut update).draw(self.shown.diff(&buffer).into_iter())?;
        if let Some(Position { x, y }) = cursor.filter(|_| screen.height() > 0) {
            write!(update, "\x1b[{};{}H\x1b[?25h", y + 1, x + 1)?;
        }
        update.extend(END_UPDATE.bytes());
        (self.shown, self.is_picture_stale, self.is_text_stale) = (buffer, false, false);
        print(update)
    }

    /// Draws the text with the caption below it, and gives the place of the cursor.
    fn draw_console(&self, screen: &Screen, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let caption: Vec<char> = describe(&self.view.device).chars().collect();
        let parts = text_pane::wrap(&caption, area.width);
        let text_rows = area.height.saturating_sub(parts.len() as u16);
        for (y, part) in (area.y + text_rows..area.bottom()).zip(parts) {
            let line = String::from_iter(&caption[part]);
            buffer.set_stringn(area.x, y, line, area.width.into(), Style::new().dim());
        }
        let lines =
            text_pane::lines(screen, screen.height().saturating_sub(text_rows.into()), area.width);
        text_pane::draw(screen, &lines, Rect { height: text_rows, ..area }, self.colour, buffer)
    }

    /// Goes back to the terminal's first screen, and leaves the last picture and the text there. Gives the notices.
    pub(super) fn close(self, screen: &Screen) -> Vec<Diagnostic> {
        modes::leave_second_screen();
        // The terminal may be gone.
        let _ = self.leave_copy(screen);
        self.notices
    }

    fn leave_copy(&self, screen: &Screen) -> io::Result<()> {
        let (terminal, picture) = (terminal(), &self.view.picture);
        let layout = Layout::new(terminal, picture, screen.height() > 0);
        let mut dots = Buffer::empty(layout.picture);
        half_blocks::draw(picture, layout.dots, layout.picture, self.colour, &mut dots);

        let mut lines = text_pane::lines(screen, screen.mark(), terminal.width);
        lines.truncate(
            lines.len().saturating_sub(usize::from(screen.cursor().0 >= screen.height())),
        );
        let area = Rect::new(0, 0, terminal.width, lines.len() as u16);
        let mut text = Buffer::empty(area);
        text_pane::draw(screen, &lines, area, self.colour, &mut text);

        // The row that the cursor was left in is part of the text again.
        let mut copy = Vec::from("\r\x1b[K");
        write_rows(&dots, &mut copy)?;
        write_rows(&text, &mut copy)?;
        print(copy)
    }
}

fn terminal() -> Rect {
    let size = crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = size.unwrap_or(USUAL_SIZE);
    Rect::new(0, 0, columns, rows)
}

/// Writes a buffer as lines of text, which scroll like any others.
fn write_rows(buffer: &Buffer, bytes: &mut Vec<u8>) -> io::Result<()> {
    // The backend starts by moving the cursor to its first cell.
    const HOME: &[u8] = b"\x1b[1;1H";
    for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
        let length =
            row.iter().rposition(|cell| *cell != Default::default()).map_or(0, |last| last + 1);
        let is_covered =
            |at: usize| at > 0 && unicode_width::UnicodeWidthStr::width(row[at - 1].symbol()) > 1;
        let cells = (0..length).filter(|&at| !is_covered(at)).map(|at| &row[at]);
        let mut line = Vec::new();
        CrosstermBackend::new(&mut line).draw((0..).zip(cells).map(|(x, cell)| (x, 0, cell)))?;
        bytes.extend(line.strip_prefix(HOME).unwrap_or(&line));
        bytes.extend(b"\r\n");
    }
    Ok(())
}
