//! Pseudo-instructions that work out an address.

use super::{AT, Expansion, Part, SP, ZERO, indexed, is_short, is_unsigned_short};
use crate::syntax::Address;
use crate::syntax::Operand::{self, Fpr, Gpr, Int, Memory};
use inarow_mips::Dialect;

impl Expansion {
    pub(super) fn memory(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        let (register, address) = match operands {
            &[Gpr(t)] if self.is(Dialect::Cs0447) => return self.stack(mnemonic, t),
            [register, Memory(address)] => (register, address),
            [register, Int(value)] => (register, &Address::constant(*value)),
            _ => return None,
        };
        match (mnemonic, register) {
            ("la", &Gpr(d)) if self.is(Dialect::Spim) => {
                let base = address.base.unwrap_or(ZERO);
                self.immediate(if base == ZERO { "ori" } else { "addi" }, d, base, address);
            }
            ("la", &Gpr(d)) => return self.load_address(d, address),
            ("lb" | "lbu" | "lh" | "lhu" | "lw" | "lwl" | "lwr", &Gpr(_))
                if self.is_taken_for_constant(address) =>
            {
                return None;
            }
            (
                "lb" | "lbu" | "lh" | "lhu" | "lw" | "lwl" | "lwr" | "ll" | "sb" | "sh" | "sw"
                | "swl" | "swr" | "sc",
                &Gpr(t),
            ) => {
                self.integer_access(mnemonic, t, address);
            }
            ("lwc1" | "l.s", &Fpr(t)) => self.access("lwc1", t, address),
            ("ldc1" | "l.d", &Fpr(t)) => self.access("ldc1", t, address),
            ("swc1" | "s.s", &Fpr(t)) => self.access("swc1", t, address),
            ("sdc1" | "s.d", &Fpr(t)) => self.access("sdc1", t, address),
            (_, &Gpr(t)) => return self.in_pieces(mnemonic, t, address),
            _ => return None,
        }
        Some(())
    }

    pub(super) fn stack(&mut self, mnemonic: &str, t: u32) -> Option<()> {
        match mnemonic {
            "push" => {
                self.op("addi", &[SP, SP, -4i32 as u32]);
                self.op("sw", &[t, indexed(0, SP)]);
            }
            "pop" => {
                self.op("lw", &[t, indexed(0, SP)]);
                self.op("addi", &[SP, SP, 4]);
            }
            _ => return None,
        }
        Some(())
    }

    /// The fork refuses `lw t0, 8`, which nearly always means `li`.
    fn is_taken_for_constant(&self, address: &Address) -> bool {
        self.is_low_in_fork(address) && address.base.is_none() && !has_own_form(address)
    }

    fn is_low_in_fork(&self, address: &Address) -> bool {
        let data = self.options.layout.data_segment.start as i32;
        self.is(Dialect::Cs0447)
            && address.label.is_none()
            && address.offset.is_some_and(|offset| (0..data).contains(&offset))
    }

    /// Whether this is a bare label that fits in 16 bits because the memory is compact.
    fn is_near(&self, address: &Address) -> bool {
        self.options.layout.is_compact() && address.label.is_some() && address.offset.is_none()
    }

    pub(super) fn load_address(&mut self, d: u32, address: &Address) -> Option<()> {
        if self.is(Dialect::Cs0447) && (address.label.is_none() || address.base.is_some()) {
            return None;
        }
        match *address {
            Address { label: None, offset: None, base: Some(base) } => {
                self.op("addi", &[d, base, 0])
            }
            Address { label: None, base: None, .. } => self.load_immediate(d, address.offset()),
            Address { base, .. } if self.is_near(address) => {
                self.op_on("addi", &[d, base.unwrap_or(ZERO)], Part::Low, address, 0);
            }
            Address { base: None, .. } => self.load_wide(d, address),
            Address { base: Some(base), .. } => {
                if address.label.is_none() && is_unsigned_short(address.offset()) {
                    self.op("ori", &[AT, ZERO, address.offset() as u32]);
                } else {
                    self.load_wide(AT, address);
                }
                self.op("add", &[d, base, AT]);
            }
        }
        Some(())
    }

    fn integer_access(&mut self, mnemonic: &str, t: u32, address: &Address) {
        if self.is(Dialect::Spim) || !has_own_form(address) {
            return self.access(mnemonic, t, address);
        }
        self.is_refused = mnemonic == "swr" && address.base.is_none();
        self.op("ori", &[AT, ZERO, address.offset() as u32]);
        self.add_base(address);
        self.op(mnemonic, &[t, indexed(0, AT)]);
    }

    fn access(&mut self, mnemonic: &str, t: u32, address: &Address) {
        let is_direct = match address {
            Address { label: None, offset: None, .. } => true,
            Address { label: None, base: None, .. } => is_short(address.offset()),
            _ => self.is_near(address),
        };
        self.piece(mnemonic, t, address, 0, is_direct);
    }

    /// Accesses `address + extra`: in one instruction if `is_direct`, and otherwise by way of `$at`.
    fn piece(&mut self, mnemonic: &str, t: u32, address: &Address, extra: i32, is_direct: bool) {
        let is_direct =
            if self.is(Dialect::Spim) { self.is_direct_in_spim(address, extra) } else { is_direct };
        // The fork's test for `lw t0, 8` also catches the loads inside other pseudo-instructions.
        self.is_refused |= extra == 0
            && ["lw", "lh", "lb"].iter().any(|load| mnemonic.starts_with(load))
            && self.is_low_in_fork(address);
        if !is_direct {
            self.op_on("lui", &[AT], Part::CarriedHigh, address, extra);
            self.add_base(address);
        }
        let base = if is_direct { address.base.unwrap_or(ZERO) } else { AT };
        self.op_on(mnemonic, &[t, indexed(0, base)], Part::Low, address, extra);
    }

    fn add_base(&mut self, address: &Address) {
        if let Some(base) = address.base.filter(|&base| base != ZERO || !self.is(Dialect::Spim)) {
            self.op("addu", &[AT, AT, base]);
        }
    }

    /// Unaligned and two-word accesses.
    fn in_pieces(&mut self, mnemonic: &str, t: u32, address: &Address) -> Option<()> {
        let is_indexed = address.label.is_none() && address.base.is_some();
        let piece = |out: &mut Self, mnemonic: &str, register: u32, extra: i32| {
            let fits = address.offset.is_none_or(|offset| extra == 0 && is_short(offset));
            out.piece(mnemonic, register, address, extra, is_indexed && fits);
        };
        match mnemonic {
            "ulw" | "usw" => {
                piece(self, &format!("{}l", &mnemonic[1..]), t, 3);
                piece(self, &format!("{}r", &mnemonic[1..]), t, 0);
            }
            "ld" | "sd" if t < 31 => {
                let word = if mnemonic == "ld" { "lw" } else { "sw" };
                if mnemonic == "ld" && address.base == Some(t) {
                    self.trap = Some(
                        "the first word overwrites the base register before the second is loaded",
                    );
                }
                piece(self, word, t, 0);
                piece(self, word, t + 1, 4);
            }
            "ulh" | "ulhu" => {
                piece(self, if mnemonic == "ulh" { "lb" } else { "lbu" }, t, 1);
                piece(self, "lbu", AT, 0);
                self.op("sll", &[t, t, 8]);
                self.op("or", &[t, t, AT]);
            }
            "ush" => {
                for (extra, out_shift, in_shift) in [(0, "sll", "srl"), (1, "srl", "sll")] {
                    piece(self, "sb", t, extra);
                    self.op(out_shift, &[AT, t, 24]);
                    self.op(in_shift, &[t, t, 8]);
                    self.op("or", &[t, t, AT]);
                }
            }
            _ => return None,
        }
        Some(())
    }
}

/// In MARS, integer loads and stores have a form of their own for an offset from 0x8000 to 0xffff.
fn has_own_form(address: &Address) -> bool {
    address.label.is_none() && (0x8000..0x1_0000).contains(&address.offset())
}
