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
    let mut interests = Vec::from_iter(interests);
    interests.sort_by(|(_, one), (_, other)| other.most().total_cmp(&one.most()));
    let has_budget = runner.ration(4);
    let lines = interests.into_iter().take_while(|_| has_budget());
    let lines = Vec::from_iter(lines.map(|(line, interest)| {
        (copier.rewrites(runner, line), interest, copier.can_patch(runner, line))
    }));
    let moves = quests.iter().map(|quest| quest.trial.length()).min().unwrap_or(0);
    let mut attempts = Vec::new();
    for (rewrites, interest, can_patch) in &lines {
        for rewrite in rewrites {
            attempts.extend(Attempt::all(
                rewrite,
                *can_patch && rewrite.label.is_none(),
                *interest,
                moves,
            ));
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

impl<'r> Attempt<'r> {
    /// The ways to try a rewrite on a game of so many moves. One from an early phase on makes the later ones needless.
    fn all(rewrite: &'r Rewrite, can_patch: bool, interest: Interest, moves: usize) -> Vec<Self> {
        // Most edits go wrong long before the end of a game.
        let game = (moves + 1) as f64 / 2.0;
        let attempt = |phase, interest: f64, cost: f64| Self {
            rewrite,
            can_patch,
            phase,
            promise: interest * rewrite.likelihood / cost,
        };
        if !can_patch {
            return vec![attempt(Phase::Opening, interest.most(), ASSEMBLING + OPENING + game)];
        }
        let mut attempts: Vec<Self> = Vec::new();
        for (phase, cost) in
            [(Phase::Opening, OPENING + game), (Phase::Game, game), (Phase::Move, 1.0)]
        {
            let next = attempt(phase, interest.during(phase), PATCHING + cost);
            if next.promise > attempts.last().map_or(0.0, |earlier| earlier.promise) {
                attempts.push(next);
            }
        }
        attempts
    }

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
