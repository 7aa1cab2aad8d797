//! x86. The assembler has already expanded macros, INVOKE, frames and `.IF`.

use crate::code::Operator::{self, *};
use crate::code::{Builder, Code, Op, Operand, Register, SCRATCH, STACK, ZERO};
use crate::hash;
use inarow_x86::{
    self as x86, Address, Condition, Image, Instruction, Mnemonic, Routine, Size, layout,
};

const EAX: Register = 0;
const ECX: Register = 1;
const EDX: Register = 2;
const EBP: Register = 5;
const ESI: Register = 6;
const EDI: Register = 7;
/// Added to the number of EAX, ECX, EDX or EBX for its second byte, which counts as a register of its own.
const HIGH: Register = 8;
/// Holds the result that the flags describe.
const FLAGS: Register = 32;

pub(crate) fn lift(image: &Image) -> Code {
    let mut lifter = Lifter(Builder::default());
    for (instruction, &span) in image.code.iter().zip(&image.spans) {
        lifter.0.begin(&image.sources, span);
        match instruction.target() {
            Some(address) => lifter.transfer(instruction.mnemonic, address),
            None => lifter.instruction(instruction),
        }
    }
    lifter.0.finish(image.entry)
}

struct Lifter(Builder);

fn numbered(register: x86::Register) -> Register {
    match register.number() as Register {
        number if register.is_high_byte() => number + HIGH,
        _ if register.whole() == x86::Register::ESP => STACK,
        number => number,
    }
}

fn mask(registers: &[Register]) -> u64 {
    registers.iter().fold(0, |mask, register| mask | 1 << register)
}

impl Lifter {
    fn transfer(&mut self, mnemonic: Mnemonic, address: u32) {
        use Condition::*;
        let target = address.wrapping_sub(layout::CODE) as usize;
        let (flags, counter) = (Operand::Register(FLAGS), Operand::Register(ECX));
        match (mnemonic, Routine::at(address).map(Routine::name)) {
            (_, Some("ExitProcess")) => self.0.push(Op::Exit),
            (_, Some(name)) => {
                let reads = mask(&[EAX, ECX, EDX, EDX + HIGH]);
                self.0.push(Op::Service { name: hash(name), reads, result: Some(EAX) });
            }
            (Mnemonic::Call, _) => self.0.push(Op::Call { target: Some(target) }),
            (Mnemonic::Jmp, _) => self.0.push(Op::Jump { target }),
            (Mnemonic::Jump(Less | GreaterOrEqual | Below | AboveOrEqual | Sign | NoSign), _) => {
                self.0.branch_on_less(flags, ZERO, target);
            }
            (Mnemonic::Jump(Greater | LessOrEqual | Above | BelowOrEqual), _) => {
                self.0.branch_on_less(ZERO, flags, target);
            }
            (Mnemonic::Jump(_), _) => self.0.push(Op::Branch { a: flags, b: ZERO, target }),
            _ => {
                if mnemonic != Mnemonic::Jcxz {
                    self.0.set(ECX, Subtract, counter, Operand::Number(1));
                }
                self.0.push(Op::Branch { a: counter, b: ZERO, target });
            }
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        use Mnemonic as M;
        let [first, second, third] = instruction.operands;
        let (stack, one) = (Operand::Register(STACK), x86::Operand::Immediate(1));
        let name = || hash(format!("{:?}", instruction.mnemonic));
        match instruction.mnemonic {
            M::Nop | M::Data | M::Pusha | M::Popa | M::Pushf | M::Popf | M::Enter | M::Leave => {}
            M::Cbw | M::Cwd | M::Clc | M::Stc | M::Cmc | M::Cld | M::Std => {}
            M::Ret | M::Jmp => self.0.push(Op::Return),
            M::Call => self.0.push(Op::Call { target: None }),
            M::Mov | M::Movzx | M::Movsx => {
                let value = self.read(second, SCRATCH[1]);
                self.write(first, value);
            }
            M::Lea => {
                if let x86::Operand::Memory(address, _) = second {
                    let address = self.address(address);
                    self.write(first, address);
                }
            }
            M::Xchg => {
                let a = self.read(first, SCRATCH[1]);
                let a = self.0.copy(SCRATCH[1], a);
                let b = self.read(second, FLAGS);
                self.write(first, b);
                self.write(second, a);
            }
            M::Push => {
                let value = self.read(first, SCRATCH[1]);
                self.0.set(STACK, Subtract, stack, Operand::Number(4));
                self.0.push(Op::Store { value, address: stack });
            }
            M::Pop => {
                self.0.push(Op::Load { to: SCRATCH[1], address: stack });
                self.0.set(STACK, Add, stack, Operand::Number(4));
                self.write(first, Operand::Register(SCRATCH[1]));
            }
            M::Cmp => _ = self.compute(Subtract, first, second),
            M::Test => _ = self.compute(And, first, second),
            M::Inc => self.update(first, Add, first, one),
            M::Dec => self.update(first, Subtract, first, one),
            M::Neg => self.update(first, Subtract, x86::Operand::Immediate(0), first),
            M::Add => self.update(first, Add, first, second),
            M::Sub => self.update(first, Subtract, first, second),
            M::And => self.update(first, And, first, second),
            M::Or => self.update(first, Or, first, second),
            M::Xor => self.update(first, Xor, first, second),
            M::Shl => self.update(first, ShiftLeft, first, second),
            M::Shr | M::Sar => self.update(first, ShiftRight, first, second),
            M::Imul if third != x86::Operand::None => self.update(first, Multiply, second, third),
            M::Imul if second != x86::Operand::None => self.update(first, Multiply, first, second),
            M::Mul | M::Imul => {
                let eax = x86::Register::EAX.into();
                self.update(eax, Multiply, eax, first);
            }
            M::Div | M::Idiv => {
                let (dividend, divisor) = (Operand::Register(EAX), self.read(first, SCRATCH[1]));
                let rest = if instruction.size == Size::Byte { EAX + HIGH } else { EDX };
                self.0.set(rest, Remainder, dividend, divisor);
                self.0.set(EAX, Divide, dividend, divisor);
            }
            _ if first == x86::Operand::None => {
                let reads = mask(&[EAX, ECX, ESI, EDI]);
                self.0.push(Op::Service { name: name(), reads, result: Some(EAX) });
            }
            _ => self.update(first, Other(name()), first, second),
        }
    }

    fn compute(&mut self, operator: Operator, a: x86::Operand, b: x86::Operand) -> Operand {
        let (a, b) = (self.read(a, SCRATCH[1]), self.read(b, FLAGS));
        self.0.set(FLAGS, operator, a, b)
    }

    fn update(&mut self, to: x86::Operand, operator: Operator, a: x86::Operand, b: x86::Operand) {
        let result = self.compute(operator, a, b);
        self.write(to, result);
    }

    /// A value from memory is put in `spare`.
    fn read(&mut self, operand: x86::Operand, spare: Register) -> Operand {
        match operand {
            x86::Operand::None => ZERO,
            x86::Operand::Register(register) => Operand::Register(numbered(register)),
            x86::Operand::Immediate(number) => Operand::Number(number as i32),
            x86::Operand::Memory(address, _) => {
                let address = self.variable(address);
                self.0.push(Op::Load { to: spare, address });
                Operand::Register(spare)
            }
        }
    }

    fn write(&mut self, operand: x86::Operand, value: Operand) {
        match operand {
            x86::Operand::Register(register) => _ = self.0.copy(numbered(register), value),
            x86::Operand::Memory(address, _) => {
                let address = self.variable(address);
                self.0.push(Op::Store { value, address });
            }
            x86::Operand::None | x86::Operand::Immediate(_) => {}
        }
    }

    /// The fields of a structure can be put in any order, so no offset counts but one on the stack.
    fn variable(&mut self, address: Address) -> Operand {
        let is_on_stack = address.base.map(numbered) == Some(STACK);
        self.address(if is_on_stack {
            address
        } else {
            Address { displacement: layout::DATA, ..address }
        })
    }

    fn address(&mut self, Address { base, index, displacement }: Address) -> Operand {
        let base = base.map(numbered);
        // The order of a procedure's locals is as free as that of the data, so each gets one data address.
        let (base, displacement) =
            if base == Some(EBP) { (None, layout::DATA) } else { (base, displacement) };
        let base = base.map_or(ZERO, Operand::Register);
        let sum = self.0.set(SCRATCH[0], Add, base, Operand::Number(displacement as i32));
        let Some((index, scale)) = index else { return sum };
        let (index, scale) = (Operand::Register(numbered(index)), Operand::Number(scale.into()));
        let scaled = self.0.set(SCRATCH[2], Multiply, index, scale);
        self.0.set(SCRATCH[0], Add, sum, scaled)
    }
}
