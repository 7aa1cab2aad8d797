//! What a program says when a game ends. No wording is expected: the texts are compared with each other.

mod gist;
mod identity;
mod naming;
mod reading;
mod verdicts;

pub(crate) use identity::Identity;

use super::ledger::Ledger;
use crate::learn::Display;
use crate::play::{Game, Next, Played, Turn};
use crate::sight::text::Line;
use gist::Gist;
use inarow_engine::{Outcome, Player, Scenario};
use reading::{Reach, closing_lines, fingerprint};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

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

impl Meaning {
    pub(crate) fn is_draw(self) -> bool {
        self == Self::Draw
    }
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
    reach: Reach,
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
            reach: Reach::default(),
            endings: Vec::new(),
            by_gist: BTreeMap::new(),
            by_screen: FxHashMap::default(),
        };
        let played = sample.iter().filter_map(|scenario| {
            game.play_all(&game.start, &scenario.moves[game.start.moves.len()..])
        });
        let ends: Vec<Played> =
            played.filter(|played| played.next == Next::Over && !played.turn.is_open()).collect();
        let tells_winner = |&reach: &Reach| {
            let texts = |player| {
                let wins = ends.iter().filter(move |end| truth(&end.turn) == Truth::Win(player));
                wins.map(|end| Gist::new(&closing_lines(game, &end.turn, reach)))
                    .collect::<BTreeSet<_>>()
            };
            texts(Player::First) != texts(Player::Second)
        };
        closings.reach = Reach::all().find(tells_winner).unwrap_or_default();
        closings
    }

    pub(crate) fn record(&mut self, game: &Game<'_>, played: &Played) -> EndingId {
        let turn = &played.turn;
        let truth = truth(turn);
        let screen = (self.reach.pauses == 0)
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
        self.interpret(&Gist::new(&closing_lines(game, turn, self.reach)))
    }

    /// The lines in which the program has just announced a result, without those that close every game.
    pub(crate) fn announcement(&self, game: &Game<'_>, turn: &Turn) -> Vec<Line> {
        let lines = closing_lines(game, turn, self.reach);
        let usual = [Truth::Win(Player::First), Truth::Win(Player::Second), Truth::Draw]
            .map(|truth| self.usual(truth));
        let is_common = |line: &Line| {
            let gist = Gist::new(std::slice::from_ref(line));
            usual.iter().flatten().count() > 1
                && usual.iter().flatten().all(|usual| usual.includes(&gist))
        };
        lines.into_iter().filter(|line| line.says_something() && !is_common(line)).collect()
    }

    /// What `lines` would announce at the end of a game between two people.
    pub(crate) fn interpret_lines(&self, lines: &[Line]) -> Meaning {
        self.interpret(&Gist::new(lines))
    }

    /// Whom `lines` name as the winner, going by the word in which they differ from one of the `rivals` and by the
    /// names in the prompts. This reads the texts of other modes, such as "Computer 2 wins".
    pub(crate) fn named_winner<'l>(
        &self,
        lines: &[Line],
        rivals: impl Iterator<Item = &'l [Line]>,
    ) -> Option<Player> {
        let gist = Gist::new(lines);
        let named = |rival: &[Line]| {
            let rival = Gist::new(rival);
            let (own, theirs) = (gist.minus(&rival), rival.minus(&gist));
            let owner = |own: &Gist, other: &Gist| {
                own.differences(other).iter().find_map(|(_, word)| self.identity.owner(word))
            };
            let is_same_sentence = own.words().count() == theirs.words().count()
                && own.differences(&theirs).len() <= 2;
            owner(&own, &theirs).filter(|&named| {
                is_same_sentence
                    && !own.speaks_of_losing()
                    && owner(&theirs, &own) == Some(named.other())
            })
        };
        rivals.take(32).find_map(named)
    }

    /// Whether both players were seen to win, and no game lasted to a draw. Then any other result is the draw's.
    pub(crate) fn has_only_wins(&self) -> bool {
        Player::BOTH.iter().all(|&player| self.usual(Truth::Win(player)).is_some())
            && self.usual(Truth::Draw).is_none()
    }

    /// One finished game for each distinct ending.
    pub(crate) fn examples(&self) -> impl Iterator<Item = &Turn> {
        self.endings
            .iter()
            .filter(|ending| ending.truth != Truth::Open)
            .map(|ending| &ending.shortest)
    }

    pub(crate) fn conclude(&self, game: &Game<'_>, ledger: &mut Ledger) {
        verdicts::judge(self, game, ledger);
    }

    fn intern(&mut self, game: &Game<'_>, turn: &Turn, truth: Truth) -> usize {
        let lines = closing_lines(game, turn, self.reach);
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

fn truth(turn: &Turn) -> Truth {
    let is_full = turn.position.plies() == turn.position.rules().cells();
    match turn.position.outcome() {
        Some(Outcome::Win(player)) if is_full => Truth::LastWin(player),
        Some(Outcome::Win(player)) => Truth::Win(player),
        Some(_) => Truth::Draw,
        None => Truth::Open,
    }
}
