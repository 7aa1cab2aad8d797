//! How long a keyboard stays idle. Every host times it alike, so that the same input gives the same run.

use crate::{Platform, Read, Request};

/// In stored input, one look at the keyboard that found no key. It lets a game that runs in real time be replayed.
pub const IDLE: char = '\x16';

/// After a look that found no key, MARS's keyboard stays empty for this many instructions: a millisecond of MARS.
const QUIET_STEPS: u64 = 1_000;

/// What follows from a look at the keyboard that found no key.
#[derive(Debug, Clone, Copy)]
pub struct IdleKeyboard {
    /// A tight loop reads a keyboard in memory hundreds of thousands of times a second.
    is_in_memory: bool,
    quiet_until: u64,
}

impl IdleKeyboard {
    /// How long a look at an idle Windows keyboard takes, so that a guest that spins on it leaves the processor in peace.
    pub const POLL_MS: u32 = 1;

    pub fn on(platform: Platform) -> Self {
        Self { is_in_memory: platform != Platform::WindowsConsole, quiet_until: 0 }
    }

    /// Notes a request, and says whether it is a look that comes too soon after the last to find a key.
    pub fn is_too_soon(&mut self, request: &Request, steps: u64) -> bool {
        let is_look = *request == Request::Read(Read::Poll);
        if !is_look && *request != Request::Time {
            self.quiet_until = 0;
        }
        is_look && steps < self.quiet_until
    }

    /// Notes a look that found no key, and gives the milliseconds that it took.
    pub fn note_no_key(&mut self, steps: u64) -> u32 {
        if !self.is_in_memory {
            return Self::POLL_MS;
        }
        self.quiet_until = steps + QUIET_STEPS;
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOK: Request = Request::Read(Read::Poll);

    #[test]
    fn a_keyboard_in_memory_stays_empty_for_a_while_or_until_a_sleep() {
        for platform in [Platform::Mars, Platform::Spim] {
            let mut keyboard = IdleKeyboard::on(platform);
            assert_eq!(keyboard.note_no_key(50), 0);
            assert!(!keyboard.is_too_soon(&Request::Time, 60));
            assert!(keyboard.is_too_soon(&LOOK, 1049) && !keyboard.is_too_soon(&LOOK, 1050));
            assert!(!keyboard.is_too_soon(&Request::Sleep(1), 60));
            assert!(!keyboard.is_too_soon(&LOOK, 61));
        }
    }

    #[test]
    fn in_windows_each_look_counts_and_takes_time() {
        let mut keyboard = IdleKeyboard::on(Platform::WindowsConsole);
        assert_eq!(keyboard.note_no_key(50), 1);
        assert!(!keyboard.is_too_soon(&LOOK, 51));
    }
}
