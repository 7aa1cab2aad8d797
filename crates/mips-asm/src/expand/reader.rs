//! Reads a file and its includes into lines of tokens.

use super::Equivalents;
use crate::limits::{DEEPEST, MOST_FILES};
use crate::report::{Mistake, Report, Result};
use crate::syntax::{Kind, Token, lex, split_label};
use inarow_mips::Dialect;
use inarow_source::{FileId, Folder, SourceError, Span};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A line that is not empty.
pub(crate) struct Line {
    pub(crate) order: u32,
    pub(crate) tokens: Vec<Token>,
}

/// A file with all that it includes. Labels, macros and `.eqv` names belong to one unit.
#[derive(Default)]
pub(crate) struct Unit {
    pub(crate) lines: Vec<Line>,
    pub(crate) equivalents: Equivalents,
}

pub(crate) fn read(folder: &dyn Folder, file: FileId, report: &mut Report) -> Unit {
    let mut reader = Reader {
        folder,
        report,
        unit: Unit::default(),
        open: Vec::new(),
        found: FxHashMap::default(),
        included: FxHashSet::default(),
        with_labels: FxHashSet::default(),
        is_in_macro: false,
    };
    reader.file(file);
    reader.unit
}

struct Reader<'a> {
    folder: &'a dyn Folder,
    report: &'a mut Report,
    unit: Unit,
    /// The chain of includes that is being read.
    open: Vec<FileId>,
    /// What each name meant in each file.
    found: FxHashMap<(FileId, Rc<str>), FileId>,
    included: FxHashSet<FileId>,
    /// Files that define labels, and so cannot be meant to be included twice.
    with_labels: FxHashSet<FileId>,
    is_in_macro: bool,
}

impl Reader<'_> {
    fn file(&mut self, file: FileId) {
        let text = self.report.map.sources.text(file).clone();
        let counted = self.report.count_source(text.len(), Span::new(file, 0..0));
        self.report.check(counted);
        if self.report.map.sources.has_mark(file) {
            let (what, tip) = ("a file with a byte-order mark", "save it as plain UTF-8");
            self.report.warn_of_refusal(Span::new(file, 0..0), what, tip);
        }
        self.open.push(file);
        let (mut start, mut tokens) = (0, Vec::new());
        for line in text.split('\n') {
            if self.report.has_stopped() {
                break;
            }
            self.report.start_line();
            tokens.clear();
            if let Err(mistake) = lex(line, (file, start), &mut tokens, self.report) {
                self.report.error(mistake);
                // The label is kept, so that its uses are not errors too.
                tokens.truncate(tokens.len() - split_label(&tokens).1.len());
            }
            // In mipsy, one directive can follow another on a line.
            let is_mipsy =
                self.report.options.dialect == Dialect::Spim && !self.report.options.is_strict;
            let is_joined = |before: &Token, token: &Token| {
                !is_mipsy
                    || before.name().is_some()
                    || before.is(':')
                    || !token.is_known_directive()
            };
            for statement in
                tokens.split(|token| token.is(';')).flat_map(|part| part.chunk_by(is_joined))
            {
                let outcome = self.statement(statement, file);
                self.report.check(outcome);
            }
            start += line.len() + 1;
        }
        self.open.pop();
    }

    fn statement(&mut self, tokens: &[Token], file: FileId) -> Result<()> {
        let (label, rest) = split_label(tokens);
        if label.is_some() && !self.is_in_macro {
            self.with_labels.insert(file);
        }
        let label_only = &tokens[..tokens.len() - rest.len()];
        match rest {
            [first, rest @ ..] if first.is_directive(".eqv") => {
                self.report.beyond_spim(first.span, "a directive that it lacks")?;
                self.keep(label_only)?;
                self.unit.equivalents.define(first, rest, self.report)
            }
            [first, rest @ ..] if first.is_directive(".include") => {
                self.report.beyond_spim(first.span, "a directive that it lacks")?;
                self.keep(label_only)?;
                self.include(first, rest, file)
            }
            [first, ..] if first.is_directive(".macro") || first.is_directive(".end_macro") => {
                self.is_in_macro = first.is_directive(".macro");
                self.keep(tokens)
            }
            _ => self.keep(tokens),
        }
    }

    fn keep(&mut self, tokens: &[Token]) -> Result<()> {
        if let Some(first) = tokens.first() {
            self.report.count_tokens(1, first.span)?;
            let tokens = self.unit.equivalents.substitute(tokens.to_vec(), self.report)?;
            self.unit.lines.push(Line { order: self.report.position.order, tokens });
        }
        Ok(())
    }

    fn include(&mut self, directive: &Token, rest: &[Token], from: FileId) -> Result<()> {
        let [Token { kind: Kind::String(name), span, .. }, ..] = rest else {
            return Err(Mistake::new(
                directive.span,
                "`.include` needs a file name in double quotes",
            ));
        };
        let file = self.find(name, from, *span)?;
        if self.open.contains(&file) {
            return Err(Mistake::new(*span, format!("{name} includes itself")));
        } else if self.open.len() > DEEPEST {
            return Err(Mistake::past_limit(
                *span,
                format!("{DEEPEST} includes inside one another"),
            ));
        }
        if !self.included.insert(file) {
            let tip = "include it once, in the main file";
            self.report.warn_of_refusal(*span, "to include a file a second time", tip);
        }
        if !self.with_labels.contains(&file) {
            self.file(file);
        }
        Ok(())
    }

    fn find(&mut self, name: &Rc<str>, from: FileId, span: Span) -> Result<FileId> {
        if let Some(&file) = self.found.get(&(from, name.clone())) {
            return Ok(file);
        } else if self.found.len() >= MOST_FILES {
            return Err(Mistake::past_limit(span, format!("{MOST_FILES} included files")));
        }
        let file =
            self.report.map.sources.include(self.folder, from, name).map_err(
                |error| match error {
                    SourceError::TooLarge(_) => {
                        Mistake::past_limit(span, format!("a source file's size: {error}"))
                    }
                    _ => Mistake::new(span, format!("cannot include this file: {error}")),
                },
            )?;
        self.found.insert((from, name.clone()), file);
        Ok(file)
    }
}
