//! The illegal input to try, and the games to try it in.

use crate::model::Model;
use crate::play::{Action, Illegal, Plan, Table, Trace};
use inarow_engine::{Outcome, Player, Position};
use std::collections::BTreeMap;

const TEXTS: [&str; 3] = ["x", "", "?"];

/// Plans that put illegal input into the games of `traces`, each beside the same plan without it. Whole games
/// are among them only if they take no more than `spare_moves`.
pub(super) fn with_illegal_input(
    table: Table,
    traces: &[Trace],
    tries_text: bool,
    spare_moves: u64,
) -> Vec<Plan> {
    let mut games =
        Vec::from_iter(traces.iter().filter(|it| it.is_followed() && !it.is_out_of_turn));
    games.sort_by_key(|trace| trace.plan.len());
    let longest = games.last().map_or(&[][..], |trace| &trace.plan);
    let mut plans = Vec::new();
    // At the first move and later, for each player.
    for at in [0, 1, 4, 5].into_iter().filter(|&at| at < longest.len().max(1)) {
        let next = longest.get(at).copied().unwrap_or(Action::Move(0, None));
        for (number, illegal) in outside(table, next, tries_text).into_iter().enumerate() {
            // A second try may be read by other code, which must refuse both edges and text again.
            let is_repeated = at < 2 && (number < 2 || matches!(illegal, Illegal::Text(_)));
            let times = 1..=1 + usize::from(is_repeated);
            let repeated = times.map(|times| vec![Action::Illegal(illegal); times]);
            plans.extend(repeated.map(|input| [&longest[..at], &input, &[next]].concat()));
        }
    }
    let mut full: BTreeMap<(u8, Player), Plan> = BTreeMap::new();
    for trace in &games {
        for (at, position) in positions(table, trace) {
            let is_quiet = |&it: &u8| position.play(it).is_ok_and(|next| next.outcome().is_none());
            let Some(next) = position.legal_moves().find(is_quiet) else { continue };
            for chosen in taken(position) {
                let rest = [Action::Illegal(Illegal::Full(chosen)), Action::Move(next, None)];
                full.entry((chosen, position.to_move()))
                    .or_insert_with(|| [&trace.plan[..at], &rest].concat());
            }
        }
    }
    // Left to its own dice, a computer may never pick a full column.
    let steered = full.iter().filter(|_| table.model.steering().is_some());
    plans.extend(steered.filter_map(|(&(taken, _), plan)| match &plan[..] {
        [before @ .., _, Action::Move(next, _)] => {
            Some([before, &[Action::Move(*next, Some(taken))]].concat())
        }
        _ => None,
    }));
    let twice = |plan: &Plan| [&plan[..plan.len() - 1], &plan[plan.len() - 2..]].concat();
    plans.extend(full.values().take(2).map(twice).chain(full.values().cloned()));
    // A refusal that is counted as a move may show only when the board is nearly full.
    let draw = games.iter().rfind(|it| it.is_over() && it.outcome() == Some(Outcome::Draw));
    if let Some(long) = draw.or(games.last()) {
        let full = |(at, position)| Some((at, Illegal::Full(taken(position).next()?)));
        let first_full = positions(table, long).into_iter().find_map(full);
        let outside = long.plan.get(1).into_iter().flat_map(|&it| outside(table, it, tries_text));
        let affordable = spare_moves as usize / (2 * long.plan.len()).max(1);
        for (at, illegal) in
            first_full.into_iter().chain(outside.take(2).map(|it| (1, it))).take(affordable)
        {
            // The count may be looked at only once in a round, and then one refusal is too few.
            let inputs = [1, 2].map(|times| vec![Action::Illegal(illegal); times]);
            plans.extend(inputs.map(|input| [&long.plan[..at], &input, &long.plan[at..]].concat()));
        }
    }
    let twins = plans.iter().map(|plan| plan.iter().copied().filter(Action::is_move).collect());
    plans.iter().cloned().chain(twins).collect()
}

fn taken(position: Position) -> impl Iterator<Item = u8> {
    position.rules().moves().filter(move |&chosen| !position.can_play(chosen))
}

/// The illegal input to try before the move `next`. The places next to the board come first.
fn outside(table: Table, next: Action, tries_text: bool) -> Vec<Illegal> {
    let Action::Move(next, _) = next else { return Vec::new() };
    let Model { encoder, rules, .. } = table.model;
    let places = encoder.outside(table.runner, table.start.session(), *rules, next);
    // Where single keys are read, Enter may drop a token at a cursor that is offered beside the names.
    let may_drop = |text: &str| text.is_empty() && table.start.session().wants_one_key();
    let is_no_move = |text: &&str| {
        !may_drop(text)
            && !table.model.move_names().iter().any(|name| name.eq_ignore_ascii_case(text))
    };
    let texts = TEXTS.into_iter().filter(|_| tries_text && !encoder.is_cursor()).filter(is_no_move);
    places.into_iter().map(Illegal::Range).chain(texts.map(Illegal::Text)).collect()
}

/// The open positions of a game, each with the number of actions that lead to it.
fn positions(table: Table, trace: &Trace) -> Vec<(usize, Position)> {
    let mut position = table.start.position(table.model.rules);
    let free = &trace.moves[table.start.moves.len()..];
    let after = free.chunks(1 + usize::from(table.model.has_computer())).map_while(|round| {
        position = round.iter().try_fold(position, |now, &chosen| now.play(chosen)).ok()?;
        position.outcome().is_none().then_some(position)
    });
    (1..=trace.plan.len()).zip(after).collect()
}
