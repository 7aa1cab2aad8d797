//! Searches the answers to a program's opening questions, the likeliest paths first.

use super::{Brief, guesses};
use crate::drive::{Answer, Driver, PromptKey, Session, Wait};
use crate::sight::text;
use inarow_machine::FaultKind;
use rustc_hash::FxHasher;
use std::collections::BTreeMap;
use std::hash::Hasher;
use std::rc::Rc;

const MAX_PROMPTS: usize = 150;
const MAX_DEPTH: usize = 16;
/// How often one question may come on a path.
const MAX_REPEATS: usize = 3;
/// How many answers with the same visible effect are followed.
const MAX_ALIKE: usize = 4;
/// The cost of any answer but the likeliest, against 1 for each question.
const DETOUR: usize = 20;

/// The reads from the start of a search to one prompt, that one included.
#[derive(Clone)]
pub(crate) struct Path {
    pub(crate) earlier: Vec<Rc<Session>>,
    pub(crate) end: Rc<Session>,
    /// The answers that were made up, so that two players do not get the same name or token.
    invented: Vec<Answer>,
    cost: usize,
}

impl Path {
    pub(crate) fn new(start: Session) -> Self {
        Self { earlier: Vec::new(), end: Rc::new(start), invented: Vec::new(), cost: 0 }
    }

    pub(crate) fn then(&self, next: Session) -> Self {
        let mut path = self.clone();
        path.earlier.push(std::mem::replace(&mut path.end, Rc::new(next)));
        path
    }

    pub(crate) fn sessions(&self) -> impl DoubleEndedIterator<Item = &Session> + Clone {
        self.earlier.iter().chain([&self.end]).map(|session| &**session)
    }

    /// The paths to each earlier read, the shortest first.
    pub(crate) fn prefixes(&self) -> impl Iterator<Item = Self> {
        let prefix = |(at, end): (usize, &Rc<Session>)| Self {
            earlier: self.earlier[..at].to_vec(),
            end: Rc::clone(end),
            ..self.clone()
        };
        self.earlier.iter().enumerate().map(prefix)
    }

    /// Starts the program and gives it `answers`.
    pub(crate) fn through<'a>(
        driver: &Driver<'_>,
        seed: u64,
        answers: impl IntoIterator<Item = &'a Answer>,
    ) -> Self {
        answers.into_iter().fold(Self::new(driver.boot(seed)), |path, answer| {
            path.then(driver.send(&path.end, answer))
        })
    }

    /// The same answers under another seed.
    pub(crate) fn reseeded(&self, driver: &Driver<'_>, seed: u64) -> Self {
        Self::through(driver, seed, &self.end.typed.answers())
    }

    fn visits(&self, key: Option<PromptKey>) -> usize {
        self.sessions().filter(|session| session.prompt_key() == key).count()
    }
}

pub(crate) struct Search<'d> {
    brief: Brief<'d>,
    queue: BTreeMap<(usize, usize), Path>,
    pushed: usize,
    pub(crate) visited: usize,
    /// The first path on which the program ended, and the first on which it crashed or hung.
    pub(super) ended: Option<Path>,
    pub(super) broke: Option<Path>,
    /// A crash or hang at a prompt where every answer ends in one, ends the program, or is refused.
    pub(super) dead_end: Option<Path>,
    /// Whether the program may be waiting for an answer that we did not think of.
    pub(super) is_in_doubt: bool,
}

impl<'d> Search<'d> {
    pub(crate) fn new(brief: Brief<'d>, start: Path) -> Self {
        let mut search = Self {
            brief,
            queue: BTreeMap::new(),
            pushed: 0,
            visited: 0,
            ended: None,
            broke: None,
            dead_end: None,
            is_in_doubt: false,
        };
        search.push(Path { cost: 0, ..start });
        search
    }

    /// The next prompt to look at.
    pub(crate) fn next_prompt(&mut self) -> Option<Path> {
        if self.visited >= MAX_PROMPTS && !self.queue.is_empty() {
            self.is_in_doubt = true;
            return None;
        }
        self.visited += 1;
        self.queue.pop_first().map(|(_, path)| path)
    }

    /// Queues the answers to the prompt at the end of `path`.
    pub(crate) fn expand(&mut self, path: &Path) {
        let prompt = &*path.end;
        self.is_in_doubt |= !prompt.read().is_some_and(guesses::takes_only_numbers);
        if path.earlier.len() >= MAX_DEPTH {
            self.is_in_doubt = true;
            return;
        }
        let replies = self.replies(path);
        let has_broken = |reply: &&Reply| {
            let is_excused = matches!(
                reply.session.fault_kind(),
                Some(FaultKind::BadInput | FaultKind::ReturnFromMain)
            );
            matches!(reply.session.wait, Wait::Fault(_) | Wait::Runaway(_)) && !is_excused
        };
        let leads_on = |reply: &Reply| {
            let is_asked_again = path.visits(reply.session.prompt_key()) > 0
                || reply.session.site() == path.end.site();
            reply.session.read().is_some() && !is_asked_again
        };
        if let Some(reply) =
            replies.iter().find(has_broken).filter(|_| !replies.iter().any(leads_on))
        {
            self.dead_end.get_or_insert_with(|| path.then(reply.session.clone()));
        }
        for (rank, reply) in replies.into_iter().enumerate() {
            let key = reply.session.prompt_key();
            if key.is_some() && path.visits(key) >= MAX_REPEATS {
                self.is_in_doubt = true;
                continue;
            }
            let mut next = path.then(reply.session);
            next.cost +=
                1 + rank + DETOUR * (usize::from(rank > 0) + 2 * usize::from(reply.is_refusal));
            next.invented.extend(reply.invented);
            self.push(next);
        }
    }

    fn push(&mut self, path: Path) {
        match path.end.wait {
            Wait::Read(_) => {
                self.pushed += 1;
                self.queue.insert((path.cost, self.pushed), path);
            }
            Wait::Exit => _ = self.ended.get_or_insert(path),
            Wait::Fault(_) | Wait::Runaway(_) => _ = self.broke.get_or_insert(path),
            Wait::OutOfBudget => self.is_in_doubt = true,
        }
    }

    /// What the program does with each answer worth trying, the most promising first.
    fn replies(&self, path: &Path) -> Vec<Reply> {
        let (driver, prompt) = (self.brief.driver, &*path.end);
        if let Some(answer) = guesses::hinted(self.brief.hints, prompt) {
            return vec![Reply::new(driver.send(prompt, &answer), None)];
        }
        let oddities = guesses::oddities(prompt, self.brief.rules);
        let odd_keys: Vec<_> =
            oddities.iter().map(|answer| driver.send(prompt, answer).prompt_key()).collect();
        let takes_anything = odd_keys.iter().all(|key| key.is_some() && *key == odd_keys[0]);
        let invented = if takes_anything {
            guesses::inventions(prompt, self.brief.rules, &path.invented)
        } else {
            Vec::new()
        };
        let listed = guesses::choices(prompt)
            .into_iter()
            .chain(guesses::centre_letters(prompt))
            .filter(|answer| !invented.contains(answer));
        let mut replies: Vec<Reply> = invented
            .iter()
            .map(|answer| Reply::new(driver.send(prompt, answer), Some(answer.clone())))
            .collect();
        replies.extend(listed.map(|answer| Reply::new(driver.send(prompt, &answer), None)));

        // What most answers do at a menu is to be refused, even if the program then reads somewhere else.
        let is_commonplace = |is_alike: &dyn Fn(&Reply) -> bool| {
            2 * replies.iter().filter(|other| is_alike(other)).count() > replies.len()
        };
        let has_usual_effect =
            |reply: &Reply| is_commonplace(&|other| other.effect == reply.effect);
        let is_back = |reply: &Reply| {
            let key = reply.session.prompt_key();
            key.is_some()
                && (path.visits(key) > 0
                    || (reply.session.site() == prompt.site() && has_usual_effect(reply)))
        };
        let live = || replies.iter().filter(|reply| reply.session.read().is_some());
        let has_way_on = live().any(|reply| !is_back(reply));
        let has_rare_effect = live().any(|reply| !has_usual_effect(reply));
        let rank = |reply: &Reply| {
            let is_refusal =
                is_back(reply) && (has_way_on || (has_rare_effect && has_usual_effect(reply)));
            (
                reply.session.read().is_none(),
                is_refusal,
                is_commonplace(&|other| other.effect.0 == reply.effect.0),
            )
        };
        let order: Vec<_> = replies.iter().map(rank).collect();
        let mut ranked: Vec<_> = order.into_iter().zip(replies).collect();
        ranked.sort_by_key(|(order, _)| *order);
        let mut kept: Vec<Reply> = Vec::new();
        for ((_, is_refusal, _), mut reply) in ranked {
            reply.is_refusal = is_refusal;
            let most = if reply.is_refusal { 1 } else { MAX_ALIKE };
            if kept.iter().filter(|other| other.effect == reply.effect).count() < most {
                kept.push(reply);
            }
        }
        kept
    }
}

struct Reply {
    session: Session,
    invented: Option<Answer>,
    /// The next question, and the shape of the text before it.
    effect: (Option<PromptKey>, u64),
    is_refusal: bool,
}

impl Reply {
    fn new(session: Session, invented: Option<Answer>) -> Self {
        let mut hasher = FxHasher::default();
        text::lines(&session.present(), &[])
            .iter()
            .take(200)
            .for_each(|line| hasher.write_u64(line.shape()));
        Self {
            effect: (session.prompt_key(), hasher.finish()),
            session,
            invented,
            is_refusal: false,
        }
    }
}
