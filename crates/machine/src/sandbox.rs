//! A guest with a virtual clock, virtual files and limits: repeatable, and cut off from the host.

use crate::{
    Boot, Fault, FileRequest, Guest, Output, Pause, Program, Read, Reply, Request, VirtualClock,
    VirtualFiles,
};

/// A request takes the host about as long as this many instructions, so it counts as that much work.
const STEPS_PER_REQUEST: u64 = 16;
/// Likewise for the bytes that a file request moves.
const BYTES_PER_STEP: usize = 8;

/// What one [`Sandbox::advance`] may use.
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

/// Why [`Sandbox::advance`] returned.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Stop {
    Read(Read),
    /// The guest slept this many milliseconds, so a person would have had time to see the screen.
    Slept(u32),
    Exit(i32),
    Fault(Box<Fault>),
    Limit(Limit),
}

/// A clone is a fork, clock and files included.
#[derive(Clone)]
pub struct Sandbox {
    guest: Box<dyn Guest>,
    clock: VirtualClock,
    files: VirtualFiles,
}

impl Sandbox {
    pub fn new(program: &dyn Program, seed: u64) -> Self {
        Self {
            guest: program.boot(Boot::seeded(seed)),
            clock: VirtualClock::new(seed),
            files: VirtualFiles::default(),
        }
    }

    pub fn guest(&self) -> &dyn Guest {
        &*self.guest
    }

    pub fn clock(&self) -> &VirtualClock {
        &self.clock
    }

    pub fn files_mut(&mut self) -> &mut VirtualFiles {
        &mut self.files
    }

    /// Answers the read that the guest stopped at.
    pub fn reply(&mut self, reply: Reply) {
        self.guest.reply(reply);
    }

    /// Runs until the guest reads, sleeps or ends. What it uses is taken off `left`, and what it prints goes to `show`.
    pub fn advance(
        &mut self,
        left: &mut Limits,
        scratch: &mut Output,
        mut show: impl FnMut(&Output),
    ) -> Stop {
        loop {
            let before = self.guest.steps();
            scratch.clear();
            let pause = self.guest.run(left.steps, scratch);
            left.steps = left.steps.saturating_sub(self.guest.steps() - before);
            show(scratch);
            match left.output_bytes.checked_sub(scratch.len()) {
                Some(bytes) => left.output_bytes = bytes,
                None => return Stop::Limit(Limit::Output),
            }
            match pause {
                Pause::Exit(status) => return Stop::Exit(status),
                Pause::Fault(fault) => return Stop::Fault(fault),
                Pause::Request(Request::Read(read)) => return Stop::Read(read),
                _ if left.steps == 0 => return Stop::Limit(Limit::Steps),
                Pause::Yield => continue,
                Pause::Request(Request::Sleep(ms)) => {
                    left.steps = left.steps.saturating_sub(STEPS_PER_REQUEST);
                    self.clock.sleep(ms);
                    self.guest.reply(Reply::Done);
                    return Stop::Slept(ms);
                }
                Pause::Request(Request::Time) => {
                    self.guest.reply(Reply::Number(self.clock.now(self.guest.steps())))
                }
                Pause::Request(Request::File(request)) => {
                    let reply = self.files.serve(&request);
                    let moved = match (&request, &reply) {
                        (FileRequest::Write { bytes, .. }, _) | (_, Reply::Bytes(bytes)) => {
                            bytes.len()
                        }
                        _ => 0,
                    };
                    left.steps = left.steps.saturating_sub((moved / BYTES_PER_STEP) as u64);
                    self.guest.reply(reply)
                }
            }
            left.steps = left.steps.saturating_sub(STEPS_PER_REQUEST);
        }
    }
}
