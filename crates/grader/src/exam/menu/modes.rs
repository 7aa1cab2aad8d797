//! The two modes with a computer. What is wrong in them is charged to the mode, unless two people meet it too.

use super::map::{Destination, Menu};
use super::matches::{self, Flaw};
use super::screen;
use crate::CheckId;
use crate::board::Grid;
use crate::causes::may_bring_about;
use crate::checks::{Fault, Input};
use crate::exam::sitting::{Effort, Judged, Sitting};
use crate::exam::{Exam, other_start};
use crate::learn::Lesson;
use crate::model::Model;
use crate::report::{Evidence, breakage};
use crate::run::{Exchange, Session, Sessions};
use inarow_engine::Player;
use std::rc::Rc;

/// Random players seldom fill a column before one of them wins.
const MATCHES: u64 = 96;
const EFFORT: Effort = Effort { parts: 6, thinning: 3 };

/// Some moves of which at least one is a computer's.
pub(super) struct Stretch {
    pub(super) ms: i64,
    pub(super) moves: i64,
    pub(super) by_computer: i64,
}

/// A game between two computers.
struct Match {
    boards: Vec<Grid>,
    walk: Exchange,
    /// The part of the walk that has the result. With no wait for a key, the menu follows in the same part.
    closing: usize,
    started_ms: i64,
}

fn starters_vary(sittings: &[&Judged]) -> bool {
    sittings.iter().any(|it| it.table().start.is_swapped != sittings[0].table().start.is_swapped)
}

/// Whether a token's owner has the same name whoever starts.
fn names_follow_tokens(sittings: &[&Judged]) -> bool {
    let number = |it: &Judged| it.judge.routine.number(it.table().start.mover(Player::First));
    starters_vary(sittings) && sittings.iter().all(|judged| number(judged) == number(sittings[0]))
}

impl Exam<'_> {
    pub(super) fn check_versus_computer(
        &mut self,
        menu: &Menu,
        sittings: &[&Judged],
    ) -> Vec<Stretch> {
        let (id, people) = (CheckId::VsComputer, sittings[0]);
        if people.table().model.has_computer() {
            self.sheet.pass(id, "The play checks were made against the computer.");
            return Vec::new();
        }
        let Some(Lesson { model, start, .. }) = &menu.computer else {
            self.miss_mode(menu, people, id, "a game against the computer");
            return Vec::new();
        };
        let starts = self.starts(model, start);
        let other = starts.iter().find(|other| other.moves.len() % 2 != start.moves.len() % 2);
        let who = match start.moves.len() {
            0 => "Against the computer, the person",
            _ => "Against a person, the computer",
        };
        self.judge_starters(who, start.session(), starts.len(), other.is_some());
        let (mut stretches, mut played) = (Vec::new(), Vec::new());
        for start in [start].into_iter().chain(other.or(other_start(model, start, &starts))) {
            let sitting = Sitting::new(self.brief, model, start);
            let judged = sitting.examined(self.assignment, EFFORT).judged();
            self.sheet.count(id, judged.sitting.played.moves);
            let is_new =
                |fault| !sittings.iter().any(|it| it.has(|known| may_bring_about(known, fault)));
            self.charge_new_faults(&judged, (id, "Against the computer"), |fault| {
                is_new(fault) && !matches!(fault, Fault::NotRefused(..) | Fault::SilentRefusal)
            });
            for id in [Input::Range, Input::Full, Input::Text].map(Input::check) {
                let is_refusal =
                    |it| is_new(it) && matches!(it, Fault::NotRefused(..)) && it.check() == id;
                self.charge_new_faults(&judged, (id, "Against the computer"), is_refusal);
            }
            self.check_clearing(menu, judged.table());
            self.check_endings(menu, &judged);
            let after = judged.table().make(&judged.table().first_turn(), 0);
            let ms = after.map(|after| after.session().clock_ms() - start.session().clock_ms());
            stretches.extend(ms.map(|ms| Stretch { ms, moves: 2, by_computer: 1 }));
            played.push(judged);
        }
        self.check_games_after_computer(menu, &played, sittings);
        stretches
    }

    /// Each mode often has its own copy of the code that makes ready for a match.
    fn check_games_after_computer(&mut self, menu: &Menu, played: &[Judged], people: &[&Judged]) {
        let Some(first) = played.first() else { return };
        let all = Vec::from_iter(played.iter().chain(people.iter().copied()));
        for end in first.clean_games.iter().filter_map(|trace| first.end_of(trace)) {
            let Some(walk) = menu.walk_home(first.table().model, end.session()) else { continue };
            self.check_game_after(people, &walk, "After a match against the computer");
            self.check_game_after(&all, &walk, "In a second match against the computer");
        }
    }

    pub(super) fn check_two_computers(
        &mut self,
        menu: &Menu,
        sittings: &[&Judged],
    ) -> Option<Stretch> {
        let (people, runner, model) = (sittings[0], self.brief.runner, sittings[0].table().model);
        let Some(choice) = menu.to(Destination::TwoComputers).next() else {
            let mode = "a game between two computers";
            self.miss_mode(menu, people, CheckId::ComputerVsComputer, mode);
            return None;
        };
        let watch = |offset: u64| {
            let path = runner.replay(&choice.walk[0], offset);
            let walk = menu.watch(model, path.end().clone());
            let started_ms = path.iter().nth_back(1).map_or(0, |menu| menu.clock_ms());
            let (boards, last) = (matches::boards(model, &walk), walk.len() - 1);
            let is_over_sooner = last > 0 && matches::boards(model, &walk[..last]) == boards;
            let closing = last - usize::from(is_over_sooner && menu.has(walk.end()));
            Match { boards, walk, closing, started_ms }
        };
        let has_budget = runner.ration(4);
        let games =
            Vec::from_iter((0..MATCHES).take_while(|&it| it == 0 || has_budget()).map(watch));
        self.check_matches(&games, sittings);
        let &Match { ref boards, ref walk, closing, started_ms } =
            games.iter().find(|game| !game.walk.end().wait.is_broken())?;
        let place = screen::clutter(model, menu, None, &walk[..=closing]);
        self.judge_clutter("When two computers play,", place, &walk[..=closing]);
        self.check_ending(menu, people, &walk[closing..=closing]);
        if let Some(home) = menu.walk_home(model, &walk[closing]) {
            self.check_game_after(sittings, &home, "After a match between two computers");
            self.check_second_match(menu, model, &walk[0], (boards, home.end()));
        }
        // If the starter always gets one token, nothing shows which computer that is.
        if starters_vary(sittings) {
            let firsts =
                games.iter().filter_map(|game| game.boards.first().filter(|it| it.count() == 1));
            let tokens = Vec::from_iter(firsts.flat_map(|it| it.filled().map(|cell| it.at(cell))));
            let has_both = tokens.iter().any(|token| *token != tokens[0]);
            let who = "With two computers, the same one";
            self.judge_starters(who, &walk[0], tokens.len(), has_both);
        }
        let moves = boards.last().map_or(0, |last| last.count().into());
        Some(Stretch { ms: walk[closing].clock_ms() - started_ms, moves, by_computer: moves })
    }

    /// Makes the choice that led to `chosen` again, after a match of these `boards` has come `back` to a menu.
    fn check_second_match(
        &mut self,
        menu: &Menu,
        model: &Model,
        chosen: &Session,
        (boards, back): (&[Grid], &Rc<Session>),
    ) {
        let runner = self.brief.runner;
        let way_in = runner.replay(chosen, 0);
        let at_menu = way_in.iter().position(|it| menu.has(it) && it.reads_like(back));
        let Some(at) = at_menu.filter(|_| !self.sheet.has_failed(CheckId::Replay)) else { return };
        let way_in = runner.send_all(vec![back.clone()], way_in[at + 1..].answers());
        let again = menu.watch(model, way_in.end().clone());
        // A program that shows only the last board of a match shows nothing of how it started.
        let (next, [_, .., last]) = (matches::boards(model, &again), boards) else { return };
        // The old board may only linger on the screen, so it must be seen to grow.
        let is_stale = next.iter().all(|board| board.includes(last))
            && next.iter().any(|board| board.count() > last.count());
        let summary = "A second match between two computers starts with the tokens of the first.";
        self.judge(CheckId::Replay, &again, is_stale, summary);
    }

    fn check_matches(&mut self, games: &[Match], sittings: &[&Judged]) {
        let (id, model) = (CheckId::ComputerVsComputer, sittings[0].table().model);
        let mut wins: Vec<(String, Player)> = Vec::new();
        let followed = games.iter().filter(|game| !game.walk.end().wait.is_our_limit());
        for Match { boards, walk, closing, .. } in followed {
            let said = model.text(&walk[..=*closing]);
            let result = Vec::from_iter(sittings[0].judge.routine.news(&said)).join("\n");
            let mut flaw = matches::flaw(model.rules, boards);
            let last = boards.last().filter(|last| last.is_known() && flaw.is_none());
            if let Some(winner) = last.and_then(|last| matches::winner(model.rules, last)) {
                let is_shared = wins.contains(&(result.clone(), winner.other()));
                flaw = (is_shared && names_follow_tokens(sittings)).then_some(Flaw::SharedResult);
                wins.push((result, winner));
            }
            if walk.end().wait.is_broken() {
                let is_full =
                    boards.last().is_some_and(|it| it.count() as usize == model.rules.cells());
                flaw = Some(if is_full { Flaw::BreaksWhenFull } else { Flaw::Breaks });
            }
            let is_known =
                |flaw: Flaw| sittings.iter().any(|it| it.has(|fault| flaw.comes_of(fault)));
            match flaw.filter(|&flaw| !is_known(flaw) && !self.sheet.has_failed(id)) {
                Some(flaw) => self.deduct(id, walk, &flaw.describe(walk.end())),
                None => self.sheet.count(id, 1),
            }
        }
    }

    /// A mode that was not found is missing only if every choice is accounted for.
    fn miss_mode(&mut self, menu: &Menu, people: &Judged, id: CheckId, mode: &str) {
        if let Some(choice) = menu.to(Destination::Unknown).next() {
            let name = choice.name();
            let summary =
                format!("The choice {name} could not be followed. See whether it leads to {mode}.");
            self.sheet
                .doubt(id, Evidence::with_transcript(self.brief.runner, &choice.walk, &summary));
        } else if let Some(choice) = menu.to(Destination::Breaks).next() {
            let (name, what) = (choice.name(), breakage(&choice.walk.end().wait));
            let summary = format!("No choice leads to {mode}. After {name}, the program {what}.");
            self.deduct(id, &choice.walk, &summary);
        } else if people.table().model.eyes.display.is_none() {
            let summary = format!(
                "The board on the screen could not be read. See whether a choice leads to {mode}."
            );
            self.doubt(id, menu.main(people.table()), &summary);
        } else if !people.has(|fault| matches!(fault, Fault::Misplaced | Fault::NotShown)) {
            self.deduct(id, menu.main(people.table()), &format!("No choice leads to {mode}."));
        }
    }
}
