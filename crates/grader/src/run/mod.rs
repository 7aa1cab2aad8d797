//! Runs forks of a program from one read to the next, within the assignment's limits and one budget.
//!
//! Waiting costs next to nothing. Sleeps are virtual, the clock jumps while it is watched, a poll is told "no key"
//! until the program plainly waits for one, and a loop that only counts is moved on to its end.

mod cost;
mod data_files;
mod dead_ends;
mod experiments;
mod fields;
mod film;
mod idle_reads;
mod input;
mod loops;
mod reel;
mod session;
#[cfg(test)]
pub(crate) mod tests;
mod waiting;

pub(crate) use data_files::DataFiles;
pub(crate) use experiments::Driver;
pub(crate) use film::{Frame, Layout};
pub(crate) use input::{Input, Roll};
pub(crate) use session::{Exchange, Prompt, Runaway, Session, Sessions, Shift, Wait, frames};

use crate::assignment;
use cost::{STEPS_PER_EXPERIMENT, Store, Usage};
use dead_ends::DeadEnds;
use film::Film;
use idle_reads::IdleReads;
use inarow_console::Screen;
use inarow_machine::{Guest, Limit, Limits, Output, Program, Read, Reply, Sandbox, Stop};
use input::Origin;
use rustc_hash::FxHashSet;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use waiting::{BusyWaits, Polls};

/// The rows above a prompt that a later cursor move can still reach.
const KEPT_ROWS: usize = 40;
/// What a look at a loop costs the grader, counted in instructions.
const STEPS_PER_LOOK: u64 = 3_000;
/// How many instructions a pause counts as in the limit on one answer.
const PAUSE_IN_LIMIT: u64 = 500;
/// How long a program may be silent before its loop is looked at, unless the loop is known to count.
const BUSY_STEPS: u64 = 20_000;
const SHORT_SLICE: u64 = 500;
/// A loop that counts may stand for this many times the limit on one answer, which takes a real processor seconds.
const COUNTING_ALLOWANCE: u64 = 100;
/// In a loop that has once ended badly, an answer gets only this many times the dearest that came back.
const PATIENCE: u64 = 4;

pub(crate) struct Runner<'p> {
    program: &'p dyn Program,
    files: Option<&'p DataFiles<'p>>,
    limits: assignment::Limits,
    budget: Cell<u64>,
    store: Store,
    purpose: Purpose,
    driver: Option<&'p dyn Driver>,
    shift: Shift,
    dearest_answer: Cell<u64>,
    /// The addresses in loops that were seen to count.
    counting: RefCell<FxHashSet<u32>>,
    dead_ends: DeadEnds,
    idle_reads: IdleReads,
    busy_waits: BusyWaits,
    scratch: RefCell<Output>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Grading,
    /// Time passes just as it does in `inarow run --fast`, and every loop gets the full limit.
    Confirming,
    /// Nothing that happens costs a point, so an answer that takes long is simply given up.
    Experimenting,
}

impl<'p> Runner<'p> {
    pub(crate) fn new(program: &'p dyn Program, limits: assignment::Limits) -> Self {
        Self {
            program,
            files: None,
            limits,
            budget: Cell::new(limits.steps),
            store: Store::default(),
            purpose: Purpose::Grading,
            driver: None,
            shift: Shift::default(),
            dearest_answer: Cell::new(BUSY_STEPS),
            counting: RefCell::default(),
            dead_ends: DeadEnds::default(),
            idle_reads: IdleReads::default(),
            busy_waits: BusyWaits::default(),
            scratch: RefCell::default(),
        }
    }

    #[must_use]
    pub(crate) fn with_files(self, files: &'p DataFiles<'p>) -> Self {
        Self { files: Some(files), ..self }
    }

    /// A file that the program has looked for, and that is not in its submission.
    pub(crate) fn missing_file(&self) -> Option<String> {
        self.files?.missing()
    }

    /// A runner that takes no short cut which a replay would not. It has a budget of its own, so that what was
    /// found can be confirmed however little is left.
    pub(crate) fn exact(&self) -> Self {
        let steps = (self.limits.steps / 4).max(self.limits.steps_per_move.saturating_mul(8));
        Self {
            purpose: Purpose::Confirming,
            files: self.files,
            store: self.store.clone(),
            idle_reads: self.idle_reads.clone(),
            busy_waits: self.busy_waits.clone(),
            ..Self::new(self.program, assignment::Limits { steps, ..self.limits })
        }
    }

    pub(crate) fn program(&self) -> &'p dyn Program {
        self.program
    }

    /// The instructions that are left, with the grader's own work counted in.
    pub(crate) fn budget(&self) -> u64 {
        self.budget.get()
    }

    pub(crate) fn charge(&self, steps: u64) {
        self.budget.set(self.budget.get().saturating_sub(steps));
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.store.was_full()
    }

    /// Tells whether less than one part in `parts` of what is left now has been used. It keeps one long task from
    /// starving the rest when a program is slow.
    pub(crate) fn ration(&self, parts: u64) -> impl Fn() -> bool {
        let floor = self.budget() - self.budget() / parts;
        move || self.budget() > floor
    }

    /// Starts the program and runs it to its first read.
    pub(crate) fn boot(&self, seed: u64) -> Rc<Session> {
        let mut sandbox = Sandbox::new(self.program, seed);
        sandbox.ask_for_files();
        if self.purpose != Purpose::Confirming {
            sandbox.hurry();
        }
        self.run(sandbox, Screen::new(self.program.platform()), Input::new(seed)).into()
    }

    /// Starts the program again, with a seed that is `offset` higher, and gives it the answers that led to `end`.
    pub(crate) fn replay(&self, end: &Session, offset: u64) -> Exchange {
        let mut path = vec![self.boot(end.input.seed.wrapping_add(offset))];
        for (answer, roll) in end.input.answers() {
            path.extend(path.prompt().map(|_| self.send(&path.end().rolling(roll), answer)));
        }
        path
    }

    /// Goes on from the end of `path` with these answers.
    pub(crate) fn send_all<'a>(
        &self,
        mut path: Exchange,
        answers: impl IntoIterator<Item = &'a str>,
    ) -> Exchange {
        answers.into_iter().for_each(|answer| path.push(self.send(path.end(), answer)));
        path
    }

    /// Answers a fork of `from`.
    pub(crate) fn send(&self, from: &Rc<Session>, answer: &str) -> Rc<Session> {
        if from.prompt().is_none() {
            return from.clone();
        }
        self.past_idle_reads(from, self.answer(from, answer, Origin::Answer(from.chosen))).into()
    }

    /// Answers the one read that `from` waits at.
    fn answer(&self, from: &Session, answer: &str, origin: Origin) -> Session {
        let read = if let Wait::Read(read, _) = from.wait { read } else { Read::Poll };
        let mut sandbox = from.sandbox.clone();
        let mut screen = from.beneath.as_ref().unwrap_or(&from.present.screen).clone();
        let (input, reply) = from.input.and(read, answer, origin);
        if let Origin::Answer(Some((number, value))) = origin {
            sandbox.guest_mut().dice().into_iter().for_each(|dice| dice.choose(number, value));
        }
        sandbox.reply(reply);
        // The first write copies the rows, so those that are out of reach go before it.
        screen.set_mark(KEPT_ROWS);
        let is_key = matches!(read, Read::Key { .. } | Read::Poll);
        if !is_key || read == (Read::Key { echo: true }) {
            screen.echo(answer);
        }
        // A board that starts right after a key would have its first row out of line.
        if !is_key || !screen.is_addressed() {
            screen.echo("\n");
        }
        screen.set_mark(KEPT_ROWS);
        self.run(sandbox, screen, input)
    }

    fn run(&self, mut sandbox: Sandbox, screen: Screen, mut input: Input) -> Session {
        let (mut used, before) = (Usage::default(), sandbox.steps());
        let answered = Rc::new(sandbox.guest().memory().clone());
        let mut film = Film::new(screen, answered.clone());
        let (mut wait, mut busy) = (Wait::OutOfBudget, None);
        if self.budget() > 0 {
            wait = self.run_to_wait(&mut sandbox, &mut film, &mut input, &mut used, &mut busy);
        }
        self.note_ending(&sandbox, busy.as_ref(), &wait, used.work());
        let memory = sandbox.guest().memory();
        let mib = || memory.pages().map(|(_, page)| page.len() as u64).sum::<u64>() >> 20;
        // A short run cannot have written much, and most runs are short.
        if used.steps > BUSY_STEPS && mib() >= self.limits.memory_mib {
            wait = Wait::Runaway(Runaway::Memory);
        }
        let beneath = film.show_footnote();
        let (reel, present) = film.end(memory);
        let rows = reel.frames.iter().chain([&present]).map(|frame| frame.rows().len());
        self.charge(used.cost(reel.copied, rows.sum()));
        self.charge(u64::from(self.purpose == Purpose::Experimenting) * STEPS_PER_EXPERIMENT);
        let (_held, earlier) = (self.store.hold(reel.bytes), reel.frames);
        let rolls = sandbox.guest_mut().dice().map_or(0, |dice| dice.rolls());
        let (steps, chosen) = (sandbox.steps() - before, None);
        Session {
            sandbox,
            input,
            earlier,
            present,
            beneath,
            answered,
            wait,
            steps,
            rolls,
            chosen,
            _held,
        }
    }

    /// Keeps the loop that an answer has ended badly in, or else what it has cost. A program that has crashed cannot
    /// show its loop, but it could while it was `busy`.
    fn note_ending(&self, end: &Sandbox, busy: Option<&Sandbox>, wait: &Wait, work: u64) {
        let is_runaway = matches!(wait, Wait::Runaway(_));
        let in_loop = if is_runaway { Some(end) } else { busy.filter(|_| wait.is_broken()) };
        let is_dead_end = in_loop
            .filter(|_| self.purpose == Purpose::Grading)
            .is_some_and(|it| self.dead_ends.note_loop(it, end.guest().site().address, wait));
        if !is_runaway && !is_dead_end {
            self.dearest_answer.update(|dearest| dearest.max(work));
        }
    }

    /// `busy` gets the program as it was at the last look at a long silence.
    fn run_to_wait(
        &self,
        sandbox: &mut Sandbox,
        film: &mut Film,
        input: &mut Input,
        used: &mut Usage,
        busy: &mut Option<Sandbox>,
    ) -> Wait {
        let limit = self.limits.steps_per_move;
        let (mut polls, mut bytes_at_poll) = (Polls::default(), 0);
        let mut next_look = BUSY_STEPS;
        let prompt = |sandbox: &Sandbox| Prompt::of(sandbox.guest(), self.shift);
        loop {
            if !self.store.has_room_for(film.reel.bytes) {
                self.budget.set(0);
                return Wait::OutOfBudget;
            }
            let is_counting_known =
                !self.counting.borrow().is_empty() && used.steps < 4 * BUSY_STEPS;
            let slice = if is_counting_known { SHORT_SLICE } else { BUSY_STEPS.min(limit) };
            let bytes_before = used.bytes;
            match self.advance(sandbox, film, slice, used) {
                Stop::Read(Read::Poll) => {
                    let has_printed =
                        std::mem::replace(&mut bytes_at_poll, used.bytes) < used.bytes;
                    let is_busy = |count, at: &Sandbox| self.busy_waits.is_at(count, || prompt(at));
                    used.polls += 1;
                    if polls.is_waiting(sandbox, input, has_printed, is_busy) {
                        return Wait::Read(Read::Poll, prompt(sandbox));
                    }
                    film.pause(sandbox.guest().memory());
                    used.pauses += 1;
                    *input = input.and_no_key();
                    sandbox.reply(Reply::Done);
                    sandbox.let_poll_pass();
                }
                Stop::Read(read) => return Wait::Read(read, prompt(sandbox)),
                Stop::Open(name, mode) => match self.files {
                    Some(files) => files.open(sandbox, name, mode),
                    None => sandbox.open(name, mode),
                },
                Stop::Exit(_) => return Wait::Exit,
                Stop::Fault(fault) => return Wait::after(fault),
                Stop::Limit(Limit::Output) => return Wait::Runaway(Runaway::Output),
                Stop::Slept(_) => {
                    used.pauses += 1;
                    film.pause(sandbox.guest().memory());
                }
                Stop::Limit(Limit::Steps) => {
                    let address = sandbox.guest().site().address;
                    let is_due = used.bytes == bytes_before && used.steps >= next_look;
                    if is_due || self.counting.borrow().contains(&address) {
                        next_look = used.steps * 2;
                        self.skip_counting(sandbox, film, used);
                    }
                    if is_due {
                        *busy = Some(sandbox.clone());
                    }
                }
                // A new kind of stop is nothing that the program can be blamed for.
                _ => return Wait::OutOfBudget,
            }
            if used.work() > self.dearest_answer.get().saturating_mul(PATIENCE)
                && let Some(end) = self.dead_ends.at(sandbox.guest().site().address)
            {
                return end;
            }
            if used.steps + used.pauses * PAUSE_IN_LIMIT >= limit
                || used.skipped > limit.saturating_mul(COUNTING_ALLOWANCE)
            {
                return Wait::Runaway(Runaway::Steps);
            }
        }
    }

    fn advance(
        &self,
        sandbox: &mut Sandbox,
        film: &mut Film,
        steps: u64,
        used: &mut Usage,
    ) -> Stop {
        let room = self.limits.output_bytes_per_move.saturating_sub(used.bytes);
        let mut left = Limits::new(steps, usize::try_from(room).unwrap_or(usize::MAX));
        let skipped = sandbox.steps() - sandbox.guest().steps();
        let slow_before = sandbox.guest().slow_steps();
        let show = |output: &Output| {
            used.bytes += output.len() as u64;
            used.controls += (output.len() - output.text().len()) as u64;
            film.draw(output);
        };
        let run = |guest: &mut dyn Guest, fuel, output: &mut Output| {
            let Some(driver) = self.driver else { return guest.run(fuel, output) };
            let now = skipped + guest.steps();
            driver.run(guest, now, fuel, output)
        };
        let stop = sandbox.advance_by(&mut left, &mut self.scratch.borrow_mut(), show, run);
        used.steps += steps - left.steps;
        used.slow_steps += sandbox.guest().slow_steps() - slow_before;
        stop
    }

    fn skip_counting(&self, sandbox: &mut Sandbox, film: &mut Film, used: &mut Usage) {
        used.steps += STEPS_PER_LOOK;
        let address = sandbox.guest().site().address;
        match loops::skip_counting(sandbox) {
            Some(steps) if steps > STEPS_PER_LOOK => {
                used.skipped += steps;
                film.pause(sandbox.guest().memory());
                self.counting.borrow_mut().insert(address);
            }
            _ => _ = self.counting.borrow_mut().remove(&address),
        }
    }
}
