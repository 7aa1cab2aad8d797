//! The games after the first.

use super::Exam;
use super::sitting::{Judged, Sitting};
use crate::board::{Content, Grid};
use crate::checks::Fault;
use crate::dialogue::{Role, Visit, explore};
use crate::learn::{Brief, start_at};
use crate::model::{Model, Start};
use crate::play::{Plan, Table};
use crate::run::Exchange;
use crate::{CheckId, CheckStatus};

/// How many answers may come between the end of a game and the opening of the next.
const LONGEST_WAY: usize = 5;
/// A pause, and the question whether to play again.
const SHORT_WAY: usize = 2;

/// The way from the end of `from` to a first move like that of `start`. At a prompt of the opening, it is the opening.
pub(super) fn next_game(
    brief: Brief,
    model: &Model,
    start: &Start,
    from: &Exchange,
    is_game: impl Fn(&Exchange) -> bool,
) -> Option<Exchange> {
    let mut found = None;
    explore(brief.runner, from.clone(), (brief.rules, brief.hints), |path| {
        let Some(end) = path.last().filter(|end| end.prompt().is_some()) else {
            return Visit::Skip;
        };
        let resume = |at: usize| {
            let mut way = path.clone();
            for answer in start.path[at..].iter().filter_map(|session| session.input.last_answer())
            {
                way.push(brief.runner.send(&way[way.len() - 1], answer));
            }
            model.prompts.follow(brief.runner, way)
        };
        let in_opening = (1..start.path.len()).filter(|&at| start.path[at - 1].reads_like(end));
        let is_at_move = |way: &Exchange| {
            way.last().and_then(|end| model.prompts.role(end)) == Some(&Role::Move)
        };
        let may_be_move = |way: &Exchange| {
            way.last().zip(start.path.last()).is_some_and(|(end, first)| end.reads_like(first))
        };
        found = in_opening
            .chain([start.path.len()])
            .map(resume)
            .find(|way| (is_at_move(way) || may_be_move(way)) && is_game(way));
        if found.is_none() {
            return if path.len() < from.len() + LONGEST_WAY && !is_at_move(path) {
                Visit::Descend
            } else {
                Visit::Skip
            };
        }
        Visit::Stop
    });
    found
}

/// The start of the game after the one that `plan` plays, if the program offers one.
pub(super) fn start_after(brief: Brief, table: Table, first: &Start, plan: &Plan) -> Option<Start> {
    let end = table.follow(plan).pop().filter(|end| end.trace.is_over())?;
    // The old board is a new game too, and a faulty one. Another mode, or a page with an example, is none.
    let old = table.start.orient(end.trace.expected);
    let rules = table.model.rules;
    let lowest = old.open_cells(rules).min_by_key(|cell| cell.row);
    // So many tokens of a clean game may lie where the old ones did: a computer's, and the trial move on a full board.
    let by_chance = if table.model.has_computer() { 2 } else { u32::from(lowest.is_none()) };
    let is_stale = |path: &Exchange| {
        let end = &path[path.len() - 1];
        let is_at_move = table.model.prompts.role(end) == Some(&Role::Move);
        let board_after = |chosen| {
            table.model.eyes.closest(&table.model.enter(brief.runner, end, chosen, None)?, &old)
        };
        let keeps_tokens = |seen: Grid| {
            let added = seen.adds(&old).count();
            (matches!(added, 1 | 2) || (is_at_move && added == 0))
                && seen.shared_with(&old).count() > first.moves.len() as u32 + by_chance
        };
        // The board may be wiped while the heights of its columns are not.
        let keeps_heights = |seen: Grid| seen.unknown().count() == 0 && !seen.is_at_rest();
        board_after(lowest.map_or(0, |cell| rules.move_to(cell))).is_some_and(keeps_tokens)
            || (is_at_move && rules.moves().filter_map(board_after).any(keeps_heights))
    };
    let way = |is_game: &dyn Fn(&Exchange) -> bool| {
        next_game(brief, table.model, first, &end.exchange, is_game)
    };
    let is_same_mode = |path: &Exchange| {
        start_at(brief.runner, table.model, path).is_some_and(|start| {
            table.model.has_computer() || start.moves.len() == first.moves.len()
        })
    };

    let path = way(&is_same_mode).or_else(|| way(&is_stale))?;
    // A board that is not as at a start is taken to be, and the games will show that it is not.
    let start = start_at(brief.runner, table.model, &path);
    let last_game = Some([table.start.path.last()?.clone(), end.exchange.last()?.clone()]);
    Some(Start { last_game, ..start.unwrap_or_else(|| Start { path, ..first.clone() }) })
}

/// A game that goes on from the whole of the last one's board, straight after its end. The way through the opening
/// may still be clean.
fn unwiped_start(brief: Brief, table: Table, plan: &Plan) -> Option<Start> {
    let Table { model, start, .. } = table;
    let end = table.follow(plan).pop().filter(|end| end.trace.is_over())?;
    let old = start.orient(end.trace.expected);
    let cell = old.open_cells(model.rules).min_by_key(|cell| cell.row)?;
    let (expected, mut found) = (old.with(cell, Content::Unknown), None);
    explore(brief.runner, end.exchange.clone(), (brief.rules, brief.hints), |path| {
        let at = &path[path.len() - 1];
        if model.prompts.role(at) == Some(&Role::Move) {
            let moved = model.enter(brief.runner, at, model.rules.move_to(cell), None);
            let seen = moved.and_then(|moved| model.eyes.closest(&moved, &expected));
            found = seen.filter(|seen| seen.distance(&expected, true) == 0).map(|_| path.clone());
            return if found.is_some() { Visit::Stop } else { Visit::Skip };
        }
        let is_in_opening = start.path.iter().any(|earlier| earlier.prompt() == at.prompt());
        let is_near = path.len() < end.exchange.len() + SHORT_WAY;
        if is_near && !is_in_opening { Visit::Descend } else { Visit::Skip }
    });
    let last_game = Some([start.path.last()?.clone(), end.exchange.last()?.clone()]);
    Some(Start { path: found?, last_game, ..start.clone() })
}

impl Exam<'_> {
    /// After each kind of ending, plays a second and a third game.
    pub(super) fn check_replay(&mut self, first: &Judged) {
        let (brief, Sitting { model, start, .. }) = (self.brief, &first.sitting);
        let plans: Vec<Plan> = first.clean_games().iter().map(|trace| trace.plan.clone()).collect();
        let mut is_offered = false;
        for (number, plan) in plans.iter().enumerate() {
            let table = first.sitting.table(brief);
            let second = unwiped_start(brief, table, plan);
            let Some(second) = second.or_else(|| start_after(brief, table, start, plan)) else {
                continue;
            };
            let next_plan = &plans[(number + 1) % plans.len()];
            let third = start_after(
                brief,
                Table { runner: brief.runner, model, start: &second },
                start,
                next_plan,
            );
            is_offered = true;
            for (later, clause) in
                [(Some(second), "In the second game"), (third, "In the third game")]
            {
                let Some(later) = later.filter(|_| !self.sheet.has_failed(CheckId::Replay)) else {
                    continue;
                };
                let mut sitting = Sitting::new(model, &later);
                sitting.play(brief, |table| table.play(&plans));
                sitting.play(brief, |table| table.play_freely(2));
                let judged = sitting.judged_by(first.judge.clone());
                self.sheet.count(
                    CheckId::Replay,
                    judged.traces().iter().filter(|trace| trace.is_followed()).count() as u64,
                );
                // A score or a change of starter may alter the words, so only the play is compared.
                self.charge_new_faults(&judged, (CheckId::Replay, clause), |fault: Fault| {
                    let is_alike = |known: &Fault| {
                        *known == fault
                            || (known.check() == fault.check() && !known.is_in_wording())
                    };
                    !fault.is_in_wording() && !first.faults.iter().any(is_alike)
                });
            }
        }
        if !is_offered && !plans.is_empty() {
            self.sheet.note(CheckId::Replay, CheckStatus::Skipped, "No other game is offered.");
        }
    }
}
