//! MIPS. The assembler has already expanded macros and pseudo-instructions.

use crate::code::Operator::{self, *};
use crate::code::{Builder, Code, Op, Operand, Register, SCRATCH, ZERO};
use crate::hash;
use inarow_mips::{Field, Image, Instruction, Register as Named};

const V0: Register = Named::V0 as Register;
const A0: Register = Named::A0 as Register;
const HI: Register = 32;
const LO: Register = 33;
/// Stands for all the floating-point registers and flags.
const FLOAT: Register = 34;

pub(crate) fn lift(image: &Image) -> Code {
    let index = |address: u32| image.text.partition_point(|statement| statement.address < address);
    let mut lifter = Lifter { code: Builder::default(), service: None };
    for (at, statement) in image.text.iter().enumerate() {
        let call = image.map.outwards(statement.origin).last().unwrap_or(statement.origin.span);
        lifter.code.begin(&image.map.sources, call);
        // The checked pseudo-instructions branch over a `break`, and the plain ones do not.
        let is_break =
            |at: usize| image.text.get(at).is_some_and(|s| s.instruction.form().name == "break");
        let (instruction, target) = (statement.instruction, index(statement.instruction.target()));
        let is_guard = is_break(at + 1) && instruction.form().fields.contains(&Field::Branch);
        if !is_break(at) && !is_guard {
            lifter.instruction(instruction, target);
        }
    }
    lifter.code.finish(index(image.entry))
}

struct Lifter {
    code: Builder,
    /// The number that the lines above last put in `$v0`.
    service: Option<i32>,
}

fn read(register: Named) -> Operand {
    if register == Named::Zero { ZERO } else { Operand::Register(register as Register) }
}

impl Lifter {
    fn instruction(&mut self, i: Instruction, target: usize) {
        let (name, fields) = (i.form().name, i.form().fields);
        let (s, t) = (read(i.rs()), read(i.rt()));
        let (rt, rd) = (i.rt() as Register, i.rd() as Register);
        let number = |bits: u32| Operand::Number(bits as i32);
        let (float, other) = (Operand::Register(FLOAT), Other(hash(name)));
        match (name, fields) {
            ("nop", _) => {}
            ("syscall", _) => self.syscall(),
            ("j", _) => self.code.push(Op::Jump { target }),
            ("jal" | "bgezal" | "bltzal", _) => self.code.push(Op::Call { target: Some(target) }),
            ("jalr", _) => self.code.push(Op::Call { target: None }),
            ("jr" | "eret", _) => self.code.push(Op::Return),
            ("beq", _) if s == t => self.code.push(Op::Jump { target }),
            ("bgez" | "blez", _) if s == ZERO => self.code.push(Op::Jump { target }),
            ("bne", _) if s == t => {}
            ("bltz" | "bgtz", _) if s == ZERO => {}
            ("beq" | "bne", _) => self.code.push(Op::Branch { a: s, b: t, target }),
            ("bltz" | "bgez", _) => self.code.branch_on_less(s, ZERO, target),
            ("bgtz" | "blez", _) => self.code.branch_on_less(ZERO, s, target),
            (_, [.., Field::Branch]) => self.code.push(Op::Branch { a: float, b: ZERO, target }),
            ("lui", _) => self.set(rt, Add, number(i.unsigned() << 16), ZERO),
            ("mfhi", _) => self.set(rd, Add, Operand::Register(HI), ZERO),
            ("mflo", _) => self.set(rd, Add, Operand::Register(LO), ZERO),
            ("mult" | "multu", _) => self.set(LO, Multiply, s, t),
            ("div" | "divu", _) => {
                self.set(LO, Divide, s, t);
                self.set(HI, Remainder, s, t);
            }
            ("mul", _) => {
                self.set(LO, Multiply, s, t);
                self.set(rd, Add, Operand::Register(LO), ZERO);
            }
            (_, [data, Field::Address]) => {
                let address = self.code.set(SCRATCH[0], Add, s, number(i.signed()));
                let (to, value) = if *data == Field::Ft { (FLOAT, float) } else { (rt, t) };
                let is_load = name.starts_with('l');
                self.service.take_if(|_| is_load && to == V0);
                self.code.push(if is_load {
                    Op::Load { to, address }
                } else {
                    Op::Store { value, address }
                });
            }
            (_, [Field::Rd, Field::Rs, Field::Rt]) => self.set(rd, operator(name), s, t),
            (_, [Field::Rd, Field::Rt, Field::Rs]) => self.set(rd, operator(name), t, s),
            (_, [Field::Rd, Field::Rt, Field::Shift]) => {
                self.set(rd, operator(name), t, number(i.shift()))
            }
            (_, [Field::Rt, Field::Rs, Field::Signed]) => {
                self.set(rt, operator(name), s, number(i.signed()))
            }
            (_, [Field::Rt, Field::Rs, Field::Unsigned]) => {
                self.set(rt, operator(name), s, number(i.unsigned()))
            }
            (_, [Field::Rd, ..]) => self.set(rd, other, s, ZERO),
            ("mfc0" | "mfc1", _) => self.set(rt, other, float, ZERO),
            (_, [Field::Rt, ..]) => self.set(FLOAT, other, float, t),
            (_, [Field::Rs, ..]) => self.set(LO, other, s, t),
            _ => self.set(FLOAT, other, float, ZERO),
        }
    }

    fn set(&mut self, to: Register, operator: Operator, a: Operand, b: Operand) {
        if to == V0 {
            self.service = match (operator, a, b) {
                (Add | Or, Operand::Number(a), Operand::Number(b)) if a == 0 || b == 0 => {
                    Some(a | b)
                }
                (Subtract, ZERO, Operand::Number(b)) => Some(b.wrapping_neg()),
                _ => None,
            };
        }
        self.code.set(to, operator, a, b);
    }

    /// Only the registers that a service reads may count, or padding in the others would.
    fn syscall(&mut self) {
        let (arguments, result) = match self.service {
            Some(10 | 17) => return self.code.push(Op::Exit),
            Some(2 | 3) => (0, None),
            Some(1 | 4 | 11 | 32 | 34..=36) => (1, None),
            Some(5..=7 | 12) => (0, Some(V0)),
            Some(8 | 40) => (2, None),
            Some(9) => (1, Some(V0)),
            Some(30) => (0, Some(A0)),
            Some(41 | 42) => (2, Some(A0)),
            _ => (4, Some(V0)),
        };
        let reads = 1 << V0 | ((1 << arguments) - 1) << A0;
        self.service.take_if(|_| result == Some(V0));
        self.code.push(Op::Service { name: 0, reads, result });
    }
}

fn operator(name: &str) -> Operator {
    match name {
        "add" | "addu" | "addi" | "addiu" => Add,
        "sub" | "subu" => Subtract,
        "and" | "andi" => And,
        "or" | "ori" => Or,
        "xor" | "xori" => Xor,
        "slt" | "sltu" | "slti" | "sltiu" => Less,
        "sll" | "sllv" => ShiftLeft,
        "srl" | "srlv" | "sra" | "srav" => ShiftRight,
        _ => Other(hash(name)),
    }
}
