//! PROTO, PROC and INVOKE are used, and every argument is passed by INVOKE.

use super::registers::{self, Registers};
use super::{Breach, Source};
use crate::{Check, CheckId};
use inarow_masm::outline::Origin;
use inarow_x86::{Mnemonic, Routine};

pub(super) fn check(source: &Source) -> Check {
    let procedures = &source.outline.procedures;
    let inputs: Vec<_> = procedures.iter().map(|each| registers::inputs(source, each)).collect();
    let (mut breaches, mut calls) = (missing_keyword(source).into_iter().collect::<Vec<_>>(), 0);
    for caller in procedures {
        // Whatever the caller has set by the time of a call may be meant for the callee.
        let mut set = Registers::default();
        for at in caller.code.clone() {
            let instruction = &source.image().code[at];
            if let Some(target) =
                instruction.target().filter(|_| instruction.mnemonic == Mnemonic::Call)
            {
                calls += 1;
                let complaint = complaint(source, at, target, |callee| inputs[callee] & set);
                breaches.extend(
                    complaint.map(|message| Breach::new(source.image().spans[at], message)),
                );
            }
            if source.outline.origins[at] == Origin::Written {
                set = set | registers::set_on_purpose(instruction);
            }
        }
    }
    let summaries = [
        "PROTO, PROC and INVOKE are used, and INVOKE passes every argument.",
        "The program does not pass its arguments with PROTO, PROC and INVOKE",
    ];
    source.judge(CheckId::SourceInvoke, calls, breaches, summaries)
}

/// `exit` is an INVOKE too, so only one of the author's own procedures counts.
fn missing_keyword(source: &Source) -> Option<Breach> {
    let mut invoked = source
        .instructions(Origin::Invoke)
        .filter_map(|(_, each)| source.procedure_at(each.target()?));
    let message = if invoked.next().is_none() {
        "none of the program's own procedures is called with INVOKE"
    } else if source.outline.procedures.iter().all(|each| each.prototype.is_none()) {
        "none of the program's own procedures has a PROTO"
    } else {
        return None;
    };
    let entry = source
        .holder(source.image().entry)
        .map(|position| source.outline.procedures[position].heading);
    Some(Breach::new(entry.or(source.image().spans.first().copied())?, message))
}

/// What is wrong with the call at `at`. A CALL that passes nothing is fine, and so is one of a routine that
/// the library gives its input in registers.
fn complaint(
    source: &Source,
    at: usize,
    target: u32,
    passed_to: impl Fn(usize) -> Registers,
) -> Option<String> {
    let is_bare_call = source.outline.origins[at] == Origin::Written;
    let needs_invoke =
        |name: &str| format!("`{name}` takes arguments, but is called without INVOKE");
    if let Some(routine) = Routine::at(target) {
        return (is_bare_call && routine.argument_bytes() > 0)
            .then(|| needs_invoke(routine.name()));
    }
    let (position, callee) = source.procedure_at(target)?;
    let drops_arguments =
        || source.image().code[callee.code.clone()].iter().any(registers::drops_arguments);
    if is_bare_call && (callee.parameters > 0 || drops_arguments()) {
        return Some(needs_invoke(&callee.name));
    }
    let passed = passed_to(position);
    (passed != Registers::default())
        .then(|| format!("`{}` is passed {passed} in place of an argument", callee.name))
}
