//! Tries one case on one program: with each set of picks, and then with simpler ones if any fails.

use crate::answers::{Answers, Reader};
use crate::case::{Case, Conditions, Printed};
use crate::explain::remarks;
use crate::judge::{Flaw, Focus, judge};
use crate::knobs::{Picks, generate};
use crate::lab::Lab;
use crate::outcome::{Evidence, Judgement, Outcome};
use crate::run::Run;
use crate::setting::Setting;
use crate::shrink::shrink;
use crate::stage::Stage;
use crate::subject::Subject;
use inarow_console::Ending;
use std::sync::Arc;

/// The instructions that the search for a smaller failure may take.
const SHRINKING_STEPS: u64 = 100_000_000;
/// In that search a run counts as endless after this many times the model's cost. The result is run again in full.
const PATIENCE: u64 = 20;
const LEAST_PATIENCE: u64 = 200_000;
/// An endless loop has shown what it is after this many instructions, so a replay stops there.
const REPLAYED_STEPS: u64 = 20_000;

pub(crate) struct Trial<'a> {
    pub(crate) lab: &'a Lab,
    pub(crate) case: &'a Case,
    pub(crate) subject: &'a Arc<Subject>,
    pub(crate) focus: Focus,
}

/// One set of picks, tried.
#[derive(Default)]
struct Attempt {
    flaw: Option<Flaw>,
    /// It is not if the model fails on these picks, or if the convention is judged and the call does not return.
    is_judged: bool,
    cost: u64,
}

impl Trial<'_> {
    pub(crate) fn outcome(&self) -> Outcome {
        let Case { knobs, tries, seed, is_hidden, .. } = self.case;
        let (mut cases, mut failures, mut spent) = (0, 0, 0);
        let mut first: Option<(Picks, Flaw)> = None;
        for picks in generate(knobs, *tries, *seed) {
            let Attempt { flaw, is_judged, cost } = self.attempt(&picks, false);
            (cases, spent) = (cases + u64::from(is_judged), spent + cost);
            failures += u64::from(flaw.as_ref().is_some_and(|flaw| !flaw.is_doubt));
            let is_over = spent >= self.lab.steps_per_case() || flaw.iter().any(|it| it.is_final);
            if first.as_ref().is_none_or(|(_, first)| first.is_doubt) {
                first = flaw.map(|flaw| (picks, flaw)).or(first);
            }
            if is_over {
                break;
            }
        }
        let outcome = match first {
            Some((picks, flaw)) => self.failure(picks, flaw),
            None if cases == 0 => {
                Outcome::new(Judgement::Blocked, "No run could be judged.".into(), 0)
            }
            None => Outcome::new(Judgement::Pass, self.praise(), 0),
        };
        Outcome { cases, failures, is_hidden: *is_hidden, ..outcome }
    }

    fn praise(&self) -> String {
        let source = if self.case.needs_model() { "the model solution does" } else { "it should" };
        match &self.case.call {
            Some(call) => format!("`{}` does what {source}.", call.label),
            None => format!("The program prints what {source}."),
        }
    }

    fn attempt(&self, picks: &Picks, is_hasty: bool) -> Attempt {
        let mut setting = Setting::new(self.case, picks);
        let stage = match Stage::new(self.subject, self.case, &setting, &self.lab.data_files) {
            Ok(stage) => stage,
            Err(_) if self.focus == Focus::Convention => return Attempt::default(),
            Err(obstacle) => {
                return Attempt { flaw: Some(obstacle.into()), is_judged: true, cost: 0 };
            }
        };
        let (answers, model_cost) = self.answers(&mut setting);
        let Some(answers) = answers else {
            return Attempt { cost: model_cost, ..Attempt::default() };
        };
        let mut conditions = self.case.conditions;
        if is_hasty {
            let patience = LEAST_PATIENCE.max(model_cost.saturating_mul(PATIENCE));
            conditions.limits.steps = conditions.limits.steps.min(patience);
        }
        let run = Run::new(&stage, &setting.input, conditions, None);
        Attempt {
            flaw: judge(self.case, &stage, &run, &answers, self.focus),
            is_judged: self.focus != Focus::Convention || stage.has_returned(run.guest()),
            cost: model_cost + run.cost,
        }
    }

    /// The written answers and the model's, with the cost of those. There are none if the model itself fails.
    fn answers(&self, setting: &mut Setting) -> (Option<Answers>, u64) {
        let mut answers = Answers { values: std::mem::take(&mut setting.written), printed: None };
        if let Printed::Written(text) = &self.case.printed {
            answers.printed = Some(text.clone());
        }
        let model = self.lab.model.as_ref().filter(|_| self.case.needs_model());
        // The model is tried on itself when the lab is read, and must then be told what is wrong.
        let Some(model) = model.filter(|model| !Arc::ptr_eq(model, self.subject)) else {
            return (Some(answers), 0);
        };
        let Ok(stage) = Stage::new(model, self.case, setting, &self.lab.data_files) else {
            return (None, 0);
        };
        let run = Run::new(&stage, &setting.input, self.case.conditions, None);
        if judge(self.case, &stage, &run, &answers, Focus::Answers).is_some() {
            return (None, run.cost);
        }
        if let (Some(call), Some(entry)) = (&self.case.call, &stage.entry) {
            let reader = Reader { guest: run.guest(), entry, processor: model.processor };
            for spot in &call.compared {
                let Some(value) = reader.answer(spot, setting) else { return (None, run.cost) };
                answers.values.push((spot.clone(), value));
            }
        }
        if self.case.printed == Printed::AsModel {
            answers.printed = Some(run.printed);
        }
        (Some(answers), run.cost)
    }

    fn failure(&self, picks: Picks, flaw: Flaw) -> Outcome {
        let judgement = if flaw.is_doubt { Judgement::Doubt } else { Judgement::Fail };
        let stage =
            |setting: &Setting| Stage::new(self.subject, self.case, setting, &self.lab.data_files);
        let can_run = stage(&Setting::new(self.case, &picks)).is_ok();
        let is_open = can_run && !flaw.is_doubt && !self.case.knobs.is_empty();
        let (picks, flaw) =
            is_open.then(|| self.smallest(&picks)).flatten().unwrap_or((picks, flaw));
        let setting = Setting::new(self.case, &picks);
        let mut outcome = Outcome::new(judgement, flaw.summary, 0);
        let Ok(stage) = stage(&setting) else { return outcome };
        if is_open {
            outcome.summary += " This is the smallest failing case that was found.";
        }
        let conditions @ Conditions { mode, seed, limits, .. } = self.case.conditions;
        let run = Run::new(&stage, &setting.input, conditions, None);
        outcome.remarks = remarks(&stage, &setting, conditions, &run, flaw.clue);
        outcome.evidence = Some(Evidence {
            case: self.case.id.clone(),
            call: self.case.call.iter().flat_map(|call| setting.describe(&call.label)).collect(),
            diff: flaw.diff,
            remedy: flaw.remedy,
            needs_model: self.case.needs_model(),
            input: setting.input,
            mode,
            seed,
            max_steps: matches!(run.ending, Ending::Limit(_))
                .then_some(limits.steps.min(REPLAYED_STEPS)),
            picks,
        });
        outcome
    }

    fn smallest(&self, picks: &Picks) -> Option<(Picks, Flaw)> {
        let mut spent = 0;
        let smallest = shrink(&self.case.knobs, picks.clone(), |picks| {
            let attempt = (spent < SHRINKING_STEPS).then(|| self.attempt(picks, true))?;
            spent += attempt.cost + picks.iter().map(Vec::len).sum::<usize>() as u64;
            Some(attempt.flaw.is_some_and(|flaw| !flaw.is_doubt))
        });
        let flaw = self.attempt(&smallest, false).flaw.filter(|flaw| !flaw.is_doubt)?;
        Some((smallest, flaw))
    }
}
