//! Thins out a guest's looks at MARS's keyboard, of which a tight loop makes hundreds of thousands a second.
//!
//! It goes by the guest's instructions and state alone, so a replay asks its console just what the recording did.

use inarow_machine::{Guest, Memory, Read, Reply, Request, Site};

/// After a look that found no key, the keyboard stays empty for this many instructions: a millisecond of MARS.
const QUIET_STEPS: u64 = 1_000;

pub(super) enum Look {
    /// The console need not be asked again yet.
    TooSoon,
    InPassing,
    /// The guest is just as it was at its last look, so nothing will happen until there is a key.
    Waiting,
}

#[derive(Default)]
pub(super) struct Polls {
    quiet_until: u64,
    /// The guest at its last look, if that found no key and it has only computed since.
    last: Option<Still>,
}

struct Still {
    site: Site,
    registers: Vec<Option<u32>>,
    /// Kept only once the rest has repeated, because a copy slows the guest's next stores.
    memory: Option<Memory>,
}

impl Polls {
    /// Says what kind of look `request` is, if it is one.
    pub(super) fn see(&mut self, request: &Request, guest: &dyn Guest) -> Option<Look> {
        if *request != Request::Read(Read::Poll) {
            self.note_activity();
            if *request != Request::Time {
                self.quiet_until = 0;
            }
            return None;
        }
        if guest.steps() < self.quiet_until {
            return Some(Look::TooSoon);
        }
        let registers = (0..guest.register_names().len()).map(|at| guest.register(at)).collect();
        let mut now = Still { site: guest.site(), registers, memory: None };
        let same = self
            .last
            .take()
            .filter(|last| (last.site, &last.registers) == (now.site, &now.registers));
        now.memory = same.is_some().then(|| guest.memory().clone());
        // The LED keypad lets go of a key by itself, which neither the registers nor memory foretell.
        self.last = guest.led_frame().is_none().then_some(now);
        let before = same.and_then(|last| last.memory);
        let is_waiting =
            before.is_some_and(|before| guest.memory().changes_since(&before).next().is_none());
        Some(if is_waiting { Look::Waiting } else { Look::InPassing })
    }

    pub(super) fn note_reply(&mut self, reply: &Reply, steps: u64) {
        match reply {
            Reply::Key(_) => self.note_activity(),
            _ => self.quiet_until = steps + QUIET_STEPS,
        }
    }

    /// The guest has done something that a person could notice, or has learnt something new.
    pub(super) fn note_activity(&mut self) {
        self.last = None;
    }
}
