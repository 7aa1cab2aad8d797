//! Finds a program's menu, and what each of its choices does.

use super::matches::{self, Match};
use crate::drive::{Answer, PromptKey, Session, Wait};
use crate::exam::replay::onward;
use crate::exam::starts;
use crate::learn::{Brief, Lesson, Path, Search, guesses};
use crate::play::{Game, Next, Role};
use crate::sight::text::{self, Line};
use crate::sight::{Grid, Mark};
use inarow_engine::Position;

/// A prompt is a menu if its answers have this many different effects, a refusal included.
const MIN_EFFECTS: usize = 3;
/// If this many answers all do the same, that is how the menu refuses.
const MIN_REFUSED: usize = 3;
/// How many prompts may lie between a choice and its game.
const MAX_PROMPTS: usize = 12;
/// How many lines before a menu's prompt are taken to be the menu.
const MENU_LINES: usize = 9;

/// What an answer does: the next question, and the words before it.
pub(super) type Effect = (Option<PromptKey>, Vec<u64>);

pub(super) fn effect(game: &Game<'_>, session: &Session) -> Effect {
    (session.prompt_key(), game.sight.lines(session).iter().map(Line::shape).collect())
}

/// One choice, with the program just after it.
pub(super) struct Choice {
    pub(super) answer: Answer,
    pub(super) path: Path,
}

#[derive(Default)]
pub(super) struct Menu<'d> {
    /// The main menu, and then any that lie between it and the game for two people.
    pub(super) prompts: Vec<Path>,
    pub(super) versus_computer: Option<Lesson<'d>>,
    pub(super) two_computers: Option<Choice>,
    pub(super) exit: Option<Choice>,
    /// The choices that come back to the menu with no game.
    pub(super) pages: Vec<Choice>,
    /// The choices that crash or hang before a board is seen, and those that show a board that we cannot play.
    pub(super) broken: Vec<Choice>,
    pub(super) obscure: Vec<Choice>,
}

impl<'d> Menu<'d> {
    pub(super) fn find(brief: Brief<'d>, lesson: &Lesson<'d>) -> Self {
        let game = &lesson.game;
        let choices = |prompt: &Path| -> Vec<(Choice, Effect)> {
            let choose = |answer: Answer| {
                let path = prompt.then(game.driver.send(&prompt.end, &answer));
                let effect = effect(game, &path.end);
                (Choice { answer, path }, effect)
            };
            guesses::choices(&prompt.end).into_iter().map(choose).collect()
        };
        let count = |all: &[(Choice, Effect)], effect: &Effect| {
            all.iter().filter(|(_, other)| other == effect).count()
        };
        let mut menus: Vec<_> =
            lesson.path.prefixes().map(|prompt| (choices(&prompt), prompt)).collect();
        menus.retain(|(all, _)| {
            let is_first = |&at: &usize| all[..at].iter().all(|(_, other)| *other != all[at].1);
            (0..all.len()).filter(is_first).count() >= MIN_EFFECTS
        });
        let mut menu = Self {
            prompts: menus.iter().map(|(_, prompt)| prompt.clone()).collect(),
            ..Self::default()
        };
        let taken = lesson.path.end.typed.answers();
        for (mut all, prompt) in menus {
            let refusal = all
                .iter()
                .map(|(_, effect)| effect.clone())
                .max_by_key(|effect| count(&all, effect));
            let refusal = refusal.filter(|effect| count(&all, effect) >= MIN_REFUSED);
            let offered = guesses::offered(&prompt.end);
            // An exit that every wrong answer takes too is still the exit that the menu offers.
            let is_choice = |(choice, effect): &(Choice, Effect)| {
                Some(effect) != refusal.as_ref() || offered.contains(&choice.answer)
            };
            all.retain(|entry| {
                is_choice(entry) && taken.get(prompt.earlier.len()) != Some(&entry.0.answer)
            });
            all.into_iter().for_each(|(choice, _)| menu.classify(brief, lesson, choice));
            // A figure above the menu may pass for an option, but its refusal is no page.
            menu.pages.retain(|page| Some(effect(game, &page.path.end)) != refusal);
        }
        if menu.two_computers.is_none() {
            menu.take_still_match(game);
        }
        menu
    }

    /// A menu's last lines may change with a setting, so most of its text at the same read is enough.
    pub(super) fn is_menu(&self, session: &Session) -> bool {
        let shapes = |session: &Session| {
            text::lines(&session.present(), &[])
                .iter()
                .filter(|line| line.says_something())
                .map(Line::shape)
                .collect::<Vec<_>>()
        };
        let has_its_text = |menu: &Session| {
            let (usual, shown) = (shapes(menu), shapes(session));
            let last_lines = &usual[usual.len().saturating_sub(MENU_LINES)..];
            last_lines.len() > 3
                && 3 * last_lines.iter().filter(|shape| shown.contains(shape)).count()
                    >= 2 * last_lines.len()
        };
        let is_this = |menu: &Session| {
            menu.prompt_key() == session.prompt_key()
                || (menu.site() == session.site() && has_its_text(menu))
        };
        session.read().is_some() && self.prompts.iter().any(|prompt| is_this(&prompt.end))
    }

    /// The program back at a menu, after whatever questions come first.
    pub(super) fn back_from(&self, game: &Game<'_>, session: &Session) -> Option<Session> {
        onward(game, session, |session| self.is_menu(session))
            .first()
            .map(|path| Session::clone(&path.end))
    }

    fn classify(&mut self, brief: Brief<'d>, lesson: &Lesson<'d>, choice: Choice) {
        let game = &lesson.game;
        if let Some(entered) = self.enter(brief, lesson, &choice.path) {
            if entered.game.has_computer {
                self.versus_computer.get_or_insert(entered);
            }
            return;
        }
        let watched = matches::watch(game, self, &choice.path.end);
        let shows_board = !watched.boards.is_empty();
        match watched.end.wait {
            _ if watched.has_progress() || self.varies(game, &choice, &watched) => {
                _ = self.two_computers.get_or_insert(choice)
            }
            Wait::Fault(_) | Wait::Runaway(_) if !watched.has_exited() => self.broken.push(choice),
            _ if self.back_from(game, &choice.path.end).is_some()
                && !self.can_exit(game, &choice.path.end) =>
            {
                self.pages.push(choice)
            }
            _ if self.can_exit(game, &choice.path.end) || watched.has_exited() => {
                _ = self.exit.get_or_insert(choice)
            }
            _ if shows_board => self.obscure.push(choice),
            _ => {}
        }
    }

    /// Whether the program ends here, or at "are you sure?".
    fn can_exit(&self, game: &Game<'_>, session: &Session) -> bool {
        let exits = |answer: Answer| matches!(game.driver.send(session, &answer).wait, Wait::Exit);
        let is_menu = || {
            self.is_menu(session)
                || self.prompts.iter().any(|prompt| is_retry(game, prompt, session))
        };
        matches!(session.wait, Wait::Exit)
            || (guesses::between_moves(session).into_iter().any(exits) && !is_menu())
    }

    /// With no delay and no redraw only the last board is seen, but it changes with the seed.
    fn varies(&self, game: &Game<'_>, choice: &Choice, watched: &Match) -> bool {
        let last_board = |seed| {
            matches::watch(game, self, &choice.path.reseeded(game.driver, seed).end).boards.pop()
        };
        !watched.boards.is_empty()
            && (1..=4).any(|seed| last_board(seed).as_ref() != watched.boards.last())
    }

    /// Failing all else, a page that shows a finished game is the match, if another page is left to be the rules.
    fn take_still_match(&mut self, game: &Game<'_>) {
        let is_finished = |grid: &Grid| {
            let empty = Position::new(game.rules());
            let moves = grid.route_from(&empty).or_else(|| grid.swapped().route_from(&empty));
            moves.is_some_and(|moves| {
                Position::from_moves(game.rules(), &moves).is_ok_and(|end| end.outcome().is_some())
            })
        };
        let shows_game = |choice: &Choice| {
            game.sight.last_drawn(&choice.path.end).is_some_and(|grid| is_finished(&grid))
        };
        if let Some(at) = self.pages.iter().position(shows_game).filter(|_| self.pages.len() > 1) {
            self.two_computers = Some(self.pages.remove(at));
        }
    }

    /// The game that a choice leads to, if it takes moves. It is drawn and played as the one that was learned.
    fn enter(&self, brief: Brief<'d>, lesson: &Lesson<'d>, start: &Path) -> Option<Lesson<'d>> {
        let mut search = Search::new(brief, start.clone());
        while let Some(path) = search.next_prompt().filter(|_| search.visited <= MAX_PROMPTS) {
            if self.is_menu(&path.end)
                || self.prompts.iter().any(|prompt| is_retry(&lesson.game, prompt, &path.end))
            {
                continue;
            }
            if let Some(game) = game_at(&lesson.game, &path.end) {
                return Some(Lesson { game, display: lesson.display, path });
            }
            search.expand(&path);
        }
        None
    }
}

/// Whether `session` asks the menu's question again in other words.
pub(super) fn is_retry(game: &Game<'_>, menu: &Path, session: &Session) -> bool {
    let after = |from: &Session, answer: &Answer| game.driver.send(from, answer).prompt_key();
    let options = guesses::choices(&menu.end);
    let keys: Vec<_> = options.iter().take(5).map(|answer| after(&menu.end, answer)).collect();
    let is_telling = keys.iter().any(|key| *key != keys[0]);
    session.read().is_some()
        && is_telling
        && options.iter().zip(&keys).all(|(answer, key)| after(session, answer) == *key)
}

fn game_at<'d>(known: &Game<'d>, prompt: &Session) -> Option<Game<'d>> {
    let mut game = known.clone();
    game.has_computer = true;
    let before = game.sight.last_drawn(prompt).map_or(0, |grid| grid.filled());
    let mut turn = game.start.with_session(prompt.clone());
    (turn.moves, turn.position) = (Vec::new(), Position::new(game.rules()));
    let board_after = |column| {
        game.sight.last_drawn(&game.peek(&turn, column)).filter(|grid| grid.filled() > before)
    };
    let boards: Vec<Grid> = (0..game.rules().width()).filter_map(board_after).collect();
    if before > 1
        || !game.is_steered_at(prompt)
        || boards.len() < 2
        || boards.iter().all(|grid| *grid == boards[0])
    {
        return None;
    }
    game.set_role(prompt.prompt_key()?, Role::Move);
    learn_computer_look(&mut game, prompt);
    game.start = starts::new_game(&game, prompt)?;
    let is_answered = |column| {
        let after = game.send_move(&game.start, column).filter(|(_, next)| *next != Next::Lost);
        after.is_some_and(|(turn, next)| {
            next == Next::Broke
                || game
                    .sight
                    .board(&turn.session)
                    .is_some_and(|grid| grid.filled() > turn.position.plies())
        })
    };
    game.has_computer = !game.start.moves.is_empty() || (0..game.rules().width()).any(is_answered);
    Some(game)
}

/// A computer may have a token of its own, and it stands for the player who is missing from the board.
fn learn_computer_look(game: &mut Game<'_>, prompt: &Session) {
    let session = game.send_column(prompt, 0);
    let rules = game.rules();
    let Some(layout) = &mut game.sight.layout else { return };
    let Some((view, anchor)) =
        session.seen().rev().find_map(|view| Some((view, layout.boards(view).pop()?)))
    else {
        return;
    };
    let grid = layout.read(view, anchor);
    let is_missing = |player: &inarow_engine::Player| {
        rules.grid().all(|cell| grid.at(cell) != Mark::Token(*player))
    };
    let unknown = rules.grid().find(|&cell| grid.at(cell) == Mark::Other);
    if let Some((cell, player)) =
        unknown.zip(inarow_engine::Player::BOTH.into_iter().rfind(is_missing))
    {
        let look = layout.patch(view, anchor, cell);
        layout.tokens[player.index()].push(look);
        layout.focus();
    }
}
