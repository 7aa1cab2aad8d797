//! What each key does.

use super::{Action, Entry, Pane, Session};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use inarow_debugger::Line;
use inarow_machine::Key;

const PANES: [Pane; 6] =
    [Pane::Source, Pane::Display, Pane::Screen, Pane::Data, Pane::Calls, Pane::Registers];
const PAGE: isize = 10;

/// Each key and what it does, in rows that fit in 80 columns.
pub(super) fn legend(entry: &Entry) -> [&'static [(&'static str, &'static str)]; 2] {
    match entry {
        Entry::Shortcuts => [
            &[
                ("s", "step"),
                ("n", "next"),
                ("f", "finish"),
                ("c", "continue"),
                ("S N F C", "backwards"),
                ("b", "break"),
                ("w", "watch"),
            ],
            &[
                ("p", "print"),
                ("=", "set"),
                (":", "command"),
                ("Tab", "pane"),
                ("↑↓", "scroll"),
                ("z", "zoom"),
                ("?", "help"),
                ("q", "quit"),
            ],
        ],
        Entry::Command(_) => [&[("Enter", "run the command"), ("Esc", "cancel")], &[]],
        Entry::Input(_) => [&[("Esc", "back to the debugger's keys")], &[]],
    }
}

pub(super) fn is_cancel(key: KeyEvent) -> bool {
    key.code == KeyCode::Esc || is_control(key) && key.code == KeyCode::Char('c')
}

/// Windows reports AltGr as Ctrl with Alt.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
}

impl Session {
    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Action> {
        // Enter arrives so in a paste, or if it was pressed before the debugger had started.
        let key = if is_control(key) && key.code == KeyCode::Char('j') {
            KeyCode::Enter.into()
        } else {
            key
        };
        match std::mem::replace(&mut self.entry, Entry::Shortcuts) {
            Entry::Shortcuts => self.shortcut(key),
            _ if is_cancel(key) => None,
            Entry::Input(_) if self.debugger.wants_key() => self.give_key(key),
            Entry::Input(line) if key.code == KeyCode::Enter => self.give(&(line + "\n")),
            Entry::Command(line) if key.code == KeyCode::Enter => match line.trim() {
                "" => None,
                "quit" | "q" | "exit" => Some(Action::Quit),
                _ => Some(Action::Obey(line)),
            },
            Entry::Input(line) => self.enter(Entry::Input(edited(line, key))),
            Entry::Command(line) => self.enter(Entry::Command(edited(line, key))),
        }
    }

    fn enter(&mut self, entry: Entry) -> Option<Action> {
        self.entry = entry;
        None
    }

    fn shortcut(&mut self, key: KeyEvent) -> Option<Action> {
        self.message.clear();
        let command = match key.code {
            KeyCode::Char('c' | 'd') if is_control(key) => return Some(Action::Quit),
            KeyCode::Char(_) if is_control(key) => return None,
            KeyCode::Char('q') => return Some(Action::Quit),
            KeyCode::Char('s') => "step",
            KeyCode::Char('n') => "next",
            KeyCode::Char('f') => "finish",
            KeyCode::Char('c') => "continue",
            KeyCode::Char('S') => "back",
            KeyCode::Char('N') => "reverse-next",
            KeyCode::Char('F') => "reverse-finish",
            KeyCode::Char('C') => "reverse-continue",
            KeyCode::Char('?') => "help",
            KeyCode::Char('b') => return self.toggle_breakpoint(),
            KeyCode::Char('w') => return self.enter(Entry::Command("watch ".into())),
            KeyCode::Char('p') => return self.enter(Entry::Command("print ".into())),
            KeyCode::Char('=') => return self.enter(Entry::Command("set ".into())),
            KeyCode::Char(':') => return self.enter(Entry::Command(String::new())),
            other => {
                self.look_around(other);
                return None;
            }
        };
        Some(Action::Obey(command.into()))
    }

    fn look_around(&mut self, code: KeyCode) {
        let turn = |by: usize| {
            let mut round = (1..=PANES.len())
                .map(|turns| PANES[(self.focus as usize + turns * by) % PANES.len()]);
            round.find(|&pane| self.has(pane)).unwrap_or(self.focus)
        };
        match code {
            KeyCode::Tab => self.focus = turn(1),
            KeyCode::BackTab => self.focus = turn(PANES.len() - 1),
            KeyCode::Char('z') => self.is_zoomed ^= true,
            KeyCode::Char('!') => self.go_to_mark(),
            KeyCode::Up => self.scroll(-1, 0),
            KeyCode::Down => self.scroll(1, 0),
            KeyCode::PageUp => self.scroll(-PAGE, 0),
            KeyCode::PageDown => self.scroll(PAGE, 0),
            KeyCode::Left => self.scroll(0, -PAGE),
            KeyCode::Right => self.scroll(0, PAGE),
            _ => {}
        }
    }

    /// Drawing keeps a pane from scrolling past its end.
    fn scroll(&mut self, rows: isize, columns: isize) {
        let (row, column) = &mut self.scrolls[self.focus as usize];
        *column = column.saturating_add_signed(columns);
        match (self.focus, &mut self.cursor) {
            (Pane::Source, Some(cursor)) => {
                let last = self.debugger.sources().text(cursor.file).lines().count();
                cursor.number = cursor.number.saturating_add_signed(rows).min(last).max(1);
            }
            // The program's screen is counted from its end.
            (Pane::Screen, _) => *row = row.saturating_add_signed(-rows),
            _ => *row = row.saturating_add_signed(rows),
        }
    }

    fn go_to_mark(&mut self) {
        let mut lines: Vec<Line> = self.brief.marks.iter().map(|&(line, _)| line).collect();
        lines.sort();
        let next = lines.iter().find(|&&line| Some(line) > self.cursor).or(lines.first());
        (self.cursor, self.focus) = (next.copied().or(self.cursor), Pane::Source);
    }

    fn toggle_breakpoint(&self) -> Option<Action> {
        let cursor = self.cursor?;
        Some(Action::Obey(match self.debugger.breakpoints().find(|&(_, line)| line == cursor) {
            Some((number, _)) => format!("delete {number}"),
            None => format!("break {}", cursor.place(self.debugger.sources())),
        }))
    }

    fn give_key(&mut self, key: KeyEvent) -> Option<Action> {
        let key = match key.code {
            KeyCode::Char(character) => Key::Char(character),
            KeyCode::Enter => Key::Enter,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            _ => return self.enter(Entry::Input(String::new())),
        };
        let mut text = String::new();
        key.spell(&mut text);
        self.give(&text)
    }

    fn give(&mut self, text: &str) -> Option<Action> {
        self.debugger.type_in(text);
        Some(Action::Obey(self.last_command.clone()))
    }
}

fn edited(mut line: String, key: KeyEvent) -> String {
    match key.code {
        KeyCode::Char('u') if is_control(key) => line.clear(),
        KeyCode::Char(character) if !is_control(key) => line.push(character),
        KeyCode::Backspace => drop(line.pop()),
        _ => {}
    }
    line
}
