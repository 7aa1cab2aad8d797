//! Describes an image in the terms that both processors share.

use crate::{Address, Image, Instruction, Mnemonic, Operand, Register, Routine, StringOp, layout};
use inarow_machine::{Chart, Code, Home, Role, Work};

static ROLES: [Role; 10] = {
    use Role::*;
    [
        Result,
        Temporary,
        Temporary,
        Saved,
        StackPointer,
        FramePointer,
        Saved,
        Saved,
        ProgramCounter,
        Flags,
    ]
};

impl Image {
    pub(crate) fn chart(&self) -> Chart {
        let address = |index: usize| layout::CODE + index as u32;
        let mut chart = Chart::default();
        chart.sources = self.sources.clone();
        chart.procedures = self
            .procedures
            .iter()
            .map(|(_, code)| address(code.start)..address(code.end))
            .collect();
        let names = self.procedures.iter().map(|(name, code)| (name.clone(), address(code.start)));
        chart.labels = names.chain(self.labels.iter().cloned()).collect();
        chart.labels.sort_by_key(|&(_, address)| address);
        chart.variables = self.declared.clone();
        chart.variables.sort_by_key(|variable| (variable.home, variable.length));
        chart.roles = &ROLES;
        chart.stack_limit = layout::STACK.start;
        for (index, (instruction, &span)) in self.code.iter().zip(&self.spans).enumerate() {
            let mut code = Code::new(address(index), span, work(instruction));
            note_implied(instruction, &mut code);
            let has_condition = !matches!(instruction.mnemonic, Mnemonic::Jmp | Mnemonic::Call);
            code.branches_to = instruction.target().filter(|_| has_condition);
            chart.code.push(code);
        }
        for (indexes, homes) in &self.mentions {
            let named: Vec<usize> = homes.iter().filter_map(|&at| chart.variable_at(at)).collect();
            for index in indexes.clone() {
                note_variables(&self.code[index], &named, &mut chart, index);
            }
        }
        chart
    }
}

fn work(instruction: &Instruction) -> Work {
    use Mnemonic::*;
    let &Instruction { mnemonic, operands: [first, second, _], .. } = instruction;
    match (mnemonic, second) {
        (Mov | Movzx | Movsx | Xchg | Xlat | Push | Pop | Pusha | Popa | Enter | Leave, _) => {
            Work::Copy
        }
        (String(StringOp::Movs | StringOp::Lods | StringOp::Stos, _), _) => Work::Copy,
        (Xor | Sub | Sbb, _) if first == second => Work::Constant,
        (Add | Sub | Inc | Dec | Lea, _) => Work::Offset,
        (And | Test, Operand::Immediate(kept)) => Work::Mask(!kept),
        (Or, Operand::Immediate(set)) => Work::Mask(set),
        (Call | Jmp, _) if instruction.target().and_then(Routine::at).is_some() => Work::Service,
        (Call | Jmp | Jump(_) | Jcxz | Loop | Loope | Loopne, _) => Work::Decide,
        (Ret, _) => Work::Return,
        _ => Work::Compute,
    }
}

/// Notes the registers and flags that have a part of their own in the instruction.
fn note_implied(instruction: &Instruction, code: &mut Code) {
    use Mnemonic::*;
    use Register as R;
    let mnemonic = instruction.mnemonic;
    let (pointers, stepped): (&[Register], &[Register]) = match mnemonic {
        Push | Pop | Pushf | Popf | Pusha | Popa | Call | Ret => (&[R::ESP], &[R::ESP]),
        Enter => (&[R::ESP], &[R::ESP]),
        Leave => (&[R::EBP], &[R::ESP]),
        String(..) => (&[R::ESI, R::EDI, R::ECX], &[R::ESI, R::EDI, R::ECX]),
        Loop | Loope | Loopne => (&[], &[R::ECX]),
        Xlat => (&[R::EBX, R::EAX], &[]),
        _ => (&[], &[]),
    };
    let bit = |register: Register| 1u64 << register.number();
    let addresses = instruction.operands.into_iter().filter_map(|operand| match operand {
        Operand::Memory(address, _) if mnemonic != Lea => Some(address.registers()),
        _ => None,
    });
    code.pointers = addresses.flatten().chain(pointers.iter().copied()).fold(0, |a, b| a | bit(b));
    code.stepped = stepped.iter().fold(0, |all, &register| all | bit(register));
    code.reads_flags = matches!(mnemonic, Jump(_) | Set(_) | Cmov(_) | Loope | Loopne);
    code.writes_flags = code.work == Work::Service
        || matches!(mnemonic, Add | Adc | Sub | Sbb | Cmp | Inc | Dec | Neg | Mul | Imul)
        || matches!(mnemonic, And | Or | Xor | Test | Shl | Shr | Sar | Rol | Ror | Rcl | Rcr)
        || matches!(mnemonic, Bt | Bts | Btr | Btc | Bsf | Bsr | Popf | Sahf | Clc | Stc)
        || matches!(mnemonic, String(StringOp::Cmps | StringOp::Scas, _));
}

/// Gives each operand the nearest of the variables that its statement names: `board[ecx-1]` starts outside `board`.
fn note_variables(instruction: &Instruction, named: &[usize], chart: &mut Chart, index: usize) {
    for operand in instruction.operands.into_iter().filter(|_| instruction.target().is_none()) {
        let (address, is_access) = match operand {
            Operand::Memory(address, _) => (address, instruction.mnemonic != Mnemonic::Lea),
            Operand::Immediate(displacement) => {
                (Address { displacement, ..Address::default() }, false)
            }
            _ => continue,
        };
        let distance = |&variable: &usize| {
            let (home, length) = (chart.variables[variable].home, chart.variables[variable].length);
            let start = match home {
                Home::Global(start) if address.displacement >= layout::CODE / 2 => start,
                Home::Local { offset, .. } if address.registers().any(|r| r == Register::EBP) => {
                    offset as u32
                }
                _ => return None,
            };
            let within = i64::from(address.displacement.wrapping_sub(start) as i32);
            Some(((-within).max(within + 1 - i64::from(length)).max(0), variable))
        };
        let nearest = named.iter().filter_map(distance).min().map(|(_, variable)| variable);
        let code = &mut chart.code[index];
        *if is_access { &mut code.accesses } else { &mut code.points_to } = nearest;
    }
}
