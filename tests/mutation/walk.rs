//! Takes a program through a tour, forking it wherever the tour branches.

use crate::tour::Step;
use inarow_machine::{Control, InputMode, Limits, Output, Piece, Program, Sandbox, Script, Stop};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

const STEPS_PER_ANSWER: u64 = 30_000_000;
const BYTES_PER_ANSWER: usize = 1_000_000;

/// What a program did with the keys of one step.
pub(crate) struct Response {
    /// All that it printed after the last key.
    pub output: Output,
    pub stop: Stop,
    /// Of everything that a user could notice, pauses included.
    pub fingerprint: u64,
    sandbox: Sandbox,
}

impl Response {
    /// What the program does if it is given more keys.
    pub(crate) fn then(&self, keys: &str) -> Self {
        respond(&mut self.sandbox.clone(), keys)
    }
}

/// Calls `visit` at each step that the program lives to see, always in the same order.
pub(crate) fn walk<Found>(
    program: &dyn Program,
    tour: &[(u64, Step)],
    visit: &mut impl FnMut(&Step, &Response) -> ControlFlow<Found>,
) -> ControlFlow<Found> {
    tour.iter().try_for_each(|(seed, step)| descend(Sandbox::new(program, *seed), step, visit))
}

fn descend<Found>(
    mut sandbox: Sandbox,
    step: &Step,
    visit: &mut impl FnMut(&Step, &Response) -> ControlFlow<Found>,
) -> ControlFlow<Found> {
    let response = respond(&mut sandbox, &step.keys);
    visit(step, &response)?;
    if matches!(response.stop, Stop::Read(_)) {
        step.next.iter().try_for_each(|next| descend(sandbox.clone(), next, visit))?;
    }
    ControlFlow::Continue(())
}

fn respond(sandbox: &mut Sandbox, keys: &str) -> Response {
    let mut script = Script::new(keys, InputMode::Keys);
    let mut hasher = DefaultHasher::new();
    let (mut output, mut scratch) = (Output::default(), Output::default());
    let mut left = Limits::new(STEPS_PER_ANSWER, BYTES_PER_ANSWER);
    let stop = loop {
        match sandbox.advance(&mut left, &mut scratch, |more| keep(more, &mut output, &mut hasher))
        {
            Stop::Slept(ms) => ms.hash(&mut hasher),
            Stop::Read(read) if !script.rest().is_empty() => {
                sandbox.reply(script.answer(read));
                output.clear();
                left = Limits::new(STEPS_PER_ANSWER, BYTES_PER_ANSWER);
            }
            stop => break stop,
        }
    };
    std::mem::discriminant(&stop).hash(&mut hasher);
    if let Stop::Read(read) = stop {
        std::mem::discriminant(&read).hash(&mut hasher);
    }
    Response { output, stop, fingerprint: hasher.finish(), sandbox: sandbox.clone() }
}

fn keep(more: &Output, output: &mut Output, hasher: &mut DefaultHasher) {
    for piece in more.pieces() {
        match piece {
            Piece::Text(text) => {
                hasher.write(text);
                output.print(text);
            }
            Piece::Control(control) => {
                match *control {
                    Control::Attribute(colours) => colours.hash(hasher),
                    Control::MoveTo { row, column } => (row, column).hash(hasher),
                    _ => std::mem::discriminant(control).hash(hasher),
                }
                output.control(control.clone());
            }
        }
    }
}
