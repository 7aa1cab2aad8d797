//! Which mnemonics exist, and an example of each way to write them.

use inarow_mips::Dialect::{self, Cs0447, Mars, Spim};
use inarow_mips::{Field, Form};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

const EVERY: &[Dialect] = &[Mars, Cs0447, Spim];

/// The dialects that have them, the mnemonics, and examples of their operands.
const PSEUDO: &[(&[Dialect], &str, &[&str])] = &[
    (EVERY, "move not neg negu abs", &["$t0, $t1"]),
    (EVERY, "li", &["$t0, 100"]),
    (EVERY, "la", &["$t0, label"]),
    (EVERY, "mfc1.d mtc1.d", &["$t0, $f2"]),
    (EVERY, "add addu sub subu subi subiu mul and or xor", &["$t0, $t1, 100"]),
    (EVERY, "seq sne sgt sgtu sge sgeu sle sleu rol ror", &["$t0, $t1, $t2", "$t0, $t1, 10"]),
    (EVERY, "mulu mulo mulou div divu rem remu", &["$t0, $t1, $t2", "$t0, $t1, 100"]),
    (EVERY, "b", &["label"]),
    (EVERY, "beqz bnez", &["$t0, label"]),
    (EVERY, "beq bne", &["$t0, 100, label"]),
    (EVERY, "blt bltu bge bgeu bgt bgtu ble bleu", &["$t0, $t1, label", "$t0, 100, label"]),
    (EVERY, "lb lbu lh lhu lw lwl lwr ll sb sh sw swl swr sc", &["$t0, label", "$t0, label($t1)"]),
    (EVERY, "ulw usw ulh ulhu ush ld sd", &["$t0, 4($t1)", "$t0, label"]),
    (EVERY, "lwc1 ldc1 swc1 sdc1", &["$f2, label"]),
    (EVERY, "l.s l.d s.s s.d", &["$f2, 8($t1)", "$f2, label"]),
    (&[Cs0447, Spim], "push pop", &["$t0"]),
    (&[Spim], "begin end", &[""]),
    (&[Spim], "li.s li.d", &["$f2, 1.5"]),
    (&[Spim], "seb seh zeb zeh copy", &["$t0, $t1"]),
    (&[Spim], "incr decr dbg_print_int dbg_print_char dbg_print_str", &["$t0"]),
    (&[Spim], "cache pref", &["1, 8($t1)"]),
    (&[Spim], "rotr rotrv mod modu", &["$t0, $t1, $t2", "$t0, $t1, 10"]),
    (&[Spim], "bal", &["label"]),
];

/// The mnemonics of the dialect that SPIM itself lacks, so that it lets them be labels.
const NOT_IN_SPIM: &str = "subi subiu mulu push pop begin end seb seh zeb zeh wsbh rotr rotrv copy incr decr mod modu \
     dbg_print_int dbg_print_char dbg_print_str";

struct Entry {
    dialects: &'static [Dialect],
    forms: Vec<&'static Form>,
    pseudo_examples: &'static [&'static str],
}

static ENTRIES: LazyLock<FxHashMap<&str, Entry>> = LazyLock::new(|| {
    let mut entries = FxHashMap::default();
    let empty = |dialects| Entry { dialects, forms: Vec::new(), pseudo_examples: &[] };
    for (dialects, forms) in [(EVERY, Form::MARS), (&[Spim], Form::SPIM)] {
        for form in forms {
            entries.entry(form.name).or_insert_with(|| empty(dialects)).forms.push(form);
        }
    }
    for &(dialects, names, examples) in PSEUDO {
        for name in names.split(' ') {
            entries.entry(name).or_insert_with(|| empty(dialects)).pseudo_examples = examples;
        }
    }
    entries
});

/// In any letter case.
pub(crate) fn is_mnemonic(name: &str, dialect: Dialect) -> bool {
    let entry = ENTRIES.get(name).or_else(|| ENTRIES.get(name.to_ascii_lowercase().as_str()));
    entry.is_some_and(|entry| entry.dialects.contains(&dialect))
}

pub(crate) fn is_reserved_in_spim(name: &str) -> bool {
    ENTRIES.contains_key(name) && !NOT_IN_SPIM.split_whitespace().any(|other| other == name)
}

pub(crate) fn mnemonics<'a>(dialect: Dialect) -> impl Iterator<Item = &'a str> {
    ENTRIES
        .iter()
        .filter(move |(_, entry)| entry.dialects.contains(&dialect))
        .map(|(&name, _)| name)
}

/// The basic forms of a mnemonic, those with fewer operands first.
pub(super) fn forms(mnemonic: &str) -> &'static [&'static Form] {
    ENTRIES.get(mnemonic).map_or(&[], |entry| &entry.forms)
}

/// Example operands for the usual forms of a mnemonic.
pub(super) fn examples(mnemonic: &str) -> Vec<String> {
    let pseudo = ENTRIES.get(mnemonic).map_or(&[][..], |entry| entry.pseudo_examples);
    forms(mnemonic)
        .iter()
        .map(|form| example(form))
        .chain(pseudo.iter().map(|&text| text.into()))
        .collect()
}

fn example(form: &Form) -> String {
    let operand = |(index, field): (usize, &Field)| match field {
        Field::Rd | Field::Rs | Field::Rt => format!("$t{index}"),
        Field::Fd | Field::Fs | Field::Ft => format!("$f{}", 2 * index),
        Field::Shift | Field::Flag | Field::ResultFlag => "2".into(),
        Field::Signed | Field::Unsigned | Field::Code => "100".into(),
        Field::Address => "8($t1)".into(),
        Field::Branch | Field::Jump => "label".into(),
    };
    form.fields.iter().enumerate().map(operand).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Options, assemble};
    use inarow_source::{MemoryFolder, Sources};

    #[test]
    fn every_example_assembles() {
        for &dialect in EVERY {
            let lines = mnemonics(dialect).flat_map(|name| {
                examples(name).into_iter().map(move |operands| format!("{name} {operands}\n"))
            });
            let mut sources = Sources::default();
            let file = sources.add(
                "all.asm".as_ref(),
                format!("label:\n{}", lines.collect::<String>()).as_bytes(),
            );
            let assembly =
                assemble(&MemoryFolder::default(), sources, &[file], Options::new(dialect));
            assert!(assembly.unwrap().image.text.len() > 300);
        }
    }
}
