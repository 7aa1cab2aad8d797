//! The extra credit: statistics, a computer that thinks, pieces that fall, and a choice of colours.

use super::map::{Choice, Destination, Menu};
use super::modes::Stretch;
use super::picks::words_at;
use crate::CheckId;
use crate::board::{Content, Grid, Look, shape, split_colour};
use crate::dialogue::Answers;
use crate::exam::Exam;
use crate::exam::again::{Finished, next_game};
use crate::exam::sitting::Judged;
use crate::play::{Table, Trace, Turn};
use crate::run::{Exchange, Session, frames};
use inarow_engine::{Cell, Outcome, Player};
use std::rc::Rc;

/// Half of the second that is asked for.
const THINKING_MS: i64 = 500;
/// Wins for each player, and draws. These cannot be mistaken for each other, or for the 1 in "player 1".
const SERIES: [u32; 3] = [5, 3, 2];
const MOST_COLOURS_TRIED: usize = 6;

impl Exam<'_> {
    fn award(&mut self, id: CheckId, exchange: &[Rc<Session>], earned: Result<&str, &str>) {
        match earned {
            Ok(summary) => self.sheet.pass(id, summary),
            Err(summary) => self.deduct(id, exchange, summary),
        }
    }

    /// Whether a computer thinks and the pieces fall.
    pub(super) fn check_pace(&mut self, table: Table, computer_moves: &[Stretch]) {
        let first = table.first_turn();
        let Some(after) = table.make(&first, 0) else { return };
        let own_ms = after.session().clock_ms() - first.session().clock_ms();
        let thinks =
            |it: &Stretch| it.ms - it.moves * own_ms >= THINKING_MS * it.by_computer.max(1);
        if computer_moves.iter().any(thinks) {
            self.sheet.pass(CheckId::ExtraDelay, "The computer takes a moment to think.");
        } else if !computer_moves.is_empty() {
            self.deduct(CheckId::ExtraDelay, &table.start.path, "The computer moves at once.");
        }
        let Some(display) = &table.model.eyes.display else { return };
        let seen = frames(&after.exchange).filter(|frame| frame.is_seen());
        let boards = Vec::from_iter(seen.flat_map(|frame| display.sightings(frame)));
        let is_passed =
            |&row: &u8| boards.iter().any(|it| it.grid.at(Cell::new(0, row)) != Content::Empty);
        let above = first.position().height(0) + 1..table.model.rules.height();
        if above.filter(is_passed).count() >= 2 {
            return self.sheet.pass(CheckId::ExtraFalling, "Pieces fall down their column.");
        }
        let summary = "A piece appears in its place without falling.";
        self.deduct(CheckId::ExtraFalling, &after.exchange, summary);
    }

    /// Plays ten games in one sitting, and gives the pages whose figures change.
    pub(super) fn check_statistics<'m>(
        &mut self,
        menu: &'m Menu,
        first: &Judged,
    ) -> Vec<&'m Choice> {
        let model = first.table().model;
        let walked = self.play_series(first).and_then(|end| menu.walk(model, end.exchange).pop());
        let Some(at_menu) = walked.filter(|end| menu.has(end)) else { return Vec::new() };
        let figures = |line: &str| {
            Vec::from_iter(line.split(' ').filter_map(|it| split_colour(it).0.parse::<u32>().ok()))
        };
        let mut counting = Vec::new();
        let mut verdict = (vec![at_menu.clone()], Err("No page of the menu counts the games."));
        for page in menu.to(Destination::Page) {
            let later = vec![menu.choose(page, &at_menu)];
            let (old, new) = (model.text(&page.walk[..1]), model.text(&later));
            let has_changed = |line: &&str| {
                let mut alike = old.lines().filter(|other| shape(other) == shape(line)).peekable();
                alike.peek().is_some() && alike.all(|other| figures(other) != figures(line))
            };
            let numbers = Vec::from_iter(new.lines().filter(has_changed).flat_map(figures));

            if SERIES.iter().chain([&SERIES.iter().sum()]).all(|count| numbers.contains(count)) {
                verdict = (later, Ok("The statistics add up after ten known games."));
            } else if !numbers.is_empty() && verdict.1.is_err() {
                let summary = "After 5 wins for one player, 3 for the other and 2 draws, 10 games in all, the page has other figures.";
                verdict = (later, Err(summary));
            }
            counting.extend((!numbers.is_empty()).then_some(page));
        }
        self.award(CheckId::ExtraStatistics, &verdict.0, verdict.1);
        counting
    }

    /// The end of the last game. Who starts may change, so a player is known by what a win of theirs is called.
    fn play_series(&self, first: &Judged) -> Option<Turn> {
        let [one, other, draw] = &first.clean_games[..] else { return None };
        let (mut start, mut end) = (first.table().start.clone(), None);
        for slot in (0..3).flat_map(|slot| std::iter::repeat_n(slot, SERIES[slot] as usize)) {
            let table = Table { start: &start, ..first.table() };
            let finish = |trace: &Trace| Finished::by(self.brief, table, &trace.plan);
            let said = |game: &Finished| first.judge.announced(&table.trace(&game.end));
            let game = match Player::BOTH.get(slot).map(|&winner| Outcome::Win(winner)) {
                None => finish(draw)?,
                win => [one, other].into_iter().filter_map(finish).find(|it| said(it) == win)?,
            };
            (start, end) = (game.next_start(first.table().start)?, Some(game.end));
        }
        end
    }

    /// Tries pairs of answers at each question. Gives the pages that set colours, and whether the opening does.
    pub(super) fn check_palette<'m>(
        &mut self,
        menu: &'m Menu,
        table: Table,
    ) -> (Vec<&'m Choice>, bool) {
        let opening = table.start.path[..table.start.path.len() - 1].iter().map(|it| (None, it));
        let prompts = opening.chain(menu.to(Destination::Page).map(|it| (Some(it), &it.walk[0])));
        let usual = first_colours(table, &table.start.path);
        let (mut setting, mut is_on_the_way) = (Vec::new(), false);
        let mut verdict =
            (table.start.path.clone(), Err("No question changes the colours of the pieces."));
        for (page, prompt) in prompts.filter(|(_, it)| it.prompt().is_some() && !menu.has(it)) {
            let games = self.games_after_pairs(menu, table, prompt);
            let colours =
                Vec::from_iter(games.iter().filter_map(|it| Some((it, first_colours(table, it)?))));
            let is_new = |hue| usual.is_some_and(|it| it[0] != it[1] && !it.contains(hue));
            if !colours.iter().flat_map(|(_, pair)| pair).any(is_new) {
                continue;
            }
            setting.extend(page);
            is_on_the_way |= page.is_none();
            if let Some(&(path, _)) = colours.iter().find(|(_, [one, other])| one == other) {
                verdict = (path.clone(), Err("Both players can have the same colour."));
            } else if setting.len() + usize::from(is_on_the_way) == 1 {
                verdict.1 = Ok("The players can choose their colours, and not the same one.");
            }
        }
        self.award(CheckId::ExtraColours, &verdict.0, verdict.1);
        (setting, is_on_the_way)
    }

    /// The ways to a first move that begin with each two answers that `prompt` takes.
    fn games_after_pairs(&self, menu: &Menu, table: Table, prompt: &Rc<Session>) -> Vec<Exchange> {
        let (brief, model) = (self.brief, table.model);
        let answers = Answers::at(brief, prompt);
        let taken = answers.all().filter(|after| {
            !answers.is_pause() && !answers.is_commonest(after)
                || after.prompt() != prompt.prompt() && prompt.wants_number()
        });
        let words = words_at(model, prompt);
        let options = taken.map(|it| it.answer()).filter(|it| it.len() == 1 && words.contains(*it));
        let (options, mut games) = (Vec::from_iter(options.take(MOST_COLOURS_TRIED)), Vec::new());
        let pairs = options.iter().flat_map(|first| options.iter().map(move |next| (first, next)));
        for (first, second) in pairs {
            let mut at = brief.runner.send(prompt, first);
            // If an answer is refused, the next ones are tried until the question is left.
            for answer in [second].into_iter().chain(&options).take(MOST_COLOURS_TRIED) {
                if !menu.has(&at) && !model.prompts.is_move(&at) {
                    at = brief.runner.send(&at, answer);
                }
            }
            games.extend(next_game(brief, table, &[at], |_| true));
        }
        games
    }
}

/// Makes three moves side by side, and gives the colours of the first two, whether or not they are known.
fn first_colours(table: Table, path: &Exchange) -> Option<[Look; 2]> {
    let (model, mut exchange) = (table.model, path.clone());
    let mut expected = Grid::default();
    for column in 0..3 {
        exchange = model.enter(table.runner, exchange.last()?, column)?;
        expected.set(Cell::new(column, 0), Content::Unknown);
    }
    let display = model.eyes.display.as_ref()?;
    let board =
        display.closest(frames(&exchange), &expected, false).filter(|it| it.grid.count() == 3)?;
    Some([0, 1].map(|column| display.look_at(&board, Cell::new(column, 0)) & 0xff))
}
