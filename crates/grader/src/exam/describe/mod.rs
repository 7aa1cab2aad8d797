//! Puts faults into words: the pattern in many failures, not their number.

mod false_wins;
mod missed_wins;

pub(super) use false_wins::Cause;
pub(super) use missed_wins::{Win, missed_lines};

use super::closing::Identity;
use super::moves::Miss;
use crate::CheckId;
use crate::drive::{Runaway, Session, Wait};
use crate::play::{Fault, Game, Turn};
use crate::sight::Mark;
use crate::sight::text::Line;
use inarow_engine::{Cell, Outcome, Player, Position};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

const MAX_QUOTE: usize = 70;
/// Fewer failures than this could share a trait by chance.
const ENOUGH: usize = 6;

/// `turn` is the witness, and `misses` are all the failures like it.
pub(super) fn fault(
    game: &Game<'_>,
    check: CheckId,
    fault: Fault,
    misses: &[Miss],
    wins: &FxHashSet<Win>,
    turn: &Turn,
) -> String {
    let when = circumstances(game, misses);
    let in_memory = if game.sight.store.is_some() {
        " The board in memory is wrong too, so the fault is in the logic."
    } else {
        ""
    };
    let in_memory = if game.sight.layout.is_some() { in_memory } else { "" };
    match fault {
        Fault::Refused => format!("A legal move places no token{when}."),
        Fault::Misplaced => format!("{}{when}.{in_memory}", misplacement(game, turn)),
        Fault::Misdrawn => format!(
            "{}{when}. The board in memory is right, so the fault is in the drawing.",
            misplacement(game, turn)
        ),
        Fault::WrongToken => format!(
            "A move places the other player's token{when}, so the players do not take turns."
        ),
        Fault::DrawnAlike => format!(
            "A token is drawn as the other player's{when}. The board in memory is right, so the fault is in the drawing."
        ),
        Fault::Undrawn => format!("The board is not shown after a move{when}."),
        Fault::NoFinalBoard => {
            format!("The board with the last move is not shown{}.", endings(misses))
        }
        Fault::Wiped => {
            format!("The last board is cleared before anyone could see it{}.", endings(misses))
        }
        Fault::BadReply => "The computer does not answer with exactly one legal move.".into(),
        Fault::EndedEarly if check == CheckId::Draw => {
            format!("A draw is declared while the board still has room{}.", early_draw(misses))
        }
        Fault::EndedEarly => false_wins::describe(misses, game.rules().line(), &when),
        Fault::WentOn
            if game.news(&turn.session).iter().any(Line::says_something) && !game.has_computer =>
        {
            let what = if check == CheckId::Draw { "a draw" } else { "a win" };
            format!(
                "After {what} the program prints a message, but then takes another move in the same game."
            )
        }
        Fault::WentOn if check == CheckId::Draw => {
            "When the board is full the game does not end: it asks for another move.".into()
        }
        Fault::WentOn => missed_wins::describe(game, check, wins),
        Fault::Broke => format!(
            "The program {}{}.",
            breakage(&turn.session),
            crash_circumstances(misses, &when)
        ),
    }
}

/// Completes "The program ...".
pub(crate) fn breakage(session: &Session) -> String {
    match &session.wait {
        Wait::Runaway(Runaway::Steps) => "goes into an endless loop".into(),
        Wait::Runaway(Runaway::Output) => "prints without end".into(),
        Wait::Runaway(Runaway::Memory) => "uses more memory than the limit".into(),
        _ => "crashes".into(),
    }
}

pub(super) fn lost(session: &Session) -> String {
    match &session.wait {
        Wait::OutOfBudget => {
            "The program is so slow that the limit on instructions ran out before this was tested."
                .into()
        }
        Wait::Fault(_) => "The program uses something that the emulator does not support.".into(),
        _ => "The program keeps asking something that the grader could not get past.".into(),
    }
}

pub(crate) fn quote(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut: String = words.chars().take(MAX_QUOTE).collect();
    format!("\"{cut}{}\"", if cut.len() < words.len() { "..." } else { "" })
}

pub(crate) fn player(player: Player, identity: &Identity) -> String {
    let title = identity.title(player).map(|title| format!(" ({title})")).unwrap_or_default();
    format!("{}{title}", mover(player))
}

pub(crate) fn mover(player: Player) -> &'static str {
    if player == Player::First { "the first player" } else { "the second player" }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list(items: &[String], last_word: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

impl Miss {
    fn cell(&self) -> Cell {
        Cell::new(self.column, self.position.height(self.column).saturating_sub(1))
    }

    fn mover(&self) -> Player {
        self.position.to_move().other()
    }
}

/// What all the failing moves have in common, as a clause that starts with a space. It is empty if they have nothing.
fn circumstances(game: &Game<'_>, misses: &[Miss]) -> String {
    let rules = game.rules();
    let columns: BTreeSet<u8> = misses.iter().map(|miss| miss.column).collect();
    let rows: BTreeSet<u8> = misses.iter().map(|miss| miss.cell().row).collect();
    let mut clause = String::new();
    let is_telling = misses.len() >= ENOUGH
        && misses.iter().any(|miss| miss.position.plies() > game.start.moves.len() + 1);
    if is_telling && columns.len() <= 2 {
        let names = game.columns.names();
        let names: Vec<String> =
            columns.iter().map(|&column| names[usize::from(column)].clone()).collect();
        clause += &format!(" in column {}", list(&names, "or"));
    }
    match rows.first() {
        Some(&row) if is_telling && rows.len() == 1 && row + 1 == rules.height() => {
            clause += " in the top row"
        }
        Some(1) if is_telling && rows.len() == 1 => {
            clause += " when the column already has a token"
        }
        Some(&row @ 2..) if is_telling && rows.len() == 1 => {
            clause += &format!(" when the column already has {row} tokens")
        }
        _ => {}
    }
    match misses.first().map(Miss::mover) {
        Some(first) if is_telling && misses.iter().all(|miss| miss.mover() == first) => {
            clause + &format!(" on {}'s turn", mover(first))
        }
        _ => clause,
    }
}

fn crash_circumstances(misses: &[Miss], when: &str) -> String {
    let direction =
        |position: &Position| position.winning_lines().first().map(|line| line.direction);
    let shared = misses.first().and_then(|miss| direction(&miss.position)).filter(|&first| {
        misses
            .iter()
            .all(|miss| miss.position.winning_lines().iter().any(|line| line.direction == first))
    });
    match shared {
        Some(direction) => {
            format!(" when a move completes a {}", missed_wins::line_name(direction))
        }
        None if misses.iter().all(|miss| miss.position.outcome().is_some()) => {
            format!(" at the end of the game{}", endings(misses))
        }
        None => format!(" on a legal move{when}"),
    }
}

fn endings(misses: &[Miss]) -> String {
    let outcome = misses.first().and_then(|miss| miss.position.outcome());
    match outcome.filter(|_| misses.iter().all(|miss| miss.position.outcome() == outcome)) {
        Some(Outcome::Win(player)) => format!(" when {} wins", mover(player)),
        Some(_) => " after a draw".into(),
        None if misses.iter().all(|miss| miss.position.outcome() != Some(Outcome::Draw)) => {
            " after a win".into()
        }
        None => String::new(),
    }
}

fn early_draw(misses: &[Miss]) -> String {
    let plies: BTreeSet<usize> = misses.iter().map(|miss| miss.position.plies()).collect();
    match plies.first() {
        Some(count) if plies.len() == 1 => format!(", always after {count} moves"),
        _ => String::new(),
    }
}

/// Where the witness's last token went instead.
fn misplacement(game: &Game<'_>, turn: &Turn) -> &'static str {
    let (Some(grid), Some(&column)) = (game.sight.board(&turn.session), turn.moves.last()) else {
        return "The board is wrong after a move";
    };
    let grid = turn.orient(grid);
    let target = Cell::new(column, turn.position.height(column).saturating_sub(1));
    let others: Vec<Cell> =
        grid.differences(&turn.position).filter(|&cell| cell != target).collect();
    match (grid.at(target), others.as_slice()) {
        (Mark::Empty, []) => "The new token is not shown",
        (Mark::Empty, [cell]) if turn.position.at(*cell).is_some() => {
            "The token overwrites an earlier one"
        }
        (Mark::Empty, [cell]) if cell.column == column => {
            "The token does not land in the lowest free cell"
        }
        (Mark::Empty, [_]) => "The token lands in another column than the one that was typed",
        (Mark::Other, []) => "The new token is not drawn as that player's",
        (Mark::Token(_), _) if others.iter().all(|&cell| grid.at(cell) == Mark::Empty) => {
            "Earlier tokens vanish after a move"
        }
        (Mark::Token(_), _) => "A move changes other cells than its own",
        _ => "The board is wrong after a move",
    }
}
