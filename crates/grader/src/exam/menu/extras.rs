//! The extra credit: statistics, a computer that thinks, pieces that fall, and a choice of colours.

use super::map::{Choice, Destination, Menu};
use crate::board::{Content, Grid, Look, shape};
use crate::dialogue::{Answers, Role};
use crate::exam::Exam;
use crate::exam::again::{next_game, start_after};
use crate::exam::sitting::Judged;
use crate::play::{Action, Table, Turn};
use crate::run::{Exchange, Session, frames};
use crate::{CheckId, CheckStatus};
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
            Ok(summary) => self.sheet.note(id, CheckStatus::Pass, summary),
            Err(summary) => self.deduct(id, exchange, summary),
        }
    }

    /// `computer_moves` are stretches in which a computer moves: the time each took, its moves, and the computer's.
    pub(super) fn check_pace(&mut self, table: Table, computer_moves: &[(i64, i64, i64)]) {
        let first = table.first_turn();
        let Some(after) = table.act(&first, Action::Move(0, None)) else { return };
        let own_ms = after.session().clock_ms() - first.session().clock_ms();
        let thinks = computer_moves
            .iter()
            .any(|&(ms, moves, computers)| ms - moves * own_ms >= THINKING_MS * computers.max(1));
        if !computer_moves.is_empty() {
            self.award(
                CheckId::ExtraDelay,
                &table.start.path,
                if thinks {
                    Ok("The computer takes a moment to think.")
                } else {
                    Err("The computer moves at once.")
                },
            );
        }
        let Some(display) = &table.model.eyes.display else { return };
        let boards: Vec<Grid> = frames(&after.exchange)
            .filter(|frame| frame.is_seen())
            .flat_map(|frame| display.sightings(frame))
            .map(|seen| seen.grid)
            .collect();
        let is_passed =
            |row: &u8| boards.iter().any(|grid| grid.at(Cell::new(0, *row)) != Content::Empty);
        let falls =
            (first.position().height(0) + 1..table.model.rules.height()).filter(is_passed).count()
                >= 2;
        self.award(
            CheckId::ExtraFalling,
            &after.exchange,
            if falls {
                Ok("Pieces fall down their column.")
            } else {
                Err("A piece appears in its place without falling.")
            },
        );
    }

    /// Plays ten games in one sitting, and gives the pages whose figures change.
    pub(super) fn check_statistics<'m>(
        &mut self,
        menu: &'m Menu,
        sittings: &[&Judged],
    ) -> Vec<&'m Choice> {
        let (brief, model) = (self.brief, &sittings[0].sitting.model);
        let Some(at_menu) =
            self.play_series(sittings).map(|end| menu.walk(brief, model, end.exchange))
        else {
            return Vec::new();
        };
        let Some(at_menu) = at_menu.last().filter(|end| menu.has(end)) else { return Vec::new() };
        let figures = |line: &str| -> Vec<u32> {
            line.split(' ')
                .filter_map(|word| crate::board::split_colour(word).0.parse().ok())
                .collect()
        };
        let (mut counting, mut verdict) =
            (Vec::new(), (vec![at_menu.clone()], Err("No page of the menu counts the games.")));
        for page in menu.to(|to| matches!(to, Destination::Page)) {
            let later = vec![page.make(brief, at_menu)];
            let (old, new) = (model.text(&page.walk[..1]), model.text(&later));
            let has_changed = |line: &&str| {
                let mut alike = old.lines().filter(|other| shape(other) == shape(line)).peekable();
                alike.peek().is_some() && alike.all(|other| figures(other) != figures(line))
            };
            let mut numbers: Vec<u32> = new.lines().filter(has_changed).flat_map(figures).collect();
            if numbers.is_empty() {
                continue;
            }
            counting.push(page);
            let mut take = |count: u32| {
                numbers
                    .iter()
                    .position(|&number| number == count)
                    .map(|at| numbers.swap_remove(at))
                    .is_some()
            };
            if SERIES.into_iter().chain([SERIES.iter().sum()]).all(&mut take) {
                verdict = (later, Ok("The statistics add up after ten known games."));
            } else if verdict.1.is_err() {
                verdict = (
                    later,
                    Err(
                        "After 5 wins for one player, 3 for the other and 2 draws, 10 games in all, the page has other figures.",
                    ),
                );
            }
        }
        self.award(CheckId::ExtraStatistics, &verdict.0, verdict.1);
        counting
    }

    /// The end of the last game. Who starts may change, so a player is known by what a win of theirs is called.
    fn play_series(&self, sittings: &[&Judged]) -> Option<Turn> {
        let (first, model) = (sittings[0], &sittings[0].sitting.model);
        let games = first.clean_games();
        let game = |outcome| games.iter().find(|trace| trace.position.outcome() == Some(outcome));
        let [wins @ .., draw] = [
            game(Outcome::Win(Player::First))?,
            game(Outcome::Win(Player::Second))?,
            game(Outcome::Draw)?,
        ];
        let (mut start, mut end) = (first.sitting.start.clone(), None);
        for slot in (0..3).flat_map(|slot| std::iter::repeat_n(slot, SERIES[slot] as usize)) {
            let table = Table { runner: self.brief.runner, model, start: &start };
            let finish = |plan| table.follow(plan).pop().filter(|end| end.trace.is_over());
            let is_for_slot = |end: &Turn| {
                first.judge.announced(&table.trace(end))
                    == Some(Outcome::Win(Player::BOTH[slot % 2]))
            };
            let finished = match slot {
                2 => finish(&draw.plan)?,
                _ => wins.iter().filter_map(|win| finish(&win.plan)).find(is_for_slot)?,
            };
            let next = start_after(self.brief, table, &first.sitting.start, &finished.trace.plan)?;
            (start, end) = (next, Some(finished));
        }
        end
    }

    /// Tries pairs of answers at each question. Gives the pages that set colours, and whether the opening does.
    pub(super) fn check_palette<'m>(
        &mut self,
        menu: &'m Menu,
        table: Table,
    ) -> (Vec<&'m Choice>, bool) {
        let opening =
            table.start.path.iter().take(table.start.path.len() - 1).map(|prompt| (None, prompt));
        let pages =
            menu.to(|to| matches!(to, Destination::Page)).map(|page| (Some(page), &page.walk[0]));
        let usual = first_colours(table, &table.start.path);
        let (mut setting, mut is_on_the_way) = (Vec::new(), false);
        let mut verdict =
            (table.start.path.clone(), Err("No question changes the colours of the pieces."));
        for (page, prompt) in opening
            .chain(pages)
            .filter(|(_, prompt)| prompt.prompt().is_some() && !menu.has(prompt))
        {
            let games = self.games_after_pairs(menu, table, prompt);
            let colours: Vec<_> =
                games.iter().filter_map(|path| Some((path, first_colours(table, path)?))).collect();
            let is_new = |pair: &[Look; 2]| {
                usual.is_some_and(|usual| {
                    usual[0] != usual[1] && !pair.iter().all(|look| usual.contains(look))
                })
            };
            if !colours.iter().any(|(_, pair)| is_new(pair)) {
                continue;
            }
            setting.extend(page);
            is_on_the_way |= page.is_none();
            match colours.iter().find(|(_, [one, other])| one == other) {
                Some((path, _)) => {
                    verdict = ((*path).clone(), Err("Both players can have the same colour."))
                }
                None if setting.len() + usize::from(is_on_the_way) == 1 => {
                    verdict.1 = Ok("The players can choose their colours, and not the same one.")
                }
                None => {}
            }
        }
        self.award(CheckId::ExtraColours, &verdict.0, verdict.1);
        (setting, is_on_the_way)
    }

    /// The ways to a first move that begin with each two answers that `prompt` takes.
    fn games_after_pairs(&self, menu: &Menu, table: Table, prompt: &Rc<Session>) -> Vec<Exchange> {
        let (brief, model) = (self.brief, table.model);
        let answers = Answers::at(brief.runner, prompt, brief.rules, brief.hints);
        let taken = answers.groups.iter().flatten().filter(|after| {
            !answers.is_pause() && !answers.is_commonest(after)
                || after.prompt() != prompt.prompt() && prompt.wants_number()
        });
        let words = super::map::words_of(model, prompt);
        let options: Vec<&str> = taken
            .filter_map(|after| after.input.last_answer())
            .filter(|answer| answer.len() == 1 && words.contains(*answer))
            .take(MOST_COLOURS_TRIED)
            .collect();
        let mut games = Vec::new();
        for (first, second) in
            options.iter().flat_map(|first| options.iter().map(move |second| (first, second)))
        {
            let mut path = vec![brief.runner.send(prompt, first)];
            // If an answer is refused, the next ones are tried until the question is left.
            for answer in [second].into_iter().chain(&options).take(MOST_COLOURS_TRIED) {
                let end = &path[path.len() - 1];
                if !menu.has(end) && model.prompts.role(end) != Some(&Role::Move) {
                    path.push(brief.runner.send(end, answer));
                }
            }
            games.extend(next_game(
                brief,
                model,
                table.start,
                &path[path.len() - 1..].to_vec(),
                |_| true,
            ));
        }
        games
    }
}

/// Makes three moves side by side, and gives the colours of the first two, whether or not they are known.
fn first_colours(table: Table, path: &Exchange) -> Option<[Look; 2]> {
    let (model, mut exchange) = (table.model, path.clone());
    let mut expected = Grid::default();
    for column in 0..3 {
        exchange = model.enter(table.runner, exchange.last()?, column, None)?;
        expected.set(Cell::new(column, 0), Content::Unknown);
    }
    let display = model.eyes.display.as_ref()?;
    let board = display
        .closest(frames(&exchange), &expected, false)
        .filter(|board| board.grid.count() == 3)?;
    Some([0, 1].map(|column| display.look_at(&board, Cell::new(column, 0)) & 0xff))
}
