//! The examination of a game with a menu and three modes, as the Connect Three handout asks.

mod extras;
mod map;
mod matches;
mod modes;
mod picks;
mod screen;

use super::Exam;
use super::sitting::Judged;
use crate::board::{shape, text};
use crate::checks::{Fault, Situation};
use crate::model::Model;
use crate::play::{Table, Turn};
use crate::report::{breakage, typed};
use crate::run::{Exchange, Session, Sessions, Wait, frames};
use crate::{CheckId, CheckKind};
use inarow_engine::Player;
use map::{Choice, Destination, Menu};
use std::rc::Rc;

/// Rules take at least this many words, in lines that are longer than a label.
const WORDS_OF_RULES: usize = 10;
const WORDS_IN_A_SENTENCE: usize = 4;

/// Whether an assignment that asks for this check has a menu to explore.
pub(super) fn is_needed_for(id: CheckId) -> bool {
    use CheckId::*;
    let is_of_mode = matches!(id, RandomStart | VsComputer | ComputerVsComputer);
    let is_of_page = matches!(id, Menu | RulesPage | ClearsScreen | Colours | WaitsForKey);
    is_of_mode || is_of_page || id.kind() == CheckKind::Extra
}

impl Exam<'_> {
    /// `sittings` are those of two people, with each starter that `seeds` seeds have shown.
    pub(super) fn tour_menu(&mut self, sittings: &[&Judged], seeds: usize) {
        let (first, table @ Table { model, .. }) = (sittings[0], sittings[0].table());
        let menu = Menu::find(self.brief, table);
        self.report.learned.extend(menu.describe());
        self.check_choices(&menu, table);
        let turns = self.check_clearing(&menu, table);
        self.check_endings(&menu, first);
        self.check_starter(sittings, seeds);
        let mut computer_moves = Vec::new();
        // If two people cannot take turns, the computer's modes would only show that again.
        if !self.sheet.has_failed(CheckId::Turns) {
            computer_moves = self.check_versus_computer(&menu, sittings);
            computer_moves.extend(self.check_two_computers(&menu, sittings));
        }
        self.check_pace(table, &computer_moves);
        let mut extras = self.check_statistics(&menu, first);
        let (colouring, is_chosen) = self.check_palette(&menu, table);
        extras.extend(colouring);
        let is_extra = |page: &Choice| extras.iter().any(|&extra| std::ptr::eq(extra, page));
        let has_rules =
            menu.to(Destination::Page).any(|it| !is_extra(it) && is_prose(&menu, model, &it.walk));
        let summary = "No choice in the menu shows rules that stay on the screen.";
        self.judge_shown(CheckId::RulesPage, menu.main(table), !has_rules, summary);
        let colours = Player::BOTH.map(|token| model.eyes.display.as_ref()?.colour(token));
        if let ([Some(one), Some(two)], Some(turn)) = (colours, turns.last()) {
            match screen::wrong_colours([one, two], sittings).filter(|_| !is_chosen || one == two) {
                Some(wrong) => self.deduct(CheckId::Colours, &turn.exchange, &wrong),
                None => self.sheet.count(CheckId::Colours, 1),
            }
        }
    }

    /// That there is a menu, that it can be left, and that it refuses what it does not offer.
    fn check_choices(&mut self, menu: &Menu, table: Table) {
        use Destination::{Breaks, Exit, Extra, Unknown};
        if menu.paths.is_empty() {
            return self.deduct(CheckId::Menu, &table.start.path, "No menu comes before the game.");
        }
        let may_exit = [Exit, Breaks, Unknown, Extra].into_iter().any(|it| menu.to(it).count() > 0);
        let summary = "No choice in the menu ends the program.";
        self.judge(CheckId::Menu, menu.main(table), !may_exit, summary);
        for path in menu.paths.iter().filter(|_| !menu.has_cursor()) {
            self.check_refusals(menu, table.model, path.end());
        }
    }

    fn check_refusals(&mut self, menu: &Menu, model: &Model, prompt: &Rc<Session>) {
        let prose = menu.to(Destination::Page).filter(|page| is_prose(menu, model, &page.walk));
        let prose = Vec::from_iter(prose.map(|page| model.text(&page.walk[..1])));
        let words = picks::words_at(model, prompt);
        let next = (1..).map(|number: u32| number.to_string()).find(|it| !words.contains(it));
        let texts = ["x", "", "?"].map(|text| (CheckId::RejectText, text));
        let numbers = ["0", "9", next.as_deref().unwrap_or("9"), "99", "-1"];
        let inputs = texts.into_iter().chain(numbers.map(|text| (CheckId::RejectRange, text)));
        let is_junk = |&(_, text): &(CheckId, &str)| {
            (text.len() < 2 || prompt.wants_number()) && (text == "?" || !words.contains(text))
        };
        let mut takes_text = false;
        for (id, text) in inputs.filter(is_junk) {
            let walk = menu.walk(model, vec![self.brief.runner.send(prompt, text)]);
            let (after, is_back) = (&walk[0], menu.has(walk.end()));
            let is_chosen = !is_back
                || walk.len() > 3
                || matches::is_match(model, &walk)
                || prose.contains(&model.text(&walk[..1]));
            // A refusal may lead to a copy of the menu's prompt, where each choice works as it does at the menu.
            let leads_alike =
                |it| menu.choose(it, after).prompt() == menu.choose(it, prompt).prompt();
            let is_asked_again = after.prompt().is_some()
                && !is_back
                && menu.choices.len() > 1
                && menu.choices.iter().all(leads_alike);
            // A routine that reads no sign makes of "-1" what it makes of a word.
            let is_excused =
                is_asked_again || walk.end().wait.is_our_limit() || (takes_text && text == "-1");
            let is_wrong = is_chosen && !is_excused;
            takes_text |= is_wrong && id == CheckId::RejectText;
            self.sheet.count(id, 1);
            self.sheet.record((id, Situation::AtMenu(text.into()), !is_wrong));
            let effect = match after.prompt() {
                Some(_) => "is taken as a choice".into(),
                None => format!("is not refused: the program {}", breakage(&after.wait)),
            };
            let summary = format!("At the menu, {} {effect}.", typed(text));
            if is_wrong && let Some(evidence) = self.confirmed(id, &walk[..1], &summary) {
                self.sheet.fail_in_part(id, 1, evidence);
            }
        }
    }

    /// Watches the first few moves, and gives their turns.
    fn check_clearing(&mut self, menu: &Menu, table: Table) -> Vec<Turn> {
        let (turns, mut before) = (table.follow(&table.first_moves(3)), None);
        let opening = table.first_turn();
        let seen = [&opening].into_iter().chain(&turns);
        for turn in seen.filter(|_| table.model.eyes.display.is_some()) {
            let place = screen::clutter(table.model, menu, before, &turn.exchange);
            self.judge_clutter("The screen is not cleared:", place, &turn.exchange);
            before = Some(&turn.session().present);
        }
        turns
    }

    fn judge_clutter(&mut self, clause: &str, place: Option<&str>, exchange: &[Rc<Session>]) {
        let summary = format!("{clause} the board is printed {}.", place.unwrap_or_default());
        self.judge(CheckId::ClearsScreen, exchange, place.is_some(), &summary);
    }

    fn check_endings(&mut self, menu: &Menu, judged: &Judged) {
        // A draw has a way back to the menu of its own, even if it is called too soon.
        let early = judged.findings.iter().filter(|finding| finding.fault == Fault::EarlyDraw);
        let early = early.map(|it| &judged.traces()[it.trace]).find(|trace| trace.is_over());
        for end in judged.clean_games.iter().chain(early).filter_map(|it| judged.end_of(it)) {
            self.check_ending(menu, judged, &end.exchange);
        }
    }

    /// After a match in any mode: the result stays until a key is pressed, and then the menu is back.
    fn check_ending(&mut self, menu: &Menu, judged: &Judged, exchange: &[Rc<Session>]) {
        let (model, judge, end) = (judged.table().model, &judged.judge, exchange.end());
        if end.wait.is_our_limit() {
            return;
        }
        self.note_writes(end);
        let known = menu.shapes(model);
        let is_cleared = |text: String| {
            let results = judge.routine.news(&text).filter(|line| !known.contains(&shape(line)));
            results.count() <= 1
                && !judge.has_result(&text)
                && judge.has_result(&model.text(exchange))
        };
        if let Some(waiting) = exchange.iter().rfind(|it| it.prompt().is_some() && !menu.has(it)) {
            let summary = "The result is cleared before the program waits for a key.";
            self.judge(CheckId::WaitsForKey, exchange, is_cleared(model.text_at(waiting)), summary);
        } else if end.wait != Wait::Exit || exchange.len() > 1 {
            let summary = "After the result the menu comes back with no wait for a key.";
            self.judge(CheckId::WaitsForKey, exchange, end.wait != Wait::Exit, summary);
        }
        let walk = menu.walk(model, vec![end.clone()]);
        let (wait, what) = (&walk.end().wait, breakage(&walk.end().wait));
        if !menu.paths.is_empty() && !wait.is_our_limit() {
            let id = if wait.is_broken() { CheckId::NoCrash } else { CheckId::Menu };
            let summary = format!("The menu does not come back after a match: the program {what}.");
            self.judge(id, &walk, !menu.has(walk.end()), &summary);
        }
    }

    fn check_starter(&mut self, sittings: &[&Judged], seeds: usize) {
        let (path, has_both) = (&sittings[0].table().start.path, sittings.len() > 1);
        // With colours alone, "blue starts" may only mean that whoever starts is blue.
        let is_numbered = sittings[0].judge.routine.number(Player::First).is_some();
        if has_both || is_numbered || path.iter().all(|session| session.rolls == 0) {
            let who = "With two people, the same player";
            return self.judge_starters(who, path.end(), seeds, has_both);
        }
        let reason = "Either player may start, wherever the two can be told apart.";
        self.sheet.pass(CheckId::RandomStart, reason);
    }

    fn judge_starters(&mut self, who: &str, start: &Rc<Session>, seeds: usize, has_both: bool) {
        let summary =
            format!("{who} went first under all {seeds} seeds and clock times that were tried.");
        if has_both || seeds as u64 >= super::SEEDS {
            self.judge(CheckId::RandomStart, std::slice::from_ref(start), !has_both, &summary);
        }
    }
}

/// Whether a page has sentences of its own, and waits for them to be read.
fn is_prose(menu: &Menu, model: &Model, walk: &Exchange) -> bool {
    let known = &menu.shapes(model) | &menu.common_shapes(model);
    let text = text(None, frames(walk).filter(|frame| frame.is_seen()));
    let lines = text.lines().map(shape).filter(|line| !known.contains(line));
    let words = lines.map(|line| line.split(' ').count());
    let sentences: Vec<usize> = words.filter(|&words| words >= WORDS_IN_A_SENTENCE).collect();
    // One of them may be only a request for a key.
    let request = sentences.iter().min().filter(|_| walk.len() > 1 && sentences.len() > 1);
    sentences.iter().sum::<usize>() - request.unwrap_or(&0) >= WORDS_OF_RULES
}
