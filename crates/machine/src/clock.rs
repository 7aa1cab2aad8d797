//! A clock that is the same on every computer, and on which sleeps cost nothing.

/// Noon on 1 January 2025, UTC.
const EPOCH_MS: u64 = 1_735_732_800_000;

/// Time must pass while a guest computes, or one that reseeds from the clock in a retry loop would never leave it.
const STEPS_PER_MS: u64 = 1_000;

#[derive(Debug, Clone, Copy)]
pub struct VirtualClock {
    start_ms: u64,
    slept_ms: u64,
}

impl VirtualClock {
    /// Neighbouring seeds start far apart within the second, because Irvine32 seeds from the milliseconds and
    /// gives like numbers for like seeds.
    pub fn new(seed: u64) -> Self {
        Self { start_ms: EPOCH_MS + seed % 1_000_003 * 1_619, slept_ms: 0 }
    }

    /// Milliseconds since 1970, for a guest that has run `steps` instructions.
    pub fn now(&self, steps: u64) -> i64 {
        self.start_ms.wrapping_add(self.slept_ms).wrapping_add(steps / STEPS_PER_MS) as i64
    }

    pub fn sleep(&mut self, ms: u32) {
        self.slept_ms = self.slept_ms.saturating_add(ms.into());
    }

    /// The sum of all sleeps so far.
    pub fn slept_ms(&self) -> u64 {
        self.slept_ms
    }
}
