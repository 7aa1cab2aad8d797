//! Lets the arrow keys steer a game that reads MARS's keyboard, which has none.

use crate::host::{Console, Halt};
use inarow_display::View;
use inarow_machine::{Key, Piece, Read, Reply};
use std::time::Duration;

pub(super) struct Arrows(pub(super) Box<dyn Console>);

impl Console for Arrows {
    fn read(&mut self, read: Read) -> Result<Reply, Halt> {
        Ok(match self.0.read(read)? {
            Reply::Key(Key::Left) => Reply::Key(Key::Char('a')),
            Reply::Key(Key::Right) => Reply::Key(Key::Char('d')),
            Reply::Key(Key::Down) => Reply::Key(Key::Char('s')),
            other => other,
        })
    }

    fn show(&mut self, piece: Piece<'_>) -> Result<(), Halt> {
        self.0.show(piece)
    }

    fn wait(&mut self, duration: Duration) -> Result<(), Halt> {
        self.0.wait(duration)
    }

    fn wait_for_key(&mut self) -> Result<(), Halt> {
        self.0.wait_for_key()
    }

    fn show_view(&mut self, view: View) {
        self.0.show_view(view);
    }
}
