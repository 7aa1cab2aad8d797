//! Tells a program that waits for a key by polling from one that only looks whether there is one.

use super::{Input, Prompt};
use inarow_machine::{Guest, Sandbox};
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::rc::Rc;

/// A program that has polled this often, with or without printing in between, is taken to be waiting.
const MOST_QUIET_POLLS: u32 = 32;
const MOST_POLLS: u32 = 256;

/// The prompts that have outlasted the most polls, such as one beside a running clock. They need not do so again.
#[derive(Clone, Default)]
pub(super) struct BusyWaits(Rc<RefCell<FxHashSet<Prompt>>>);

impl BusyWaits {
    /// Whether the poll with this count shows one.
    pub(super) fn is_at(&self, count: u32, prompt: impl FnOnce() -> Prompt) -> bool {
        let mut known = self.0.borrow_mut();
        if count > MOST_POLLS {
            known.insert(prompt());
            return true;
        }
        count > MOST_QUIET_POLLS && !known.is_empty() && known.contains(&prompt())
    }
}

/// The polls since the last answer, each of which was told "no key".
#[derive(Default)]
pub(super) struct Polls {
    count: u32,
    /// The state at the 1st, 2nd, 4th or a later poll. A wait of any period comes back to one of them.
    landmark: Option<Box<dyn Guest>>,
    /// The first poll since anything was shown, and how many have followed it.
    quiet: Option<(Sandbox, Input, u32)>,
}

impl Polls {
    /// Counts a poll. If the program is waiting, goes back to where it began to, which keeps a witness short.
    pub(super) fn is_waiting(
        &mut self,
        sandbox: &mut Sandbox,
        input: &mut Input,
        has_printed: bool,
        is_busy_wait: impl FnOnce(u32, &Sandbox) -> bool,
    ) -> bool {
        let guest = sandbox.guest();
        let is_repeat = self.landmark.as_deref().is_some_and(|old| is_same_state(old, guest));
        self.count += 1;
        if self.count.is_power_of_two() {
            self.landmark = Some(guest.fork());
        }
        self.quiet.take_if(|(first, ..)| has_printed || first.guest().site() != guest.site());
        let (first, first_input, quiet) =
            self.quiet.get_or_insert_with(|| (sandbox.clone(), input.clone(), 0));
        *quiet += 1;
        let is_waiting =
            is_repeat || *quiet > MOST_QUIET_POLLS || is_busy_wait(self.count, sandbox);
        // A picture may have been drawn meanwhile. A counter or two is no picture.
        if is_waiting && guest.memory().changes_since(first.guest().memory()).nth(16).is_none() {
            (*sandbox, *input) = (first.clone(), first_input.clone());
        }
        is_waiting
    }
}

pub(super) fn is_same_state(old: &dyn Guest, new: &dyn Guest) -> bool {
    old.site() == new.site()
        && old.registers() == new.registers()
        && new.memory().changes_since(old.memory()).next().is_none()
}
