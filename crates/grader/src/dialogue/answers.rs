//! What to try at a prompt. Its words only add answers to try: the program's reactions tell them apart.

use super::Brief;
use crate::Hints;
use crate::run::{Runner, Session};
use rustc_hash::FxHashSet;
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
    pub(crate) fn at(Brief { runner, rules, hints }: Brief, prompt: &Rc<Session>) -> Self {
        let mut sizes = [rules.width(), rules.height(), rules.line()].map(|size| size.to_string());
        for (answer, _) in prompt.input.answers() {
            if let Some(at) = sizes.iter().position(|size| size == answer) {
                sizes[at..].rotate_left(1);
            }
        }
        let tried = hinted(prompt, hints).map_or_else(|| candidates(prompt, &sizes), |it| vec![it]);
        let afters = Vec::from_iter(tried.iter().map(|answer| runner.send(prompt, answer)));
        let sequels = sequels(runner, prompt, &afters);
        let quantities = quantities(prompt, sizes.into());
        let mut answers = Self { groups: Vec::new(), sequels, quantities };
        for after in afters {
            let is_alike =
                |it: &Rc<_>| is_treated_alike(it, &after) && answers.have_same_sequel(it, &after);
            match answers.groups.iter().position(|group| is_alike(&group[0])) {
                Some(group) => answers.groups[group].push(after),
                None => answers.groups.push(vec![after]),
            }
        }
        answers
    }

    /// What follows each answer.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Rc<Session>> {
        self.groups.iter().flatten()
    }

    pub(super) fn have_same_sequel(&self, one: &Rc<Session>, other: &Rc<Session>) -> bool {
        self.sequels_of(one, other).is_none_or(|(one, other)| is_treated_alike(one, other))
    }

    fn sequels_of(&self, one: &Rc<Session>, other: &Rc<Session>) -> Option<(&Session, &Session)> {
        let of = |after| self.sequels.iter().find(|[fork, _]| Rc::ptr_eq(fork, after));
        Some((&of(one)?[1], &of(other)?[1]))
    }

    /// Whether it makes no difference what is typed, short of input that the system itself refuses.
    pub(crate) fn is_pause(&self) -> bool {
        let all = self.all().count();
        self.groups.iter().any(|group| group.len() + MOST_SYNONYMS >= all && is_open(group))
            && self.groups.iter().all(|group| group[0].prompt() == self.groups[0][0].prompt())
    }

    /// Whether `after` is in the largest group, which is most often what the program does with nonsense.
    pub(crate) fn is_commonest(&self, after: &Rc<Session>) -> bool {
        let largest = self.groups.iter().rev().max_by_key(|group| group.len());
        largest.is_some_and(|group| is_open(group) && has(group, after))
    }

    /// Whether no other answer does what this one does, or else all do the same.
    pub(crate) fn is_rare(&self, after: &Rc<Session>) -> bool {
        let is_only = |group: &Vec<Rc<Session>>| group.len() == 1 && Rc::ptr_eq(&group[0], after);
        self.groups.iter().any(is_only) || self.groups.iter().all(|group| group.len() > 1)
    }

    /// Whether few other answers do what this one does.
    pub(crate) fn is_special(&self, after: &Rc<Session>) -> bool {
        self.groups.iter().any(|group| !is_open(group) && has(group, after))
    }

    /// How many answers lead where `after` does.
    pub(crate) fn leading_like(&self, after: &Session) -> usize {
        self.all().filter(|other| other.prompt() == after.prompt()).count()
    }

    /// The few answers of a group that are worth following, the likeliest first. Answers that take the same way
    /// may still be stored, and matter later.
    pub(crate) fn delegates<'g>(&self, group: &'g [Rc<Session>]) -> Vec<&'g Rc<Session>> {
        let is_text = |answer: &str| answer.parse::<i32>().is_err() && !answer.is_empty();
        let free_text = group.iter().find(|after| is_text(after.answer()));
        let with = |number: &String| group.iter().find(|after| after.answer() == number);
        let typical = free_text.into_iter().chain(self.quantities.iter().filter_map(with));
        let mut chosen = Vec::from_iter(typical.filter(|_| is_open(group)));
        if chosen.is_empty() {
            chosen.extend(group.iter().take(MOST_SYNONYMS));
        }
        // An answer that leaves no trace cannot matter later.
        chosen.dedup_by(|a, b| self.sequels_of(a, b).is_some_and(|(a, b)| a.is_in_state_of(b)));
        let mut answers = FxHashSet::default();
        chosen.retain(|after| answers.insert(after.answer().to_lowercase()));
        chosen
    }
}

fn is_open(group: &[Rc<Session>]) -> bool {
    group.len() > MOST_SYNONYMS
}

fn has(group: &[Rc<Session>], after: &Rc<Session>) -> bool {
    group.iter().any(|other| Rc::ptr_eq(other, after))
}

/// The numbers to give at a prompt that takes many, the likeliest first.
fn quantities(prompt: &Session, sizes: Vec<String>) -> Vec<String> {
    let text = last_lines(prompt, 3).join(" ");
    let is_offered = |small: &String| runs(&text, |c| c.is_ascii_digit()).any(|it| it == small);
    let (offered, others): (Vec<_>, _) =
        ["1", "2", "0"].map(String::from).into_iter().partition(is_offered);
    // A menu may store its choice unchecked, and then only the screen tells which numbers matter.
    let item = |line: &String| {
        let mut words = runs(line, char::is_alphanumeric);
        let number = words.next().filter(|word| word.len() == 1 && word.parse::<u8>().is_ok())?;
        words.next().filter(|word| word.len() > 1).map(|_| number.to_string())
    };
    let items = Vec::from_iter(last_lines(prompt, 8).iter().filter_map(item));
    // A prompt that offers two small numbers is a choice. Another may well ask for the size of the game.
    match offered.len().max(items.len()) {
        0 | 1 => [sizes, offered, others, items].concat(),
        _ => [offered, items, others, sizes].concat(),
    }
}

fn runs(text: &str, belongs: fn(char) -> bool) -> impl DoubleEndedIterator<Item = &str> {
    text.split(move |glyph| !belongs(glyph)).filter(|run| !run.is_empty())
}

/// Whether two answers end at the same place after the same number of steps.
fn is_treated_alike(one: &Session, other: &Session) -> bool {
    one.steps == other.steps && one.prompt() == other.prompt()
}

fn sequels(runner: &Runner, prompt: &Session, afters: &[Rc<Session>]) -> Vec<[Rc<Session>; 2]> {
    let next = afters.get(afters.len() / 2).and_then(|after| after.prompt());
    let is_put_off = |after: &&Rc<Session>| next.is_some() && after.prompt() == next;
    let put_off = Vec::from_iter(afters.iter().filter(is_put_off));
    if next == prompt.prompt() || put_off.len() + MOST_SYNONYMS < afters.len() {
        return Vec::new();
    }
    let confirm = |question: &Rc<Session>| {
        let yes = if question.wants_number() { "1" } else { "y" };
        runner.send(question, offered(question).first().map_or(yes, String::as_str))
    };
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
    let sides =
        [runs(before, char::is_alphabetic).next_back(), runs(after, char::is_alphabetic).next()];
    sides.into_iter().flatten().filter(|_| !question.wants_number()).map(String::from).collect()
}

/// The answer of an override, and then the simple ones.
pub(crate) fn likely_answers(question: &Session, hints: &Hints) -> Vec<String> {
    hinted(question, hints).into_iter().chain(simple_answers(question)).collect()
}

fn hinted(prompt: &Session, hints: &Hints) -> Option<String> {
    let text = last_lines(prompt, 2).join("\n");
    hints.answers.iter().find(|(key, _)| text.contains(*key)).map(|(_, answer)| answer.clone())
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
        let lines = last_lines(prompt, 8);
        let words = |line| {
            let words = runs(line, char::is_alphanumeric).filter(|word| word.len() > 1);
            words.filter(|word| !prompt.wants_number() || word.parse::<u16>().is_ok())
        };
        let lines = lines.iter().map(String::as_str);
        answers.extend(lines.clone().flat_map(words).rev().take(WORDS_TRIED).map(String::from));
        // A list of commands has each at the start of its line.
        answers.extend(lines.filter_map(|line| words(line).next()).map(String::from));
        answers.extend_from_slice(sizes);
    }
    let mut tried = FxHashSet::default();
    answers.retain(|answer| tried.insert(answer.clone()));
    answers
}

/// The lines that are not blank, up to the cursor.
pub(super) fn last_lines(prompt: &Session, count: usize) -> Vec<String> {
    let mut lines = Vec::from_iter(prompt.present.lines_back().take(count));
    lines.reverse();
    lines
}
