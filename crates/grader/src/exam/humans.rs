//! The examination of a game for two people, in which every move can be chosen.

use super::closing::Closings;
use super::ledger::{Ledger, MOVE_CHECKS};
use super::moves::MoveLog;
use super::rejections::{self, Rejections};
use super::replay::{self, Replay};
use super::starts::Start;
use super::survey;
use super::walk::{self, Coverage, Fate};
use crate::learn::Lesson;
use crate::play::{Game, Turn};
use crate::{Assignment, CheckId};
use inarow_engine::{Aim, Scenario, scenarios};

/// How many other seeds must start the same way for the first player to count as fixed.
const SEEDS_FOR_FIXED_STARTER: u64 = 8;
/// A bigger board has too many positions to visit.
const MAX_CELLS_FOR_EVERY_POSITION: usize = 16;
/// About how many moves the scenarios take, for each one that the survey takes.
const MOVES_PER_SURVEY_MOVE: f64 = 40.0;

/// What an examination leaves for the checks that come after it.
pub(crate) struct Examined {
    pub(crate) closings: Closings,
    /// A win for each player and a draw, as far as the program plays them rightly.
    pub(crate) clean_games: Vec<Vec<u8>>,
    pub(crate) games: usize,
    /// `None` if the board is too big to visit every position, or the assignment does not ask for that.
    pub(crate) coverage: Option<Coverage>,
    /// The checks that its legal moves failed.
    pub(crate) failed: Vec<CheckId>,
}

pub(crate) fn examine(
    lesson: &Lesson<'_>,
    assignment: &Assignment,
    ledger: &mut Ledger,
) -> Examined {
    let game = &lesson.game;
    let scenarios = scenarios(game.rules(), &game.start.moves);
    let sample = survey::sample(&scenarios);
    let spent_before = game.driver.spent();
    survey::learn_habits(game, &sample);
    let is_slow = (game.driver.spent() - spent_before) * MOVES_PER_SURVEY_MOVE > 0.5;
    let mut log =
        MoveLog::new(Closings::new(game, lesson.display, has_fixed_starter(lesson), &sample));
    // Rejections come first, so that a slow program has budget left for them.
    let mut rejections = Rejections::new(game);
    let turns = early_turns(game, &scenarios);
    if assignment.asks_for(CheckId::RejectText) {
        rejections.check_text(&turns, ledger);
    }
    rejections.check_range(&turns, ledger);
    rejections.check_full_columns(&scenarios, ledger);

    let fates = walk::scenarios(game, &scenarios, is_slow, &mut log);
    let is_small = game.rules().cells() <= MAX_CELLS_FOR_EVERY_POSITION;
    let visits_all = is_small && assignment.asks_for(CheckId::EveryPosition);
    let coverage = visits_all.then(|| walk::every_position(game, &mut log));
    log.conclude(game, ledger);
    let failed = ledger.failures().map(|(id, ..)| id).collect();

    let clean: Vec<&Scenario> = scenarios
        .iter()
        .zip(fates)
        .filter(|(_, fate)| *fate == Fate::Clean)
        .map(|(scenario, _)| scenario)
        .collect();
    rejections::check_whole_games(&rejections, &clean, &log.closings, ledger);
    let has_other_faults = log.has_faults() || MOVE_CHECKS.iter().any(|&id| ledger.has_failed(id));
    Replay { lesson, closings: &log.closings, has_other_faults }.check(&clean, ledger);
    Examined {
        clean_games: replay::one_of_each_outcome(game, &clean),
        closings: log.closings,
        games: scenarios.len(),
        coverage,
        failed,
    }
}

/// Each player's first turn, and a turn of each in the middle of a game.
fn early_turns(game: &Game<'_>, scenarios: &[Scenario]) -> Vec<Turn> {
    let opening = game.start.moves.len();
    let middle = game.rules().cells() / 4;
    let long_games =
        || scenarios.iter().filter(|scenario| matches!(scenario.aim, Aim::Draw | Aim::Random));
    let after = |plies: usize| {
        long_games().take(8).find_map(|scenario| {
            game.reach(&game.start, scenario.moves.get(opening..opening + plies)?)
        })
    };
    [0, 1, middle, middle + 1].into_iter().filter_map(after).collect()
}

fn has_fixed_starter(lesson: &Lesson<'_>) -> bool {
    let first = lesson.game.hints.seed;
    let mut starts = (0..=SEEDS_FOR_FIXED_STARTER)
        .map(|seed| Start::with_seed(lesson, first.wrapping_add(seed)));
    let Some(Some(usual)) = starts.next() else { return false };
    // Whoever answered "2" to a question may have chosen who starts.
    let may_have_chosen = lesson.path.end.typed.answers().iter().any(|answer| &**answer == "2");
    !may_have_chosen && starts.all(|start| start.is_some_and(|start| start.is_like(&usual)))
}
