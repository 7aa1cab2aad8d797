//! A guest's screen as a grid of coloured cells.
//!
//! ```
//! use inarow_console::{Colour, Screen};
//! use inarow_machine::{Output, Platform};
//!
//! let mut output = Output::default();
//! output.print(b"|\x1b[34mX\x1b[0m|");
//! let mut screen = Screen::new(Platform::Mars);
//! screen.show(&output, |_about_to_be_cleared| {});
//! assert_eq!(screen.row(0)[1].look().ink, Colour::Blue);
//! ```

mod ansi;
mod cell;
mod cp437;
mod diff;
mod rows;
mod screen;
mod transcript;

pub use cell::{Cell, Colour, Look, Style};
pub use cp437::cp437_glyph;
pub use diff::Diff;
pub use screen::Screen;
pub use transcript::{Ending, Transcript, Typed};
