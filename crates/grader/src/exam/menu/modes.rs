//! The two modes with a computer. What is wrong in them is charged to the mode, unless two people meet it too.

use super::map::{Destination, Menu};
use super::matches::{self, Flaw};
use super::screen;
use crate::CheckId;
use crate::board::{Content, Grid};
use crate::causes::may_bring_about;
use crate::checks::Fault;
use crate::exam::sitting::{Effort, Judged, Sitting};
use crate::exam::{Exam, SEEDS, other_start};
use crate::play::Action;
use crate::report::{Evidence, breakage};
use crate::run::Exchange;
use inarow_engine::{Outcome, Player};

/// A stretch in which a computer moves: how long it took, its moves, and how many of them were a computer's.
type Stretch = (i64, i64, i64);

/// Whether a token's owner has the same name whoever starts.
fn names_follow_tokens(sittings: &[&Judged]) -> bool {
    let number = |judged: &&Judged| {
        let owner = if judged.sitting.start.is_swapped { Player::Second } else { Player::First };
        judged.judge.routine.number(owner)
    };
    let owners_vary = sittings
        .iter()
        .any(|judged| judged.sitting.start.is_swapped != sittings[0].sitting.start.is_swapped);
    owners_vary && sittings.iter().all(|judged| number(judged) == number(&sittings[0]))
}

impl Exam<'_> {
    pub(super) fn check_versus_computer(&mut self, menu: &Menu, people: &Judged) -> Vec<Stretch> {
        let id = CheckId::VsComputer;
        if people.sitting.model.has_computer() {
            self.sheet.note(
                id,
                crate::CheckStatus::Pass,
                "The play checks were made against the computer.",
            );
            return Vec::new();
        }
        let lesson = menu.choices.iter().find_map(|choice| {
            if let Destination::Computer(lesson) = &choice.leads_to { Some(lesson) } else { None }
        });
        let Some(lesson) = lesson else {
            self.miss_mode(menu, people, id, "a game against the computer");
            return Vec::new();
        };
        let starts = self.starts(&lesson.model, &lesson.start);
        let other =
            starts.iter().find(|start| start.moves.len() % 2 != lesson.start.moves.len() % 2);
        let who = if lesson.start.moves.is_empty() {
            "Against the computer, the person"
        } else {
            "Against a person, the computer"
        };
        self.judge_starters(who, &lesson.start.path, starts.len(), other.is_some());
        let mut stretches = Vec::new();
        for start in [&lesson.start].into_iter().chain(other.or(other_start(
            &lesson.model,
            &lesson.start,
            &starts,
        ))) {
            let mut sitting = Sitting::new(&lesson.model, start);
            sitting.examine(self.brief, self.assignment, Effort { parts: 6, thinning: 3 });
            let judged = sitting.judged();
            self.sheet.count(id, judged.sitting.played.moves);
            let is_refusal =
                |fault: Fault| matches!(fault, Fault::NotRefused(..) | Fault::SilentRefusal);
            let is_new =
                |fault: Fault| !people.faults.iter().any(|&known| may_bring_about(known, fault));
            self.charge_new_faults(&judged, (id, "Against the computer"), |fault| {
                is_new(fault) && !is_refusal(fault)
            });
            for input in [
                crate::checks::Input::Range,
                crate::checks::Input::Full,
                crate::checks::Input::Text,
            ] {
                self.charge_new_faults(&judged, (input.check(), "Against the computer"), |fault| {
                    is_new(fault) && matches!(fault, Fault::NotRefused(kind, _) if kind == input)
                });
            }
            self.check_clearing(menu, &judged);
            self.check_endings(menu, &judged);
            let (table, first) =
                (judged.sitting.table(self.brief), judged.sitting.table(self.brief).first_turn());
            let after = table.act(&first, Action::Move(0, None));
            stretches.extend(
                after.map(|after| (after.session().clock_ms() - first.session().clock_ms(), 2, 1)),
            );
        }
        stretches
    }

    pub(super) fn check_two_computers(
        &mut self,
        menu: &Menu,
        sittings: &[&Judged],
    ) -> Vec<Stretch> {
        let (id, people, runner) = (CheckId::ComputerVsComputer, sittings[0], self.brief.runner);
        let model = &people.sitting.model;
        let Some(choice) = menu.to(|to| matches!(to, Destination::TwoComputers)).next() else {
            self.miss_mode(menu, people, id, "a game between two computers");
            return Vec::new();
        };
        let (input, has_budget) = (&choice.walk[0].input, runner.ration(4));
        let watch = |offset: u64| {
            let mut path = runner.replay(input, input.seed.wrapping_add(offset));
            let started = path.len().checked_sub(2).map_or(0, |at| path[at].clock_ms());
            let walk = menu.walk(self.brief, model, path.split_off(path.len() - 1));
            (matches::boards(model, &walk), walk, started)
        };
        let games: Vec<(Vec<Grid>, Exchange, i64)> =
            (0..SEEDS).take_while(|&seed| seed == 0 || has_budget()).map(watch).collect();
        let has = |is_it: fn(&Fault) -> bool| {
            sittings.iter().any(|judged| judged.faults.iter().any(is_it))
        };
        let mut results: Vec<(String, Option<Outcome>)> = Vec::new();
        for (boards, walk, _) in
            games.iter().filter(|(_, walk, _)| !walk[walk.len() - 1].wait.is_our_limit())
        {
            let end = &walk[walk.len() - 1];
            let flaw = matches::flaw(model.rules, boards);
            let result = people
                .judge
                .routine
                .news(&model.text(&walk[..walk.len().max(2) - 1]))
                .collect::<Vec<_>>()
                .join("\n");
            let winner = boards
                .last()
                .filter(|last| last.unknown().next().is_none())
                .and_then(|last| matches::winner(model.rules, last))
                .map(Outcome::Win);
            let is_shared = winner.is_some()
                && results
                    .iter()
                    .any(|(text, other)| *text == result && other.is_some() && *other != winner);
            let wrong = match flaw {
                _ if end.wait.is_broken() => (!has(|fault| *fault == Fault::Crash))
                    .then(|| format!("the program {}", breakage(&end.wait))),
                Some(Flaw::IllegalMove) => (!has(|fault| {
                    matches!(
                        fault,
                        Fault::Misplaced
                            | Fault::OutOfTurn
                            | Fault::NotRefused(crate::checks::Input::Full, _)
                    )
                }))
                .then(|| "one of them moves twice or breaks the rules".into()),
                Some(Flaw::GoesOnAfterWin) => (!has(|fault| matches!(fault, Fault::Missed(_))))
                    .then(|| "the game goes on after a win".into()),
                Some(Flaw::EndsEarly) => (!has(|fault| {
                    matches!(
                        fault,
                        Fault::FalseWin
                            | Fault::EarlyDraw
                            | Fault::NoFinalBoard
                            | Fault::NotRefused(crate::checks::Input::Full, _)
                    )
                }))
                .then(|| "the game ends with no line and a board that is not full".into()),
                None if is_shared && names_follow_tokens(sittings) => {
                    (!has(|fault| fault.check() == CheckId::Winner || *fault == Fault::FalseWin))
                        .then(|| "a win by either is announced in the same words".into())
                }
                None => None,
            };
            results.extend(flaw.is_none().then_some((result, winner)));
            self.judge(
                id,
                walk,
                wrong
                    .filter(|_| !self.sheet.has_failed(id))
                    .map(|wrong| format!("When two computers play, {wrong}.")),
            );
        }
        let Some((boards, walk, started)) =
            games.iter().find(|(_, walk, _)| !walk[walk.len() - 1].wait.is_broken())
        else {
            return Vec::new();
        };
        let place = screen::clutter(model, menu, None, &walk[..1]);
        self.judge(
            CheckId::ClearsScreen,
            &walk[..1],
            place.map(|place| format!("When two computers play, the board is printed {place}.")),
        );
        let closing = walk.iter().rposition(|session| !menu.has(session)).unwrap_or(0);
        self.check_ending(menu, people, &walk[closing..=closing].to_vec());
        let first_tokens: Vec<Content> = games
            .iter()
            .filter_map(|(boards, ..)| boards.first().filter(|first| first.count() == 1))
            .filter_map(|first| Some(first.at(first.filled().next()?)))
            .collect();
        // If the starter always gets one token, nothing shows which computer that is.
        if sittings
            .iter()
            .any(|judged| judged.sitting.start.is_swapped != people.sitting.start.is_swapped)
        {
            self.judge_starters(
                "With two computers, the same one",
                &walk[..1],
                first_tokens.len(),
                first_tokens.windows(2).any(|pair| pair[0] != pair[1]),
            );
        }
        let moves = boards.last().map_or(0, |last| last.count().into());
        vec![(walk[closing].clock_ms() - started, moves, moves)]
    }

    /// A mode that was not found is missing only if every choice is accounted for.
    fn miss_mode(&mut self, menu: &Menu, people: &Judged, id: CheckId, mode: &str) {
        let at_menu = menu.paths.first().unwrap_or(&people.sitting.start.path);
        if let Some(choice) = menu.to(|to| matches!(to, Destination::Unknown)).next() {
            let summary = format!(
                "The choice {} could not be followed. See whether it leads to {mode}.",
                choice.name()
            );
            self.sheet.doubt(
                id,
                Evidence::with_transcript(self.brief.runner.program(), &choice.walk, summary),
            );
        } else if let Some(choice) = menu.to(|to| matches!(to, Destination::Breaks)).next() {
            let what = breakage(&choice.walk[choice.walk.len() - 1].wait);
            self.deduct(
                id,
                &choice.walk,
                format!("No choice leads to {mode}. After {}, the program {what}.", choice.name()),
            );
        } else if !people
            .faults
            .iter()
            .any(|fault| matches!(fault, Fault::Misplaced | Fault::NotShown))
        {
            self.deduct(id, &at_menu[at_menu.len() - 1..], format!("No choice leads to {mode}."));
        }
    }
}
