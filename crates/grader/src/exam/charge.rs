//! Enters the findings of a sitting on the sheet, once they are confirmed.

use super::sitting::{Judged, Sitting};
use super::{Exam, UNSUPPORTED, confirm};
use crate::CheckId;
use crate::blame::Lead;
use crate::checks::Fault;
use crate::model::Model;
use crate::play::{Action, After, Illegal, Table, Trace};
use crate::report::{self, Evidence};
use crate::run::Wait;
use std::collections::BTreeMap;

impl Exam<'_> {
    /// Enters a sitting's cases and findings, each under its own check.
    pub(super) fn charge(&mut self, judged: &Judged) {
        let Sitting { played, planned, .. } = &judged.sitting;
        for (&id, &games) in planned {
            self.sheet.plan(id, games);
            self.sheet.require(id, judged.sitting.needed(id).unwrap_or(0));
        }
        self.survey(judged, |_| true);
        for id in [CheckId::Drop, CheckId::Turns, CheckId::NoCrash] {
            self.sheet.count(id, played.moves);
        }
        if played.traces.iter().all(|trace| trace.outcome().is_none()) {
            // No game could be played to its end, which is where most crashes are.
            self.sheet.require(CheckId::NoCrash, played.moves + 1);
        }
        let cases = played.traces.iter().flat_map(|trace| judged.judge.cases(trace));
        cases.for_each(|id| self.sheet.count(id, 1));
        let waits = self.assignment.asks_for(CheckId::WaitsForKey);
        for (fault, failing) in by_fault(judged) {
            let is_for_key = waits && fault == Fault::FinalBoardWiped;
            let id = if is_for_key { CheckId::WaitsForKey } else { fault.check() };
            let is_in_position = !is_for_key && failing.iter().any(|it| it.illegal().is_none());
            let evidence = self.enter(id, judged, (fault, failing), None);
            if let Some(evidence) = evidence.filter(|_| is_in_position) {
                let evidence = evidence.prefixed(&format!("As `{id}` reports"));
                self.sheet.fail(CheckId::EveryPosition, 1, evidence);
            }
        }
        if let Some(lost) = judged.lost_game() {
            let reason = match lost.after {
                After::Lost(Some(Wait::Unsupported(_))) => UNSUPPORTED,
                After::Lost(Some(_)) => self.shortage(),
                _ => {
                    "The grader found no answer that gets past this question. Give one in an override file, or play it yourself."
                }
            };
            let table = Table { runner: &self.brief.runner.exact(), ..judged.table() };
            self.sheet.fall_short(Evidence::in_game(table, &table.follow(&lost.plan), reason));
        }
        self.excuse_refusals(judged);
    }

    /// Some ways of choosing a move leave nothing to refuse.
    fn excuse_refusals(&mut self, judged: &Judged) {
        let (Table { runner, model, start }, id) = (judged.table(), CheckId::RejectRange);
        let is_outside =
            |it: &Trace| matches!(it.plan.last(), Some(Action::Illegal(Illegal::Range(_))));
        let outside = || model.encoder.outside(runner, start.session(), model.rules, 0);
        if model.encoder.is_cursor() && !judged.traces().iter().any(is_outside) {
            self.sheet.pass(id, "The cursor cannot leave the board.");
        } else if !model.rules.has_gravity() && outside().is_empty() {
            let reason =
                "Each cell has a key of its own, so no answer names a place off the board.";
            self.sheet.skip(id, reason);
        }
        if self.assignment.scoring.needs_proof && !self.brief.hints.columns.is_empty() {
            let reason = "The override names the columns, and nothing names one outside the board.";
            self.sheet.skip(id, reason);
        }
        if model.encoder.is_cursor() {
            let reason = "A move is chosen with a cursor, so no text is typed for one.";
            self.sheet.pass(CheckId::RejectText, reason);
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
        let (mut evidence, is_confirmed) = confirm::confirm(judged, fault, failing.clone());
        if let Fault::Missed(_) = fault {
            evidence.missed_lines = report::missed_lines(judged.traces(), fault.check());
        }
        if let Some(other) = self.other_game(judged, fault) {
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
        let shortest = failing.iter().min_by_key(|trace| trace.plan.len());
        if let Some(end) = shortest.and_then(|trace| judged.end_of(trace)) {
            self.advise(end.session());
        }
        let is_new = !self.leads.iter().any(|lead| lead.covers(id, fault));
        if is_new && self.assignment.limits.search_steps > 0 {
            let (table, known) = (judged.table(), (&judged.judge, &judged.faults));
            self.leads.push(Lead::new((id, fault), table, known, failing, judged.traces()));
        }
    }

    /// Says so if the fault is that the program plays with lines of another length.
    fn other_game(&self, judged: &Judged, fault: Fault) -> Option<String> {
        let Table { model, start, .. } = judged.table();
        let (width, height, asked) =
            (model.rules.width(), model.rules.height(), model.rules.line());
        let is_noticed = |trace: &&Trace| {
            trace.is_over() && !trace.is_full() && trace.lines().iter().any(|it| it.length == asked)
        };
        let is_rule =
            || 3 * judged.traces().iter().filter(is_noticed).count() < judged.findings.len();
        let lengths = match fault {
            Fault::FalseWin => vec![asked - 1],
            Fault::Missed(_) if is_rule() => vec![asked + 1, asked + 2],
            _ => Vec::new(),
        };
        let is_its_game = |&line: &u8| {
            let Ok(rules) = model.rules.resized(width, height, line) else { return false };
            let mut sitting = Sitting::new(self.brief, &Model { rules, ..model.clone() }, start);
            sitting.play(|table| table.play_freely(16));
            // It may end some other games too, through a fault of its own.
            let traces = sitting.played.traces.iter();
            let won = traces.clone().filter(|trace| !trace.lines().is_empty() && !trace.is_full());
            let agreed = won.clone().filter(|trace| trace.is_over()).count();
            4 * agreed > 3 * won.count() && 2 * agreed > traces.filter(|it| it.is_over()).count()
        };
        let line = lengths.into_iter().find(is_its_game)?;
        Some(format!(
            "This is another game: it is won by {line} in a line on {width} by {height} cells, and the assignment asks for {asked}."
        ))
    }
}

fn by_fault<'j>(judged: &'j Judged) -> BTreeMap<Fault, Vec<&'j Trace>> {
    let mut groups: BTreeMap<Fault, Vec<&Trace>> = BTreeMap::new();
    for finding in &judged.findings {
        groups.entry(finding.fault).or_default().push(&judged.traces()[finding.trace]);
    }
    groups
}
