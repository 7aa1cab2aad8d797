//! The small slips that a line may hold, each as the line without it. The assembler weeds out the nonsense.

use super::listing::{Line, Listing};
use std::collections::BTreeMap;
use std::ops::Range;

/// Mnemonics and operators that are easily confused.
const CONFUSABLE: [&str; 20] = [
    "beq bne blt ble bgt bge",
    "bltu bleu bgtu bgeu",
    "beqz bnez bltz blez bgtz bgez",
    "slt sle sgt sge seq sne",
    "add sub",
    "addi subi",
    "addu subu",
    "addiu subiu",
    "and or xor",
    "andi ori xori",
    "sll srl",
    "lw lb",
    "sw sb",
    "mfhi mflo",
    "je jne jl jle jg jge",
    "jb jbe ja jae",
    "jz jnz js jns",
    "inc dec",
    "== != < <= > >=",
    "+ -",
];
const X86_REGISTERS: [&str; 3] =
    ["eax ebx ecx edx esi edi", "ax bx cx dx si di", "al ah bl bh cl ch dl dh"];
/// A wrong register, label or number is most often one from this many lines above or below.
const NEARBY: usize = 10;
const MOST_BORROWED: usize = 6;

/// How often each kind of slip is the cause, as a share of the commonest.
const OFF_BY_ONE: f64 = 1.0;
const WRONG_MNEMONIC: f64 = 0.8;
const WRONG_NAME: f64 = 0.6;
const WRONG_NUMBER: f64 = 0.4;
const NEEDLESS: f64 = 0.3;

/// A line with one thing changed.
#[derive(Clone)]
pub(super) struct Rewrite {
    pub(super) line: Line,
    /// Without its comment.
    pub(super) text: String,
    pub(super) likelihood: f64,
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
    /// The names that are defined as plain numbers.
    constants: BTreeMap<&'a str, i64>,
}

impl<'a> Editor<'a> {
    pub(super) fn new(listing: &'a Listing, is_masm: bool) -> Self {
        let lines = listing.chart.sources.texts().flat_map(|text| text.lines());
        Self { listing, is_masm, constants: lines.filter_map(definition).collect() }
    }

    pub(super) fn rewrites(&self, line: Line) -> Vec<Rewrite> {
        let code = self.code(line);
        let tokens = self.tokens(code);
        let mut rewrites: Vec<Rewrite> = Vec::new();
        let mut add = |range: Range<usize>, new: &str, likelihood| {
            let text = [&code[..range.start], new, &code[range.end..]].concat();
            if text != code && rewrites.iter().all(|known| known.text != text) {
                rewrites.push(Rewrite { line, text, likelihood });
            }
        };
        let is_instruction = self.listing.code(line).is_some();
        for (number, range) in tokens.iter().enumerate() {
            let word = &code[range.clone()];
            for (new, likelihood) in self.slips(word, number == 0) {
                add(range.clone(), &new, likelihood);
            }
            for (rank, new) in self
                .borrowed(line, word)
                .into_iter()
                .enumerate()
                .filter(|_| number > 0 && is_instruction)
            {
                add(range.clone(), new, WRONG_NAME / (1.0 + rank as f64 / 3.0));
            }
        }
        if let Some(first) = tokens.first().filter(|_| is_instruction) {
            add(first.start..code.len(), "", NEEDLESS);
        }
        rewrites
    }

    /// A line up to its comment.
    pub(super) fn code(&self, line: Line) -> &str {
        let (text, mark) = (self.listing.text(line), if self.is_masm { ';' } else { '#' });
        let mut quote = None;
        let is_comment = |c: char| {
            match quote {
                None if matches!(c, '\'' | '"') => quote = Some(c),
                Some(open) if open == c => quote = None,
                _ => {}
            }
            c == mark && quote.is_none()
        };
        text[..text.find(is_comment).unwrap_or(text.len())].trim_end()
    }

    /// The words, numbers, characters and operators after any label.
    fn tokens(&self, code: &str) -> Vec<Range<usize>> {
        let is_word = |c: char| c.is_ascii_alphanumeric() || "$_.@?".contains(c);
        let label = code.trim_start().trim_start_matches(is_word).trim_start().strip_prefix(':');
        let (mut tokens, mut at) = (Vec::new(), label.map_or(0, |rest| code.len() - rest.len()));
        while let Some(first) = code[at..].chars().next() {
            let rest = &code[at + first.len_utf8()..];
            let run = |belongs: &dyn Fn(char) -> bool| {
                rest.len() - rest.trim_start_matches(belongs).len()
            };
            let is_sign =
                first == '-' && !code[..at].trim_end().ends_with(|c| self.is_masm && is_word(c));
            let more = match first {
                '\'' | '"' => rest.find(first).map_or(rest.len(), |end| end + 1),
                '<' | '>' | '=' | '!' => run(&|c| c == '='),
                _ if is_word(first) || is_sign => run(&is_word),
                _ => 0,
            };
            let end = at + first.len_utf8() + more;
            tokens.extend((is_word(first) || "'<>=!+-".contains(first)).then_some(at..end));
            at = end;
        }
        tokens
    }

    /// What may have been meant by `word`, whatever stands around it.
    fn slips(&self, word: &str, is_first: bool) -> Vec<(String, f64)> {
        let confused = alike(&CONFUSABLE, word).map(|other| (other.to_string(), WRONG_MNEMONIC));
        let mut slips = Vec::from_iter(confused);
        if let Some(value) = number(word).or_else(|| self.constant(word).filter(|_| !is_first)) {
            // Offsets and strides are in bytes, so one cell is often four.
            let cell = if value % 4 == 0 && value != 0 { OFF_BY_ONE } else { WRONG_NUMBER };
            let near = [(1, OFF_BY_ONE), (4, cell), (2, WRONG_NUMBER), (8, cell * NEEDLESS)];
            let near =
                near.into_iter().flat_map(|(by, odds)| [(value - by, odds), (value + by, odds)]);
            let others =
                [-value, 0, -1, 1, value / 2, value * 2].map(|other| (other, WRONG_NUMBER));
            let spell = |other: i64| match u8::try_from(other) {
                Ok(byte) if word.starts_with('\'') && byte.is_ascii_alphanumeric() => {
                    format!("'{}'", char::from(byte))
                }
                _ => other.to_string(),
            };
            slips.extend(
                near.chain(others)
                    .filter(|&(other, _)| other != value)
                    .map(|(other, odds)| (spell(other), odds)),
            );
        }
        slips
    }

    /// The operands of the same kind on the lines around, the nearest first.
    fn borrowed(&self, line: Line, word: &str) -> Vec<&str> {
        let kind = self.kind(word);
        let around =
            (0..=NEARBY).flat_map(|away| [line.number.checked_sub(away), Some(line.number + away)]);
        let mut others: Vec<&str> = Vec::new();
        for number in around.flatten().filter(|&number| number > 0) {
            let code = self.code(Line { number, ..line });
            let label = code.split_once(':').map(|(label, _)| label.trim());
            for other in
                self.tokens(code).into_iter().skip(1).map(|range| &code[range]).chain(label)
            {
                let fits = match kind {
                    Kind::Register if self.is_masm => {
                        alike(&X86_REGISTERS, word).any(|it| it.eq_ignore_ascii_case(other))
                    }
                    Kind::Word => self.constant(word).and(self.constant(other)).is_some(),
                    Kind::Number | Kind::Register | Kind::Label | Kind::Variable => {
                        self.kind(other) == kind
                    }
                };
                others.extend((fits && other != word && !others.contains(&other)).then_some(other));
            }
        }
        others.truncate(MOST_BORROWED);
        others
    }

    fn kind(&self, word: &str) -> Kind {
        let chart = &self.listing.chart;
        match word {
            _ if number(word).is_some() => Kind::Number,
            _ if word.starts_with('$') || alike(&X86_REGISTERS, word).next().is_some() => {
                Kind::Register
            }
            _ if chart.labels.iter().any(|(name, _)| name.eq_ignore_ascii_case(word)) => {
                Kind::Label
            }
            _ if chart.variables.iter().any(|it| it.name.eq_ignore_ascii_case(word)) => {
                Kind::Variable
            }
            // The CS 0447 fork and SPIM need no `$`.
            _ if !self.is_masm
                && matches!(word.as_bytes(), [b'a' | b's' | b't' | b'v', b'0'..=b'9']) =>
            {
                Kind::Register
            }
            _ => Kind::Word,
        }
    }

    fn constant(&self, name: &str) -> Option<i64> {
        self.constants.get(name).copied()
    }
}

fn definition(line: &str) -> Option<(&str, i64)> {
    let mut words = line.split([' ', '\t', ',', '#', ';']).filter(|word| !word.is_empty());
    match [words.next()?, words.next()?, words.next()?] {
        [".eqv", name, value] | [name, "=" | "EQU" | "equ", value] => Some((name, number(value)?)),
        _ => None,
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
