//! Finds the board in a program's memory, by the same comparison of forks that finds it on the screen.

use super::trial::Trial;
use crate::drive::Session;
use crate::sight::Store;
use inarow_engine::Rules;

/// A pixel board has thousands of bytes that would serve, and a few are enough.
const MAX_TRAILS: usize = 24;
const MAX_CHANGES: usize = 4_096;
/// A token that takes this many bytes is being painted.
const PAINTED_BYTES: usize = 12;

/// A byte that moves by `step` from one fork to the next.
#[derive(Debug, Clone, Copy)]
struct Trail {
    address: u32,
    step: i32,
    token: u8,
    empty: u8,
}

/// Guesses at the stored board. Each has its origin at the trial's first column, and its first token is the trial's.
pub(super) struct Stores {
    pub(super) guesses: Vec<Store>,
    /// Whether moves are painted on the bitmap display.
    pub(super) has_pixels: bool,
}

pub(super) fn find(trial: &Trial<'_>) -> Stores {
    let mut trails = trails(trial);
    let is_colour = |trail: &Trail| {
        let word = trial.forks[0].memory().load(trail.address & !3).map_or(0, u32::from_le_bytes);
        trail.step % 4 == 0
            && (0x100..0x100_0000).contains(&word)
            && trail.empty != b' '
            && word.to_le_bytes()[..3].iter().any(|&byte| byte > 0x7f)
    };
    let has_pixels = trails.len() >= PAINTED_BYTES || trails.iter().any(is_colour);
    // The program's own array is a better witness to its logic than a string that it prints.
    trails.sort_by_key(|trail| (trail.token.is_ascii_graphic(), trail.step.abs()));
    trails.truncate(MAX_TRAILS);
    let landing = |session: &Session, offset: isize| {
        let second = |trail: &Trail| {
            let token = byte(
                session,
                trail.address.wrapping_add_signed(trail.step.wrapping_mul(offset as i32)),
            );
            (byte(session, trail.address) == trail.token && token != trail.empty)
                .then_some(token != trail.token)
        };
        trails.iter().filter_map(second).max()
    };
    let second_prompt = if trails.is_empty() { None } else { trial.second_prompt(landing) };
    let guesses = second_prompt.map_or_else(Vec::new, |prompt| {
        let [stacked, beside] = [0, 1].map(|offset| trial.play(&prompt, trial.start + offset));
        trails.iter().flat_map(|trail| stores(trail, trial, &stacked, &beside)).collect()
    });
    Stores { guesses, has_pixels }
}

/// The columns, counted from the store's origin, in which the alphabet's entries put a first token.
pub(super) fn landings(trial: &Trial<'_>, store: &Store) -> Vec<Option<isize>> {
    let row_length = (store.row_step / store.column_step).unsigned_abs() as isize;
    let landing = |entry: usize| {
        let column = entry as isize - trial.start as isize;
        let address =
            store.origin.wrapping_add_signed(store.column_step.wrapping_mul(column as i32));
        let is_marked = |session: &Session| byte(session, address) == store.tokens[0];
        (is_marked(&trial.play(&trial.prompt, entry)) && !is_marked(&trial.prompt))
            .then_some(column)
    };
    let mut landings: Vec<_> = (0..trial.alphabet.entries.len()).map(landing).collect();
    // A column past the end of a row is really in the next row.
    let room = if row_length > 1 { row_length as usize } else { Rules::MAX_SIDE.into() };
    landings
        .iter_mut()
        .filter(|landing| landing.is_some())
        .skip(room)
        .for_each(|landing| *landing = None);
    landings
}

fn byte(session: &Session, address: u32) -> u8 {
    session.memory().load(address).map_or(0, |[byte]| byte)
}

fn trails(trial: &Trial<'_>) -> Vec<Trail> {
    let [a, b, c] = &trial.forks;
    let own = |one: &'_ Session, others: [&Session; 2]| -> Vec<u32> {
        let changes = one.memory().changes_since(others[0].memory());
        changes
            .filter(|&address| byte(others[0], address) == byte(others[1], address))
            .take(MAX_CHANGES)
            .collect()
    };
    let (in_a, in_b, in_c) = (own(a, [b, c]), own(b, [a, c]), own(c, [a, b]));
    let trail = |&address: &u32| {
        let token = byte(a, address);
        let steps = in_b
            .iter()
            .filter(|&&second| byte(b, second) == token)
            .map(|second| second.wrapping_sub(address) as i32);
        let reaches_third = |&step: &i32| {
            let third = address.wrapping_add_signed(step.wrapping_mul(2));
            step.unsigned_abs() < 1 << 16
                && in_c.binary_search(&third).is_ok()
                && byte(c, third) == token
        };
        let step =
            steps.take(MAX_CHANGES / 8).filter(reaches_third).min_by_key(|step| step.abs())?;
        Some(Trail { address, step, token, empty: byte(b, address) })
    };
    in_a.iter().take(4 * MAX_TRAILS).filter_map(trail).collect()
}

/// A second token in the same column gives the step from row to row.
fn stores(trail: &Trail, trial: &Trial<'_>, stacked: &Session, beside: &Session) -> Vec<Store> {
    let changes = stacked.memory().changes_since(trial.prompt.memory()).take(16 * MAX_CHANGES);
    let is_new_token = |&address: &u32| {
        address != trail.address
            && byte(&trial.forks[1], address) == trail.empty
            && byte(stacked, address) != trail.empty
    };
    let mut tokens: Vec<u32> = changes.filter(is_new_token).collect();
    tokens.sort_by_key(|address| address.abs_diff(trail.address));
    tokens.truncate(MAX_TRAILS);
    let neighbour = byte(beside, trail.address.wrapping_add_signed(trail.step));
    // Against a computer the neighbour is the human's again, and the computer's token is somewhere else.
    let others: Vec<u8> = if neighbour == trail.token {
        tokens.iter().map(|&at| byte(stacked, at)).collect()
    } else {
        vec![neighbour]
    };
    let mut stores = Vec::new();
    for other in
        others.into_iter().filter(|other| ![trail.token, trail.empty].contains(other)).take(3)
    {
        let is_above = |&&at: &&u32| {
            neighbour == trail.token
                || (byte(stacked, at) == other && byte(beside, at) == trail.empty)
        };
        stores.extend(tokens.iter().filter(is_above).take(6).map(|above| Store {
            origin: trail.address,
            column_step: trail.step,
            row_step: above.wrapping_sub(trail.address) as i32,
            empty: trail.empty,
            tokens: [trail.token, other],
        }));
    }
    stores
}
