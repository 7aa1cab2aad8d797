//! What illegal input may do: nothing, but for a message.

use super::Facts;
use super::fault::{Effect, Fault, Input};
use super::wording::Routine;
use crate::moves::Outside;
use crate::play::{After, Illegal, Trace};
use crate::run::Wait;
use std::collections::BTreeSet;

/// The illegal inputs that are commands, such as -1 to quit or 8 to undo.
pub(super) struct Commands(BTreeSet<Illegal>);

impl Commands {
    /// An input that ends the game or takes a move back is a command if the one next to it is refused, or if it is
    /// one of the numbers below the board while those above are refused. `is_listed` is for those that the
    /// program names.
    pub(super) fn of(traces: &[Trace], is_listed: impl Fn(Illegal) -> bool) -> Self {
        let [mut quits, mut undoes, mut moves, mut refused]: [BTreeSet<Illegal>; 4] =
            Default::default();
        // A program that crashes on its way out does so after a game and after a command alike.
        let is_after_game = |wait: &Wait| {
            let mut ends =
                traces.iter().filter(|it| it.outcome().is_some() && illegal_inputs(it) == 0);
            ends.any(|it| matches!(&it.after, After::Breaks(other) if other == wait))
        };
        let leaves = |it: &Trace| {
            it.is_over()
                || matches!(&it.after, After::Breaks(wait @ Wait::Crash(_)) if is_after_game(wait))
        };
        for trace in traces.iter().filter(|it| it.is_followed() && illegal_inputs(it) == 1) {
            match trace.illegal() {
                Some((Illegal::Full(_), _)) | None => {}
                Some((illegal, 0)) if leaves(trace) => _ = quits.insert(illegal),
                Some((illegal, 0 | 1)) if takes_back(trace) => _ = undoes.insert(illegal),
                Some((illegal, 0)) if trace.has_stray_token() => _ = moves.insert(illegal),
                Some((illegal, 1)) if trace.is_out_of_turn => _ = moves.insert(illegal),
                Some((illegal, 1)) => _ = refused.insert(illegal),
                Some(_) => {}
            }
        }
        // An input that is played as a move ends a game whenever it makes a line.
        let acts = &(&quits - &moves) | &undoes;
        let refused = &refused - &acts;
        let is_low =
            |illegal: &Illegal| matches!(illegal, Illegal::Range(Outside { offset: ..0, .. }));
        let unlisted =
            acts.iter().filter(|&&illegal| !is_listed(illegal) && !is_low(&illegal)).count();
        Self(if !refused.is_empty() && unlisted <= 1 { acts } else { BTreeSet::new() })
    }

    pub(super) fn has(&self, illegal: Illegal) -> bool {
        self.0.contains(&illegal)
    }
}

fn illegal_inputs(trace: &Trace) -> usize {
    trace.plan.iter().filter(|action| !action.is_move()).count()
}

fn takes_back(trace: &Trace) -> bool {
    trace.actual().is_some_and(|grid| {
        grid.count() < trace.expected.count() && grid.adds(&trace.expected).count() <= 1
    })
}

/// What is wrong with the answer to the illegal input that ends `trace`.
pub(super) fn fault(
    trace: &Trace,
    input: Input,
    routine: &Routine,
    facts: &Facts,
) -> Option<Fault> {
    let is_changed = trace.actual().is_some_and(|grid| !grid.fits(&trace.expected));
    let effect = match trace.after {
        After::Breaks(_) => Effect::Breaks,
        // A player who keeps on typing nonsense may forfeit.
        After::Ends | After::Lingers if illegal_inputs(trace) > 1 => return None,
        After::Ends | After::Lingers => Effect::EndsGame,
        After::Asks if is_changed => Effect::ChangesBoard,
        After::Asks => {
            // A message that is painted over itself changes no pixel.
            let may_still_show = facts.is_bitmap && illegal_inputs(trace) > 1;
            let is_silent = !routine.has_message(&trace.text) && !may_still_show;
            let needs_message =
                input == Input::Full || (input == Input::Range && !facts.has_selection);
            return (is_silent && needs_message).then_some(Fault::SilentRefusal);
        }
        After::NewPrompt(_) | After::Lost(_) => return None,
    };
    Some(Fault::NotRefused(input, effect))
}
