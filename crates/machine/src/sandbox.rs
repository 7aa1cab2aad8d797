//! A guest with a virtual clock, virtual files and limits: repeatable, and cut off from the host.

use crate::{
    Boot, Fault, FileMode, FileRequest, Guest, Host, IdleKeyboard, Limit, Limits, Output, Pause,
    Program, Read, Reply, Request, VirtualClock, VirtualFiles, drive,
};

/// A request takes the host about as long as this many instructions, so it counts as that much work.
const STEPS_PER_REQUEST: u64 = 16;
/// Likewise for the bytes that a file request moves.
const BYTES_PER_STEP: usize = 8;
/// A guest that reads the clock more often than this with nothing to show for it is waiting.
const CLOCK_READS_IN_PASSING: u32 = 4;

/// Why [`Sandbox::advance`] returned.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Stop {
    Read(Read),
    /// The guest slept this many milliseconds, so a person would have had time to see the screen.
    Slept(u32),
    /// The guest opens a file that it does not have. See [`Sandbox::ask_for_files`].
    Open(String, FileMode),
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
    /// Instructions that the host has done for the guest by other means. They take time like any others.
    skipped_steps: u64,
    is_hurried: bool,
    asks_for_files: bool,
    /// How often the guest has read the clock since it last printed, read or slept.
    clock_reads: u32,
}

impl Sandbox {
    pub fn new(program: &dyn Program, seed: u64) -> Self {
        Self {
            guest: program.boot(Boot::seeded(seed)),
            clock: VirtualClock::new(seed),
            files: VirtualFiles::default(),
            skipped_steps: 0,
            is_hurried: false,
            asks_for_files: false,
            clock_reads: 0,
        }
    }

    pub fn guest(&self) -> &dyn Guest {
        &*self.guest
    }

    pub fn guest_mut(&mut self) -> &mut dyn Guest {
        &mut *self.guest
    }

    /// Lets the clock jump while the guest does nothing but watch it. Each jump is a [`Stop::Slept`].
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    /// Stops at each file that the guest opens and does not have. The host may add it, and must then [`Self::open`] it.
    pub fn ask_for_files(&mut self) {
        self.asks_for_files = true;
    }

    /// Answers a [`Stop::Open`].
    pub fn open(&mut self, name: String, mode: FileMode) {
        let reply = self.files.serve(&FileRequest::Open { name, mode });
        self.guest.reply(reply);
    }

    /// Lets the time of `steps` instructions pass, for a host that has worked out their effect by itself.
    pub fn skip(&mut self, steps: u64) {
        self.skipped_steps = self.skipped_steps.saturating_add(steps);
    }

    /// Lets the millisecond pass that a look at an idle keyboard takes in `inarow run`.
    pub fn let_poll_pass(&mut self) {
        self.clock.sleep(IdleKeyboard::POLL_MS);
    }

    /// The instructions so far, the skipped ones included.
    pub fn steps(&self) -> u64 {
        self.guest.steps().saturating_add(self.skipped_steps)
    }

    pub fn clock(&self) -> &VirtualClock {
        &self.clock
    }

    pub fn files_mut(&mut self) -> &mut VirtualFiles {
        &mut self.files
    }

    /// Answers the read that the guest stopped at.
    pub fn reply(&mut self, reply: Reply) {
        self.clock_reads = 0;
        self.guest.reply(reply);
    }

    /// The jumps grow by a quarter each, so a wait of any length takes few of them and ends only a little late.
    fn clock_jump(&mut self) -> u32 {
        self.clock_reads = self.clock_reads.saturating_add(1);
        match self.clock_reads.checked_sub(CLOCK_READS_IN_PASSING).filter(|_| self.is_hurried) {
            Some(jumps) => (0..jumps.min(24)).fold(8, |ms, _| ms + ms / 4),
            None => 0,
        }
    }

    /// Runs until the guest reads, sleeps or ends. What it uses is taken off `left`, and what it prints goes to `show`.
    pub fn advance(
        &mut self,
        left: &mut Limits,
        scratch: &mut Output,
        show: impl FnMut(&Output),
    ) -> Stop {
        self.advance_by(left, scratch, show, |guest, fuel, output| guest.run(fuel, output))
    }

    /// Like [`Sandbox::advance`], with `run` in place of [`Guest::run`], so that an observer can watch.
    pub fn advance_by(
        &mut self,
        left: &mut Limits,
        scratch: &mut Output,
        show: impl FnMut(&Output),
        run: impl FnMut(&mut dyn Guest, u64, &mut Output) -> Pause,
    ) -> Stop {
        drive(&mut Advance { sandbox: self, show, run }, left, scratch)
    }
}

/// One call of [`Sandbox::advance`].
struct Advance<'a, Show, Run> {
    sandbox: &'a mut Sandbox,
    show: Show,
    run: Run,
}

impl<Show, Run> Host for Advance<'_, Show, Run>
where
    Show: FnMut(&Output),
    Run: FnMut(&mut dyn Guest, u64, &mut Output) -> Pause,
{
    type Stop = Stop;

    fn guest(&self) -> &dyn Guest {
        self.sandbox.guest()
    }

    fn run(&mut self, fuel: u64, output: &mut Output) -> Pause {
        (self.run)(&mut *self.sandbox.guest, fuel, output)
    }

    fn show(&mut self, output: &Output, _room: usize) -> Result<(), Stop> {
        (self.show)(output);
        if !output.is_empty() {
            self.sandbox.clock_reads = 0;
        }
        Ok(())
    }

    fn serve(&mut self, request: Request, left: &mut Limits) -> Result<(), Stop> {
        let sandbox = &mut *self.sandbox;
        let mut moved = 0;
        match request {
            Request::Read(read) => return Err(Stop::Read(read)),
            _ if left.steps == 0 => return Err(Stop::Limit(Limit::Steps)),
            Request::Sleep(ms) => {
                left.steps = left.steps.saturating_sub(STEPS_PER_REQUEST);
                sandbox.clock.sleep(ms);
                sandbox.reply(Reply::Done);
                return Err(Stop::Slept(ms));
            }
            Request::Time => {
                let jump = sandbox.clock_jump();
                sandbox.clock.sleep(jump);
                sandbox.guest.reply(Reply::Number(sandbox.clock.now(sandbox.steps())));
                if jump > 0 {
                    return Err(Stop::Slept(jump));
                }
            }
            Request::File(FileRequest::Open { name, mode })
                if sandbox.asks_for_files && !sandbox.files.has(&name) =>
            {
                left.steps = left.steps.saturating_sub(STEPS_PER_REQUEST);
                return Err(Stop::Open(name, mode));
            }
            Request::File(request) => {
                let reply = sandbox.files.serve(&request);
                if let (FileRequest::Write { bytes, .. }, _) | (_, Reply::Bytes(bytes)) =
                    (&request, &reply)
                {
                    moved = bytes.len();
                }
                sandbox.guest.reply(reply)
            }
        }
        left.steps = left.steps.saturating_sub(STEPS_PER_REQUEST + (moved / BYTES_PER_STEP) as u64);
        Ok(())
    }

    fn exit(&mut self, status: i32) -> Stop {
        Stop::Exit(status)
    }

    fn fault(&mut self, fault: Box<Fault>) -> Stop {
        Stop::Fault(fault)
    }

    fn limit(&mut self, limit: Limit) -> Stop {
        Stop::Limit(limit)
    }
}
