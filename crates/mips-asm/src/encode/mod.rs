//! Turns a mnemonic and its operands into machine instructions, exactly as MARS or SPIM would.

mod arithmetic;
mod branch;
mod catalogue;
mod diagnose;
mod memory;
mod mipsy;
mod spim;

pub(crate) use catalogue::{is_mnemonic, is_reserved_in_spim, mnemonics};
pub(crate) use diagnose::{explain_mismatch, misspelt_register};

use crate::Options;
use crate::syntax::{Address, Label, Operand};
use inarow_mips::{Dialect, Field, Form, Instruction, Register};

const ZERO: u32 = Register::Zero as u32;
/// The register that pseudo-instructions work in.
const AT: u32 = Register::At as u32;
const SP: u32 = Register::Sp as u32;

/// The part of an address that an instruction needs.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Part {
    Low,
    High,
    /// The high half, plus one if the low half will be taken as negative.
    CarriedHigh,
    /// All of it, for a branch or a jump.
    Target,
    /// All of it, as a word of data among the instructions.
    Whole,
}

impl Part {
    /// Completes the instruction at `address`.
    pub(crate) fn fill(self, instruction: &mut Instruction, address: u32, value: u32) {
        match self {
            Self::Low => instruction.fill(value),
            Self::High => instruction.fill(value >> 16),
            Self::CarriedHigh => instruction.fill(value.wrapping_add(0x8000) >> 16),
            Self::Target => instruction.aim(address, value),
            Self::Whole => *instruction = Instruction::of_word(value, address),
        }
    }
}

/// What an instruction still waits for: a part of `label + offset`, or of its own address plus `offset`.
#[derive(Debug)]
pub(crate) struct Blank {
    pub(crate) part: Part,
    pub(crate) label: Option<Label>,
    pub(crate) offset: i32,
}

/// The instructions for one line.
pub(crate) struct Expansion {
    options: Options,
    pub(crate) instructions: Vec<(Instruction, Option<Blank>)>,
    pub(crate) is_pseudo: bool,
    /// A warning, when the expansion does not do what the line says.
    pub(crate) trap: Option<&'static str>,
    /// Whether MARS or its fork fails on this form by accident.
    pub(crate) is_refused: bool,
}

/// `None` when the mnemonic, which is in lower case, has no form with these operands.
pub(crate) fn encode(mnemonic: &str, operands: &[Operand], options: Options) -> Option<Expansion> {
    let mut out = Expansion {
        options,
        instructions: Vec::new(),
        is_pseudo: false,
        trap: None,
        is_refused: false,
    };
    out.any(mnemonic, operands)?;
    Some(out)
}

impl Expansion {
    fn any(&mut self, mnemonic: &str, operands: &[Operand]) -> Option<()> {
        if catalogue::forms(mnemonic).iter().any(|form| self.basic(form, operands).is_some()) {
            return Some(());
        }
        self.is_pseudo = true;
        if self.is(Dialect::Spim) {
            let own = self.spim(mnemonic, operands);
            if own.is_some() || self.options.is_strict {
                return own;
            }
            let before = self.instructions.len();
            if self.mipsy(mnemonic, operands).is_some() {
                return Some(());
            }
            self.instructions.truncate(before);
        }
        (self.arithmetic(mnemonic, operands))
            .or_else(|| self.branch(mnemonic, operands))
            .or_else(|| self.memory(mnemonic, operands))
    }

    fn basic(&mut self, form: &'static Form, operands: &[Operand]) -> Option<()> {
        // SPIM has no short forms of these.
        let is_short_form = match (form.name, form.fields.len()) {
            ("break", 0) => self.is(Dialect::Spim),
            ("movf" | "movt" | "movf.s" | "movt.s" | "movf.d" | "movt.d", 2) => {
                self.options.is_strict
            }
            _ => false,
        };
        let crashes_spim = form.name.starts_with('t') && matches!(operands, [_, Operand::Int(..0)]);
        if form.fields.len() != operands.len()
            || is_short_form
            || (crashes_spim && self.options.is_strict)
        {
            return None;
        }
        let (mut values, mut target) = ([0; 3], None);
        for ((field, operand), value) in form.fields.iter().zip(operands).zip(&mut values) {
            *value = match (field, operand) {
                (Field::Rd | Field::Rs | Field::Rt, &Operand::Gpr(number))
                | (Field::Fd | Field::Fs | Field::Ft, &Operand::Fpr(number)) => number,
                (Field::Shift, &Operand::Int(n @ 0..32))
                | (Field::Flag | Field::ResultFlag, &Operand::Int(n @ 0..8))
                | (Field::Signed, &Operand::Int(n @ -0x8000..0x8000))
                | (Field::Unsigned | Field::Code, &Operand::Int(n @ 0..0x1_0000)) => n as u32,
                (
                    Field::Address,
                    &Operand::Memory(Address {
                        label: None,
                        offset: Some(n @ -0x8000..0x8000),
                        base: Some(base),
                    }),
                ) => indexed(n, base),
                (Field::Jump, Operand::Int(_)) => return None,
                (Field::Branch | Field::Jump, _) => {
                    target = Some(self.target(operand)?);
                    0
                }
                _ => return None,
            };
        }
        if form.name == "jalr"
            && !self.is(Dialect::Spim)
            && values[operands.len() - 1]
                == if operands.len() == 1 { Register::Ra as u32 } else { values[0] }
        {
            self.trap = Some(
                "this does not jump in MARS, which overwrites the register with the return address first",
            );
        }
        self.instructions.push((form.encode(&values), target));
        Some(())
    }

    fn is(&self, dialect: Dialect) -> bool {
        self.options.dialect == dialect
    }

    /// The blank for an operand that can be jumped to.
    fn target(&self, operand: &Operand) -> Option<Blank> {
        let is_mipsy = self.is(Dialect::Spim) && !self.options.is_strict;
        match operand {
            // mipsy counts instructions from the branch itself.
            &Operand::Int(count) if is_mipsy && self.options.loose_operands && is_short(count) => {
                Some(Blank { part: Part::Target, label: None, offset: 4 * count })
            }
            Operand::Memory(address @ Address { base: None, .. })
                if address.offset.is_none() || is_mipsy =>
            {
                Some(Blank {
                    part: Part::Target,
                    label: address.label.clone(),
                    offset: address.offset(),
                })
            }
            _ => None,
        }
    }

    /// Adds a basic instruction, with a value for each of its fields.
    fn op(&mut self, mnemonic: &str, values: &[u32]) {
        self.op_with(mnemonic, values, None);
    }

    fn op_with(&mut self, mnemonic: &str, values: &[u32], blank: Option<Blank>) {
        let form =
            catalogue::forms(mnemonic).first().expect("expansions use only basic instructions");
        self.instructions.push((form.encode(values), blank));
    }

    /// Adds an instruction whose immediate is a part of `address + extra`.
    fn op_on(&mut self, mnemonic: &str, values: &[u32], part: Part, address: &Address, extra: i32) {
        let offset = address.offset().wrapping_add(extra);
        let blank = address.label.clone().map(|label| Blank { part, label: Some(label), offset });
        self.op_with(mnemonic, values, blank);
        if let Some((instruction, None)) = self.instructions.last_mut() {
            part.fill(instruction, 0, offset as u32);
        }
    }

    /// Loads all 32 bits of `value` into `register`, in two instructions.
    fn load_wide(&mut self, register: u32, value: &Address) {
        self.op_on("lui", &[AT], Part::High, value, 0);
        self.op_on("ori", &[register, AT], Part::Low, value, 0);
    }

    fn wide_in_at(&mut self, value: i32) -> u32 {
        self.load_wide(AT, &Address::constant(value));
        AT
    }

    /// The register that holds an operand: its own, or `$at` once a constant has been put there.
    fn in_register(&mut self, operand: &Operand) -> Option<u32> {
        match *operand {
            Operand::Gpr(register) => Some(register),
            Operand::Int(value) if is_short(value) => {
                self.op("addi", &[AT, ZERO, value as u32]);
                Some(AT)
            }
            Operand::Int(value) => Some(self.wide_in_at(value)),
            _ => None,
        }
    }
}

fn is_short(value: i32) -> bool {
    i16::try_from(value).is_ok()
}

fn is_unsigned_short(value: i32) -> bool {
    u16::try_from(value).is_ok()
}

/// The value of a [`Field::Address`].
fn indexed(offset: i32, base: u32) -> u32 {
    base << 16 | u32::from(offset as u16)
}
