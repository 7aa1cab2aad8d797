//! Bad input at the menu and at the other questions that are not moves.

use super::map::{self, Menu};
use crate::CheckId;
use crate::drive::{Answer, Session, Wait};
use crate::exam::describe;
use crate::exam::finding::Finding;
use crate::exam::ledger::Ledger;
use crate::learn::{Path, guesses};
use crate::play::Game;

/// The inputs that a prompt does not offer, each with its check. Words come first.
fn junk(prompt: &Session) -> Vec<(CheckId, Answer)> {
    let offered = guesses::offered(prompt);
    let numbers: Vec<u32> = offered.iter().filter_map(|option| option.parse().ok()).collect();
    let after_last = (1..).find(|number| !numbers.contains(number)).filter(|&next| next > 2);
    let is_one_key = prompt.read().is_some_and(guesses::takes_one_key);
    let takes_number = prompt.read().is_some_and(guesses::takes_only_numbers);
    let words = ["x", "", "?"].map(|text| (CheckId::RejectText, text.to_string()));
    let range = ["0".into(), "9".into()].into_iter().chain(after_last.map(|next| next.to_string()));
    let long = ["99", "-1"].map(String::from).into_iter().filter(|_| takes_number);
    let all = words.into_iter().chain(range.chain(long).map(|text| (CheckId::RejectRange, text)));
    let is_junk = |(_, text): &(CheckId, String)| {
        (text.len() < 2 || !is_one_key)
            && !offered.iter().any(|option| option.eq_ignore_ascii_case(text))
    };
    all.filter(is_junk).map(|(id, text)| (id, text.into())).collect()
}

pub(super) fn check_menu(game: &Game<'_>, menu: &Menu<'_>, prompt: &Path, ledger: &mut Ledger) {
    let is_back = |session: &Session| menu.is_menu(session) || map::is_retry(game, prompt, session);
    let is_refused = |after: &Session| {
        let after_pause = || {
            guesses::between_moves(after)
                .first()
                .is_some_and(|key| is_back(&game.driver.send(after, key)))
        };
        game.sight
            .last_drawn(after)
            .is_none_or(|grid| game.sight.last_drawn(&prompt.end) == Some(grid))
            && (is_back(after) || after_pause())
    };
    // A page comes back to the menu too, so junk must not do just what a real choice does.
    let pages: Vec<_> = menu
        .pages
        .iter()
        .filter(|page| super::pages::is_prose(game, menu, page))
        .map(|page| map::effect(game, &page.path.end))
        .collect();
    let refusal = |after: &Session| is_refused(after) && !pages.contains(&map::effect(game, after));
    judge_junk(game, &prompt.end, "At the menu", refusal, ledger);
}

/// A question that takes any key is a pause. One whose options differ, or that refuses some junk, must refuse all of it.
pub(super) fn check_question(game: &Game<'_>, prompt: &Session, ledger: &mut Ledger) {
    let after = |answer: &Answer| game.driver.send(prompt, answer);
    let is_asked_again =
        |session: &Session| session.read().is_some() && session.site() == prompt.site();
    let accepted = guesses::offered(prompt)
        .iter()
        .map(after)
        .filter(|session| !is_asked_again(session))
        .collect::<Vec<_>>();
    let effects: Vec<_> = accepted.iter().map(|session| map::effect(game, session)).collect();
    let is_refused = |session: &Session| {
        session.read().is_some()
            && (is_asked_again(session) || !effects.contains(&map::effect(game, session)))
    };
    let has_real_options =
        accepted.iter().any(|session| session.prompt_key() != accepted[0].prompt_key());
    let refuses_some =
        effects.len() >= 2 && junk(prompt).iter().any(|(_, text)| is_asked_again(&after(text)));
    // Names and tokens may be anything.
    let is_numbered =
        guesses::offered(prompt).iter().filter(|option| option.parse::<u8>().is_ok()).count() >= 2;
    if has_real_options
        || (refuses_some && is_numbered && !prompt.read().is_some_and(guesses::takes_one_key))
    {
        let asked = guesses::last_prompt_line(prompt);
        judge_junk(game, prompt, &format!("At {}", describe::quote(&asked)), is_refused, ledger);
    }
}

fn judge_junk(
    game: &Game<'_>,
    prompt: &Session,
    place: &str,
    is_refused: impl Fn(&Session) -> bool,
    ledger: &mut Ledger,
) {
    let mut takes_words = false;
    for (id, text) in junk(prompt) {
        let after = game.driver.send(prompt, &text);
        let is_wrong = !matches!(after.wait, Wait::OutOfBudget) && !is_refused(&after);
        takes_words |= is_wrong && id == CheckId::RejectText;
        // A routine that reads no sign makes of "-1" what it makes of a word.
        if takes_words && text.starts_with('-') {
            continue;
        }
        let what = if text.is_empty() { "an empty line".into() } else { describe::quote(&text) };
        let effect = match after.wait {
            Wait::Read(_) => "is taken as a choice".into(),
            Wait::Exit => "ends the program".into(),
            _ => format!("is not refused: the program {}", describe::breakage(&after)),
        };
        ledger.judge(
            id,
            is_wrong
                .then(|| Finding::at(game.driver, &after, format!("{place}, {what} {effect}."))),
        );
    }
}
