//! Collects the judged moves of all games, and charges each kind of fault to one check.

use super::closing::{Closings, EndingId, Meaning};
use super::finding::Finding;
use super::ledger::Ledger;
use super::{describe, shrink};
use crate::CheckId;
use crate::drive::Answer;
use crate::learn::guesses;
use crate::play::{Fault, Game, Next, Played, Turn};
use inarow_engine::{Aim, Direction, Outcome, Position};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// Enough failures of one kind to see their pattern.
const MAX_MISSES: usize = 4_000;

/// A move that went wrong.
#[derive(Debug, Clone)]
pub(crate) struct Miss {
    pub(super) position: Position,
    pub(super) column: u8,
    moves: Vec<u8>,
}

impl Miss {
    fn of(turn: &Turn) -> Option<Self> {
        Some(Self {
            position: turn.position,
            column: *turn.moves.last()?,
            moves: turn.moves.clone(),
        })
    }
}

/// All the moves that went wrong in one way.
struct Misses {
    count: u64,
    sample: Vec<Miss>,
    shortest: Turn,
}

/// What sets one kind of failure apart from another, before the closing texts are understood.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    check: CheckId,
    fault: Fault,
    /// For a game that ended early, what was said.
    ending: Option<EndingId>,
    /// A missed win with lines in two directions, which is blamed only if single lines explain nothing.
    is_compound: bool,
}

pub(super) struct MoveLog {
    pub(super) closings: Closings,
    cases: FxHashMap<CheckId, u64>,
    hidden: FxHashMap<CheckId, u64>,
    misses: BTreeMap<Kind, Misses>,
    /// Every win that was tried, for the pattern of those that were missed.
    wins: FxHashSet<describe::Win>,
    lost: Option<Turn>,
}

impl MoveLog {
    pub(super) fn new(closings: Closings) -> Self {
        Self {
            closings,
            cases: FxHashMap::default(),
            hidden: FxHashMap::default(),
            misses: BTreeMap::new(),
            wins: FxHashSet::default(),
            lost: None,
        }
    }

    pub(super) fn record(&mut self, game: &Game<'_>, played: &Played) {
        let turn = &played.turn;
        if played.next == Next::Lost {
            self.lost.get_or_insert_with(|| turn.clone());
            return;
        }
        self.count(&[CheckId::Drop, CheckId::NoCrash]);
        if turn.moves.len() > 1 {
            self.count(&[CheckId::Turns]);
        }
        let mut ending = None;
        if played.is_in_step() {
            // A crash that comes after the result does not hide it.
            let has_ended = played.next == Next::Over
                || (played.next == Next::Broke
                    && !turn.is_open()
                    && !game.news(&turn.session).is_empty());
            if has_ended {
                ending = Some(self.closings.record(game, played));
            }
            if has_ended || played.next == Next::Asks {
                self.count_result(played, has_ended);
            }
        }
        for fault in played.faults() {
            let lines = turn.position.winning_lines();
            let is_compound = fault == Fault::WentOn && lines.len() > 1;
            let ending = ending.filter(|_| fault == Fault::EndedEarly);
            self.add_miss(
                Kind { check: check_for(fault, &turn.position), fault, ending, is_compound },
                turn,
            );
        }
    }

    /// Notes that a scenario could not be played to its end.
    pub(super) fn hide(&mut self, aim: Aim) {
        let aimed_at = match aim {
            Aim::Win { line, .. } => Some(win_check(line.direction)),
            Aim::Draw => Some(CheckId::Draw),
            _ => None,
        };
        let always = [CheckId::Drop, CheckId::Turns, CheckId::NoFalseWin, CheckId::NoCrash];
        for id in always.into_iter().chain(aimed_at) {
            *self.hidden.entry(id).or_default() += 1;
        }
    }

    pub(super) fn has_faults(&self) -> bool {
        !self.misses.is_empty()
    }

    pub(super) fn conclude(&mut self, game: &Game<'_>, ledger: &mut Ledger) {
        self.cases.drain().for_each(|(id, cases)| ledger.count(id, cases));
        self.hidden.drain().for_each(|(id, cases)| ledger.hide(id, cases));
        if let Some(turn) = self.lost.take() {
            ledger.lose_track(|| Finding::in_game(game, &turn, describe::lost(&turn.session)));
        }
        let groups = self.regroup(game, ledger);
        let mut charged: Vec<CheckId> = Vec::new();
        for ((check, fault), misses) in groups {
            // Of several faults in one check, the commonest is described.
            if charged.contains(&check) {
                continue;
            }
            let turn = self.witness(game, check, fault, &misses);
            charged.push(check);
            let summary = describe::fault(game, check, fault, &misses.sample, &self.wins, &turn);
            ledger.fail(check, misses.count, Finding::in_game(game, &turn, summary));
            if fault == Fault::WentOn {
                ledger.add_missed_lines(check, describe::missed_lines(&self.wins, check));
            }
        }
        self.closings.conclude(game, ledger);
    }

    /// The failures by check and fault, the commonest first.
    fn regroup(&self, game: &Game<'_>, ledger: &mut Ledger) -> Vec<((CheckId, Fault), Misses)> {
        let has_single_miss = self.misses.keys().any(|kind| {
            kind.fault == Fault::WentOn && kind.check != CheckId::Draw && !kind.is_compound
        });
        let has = |fault| self.misses.keys().any(|kind| kind.fault == fault);
        let mut groups: BTreeMap<(CheckId, Fault), Misses> = BTreeMap::new();
        for (kind, misses) in &self.misses {
            let mut check = kind.check;
            match kind.ending.map(|ending| self.closings.meaning(ending)) {
                _ if kind.is_compound && has_single_miss => continue,
                _ if kind.fault == Fault::NoFinalBoard
                    && (has(Fault::Undrawn) || has(Fault::Misdrawn)) =>
                {
                    continue;
                }
                _ if kind.fault == Fault::DrawnAlike && has(Fault::Misdrawn) => continue,
                _ if kind.fault == Fault::WrongToken
                    && (has(Fault::Misplaced) || has(Fault::Refused)) =>
                {
                    continue;
                }
                // The board is full as far as the program is concerned.
                Some(Meaning::Draw | Meaning::Unknown) if has(Fault::Refused) => continue,
                Some(Meaning::Draw) => check = CheckId::Draw,
                Some(Meaning::Unknown)
                    if is_final(game, &misses.shortest) && self.closings.has_only_wins() =>
                {
                    check = CheckId::Draw
                }
                // It may be a question that we could not answer, and not the end at all.
                Some(Meaning::Unknown) if !is_final(game, &misses.shortest) => {
                    let summary = "In an open game the program asks something that the grader could not get past.";
                    ledger.doubt(check, Finding::in_game(game, &misses.shortest, summary));
                    continue;
                }
                _ => {}
            }
            let group = groups.entry((check, kind.fault)).or_insert_with(|| Misses {
                count: 0,
                sample: Vec::new(),
                shortest: misses.shortest.clone(),
            });
            group.count += misses.count;
            group.sample.extend(misses.sample.iter().cloned());
            if misses.shortest.moves.len() < group.shortest.moves.len() {
                group.shortest = misses.shortest.clone();
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(_, misses)| std::cmp::Reverse(misses.count));
        groups
    }

    /// The shortest game that can be found with the fault, and with the cause that the summary will give.
    fn witness(&self, game: &Game<'_>, check: CheckId, fault: Fault, misses: &Misses) -> Turn {
        let cause = describe::Cause::of(&misses.sample)
            .filter(|_| check == CheckId::NoFalseWin && !game.has_computer);
        let is_typical = |miss: &Miss| cause.is_none_or(|cause| cause.explains(miss));
        let typical = misses
            .sample
            .iter()
            .filter(|miss| cause.is_some() && is_typical(miss))
            .min_by_key(|miss| miss.moves.len());
        let replayed = typical
            .and_then(|miss| game.play_all(&game.start, &miss.moves[game.start.moves.len()..]));
        let is_alike = |played: &Played| {
            self.closings.read(game, &played.turn).is_draw()
                == self.closings.read(game, &misses.shortest).is_draw()
        };
        shrink::shrink(
            game,
            replayed.as_ref().map_or(&misses.shortest, |played| &played.turn),
            fault,
            |played| match fault {
                Fault::EndedEarly => {
                    is_alike(played) && Miss::of(&played.turn).is_some_and(|miss| is_typical(&miss))
                }
                _ => check_for(fault, &played.turn.position) == check,
            },
        )
    }

    fn count(&mut self, ids: &[CheckId]) {
        ids.iter().for_each(|&id| *self.cases.entry(id).or_default() += 1);
    }

    fn count_result(&mut self, played: &Played, has_ended: bool) {
        let turn = &played.turn;
        if turn.is_open() {
            return self.count(&[CheckId::NoFalseWin]);
        }
        self.count(&[check_for(Fault::WentOn, &turn.position)]);
        if has_ended {
            self.count(&[CheckId::FinalBoard]);
        }
        self.wins.extend(describe::Win::of(turn, !has_ended));
    }

    fn add_miss(&mut self, kind: Kind, turn: &Turn) {
        let misses = self.misses.entry(kind).or_insert_with(|| Misses {
            count: 0,
            sample: Vec::new(),
            shortest: turn.clone(),
        });
        misses.count += 1;
        if misses.sample.len() < MAX_MISSES {
            misses.sample.extend(Miss::of(turn));
        }
        if turn.moves.len() < misses.shortest.moves.len() {
            misses.shortest = turn.clone();
        }
    }
}

/// Whether the program has ended, or has said something and can be made to end.
fn is_final(game: &Game<'_>, turn: &Turn) -> bool {
    let session = &turn.session;
    let ends = |answer: &Answer| {
        let after = game.driver.send(session, answer);
        after.read().is_none()
            || game.sight.last_drawn(&after).is_some_and(|grid| grid.filled() == 0)
    };
    session.read().is_none()
        || (game.news(session).len() > 1 && guesses::choices(session).iter().any(ends))
}

pub(super) fn win_check(direction: Direction) -> CheckId {
    match direction {
        Direction::Horizontal => CheckId::WinHorizontal,
        Direction::Vertical => CheckId::WinVertical,
        _ => CheckId::WinDiagonal,
    }
}

pub(super) fn check_for(fault: Fault, position: &Position) -> CheckId {
    match fault {
        Fault::Refused | Fault::Misplaced | Fault::Misdrawn | Fault::Undrawn => CheckId::Drop,
        Fault::WrongToken | Fault::DrawnAlike | Fault::BadReply => CheckId::Turns,
        Fault::NoFinalBoard => CheckId::FinalBoard,
        Fault::Wiped => CheckId::WaitsForKey,
        Fault::EndedEarly => CheckId::NoFalseWin,
        Fault::Broke => CheckId::NoCrash,
        Fault::WentOn if position.outcome() == Some(Outcome::Draw) => CheckId::Draw,
        Fault::WentOn => {
            position.winning_lines().first().map_or(CheckId::Draw, |line| win_check(line.direction))
        }
    }
}
