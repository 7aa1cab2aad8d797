//! Finds the branches that decide a failing move, by sending one at a time the other way in a fork.
//!
//! Many branches can force the right result, as the last test before any win does. The one to blame does so with the
//! least harm to the games that went right.

use super::clues::{Clues, Evidence};
use super::lead::{Sort, spread};
use super::scene::{Bench, Scene, Way};
use crate::checks::Fault;
use std::collections::{BTreeMap, BTreeSet};

/// How many times one branch is flipped in a game that went right.
const CONTROL_FLIPS: usize = 4;
/// How much more a sound game counts against a branch if a flip spoils it than if it only went the same way.
const HARM: f64 = 8.0;

/// For each way, a step at which a flip puts the game right.
type Cures = BTreeMap<Way, usize>;

/// `controls` are a sound game of each sort.
pub(super) fn study(bench: Bench, failing: &[Scene], controls: &[Scene], clues: &mut Clues) {
    let mut tried: Vec<(&Scene, Cures)> = Vec::new();
    for scene in failing {
        // A way that an earlier game took, and that cured nothing there, is no cause that the games share.
        let is_wanted = |way| {
            tried.iter().all(|(earlier, cures)| cures.contains_key(&way) || !earlier.went(way))
        };
        let cures = cures(bench, scene, is_wanted);
        tried.push((scene, cures));
    }
    for way in BTreeSet::from_iter(tried.iter().flat_map(|(_, cures)| cures.keys().copied())) {
        let cured = Vec::from_iter(
            tried.iter().filter_map(|(scene, cures)| Some((*scene, *cures.get(&way)?))),
        );
        let (scene, step) = cured[0];
        let strength = cured.len() as f64 / tried.len() as f64
            * relevance(bench, controls, way, (scene, step));
        let Some(line) = bench.listing.line_at(way.address) else { continue };
        let games = bench.lead.share_of_games(cured.len(), tried.len());
        let (went, other) = (way.verb(), way.other().verb());
        let reason = format!(
            "In {games}, this branch {went}, and the result is right if just once it {other} instead."
        );
        let effect = format!(
            "decides the branch on line {}. In {games}, the result is right if that branch goes the other way",
            line.number
        );
        clues.add_with_makers((&scene.course, step), Evidence::Flip(strength), reason, &effect);
        for (scene, step) in cured {
            clues.look_behind(&scene.course, &[step], strength);
        }
    }
}

/// The ways take turns, so a branch in a long loop does not use up the budget.
fn cures(bench: Bench, scene: &Scene, is_wanted: impl Fn(Way) -> bool) -> Cures {
    let mut tries: Vec<(usize, Way, usize)> = Vec::new();
    for (&way, steps) in scene.ways.iter().filter(|&(&way, _)| is_wanted(way)) {
        let matters = |&&step: &&usize| !(bench.lead.is_in_result() && scene.is_drawing[step]);
        tries.extend(
            steps.iter().rev().filter(matters).enumerate().map(|(turn, &step)| (turn, way, step)),
        );
    }
    tries.sort_unstable();
    let (mut cures, has_budget) = (Cures::new(), bench.runner.ration(3));
    for (_, way, step) in tries.into_iter().take_while(|_| has_budget()) {
        if !cures.contains_key(&way) && scene.goes_right_flipped(bench, way, step) {
            cures.insert(way, step);
        }
    }
    cures
}

/// How much a curing way has to do with this fault in particular, from 0 to 1.
fn relevance(bench: Bench, controls: &[Scene], way: Way, (scene, step): (&Scene, usize)) -> f64 {
    let count = |holds: &dyn Fn(&Scene) -> bool| {
        controls.iter().filter(|control| holds(control)).count() as f64
    };
    let is_spoilt = |control: &Scene| {
        let steps = Vec::from_iter(control.ways.get(&way).into_iter().flatten().rev());
        let mut tried = spread(&steps, CONTROL_FLIPS);
        bench.runner.budget() > 0
            && tried.any(|&&step| !control.goes_right_flipped(bench, way, step))
    };
    let commonness = (HARM * count(&is_spoilt) + count(&|control| control.went(way)))
        / controls.len().max(1) as f64;
    let fit = match bench.lead.fault {
        // The way out that another direction's wins take is that direction's own.
        Fault::Missed(_) => {
            let is_own = |control: &Scene| control.game.sort == scene.game.sort;
            let is_used = |own| count(&|it| it.went(way.other()) && is_own(it) == own) > 0.0;
            if is_used(false) && !is_used(true) { 0.5 } else { 1.0 }
        }
        // The tokens of a false line are really there, so what is amiss is how far the search for them may go.
        Fault::FalseWin => {
            let is_routine = count(&|it| it.game.sort == Sort::Ordinary && it.went(way)) > 0.0;
            let slice = scene.course.slice(bench.listing, &[step]);
            let reads_board =
                slice.iter().any(|&(maker, _)| bench.lead.is_on_board(&scene.course.steps[maker]));
            if is_routine && !reads_board { 1.0 } else { 0.6 }
        }
        _ => 1.0,
    };
    // Of branches that are otherwise alike, the last to run is nearest to the result.
    let lateness = step as f64 / scene.course.steps.len() as f64 / 1000.0;
    fit / (1.0 + commonness / 2.0) + lateness
}
