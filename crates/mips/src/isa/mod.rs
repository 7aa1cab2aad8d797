//! The instruction set: how an instruction is written, encoded and decoded.

mod table;

pub(crate) use table::Operation;

use crate::Register;
use std::fmt;

/// An operand of a basic instruction, and where it goes in the word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Rd,
    Rs,
    Rt,
    Fd,
    Fs,
    Ft,
    Shift,
    Signed,
    Unsigned,
    /// `offset(base)`, given to [`Form::encode`] as the base above a 16-bit offset.
    Address,
    Branch,
    Jump,
    /// The floating-point condition flag that is tested.
    Flag,
    /// The floating-point condition flag that is set.
    ResultFlag,
    /// The code of a `break`.
    Code,
}

impl Field {
    fn place(self, value: u32) -> u32 {
        let (shift, width) = match self {
            Self::Rs => (21, 5),
            Self::Rt | Self::Ft => (16, 5),
            Self::Rd | Self::Fs => (11, 5),
            Self::Fd | Self::Shift => (6, 5),
            Self::Signed | Self::Unsigned | Self::Branch => (0, 16),
            Self::Address => return Self::Rs.place(value >> 16) | Self::Signed.place(value),
            Self::Jump => (0, 26),
            Self::Flag => (18, 3),
            Self::ResultFlag => (8, 3),
            Self::Code => (6, 20),
        };
        (value & ((1 << width) - 1)) << shift
    }
}

/// One way to write a basic instruction.
#[derive(Debug)]
#[non_exhaustive]
pub struct Form {
    pub name: &'static str,
    pub fields: &'static [Field],
    pub(crate) operation: Operation,
    /// Whether it is a likely branch, which skips the next instruction when it is not taken.
    pub(crate) is_likely: bool,
    bits: u32,
}

impl Form {
    /// The basic instructions of MARS.
    pub const MARS: &[Form] = table::MARS;
    /// Those that only SPIM has.
    pub const SPIM: &[Form] = table::SPIM;

    /// The instruction with one value for each field. Its target, if it has one, comes from [`Instruction::aim`].
    pub fn encode(&'static self, values: &[u32]) -> Instruction {
        let operands = self.fields.iter().zip(values).map(|(field, &value)| field.place(value));
        Instruction { form: self, word: operands.fold(self.bits, |a, b| a | b), target: 0 }
    }

    fn matches(&self, word: u32) -> bool {
        self.fields.iter().fold(word, |word, field| word & !field.place(u32::MAX)) == self.bits
    }
}

/// A machine instruction.
#[derive(Debug, Clone, Copy)]
pub struct Instruction {
    form: &'static Form,
    word: u32,
    /// Kept beside the word because MARS reaches a label even when the distance does not fit.
    target: u32,
}

impl Instruction {
    /// The instruction that `word` is at `address`, if it is one.
    pub fn decode(word: u32, address: u32) -> Option<Self> {
        Self::decode_among(Form::MARS, word, address)
    }

    /// A word of data in the text, where SPIM allows one. If it is no instruction, running it faults.
    pub fn of_word(word: u32, address: u32) -> Self {
        let decoded = Self::decode(word, address).or(Self::decode_among(Form::SPIM, word, address));
        decoded.unwrap_or(Self { form: &table::DATA, word, target: 0 })
    }

    fn decode_among(forms: &'static [Form], word: u32, address: u32) -> Option<Self> {
        let same_opcode = forms.iter().filter(|form| (form.bits ^ word) >> 26 == 0);
        let form = same_opcode.into_iter().find(|form| form.matches(word))?;
        let next = address.wrapping_add(4);
        let target = match form.fields.last() {
            Some(Field::Jump) => (next & 0xf000_0000) | Field::Jump.place(word) << 2,
            _ => next.wrapping_add((word as i16 as u32) << 2),
        };
        Some(Self { form, word, target })
    }

    /// Points the branch or jump at `address` to `target`.
    pub fn aim(&mut self, address: u32, target: u32) {
        let next = address.wrapping_add(4);
        if self.form.fields.last() == Some(&Field::Jump) {
            self.word |= Field::Jump.place(target >> 2);
            self.target = (next & 0xf000_0000) | (target & 0x0fff_fffc);
        } else {
            self.word |= Field::Branch.place(target.wrapping_sub(next) >> 2);
            self.target = target & !3;
        }
    }

    /// Whether it goes to `target` once aimed there. A jump cannot leave its 256 MiB of the address space.
    pub fn reaches(self, target: u32) -> bool {
        self.target == target & !3
    }

    /// Fills in a 16-bit immediate that was left as zero.
    pub fn fill(&mut self, immediate: u32) {
        self.word |= Field::Unsigned.place(immediate);
    }

    pub fn word(self) -> u32 {
        self.word
    }

    pub fn form(self) -> &'static Form {
        self.form
    }

    pub(crate) fn operation(self) -> Operation {
        self.form.operation
    }

    pub fn target(self) -> u32 {
        self.target
    }

    pub fn rs(self) -> Register {
        Register::numbered(self.word >> 21)
    }

    pub fn rt(self) -> Register {
        Register::numbered(self.word >> 16)
    }

    pub fn rd(self) -> Register {
        Register::numbered(self.word >> 11)
    }

    pub fn shift(self) -> u32 {
        self.word >> 6 & 31
    }

    pub fn signed(self) -> u32 {
        self.word as i16 as u32
    }

    pub fn unsigned(self) -> u32 {
        self.word & 0xffff
    }

    pub(crate) fn fd(self) -> usize {
        self.shift() as usize
    }

    pub(crate) fn fs(self) -> usize {
        self.rd() as usize
    }

    pub(crate) fn ft(self) -> usize {
        self.rt() as usize
    }

    pub(crate) fn flag(self) -> u32 {
        self.word >> 18 & 7
    }

    pub(crate) fn result_flag(self) -> u32 {
        self.word >> 8 & 7
    }

    pub(crate) fn code(self) -> u32 {
        self.word >> 6 & 0xf_ffff
    }

    /// The text in MARS's "Basic" column: numbered registers and hexadecimal values.
    pub fn listing(self, address: u32) -> String {
        let number = |register: Register| format!("${}", register as u8);
        let hex = |value: u32| format!("{value:#010x}");
        let distance = (self.target.wrapping_sub(address.wrapping_add(4)) as i32 >> 2) as u32;
        format!("{} {}", self.form.name, self.operands(number, hex, distance).join(","))
    }

    fn operands(
        self,
        register: fn(Register) -> String,
        number: fn(u32) -> String,
        branch: u32,
    ) -> Vec<String> {
        let operand = |field: &Field| match field {
            Field::Rd => register(self.rd()),
            Field::Rs => register(self.rs()),
            Field::Rt => register(self.rt()),
            Field::Fd => format!("$f{}", self.fd()),
            Field::Fs => format!("$f{}", self.fs()),
            Field::Ft => format!("$f{}", self.ft()),
            Field::Shift => number(self.shift()),
            Field::Signed => number(self.signed()),
            Field::Unsigned => number(self.unsigned()),
            Field::Address => format!("{}({})", number(self.signed()), register(self.rs())),
            Field::Branch => format!("{branch:#010x}"),
            Field::Jump => format!("{:#010x}", self.target),
            Field::Flag => number(self.flag()),
            Field::ResultFlag => number(self.result_flag()),
            Field::Code => number(self.code()),
        };
        self.form.fields.iter().map(operand).collect()
    }
}

/// As a student would write it.
impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operands = self.operands(|r| r.to_string(), |n| (n as i32).to_string(), self.target);
        f.write_str(format!("{} {}", self.form.name, operands.join(", ")).trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_decodes_to_itself() {
        for form in Form::MARS {
            let decoded = Instruction::decode(form.encode(&[1, 2, 3]).word(), 0).unwrap();
            assert_eq!((decoded.form.name, decoded.form.fields), (form.name, form.fields));
        }
        assert_eq!(Form::MARS.len(), 155);
    }

    #[test]
    fn an_instruction_prints_as_it_is_written() {
        let load = Instruction::decode(0x8fa8_fffc, 0).unwrap();
        assert_eq!(load.to_string(), "lw $t0, -4($sp)");
        assert_eq!(load.listing(0), "lw $8,0xfffffffc($29)");
    }
}
