//! Holds a run to its answers, and words the first thing that is wrong.

use crate::answers::{Answers, Reader};
use crate::case::{Call, Case, Spot};
use crate::convention::{breach, changed_guard};
use crate::entry::GUARD;
use crate::printed::Match;
use crate::run::Run;
use crate::stage::Stage;
use crate::subject::Obstacle;
use crate::value::Value;
use inarow_console::Ending;
use inarow_machine::{FaultKind, Limit};

/// What a run is held to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Focus {
    Everything,
    Answers,
    Convention,
}

#[derive(Debug, Default)]
pub(crate) struct Flaw {
    pub(crate) summary: String,
    /// What should have happened.
    pub(crate) remedy: String,
    pub(crate) diff: Vec<String>,
    pub(crate) clue: Option<Clue>,
    /// Whether the program may be right, so that a person must look.
    pub(crate) is_doubt: bool,
    /// Whether other picks would only show it again, or take too long.
    pub(crate) is_final: bool,
}

/// The last instruction that wrote here is worth showing.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Clue {
    Register(usize),
    Memory(u32),
}

impl Flaw {
    pub(crate) fn new(summary: String, remedy: String) -> Self {
        Self { summary, remedy, ..Self::default() }
    }

    pub(crate) fn with(self, clue: Clue) -> Self {
        Self { clue: Some(clue), ..self }
    }
}

impl From<Obstacle> for Flaw {
    fn from(obstacle: Obstacle) -> Self {
        let (summary, is_doubt) = match obstacle {
            Obstacle::Fault(summary) => (summary, false),
            Obstacle::Doubt(summary) => (summary, true),
        };
        Self { summary, is_doubt, is_final: true, ..Self::default() }
    }
}

pub(crate) fn judge(
    case: &Case,
    stage: &Stage,
    run: &Run,
    answers: &Answers,
    focus: Focus,
) -> Option<Flaw> {
    let (Some(call), Some(entry)) = (&case.call, &stage.entry) else {
        return judge_program(case, run, answers);
    };
    let who = format!("`{}`", call.label);
    if !stage.has_returned(run.guest()) {
        let remedy = format!("{who} should return to its caller.");
        return (focus != Focus::Convention).then(|| bad_ending(&who, case, run, remedy));
    }
    let reader = Reader { guest: run.guest(), entry, processor: stage.subject.processor };
    let wrong_answer = || {
        let mut values = answers.values.iter();
        no_result(call, &reader)
            .or_else(|| values.find_map(|(spot, it)| wrong_value(call, &reader, spot, it)))
            .or_else(|| wrong_print(&who, case, run, answers))
            .or_else(|| overrun(call, &reader))
    };
    match focus {
        Focus::Everything => wrong_answer().or_else(|| breach(&stage.subject, call, &reader)),
        Focus::Answers => wrong_answer(),
        Focus::Convention => breach(&stage.subject, call, &reader),
    }
}

/// A program that has printed all that it should may go on to wait for more input, or return from `main`.
fn judge_program(case: &Case, run: &Run, answers: &Answers) -> Option<Flaw> {
    let wrong = wrong_print("The program", case, run, answers);
    let is_harmless = |kind| matches!(kind, FaultKind::EndOfInput | FaultKind::ReturnFromMain);
    match &run.ending {
        Ending::Exit(_) => wrong,
        Ending::Fault(fault) if is_harmless(fault.kind) => wrong,
        // A snapshot says how the run ends.
        _ if case.conditions.is_transcribed && wrong.is_none() => None,
        _ => {
            let remedy = "The program should print what is expected, and end.".into();
            let diff = wrong.map(|wrong| wrong.diff).unwrap_or_default();
            Some(Flaw { diff, ..bad_ending("The program", case, run, remedy) })
        }
    }
}

fn bad_ending(who: &str, case: &Case, run: &Run, remedy: String) -> Flaw {
    let limits = case.conditions.limits;
    let mut flaw = Flaw::new(String::new(), remedy);
    flaw.is_final = matches!(run.ending, Ending::Limit(_));
    flaw.summary = match &run.ending {
        Ending::Fault(fault) if fault.kind == FaultKind::Unsupported => {
            flaw.is_doubt = true;
            format!("{who} uses something that is not supported.")
        }
        Ending::Fault(fault) if fault.kind == FaultKind::EndOfInput => {
            format!("{who} asks for more input than the case has.")
        }
        Ending::Fault(_) => format!("{who} stops at a fault."),
        Ending::Limit(Limit::Steps) => {
            format!("{who} is still running after {} instructions.", limits.steps)
        }
        Ending::Limit(_) => format!("{who} prints more than {} bytes.", limits.output_bytes),
        _ => format!("{who} does not return: the program ends inside it."),
    };
    flaw
}

fn wrong_print(who: &str, case: &Case, run: &Run, answers: &Answers) -> Option<Flaw> {
    let expected = answers.printed.as_ref().filter(|it| !case.matching.agree(it, &run.printed))?;
    let summary = match &*run.printed {
        "" => format!("{who} prints nothing."),
        actual if Match::Loose.agree(expected, actual) => {
            format!("{who} prints the right words, but their spacing or letter case is wrong.")
        }
        _ => format!("{who} does not print what is expected."),
    };
    let remedy = format!("{who} should print the expected lines.");
    Some(Flaw { diff: case.matching.diff(expected, &run.printed), ..Flaw::new(summary, remedy) })
}

fn no_result(call: &Call, reader: &Reader) -> Option<Flaw> {
    let (label, entry) = (&call.label, reader.entry);
    let name = call.spots().filter_map(|spot| reader.register_at(spot)).find(|register| {
        let is_argument = entry.passed >> register.index & 1 == 1;
        let is_as_found = reader.register(register) == entry.registers[register.index];
        register.bits == 32 && is_as_found && !is_argument
    })?;
    let summary = format!("`{label}` returns without putting a result in `{name}`.");
    Some(Flaw::new(summary, format!("`{label}` should leave its result in `{name}`.")))
}

fn wrong_value(call: &Call, reader: &Reader, spot: &Spot, expected: &Value) -> Option<Flaw> {
    let (label, actual) = (&call.label, reader.actual(spot, expected));
    if actual.as_ref() == Some(expected) {
        return None;
    }
    let register = reader.register_at(spot);
    let name = match (spot, &register) {
        (Spot::Memory(name), _) => name.clone(),
        (_, register) => register.iter().map(ToString::to_string).collect(),
    };
    let summary = match (&actual, expected, &register) {
        (None, ..) => {
            format!("After `{label}`, `{name}` does not lead to memory that can be read.")
        }
        (Some(actual), Value::Single(_), Some(_)) => {
            format!("`{label}` returns {actual} in `{name}`, and should return {expected}.")
        }
        (Some(actual), Value::Single(_), None) => {
            format!("`{label}` leaves {actual} in `{name}`, and should leave {expected}.")
        }
        (_, _, Some(_)) => {
            format!("`{label}` returns the wrong contents at the address in `{name}`.")
        }
        (_, _, None) => format!("`{label}` leaves the wrong contents in `{name}`."),
    };
    let mut flaw = Flaw::new(summary, format!("`{label}` should leave {expected} in `{name}`."));
    if !matches!(expected, Value::Single(_)) {
        let text = |value: &Value| value.lines(&name).join("\n") + "\n";
        flaw.diff =
            Match::Exact.diff(&text(expected), &actual.as_ref().map(text).unwrap_or_default());
        flaw.remedy = format!("`{label}` should leave the expected contents.");
    }
    Some(flaw)
}

fn overrun(call: &Call, reader: &Reader) -> Option<Flaw> {
    reader.entry.blocks.iter().filter(|block| block.is_the_labs).find_map(|block| {
        let (label, name) = (&call.label, &block.name);
        let before = block.addresses.start - GUARD.len() as u32;
        let sides = [(block.addresses.end, "past the end"), (before, "before the start")];
        let (address, side) =
            sides.into_iter().find_map(|(at, side)| Some((changed_guard(reader, at)?, side)))?;
        let summary = format!("`{label}` writes {side} of `{name}`.");
        let remedy = format!("`{label}` should write only inside `{name}`.");
        Some(Flaw::new(summary, remedy).with(Clue::Memory(address)))
    })
}
