//! Draws a guest's output on the terminal.

use super::escapes::Canvas;
use super::modes::Guard;
use super::stage::Stage;
use crate::common::{print, report, wants_colour};
use crate::host::Display;
use inarow_console::{Colour, Screen, Style, Typed, cp437_glyph};
use inarow_display::View;
use inarow_machine::{Control, Piece, Platform};
use inarow_source::{Diagnostic, render};
use std::io::{self, IsTerminal};
use unicode_width::UnicodeWidthChar;

const CLEAR: &str = "\x1b[H\x1b[2J";
const LONGEST_BACKLOG: usize = 64 << 10;

pub(in crate::host) struct Painter {
    platform: Platform,
    /// Whether a Windows console has left code page 437.
    is_utf8: bool,
    parser: vte::Parser,
    canvas: Canvas,
    /// What was drawn before the first clear. A Windows console starts empty, but a terminal does not,
    /// so this is drawn again from the top when the guest first counts rows from there.
    backlog: Option<String>,
    /// The columns and rows that the cursor was sent into.
    extent: (usize, usize),
    /// The text so far, which goes beside a picture if the guest comes to draw one.
    screen: Screen,
    stage: Option<Stage>,
    _guard: Guard,
}

impl Painter {
    pub(in crate::host) fn open(platform: Platform) -> io::Result<Self> {
        Ok(Self {
            platform,
            is_utf8: false,
            parser: vte::Parser::new(),
            canvas: Canvas::new(wants_colour(&io::stdout())),
            backlog: Some(String::new()),
            extent: (0, 0),
            screen: Screen::new(Platform::Mars),
            stage: None,
            _guard: Guard::new()?,
        })
    }

    /// Shows a character of the line that is being typed. A tab takes one cell, so that it can be rubbed out.
    pub(super) fn type_in(&mut self, typed: char) {
        self.draw(if typed == '\t' { ' ' } else { typed }.to_string());
    }

    pub(super) fn rub_out(&mut self, typed: impl IntoIterator<Item = char>) {
        let cells = typed.into_iter().map(|c| c.width().unwrap_or(1)).sum();
        self.draw("\x08 \x08".repeat(cells));
    }

    fn draw(&mut self, text: impl AsRef<[u8]>) {
        if self.platform != Platform::WindowsConsole {
            self.screen.show_piece(Piece::Text(text.as_ref()), &mut |_| {});
        }
        match &mut self.stage {
            Some(stage) => stage.note_text(),
            None => self.parser.advance(&mut self.canvas, text.as_ref()),
        }
    }

    fn draw_guest_text(&mut self, text: &[u8]) {
        if self.platform != Platform::WindowsConsole {
            return self.draw(text);
        }
        let mut decoded = Vec::with_capacity(text.len());
        for &byte in text {
            match (byte, self.is_utf8) {
                (7..=10 | 13, _) | (0x80.., true) => decoded.push(byte),
                _ => decoded.extend(cp437_glyph(byte).encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        self.draw(decoded);
    }

    fn obey(&mut self, control: &Control) -> io::Result<()> {
        match control {
            Control::Clear => {
                self.backlog = None;
                self.draw(CLEAR);
                self.canvas.at_margin = true;
            }
            &Control::Attribute(attribute) => self.draw(colour_sequence(attribute)),
            &Control::MoveTo { row, column } => self.move_to(row.into(), column.into())?,
            Control::ShowCursor(true) => self.draw("\x1b[?25h"),
            Control::ShowCursor(false) => self.draw("\x1b[?25l"),
            &Control::Utf8(is_utf8) => self.is_utf8 = is_utf8,
            Control::Repaint(text) => self.draw_guest_text(text),
            Control::ErrorText(text) if io::stderr().is_terminal() => self.draw_guest_text(text),
            Control::ErrorText(text) => report(text),
            Control::Notice(notice) => self.tell(notice)?,
            _ => {}
        }
        Ok(())
    }

    fn move_to(&mut self, row: usize, column: usize) -> io::Result<()> {
        if self.backlog.is_some() {
            self.flush()?;
        }
        if let Some(backlog) = self.backlog.take().filter(|_| self.stage.is_none()) {
            self.draw(format!("\x1b[0m{CLEAR}{backlog}"));
        }
        self.draw(format!("\x1b[{};{}H", row + 1, column + 1));
        self.canvas.at_margin = column == 0;
        self.extent = (self.extent.0.max(column + 1), self.extent.1.max(row + 1));
        Ok(())
    }

    /// Says something of our own, on standard error.
    fn tell(&mut self, notice: &Diagnostic) -> io::Result<()> {
        if let Some(stage) = &mut self.stage {
            stage.notices.push(notice.clone());
            return Ok(());
        }
        self.end_line()?;
        let text = render(std::slice::from_ref(notice), wants_colour(&io::stderr()));
        report(if io::stderr().is_terminal() { text.replace('\n', "\r\n") } else { text });
        Ok(())
    }

    /// A Windows console scrolls to follow its cursor, but a terminal holds the cursor at its edge.
    fn size_warning(&self) -> Option<Diagnostic> {
        let (wide, tall) = Some(self.extent).filter(|&extent| extent != (0, 0))?;
        let (columns, rows) = crossterm::terminal::size().ok()?;
        (wide > usize::from(columns) || tall > usize::from(rows)).then(|| {
            Diagnostic::warning(format!(
                "the program drew outside this terminal; give it at least {wide} columns and {tall} rows"
            ))
        })
    }

    fn end_line(&mut self) -> io::Result<()> {
        if !self.canvas.at_margin {
            self.draw("\n");
        }
        self.flush()
    }
}

impl Display for Painter {
    fn show(&mut self, piece: Piece<'_>) -> io::Result<()> {
        match piece {
            Piece::Text(text) => self.draw_guest_text(text),
            Piece::Control(control) => self.obey(control)?,
        }
        Ok(())
    }

    fn echo(&mut self, typed: &Typed) {
        self.draw(typed.echo());
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = self.canvas.take();
        if let Some(backlog) = &mut self.backlog {
            *backlog += &text;
        }
        self.backlog.take_if(|backlog| backlog.len() > LONGEST_BACKLOG);
        if !text.is_empty() {
            print(text)?;
        }
        self.stage.as_mut().map_or(Ok(()), |stage| stage.draw(&self.screen))
    }

    fn show_view(&mut self, view: View) {
        match &mut self.stage {
            Some(stage) => stage.set_view(view),
            None => {
                // What is above the mark stays on the terminal's first screen.
                self.screen.set_mark(usize::MAX);
                self.stage = Some(Stage::new(view));
            }
        }
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        if let Some(stage) = self.stage.take() {
            for notice in stage.close(&self.screen) {
                self.canvas.at_margin = true;
                let _ = self.tell(&notice);
            }
            return;
        }
        let _ = match self.size_warning() {
            Some(warning) => self.tell(&warning),
            None => self.end_line(),
        };
    }
}

/// Grey on black, which a Windows console starts with, becomes the terminal's own colours.
fn colour_sequence(attribute: u8) -> String {
    let style = Style::from_attribute(attribute);
    let code = |colour: Colour, dark: u8| dark + colour.ansi() % 8 + colour.ansi() / 8 * 60;
    // Beside a colour that was chosen, black must be black even on a light terminal.
    let (foreground, background) = match (style.foreground, style.background) {
        (Some(Colour::Black), None) => (Some(Colour::Black), Some(Colour::Black)),
        (None, Some(paper)) => (Some(Colour::White), Some(paper)),
        chosen => chosen,
    };
    let codes = [foreground.map(|ink| code(ink, 30)), background.map(|paper| code(paper, 40))];
    let codes: String = codes.into_iter().flatten().map(|code| format!(";{code}")).collect();
    format!("\x1b[0{codes}m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_attributes_become_ansi_colours() {
        let sequences = [0x07, 0x01, 0x1e, 0xe7, 0x00].map(colour_sequence);
        let expected = ["0", "0;34", "0;93;44", "0;37;103", "0;30;40"];
        assert_eq!(sequences, expected.map(|codes| format!("\x1b[{codes}m")));
    }
}
