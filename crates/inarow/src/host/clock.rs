//! The time that a guest sees, and whether its sleeps take any.

use inarow_machine::VirtualClock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub(crate) enum Clock {
    Real,
    /// The same times on every run, with sleeps that a person can watch.
    Paced(VirtualClock),
    /// The same times on every run, with sleeps that cost nothing.
    Fast(VirtualClock),
}

impl Clock {
    /// Milliseconds since 1970, for a guest that has run `steps` instructions.
    pub(super) fn now(&self, steps: u64) -> i64 {
        match self {
            Self::Real => SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, whole_ms),
            Self::Paced(clock) | Self::Fast(clock) => clock.now(steps),
        }
    }

    /// Notes a sleep, and gives the real time that it should take, if any.
    pub(super) fn sleep(&mut self, ms: u32) -> Option<Duration> {
        if let Self::Paced(clock) | Self::Fast(clock) = self {
            clock.sleep(ms);
        }
        (!matches!(self, Self::Fast(_))).then(|| Duration::from_millis(ms.into()))
    }
}

fn whole_ms(duration: Duration) -> i64 {
    duration.as_millis() as i64
}
