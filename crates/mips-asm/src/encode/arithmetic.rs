//! Pseudo-instructions that compute.

use super::{AT, Blank, Expansion, Part, ZERO, is_short, is_unsigned_short};
use crate::syntax::Address;
use crate::syntax::Operand::{self, Fpr, Gpr, Int};
use inarow_mips::Dialect;

impl Expansion {
    pub(super) fn arithmetic(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        match (mnemonic, operands) {
            ("move", &[Gpr(d), Gpr(s)]) => self.op("addu", &[d, ZERO, s]),
            ("not", &[Gpr(d), Gpr(s)]) => self.op("nor", &[d, s, ZERO]),
            ("neg", &[Gpr(d), Gpr(s)]) => self.op("sub", &[d, ZERO, s]),
            ("negu", &[Gpr(d), Gpr(s)]) => self.op("subu", &[d, ZERO, s]),
            ("abs", &[Gpr(d), Gpr(s)]) => {
                self.op("sra", &[AT, s, 31]);
                self.op("xor", &[d, AT, s]);
                self.op("subu", &[d, d, AT]);
            }
            ("li", &[Gpr(d), Int(value)]) => self.load_immediate(d, value),
            ("mfc1.d" | "mtc1.d", &[Gpr(t @ ..31), Fpr(f @ ..31)]) => {
                self.op(&mnemonic[..4], &[t, f]);
                self.op(&mnemonic[..4], &[t + 1, f + 1]);
            }
            ("and" | "or" | "xor" | "andi" | "ori" | "xori", &[Gpr(d), Int(value)])
                if !self.is(Dialect::Cs0447) =>
            {
                return self.logic(mnemonic, d, d, value);
            }
            ("and" | "or" | "xor" | "andi" | "ori" | "xori", &[Gpr(d), Gpr(s), Int(value)]) => {
                return self.logic(mnemonic, d, s, value);
            }
            ("add", &[Gpr(d), Gpr(s), Int(value)]) if is_short(value) => {
                self.op("addi", &[d, s, value as u32])
            }
            ("add" | "addi" | "sub" | "subi" | "mul", [Gpr(d), Gpr(s), value @ Int(_)]) => {
                let t = self.in_register(value)?;
                self.op(&mnemonic[..3], &[*d, *s, t]);
            }
            ("addu" | "addiu" | "subu" | "subiu", &[Gpr(d), Gpr(s), Int(value)]) => {
                let t = self.wide_in_at(value);
                self.op(&mnemonic.replace('i', ""), &[d, s, t]);
            }
            ("rol" | "ror", [Gpr(d), Gpr(s), amount]) => {
                return self.rotate(mnemonic == "rol", *d, *s, amount);
            }
            (
                "seq" | "sne" | "sgt" | "sgtu" | "sge" | "sgeu" | "sle" | "sleu",
                [Gpr(d), Gpr(s), right],
            ) => {
                let t = self.in_register(right)?;
                self.set_if(mnemonic, *d, *s, t);
            }
            ("mulu" | "mulo" | "mulou", [Gpr(d), Gpr(s), right]) => {
                let t = self.in_register(right)?;
                self.multiply(mnemonic, *d, *s, t);
            }
            ("div" | "divu" | "rem" | "remu", [Gpr(d), Gpr(s), right]) => {
                let t = self.in_register(right)?;
                match right {
                    Gpr(_) => self.break_unless("bne", t, ZERO),
                    Int(0) => {
                        self.trap =
                            Some("dividing by the constant 0 gives an old result, with no fault")
                    }
                    _ => {}
                }
                self.op(if mnemonic.ends_with('u') { "divu" } else { "div" }, &[*s, t]);
                self.op(if mnemonic.starts_with("div") { "mflo" } else { "mfhi" }, &[*d]);
            }
            _ => return None,
        }
        Some(())
    }

    pub(super) fn load_immediate(&mut self, d: u32, value: i32) {
        if is_short(value) {
            self.op("addiu", &[d, ZERO, value as u32]);
        } else if is_unsigned_short(value) {
            self.op("ori", &[d, ZERO, value as u32]);
        } else {
            self.load_wide(d, &Address::constant(value));
        }
    }

    fn logic(&mut self, mnemonic: &str, d: u32, s: u32, value: i32) -> Option<()> {
        let plain = mnemonic.trim_end_matches('i');
        if is_unsigned_short(value) {
            self.op(&format!("{plain}i"), &[d, s, value as u32]);
        } else if plain != mnemonic {
            let t = self.wide_in_at(value);
            self.op(plain, &[d, s, t]);
        } else {
            return None;
        }
        Some(())
    }

    pub(super) fn rotate(&mut self, is_left: bool, d: u32, s: u32, amount: &Operand) -> Option<()> {
        let (along, back) = if is_left { ("sll", "srl") } else { ("srl", "sll") };
        match *amount {
            Gpr(t) => {
                self.op("subu", &[AT, ZERO, t]);
                self.op(&format!("{back}v"), &[AT, s, AT]);
                self.op(&format!("{along}v"), &[d, s, t]);
            }
            Int(bits @ 0..32) => {
                self.op(back, &[AT, s, 32 - bits as u32]);
                self.op(along, &[d, s, bits as u32]);
            }
            _ => return None,
        }
        self.op("or", &[d, d, AT]);
        Some(())
    }

    fn set_if(&mut self, mnemonic: &str, d: u32, s: u32, t: u32) {
        let less = if mnemonic.ends_with('u') { "sltu" } else { "slt" };
        let relation = &mnemonic[1..3];
        match relation {
            "eq" | "ne" => self.op("subu", &[d, s, t]),
            "ge" => self.op(less, &[d, s, t]),
            _ => self.op(less, &[d, t, s]),
        }
        if matches!(relation, "eq" | "ge" | "le") {
            self.op("ori", &[AT, ZERO, 1]);
        }
        match relation {
            "eq" => self.op("sltu", &[d, d, AT]),
            "ne" => self.op("sltu", &[d, ZERO, d]),
            "ge" | "le" => self.op("subu", &[d, AT, d]),
            _ => {}
        }
    }

    pub(super) fn multiply(&mut self, mnemonic: &str, d: u32, s: u32, t: u32) {
        self.op(if mnemonic == "mulo" { "mult" } else { "multu" }, &[s, t]);
        if mnemonic == "mulo" {
            self.op("mfhi", &[AT]);
            self.op("mflo", &[d]);
            self.op("sra", &[d, d, 31]);
            self.break_unless("beq", AT, d);
        } else if mnemonic == "mulou" {
            self.op("mfhi", &[AT]);
            self.break_unless("beq", AT, ZERO);
        }
        self.op("mflo", &[d]);
    }

    pub(super) fn break_unless(&mut self, branch: &str, s: u32, t: u32) {
        let offset = if self.options.delayed_branches { 12 } else { 8 };
        self.op_with(branch, &[s, t], Some(Blank { part: Part::Target, label: None, offset }));
        if self.options.delayed_branches {
            self.op("nop", &[]);
        }
        // The fork made `break` a breakpoint, so it traps instead.
        self.op(if self.is(Dialect::Cs0447) { "teq" } else { "break" }, &[]);
    }
}
