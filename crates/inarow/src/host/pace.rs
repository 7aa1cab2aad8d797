//! Holds a guest to a speed. Games are tuned to MARS, and at our own speed they would be over at once.

use std::time::{Duration, Instant};

/// About what MARS's window runs in a second, and also the rate at which the virtual clock counts.
const MARS_RATE: u64 = 1_000_000;
/// How many times a second a paced guest is stopped to let time catch up.
const STOPS: u64 = 250;
/// A guest that falls further behind, as it does at a prompt, does not hurry to make up for it.
const LONGEST_LAG: Duration = Duration::from_millis(20);
/// A loop that only waits for a time has fewer instructions than this.
const LONGEST_SPIN: u64 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Speed {
    /// MARS's, once the guest shows itself to run in real time.
    Automatic,
    /// This many instructions a second.
    Fixed(u64),
    Unlimited,
}

impl Speed {
    pub(super) fn unless_automatic(self) -> Self {
        if self == Self::Automatic { Self::Unlimited } else { self }
    }
}

pub(super) struct Pace {
    speed: Speed,
    has_picture: bool,
    /// The count of instructions at the last look at the clock.
    last_time: Option<u64>,
    /// A count of instructions, and when the guest should reach it.
    schedule: Option<(u64, Instant)>,
}

impl Pace {
    pub(super) fn new(speed: Speed) -> Self {
        Self { speed, has_picture: false, last_time: None, schedule: None }
    }

    pub(super) fn note_picture(&mut self) {
        self.has_picture = true;
    }

    /// A guest that polls the keyboard runs in real time.
    pub(super) fn note_poll(&mut self) {
        if self.speed == Speed::Automatic {
            self.speed = Speed::Fixed(MARS_RATE);
        }
    }

    /// So does one that has drawn, and minds the time.
    fn note_time(&mut self) {
        if self.has_picture {
            self.note_poll();
        }
    }

    /// Notes a look at the clock, and says whether a paced guest is doing nothing but that.
    pub(super) fn spins_on_clock(&mut self, steps: u64) -> bool {
        self.note_time();
        let last = self.last_time.replace(steps);
        matches!(self.speed, Speed::Fixed(_))
            && last.is_some_and(|last| steps - last < LONGEST_SPIN)
    }

    /// The most instructions that may run before the next [`Pace::lead`].
    pub(super) fn stretch(&self) -> u64 {
        match self.speed {
            Speed::Fixed(rate) => rate.div_ceil(STOPS),
            Speed::Automatic | Speed::Unlimited => u64::MAX,
        }
    }

    /// How far ahead of its time a guest is that has run `steps` instructions.
    pub(super) fn lead(&mut self, steps: u64) -> Duration {
        self.lead_at(Instant::now(), steps, Duration::ZERO)
    }

    pub(super) fn lead_after_sleep(&mut self, steps: u64, sleep: Duration) -> Duration {
        self.note_time();
        self.lead_at(Instant::now(), steps, sleep)
    }

    fn lead_at(&mut self, now: Instant, steps: u64, sleep: Duration) -> Duration {
        let Speed::Fixed(rate) = self.speed else { return sleep };
        let (counted, then) = self.schedule.unwrap_or((steps, now));
        let due = then + Duration::from_secs_f64((steps - counted) as f64 / rate as f64);
        let due = if now.duration_since(due) > LONGEST_LAG { now } else { due } + sleep;
        self.schedule = Some((steps, due));
        due.duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_take_time_once_the_guest_polls_and_a_long_wait_is_not_made_up() {
        let (start, ms) = (Instant::now(), Duration::from_millis);
        let mut pace = Pace::new(Speed::Automatic);
        pace.note_time();
        assert_eq!(pace.lead_at(start, 9_000_000, ms(5)), ms(5));
        pace.note_poll();
        assert_eq!(pace.lead_at(start, 9_000_000, ms(0)), ms(0));
        assert_eq!(pace.lead_at(start + ms(10), 9_250_000, ms(30)), ms(270));
        assert_eq!(pace.lead_at(start + ms(5000), 9_250_000, ms(30)), ms(30));
    }
}
