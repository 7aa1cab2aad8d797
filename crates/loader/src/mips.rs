//! Loads a MIPS program in the first dialect that it assembles in.

use crate::{Dialect, LoadError, Loaded};
use inarow_mips::{Dialect as MipsDialect, Executable, Mode, ResultUse};
use inarow_mips_asm::{Assembly, Options, Rejection, assemble};
use inarow_source::{Diagnostic, FileId, Folder, Severity, Sources};
use std::path::PathBuf;
use std::sync::Arc;

/// In the order that they are tried.
const DIALECTS: [(Dialect, MipsDialect); 3] = [
    (Dialect::Mars, MipsDialect::Mars),
    (Dialect::Cs0447, MipsDialect::Cs0447),
    (Dialect::Spim, MipsDialect::Spim),
];

pub(crate) fn load(
    folder: &dyn Folder,
    paths: &[PathBuf],
    allowed: &[Dialect],
) -> Result<Loaded, LoadError> {
    let mut sources = Sources::default();
    let mut files: Vec<FileId> = Vec::new();
    for path in paths {
        let file = sources.open(folder, path)?;
        files.extend((!files.contains(&file)).then_some(file));
    }
    // The users of SPIM and mipsy name their files `.s`.
    let extension = paths.first().and_then(|path| path.extension());
    let is_dot_s = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("s"));
    let is_named = allowed.len() == 1;
    let attempt = |dialect| {
        let mut options = Options::new(dialect);
        options.loose_operands = is_dot_s || is_named;
        assemble(folder, sources.clone(), &files, options)
    };

    if is_dot_s
        && !is_named
        && allowed.contains(&Dialect::Spim)
        && let Some(loaded) = as_called_by_spim(attempt)
    {
        return Ok(loaded);
    }

    let mut closest: Option<(Dialect, Rejection)> = None;
    for (dialect, mips_dialect) in
        DIALECTS.into_iter().filter(|(dialect, _)| allowed.contains(dialect))
    {
        match attempt(mips_dialect) {
            Ok(stock) if dialect == Dialect::Mars && allowed.contains(&Dialect::Cs0447) => {
                return Ok(stock_or_fork(stock, || attempt(MipsDialect::Cs0447).ok()));
            }
            Ok(mut assembly) => {
                // The author of a `.s` file may well use mipsy.
                let refusal = assembly.spim_refusal.take().filter(|_| is_named || !is_dot_s);
                assembly.warnings.splice(..0, refusal);
                return Ok(loaded(assembly, dialect));
            }
            Err(Rejection { diagnostics, is_past_limit: true, .. }) => {
                return Err(LoadError::PastLimit { dialect, diagnostics });
            }
            Err(rejection)
                if closest.as_ref().is_none_or(|(_, best)| errors(&rejection) < errors(best)) =>
            {
                closest = Some((dialect, rejection));
            }
            Err(_) => {}
        }
    }
    Err(match closest {
        Some((dialect, Rejection { diagnostics, .. })) => {
            LoadError::Rejected { dialect, diagnostics }
        }
        None => LoadError::Rejected {
            dialect: Dialect::Mars,
            diagnostics: vec![Diagnostic::error(
                "this is a MIPS program, but no MIPS dialect is allowed",
            )],
        },
    })
}

/// SPIM and mipsy call `main` and MARS does not, so a program that returns is meant for them.
fn as_called_by_spim(
    attempt: impl Fn(MipsDialect) -> Result<Assembly, Rejection>,
) -> Option<Loaded> {
    let assembly = attempt(MipsDialect::Spim).ok()?;
    let returns = |assembly: &Assembly| assembly.image.may_return_from_entry();
    // MARS starts at the top, and so returns from a procedure that comes before a `main` that is not global.
    (returns(&assembly) || attempt(MipsDialect::Mars).as_ref().is_ok_and(returns))
        .then(|| loaded(assembly, Dialect::Spim))
}

fn errors(rejection: &Rejection) -> usize {
    rejection.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count()
}

fn loaded(mut assembly: Assembly, dialect: Dialect) -> Loaded {
    if assembly.image.text.is_empty() {
        assembly.warnings.push(Diagnostic::warning("the program has no instructions"));
    }
    if let Some((syscall, number)) = assembly.image.foreign_service() {
        let tool = if dialect == Dialect::Spim { "SPIM" } else { "the CS 0447 fork of MARS" };
        let warning =
            Diagnostic::warning(format!("{tool} has no syscall {number}, so this will fail there"));
        assembly.warnings.push(assembly.image.map.locate(warning, syscall));
    }
    let executable = Executable::new(assembly.image, Mode::Tuned);
    let (program, mips) = (Arc::new(executable.clone()), Some(executable));
    Loaded { program, dialect, diagnostics: assembly.warnings, masm: None, mips }
}

/// Stock MARS and the fork return some results in different registers, so the registers that are read decide.
fn stock_or_fork(stock: Assembly, assemble_fork: impl FnOnce() -> Option<Assembly>) -> Loaded {
    let (for_fork, for_stock): (Vec<_>, Vec<_>) = stock
        .image
        .result_uses()
        .into_iter()
        .partition(|usage| usage.dialect == MipsDialect::Cs0447);
    let is_fork = for_fork.len() > for_stock.len();
    let evidence = if is_fork { for_fork.first() } else { for_stock.first() };
    // The fork itself refuses a program with no global `main`.
    let contest = evidence
        .filter(|_| stock.has_global_main)
        .and_then(|usage| Some((usage, assemble_fork()?)));
    let Some((usage, fork)) = contest else { return loaded(stock, Dialect::Mars) };
    let (dialect, other) =
        if is_fork { (Dialect::Cs0447, Dialect::Mars) } else { (Dialect::Mars, Dialect::Cs0447) };
    let notice = choice_notice(usage, dialect, other).at(stock.image.map.place(usage.syscall));
    let mut loaded = loaded(if is_fork { fork } else { stock }, dialect);
    loaded.diagnostics.push(notice);
    loaded
}

fn choice_notice(usage: &ResultUse, dialect: Dialect, other: Dialect) -> Diagnostic {
    let ResultUse { service, register, .. } = usage;
    let message = format!(
        "chose the {dialect} dialect over {other}, because the program reads the result of syscall {service} from {register}"
    );
    Diagnostic::new(Severity::Notice, message)
}
