//! Picks the moments at which a display is shown.
//!
//! A game rubs its picture out and draws it again, and one taken in between would flicker. The picture is whole when
//! the game sleeps. A game that never sleeps is taken when it looks at the keys or the clock, and any other at any time.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(15);
/// How long to hope for a better kind of moment.
const PATIENCE: Duration = Duration::from_millis(120);
/// At most one part in this many of the time goes into taking pictures, and less into looking for a first one.
const SHARE: u32 = 5;
const SHARE_OF_SEARCH: u32 = 100;

#[derive(Clone, Copy)]
pub(super) enum Moment {
    /// The guest waits for a person, or has ended.
    Stop,
    Sleep(Duration),
    /// It looks at the keyboard or the clock.
    Glance,
    Busy,
}

pub(super) struct Shutter {
    last_rest: Instant,
    last_glance: Instant,
    next_frame: Instant,
    share: u32,
}

impl Default for Shutter {
    fn default() -> Self {
        let now = Instant::now();
        Self { last_rest: now, last_glance: now, next_frame: now, share: SHARE_OF_SEARCH }
    }
}

impl Shutter {
    /// Calls `take` if this is a good moment.
    pub(super) fn expose<T>(
        &mut self,
        moment: Moment,
        take: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        let now = Instant::now();
        if !self.is_open(moment, now) {
            return None;
        }
        let taken = take();
        if taken.is_some() {
            self.share = SHARE;
        }
        self.next_frame = now + FRAME.max(now.elapsed() * self.share);
        taken
    }

    fn is_open(&mut self, moment: Moment, now: Instant) -> bool {
        let is_due = now >= self.next_frame;
        match moment {
            Moment::Stop => true,
            Moment::Sleep(duration) => {
                self.last_rest = now + duration.min(PATIENCE);
                now + duration >= self.next_frame
            }
            Moment::Glance => {
                self.last_glance = now;
                is_due && now >= self.last_rest + PATIENCE
            }
            Moment::Busy => is_due && now >= self.last_rest.max(self.last_glance) + PATIENCE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_sleeps_is_shown_only_then_until_it_stops_sleeping() {
        let mut shutter = Shutter::default();
        let (start, ms) = (shutter.next_frame, Duration::from_millis);
        let sleep = Moment::Sleep(ms(20));
        let moments = [(0, sleep), (30, Moment::Glance), (40, Moment::Busy), (50, sleep)];
        let later = [(500, Moment::Glance), (510, Moment::Busy), (900, Moment::Busy)];
        let mut opens = |(at, moment)| shutter.is_open(moment, start + ms(at));
        assert_eq!(moments.map(&mut opens), [true, false, false, true]);
        assert_eq!(later.map(&mut opens), [true, false, true]);
    }
}
