//! Runs a failing case again under watch, to find the lines that may be to blame. None of this changes a score.

use crate::case::Conditions;
use crate::judge::Clue;
use crate::run::Run;
use crate::setting::Setting;
use crate::stage::Stage;
use inarow_console::Ending;
use inarow_inspector::Inspector;
use inarow_machine::{Boot, Event, Observer, Program};
use inarow_source::Diagnostic;

/// Watching is slow, so it goes no further than this many instructions.
const MOST_STEPS: u64 = 1_000_000;
const MOST_FINDINGS: usize = 3;

pub(crate) fn remarks(
    stage: &Stage,
    setting: &Setting,
    mut conditions: Conditions,
    run: &Run,
    clue: Option<Clue>,
) -> Vec<Diagnostic> {
    conditions.limits.steps = conditions.limits.steps.min(MOST_STEPS);
    let mut inspector = Inspector::new(stage.chart().into(), &*stage.boot(Boot::default()));
    let (mut current, mut last_writer) = (0, None);
    let mut observer = |event: Event<'_>| {
        match (event, clue) {
            (Event::Instruction(address), _) => current = address,
            (Event::WriteRegister(write), Some(Clue::Register(index))) if write.index == index => {
                last_writer = Some(current);
            }
            (Event::Store(store), Some(Clue::Memory(address)))
                if address.wrapping_sub(store.address) < store.length =>
            {
                last_writer = Some(current);
            }
            _ => {}
        }
        inspector.see(event);
    };
    let watched = Run::new(stage, &setting.input, conditions, Some(&mut observer));
    let findings = inspector.finish(watched.guest());

    let at = |message: &str, address| Some(Diagnostic::warning(message).at(stage.place(address)?));
    let here = run.guest().site().address;
    let ending = match &run.ending {
        Ending::Fault(fault) => {
            let mut fault = fault.diagnostic.clone();
            // The tip of a fault is a guess at its cause, and would mislead once that is known.
            fault.tip.take_if(|_| findings.iter().any(|finding| finding.explains_ending));
            Some(fault)
        }
        Ending::Limit(_) => at("it was stopped here", here),
        _ if stage.entry.is_some() && !stage.has_returned(run.guest()) => {
            at("the program ends here", here)
        }
        _ => None,
    };
    let last_writer = last_writer.filter(|_| watched.ending == run.ending);
    let write = last_writer.and_then(|address| at("this line writes there last", address));
    let findings = findings.into_iter().take(MOST_FINDINGS).map(|finding| finding.diagnostic);
    ending.into_iter().chain(write).chain(small_variables(stage, setting)).chain(findings).collect()
}

/// A variable may rightly run on under other labels, so its size is only a hint.
fn small_variables(stage: &Stage, setting: &Setting) -> Vec<Diagnostic> {
    let too_small = |(name, value): &(String, crate::value::Value)| {
        let needed = value.size(stage.entry.as_ref()?.block(name)?.single);
        let (_, variable) =
            stage.subject.variable(name).ok().filter(|(_, it)| it.length < needed)?;
        let message =
            format!("`{name}` has {} bytes, and the lab puts {needed} there", variable.length);
        Some(Diagnostic::warning(message).at(stage.subject.chart.sources.place(variable.span)))
    };
    setting.set.iter().filter_map(too_small).collect()
}
