//! The one search through a program's prompts: for the first move, for each mode, and for the next game.

use super::Answers;
use super::answers::last_lines;
use crate::Hints;
use crate::run::{Exchange, Prompt, Runner, Session};
use inarow_engine::Rules;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_PROMPTS: usize = 300;
const MOST_VISITS_TO_ONE: usize = 20;
const DEEPEST: usize = 24;
/// A step costs 1. These are added for an answer that does the same as one already followed, for one that is asked
/// for again, and for one that leads back to an earlier screen.
const SYNONYM_COST: usize = 4;
const RETRY_COST: usize = 4;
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
    runner: &Runner,
    root: Exchange,
    (rules, hints): (Rules, &Hints),
    mut visit: impl FnMut(&Exchange) -> Visit,
) -> Coverage {
    let (has_budget, deepest) = (runner.ration(2), root.len() + DEEPEST);
    let mut queue = BTreeMap::from([((0, 0), root)]);
    let mut visits: FxHashMap<Prompt, usize> = FxHashMap::default();
    let (mut queued, mut coverage) = (0, Coverage::Complete);
    while let Some(((cost, _), path)) = queue.pop_first() {
        let Some(end) = path.last() else { continue };
        if visits.values().sum::<usize>() >= MOST_PROMPTS || !has_budget() {
            let mut left = queue.values().chain([&path]).filter_map(|path| path.last()?.prompt());
            let is_enough = left.all(|prompt| visits.get(&prompt).is_some_and(|&count| count > 1));
            return if is_enough { Coverage::Enough } else { Coverage::CutShort };
        }
        if let Some(prompt) = end.prompt() {
            let count = visits.entry(prompt).or_default();
            if *count == MOST_VISITS_TO_ONE || path.len() > deepest {
                coverage = Coverage::Enough;
                continue;
            }
            *count += 1;
        }
        match visit(&path) {
            Visit::Stop => return Coverage::Enough,
            Visit::Descend if end.prompt().is_some() => {}
            Visit::Descend | Visit::Skip => continue,
        }
        let answers = Answers::at(runner, end, rules, hints);
        let has_way_on = answers.groups.iter().any(|group| group[0].prompt() != end.prompt());
        let mut followed: Vec<&Rc<Session>> = Vec::new();
        // A name comes before a letter, which could be taken for a token. Declining an offer changes less than taking it up.
        let mut groups: Vec<_> = answers.groups.iter().collect();
        let changes = |after: &Session| {
            after.guest().memory().changes_since(end.guest().memory()).take(64).count()
        };
        groups.sort_by_cached_key(|group| {
            (
                !Rc::ptr_eq(&group[0], &answers.groups[0][0])
                    || end.wants_number()
                    || end.wants_one_key(),
                !answers.is_commonest(&group[0]),
                changes(&group[0]),
            )
        });
        for next in groups.into_iter().flat_map(|group| answers.delegates(group)) {
            // A key that the read does not even take leads nowhere.
            if next.steps == 0 && next.is_in_state_of(end) {
                continue;
            }
            // A name is echoed, and takes longer the longer it is, so only where it leads shows that any text will do.
            let is_text = !end.wants_number()
                && !end.wants_one_key()
                && next
                    .input
                    .last_answer()
                    .is_some_and(|answer| answer.len() != 1 || !answers.is_rare(next));
            let is_synonym = |other: &&&Rc<Session>| {
                (is_same_screen(other, next) && answers.have_same_sequel(other, next))
                    || (is_text && other.prompt() == next.prompt())
            };
            let synonyms = followed.iter().filter(is_synonym).count();
            // Where a move is forced, the one right answer leads to the same prompt as all the wrong ones.
            let is_retry = match next.prompt() == end.prompt() {
                true => has_way_on || !answers.is_rare(next),
                false => is_asked_again(runner, &answers, next),
            };
            // A menu may come back under other text than it first had. So does a question after each forced move.
            let leaves = |group: &&Vec<Rc<Session>>| group[0].prompt() == next.prompt();
            let is_forced = answers.groups.iter().filter(leaves).flatten().count() == 1
                && next.guest().memory().changes_since(end.guest().memory()).next().is_some();
            let is_again = |earlier: &Rc<Session>| {
                is_same_screen(earlier, next)
                    || (earlier.prompt() == next.prompt()
                        && next.prompt() != end.prompt()
                        && !is_forced
                        && last_lines(earlier, 3) == last_lines(next, 3))
            };
            let is_detour = path.iter().any(is_again);
            let step = 1
                + SYNONYM_COST * synonyms
                + RETRY_COST * usize::from(is_retry)
                + DETOUR_COST * usize::from(is_detour);
            followed.push(next);
            queued += 1;
            queue.insert((cost + step, queued), path.iter().chain([next]).cloned().collect());
        }
    }
    coverage
}

/// Whether `next` is a refusal that has a prompt of its own: there the other answers do what they did before.
fn is_asked_again(runner: &Runner, answers: &Answers, next: &Rc<Session>) -> bool {
    let mut others = answers
        .groups
        .iter()
        .map(|group| &group[0])
        .filter(|other| other.prompt() != next.prompt());
    let leads_alike = |other: &Rc<Session>| {
        runner.send(next, other.input.last_answer().unwrap_or_default()).prompt() == other.prompt()
    };
    answers.is_commonest(next) && next.prompt().is_some() && others.any(leads_alike)
}

/// Whether two sessions wait at one prompt and show the same, but for an answer that is echoed.
fn is_same_screen(one: &Session, other: &Session) -> bool {
    let text = |session: &Session| {
        let lines: Vec<String> =
            session.present.rows().map(|row| session.present.line(row)).collect();
        lines.join("\n")
    };
    one.prompt() == other.prompt()
        && ((one.steps == other.steps
            && one.input.answers().len() == other.input.answers().len()
            && one.input.last_answer() != other.input.last_answer())
            || text(one) == text(other))
}
