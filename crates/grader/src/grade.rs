//! From source files to a verdict.

use crate::blame::Source;
use crate::{
    Assignment, Check, CheckId, CheckKind, CheckStatus, Hints, Remark, Verdict, Witness, exam, lab,
    repairs, source_rules, stages,
};
use inarow_loader::{Dialect, LoadError, Loaded, load_among};
use inarow_source::{Diagnostic, Folder};
use std::path::PathBuf;

/// A student can act on this many assembly errors at once.
const MAX_REMARKS: usize = 20;

/// Grades the program in `files`, which can include only what is in `folder`. Its `package-` checks are left skipped.
///
/// The same arguments always give the same verdict.
pub fn grade(
    folder: &dyn Folder,
    files: &[PathBuf],
    assignment: &Assignment,
    hints: &Hints,
) -> Verdict {
    let mut verdict = assemble_and_judge(folder, files, assignment, hints);
    assignment.lab().into_iter().for_each(|lab| lab::mark_hidden(lab, &mut verdict));
    verdict
}

fn assemble_and_judge(
    folder: &dyn Folder,
    files: &[PathBuf],
    assignment: &Assignment,
    hints: &Hints,
) -> Verdict {
    let load = if assignment.lab().is_some() { inarow_lab::load } else { load_among };
    let dialects = hints.dialect.as_ref().map_or(assignment.dialects(), std::slice::from_ref);
    let (mut verdict, dialect) = match load(folder, files, dialects) {
        Ok(loaded) => {
            let source = Source { folder, files, loaded: &loaded };
            let mut verdict = play(&loaded, &source, assignment, hints);
            verdict.notes.extend(other_dialect(folder, files, assignment, loaded.dialect));
            verdict.notes.extend(stages::progress(&assignment.stages, &verdict.checks));
            (verdict, loaded.dialect)
        }
        Err(LoadError::Rejected { dialect, diagnostics }) => {
            (rejected(assignment, dialect, &diagnostics), dialect)
        }
        Err(error) => return not_loaded(assignment, &error),
    };
    for witness in verdict.checks.iter_mut().filter_map(|check| check.witness.as_mut()) {
        witness.dialect = dialect.name().into();
    }
    verdict
}

fn play(loaded: &Loaded, source: &Source, assignment: &Assignment, hints: &Hints) -> Verdict {
    let summary = format!("Assembles as {}.", loaded.dialect);
    let assembles =
        Check { cases: 1, ..Check::new(CheckId::Assembles, CheckStatus::Pass, summary) };
    if let Some(lab) = assignment.lab() {
        let checks = [assembles].into_iter().chain(lab::checks(lab, loaded, assignment));
        return Verdict::new(
            assignment,
            checks.chain(source_rules::check(loaded, assignment, &[])),
        );
    }
    let mut report =
        exam::examine(&*loaded.program, (source.folder, Some(source)), assignment, hints);
    if !report.blames.is_empty() {
        let chart = loaded.program.chart();
        repairs::enter(&mut report.checks, report.blames, (source, &chart), (assignment, hints));
    }
    let source_checks = source_rules::check(loaded, assignment, &report.written);
    let checks = [assembles].into_iter().chain(report.checks).chain(source_checks);
    Verdict { learned: report.learned, advice: report.advice, ..Verdict::new(assignment, checks) }
}

/// Says so if the tool that the handout names would refuse a program that assembles in `found`.
fn other_dialect(
    folder: &dyn Folder,
    files: &[PathBuf],
    assignment: &Assignment,
    found: Dialect,
) -> Option<String> {
    let named = assignment.handout_dialect.filter(|&named| named != found)?;
    let sentence =
        format!("The program assembles as {found}, but not as {named}, which the handout names");
    if [named, found].contains(&Dialect::Masm) {
        return Some(sentence + ".");
    }
    let Err(LoadError::Rejected { diagnostics, .. }) = load_among(folder, files, &[named]) else {
        return None;
    };
    let first = Remark::from(diagnostics.iter().find(|diagnostic| diagnostic.is_error())?);
    let place = first.place.map(|place| format!("{place}: ")).unwrap_or_default();
    Some(format!("{sentence}: {place}{}.", first.message))
}

fn rejected(assignment: &Assignment, dialect: Dialect, diagnostics: &[Diagnostic]) -> Verdict {
    let errors: Vec<&Diagnostic> =
        diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).collect();
    let summary = "The program does not assemble, so it could not be run.";
    let assembles = Check {
        cases: 1,
        failures: 1,
        witness: Some(Witness { input: "lines".into(), ..Witness::default() }),
        remarks: errors.into_iter().take(MAX_REMARKS).map(Remark::from).collect(),
        ..Check::new(CheckId::Assembles, CheckStatus::Fail, summary)
    };
    let applies = |id: &CheckId| match id.kind() {
        CheckKind::Source => dialect == Dialect::Masm,
        kind => matches!(kind, CheckKind::Play | CheckKind::Extra),
    };
    let blocked =
        |id| Check::new(id, CheckStatus::Blocked, "Hidden by the failure of `assembles`.");
    Verdict::new(assignment, assignment.checks().filter(applies).map(blocked).chain([assembles]))
}

/// The source may be right, so a person must look.
fn not_loaded(assignment: &Assignment, error: &LoadError) -> Verdict {
    let reason = format!("It could not be run: {error}.");
    let mut verdict = Verdict::for_review(assignment, &reason);
    if let LoadError::Unsupported { diagnostics, .. } | LoadError::PastLimit { diagnostics, .. } =
        error
    {
        let remarks = diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.is_error())
            .take(MAX_REMARKS)
            .map(Remark::from)
            .collect();
        verdict.set_checks(
            assignment,
            [Check { remarks, ..Check::new(CheckId::Assembles, CheckStatus::Review, reason) }],
        );
    }
    verdict
}
