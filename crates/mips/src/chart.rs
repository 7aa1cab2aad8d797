//! Describes an image in the terms that both processors share.

use crate::Register::{self, A0, A1, A2, Fp, Ra, Sp, Zero};
use crate::isa::Operation::*;
use crate::{Dialect, Field, Image, Instruction, Statement};
use inarow_machine::{Chart, Code, Home, Role, Work};
use std::collections::BTreeSet;

#[rustfmt::skip]
static ROLES: [Role; 35] = {
    use Role::*;
    [
        Reserved, Reserved, Result, Result, Argument, Argument, Argument, Argument,
        Temporary, Temporary, Temporary, Temporary, Temporary, Temporary, Temporary, Temporary,
        Saved, Saved, Saved, Saved, Saved, Saved, Saved, Saved,
        Temporary, Temporary, Reserved, Reserved, Reserved, StackPointer, FramePointer, Link,
        Result, Result, ProgramCounter,
    ]
};

impl Image {
    pub(crate) fn chart(&self) -> Chart {
        let mut chart = Chart::default();
        chart.sources = self.map.sources.clone();
        chart.labels = self.code_labels.clone();
        chart.labels.sort_by_key(|&(_, address)| address);
        chart.variables = self.variables.clone();
        chart.variables.sort_by_key(|variable| (variable.home, variable.length));
        chart.roles = &ROLES;
        chart.preset = self.preset();
        chart.stack_limit = *self.layout.stack.start();
        chart.code = self.text.iter().map(|statement| self.code(statement)).collect();
        for &(address, label) in &self.mentions {
            let variable = chart.variable_at(Home::Global(label));
            let Some(index) = self.position(address) else { continue };
            let code = &mut chart.code[index];
            *if code.pointers == 0 { &mut code.points_to } else { &mut code.accesses } = variable;
        }
        self.guess_elements(&mut chart);
        chart
    }

    /// `.space` does not say what it holds, but the loads and stores that name it do. If it is reached only through
    /// pointers, those may all be of one size.
    fn guess_elements(&self, chart: &mut Chart) {
        let mut sizes = vec![None; chart.variables.len()];
        let mut through_pointers = BTreeSet::new();
        for (code, Statement { instruction, .. }) in chart.code.iter().zip(&self.text) {
            let size = match instruction.operation() {
                Lb | Lbu | Sb => 1,
                Lh | Lhu | Sh => 2,
                Lw | Sw => 4,
                _ => continue,
            };
            match code.accesses {
                Some(variable) => sizes[variable] = Some(size),
                None if matches!(instruction.rs(), Sp | Fp) => {}
                None => _ = through_pointers.insert(size),
            }
        }
        let only = through_pointers.first().copied().filter(|_| through_pointers.len() == 1);
        for variable in chart.code.iter().filter_map(|code| code.points_to) {
            sizes[variable] = sizes[variable].or(only);
        }
        for (variable, size) in chart.variables.iter_mut().zip(sizes) {
            variable.element = variable.element.or(size);
        }
    }

    /// Every register starts as zero, but only an `$s` register that the program counts in may rely on it: that is a
    /// global variable, much as in `.space`.
    fn preset(&self) -> u64 {
        let counters = self.text.iter().map(|statement| statement.instruction).filter(|i| match i
            .operation()
        {
            Addi | Addiu | Xori => i.rt() == i.rs(),
            Add | Addu | Sub | Subu => i.rd() == i.rs(),
            _ => false,
        });
        let globals = counters
            .map(Instruction::rs)
            .filter(|&register| ROLES[register as usize] == Role::Saved);
        let arguments = [A0, A1, A2].into_iter().filter(|_| self.dialect == Dialect::Spim);
        globals.chain(arguments).fold(0, |all, register| all | bit(register))
    }

    fn code(&self, &Statement { address, instruction, origin }: &Statement) -> Code {
        let span = self.map.outwards(origin).last().unwrap_or(origin.span);
        let mut code = Code::new(address, span, work(instruction));
        if instruction.form().fields.contains(&Field::Address) {
            code.pointers = bit(instruction.rs());
        }
        let is_branch = instruction.form().fields.last() == Some(&Field::Branch);
        // `b` is written as a test of `$zero`.
        let has_condition =
            instruction.rs() != Zero || instruction.rt() != Zero && instruction.operation() != Bgez;
        code.branches_to = (is_branch && has_condition).then(|| instruction.target());
        code
    }
}

fn bit(register: Register) -> u64 {
    1 << register as u8
}

fn work(i: Instruction) -> Work {
    let has_zero = i.rs() == Zero || i.rt() == Zero;
    match i.operation() {
        // The register gives the bytes that the load does not, and the other half of the pair replaces them.
        Lwl | Lwr => Work::Constant,
        _ if i.form().fields.contains(&Field::Address) => Work::Copy,
        Add | Addu | Or if has_zero => Work::Copy,
        Addi | Addiu | Ori if i.unsigned() == 0 => Work::Copy,
        Mfhi | Mflo | Mthi | Mtlo => Work::Copy,
        Sub | Subu | Xor if i.rs() == i.rt() => Work::Constant,
        And | Mul if has_zero => Work::Constant,
        Andi => Work::Mask(!i.unsigned()),
        Add | Addu | Addi | Addiu | Sub | Subu => Work::Offset,
        Beq | Bne if i.rs() == i.rt() => Work::Constant,
        Jr if i.rs() == Ra => Work::Return,
        Beq | Bne | Blez | Bgtz | Bltz | Bgez | Bltzal | Bgezal | Jr | Jalr => Work::Decide,
        Trap | TrapImmediate => Work::Decide,
        Syscall => Work::Service,
        _ => Work::Compute,
    }
}
