//! A program at one moment, with all that it can see and has shown. A clone is a fork.

use crate::input::Input;
use inarow_console::Screen;
use inarow_machine::{
    Event, Fault, FileRequest, Guest, IdleKeyboard, Observer, Output, Pause, Platform, Read, Reply,
    Request, VirtualClock, VirtualFiles,
};
use std::collections::{BTreeMap, BTreeSet};

/// Gives the bytes of the file that a program opens by this name, if there is one.
pub(crate) type FileSource = Box<dyn FnMut(&str) -> Option<Vec<u8>>>;

/// What lies outside the program, and is the same at every moment.
pub(crate) struct World {
    pub(crate) input: Input,
    source: FileSource,
    /// Each file as it was when it was first asked for.
    files: BTreeMap<String, Option<Vec<u8>>>,
    scratch: Output,
}

impl World {
    pub(crate) fn new(input: Input, source: FileSource) -> Self {
        Self { input, source, files: BTreeMap::new(), scratch: Output::default() }
    }
}

/// Why the program cannot go on.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Halt {
    Waiting(Read),
    Exit(i32),
    Fault(Box<Fault>),
}

#[derive(Clone)]
pub(crate) struct Moment {
    pub(crate) guest: Box<dyn Guest>,
    pub(crate) screen: Screen,
    pub(crate) halt: Option<Halt>,
    /// How much has been printed or echoed.
    pub(crate) shown: usize,
    /// How many reads have had something typed for them.
    pub(crate) answers: u64,
    input_used: usize,
    keyboard: IdleKeyboard,
    clock: VirtualClock,
    files: VirtualFiles,
    opened: BTreeSet<String>,
}

/// Lets a guest be stepped without the cost of its events.
struct Blind;

impl Observer for Blind {
    fn see(&mut self, _: Event<'_>) {}

    fn sees_every_instruction(&self) -> bool {
        false
    }
}

impl Moment {
    pub(crate) fn new(guest: Box<dyn Guest>, platform: Platform, clock: VirtualClock) -> Self {
        let (files, opened) = Default::default();
        Self {
            guest,
            screen: Screen::new(platform),
            halt: None,
            shown: 0,
            answers: 0,
            input_used: 0,
            keyboard: IdleKeyboard::on(platform),
            clock,
            files,
            opened,
        }
    }

    /// Moments are ordered by the count of instructions before them.
    pub(crate) fn time(&self) -> u64 {
        self.guest.steps()
    }

    /// The instruction that runs next, or that halted.
    pub(crate) fn address(&self) -> u32 {
        self.guest.site().address
    }

    /// Runs at full speed until `time`, or a halt.
    pub(crate) fn run_to(&mut self, time: u64, world: &mut World) {
        while self.halt.is_none() && self.time() < time {
            let pause = self.guest.run(time - self.time(), &mut world.scratch);
            self.settle(pause, world);
        }
    }

    /// Runs one instruction, or the rest of the one that was waiting.
    pub(crate) fn step(&mut self, world: &mut World) {
        let pause = match self.halt.take_if(|halt| matches!(halt, Halt::Waiting(_))) {
            Some(Halt::Waiting(read)) => Pause::Request(Request::Read(read)),
            _ if self.halt.is_some() => return,
            _ => self.guest.step(&mut world.scratch, &mut Blind),
        };
        self.settle(pause, world);
    }

    /// Shows what was printed, and sees an instruction that asks for something through to its end.
    fn settle(&mut self, mut pause: Pause, world: &mut World) {
        loop {
            if !world.scratch.is_empty() {
                self.shown += world.scratch.len();
                self.screen.show(&world.scratch, |_| {});
                world.scratch.clear();
            }
            let request = match pause {
                Pause::Request(request) => request,
                Pause::Exit(status) => return self.halt = Some(Halt::Exit(status)),
                Pause::Fault(fault) => return self.halt = Some(Halt::Fault(fault)),
                _ => return,
            };
            let asker = self.address();
            let Some(reply) = self.serve(request, world) else { return };
            self.guest.reply(reply);
            if self.address() != asker {
                return;
            }
            pause = self.guest.step(&mut world.scratch, &mut Blind);
        }
    }

    fn serve(&mut self, request: Request, world: &mut World) -> Option<Reply> {
        if self.keyboard.is_too_soon(&request, self.guest.steps()) {
            return Some(Reply::Done);
        }
        Some(match request {
            Request::Read(read) => return self.read(read, world),
            Request::Sleep(ms) => {
                self.clock.sleep(ms);
                Reply::Done
            }
            Request::Time => Reply::Number(self.clock.now(self.time())),
            Request::File(request) => {
                if let FileRequest::Open { name, .. } = &request
                    && !self.opened.contains(name)
                {
                    self.copy_file(name, world);
                }
                self.files.serve(&request)
            }
            _ => Reply::Done,
        })
    }

    fn read(&mut self, read: Read, world: &mut World) -> Option<Reply> {
        let Some((reply, typed)) = world.input.answer(&mut self.input_used, read) else {
            self.halt = Some(Halt::Waiting(read));
            return None;
        };
        if reply == Reply::Done {
            self.clock.sleep(self.keyboard.note_no_key(self.guest.steps()));
        } else {
            let echo = typed.echo();
            self.answers += 1;
            self.shown += echo.len();
            self.screen.echo(&echo);
        }
        Some(reply)
    }

    /// The program works on a copy, so that what it writes can be taken back.
    fn copy_file(&mut self, name: &str, world: &mut World) {
        const MOST_NAMES: usize = 64;
        if self.opened.len() < MOST_NAMES {
            self.opened.insert(name.into());
            let bytes = world.files.entry(name.into()).or_insert_with(|| (world.source)(name));
            bytes.iter().for_each(|bytes| self.files.insert(name, bytes.clone()));
        }
    }
}
