//! Whether either player may go first, in each mode where the two can be told apart.

use super::matches::{Finished, winning_token};
use crate::CheckId;
use crate::exam::closing::Identity;
use crate::exam::finding::Finding;
use crate::exam::ledger::Ledger;
use crate::exam::starts::Start;
use crate::learn::Lesson;
use crate::play::{Game, Turn};
use inarow_engine::Player;

/// A fair coin shows one side this many times running less than once in a billion tries.
pub(super) const SEEDS: u64 = 32;

pub(super) fn starts(lesson: &Lesson<'_>) -> Vec<Start> {
    let first = lesson.game.hints.seed;
    (0..SEEDS).filter_map(|seed| Start::with_seed(lesson, first.wrapping_add(seed))).collect()
}

/// A start with the other first player, if the program ever chooses one.
pub(super) fn other_start(starts: &[Start]) -> Option<&Start> {
    let usual = starts.first()?;
    starts
        .iter()
        .find(|start| !start.has_same_token(usual))
        .or_else(|| starts.iter().find(|start| !start.is_like(usual)))
}

pub(super) fn check_two_people(
    game: &Game<'_>,
    starts: &[Start],
    identity: &Identity,
    ledger: &mut Ledger,
) {
    // With colours alone, "blue starts" may only mean that whoever starts is blue.
    let is_told_apart = identity.number(Player::First).is_some();
    if other_start(starts).is_some() || is_told_apart {
        judge(
            game,
            &game.start,
            "With two people, the same player",
            starts.len(),
            other_start(starts).is_some(),
            ledger,
        );
    }
}

pub(super) fn check_versus_computer(game: &Game<'_>, starts: &[Start], ledger: &mut Ledger) {
    let has_both =
        starts.iter().any(|start| start.turn.moves.len() % 2 != game.start.moves.len() % 2);
    let who = if game.start.moves.is_empty() {
        "Against the computer, the person"
    } else {
        "Against a person, the computer"
    };
    judge(game, &game.start, who, starts.len(), has_both, ledger);
}

/// `tokens_have_owners` says that a token belongs to a player, and not to whoever starts.
pub(super) fn check_two_computers(
    game: &Game<'_>,
    matches: &[Finished],
    tokens_have_owners: bool,
    is_named_by_order: bool,
    ledger: &mut Ledger,
) {
    let Some(usual) = matches.first() else { return };
    let tokens_vary = matches.iter().any(|one| one.turn.swapped != usual.turn.swapped);
    // If the first mover's win is announced under either number, either can be first.
    let numbers = |one: &Finished| -> Vec<u32> {
        one.closing
            .iter()
            .flat_map(|line| &line.words)
            .filter_map(|word| word.number())
            .filter(|&number| number <= 2)
            .collect()
    };
    let numbers_for = |winner| {
        let mut found: Vec<_> = matches
            .iter()
            .filter(|one| winning_token(&one.turn) == Some(winner))
            .map(numbers)
            .collect();
        found.sort();
        found.dedup();
        found
    };
    let (first, second) = (numbers_for(Player::First), numbers_for(Player::Second));
    let is_numbered = first != second && !is_named_by_order;
    let has_both = tokens_vary || (!tokens_have_owners && first.len() > 1);
    if has_both || tokens_have_owners || is_numbered {
        judge(
            game,
            &usual.turn,
            "With two computers, the same one",
            matches.len(),
            has_both,
            ledger,
        );
    }
}

fn judge(
    game: &Game<'_>,
    shown: &Turn,
    who: &str,
    seeds: usize,
    has_both: bool,
    ledger: &mut Ledger,
) {
    if !has_both && seeds < SEEDS as usize / 2 {
        return ledger.hide(CheckId::RandomStart, 1);
    }
    ledger.count(CheckId::RandomStart, seeds as u64);
    if !has_both {
        let summary =
            format!("{who} went first under all {seeds} seeds and clock times that were tried.");
        ledger.fail(CheckId::RandomStart, seeds as u64, Finding::in_game(game, shown, summary));
    }
}
