//! The flags that `run` and `play` share.

use crate::common::Reading;
use crate::host::{self, Clock, Files, Host};
use inarow_machine::{Limits, Program, VirtualClock};
use std::hash::{BuildHasher, RandomState};

/// The limits when nobody is there to press Ctrl-C.
const UNATTENDED_STEPS: u64 = 5_000_000_000;
const UNATTENDED_OUTPUT: u64 = 256 << 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Fix the clock and the random numbers that the real system would vary
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// Use a virtual clock, so that sleeps cost nothing
    #[arg(long)]
    fast: bool,

    /// Stop after N instructions [default: 5000000000, or unlimited on a terminal]
    #[arg(long, value_name = "N", value_parser = limit)]
    max_steps: Option<u64>,

    /// Stop after N bytes of output [default: 256 MiB, or unlimited on a terminal]
    #[arg(long, value_name = "N", value_parser = limit)]
    max_output: Option<u64>,

    /// How piped input is read. MASM programs always read keys
    #[arg(long, value_enum, default_value_t, value_name = "MODE")]
    pub(crate) input: Reading,
}

fn limit(text: &str) -> Result<u64, String> {
    if text == "unlimited" {
        return Ok(u64::MAX);
    }
    text.replace('_', "").parse().map_err(|_| "expected a whole number or `unlimited`".into())
}

/// A seed that differs from run to run, and is short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Options {
    pub(crate) fn host(&self, program: &dyn Program, files: Files) -> Host {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let clock = match self.seed {
            _ if self.fast => Clock::Fast(VirtualClock::new(seed)),
            Some(_) => Clock::Paced(VirtualClock::new(seed)),
            None => Clock::Real,
        };
        Host::new(program, seed, clock, files, self.limits())
    }

    pub(crate) fn limits(&self) -> Limits {
        let or_default = |given: Option<u64>, unattended| {
            given.unwrap_or(if host::is_interactive() { u64::MAX } else { unattended })
        };
        let output = or_default(self.max_output, UNATTENDED_OUTPUT);
        Limits::new(
            or_default(self.max_steps, UNATTENDED_STEPS),
            output.try_into().unwrap_or(usize::MAX),
        )
    }
}
