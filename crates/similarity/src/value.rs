//! Values as sums, so that every way to write one sum gives the same value.
//!
//! An unknown is a large random number. Adding and scaling those numbers adds and scales the unknowns, so `x + x`,
//! `x << 1` and `2 * x` agree with no rule for any of them.

use crate::code::{Operator, Register};
use crate::hash;

/// No address is lower, in either processor.
const FIRST_ADDRESS: u32 = 0x0040_0000;

/// `unknowns + number`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Value {
    /// The sum of the unknowns. It is 0 for a plain number.
    pub(crate) unknowns: u64,
    /// The same sum with every register alike, which is what two programs can have in common.
    shape: u64,
    pub(crate) number: i32,
}

impl Value {
    pub(crate) fn number(number: i32) -> Self {
        Self { unknowns: 0, shape: 0, number }
    }

    /// What a register holds where a stretch of code starts.
    pub(crate) fn given(register: Register) -> Self {
        Self::unknown(register, "given")
    }

    /// An unknown that equals only those of the same `identity`.
    pub(crate) fn unknown(identity: impl std::hash::Hash, kind: impl std::hash::Hash) -> Self {
        let shape = hash(kind);
        Self { unknowns: hash((identity, shape)), shape, number: 0 }
    }

    /// Whether it is some register's first value, with nothing done to it.
    pub(crate) fn is_given(self) -> bool {
        self.number == 0 && self.shape == Self::given(0).shape
    }

    /// The value with no register, address or printable character in it. Those are free to change.
    pub(crate) fn print(self) -> u64 {
        let number = match self.number.unsigned_abs() {
            FIRST_ADDRESS.. => FIRST_ADDRESS as i32,
            0x21..0x7f => 0x21 * self.number.signum(),
            _ => self.number,
        };
        hash((self.unknowns == 0, self.shape, number))
    }

    /// The print of the question whether the two are equal, in either order.
    pub(crate) fn equality(self, other: Self) -> u64 {
        self.minus(other).print().min(other.minus(self).print())
    }

    pub(crate) fn apply(operator: Operator, a: Self, b: Self) -> Self {
        use Operator::*;
        let known = |value: Self| (value.unknowns == 0).then_some(value.number);
        match (operator, known(a), known(b)) {
            (Add, ..) | (Or | Xor, Some(0), _) | (Or | Xor | ShiftRight, _, Some(0)) => a.plus(b),
            (Subtract, ..) => a.minus(b),
            (Multiply, Some(factor), _) => b.times(factor),
            (Multiply, _, Some(factor)) => a.times(factor),
            (ShiftLeft, _, Some(places)) => a.times(1 << (places & 31)),
            (Or, Some(a), Some(b)) => Self::number(a | b),
            (And, Some(0), _) | (And, _, Some(0)) => Self::number(0),
            (And | Or, ..) if a == b => a,
            (Xor, ..) if a == b => Self::number(0),
            (Less, ..) => {
                // `a < b` is `a - b < 0`, and its opposite is `b - a - 1 < 0`. A branch may use either.
                let (difference, opposite) = (a.minus(b), b.minus(a).minus(Self::number(1)));
                let kind = (operator, difference.print().min(opposite.print()));
                Self::unknown((difference.unknowns, difference.number), kind)
            }
            _ => {
                let mut operands =
                    [a, b].map(|value| (value.print(), value.unknowns, value.number));
                if matches!(operator, Multiply | And | Or | Xor) {
                    operands.sort_unstable();
                }
                Self::unknown(operands, (operator, operands[0].0, operands[1].0))
            }
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            unknowns: self.unknowns.wrapping_add(other.unknowns),
            shape: self.shape.wrapping_add(other.shape),
            number: self.number.wrapping_add(other.number),
        }
    }

    fn minus(self, other: Self) -> Self {
        self.plus(other.times(-1))
    }

    fn times(self, factor: i32) -> Self {
        Self {
            unknowns: self.unknowns.wrapping_mul(factor as u64),
            shape: self.shape.wrapping_mul(factor as u64),
            number: self.number.wrapping_mul(factor),
        }
    }
}
