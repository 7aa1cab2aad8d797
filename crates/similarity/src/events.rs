//! What a program does: its stores, tests, calls and prints, and the values that it hands on in registers.
//!
//! Each straight stretch of code is worked through with unknowns for its registers. How a value was put together
//! then no longer shows, nor in which order, nor through which registers.

use crate::code::{Code, Line, Op, Operand, Register, STACK};
use crate::flow::Flow;
use crate::hash;
use crate::value::Value;
use std::collections::BTreeMap;

#[derive(Debug, Clone)]
pub(crate) struct Event {
    pub(crate) print: u64,
    /// The line that finishes it.
    pub(crate) line: Line,
    /// The number of the line on which its stretch of code, or its part of that, starts.
    pub(crate) first_line: u32,
    /// The events that can come next.
    pub(crate) next: [Option<u32>; 2],
}

/// In the order of the source, but with each jump followed if nothing else leads to its target.
pub(crate) fn events(code: &Code) -> Vec<Event> {
    let flow = Flow::of(code);
    let is_start = starts(code, &flow);
    let mut events = Vec::new();
    let mut stretches = BTreeMap::new();
    for start in (0..code.ops.len()).filter(|&at| is_start[at]) {
        let first = events.len();
        let mut stretch = Stretch::new(code, &mut events);
        let mut at = start;
        loop {
            stretch.step(at);
            match flow.successors(at).next() {
                Some(next) if !is_start[next] => {
                    // The lines that a jump passes over are no part of the next event.
                    stretch.since.take_if(|_| next != at + 1);
                    at = next;
                }
                _ => break,
            }
        }
        stretch.finish(at, flow.live_after(at));
        stretches.insert(start, (first..events.len(), at));
    }
    // A stretch that does nothing, such as a lone jump, is passed through.
    let first_event = |start: usize| {
        let onward = |start: &usize| flow.successors(stretches.get(start)?.1).next();
        let path = std::iter::successors(Some(start), onward).take(MOST_EMPTY_STRETCHES);
        path.filter_map(|start| stretches.get(&start)?.0.clone().next()).next().map(|at| at as u32)
    };
    for (own, end) in stretches.values().filter(|(own, _)| !own.is_empty()) {
        own.clone().for_each(|at| events[at].next = [Some(at as u32 + 1), None]);
        let mut next = flow.successors(*end).filter_map(first_event);
        events[own.end - 1].next = [next.next(), next.next()];
    }
    events
}

/// Jumps can form a ring, so the search for the next event must end somewhere.
const MOST_EMPTY_STRETCHES: usize = 16;

/// Which operations start a stretch: all but those with just one plain way in.
fn starts(code: &Code, flow: &Flow) -> Vec<bool> {
    let mut ways_in = vec![0_usize; code.ops.len()];
    for (at, op) in code.ops.iter().enumerate() {
        let is_plain = !matches!(op, Op::Branch { .. } | Op::Call { .. });
        flow.successors(at).for_each(|next| ways_in[next] += if is_plain { 1 } else { 2 });
        if let Op::Call { target: Some(target) } = *op {
            ways_in[target] += 2;
        }
    }
    ways_in.iter().enumerate().map(|(at, &ways)| ways != 1 || at == code.entry).collect()
}

struct Stretch<'a> {
    code: &'a Code,
    events: &'a mut Vec<Event>,
    /// The registers that have been written.
    registers: BTreeMap<Register, Value>,
    /// What has been put on the stack, by its distance from where the stack pointer started.
    stack: BTreeMap<i32, Value>,
    /// The first line since the last event.
    since: Option<Line>,
}

impl<'a> Stretch<'a> {
    fn new(code: &'a Code, events: &'a mut Vec<Event>) -> Self {
        Self { code, events, registers: BTreeMap::new(), stack: BTreeMap::new(), since: None }
    }

    fn read(&self, operand: Operand) -> Value {
        match operand {
            Operand::Number(number) => Value::number(number),
            Operand::Register(register) => {
                self.registers.get(&register).copied().unwrap_or_else(|| Value::given(register))
            }
        }
    }

    fn emit(&mut self, at: usize, print: u64) {
        let line = self.code.lines[at];
        let first = self.since.take().filter(|since| since.file == line.file && *since < line);
        self.events.push(Event {
            print,
            line,
            first_line: first.unwrap_or(line).number,
            next: [None; 2],
        });
    }

    fn step(&mut self, at: usize) {
        self.since.get_or_insert(self.code.lines[at]);
        match self.code.ops[at] {
            Op::Set { to, operator, a, b } => {
                self.registers.insert(to, Value::apply(operator, self.read(a), self.read(b)));
            }
            Op::Load { to, address } => {
                let address = self.read(address);
                let value = match slot(address) {
                    // What comes back from the stack was in a register before, so it counts as given.
                    Some(slot) => {
                        self.stack.get(&slot).copied().unwrap_or(Value::unknown(slot, "given"))
                    }
                    None => Value::unknown(at, ("load", address.print())),
                };
                self.registers.insert(to, value);
            }
            Op::Store { value, address } => {
                let (value, address) = (self.read(value), self.read(address));
                match slot(address) {
                    Some(slot) => _ = self.stack.insert(slot, value),
                    None => self.emit(at, hash(("store", value.print(), address.print()))),
                }
            }
            Op::Service { name, reads, result } => {
                let read = (0..64).filter(|register| reads >> register & 1 == 1);
                let arguments: Vec<_> =
                    read.map(|each| self.read(Operand::Register(each)).print()).collect();
                self.emit(at, hash((name, arguments)));
                self.registers.extend(result.map(|to| (to, Value::unknown(at, ("result", name)))));
            }
            Op::Jump { .. } | Op::Branch { .. } | Op::Call { .. } | Op::Return | Op::Exit => {}
        }
    }

    /// Emits what is handed on, in an order of our own, and then the operation that ends the stretch.
    fn finish(mut self, at: usize, live: u64) {
        let top = slot(self.read(Operand::Register(STACK))).unwrap_or(i32::MIN);
        // Saving, restoring and moving a value only say where it is kept.
        let is_news = |value: &Value| !value.is_given() && slot(*value).is_none();
        let pushed = self.stack.range(top..).map(|(_, value)| *value).filter(is_news);
        let mut prints: Vec<_> = pushed.map(|value| hash(("push", value.print()))).collect();
        for (&register, value) in &self.registers {
            if live >> register & 1 == 1 && register != STACK && is_news(value) {
                let is_step = value.unknowns == Value::given(register).unknowns;
                prints.push(hash(("set", value.print(), is_step)));
            }
        }
        prints.sort_unstable();
        prints.extend(match self.code.ops[at] {
            Op::Branch { a, b, .. } => Some(hash(("test", self.read(a).equality(self.read(b))))),
            Op::Call { .. } => Some(hash("call")),
            Op::Return => Some(hash("return")),
            _ => None,
        });
        prints.into_iter().for_each(|print| self.emit(at, print));
    }
}

/// An address's place on the stack, if it is there.
fn slot(address: Value) -> Option<i32> {
    (address.unknowns == Value::given(STACK).unknowns).then_some(address.number)
}
