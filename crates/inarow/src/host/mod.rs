//! Runs a guest to its end, and answers what it asks with a console, a clock and files.
//!
//! `run`, `play` and `test` share this host. They differ in the [`Console`] that they give it.

mod caption;
mod clock;
mod files;
mod pace;
mod pipe;
mod polls;
mod question;
mod replaying;
mod running;
mod scrutiny;
mod shutter;
mod stored;
mod terminal;

pub(crate) use caption::describe;
pub(crate) use clock::Clock;
pub(crate) use files::{Files, Reach};
pub(crate) use pace::Speed;
pub(crate) use question::ask;
pub(crate) use replaying::{replaying_console, silent_console};
pub(crate) use scrutiny::Scrutiny;
pub(crate) use stored::{Scripted, StoredInput};
pub(crate) use terminal::{FullScreen, draw_picture};

use inarow_console::{Ending, Typed};
use inarow_display::{Monitor, View};
use inarow_machine::{
    Boot, Guest, IdleKeyboard, InputMode, Limits, Piece, Platform, Program, Read, Reply,
};
use pace::Pace;
use polls::Polls;
use running::{Run, Watch};
use shutter::Shutter;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// Why the host stopped a guest that would have gone on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Halt {
    #[error("interrupted")]
    Interrupted,
    #[error("the game and the engine disagree")]
    Overruled,
    #[error("cannot read the input")]
    Input(#[source] io::Error),
    #[error("cannot write the output")]
    Output(#[from] io::Error),
}

/// Where a guest's output goes.
pub(crate) trait Display {
    fn show(&mut self, piece: Piece<'_>) -> io::Result<()>;

    /// Shows stored input, as if it had been typed just now.
    fn echo(&mut self, typed: &Typed);

    fn flush(&mut self) -> io::Result<()>;

    /// Shows a guest's picture from the next flush on, if it can.
    fn show_view(&mut self, _view: View) {}
}

/// A display and a source of input.
pub(crate) trait Console {
    fn show(&mut self, piece: Piece<'_>) -> Result<(), Halt>;

    fn read(&mut self, read: Read) -> Result<Reply, Halt>;

    /// Brings the display up to date, and lets `duration` pass.
    fn wait(&mut self, duration: Duration) -> Result<(), Halt>;

    /// Like [`Console::wait`], for a guest that has asked to sleep.
    fn sleep(&mut self, duration: Duration) -> Result<(), Halt> {
        self.wait(duration)
    }

    /// Returns once a poll would find a key. Stored input never has to wait for one.
    fn wait_for_key(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    fn show_view(&mut self, view: View);
}

impl dyn Console {
    /// Shows the last of the output and gives the terminal back, so that the ending can be reported.
    pub(crate) fn close(mut self: Box<Self>, ending: Result<Ending, Halt>) -> Result<Ending, Halt> {
        let shown = self.wait(Duration::ZERO);
        ending.and_then(|ending| shown.map(|()| ending))
    }
}

/// Whether a person is at both ends of this process.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && terminal::is_capable()
}

/// Whether standard output is a terminal that can show a picture.
pub(crate) fn is_watched() -> bool {
    terminal::is_capable()
}

/// The console on this process's standard streams. Dropping it leaves the terminal as it was found.
pub(crate) fn standard_console(
    platform: Platform,
    mode: InputMode,
) -> io::Result<Box<dyn Console>> {
    if is_interactive() {
        return Ok(Box::new(terminal::Interactive::open(platform)?));
    }
    let input = StoredInput::streaming(io::stdin(), mode.on(platform));
    Ok(if terminal::is_capable() {
        Box::new(Scripted { input, display: terminal::Painter::open(platform)? })
    } else {
        Box::new(Scripted { input, display: pipe::Pipe::new(io::stdout(), platform) })
    })
}

/// The console of MARS's command line, which treats a terminal like any pipe.
pub(crate) fn piped_console() -> Box<dyn Console> {
    let input = StoredInput::streaming(io::stdin(), InputMode::Lines);
    Box::new(Scripted { input, display: pipe::Pipe::new(io::stdout(), Platform::Mars) })
}

pub(crate) struct Host {
    guest: Box<dyn Guest>,
    clock: Clock,
    files: Files,
    limits: Limits,
    printed: usize,
    keyboard: IdleKeyboard,
    /// Only for MARS's keyboard. Each poll of a Windows keyboard goes to the console.
    polls: Option<Polls>,
    pace: Pace,
    monitor: Option<Monitor>,
    /// Only if someone is watching the pictures as they are drawn.
    shutter: Option<Shutter>,
    /// Whether the last read wanted a key and got a line, as on MARS's command line.
    pub(crate) gave_line_for_key: bool,
    pub(crate) scrutiny: Scrutiny,
}

impl Host {
    pub(crate) fn new(
        program: &dyn Program,
        seed: u64,
        clock: Clock,
        files: Files,
        limits: Limits,
    ) -> Self {
        let polls = (program.platform() != Platform::WindowsConsole).then(Polls::default);
        let keyboard = IdleKeyboard::on(program.platform());
        Self { keyboard, polls, ..Self::of(program.boot(Boot::seeded(seed)), clock, files, limits) }
    }

    pub(crate) fn of(guest: Box<dyn Guest>, clock: Clock, files: Files, limits: Limits) -> Self {
        Self {
            guest,
            clock,
            files,
            limits,
            printed: 0,
            keyboard: IdleKeyboard::on(Platform::Mars),
            polls: None,
            pace: Pace::new(Speed::Unlimited),
            monitor: None,
            shutter: None,
            gave_line_for_key: false,
            scrutiny: Scrutiny::None,
        }
    }

    /// Keeps track of the guest's display, for [`Host::view`].
    pub(crate) fn connect(&mut self, monitor: Monitor) {
        self.monitor = Some(monitor);
    }

    /// Shows the display on the console while the guest runs, and holds the guest to `speed`.
    pub(crate) fn go_live(&mut self, speed: Speed) {
        self.shutter = Some(Shutter::default());
        self.pace = Pace::new(if self.polls.is_some() { speed } else { speed.unless_automatic() });
    }

    /// What the display shows now. If `insists`, there is one even where no drawing can be told.
    pub(crate) fn view(&mut self, insists: bool) -> Option<View> {
        let monitor = self.monitor.as_mut()?;
        if insists { Some(monitor.insist(&*self.guest)) } else { monitor.view(&*self.guest) }
    }

    pub(crate) fn guest(&self) -> &dyn Guest {
        &*self.guest
    }

    /// Fixes some of the guest's random numbers, each given as the number of the roll and its value.
    pub(crate) fn choose_random(&mut self, chosen: &[(u64, u32)]) {
        if let Some(dice) = self.guest.dice() {
            chosen.iter().for_each(|&(roll, value)| dice.choose(roll, value));
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// How much of each limit has been used.
    pub(crate) fn used(&self) -> Limits {
        Limits::new(self.guest.steps(), self.printed)
    }

    pub(crate) fn run(&mut self, console: &mut dyn Console) -> Result<Ending, Halt> {
        self.run_watched(console, &mut |_, _| Ok(()))
    }

    /// Runs the guest, and lets `watch` see it at each request and at its end.
    pub(crate) fn run_watched(
        &mut self,
        console: &mut dyn Console,
        watch: &mut Watch<'_>,
    ) -> Result<Ending, Halt> {
        Run::new(self, console, watch).finish()
    }
}
