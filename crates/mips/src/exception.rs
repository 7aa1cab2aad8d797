//! What can go wrong while an instruction runs, with the values involved.

/// The direction of a memory access.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Load,
    Store,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Exception {
    Unmapped(Access, u32),
    /// An address that is not a multiple of `size`.
    Unaligned {
        access: Access,
        address: u32,
        size: u32,
    },
    Overflow {
        left: i32,
        sign: char,
        right: i32,
    },
    Trap,
    Break,
    /// A double-precision operand in an odd register.
    OddRegister(usize),
    /// A word that is no instruction.
    Reserved(u32),
    UnknownService(u32),
    /// A service that was given something it cannot use.
    BadArgument(String),
    /// A line that a read cannot take.
    BadInput {
        wanted: &'static str,
        line: String,
    },
}

impl Exception {
    /// The code that a handler finds in the Cause register. MARS sets none for an odd register.
    pub(crate) fn cause(&self) -> Option<u32> {
        Some(match self {
            Self::Unmapped(access, _) | Self::Unaligned { access, .. } => 4 + *access as u32,
            Self::UnknownService(_) | Self::BadArgument(_) | Self::BadInput { .. } => 8,
            Self::Break => 9,
            Self::Reserved(_) => 10,
            Self::Overflow { .. } => 12,
            Self::Trap => 13,
            Self::OddRegister(_) => return None,
        })
    }

    pub(crate) fn address(&self) -> Option<u32> {
        match *self {
            Self::Unmapped(_, address) | Self::Unaligned { address, .. } => Some(address),
            _ => None,
        }
    }
}
