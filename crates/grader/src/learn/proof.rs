//! Completes a model by playing it, and sees whether it predicts games that it was not made from.

use super::Brief;
use super::fit::calibrate;
use super::probe::Record;
use super::questions::{Scene, Stage};
use crate::board::Reader;
use crate::dialogue::{Answers, Role};
use crate::model::{Model, Opponent, Start, Steering};
use crate::play::{Action, After, Illegal, Played, Reply, Table, Trace, Turn};
use inarow_engine::{Outcome, Player};

/// A prompt may lie behind another new prompt, but not behind so many.
const MOST_ROUNDS: usize = 10;
const PROOF_GAMES: u64 = 4;
/// Other answers are tried with one part in this many of the budget.
const SHARE_OF_VARIANTS: u64 = 16;
const MOVES_FOR_LOOKS: usize = 12;

/// Plays some games. While they run into new prompts, it makes a new model that knows those, and plays them again.
pub(crate) fn play_learning(
    brief: Brief,
    model: &mut Model,
    start: &Start,
    games: impl Fn(Table) -> Played,
) -> Played {
    for round in 1.. {
        let played = games(Table { runner: brief.runner, model, start });
        let mut stopped: Vec<&Trace> = played
            .traces
            .iter()
            .filter(|trace| matches!(trace.after, After::NewPrompt(_)))
            .collect();
        if stopped.is_empty() || round == MOST_ROUNDS || brief.runner.budget() == 0 {
            return played;
        }
        // A prompt that has come after a true end is known for what it is when it comes after a false one.
        let stage = |trace: &Trace| {
            let waits_at = |trace: &Trace| {
                if let After::NewPrompt(exchange) = &trace.after {
                    exchange.last().cloned()
                } else {
                    None
                }
            };
            let is_here = |other: &&Trace| {
                waits_at(other)
                    .zip(waits_at(trace))
                    .is_some_and(|(one, other)| one.reads_like(&other))
            };
            let alike = played.traces.iter().filter(|other| {
                other.position.outcome() == trace.position.outcome()
                    && !matches!(other.after, After::Asks)
            });
            let (here, elsewhere): (Vec<&Trace>, Vec<&Trace>) = alike.partition(is_here);
            match trace.position.outcome() {
                None => Stage::Open,
                Some(_) if here.len() >= elsewhere.len() => Stage::UsualEnd,
                Some(_) => Stage::UnusualEnd,
            }
        };
        stopped.sort_by_key(|trace| (trace.position.outcome().is_none(), trace.moves.len()));
        for trace in stopped {
            *model = with_prompt_of(brief, model, start, trace, || stage(trace));
        }
    }
    Played::default()
}

fn with_prompt_of(
    brief: Brief,
    model: &Model,
    start: &Start,
    trace: &Trace,
    stage: impl Fn() -> Stage,
) -> Model {
    let After::NewPrompt(exchange) = &trace.after else { return model.clone() };
    if !exchange.last().is_some_and(|end| model.prompts.is_new(end)) {
        return model.clone();
    }
    let grid = start.orient(trace.expected);
    let last = trace.last.map(|(cell, _)| cell).filter(|_| !model.has_computer());
    // After the end, another game may happen to fill the same cells. It is this one only if they have the same owners.
    let has_owners = trace.position.outcome().is_some() && !model.eyes.has_one_look();
    let scene = Scene {
        brief,
        rules: model.rules,
        encoder: &model.encoder,
        eyes: &model.eyes,
        grid: if has_owners { grid } else { grid.shared_with(&grid) },
        last,
    };
    let prompts = scene.learn(&model.prompts, exchange, stage());
    Model { prompts, ..model.clone() }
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
    /// Whether the games ended just when the rules of that board say.
    pub(super) ends_agree: bool,
}

impl Proof {
    pub(crate) fn is_clean(self) -> bool {
        self.surprises == 0 && !self.is_weak()
    }

    /// Whether the model is wrong at one move in four.
    pub(super) fn is_often_wrong(self) -> bool {
        self.predicted <= 3 * self.surprises
    }

    /// Whether it is, or no game gets past its first move. Either the program is badly broken, or this is no game.
    pub(super) fn is_weak(self) -> bool {
        self.is_often_wrong() || self.predicted <= PROOF_GAMES
    }
}

/// An answer that does no harm when its question is first asked may do some later. That is no fault of the program if
/// another answer does none.
pub(super) fn prove_with_best_answers(brief: Brief, model: &mut Model, start: &Start) -> Proof {
    let (proof, has_budget) = (prove(brief, model, start), brief.runner.ration(SHARE_OF_VARIANTS));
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
    let played = play_learning(brief, model, start, |table| table.play_freely(PROOF_GAMES));
    read_past_pause(brief, model, start, &played);
    let is_open = |trace: &&Trace| {
        matches!(trace.after, After::Asks | After::Lingers) && trace.position.outcome().is_none()
    };
    let is_misread = |trace: &&Trace| {
        let board = if model.eyes.display.is_some() { trace.shown } else { trace.stored };
        is_open(trace) && board.is_none_or(|grid| grid.distance(&trace.expected, false) > 0)
    };
    let is_surprise = |trace: &&Trace| {
        is_misread(trace)
            || !trace.is_followed()
            || (is_open(trace) && (trace.is_out_of_turn || trace.reply == Reply::Unseen))
    };
    let misread = played.traces.iter().filter(is_misread).count() as u64;
    let surprises = played.traces.iter().filter(is_surprise).count() as u64;
    let has_win = played
        .traces
        .iter()
        .any(|trace| trace.position.outcome().is_some() && !matches!(trace.after, After::Asks));
    let ends_agree =
        played.traces.iter().all(|trace| trace.is_over() == trace.position.outcome().is_some());
    let predicted = played.moves.saturating_sub(surprises);
    Proof { predicted, surprises, misread, has_win, ends_agree }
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
        let Some(next) = table.act(&turn, Action::Move(column, None)) else { break };
        record.push((column.into(), next.exchange.clone()));
        turn = next;
    }
    let (records, has_computer) = ([record], model.has_computer());
    for reader in model.eyes.display.iter_mut().chain(&mut model.eyes.store) {
        calibrate(
            reader,
            model.rules,
            &records,
            0,
            before.shared_with(&before),
            Some(has_computer),
        );
    }
}

/// If wins for both players say the same up to a pause, the result may come after it.
fn read_past_pause(brief: Brief, model: &mut Model, start: &Start, played: &Played) {
    let wins = |player| {
        played.traces.iter().filter(move |trace| {
            trace.is_over() && trace.position.outcome() == Some(Outcome::Win(player))
        })
    };
    let Some(win) =
        wins(Player::First).find(|win| wins(Player::Second).any(|other| other.text == win.text))
    else {
        return;
    };
    let Some(end) = (Table { runner: brief.runner, model, start }).follow(&win.plan).pop() else {
        return;
    };
    let answers = Answers::at(brief.runner, end.session(), brief.rules, brief.hints);
    if end.session().prompt().is_some() && answers.is_pause() {
        let key = answers.groups[0][0].input.last_answer().unwrap_or_default();
        model.prompts = model.prompts.with(end.session(), Role::Question(key.into()));
    }
}

/// The computer, with the way to steer it if its choices follow a random number.
pub(super) fn steered_computer(table: Table) -> Opponent {
    let (moves, mut turn) = (table.model.rules.moves().len(), table.first_turn());
    // Its first moves may come from a book.
    for _ in 0..3 {
        let Some(column) = turn.quiet_moves().last() else { break };
        for rolls_before in 0..3 {
            let mut values = vec![None; moves];
            for value in (0..=moves as u32).rev() {
                let steering = Steering { rolls_before, values: vec![Some(value)] };
                let model =
                    &Model { opponent: Opponent::Computer(Some(steering)), ..table.model.clone() };
                let next = Table { model, ..table }.act(&turn, Action::Move(column, Some(0)));
                if let Some(&reply) = next
                    .as_ref()
                    .filter(|next| next.trace.reply == Reply::Made)
                    .and_then(|next| next.trace.moves.last())
                {
                    values[usize::from(reply)] = Some(value);
                }
            }
            if 2 * values.iter().flatten().count() > moves {
                return Opponent::Computer(Some(Steering { rolls_before, values }));
            }
        }
        let Some(next) = table.act(&turn, Action::Move(column, None)).filter(|next| next.goes_on)
        else {
            break;
        };
        turn = next;
    }
    Opponent::Computer(None)
}

/// What happens when a column is played until it is as high as the model's board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pile {
    FallsShort,
    /// It takes one more token, or something else goes wrong then.
    Overflows,
    Fits,
}

pub(super) fn pile_up(brief: Brief, model: &mut Model, start: &Start) -> Pile {
    let played = play_learning(brief, model, start, |table| {
        let columns =
            (0..table.model.rules.width()).take(if table.model.has_computer() { 16 } else { 2 });
        let plans: Vec<_> = columns.filter_map(|column| fill(table, column)).collect();
        table.play(&plans)
    });
    let pile = |trace: &Trace| match trace.illegal() {
        Some((_, 1))
            if trace.actual().is_some_and(|grid| grid.distance(&trace.expected, false) == 0)
                && !trace.is_out_of_turn =>
        {
            Pile::Fits
        }
        Some(_) => Pile::Overflows,
        None => Pile::FallsShort,
    };
    played.traces.iter().map(pile).max().unwrap_or(Pile::FallsShort)
}

/// A plan that fills a column, asks for it again and then moves elsewhere. It stops where the program does.
fn fill(table: Table, column: u8) -> Option<Vec<Action>> {
    let mut turn = table.first_turn();
    let elsewhere =
        |turn: &Turn| turn.quiet_moves().min_by_key(|&other| turn.position().height(other));
    while turn.is_plain && turn.goes_on && turn.position().can_play(column) {
        let Some(own) =
            turn.quiet_moves().find(|&quiet| quiet == column).or_else(|| elsewhere(&turn))
        else {
            break;
        };
        // A computer that is sent to a full column picks again, and might pick a win.
        let is_filled =
            own == column && turn.position().height(column) + 1 == table.model.rules.height();
        let reply = if is_filled { elsewhere(&turn).unwrap_or(column) } else { column };
        turn = table.act(&turn, Action::Move(own, table.model.steering().map(|_| reply)))?;
    }
    if !turn.is_plain {
        return Some(turn.trace.plan);
    }
    let rest =
        [Action::Illegal(Illegal::Full(column)), Action::Move(elsewhere(&turn).unwrap_or(0), None)];
    Some([&turn.trace.plan[..], &rest].concat())
}

/// The model with another number of rows.
pub(super) fn with_height(model: &Model, height: usize) -> Option<Model> {
    let rules = model
        .rules
        .resized(model.rules.width(), u8::try_from(height).ok()?, model.rules.line())
        .ok()?;
    let eyes = model.eyes.map(|reader| {
        let mut reader = reader.clone();
        reader.height = rules.height();
        reader
    });
    Some(Model { rules, eyes, ..model.clone() })
}
