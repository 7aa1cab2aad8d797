//! The changes that make mutants, for MIPS and MASM alike. The assembler weeds out those that make no sense.

use std::collections::HashMap;
use std::fmt;

/// Mnemonics that are easily confused. Each is replaced by the others of its group.
const CONFUSABLE: [&str; 16] = [
    "beq bne",
    "blt ble bgt bge",
    "bltu bleu bgtu bgeu",
    "beqz bnez",
    "bltz blez bgtz bgez",
    "add sub",
    "addi subi",
    "addu subu",
    "and or xor",
    "sll srl",
    "slt sge sgt",
    "je jne",
    "jz jnz",
    "jb jbe ja jae",
    "jl jle jg jge",
    "inc dec",
];

/// Each register is replaced by the next of its group.
const REGISTERS: [&str; 6] = [
    "$t0 $t1 $t2 $t3 $t4 $t5 $t6 $t7 $t8 $t9",
    "$s0 $s1 $s2 $s3 $s4 $s5 $s6 $s7",
    "$a0 $a1 $a2 $a3",
    "$v0 $v1",
    "eax ebx ecx edx esi edi",
    "al bl cl dl",
];

/// One line of a program, rewritten.
pub(crate) struct Mutant {
    /// From 0.
    pub line: usize,
    before: String,
    after: String,
}

impl Mutant {
    /// The lines that count as the faulty one. A missing instruction is found if a neighbour is.
    pub(crate) fn place(&self) -> std::ops::RangeInclusive<usize> {
        let reach = usize::from(deletion(&self.before).as_ref() == Some(&self.after));
        self.line.saturating_sub(reach)..=self.line + reach
    }

    pub(crate) fn apply(&self, source: &str) -> String {
        let mut lines: Vec<&str> = source.lines().collect();
        lines[self.line] = &self.after;
        lines.join("\n") + "\n"
    }
}

impl fmt::Display for Mutant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let brief = |line| code_of(line).split_whitespace().collect::<Vec<_>>().join(" ");
        write!(f, "line {}: `{}` to `{}`", self.line + 1, brief(&self.before), brief(&self.after))
    }
}

pub(crate) fn mutants(source: &str) -> Vec<Mutant> {
    let constants: HashMap<&str, i64> = source.lines().filter_map(constant).collect();
    let mut mutants = Vec::new();
    for (line, before) in source.lines().enumerate() {
        // A new size or a new wording is another correct game, not a slip.
        if constant(before).is_none() && !code_of(before).contains('"') {
            let afters = deletion(before).into_iter().chain(replacements(before, &constants));
            mutants.extend(afters.map(|after| Mutant { line, before: before.into(), after }));
        }
    }
    mutants
}

fn code_of(line: &str) -> &str {
    line.split(['#', ';']).next().unwrap_or(line)
}

fn constant(line: &str) -> Option<(&str, i64)> {
    match code_of(line).split_whitespace().collect::<Vec<_>>()[..] {
        [".eqv", name, value] | [name, "=" | "EQU", value] => Some((name, value.parse().ok()?)),
        _ => None,
    }
}

/// The line with `nop` for its instruction.
fn deletion(line: &str) -> Option<String> {
    let code = code_of(line);
    let (label, instruction) = code.split_at(code.find(':').map_or(0, |colon| colon + 1));
    let is_instruction = instruction.trim_start().starts_with(|c: char| c.is_ascii_alphabetic());
    is_instruction.then(|| format!("{label} nop {}", &line[code.len()..]))
}

/// The line with one word changed, in every way.
fn replacements(line: &str, constants: &HashMap<&str, i64>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut start = 0;
    for word in code_of(line).split([' ', '\t', ',', '(', ')', '[', ']', '+', '*', ':']) {
        let (before, after) = (&line[..start], &line[start + word.len()..]);
        lines.extend(alternatives(word, constants).iter().map(|new| [before, new, after].concat()));
        start += word.len() + 1;
    }
    lines
}

fn alternatives(word: &str, constants: &HashMap<&str, i64>) -> Vec<String> {
    let group = |groups: &[&'static str]| {
        let members = groups.iter().map(|group| group.split(' ').collect::<Vec<_>>());
        members.into_iter().find(|group| group.contains(&word)).unwrap_or_default()
    };
    if let Some(value) = word.parse().ok().or_else(|| constants.get(word).copied()) {
        return vec![(value - 1).to_string(), (value + 1).to_string()];
    }
    let mnemonics = group(&CONFUSABLE).into_iter().filter(|other| *other != word);
    let register = group(&REGISTERS).into_iter().cycle().skip_while(|own| *own != word).nth(1);
    mnemonics.chain(register).map(String::from).collect()
}
