//! Watches two computers play, and checks that what they show is a legal game with the right result.

use super::map::{Choice, Menu};
use crate::CheckId;
use crate::drive::{Session, View, Wait};
use crate::exam::closing::{Closings, Meaning};
use crate::exam::describe;
use crate::exam::finding::Finding;
use crate::exam::ledger::{Ledger, RESULT_CHECKS};
use crate::learn::guesses;
use crate::play::{Game, Turn};
use crate::sight::text::{self, Line};
use crate::sight::{Grid, Mark};
use inarow_engine::{Cell, Outcome, Player, Position};
use inarow_machine::FaultKind;
use rustc_hash::FxHashSet;

/// Random play seldom draws, so it takes many games to see one.
const SEEDS: u64 = 200;
/// Of the whole budget.
const SHARE: f64 = 0.1;

/// Everything that a choice shows when its questions get any answer.
pub(super) struct Match {
    /// In order, with the screens that were cleared at once.
    pub(super) boards: Vec<Grid>,
    pub(super) end: Session,
}

impl Match {
    /// Whether tokens are added to the board, at least twice.
    pub(super) fn has_progress(&self) -> bool {
        let adds =
            |pair: &&[Grid]| pair[0].filled() > 0 && pair[1].filled() == pair[0].filled() + 1;
        self.boards.windows(2).filter(adds).count() >= 2
    }

    pub(super) fn has_exited(&self) -> bool {
        matches!(self.end.wait, Wait::Exit)
            || self.end.fault_kind() == Some(FaultKind::ReturnFromMain)
    }
}

/// Presses keys until a game has been played to its end, or the menu is back.
pub(super) fn watch(game: &Game<'_>, menu: &Menu<'_>, from: &Session) -> Match {
    let mut watched = Match { boards: Vec::new(), end: from.clone() };
    let mut looked_at = 0;
    for _ in 0..2 * game.rules().cells() + 4 {
        for grid in
            watched.end.views[looked_at..].iter().flat_map(|view| game.sight.boards_in(view))
        {
            // A screen that scrolls shows its old boards again, and one that is redrawn shows the same one.
            if !watched.boards.contains(&grid) {
                watched.boards.push(grid);
            }
        }
        looked_at = watched.end.views.len();
        let is_over = || replay(game, &watched).is_ok_and(|turn| !turn.is_open());
        let Some(answer) = guesses::between_moves(&watched.end).into_iter().next() else { break };
        if menu.is_menu(&watched.end) || is_over() {
            break;
        }
        let next = game.driver.follow(&watched.end, &answer);
        // The question before the menu is where the match ended, whatever the board says.
        if !watched.boards.is_empty()
            && next.views[looked_at..].iter().all(|view| game.sight.boards_in(view).is_empty())
        {
            break;
        }
        watched.end = next;
    }
    watched
}

/// The game that the boards show. The error is the last legal position.
fn replay(game: &Game<'_>, watched: &Match) -> Result<Turn, Box<Turn>> {
    let is_falling = |grid: &&Grid| {
        let floats = |cell: Cell| {
            cell.row > 0
                && grid.at(cell) != Mark::Empty
                && grid.at(Cell::new(cell.column, cell.row - 1)) == Mark::Empty
        };
        game.rules().grid().any(floats) && Some(*grid) != watched.boards.last()
    };
    let follow = |swapped| {
        let mut turn = Turn {
            session: watched.end.clone(),
            position: Position::new(game.rules()),
            moves: Vec::new(),
            swapped,
        };
        for grid in watched.boards.iter().filter(|grid| !is_falling(grid)) {
            let Some(moves) = turn.orient(grid.clone()).route_from(&turn.position) else {
                // A token on its way down may be drawn in a way of its own.
                if grid.filled() == 0
                    || (has_other(game, grid) && Some(grid) != watched.boards.last())
                {
                    continue;
                }
                return Err(Box::new(turn));
            };
            turn.moves.extend(moves);
            turn.position =
                Position::from_moves(game.rules(), &turn.moves).unwrap_or(turn.position);
        }
        Ok(turn)
    };
    follow(false).or_else(|usual| {
        follow(true).map_err(
            |swapped| if swapped.moves.len() > usual.moves.len() { swapped } else { usual },
        )
    })
}

fn has_other(game: &Game<'_>, grid: &Grid) -> bool {
    game.rules().grid().any(|cell| grid.at(cell) == Mark::Other)
}

/// A match that was legal to its end, and what was said then.
pub(super) struct Finished {
    pub(super) turn: Turn,
    pub(super) closing: Vec<Line>,
}

/// `closings` are those of the game for two people. `has_stable_names` says that a token always has the same name.
pub(super) fn check(
    game: &Game<'_>,
    menu: &Menu<'_>,
    choice: &Choice,
    closings: &Closings,
    has_stable_names: bool,
    ledger: &mut Ledger,
) -> Vec<Finished> {
    let mut turns = Vec::new();
    let has_budget = game.driver.ration(SHARE);
    for seed in
        (0..SEEDS).take_while(|_| has_budget()).map(|seed| game.hints.seed.wrapping_add(seed))
    {
        let watched = watch(game, menu, &choice.path.reseeded(game.driver, seed).end);
        match verdict(game, &watched, ledger) {
            Ok(turn) => turns.push(turn),
            Err(Some(finding)) => ledger.judge(CheckId::ComputerVsComputer, Some(finding)),
            Err(None) => ledger.hide(CheckId::ComputerVsComputer, 1),
        }
    }
    let routine: FxHashSet<_> = turns
        .iter()
        .take(8)
        .flat_map(|turn| lines_in_play(game, turn))
        .map(|line| line.shape())
        .collect();
    let finish = |turn: Turn| {
        let mut closing = game.sight.lines(&turn.session);
        closing.retain(|line| {
            line.has_content() && !routine.contains(&line.shape()) && !game.is_routine(line)
        });
        Finished { turn, closing }
    };
    let finished: Vec<Finished> = turns.into_iter().map(finish).collect();
    let is_hidden =
        RESULT_CHECKS.iter().chain(&[CheckId::WaitsForKey]).any(|&id| ledger.has_failed(id));
    for one in &finished {
        let wrong = wrong_result(one, &finished, closings, has_stable_names).filter(|_| !is_hidden);
        ledger.judge(
            CheckId::ComputerVsComputer,
            wrong.map(|summary| Finding::in_game(game, &one.turn, summary)),
        );
    }
    finished
}

/// The finished game, or what went wrong. The error is `None` if a fault that is charged already would explain it.
fn verdict(game: &Game<'_>, watched: &Match, ledger: &Ledger) -> Result<Turn, Option<Finding>> {
    use CheckId::{
        Drop, FinalBoard, NoCrash, NoFalseWin, RejectFull, Turns, WinDiagonal, WinHorizontal,
        WinVertical,
    };
    let has_broken =
        matches!(watched.end.wait, Wait::Fault(_) | Wait::Runaway(_)) && !watched.has_exited();
    let (turn, summary, causes): (Turn, String, &[CheckId]) = match replay(game, watched) {
        _ if matches!(watched.end.wait, Wait::OutOfBudget) => return Err(None),
        Err(turn) if !turn.is_open() => (
            *turn,
            "The computers play on after the game is won.".into(),
            &[WinHorizontal, WinVertical, WinDiagonal, Drop],
        ),
        Err(turn) => {
            let has_full_column = turn.position.legal_moves().count() < game.rules().width().into();
            (
                *turn,
                "The next board does not follow by legal moves in turn.".into(),
                if has_full_column { &[Drop, Turns, RejectFull] } else { &[Drop, Turns] },
            )
        }
        Ok(turn) if has_broken => (
            turn,
            format!("While two computers play, the program {}.", describe::breakage(&watched.end)),
            &[NoCrash, CheckId::Draw, WinHorizontal, WinVertical, WinDiagonal],
        ),
        Ok(turn) if turn.is_open() => (
            turn,
            "The match stops on a board that is neither won nor full.".into(),
            &[NoFalseWin, FinalBoard, CheckId::Draw, Drop],
        ),
        Ok(turn) => return Ok(turn),
    };
    let is_explained = causes.iter().any(|&id| ledger.has_failed(id));
    Err((!is_explained).then(|| Finding::in_game(game, &turn, summary)))
}

/// The lines that were shown while the game was still open.
fn lines_in_play(game: &Game<'_>, turn: &Turn) -> Vec<Line> {
    let before_end = |view: &View| {
        let (boards, areas) = (game.sight.boards_in(view), game.sight.areas(view));
        let rows = match (boards.last(), areas.as_slice()) {
            (Some(last), _) if last.filled() < turn.position.plies() => view.height(),
            (_, [.., before_last, _]) => before_last.0.end,
            _ => 0,
        };
        (0..rows).filter_map(|row| text::line(view, row, &areas)).collect::<Vec<_>>()
    };
    turn.session.views.iter().flat_map(before_end).collect()
}

/// The player whose token won, by the tokens of the game that was learned.
pub(super) fn winning_token(turn: &Turn) -> Option<Player> {
    match turn.position.outcome()? {
        Outcome::Win(player) => Some(if turn.swapped { player.other() } else { player }),
        _ => None,
    }
}

fn wrong_result(
    one: &Finished,
    all: &[Finished],
    closings: &Closings,
    has_stable_names: bool,
) -> Option<&'static str> {
    let winner = winning_token(&one.turn);
    let twins = || {
        all.iter()
            .filter(|other| other.closing == one.closing)
            .map(|other| winning_token(&other.turn))
    };
    let wins = || all.iter().filter(|other| winning_token(&other.turn).is_some());
    match (winner, closings.interpret_lines(&one.closing)) {
        _ if one.closing.is_empty() => Some("The match ends with no result."),
        (Some(_), Meaning::Draw) => Some("A win for one computer is called a draw."),
        (None, Meaning::Win(_)) => Some("A drawn match is announced as a win."),
        (None, _) if twins().any(|twin| twin.is_some()) => {
            Some("A drawn match gets the same message as a win.")
        }
        (None, _) => None,
        (Some(winner), _)
            if has_stable_names
                && closings.named_winner(&one.closing, wins().map(|other| &other.closing[..]))
                    == Some(winner.other()) =>
        {
            Some("The computer that lost is announced as the winner.")
        }
        (Some(winner), _) => {
            let is_only_text = wins().all(|other| other.closing == one.closing);
            (is_only_text && twins().any(|twin| twin == Some(winner.other())))
                .then_some("The message is the same whichever computer wins.")
        }
    }
}
