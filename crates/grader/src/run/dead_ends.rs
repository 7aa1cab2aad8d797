//! Loops that have ended badly once. A program that is lost in one again is not followed all the way, or a hang or a
//! stack overflow in every game would use up the budget. A deduction is still confirmed under the full limits.

use super::{BUSY_STEPS, Wait};
use inarow_machine::{Output, Pause, Reply, Sandbox};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;

/// How each loop ended, by the addresses in it.
#[derive(Default)]
pub(super) struct DeadEnds(RefCell<FxHashMap<u32, Wait>>);

impl DeadEnds {
    /// Keeps the loop that `busy` is in, if the program came to its bad `end` inside it, at `address`. It tells
    /// whether that is so.
    pub(super) fn note_loop(&self, busy: &Sandbox, address: u32, end: &Wait) -> bool {
        let mut ends = self.0.borrow_mut();
        if !ends.contains_key(&address) {
            let course = Some(course(busy)).filter(|course| course.contains(&address));
            ends.extend(course.into_iter().flatten().map(|address| (address, end.clone())));
        }
        ends.contains_key(&address)
    }

    pub(super) fn at(&self, address: u32) -> Option<Wait> {
        self.0.borrow().get(&address).cloned()
    }
}

/// The addresses of the coming instructions, sleeps and all.
fn course(sandbox: &Sandbox) -> FxHashSet<u32> {
    let (mut guest, mut output) = (sandbox.guest().fork(), Output::default());
    let mut addresses = FxHashSet::default();
    for _ in 0..BUSY_STEPS {
        addresses.insert(guest.site().address);
        if guest.run(1, &mut output) != Pause::Yield {
            guest.reply(Reply::Done);
        }
        output.clear();
    }
    addresses
}
