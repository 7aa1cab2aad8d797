//! A line with one word changed, or left out altogether.

use super::{Editor, Kind, Rewrite, X86_REGISTERS, alike, number};
use crate::blame::listing::Line;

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
/// A wrong register, label or number is most often one from this many lines above or below.
const NEARBY: usize = 10;
const MOST_BORROWED: usize = 8;

/// How often each kind of slip is the cause, as a share of the commonest.
const OFF_BY_ONE: f64 = 1.0;
const WRONG_MNEMONIC: f64 = 0.8;
const WRONG_NAME: f64 = 0.6;
const WRONG_NUMBER: f64 = 0.4;
const NEEDLESS: f64 = 0.3;

impl Editor<'_> {
    pub(super) fn replacements(&self, line: Line) -> Vec<Rewrite> {
        let statement = self.statement(line);
        let mut rewrites = Vec::new();
        for (number, range) in statement.words.iter().enumerate() {
            let word = statement.word(number);
            let names = (number > 0 && statement.is_instruction).then(|| self.borrowed(line, word));
            let names = names.into_iter().flatten().enumerate();
            let names = names.map(|(rank, name)| (name, WRONG_NAME / (1.0 + rank as f64 / 3.0)));
            for (new, likelihood) in self.slips(word, number == 0).into_iter().chain(names) {
                let text =
                    [&statement.text[..range.start], &new, &statement.text[range.end..]].concat();
                rewrites.push(Rewrite::replacing(line, vec![text], likelihood));
            }
        }
        rewrites.extend(
            statement.is_instruction.then(|| Rewrite::replacing(line, Vec::new(), NEEDLESS)),
        );
        rewrites
    }

    /// What may have been meant by `word`, whatever stands around it.
    fn slips(&self, word: &str, is_first: bool) -> Vec<(String, f64)> {
        let confused = alike(&CONFUSABLE, word).map(|other| (other.to_string(), WRONG_MNEMONIC));
        let neighbours = self.neighbours(word).into_iter().map(|other| (other, WRONG_NAME));
        let mut slips = Vec::from_iter(confused.chain(neighbours));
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

    /// The registers whose names are one key away.
    fn neighbours(&self, word: &str) -> Vec<String> {
        if self.is_masm {
            return alike(&X86_REGISTERS, word).map(String::from).collect();
        }
        let digit = word.chars().next_back().and_then(|last| last.to_digit(10));
        let digit = digit.filter(|_| self.kind(word) == Kind::Register);
        let others = digit.into_iter().flat_map(|digit| [digit.wrapping_sub(1), digit + 1]);
        others
            .filter(|&other| other < 10)
            .map(|other| format!("{}{other}", &word[..word.len() - 1]))
            .collect()
    }

    /// The operands of the same kind on the lines around, the nearest first.
    fn borrowed(&self, line: Line, word: &str) -> Vec<String> {
        let kind = self.kind(word);
        let fits = |other: &&str| match kind {
            Kind::Register if self.is_masm => false,
            Kind::Word => self.constant(word).and(self.constant(other)).is_some(),
            Kind::Number | Kind::Register | Kind::Label | Kind::Variable => {
                self.kind(other) == kind
            }
        };
        let mut others: Vec<String> = Vec::new();
        for statement in self.around(line, NEARBY) {
            for other in statement.operands().chain(statement.label_name()).filter(fits) {
                let is_new = other != word && others.iter().all(|known| known != other);
                others.extend((is_new && others.len() < MOST_BORROWED).then(|| other.into()));
            }
        }
        others
    }
}
