//! What an expression stands for.

use crate::sections::Section;
use crate::types::Type;
use inarow_x86::{Address, Register};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Form {
    /// A constant, or an address from OFFSET.
    #[default]
    Number,
    Register(Register),
    /// The contents of memory.
    Memory,
    /// A place in the code.
    Label,
    /// A type. As a number it is its size.
    Type,
    /// It uses a name with no definition, which has been reported. It passes every check.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Value {
    pub(crate) form: Form,
    /// The constant, the address or the displacement.
    pub(crate) number: i128,
    /// The section that `number` is an address in. The linker may move those, so they can only be added to.
    pub(crate) section: Option<Section>,
    pub(crate) base: Option<Register>,
    pub(crate) index: Option<(Register, u8)>,
    pub(crate) ty: Option<Type>,
    /// Whether the type comes from PTR.
    pub(crate) is_cast: bool,
    /// What LENGTHOF gives.
    pub(crate) count: Option<u32>,
    /// What the older LENGTH gives, where that differs: it sees only a DUP that comes first.
    pub(crate) first_count: Option<u32>,
}

impl Value {
    pub(crate) fn number(number: impl Into<i128>) -> Self {
        Self { number: number.into(), ..Self::default() }
    }

    pub(crate) fn truth(holds: bool) -> Self {
        Self::number(-i128::from(holds))
    }

    pub(crate) fn unknown() -> Self {
        Self { form: Form::Unknown, ..Self::default() }
    }

    pub(crate) fn label(address: u32) -> Self {
        Self { form: Form::Label, section: Some(Section::Code), ..Self::number(address) }
    }

    pub(crate) fn register(register: Register) -> Self {
        Self { form: Form::Register(register), ..Self::default() }
    }

    pub(crate) fn of_type(ty: Type) -> Self {
        Self { form: Form::Type, number: ty.size.into(), ty: Some(ty), ..Self::default() }
    }

    pub(crate) fn variable(section: Section, address: u32, ty: Type, count: u32) -> Self {
        Self { section: Some(section), ..Self::memory(address.into(), ty, count) }
    }

    /// A parameter or a local variable.
    pub(crate) fn in_frame(offset: i128, ty: Type, count: u32) -> Self {
        Self { base: Some(Register::EBP), ..Self::memory(offset, ty, count) }
    }

    fn memory(number: i128, ty: Type, count: u32) -> Self {
        Self { form: Form::Memory, number, ty: Some(ty), count: Some(count), ..Self::default() }
    }

    pub(crate) fn is_unknown(&self) -> bool {
        self.form == Form::Unknown
    }

    pub(crate) fn has_registers(&self) -> bool {
        self.base.is_some() || self.index.is_some() || matches!(self.form, Form::Register(_))
    }

    pub(crate) fn constant(&self) -> Option<i128> {
        let is_plain = matches!(self.form, Form::Number | Form::Type | Form::Unknown);
        (is_plain && self.section.is_none()).then_some(self.number)
    }

    /// The size in bytes, where the expression says it.
    pub(crate) fn size(&self) -> Option<u32> {
        match self.form {
            Form::Register(register) => Some(register.size().bytes()),
            Form::Memory => self.ty.as_ref().map(|ty| ty.size),
            _ if self.is_cast => self.ty.as_ref().map(|ty| ty.size),
            _ => self.section.map(|_| 4),
        }
    }

    pub(crate) fn is_signed(&self) -> bool {
        (self.is_cast || self.form == Form::Memory) && self.ty.as_ref().is_some_and(Type::is_signed)
    }

    pub(crate) fn address(&self) -> Address {
        Address { base: self.base, index: self.index, displacement: self.number as u32 }
    }

    /// Whether the number can be stored in this many bytes. MASM lets the sign bit go, so that `NOT 80h` is a byte.
    pub(crate) fn fits(&self, bytes: u32) -> bool {
        let within =
            |number: i128| bytes >= 16 || (-1 << (8 * bytes)..1 << (8 * bytes)).contains(&number);
        within(self.number)
            || u32::try_from(self.number).is_ok_and(|wide| within((wide as i32).into()))
    }
}
