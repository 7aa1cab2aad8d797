//! Compares the code that failing games ran with what sound ones did. It can point to code that is missing.

use super::clues::{Clues, Evidence, Interest};
use super::course::Step;
use super::lead::Sort;
use super::scene::{Bench, Scene, Way};
use crate::checks::Fault;
use inarow_machine::Work;
use std::collections::BTreeSet;

/// Fewer sound games than this leave too much unseen for a way to be called unheard of.
const FEWEST_SOUND: usize = 4;

pub(super) fn study(bench: Bench, failing: &[Scene], sound: &[Scene], clues: &mut Clues) {
    if sound.len() >= FEWEST_SOUND {
        lone_ways(bench, failing, sound, clues);
        skipped_call(bench, failing, sound, clues);
    }
    missing_test(bench, &failing[0], sound, clues);
    if matches!(bench.lead.fault, Fault::Missed(_) | Fault::FalseWin) {
        end_of_search(bench, &failing[0], clues);
    }
    if bench.lead.fault == Fault::NoDraw && !bench.lead.has_sound(|sort| sort == Sort::Draw) {
        next_lap(&failing[0], clues);
    }
    if matches!(bench.lead.fault, Fault::Misplaced | Fault::OutOfTurn | Fault::Stalls) {
        stored_token(bench, &failing[0], clues);
    }
}

/// The first way of each failing game that no sound game took, and the code behind it.
fn lone_ways(bench: Bench, failing: &[Scene], sound: &[Scene], clues: &mut Clues) {
    let Bench { listing, lead, .. } = bench;
    let mut seen = BTreeSet::new();
    for scene in failing {
        let lone =
            scene.ways.iter().filter(|&(&way, _)| !sound.iter().any(|sound| sound.went(way)));
        let count = |way| failing.iter().filter(|other| other.went(way)).count();
        let commonest = lone.min_by_key(|&(&way, steps)| (usize::MAX - count(way), steps[0]));
        let Some((&way, steps)) = commonest.filter(|&(&way, _)| seen.insert(way)) else { continue };
        let (games, share) = (
            lead.share_of_games(count(way), failing.len()),
            count(way) as f64 / failing.len() as f64,
        );
        let reason = format!(
            "In {games}, this branch {}. It does so in none of {} correct games.",
            way.verb(),
            sound.len()
        );
        clues.add(way.address, Evidence::Contrast(share), reason);
        clues.look_behind(&scene.course, &steps[..1], share);

        let is_lone = |address| !sound.iter().any(|sound| sound.ran.contains(&address));
        let depth = scene.course.steps[steps[0]].depth;
        let behind = scene.steps().filter(|&(index, step)| index > steps[0] && step.depth <= depth);
        let block = Vec::from_iter(behind.take_while(|(_, step)| is_lone(step.address)));
        let reason =
            format!("This line runs in {games}, and in none of {} correct games.", sound.len());
        for (index, step) in block {
            clues.look_at(
                listing.line_at(step.address),
                Interest::only(scene.course.phase(index), share),
            );
            let next = scene.course.steps.get(index + 1);
            let Some(code) = listing.chart.code_at(step.address) else { continue };
            let is_jump = next.is_some_and(|next| {
                next.depth == step.depth && Some(next.address) != listing.after(step.address)
            });
            if is_jump || code.branches_to.is_some() {
                clues.add(step.address, Evidence::Contrast(share * 0.8), reason.clone());
            } else if code.work == Work::Service && lead.fault.is_in_wording() {
                let effect = format!(
                    "line {} uses for its message in {games}",
                    listing.line(code.span).number
                );
                clues.add_makers((&scene.course, index), Evidence::Contrast(share), &effect);
                clues.look_behind(&scene.course, &[index], share);
            }
        }
    }
}

/// The first call that every sound move makes, and no failing one.
fn skipped_call(
    Bench { listing, lead, .. }: Bench,
    failing: &[Scene],
    sound: &[Scene],
    clues: &mut Clues,
) {
    // Any other fault cuts a move short by its nature, or has not been let to.
    if !matches!(
        lead.fault,
        Fault::WinCalledDraw
            | Fault::NoFinalBoard
            | Fault::NotShown
            | Fault::Missed(_)
            | Fault::NoReply
            | Fault::ReplyIntoFull
    ) {
        return;
    }
    let is_full_draw = |scene: &&Scene| scene.game.sort == Sort::Draw;
    let moves = Vec::from_iter(
        sound.iter().filter(|it| !matches!(it.game.sort, Sort::Illegal(_)) && !is_full_draw(it)),
    );
    let Some(first) = moves.first() else { return };
    let is_skipped = |&address: &u32| {
        moves.iter().all(|scene| scene.ran.contains(&address))
            && !failing.iter().any(|scene| scene.ran.contains(&address))
    };
    let calls = first.steps().filter(|(_, step)| step.is_call && is_skipped(&step.address));
    let Some((index, call)) = calls.min_by_key(|(_, step)| step.depth) else { return };
    let [one, _] = lead.nouns();
    let reason = format!(
        "Every correct move that was watched makes this call, and the last move of a {one} never does."
    );
    clues.add(call.address, Evidence::Contrast(1.0), reason);
    let before = first.steps().rev().filter(|&(at, step)| at < index && step.depth == call.depth);
    if let Some(last) =
        before.map(|(_, step)| step.address).find(|address| failing[0].ran.contains(address))
    {
        let line = listing.line_at(call.address).map_or(0, |line| line.number);
        let reason = format!(
            "From here a correct move goes on to the call on line {line}, and the last move of a {one} does not."
        );
        clues.add(last, Evidence::Contrast(1.0), reason);
    }
}

/// Where a move should have been refused or have ended the game, the place at which the most similar moves were.
fn missing_test(
    Bench { listing, lead, .. }: Bench,
    scene: &Scene,
    sound: &[Scene],
    clues: &mut Clues,
) {
    let (is_stopped, stopped, goes_on): (fn(Sort) -> bool, _, _) = match lead.fault {
        Fault::NotRefused(..) => (
            |sort| matches!(sort, Sort::Illegal(_)),
            "Other illegal input is refused",
            "the input is taken as a move",
        ),
        Fault::Missed(_) | Fault::NoDraw => {
            (|sort| matches!(sort, Sort::Win(_)), "Other wins are noticed", "the game goes on")
        }
        _ => return,
    };
    let is_input = matches!(lead.fault, Fault::NotRefused(..));
    let own = scene.game.sort;
    let test = |(&way, steps): (&Way, &Vec<usize>)| {
        let took = sound.iter().filter(|sound| sound.went(way.other()));
        let sorts = BTreeSet::from_iter(took.map(|sound| sound.game.sort));
        let is_way_out = match is_input {
            true => !sorts.is_empty() && sorts.iter().copied().all(is_stopped),
            false => sorts.iter().copied().any(is_stopped) && !sorts.contains(&Sort::Ordinary),
        };
        // A way out that fewer sorts of game share says more.
        let closeness = if sorts.contains(&own) { usize::MAX - sorts.len() } else { 0 };
        // The test of the input comes before the move, and a test that the next move passes is none of it.
        let step = if is_input { steps.first() } else { steps.last() };
        is_way_out.then_some((closeness, *step?, way))
    };
    let ([one, _], steps) = (lead.nouns(), &scene.course.steps);
    let (step, is_own) = match scene.ways.iter().filter_map(test).max() {
        Some((closeness, step, way)) => {
            let reason = format!("{stopped} here, but in the {one} {goes_on}.");
            let effect = format!(
                "decides the branch on line {}, where {goes_on}",
                listing.line_at(way.address).map_or(0, |line| line.number)
            );
            clues.add_with_makers((&scene.course, step), Evidence::Gap, reason, &effect);
            clues.look_behind(&scene.course, &[step], 0.5);
            (step, closeness > 0)
        }
        None if is_input => {
            let first_use = scene.steps().find(|(_, step)| {
                listing.chart.code_at(step.address).is_some_and(|code| code.work != Work::Service)
            });
            (first_use.map_or(0, |(index, _)| index.saturating_sub(1)), false)
        }
        None => return,
    };
    // The test for its own sort of win is there, so none is missing.
    if is_own && !is_input {
        return;
    }
    // A game is ended from its main loop.
    let (line, rest) = (listing.line_at(steps[step].address), &steps[step + 1..]);
    let depth = rest.iter().map(|next| next.depth).min().filter(|_| !is_input);
    let is_place = |next: &&Step| {
        listing.line_at(next.address) != line && depth.is_none_or(|depth| next.depth == depth)
    };
    if let Some(next) = rest.iter().find(is_place) {
        let reason = format!("No test from here on stops the {one}, and {goes_on}.");
        let evidence =
            if is_input || lead.fault == Fault::NoDraw { Evidence::Gap } else { Evidence::Place };
        clues.add(next.address, evidence, reason);
    }
}

/// Where the search for a line ends, which is worth a look if no single branch decides it.
fn end_of_search(Bench { listing, lead, .. }: Bench, scene: &Scene, clues: &mut Clues) {
    let steps = || scene.steps().filter(|&(index, _)| !scene.is_drawing[index]);
    let Some((read, _)) = steps().rfind(|(_, step)| !step.is_store && lead.is_on_board(step))
    else {
        return;
    };
    let branches = scene.ways.values().flatten().copied();
    let Some(branch) = branches.filter(|&step| step > read).min() else { return };
    let line = listing.line_at(scene.course.steps[read].address).map_or(0, |line| line.number);
    let [one, _] = lead.nouns();
    let reason = format!(
        "In the {one}, the search of the board ends here, after line {line} has read its last cell."
    );
    clues.add(scene.course.steps[branch].address, Evidence::Place, reason);
}

/// The jump back to the next move, before which a full board should have been noticed.
fn next_lap(scene: &Scene, clues: &mut Clues) {
    let steps = Vec::from_iter(scene.steps().map(|(_, step)| step));
    let back = steps
        .windows(2)
        .filter(|pair| pair[0].depth == pair[1].depth && pair[1].address < pair[0].address);
    if let Some(jump) = back.min_by_key(|pair| (pair[0].depth, pair[1].address)) {
        let reason = "The program goes back from here for another move, though the board is full.";
        clues.add(jump[0].address, Evidence::Gap, reason.into());
    }
}

/// The store that puts the token on the board.
fn stored_token(Bench { listing, lead, .. }: Bench, scene: &Scene, clues: &mut Clues) {
    let stores = scene.steps().filter(|(_, step)| step.is_store && lead.is_on_board(step));
    for (index, step) in stores.take(1) {
        let line = listing.line_at(step.address).map_or(0, |line| line.number);
        let reason = "This line writes to the board in the move that goes wrong.".into();
        let effect = format!("line {line} uses to write to the board in the move that goes wrong");
        clues.add_with_makers((&scene.course, index), Evidence::Contrast(0.8), reason, &effect);
        clues.look_behind(&scene.course, &[index], 1.0);
    }
    // The board may be right, and only drawn wrongly.
    let reads = scene.steps().filter(|(_, step)| lead.is_on_board(step));
    clues.look_behind(&scene.course, &Vec::from_iter(reads.map(|(index, _)| index)), 0.6);
}
