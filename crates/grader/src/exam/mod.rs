//! One program's examination: learn it, play it, judge the traces, and confirm what was found.

mod advice;
mod again;
mod boardless;
mod charge;
mod confirm;
mod credit;
mod menu;
mod opening;
mod plans;
mod sitting;
mod unplayed;

use crate::blame::{self, Blame, Breakdown, Lead, Source};
use crate::dialogue::Brief;
use crate::learn::{self, Lesson, start_at};
use crate::model::{Model, Start};
use crate::report::{self, Evidence, Sheet, typed};
use crate::run::{DataFiles, Runner, Session};
use crate::{Assignment, Check, CheckId, CheckKind, Hints, Remark};
use inarow_engine::Rules;
use inarow_machine::{Boot, Chart, Program};
use inarow_source::Folder;
use sitting::{Effort, Sitting};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// A fair coin shows one side this many times running less than once in a billion tries.
const SEEDS: u64 = 32;
/// The largest games that are played in every position, with the number of moves between their positions.
const SMALL_GAMES: [(Rules, u64); 2] = [(Rules::CONNECT3, 65_756), (Rules::TICTACTOE, 16_167)];

const OUT_OF_BUDGET: &str = "The limit on instructions ran out before this could be judged. \
                             Raise `steps` in the assignment, or play it yourself.";
const OUT_OF_MEMORY: &str =
    "The program changes more memory with each move than the grader can keep. Play it yourself.";
const UNSUPPORTED: &str =
    "The program needs something that the emulator does not have. Run it on the real system.";

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) checks: Vec<Check>,
    pub(crate) learned: Vec<String>,
    /// The addresses that the program wrote to in the course of some whole games, in order.
    pub(crate) written: Vec<u32>,
    pub(crate) advice: Vec<Remark>,
    pub(crate) blames: BTreeMap<CheckId, Blame>,
}

struct Exam<'a> {
    brief: Brief<'a>,
    assignment: &'a Assignment,
    sheet: Sheet,
    report: Report,
    chart: Arc<Chart>,
    /// The failures whose causes are to be looked for.
    leads: Vec<Lead>,
    breakdowns: Vec<Breakdown>,
    is_unplayed: bool,
}

/// Causes are looked for only if there is a `source` to try edits on. The program's data files are in `folder`.
pub(crate) fn examine(
    program: &dyn Program,
    (folder, source): (&dyn Folder, Option<&Source>),
    assignment: &Assignment,
    hints: &Hints,
) -> Report {
    let files = DataFiles::new(folder);
    let runner = Runner::new(program, assignment.limits).with_files(&files);
    let brief = Brief { runner: &runner, rules: assignment.rules, hints };
    let lesson = learn::learn(brief);
    let (sheet, report, leads, breakdowns) = Default::default();
    let (chart, is_unplayed) = (program.chart().into(), lesson.is_err());
    let mut exam = Exam { brief, assignment, sheet, report, chart, leads, breakdowns, is_unplayed };
    match lesson {
        Ok(lesson) => exam.play(&lesson),
        Err(failure) => exam.judge_unplayed(&failure),
    }
    let Exam { sheet, mut report, chart, leads, breakdowns, .. } = exam;
    let searcher = runner.for_experiments(assignment.limits.search_steps);
    let search = |source| {
        blame::search(Brief { runner: &searcher, ..brief }, (source, chart), &leads, &breakdowns)
    };
    let blames = source.filter(|_| searcher.budget() > 0).map(search).unwrap_or_default();
    report.written.sort_unstable();
    report.written.dedup();
    let is_played = |id: &CheckId| matches!(id.kind(), CheckKind::Play | CheckKind::Extra);
    let mut checks = sheet.into_checks(assignment.checks().filter(is_played));
    for witness in checks.iter_mut().filter_map(|check| check.witness.as_mut()) {
        witness.files = files.given();
    }
    Report { checks, blames, ..report }
}

impl Exam<'_> {
    fn play(&mut self, lesson: &Lesson) {
        self.report.learned = report::lesson(lesson);
        let (brief, assignment) = (self.brief, self.assignment);
        let sit =
            |model, start, effort| Sitting::new(brief, model, start).examined(assignment, effort);
        let mut first = sit(&lesson.model, &lesson.start, Effort { parts: 3, thinning: 1 });
        let (model, starts) = (first.model.clone(), self.starts(&first.model, &first.start));
        let effort = Effort { parts: 4, thinning: if model.has_computer() { 1 } else { 3 } };
        let mut other =
            other_start(&model, &first.start, &starts).map(|it| sit(&model, it, effort));
        self.play_everywhere([&mut first].into_iter().chain(&mut other).collect());
        let (first, other) = (first.judged(), other.map(Sitting::judged));
        let sittings = Vec::from_iter([&first].into_iter().chain(&other));
        sittings.iter().for_each(|judged| self.charge(judged));
        self.demand_proof(&sittings);
        self.check_opening(&first);
        self.check_two_people(first.table(), lesson.may_miss_modes);
        self.check_replay(&sittings);
        for trace in first.clean_games.iter().chain(first.longest_game()) {
            first.end_of(trace).inspect(|end| self.note_writes(end.session()));
        }
        self.watch_games(&first);
        if assignment.checks().any(menu::is_needed_for) {
            self.tour_menu(&sittings, starts.len());
        }
        if brief.runner.budget() == 0 {
            self.sheet.fall_short(Evidence::at(brief.runner, &lesson.start.path, self.shortage()));
        }
    }

    /// The same opening under other seeds and clock times.
    fn starts(&self, model: &Model, start: &Start) -> Vec<Start> {
        let (runner, has_budget) = (self.brief.runner, self.brief.runner.ration(8));
        let seeds = if self.assignment.asks_for(CheckId::RandomStart) { SEEDS } else { SEEDS / 4 };
        let at = |offset| start_at(runner, model, &learn::reseeded(runner, model, start, offset));
        (0..seeds).take_while(|_| has_budget()).filter_map(at).collect()
    }

    fn play_everywhere(&mut self, sittings: Vec<&mut Sitting>) {
        let id = CheckId::EveryPosition;
        let Some(first) = sittings.first().filter(|_| self.assignment.asks_for(id)) else { return };
        if first.model.has_computer() {
            let reason = "A computer has the other side, so not every position can be reached.";
            return self.sheet.skip(id, reason);
        }
        let rules = first.model.rules;
        let mut alike =
            SMALL_GAMES.iter().filter(|(it, _)| it.has_gravity() == rules.has_gravity());
        let small = alike.find(|(small, _)| rules.cells() <= small.cells());
        let mut cost = small.map(|(_, moves)| first.cost_of_move * moves);
        // The tour of the menu comes later, and needs its share.
        let reserve = self.assignment.limits.steps / 5;
        let has_budget = || self.brief.runner.budget() > reserve;
        let mut walked = 0;
        // The walk with the other starter would mostly meet the same faults again.
        let walks = if first.has_faults() { 1 } else { sittings.len() };
        for sitting in sittings.into_iter().take(walks) {
            if cost.is_some_and(|cost| cost + reserve < self.brief.runner.budget()) {
                let (before, budget) = (sitting.played.moves, self.brief.runner.budget());
                sitting.play(|table| table.play_everywhere(has_budget));
                self.sheet.count(id, sitting.played.moves - before);
                cost = Some(budget - self.brief.runner.budget());
                walked += usize::from(has_budget());
            }
        }
        if walked == 0 {
            self.sheet.skip(id, "The program is too slow, or its board too big, to be played in every position. The planned games were played.");
        }
    }

    /// Counts one case, and fails the check if something is wrong at the end of `exchange`.
    fn judge(&mut self, id: CheckId, exchange: &[Rc<Session>], is_wrong: bool, summary: &str) {
        if is_wrong { self.deduct(id, exchange, summary) } else { self.sheet.count(id, 1) }
    }

    /// Like [`Self::judge`], for something that must be shown. It may be in a file that was not handed in.
    fn judge_shown(&mut self, id: CheckId, exchange: &[Rc<Session>], lacks: bool, summary: &str) {
        match self.missing_file().filter(|_| lacks) {
            Some(missing) => self.doubt(id, exchange, &format!("{summary} {missing}")),
            None => self.judge(id, exchange, lacks, summary),
        }
    }

    fn doubt(&mut self, id: CheckId, exchange: &[Rc<Session>], summary: &str) {
        self.sheet.doubt(id, Evidence::at(self.brief.runner, exchange, summary));
    }

    /// Why the budget ended.
    fn shortage(&self) -> &'static str {
        if self.brief.runner.is_out_of_memory() { OUT_OF_MEMORY } else { OUT_OF_BUDGET }
    }

    /// Tells a person of a file that the program has looked for in vain.
    fn missing_file(&self) -> Option<String> {
        let name = typed(&self.brief.runner.missing_file()?);
        Some(format!(
            "The program opens {name}, which is not in the submission. Grade a copy that has the file, or play it yourself."
        ))
    }

    /// Fails the whole of a check.
    fn deduct(&mut self, id: CheckId, exchange: &[Rc<Session>], summary: &str) {
        let Some(evidence) = self.confirmed(id, exchange, summary) else { return };
        self.sheet.count(id, 1);
        self.sheet.fail(id, 1, evidence);
        if let Some(end) = exchange.last().filter(|it| it.wait.is_broken() || id == CheckId::Drop) {
            let is_unplayed = self.is_unplayed;
            self.breakdowns.push(Breakdown { check: id, end: end.clone(), is_unplayed });
            self.advise(end);
        }
    }

    /// The evidence of a fault that a cold start shows again. Any other goes to a person.
    fn confirmed(&mut self, id: CheckId, way: &[Rc<Session>], summary: &str) -> Option<Evidence> {
        let runner = Some(self.brief.runner).filter(|_| self.assignment.asks_for(id))?;
        let (mut evidence, is_confirmed) = confirm::confirm_path(runner, way, summary);
        let is_broken = way.last().is_some_and(|end| end.wait.is_broken());
        if is_confirmed && (runner.budget() > 0 || is_broken) {
            return Some(evidence);
        }
        evidence.summary += " That could not be confirmed from a cold start, so try it yourself.";
        self.sheet.doubt(id, evidence);
        None
    }

    fn note_writes(&mut self, session: &Session) {
        let booted = self.brief.runner.program().boot(Boot::default());
        self.report.written.extend(session.guest().memory().changes_since(booted.memory()));
    }
}

/// A start with the other first player, if the program ever chooses one.
fn other_start<'s>(model: &Model, usual: &Start, starts: &'s [Start]) -> Option<&'s Start> {
    let differs =
        |it: &&Start| (it.is_swapped, it.moves.len()) != (usual.is_swapped, usual.moves.len());
    let said = |it: &Start| model.text(&it.path[it.path.len().saturating_sub(usual.path.len())..]);
    let speaks_otherwise = |it: &&Start| !model.has_computer() && said(it) != said(usual);
    starts.iter().find(differs).or_else(|| starts.iter().find(speaks_otherwise))
}
