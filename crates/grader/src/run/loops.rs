//! Watches a program that has been busy for a while, to see whether it only counts.

use inarow_machine::{Event, Guest, Output, Pause, Sandbox};
use std::collections::BTreeMap;

/// A loop that is there to pass the time is no longer than this.
const LONGEST_LAP: usize = 48;
/// The laps that are left to run as usual, so that the loop ends by itself.
const SPARE_LAPS: u32 = 2;

/// A register, or memory of some length.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Register { index: usize, mask: u32 },
    Memory { address: u32, length: u32 },
}

/// One time round a loop.
#[derive(Default)]
struct Lap {
    /// The instructions, and the addresses that they load.
    course: Vec<u32>,
    /// Every value that it uses, in order.
    operands: Vec<u32>,
    /// What it leaves in each place that it writes.
    results: BTreeMap<Place, u32>,
}

/// If the guest is in a loop that only counts, moves its counters on to just before anything can change.
/// Gives the number of instructions that this stands for.
pub(super) fn skip_counting(sandbox: &mut Sandbox) -> Option<u64> {
    let mut guest = sandbox.guest().fork();
    let [first, second, third] = [lap(&mut *guest)?, lap(&mut *guest)?, lap(&mut *guest)?];
    let lap_steps = (guest.steps() - sandbox.guest().steps()) / 3;
    if first.course != second.course || second.course != third.course {
        return None;
    }
    // A counter can only be compared with a value that stays, or change its sign.
    let steady = second.operands.iter().zip(&third.operands).filter(|(one, next)| one == next);
    let bounds: Vec<u32> = steady.map(|(&value, _)| value).chain([0]).collect();
    let mut counters = Vec::new();
    let mut laps = u32::MAX;
    for (&place, &value) in &third.results {
        let (mask, before) = (place.mask(), *second.results.get(&place)?);
        let stride = value.wrapping_sub(before) & mask;
        if stride != before.wrapping_sub(*first.results.get(&place)?) & mask {
            return None;
        }
        let (sign, backwards) = (mask ^ (mask >> 1 & mask), stride.wrapping_neg() & mask);
        for bound in bounds.iter().copied().chain([sign]).filter(|_| stride != 0) {
            laps = laps.min(match stride & sign {
                0 => (bound.wrapping_sub(value) & mask) / stride,
                _ => (value.wrapping_sub(bound) & mask) / backwards,
            });
        }
        counters.push((place, value, stride));
    }
    let laps = laps.checked_sub(SPARE_LAPS)?;
    // The three laps that were watched are skipped too.
    for (place, value, stride) in counters {
        place.write(sandbox.guest_mut(), value.wrapping_add(stride.wrapping_mul(laps)))?;
    }
    let steps = (u64::from(laps) + 3) * lap_steps;
    sandbox.skip(steps);
    Some(steps)
}

/// Steps until the guest is back where it was, having done nothing but compute.
fn lap(guest: &mut dyn Guest) -> Option<Lap> {
    let (start, mut lap, mut output) = (guest.site(), Lap::default(), Output::default());
    for _ in 0..LONGEST_LAP {
        let pause = guest.step(&mut output, &mut |event: Event<'_>| lap.see(event));
        if pause != Pause::Yield || !output.is_empty() {
            return None;
        }
        if guest.site() == start {
            return Some(lap);
        }
    }
    None
}

impl Lap {
    fn see(&mut self, event: Event<'_>) {
        match event {
            Event::Instruction(address) => self.course.push(address),
            Event::Constant(value) => self.operands.push(value),
            Event::ReadRegister(read) => self.operands.push(read.value & read.mask),
            Event::Load(load) => {
                self.course.push(load.address);
                self.operands.push(load.value);
            }
            Event::WriteRegister(write) => {
                let place = Place::Register { index: write.index, mask: write.mask };
                self.results.insert(place, write.value & write.mask);
            }
            Event::Store(store) => {
                self.course.push(store.address);
                let place = Place::Memory { address: store.address, length: store.length.min(4) };
                self.results.insert(place, store.value);
            }
            _ => {}
        }
    }
}

impl Place {
    fn mask(self) -> u32 {
        match self {
            Self::Register { mask, .. } => mask,
            Self::Memory { length, .. } => (u64::MAX << (8 * length)) as u32 ^ u32::MAX,
        }
    }

    fn write(self, guest: &mut dyn Guest, value: u32) -> Option<()> {
        match self {
            Self::Register { index, mask } => {
                // A register that cannot be written, as `$zero` cannot, has not changed.
                guest.set_register(index, guest.register(index)? & !mask | value & mask);
                Some(())
            }
            Self::Memory { address, length } => {
                guest.memory_mut()?.write(address, &value.to_le_bytes()[..length as usize]).ok()
            }
        }
    }
}
