//! Works out what each read is for, and answers the questions that come between moves.

use super::{Game, Turn};
use crate::drive::{Answer, PromptKey, Session, Wait};
use crate::learn::guesses;
use crate::sight::Grid;
use inarow_machine::FaultKind;

/// No program asks more between two moves.
const MAX_QUESTIONS: usize = 8;
/// How many unknown questions in a row can be worked out.
const MAX_DEPTH: u8 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Role {
    Move,
    /// A question such as "undo?", with the answer that keeps the token and passes the turn.
    Side(Answer),
    /// A question that comes when the game is over.
    End,
    /// Not a move, and so far asked only when the game ought to be over.
    Unsure,
}

/// Where a program is once the side questions are answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    /// It wants a move.
    Asks,
    Over,
    /// It crashed, or is in an endless loop.
    Broke,
    /// We cannot follow it, through no fault of its own.
    Lost,
}

impl Game<'_> {
    /// Answers side questions until the program wants a move or will take none.
    pub(crate) fn settle(&self, turn: &mut Turn) -> Next {
        for _ in 0..MAX_QUESTIONS {
            let Some(key) = turn.session.prompt_key() else { return stopped(&turn.session) };
            match self.learn_role(key, turn) {
                Role::Move => return Next::Asks,
                Role::End | Role::Unsure => return Next::Over,
                Role::Side(answer) => turn.session = self.driver.follow(&turn.session, &answer),
            }
        }
        Next::Lost
    }

    pub(crate) fn role(&self, session: &Session) -> Option<Role> {
        self.roles.borrow().get(&session.prompt_key()?).cloned()
    }

    pub(crate) fn set_role(&self, key: PromptKey, role: Role) {
        self.roles.borrow_mut().insert(key, role);
    }

    /// The distinct answers that side questions get.
    pub(crate) fn side_answers(&self) -> Vec<Answer> {
        let roles = self.roles.borrow();
        let answers = roles.values().filter_map(|role| match role {
            Role::Side(answer) => Some(answer.clone()),
            _ => None,
        });
        answers.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// Types a column on a fork, whether or not a move is due, and goes on until a new token could be seen.
    pub(crate) fn peek(&self, turn: &Turn, column: u8) -> Session {
        let session = self.pass_known_questions(self.send_column(&turn.session, column));
        let has_grown = |session: &Session| {
            self.sight.board(session).is_some_and(|grid| grid.filled() > turn.position.plies())
        };
        let is_new_question =
            session.prompt_key().is_some_and(|key| Some(key) != turn.session.prompt_key())
                && self.role(&session).is_none();
        if !is_new_question || has_grown(&session) {
            return session;
        }
        let answered =
            |answer: Answer| self.pass_known_questions(self.driver.follow(&session, &answer));
        guesses::between_moves(&session)
            .into_iter()
            .map(answered)
            .find(has_grown)
            .unwrap_or(session)
    }

    /// The columns with room in them, even if the game is over.
    pub(crate) fn roomy_columns(&self, turn: &Turn) -> Vec<u8> {
        let mut columns: Vec<u8> = (0..self.rules().width()).collect();
        columns.retain(|&column| turn.position.height(column) < self.rules().height());
        columns.sort_by_key(|&column| turn.position.height(column));
        columns
    }

    /// Whether two columns give two different boards, neither of which is a new game.
    pub(crate) fn takes_move(&self, turn: &Turn) -> bool {
        if !self.is_steered_at(&turn.session) {
            return false;
        }
        let columns = self.roomy_columns(turn);
        let mut boards: Vec<Grid> = Vec::new();
        for &column in columns.iter().take(3) {
            let session = self.peek(turn, column);
            let seen = [self.sight.stored(&session), self.sight.last_drawn(&session)];
            let is_later = |grid: &Grid| {
                grid.filled() >= turn.position.plies()
                    && !turn.orient(grid.clone()).is(&turn.position)
            };
            boards.extend(seen.into_iter().flatten().find(is_later));
            if boards.first() != boards.last() {
                return true;
            }
        }
        columns.len() == 1 && !boards.is_empty()
    }

    fn pass_known_questions(&self, mut session: Session) -> Session {
        for _ in 0..MAX_QUESTIONS {
            let Some(Role::Side(answer)) = self.role(&session) else { break };
            session = self.driver.follow(&session, &answer);
        }
        session
    }

    fn learn_role(&self, key: PromptKey, turn: &Turn) -> Role {
        let known = self.roles.borrow().get(&key).cloned();

        let role = match known {
            Some(Role::Unsure) if turn.is_open() && !self.has_computer_finished(turn) => {
                self.side_or_end(key, turn)
            }
            Some(role) => return role,
            None => match guesses::hinted(self.hints, &turn.session) {
                Some(answer) => Role::Side(answer),
                None if self.has_computer_finished(turn) => Role::Unsure,
                None if self.takes_move(turn) => Role::Move,
                None if turn.is_open() => self.side_or_end(key, turn),
                None => Role::Unsure,
            },
        };
        self.set_role(key, role.clone());
        role
    }

    /// Whether a computer has already answered the last move with one that ends the game.
    fn has_computer_finished(&self, turn: &Turn) -> bool {
        let Some(grid) = self.has_computer.then(|| self.sight.board(&turn.session)).flatten()
        else {
            return false;
        };
        let grid = turn.orient(grid);
        let replies =
            turn.position.legal_moves().filter_map(|reply| turn.position.play(reply).ok());
        replies.filter(|next| next.outcome().is_some()).any(|next| grid.shows(&next))
    }

    /// Tries each likely answer. Of those that let the game go on, the one that does least has the fewest side effects.
    fn side_or_end(&self, key: PromptKey, turn: &Turn) -> Role {
        if self.depth.get() >= MAX_DEPTH {
            return Role::End;
        }
        self.depth.set(self.depth.get() + 1);
        let before = self.roles.borrow().clone();
        let mut best = None;
        for answer in guesses::between_moves(&turn.session) {
            self.set_role(key, Role::Side(answer.clone()));
            let mut after = turn.clone();
            let merit = (self.settle(&mut after) == Next::Asks)
                .then(|| self.continuation(&after))
                .flatten();
            let learned = self.roles.replace(before.clone());
            let Some(passes_turn) = merit else { continue };
            let cost = (!passes_turn, after.session.typed.answers().len(), after.session.steps());
            if best.as_ref().is_none_or(|(least, _, _)| cost < *least) {
                best = Some((cost, answer, learned));
            }
            // Inside another trial any answer that works will do, which keeps the search small.
            if passes_turn && self.depth.get() > 1 {
                break;
            }
        }
        self.depth.set(self.depth.get() - 1);
        let Some((_, answer, learned)) = best else { return Role::End };
        self.roles.replace(learned);
        Role::Side(answer)
    }

    /// `None` unless the next move joins all the tokens so far. Then, whether it was the right player's.
    fn continuation(&self, turn: &Turn) -> Option<bool> {
        let mut found = None;
        for column in turn.quiet_moves().into_iter().take(3) {
            let (session, next) = (self.peek(turn, column), turn.position.play(column).ok()?);
            for grid in
                [self.sight.stored(&session), self.sight.last_drawn(&session)].into_iter().flatten()
            {
                let grid = turn.orient(grid);
                if grid.filled() > turn.position.plies() && grid.may_include(&turn.position) {
                    // A computer may have moved in between, and then the turn is known to have passed.
                    if grid.includes(&next) || self.has_computer {
                        return Some(true);
                    }
                    found = Some(false);
                }
            }
        }
        found
    }
}

fn stopped(session: &Session) -> Next {
    match &session.wait {
        Wait::Exit => Next::Over,
        Wait::Fault(fault) if fault.kind == FaultKind::Unsupported => Next::Lost,
        Wait::Fault(_) | Wait::Runaway(_) => Next::Broke,
        Wait::Read(_) | Wait::OutOfBudget => Next::Lost,
    }
}
