//! Disguises a program as a student might, by rewriting its text.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Disguise {
    /// Comments, labels, strings, characters and layout.
    Words,
    Registers,
    /// The order of procedures and of data.
    Order,
    /// Other instructions for the same thing.
    Synonyms,
    /// Something that does nothing, before about every third instruction.
    Padding,
    /// A store to a variable that nothing reads, before about every tenth instruction.
    Stores,
}

use Disguise::*;

pub(crate) const ALL: [Disguise; 6] = [Stores, Synonyms, Padding, Registers, Order, Words];

const MIPS_SYNONYMS: &[(&str, &str)] = &[
    (r"^move (\S+) (\S+)$", "addu $1 $$zero $2"),
    (r"^li (\S+) (-?\d{1,4})$", "addi $1 $$zero $2"),
    (r"^addi (\S+) (\S+) (\d{1,4})$", "subi $1 $2 -$3"),
    (r"^addi (\S+) (\S+) -(\d{1,4})$", "subi $1 $2 $3"),
    (r"^beqz (\S+) (\S+)$", "beq $$zero $1 $2"),
    (r"^bnez (\S+) (\S+)$", "bne $1 $$zero $2"),
    (r"^(beq|bne) (\S+) (-?\d+) (\S+)$", "li $$k1 $3\n$1 $$k1 $2 $4"),
    (r"^blt (\S+) (\$\S+) (\S+)$", "slt $$k1 $1 $2\nbnez $$k1 $3"),
    (r"^bge (\S+) (\$\S+) (\S+)$", "ble $2 $1 $3"),
    (r"^(bgt|blt|ble|bge) (\S+) (-?\d+) (\S+)$", "li $$k1 $3\n$1 $2 $$k1 $4"),
    (r"^bltz (\S+) (\S+)$", "blt $1 $$zero $2"),
    (r"^j ([\w.]+)$", "b $1"),
    (r"^sll (\S+) (\S+) 2$", "mul $1 $2 4"),
    (r"^mul (\S+) (\S+) (\$\S+)$", "mult $3 $2\nmflo $1"),
    (r"^(lw|sw|lb|sb) (\S+) ([A-Za-z_]\w+)$", "la $$k1 $3\n$1 $2 0($$k1)"),
];
const MASM_SYNONYMS: &[(&str, &str)] = &[
    (r"(?i)^inc (\w+)$", "add $1, 1"),
    (r"(?i)^dec (\w+)$", "sub $1, 1"),
    (r"(?i)^add (\w+), ?1$", "inc $1"),
    (r"(?i)^mov (e[a-d]x|e[sd]i), ?0$", "xor $1, $1"),
    (r"(?i)^cmp (e[a-d]x|[a-d]l), ?0$", "test $1, $1"),
    (r"(?i)^mov (e\w\w), ?offset (\w+)$", "lea $1, $2"),
    (r"(?i)^je (\w+)$", "jne skip{n}\njmp $1\nskip{n}:"),
    (r"(?i)^jl (\w+)$", "jnge $1"),
    (r"(?i)^loop (\w+)$", "dec ecx\njnz $1"),
];
const MIPS_PADDING: &[&str] = &[
    "nop",
    "li $k0 {n}",
    "addi $k0 $k0 1",
    "move $t0 $t0",
    "j skip{n}\nskip{n}:",
    "j skip{n}\nli $t0 {n}\nsw $t0 0($t1)\nskip{n}:",
    "addi $sp $sp -4\nsw $s0 0($sp)\nlw $s0 0($sp)\naddi $sp $sp 4",
];
const MASM_PADDING: &[&str] =
    &["nop", "mov eax, eax", "push ebx\npop ebx", "xchg ecx, ecx", "jmp skip{n}\nskip{n}:"];

struct Text {
    /// One statement each, with single spaces. MIPS has no commas either.
    lines: Vec<String>,
    is_masm: bool,
    random: ChaCha8Rng,
    serial: usize,
}

pub(crate) fn disguised(source: &str, is_masm: bool, disguises: &[Disguise], seed: u64) -> String {
    let mut text = Text {
        lines: statements(source, is_masm),
        is_masm,
        random: ChaCha8Rng::seed_from_u64(seed),
        serial: 0,
    };
    for disguise in disguises {
        match disguise {
            Words => text.reword(),
            Registers => text.rename_registers(),
            Order => text.reorder(),
            Synonyms => text.swap_synonyms(),
            Padding => text.pad(3, if is_masm { MASM_PADDING } else { MIPS_PADDING }),
            Stores => text.store(),
        }
    }
    text.lines.join("\n") + "\n"
}

fn regex(expression: &str) -> Regex {
    Regex::new(expression).unwrap()
}

const QUOTED: &str = r#""(?:\\"[^,\s]|[^"])*"|'(?:\\.|[^'])*'"#;

fn statements(source: &str, is_masm: bool) -> Vec<String> {
    let spaces = if is_masm { r";.*|\s+" } else { r"#.*|[\s,]+" };
    let (noise, label) = (regex(&format!("({QUOTED})|{spaces}")), regex(r"^(\w+:) (.*)"));
    let tidy = |line: &str| {
        let line = noise.replace_all(line, |found: &Captures| {
            found.get(1).map_or(" ", |m| m.as_str()).to_owned()
        });
        label.replace(line.trim(), "$1\n$2").into_owned()
    };
    let text = source.lines().map(tidy).collect::<Vec<_>>().join("\n");
    text.lines().filter(|line| !line.is_empty()).map(String::from).collect()
}

impl Text {
    /// Changes every word outside quotes for which `change` has another.
    fn change_words(&mut self, change: impl Fn(&str) -> Option<String>) {
        let word = regex(&format!(r"{QUOTED}|[$%]?\w+"));
        for line in &mut self.lines {
            *line = word
                .replace_all(line, |found: &Captures| change(&found[0]).unwrap_or(found[0].into()))
                .into();
        }
    }

    fn reword(&mut self) {
        let defined = regex(r"(?i)^([a-z_]\w{4,})(?::| (?:proc|byte|dword|word)\b)");
        let is_masm = self.is_masm;
        let spelling = |word: &str| if is_masm { word.to_lowercase() } else { word.into() };
        let labels: BTreeSet<_> = self
            .lines
            .iter()
            .filter_map(|line| Some(spelling(&defined.captures(line)?[1])))
            .collect();
        self.change_words(|word| match word {
            "'X'" => Some("'R'".into()),
            "'O'" => Some("'Y'".into()),
            _ if word.starts_with('"') && word.len() > 12 && word.contains(' ') => {
                Some("\"Some other words\"".into())
            }
            _ => labels
                .iter()
                .position(|label| *label == spelling(word))
                .map(|index| format!("name{index}")),
        });
        let comment = if is_masm { ';' } else { '#' };
        for line in self.lines.iter_mut().filter(|line| !line.ends_with([',', '\\'])).step_by(3) {
            *line = format!("\t{line} {comment} my own work\n");
        }
    }

    fn rename_registers(&mut self) {
        if self.is_masm {
            let swap = |word: &str| {
                [("esi", "edi"), ("edi", "esi"), ("si", "di"), ("di", "si")]
                    .into_iter()
                    .find(|(old, _)| word.eq_ignore_ascii_case(old))
            };
            return self.change_words(|word| swap(word).map(|(_, new)| new.into()));
        }
        let mut names: Vec<_> =
            (0..10).map(|n| format!("t{n}")).chain((0..8).map(|n| format!("s{n}"))).collect();
        let old = names.clone();
        names.shuffle(&mut self.random);
        self.change_words(|word| {
            let index = old.iter().position(|name| name == word.trim_start_matches('$'))?;
            Some(format!("${}", names[index]))
        });
    }

    /// Shuffles each run of neighbouring parts that can move.
    fn reorder(&mut self) {
        let (procedure, end, datum) = if self.is_masm {
            (r"(?i)^\w+ proc\b", r"(?i)^\w+ endp", r"(?i)^\w+ (byte|dword|word) ")
        } else {
            (r"^\w+:$", r"^jr \$?ra$", r"^\.asciiz ")
        };
        let (procedure, end, datum) = (regex(procedure), regex(end), regex(datum));
        let is_fixed = regex(r"^\.(data|text|macro|end_macro|eqv|include)");
        let mut parts: Vec<&[String]> =
            self.lines.split_inclusive(|line| end.is_match(line)).collect();
        let can_move = |part: &[String]| {
            let first = part.iter().find(|line| !line.starts_with(".globl"));
            first.is_some_and(|line| procedure.is_match(line))
                && part.last().is_some_and(|line| end.is_match(line))
                && !part.iter().any(|line| is_fixed.is_match(line))
        };
        for run in parts[1..].chunk_by_mut(|a, b| can_move(a) && can_move(b)) {
            run.shuffle(&mut self.random);
        }
        let mut lines = parts.concat();
        let size = if self.is_masm { 1 } else { 2 };
        let is_datum = |lines: &[String]| {
            lines.len() == size
                && datum.is_match(&lines[size - 1])
                && !lines[0].starts_with('.')
                && !lines[size - 1].ends_with(',')
        };
        let mut at = 0;
        while at < lines.len() {
            let length =
                lines[at..].chunks(size).take_while(|lines| is_datum(lines)).count() * size;
            let mut data: Vec<_> = lines[at..at + length].chunks(size).map(<[_]>::to_vec).collect();
            data.shuffle(&mut self.random);
            lines.splice(at..at + length, data.concat());
            at += length.max(1);
        }
        self.lines = lines;
    }

    fn swap_synonyms(&mut self) {
        let table = if self.is_masm { MASM_SYNONYMS } else { MIPS_SYNONYMS };
        let table: Vec<_> = table.iter().map(|&(old, new)| (regex(old), new)).collect();
        self.rewrite_instructions(|_, line| {
            let synonym = table.iter().find(|(old, _)| old.is_match(line));
            synonym.map_or(line.into(), |(old, new)| old.replace(line, *new).into())
        });
    }

    fn pad(&mut self, every: u32, padding: &[&str]) {
        self.rewrite_instructions(|random, line| match padding.choose(random) {
            Some(padding) if random.random_ratio(1, every) => format!("{padding}\n{line}"),
            _ => line.into(),
        });
    }

    fn store(&mut self) {
        self.pad(10, &[if self.is_masm { "mov unread, eax" } else { "sw $t0 unread" }]);
        let (at, variable) =
            match self.lines.iter().position(|line| line.eq_ignore_ascii_case(".code")) {
                Some(code) => (code, "unread DWORD 0"),
                None => (self.lines.len(), "unread: .word 0"),
            };
        self.lines.splice(at..at, [".data".into(), variable.into()]);
    }

    /// `{n}` in the new text becomes a number that is used nowhere else. Macros are left alone.
    fn rewrite_instructions(&mut self, rewrite: impl Fn(&mut ChaCha8Rng, &str) -> String) {
        let instruction = regex(
            r"(?i)^(l[iawb]|s[wb]|sll|move?|add|addi|sub|mul|b(eq|ne|lt|gt|le|ge)z?|j|jal|inc|dec|cmp|call|je|jl|loop) ",
        );
        let (opens, closes) =
            (regex(r"(?i)^\.macro|^\w+ macro\b"), regex(r"(?i)^\.end_macro|^endm\b"));
        let (mut is_in_macro, mut lines) = (false, Vec::new());
        for line in &self.lines {
            self.serial += 1;
            is_in_macro = opens.is_match(line) || is_in_macro && !closes.is_match(line);
            let new = if instruction.is_match(line) && !is_in_macro {
                rewrite(&mut self.random, line)
            } else {
                line.clone()
            };
            lines.extend(new.replace("{n}", &self.serial.to_string()).lines().map(String::from));
        }
        self.lines = lines;
    }
}
