//! One `[[output]]` or `[[call]]` of a lab, checked and ready to try.

use crate::knobs::Knob;
use crate::printed::Match;
use crate::register::Register;
use crate::template::{Number, Template};
use inarow_machine::{InputMode, Limits};

#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) id: String,
    pub(crate) points: f64,
    pub(crate) is_hidden: bool,
    pub(crate) input: Input,
    pub(crate) conditions: Conditions,
    /// With none, the whole program is run.
    pub(crate) call: Option<Call>,
    pub(crate) printed: Printed,
    pub(crate) matching: Match,
    pub(crate) knobs: Vec<Knob>,
    /// How many sets of picks are tried at most, and the seed that chooses them.
    pub(crate) tries: usize,
    pub(crate) seed: u64,
}

/// What a run depends on besides its program and its input.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Conditions {
    pub(crate) mode: InputMode,
    /// Of the program's clock and random numbers.
    pub(crate) seed: u64,
    pub(crate) limits: Limits,
    /// Whether the output is kept as a snapshot's transcript, and not as plain text.
    pub(crate) is_transcribed: bool,
}

#[derive(Debug)]
pub(crate) enum Input {
    Text(String),
    /// Each number and each string is a line.
    Lines(Vec<Template>),
}

/// What the run should print.
#[derive(Debug, PartialEq)]
pub(crate) enum Printed {
    Anything,
    Written(String),
    AsModel,
}

#[derive(Debug, Default)]
pub(crate) struct Call {
    pub(crate) label: String,
    /// Memory that the lab provides.
    pub(crate) data: Vec<(String, Template)>,
    /// Variables of the program's own.
    pub(crate) set: Vec<(String, Template)>,
    pub(crate) args: Vec<Number>,
    pub(crate) stack: Vec<Number>,
    pub(crate) registers: Vec<(Register, Number)>,
    /// With no list, those that the processor's convention names.
    pub(crate) preserves: Option<Vec<Register>>,
    pub(crate) written: Vec<(Spot, Template)>,
    /// Where the model solution gives the answer.
    pub(crate) compared: Vec<Spot>,
}

/// Where an answer is looked for, once a call has returned.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Spot {
    /// The usual register of a result, or the memory that it points to if the answer is a list or a string.
    Result,
    Register(Register),
    Memory(String),
}

impl Case {
    pub(crate) fn needs_model(&self) -> bool {
        self.printed == Printed::AsModel || self.call.iter().any(|call| !call.compared.is_empty())
    }
}

impl Call {
    pub(crate) fn spots(&self) -> impl Iterator<Item = &Spot> {
        self.written.iter().map(|(spot, _)| spot).chain(&self.compared)
    }
}
