//! What a program says when a game ends. No wording is expected: the texts are compared with each other.

mod gist;
mod identity;
mod verdicts;

pub(crate) use identity::Identity;

use super::ledger::Ledger;
use crate::drive::Dwell;
use crate::learn::{Display, guesses};
use crate::play::{Game, Next, Played, Role, Turn};
use crate::sight::text::{self, Line};
use gist::Gist;
use inarow_engine::{Outcome, Player, Scenario};
use rustc_hash::{FxHashMap, FxHasher};
use std::collections::BTreeMap;
use std::hash::Hasher;

/// How many "press a key" questions may stand between the last move and the result.
const MAX_PAUSES: usize = 2;

/// How a game ended by the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Truth {
    Win(Player),
    /// A win that also fills the board.
    LastWin(Player),
    Draw,
    Open,
}

/// What a text announces, going by what is said at true endings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Win(Player),
    Draw,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EndingId(usize);

/// All the games with one truth that closed with one text.
struct Ending {
    truth: Truth,
    gist: Gist,
    lines: Vec<Line>,
    count: u64,
    shortest: Turn,
}

pub(crate) struct Closings {
    pub(crate) identity: Identity,
    display: Display,
    /// Whether the first mover is always the same player, and so must be player 1.
    has_fixed_starter: bool,
    pauses: usize,
    /// Whether the games being recorded have the other starter, so that move order is the reverse of the usual.
    is_reversed: bool,
    endings: Vec<Ending>,
    by_gist: BTreeMap<(Truth, Gist), usize>,
    by_screen: FxHashMap<(Truth, u64), usize>,
}

impl Closings {
    pub(crate) fn new(
        game: &Game<'_>,
        display: Display,
        has_fixed_starter: bool,
        sample: &[&Scenario],
    ) -> Self {
        let mut closings = Self {
            identity: Identity::learn(game),
            display,
            has_fixed_starter,
            pauses: 0,
            is_reversed: false,
            endings: Vec::new(),
            by_gist: BTreeMap::new(),
            by_screen: FxHashMap::default(),
        };
        let played = sample.iter().filter_map(|scenario| {
            game.play_all(&game.start, &scenario.moves[game.start.moves.len()..])
        });
        let ends: Vec<Played> =
            played.filter(|played| played.next == Next::Over && !played.turn.is_open()).collect();
        let texts_after = |pauses| {
            let texts = ends.iter().map(|end| Gist::new(&closing_lines(game, &end.turn, pauses)));
            texts.collect::<std::collections::BTreeSet<_>>().len()
        };
        closings.pauses = (0..=MAX_PAUSES).find(|&pauses| texts_after(pauses) > 1).unwrap_or(0);
        closings
    }

    pub(crate) fn set_reversed(&mut self, is_reversed: bool) {
        self.is_reversed = is_reversed;
    }

    pub(crate) fn record(&mut self, game: &Game<'_>, played: &Played) -> EndingId {
        let turn = &played.turn;
        let truth = truth(turn, self.is_reversed);
        let screen = (self.pauses == 0)
            .then(|| fingerprint(game, played))
            .flatten()
            .map(|print| (truth, print));
        let index = match screen.and_then(|screen| self.by_screen.get(&screen)) {
            Some(&index) => index,
            None => self.intern(game, turn, truth),
        };
        if let Some(screen) = screen {
            self.by_screen.insert(screen, index);
        }
        let ending = &mut self.endings[index];
        ending.count += 1;
        if turn.moves.len() < ending.shortest.moves.len() {
            ending.shortest = turn.clone();
        }
        EndingId(index)
    }

    pub(crate) fn meaning(&self, EndingId(index): EndingId) -> Meaning {
        self.interpret(&self.endings[index].gist)
    }

    /// What the program has just announced.
    pub(crate) fn read(&self, game: &Game<'_>, turn: &Turn) -> Meaning {
        self.interpret(&Gist::new(&closing_lines(game, turn, self.pauses)))
    }

    /// The lines in which the program has just announced a result, without those that close every game.
    pub(crate) fn announcement(&self, game: &Game<'_>, turn: &Turn) -> Vec<Line> {
        let lines = closing_lines(game, turn, self.pauses);
        let usual = [Truth::Win(Player::First), Truth::Win(Player::Second), Truth::Draw]
            .map(|truth| self.usual(truth));
        let is_common = |line: &Line| {
            let gist = Gist::new(std::slice::from_ref(line));
            usual.iter().flatten().count() > 1
                && usual.iter().flatten().all(|usual| usual.includes(&gist))
        };
        lines.into_iter().filter(|line| line.says_something() && !is_common(line)).collect()
    }

    pub(crate) fn conclude(&self, game: &Game<'_>, ledger: &mut Ledger) {
        verdicts::judge(self, game, ledger);
    }

    fn intern(&mut self, game: &Game<'_>, turn: &Turn, truth: Truth) -> usize {
        let lines = closing_lines(game, turn, self.pauses);
        let gist = Gist::new(&lines);
        *self.by_gist.entry((truth, gist.clone())).or_insert_with(|| {
            self.endings.push(Ending { truth, gist, lines, count: 0, shortest: turn.clone() });
            self.endings.len() - 1
        })
    }

    fn with_truth(&self, truth: Truth) -> impl Iterator<Item = &Ending> {
        self.endings.iter().filter(move |ending| ending.truth == truth)
    }

    /// The commonest text, since any one game may have met a fault.
    fn usual(&self, truth: Truth) -> Option<&Gist> {
        self.with_truth(truth).max_by_key(|ending| ending.count).map(|ending| &ending.gist)
    }

    fn interpret(&self, gist: &Gist) -> Meaning {
        let wins = Player::BOTH.map(|player| self.usual(Truth::Win(player)));
        let without_wins =
            |draw: &Gist| wins.iter().flatten().fold(draw.clone(), |rest, win| rest.minus(win));
        let said_for = |player| {
            self.with_truth(Truth::Win(player))
                .filter(|ending| ending.gist == *gist)
                .map(|ending| ending.count)
                .sum::<u64>()
        };
        let has_own_line =
            |player: Player| match (wins[player.index()], wins[player.other().index()]) {
                (Some(own), Some(other)) => {
                    own.minus(other).lines.first().is_some_and(|line| gist.lines.contains(line))
                }
                _ => false,
            };
        let draws = self.with_truth(Truth::Draw).map(|ending| without_wins(&ending.gist));
        if draws.filter(|draw| !draw.is_silent()).any(|draw| gist.includes(&draw))
            && !wins.contains(&Some(gist))
        {
            return Meaning::Draw;
        }
        let likeliest = Player::BOTH
            .into_iter()
            .rev()
            .max_by_key(|&player| (said_for(player), has_own_line(player)));
        likeliest
            .filter(|&player| said_for(player) > 0 || has_own_line(player))
            .map_or(Meaning::Unknown, Meaning::Win)
    }
}

fn truth(turn: &Turn, is_reversed: bool) -> Truth {
    let side = |player: Player| if is_reversed { player.other() } else { player };
    let is_full = turn.position.plies() == turn.position.rules().cells();
    match turn.position.outcome() {
        Some(Outcome::Win(player)) if is_full => Truth::LastWin(side(player)),
        Some(Outcome::Win(player)) => Truth::Win(side(player)),
        Some(_) => Truth::Draw,
        None => Truth::Open,
    }
}

/// What was said at the end of a game and is not said at every move.
fn closing_lines(game: &Game<'_>, turn: &Turn, pauses: usize) -> Vec<Line> {
    let mut session = turn.session.clone();
    for _ in 0..pauses {
        let is_question = game.role(&session) != Some(Role::Move);
        let answers = guesses::between_moves(&session);
        let Some(answer) = answers.first().filter(|_| is_question) else { break };
        session = game.driver.follow(&session, answer);
    }
    let mut lines = game.sight.said(&session);
    lines.retain(|line| {
        !game.is_routine(line)
            && line
                .words
                .iter()
                .any(|word| word.text.starts_with(char::is_alphanumeric) || !word.text.is_ascii())
    });
    lines
}

/// Tells closing screens apart without reading their words. `None` if the board is not where it can be cut out cheaply.
fn fingerprint(game: &Game<'_>, played: &Played) -> Option<u64> {
    let ((first, anchor), layout) = played.shown.zip(game.sight.layout.as_ref())?;
    let mut hasher = FxHasher::default();
    let views = played.turn.session.views.iter().enumerate().skip(first);
    for (index, view) in views.filter(|(_, view)| view.dwell != Dwell::Unseen) {
        let board = (index == first).then(|| layout.area(anchor));
        text::fingerprint(view, board.as_slice(), &mut hasher);
    }
    Some(hasher.finish())
}
