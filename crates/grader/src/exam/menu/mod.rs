//! The examination of a game with a menu and three modes, as the Connect Three handout asks.

mod extras;
mod map;
mod matches;
mod modes;
mod screen;

use super::Exam;
use super::sitting::Judged;
use crate::board::shape;
use crate::checks::Situation;
use crate::model::{Model, Start};
use crate::play::Turn;
use crate::report::{breakage, list, typed};
use crate::run::{Exchange, Session, Wait, frames};
use crate::{CheckId, CheckStatus};
use inarow_engine::Player;
use map::{Choice, Destination, Menu};
use std::rc::Rc;

/// An assignment that asks for any of these has a menu to explore.
pub(super) const CHECKS: [CheckId; 12] = {
    use CheckId::*;
    [
        Menu,
        RulesPage,
        ClearsScreen,
        Colours,
        RandomStart,
        VsComputer,
        ComputerVsComputer,
        WaitsForKey,
        ExtraStatistics,
        ExtraDelay,
        ExtraFalling,
        ExtraColours,
    ]
};

/// Rules take at least this many words, in lines that are longer than a label.
const WORDS_OF_RULES: usize = 10;
const WORDS_IN_A_SENTENCE: usize = 4;

impl Exam<'_> {
    pub(super) fn tour_menu(&mut self, first: &Judged, other: Option<&Judged>, starts: &[Start]) {
        let (model, start, table) =
            (&first.sitting.model, &first.sitting.start, first.sitting.table(self.brief));
        let sittings: Vec<&Judged> = [first].into_iter().chain(other).collect();
        let menu = Menu::find(self.brief, model, start);
        self.learned.extend(describe(&menu));
        self.check_choices(&menu, model, start);

        let turns = self.check_clearing(&menu, first);
        self.check_endings(&menu, first);
        self.check_starter(first, other, starts);
        let mut computer_moves = Vec::new();
        // If two people cannot take turns, the computer's modes would only show that again.
        if !self.sheet.has_failed(CheckId::Turns) {
            computer_moves = self.check_versus_computer(&menu, first);
            computer_moves.extend(self.check_two_computers(&menu, &sittings));
        }
        self.check_pace(table, &computer_moves);
        let counting = self.check_statistics(&menu, &sittings);
        let (colouring, is_chosen) = self.check_palette(&menu, table);
        let is_other = |page: &&Choice| {
            counting.iter().chain(&colouring).all(|other| !std::ptr::eq(*other, *page))
        };
        let has_rules = menu
            .to(|to| matches!(to, Destination::Page))
            .filter(is_other)
            .any(|page| is_prose(&menu, model, &page.walk));
        let at_menu = menu.paths.first().unwrap_or(&start.path);
        self.judge_shown(
            CheckId::RulesPage,
            &at_menu[at_menu.len() - 1..],
            (!has_rules).then_some("No choice in the menu shows rules that stay on the screen."),
        );
        let colours =
            model.eyes.display.as_ref().and_then(|display| {
                display.colour(Player::First).zip(display.colour(Player::Second))
            });
        if let Some((colours, turn)) = colours.zip(turns.last()) {
            let wrong = screen::wrong_colours(colours.into(), &sittings)
                .filter(|_| !is_chosen || colours.0 == colours.1);
            self.judge(CheckId::Colours, &turn.exchange, wrong);
        }
    }

    /// That there is a menu, that it can be left, and that it refuses what it does not offer.
    fn check_choices(&mut self, menu: &Menu, model: &Model, start: &Start) {
        let Some(main) = menu.paths.first() else {
            return self.deduct(CheckId::Menu, &start.path, "No menu comes before the game.");
        };
        let has_exit = menu
            .to(|to| {
                matches!(
                    to,
                    Destination::Exit
                        | Destination::Breaks
                        | Destination::Unknown
                        | Destination::Extra
                )
            })
            .next()
            .is_some();
        self.judge(
            CheckId::Menu,
            &main[main.len() - 1..],
            (!has_exit).then_some("No choice in the menu ends the program."),
        );
        let prose: Vec<String> = menu
            .to(|to| matches!(to, Destination::Page))
            .filter(|page| is_prose(menu, model, &page.walk))
            .map(|page| model.text(&page.walk[..1]))
            .collect();
        for prompt in
            menu.paths.iter().filter_map(|path| path.last()).filter(|_| !menu.has_cursor())
        {
            let words = map::words_of(model, prompt);
            let next = (1..)
                .find(|number: &u32| !words.contains(&number.to_string()))
                .unwrap_or(9)
                .to_string();
            let texts = ["x", "", "?"].map(|text| (CheckId::RejectText, text));
            let numbers = ["0", "9", &next, "99", "-1"].map(|text| (CheckId::RejectRange, text));
            let is_junk = |&(_, text): &(CheckId, &str)| {
                (text.len() < 2 || prompt.wants_number()) && (text == "?" || !words.contains(text))
            };
            let mut takes_text = false;
            for (id, text) in texts.into_iter().chain(numbers).filter(is_junk) {
                let walk = menu.walk(self.brief, model, vec![self.brief.runner.send(prompt, text)]);
                let end = &walk[walk.len() - 1];
                let is_chosen = !menu.has(end)
                    || walk.len() > 3
                    || matches::is_match(model, &walk)
                    || prose.contains(&model.text(&walk[..1]));
                let is_asked_again = walk[0].prompt().is_some()
                    && !menu.has(end)
                    && self.is_second_try(menu, prompt, &walk[0]);
                // A routine that reads no sign makes of "-1" what it makes of a word.
                let is_excused =
                    is_asked_again || end.wait.is_our_limit() || (takes_text && text == "-1");
                let is_wrong = is_chosen && !is_excused;
                takes_text |= is_wrong && id == CheckId::RejectText;
                let effect = if walk[0].prompt().is_some() {
                    "is taken as a choice".into()
                } else {
                    format!("is not refused: the program {}", breakage(&walk[0].wait))
                };
                self.judge_situation(
                    (id, Situation::AtMenu(text.into())),
                    &walk[..1],
                    is_wrong.then(|| format!("At the menu, {} {effect}.", typed(text))),
                );
            }
        }
    }

    /// Whether a refusal has led to a copy of the menu's prompt, where the exit works as it does at the menu.
    fn is_second_try(&self, menu: &Menu, prompt: &Rc<Session>, after: &Rc<Session>) -> bool {
        let leads_alike = |choice: &Choice| {
            let [here, there] = [after, prompt].map(|at| choice.make(self.brief, at));
            here.prompt() == there.prompt()
        };
        menu.choices.len() > 1 && menu.choices.iter().all(leads_alike)
    }

    /// Watches the first few moves, and gives their turns.
    fn check_clearing(&mut self, menu: &Menu, judged: &Judged) -> Vec<Turn> {
        let table = judged.sitting.table(self.brief);
        let turns = table.follow(&table.first_moves(3));
        let (model, start) = (&judged.sitting.model, &judged.sitting.start);
        let opening = &start.path[start.path.len() - 1..];
        let exchanges: Vec<&[Rc<Session>]> =
            [opening].into_iter().chain(turns.iter().map(|turn| &turn.exchange[..])).collect();
        for (at, exchange) in exchanges.iter().enumerate().filter(|_| model.eyes.display.is_some())
        {
            let before = at
                .checked_sub(1)
                .and_then(|at| exchanges[at].last())
                .map(|session| &session.present);
            let wrong = screen::clutter(model, menu, before, exchange)
                .map(|place| format!("The screen is not cleared: the board is printed {place}."));
            self.judge(CheckId::ClearsScreen, exchange, wrong);
        }
        turns
    }

    fn check_endings(&mut self, menu: &Menu, judged: &Judged) {
        for trace in judged.clean_games() {
            if let Some(end) = judged.sitting.table(self.brief).follow(&trace.plan).pop() {
                self.check_ending(menu, judged, &end.exchange);
            }
        }
    }

    /// After a match in any mode: the result stays until a key is pressed, and then the menu is back.
    fn check_ending(&mut self, menu: &Menu, judged: &Judged, exchange: &Exchange) {
        let (model, end) = (&judged.sitting.model, &exchange[exchange.len() - 1]);
        self.note_writes(end);
        let known = menu.shapes(model);
        let results = |text: &str| {
            judged.judge.routine.news(text).filter(|line| !known.contains(&shape(line))).count()
        };
        let waiting =
            exchange.iter().filter(|session| session.prompt().is_some() && !menu.has(session));
        let on_screen = waiting
            .map(|session| {
                crate::board::text(model.eyes.display.as_ref(), [&session.present].into_iter())
            })
            .next_back();
        let wrong = match on_screen {
            None if end.wait == Wait::Exit => None,
            None => Some("After the result the menu comes back with no wait for a key."),
            Some(text)
                if results(&text) <= 1
                    && !judged.judge.has_result(&text)
                    && judged.judge.has_result(&model.text(exchange)) =>
            {
                Some("The result is cleared before the program waits for a key.")
            }
            Some(_) => None,
        };
        if end.wait != Wait::Exit || exchange.len() > 1 {
            self.judge(CheckId::WaitsForKey, exchange, wrong);
        }
        let walk = menu.walk(self.brief, model, vec![end.clone()]);
        let last = &walk[walk.len() - 1];
        if !menu.paths.is_empty() && !last.wait.is_our_limit() {
            let id = if last.wait.is_broken() { CheckId::NoCrash } else { CheckId::Menu };
            self.judge(
                id,
                &walk,
                (!menu.has(last)).then(|| {
                    format!(
                        "The menu does not come back after a match: the program {}.",
                        breakage(&last.wait)
                    )
                }),
            );
        }
    }

    fn check_starter(&mut self, first: &Judged, other: Option<&Judged>, starts: &[Start]) {
        let start = &first.sitting.start;
        // With colours alone, "blue starts" may only mean that whoever starts is blue.
        let is_told_apart = first.judge.routine.number(Player::First).is_some()
            || start.path.iter().all(|session| session.rolls == 0);
        if other.is_some() || is_told_apart {
            self.judge_starters(
                "With two people, the same player",
                &start.path,
                starts.len(),
                other.is_some(),
            );
        } else {
            self.sheet.note(
                CheckId::RandomStart,
                CheckStatus::Pass,
                "Either player may start, wherever the two can be told apart.",
            );
        }
    }

    fn judge_starters(&mut self, who: &str, path: &[Rc<Session>], seeds: usize, has_both: bool) {
        if has_both || seeds as u64 == super::SEEDS {
            let summary = format!(
                "{who} went first under all {seeds} seeds and clock times that were tried."
            );
            self.judge(
                CheckId::RandomStart,
                &path[path.len() - 1..],
                (!has_both).then_some(summary),
            );
        }
    }
}

/// Whether a page has sentences of its own, and waits for them to be read.
fn is_prose(menu: &Menu, model: &Model, walk: &Exchange) -> bool {
    let known = &menu.shapes(model) | &menu.common_shapes(model);
    let text = crate::board::text(None, frames(walk).filter(|frame| frame.is_seen()));
    let words = text
        .lines()
        .map(shape)
        .filter(|line| !known.contains(line))
        .map(|line| line.split(' ').count());
    let sentences: Vec<usize> = words.filter(|&words| words >= WORDS_IN_A_SENTENCE).collect();
    // One of them may be only a request for a key.
    let request = sentences.iter().min().filter(|_| walk.len() > 1 && sentences.len() > 1);
    sentences.iter().sum::<usize>() - request.unwrap_or(&0) >= WORDS_OF_RULES
}

fn describe(menu: &Menu) -> Option<String> {
    let part = |choice: &Choice| {
        let what = match choice.leads_to {
            Destination::People => "leads to two people",
            Destination::Computer(_) => "plays the computer",
            Destination::TwoComputers => "has two computers play",
            Destination::Page => "comes back with no game",
            Destination::Exit => "exits",
            Destination::Breaks => "breaks the program",
            Destination::Extra => "leads to something more",
            Destination::Unknown => "could not be followed",
        };
        format!("{} {what}", choice.name())
    };
    let parts: Vec<String> = menu.choices.iter().map(part).collect();
    (!parts.is_empty()).then(|| format!("In the menu, {}.", list(&parts, "and")))
}
