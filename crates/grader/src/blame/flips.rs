//! Finds the branches that decide a failing move, by sending one at a time the other way in a fork.
//!
//! Many branches can force the right result, as the last test before a win does. The one to blame does so without
//! spoiling the games that went right.

use super::advice;
use super::clues::{Branch, Clues};
use super::course::Course;
use super::lead::{Breakdown, Game, Lead, spread};
use super::listing::{Line, Listing};
use crate::play::Turn;
use crate::run::{Driver, Runner, Session, Wait};
use inarow_machine::{Guest, Output, Pause, Role};
use std::collections::{BTreeMap, BTreeSet};

const GAMES_FLIPPED: usize = 3;
/// How many times one branch is flipped in a game that went right.
const CONTROL_FLIPS: usize = 4;
/// An endless loop is known by this many of its last instructions.
const LAP: usize = 200;
/// Each computation between a line and the branch that it feeds leaves it this share of the interest.
const FADING: f64 = 0.8;
/// The interest of a line that only ran during the move.
const BYSTANDER: f64 = 0.04;

/// How likely it is that an edit to each line would help, from 0 to 1.
pub(super) type Focus = BTreeMap<Line, f64>;

/// A branch, and whether it was taken.
type Way = (u32, bool);

/// The move in question of one game, recorded.
struct Scene<'g> {
    game: &'g Game,
    before: Turn,
    end: Turn,
    course: Course,
    /// The steps of the move that went each way.
    ways: BTreeMap<Way, Vec<usize>>,
}

impl<'g> Scene<'g> {
    /// The record reaches `history` instructions back from the move.
    fn of(
        runner: &Runner,
        listing: &Listing,
        lead: &Lead,
        game: &'g Game,
        history: u64,
    ) -> Option<Self> {
        let table = lead.table(runner);
        let turns = [vec![table.first_turn()], table.follow(&game.plan)].concat();
        let (before, end) = (turns.get(game.lead_in())?.clone(), turns.last()?.clone());
        let start = before.session().all_steps();
        let course = Course::of(runner, listing, end.session(), start.saturating_sub(history));
        let mut ways: BTreeMap<Way, Vec<usize>> = BTreeMap::new();
        for (index, pair) in course.steps.windows(2).enumerate() {
            let target = || listing.chart.code_at(pair[0].address)?.branches_to;
            if let Some(target) = (pair[0].time >= start).then(target).flatten() {
                ways.entry((pair[0].address, pair[1].address == target)).or_default().push(index);
            }
        }
        Some(Self { game, before, end, course, ways })
    }

    /// Whether the game goes right if the branch at this step goes the other way.
    fn goes_right_flipped(
        &self,
        runner: &Runner,
        listing: &Listing,
        lead: &Lead,
        (way, step): (Way, usize),
    ) -> bool {
        let ((address, is_taken), chart) = (way, &listing.chart);
        let other = if is_taken {
            listing.after(address)
        } else {
            chart.code_at(address).and_then(|code| code.branches_to)
        };
        let Some((to, counter)) = other.zip(chart.register_with(Role::ProgramCounter)) else {
            return false;
        };
        let flip = Flip { time: self.course.steps[step].time, address, to, counter };
        runner
            .driven_by(&flip, |runner| lead.goes_right(lead.table(runner), &self.before, self.game))
    }

    /// For each way that is wanted, a step at which a flip puts the game right. The ways take turns, so a branch in a
    /// long loop does not use up the budget.
    fn cures(
        &self,
        runner: &Runner,
        listing: &Listing,
        lead: &Lead,
        is_wanted: impl Fn(&Way) -> bool,
    ) -> BTreeMap<Way, usize> {
        let mut tries: Vec<(usize, Way, usize)> = Vec::new();
        for (&way, steps) in self.ways.iter().filter(|(way, _)| is_wanted(way)) {
            tries.extend(steps.iter().rev().enumerate().map(|(turn, &step)| (turn, way, step)));
        }
        tries.sort_unstable();
        let (mut cures, has_budget) = (BTreeMap::new(), runner.ration(3));
        for (_, way, step) in tries.into_iter().take_while(|_| has_budget()) {
            if !cures.contains_key(&way)
                && self.goes_right_flipped(runner, listing, lead, (way, step))
            {
                cures.insert(way, step);
            }
        }
        cures
    }

    fn is_spoilt_by(&self, runner: &Runner, listing: &Listing, lead: &Lead, way: Way) -> bool {
        let steps = Vec::from_iter(self.ways.get(&way).into_iter().flatten().rev());
        let mut tried = spread(&steps, CONTROL_FLIPS);
        tried.any(|&&step| !self.goes_right_flipped(runner, listing, lead, (way, step)))
    }
}

/// Sends the branch that runs at one moment to `to`.
struct Flip {
    time: u64,
    address: u32,
    to: u32,
    /// The index of the program counter.
    counter: usize,
}

impl Driver for Flip {
    fn run(&self, guest: &mut dyn Guest, now: u64, fuel: u64, output: &mut Output) -> Pause {
        if now == self.time && guest.site().address == self.address {
            guest.set_register(self.counter, self.to);
        }
        guest.run(if now < self.time { fuel.min(self.time - now) } else { fuel }, output)
    }
}

/// Adds what the flips and the run-time checks show to `clues`, and says which lines to try edits on.
pub(super) fn study(runner: &Runner, listing: &Listing, lead: &Lead, clues: &mut Clues) -> Focus {
    let mut failing: Vec<(Scene, BTreeMap<Way, usize>)> = Vec::new();
    for game in spread(&lead.failing, GAMES_FLIPPED) {
        let history = Course::affordable(runner, 8);
        let Some(scene) = Scene::of(runner, listing, lead, game, history) else { continue };
        // A way that an earlier game took, and that cured nothing there, is no cause that the games share.
        let is_wanted = |way: &Way| {
            failing
                .iter()
                .all(|(earlier, cures)| cures.contains_key(way) || !earlier.ways.contains_key(way))
        };
        let cures = scene.cures(runner, listing, lead, is_wanted);
        failing.push((scene, cures));
    }
    let Some((first, _)) = failing.first() else { return Focus::new() };
    let sound: Vec<Scene> = (lead.sound[..lead.kinds].iter())
        .filter_map(|game| Scene::of(runner, listing, lead, game, 0))
        .filter(|_| runner.budget() > 0)
        .collect();
    let mut focus = Focus::new();
    let curing: BTreeSet<Way> =
        failing.iter().flat_map(|(_, cures)| cures.keys().copied()).collect();
    for way in curing {
        let cured = Vec::from_iter(
            failing.iter().filter_map(|(scene, cures)| Some((scene, *cures.get(&way)?))),
        );
        let branch = Branch {
            is_taken: way.1,
            cured: cured.len(),
            tried: failing.len(),
            also_went: sound.iter().filter(|scene| scene.ways.contains_key(&way)).count(),
            spoilt: sound
                .iter()
                .filter(|scene| scene.is_spoilt_by(runner, listing, lead, way))
                .count(),
            controls: sound.len(),
        };
        for (scene, step) in &cured {
            widen(&mut focus, listing, &scene.course, &[*step], branch.interest());
        }
        clues.add_branch(listing, lead, &branch, (&cured[0].0.course, cured[0].1));
    }
    for (scene, _) in &failing {
        let branches = Vec::from_iter(scene.ways.values().flatten().copied());
        widen(&mut focus, listing, &scene.course, &branches, 2.0 * BYSTANDER);
        let start = scene.before.session().all_steps();
        let steps = scene.course.steps.iter().filter(|step| step.time >= start);
        for address in BTreeSet::from_iter(steps.map(|step| step.address)) {
            let is_usual = sound
                .iter()
                .any(|sound| sound.course.steps.iter().any(|step| step.address == address));
            raise(
                &mut focus,
                listing.line_at(address),
                if is_usual { BYSTANDER } else { 4.0 * BYSTANDER },
            );
        }
        clues.callees.extend(&scene.course.callees);
    }
    let roots = blame_ending(listing, first.end.session(), &first.course, clues);
    widen(&mut focus, listing, &first.course, &roots, 1.0);
    let usual =
        sound.last().map(|scene| advice::inspect(runner, &listing.chart, scene.end.session()));
    let findings = advice::inspect(runner, &listing.chart, first.end.session());
    for line in
        clues.add_findings(listing, first.end.session(), &findings, &usual.unwrap_or_default())
    {
        raise(&mut focus, Some(line), 1.0);
    }
    focus
}

pub(super) fn study_breakdown(
    runner: &Runner,
    listing: &Listing,
    Breakdown { end, .. }: &Breakdown,
    clues: &mut Clues,
) {
    // An endless loop is met again, and stopped much sooner.
    let Some(end) = runner.replay(&end.input, end.input.seed).pop() else { return };
    let course = Course::of(
        runner,
        listing,
        &end,
        end.all_steps().saturating_sub(Course::affordable(runner, 16)),
    );
    blame_ending(listing, &end, &course, clues);
    clues.add_findings(listing, &end, &advice::inspect(runner, &listing.chart, &end), &[]);
    clues.callees.extend(course.callees);
}

/// Blames the instruction of a crash, or the branches of an endless loop, and gives their steps.
fn blame_ending(
    listing: &Listing,
    end: &Session,
    course: &Course,
    clues: &mut Clues,
) -> Vec<usize> {
    // A record that was cut short does not show the end.
    let is_whole =
        course.steps.last().is_some_and(|last| last.time + LAP as u64 >= end.all_steps());
    let last = (0..course.steps.len()).rev().filter(|_| is_whole);
    let is_branch = |&step: &usize| {
        listing
            .chart
            .code_at(course.steps[step].address)
            .is_some_and(|code| code.branches_to.is_some())
    };
    let roots: Vec<usize> = match end.wait {
        Wait::Crash(_) => last.take(1).collect(),
        Wait::Runaway(_) => last.take(LAP).filter(is_branch).collect(),
        Wait::Read(..) | Wait::Exit | Wait::Unsupported(_) | Wait::OutOfBudget => Vec::new(),
    };
    clues.add_ending(listing, course, &roots, matches!(end.wait, Wait::Crash(_)));
    roots
}

/// Takes an interest in the lines that feed `roots`.
fn widen(focus: &mut Focus, listing: &Listing, course: &Course, roots: &[usize], interest: f64) {
    let mut seen = BTreeSet::new();
    for (step, distance) in course.slice(listing, roots) {
        let (step, interest) = (&course.steps[step], interest * FADING.powi(distance));
        if seen.insert((step.address, step.table)) {
            raise(focus, listing.line_at(step.address), interest);
            let table =
                step.table.map(|variable| listing.line(listing.chart.variables[variable].span));
            raise(focus, table, interest / 2.0);
        }
    }
}

fn raise(focus: &mut Focus, line: Option<Line>, interest: f64) {
    if let Some(known) = line.map(|line| focus.entry(line).or_default()) {
        *known = known.max(interest);
    }
}
