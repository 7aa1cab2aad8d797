//! A docstring on each procedure, and figures on comments. How good they are is for a person to say.

use super::{Breach, Source};
use crate::{Check, CheckId, CheckStatus};
use inarow_masm::outline::{Origin, Procedure};
use inarow_source::{FileId, Span};
use std::collections::BTreeMap;

/// A docstring has at least this many words besides the procedure's name.
const FEWEST_WORDS: usize = 2;

#[derive(Debug, Clone, Copy)]
struct Line<'a> {
    has_code: bool,
    /// With its `;`.
    comment: &'a str,
}

impl<'a> Line<'a> {
    fn of(text: &'a str) -> Self {
        let mut quote = None;
        let start = text.find(|c| {
            quote = if quote == Some(c) {
                None
            } else {
                quote.or(matches!(c, '"' | '\'').then_some(c))
            };
            c == ';' && quote.is_none()
        });
        let (code, comment) = text.split_at(start.unwrap_or(text.len()));
        Self { has_code: !code.trim().is_empty(), comment }
    }

    fn is_blank(&self) -> bool {
        !self.has_code && self.comment.is_empty()
    }

    /// Scripts that put no spaces between words get a word for each character.
    fn words(&self) -> impl Iterator<Item = &'a str> {
        let runs = self.comment.split(|c: char| !c.is_alphanumeric() && c != '_');
        let words = runs.flat_map(|run| run.split_inclusive(|c| c >= '\u{2e80}'));
        words.filter(|word| word.contains(char::is_alphabetic))
    }

    fn has_words(&self) -> bool {
        self.words().next().is_some()
    }
}

pub(super) fn check(source: &Source) -> [Check; 2] {
    let procedures = &source.outline.procedures;
    let mut files = BTreeMap::new();
    let mut breaches = Vec::new();
    for procedure in procedures {
        let file = procedure.heading.file();
        let lines = files.entry(file).or_insert_with(|| lines_of(source, file));
        let words = docstring(source, procedure, lines).flat_map(Line::words);
        if words.filter(|word| !word.eq_ignore_ascii_case(&procedure.name)).count() < FEWEST_WORDS {
            breaches.push(Breach::new(
                procedure.heading,
                format!("`{}` has no docstring", procedure.name),
            ));
        }
    }
    let summaries = ["Every procedure has a docstring.", "A procedure has no docstring"];
    [
        source.judge(CheckId::SourceDocstrings, procedures.len(), breaches, summaries),
        figures(files.values().flatten()),
    ]
}

/// The indexes of the first and the last line of a span.
fn extent(source: &Source, span: Span) -> (usize, usize) {
    let (sources, end) = (&source.image().sources, span.range().end);
    (sources.line(span) - 1, sources.line(Span::new(span.file(), end..end)) - 1)
}

fn lines_of<'a>(source: &'a Source, file: FileId) -> Vec<Line<'a>> {
    let texts: Vec<_> = source.image().sources.text(file).split('\n').collect();
    let mut lines: Vec<_> = texts.iter().map(|text| Line::of(text)).collect();
    for &block in source.outline.comment_blocks.iter().filter(|block| block.file() == file) {
        let (first, last) = extent(source, block);
        for at in first..=last {
            let keyword = if at == first { "COMMENT".len() } else { 0 };
            lines[at] = Line {
                has_code: false,
                comment: texts[at].trim_start().get(keyword..).unwrap_or_default(),
            };
        }
    }
    lines
}

/// The comments just above a PROC, on it, and between it and the first instruction.
fn docstring<'l, 'a>(
    source: &Source,
    procedure: &Procedure,
    lines: &'l [Line<'a>],
) -> impl Iterator<Item = &'l Line<'a>> {
    let (first, last) = extent(source, procedure.heading);
    let mut code = procedure.code.clone().filter(|&at| source.outline.origins[at] != Origin::Frame);
    let body = code.next().map_or(procedure.end, |at| source.image().spans[at]);
    let body = if body.file() == procedure.heading.file() { extent(source, body).0 } else { last };
    let below = lines.get(last + 1..body).unwrap_or_default().iter().filter(|line| !line.has_code);

    let above =
        &lines[lines[..first].iter().rposition(|line| line.has_code).map_or(0, |at| at + 1)..first];
    let mut blocks = above.rsplit(Line::is_blank);
    let touching = blocks.next().unwrap_or_default();
    let name = procedure.name.clone();
    let apart = blocks.filter(move |block| !is_section_heading(block, &name)).flatten();
    touching.iter().chain(apart).chain(&lines[first..=last]).chain(below)
}

/// One line of words in a box of rules, which stands apart from the procedure and does not name it.
fn is_section_heading(block: &[Line], procedure: &str) -> bool {
    matches!(block, [top, title, bottom]
        if !top.has_words() && !bottom.has_words() && !title.words().any(|word| word.eq_ignore_ascii_case(procedure)))
}

fn figures<'l, 'a: 'l>(lines: impl Iterator<Item = &'l Line<'a>>) -> Check {
    let (mut code, mut remarked, mut whole) = (0, 0, 0);
    for line in lines {
        code += u64::from(line.has_code);
        remarked += u64::from(line.has_code && line.has_words());
        whole += u64::from(!line.has_code && line.has_words());
    }
    let summary = format!(
        "Of {code} lines of code, {remarked} carry a comment, and {whole} more lines are all comment. \
         Their quality is for a person to judge."
    );
    Check { cases: code, ..Check::new(CheckId::SourceComments, CheckStatus::Pass, summary) }
}
