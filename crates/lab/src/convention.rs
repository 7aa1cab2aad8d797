//! What every procedure owes its caller: its registers, its stack pointer and its part of the stack.

use crate::answers::Reader;
use crate::case::Call;
use crate::entry::GUARD;
use crate::judge::{Clue, Flaw};
use crate::register::Processor;
use crate::subject::Subject;
use inarow_machine::Role;

pub(crate) fn breach(subject: &Subject, call: &Call, reader: &Reader) -> Option<Flaw> {
    let (label, entry) = (&call.label, reader.entry);
    let now = |index| reader.guest.register(index).unwrap_or(0);
    let name = |index: usize| subject.register_names[index];

    let pointer = subject.chart.register_with(Role::StackPointer)?;
    if !entry.right_stacks.contains(&now(pointer)) {
        let excess = now(pointer).wrapping_sub(entry.right_stacks[0]) as i32;
        let (name, bytes) = (name(pointer), excess.unsigned_abs());
        let way = if excess < 0 { "low" } else { "high" };
        let summary = format!("`{label}` returns with `{name}` {bytes} bytes too {way}.");
        let remedy = format!("`{label}` should give back just as much of the stack as it takes.");
        return Some(Flaw::new(summary, remedy).with(Clue::Register(pointer)));
    }

    let mut spoiled = preserved(subject, call, reader);
    spoiled.retain(|&index| now(index) != entry.registers[index]);
    if let Some(&first) = spoiled.first() {
        let names = spoiled.iter().map(|&index| name(index)).collect::<Vec<_>>().join("`, `");
        let summary = format!("`{label}` returns without restoring `{names}`.");
        let remedy =
            format!("`{label}` should save `{names}` first, and restore before it returns.");
        return Some(Flaw::new(summary, remedy).with(Clue::Register(first)));
    }

    let address = changed_guard(reader, entry.callers_stack)?;
    let summary = format!("`{label}` writes over its caller's part of the stack.");
    let remedy = format!("`{label}` should make room on the stack before it stores there.");
    Some(Flaw::new(summary, remedy).with(Clue::Memory(address)))
}

/// The first byte that has changed in the guard that starts at `start`.
pub(crate) fn changed_guard(reader: &Reader, start: u32) -> Option<u32> {
    let is_changed = |&(at, byte): &(u32, u8)| reader.guest.memory().load(at) != Ok([byte]);
    (start..).zip(GUARD).find(is_changed).map(|(address, _)| address)
}

/// By default, a register that carries an argument or an answer is the procedure's to change.
fn preserved(subject: &Subject, call: &Call, reader: &Reader) -> Vec<usize> {
    if let Some(named) = &call.preserves {
        return named.iter().map(|register| register.index).collect();
    }
    let answers = call.spots().filter_map(|spot| reader.register_at(spot));
    let free = answers.fold(reader.entry.passed, |free, register| free | 1 << register.index);
    let global_pointer = inarow_mips::Register::Gp as usize;
    let is_saved = |&index: &usize| {
        matches!(subject.chart.roles[index], Role::Saved | Role::FramePointer)
            || subject.processor == Processor::Mips && index == global_pointer
    };
    (0..subject.chart.roles.len()).filter(is_saved).filter(|index| free >> index & 1 == 0).collect()
}
