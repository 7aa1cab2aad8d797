//! Weighs the prints that programs share, and finds the pairs that stand out.
//!
//! An index leads from each print to the programs that have it. Prints that many have are dropped, so a program
//! meets only the few others that share something rare with it.

use crate::Program;
use crate::passages::{Passage, passages};
use rustc_hash::{FxHashMap, FxHashSet};

/// The score from which a pair stands out. `docs/similarity.md` has the measurements behind it.
pub const STANDS_OUT: f64 = 0.35;
/// Fewer prints than this can agree by chance.
const FEWEST_PRINTS: usize = 12;
/// Up to this many programs that do just the same count as one, so that copies do not make their own code common.
const LARGEST_RING: usize = 12;
/// Each program brings at most this many pairs to the list.
const MOST_PARTNERS: usize = LARGEST_RING;

/// One program to compare.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Work {
    pub program: Program,
    /// Work of an earlier term is compared only with this term's.
    pub is_earlier: bool,
}

impl Work {
    pub fn new(program: Program, is_earlier: bool) -> Self {
        Self { program, is_earlier }
    }
}

/// Two works, by their indexes. `a` is the lower.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Pair {
    pub a: usize,
    pub b: usize,
    /// From 0 to 1: the share of the smaller program's own prints that the other has too, with rare ones weighing most.
    pub score: f64,
}

pub struct Comparison<'a> {
    works: &'a [Work],
    starter: FxHashSet<u64>,
    /// For each work, its prints that count.
    prints: Vec<Vec<u64>>,
    /// For each print that counts, its weight and the works that have it.
    index: FxHashMap<u64, (f64, Vec<usize>)>,
}

impl<'a> Comparison<'a> {
    /// Whatever is in `starters` does not count.
    pub fn new(works: &'a [Work], starters: &[Program]) -> Self {
        let starter = starters.iter().flat_map(Program::paths).map(|(print, _)| print).collect();
        let own = |work: &Work| {
            let mut prints: Vec<_> =
                work.program.own_paths(&starter).map(|(print, _)| print).collect();
            prints.sort_unstable();
            prints.dedup();
            prints
        };
        let mut prints: Vec<_> = works.iter().map(own).collect();
        let weights = weights(&prints);
        let mut index = FxHashMap::default();
        for (work, prints) in prints.iter_mut().enumerate() {
            prints.retain(|print| weights.contains_key(print));
            for &print in prints.iter() {
                index.entry(print).or_insert((weights[&print], Vec::new())).1.push(work);
            }
        }
        Self { works, starter, prints, index }
    }

    /// Whether a work has enough that is neither starter code nor common to be in any pair.
    pub fn has_enough(&self, work: usize) -> bool {
        self.prints[work].len() >= FEWEST_PRINTS
    }

    /// The pairs with a score of at least `least`, the closest first.
    pub fn pairs(&self, least: f64) -> Vec<Pair> {
        let total = |prints: &Vec<u64>| prints.iter().map(|print| self.index[print].0).sum();
        let totals: Vec<f64> = self.prints.iter().map(total).collect();
        let order =
            |x: &Pair, y: &Pair| y.score.total_cmp(&x.score).then((x.a, x.b).cmp(&(y.a, y.b)));
        let mut pairs = Vec::new();
        for work in (0..self.works.len()).filter(|&work| !self.works[work].is_earlier) {
            let pair = |(other, weight): (usize, f64)| Pair {
                a: work.min(other),
                b: work.max(other),
                score: (weight / totals[work].min(totals[other]) * 100.0).round() / 100.0,
            };
            let mut own: Vec<_> =
                self.shared(work).map(pair).filter(|pair| pair.score >= least).collect();
            own.sort_by(order);
            pairs.extend(own.into_iter().take(MOST_PARTNERS));
        }
        pairs.sort_by(order);
        pairs.dedup();
        pairs
    }

    /// The other works that share enough with `work`, each with the weight of what it shares.
    fn shared(&self, work: usize) -> impl Iterator<Item = (usize, f64)> {
        let mut shared: FxHashMap<usize, (usize, f64)> = FxHashMap::default();
        for (weight, holders) in self.prints[work].iter().map(|print| &self.index[print]) {
            for &other in holders.iter().filter(|&&other| other != work) {
                let (prints, sum) = shared.entry(other).or_default();
                (*prints, *sum) = (*prints + 1, *sum + weight);
            }
        }
        let enough = shared.into_iter().filter(|(_, (prints, _))| *prints >= FEWEST_PRINTS);
        enough.map(|(other, (_, weight))| (other, weight))
    }

    /// The matching lines of a pair, the longest passage first.
    pub fn passages(&self, pair: Pair) -> Vec<Passage> {
        let is_shared = |print: &u64| {
            [pair.a, pair.b].iter().all(|&work| self.prints[work].binary_search(print).is_ok())
        };
        let [a, b] = [pair.a, pair.b].map(|work| &self.works[work].program);
        let mut counts = vec![false; a.events.len()];
        for (_, path) in a.own_paths(&self.starter).filter(|(print, _)| is_shared(print)) {
            path.into_iter().for_each(|at| counts[at] = true);
        }
        passages([a, b], &counts)
    }
}

/// A print weighs 1 if two programs have it, and less as more do. It is left out from twice the square root of their
/// number: 9 of 20, 29 of 200 or 90 of 2,000. That also bounds the work for each print.
fn weights(programs: &[Vec<u64>]) -> FxHashMap<u64, f64> {
    let mut alike: FxHashMap<&[u64], usize> = FxHashMap::default();
    programs.iter().for_each(|prints| *alike.entry(prints).or_default() += 1);
    let mut holders: FxHashMap<u64, usize> = FxHashMap::default();
    let mut voters = 0;
    for (prints, copies) in alike {
        let votes = if copies <= LARGEST_RING { 1 } else { copies };
        voters += votes;
        prints.iter().for_each(|&print| *holders.entry(print).or_default() += votes);
    }
    let common = 2.0 * (voters.max(2) as f64).sqrt();
    let weight = |holders: usize| ((common - holders as f64) / (common - 2.0)).min(1.0);
    let weights = holders.into_iter().map(|(print, holders)| (print, weight(holders)));
    weights.filter(|&(_, weight)| weight > 0.0).collect()
}
