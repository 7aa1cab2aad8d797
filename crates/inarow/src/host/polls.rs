//! Tells a guest that waits at MARS's keyboard from one that only looks in passing.
//!
//! It goes by the guest's instructions and state alone, so a replay asks its console just what the recording did.

use inarow_machine::{Guest, Memory, Read, Request, Site};

pub(super) enum Look {
    InPassing,
    /// The guest is just as it was at its last look, so nothing will happen until there is a key.
    Waiting,
}

#[derive(Default)]
pub(super) struct Polls {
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
            return None;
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

    /// The guest has done something that a person could notice, or has learnt something new.
    pub(super) fn note_activity(&mut self) {
        self.last = None;
    }
}
