//! The games after the first.

use super::Exam;
use super::sitting::{Judged, Sitting};
use crate::CheckId;
use crate::board::{Content, Grid};
use crate::checks::Fault;
use crate::dialogue::{Brief, Role, Visit, explore};
use crate::learn::start_at;
use crate::model::Start;
use crate::play::{Plan, Reply, Table, Trace, Turn};
use crate::run::{Exchange, Session, Sessions, frames};
use inarow_engine::{Cell, Move};
use std::rc::Rc;

/// How many answers may come between the end of a game and the opening of the next.
const LONGEST_WAY: usize = 5;
/// A pause, and the question whether to play again.
const SHORT_WAY: usize = 2;
/// A fault within this many typed moves may also come at the first, with other dice.
const EARLY_MOVES: usize = 2;

/// The way from `from` to a first move like that of `first`. At a prompt of the opening, it is the opening.
pub(super) fn next_game(
    brief: Brief,
    first: Table,
    from: &[Rc<Session>],
    is_game: impl Fn(&Exchange) -> bool,
) -> Option<Exchange> {
    let (prompts, opening, mut found) = (&first.model.prompts, &first.start.path, None);
    explore(brief, from.to_vec(), |path| {
        if path.prompt().is_none() {
            return Visit::Skip;
        }
        let rests = (1..opening.len()).filter(|&at| opening[at - 1].reads_like(path.end()));
        let resume = |at: usize| brief.runner.send_all(path.clone(), opening[at..].answers());
        let mut ways =
            rests.chain([opening.len()]).map(|at| prompts.follow(brief.runner, resume(at)));
        // A menu may share the read of a move, and one of its keys may be a column's.
        let is_in_opening = |end: &Session| opening.iter().any(|it| it.prompt() == end.prompt());
        let may_be_move = |end: &Session| {
            prompts.is_move(end) || (end.reads_like(opening.end()) && !is_in_opening(end))
        };
        found = ways.find(|way| may_be_move(way.end()) && is_game(way));
        let may_go_on = path.len() < from.len() + LONGEST_WAY && !prompts.is_move(path.end());
        found.as_ref().map_or(if may_go_on { Visit::Descend } else { Visit::Skip }, |_| Visit::Stop)
    });
    found
}

/// A game that has been played to its end.
pub(super) struct Finished<'a> {
    brief: Brief<'a>,
    table: Table<'a>,
    pub(super) end: Turn,
}

impl<'a> Finished<'a> {
    pub(super) fn by(brief: Brief<'a>, table: Table<'a>, plan: &Plan) -> Option<Self> {
        Some(Self { brief, table, end: table.finish(plan).filter(|end| end.trace.is_over())? })
    }

    /// The start of the next game, if the program offers one. `first` is how its first game started.
    pub(super) fn next_start(&self, first: &Start) -> Option<Start> {
        let (Table { runner, model, .. }, table) =
            (self.table, Table { start: first, ..self.table });
        let way = |is_game: &dyn Fn(&Exchange) -> bool| {
            next_game(self.brief, table, &self.end.exchange, is_game)
        };
        let is_same_mode = |it: Start| model.has_computer() || it.moves.len() == first.moves.len();
        // The old board is a new game too, and a faulty one. Another mode, or a page with an example, is none.
        let is_clean = |path: &Exchange| {
            start_at(runner, model, path).is_some_and(is_same_mode) && !self.only_ends(path.end())
        };
        let path = way(&is_clean).or_else(|| {
            way(&|path| self.is_stale(path.end(), first) && !self.only_ends(path.end()))
        })?;
        // A board that is not as at a start is taken to be, and the games will show that it is not.
        let start =
            start_at(runner, model, &path).unwrap_or_else(|| Start { path, ..first.clone() });
        Some(self.followed_by(start))
    }

    /// A game that goes on from the whole of this one's board, straight after its end. The way through the opening
    /// may still be clean.
    fn unwiped_start(&self) -> Option<Start> {
        let (Table { model, start, .. }, mut found) = (self.table, None);
        let (cell, from) = (self.lowest_cell()?, &self.end.exchange);
        let expected = self.board().with(cell, Content::Unknown);
        explore(self.brief, from.clone(), |path| {
            if model.prompts.is_move(path.end()) {
                let seen = self.board_after(path.end(), model.rules.move_to(cell), &expected);
                found = seen.filter(|it| it.distance(&expected, true) == 0).map(|_| path.clone());
                return if found.is_some() { Visit::Stop } else { Visit::Skip };
            }
            let is_in_opening = start.path.iter().any(|earlier| earlier.prompt() == path.prompt());
            let is_near = path.len() < from.len() + SHORT_WAY;
            if is_near && !is_in_opening { Visit::Descend } else { Visit::Skip }
        });
        Some(self.followed_by(Start { path: found?, ..start.clone() }))
    }

    /// Whether `prompt` follows a game, and a move there leads to no other. It may share the read of a move, and a
    /// board that is emptied step by step after it may look like a first move on the way.
    fn only_ends(&self, prompt: &Rc<Session>) -> bool {
        let Table { runner, model, .. } = self.table;
        let goes_on = |chosen| {
            let after = model.enter(runner, prompt, chosen);
            after.is_some_and(|after| after.end().reads_like(prompt))
        };
        model.prompts.role(prompt) == Some(&Role::Ending) && !model.rules.moves().any(goes_on)
    }

    /// Whether a move at `prompt` shows something that is left of this game.
    fn is_stale(&self, prompt: &Rc<Session>, first: &Start) -> bool {
        let (model, old, lowest) = (self.table.model, self.board(), self.lowest_cell());
        // So many tokens of a clean game may lie where the old ones did: a computer's, and the trial move on a full board.
        let by_chance = if model.has_computer() { 2 } else { u32::from(lowest.is_none()) };
        let is_at_move = model.prompts.is_move(prompt);
        let keeps_tokens = |seen: Grid| {
            let added = seen.adds(&old).count();
            (matches!(added, 1 | 2) || (is_at_move && added == 0))
                && seen.shared_with(&old).count() > first.moves.len() as u32 + by_chance
        };
        // The board may be wiped while the heights of its columns are not.
        let keeps_heights = |seen: Grid| seen.is_known() && !seen.is_at_rest();
        let after = |chosen| self.board_after(prompt, chosen, &old);
        after(lowest.map_or(0, |cell| model.rules.move_to(cell))).is_some_and(keeps_tokens)
            || (is_at_move && model.rules.moves().filter_map(after).any(keeps_heights))
    }

    fn board(&self) -> Grid {
        self.table.start.orient(self.end.trace.expected)
    }

    fn lowest_cell(&self) -> Option<Cell> {
        self.board().open_cells(self.table.model.rules).min_by_key(|cell| cell.row)
    }

    /// Memory counts only where there is no display. A game on a smaller board rightly leaves some of it as it was.
    fn board_after(&self, prompt: &Rc<Session>, chosen: Move, like: &Grid) -> Option<Grid> {
        let Table { runner, model, .. } = self.table;
        let (reader, after) = (model.eyes.readers().next()?, model.enter(runner, prompt, chosen)?);
        Some(reader.closest(frames(&after), like, true)?.grid)
    }

    fn followed_by(&self, next: Start) -> Start {
        let last_game = Some([self.table.start.session(), self.end.session()].map(Rc::clone));
        Start { last_game, ..next }
    }
}

fn clean_plans(judged: &Judged) -> Vec<Plan> {
    judged.clean_games.iter().map(|trace| trace.plan.clone()).collect()
}

/// A game that is drawn too soon. No clean game of such a program fills the board, to show a cell that is never wiped.
fn fullest_plan(judged: &Judged) -> Option<Plan> {
    let early = judged.findings.iter().filter(|finding| finding.fault == Fault::EarlyDraw);
    let ended = early.map(|finding| &judged.traces()[finding.trace]).filter(|it| it.is_over());
    ended.max_by_key(|trace| trace.moves.len()).map(|trace| trace.plan.clone())
}

/// Whether the `firsts` games do not account for a fault. A score or a change of starter may alter the words, so only
/// the play is compared.
fn is_of_later_game(fault: Fault, trace: &Trace, firsts: &[&Judged]) -> bool {
    // Only the words can say that a game which has ended was not ended by its line.
    if fault.is_in_wording() || (trace.reply == Reply::AfterEnd && trace.is_over()) {
        return false;
    }
    let is_alike = |known: Fault| known.check() == fault.check() && !known.is_in_wording();
    // A fault that takes a first game some moves to reach does not hide one that a later game starts with.
    let comes_early = |first: &&Judged| {
        let early = first.traces().iter().filter(|it| it.plan.len() <= EARLY_MOVES);
        early.flat_map(|it| first.judge.faults(it)).any(is_alike)
    };
    // Only the words tell a false win from an early draw, and a score may have changed those.
    let ends_there = |first: &&Judged| {
        let end = first.has(|it| it == Fault::EarlyDraw).then(|| first.end_of(trace)).flatten();
        end.is_some_and(|end| end.trace.is_over() && end.trace.moves == trace.moves)
    };
    if fault == Fault::FalseWin && firsts.iter().any(ends_there) {
        return false;
    }
    !firsts.iter().any(|first| first.has(is_alike))
        || (trace.plan.len() == 1 && !firsts.iter().any(comes_early))
}

impl Exam<'_> {
    /// After each kind of ending, plays a second and a third game. `firsts` are the first games, with each starter.
    pub(super) fn check_replay(&mut self, firsts: &[&Judged]) {
        let (brief, table) = (self.brief, firsts[0].table());
        let plans = clean_plans(firsts[0]);
        let fullest = fullest_plan(firsts[0]);
        let mut is_offered = false;
        for (plan, next_plan) in plans.iter().chain(&fullest).zip(plans.iter().cycle().skip(1)) {
            let next =
                |game: Finished| game.unwiped_start().or_else(|| game.next_start(table.start));
            let Some(second) = Finished::by(brief, table, plan).and_then(next) else { continue };
            let game = Finished::by(brief, Table { start: &second, ..table }, next_plan);
            let third = game.and_then(|game| game.next_start(table.start));
            is_offered = true;
            self.check_later_game(firsts, &second, "In the second game");
            third.inspect(|third| self.check_later_game(firsts, third, "In the third game"));
        }
        if !is_offered && !plans.is_empty() {
            self.sheet.skip(CheckId::Replay, "No other game is offered.");
        }
    }

    /// Plays a game like `firsts[0]` after some match. `to_menu` leads from the end of that match to the menu.
    pub(super) fn check_game_after(
        &mut self,
        firsts: &[&Judged],
        to_menu: &Exchange,
        clause: &str,
    ) {
        let Table { runner, model, start: first } = firsts[0].table();
        // Other questions may share the menu's read, and a match that starts by itself is not in this mode.
        let is_menu =
            |it: &Rc<Session>| it.prompt() == to_menu.prompt() && !model.prompts.is_move(it);
        let Some(menu) = first.path.iter().position(is_menu) else { return };
        let path = runner.send_all(to_menu.clone(), first.path[menu + 1..].answers());
        let path = model.prompts.follow(runner, path);
        if model.prompts.is_move(path.end()) {
            // A computer may start this time. Any more tokens are left over, and the games will show that.
            let most = first.moves.len() + usize::from(model.has_computer());
            let start = start_at(runner, model, &path).filter(|it| it.moves.len() <= most);
            let start = start.unwrap_or_else(|| Start { path, ..first.clone() });
            let last_game = Some([first.session(), &to_menu[0]].map(Rc::clone));
            self.check_later_game(firsts, &Start { last_game, ..start }, clause);
        }
    }

    fn check_later_game(&mut self, firsts: &[&Judged], start: &Start, clause: &str) {
        if self.sheet.has_failed(CheckId::Replay) {
            return;
        }
        let (first, plans) = (firsts[0], clean_plans(firsts[0]));
        let mut sitting = Sitting::new(self.brief, first.table().model, start);
        sitting.play(|table| table.play(&plans));
        sitting.play(|table| table.play_freely(2));
        let mut judged = sitting.judged_by(first.judge.clone());
        let traces = &judged.sitting.played.traces;
        judged.findings.retain(|it| is_of_later_game(it.fault, &traces[it.trace], firsts));
        let followed = judged.traces().iter().filter(|trace| trace.is_followed());
        self.sheet.count(CheckId::Replay, followed.count() as u64);
        self.charge_new_faults(&judged, (CheckId::Replay, clause), |_| true);
    }
}
