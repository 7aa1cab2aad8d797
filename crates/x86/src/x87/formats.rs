//! Numbers and the unit's own state as they lie in memory.

use super::rounding::converted;
use super::{FloatOperand, Fpu, INVALID, Real};
use rustc_apfloat::ieee::{Double, Quad, Single};
use rustc_apfloat::{Float, Round, Status};

const DECIMAL_DIGITS: u32 = 18;
const DECIMAL_SIGN: u128 = 1 << 79;
pub(super) const ENVIRONMENT_BYTES: usize = 28;
pub(super) const STATE_BYTES: usize = ENVIRONMENT_BYTES + 8 * 10;

pub(super) fn nearest_single(value: Real) -> u32 {
    converted::<_, Single>(value).to_bits() as u32
}

pub(super) fn nearest_double(value: Real) -> f64 {
    f64::from_bits(converted::<_, Double>(value).to_bits() as u64)
}

pub(crate) fn from_double(value: f64) -> Real {
    converted(Double::from_bits(value.to_bits().into()))
}

pub(super) fn little_endian(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte))
}

impl FloatOperand {
    /// The size of one that is in memory.
    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Real(bytes) | Self::Integer(bytes) => bytes.clamp(2, 10).into(),
            Self::Decimal | Self::Stack(_) | Self::IntoStack(_) => 10,
        }
    }
}

impl Fpu {
    pub(super) fn decode(&mut self, bits: u128, format: FloatOperand) -> Real {
        match format {
            FloatOperand::Integer(_) => {
                let spare = 128 - 8 * format.bytes();
                Real::from_i128((bits << spare) as i128 >> spare).value
            }
            FloatOperand::Decimal => {
                let digit = |place: u32| (bits >> (4 * place) & 0xf) * 10_u128.pow(place);
                let size = Real::from_u128((0..DECIMAL_DIGITS).map(digit).sum()).value;
                if bits & DECIMAL_SIGN == 0 { size } else { -size }
            }
            _ => self.decode_real(bits, format.bytes()),
        }
    }

    pub(super) fn decode_real(&mut self, bits: u128, bytes: usize) -> Real {
        use rustc_apfloat::FloatConvert;
        match bytes {
            4 => self.noted(Single::from_bits(bits).convert(&mut false)),
            8 => self.noted(Double::from_bits(bits).convert(&mut false)),
            _ => Real::from_bits(bits),
        }
    }

    /// The value as a `REAL8` holds it.
    pub(crate) fn through_double(&mut self, value: Real) -> Real {
        let bits = self.encode(value, FloatOperand::Real(8), self.rounding());
        self.decode_real(bits, 8)
    }

    /// `to_whole` is how an integer is rounded.
    pub(super) fn encode(&mut self, value: Real, format: FloatOperand, to_whole: Round) -> u128 {
        let bits = 8 * format.bytes();
        match format {
            FloatOperand::Integer(_) => {
                let fits = |whole: i128| matches!(whole >> (bits - 1), 0 | -1);
                self.integer(value, to_whole, fits).map_or(1 << (bits - 1), |whole| whole as u128)
            }
            FloatOperand::Decimal => {
                let fits = |whole: i128| whole.unsigned_abs() < 10_u128.pow(DECIMAL_DIGITS);
                let Some(whole) = self.integer(value, to_whole, fits) else {
                    return (-Real::NAN).to_bits();
                };
                let digit =
                    |place: u32| (whole.unsigned_abs() / 10_u128.pow(place) % 10) << (4 * place);
                (0..DECIMAL_DIGITS).map(digit).sum::<u128>()
                    | if value.is_negative() { DECIMAL_SIGN } else { 0 }
            }
            _ if bits == 80 => value.to_bits(),
            _ => {
                let wide: Quad = converted(self.nan_among(&[value]).unwrap_or(value));
                if bits == 32 {
                    self.rounded::<Single>(wide).to_bits()
                } else {
                    self.rounded::<Double>(wide).to_bits()
                }
            }
        }
    }

    fn integer(&mut self, value: Real, round: Round, fits: impl Fn(i128) -> bool) -> Option<i128> {
        let whole = value.to_i128_r(100, round, &mut false);
        if whole.status.contains(Status::INVALID_OP) || !fits(whole.value) {
            self.status |= INVALID;
            return None;
        }
        Some(self.noted(whole))
    }

    /// The control, status and tag words, zeros where the last instruction's addresses go, and then the stack.
    pub(super) fn state(&self) -> Vec<u8> {
        let tag = |slot: usize| match self.registers[slot] {
            _ if self.in_use >> slot & 1 == 0 => 3,
            value if value.is_zero() => 1,
            value => 2 * u16::from(!value.is_normal()),
        };
        let tags = (0..8).map(|slot| tag(slot) << (2 * slot)).sum();
        let words = [self.control, self.status_word(), tags];
        let mut bytes: Vec<u8> =
            words.iter().flat_map(|&word| [word, u16::MAX]).flat_map(u16::to_le_bytes).collect();
        bytes.resize(ENVIRONMENT_BYTES, 0);
        for depth in 0..8 {
            bytes.extend(&self.registers[self.slot(depth)].to_bits().to_le_bytes()[..10]);
        }
        bytes
    }

    /// Takes what [`Fpu::state`] gave, with or without the stack.
    pub(super) fn restore(&mut self, bytes: &[u8]) {
        let [control, status, tags] = [0, 4, 8].map(|at| little_endian(&bytes[at..at + 2]) as u16);
        self.control = control;
        self.set_status_word(status);
        self.in_use = (0..8).map(|slot| u8::from(tags >> (2 * slot) & 3 != 3) << slot).sum();
        for (depth, register) in (0..8).zip(bytes[ENVIRONMENT_BYTES..].chunks(10)) {
            self.registers[self.slot(depth)] = Real::from_bits(little_endian(register));
        }
    }
}
