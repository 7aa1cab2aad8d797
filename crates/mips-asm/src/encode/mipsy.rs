//! What mipsy accepts and SPIM does not, in terms of SPIM's forms.

use super::{AT, Expansion, SP, ZERO, indexed};
use crate::syntax::Operand::{self, Fpr, Gpr, Int, Real};
use inarow_mips::Register;

const FP: u32 = Register::Fp as u32;
const A0: u32 = Register::A0 as u32;
const V0: u32 = Register::V0 as u32;

/// Those whose first source may be left out when it is also the destination, by the count of operands left.
const SHORTENED: [&str; 2] = [
    "neg negu not abs clo clz seb seh wsbh zeb zeh",
    "add addu addi addiu sub subu subi subiu and andi or ori xor xori nor mul rem remu \
     slt sltu slti sltiu sle sleu sgt sgtu sge sgeu sll srl sra sllv srlv srav rol ror rotr rotrv",
];

/// Those that take a number for any one source, by the position of the first source.
const WITH_NUMBERS: [&str; 2] = [
    "mthi mtlo mult multu div divu teq tne tge tgeu tlt tltu \
     beq bne blt bltu bge bgeu bgt bgtu ble bleu dbg_print_int dbg_print_char dbg_print_str",
    "add addu sub subu and or xor nor not mul div rem remu slt sltu sle sleu sgt sgtu sge sgeu \
     seq sne sll srl sra sllv srlv srav",
];

impl Expansion {
    pub(super) fn mipsy(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        let is_listed = |names: &str| names.split_whitespace().any(|name| name == mnemonic);
        match (mnemonic, operands) {
            ("copy", _) => return self.any("move", operands),
            ("mod" | "modu", _) => return self.any(&mnemonic.replace("mod", "rem"), operands),
            (_, [d @ Gpr(_), rest @ ..])
                if SHORTENED.get(rest.len()).copied().is_some_and(is_listed)
                    && (self.options.loose_operands || !rest.is_empty()) =>
            {
                return self.any(mnemonic, &[std::slice::from_ref(d), operands].concat());
            }
            ("teqi" | "tnei" | "tgei" | "tgeiu" | "tlti" | "tltiu", [_, Int(_)]) => {
                return self.any(&mnemonic.replace('i', ""), operands);
            }
            ("incr", &[Gpr(s)]) => self.op("addiu", &[s, s, 1]),
            ("decr", &[Gpr(s)]) => self.op("addiu", &[s, s, -1i32 as u32]),
            ("rotr" | "rotrv", [Gpr(d), Gpr(s), amount]) => {
                return self.rotate(false, *d, *s, amount);
            }
            ("zeb", &[Gpr(d), Gpr(t)]) => self.op("andi", &[d, t, 0xff]),
            ("zeh", &[Gpr(d), Gpr(t)]) => self.op("andi", &[d, t, 0xffff]),
            ("seb" | "seh", &[Gpr(d), Gpr(t)]) => {
                let bits = if mnemonic == "seb" { 24 } else { 16 };
                self.op("sll", &[d, t, bits]);
                self.op("sra", &[d, d, bits]);
            }
            ("li.s" | "li.d", &[Fpr(f), Int(value)]) => {
                return self.any(mnemonic, &[Fpr(f), Real(value.into())]);
            }
            ("push" | "pop", &[Gpr(t)]) => return self.stack(mnemonic, t),
            ("begin", []) => {
                self.stack("push", FP)?;
                self.op("addu", &[FP, ZERO, SP]);
            }
            ("end", []) => {
                self.op("addiu", &[SP, FP, 4]);
                self.op("lw", &[FP, indexed(0, FP)]);
            }
            // It is a breakpoint, and only mipsy's debugger stops at one.
            ("break", []) => self.op("nop", &[]),
            ("dbg_print_int", &[Gpr(s)]) => return self.print_aside(1, s),
            ("dbg_print_str", &[Gpr(s)]) => return self.print_aside(4, s),
            ("dbg_print_char", &[Gpr(s)]) => return self.print_aside(11, s),
            _ if !self.options.loose_operands => return None,
            _ => {
                let first_source = usize::from(operands.len() == 3 && !mnemonic.starts_with('b'))
                    .max(usize::from(mnemonic == "not"));
                return is_listed(WITH_NUMBERS[first_source])
                    .then(|| self.with_number_in_at(mnemonic, operands, first_source))?;
            }
        }
        Some(())
    }

    fn with_number_in_at(
        &mut self,
        mnemonic: &str,
        operands: &[Operand],
        first: usize,
    ) -> Option<()> {
        let (index, value) = (operands.iter().enumerate().skip(first).take(2))
            .find_map(|(index, operand)| Some((index, self.number(operand)?)))?;
        let mut changed = operands.to_vec();
        changed[index] = Gpr(AT);
        // A second number would need `$at` too, unless it is the distance of a shift.
        let is_other_free = match changed.get(first..).and_then(|sources| sources.get(..2)) {
            Some([Gpr(_), Int(_)]) => matches!(mnemonic, "sll" | "srl" | "sra"),
            Some(sources) => matches!(sources, [Gpr(_), Gpr(_)]),
            None => true,
        };
        is_other_free.then(|| {
            self.immediate("ori", AT, ZERO, &value);
            self.any(mnemonic, &changed)
        })?
    }

    /// Prints without changing a register.
    fn print_aside(&mut self, service: u32, s: u32) -> Option<()> {
        self.stack("push", A0)?;
        self.op("addu", &[A0, ZERO, s]);
        self.stack("push", V0)?;
        self.op("ori", &[V0, ZERO, service]);
        self.op("syscall", &[]);
        self.stack("pop", V0)?;
        self.stack("pop", A0)
    }
}
