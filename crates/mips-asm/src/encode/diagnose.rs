//! Says why no form of an instruction fits its operands.

use super::{catalogue, encode};
use crate::Options;
use crate::report::{Mistake, did_you_mean};
use crate::syntax::{Address, Operand};
use inarow_mips::Register;
use inarow_source::Span;

const MOST_OPERANDS: usize = 3;

pub(crate) fn explain_mismatch(
    (mnemonic, span): (&str, Span),
    operands: &[Operand],
    spans: &[Span],
    options: Options,
) -> Mistake {
    let examples = catalogue::examples(mnemonic);
    let written: Vec<_> = examples
        .iter()
        .map(|operands| format!("`{}`", format!("{mnemonic} {operands}").trim_end()))
        .collect();
    let usage = format!("write it as {}", written.join(" or "));
    let count = |example: &String| example.split_terminator(',').count();
    let misspelt = operands.iter().take(MOST_OPERANDS).enumerate().find_map(|(index, operand)| {
        let Operand::Memory(Address { label: Some(label), .. }) = operand else { return None };
        let is_surely_register =
            label.name.text.starts_with('$') || index == 0 || index + 1 < operands.len();
        let is_register_wanted = || fits_with(mnemonic, operands, index, Operand::Gpr(8), options);
        misspelt_register(&label.name.text, label.span)
            .filter(|_| is_surely_register || is_register_wanted())
    });
    if let Some(mistake) = misspelt {
        mistake
    } else if examples.iter().all(|example| count(example) > operands.len()) {
        Mistake::new(span, format!("too few operands for `{mnemonic}`")).tip(usage)
    } else if let Some(&extra) = examples.iter().map(count).max().and_then(|most| spans.get(most)) {
        Mistake::new(extra, format!("too many operands for `{mnemonic}`")).tip(usage)
    } else {
        let wrong = (0..operands.len()).rev().find_map(|index| {
            Some(Mistake::new(spans[index], wrong_operand(mnemonic, operands, index, options)?))
        });
        wrong
            .unwrap_or_else(|| {
                Mistake::new(span, format!("`{mnemonic}` cannot take these operands"))
            })
            .tip(usage)
    }
}

/// What is wrong with the operand at `index`, if changing it alone would do.
fn wrong_operand(
    mnemonic: &str,
    operands: &[Operand],
    index: usize,
    options: Options,
) -> Option<String> {
    let fits = |operand| fits_with(mnemonic, operands, index, operand, options);
    let given = &operands[index];
    if let (Operand::Int(value), true) = (given, fits(Operand::Int(1))) {
        return Some(format!("{value} is out of range for `{mnemonic}`"));
    }
    let kinds = [
        (Operand::Gpr(8), "a register"),
        (Operand::Fpr(2), "a floating-point register"),
        (Address { base: Some(8), ..Address::default() }.into(), "an address"),
        (Operand::Int(1), "an integer"),
    ];
    let wanted = kinds.into_iter().find(|(kind, _)| fits(kind.clone()))?.1;
    Some(match given {
        Operand::Memory(Address { label: Some(label), base: None, .. }) => {
            format!(
                "`{mnemonic}` needs {wanted} here, but `{}` is a label or an undefined constant",
                label.name
            )
        }
        Operand::Gpr(31) | Operand::Fpr(31) if wanted.ends_with("register") => {
            format!("`{mnemonic}` cannot use this register here")
        }
        _ => format!("`{mnemonic}` needs {wanted} here"),
    })
}

fn fits_with(
    mnemonic: &str,
    operands: &[Operand],
    index: usize,
    operand: Operand,
    options: Options,
) -> bool {
    let mut changed = operands[..operands.len().min(MOST_OPERANDS + 1)].to_vec();
    changed[index] = operand;
    encode(mnemonic, &changed, options).is_some()
}

/// The mistake in a name that is nearly a register: `$t10`, `$T0`, `$vo`, `t0`.
pub(crate) fn misspelt_register(name: &str, span: Span) -> Option<Mistake> {
    let bare = name.trim_start_matches('$').to_ascii_lowercase();
    let meant = Register::named(&bare)
        .or_else(|| Register::named(&bare.replace('o', "0").replace('l', "1")));
    let tip = match meant {
        Some(register) => did_you_mean(&register.to_string()),
        None if name.starts_with('$') => {
            "the registers are $zero, $v0-$v1, $a0-$a3, $t0-$t9, $s0-$s7, $gp, $sp, $fp, $ra and $f0-$f31".into()
        }
        None => return None,
    };
    Some(Mistake::new(span, format!("there is no register `{name}`")).tip(tip))
}
