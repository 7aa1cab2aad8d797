//! Enters the findings of a sitting on the sheet, once they are confirmed.

use super::sitting::{Judged, Sitting};
use super::{Exam, OUT_OF_BUDGET, confirm};
use crate::blame::Lead;
use crate::checks::Fault;
use crate::model::Model;
use crate::play::{Action, After, Illegal, Table, Trace};
use crate::report::{self, Evidence};
use crate::run::Wait;
use crate::{CheckId, CheckStatus};
use std::collections::BTreeMap;

impl Exam<'_> {
    /// Enters a sitting's cases and findings, each under its own check.
    pub(super) fn charge(&mut self, judged: &Judged) {
        let Sitting { model, played, planned, .. } = &judged.sitting;
        for (&id, &games) in planned {
            self.sheet.plan(id, games);
            self.sheet.require(id, judged.sitting.needed(id).unwrap_or(0));
        }
        self.survey(judged, |_| true);
        for id in [CheckId::Drop, CheckId::Turns, CheckId::NoCrash] {
            self.sheet.count(id, played.moves);
        }
        if played.traces.iter().all(|trace| trace.position.outcome().is_none()) {
            // No game could be played to its end, which is where most crashes are.
            self.sheet.require(CheckId::NoCrash, played.moves + 1);
        }
        played
            .traces
            .iter()
            .flat_map(|trace| judged.judge.cases(trace))
            .for_each(|id| self.sheet.count(id, 1));
        let waits = self.assignment.asks_for(CheckId::WaitsForKey);
        for (fault, failing) in by_fault(judged) {
            let id = if fault == Fault::FinalBoardWiped && waits {
                CheckId::WaitsForKey
            } else {
                fault.check()
            };
            let is_in_legal_game = failing.iter().any(|trace| trace.illegal().is_none());
            let evidence = self.enter(id, judged, (fault, failing), None);
            if let Some(evidence) =
                evidence.filter(|_| is_in_legal_game && id != CheckId::WaitsForKey)
            {
                self.sheet.fail(
                    CheckId::EveryPosition,
                    1,
                    evidence.prefixed(&format!("As `{id}` reports")),
                );
            }
        }
        if let Some(lost) = judged.lost_game() {
            let table = judged.sitting.table(self.brief);
            let reason = match lost.after {
                After::Lost(Some(Wait::Unsupported(_))) => {
                    "The program needs something that the emulator does not have. Run it on the real system."
                }
                After::Lost(Some(_)) => OUT_OF_BUDGET,
                _ => {
                    "The grader found no answer that gets past this question. Give one in an override file, or play it yourself."
                }
            };
            let exact = table.runner.exact();
            let table = Table { runner: &exact, ..table };
            self.sheet.fall_short(Evidence::in_game(table, &table.follow(&lost.plan), reason));
        }
        let has_no_way_out = model.encoder.is_cursor()
            && played.traces.iter().all(|trace| {
                !matches!(trace.plan.last(), Some(Action::Illegal(Illegal::Range(_))))
            });
        if has_no_way_out {
            self.sheet.note(
                CheckId::RejectRange,
                CheckStatus::Pass,
                "The cursor cannot leave the board.",
            );
        }
        let table = judged.sitting.table(self.brief);
        let outside =
            || model.encoder.outside(table.runner, table.first_turn().session(), model.rules, 0);
        if !model.rules.has_gravity() && !has_no_way_out && outside().is_empty() {
            let reason =
                "Each cell has a key of its own, so no answer names a place off the board.";
            self.sheet.note(CheckId::RejectRange, CheckStatus::Skipped, reason);
        }
        if self.assignment.scoring.needs_proof && !self.brief.hints.columns.is_empty() {
            let reason = "The override names the columns, and nothing names one outside the board.";
            self.sheet.note(CheckId::RejectRange, CheckStatus::Skipped, reason);
        }
        if model.encoder.is_cursor() {
            self.sheet.note(
                CheckId::RejectText,
                CheckStatus::Pass,
                "A move is chosen with a cursor, so no text is typed for one.",
            );
        }
    }

    /// Charges to one check the kinds of fault in `judged` that the first game for two people does not have.
    pub(super) fn charge_new_faults(
        &mut self,
        judged: &Judged,
        (id, clause): (CheckId, &str),
        is_new: impl Fn(Fault) -> bool,
    ) {
        for (fault, failing) in by_fault(judged).into_iter().filter(|&(fault, _)| is_new(fault)) {
            self.survey(judged, |surveyed| surveyed == id);
            self.enter(id, judged, (fault, failing), Some(clause));
        }
    }

    /// Fails a check if the fault is confirmed, and gives the evidence. Otherwise a person must look.
    fn enter(
        &mut self,
        id: CheckId,
        judged: &Judged,
        (fault, failing): (Fault, Vec<&Trace>),
        clause: Option<&str>,
    ) -> Option<Evidence> {
        let failures = failing.len() as u64;
        let (mut evidence, is_confirmed) =
            confirm::confirm(self.brief.runner, judged, fault, failing.clone());
        if let Fault::Missed(_) = fault {
            evidence.missed_lines = report::missed_lines(judged.traces(), fault.check());
        }
        let other_game = self.other_game(judged, fault);
        if let Some(other) = other_game {
            evidence.summary = other;
            self.withhold_endings();
        }
        evidence = clause.into_iter().fold(evidence, Evidence::prefixed);
        if !is_confirmed {
            evidence.summary += " It did not happen again from a cold start, so play it yourself.";
        }
        if is_confirmed && !matches!(fault, Fault::Doubt(_)) {
            self.sheet.fail_in_part(id, failures, evidence.clone());
            if self.assignment.asks_for(id) {
                self.follow_up((id, fault), judged, failing);
            }
            return Some(evidence);
        }
        self.sheet.doubt(id, evidence);
        None
    }

    /// Makes the run-time checks on a failing game, and keeps the games for the search for the cause.
    fn follow_up(&mut self, (id, fault): (CheckId, Fault), judged: &Judged, failing: Vec<&Trace>) {
        let table = judged.sitting.table(self.brief);
        let shortest = failing.iter().min_by_key(|trace| trace.plan.len());
        if let Some(end) = shortest.and_then(|trace| table.follow(&trace.plan).pop()) {
            self.advise(&end.exchange);
        }
        let is_new = !self.leads.iter().any(|lead| lead.covers(id, fault));
        if is_new && self.assignment.limits.search_steps > 0 {
            self.leads.push(Lead::new(
                (id, fault),
                table,
                (&judged.judge, &judged.faults),
                failing,
                judged.traces(),
            ));
        }
    }

    /// Says so if the fault is that the program plays with lines of another length.
    fn other_game(&self, judged: &Judged, fault: Fault) -> Option<String> {
        let rules = judged.sitting.model.rules;
        let is_noticed = |trace: &Trace| {
            trace.is_over()
                && trace.position.winning_lines().iter().any(|line| line.length == rules.line())
                && trace.position.plies() < rules.cells()
        };
        let lengths = match fault {
            Fault::FalseWin => vec![rules.line() - 1],
            Fault::Missed(_)
                if 3 * judged.traces().iter().filter(|trace| is_noticed(trace)).count()
                    < judged.findings.len() =>
            {
                vec![rules.line() + 1, rules.line() + 2]
            }
            _ => Vec::new(),
        };
        let is_its_game = |&line: &u8| {
            let Ok(rules) = rules.resized(rules.width(), rules.height(), line) else {
                return false;
            };
            let mut sitting = Sitting::new(
                &Model { rules, ..judged.sitting.model.clone() },
                &judged.sitting.start,
            );
            sitting.play(self.brief, |table| table.play_freely(16));
            // It may end some other games too, through a fault of its own.
            let has_line = |trace: &&Trace| {
                !trace.position.winning_lines().is_empty() && trace.position.plies() < rules.cells()
            };
            let won = Vec::from_iter(sitting.played.traces.iter().filter(has_line));
            let agreed = won.iter().filter(|trace| trace.is_over()).count();
            let ended = sitting.played.traces.iter().filter(|trace| trace.is_over()).count();
            4 * agreed > 3 * won.len() && 2 * agreed > ended
        };
        let line = lengths.into_iter().find(is_its_game)?;
        Some(format!(
            "This is another game: it is won by {line} in a line on {} by {} cells, and the assignment asks for {}.",
            rules.width(),
            rules.height(),
            rules.line()
        ))
    }
}

fn by_fault(judged: &Judged) -> BTreeMap<Fault, Vec<&Trace>> {
    let mut groups: BTreeMap<Fault, Vec<&Trace>> = BTreeMap::new();
    for finding in &judged.findings {
        groups.entry(finding.fault).or_default().push(&judged.traces()[finding.trace]);
    }
    groups
}
