//! Key presses. Those typed ahead are kept, but Ctrl-C acts at once.

use super::modes;
use crate::host::Halt;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use inarow_machine::Key;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// crossterm does not look at all when given no time, and spins through a fraction of a millisecond.
const GLANCE: Duration = Duration::from_micros(50);
const NAP: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Copy)]
pub(super) enum Press {
    Key(Key),
    /// Ctrl-U.
    EraseLine,
    /// Ctrl-D.
    EndOfInput,
}

#[derive(Default)]
pub(super) struct Keyboard {
    waiting: VecDeque<Press>,
    /// If the guest has slept since it last took a press, how many were waiting before that.
    typed_before_sleep: Option<usize>,
}

impl Keyboard {
    pub(super) fn has_press(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Waits for a press.
    pub(super) fn next(&mut self) -> Result<Press, Halt> {
        loop {
            match self.waiting.pop_front() {
                Some(press) => {
                    self.typed_before_sleep = None;
                    return Ok(press);
                }
                None => self.take_event()?,
            }
        }
    }

    /// Lets `duration` pass, and keeps what is typed meanwhile.
    pub(super) fn listen_for(&mut self, duration: Duration) -> Result<(), Halt> {
        let start = Instant::now();
        loop {
            while event::poll(GLANCE).map_err(Halt::Input)? {
                self.take_event()?;
            }
            match duration.checked_sub(start.elapsed()) {
                Some(left) => std::thread::sleep(left.min(NAP)),
                None => return Ok(()),
            }
        }
    }

    /// Notes that the guest is about to sleep. What has been typed by now was typed ahead on purpose.
    pub(super) fn note_sleep(&mut self) -> Result<(), Halt> {
        if self.typed_before_sleep.is_none() {
            self.listen_for(Duration::ZERO)?;
            self.typed_before_sleep = Some(self.waiting.len());
        }
        Ok(())
    }

    /// Forgets what was pressed while the guest slept.
    pub(super) fn drop_unasked(&mut self) {
        self.waiting.truncate(self.typed_before_sleep.take().unwrap_or(usize::MAX));
    }

    /// Waits for anything to happen at the terminal.
    pub(super) fn take_event(&mut self) -> Result<(), Halt> {
        let event = event::read().map_err(Halt::Input)?;
        let Event::Key(KeyEvent { code, modifiers, kind, .. }) = event else { return Ok(()) };
        // Windows reports releases too, and reports AltGr as Ctrl with Alt.
        let control = modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        match code {
            _ if kind == KeyEventKind::Release => {}
            KeyCode::Char('c' | '\\' | '4') if control => return Err(Halt::Interrupted),
            KeyCode::Char('z') if control => modes::suspend()?,
            KeyCode::Char(letter) if control => self.waiting.extend(control_press(letter)),
            _ => self.waiting.extend(key(code).map(Press::Key)),
        }
        Ok(())
    }
}

fn control_press(letter: char) -> Option<Press> {
    match letter {
        'd' => Some(Press::EndOfInput),
        'h' => Some(Press::Key(Key::Backspace)),
        'j' => Some(Press::Key(Key::Enter)),
        'u' => Some(Press::EraseLine),
        _ => None,
    }
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Tab => Key::Char('\t'),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Right => Key::Right,
        KeyCode::Left => Key::Left,
        _ => return None,
    })
}
