//! What the checks report.

use inarow_source::Diagnostic;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A register or a place on the stack was never set, and its value decided something.
    Uninitialised,
    /// A temporary register was used after a call had changed it.
    Clobbered,
    /// A procedure did not give back a register that it must.
    SavedRegister,
    /// A procedure returned with the stack pointer somewhere else than it found it.
    Stack,
    /// A procedure did not return to its caller.
    ReturnAddress,
    /// An access that started from one variable landed in another.
    Overrun,
}

impl Kind {
    /// The word in `warning[WORD]`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Uninitialised => "uninitialised",
            Self::Clobbered => "clobbered",
            Self::SavedRegister => "saved-register",
            Self::Stack => "stack",
            Self::ReturnAddress => "return-address",
            Self::Overrun => "overrun",
        }
    }
}

/// One slip, however often it happened.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    pub kind: Kind,
    /// A warning, whose place and notes give the lines of the cause and of the effect.
    pub diagnostic: Diagnostic,
    /// Whether the slip was at work as the run ended, and so may explain a fault or an endless loop.
    pub explains_ending: bool,
}
