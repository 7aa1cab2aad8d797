//! Tries edits, the most promising for their cost first, and keeps those that put a fault right.

use super::clues::{Clues, Evidence, Interest};
use super::copies::Copier;
use super::course::Phase;
use super::edits::Rewrite;
use super::listing::Line;
use super::trial::{Cure, Trial};
use crate::Edit;
use crate::run::Runner;
use std::collections::{BTreeMap, BTreeSet};

/// The search for one fault ends when this many lines can mend it.
const ENOUGH_LINES: usize = 3;
/// What it costs to assemble an edit, to patch one, and to replay the opening, counted in moves.
const ASSEMBLING: f64 = 16.0;
const PATCHING: f64 = 2.0;
const OPENING: f64 = 3.0;
/// The share of a line's interest that goes to the constants and macros that it uses.
const INHERITED: f64 = 0.5;

/// The search for one fault.
pub(super) struct Quest<'a> {
    pub(super) trial: Trial<'a>,
    pub(super) clues: Clues<'a>,
    /// The edits that put it right wherever they were tried, the likeliest first.
    pub(super) repairs: Vec<Edit>,
    mended: BTreeSet<Line>,
}

struct Attempt<'r> {
    rewrite: &'r Rewrite,
    can_patch: bool,
    phase: Phase,
    promise: f64,
}

/// Adds to the clues and the repairs of each quest, for as long as the budget lasts.
pub(super) fn search(runner: &Runner, copier: &Copier, quests: &mut [Quest]) {
    let mut interests: BTreeMap<Line, Interest> = BTreeMap::new();
    for quest in quests.iter_mut() {
        quest.look_at_definitions(copier);
        for (&line, &interest) in quest.clues.focus.iter().filter(|_| quest.trial.is_possible()) {
            interests.entry(line).or_default().raise(interest);
        }
    }
    let lines = interests.iter().map(|(&line, &interest)| {
        (copier.editor.rewrites(line), interest, copier.can_patch(runner, line))
    });
    let lines = Vec::from_iter(lines);
    // Most edits go wrong long before the end of a game.
    let length =
        quests.iter().map(|quest| quest.trial.length()).min().unwrap_or(0) as f64 / 2.0 + 0.5;
    let mut attempts = Vec::new();
    for (rewrites, interest, can_patch) in &lines {
        for rewrite in rewrites {
            let can_patch = *can_patch && rewrite.label.is_none();
            let cost = |phase| match phase {
                Phase::Move => PATCHING + 1.0,
                Phase::Game => PATCHING + length,
                Phase::Opening => {
                    (if can_patch { PATCHING } else { ASSEMBLING }) + OPENING + length
                }
            };
            // An attempt from one phase on makes those from the later phases needless.
            let mut best = 0.0;
            for phase in [Phase::Opening, Phase::Game, Phase::Move].into_iter().take(if can_patch {
                3
            } else {
                1
            }) {
                let interest = if can_patch { interest.during(phase) } else { interest.most() };
                let promise = interest * rewrite.likelihood / cost(phase);
                if promise > best {
                    attempts.push(Attempt { rewrite, can_patch, phase, promise });
                    best = promise;
                }
            }
        }
    }
    attempts.sort_by(|one, other| other.promise.total_cmp(&one.promise));
    for attempt in attempts.iter().take_while(|_| runner.budget() > 0) {
        attempt.make(runner, copier, quests);
    }
    let mended = BTreeSet::from_iter(quests.iter().flat_map(|quest| &quest.mended).copied());
    for Quest { clues, .. } in quests.iter_mut().filter(|quest| quest.mended.is_empty()) {
        for &line in &mended {
            let reason =
                "This line is at work here too, and a small change to it puts another fault right.";
            if let Some(interest) = clues.focus.get(&line) {
                clues.add_line(Some(line), Evidence::OtherRepair(interest.most()), reason.into());
            }
        }
    }
}

impl Attempt<'_> {
    fn make(&self, runner: &Runner, copier: &Copier, quests: &mut [Quest]) {
        let Self { rewrite, can_patch, phase, .. } = *self;
        let interest = |quest: &Quest| quest.clues.focus[&rewrite.line].most();
        let mut open = Vec::from_iter(quests.iter_mut().filter(|quest| quest.wants(rewrite.line)));
        open.sort_by(|one, other| interest(other).total_cmp(&interest(one)));
        if open.is_empty() {
            return;
        }
        copier.run(runner, (rewrite, can_patch), |edited| {
            for (rank, quest) in open.into_iter().enumerate() {
                match quest.trial.cure(edited, can_patch.then_some(runner), phase) {
                    Some(cure) => quest.note(rewrite, cure, || copier.editor.edit(rewrite)),
                    // An edit that does nothing for the fault that points to it most is given up.
                    None if rank == 0 => break,
                    None => {}
                }
            }
        });
    }
}

impl<'a> Quest<'a> {
    pub(super) fn new(trial: Trial<'a>, clues: Clues<'a>) -> Self {
        Self { trial, clues, repairs: Vec::new(), mended: BTreeSet::new() }
    }

    fn look_at_definitions(&mut self, copier: &Copier) {
        for (line, interest) in self.clues.focus.clone() {
            copier
                .editor
                .continuation(line)
                .for_each(|next| self.clues.look_at(Some(next), interest));
            for definition in
                copier.editor.definitions_of(&[copier.editor.statement(line).text.into()])
            {
                self.clues
                    .look_at(Some(definition), Interest::anywhere(INHERITED * interest.most()));
            }
        }
    }

    fn wants(&self, line: Line) -> bool {
        self.trial.is_possible()
            && self.mended.len() < ENOUGH_LINES
            && !self.mended.contains(&line)
            && self.clues.focus.contains_key(&line)
    }

    /// `share` of the fault is put right, which `effect` says in words.
    fn note(&mut self, rewrite: &Rewrite, (share, effect): Cure, edit: impl Fn() -> Edit) {
        let &Rewrite { line, likelihood, is_kept_last, .. } = rewrite;
        let mut evidence = Evidence::PartialRepair(share);
        if share == 1.0 {
            self.mended.insert(line);
            self.repairs.push(edit());
            evidence = Evidence::Repair(likelihood * self.clues.focus[&line].most().min(1.0));
        }
        let change = match (rewrite.statements.len(), is_kept_last) {
            (_, true) => "One more instruction just before this one",
            (0 | 1, _) => "A small change to this line alone",
            (_, false) => "One more instruction just after this one",
        };
        self.clues.add_line(Some(line), evidence, format!("{change} {effect}."));
    }
}
