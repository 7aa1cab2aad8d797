//! The rules that forbid something plain to see: dot directives, USES, pushes and long procedures.

use super::{Breach, Source};
use crate::{Check, CheckId};
use inarow_masm::outline::Origin;
use inarow_x86::{Instruction, Mnemonic, Register};
use rustc_hash::FxHashSet;

/// No program can do without its segments and its model, which includes the processor.
fn is_needed(directive: &str) -> bool {
    let names_a_processor = directive[1..].starts_with(|c: char| c.is_ascii_digit());
    names_a_processor
        || [".code", ".data", ".data?", ".const", ".stack", ".model"].contains(&directive)
}

pub(super) fn dot_directives(source: &Source) -> Check {
    let all = &source.outline.dot_directives;
    let breaches =
        all.iter().filter(|(directive, _)| !is_needed(directive)).map(|(directive, span)| {
            Breach::new(*span, format!("{} is a dot directive", directive.to_uppercase()))
        });
    let summaries = [
        "The only dot directives are those for segments and the model.",
        "A dot directive is used",
    ];
    source.judge(CheckId::SourceDotDirectives, all.len(), breaches.collect(), summaries)
}

pub(super) fn uses(source: &Source) -> Check {
    let all = &source.outline.procedures;
    let breaches = all
        .iter()
        .filter_map(|each| Some(Breach::new(each.uses?, format!("`{}` has USES", each.name))));
    source.judge(
        CheckId::SourceUses,
        all.len(),
        breaches.collect(),
        ["No procedure has USES.", "A procedure has USES"],
    )
}

/// What INVOKE, PROC and the library's macros push is not the author's doing. A frame made by hand holds locals.
pub(super) fn stack(source: &Source) -> Check {
    let code = &source.image().code;
    let framed: FxHashSet<_> = (0..code.len())
        .filter(|&at| opens_frame(&code[at..]))
        .map(|at| source.holder(at))
        .collect();
    let breaches = source.instructions(Origin::Written).filter_map(|(at, instruction)| {
        let closes_frame = || {
            instruction.operands[0] == Register::EBP.into() && framed.contains(&source.holder(at))
        };
        let message = match instruction.mnemonic {
            Mnemonic::Push if opens_frame(&code[at..]) => return None,
            Mnemonic::Pop if closes_frame() => return None,
            Mnemonic::Push | Mnemonic::Pusha | Mnemonic::Pushf => "this pushes onto the stack",
            Mnemonic::Pop | Mnemonic::Popa | Mnemonic::Popf => "this pops from the stack",
            _ => return None,
        };
        Some(Breach::new(source.image().spans[at], message))
    });
    let summaries =
        ["The stack holds only arguments and locals.", "The stack is used for more than locals"];
    source.judge(
        CheckId::SourceStack,
        source.instructions(Origin::Written).count(),
        breaches.collect(),
        summaries,
    )
}

fn opens_frame(code: &[Instruction]) -> bool {
    code.starts_with(&Instruction::frame_opening())
}

pub(super) fn long_procedures(source: &Source, most: usize) -> Check {
    let all = &source.outline.procedures;
    let breaches = all.iter().filter(|each| each.statements > most).map(|each| {
        Breach::new(each.heading, format!("`{}` has {} statements", each.name, each.statements))
    });
    let longest = all.iter().map(|each| each.statements).max().unwrap_or(0);
    let kept = format!("The longest procedure has {longest} statements, and the limit is {most}.");
    let broken = format!("A procedure has more than {most} statements");
    source.judge(CheckId::SourceProcedureLength, all.len(), breaches.collect(), [&kept, &broken])
}
