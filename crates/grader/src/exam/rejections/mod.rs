//! Illegal moves: each kind, for each player, alone and then in a row.

mod inputs;
mod mixed;

use super::describe;
use super::finding::Finding;
use super::ledger::Ledger;
use crate::drive::Answer;
use crate::play::{Game, Refusal, Response, Turn};
use crate::sight::text::Line;
use crate::{CheckId, CheckStatus};
use inarow_engine::{Aim, Scenario};
use inputs::Illegal;
use std::collections::BTreeSet;

pub(super) use mixed::check_whole_games;

/// How many illegal inputs are sent in a row.
const MAX_RUN: usize = 3;

/// Judges illegal inputs wherever it is shown a turn, and remembers which are safe to mix into games.
pub(crate) struct Rejections<'g> {
    game: &'g Game<'g>,
    /// The inputs that were refused every time, by the check that they belong to.
    refused: Vec<(CheckId, Answer)>,
}

impl<'g> Rejections<'g> {
    pub(crate) fn new(game: &'g Game<'g>) -> Self {
        Self { game, refused: Vec::new() }
    }

    /// `turns` are for each player, early and later in a game.
    pub(crate) fn check_text(&mut self, turns: &[Turn], ledger: &mut Ledger) {
        self.check_inputs(CheckId::RejectText, &inputs::not_numbers(self.game), turns, ledger);
    }

    pub(crate) fn check_range(&mut self, turns: &[Turn], ledger: &mut Ledger) {
        let mut illegal = inputs::out_of_range(self.game);
        if ledger.has_failed(CheckId::RejectText) {
            // A routine that reads no sign makes of "-1" what it makes of a word, and that is charged already.
            illegal.retain(|input| !input.text.starts_with('-'));
        }
        self.check_inputs(CheckId::RejectRange, &illegal, turns, ledger);
    }

    /// Fills each column for each player.
    pub(crate) fn check_full_columns(&self, scenarios: &[Scenario], ledger: &mut Ledger) {
        let game = self.game;
        for scenario in scenarios {
            let Aim::FullColumn { column, .. } = scenario.aim else { continue };
            let reach = |moves: &[u8]| game.reach(&game.start, &moves[game.start.moves.len()..]);
            let reroute =
                |attempt| reach(&scenario.reroute(game.rules(), &game.start.moves, attempt)?.moves);
            match reach(&scenario.moves).or_else(|| (0..3).find_map(reroute)) {
                Some(turn) => self.check_full_column(&turn, column, ledger),
                None => ledger.hide(CheckId::RejectFull, 1),
            }
        }
    }

    pub(crate) fn check_full_column(&self, turn: &Turn, column: u8, ledger: &mut Ledger) {
        let game = self.game;
        let input = &game.columns.inputs[usize::from(column)];
        let Some(refusal) = game.try_illegal(turn, input) else {
            return ledger.hide(CheckId::RejectFull, 1);
        };
        let what =
            format!("Choosing the full column {}", game.columns.names()[usize::from(column)]);
        if self.judge(CheckId::RejectFull, &what, turn, &refusal, ledger) {
            let full = (CheckId::RejectFull, input.clone());
            self.check_run(&refusal.turn, &full, ledger);
            // A second prompt that checks for only one kind of mistake is a common slip.
            for (id, text) in self.refused.iter().take(2) {
                self.check_run(&refusal.turn, &(*id, vec![text.clone()]), ledger);
                if let Some(first) = game
                    .try_illegal(turn, std::slice::from_ref(text))
                    .filter(|first| first.response == Response::Refused)
                {
                    self.check_run(&first.turn, &full, ledger);
                }
            }
        }
    }

    fn check_inputs(
        &mut self,
        id: CheckId,
        illegal: &[Illegal],
        turns: &[Turn],
        ledger: &mut Ledger,
    ) {
        if illegal.is_empty() {
            return ledger.note(
                id,
                CheckStatus::Skipped,
                "Columns are chosen in a way that leaves nothing illegal to type.",
            );
        }
        let mut trials: Vec<(&Illegal, &Turn, Refusal)> = Vec::new();
        for (turn, input) in
            turns.iter().flat_map(|turn| illegal.iter().map(move |input| (turn, input)))
        {
            match self.game.try_illegal(turn, std::slice::from_ref(&input.text)) {
                Some(refusal) if refusal.response == Response::Broke && input.may_crash => {}
                Some(refusal) => trials.push((input, turn, refusal)),
                None => ledger.hide(id, 1),
            }
        }
        let commands = self.commands(&trials);
        let is_always_refused = |text: &Answer| {
            let mut responses = trials
                .iter()
                .filter(|(input, ..)| input.text == *text)
                .map(|(.., refusal)| refusal.response)
                .peekable();
            responses.peek().is_some() && responses.all(|response| response == Response::Refused)
        };
        let safe: Vec<Answer> =
            illegal.iter().map(|input| input.text.clone()).filter(is_always_refused).collect();
        for (input, turn, refusal) in
            trials.iter().filter(|(input, ..)| !commands.contains(&input.text))
        {
            let what = if input.text.is_empty() {
                "An empty line".into()
            } else {
                format!("Typing {}", describe::quote(&input.text))
            };
            if self.judge(id, &what, turn, refusal, ledger)
                && safe.iter().take(2).any(|text| *text == input.text)
            {
                safe.iter().take(2).for_each(|text| {
                    self.check_run(&refusal.turn, &(id, vec![text.clone()]), ledger)
                });
            }
        }
        self.refused.extend(safe.into_iter().map(|text| (id, text)));
    }

    /// One value may quit or undo while the others are refused, and so may any that the program tells the player about.
    fn commands(&self, trials: &[(&Illegal, &Turn, Refusal)]) -> BTreeSet<Answer> {
        let with = |wanted: &dyn Fn(Response) -> bool| -> BTreeSet<Answer> {
            trials
                .iter()
                .filter(|(.., refusal)| wanted(refusal.response))
                .map(|(input, ..)| input.text.clone())
                .collect()
        };
        let is_command = |response| matches!(response, Response::Ended | Response::Undid);
        let harmful = with(&|response| !is_command(response) && response != Response::Refused);
        let commands: BTreeSet<Answer> = with(&is_command).difference(&harmful).cloned().collect();
        let has_refusals =
            with(&|response| response == Response::Refused).difference(&commands).next().is_some();
        let said = self.game.sight.lines(&self.game.start.session);
        let is_mentioned = |text: &&Answer| {
            said.iter().any(|line| {
                line.text
                    .split(|c: char| !c.is_alphanumeric() && c != '-')
                    .any(|word| word.eq_ignore_ascii_case(text))
            })
        };
        let unmentioned = commands.iter().filter(|text| !is_mentioned(text)).count();
        if has_refusals && unmentioned <= 1 { commands } else { BTreeSet::new() }
    }

    /// Judges a first illegal input, and returns whether it was refused.
    fn judge(
        &self,
        id: CheckId,
        what: &str,
        from: &Turn,
        refusal: &Refusal,
        ledger: &mut Ledger,
    ) -> bool {
        let is_refused = refusal.response == Response::Refused;
        ledger.judge(id, (!is_refused).then(|| self.finding(what, refusal)));
        if is_refused {
            let earlier = self.game.sight.lines(&from.session);
            let is_prompt_again = |line: &Line| {
                earlier
                    .iter()
                    .any(|old| self.game.is_routine(old) && old.words.ends_with(&line.words))
            };
            let is_silent = self.game.news(&refusal.turn.session).iter().all(is_prompt_again);
            let summary =
                || format!("{what} is refused with no message that the player could read.");
            ledger.judge(
                CheckId::RejectMessage,
                is_silent.then(|| Finding::in_game(self.game, &refusal.turn, summary())),
            );
        }
        is_refused
    }

    /// Repeats an illegal input after one was refused. Now the program may call a forfeit, of the turn or of the game.
    fn check_run(&self, refused: &Turn, (id, input): &(CheckId, Vec<Answer>), ledger: &mut Ledger) {
        let mut turn = refused.clone();
        for _ in 1..MAX_RUN {
            let Some(refusal) = self.game.try_illegal(&turn, input) else { return };
            let is_wrong = matches!(
                refusal.response,
                Response::Accepted | Response::Broke | Response::Derailed
            );
            ledger.judge(
                *id,
                is_wrong.then(|| {
                    self.finding("Illegal input straight after other illegal input", &refusal)
                }),
            );
            if refusal.response != Response::Refused {
                return;
            }
            turn = refusal.turn;
        }
    }

    fn finding(&self, what: &str, refusal: &Refusal) -> Finding {
        let effect = match refusal.response {
            Response::Accepted => "changes the board instead of being refused".into(),
            Response::TurnLost => {
                "costs the player the turn: the next token is the opponent's".into()
            }
            Response::Ended => "ends the game instead of asking again".into(),
            Response::Undid => "takes tokens off the board".into(),
            Response::Broke => {
                format!("is not refused: the program {}", describe::breakage(&refusal.turn.session))
            }
            Response::Derailed | Response::Refused => "spoils the next legal move".into(),
        };
        let who = describe::mover(refusal.turn.position.to_move());
        Finding::in_game(
            self.game,
            refusal.proof.as_ref().unwrap_or(&refusal.turn),
            format!("{what}, as {who}, {effect}."),
        )
    }
}
