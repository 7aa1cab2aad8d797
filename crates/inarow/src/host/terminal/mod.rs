//! A real terminal, standing in for the MARS window or the Windows console.

mod escapes;
mod full_screen;
mod half_blocks;
mod keyboard;
mod layout;
mod modes;
mod painter;
mod pixels;
mod stage;
mod text_pane;

pub(crate) use full_screen::FullScreen;
pub(crate) use half_blocks::draw_picture;
pub(super) use painter::Painter;

use super::{Console, Display, Halt};
use inarow_console::Typed;
use inarow_display::View;
use inarow_machine::{Control, IdleKeyboard, InputMode, Key, Piece, Platform, Read, Reply};
use keyboard::{Keyboard, Press};
use std::io;
use std::time::Duration;

/// Whether standard output is a terminal that can clear its screen and move its cursor.
pub(super) fn is_capable() -> bool {
    crate::common::takes_escapes(&io::stdout())
}

/// A console with a person at the keyboard.
pub(super) struct Interactive {
    painter: Painter,
    keyboard: Keyboard,
    is_windows: bool,
}

impl Interactive {
    pub(super) fn open(platform: Platform) -> io::Result<Self> {
        let painter = Painter::open(platform)?;
        modes::take_single_keys()?;
        Ok(Self {
            painter,
            keyboard: Keyboard::default(),
            is_windows: platform == Platform::WindowsConsole,
        })
    }

    fn press(&mut self) -> Result<Press, Halt> {
        self.wait_for_key()?;
        self.keyboard.next()
    }

    /// Lets the user type and correct a line, until Enter or until it has `room` characters.
    fn edit_line(&mut self, room: usize) -> Result<Reply, Halt> {
        let mut line = Vec::new();
        while line.len() < room {
            match self.press()? {
                Press::Key(Key::Enter) => {
                    self.painter.type_in('\n');
                    break;
                }
                Press::Key(Key::Char(c)) => {
                    line.push(c);
                    self.painter.type_in(c);
                }
                Press::Key(Key::Backspace) => self.painter.rub_out(line.pop()),
                Press::EraseLine => self.painter.rub_out(line.drain(..)),
                Press::EndOfInput if line.is_empty() => return Ok(Reply::EndOfInput),
                Press::EndOfInput | Press::Key(_) => {}
            }
        }
        Ok(Reply::Line(line.into_iter().collect()))
    }

    fn single_key(&mut self, read: Read) -> Result<Reply, Halt> {
        loop {
            let reply = match self.press()? {
                Press::Key(key) => Reply::Key(key),
                Press::EndOfInput => Reply::EndOfInput,
                Press::EraseLine if read == Read::Poll => Reply::Done,
                Press::EraseLine => continue,
            };
            self.painter.echo(&Typed::new(InputMode::Keys, read, &reply));
            return Ok(reply);
        }
    }
}

impl Console for Interactive {
    fn show(&mut self, piece: Piece<'_>) -> Result<(), Halt> {
        if piece == Piece::Control(&Control::DropKeys) {
            self.keyboard.drop_unasked();
        }
        Ok(self.painter.show(piece)?)
    }

    fn read(&mut self, read: Read) -> Result<Reply, Halt> {
        // The MARS window takes no key while a program runs, so none can answer "press any key" before it is asked.
        if !self.is_windows && matches!(read, Read::Key { .. } | Read::Bounded { room: 1 }) {
            self.keyboard.drop_unasked();
        }
        match read {
            Read::Poll => {
                self.wait(Duration::from_millis(if self.is_windows {
                    IdleKeyboard::POLL_MS.into()
                } else {
                    0
                }))?;
                if self.keyboard.has_press() { self.single_key(read) } else { Ok(Reply::Done) }
            }
            Read::Key { .. } => self.single_key(read),
            Read::Bounded { room } => self.edit_line(room as usize),
            _ => self.edit_line(usize::MAX),
        }
    }

    fn wait(&mut self, duration: Duration) -> Result<(), Halt> {
        self.painter.flush()?;
        self.keyboard.listen_for(duration)
    }

    fn sleep(&mut self, duration: Duration) -> Result<(), Halt> {
        self.keyboard.note_sleep()?;
        self.wait(duration)
    }

    fn wait_for_key(&mut self) -> Result<(), Halt> {
        // The window may change its size meanwhile, and a picture must then be drawn again.
        self.painter.flush()?;
        while !self.keyboard.has_press() {
            self.keyboard.take_event()?;
            self.painter.flush()?;
        }
        Ok(())
    }

    fn show_view(&mut self, view: View) {
        self.painter.show_view(view);
    }
}
