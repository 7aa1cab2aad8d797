//! Whether a run is made under the run-time checks.

use inarow_inspector::{Finding, Inspector, Recording};
use inarow_machine::{Event, Guest, Observer, Output, Pause, Program, Reply};

#[derive(Default)]
pub(crate) enum Scrutiny {
    #[default]
    None,
    /// It runs at full speed, and can be made again under the checks if it goes wrong.
    Recorded(Recording),
    Checked(Box<Inspector>),
}

impl Scrutiny {
    /// Runs the guest, under its display's observer too if it has one.
    pub(super) fn run(
        &mut self,
        guest: &mut dyn Guest,
        fuel: u64,
        output: &mut Output,
        display: Option<&mut dyn Observer>,
    ) -> Pause {
        match (self, display) {
            (Self::Checked(inspector), Some(display)) => {
                guest.watch(fuel, output, &mut |event: Event<'_>| {
                    inspector.see(event);
                    display.see(event);
                })
            }
            (Self::Checked(inspector), None) => guest.watch(fuel, output, &mut **inspector),
            (Self::None | Self::Recorded(_), Some(display)) => guest.watch(fuel, output, display),
            (Self::None | Self::Recorded(_), None) => guest.run(fuel, output),
        }
    }

    pub(super) fn reply(&mut self, guest: &mut dyn Guest, reply: Reply) {
        if let Self::Recorded(recording) = self {
            recording.note(guest, &reply);
        }
        guest.reply(reply);
    }

    /// What the checks find in the run that `guest` has made.
    pub(crate) fn findings(self, program: &dyn Program, guest: &dyn Guest) -> Vec<Finding> {
        match self {
            Self::None => Vec::new(),
            Self::Recorded(recording) => recording.inspect(program.chart().into(), guest),
            Self::Checked(inspector) => inspector.finish(guest),
        }
    }
}
