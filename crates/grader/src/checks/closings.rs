//! What a program says at the end of a game. No wording is expected: each outcome must have words of its own, and
//! the words that tell one winner from the other must not be the loser's name.

use super::Facts;
use super::fault::{Doubt, Fault};
use super::wording::{
    Features, HARDLY_EVER, NEARLY_ALWAYS, OFTEN, Routine, Shares, colour_feature, features,
};
use crate::board::{PAINT, shape};
use crate::play::{After, Reply, Trace};
use inarow_engine::{Outcome, Player, Position};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

const OUTCOMES: [Outcome; 3] =
    [Outcome::Win(Player::First), Outcome::Win(Player::Second), Outcome::Draw];
/// A result that names the loser beside one of these goes to a person. No word ever decides a check.
const WORDS_OF_LOSING: &str = "lose loses loser lost losing defeat defeated beaten beats sorry luck pierde pierdes perdido \
    perdedor perdiste perd perdu perdant perdeu perde perso verliert verloren verlierer thua kalah kaybetti przegrywa";

pub(super) struct Closings {
    /// For each of [`OUTCOMES`], without a win in the last cell.
    said: [Shares; 3],
    /// For each of them, the lines of words that it most often brings.
    usual_lines: [Vec<String>; 3],
    /// For each player's win, what its words have without the lines that a draw has too, such as a score.
    headlines: [Shares; 2],
    /// For the words of each end that the rules do not have, the most moves that they have come after.
    latest_uses: FxHashMap<Features, usize>,
    /// The features that depend on the outcome. A move count or an echo of the board does not.
    telling: Features,
    /// How many games of each outcome ended with just these telling features.
    uses: FxHashMap<Features, [usize; 3]>,
    /// What the prompts and the tokens call each player.
    pub(super) names: [Features; 2],
    /// A fault of all wins alike.
    pub(super) flaw: Option<Fault>,
    /// The player whom every win is announced for, though a score or the like tells the wins apart.
    always_named: Option<Player>,
    /// Whether the words that ordinary moves also bring are what tells the winners apart.
    relies_on_routine: bool,
    /// Whether wins with room to spare were seen, and none of them was silent.
    announces_wins: bool,
    /// The most moves that any game has lasted.
    longest_game: usize,
}

fn slot(outcome: Outcome) -> usize {
    OUTCOMES.iter().position(|&known| known == outcome).unwrap_or(0)
}

/// Whether a won game has no room left. A computer that moves after the win may be the one to take the last cell.
pub(crate) fn is_last_cell_win(trace: &Trace) -> bool {
    let is_full = trace.expected.count() as usize == trace.rules().cells();
    is_full && trace.outcome() != Some(Outcome::Draw)
}

/// How many games with each outcome end with each text.
fn closing_texts<'t>(traces: &'t [Trace], routine: &Routine) -> FxHashMap<(&'t str, usize), usize> {
    let has_closed = |trace: &&Trace| match &trace.after {
        After::Breaks(_) => routine.has_news(&trace.text),
        _ => trace.is_over(),
    };
    let plain = traces.iter().filter(|trace| trace.illegal().is_none() && !is_last_cell_win(trace));
    // Wins after which a computer still moved show how they are announced only if there are no others.
    let (mut late, prompt): (Vec<_>, Vec<_>) =
        plain.filter(has_closed).partition(|trace| trace.reply == Reply::AfterEnd);
    if late.first().is_some_and(|late| prompt.iter().any(|it| it.outcome() == late.outcome())) {
        late.clear();
    }
    let mut texts = FxHashMap::default();
    for trace in prompt.into_iter().chain(late) {
        trace.outcome().inspect(|&end| *texts.entry((&*trace.text, slot(end))).or_default() += 1);
    }
    texts
}

fn usual_lines(texts: &FxHashMap<(&str, usize), usize>, routine: &Routine) -> [Vec<String>; 3] {
    std::array::from_fn(|slot| {
        let own = texts.iter().filter(|((_, it), _)| *it == slot);
        let commonest = own.map(|(&(text, _), times)| (times, text)).max();
        let news = commonest.into_iter().flat_map(|(_, text)| routine.news(text));
        let has_words = |line: &&str| !line.starts_with(PAINT) && !shape(line).is_empty();
        news.filter(has_words).map(String::from).collect()
    })
}

fn latest_uses(traces: &[Trace], routine: &Routine) -> FxHashMap<Features, usize> {
    let mut ends =
        Vec::from_iter(traces.iter().filter(|it| it.is_over() && it.outcome().is_none()));
    ends.sort_by_key(|trace| Reverse(trace.position.plies()));
    let (mut texts, mut uses) = (FxHashSet::default(), FxHashMap::default());
    for trace in ends.into_iter().filter(|trace| texts.insert(&trace.text)) {
        uses.entry(features(routine.news(&trace.text))).or_insert(trace.position.plies());
    }
    uses
}

fn names_of(player: Player, routine: &Routine, facts: &Facts) -> Features {
    let (glyph, colour) = facts.tokens[player.index()].unzip();
    let glyph = glyph.filter(|glyph| !glyph.is_whitespace() && !glyph.is_numeric());
    let mut names = routine.names[player.index()].clone();
    names.extend(glyph.map(|glyph| glyph.to_lowercase().to_string()));
    names.extend(colour.flatten().map(colour_feature));
    names
}

impl Closings {
    pub(super) fn of(traces: &[Trace], routine: &Routine, facts: &Facts) -> Self {
        let texts = closing_texts(traces, routine);
        let tally = |has_line: &dyn Fn(&str) -> bool| {
            let mut shares: [Shares; 3] = Default::default();
            for (&(text, slot), &times) in &texts {
                shares[slot].add(features(text.lines().filter(|line| has_line(line))), times);
            }
            shares
        };
        let said = tally(&|line| !routine.has(line, HARDLY_EVER));
        let present = || said.iter().filter(|shares| shares.texts > 0);
        let varies = |feature: &&String| {
            present().any(|one| present().any(|other| one.of(feature) - other.of(feature) >= OFTEN))
        };
        let telling: Features =
            present().flat_map(|shares| shares.at_least(OFTEN)).filter(varies).cloned().collect();
        let mut uses: FxHashMap<Features, [usize; 3]> = FxHashMap::default();
        for (&(text, slot), &times) in &texts {
            uses.entry(&features(routine.news(text)) & &telling).or_default()[slot] += times;
        }
        let names = Player::BOTH.map(|player| names_of(player, routine, facts));
        let names = [&names[0] - &names[1], &names[1] - &names[0]];
        let longest_game = traces.iter().map(|trace| trace.position.plies()).max().unwrap_or(0);
        let mut wins = texts.keys().filter(|&&(_, it)| it != slot(Outcome::Draw)).peekable();
        let announces_wins = wins.peek().is_some() && wins.all(|(text, _)| routine.has_news(text));
        let usual_lines = usual_lines(&texts, routine);
        let of_draw = Vec::from_iter(usual_lines[slot(Outcome::Draw)].iter().map(|it| shape(it)));
        let [first, second, _] = tally(&|line| {
            !routine.has(line, HARDLY_EVER)
                && !line.starts_with(PAINT)
                && !of_draw.contains(&shape(line))
        });
        let (flaw, always_named, relies_on_routine) = Default::default();
        let mut closings = Self {
            said,
            usual_lines,
            headlines: [first, second],
            latest_uses: latest_uses(traces, routine),
            telling,
            uses,
            names,
            flaw,
            always_named,
            relies_on_routine,
            announces_wins,
            longest_game,
        };
        let [first, second, _] = &closings.said;
        let is_named =
            |word: &String| closings.is_name(word) || facts.own_name.as_ref() == Some(word);
        let differ = |[first, second, _]: &[Shares; 3]| {
            !first.against(&[second]).is_empty() || !second.against(&[first]).is_empty()
        };
        let has_name =
            first.at_least(NEARLY_ALWAYS).chain(second.at_least(NEARLY_ALWAYS)).any(is_named);
        // Two people take "you" for the one who has just moved. Against a computer it is always the person.
        closings.relies_on_routine = !routine.has_replies
            && !has_name
            && !differ(&closings.said)
            && differ(&tally(&|_| true));
        closings.flaw = closings.find_flaw(routine, facts);
        closings.always_named =
            Player::BOTH.into_iter().find(|&it| closings.takes_credit(it, routine));
        closings
    }

    fn is_name(&self, word: &str) -> bool {
        matches!(word, "1" | "2") || self.names.iter().any(|names| names.contains(word))
    }

    fn find_flaw(&self, routine: &Routine, facts: &Facts) -> Option<Fault> {
        let [first, second, _] = &self.said;
        if first.texts == 0 || second.texts == 0 {
            return None;
        }
        if facts.is_bitmap && first.at_least(OFTEN).eq(second.at_least(OFTEN)) {
            let is_told =
                self.relies_on_routine || first.at_least(OFTEN).any(|it| self.is_name(it));
            return (!is_told).then_some(Fault::Doubt(Doubt::ResultInPixels));
        }
        let own_words = |one: usize, other: usize| {
            &self.said[one].against(&[&self.said[other]])
                | &self.headlines[one].against(&[&self.headlines[other]])
        };
        let own = [own_words(0, 1), own_words(1, 0)];
        let uses_name = |winner: usize, named: usize| !own[winner].is_disjoint(&self.names[named]);
        let is_by_order = routine.names.iter().all(Features::is_empty) && facts.has_fixed_starter;
        let is_swapped = uses_name(0, 1)
            || uses_name(1, 0)
            || (is_by_order && own[0].contains("2") && own[1].contains("1"));
        if !is_swapped || uses_name(0, 0) || uses_name(1, 1) {
            return None;
        }
        let mut words = first.at_least(OFTEN).chain(second.at_least(OFTEN));
        let may_say_lost =
            words.any(|word| WORDS_OF_LOSING.split_whitespace().any(|losing| losing == word));
        Some(if may_say_lost { Fault::Doubt(Doubt::LoserIsNamed) } else { Fault::NamesSwapped })
    }

    /// Whether both wins have the same headline, and it names `player` alone.
    fn takes_credit(&self, player: Player, routine: &Routine) -> bool {
        let [own, other] = [player, player.other()].map(|it| &self.headlines[it.index()]);
        let is_said = |word: &String| other.of(word) >= NEARLY_ALWAYS;
        // A figure or a colour by itself may stand for anything.
        let is_name = |it: &String| it.starts_with(char::is_alphabetic) && is_said(it);
        self.said[slot(Outcome::Draw)].texts > 0
            && own.at_least(NEARLY_ALWAYS).eq(other.at_least(NEARLY_ALWAYS))
            && routine.names[player.index()].iter().any(is_name)
            && self.names[player.other().index()].iter().all(|it| other.of(it) < NEARLY_ALWAYS)
    }

    /// What is wrong with `news` as the words for `outcome`. `is_full` is for a win in the last cell.
    pub(super) fn fault(&self, news: &Features, outcome: Outcome, is_full: bool) -> Option<Fault> {
        let [first, second, draw] = &self.said;
        if self.flaw.is_some() && outcome != Outcome::Draw && !is_full {
            return self.flaw;
        }
        if news.is_empty() {
            let is_in_pixels = self.flaw == Some(Fault::Doubt(Doubt::ResultInPixels));
            return match outcome {
                _ if is_in_pixels => None,
                Outcome::Draw => Some(Fault::SilentDraw),
                Outcome::Win(_) if is_full && self.announces_wins => Some(Fault::WinCalledDraw),
                Outcome::Win(_) => Some(Fault::SilentWin),
            };
        }
        let meant = self.meaning(news, outcome);
        let (draw_words, runs_on) = (draw.against(&[first, second]), self.runs_on(news, outcome));
        let Outcome::Win(winner) = outcome else {
            return (runs_on || meant != outcome).then_some(Fault::DrawCalledWin);
        };
        let lacks_own = self.said[winner.index()].against(&[draw]).is_disjoint(news);
        let is_like_draw = lacks_own && !draw_words.is_empty() && draw_words.is_subset(news);
        match meant {
            _ if !is_full && runs_on => Some(Fault::TwoResults),
            _ if is_full && (meant == Outcome::Draw || is_like_draw) => Some(Fault::WinCalledDraw),
            _ if self.always_named == Some(winner.other()) => Some(Fault::WrongWinner),
            Outcome::Win(_) if self.relies_on_routine || self.flaw.is_some() => None,
            _ => (meant != outcome).then_some(Fault::WrongWinner),
        }
    }

    /// Whether `news` goes on from its own result into the whole of another, as it does where a jump or the end of a
    /// string is missing.
    fn runs_on(&self, news: &Features, truth: Outcome) -> bool {
        let own = slot(truth);
        let slots = [1, 2].map(|step| [own, (own + step) % 3, (own + 3 - step) % 3]);
        slots.into_iter().any(|it| self.has_words_of(news, it) || self.has_lines_of(news, it))
    }

    /// A winner's words must have their name among them, or they may be only the start of a longer phrase.
    fn has_words_of(&self, news: &Features, slots @ [_, other, _]: [usize; 3]) -> bool {
        let [said, of_other, of_third] = slots.map(|it| &self.said[it]);
        let telling = of_other.against(&[of_third]);
        let is_named = self.names.get(other).is_none_or(|names| !names.is_disjoint(&telling));
        let says_more =
            of_other.against(&[said]).is_empty() && !said.against(&[of_other]).is_empty();
        of_third.texts > 0
            && is_named
            && says_more
            && !telling.is_empty()
            && telling.is_subset(news)
    }

    /// Whole lines that come after the result's own need no name, which a computer seldom has.
    fn has_lines_of(&self, news: &Features, slots @ [_, other, _]: [usize; 3]) -> bool {
        let shapes =
            |slot: usize| Vec::from_iter(self.usual_lines[slot].iter().map(|it| shape(it)));
        let [own, of_other, of_third] = slots.map(shapes);
        let lines = self.usual_lines[other].iter().filter(|line| !of_third.contains(&shape(line)));
        let mut telling = features(lines.map(String::as_str));
        telling.retain(|feature| self.said[other].of(feature) >= NEARLY_ALWAYS);
        let says_more = own.len() > of_other.len() && own.ends_with(&of_other);
        // With no third result to compare them with, only a name shows that they are more than a farewell.
        let is_named = self.names.get(other).is_some_and(|names| !names.is_disjoint(&telling));
        let is_result = is_named || (!of_third.is_empty() && !telling.is_empty());
        says_more && is_result && telling.is_subset(news)
    }

    /// The outcome that these words are most used for. If that cannot be told, it is `truth`.
    fn meaning(&self, news: &Features, truth: Outcome) -> Outcome {
        let Some(uses) = self.uses.get(&(news & &self.telling)) else { return truth };
        let rank = |&outcome: &Outcome| {
            let slot = slot(outcome);
            let is_named = self.names.get(slot).is_some_and(|names| !names.is_disjoint(news));
            let share = uses[slot] * 100 / self.said[slot].texts.max(1);
            (uses[slot] > 0, is_named, share / 25, slot != 2, uses[slot])
        };
        OUTCOMES.into_iter().rev().max_by_key(rank).unwrap_or(truth)
    }

    /// Whether `news` has all that one outcome nearly always brings.
    pub(super) fn has_words_of_an_end(&self, news: &Features) -> bool {
        let usual = |shares: &Shares| Features::from_iter(shares.at_least(NEARLY_ALWAYS).cloned());
        self.said.iter().map(usual).any(|usual| !usual.is_empty() && usual.is_subset(news))
    }

    pub(super) fn has_telling_words(&self, news: &Features) -> bool {
        !self.telling.is_disjoint(news)
    }

    /// The outcome whose usual words are most like `news`, for a game that ended when it should not have.
    pub(super) fn likest(&self, news: &Features, end: &Position) -> Option<Outcome> {
        // The same words mean the same, however soon they come.
        let plies = end.plies().max(self.latest_uses.get(news).copied().unwrap_or(0));
        let is_late = |plies| 2 * plies > end.rules().cells();
        let likeness = |outcome: Outcome| {
            let usual: Features = self.said[slot(outcome)].at_least(0.5).cloned().collect();
            100 * (&usual & news).len() / (&usual | news).len().max(1)
        };
        let best = OUTCOMES.into_iter().rev().max_by_key(|&outcome| likeness(outcome))?;
        let [first, second, draw] = &self.said;
        let mut of_any_win =
            first.at_least(NEARLY_ALWAYS).filter(|it| second.of(it) >= NEARLY_ALWAYS);
        let names_no_winner = !self.telling.is_empty() && !self.has_telling_words(news);
        let lacks_some = |win: &Shares| win.at_least(NEARLY_ALWAYS).any(|it| !news.contains(it));
        // If no true draw was ever reached, the program's draw is an end that lacks much of what every win says, or
        // one that no game gets past and that is not quite either player's win.
        let lacks_much =
            of_any_win.any(|word| !news.contains(word)) && (likeness(best) < 50 || names_no_winner);
        let is_last_resort = plies == self.longest_game && lacks_some(first) && lacks_some(second);
        let is_unlike_wins =
            first.texts > 0 && second.texts > 0 && is_late(plies) && (lacks_much || is_last_resort);
        match news.is_empty() {
            false if draw.texts == 0 && is_unlike_wins => Some(Outcome::Draw),
            // With no true win to compare them with, the words of a draw may be those of a false win in the last cell.
            _ if best == Outcome::Draw
                && first.texts + second.texts == 0
                && !is_late(end.plies()) =>
            {
                None
            }
            _ => (likeness(best) > 0).then_some(best),
        }
    }
}
