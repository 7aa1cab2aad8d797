//! Real pixels, on the terminals that take a PNG file in an escape sequence.

use base64::Engine;
use inarow_display::Picture;
use ratatui::layout::Rect;
use std::io;

/// The most that kitty takes in one sequence.
const CHUNK: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty,
    Iterm,
}

impl Protocol {
    /// By the terminal's name. Asking the terminal would mix its answer with the player's keys.
    pub(super) fn of_terminal() -> Option<Self> {
        let variable = |name| std::env::var(name).unwrap_or_default();
        match (variable("TERM").as_str(), variable("TERM_PROGRAM").as_str()) {
            (term, _) if term.starts_with("tmux") || term.starts_with("screen") => None,
            ("xterm-kitty" | "xterm-ghostty", _) => Some(Self::Kitty),
            (_, "iTerm.app" | "WezTerm" | "mintty") => Some(Self::Iterm),
            _ => None,
        }
    }

    /// What draws `picture` over the cells of `area`, in place of the last one.
    pub(super) fn sequence(self, picture: &Picture, area: Rect) -> io::Result<String> {
        let file = base64::engine::general_purpose::STANDARD.encode(picture.png()?);
        let Rect { x, y, width, height } = area;
        let mut text = format!("\x1b[{};{}H", y + 1, x + 1);
        match self {
            Self::Iterm => {
                let size = format!("width={width};height={height}");
                text += &format!("\x1b]1337;File=inline=1;doNotMoveCursor=1;{size}:{file}\x07");
            }
            Self::Kitty => {
                // Show this PNG as picture 1 in these cells, answer nothing, and leave the cursor alone.
                let mut keys = format!("a=T,f=100,i=1,p=1,c={width},r={height},q=2,C=1,");
                for start in (0..file.len()).step_by(CHUNK) {
                    let end = file.len().min(start + CHUNK);
                    let (keys, more) = (std::mem::take(&mut keys), u8::from(end < file.len()));
                    text += &format!("\x1b_G{keys}m={more};{}\x1b\\", &file[start..end]);
                }
            }
        }
        Ok(text)
    }
}
