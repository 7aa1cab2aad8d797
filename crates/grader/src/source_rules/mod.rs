//! The `source-` checks: the rules on how a MASM program is written.

mod arguments;
mod comments;
mod forbidden;
mod globals;
mod registers;
#[cfg(test)]
mod tests;

use crate::{Assignment, Check, CheckId, CheckStatus, Remark};
use inarow_loader::Loaded;
use inarow_masm::outline::{Origin, Outline, Procedure};
use inarow_source::{Diagnostic, Span};
use inarow_x86::{Executable, Image, Instruction, layout};

/// How many of the lines that break a rule are listed.
const MOST_REMARKS: usize = 25;

/// The checks that apply to the program's language. `written` has the addresses that changed while it was played.
pub(crate) fn check(loaded: &Loaded, assignment: &Assignment, written: &[u32]) -> Vec<Check> {
    let Some(assembly) = &loaded.masm else { return Vec::new() };
    let source = Source { executable: &assembly.executable, outline: &assembly.outline };
    let mut checks = vec![
        arguments::check(&source),
        forbidden::dot_directives(&source),
        forbidden::uses(&source),
        forbidden::stack(&source),
        globals::check(&source, written),
        forbidden::long_procedures(&source, assignment.source.max_procedure_statements),
    ];
    checks.extend(comments::check(&source));
    checks.retain(|check| assignment.asks_for(check.id));
    checks
}

/// A MASM program as it was written.
struct Source<'a> {
    executable: &'a Executable,
    outline: &'a Outline,
}

/// A line that breaks a rule.
struct Breach {
    span: Span,
    message: String,
}

impl Breach {
    fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }
}

impl Source<'_> {
    fn image(&self) -> &Image {
        self.executable.image()
    }

    /// Each instruction of this origin, with its index.
    fn instructions(&self, origin: Origin) -> impl Iterator<Item = (usize, &Instruction)> {
        self.image()
            .code
            .iter()
            .enumerate()
            .filter(move |&(at, _)| self.outline.origins[at] == origin)
    }

    /// The position in the outline of the procedure that holds an instruction.
    fn holder(&self, index: usize) -> Option<usize> {
        let procedures = &self.outline.procedures;
        let position = procedures.partition_point(|each| each.code.end <= index);
        procedures.get(position).is_some_and(|each| each.code.contains(&index)).then_some(position)
    }

    /// The author's own procedure that starts at an address, and its position in the outline.
    fn procedure_at(&self, address: u32) -> Option<(usize, &Procedure)> {
        let index = address.wrapping_sub(layout::CODE) as usize;
        let position = self.holder(index)?;
        Some((position, &self.outline.procedures[position]))
            .filter(|(_, found)| found.code.start == index)
    }

    /// The verdict on a rule that was tried on `cases` things. `kept` and `broken` each sum it up in a sentence.
    fn judge(
        &self,
        id: CheckId,
        cases: usize,
        mut breaches: Vec<Breach>,
        [kept, broken]: [&str; 2],
    ) -> Check {
        let sources = &self.image().sources;
        breaches.sort_by_key(|breach| breach.span);
        breaches.dedup_by_key(|breach| breach.span);
        let mut check = match breaches.first().map(|first| sources.line(first.span)) {
            None => Check::new(id, CheckStatus::Pass, kept),
            Some(line) if breaches.len() == 1 => {
                Check::new(id, CheckStatus::Fail, format!("{broken}, at line {line}."))
            }
            Some(line) => Check::new(
                id,
                CheckStatus::Fail,
                format!("{broken}, in {} places from line {line} on.", breaches.len()),
            ),
        };
        (check.cases, check.failures) = (cases.max(breaches.len()) as u64, breaches.len() as u64);
        let remark = |breach: Breach| {
            Remark::from(&Diagnostic::error(breach.message).at(sources.place(breach.span)))
        };
        check.remarks = breaches.into_iter().take(MOST_REMARKS).map(remark).collect();
        check
    }
}
