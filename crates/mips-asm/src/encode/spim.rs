//! SPIM's pseudo-instructions, with the expansions that it gives them.

use super::{AT, Blank, Expansion, Part, ZERO, is_short, is_unsigned_short};
use crate::syntax::Address;
use crate::syntax::Operand::{self, Fpr, Gpr, Int, Memory, Real};

impl Expansion {
    pub(super) fn spim(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        (self.spim_with_number(mnemonic, operands))
            .or_else(|| self.spim_in_registers(mnemonic, operands))
            .or_else(|| self.spim_branch(mnemonic, operands))
            .or_else(|| self.spim_coprocessor(mnemonic, operands))
            .or_else(|| self.memory(mnemonic, operands))
    }

    /// The forms that end in a number.
    fn spim_with_number(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        let (d, source, value) = match operands {
            [Gpr(d), Gpr(s), value] => (*d, Some(*s), self.number(value)?),
            [Gpr(d), value] => (*d, None, self.number(value)?),
            _ => return None,
        };
        let s = source.unwrap_or(d);
        match (mnemonic, source) {
            ("li", None) => self.immediate("ori", d, ZERO, &value),
            ("lui", None) => match value.known() {
                Some(high) if is_unsigned_short(high) => self.op("lui", &[d, high as u32]),
                Some(high @ -0x8000..0) if !self.options.is_strict => {
                    self.op("lui", &[d, high as u32])
                }
                _ => {
                    self.trap =
                        Some("this does not fit in 16 bits, so SPIM loads it as `li` would");
                    self.immediate("ori", d, ZERO, &value);
                }
            },
            ("addi" | "addiu" | "slti" | "sltiu" | "andi" | "ori" | "xori", _) => {
                self.immediate(mnemonic, d, s, &value)
            }
            ("add" | "slt" | "and" | "or" | "xor", _) => {
                self.immediate(&format!("{mnemonic}i"), d, s, &value)
            }
            ("addu" | "sltu", _) => self.immediate(&mnemonic.replace('u', "iu"), d, s, &value),
            ("sub" | "subu", _) => {
                let negated = Address::constant(value.known()?.wrapping_neg());
                self.immediate(&mnemonic.replace("sub", "addi"), d, s, &negated);
            }
            ("sllv" | "srlv" | "srav", _) | ("sll" | "srl" | "sra", Some(_)) => {
                let bits = value.known()?;
                if !(0..32).contains(&bits) {
                    self.trap = Some("SPIM keeps only the low five bits of a shift");
                }
                self.op(&mnemonic[..3], &[d, s, bits as u32]);
            }
            ("rol" | "ror", Some(_)) => {
                return self.rotate(mnemonic == "rol", d, s, &Int(value.known()?));
            }
            ("mul", Some(_)) => {
                self.immediate("ori", AT, ZERO, &value);
                self.op("mul", &[d, s, AT]);
            }
            ("mulo" | "mulou", Some(_)) if value.known() == Some(0) => self.op("ori", &[d, ZERO]),
            ("div" | "divu" | "rem" | "remu", Some(_)) if value.known() != Some(0) => {
                self.immediate("ori", AT, ZERO, &value);
                self.divide(mnemonic, d, s, AT);
            }
            ("nor", _) => {
                let t = self.zero_or_at(&value);
                self.op("nor", &[d, s, t]);
            }
            (
                "mulo" | "mulou" | "seq" | "sne" | "sgt" | "sgtu" | "sge" | "sgeu" | "sle" | "sleu",
                Some(_),
            ) => {
                let t = self.zero_or_at(&value);
                return self.spim_in_registers(mnemonic, &[Gpr(d), Gpr(s), Gpr(t)]);
            }
            _ => return None,
        }
        Some(())
    }

    fn spim_in_registers(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        match (mnemonic, operands) {
            ("move" | "not" | "neg" | "negu", [Gpr(_), Gpr(_)])
            | ("rol" | "ror" | "sgt" | "sgtu", [Gpr(_), Gpr(_), Gpr(_)]) => {
                return self.arithmetic(mnemonic, operands);
            }
            ("abs", &[Gpr(d), Gpr(s)]) => {
                if d != s {
                    self.op("addu", &[d, ZERO, s]);
                }
                self.skip_if("bgez", s, 0, 1);
                self.op("sub", &[d, ZERO, s]);
            }
            ("sll" | "srl" | "sra", &[Gpr(d), Gpr(t), Gpr(s)]) => {
                self.op(&format!("{mnemonic}v"), &[d, t, s])
            }
            ("div" | "divu" | "rem" | "remu", &[Gpr(d), Gpr(s), Gpr(t)]) => {
                if d != ZERO {
                    self.break_unless("bne", t, ZERO);
                }
                self.divide(mnemonic, d, s, t);
            }
            ("mulo", &[Gpr(ZERO), Gpr(s), Gpr(t)]) => self.op("mult", &[s, t]),
            ("mulou", &[Gpr(ZERO), Gpr(s), Gpr(t)]) => self.op("multu", &[s, t]),
            ("mulo" | "mulou", &[Gpr(d), Gpr(s), Gpr(t)]) => self.multiply(mnemonic, d, s, t),
            ("seq" | "sne", &[Gpr(d), Gpr(s), Gpr(t)]) => {
                self.skip_if("beq", t, s, 2);
                self.op("ori", &[d, ZERO, (mnemonic == "sne").into()]);
                self.skip_if("beq", ZERO, ZERO, 1);
                self.op("ori", &[d, ZERO, (mnemonic == "seq").into()]);
            }
            ("sge" | "sgeu" | "sle" | "sleu", &[Gpr(d), Gpr(s), Gpr(t)]) => {
                self.skip_if("bne", t, s, 2);
                self.op("ori", &[d, ZERO, 1]);
                self.skip_if("beq", ZERO, ZERO, 1);
                let (low, high) = if mnemonic.starts_with("sle") { (s, t) } else { (t, s) };
                self.op(&format!("slt{}", &mnemonic[3..]), &[d, low, high]);
            }
            ("j", &[Gpr(s)]) | ("j" | "jr", &[Gpr(_), Gpr(s)]) => self.op("jr", &[s]),
            ("jal", [Gpr(_)] | [Gpr(_), Gpr(_)]) => return self.any("jalr", operands),
            ("sync", [Int(_)]) => self.op("sync", &[]),
            ("cache" | "pref", [Int(_), Int(_) | Memory(_)]) => self.op("nop", &[]),
            _ => return None,
        }
        Some(())
    }

    fn spim_branch(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        let (label, compared) = operands.split_last()?;
        let target = self.target(label)?;
        let (branch, s, t) = match (mnemonic, compared) {
            ("jr" | "jalr", []) if matches!(label, Int(_)) => return None,
            ("jr", []) => ("j", 0, 0),
            ("jalr", []) => ("jal", 0, 0),
            ("bal", []) => ("bgezal", ZERO, 0),
            (_, [] | [Gpr(_)] | [Gpr(_), Gpr(_)]) => return self.branch(mnemonic, operands),
            ("beq" | "bne" | "beql" | "bnel", [Gpr(s), value]) => {
                (mnemonic, self.zero_or_at(&self.number(value)?), *s)
            }
            (_, [Gpr(s), value]) => {
                let is_taken_if_set =
                    self.spim_compare(mnemonic, *s, self.number(value)?, label)?;
                (if is_taken_if_set { "bne" } else { "beq" }, AT, ZERO)
            }
            _ => return None,
        };
        self.op_with(branch, &[s, t], Some(target));
        Some(())
    }

    /// Sets `$at` to 0 or 1, and says whether 1 means that the branch is taken.
    fn spim_compare(&mut self, branch: &str, s: u32, value: Address, to: &Operand) -> Option<bool> {
        match branch {
            "blt" | "bge" => self.immediate("slti", AT, s, &value),
            "bltu" | "bgeu" => self.immediate("sltiu", AT, s, &value),
            "ble" | "bgt" => {
                if value.known() == Some(i32::MAX) {
                    if !self.options.is_strict {
                        self.op("ori", &[AT, ZERO, 1]);
                        return Some(branch == "ble");
                    }
                    self.trap = Some(
                        "SPIM adds 1 to this constant, which overflows, so the branch does the opposite",
                    );
                }
                let next = Address { offset: Some(value.offset().wrapping_add(1)), ..value };
                self.immediate("slti", AT, s, &next);
            }
            "bleu" | "bgtu" => {
                self.immediate("ori", AT, ZERO, &value);
                match branch {
                    "bleu" => self.op_with("beq", &[AT, s], self.target(to)),
                    _ => self.skip_if("beq", AT, s, 2),
                }
                self.op("sltu", &[AT, s, AT]);
            }
            _ => return None,
        }
        Some(branch.starts_with("bl"))
    }

    /// A coprocessor's register can be written `$4` or `$f4`.
    fn spim_coprocessor(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        match (mnemonic, operands) {
            ("mfc0" | "mtc0" | "mfc1" | "mtc1" | "cfc1" | "ctc1", &[Gpr(t), Gpr(n) | Fpr(n)]) => {
                self.op(mnemonic, &[t, n])
            }
            ("mfc1.d" | "mtc1.d", &[Gpr(t), Gpr(n) | Fpr(n)]) => {
                return self.arithmetic(mnemonic, &[Gpr(t), Fpr(n)]);
            }
            ("s.s" | "s.d", [Gpr(n), address]) => {
                return self.memory(mnemonic, &[Fpr(*n), address.clone()]);
            }
            ("li.s", &[Fpr(f), Real(value)]) => self.load_float_bits(f, (value as f32).to_bits()),
            ("li.d", &[Fpr(f @ ..31), Real(value)]) => {
                self.load_float_bits(f, value.to_bits() as u32);
                self.load_float_bits(f + 1, (value.to_bits() >> 32) as u32);
            }
            _ => return None,
        }
        Some(())
    }

    /// SPIM takes the address of a label for a number only in a sum.
    pub(super) fn number(&self, operand: &Operand) -> Option<Address> {
        match operand {
            Int(value) => Some(Address::constant(*value)),
            Memory(address @ Address { base: None, offset, .. })
                if offset.is_some() || !self.options.is_strict =>
            {
                Some(address.clone())
            }
            _ => None,
        }
    }

    /// `mnemonic t, s, value`, by way of `$at` if the value is too wide, or is not known yet.
    pub(super) fn immediate(&mut self, mnemonic: &str, t: u32, s: u32, value: &Address) {
        let is_signed = mnemonic.starts_with("add") || mnemonic.starts_with("slt");
        let fits = if is_signed { is_short } else { is_unsigned_short };
        match value.known() {
            Some(value) if fits(value) => self.op(mnemonic, &[t, s, value as u32]),
            _ if s == ZERO && matches!(mnemonic, "ori" | "addi" | "addiu") => {
                self.load_in_halves(t, value)
            }
            _ => {
                self.load_in_halves(AT, value);
                self.op(&mnemonic.replace('i', ""), &[t, s, AT]);
            }
        }
    }

    /// Whether a load or a store of `address + extra` is a single instruction.
    pub(super) fn is_direct_in_spim(&mut self, address: &Address, extra: i32) -> bool {
        let Some(offset) = address.known().map(|known| known.wrapping_add(extra)) else {
            return false;
        };
        let wraps = self.options.is_strict && (0x8000..0x1_0000).contains(&offset);
        if wraps {
            self.trap = Some("SPIM takes an offset from 32768 to 65535 for a negative one");
        }
        is_short(offset) || wraps
    }

    /// Leaves out a half that is known to be zero.
    fn load_in_halves(&mut self, t: u32, value: &Address) {
        match value.known().map(|value| value as u32) {
            Some(value) if value & 0xffff == 0 => self.op("lui", &[t, value >> 16]),
            Some(value @ ..0x1_0000) => self.op("ori", &[t, ZERO, value]),
            _ => self.load_wide(t, value),
        }
    }

    fn zero_or_at(&mut self, value: &Address) -> u32 {
        if value.known() == Some(0) {
            return ZERO;
        }
        self.immediate("ori", AT, ZERO, value);
        AT
    }

    fn divide(&mut self, mnemonic: &str, d: u32, s: u32, t: u32) {
        self.op(if mnemonic.ends_with('u') { "divu" } else { "div" }, &[s, t]);
        if d != ZERO {
            self.op(if mnemonic.starts_with("div") { "mflo" } else { "mfhi" }, &[d]);
        }
    }

    fn skip_if(&mut self, branch: &str, s: u32, t: u32, instructions: i32) {
        let offset = 4 * (instructions + 1);
        self.op_with(branch, &[s, t], Some(Blank { part: Part::Target, label: None, offset }));
    }

    fn load_float_bits(&mut self, register: u32, bits: u32) {
        self.immediate("ori", AT, ZERO, &Address::constant(bits as i32));
        self.op("mtc1", &[AT, register]);
    }
}
