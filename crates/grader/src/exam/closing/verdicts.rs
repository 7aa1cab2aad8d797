//! Judges the closing texts: each result must have its own, and a winner's must not name the loser.

use super::gist::Gist;
use super::naming::{self, Naming};
use super::{Closings, Ending, Meaning, Truth};
use crate::CheckId;
use crate::exam::describe;
use crate::exam::finding::Finding;
use crate::exam::ledger::Ledger;
use crate::exam::moves::check_for;
use crate::learn::Display;
use crate::play::{Fault, Game};

use inarow_engine::Player;

/// What is wrong with a closing text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    Silent,
    NamesLoser,
    SameForBoth,
    NamesNobody,
    WinCalledDraw,
    DrawCalledWin,
    /// A draw gets only the lines that close every game.
    DrawUnmentioned,
    /// The loser is named, in words that we do not know.
    MayNameLoser,
}

pub(super) fn judge(closings: &Closings, game: &Game<'_>, ledger: &mut Ledger) {
    let wins = Player::BOTH.map(|player| {
        closings.with_truth(Truth::Win(player)).map(|ending| ending.count).sum::<u64>()
    });
    ledger.count(CheckId::Winner, wins[0] + wins[1]);
    if wins.contains(&0) {
        // One player's text has nothing to be compared with.
        ledger.hide(CheckId::Winner, wins[0] + wins[1] + 1);
    }
    let mut flawed: Vec<_> = closings
        .endings
        .iter()
        .filter_map(|ending| Some((flaw(closings, game, ending)?, ending)))
        .collect();
    flawed.sort_by_key(|(flaw, ending)| (ending.truth == Truth::Draw, *flaw));
    let mut first_flaws = std::collections::BTreeMap::new();
    for (flaw, ending) in flawed {
        let Some(check) = charge(closings, flaw, ending, ledger) else { continue };
        if *first_flaws.entry(check).or_insert(flaw) != flaw {
            continue;
        }
        let finding = Finding::in_game(game, &ending.shortest, summary(closings, flaw, ending));
        let may_be_painted =
            closings.display == Display::Bitmap && matches!(flaw, Flaw::Silent | Flaw::SameForBoth);
        if may_be_painted || matches!(flaw, Flaw::DrawUnmentioned | Flaw::MayNameLoser) {
            ledger.doubt(check, finding);
        } else {
            ledger.fail(check, ending.count, finding);
        }
    }
    judge_prompts(closings, game, ledger);
}

fn flaw(closings: &Closings, game: &Game<'_>, ending: &Ending) -> Option<Flaw> {
    let gist = &ending.gist;
    // The grader is not sure that a question which it has never seen at a true ending is the last one.
    let is_cut_off = game.role(&ending.shortest.session) == Some(crate::play::Role::Unsure)
        && closings.interpret(gist) == Meaning::Unknown;
    match ending.truth {
        Truth::Open => None,
        _ if is_cut_off => None,
        _ if gist.is_silent() => Some(Flaw::Silent),
        Truth::Draw => draw_flaw(closings, gist),
        Truth::Win(_) | Truth::LastWin(_) if closings.interpret(gist) == Meaning::Draw => {
            Some(Flaw::WinCalledDraw)
        }
        Truth::Win(winner) | Truth::LastWin(winner) => win_flaw(closings, ending, winner),
    }
}

fn draw_flaw(closings: &Closings, gist: &Gist) -> Option<Flaw> {
    let [first, second] = Player::BOTH.map(|player| closings.usual(Truth::Win(player)));
    let (first, second) =
        first.zip(second).filter(|(first, second)| !first.is_silent() && !second.is_silent())?;
    if gist == first
        || gist == second
        || gist.includes(&first.minus(second))
        || gist.includes(&second.minus(first))
    {
        Some(Flaw::DrawCalledWin)
    } else {
        gist.minus(first).minus(second).lines.is_empty().then_some(Flaw::DrawUnmentioned)
    }
}

fn win_flaw(closings: &Closings, ending: &Ending, winner: Player) -> Option<Flaw> {
    let gist = &ending.gist;
    let rivals = || closings.with_truth(Truth::Win(winner.other()));
    let names = |player| gist.lines.iter().any(|line| closings.identity.is_named_in(player, line));
    if let Some(twin) = rivals().find(|rival| rival.gist == *gist) {
        // One of the two is wrong. It is the one that names the loser, or else the rarer one.
        let share = |ending: &Ending| {
            ending.count as f64
                / closings.with_truth(ending.truth).map(|other| other.count).sum::<u64>() as f64
        };
        let is_lopsided = (share(ending) < 0.5) != (share(twin) < 0.5);
        let flaw = if names(winner.other()) && !names(winner) && !gist.speaks_of_losing() {
            Flaw::NamesLoser
        } else {
            Flaw::SameForBoth
        };
        return match (names(winner), names(winner.other())) {
            (true, false) if !is_lopsided => None,
            (false, true) if !is_lopsided => Some(flaw),
            _ => (share(ending) <= share(twin)).then_some(flaw),
        };
    }
    let rival = &rivals()
        .min_by_key(|rival| (gist.differences(&rival.gist).len(), std::cmp::Reverse(rival.count)))?
        .gist;
    let own = gist.minus(rival);
    if own.lines.is_empty() {
        return (!rival.minus(gist).is_silent() && !names(winner)).then_some(Flaw::NamesNobody);
    }
    match naming::judge(closings, gist, rival, winner) {
        Naming::Fair => None,
        Naming::Loser => Some(Flaw::NamesLoser),
        Naming::Unclear => Some(Flaw::MayNameLoser),
    }
}

/// The check that pays for a flaw, or `None` if a fault that is charged already explains it.
fn charge(closings: &Closings, flaw: Flaw, ending: &Ending, ledger: &Ledger) -> Option<CheckId> {
    let draws = closings.with_truth(Truth::Draw).count();
    match (ending.truth, flaw) {
        (Truth::LastWin(_), Flaw::WinCalledDraw) => {
            let directions = [CheckId::WinHorizontal, CheckId::WinVertical, CheckId::WinDiagonal];
            let own = check_for(Fault::WentOn, &ending.shortest.position);
            let is_missed_anyway = ledger.has_failed(own)
                || (ending.count > 1 && directions.iter().any(|&id| ledger.has_failed(id)));
            (!is_missed_anyway).then_some(CheckId::Draw)
        }
        (Truth::Draw, Flaw::DrawCalledWin)
            if draws > 1 && ledger.has_failed(CheckId::NoFalseWin) =>
        {
            None
        }
        (Truth::Draw, _) if ledger.has_failed(CheckId::Winner) => None,
        (Truth::Draw, _) => Some(CheckId::Draw),
        _ => Some(CheckId::Winner),
    }
}

/// If the results name both players and every prompt names one of them, half the prompts are wrong.
fn judge_prompts(closings: &Closings, game: &Game<'_>, ledger: &mut Ledger) {
    let [Some(first), Some(second)] = Player::BOTH.map(|player| closings.usual(Truth::Win(player)))
    else {
        return;
    };
    let (own, theirs) = (first.minus(second), second.minus(first));
    let is_always_said = |own: &Gist, other: &Gist| match own.differences(other).as_slice() {
        [(before, word)] if !before.is_empty() => {
            Some(closings.identity.is_always_said(before, &word.text))
        }
        _ => None,
    };
    let wrong_for = match (is_always_said(&own, &theirs), is_always_said(&theirs, &own)) {
        (Some(true), Some(false)) => Player::Second,
        (Some(false), Some(true)) => Player::First,
        _ => return,
    };
    let has_names = closings.identity.title(Player::First).is_some();
    let opening = game.start.quiet_moves();
    let plies = usize::from(game.start.position.to_move() != wrong_for);
    if let Some(turn) = opening
        .get(..plies)
        .and_then(|moves| game.reach(&game.start, moves))
        .filter(|_| !has_names && !game.has_computer)
    {
        ledger.fail(
            CheckId::Turns,
            1,
            Finding::in_game(game, &turn, "The prompt names the same player whoever is to move."),
        );
    }
}

fn summary(closings: &Closings, flaw: Flaw, ending: &Ending) -> String {
    let others = closings.endings.iter().filter(|other| other.gist != ending.gist);
    let lines =
        ending.lines.iter().zip(&ending.gist.lines).filter(|(line, _)| line.says_something());
    let rarest = lines.min_by_key(|(_, gist)| {
        others.clone().filter(|other| other.gist.lines.contains(gist)).count()
    });
    let quote =
        rarest.map_or_else(String::new, |(line, _)| format!(": {}", describe::quote(&line.text)));
    let winner = match ending.truth {
        Truth::Win(player) | Truth::LastWin(player) => describe::player(player, &closings.identity),
        _ => String::new(),
    };
    match (flaw, ending.truth) {
        (Flaw::Silent, Truth::Draw) => "A drawn game ends with no message.".into(),
        (Flaw::Silent, _) => format!("When {winner} wins, the game ends with no message."),
        (Flaw::NamesLoser, _) => format!("When {winner} wins, the other player is named{quote}."),
        (Flaw::MayNameLoser, _) => {
            format!("When {winner} wins, the message may be about the other player{quote}.")
        }
        (Flaw::SameForBoth, _) => {
            format!("A win for {winner} gets the same message as a win for the other{quote}.")
        }
        (Flaw::NamesNobody, _) => {
            format!("When {winner} wins, the message does not say who won{quote}.")
        }
        (Flaw::WinCalledDraw, Truth::LastWin(_)) => {
            format!("A win in the last free cell is called a draw{quote}.")
        }
        (Flaw::WinCalledDraw, _) => format!("A win for {winner} is called a draw{quote}."),
        (Flaw::DrawCalledWin, _) => {
            format!("A full board with no line is announced as a win{quote}.")
        }
        (Flaw::DrawUnmentioned, _) => {
            format!("A draw gets only the words that close every game{quote}.")
        }
    }
}
