//! Joins a lab to an assignment: its cases become checks, and their outcomes a verdict.

use crate::assignment::Limits;
use crate::{
    Assignment, Check, CheckId, CheckKind, CheckStatus, FileError, Remark, TomlFile, Verdict,
    Witness,
};
use inarow_lab::{Allowance, Judgement, Lab, Outcome, Tables};
use inarow_loader::{Dialect, Loaded};
use inarow_machine::InputMode;
use inarow_source::Folder;
use std::collections::BTreeMap;
use std::path::Path;

/// Whether `[checks]` may list it beside a lab's cases.
pub(crate) fn suits(id: CheckId) -> bool {
    id == CheckId::CallingConvention || !matches!(id.kind(), CheckKind::Play | CheckKind::Extra)
}

/// Reads the lab, and adds its cases to the `points` of the other checks.
pub(crate) fn read(
    toml: &TomlFile,
    tables: &Tables,
    beside: (&dyn Folder, &Path),
    (dialects, limits): (Vec<Dialect>, Limits),
    points: &mut BTreeMap<CheckId, f64>,
) -> Result<Lab, FileError> {
    // It holds the assembler's errors, even if it is worth nothing.
    points.entry(CheckId::Assembles).or_insert(0.0);
    let output_bytes = limits.output_bytes_per_move.try_into().unwrap_or(usize::MAX);
    let each_run = inarow_machine::Limits::new(limits.steps_per_move, output_bytes);
    let mut allowance = Allowance::new(dialects, each_run, limits.steps);
    allowance.has_convention_check = points.contains_key(&CheckId::CallingConvention);
    let taken: Vec<_> = points.keys().map(|id| id.name()).collect();
    let lab = tables
        .read(beside, allowance, &taken)
        .map_err(|mistake| toml.error(mistake.span, mistake.message))?;
    points.extend(lab.cases().map(|(id, worth, _)| (CheckId::case(id), worth)));
    Ok(lab)
}

pub(crate) fn checks(lab: &Lab, loaded: &Loaded, assignment: &Assignment) -> Vec<Check> {
    let ids = lab.cases().map(|(id, ..)| CheckId::case(id));
    let convention = Some(CheckId::CallingConvention).filter(|&id| assignment.asks_for(id));
    let convention = convention.map(|id| (id, lab.try_convention(loaded)));
    let outcomes = ids.zip(lab.try_cases(loaded)).chain(convention);
    outcomes.map(|(id, outcome)| check(id, outcome, loaded.dialect)).collect()
}

/// A hidden case stays marked as one, though the program could not be run at all.
pub(crate) fn mark_hidden(lab: &Lab, verdict: &mut Verdict) {
    for (id, ..) in lab.cases().filter(|&(.., is_hidden)| is_hidden) {
        let check = verdict.checks.iter_mut().find(|check| check.id == CheckId::case(id));
        if let Some(check) = check.filter(|check| check.hidden.is_none()) {
            check.hidden = Some(Box::new(check.clone()));
        }
    }
}

fn check(id: CheckId, outcome: Outcome, dialect: Dialect) -> Check {
    let (status, word) = match outcome.judgement {
        Judgement::Pass => (CheckStatus::Pass, "passes"),
        Judgement::Fail => (CheckStatus::Fail, "fails"),
        Judgement::Doubt => (CheckStatus::Review, "needs a person"),
        Judgement::Blocked => (CheckStatus::Blocked, "could not be judged"),
    };
    let witness = outcome.evidence.map(|evidence| Witness {
        stdin: evidence.input.clone(),
        input: if evidence.mode == InputMode::Keys { "keys" } else { "lines" }.into(),
        seed: evidence.seed,
        dialect: dialect.name().into(),
        max_steps: evidence.max_steps,
        lab: Some(evidence),
        ..Witness::default()
    });
    let check = Check {
        cases: outcome.cases,
        failures: outcome.failures,
        witness,
        remarks: outcome.remarks.iter().map(Remark::from).collect(),
        ..Check::new(id, status, outcome.summary)
    };
    if !outcome.is_hidden {
        return check;
    }
    Check {
        hidden: Some(Box::new(check)),
        ..Check::new(id, status, format!("A hidden case {word}."))
    }
}
