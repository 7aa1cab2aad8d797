//! The debugger on a terminal. Each key stands for one of the commands that a pipe would give.

mod keys;
mod layout;
mod panes;

use super::Brief;
use crate::host::FullScreen;
use crossterm::event::{self, Event, KeyEvent, KeyEventKind};
use inarow_debugger::{Debugger, Line};
use inarow_display::Picture;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use std::collections::VecDeque;
use std::io::{self, BufWriter};
use std::time::{Duration, Instant};

/// crossterm does not look at all when given no time.
const GLANCE: Duration = Duration::from_micros(50);
/// A command that takes longer than this says that it is running.
const A_WHILE: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pane {
    Source,
    Display,
    Screen,
    Data,
    Calls,
    Registers,
}

/// What the keys go to.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Entry {
    Shortcuts,
    Command(String),
    /// The program, which waits for a key or for this line.
    Input(String),
}

struct Session {
    debugger: Debugger,
    brief: Brief,
    /// The program's display, as the last command left it.
    picture: Option<Picture>,
    focus: Pane,
    /// Whether the pane in focus fills the screen.
    is_zoomed: bool,
    /// The line that `b` acts on.
    cursor: Option<Line>,
    /// For each pane, the rows and columns that it is scrolled by.
    scrolls: [(usize, usize); 6],
    entry: Entry,
    /// The answer to the last command.
    message: String,
    /// The last command, which goes on when the program has had the input that it stopped for.
    last_command: String,
}

enum Action {
    Obey(String),
    Quit,
}

pub(super) fn run(debugger: Debugger, brief: Brief) -> io::Result<()> {
    let _restores = FullScreen::enter()?;
    let mut terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
    let mut session = Session {
        picture: debugger.picture(),
        focus: Pane::Source,
        is_zoomed: false,
        cursor: debugger.line(),
        scrolls: Default::default(),
        entry: Entry::Shortcuts,
        message: brief.summary.clone(),
        last_command: String::new(),
        debugger,
        brief,
    };
    let mut typed_ahead = VecDeque::new();
    loop {
        terminal.draw(|frame| session.draw(frame))?;
        let Some(key) = typed_ahead.pop_front().map_or_else(next_key, |key| Ok(Some(key)))? else {
            continue;
        };
        match session.press(key) {
            Some(Action::Quit) => return Ok(()),
            Some(Action::Obey(command)) => {
                let mut start = Some(Instant::now());
                session.obey(command, &mut || {
                    if start.take_if(|start| start.elapsed() > A_WHILE).is_some() {
                        let _ = terminal.draw(layout::draw_running);
                    }
                    is_interrupted(&mut typed_ahead)
                });
            }
            None => {}
        }
    }
}

/// Waits for an event. One that is no key, such as a change of size, only asks for the screen to be drawn again.
fn next_key() -> io::Result<Option<KeyEvent>> {
    Ok(match event::read()? {
        Event::Key(key) if key.kind != KeyEventKind::Release => Some(key),
        _ => None,
    })
}

fn is_interrupted(typed_ahead: &mut VecDeque<KeyEvent>) -> bool {
    while event::poll(GLANCE).unwrap_or(true) {
        match next_key() {
            Ok(Some(key)) if !keys::is_cancel(key) => typed_ahead.push_back(key),
            Ok(None) => {}
            _ => {
                typed_ahead.clear();
                return true;
            }
        }
    }
    false
}

impl Session {
    /// A program that draws and has printed nothing gives its screen's room to its display.
    fn has(&self, pane: Pane) -> bool {
        match pane {
            Pane::Display => self.picture.is_some(),
            Pane::Screen => self.picture.is_none() || self.debugger.screen().height() > 0,
            Pane::Source | Pane::Data | Pane::Calls | Pane::Registers => true,
        }
    }

    fn obey(&mut self, command: String, interrupt: &mut dyn FnMut() -> bool) {
        let before = (self.debugger.steps(), self.debugger.is_waiting());
        let answer = self
            .debugger
            .obey(&command, interrupt)
            .unwrap_or_else(|error| format!("error: {error}"));
        self.picture = self.debugger.picture();
        if !self.has(self.focus) {
            self.focus = Pane::Source;
        }
        // The source pane shows the present line.
        self.message =
            answer.strip_suffix(&self.debugger.present_line()).unwrap_or(&answer).trim_end().into();
        let stops_for_input =
            self.debugger.is_waiting() && answer.ends_with(&self.debugger.present_line());
        if stops_for_input || before != (self.debugger.steps(), self.debugger.is_waiting()) {
            self.cursor = self.debugger.line().or(self.cursor);
            self.scrolls[Pane::Screen as usize].0 = 0;
        }
        if stops_for_input {
            (self.entry, self.last_command) = (Entry::Input(String::new()), command);
        }
    }
}
