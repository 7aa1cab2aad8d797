//! What each of a game's prompts is for.

use crate::run::{Exchange, Prompt, Runner, Session};
use std::collections::BTreeMap;
use std::rc::Rc;

/// More questions than this between two moves are a loop.
const MOST_QUESTIONS: usize = 12;
/// Answers that can stand in for each other.
const SORTS: [&str; 3] = ["1025674", "yn", "YN"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Role {
    Move,
    /// A question in the course of a game, with the answer that does least.
    Question(Rc<str>),
    /// It comes when a game is over.
    Ending,
    /// No answer was found that leads anywhere.
    Puzzle,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Prompts(BTreeMap<Prompt, Role>);

impl Prompts {
    /// All that is known is that `session` asks for a move.
    pub(crate) fn of_move(session: &Session) -> Self {
        Self::default().with(session, Role::Move)
    }

    pub(crate) fn is_move(&self, session: &Session) -> bool {
        self.role(session) == Some(&Role::Move)
    }

    pub(crate) fn role(&self, session: &Session) -> Option<&Role> {
        self.0.get(&session.prompt()?)
    }

    /// Whether the session waits at a prompt that has no role yet.
    pub(crate) fn is_new(&self, session: &Session) -> bool {
        session.prompt().is_some() && self.role(session).is_none()
    }

    #[must_use]
    pub(crate) fn with(&self, session: &Session, role: Role) -> Self {
        let mut prompts = self.clone();
        prompts.0.extend(session.prompt().map(|prompt| (prompt, role)));
        prompts
    }

    /// The same, with only the prompts that come when a game is over.
    pub(crate) fn endings(&self) -> Self {
        let mut endings = self.clone();
        endings.0.retain(|_, role| *role == Role::Ending);
        endings
    }

    /// The answers that are given to questions.
    pub(crate) fn answers(&self) -> impl Iterator<Item = &str> {
        self.0.values().filter_map(|role| match role {
            Role::Question(answer) => Some(&**answer),
            Role::Move | Role::Ending | Role::Puzzle => None,
        })
    }

    /// The same prompts, with another answer of the same sort to one question.
    pub(crate) fn variants(&self) -> Vec<Self> {
        let mut variants = Vec::new();
        for (&prompt, role) in &self.0 {
            let Role::Question(answer) = role else { continue };
            let sort = SORTS.into_iter().find(|sort| answer.len() == 1 && sort.contains(&**answer));
            for other in sort.unwrap_or_default().chars().filter(|&it| !answer.starts_with(it)) {
                let mut variant = self.clone();
                variant.0.insert(prompt, Role::Question(other.to_string().into()));
                variants.push(variant);
            }
        }
        variants
    }

    /// Answers the known questions at the end of `exchange`.
    pub(crate) fn follow(&self, runner: &Runner, mut exchange: Exchange) -> Exchange {
        for _ in 0..MOST_QUESTIONS {
            let Some(end) = exchange.last() else { break };
            let Some(Role::Question(answer)) = self.role(end) else { break };
            exchange.push(runner.send(end, answer));
        }
        exchange
    }
}
