//! Random streams with the sequences of `java.util.Random`.

use crate::exception::Exception;

const MOST_SEEDED: usize = 256;
const MULTIPLIER: u64 = 0x5_deec_e66d;

#[derive(Debug, Clone)]
pub(super) struct Streams {
    /// Nobody can tell unseeded streams apart, so they are all this one.
    unseeded: Generator,
    /// By the number that the program gave them, oldest first.
    seeded: Vec<(u32, Generator)>,
}

impl Streams {
    pub(super) fn new(seed: u64) -> Self {
        Self { unseeded: Generator::new(scramble(seed)), seeded: Vec::new() }
    }

    pub(super) fn seed(&mut self, number: u32, seed: i32) {
        self.seeded.retain(|&(other, _)| other != number);
        if self.seeded.len() == MOST_SEEDED {
            self.seeded.remove(0);
        }
        self.seeded.push((number, Generator::new(i64::from(seed) as u64)));
    }

    pub(super) fn get(&mut self, number: u32) -> &mut Generator {
        let seeded = self.seeded.iter_mut().find(|(other, _)| *other == number);
        seeded.map_or(&mut self.unseeded, |(_, generator)| generator)
    }
}

/// SplitMix64. Without it, small seeds would all win the first coin toss.
fn scramble(seed: u64) -> u64 {
    let mix = |z: u64, shift: u32, factor: u64| (z ^ z >> shift).wrapping_mul(factor);
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(z, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1)
}

/// A linear congruential generator, of which the low 48 bits count.
#[derive(Debug, Clone)]
pub(super) struct Generator(u64);

impl Generator {
    fn new(seed: u64) -> Self {
        Self(seed ^ MULTIPLIER)
    }

    fn next(&mut self, bits: u32) -> u32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11);
        (self.0 << 16 >> (64 - bits)) as u32
    }

    pub(super) fn int(&mut self) -> u32 {
        self.next(32)
    }

    pub(super) fn below(&mut self, bound: i32) -> Result<u32, Exception> {
        if bound < 1 {
            let message = format!(
                "the bound of a random number, in $a1, must be positive, but it is {bound}"
            );
            return Err(Exception::BadArgument(message));
        }
        let bound = bound as u32;
        if bound.is_power_of_two() {
            return Ok(((u64::from(bound) * u64::from(self.next(31))) >> 31) as u32);
        }
        loop {
            // The last, incomplete round of remainders would favour small ones.
            let bits = self.next(31);
            if bits - bits % bound + (bound - 1) < 1 << 31 {
                return Ok(bits % bound);
            }
        }
    }

    pub(super) fn float(&mut self) -> f32 {
        self.next(24) as f32 / (1 << 24) as f32
    }

    pub(super) fn double(&mut self) -> f64 {
        let bits = u64::from(self.next(26)) << 27 | u64::from(self.next(27));
        bits as f64 / (1u64 << 53) as f64
    }
}
