//! The loop that runs a guest within limits, shows what it prints, and answers what it asks.

use crate::{Fault, Guest, Output, Pause, Request};

/// What a guest may still use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    pub steps: u64,
    pub output_bytes: usize,
}

impl Limits {
    pub fn new(steps: u64, output_bytes: usize) -> Self {
        Self { steps, output_bytes }
    }
}

/// The limit that was reached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    Steps,
    Output,
}

/// The world round a guest. Any method that returns an error ends [`drive`] with it.
pub trait Host {
    /// Why the guest was stopped.
    type Stop;

    fn guest(&self) -> &dyn Guest;

    /// Runs the guest for `fuel` instructions or fewer.
    fn run(&mut self, fuel: u64, output: &mut Output) -> Pause;

    /// Takes what the guest has printed, of which `room` bytes are within the limit.
    fn show(&mut self, output: &Output, room: usize) -> Result<(), Self::Stop>;

    /// Gives the guest its reply. What that costs may be taken off `left`.
    fn serve(&mut self, request: Request, left: &mut Limits) -> Result<(), Self::Stop>;

    /// Comes between two stretches of a guest that asks for nothing.
    fn rest(&mut self) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn exit(&mut self, status: i32) -> Self::Stop;

    fn fault(&mut self, fault: Box<Fault>) -> Self::Stop;

    fn limit(&mut self, limit: Limit) -> Self::Stop;
}

/// Runs the guest of `host` until it ends, reaches a limit or is stopped. What it uses is taken off `left`.
pub fn drive<H: Host>(host: &mut H, left: &mut Limits, scratch: &mut Output) -> H::Stop {
    loop {
        if let Err(stop) = take_turn(host, left, scratch) {
            return stop;
        }
    }
}

fn take_turn<H: Host>(
    host: &mut H,
    left: &mut Limits,
    scratch: &mut Output,
) -> Result<(), H::Stop> {
    let before = host.guest().steps();
    scratch.clear();
    let pause = host.run(left.steps, scratch);
    left.steps = left.steps.saturating_sub(host.guest().steps() - before);
    host.show(scratch, left.output_bytes)?;
    let room = left.output_bytes.checked_sub(scratch.len());
    left.output_bytes = room.ok_or_else(|| host.limit(Limit::Output))?;
    match pause {
        Pause::Exit(status) => Err(host.exit(status)),
        Pause::Fault(fault) => Err(host.fault(fault)),
        Pause::Request(request) => host.serve(request, left),
        Pause::Yield if left.steps == 0 => Err(host.limit(Limit::Steps)),
        Pause::Yield => host.rest(),
    }
}
