//! Finds the registers that a procedure takes from its caller.
//!
//! Where it is in doubt it finds none: a register counts only if it is used where no path has set any part of it.

use super::Source;
use inarow_masm::outline::{Origin, Procedure};
use inarow_x86::{Instruction, Mnemonic, Operand, Register, Repeat, Routine, StringOp, layout};
use std::fmt;
use std::ops::{BitAnd, BitOr};

/// Those that can carry an argument. ESP and EBP carry the frame.
const GENERAL: [Register; 6] =
    [Register::EAX, Register::EBX, Register::ECX, Register::EDX, Register::ESI, Register::EDI];

/// A set of 32-bit registers. A part stands for the whole.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Registers(u8);

impl Registers {
    const ALL: Self = Self(u8::MAX);

    fn of(registers: impl IntoIterator<Item = Register>) -> Self {
        let general = registers.into_iter().filter(|register| GENERAL.contains(&register.whole()));
        Self(general.fold(0, |set, register| set | 1 << register.number()))
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOr for Registers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Registers {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Display for Registers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members =
            GENERAL.into_iter().filter(|&register| *self & Self::of([register]) != Self::default());
        match &members.map(|register| register.to_string()).collect::<Vec<_>>()[..] {
            [most @ .., last] if !most.is_empty() => write!(f, "{} and {last}", most.join(", ")),
            few => f.write_str(&few.concat()),
        }
    }
}

/// The registers whose values at the procedure's entry it uses.
pub(super) fn inputs(source: &Source, procedure: &Procedure) -> Registers {
    let (start, code) = (procedure.code.start, &source.image().code[procedure.code.clone()]);
    // For each instruction that can be reached, the registers that some path to it has set.
    let mut set_before: Vec<Option<Registers>> = vec![None; code.len()];
    let mut pending = vec![(0, Registers::default())];
    while let Some((at, arriving)) = pending.pop() {
        let Some(known) = set_before.get_mut(at) else { continue };
        let merged = known.unwrap_or_default() | arriving;
        if known.replace(merged) != Some(merged) {
            let after = merged | may_set(&code[at], source.outline.origins[start + at]);
            pending.extend(successors(&code[at], at, start).map(|next| (next, after)));
        }
    }
    let unset_uses = code.iter().zip(set_before).zip(&source.outline.origins[start..]);
    let unset_uses = unset_uses
        .filter_map(|((instruction, set), &origin)| Some(used(instruction, origin).without(set?)));
    unset_uses.fold(Registers::default(), BitOr::bitor)
}

fn successors(instruction: &Instruction, at: usize, start: usize) -> impl Iterator<Item = usize> {
    let exits = || routine(instruction).is_some_and(|routine| routine.name() == "ExitProcess");
    let goes_on = !matches!(instruction.mnemonic, Mnemonic::Jmp | Mnemonic::Ret) && !exits();
    let target = instruction.target().filter(|_| instruction.mnemonic != Mnemonic::Call);
    let jump =
        target.map(|address| (address.wrapping_sub(layout::CODE) as usize).wrapping_sub(start));
    goes_on.then_some(at + 1).into_iter().chain(jump)
}

fn routine(instruction: &Instruction) -> Option<Routine> {
    Routine::at(instruction.target()?)
}

fn register_in(operand: Operand) -> Option<Register> {
    match operand {
        Operand::Register(register) => Some(register),
        _ => None,
    }
}

/// Whether this is a RET that takes arguments off the stack.
pub(super) fn drops_arguments(instruction: &Instruction) -> bool {
    matches!(
        (instruction.mnemonic, instruction.operands[0]),
        (Mnemonic::Ret, Operand::Immediate(1..))
    )
}

/// Whether the first operand gets a value that owes nothing to its old one.
fn overwrites(instruction: &Instruction) -> bool {
    use Mnemonic::*;
    let [first, second, third] = instruction.operands;
    match instruction.mnemonic {
        Mov | Movzx | Movsx | Lea | Pop | Set(_) | Cmov(_) | Bsf | Bsr | Popcnt | Float(_) => true,
        Xor | Sub | Sbb => first == second,
        And => second == Operand::Immediate(0),
        Imul => third != Operand::None,
        _ => false,
    }
}

/// What an instruction, or the library routine that it calls, gives a fresh value.
pub(super) fn set_on_purpose(instruction: &Instruction) -> Registers {
    match routine(instruction) {
        Some(routine) => Registers::of(routine.outputs().iter().copied()),
        None => {
            Registers::of(register_in(instruction.operands[0]).filter(|_| overwrites(instruction)))
        }
    }
}

fn may_set(instruction: &Instruction, origin: Origin) -> Registers {
    use Mnemonic::*;
    match instruction.mnemonic {
        // A library macro puts back what it changes.
        _ if origin == Origin::LibraryMacro => Registers::default(),
        Call if routine(instruction).is_none() => Registers::ALL,
        Popa => Registers::ALL,
        Mul | Div | Idiv | Cwd => Registers::of([Register::EDX]),
        Imul if instruction.operands[1] == Operand::None => Registers::of([Register::EDX]),
        String(StringOp::Lods, _) | Lahf => Registers::of([Register::EAX]),
        Xchg => Registers::of(instruction.operands.into_iter().filter_map(register_in)),
        _ => set_on_purpose(instruction),
    }
}

/// A push that only saves a register does not use it, and nor does an exchange or a library macro.
fn used(instruction: &Instruction, origin: Origin) -> Registers {
    use Mnemonic::*;
    let [first, second, _] = instruction.operands;
    let named = match instruction.mnemonic {
        _ if origin == Origin::LibraryMacro => return Registers::default(),
        Push if origin != Origin::Invoke => &[][..],
        Xchg => &[],
        Xor | Sub | Sbb if first == second => &[],
        _ => &instruction.operands[usize::from(overwrites(instruction))..],
    };
    let in_addresses = instruction.operands.into_iter().filter_map(|operand| match operand {
        Operand::Memory(address, _) => Some(address.registers()),
        _ => None,
    });
    Registers::of(named.iter().copied().filter_map(register_in).chain(in_addresses.flatten()))
        | implied(instruction)
}

/// EDX is left out of a division: a program that does not set it has forgotten to.
fn implied(instruction: &Instruction) -> Registers {
    use Mnemonic::*;
    match instruction.mnemonic {
        Call => Registers::of(
            routine(instruction).into_iter().flat_map(|routine| routine.inputs().iter().copied()),
        ),
        Mul | Div | Idiv | Cbw | Cwd => Registers::of([Register::EAX]),
        Loop | Loope | Loopne | Jcxz => Registers::of([Register::ECX]),
        String(operation, repeat) => {
            let pointers = match operation {
                StringOp::Movs | StringOp::Cmps => [Register::ESI, Register::EDI],
                StringOp::Scas | StringOp::Stos => [Register::EAX, Register::EDI],
                StringOp::Lods => [Register::ESI; 2],
            };
            Registers::of(
                pointers.into_iter().chain((repeat != Repeat::Once).then_some(Register::ECX)),
            )
        }
        _ => Registers::default(),
    }
}
