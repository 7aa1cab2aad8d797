//! Runs a program from one read to the next, on a fork, within the assignment's limits.

mod session;
mod typing;
mod view;

pub(crate) use session::{PromptKey, Runaway, Session, Wait};
pub(crate) use typing::Answer;
pub(crate) use view::{Code, Dwell, GLYPH, Spelling, View, colours_of, glyph_of};

use crate::assignment;
use inarow_console::Screen;
use inarow_machine::{Control, Limit, Limits, Output, Piece, Program, Read, Sandbox, Stop};
use inarow_source::Diagnostic;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use typing::Typed;
use view::Film;

/// The rows above a prompt that a later cursor move can still reach.
const KEPT_ROWS: usize = 32;
/// What a fork, a byte of output and a row to be read cost the grader, counted in instructions.
const STEPS_PER_ANSWER: u64 = 2_000;
const STEPS_PER_BYTE: u64 = 4;
const STEPS_PER_ROW: u64 = 50;
const MAX_SLEEPS: u32 = 20_000;
/// After one endless loop, an answer may cost only this many times the dearest one that came back.
const PATIENCE: u64 = 20;

pub(crate) struct Driver<'p> {
    program: &'p dyn Program,
    limits: assignment::Limits,
    budget: Cell<u64>,
    dearest: Cell<Limits>,
    has_looped: Cell<bool>,
    notice: OnceCell<Diagnostic>,
    spellings: OnceCell<Vec<Spelling>>,
    scratch: RefCell<Output>,
}

impl<'p> Driver<'p> {
    pub(crate) fn new(program: &'p dyn Program, limits: assignment::Limits) -> Self {
        Self {
            program,
            limits,
            budget: Cell::new(limits.steps),
            dearest: Cell::new(Limits::new(10_000, 2_000)),
            has_looped: Cell::new(false),
            notice: OnceCell::new(),
            spellings: OnceCell::new(),
            scratch: RefCell::default(),
        }
    }

    pub(crate) fn program(&self) -> &dyn Program {
        self.program
    }

    /// Starts the program and runs it to its first read.
    pub(crate) fn boot(&self, seed: u64) -> Session {
        let screen = Screen::new(self.program.platform());
        self.run(Sandbox::new(self.program, seed), screen, Typed::new(seed), Vec::new())
    }

    /// Answers a fork of `from`. The result holds only what is shown from now on.
    pub(crate) fn send(&self, from: &Session, answer: &str) -> Session {
        self.answer(from, answer, Vec::new())
    }

    /// Answers a fork of `from`, and adds to what it has shown.
    pub(crate) fn follow(&self, from: &Session, answer: &str) -> Session {
        self.answer(from, answer, from.views.clone())
    }

    /// Sends several answers as one. What the earlier ones show is only a cursor on its way, and is left out.
    pub(crate) fn send_all(&self, from: &Session, answers: &[Answer]) -> Session {
        let Some((first, rest)) = answers.split_first() else { return from.clone() };
        rest.iter().fold(self.send(from, first), |session, answer| self.send(&session, answer))
    }

    /// Whether the first of several keys brings the program back to the same read, as a cursor key does. A pause
    /// before a cursor would swallow one spare key unnoticed.
    pub(crate) fn is_steered_by(&self, prompt: &Session, keys: &[Answer]) -> bool {
        let [first, _, ..] = keys else { return true };
        let after = self.send(prompt, first);
        after.read().is_some() && after.site() == prompt.site()
    }

    /// The share of the whole budget that has been used.
    pub(crate) fn spent(&self) -> f64 {
        1.0 - self.budget.get() as f64 / self.limits.steps as f64
    }

    /// Tells whether less than `share` of the whole budget has been used since now. It keeps one long part of an
    /// examination from starving the rest when a program is slow.
    pub(crate) fn ration(&self, share: f64) -> impl Fn() -> bool {
        let limit = self.spent() + share;
        move || self.spent() < limit
    }

    /// The instructions that have been used, with the grader's own work counted in.
    pub(crate) fn used(&self) -> u64 {
        self.limits.steps - self.budget.get()
    }

    /// The most instructions and the most output that an answer has taken and come back.
    pub(crate) fn dearest_answer(&self) -> Limits {
        self.dearest.get()
    }

    /// Counts work of the grader's own against the budget, so that no program can make it slow.
    pub(crate) fn charge(&self, steps: u64) {
        self.budget.set(self.budget.get().saturating_sub(steps));
    }

    /// The first thing that the emulator had to say, such as a device that it lacks.
    pub(crate) fn notice(&self) -> Option<&Diagnostic> {
        self.notice.get()
    }

    /// From now on, shrinks these runs of characters in every view.
    pub(crate) fn respell(&self, mut spellings: Vec<Spelling>) {
        spellings.sort_by_key(|spelling| std::cmp::Reverse(spelling.glyphs.len()));
        self.spellings.get_or_init(|| spellings);
    }

    /// Gives the next run the full limits again, so that an endless loop is confirmed before it is reported.
    pub(crate) fn regain_patience(&self) {
        self.has_looped.set(false);
    }

    fn answer(&self, from: &Session, answer: &str, views: Vec<View>) -> Session {
        let Wait::Read(read) = from.wait else { return from.clone() };
        let (mut sandbox, mut screen) = (from.sandbox.clone(), Screen::clone(&from.screen));
        let (typed, reply) = from.typed.and(read, answer);
        sandbox.reply(reply);
        let is_key = matches!(read, Read::Key { .. } | Read::Poll);
        if !is_key || read == (Read::Key { echo: true }) {
            screen.echo(answer);
        }
        // A board that starts right after a key would have its first row out of line.
        if !is_key || !screen.is_addressed() {
            screen.echo("\n");
        }
        screen.set_mark(KEPT_ROWS);
        self.run(sandbox, screen, typed, views)
    }

    fn run(
        &self,
        mut sandbox: Sandbox,
        mut screen: Screen,
        typed: Typed,
        views: Vec<View>,
    ) -> Session {
        let mut film = Film::new(views);
        let wait = if self.budget.get() == 0 {
            Wait::OutOfBudget
        } else {
            self.run_to_wait(&mut sandbox, &mut screen, &mut film)
        };
        let screen = Rc::new(screen);
        let earlier = film.earlier();
        let mut views = film.end(Rc::clone(&screen));
        if let Some(spellings) = self.spellings.get() {
            views[earlier..].iter_mut().for_each(|view| view.respell(spellings));
        }
        // A program that moves the cursor prints little, and yet all of its screen must be read.
        self.charge(views.iter().map(|view| view.height() as u64 * STEPS_PER_ROW).sum());
        Session { sandbox, views, screen, typed, wait }
    }

    fn run_to_wait(&self, sandbox: &mut Sandbox, screen: &mut Screen, film: &mut Film) -> Wait {
        let allowed = self.allowance();
        let mut left = allowed;
        let mut sleeps = 0;
        let wait = loop {
            let stop = sandbox.advance(&mut left, &mut self.scratch.borrow_mut(), |output| {
                for piece in output.pieces() {
                    if let Piece::Control(Control::Notice(notice)) = piece {
                        self.notice.get_or_init(|| Diagnostic::clone(notice));
                    }
                    film.draw(screen, piece);
                }
            });
            match stop {
                Stop::Slept(ms) if sleeps < MAX_SLEEPS => {
                    sleeps += 1;
                    film.pause(screen, ms);
                }
                Stop::Read(read) => break Wait::Read(read),
                Stop::Exit(_) => break Wait::Exit,
                Stop::Fault(fault) => break Wait::Fault(fault.into()),
                Stop::Limit(Limit::Output) => break Wait::Runaway(Runaway::Output),
                _ => break Wait::Runaway(Runaway::Steps),
            }
        };
        let used =
            Limits::new(allowed.steps - left.steps, allowed.output_bytes - left.output_bytes);
        self.account(used, &wait);
        if self.is_past_memory_limit(sandbox, used) { Wait::Runaway(Runaway::Memory) } else { wait }
    }

    fn allowance(&self) -> Limits {
        let steps = self.limits.steps_per_move;
        let bytes = usize::try_from(self.limits.output_bytes_per_move).unwrap_or(usize::MAX);
        if !self.has_looped.get() {
            return Limits::new(steps, bytes);
        }
        let dearest = self.dearest.get();
        Limits::new(
            steps.min(dearest.steps.saturating_mul(PATIENCE)),
            bytes.min(dearest.output_bytes.saturating_mul(PATIENCE as usize)),
        )
    }

    fn account(&self, used: Limits, wait: &Wait) {
        self.charge(used.steps + used.output_bytes as u64 * STEPS_PER_BYTE + STEPS_PER_ANSWER);
        if matches!(wait, Wait::Runaway(_)) {
            self.has_looped.set(true);
        } else {
            let dearest = self.dearest.get();
            let bytes = dearest.output_bytes.max(used.output_bytes);
            self.dearest.set(Limits::new(dearest.steps.max(used.steps), bytes));
        }
    }

    fn is_past_memory_limit(&self, sandbox: &Sandbox, used: Limits) -> bool {
        let bytes =
            || sandbox.guest().memory().pages().map(|(_, page)| page.len() as u64).sum::<u64>();
        // A short run cannot have written much, and most runs are short.
        used.steps > 20_000 && bytes() >> 20 >= self.limits.memory_mib
    }
}
