//! What SPIM and mipsy accept and MARS does not.

use super::{AT, Expansion, SP, ZERO, indexed};
use crate::syntax::Operand::{self, Fpr, Gpr, Int, Memory, Real};
use inarow_mips::Register;

const FP: u32 = Register::Fp as u32;

/// Those whose first source may be left out when it is also the destination.
const SHORTENED: &str = "add addu addi addiu sub subu subi subiu and or xor nor slt sltu slti sltiu mul sll srl sra sllv srlv srav";

impl Expansion {
    pub(super) fn spim(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        match (mnemonic, operands) {
            (_, [d @ Gpr(_), t]) if SHORTENED.split(' ').any(|name| name == mnemonic) => {
                return self.any(mnemonic, &[d.clone(), d.clone(), t.clone()]);
            }
            ("slt" | "sltu" | "slti" | "sltiu" | "nor", [Gpr(d), Gpr(s), value @ Int(_)]) => {
                let t = self.in_register(value)?;
                self.op(&mnemonic.replace('i', ""), &[*d, *s, t]);
            }
            ("sll" | "srl" | "sra", [_, _, Gpr(_)]) => {
                return self.any(&format!("{mnemonic}v"), operands);
            }
            ("sllv" | "srlv" | "srav", [_, _, Int(_)]) => {
                return self.any(&mnemonic[..3], operands);
            }
            ("rotr" | "rotrv", [Gpr(d), Gpr(s), amount]) => {
                return self.rotate(false, *d, *s, amount);
            }
            ("seb" | "seh", &[Gpr(d), Gpr(t)]) => {
                let bits = if mnemonic == "seb" { 24 } else { 16 };
                self.op("sll", &[d, t, bits]);
                self.op("sra", &[d, d, bits]);
            }
            ("li", [Gpr(d), Memory(address)]) if address.base.is_none() => {
                return self.load_address(*d, address);
            }
            ("lui", &[Gpr(d), Int(value @ -0x8000..0)]) => self.op("lui", &[d, value as u32]),
            ("li.s" | "li.d", &[Fpr(f), Int(value)]) => {
                return self.spim(mnemonic, &[Fpr(f), Real(value.into())]);
            }
            ("li.s", &[Fpr(f), Real(value)]) => self.load_float_bits(f, (value as f32).to_bits()),
            ("li.d", &[Fpr(f @ ..31), Real(value)]) => {
                self.load_float_bits(f, value.to_bits() as u32);
                self.load_float_bits(f + 1, (value.to_bits() >> 32) as u32);
            }
            ("j", [Gpr(_)]) => return self.any("jr", operands),
            ("jal", [Gpr(_)] | [Gpr(_), Gpr(_)]) => return self.any("jalr", operands),
            ("bal", [label]) => return self.any("bgezal", &[Gpr(ZERO), label.clone()]),
            // With no delay slots, a likely branch is an ordinary one.
            ("beql" | "bnel" | "bgezl" | "bgtzl" | "blezl" | "bltzl", _) => {
                return self.any(&mnemonic[..mnemonic.len() - 1], operands);
            }
            ("begin", []) => {
                self.stack("push", FP)?;
                self.op("addiu", &[FP, SP, 4]);
            }
            ("end", []) => {
                self.op("addiu", &[SP, FP, 0]);
                self.op("lw", &[FP, indexed(-4, SP)]);
            }
            _ => return None,
        }
        Some(())
    }

    fn load_float_bits(&mut self, register: u32, bits: u32) {
        self.load_immediate(AT, bits as i32);
        self.op("mtc1", &[AT, register]);
    }
}
