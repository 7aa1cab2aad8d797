//! Pseudo-instructions that branch.

use super::{AT, Expansion, ZERO, is_short};
use crate::syntax::Operand::{self, Gpr, Int};

impl Expansion {
    pub(super) fn branch(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        let (label, compared) = operands.split_last()?;
        let target = self.target(label)?;
        let (branch, s, t) = match (mnemonic, compared) {
            ("b", []) => ("bgez", ZERO, 0),
            ("beqz" | "bnez", &[Gpr(s)]) => (&mnemonic[..3], s, ZERO),
            ("beq" | "bne", [Gpr(s), value @ Int(_)]) => (mnemonic, self.in_register(value)?, *s),
            (
                "blt" | "bltu" | "bge" | "bgeu" | "bgt" | "bgtu" | "ble" | "bleu",
                [Gpr(s), right],
            ) => {
                let is_taken_if_set = self.compare(mnemonic, *s, right)?;
                (if is_taken_if_set { "bne" } else { "beq" }, AT, ZERO)
            }
            _ => return None,
        };
        self.op_with(branch, &[s, t], Some(target));
        Some(())
    }

    /// Sets `$at` to 0 or 1, and says whether 1 means that the relation holds.
    fn compare(&mut self, mnemonic: &str, s: u32, right: &Operand) -> Option<bool> {
        let is_signed = !mnemonic.ends_with('u');
        let (less, less_immediate) = if is_signed { ("slt", "slti") } else { ("sltu", "sltiu") };
        let relation = &mnemonic[1..3];
        match (relation, right) {
            ("lt" | "ge", &Int(value)) if is_short(value) => {
                self.op(less_immediate, &[AT, s, value as u32])
            }
            ("le", &Int(value)) if is_signed && is_short(value) => {
                self.op("addi", &[AT, s, -1i32 as u32]);
                self.op("slti", &[AT, AT, value as u32]);
                return Some(true);
            }
            ("le" | "gt", &Int(value)) if is_signed && !is_short(value) => {
                if value == i32::MAX {
                    self.trap = Some(
                        "MARS adds 1 to this constant, which overflows, so the branch does the opposite",
                    );
                }
                let t = self.wide_in_at(value.wrapping_add(1));
                self.op("slt", &[AT, s, t]);
                return Some(relation == "le");
            }
            _ => {
                let t = self.in_register(right)?;
                self.op(
                    less,
                    &if matches!(relation, "lt" | "ge") { [AT, s, t] } else { [AT, t, s] },
                );
            }
        }
        Some(matches!(relation, "lt" | "gt"))
    }
}
