//! Completes a model by playing it, and sees whether it predicts games that it was not made from.

use super::Lesson;
use super::games::{Games, Record};
use super::questions::{Scene, Stage};
use crate::board::{Content, Grid, Reader};
use crate::dialogue::{Answers, Brief, Role};
use crate::model::{Model, Opponent, Start, Steering};
use crate::play::{Action, After, Played, Reply, Table, Trace};
use crate::run::{Exchange, Sessions};
use inarow_engine::{Outcome, Player};

/// A prompt may lie behind another new prompt, but not behind so many.
const MOST_ROUNDS: usize = 10;
const PROOF_GAMES: u64 = 4;
const MANY_GAMES: u64 = 16;
/// A proof gets one part in this many of the budget, as do other answers. A slow program must leave enough to be judged.
const SHARE_OF_A_PROOF: u64 = 16;
const MOVES_FOR_LOOKS: usize = 12;

/// Plays some games. While they run into new prompts, it makes a new model that knows those, and plays them again.
pub(crate) fn play_learning(
    brief: Brief,
    model: &mut Model,
    start: &Start,
    games: impl Fn(Table) -> Played,
) -> Played {
    for _ in 1..MOST_ROUNDS {
        let played = games(Table { runner: brief.runner, model, start });
        let stopped = played.traces.iter().filter_map(|trace| Some((trace, stop_of(trace)?)));
        let mut stopped = Vec::from_iter(stopped);
        if stopped.is_empty() || brief.runner.budget() == 0 {
            return played;
        }
        // A prompt that has come after a true end is known for what it is when it comes after a false one.
        stopped.sort_by_key(|(trace, _)| (trace.outcome().is_none(), trace.moves.len()));
        for (trace, exchange) in stopped {
            if model.prompts.is_new(exchange.end()) {
                let stage = stage(trace, exchange, &played.traces);
                model.prompts =
                    scene(brief, model, start, trace).learn(&model.prompts, exchange, stage);
            }
        }
    }
    games(Table { runner: brief.runner, model, start })
}

/// The way to the new prompt that a game has come to.
fn stop_of(trace: &Trace) -> Option<&Exchange> {
    if let After::NewPrompt(exchange) = &trace.after { Some(exchange) } else { None }
}

fn stage(trace: &Trace, stop: &Exchange, all: &[Trace]) -> Stage {
    let is_here = |it: &&Trace| stop_of(it).is_some_and(|it| it.end().reads_like(stop.end()));
    let alike = all.iter().filter(|other| other.outcome() == trace.outcome());
    let (here, stopped) =
        (alike.clone().filter(is_here).count(), alike.clone().filter(|it| !it.asks()));
    // A program that misses its wins comes to a question at some of them, as it does in games that are still open.
    let open_here = all.iter().filter(|it| it.outcome().is_none()).filter(is_here).count();
    let is_by_chance = open_here > here && 2 * here < alike.count();
    match trace.outcome() {
        None => Stage::Open,
        Some(_) if 2 * here >= stopped.count() && !is_by_chance => Stage::UsualEnd,
        Some(_) => Stage::UnusualEnd,
    }
}

fn scene<'a>(brief: Brief<'a>, model: &'a Model, start: &Start, trace: &Trace) -> Scene<'a> {
    let Model { rules, encoder, eyes, .. } = model;
    let last = trace.last.map(|(cell, _)| cell).filter(|_| !model.has_computer());
    // After the end, another game may happen to fill the same cells. It is this one only if they have the same owners.
    let has_owners = trace.outcome().is_some() && !eyes.has_one_look();
    let grid = if has_owners { start.orient(trace.expected) } else { trace.expected.silhouette() };
    Scene { brief, rules: *rules, encoder, eyes, grid, last }
}

/// How many moves of some fresh games went as the model says, and how many did not.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Proof {
    pub(crate) predicted: u64,
    pub(crate) surprises: u64,
    /// The surprises in which the board was not the expected one.
    pub(super) misread: u64,
    /// Whether any line ended a game.
    pub(crate) has_win: bool,
}

impl Proof {
    pub(crate) fn is_clean(self) -> bool {
        self.surprises == 0 && !self.is_weak()
    }

    /// A menu whose choices each leave a board can seem to take a few moves, but no line ends a game there.
    pub(super) fn shows_game(self) -> bool {
        self.has_win && !self.is_weak()
    }

    pub(super) fn reads_well(self) -> bool {
        self.misread == 0 && !self.is_weak()
    }

    /// Whether the model is wrong at one move in four.
    pub(super) fn is_often_wrong(self) -> bool {
        self.predicted <= 3 * self.surprises
    }

    pub(super) fn is_often_misread(self) -> bool {
        self.predicted <= 3 * self.misread
    }

    /// Whether it is often wrong, or no game gets past its first move. Either the program is badly broken, or this is no game.
    pub(super) fn is_weak(self) -> bool {
        self.is_often_wrong() || self.predicted <= PROOF_GAMES
    }
}

/// An answer that does no harm when its question is first asked may do some later. That is no fault of the program if
/// another answer does none.
pub(super) fn prove_with_best_answers(brief: Brief, model: &mut Model, start: &Start) -> Proof {
    let (proof, has_budget) = (prove(brief, model, start), brief.runner.ration(SHARE_OF_A_PROOF));
    if proof.surprises == 0 || proof.is_weak() {
        return proof;
    }
    for prompts in model.prompts.variants().into_iter().take_while(|_| has_budget()) {
        let mut variant = Model { prompts, ..model.clone() };
        let other = prove(brief, &mut variant, start);
        if other.is_clean() && other.predicted >= proof.predicted {
            *model = variant;
            return other;
        }
    }
    proof
}

pub(super) fn prove(brief: Brief, model: &mut Model, start: &Start) -> Proof {
    // A question comes in the middle of a game before it comes at the end of one.
    play_learning(brief, model, start, |table| table.play(&[table.first_moves(4)]));
    recalibrate(brief, model, start);
    let games = |table: Table| table.play_freely_within(PROOF_GAMES, SHARE_OF_A_PROOF);
    let played = play_learning(brief, model, start, games);
    read_past_pause(brief, model, start, &played);
    // Memory that has followed the first few moves by chance goes its own way in a whole game.
    let sound = played.traces.iter().filter(|it| it.asks() && it.is_right(it.shown));
    let agreed = sound.clone().filter(|it| it.is_right(it.stored));
    model.eyes.store.take_if(|_| 2 * agreed.count() < sound.count());
    let is_open =
        |it: &Trace| matches!(it.after, After::Asks | After::Lingers) && it.outcome().is_none();
    let is_misread = |trace: &&Trace| {
        let board = if model.eyes.display.is_some() { trace.shown } else { trace.stored };
        is_open(trace) && !trace.is_right(board)
    };
    let is_surprise = |trace: &&Trace| {
        let is_turn_odd = trace.is_out_of_turn || trace.reply == Reply::Unseen;
        is_misread(trace) || !trace.is_followed() || (is_open(trace) && is_turn_odd)
    };
    let misread = played.traces.iter().filter(is_misread).count() as u64;
    let surprises = played.traces.iter().filter(is_surprise).count() as u64;
    let has_win = played.traces.iter().any(|trace| trace.outcome().is_some() && !trace.asks());
    // If the second move is never taken, the likeliest cause is that it is typed in some other way.
    let is_stuck = |it: &Trace| it.plan.len() <= 1 && matches!(it.after, After::Lingers);
    let has_second_move = played.traces.iter().any(|trace| trace.plan.len() > 1);
    let is_unplayed = !has_second_move && played.traces.iter().any(is_stuck);
    let predicted = if is_unplayed { 0 } else { played.moves.saturating_sub(surprises) };
    Proof { predicted, surprises, misread, has_win }
}

/// Whether many games end just when the rules of the lesson's board say. A few may never come near its edge.
pub(super) fn ends_agree(brief: Brief, lesson: &Lesson) -> bool {
    many_games(brief, lesson).iter().all(|it| it.is_over() == it.outcome().is_some())
}

/// Whether a token that the display has shown rightly ever turns into the other one, or goes from a picture, where
/// cells cannot shift. No misreading does that.
pub(super) fn shows_overwrite(brief: Brief, lesson: &Lesson) -> bool {
    many_games(brief, lesson).iter().filter(|trace| trace.asks()).any(|trace| {
        let is_overwritten = |shown: Grid, cell| {
            shown.at(cell).owner().is_some()
                || (lesson.model.eyes.has_bitmap()
                    && !lesson.model.has_computer()
                    && shown.at(cell) == Content::Empty
                    && trace.last.is_some_and(|(last, _)| last != cell))
        };
        trace.shown.is_some_and(|it| it.lacks(&trace.expected).any(|at| is_overwritten(it, at)))
    })
}

pub(super) fn many_games(brief: Brief, Lesson { model, start, .. }: &Lesson) -> Vec<Trace> {
    play_learning(brief, &mut model.clone(), start, |table| table.play_freely(MANY_GAMES)).traces
}

/// The first few moves may not have shown the second token, if a coin picks who moves.
fn recalibrate(brief: Brief, model: &mut Model, start: &Start) {
    if model.eyes.readers().all(Reader::knows_both_tokens) {
        return;
    }
    let table = Table { runner: brief.runner, model, start };
    let (mut turn, mut record) = (table.first_turn(), Record::new());
    let before = turn.trace.expected;
    while turn.goes_on && record.len() < MOVES_FOR_LOOKS {
        let Some(column) = turn.quiet_moves().nth(record.len() % 3) else { break };
        let Some(next) = table.make(&turn, column) else { break };
        record.push((column.into(), next.exchange.clone()));
        turn = next;
    }
    let games =
        Games { rules: model.rules, records: &[record], first: 0, start: before.silhouette() };
    let has_computer = Some(model.has_computer());
    model.eyes.readers_mut().for_each(|reader| _ = games.calibrate(reader, has_computer));
}

/// If wins for both players say the same up to a pause, the result may come after it.
fn read_past_pause(brief: Brief, model: &mut Model, start: &Start, played: &Played) {
    let ended = played.traces.iter().filter(|trace| trace.is_over());
    let wins = |by| ended.clone().filter(move |trace| trace.outcome() == Some(Outcome::Win(by)));
    let alike = wins(Player::First).find(|win| wins(Player::Second).any(|it| it.text == win.text));
    let table = Table { runner: brief.runner, model, start };
    let Some(end) = alike.and_then(|win| table.finish(&win.plan)) else { return };
    let answers = Answers::at(brief, end.session());
    if end.session().prompt().is_some() && answers.is_pause() {
        let key = answers.groups[0][0].answer();
        model.prompts = model.prompts.with(end.session(), Role::Question(key.into()));
    }
}

/// The way to steer the computer, if its choices follow a random number.
pub(super) fn steering(table: Table) -> Option<Steering> {
    let (moves, mut turn) = (table.model.rules.moves().len(), table.first_turn());
    // Its first moves may come from a book.
    for _ in 0..3 {
        let column = turn.quiet_moves().last()?;
        for rolls_before in 0..3 {
            let mut values = vec![None; moves];
            for value in (0..=moves as u32).rev() {
                let opponent =
                    Opponent::Computer(Some(Steering { rolls_before, values: vec![Some(value)] }));
                let model = &Model { opponent, ..table.model.clone() };
                let next = Table { model, ..table }.act(&turn, Action::Move(column, Some(0)));
                let replied = next.filter(|next| next.trace.reply == Reply::Made);
                if let Some(reply) = replied.and_then(|mut next| next.trace.moves.pop()) {
                    values[usize::from(reply)] = Some(value);
                }
            }
            if 2 * values.iter().flatten().count() > moves {
                return Some(Steering { rolls_before, values });
            }
        }
        turn = table.make(&turn, column).filter(|next| next.goes_on)?;
    }
    None
}
