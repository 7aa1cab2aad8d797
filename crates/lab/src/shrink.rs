//! Makes failing picks as short and as simple as they can be while they still fail.

use crate::knobs::{Knob, Picks};

/// This many of the simplest choices are tried one by one, since a failure need not grow with its number.
const FIRST_RANKS: u64 = 8;

/// `fails` gives `None` when it will try no more.
pub(crate) fn shrink(
    knobs: &[Knob],
    picks: Picks,
    fails: impl FnMut(&Picks) -> Option<bool>,
) -> Picks {
    let mut search = Search { best: picks, fails };
    while let Some(true) = search.round(knobs) {}
    search.best
}

struct Search<F> {
    best: Picks,
    fails: F,
}

impl<F: FnMut(&Picks) -> Option<bool>> Search<F> {
    /// Whether anything got smaller.
    fn round(&mut self, knobs: &[Knob]) -> Option<bool> {
        let before = self.best.clone();
        for (index, knob) in knobs.iter().enumerate() {
            self.by_stretches(index, |list, stretch| {
                (list.len() - stretch.len() >= *knob.count.start())
                    .then(|| drop(list.drain(stretch)))
            })?;
        }
        for (index, knob) in knobs.iter().enumerate() {
            self.by_stretches(index, |list, stretch| {
                list[stretch].fill(knob.choices.at(0));
                Some(())
            })?;
            for position in 0..self.best[index].len() {
                self.simplify(knob, index, position)?;
            }
        }
        Some(self.best != before)
    }

    /// Tries `edit` on the whole list, then on each half, each quarter and so on.
    fn by_stretches(
        &mut self,
        index: usize,
        edit: impl Fn(&mut Vec<i64>, std::ops::Range<usize>) -> Option<()>,
    ) -> Option<()> {
        let mut length = self.best[index].len();
        while length > 0 {
            let mut end = self.best[index].len();
            while end >= length {
                let mut list = self.best[index].clone();
                if edit(&mut list, end - length..end).is_some() && list != self.best[index] {
                    self.adopt(index, list)?;
                }
                end -= length;
            }
            length /= 2;
        }
        Some(())
    }

    fn simplify(&mut self, knob: &Knob, index: usize, position: usize) -> Option<()> {
        let rank = knob.choices.rank(self.best[index][position]);
        let mut adopt = |rank| {
            let mut list = self.best[index].clone();
            list[position] = knob.choices.at(rank);
            self.adopt(index, list)
        };
        for simpler in 1..rank.min(FIRST_RANKS) {
            if adopt(simpler)? {
                return Some(());
            }
        }
        // Signs alternate among the ranks, so a step of two keeps the sign.
        let (mut rank, mut step) = (rank, rank.next_power_of_two());
        while step > 0 {
            if rank >= FIRST_RANKS + step && adopt(rank - step)? {
                rank -= step;
            }
            step /= 2;
        }
        Some(())
    }

    /// Keeps `list` for the knob at `index` if the case fails with it.
    fn adopt(&mut self, index: usize, list: Vec<i64>) -> Option<bool> {
        let old = std::mem::replace(&mut self.best[index], list);
        let fails = (self.fails)(&self.best);
        if fails != Some(true) {
            self.best[index] = old;
        }
        fails
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knobs::Choices;

    #[test]
    fn a_failure_is_shrunk_to_its_edge() {
        let knob = Knob { choices: Choices::Range(-1000..=1000), count: 1..=20, is_sorted: false };
        let smallest = |fails: fn(&[i64]) -> bool| {
            let start = vec![vec![5, 870, -333, 12, -901, 40]];
            shrink(std::slice::from_ref(&knob), start, |picks| Some(fails(&picks[0]))).remove(0)
        };
        assert_eq!(smallest(|list| list.iter().any(|&n| n >= 128)), [128]);
        assert_eq!(smallest(|list| list.iter().any(|&n| n < -200)), [-201]);
        assert_eq!(smallest(|list| list.len() > 2 && list[2] < 0), [0, 0, -1]);
        assert_eq!(smallest(|_| true), [0]);
    }
}
