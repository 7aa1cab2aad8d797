//! Whom a winner's text names. A few words of a few languages break ties, and nothing else depends on them.

use super::gist::Gist;
use super::{Closings, Identity};
use crate::sight::text::{Line, Word};
use inarow_engine::Player;

/// Roots of words that follow the winner's name, and of words that come before it.
const AFTER_WINNER: [&str; 5] = ["wins", "won", "beats", "gewinnt", "gagne"];
const BEFORE_WINNER: [&str; 4] = ["winner", "congrat", "ganador", "gewinner"];

pub(super) enum Naming {
    Fair,
    Loser,
    /// The loser is named first or alone, but it may be as in "O is beaten by X".
    Unclear,
}

/// `rival` is the most similar text that the other player gets for a win.
pub(super) fn judge(closings: &Closings, gist: &Gist, rival: &Gist, winner: Player) -> Naming {
    let identity = &closings.identity;
    let (own, theirs) = (gist.minus(rival), rival.minus(gist));
    let (differences, counterparts) = (own.differences(&theirs), theirs.differences(&own));
    let named: Vec<Player> =
        differences.iter().filter_map(|(_, word)| identity.owner(word)).collect();
    if named.contains(&winner) && named.contains(&winner.other()) {
        return match own.lines.iter().find_map(|line| credited(identity, line)) {
            Some(credited) if credited != winner => Naming::Loser,
            None if named[0] != winner && !own.speaks_of_losing() => Naming::Unclear,
            _ => Naming::Fair,
        };
    }
    let is_mentioned = |player| gist.lines.iter().any(|line| identity.is_named_in(player, line));
    let has_unknown_name =
        differences.iter().any(|(_, word)| word.is_wordy() && identity.owner(word).is_none());
    let names_loser = match named.first() {
        Some(&named) => named != winner && !(has_unknown_name && is_mentioned(winner)),
        // The loser's name is in both texts, where it may be the label of a score.
        None if is_mentioned(winner.other()) && !is_mentioned(winner) => {
            return if has_unknown_name || gist.speaks_of_losing() {
                Naming::Fair
            } else {
                Naming::Unclear
            };
        }
        None => {
            differences.first().zip(counterparts.first()).is_some_and(|((_, own), (_, theirs))| {
                (differences.len() == 1
                    && identity.has_initial(winner.other(), own)
                    && identity.has_initial(winner, theirs))
                    || has_swapped_numbers(closings, winner, own, theirs)
            })
        }
    };
    if names_loser && !own.speaks_of_losing() { Naming::Loser } else { Naming::Fair }
}

/// With no numbers in the prompts, the player who always starts is player 1.
fn has_swapped_numbers(closings: &Closings, winner: Player, own: &Word, theirs: &Word) -> bool {
    let swapped = if winner == Player::First { (Some(2), Some(1)) } else { (Some(1), Some(2)) };
    closings.has_fixed_starter
        && closings.identity.number(winner).is_none()
        && (own.number(), theirs.number()) == swapped
}

/// The player whose name stands by a word for winning. A line with figures in it, such as a score, credits nobody.
fn credited(identity: &Identity, line: &Line) -> Option<Player> {
    let is_among =
        |word: &Word, roots: &[&str]| roots.iter().any(|root| word.text.starts_with(root));
    let at = line
        .words
        .iter()
        .position(|word| is_among(word, &AFTER_WINNER) || is_among(word, &BEFORE_WINNER))?;
    let before = line.words[..at].iter().rev().find_map(|word| identity.owner(word));
    let after = line.words[at..].iter().find_map(|word| identity.owner(word));
    let is_score = line.words.get(at + 1..).is_some_and(|rest| {
        rest.iter().find(|word| !word.is_sign()).is_some_and(|word| word.number().is_some())
    });
    if is_among(&line.words[at], &AFTER_WINNER) {
        before.filter(|_| !is_score)
    } else {
        after.or(before)
    }
}
