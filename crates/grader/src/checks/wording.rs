//! Text as evidence, in any language: which words go with which situations.

use crate::board::{PAINT, shape, shapes, split_colour};
use crate::play::{After, Reply, Trace};
use inarow_engine::{Outcome, Player};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

/// A word, two words in a row, a colour, or a line of a picture.
pub(super) type Features = BTreeSet<String>;

/// The shares of some texts in which a feature appears. The names say what the figures are taken to mean.
pub(super) const NEARLY_ALWAYS: f64 = 0.9;
pub(super) const OFTEN: f64 = 0.25;
pub(super) const HARDLY_EVER: f64 = 0.1;

pub(super) fn features<'t>(lines: impl Iterator<Item = &'t str>) -> Features {
    let mut features = Features::new();
    for line in lines {
        let mut previous = String::new();
        // Two banners are made of the same signs, so only their whole lines tell them apart.
        features.extend((!line.contains(char::is_alphanumeric)).then(|| line.to_string()));
        for (word, colour) in line.split(' ').map(split_colour) {
            let word = word.to_lowercase();
            features.extend(colour.map(colour_feature));
            features.extend((!previous.is_empty()).then(|| format!("{previous} {word}")));
            features.insert(word.clone());
            previous = word;
        }
    }
    features
}

pub(super) fn colour_feature(colour: inarow_console::Colour) -> String {
    format!("<{}>", colour.hue().name())
}

/// How often each feature appears in the texts of one situation.
#[derive(Default)]
pub(super) struct Shares {
    counts: BTreeMap<String, usize>,
    pub(super) texts: usize,
    /// Those that appear often. An echo of the moves brings thousands that do not.
    frequent: OnceCell<Vec<String>>,
}

impl Shares {
    pub(super) fn add(&mut self, features: Features, times: usize) {
        self.texts += times;
        self.frequent.take();
        for feature in features {
            *self.counts.entry(feature).or_default() += times;
        }
    }

    pub(super) fn of(&self, feature: &str) -> f64 {
        self.counts.get(feature).map_or(0.0, |&count| count as f64 / self.texts as f64)
    }

    /// `share` is [`OFTEN`] or more.
    pub(super) fn at_least(&self, share: f64) -> impl Iterator<Item = &String> {
        let often = || self.counts.keys().filter(|it| self.of(it) >= OFTEN).cloned().collect();
        self.frequent.get_or_init(often).iter().filter(move |feature| self.of(feature) >= share)
    }

    /// What these texts nearly always have and the others hardly ever.
    pub(super) fn against(&self, others: &[&Self]) -> Features {
        let is_rare =
            |feature: &&String| others.iter().all(|other| other.of(feature) <= HARDLY_EVER);
        self.at_least(NEARLY_ALWAYS).filter(is_rare).cloned().collect()
    }
}

/// What a program says after an ordinary move.
#[derive(Default)]
pub(crate) struct Routine {
    shapes: Shares,
    /// The lines with no letters, such as the edges of the board.
    drawings: BTreeSet<String>,
    /// Other such lines, which make the picture that ends one kind of game, such as a result in big letters.
    banners: BTreeSet<String>,
    /// The shapes of what it says before it breaks down in the middle of a game. That is no result.
    last_words: BTreeSet<String>,
    /// Whether a computer moves, which may be refused in the same words as a person.
    pub(super) has_replies: bool,
    /// What it says before each player's move, and not before the other's.
    pub(super) names: [Features; 2],
}

impl Routine {
    /// `opening` is the text before the first move, which is `starter`'s.
    pub(crate) fn of(traces: &[Trace], opening: &str, starter: Player) -> Self {
        let mut texts: FxHashMap<(&str, Player), usize> = FxHashMap::default();
        for trace in ordinary(traces) {
            *texts.entry((&trace.text, trace.position.to_move())).or_default() += 1;
        }
        let (mut routine, mut turns) = (Self::default(), [Shares::default(), Shares::default()]);
        routine.has_replies = traces.iter().any(|trace| trace.reply == Reply::Made);
        let lines_before = |player| {
            let texts = texts.keys().filter(move |&&(_, it)| it == player);
            FxHashSet::from_iter(texts.flat_map(|(text, _)| text.lines()))
        };
        // A score or a legend has both names, and would hide whose turn it is.
        let common = &lines_before(Player::First) & &lines_before(Player::Second);
        for (&(text, player), &times) in &texts {
            routine.shapes.add(text.lines().map(shape).collect(), times);
            routine.drawings.extend(drawings(text).map(String::from));
            let words = text.lines().filter(|it| !it.starts_with(PAINT) && !common.contains(it));
            turns[player.index()].add(features(words), times);
        }
        let mut names = [turns[0].against(&[&turns[1]]), turns[1].against(&[&turns[0]])];
        // The comma after a name is no part of it.
        let is_name = |name: &String| !name.contains(' ') || name.ends_with(char::is_alphanumeric);
        names.iter_mut().for_each(|names| names.retain(is_name));
        // A program may name whoever has just moved instead. Before the first move, nobody has.
        let is_prompt = |line: &&str| routine.has(line, HARDLY_EVER) && !common.contains(line);
        let first = features(opening.lines().filter(is_prompt));
        if turns.iter().all(|turn| turn.texts > 0) && !names[starter.index()].is_disjoint(&first) {
            routine.names = names;
        }
        routine.banners = routine.banners_in(traces);
        routine.last_words = last_words(traces);
        routine
    }

    fn banners_in(&self, traces: &[Trace]) -> BTreeSet<String> {
        let mut texts: FxHashMap<(&str, Option<Outcome>), usize> = FxHashMap::default();
        for trace in traces.iter().filter(|it| it.is_over() && it.outcome().is_some()) {
            *texts.entry((&trace.text, trace.outcome())).or_default() += 1;
        }
        let mut ends: BTreeMap<Option<Outcome>, Shares> = BTreeMap::new();
        for ((text, outcome), times) in texts.into_iter().filter(|(it, _)| self.has_banner(it.0)) {
            // A line with a figure in it is a count or a part of the board.
            let is_new = |it: &&str| !self.drawings.contains(*it) && !it.contains(char::is_numeric);
            let new = drawings(text).filter(is_new);
            ends.entry(outcome).or_default().add(new.map(String::from).collect(), times);
        }
        ends.values().flat_map(|shares| shares.at_least(NEARLY_ALWAYS)).cloned().collect()
    }

    /// Whether a line like this follows at least that share of ordinary moves, or has no letters and is in no banner.
    pub(crate) fn has(&self, line: &str, share: f64) -> bool {
        let shape = shape(line);
        if shape.is_empty() {
            !self.banners.contains(line)
        } else {
            self.shapes.of(&shape) >= share
        }
    }

    /// The lines of `text` that ordinary moves do not bring.
    pub(crate) fn news<'t>(&'t self, text: &'t str) -> impl Iterator<Item = &'t str> {
        text.lines()
            .filter(|line| !self.has(line, HARDLY_EVER) && !self.last_words.contains(&shape(line)))
    }

    pub(crate) fn has_news(&self, text: &str) -> bool {
        self.news(text).next().is_some()
    }

    /// Whether `text` says anything that would tell a player of a refusal.
    pub(super) fn has_message(&self, text: &str) -> bool {
        let share = if self.has_replies { OFTEN } else { HARDLY_EVER };
        text.lines().any(|line| !self.has(line, share))
    }

    /// Whether `text` has a picture of its own, such as a title in big letters.
    pub(super) fn has_banner(&self, text: &str) -> bool {
        drawings(text).filter(|line| !self.drawings.contains(*line)).count() >= 3
    }

    /// How many lines an ordinary move brings.
    pub(super) fn lines(&self) -> usize {
        self.shapes.at_least(OFTEN).count()
    }

    /// Whether the line comes before both players' moves, word for word.
    pub(crate) fn is_fixture(&self, line: &str) -> bool {
        let own = features([line].into_iter());
        self.has(line, NEARLY_ALWAYS) && self.names.iter().all(|names| names.is_disjoint(&own))
    }

    /// The 1 or 2 that the prompts give a player.
    pub(crate) fn number(&self, player: Player) -> Option<u8> {
        let has = |who: Player, digit| self.names[who.index()].iter().any(|it| it.ends_with(digit));
        let are = |own, other| has(player, own) && has(player.other(), other);
        are('1', '2').then_some(1).or(are('2', '1').then_some(2))
    }
}

/// The words before such a breakdown may be those of a false win, if true wins have them too or often end in one.
fn last_words(traces: &[Trace]) -> BTreeSet<String> {
    let is_broken = |it: &&Trace| matches!(it.after, After::Breaks(_));
    let is_won = |it: &&Trace| matches!(it.outcome(), Some(Outcome::Win(_))) && !it.asks();
    let wins = traces.iter().filter(is_won);
    let open = traces
        .iter()
        .filter(is_broken)
        .filter(|it| it.outcome().is_none() && it.illegal().is_none());
    let is_exit =
        || wins.clone().filter(is_broken).count() as f64 >= OFTEN * wins.clone().count() as f64;
    if open.clone().next().is_none() || is_exit() {
        return BTreeSet::new();
    }
    &shapes_in(open) - &shapes_in(traces.iter().filter(|it| it.is_over()))
}

fn shapes_in<'t>(traces: impl Iterator<Item = &'t Trace>) -> BTreeSet<String> {
    let texts = FxHashSet::from_iter(traces.map(|trace| &*trace.text));
    texts.into_iter().flat_map(shapes).collect()
}

/// The moves that were taken, and left the game open. One that brings no board may have been refused, unless that
/// player's moves never bring one.
fn ordinary(traces: &[Trace]) -> impl Iterator<Item = &Trace> {
    let open =
        traces.iter().filter(|it| it.asks() && it.outcome().is_none() && it.illegal().is_none());
    let brings_board = Player::BOTH
        .map(|next| open.clone().any(|it| it.position.to_move() == next && it.actual().is_some()));
    open.filter(move |trace| match trace.actual() {
        Some(grid) => grid.count() >= trace.expected.count(),
        None => !brings_board[trace.position.to_move().index()],
    })
}

fn drawings(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| shape(line).is_empty())
}
