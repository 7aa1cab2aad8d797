//! Finds the lines to blame for a failed check, by experiments on the games that failed it.
//!
//! | Module | Does |
//! |---|---|
//! | `course`, `scene` | Record what a game ran, and where each value came from |
//! | `flips` | Sends one branch at a time the other way, to find those that decide the result |
//! | `contrast` | Compares failing games with sound ones |
//! | `ending`, `advice` | Follow a crash or a loop back, and make the run-time checks |
//! | `unused` | Finds results that nothing reads |
//! | `leftovers` | Finds what a second game inherits from the first |
//! | `edits`, `copies` | Rewrite the lines that all this points to, and run the program so |
//! | `repair`, `trial` | Choose the rewrites to try, and see which put the games right |
//! | `clues` | Weighs it all |

pub(crate) mod advice;
mod clues;
mod contrast;
mod copies;
mod course;
mod edits;
mod ending;
mod flips;
mod lead;
mod leftovers;
mod listing;
mod repair;
mod scene;
mod trial;
mod unused;

pub(crate) use copies::Source;
pub(crate) use lead::{Breakdown, Lead};

use crate::dialogue::Brief;
use crate::run::{Runner, Wait};
use crate::{CheckId, Edit, Suspect};
use clues::{Clues, Evidence, Interest};
use copies::Copier;
use course::{Course, Phase};
use inarow_machine::{Chart, Work};
use lead::Sort;
use listing::{Line, Listing};
use repair::Quest;
use scene::{Bench, Scene};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;
use trial::Trial;

const GAMES_FLIPPED: usize = 3;
const MOST_SOUND_WATCHED: usize = 40;
/// The interest of a line that only ran during the move.
const BYSTANDER: f64 = 0.03;
/// The interest of a line that some branch of the move depends on.
const DECIDING: f64 = 0.12;
/// The interest of a line that no ordinary move runs.
const UNUSUAL: f64 = 0.4;
/// A line that is at work in the move may have done its harm earlier, but that is this much less likely.
const EARLIER: f64 = 0.4;
/// A line that ran this near to a clue has half of its interest.
const NEAR: f64 = 8.0;

/// What was found for one failed check.
pub(crate) struct Blame {
    pub(crate) suspects: Vec<Suspect>,
    /// The edits that put right every game that was tried, the likeliest first. Only a whole grading can show that
    /// one breaks nothing.
    pub(crate) repairs: Vec<Edit>,
}

/// Searches for as long as the budget lasts.
pub(crate) fn search(
    brief: Brief,
    (source, chart): (&Source, Arc<Chart>),
    leads: &[Lead],
    breakdowns: &[Breakdown],
) -> BTreeMap<CheckId, Blame> {
    let (runner, listing) = (brief.runner, &Listing::new(chart));
    // Edits get what is left. Failures often have one cause, so a slow program's first is studied well, and not all
    // of them badly.
    let (for_edits, waiting) = (runner.budget() * 3 / 5, Cell::new(leads.len() + breakdowns.len()));
    let share = || {
        let parts = waiting.replace(waiting.get() - 1).min(2);
        runner.budget().saturating_sub(for_edits) / parts as u64
    };
    let of_lead = |lead| {
        let clues =
            runner.lending(share(), |runner| study(Bench { runner, listing, lead }, listing));
        Quest::new(Trial::of(runner, lead), clues)
    };
    let of_breakdown = |breakdown| {
        let clues = runner.lending(share(), |runner| study_breakdown(runner, listing, breakdown));
        Quest::new(Trial::Start(breakdown, brief), clues)
    };
    let mut quests =
        Vec::from_iter(leads.iter().map(of_lead).chain(breakdowns.iter().map(of_breakdown)));
    repair::search(runner, &Copier::new(source, listing), &mut quests);
    let ids = leads.iter().map(|lead| lead.check).chain(breakdowns.iter().map(|it| it.check));
    let mut checks: BTreeMap<CheckId, (Clues, Vec<Edit>)> = BTreeMap::new();
    for (check, Quest { clues, repairs: edits, .. }) in ids.zip(quests) {
        let all = checks.entry(check).or_insert_with(|| (Clues::new(listing), Vec::new()));
        all.0.extend(clues);
        all.1.extend(edits);
    }
    let blame = |(clues, repairs): (Clues, _)| Blame { suspects: clues.into_suspects(), repairs };
    checks.into_iter().map(|(check, found)| (check, blame(found))).collect()
}

fn study<'l>(bench: Bench, listing: &'l Listing) -> Clues<'l> {
    let (Bench { runner, lead, .. }, mut clues) = (bench, Clues::new(listing));
    if lead.start.last_game.is_some() {
        leftovers::study(bench, &mut clues);
        return clues;
    }
    // A game may be too long to record, but this much is known.
    let crash = lead.crash.as_ref().and_then(|place| listing.line_of(place));
    clues.add_line(crash, Evidence::Ending, ending::CRASHES.into());
    let with_history = |game| Scene::of(bench, game, Course::affordable(runner, 16));
    let mut failing: Vec<Scene> =
        lead.failing.iter().take(GAMES_FLIPPED).filter_map(with_history).collect();
    let Some(first) = failing.first() else { return clues };
    let (end, flipped) = (first.end.session().clone(), failing.len());
    ending::study(listing, &end, &first.course, &mut clues);

    let (controls, others) = lead.sound.split_at(lead.sorts);
    let has_budget = runner.ration(2);
    let watch = |game| has_budget().then(|| Scene::of(bench, game, 0)).flatten();
    let mut sound: Vec<Scene> = controls.iter().filter_map(watch).collect();
    let controls = sound.len();
    // A slip that is harmless shows in a game that is as long, or else in one that runs most of the code.
    let as_long = sound.iter().min_by_key(|it| it.game.plan.len().abs_diff(first.game.plan.len()));
    let won = sound.iter().find(|scene| matches!(scene.game.sort, Sort::Win(_)));
    let inspect = |scene: &Scene| advice::inspect(runner, &listing.chart, scene.end.session());
    let slips = inspect(first);
    let usual = as_long.into_iter().chain(won).filter(|_| !slips.is_empty()).flat_map(inspect);
    ending::add_slips(listing, &end, &slips, &Vec::from_iter(usual), &mut clues);
    failing.extend(lead.failing.iter().skip(GAMES_FLIPPED).filter_map(watch));
    sound.extend(others.iter().take(MOST_SOUND_WATCHED).filter_map(watch));
    contrast::study(bench, &failing, &sound, &mut clues);
    let usual = Vec::from_iter(sound.iter().map(|scene| &scene.course));
    ending::add_falls(listing, &failing[0].course, &usual, &mut clues);
    let courses = failing.iter().chain(&sound).map(|scene| &scene.course);
    let matters = |step: usize| !(lead.is_in_result() && failing[0].is_drawing[step]);
    unused::study(listing, (&failing[0].course, courses), (matters, 0.5), &mut clues);
    flips::study(bench, &failing[..flipped], &sound[..controls], &mut clues);

    for scene in &failing[..flipped] {
        let matters = |step: usize| !(lead.is_in_result() && scene.is_drawing[step]);
        let branches =
            Vec::from_iter(scene.ways.values().flatten().copied().filter(|&step| matters(step)));
        clues.look_behind(&scene.course, &branches, DECIDING);
        let ordinary = || sound.iter().filter(|it| it.game.sort == Sort::Ordinary);
        let is_unusual = |address: &&u32| {
            ordinary().next().is_some() && !ordinary().any(|it| it.ran.contains(address))
        };
        for &address in scene.ran.iter().filter(is_unusual) {
            clues.look_at(listing.line_at(address), Interest::only(Phase::Move, UNUSUAL));
        }
        look_around(listing, &scene.course, matters, &mut clues);
        clues.callees.extend(&scene.course.callees);
    }
    clues
}

/// Takes an interest in all that ran, and the more so the nearer it is written to a clue.
fn look_around(
    listing: &Listing,
    course: &Course,
    matters: impl Fn(usize) -> bool,
    clues: &mut Clues,
) {
    let known = clues.lines();
    let interest = |line: Line| {
        let near = known.iter().filter(|(other, _)| other.file == line.file);
        let shares = near.map(|(other, weight)| {
            weight.min(1.0) / (2.0 + other.number.abs_diff(line.number) as f64 / NEAR)
        });
        shares.fold(BYSTANDER, f64::max)
    };
    let mut seen = rustc_hash::FxHashSet::default();
    for (index, step) in course.steps.iter().enumerate().rev().filter(|&(index, _)| matters(index))
    {
        let phase = course.phase(index);
        if seen.insert((step.address, phase))
            && let Some(line) = listing.line_at(step.address)
        {
            let is_in_move_too = phase < Phase::Move && seen.contains(&(step.address, Phase::Move));
            let share =
                if is_in_move_too { EARLIER * clues.focus[&line].most() } else { interest(line) };
            clues.look_at(Some(line), Interest::only(phase, share));
        }
    }
}

fn study_breakdown<'l>(
    runner: &Runner,
    listing: &'l Listing,
    Breakdown { end, .. }: &Breakdown,
) -> Clues<'l> {
    let mut clues = Clues::new(listing);
    // An endless loop is met again, and stopped much sooner.
    if let Some(end) = runner.replay(end, 0).pop() {
        let last = if matches!(end.wait, Wait::Runaway(_)) {
            end.all_steps() - end.steps
        } else {
            end.all_steps()
        };
        let from = last.saturating_sub(Course::affordable(runner, 8));
        let course = Course::of(runner, listing, &end, from);
        ending::study(listing, &end, &course, &mut clues);
        ending::add_slips(
            listing,
            &end,
            &advice::inspect(runner, &listing.chart, &end),
            &[],
            &mut clues,
        );
        ending::add_falls(listing, &course, &[], &mut clues);
        if !end.wait.is_broken() {
            follow_answer(listing, &course, &mut clues);
        }
        look_around(listing, &course, |_| true, &mut clues);
        clues.callees = course.callees;
    }
    clues
}

/// Where a move does not reach the board, what the program does with it.
fn follow_answer(listing: &Listing, course: &Course, clues: &mut Clues) {
    let uses = course.uses_of_answer(listing);
    clues.look_behind(course, &uses, 1.0);
    for step in uses.iter().map(|&index| &course.steps[index]) {
        let reason = match listing.chart.code_at(step.address).map(|code| code.work) {
            Some(Work::Decide) => "This branch decides what becomes of the typed move.",
            Some(Work::Offset | Work::Compute) => "This line works on the typed move.",
            _ => continue,
        };
        clues.add(step.address, Evidence::Place, reason.into());
    }
}
