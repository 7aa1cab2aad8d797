//! Follows whose value each register holds, to find one that a call changed behind its owner's back.
//!
//! Many programs hand values back in any register, or keep a global variable in one. So a change counts only when it
//! looks like an accident; [`Habits::is_accident`] has the reasons.

use crate::Kind;
use crate::inspector::Step;
use crate::ledger::{Id, Key, Ledger, Slip};
use crate::shadow::Shadow;
use inarow_machine::{Chart, Event, Role, Work};
use rustc_hash::FxHashSet;

/// A call gave a register back with another value in it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Change {
    pub(crate) register: usize,
    pub(crate) callee: u32,
    pub(crate) called_at: u32,
    pub(crate) changed_at: u32,
    pub(crate) returned_at: u32,
    /// Where the caller had put a value of its own in it.
    pub(crate) set_at: Option<u32>,
    /// Where the callee put the caller's value on the stack.
    pub(crate) saved_at: Option<u32>,
    /// Nobody had read the caller's value.
    is_lost: bool,
    was_zero: bool,
    /// The callee read the caller's value.
    was_argument: bool,
    /// The callee read its own last value, so it had a use for it.
    is_scratch: bool,
    /// The callee made the value from something that it asked the system for.
    is_input: bool,
}

#[derive(Debug, Clone, Copy, Default)]
struct Tenure {
    /// The call that wrote the register. A call's number is the time at which it was made.
    owner: u64,
    written_at: Option<u32>,
    is_read: bool,
    change: Option<Change>,
}

/// What a call found in the registers, and what it has done with that.
#[derive(Debug, Clone, Default)]
pub(crate) struct Lease {
    number: u64,
    callee: u32,
    found: Vec<Found>,
}

#[derive(Debug, Clone, Copy)]
struct Found {
    value: u32,
    tenure: Tenure,
    is_read: bool,
    saved_at: Option<u32>,
}

/// The ways in which the program was seen to hand values between procedures.
#[derive(Debug, Clone, Default)]
pub(crate) struct Habits {
    /// A procedure and a register in which a caller, with no value of its own there, took a result from it.
    results: FxHashSet<(u32, usize)>,
    /// A bit for each register that carried a value into a call or out of one, against its role.
    shared: u64,
}

impl Habits {
    pub(crate) fn is_accident(&self, change: &Change, is_used: bool) -> bool {
        let Change { register, callee, is_lost, was_zero, was_argument, is_scratch, .. } = *change;
        if change.saved_at.is_some() {
            return is_used || !was_argument;
        }
        if change.is_input || was_argument || self.results.contains(&(callee, register)) {
            return false;
        }
        match (is_lost, is_scratch) {
            (true, true) => true,
            // A value that only the caller reads is a result, and a zero before it was only a way to clear it.
            (false, false) => false,
            (true, false) if was_zero => false,
            _ => self.shared >> register & 1 == 0,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Tenures {
    registers: Vec<Tenure>,
    pub(crate) habits: Habits,
}

impl Tenures {
    pub(crate) fn new(chart: &Chart) -> Self {
        let registers = vec![Tenure::default(); chart.roles.len()];
        Self { registers, habits: Habits::default() }
    }

    pub(crate) fn written_at(&self, register: usize) -> Option<u32> {
        self.registers[register].written_at
    }

    /// Notes the reads of an instruction in the call that holds `lease`, and blames the values that were changed.
    pub(crate) fn note_reads(
        &mut self,
        step: &Step<'_>,
        lease: &mut Lease,
        shadows: &mut [Shadow],
        ledger: &mut Ledger,
    ) {
        for event in step.events.iter().filter(|_| step.code.work != Work::Constant) {
            let Event::ReadRegister(read) = event else { continue };
            let Some(kind) = step.chart.roles.get(read.index).and_then(|&role| kind_for(role))
            else {
                continue;
            };
            let tenure = &mut self.registers[read.index];
            let is_save = step.is_save && step.code.pointers >> read.index & 1 == 0;
            if tenure.owner < lease.number {
                let found = &mut lease.found[read.index];
                if is_save {
                    found.saved_at.get_or_insert(step.at());
                    continue;
                }
                found.is_read = true;
                let is_argument = step.chart.roles[read.index] == Role::Argument;
                self.habits.shared |= u64::from(!is_argument) << read.index;
            }
            tenure.is_read = true;
            let Some(change) = tenure.change.take_if(|_| tenure.owner > lease.number && !is_save)
            else {
                continue;
            };
            if change.set_at.is_none() && change.saved_at.is_none() {
                self.habits.results.insert((change.callee, read.index));
                self.habits.shared |= 1 << read.index;
            } else if self.habits.is_accident(&change, true) {
                shadows[read.index].blame = suspect(kind, change, Some(step.at()), ledger);
            }
        }
    }

    pub(crate) fn note_writes(&mut self, step: &Step<'_>, lease: &Lease) {
        for event in step.events {
            if let Event::WriteRegister(write) = event
                && let Some(tenure) = self.registers.get_mut(write.index)
            {
                *tenure = Tenure {
                    owner: lease.number,
                    written_at: Some(step.at()),
                    ..Tenure::default()
                };
            }
        }
    }

    pub(crate) fn lend(&self, callee: u32, step: &Step<'_>) -> Lease {
        let found = |(&value, &tenure)| Found { value, tenure, is_read: false, saved_at: None };
        Lease {
            number: step.time,
            callee,
            found: step.values.iter().zip(&self.registers).map(found).collect(),
        }
    }

    /// The call that held `lease`, which was made at `called_at`, returns to the one that holds `outer`.
    pub(crate) fn take_back(
        &mut self,
        (lease, called_at): (&Lease, u32),
        outer: &mut Lease,
        step: &Step<'_>,
        shadows: &[Shadow],
        ledger: &mut Ledger,
    ) {
        for (register, found) in lease.found.iter().enumerate() {
            let Some(kind) = kind_for(step.chart.roles[register]) else { continue };
            let (before, tenure) = (found.tenure, &mut self.registers[register]);
            if before.owner < outer.number {
                outer.found[register].is_read |= found.is_read;
            }
            let is_unchanged = tenure.owner < lease.number || step.values[register] == found.value;
            let Some(changed_at) = tenure.written_at.filter(|_| !is_unchanged) else {
                *tenure = Tenure { is_read: before.is_read || found.is_read, ..before };
                continue;
            };
            let own = before.written_at.filter(|_| before.owner == outer.number);
            let change = Change {
                register,
                callee: lease.callee,
                called_at,
                changed_at,
                returned_at: step.at(),
                set_at: own.or(before.change.and_then(|earlier| earlier.set_at)),
                saved_at: found.saved_at.filter(|_| kind == Kind::SavedRegister),
                is_lost: own.is_some() && !before.is_read && !found.is_read,
                was_zero: found.value == 0,
                was_argument: found.is_read,
                is_scratch: tenure.is_read,
                is_input: shadows[register].answered > lease.number,
            };
            // The first call that spoiled a register stays the cause, unless this one gives a result in it.
            let earlier = before.change.filter(|earlier| {
                before.owner > outer.number && change.is_scratch && earlier.saved_at.is_some()
            });
            let inner = tenure.change.filter(|inner| inner.saved_at.is_some());
            let change = inner.or(earlier).unwrap_or(change);
            if change.saved_at.is_some() {
                suspect(kind, change, None, ledger);
            }
            tenure.change = Some(change);
        }
    }
}

fn kind_for(role: Role) -> Option<Kind> {
    match role {
        Role::Argument | Role::Temporary => Some(Kind::Clobbered),
        Role::Saved | Role::FramePointer => Some(Kind::SavedRegister),
        _ => None,
    }
}

fn suspect(kind: Kind, change: Change, used_at: Option<u32>, ledger: &mut Ledger) -> Option<Id> {
    let slip = Slip::Changed { change, used_at };
    let id = ledger.suspect(Key(kind, change.callee, change.register as u32), slip)?;
    let known = &mut ledger.entry(id).slip;
    if used_at.is_some() && matches!(known, Slip::Changed { used_at: None, .. }) {
        *known = slip;
    }
    Some(id)
}
