//! A program that is paused, with what it has shown and all that was typed to get there.

use super::typing::Typed;
use super::{Dwell, View};
use inarow_console::Screen;
use inarow_machine::{Fault, FaultKind, Memory, Read, Sandbox, Site};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// In words.
const SHORT_PROMPT: usize = 2;

#[derive(Clone)]
pub(crate) struct Session {
    pub(super) sandbox: Sandbox,
    pub(super) screen: Rc<Screen>,
    pub(crate) typed: Typed,
    /// The screens since the last answer, in order. The last is the present one.
    pub(crate) views: Vec<View>,
    pub(crate) wait: Wait,
}

/// What a paused program is doing.
#[derive(Debug, Clone)]
pub(crate) enum Wait {
    Read(Read),
    Exit,
    Fault(Rc<Fault>),
    Runaway(Runaway),
    /// The grading has used up its instructions, so nothing was run.
    OutOfBudget,
}

/// The limit that a program reached without asking for input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Runaway {
    Steps,
    Output,
    Memory,
}

/// Tells one question from another: where the program reads, and the words that it asked with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PromptKey {
    pub(crate) site: Site,
    words: u64,
}

impl Session {
    pub(crate) fn read(&self) -> Option<Read> {
        match self.wait {
            Wait::Read(read) => Some(read),
            _ => None,
        }
    }

    pub(crate) fn fault_kind(&self) -> Option<FaultKind> {
        match &self.wait {
            Wait::Fault(fault) => Some(fault.kind),
            _ => None,
        }
    }

    pub(crate) fn memory(&self) -> &Memory {
        self.sandbox.guest().memory()
    }

    pub(crate) fn steps(&self) -> u64 {
        self.sandbox.guest().steps()
    }

    pub(crate) fn site(&self) -> Site {
        self.sandbox.guest().site()
    }

    /// Milliseconds that have passed for the program, asleep or busy.
    pub(crate) fn clock_ms(&self) -> i64 {
        self.sandbox.clock().now(self.steps())
    }

    /// The screens that stayed long enough for a person to see.
    pub(crate) fn seen(&self) -> impl DoubleEndedIterator<Item = &View> + Clone {
        self.views.iter().filter(|view| view.dwell != Dwell::Unseen)
    }

    pub(crate) fn present(&self) -> View {
        View::new(Rc::clone(&self.screen), Dwell::Waits)
    }

    /// `None` unless the program is reading.
    pub(crate) fn prompt_key(&self) -> Option<PromptKey> {
        self.read()?;
        let view = self.present();
        let mut hasher = FxHasher::default();
        // Numbers and single letters name players and columns, which vary at one question.
        let mut hash_row = |row| {
            let words = view
                .words(row)
                .inspect(|word| word.iter().for_each(|cell| cell.glyph.hash(&mut hasher)));
            words.count()
        };
        // A short prompt such as "Your choice:" may end every question, and then the line above it tells which.
        if let Some(row) = view.prompt_row().filter(|&row| hash_row(row) <= SHORT_PROMPT) {
            view.worded_row_above(row).map(hash_row);
        }
        Some(PromptKey { site: self.site(), words: hasher.finish() })
    }
}
