//! The small slips that a line may hold, each as the line without it. The assembler weeds out the nonsense.

mod insertions;
mod replacements;
mod statement;

use super::listing::{Line, Listing};
use crate::Edit;
use inarow_source::FileId;
use rustc_hash::{FxHashMap, FxHashSet};
use statement::Statement;
use std::collections::BTreeMap;

const X86_REGISTERS: [&str; 3] =
    ["eax ebx ecx edx esi edi", "ax bx cx dx si di", "al ah bl bh cl ch dl dh"];

/// What may stand in place of a line.
pub(super) struct Rewrite {
    pub(super) line: Line,
    /// A label above the line, if the new text goes after that and the line stays as it is.
    pub(super) label: Option<Line>,
    /// Without the line's label and comment.
    pub(super) statements: Vec<String>,
    /// Whether the line is still there, after something new.
    pub(super) is_kept_last: bool,
    pub(super) likelihood: f64,
}

impl Rewrite {
    fn replacing(line: Line, statements: Vec<String>, likelihood: f64) -> Self {
        Self { line, label: None, statements, is_kept_last: false, likelihood }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Number,
    Register,
    Label,
    Variable,
    /// A constant, a mnemonic or an operator.
    Word,
}

pub(super) struct Editor<'a> {
    listing: &'a Listing,
    is_masm: bool,
    files: BTreeMap<FileId, Vec<Statement<'a>>>,
    /// The lines that made code, in order.
    instructions: Vec<Line>,
    /// The lines that define each constant and each macro.
    definitions: FxHashMap<&'a str, Vec<Line>>,
    /// The labels and the variables, in lower case.
    names: FxHashMap<String, Kind>,
}

impl<'a> Editor<'a> {
    pub(super) fn new(listing: &'a Listing, is_masm: bool) -> Self {
        let chart = &listing.chart;
        let statements = |file| {
            let lines = chart.sources.text(file).lines();
            (file, Vec::from_iter(lines.map(|line| Statement::of(line, is_masm))))
        };
        let variables = chart.variables.iter().map(|it| (it.name.to_lowercase(), Kind::Variable));
        let labels = chart.labels.iter().map(|(name, _)| (name.to_lowercase(), Kind::Label));
        let mut editor = Self {
            listing,
            is_masm,
            files: listing.files().into_iter().map(statements).collect(),
            instructions: listing.lines_of_code().collect(),
            definitions: FxHashMap::default(),
            names: variables.chain(labels).collect(),
        };
        editor.find_definitions();
        editor
    }

    fn find_definitions(&mut self) {
        for (&file, statements) in &mut self.files {
            let mut open_macro = None;
            for (number, statement) in (1..).zip(statements) {
                let (line, [first, second]) =
                    (Line { file, number }, [0, 1].map(|at| statement.word(at)));
                let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
                let (is_first, is_last) = (
                    is(first, ".macro") || is(second, "macro"),
                    is(first, ".end_macro") || is(first, "endm"),
                );
                let is_in_body = open_macro.is_some()
                    && !is_last
                    && !first.is_empty()
                    && !first.starts_with('.');
                statement.is_instruction = is_in_body || self.listing.code(line).is_some();
                let name = if first.starts_with('.') { second } else { first };
                open_macro = open_macro.or(Some(name).filter(|_| is_first));
                let constant =
                    (is(first, ".eqv") || second == "=" || is(second, "equ")).then_some(name);
                open_macro
                    .or(constant)
                    .inspect(|name| self.definitions.entry(name).or_default().push(line));
                open_macro.take_if(|_| is_last);
            }
        }
    }

    pub(super) fn rewrites(&self, line: Line) -> Vec<Rewrite> {
        let mut rewrites = self.replacements(line);
        rewrites.extend(self.insertions(line));
        let mut known = FxHashSet::from_iter([vec![self.statement(line).text.to_string()]]);
        rewrites
            .retain(|rewrite| rewrite.label.is_some() || known.insert(rewrite.statements.clone()));
        rewrites
    }

    pub(super) fn edit(&self, rewrite: &Rewrite) -> Edit {
        let line = rewrite.label.unwrap_or(rewrite.line);
        let Statement { label, text, .. } = self.statement(line);
        let labelled = |text: &str| format!("{label} {text}").trim().to_string();
        let (first, rest) = rewrite.statements.split_first().unzip();
        let first = Some(labelled(first.map_or("", String::as_str))).filter(|it| !it.is_empty());
        Edit {
            file: self.listing.file_name(line.file),
            line: line.number,
            before: labelled(text),
            after: first.into_iter().chain(rest.unwrap_or_default().iter().cloned()).collect(),
        }
    }

    /// The lines with no name of their own that carry on the data of `line`.
    pub(super) fn continuation(&self, line: Line) -> impl Iterator<Item = Line> {
        let is_data =
            |statement: &Statement| !statement.is_instruction && !statement.text.is_empty();
        let is_unnamed = move |&next: &Line| {
            let statement = self.statement(next);
            is_data(statement)
                && statement.label.is_empty()
                && self.kind(statement.word(0)) != Kind::Variable
        };
        let below = (line.number + 1..).map(move |number| Line { number, ..line });
        below.take_while(move |_| !self.statement(line).is_instruction).take_while(is_unnamed)
    }

    /// The lines of the constants and macros that some statements use, at first or second hand, in order.
    pub(super) fn definitions_of(&self, texts: &[String]) -> Vec<Line> {
        let own = Vec::from_iter(texts.iter().map(|text| Statement::of(text, self.is_masm)));
        let (mut open, mut lines) = (Vec::from_iter(&own), Vec::new());
        while let Some(statement) = open.pop() {
            let words = (0..statement.words.len()).map(|number| statement.word(number));
            for &line in words.filter_map(|word| self.definitions.get(word)).flatten() {
                if !lines.contains(&line) {
                    lines.push(line);
                    open.push(self.statement(line));
                }
            }
        }
        lines.sort_unstable();
        lines
    }

    pub(super) fn statement(&self, line: Line) -> &Statement<'a> {
        static BLANK: Statement =
            Statement { label: "", text: "", words: Vec::new(), is_instruction: false };
        self.files
            .get(&line.file)
            .and_then(|file| file.get(line.number.wrapping_sub(1)))
            .unwrap_or(&BLANK)
    }

    /// The statements within `reach` lines, the nearest first.
    fn around(&self, line: Line, reach: usize) -> impl Iterator<Item = &Statement<'a>> {
        let numbers =
            (1..=reach).flat_map(move |away| [line.number.wrapping_sub(away), line.number + away]);
        [line.number]
            .into_iter()
            .chain(numbers)
            .map(move |number| self.statement(Line { number, ..line }))
    }

    fn kind(&self, word: &str) -> Kind {
        // The CS 0447 fork and SPIM need no `$`.
        let is_bare =
            !self.is_masm && matches!(word.as_bytes(), [b'a' | b's' | b't' | b'v', b'0'..=b'9']);
        if number(word).is_some() {
            Kind::Number
        } else if word.starts_with('$')
            || (self.is_masm && alike(&X86_REGISTERS, word).next().is_some())
        {
            Kind::Register
        } else {
            let otherwise = if is_bare { Kind::Register } else { Kind::Word };
            self.names.get(&word.to_lowercase()).copied().unwrap_or(otherwise)
        }
    }

    /// The value of a name that is defined as a plain number.
    fn constant(&self, name: &str) -> Option<i64> {
        let [line] = self.definitions.get(name)?[..] else { return None };
        let definition = self.statement(line);
        number(definition.word(2)).filter(|_| definition.words.len() == 3)
    }
}

/// The others in the group that `word` is in.
fn alike(groups: &'static [&'static str], word: &str) -> impl Iterator<Item = &'static str> {
    let is_it = move |member: &str| member.eq_ignore_ascii_case(word);
    let group = groups.iter().find(|group| group.split(' ').any(is_it));
    group.into_iter().flat_map(|group| group.split(' ')).filter(move |member| !is_it(member))
}

fn number(word: &str) -> Option<i64> {
    let value = match word.as_bytes() {
        [b'\'', character, b'\''] => Ok(i32::from(*character)),
        [b'0', b'x' | b'X', ..] => i32::from_str_radix(&word[2..], 16),
        [b'0'..=b'9', .., b'h' | b'H'] => i32::from_str_radix(&word[..word.len() - 1], 16),
        _ => word.parse(),
    };
    value.ok().map(i64::from)
}
