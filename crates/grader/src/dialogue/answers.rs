//! What to try at a prompt. Its words only add answers to try: the program's reactions tell them apart.

use crate::Hints;
use crate::run::{Runner, Session};
use inarow_engine::Rules;
use std::rc::Rc;

/// What most programs take at a pause or a confirmation.
const SIMPLE_ANSWERS: [&str; 7] = ["1", "0", "2", "y", "Y", "n", ""];
pub(crate) const NAMES: [&str; 4] = ["Alpha", "Bravo", "Delta", "Gamma"];
const TOKENS: [&str; 4] = ["X", "O", "@", "#"];
const ARROWS: [&str; 4] = ["\x1b[C", "\x1b[D", "\x1b[B", "\x1b[A"];
/// More answers than this that do the same are not a choice, but a quantity, a name or a mistake.
const MOST_SYNONYMS: usize = 4;
/// The words that are taken from the end of a prompt, to be tried as answers.
const WORDS_TRIED: usize = 12;

/// The answers to one prompt, grouped by what the program does with them.
pub(crate) struct Answers {
    pub(crate) groups: Vec<Vec<Rc<Session>>>,
    /// If nearly every answer leads to one next prompt: each fork, and what comes of saying yes there. A choice may
    /// be acted on only once it has been confirmed.
    sequels: Vec<[Rc<Session>; 2]>,
    /// The numbers to give where many will do, the likeliest first.
    quantities: Vec<String>,
}

impl Answers {
    pub(crate) fn at(runner: &Runner, prompt: &Rc<Session>, rules: Rules, hints: &Hints) -> Self {
        let mut sizes =
            [rules.width(), rules.height(), rules.line()].map(|size| size.to_string()).to_vec();
        for (answer, _) in prompt.input.answers() {
            if let Some(at) = sizes.iter().position(|size| size == answer) {
                sizes[at..].rotate_left(1);
            }
        }
        let answers = match hinted(prompt, hints) {
            Some(answer) => vec![answer.clone()],
            None => candidates(prompt, &sizes),
        };
        let text = last_lines(prompt, 3).join(" ");
        let is_offered =
            |small: &String| text.split(|c: char| !c.is_ascii_digit()).any(|word| word == small);
        let (offered, others): (Vec<String>, Vec<String>) =
            ["1", "2", "0"].map(String::from).into_iter().partition(is_offered);
        // A menu may store its choice unchecked, and then only the screen tells which numbers matter.
        let item = |line: &String| {
            let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
            let number =
                words.next().filter(|word| word.len() == 1 && word.parse::<u8>().is_ok())?;
            words.next().filter(|word| word.len() > 1).map(|_| number.to_string())
        };
        let items = Vec::from_iter(last_lines(prompt, 8).iter().filter_map(item));
        // A prompt that offers two small numbers is a choice. Another may well ask for the size of the game.
        let quantities = match offered.len().max(items.len()) {
            0 | 1 => [sizes, offered, others, items],
            _ => [offered, items, others, sizes],
        };
        let afters = Vec::from_iter(answers.iter().map(|answer| runner.send(prompt, answer)));
        let sequels = sequels(runner, prompt, &afters);
        let mut answers = Self { groups: Vec::new(), sequels, quantities: quantities.concat() };
        for after in afters {
            let is_alike = |group: &Vec<Rc<Session>>| {
                is_treated_alike(&group[0], &after) && answers.have_same_sequel(&group[0], &after)
            };
            match answers.groups.iter().position(is_alike) {
                Some(group) => answers.groups[group].push(after),
                None => answers.groups.push(vec![after]),
            }
        }
        answers
    }

    pub(crate) fn have_same_sequel(&self, one: &Rc<Session>, other: &Rc<Session>) -> bool {
        self.sequel(one)
            .zip(self.sequel(other))
            .is_none_or(|(one, other)| is_treated_alike(one, other))
    }

    fn sequel(&self, after: &Rc<Session>) -> Option<&Session> {
        self.sequels.iter().find(|[fork, _]| Rc::ptr_eq(fork, after)).map(|[_, sequel]| &**sequel)
    }

    /// Whether it makes no difference what is typed, short of input that the system itself refuses.
    pub(crate) fn is_pause(&self) -> bool {
        let all: usize = self.groups.iter().map(Vec::len).sum();
        self.groups.iter().any(|group| group.len() + MOST_SYNONYMS >= all && is_open(group))
            && self.groups.iter().all(|group| group[0].prompt() == self.groups[0][0].prompt())
    }

    /// Whether `after` is in the largest group, which is most often what the program does with nonsense.
    pub(crate) fn is_commonest(&self, after: &Rc<Session>) -> bool {
        let largest = self.groups.iter().rev().max_by_key(|group| group.len());
        largest.is_some_and(|group| {
            is_open(group) && group.iter().any(|other| Rc::ptr_eq(other, after))
        })
    }

    /// Whether no other answer does what this one does, or else all do the same.
    pub(crate) fn is_rare(&self, after: &Rc<Session>) -> bool {
        let is_only = |group: &Vec<Rc<Session>>| group.len() == 1 && Rc::ptr_eq(&group[0], after);
        self.groups.iter().any(is_only) || self.groups.iter().all(|group| group.len() > 1)
    }

    /// Whether few other answers do what this one does.
    pub(crate) fn is_special(&self, after: &Rc<Session>) -> bool {
        self.groups
            .iter()
            .any(|group| !is_open(group) && group.iter().any(|other| Rc::ptr_eq(other, after)))
    }

    /// Whether few other answers lead where `after` does.
    pub(crate) fn is_alone(&self, after: &Session) -> bool {
        let alike = self.groups.iter().filter(|group| group[0].prompt() == after.prompt());
        alike.map(Vec::len).sum::<usize>() <= 2
    }

    /// The few answers of a group that are worth following, the likeliest first. Answers that take the same way
    /// may still be stored, and matter later.
    pub(crate) fn delegates<'g>(&self, group: &'g [Rc<Session>]) -> Vec<&'g Rc<Session>> {
        let with =
            |answer: &str| group.iter().find(|after| after.input.last_answer() == Some(answer));
        let mut chosen: Vec<&Rc<Session>> = Vec::new();
        if is_open(group) {
            let is_number = |after: &Rc<Session>| answer_of(after).parse::<i32>().is_ok();
            let free_text =
                group.iter().find(|after| !is_number(after) && !answer_of(after).is_empty());
            let numbers = self.quantities.iter().filter_map(|number| with(number));
            chosen.extend(free_text.into_iter().chain(numbers));
        }
        chosen.extend(
            group.iter().take(MOST_SYNONYMS).filter(|_| chosen.is_empty()).collect::<Vec<_>>(),
        );
        // An answer that leaves no trace cannot matter later.
        chosen.dedup_by(|one, other| {
            self.sequel(one)
                .zip(self.sequel(other))
                .is_some_and(|(one, other)| one.is_in_state_of(other))
        });
        let mut answers = Vec::new();
        chosen.retain(|after| {
            let answer = answer_of(after).to_lowercase();
            !answers.contains(&answer) && {
                answers.push(answer);
                true
            }
        });
        chosen
    }
}

fn is_open(group: &[Rc<Session>]) -> bool {
    group.len() > MOST_SYNONYMS
}

fn answer_of(session: &Session) -> &str {
    session.input.last_answer().unwrap_or_default()
}

/// Whether two answers end at the same place after the same number of steps.
fn is_treated_alike(one: &Session, other: &Session) -> bool {
    one.steps == other.steps && one.prompt() == other.prompt()
}

fn sequels(runner: &Runner, prompt: &Session, afters: &[Rc<Session>]) -> Vec<[Rc<Session>; 2]> {
    let next = afters
        .get(afters.len() / 2)
        .and_then(|after| after.prompt())
        .filter(|&next| Some(next) != prompt.prompt());
    let put_off =
        Vec::from_iter(afters.iter().filter(|after| next.is_some() && after.prompt() == next));
    if put_off.len() + MOST_SYNONYMS < afters.len() {
        return Vec::new();
    }
    let yes = |question: &Session| {
        offered(question)
            .into_iter()
            .next()
            .unwrap_or(if question.wants_number() { "1" } else { "y" }.into())
    };
    let confirm = |after: &Rc<Session>| runner.send(after, &yes(after));
    put_off.into_iter().map(|after| [after.clone(), confirm(after)]).collect()
}

/// A few answers that get past most pauses and confirmations: those that the question offers, and the usual ones.
pub(crate) fn simple_answers(question: &Session) -> Vec<String> {
    let mut answers = Vec::from_iter(SIMPLE_ANSWERS.map(String::from));
    for offered in offered(question) {
        answers.extend((!answers.contains(&offered)).then_some(offered));
    }
    answers
}

/// The words on both sides of a stroke at the end of a question, such as `(o/n)`.
fn offered(question: &Session) -> Vec<String> {
    let line = last_lines(question, 1).concat();
    let (before, after) = line.rsplit_once(['/', '|']).unwrap_or_default();
    let words = |text| {
        Vec::from_iter(
            str::split(text, |c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()),
        )
    };
    let sides = [words(before).pop(), words(after).first().copied()];
    sides.into_iter().flatten().filter(|_| !question.wants_number()).map(String::from).collect()
}

/// The answer that an override gives for this prompt.
pub(crate) fn hinted<'h>(prompt: &Session, hints: &'h Hints) -> Option<&'h String> {
    let text = last_lines(prompt, 2).join("\n");
    hints.answers.iter().find(|(key, _)| text.contains(key.as_str())).map(|(_, answer)| answer)
}

/// Every key that the prompt can take by itself.
pub(crate) fn single_keys(prompt: &Session) -> Vec<String> {
    let digits = "1203456789".chars().map(String::from);
    if prompt.wants_number() {
        return digits.collect();
    }
    let others = ('a'..='z').chain('A'..='Z').chain(" ,.<>".chars()).map(String::from);
    let arrows = ARROWS.into_iter().filter(|_| prompt.wants_one_key()).map(String::from);
    digits.chain(others).chain([String::new()]).chain(arrows).collect()
}

fn candidates(prompt: &Session, sizes: &[String]) -> Vec<String> {
    let unused = |options: [&str; 4]| {
        options.into_iter().find(|option| !prompt.input.has_answer(option)).map(String::from)
    };
    let mut answers = Vec::new();
    if !prompt.wants_number() {
        answers.extend(unused(NAMES).filter(|_| !prompt.wants_one_key()));
        answers.extend(unused(TOKENS));
    }
    answers.extend(single_keys(prompt));
    if !prompt.wants_one_key() {
        let text = last_lines(prompt, 8).join(" ");
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 1);
        let words = words.filter(|word| !prompt.wants_number() || word.parse::<u16>().is_ok());
        answers
            .extend(words.rev().take(WORDS_TRIED).map(String::from).chain(sizes.iter().cloned()));
    }
    let mut tried = rustc_hash::FxHashSet::default();
    answers.retain(|answer| tried.insert(answer.clone()));
    answers
}

/// The lines that are not blank, up to the cursor.
pub(super) fn last_lines(prompt: &Session, count: usize) -> Vec<String> {
    let frame = &prompt.present;
    let rows = (frame.rows().start..=frame.screen.cursor().0).rev();
    let lines = rows.map(|row| frame.line(row)).filter(|line| !line.trim().is_empty());
    let mut lines: Vec<String> = lines.take(count).collect();
    lines.reverse();
    lines
}
