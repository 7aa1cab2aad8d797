//! A host's say over the random numbers that a guest gets from its system.

/// Counts a guest's random whole numbers, and replaces those that the host has chosen.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Dice {
    rolls: u64,
    /// The rolls to come that have been chosen, each with its number.
    chosen: Vec<(u64, u32)>,
}

impl Dice {
    /// How many random numbers the guest has had. It is also the number of the next roll.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// Makes roll number `roll` give `value`, or its remainder if the guest asks for a number below a bound.
    pub fn choose(&mut self, roll: u64, value: u32) {
        self.chosen.retain(|&(other, _)| other != roll);
        self.chosen.push((roll, value));
    }

    /// The number that the guest gets where its generator gave `natural`. The generator has moved on either way,
    /// so a choice changes no other roll.
    pub fn roll(&mut self, natural: u32, bound: Option<u32>) -> u32 {
        let at = self.chosen.iter().position(|&(roll, _)| roll == self.rolls);
        self.rolls += 1;
        let Some(at) = at else { return natural };
        let (_, value) = self.chosen.swap_remove(at);
        bound.and_then(|bound| value.checked_rem(bound)).unwrap_or(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_chosen_roll_changes_and_it_stays_below_its_bound() {
        let mut dice = Dice::default();
        dice.choose(1, 3);
        dice.choose(1, 9);
        dice.choose(2, 9);
        assert_eq!([Some(7), Some(7), None, None].map(|bound| dice.roll(5, bound)), [5, 2, 9, 5]);
        assert_eq!(dice.rolls(), 4);
    }
}
