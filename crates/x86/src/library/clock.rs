//! Time, and the random numbers that are seeded from it.

use super::{Call, Outcome};
use crate::Register;
use crate::fault::Trap;
use inarow_machine::{Reply, Request};

const DAY_MS: u64 = 86_400_000;
/// From 1601, where Windows starts counting, to 1970.
const WINDOWS_EPOCH_MS: u64 = 11_644_473_600_000;

/// Milliseconds since 1970. The guest's time zone is UTC.
fn now(call: &mut Call) -> Outcome<u64> {
    Ok(match call.ask(Request::Time)? {
        Reply::Number(ms) => ms.max(0) as u64,
        _ => 0,
    })
}

pub(super) fn sleep(call: &mut Call, ms: u32) -> Outcome {
    call.ask(Request::Sleep(ms)).map(drop)
}

pub(super) fn since_midnight(call: &mut Call) -> Outcome {
    let ms = now(call)? % DAY_MS;
    call.returns(ms as u32)
}

/// Stores the time in units of 100 ns since 1601.
pub(super) fn file_time(call: &mut Call) -> Outcome {
    let time = (now(call)? + WINDOWS_EPOCH_MS).wrapping_mul(10_000);
    call.store_bytes(call.arguments::<1>()?[0], &time.to_le_bytes())
}

/// Fills a SYSTEMTIME.
pub(super) fn calendar(call: &mut Call) -> Outcome {
    let ms = now(call)?;
    let (days, seconds) = (ms / DAY_MS, ms % DAY_MS / 1000);
    let (year, month, day) = date(days);
    let weekday = (days + 4) % 7;
    let fields =
        [year, month, weekday, day, seconds / 3600, seconds / 60 % 60, seconds % 60, ms % 1000];
    call.store_words(call.arguments::<1>()?[0], &fields.map(|field| field as u16))
}

/// The year, month and day. Years are counted from March, which puts a leap day last.
fn date(days_since_1970: u64) -> (u64, u64, u64) {
    let quarter_days = 4 * (days_since_1970 + 719_468) + 3;
    let (century, in_century) = (quarter_days / 146_097, (quarter_days % 146_097) | 3);
    let (year, day) = (100 * century + in_century / 1461, in_century % 1461 / 4);
    let (month, day) = ((5 * day + 2) / 153 + 3, (5 * day + 2) % 153 / 5 + 1);
    if month > 12 { (year + 1, month - 12, day) } else { (year, month, day) }
}

pub(super) fn randomize(call: &mut Call) -> Outcome {
    call.system.random_state = (now(call)? % 1000) as u32;
    Ok(())
}

fn next_random(call: &mut Call) -> u32 {
    let state = &mut call.system.random_state;
    *state = state.wrapping_mul(0x343fd).wrapping_add(0x26_9ec3);
    state.rotate_right(8)
}

pub(super) fn random(call: &mut Call) -> Outcome {
    let natural = next_random(call);
    let value = call.system.dice.roll(natural, None);
    call.returns(value)
}

pub(super) fn random_below(call: &mut Call) -> Outcome {
    let bound = call.get(Register::EAX);
    let natural = next_random(call).checked_rem(bound).ok_or(Trap::EmptyRange)?;
    let value = call.system.dice.roll(natural, Some(bound));
    call.returns(value)
}

#[cfg(test)]
mod tests {
    #[test]
    fn days_become_dates_across_leap_years() {
        let dates = [0, 11_016, 11_017, 20_089, 47_541].map(super::date);
        assert_eq!(dates, [(1970, 1, 1), (2000, 2, 29), (2000, 3, 1), (2025, 1, 1), (2100, 3, 1)]);
    }
}
