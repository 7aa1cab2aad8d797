//! All the input of a session. It only grows, so a read gets the same answer each time that it is run.

use inarow_console::Typed;
use inarow_machine::{IDLE, InputMode, Read, Reply, Script};

/// In one command, a program may look at an idle keyboard this often before it counts as waiting.
const PATIENCE: u32 = 200;

pub(crate) struct Input {
    text: String,
    mode: InputMode,
    patience: u32,
}

impl Input {
    pub(crate) fn new(mut text: String, mode: InputMode) -> Self {
        if mode == InputMode::Lines && !text.is_empty() && !text.ends_with(['\n', IDLE]) {
            text.push('\n');
        }
        Self { text, mode, patience: 0 }
    }

    pub(crate) fn add(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub(crate) fn mode(&self) -> InputMode {
        self.mode
    }

    pub(crate) fn renew_patience(&mut self) {
        self.patience = PATIENCE;
    }

    /// Until it is renewed, the input stays as it is, so that the past can be run again.
    pub(crate) fn lose_patience(&mut self) {
        self.patience = 0;
    }

    /// Answers from byte `used` on, and moves `used` along. There is no answer until enough has been typed.
    pub(crate) fn answer(&mut self, used: &mut usize, read: Read) -> Option<(Reply, Typed)> {
        if read == Read::Poll && *used == self.text.len() {
            self.patience = self.patience.checked_sub(1)?;
            self.text.push(IDLE);
        }
        let rest = &self.text[*used..];
        if read == Read::Poll && rest.starts_with(IDLE) {
            *used += 1;
            return Some((Reply::Done, Typed::new(self.mode, read, &Reply::Done)));
        }
        let rest = rest.trim_start_matches(IDLE);
        let line = rest.split_inclusive('\n').next()?;
        let mut script = Script::new(line, self.mode);
        let reply = script.answer(read);
        let typed = Typed::new(self.mode, read, &reply);
        let lacks_enter = typed.echo().ends_with('\n') && !line.ends_with('\n');
        if lacks_enter && script.rest().is_empty() {
            return None;
        }
        *used = self.text.len() - rest.len() + line.len() - script.rest().len();
        Some((reply, typed))
    }
}
