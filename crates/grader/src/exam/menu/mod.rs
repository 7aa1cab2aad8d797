//! The examination of a game with a menu and three modes, as the Connect Three handout asks.

mod extras;
mod map;
mod matches;
mod modes;
mod pace;
mod pages;
mod screen;
mod starters;
mod validation;

use super::closing::Identity;

use super::finding::Finding;
use super::humans::{self, Examined};

use super::{Exam, describe, explain};
use crate::learn::Lesson;
use crate::play::Turn;
use crate::sight::text::Line;
use crate::{CheckId, CheckStatus};
use inarow_engine::Player;
use map::{Choice, Menu};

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

/// What is known once the game for two people has been examined.
struct Tour<'a, 'd> {
    lesson: &'a Lesson<'d>,
    examined: &'a Examined,
    menu: Menu<'d>,
    /// Whether the first token is sometimes one and sometimes the other.
    tokens_have_owners: bool,
    /// Whether a token's owner has the same name in every game.
    has_stable_names: bool,
    /// Whether the starter is announced, and then called player 1 whoever it is.
    is_named_by_order: bool,
}

impl<'d> Exam<'d> {
    /// Returns the other starter's examination, if there is one.
    pub(super) fn tour_menu(
        &mut self,
        lesson: &Lesson<'d>,
        examined: &Examined,
    ) -> Option<Examined> {
        let game = &lesson.game;
        let starts = starters::starts(lesson);
        // If the players do not alternate, the other starter has a token that was never seen.
        let other_start = starters::other_start(&starts).filter(|_| !self.ledger.is_root_broken());
        let other = other_start.map(|start| {
            let mut game = game.clone();
            game.start = start.turn.clone();
            let lesson = Lesson { game, display: lesson.display, path: start.path.clone() };
            (humans::examine(&lesson, self.assignment, &mut self.ledger), lesson)
        });
        let identity = &examined.closings.identity;
        let first_number = |identity: &Identity| identity.number(Player::First);
        let tokens_have_owners =
            other.as_ref().is_some_and(|(_, lesson)| lesson.game.start.swapped);
        let is_named_by_order = other.as_ref().is_some_and(|(other, _)| {
            first_number(&other.closings.identity) == first_number(identity)
        });
        let has_stable_names = other.is_none() || tokens_have_owners != is_named_by_order;
        let menu = Menu::find(self.brief, lesson);
        let tour = Tour {
            lesson,
            examined,
            menu,
            tokens_have_owners,
            has_stable_names,
            is_named_by_order,
        };

        starters::check_two_people(game, &starts, identity, &mut self.ledger);
        screen::check_clearing(lesson, &tour.menu, &mut self.ledger);
        for end in examined.clean_games.iter().filter_map(|moves| game.play_all(&game.start, moves))
        {
            self.check_ending(&tour, &end.turn, &examined.closings.announcement(game, &end.turn));
        }
        self.check_choices(&tour);
        self.check_versus_computer(&tour);
        let matches = self.check_two_computers(&tour);
        let is_chosen = self.check_pages_and_extras(&tour, &matches);
        let mut roots = vec![(lesson, identity)];
        roots.extend(other.iter().map(|(examined, lesson)| (lesson, &examined.closings.identity)));
        screen::check_colours(&roots, is_chosen, &mut self.ledger);
        self.learned.extend(describe_menu(&tour.menu));
        other.map(|(examined, _)| examined)
    }

    /// The menu itself: that there is one, that it can be left, and that it and the opening refuse bad input.
    fn check_choices(&mut self, tour: &Tour<'_, 'd>) {
        let (game, menu) = (&tour.lesson.game, &tour.menu);
        let Some(main) = menu.prompts.first() else {
            let finding =
                Finding::at(game.driver, &tour.lesson.path.end, "No menu comes before the game.");
            return self
                .ledger
                .judge(CheckId::Menu, Some(finding.with_transcript(tour.lesson.path.sessions())));
        };
        let no_exit =
            || Finding::at(game.driver, &main.end, "No choice in the menu ends the program.");
        self.ledger
            .judge(CheckId::Menu, (menu.exit.is_none() && menu.broken.is_empty()).then(no_exit));
        let is_mode_missing = menu.versus_computer.is_none() || menu.two_computers.is_none();
        for choice in menu.broken.iter().filter(|_| !is_mode_missing) {
            self.ledger.judge(CheckId::NoCrash, Some(self.breakage(choice)));
        }
        menu.prompts
            .iter()
            .for_each(|prompt| validation::check_menu(game, menu, prompt, &mut self.ledger));
        let pages = menu.pages.iter().map(|page| &*page.path.end);
        let opening = tour.lesson.path.earlier.iter().map(|session| &**session);
        for prompt in opening.chain(pages).filter(|prompt| !menu.is_menu(prompt)) {
            validation::check_question(game, prompt, &mut self.ledger);
        }
    }

    /// After a match in any mode: the result stays until a key is pressed, and then the menu is back.
    fn check_ending(&mut self, tour: &Tour<'_, 'd>, end: &Turn, result: &[Line]) {
        let game = &tour.lesson.game;
        self.note_writes(&end.session);
        screen::check_waiting(game, &tour.menu, end, result, &mut self.ledger);
        if !tour.menu.prompts.is_empty() {
            let is_gone = tour.menu.back_from(game, &end.session).is_none();
            self.ledger.judge(
                CheckId::Menu,
                is_gone.then(|| {
                    Finding::in_game(game, end, "The menu does not come back after a match.")
                }),
            );
        }
        if end.session.read().is_some() && !tour.menu.is_menu(&end.session) {
            validation::check_question(game, &end.session, &mut self.ledger);
        }
    }

    fn breakage(&self, choice: &Choice) -> Finding {
        let summary = format!(
            "After the choice {}, the program {}.",
            describe::quote(&choice.answer),
            describe::breakage(&choice.path.end)
        );
        Finding::at(self.brief.driver, &choice.path.end, summary)
    }

    /// With no game for two people, the rest of the menu has nothing to be compared with.
    pub(super) fn miss_two_people(&mut self, lesson: &Lesson<'d>) {
        let summary = "No choice leads to a game for two people.";
        self.ledger.judge(
            CheckId::Menu,
            Some(
                Finding::at(self.brief.driver, &lesson.path.end, summary)
                    .with_transcript(lesson.path.sessions()),
            ),
        );
        self.ledger.note(
            CheckId::VsComputer,
            CheckStatus::Pass,
            "The play checks were made against the computer.",
        );
    }
}

fn describe_menu(menu: &Menu<'_>) -> Option<String> {
    let level = menu.prompts.last()?.earlier.len();
    let computer = menu
        .versus_computer
        .as_ref()
        .and_then(|lesson| lesson.path.end.typed.answers().get(level).cloned());
    let answer = |choice: &Option<Choice>| choice.as_ref().map(|choice| choice.answer.clone());
    let named = [
        (computer, "plays the computer"),
        (answer(&menu.two_computers), "has two computers play"),
        (answer(&menu.exit), "exits"),
    ];
    let mut parts: Vec<String> = named
        .into_iter()
        .filter_map(|(answer, what)| Some(format!("{} {what}", explain::typed(&[answer?]))))
        .collect();
    let pages: Vec<_> = menu.pages.iter().map(|page| page.answer.clone()).collect();
    parts.extend(
        (!pages.is_empty())
            .then(|| format!("the menu comes back with no game after {}", explain::typed(&pages))),
    );
    (!parts.is_empty()).then(|| format!("In the menu, {}.", describe::list(&parts, "and")))
}
