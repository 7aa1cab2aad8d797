//! Plays a program by its model, and gives traces. It judges nothing.
//!
//! Games are played in three ways: by plans, freely where no plan can be kept to, and through every position.

mod free;
mod sight;
mod table;
mod trace;

pub(crate) use table::{Table, Turn};
pub(crate) use trace::{Action, After, Illegal, Plan, Played, Reply, Trace};

use inarow_engine::Position;
use rustc_hash::FxHashSet;

impl Table<'_> {
    /// The plan for a game of these moves, which begin with those of the start.
    pub(crate) fn plan(&self, moves: &[u8]) -> Plan {
        let rounds = moves[self.start.moves.len().min(moves.len())..]
            .chunks(1 + usize::from(self.model.has_computer()));
        rounds.map(|round| Action::Move(round[0], round.get(1).copied())).collect()
    }

    /// A plan of a few moves in different places.
    pub(crate) fn first_moves(&self, count: usize) -> Plan {
        let turn = self.first_turn();
        turn.quiet_moves().take(count).map(|chosen| Action::Move(chosen, None)).collect()
    }

    /// Plays every plan. What several begin with is played once.
    pub(crate) fn play(&self, plans: &[Plan]) -> Played {
        let mut order: Vec<usize> = (0..plans.len()).collect();
        order.sort_by_key(|&number| &plans[number]);
        let (mut played, mut turns) = (Played::default(), vec![self.first_turn()]);
        let mut previous: &[Action] = &[];
        for number in order {
            let plan = &plans[number];
            let shared = plan.iter().zip(previous).take_while(|(one, other)| one == other).count();
            turns.truncate(shared + 1);
            previous = plan;
            while let Some((turn, &action)) = turns.last().zip(plan.get(turns.len() - 1)) {
                let next = keeps_to_plan(turn).then(|| self.act(turn, action));
                let Some(next) = next.flatten() else { break };
                self.record(&next, turns.len() == plan.len(), &mut played);
                turns.push(next);
            }
            let end = &turns[turns.len() - 1];
            let is_whole = end.trace.plan.len() >= plan.len() && has_planned_moves(end);
            played.cut_short.extend((!is_whole || !end.trace.is_followed()).then_some(number));
        }
        played
    }

    /// Makes every move in every position, reaching each position once.
    pub(crate) fn play_everywhere(&self, has_budget: impl Fn() -> bool) -> Played {
        let (mut played, mut reached) = (Played::default(), FxHashSet::<Position>::default());
        let mut open = vec![self.first_turn()];
        while let Some(turn) = open.pop().filter(|_| has_budget()) {
            for chosen in turn.position().legal_moves() {
                let Some(next) = self.make(&turn, chosen) else { continue };
                self.record(&next, false, &mut played);
                if keeps_to_plan(&next) && reached.insert(*next.position()) {
                    open.push(next);
                }
            }
        }
        played
    }
}

fn keeps_to_plan(turn: &Turn) -> bool {
    turn.goes_on && has_planned_moves(turn)
}

/// Whether the right player moved, and the computer let itself be steered.
fn has_planned_moves(turn: &Turn) -> bool {
    let is_steered = match turn.trace.plan.last() {
        Some(&Action::Move(_, Some(reply))) => {
            turn.trace.reply == Reply::Made && turn.trace.moves.last() == Some(&reply)
        }
        _ => true,
    };
    is_steered && !turn.trace.is_out_of_turn
}
