//! A program that asks for moves and keeps none of them, as one does before its board is written.
//!
//! That is proved, not guessed: whichever two moves a game starts with, the program is soon in the very same state.

use super::Exam;
use crate::CheckId;
use crate::board::{shapes, text};
use crate::dialogue::{Answers, Brief};
use crate::learn::Failure;
use crate::run::{Exchange, Runner, Session, Sessions, frames};
use std::rc::Rc;

/// The ways to name columns, each with the answer that comes before its first.
const NAMINGS: [(Naming, i64); 3] =
    [(Naming::Number, -1), (Naming::Letter, b'@' as i64), (Naming::Letter, b'`' as i64)];

#[derive(Clone, Copy)]
enum Naming {
    Number,
    Letter,
}

/// A loop that asks for moves, and how it takes the answers in and around the board.
struct Loop<'f> {
    opening: &'f Exchange,
    taken: Vec<String>,
    refused: Vec<String>,
}

impl Exam<'_> {
    /// Judges what there is of a program with no board, and says whether this is one.
    pub(super) fn judge_boardless(&mut self, failure: &Failure) -> bool {
        let (runner, width) = (self.brief.runner, usize::from(self.assignment.rules.width()));
        let asks = |path: &&Exchange| path.prompt().is_some();
        let found = failure.paths.iter().filter(asks).find_map(|opening| {
            let found = NAMINGS.iter().find_map(|&naming| Loop::at(runner, opening, naming, width));
            found.filter(|found| {
                found.is_all_there_is(runner, failure)
                    && !found.has_command(self.brief)
                    && found.forgets(runner)
            })
        });
        let Some(found) = found else { return false };
        let (column, opening) = (&*found.taken[1], found.opening);
        let game = found.play(runner, &[column; 2]);
        let summary = "The program asks for moves, but puts no token on a board.";
        self.deduct(CheckId::Drop, &game, summary);
        self.report
            .learned
            .push(format!("{} are taken as moves, and forgotten.", found.taken.join(", ")));

        let routine = shapes(&said(&game));
        let has_news = |exchange: &Exchange| !shapes(&said(exchange)).is_subset(&routine);
        let no_welcome = "Nothing but the prompt comes before the first move.";
        self.judge(CheckId::Welcome, opening, !has_news(opening), no_welcome);
        if let Some(extra) = found.taken.get(width..).and_then(<[String]>::last) {
            let summary =
                format!("More than {width} answers, up to {extra}, are taken as columns.");
            self.deduct(CheckId::RejectRange, &found.play(runner, &[extra]), &summary);
            return true;
        }
        for answer in &found.refused {
            let game_after = found.play(runner, &[answer, column]);
            let refusal = game_after[..1].to_vec();
            let is_same_turn = said(&game_after[1..]) == said(&game[..1]);
            let lost = format!("Column {answer}, which does not exist, costs the player the turn.");
            self.judge(CheckId::RejectRange, &game_after, !is_same_turn, &lost);
            let silent =
                format!("Column {answer}, which does not exist, is refused without a message.");
            self.judge(CheckId::RejectMessage, &refusal, !has_news(&refusal), &silent);
        }
        true
    }
}

impl<'f> Loop<'f> {
    /// It is `None` unless a run of answers as long as the board is wide are all treated alike, and asked for again.
    fn at(
        runner: &Runner,
        opening: &'f Exchange,
        (naming, first): (Naming, i64),
        width: usize,
    ) -> Option<Self> {
        let prompt = opening.last()?;
        let name = |at: i64| match naming {
            Naming::Number => at.to_string(),
            Naming::Letter => char::from(at as u8).to_string(),
        };
        let answers: Vec<String> = (first..).take(width + 3).map(name).collect();
        let after: Vec<_> = answers.iter().map(|answer| runner.send(prompt, answer)).collect();
        let usual = &after[width / 2 + 1];
        let is_taken =
            |at: &usize| after[*at].steps == usual.steps && after[*at].prompt() == usual.prompt();
        let (taken, refused): (Vec<usize>, Vec<usize>) = (0..answers.len()).partition(is_taken);
        let is_run =
            taken.len() >= width.max(2) && taken.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        let names = |numbers: Vec<usize>| numbers.iter().map(|&at| answers[at].clone()).collect();
        let found = Self { opening, taken: names(taken), refused: names(refused) };
        if !is_run || after.iter().any(|end| end.prompt().is_none()) {
            return None;
        }
        // A prompt that treats every answer alike may want a password, unless it goes to and fro between two players.
        let game = found.play(runner, &[&*found.taken[1]; 3]);
        let [one, two, three] = [0, 1, 2].map(|at| said(&game[at..=at]));
        let takes_turns = prompt.wants_number() && one == three && one != two;
        let goes_round = game[1..].iter().any(|later| later.prompt() == prompt.prompt());
        (goes_round && (takes_turns || !found.refused.is_empty())).then_some(found)
    }

    /// What follows each of these answers.
    fn play(&self, runner: &Runner, answers: &[&str]) -> Exchange {
        runner.send_all(vec![self.opening.end().clone()], answers.iter().copied()).split_off(1)
    }

    /// Whether the search found no prompt that a game could lie behind.
    fn is_all_there_is(&self, runner: &Runner, failure: &Failure) -> bool {
        let mut known = [self.opening.clone(), self.play(runner, &[&*self.taken[1]; 2])].concat();
        for answer in &self.refused {
            known.extend(self.play(runner, &[answer]));
            known.extend(self.play(runner, &[&self.taken[1], answer]));
        }
        let mut ends = failure.paths.iter().filter_map(|path| path.last());
        ends.all(|end| end.prompt().is_none() || known.iter().any(|known| known.reads_like(end)))
    }

    /// Whether some key that is no column does something of its own in the loop. It may confirm the move.
    fn has_command(&self, brief: Brief) -> bool {
        let is_command = |answers: &Answers, after: &Rc<Session>| {
            let key = after.answer();
            let is_column = self.taken.iter().any(|column| column.eq_ignore_ascii_case(key));
            let is_letter = key.len() == 1 && key.starts_with(char::is_alphabetic);
            (is_letter || (after.wants_one_key() && key.trim().is_empty()))
                && !is_column
                && after.prompt().is_some()
                && answers.is_special(after)
        };
        self.play(brief.runner, &[&*self.taken[1]; 2]).iter().any(|prompt| {
            let answers = Answers::at(brief, prompt);
            answers.all().any(|after| is_command(&answers, after))
        })
    }

    /// Two more moves overwrite whatever holds each player's latest.
    fn forgets(&self, runner: &Runner) -> bool {
        let last = &*self.taken[1];
        let end = |one: &str, two: &str| self.play(runner, &[one, two, last, last]).swap_remove(3);
        let usual = end(last, last);
        let forgets =
            |one: &String| self.taken.iter().all(|two| end(one, two).is_in_state_of(&usual));
        usual.prompt().is_some() && self.taken.iter().all(forgets)
    }
}

fn said(exchange: &[Rc<Session>]) -> String {
    text(None, frames(exchange))
}
