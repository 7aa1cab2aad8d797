//! What the games have shown to work: the situations for partial credit, and the passes that would prove nothing.

use super::Exam;
use super::sitting::Judged;
use crate::CheckId::{self, *};
use crate::checks::trials;
use crate::play::Trace;
use inarow_engine::Outcome;

pub(super) const WINS: [CheckId; 3] = [WinHorizontal, WinVertical, WinDiagonal];

impl Exam<'_> {
    /// Enters the situations of a sitting, for the checks that are wanted.
    pub(super) fn survey(&mut self, judged: &Judged, is_wanted: impl Fn(CheckId) -> bool) {
        let (sitting, has_computer) = (&judged.sitting, judged.sitting.model.has_computer());
        for trace in &judged.traces()[..sitting.sampled] {
            let trials = trials(&judged.judge, trace, has_computer).into_iter();
            trials.filter(|(id, ..)| is_wanted(*id)).for_each(|trial| self.sheet.record(trial));
        }
        if is_wanted(Drop) {
            self.sheet.plan(Drop, sitting.model.rules.cells() as u64);
        }
    }

    /// Withholds the checks that no fault was found in only because the program never got far enough.
    pub(super) fn demand_proof(&mut self, sittings: &[&Judged]) {
        let traces = || sittings.iter().flat_map(|judged| judged.traces());
        let cases = sittings
            .iter()
            .flat_map(|it| it.traces().iter().flat_map(|trace| it.judge.cases(trace)));
        let noticed_wins = cases.filter(|&id| id == Winner).count();
        if !traces().any(|trace| moves_survived(trace) >= 2) {
            self.withhold(&[Drop, Turns], "No game gets past its second move.");
        }
        if noticed_wins == 0 {
            self.withhold(&[NoFalseWin], "No line ever ends the game, so this proves nothing.");
        }
        // A game that ends at random is now and then right by chance.
        let fewest =
            WINS.iter().filter_map(|&id| sittings[0].sitting.needed(id)).min().unwrap_or(0);
        if (1..fewest).contains(&(noticed_wins as u64)) {
            self.withhold(&[Winner, FinalBoard], "Too few games end as they should.");
        }
        if !self.sheet.has_right_situation(RejectMessage) && !self.sheet.has_failed(RejectMessage) {
            self.withhold(&[RejectMessage], "No move is ever refused.");
        }
        // Wins in the last cell show that a draw is told from a win only if there are draws.
        let is_draw = |trace: &Trace| trace.outcome() == Some(Outcome::Draw);
        if self.sheet.has_failed(Draw) && !traces().any(|trace| is_draw(trace) && trace.is_over()) {
            self.withhold(&[Draw], "No game ends in a draw.");
        }
    }

    /// A program that plays by other rules earns nothing for the endings that happen to agree with ours.
    pub(super) fn withhold_endings(&mut self) {
        let endings = [&WINS[..], &[NoFalseWin, Winner, Draw]].concat();
        self.withhold(&endings, "The program plays another game.");
    }

    fn withhold(&mut self, ids: &[CheckId], reason: &'static str) {
        if self.assignment.scoring.needs_proof {
            ids.iter().for_each(|&id| self.sheet.withhold(id, reason));
        }
    }
}

/// The typed moves after which the program asked for another.
fn moves_survived(trace: &Trace) -> usize {
    let moves = trace.plan.iter().filter(|action| action.is_move()).count();
    moves.saturating_sub(usize::from(!trace.asks()))
}
