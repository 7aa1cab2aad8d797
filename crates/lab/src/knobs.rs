//! The numbers that a case leaves open, and the seeded choice of them.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::ops::RangeInclusive;

/// The numbers picked for each knob of a case.
pub(crate) type Picks = Vec<Vec<i64>>;

#[derive(Debug, Clone)]
pub(crate) enum Choices {
    Range(RangeInclusive<i64>),
    /// Never empty. The first is the simplest.
    Listed(Vec<i64>),
}

/// One number, or a list of them.
#[derive(Debug, Clone)]
pub(crate) struct Knob {
    pub(crate) choices: Choices,
    pub(crate) count: RangeInclusive<usize>,
    pub(crate) is_sorted: bool,
}

impl Choices {
    pub(crate) fn len(&self) -> u64 {
        match self {
            Self::Range(range) => range.end().abs_diff(*range.start()) + 1,
            Self::Listed(numbers) => numbers.len() as u64,
        }
    }

    /// The choices in order of simplicity. In a range that is 0, 1, -1, 2 and so on, as far as it has those.
    pub(crate) fn at(&self, rank: u64) -> i64 {
        let (start, end) = match self {
            Self::Range(range) => (*range.start(), *range.end()),
            Self::Listed(numbers) => return numbers[rank as usize],
        };
        let (rank, middle) = (rank as i64, 0.clamp(start, end));
        let both_ways = (end - middle).min(middle - start);
        match rank {
            _ if rank <= 2 * both_ways && rank % 2 == 1 => middle + (rank + 1) / 2,
            _ if rank <= 2 * both_ways => middle - rank / 2,
            _ if end - middle > both_ways => middle + rank - both_ways,
            _ => middle - rank + both_ways,
        }
    }

    pub(crate) fn rank(&self, number: i64) -> u64 {
        let (start, end) = match self {
            Self::Range(range) => (*range.start(), *range.end()),
            Self::Listed(all) => return all.iter().position(|&n| n == number).unwrap_or(0) as u64,
        };
        let middle = 0.clamp(start, end);
        let (both_ways, distance) = ((end - middle).min(middle - start), (number - middle).abs());
        let rank = distance + distance.min(both_ways);
        (rank - i64::from(number > middle && distance <= both_ways)) as u64
    }

    pub(crate) fn ends(&self) -> [i64; 2] {
        match self {
            Self::Range(range) => [*range.start(), *range.end()],
            Self::Listed(all) => {
                [all.iter().min(), all.iter().max()].map(|end| end.copied().unwrap_or(0))
            }
        }
    }

    /// Faults gather at the ends of a range and near zero, which an even choice from a wide range would miss.
    fn any(&self, random: &mut ChaCha8Rng) -> i64 {
        const SMALL: u64 = 8;
        match random.random_range(0..8) {
            0 if self.len() > SMALL => self.ends()[random.random_range(0..2)],
            1 if self.len() > SMALL => self.at(random.random_range(0..SMALL)),
            _ => self.at(random.random_range(0..self.len())),
        }
    }
}

impl Knob {
    pub(crate) fn single(choices: Choices) -> Self {
        Self { choices, count: 1..=1, is_sorted: false }
    }

    fn any(&self, random: &mut ChaCha8Rng) -> Vec<i64> {
        let counts = Choices::Range(*self.count.start() as i64..=*self.count.end() as i64);
        (0..counts.any(random)).map(|_| self.choices.any(random)).collect()
    }
}

/// Every set of picks, if there are no more than `most`. Otherwise that many, with the extremes first.
pub(crate) fn generate(knobs: &[Knob], most: usize, seed: u64) -> impl Iterator<Item = Picks> {
    let all = combinations(knobs).filter(|&all| all <= most as u64);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    (0..all.unwrap_or(most as u64)).map(move |mut number| {
        let pick = |knob: &Knob| match number {
            _ if all.is_some() => {
                let digit = |_| {
                    let rank = number % knob.choices.len();
                    number /= knob.choices.len();
                    knob.choices.at(rank)
                };
                (0..*knob.count.start()).map(digit).collect()
            }
            0 => vec![knob.choices.at(0); *knob.count.start()],
            1 | 2 => vec![knob.choices.ends()[number as usize - 1]; *knob.count.end()],
            _ => knob.any(&mut random),
        };
        knobs.iter().map(pick).collect()
    })
}

/// How many sets of picks there are, if every list has one length and they can be counted.
fn combinations(knobs: &[Knob]) -> Option<u64> {
    knobs.iter().try_fold(1u64, |all, knob| {
        let count = Some(*knob.count.start()).filter(|count| count == knob.count.end())?;
        all.checked_mul(knob.choices.len().checked_pow(count as u32)?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn a_range_is_ranked_outwards_from_zero() {
        for (range, order) in [
            (-1..=3, vec![0, 1, -1, 2, 3]),
            (-3..=1, vec![0, 1, -1, -2, -3]),
            (4..=6, vec![4, 5, 6]),
            (-6..=-4, vec![-4, -5, -6]),
        ] {
            let choices = Choices::Range(range);
            assert_eq!(Vec::from_iter((0..choices.len()).map(|rank| choices.at(rank))), order);
            assert!((0..).zip(order).all(|(rank, number)| choices.rank(number) == rank));
        }
    }

    #[test]
    fn a_small_space_is_tried_whole_and_a_large_one_by_its_seed() {
        let knobs = [Choices::Range(-2..=8), Choices::Listed(vec![7, 3])].map(Knob::single);
        assert_eq!(generate(&knobs, 100, 0).count(), 22);
        assert_eq!(generate(&knobs, 100, 0).collect::<BTreeSet<_>>().len(), 22);
        let sample = |seed| generate(&knobs, 20, seed).collect::<Vec<_>>();
        assert_eq!(sample(1)[..3], [[[0], [7]], [[-2], [3]], [[8], [7]]]);
        assert!(sample(1) == sample(1) && sample(1) != sample(2));
    }
}
