//! A template, with the traits and faults that it can be given.

use crate::style::Style;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) struct Family {
    pub name: &'static str,
    pub template: &'static [&'static str],
    /// Each trait with its values, the plain one first.
    pub traits: &'static [(&'static str, &'static str)],
    /// The traits that hide others, so random styles seldom vary them.
    pub rare: &'static [&'static str],
    /// A condition and the settings that follow from it. They rule out mixtures that are no correct game.
    pub implications: &'static [(&'static str, &'static str)],
    /// The conditions under which some checks of a correct game cannot be reached.
    pub partly_hidden: &'static [&'static str],
    /// The extra credits that can be earned, each with its condition.
    pub extras: &'static [(&'static str, &'static str)],
    /// The settings that every faulty game has, so that all its checks can be reached.
    pub fault_needs: &'static str,
    pub faults: &'static [Fault],
}

pub(crate) struct Fault {
    pub name: &'static str,
    /// The settings without which it would not show.
    pub needs: &'static str,
    /// At least one of these checks must fail, and no other may.
    pub fails: &'static str,
}

pub(crate) const fn fault(name: &'static str, fails: &'static str, needs: &'static str) -> Fault {
    Fault { name, needs, fails }
}

impl Family {
    pub(crate) fn plain(&'static self) -> Style {
        Style::new(self, |_, mut values| values.next())
    }

    /// One style for each value of each trait, and otherwise plain.
    pub(crate) fn single_traits(&'static self) -> impl Iterator<Item = Style> {
        let varied = self.traits.iter().flat_map(move |&(varied, values)| {
            (1..values.split(' ').count()).map(move |index| {
                Style::new(self, |name, mut values| {
                    values.nth(if name == varied { index } else { 0 })
                })
            })
        });
        std::iter::once(self.plain()).chain(varied)
    }

    /// A style in which about a third of the traits are unusual.
    pub(crate) fn random(&'static self, seed: u64) -> Style {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        Style::new(self, |name, mut values| {
            let usual = if self.rare.contains(&name) { 0.8 } else { 0.5 };
            if dice.random_bool(usual) { values.next() } else { values.choose(&mut dice) }
        })
    }
}
