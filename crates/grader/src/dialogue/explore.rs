//! The one search through a program's prompts: for the first move, for each mode, and for the next game.

use super::answers::last_lines;
use super::{Answers, Brief};
use crate::run::{Exchange, Prompt, Runner, Session, Sessions};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_PROMPTS: usize = 300;
const MOST_VISITS_TO_ONE: usize = 20;
const DEEPEST: usize = 24;
/// A step costs 1. These are added for an answer that does the same as one already followed, for one that is asked
/// for again, and for one that leads back to an earlier screen. Two modes can open alike, so the first is the cheapest.
const SYNONYM_COST: usize = 4;
const RETRY_COST: usize = 5;
const DETOUR_COST: usize = 10;

/// What the search is to do after a visit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visit {
    Descend,
    Skip,
    Stop,
}

/// How much a search has left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    Complete,
    /// Only further ways to prompts that were visited, or what was no longer needed.
    Enough,
    CutShort,
}

/// Visits the paths that go on from `root`, the plainest first.
pub(crate) fn explore(
    brief: Brief,
    root: Exchange,
    mut visit: impl FnMut(&Exchange) -> Visit,
) -> Coverage {
    let (has_budget, deepest) = (brief.runner.ration(2), root.len() + DEEPEST);
    let mut queue = BTreeMap::from([((0, 0), root)]);
    let mut visits: FxHashMap<Prompt, usize> = FxHashMap::default();
    let (mut queued, mut coverage) = (0, Coverage::Complete);
    while let Some(((cost, _), path)) = queue.pop_first() {
        if visits.values().sum::<usize>() >= MOST_PROMPTS || !has_budget() {
            let mut left = queue.values().chain([&path]).filter_map(|path| path.prompt());
            let is_enough = left.all(|prompt| visits.get(&prompt).is_some_and(|&count| count > 1));
            return if is_enough { Coverage::Enough } else { Coverage::CutShort };
        }
        if let Some(count) = path.prompt().map(|prompt| visits.entry(prompt).or_default()) {
            if *count == MOST_VISITS_TO_ONE || path.len() > deepest {
                coverage = Coverage::Enough;
                continue;
            }
            *count += 1;
        }
        match visit(&path) {
            Visit::Stop => return Coverage::Enough,
            Visit::Descend if path.prompt().is_some() => {}
            Visit::Descend | Visit::Skip => continue,
        }
        for (step, next) in steps_from(brief, &path) {
            queued += 1;
            queue.insert((cost + step, queued), [&path[..], &[next]].concat());
        }
    }
    coverage
}

/// The answers that are worth following from the end of `path`, each with its cost.
fn steps_from(brief: Brief, path: &Exchange) -> Vec<(usize, Rc<Session>)> {
    let (end, answers) = (path.end(), Answers::at(brief, path.end()));
    let has_way_on = answers.all().any(|after| after.prompt() != end.prompt());
    let takes_text = !end.wants_number() && !end.wants_one_key();
    // A name comes before a letter, which could be taken for a token. Declining an offer changes less than taking it up.
    let mut groups = Vec::from_iter(answers.groups.iter().enumerate());
    groups.sort_by_cached_key(|&(number, group)| {
        let changes = group[0].changes_since(end).take(64).count();
        (number > 0 || !takes_text, !answers.is_commonest(&group[0]), changes)
    });
    let delegates = groups.into_iter().flat_map(|(_, group)| answers.delegates(group));
    let mut steps: Vec<(usize, Rc<Session>)> = Vec::new();
    // A key that the read does not even take leads nowhere.
    for next in delegates.filter(|next| next.steps > 0 || !next.is_in_state_of(end)) {
        // A name is echoed, and takes longer the longer it is, so only where it leads shows that any text will do.
        let is_text = takes_text && (next.answer().len() != 1 || !answers.is_rare(next));
        let synonyms = steps.iter().filter(|(_, other)| {
            (is_same_screen(other, next) && answers.have_same_sequel(other, next))
                || (is_text && other.prompt() == next.prompt())
        });
        // Where a move is forced, the one right answer leads to the same prompt as all the wrong ones.
        let stays = next.prompt() == end.prompt();
        let is_retry = match stays {
            true => has_way_on || !answers.is_rare(next),
            false => is_asked_again(brief.runner, &answers, next),
        };
        // A menu may come back under other text than it first had. So does a question after each forced move.
        let is_forced = answers.leading_like(next) == 1 && next.changes_since(end).next().is_some();
        let is_detour = path.iter().any(|earlier| {
            let asks_alike =
                earlier.prompt() == next.prompt() && last_lines(earlier, 3) == last_lines(next, 3);
            is_same_screen(earlier, next) || (asks_alike && !stays && !is_forced)
        });
        let cost = 1
            + SYNONYM_COST * synonyms.count()
            + RETRY_COST * usize::from(is_retry)
            + DETOUR_COST * usize::from(is_detour);
        steps.push((cost, next.clone()));
    }
    steps
}

/// Whether `next` is a refusal that has a prompt of its own: there the other answers do what they did before.
fn is_asked_again(runner: &Runner, answers: &Answers, next: &Rc<Session>) -> bool {
    let leads_alike = |other: &Rc<Session>| {
        other.prompt() != next.prompt()
            && runner.send(next, other.answer()).prompt() == other.prompt()
    };
    answers.is_commonest(next)
        && next.prompt().is_some()
        && answers.groups.iter().any(|group| leads_alike(&group[0]))
}

/// Whether two sessions wait at one prompt and show the same, but for an answer that is echoed.
fn is_same_screen(one: &Session, other: &Session) -> bool {
    let text =
        |at: &Session| Vec::from_iter(at.present.rows().map(|row| at.present.line(row))).join("\n");
    let is_twin = one.steps == other.steps
        && one.input.answers().len() == other.input.answers().len()
        && one.input.last_answer() != other.input.last_answer();
    one.prompt() == other.prompt() && (is_twin || text(one) == text(other))
}
