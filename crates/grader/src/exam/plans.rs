//! The illegal input to try, and the games to try it in.

use crate::play::{Action, Illegal, Plan, Table, Trace};
use inarow_engine::{Outcome, Player, Position};
use std::collections::BTreeMap;

const TEXTS: [&str; 3] = ["x", "", "?"];

/// Plans that put illegal input into the games of `traces`, each beside the same plan without it.
pub(super) fn with_illegal_input(table: Table, traces: &[Trace], tries_text: bool) -> Vec<Plan> {
    let mut games: Vec<&Trace> =
        traces.iter().filter(|trace| trace.is_followed() && !trace.is_out_of_turn).collect();
    games.sort_by_key(|trace| trace.plan.len());
    let longest = games.last().map_or(&[][..], |trace| &trace.plan);
    let mut plans = Vec::new();
    let outside = outside(table, tries_text);
    // At the first move and later, for each player.
    for at in [0, 1, 4, 5].into_iter().filter(|&at| at < longest.len().max(1)) {
        let next = longest.get(at).copied().unwrap_or(Action::Move(0, None));
        for (number, &illegal) in outside.iter().enumerate() {
            let times = if number < 2 && at < 2 { 1..=2 } else { 1..=1 };
            plans.extend(times.map(|times| {
                [&longest[..at], &vec![Action::Illegal(illegal); times], &[next]].concat()
            }));
        }
    }
    let mut full: BTreeMap<(u8, Player), Plan> = BTreeMap::new();
    for trace in &games {
        for (at, position) in positions(table, trace) {
            let is_quiet =
                |&column: &u8| position.play(column).is_ok_and(|next| next.outcome().is_none());
            let Some(next) = position.legal_moves().find(is_quiet) else { continue };
            for column in (0..position.rules().width()).filter(|&column| !position.can_play(column))
            {
                let rest = [Action::Illegal(Illegal::Full(column)), Action::Move(next, None)];
                full.entry((column, position.to_move()))
                    .or_insert_with(|| [&trace.plan[..at], &rest].concat());
            }
        }
    }
    let twice = |plan: &Plan| [&plan[..plan.len() - 1], &plan[plan.len() - 2..]].concat();
    plans.extend(full.values().take(2).map(twice).chain(full.values().cloned()));
    // A refusal that is counted as a move shows only when the board is nearly full.
    if let Some(draw) = games
        .iter()
        .rfind(|trace| trace.is_over() && trace.position.outcome() == Some(Outcome::Draw))
    {
        let first_full = positions(table, draw).into_iter().find_map(|(at, position)| {
            (0..position.rules().width())
                .find(|&column| !position.can_play(column))
                .map(|column| (at, Illegal::Full(column)))
        });
        for (at, illegal) in outside.iter().take(2).map(|&illegal| (1, illegal)).chain(first_full) {
            plans.push([&draw.plan[..at], &[Action::Illegal(illegal)], &draw.plan[at..]].concat());
        }
    }
    let twins: Vec<Plan> = plans
        .iter()
        .map(|plan| {
            plan.iter().copied().filter(|action| matches!(action, Action::Move(..))).collect()
        })
        .collect();
    plans.extend(twins);
    plans
}

/// The columns next to the board come first.
fn outside(table: Table, tries_text: bool) -> Vec<Illegal> {
    let (encoder, width) = (&table.model.encoder, i64::from(table.model.rules.width()));
    let first = table.first_turn();
    // A program that reads a line and looks at its first character may take 10 for 1.
    let is_fair = |name: String| {
        first.session().wants_number()
            || encoder.is_cursor()
            || name.len() == 1
            || name.starts_with('-')
    };
    let columns = [-1, width, -2, width + 1, -9, 99]
        .into_iter()
        .filter(|&column| encoder.name(column).is_some_and(is_fair));
    let is_no_column = |text: &&str| {
        !table.model.column_names().iter().any(|name| name.eq_ignore_ascii_case(text))
    };
    let texts =
        TEXTS.into_iter().filter(|_| tries_text && !encoder.is_cursor()).filter(is_no_column);
    columns.map(Illegal::Range).chain(texts.map(Illegal::Text)).collect()
}

/// The open positions of a game, each with the number of actions that lead to it.
fn positions(table: Table, trace: &Trace) -> Vec<(usize, Position)> {
    let mut position = table.start.position(table.model.rules);
    let rounds =
        trace.moves[table.start.moves.len()..].chunks(1 + usize::from(table.model.has_computer()));
    let after = rounds.map_while(|round| {
        position =
            round.iter().try_fold(position, |position, &column| position.play(column)).ok()?;
        position.outcome().is_none().then_some(position)
    });
    (1..=trace.plan.len()).zip(after).collect()
}
