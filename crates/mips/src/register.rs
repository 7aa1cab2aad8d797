//! The general registers and their names.

use std::fmt;
use std::ops::{Index, IndexMut};

macro_rules! registers {
    ($($register:ident $name:literal)*) => {
        /// A general register. As an enum it indexes the register file with no bounds check.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[repr(u8)]
        pub enum Register { $($register),* }

        impl Register {
            /// In order of number.
            pub const ALL: [Register; 32] = [$(Self::$register),*];

            /// The usual name, without its `$`.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The register with this usual name, given without its `$`.
            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$register),)*
                    _ => None,
                }
            }
        }
    };
}

registers! {
    Zero "zero" At "at" V0 "v0" V1 "v1" A0 "a0" A1 "a1" A2 "a2" A3 "a3"
    T0 "t0" T1 "t1" T2 "t2" T3 "t3" T4 "t4" T5 "t5" T6 "t6" T7 "t7"
    S0 "s0" S1 "s1" S2 "s2" S3 "s3" S4 "s4" S5 "s5" S6 "s6" S7 "s7"
    T8 "t8" T9 "t9" K0 "k0" K1 "k1" Gp "gp" Sp "sp" Fp "fp" Ra "ra"
}

impl Register {
    /// The register that the low five bits of `field` number.
    pub fn numbered(field: u32) -> Self {
        Self::ALL[field as usize % 32]
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.name())
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Registers(pub(crate) [u32; 32]);

impl Index<Register> for Registers {
    type Output = u32;

    #[inline(always)]
    fn index(&self, register: Register) -> &u32 {
        &self.0[register as usize]
    }
}

impl IndexMut<Register> for Registers {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut u32 {
        &mut self.0[register as usize]
    }
}
