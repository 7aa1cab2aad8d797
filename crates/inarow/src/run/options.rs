//! The flags that `run` and `play` share.

use crate::common::{DisplayChoice, Reading, report_diagnostics, write_atomically};
use crate::host::{self, Clock, Files, Host, Speed};
use anyhow::Context;
use inarow_display::Monitor;
use inarow_machine::{Limits, Platform, Program, VirtualClock};
use inarow_source::{Diagnostic, Severity};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

/// The limits when nobody is there to press Ctrl-C.
const UNATTENDED_STEPS: u64 = 5_000_000_000;
const UNATTENDED_OUTPUT: u64 = 256 << 20;

const DEVICES: &str = DisplayChoice::HEADING;

#[derive(clap::Args, Clone)]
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

    /// On a terminal, run N instructions a second [default: 1000000 for a real-time game, or else unlimited]
    #[arg(long, value_name = "N", value_parser = speed, help_heading = DEVICES)]
    pub(crate) speed: Option<Speed>,

    /// Save the display as a PNG file when the run ends
    #[arg(long, value_name = "FILE.png", help_heading = DEVICES)]
    screenshot: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) display: DisplayChoice,
}

fn limit(text: &str) -> Result<u64, String> {
    if text == "unlimited" {
        return Ok(u64::MAX);
    }
    text.replace('_', "").parse().map_err(|_| "expected a whole number or `unlimited`".into())
}

fn speed(text: &str) -> Result<Speed, String> {
    match limit(text)? {
        0 => Err("the speed must be at least 1".into()),
        u64::MAX => Ok(Speed::Unlimited),
        rate => Ok(Speed::Fixed(rate)),
    }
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
        let mut host = Host::new(program, seed, clock, files, self.limits());
        if program.platform() != Platform::WindowsConsole {
            host.connect(Monitor::new(program, self.display.into()));
        }
        if host::is_watched() {
            let usual = if self.fast { Speed::Unlimited } else { Speed::Automatic };
            host.go_live(self.speed.unwrap_or(usual));
        }
        host
    }

    /// Says which display a run that has ended was given, and saves its screenshot.
    pub(crate) fn finish_display(&self, host: &mut Host) -> anyhow::Result<()> {
        let is_unseen = self.screenshot.is_none() && !host::is_watched();
        let view = host.view(self.screenshot.is_some());
        if let Some(view) = view.filter(|_| is_unseen || self.display.is_open()) {
            let tip = "see it on a terminal, or save it with --screenshot FILE.png";
            let note = Diagnostic::new(Severity::Notice, host::describe(&view.device));
            report_diagnostics(&[note.with_tip(is_unseen.then(|| tip.to_string()))]);
        }
        self.save_screenshot(host)
    }

    pub(crate) fn save_screenshot(&self, host: &mut Host) -> anyhow::Result<()> {
        let Some(path) = &self.screenshot else { return Ok(()) };
        let view = host.view(true).context("only a MIPS program has a display to save")?;
        write_atomically(path, view.picture.png()?)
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
