//! The commands that move the program, or change it or its input.

use crate::expression::Expression;
use crate::moment::Halt;
use crate::motion::{Goal, Interrupt, Stop};
use crate::{Debugger, Error};
use inarow_machine::Key;
use inarow_source::render;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Forward,
    Backward,
}

impl Debugger {
    pub(super) fn travel(
        &mut self,
        way: Way,
        goal: Goal,
        count: u64,
        interrupt: Interrupt<'_>,
    ) -> String {
        self.note_registers();
        self.timeline.now.screen.set_mark(usize::MAX);
        let shown = self.timeline.now.shown;
        let stop = match way {
            Way::Forward => {
                self.timeline.world.input.renew_patience();
                self.forward(goal, count, interrupt)
            }
            Way::Backward => self.backward(goal, count, interrupt),
        };
        self.timeline.world.input.lose_patience();
        self.printed_from = (self.timeline.now.shown > shown).then(|| self.screen().mark());
        self.tell_stop(&stop, way)
    }

    /// The rows of the screen on which the last command made the program print. They are given only once.
    pub fn take_printed(&mut self) -> Vec<String> {
        self.printed_from.take().map_or(Vec::new(), |first| self.rows_from(first).collect())
    }

    pub(super) fn restart(&mut self) -> String {
        self.timeline.go_to(0);
        self.note_registers();
        self.tell_stop(&Stop::Start, Way::Backward)
    }

    fn tell_stop(&self, stop: &Stop, way: Way) -> String {
        let reason = match (stop, &self.timeline.now.halt) {
            (Stop::Halt, _) if self.listing.chart.has_returned(&*self.timeline.now.guest) => {
                return "The call has returned.".into();
            }
            (Stop::Halt, Some(Halt::Exit(status))) => {
                return format!("The program has ended, with status {status}.");
            }
            (Stop::Halt, Some(Halt::Fault(fault))) => {
                return render(std::slice::from_ref(&fault.diagnostic), false).trim_end().into();
            }
            (Stop::Halt, _) if self.wants_key() => "The program waits for a key.".into(),
            (Stop::Halt, _) => "The program waits for input.".into(),
            (Stop::Goal, _) => return self.present_line(),
            (Stop::Breakpoint(number), _) => format!("Breakpoint {number}."),
            (Stop::Watchpoint(number, change, address), _) => {
                let verb = if way == Way::Forward { "changed" } else { "will change" };
                format!("Watchpoint {number}: {} {verb} {change}.", self.listing.place_of(*address))
            }
            (Stop::Start, _) => "This is the start of the run.".into(),
            (Stop::Interrupted, _) => "Interrupted.".into(),
            (Stop::Limit, _) => {
                format!("Stopped after {} instructions. Is this an endless loop?", self.max_steps)
            }
        };
        format!("{reason}\n{}", self.present_line())
    }

    /// `FILE:LINE: text`, for the line that runs next.
    pub fn present_line(&self) -> String {
        match self.line() {
            Some(line) => {
                format!("{}: {}", line.place(self.sources()), line.text(self.sources()).trim())
            }
            None => format!("There is no instruction at {:#010x}.", self.timeline.now.address()),
        }
    }

    pub(super) fn set(&mut self, assignment: &str) -> Result<String, Error> {
        let (target, rest) = Expression::parse_start(assignment)?;
        let name = assignment[..assignment.len() - rest.len()].trim();
        let value = Expression::parse(rest.strip_prefix('=').unwrap_or(rest))?;
        let scope = self.scope();
        let cell = scope.cell(&target)?.ok_or(Error::NotWritable)?;
        let value = scope.read(cell).and(scope.value(&value))? as u32;
        if !scope.edit(cell, value).apply(&mut *scope.guest.fork()) {
            return Err(Error::NotWritable);
        }
        // The instruction that halted is half done, so the change goes before it.
        if self.timeline.now.halt.is_some() {
            self.backward(Goal::Instruction, 1, &mut || false);
        }
        self.timeline.edit(self.scope().edit(cell, value));
        Ok(self.show(name, cell)?.join("\n"))
    }

    /// Adds to the input. The program takes it when it next reads, after all that was typed before.
    pub fn type_in(&mut self, text: &str) -> String {
        self.timeline.world.input.add(text);
        String::new()
    }

    pub(super) fn press(&mut self, name: &str) -> Result<String, Error> {
        let key = match (&*name.to_ascii_lowercase(), name.parse()) {
            (_, Ok(character)) => Key::Char(character),
            ("space", _) => Key::Char(' '),
            ("enter", _) => Key::Enter,
            ("backspace", _) => Key::Backspace,
            ("escape", _) => Key::Escape,
            ("up", _) => Key::Up,
            ("down", _) => Key::Down,
            ("left", _) => Key::Left,
            ("right", _) => Key::Right,
            _ => {
                return Err(Error::Expected(
                    "a character, space, enter, backspace, escape, up, down, left or right",
                ));
            }
        };
        let mut text = String::new();
        key.spell(&mut text);
        Ok(self.type_in(&text))
    }
}
