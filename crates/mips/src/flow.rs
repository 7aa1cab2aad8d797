//! Reads a program's code for signs of the system that it was written for.

use crate::Register::{self, A0, A1, A2, Ra, V0, V1, Zero};
use crate::isa::Operation::*;
use crate::{Dialect, Field, Image, Instruction, Origin};
use std::collections::HashSet;

/// How many instructions are followed from one syscall.
const HORIZON: usize = 200;
const MOST_SYSCALLS: usize = 64;

/// A syscall whose result the program takes from where only one dialect puts it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct ResultUse {
    pub syscall: Origin,
    pub service: u32,
    pub register: Register,
    pub dialect: Dialect,
}

impl Image {
    /// The evidence from each syscall that answers in `$a0` in MARS but in `$v0` in the CS 0447 fork.
    pub fn result_uses(&self) -> Vec<ResultUse> {
        let numbered = self.text.iter().map(|statement| statement.instruction).enumerate();
        let jumps = numbered.filter(|(_, i)| i.operation() == Jal);
        let mut flow = Flow { image: self, calls: jumps.map(|(at, i)| (i.target(), at)).collect() };
        flow.calls.sort_unstable();
        let services =
            (0..self.text.len()).filter_map(|index| Some((index, flow.service_at(index)?)));
        let disputed = services.filter(|(_, service)| matches!(service, 30 | 41 | 42 | 50..=54));
        disputed
            .take(MOST_SYSCALLS)
            .filter_map(|(index, service)| flow.result_use(index, service))
            .collect()
    }

    /// The first syscall that the dialect's own tool does not have, and its number.
    pub fn foreign_service(&self) -> Option<(Origin, u32)> {
        let foreign = match self.dialect {
            Dialect::Mars => return None,
            Dialect::Cs0447 => 60..=60,
            Dialect::Spim => 30..=60,
        };
        let flow = Flow { image: self, calls: Vec::new() };
        (0..self.text.len()).find_map(|index| {
            Some((self.text[index].origin, flow.service_at(index).filter(|n| foreign.contains(n))?))
        })
    }

    /// Whether some path returns to whatever started the program.
    pub fn may_return_from_entry(&self) -> bool {
        let flow = Flow { image: self, calls: Vec::new() };
        let start = Link { is_held: true, is_saved: false };
        let mut paths = Vec::from_iter(self.position(self.entry).map(|index| (index, start)));
        let mut seen = HashSet::new();
        while let Some((index, link)) = paths.pop() {
            let Some(statement) = self.text.get(index).filter(|_| seen.insert((index, link)))
            else {
                continue;
            };
            let i = statement.instruction;
            match i.operation() {
                Jr if i.rs() == Ra && link.is_held => return true,
                Jr => {}
                Jal | Jalr | Bgezal | Bltzal => {
                    paths.push((index + 1, Link { is_held: false, ..link }))
                }
                _ => {
                    let link = Link {
                        is_held: if written(i) == Some(Ra) { link.is_saved } else { link.is_held },
                        is_saved: link.is_saved || (link.is_held && flow.reads(index, Ra)),
                    };
                    paths.extend(flow.successors(index).into_iter().map(|next| (next, link)));
                }
            }
        }
        false
    }
}

/// Where the return address that the program started with is, at a point on some path.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Link {
    /// In `$ra`.
    is_held: bool,
    /// In memory or in another register.
    is_saved: bool,
}

struct Flow<'a> {
    image: &'a Image,
    /// The target and the index of every `jal`, in order of target.
    calls: Vec<(u32, usize)>,
}

impl Flow<'_> {
    /// Under MARS, `$v0` still holds the syscall's number, so a read of it counts for more than a read of `$a0`,
    /// which may be meant to use the argument again.
    fn result_use(&self, index: usize, service: u32) -> Option<ResultUse> {
        let candidates: &[Register] = match service {
            41 | 42 | 50 => &[V0, A0],
            30 | 51 => &[V0, V1, A0, A1],
            _ => &[V1, A1],
        };
        let register =
            *candidates.iter().find(|&&register| self.is_read_from(index + 1, register))?;
        let dialect = if matches!(register, V0 | V1) { Dialect::Cs0447 } else { Dialect::Mars };
        Some(ResultUse { syscall: self.image.text[index].origin, service, register, dialect })
    }

    /// The number of the service, if this is a syscall and a constant is put in `$v0` shortly before it.
    fn service_at(&self, index: usize) -> Option<u32> {
        if self.image.text[index].instruction.operation() != Syscall {
            return None;
        }
        let earlier =
            self.image.text[..index].iter().rev().take(16).map(|statement| statement.instruction);
        let load = earlier.into_iter().find(|&i| written(i) == Some(V0))?;
        (matches!(load.operation(), Addi | Addiu | Ori) && load.rs() == Zero)
            .then(|| load.unsigned())
    }

    /// Whether `register` is read before it is overwritten, on some path from `start`.
    fn is_read_from(&self, start: usize, register: Register) -> bool {
        let mut queue = vec![start];
        for turn in 0..HORIZON {
            let Some(&index) = queue.get(turn) else { break };
            let Some(statement) = self.image.text.get(index) else { continue };
            if self.reads(index, register) {
                return true;
            }
            if written(statement.instruction) != Some(register) {
                for next in self.successors(index) {
                    if queue.len() < HORIZON && !queue.contains(&next) {
                        queue.push(next);
                    }
                }
            }
        }
        false
    }

    fn reads(&self, index: usize, register: Register) -> bool {
        let i = self.image.text[index].instruction;
        if i.operation() == Syscall {
            let arguments: &[Register] = match self.service_at(index) {
                Some(1 | 4 | 9 | 11 | 17 | 32 | 34..=36) => &[A0],
                Some(8 | 40 | 56 | 59) => &[A0, A1],
                Some(13..=15 | 31 | 33) => &[A0, A1, A2],
                _ => &[],
            };
            return arguments.contains(&register);
        }
        let sources = i.form().fields.iter().skip(written(i).is_some().into());
        sources.into_iter().any(|field| match field {
            Field::Rs | Field::Address => i.rs() == register,
            Field::Rt => i.rt() == register,
            _ => false,
        })
    }

    fn successors(&self, index: usize) -> Vec<usize> {
        let i = self.image.text[index].instruction;
        let target = self.image.position(i.target());
        match (i.operation(), i.form().fields.last()) {
            (J | Jal, _) => target.into_iter().collect(),
            (Bgez, _) if i.rs() == Zero => target.into_iter().collect(),
            (Jr, _) if i.rs() == Ra => self.returns_from(index),
            (Jr | Jalr, _) => Vec::new(),
            (Syscall, _) if matches!(self.service_at(index), None | Some(10 | 17)) => Vec::new(),
            (_, Some(Field::Branch)) => target.into_iter().chain([index + 1]).collect(),
            _ => vec![index + 1],
        }
    }

    /// The instructions after the calls of the procedure that `index` is in: the nearest one called at or above it.
    fn returns_from(&self, index: usize) -> Vec<usize> {
        let address = self.image.text[index].address;
        let above = &self.calls[..self.calls.partition_point(|&(target, _)| target <= address)];
        let nearest =
            above.iter().rev().take_while(|call| Some(call.0) == above.last().map(|last| last.0));
        nearest.map(|&(_, at)| at + 1).take(HORIZON).collect()
    }
}

fn written(i: Instruction) -> Option<Register> {
    match (i.operation(), i.form().fields.first()?) {
        (Sb | Sh | Sw | Swl | Swr | Sc | Mtc0 | Mtc1 | Ctc1, _) => None,
        (_, Field::Rd) => Some(i.rd()),
        (_, Field::Rt) => Some(i.rt()),
        _ => None,
    }
}
