//! Pure functions from traces to findings. None of them runs the program, and none reads another's result.

mod closings;
mod fault;
pub(crate) mod opening;
mod refusals;
mod situations;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use closings::is_last_cell_win;
pub(crate) use fault::{Doubt, Effect, Fault, Input, win_check};
pub(crate) use situations::{Situation, Trial, trials};
pub(crate) use wording::Routine;

use crate::CheckId;
use crate::board::{Content, Grid};
use crate::moves::Outside;
use crate::play::{After, Illegal, Reply, Trace};
use crate::run::Wait;
use closings::Closings;
use inarow_console::Colour;
use inarow_engine::{Outcome, Player};
use refusals::Commands;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use wording::{Features, features};

/// What the checks need to know about a program besides its traces.
#[derive(Clone, Default)]
pub(crate) struct Facts {
    pub(crate) has_display: bool,
    /// Whether the board is a picture, or may be one because no display was found.
    pub(crate) is_bitmap: bool,
    /// The character and the colour of the first and the second mover's token.
    pub(crate) tokens: [Option<(char, Option<Colour>)>; 2],
    /// Whether two people play, and nothing random decides who starts.
    pub(crate) has_fixed_starter: bool,
    /// Whether a column is always selected, so that a key which selects none needs no answer.
    pub(crate) has_selection: bool,
    /// The name that the person gave, in lower case, if the other player is a computer.
    pub(crate) own_name: Option<String>,
    /// How many moves were made before the first free one, and all that was said.
    pub(crate) opening_moves: usize,
    pub(crate) opening_text: String,
    /// The places outside the board whose names appear in that text.
    pub(crate) listed: Vec<Outside>,
}

/// A fault, and the number of the trace that shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) fault: Fault,
    pub(crate) trace: usize,
}

/// What was said, the true outcome, and whether it came in the last cell.
type Ending = (Rc<str>, Outcome, bool);

/// Judges any trace in the light of what many show the program to say.
pub(crate) struct Judge {
    facts: Facts,
    pub(crate) routine: Routine,
    closings: Closings,
    commands: Commands,
    /// Whether most games leave the program at its prompt for a move.
    closes_in_place: bool,
    /// Whether a computer never fails to move while every column has room.
    replies_with_room: bool,
    /// Whether legal play also brings tokens that are neither player's usual one.
    has_strange_tokens: bool,
    crash_after_board: Option<Wait>,
    /// Thousands of games end with the same few texts.
    verdicts: RefCell<FxHashMap<Ending, Option<Fault>>>,
}

impl Judge {
    pub(crate) fn of(traces: &[Trace], facts: Facts) -> Self {
        let routine = Routine::of(traces, &facts.opening_text, Player::of_ply(facts.opening_moves));
        let closings = Closings::of(traces, &routine, &facts);
        let is_listed =
            |illegal| matches!(illegal, Illegal::Range(outside) if facts.listed.contains(&outside));
        let commands = Commands::of(traces, is_listed);
        let ends = traces.iter().filter(|trace| trace.is_over() && trace.outcome().is_some());
        let lingering = ends.clone().filter(|trace| matches!(trace.after, After::Lingers));
        let closes_in_place = 2 * lingering.count() > ends.count();
        let is_lost = |trace: &&Trace| trace.reply == Reply::Unseen && trace.asks();
        let replies_with_room = traces.iter().filter(is_lost).all(Trace::has_full_column);
        Self {
            facts,
            routine,
            closings,
            commands,
            closes_in_place,
            replies_with_room,
            has_strange_tokens: traces
                .iter()
                .any(|it| it.illegal().is_none() && has_strange_token(it)),
            crash_after_board: crash_after_board(traces),
            verdicts: RefCell::default(),
        }
    }

    pub(crate) fn findings(&self, traces: &[Trace]) -> Vec<Finding> {
        let of = |(number, trace)| {
            self.faults(trace).into_iter().map(move |fault| Finding { fault, trace: number })
        };
        traces.iter().enumerate().flat_map(of).collect()
    }

    /// What is wrong at the end of a trace.
    pub(crate) fn faults(&self, trace: &Trace) -> Vec<Fault> {
        let Some((illegal, later)) = trace.illegal() else { return self.faults_of_move(trace) };
        let input = Input::of(illegal);
        match later {
            _ if self.commands.has(illegal) => Vec::new(),
            0 => Vec::from_iter(refusals::fault(trace, input, &self.routine, &self.facts)),
            _ => {
                let effect = |fault| match fault {
                    Fault::Doubt(_) => None,
                    Fault::OutOfTurn if later == 1 => Some(Effect::LosesTurn),
                    Fault::Misplaced if later == 1 => Some(Effect::ChangesBoard),
                    _ => Some(Effect::Lingers),
                };
                let faults = self.faults_of_move(trace);
                // Refusals that are counted as moves are one fault, whatever kinds of input they were of.
                if faults == [Fault::EarlyDraw] {
                    return faults;
                }
                let worst = faults.into_iter().filter_map(effect).min();
                let is_spoilt = has_strange_token(trace) && !self.has_strange_tokens;
                let worst = worst.or(is_spoilt.then_some(Effect::Lingers));
                Vec::from_iter(worst.map(|effect| Fault::NotRefused(input, effect)))
            }
        }
    }

    /// What is wrong with a trace's last move, whatever illegal input came before it.
    pub(crate) fn faults_of_move(&self, trace: &Trace) -> Vec<Fault> {
        let mut faults = Vec::new();
        let has_result = || self.routine.has_news(&trace.text);
        match trace.after {
            After::NewPrompt(_) | After::Lost(_) => return faults,
            After::Asks => faults.extend(self.board_fault(trace)),
            // A picture may show its result in too few pixels to notice.
            After::Lingers if !(has_result() || self.facts.is_bitmap && self.closes_in_place) => {
                return match trace.outcome() {
                    None => vec![Fault::Stalls],
                    Some(Outcome::Draw) => vec![Fault::SilentDraw],
                    Some(Outcome::Win(_)) => unnoticed(trace),
                };
            }
            After::Ends | After::Lingers => faults.extend(self.ending_faults(trace)),
            After::Breaks(_) if self.searches_full_board(trace) => return unnoticed(trace),
            After::Breaks(_) => faults.push(Fault::Crash),
        }
        faults.extend(trace.is_out_of_turn.then_some(Fault::OutOfTurn));
        let has_all = |grid: Option<Grid>| grid.is_some_and(|it| it.includes(&trace.expected));
        let is_on_board = has_all(trace.shown) || has_all(trace.stored);
        match (&trace.after, trace.outcome()) {
            (After::Asks, _) if !is_on_board && trace.actual().is_some() => {}
            // There is no room for a move that would show whether the game goes on, but the words do.
            (After::Asks, Some(outcome))
                if trace.is_full() && has_result() && self.closes_in_place =>
            {
                faults.extend(self.wording_fault(trace, outcome));
            }
            (After::Asks, Some(_)) => faults.extend(unnoticed(trace)),
            (After::Asks, None) if trace.reply == Reply::Unseen && faults.is_empty() => {
                let is_for_full = self.replies_with_room && trace.has_full_column();
                faults.push(if is_for_full { Fault::ReplyIntoFull } else { Fault::NoReply })
            }
            (After::Breaks(_), Some(outcome)) if self.is_overtaken(trace, outcome) => {
                faults.extend(unnoticed(trace))
            }
            (After::Breaks(wait), Some(outcome)) if has_result() => {
                let is_drawn_by_now = self.crash_after_board.as_ref() == Some(wait);
                faults.extend(self.final_board_fault(trace).filter(|_| is_drawn_by_now));
                faults.extend(self.wording_fault(trace, outcome))
            }
            (After::Breaks(_), None) if self.closings.has_words_of_an_end(&self.news(trace)) => {
                faults.extend(self.early_end(trace));
            }
            _ => {}
        }
        faults
    }

    /// The checks that a trace puts to the test.
    pub(crate) fn cases(&self, trace: &Trace) -> Vec<CheckId> {
        if !trace.is_followed() {
            return Vec::new();
        }
        match trace.illegal() {
            Some((Illegal::Text(_), 0)) => return vec![CheckId::RejectText],
            Some((illegal, 0)) if trace.asks() => {
                return vec![Input::of(illegal).check(), CheckId::RejectMessage];
            }
            Some((illegal, 0)) => return vec![Input::of(illegal).check()],
            Some(_) => return Vec::new(),
            None => {}
        }
        let is_wrong = trace.stored.or(trace.shown).is_some_and(|grid| !grid.fits(&trace.expected));
        let is_off_board = trace.asks() && is_wrong && !trace.is_right(trace.shown);
        let is_broken = matches!(trace.after, After::Breaks(_)) && !self.searches_full_board(trace);
        if is_off_board || (is_broken && !self.routine.has_news(&trace.text)) {
            return Vec::new();
        }
        let may_seem_won = trace.moves.len() + 3 >= 2 * usize::from(trace.rules().line());
        let mut cases = match trace.outcome() {
            None => return Vec::from_iter(may_seem_won.then_some(CheckId::NoFalseWin)),
            Some(Outcome::Win(_)) if !is_last_cell_win(trace) => {
                let lines = trace.lines().into_iter().map(|line| win_check(line.direction));
                lines.chain((!trace.asks()).then_some(CheckId::Winner)).collect()
            }
            Some(_) => vec![CheckId::Draw],
        };
        let is_closed = !trace.asks() && !self.searches_full_board(trace);
        cases.extend((is_closed && self.facts.has_display).then_some(CheckId::FinalBoard));
        cases
    }

    /// The outcome that the end of a trace sounds most like.
    pub(crate) fn announced(&self, trace: &Trace) -> Option<Outcome> {
        self.closings.likest(&self.news(trace), &trace.position)
    }

    /// Whether the end of a trace has a name that the winner goes by, and none of the loser's.
    pub(crate) fn names_winner(&self, trace: &Trace) -> bool {
        let Some(Outcome::Win(winner)) = trace.outcome() else { return false };
        let is_named =
            |player: Player| !self.closings.names[player.index()].is_disjoint(&self.news(trace));
        is_named(winner) && !is_named(winner.other())
    }

    /// Whether `text` has the words with which this program ends a game.
    pub(crate) fn has_result(&self, text: &str) -> bool {
        self.closings.has_telling_words(&features(self.routine.news(text)))
    }

    fn news(&self, trace: &Trace) -> Features {
        features(self.routine.news(&trace.text))
    }

    /// What is wrong with the board of a game that goes on.
    fn board_fault(&self, trace: &Trace) -> Option<Fault> {
        let is_stored_right = trace.is_right(trace.stored);
        if !self.facts.has_display {
            return (!is_stored_right).then_some(Fault::Misplaced);
        }
        let (rules, unreadable) = (trace.rules(), Fault::Doubt(Doubt::UnreadableBoard));
        let Some(shown) = trace.shown else {
            if trace.stored.is_some() && !is_stored_right {
                return Some(Fault::Misplaced);
            }
            // Lines that are neither a board nor routine may be a board that was not recognised.
            let may_hide_board = trace.flashed.is_none()
                && trace.text.lines().count() > usize::from(rules.height()) + self.routine.lines();
            return Some(if may_hide_board { unreadable } else { Fault::NotShown });
        };
        let is_old = shown.adds(&trace.expected).next().is_none()
            && shown.count() + 2 >= trace.expected.count()
            && trace.last.is_some_and(|(cell, _)| shown.at(cell) == Content::Empty);
        match () {
            () if shown.fits(&trace.expected) => None,
            () if is_stored_right && shown.unknown().count() > 1 => Some(unreadable),
            () if is_stored_right && is_old => Some(Fault::NotShown),
            () => Some(Fault::Misplaced),
        }
    }

    fn ending_faults(&self, trace: &Trace) -> Vec<Fault> {
        let Some(outcome) = trace.outcome() else { return Vec::from_iter(self.early_end(trace)) };
        if self.is_overtaken(trace, outcome) {
            return unnoticed(trace);
        }
        self.final_board_fault(trace)
            .into_iter()
            .chain(self.wording_fault(trace, outcome))
            .collect()
    }

    fn final_board_fault(&self, trace: &Trace) -> Option<Fault> {
        match [trace.shown, trace.flashed].map(|board| has_last_move(trace, board)) {
            [false, false] if self.facts.has_display => Some(Fault::NoFinalBoard),
            [false, true] => Some(Fault::FinalBoardWiped),
            _ => None,
        }
    }

    /// A program may look for a winner only once both have moved. If it finds the wrong one, it missed the line.
    fn is_overtaken(&self, trace: &Trace, outcome: Outcome) -> bool {
        trace.reply == Reply::AfterEnd
            && (self.announced(trace) != Some(outcome)
                || self.wording_fault(trace, outcome) == Some(Fault::WrongWinner))
    }

    /// Whether the program never comes back from the last move, as a computer does not that looks for a free column.
    fn searches_full_board(&self, trace: &Trace) -> bool {
        matches!(trace.after, After::Breaks(Wait::Runaway(_)))
            && trace.is_full()
            && self.routine.has_replies
            && !self.routine.has_news(&trace.text)
    }

    fn wording_fault(&self, trace: &Trace, outcome: Outcome) -> Option<Fault> {
        let key = (trace.text.clone(), outcome, is_last_cell_win(trace));
        let judge = || self.closings.fault(&self.news(trace), outcome, is_last_cell_win(trace));
        *self.verdicts.borrow_mut().entry(key).or_insert_with(judge)
    }

    /// A game has ended with no line and room to spare, as far as could be seen.
    fn early_end(&self, trace: &Trace) -> Option<Fault> {
        let said = self.announced(trace);
        let mover = trace.last.map(|(_, player)| player);
        let reply = |chosen| trace.position.play_as(mover?.other(), chosen).ok();
        let could_end =
            || trace.position.legal_moves().filter_map(reply).any(|it| it.outcome().is_some());
        let is_known_absent =
            trace.stored.is_some_and(|it| it.silhouette() == trace.expected.silhouette());
        // A move that was not seen is never assumed. But if one would have ended the game, this end is not false.
        if trace.reply == Reply::Unseen && !is_known_absent && could_end() {
            return (said != mover.map(Outcome::Win) && self.facts.has_display)
                .then_some(Fault::NoFinalBoard);
        }
        Some(if said == Some(Outcome::Draw) { Fault::EarlyDraw } else { Fault::FalseWin })
    }
}

/// What a program has missed if it plays on after the end of a game.
fn unnoticed(trace: &Trace) -> Vec<Fault> {
    match trace.outcome() {
        Some(Outcome::Draw) => vec![Fault::NoDraw],
        _ => trace.lines().iter().map(|line| Fault::Missed(line.direction)).collect(),
    }
}

/// Marks of a win may put the cells out of step, but not if every earlier token is read just where it is.
fn has_last_move(trace: &Trace, board: Option<Grid>) -> bool {
    board.zip(trace.last).is_some_and(|(grid, (cell, _))| {
        let is_in_step = grid.fits(&trace.expected.with(cell, Content::Empty));
        grid.at(cell) != Content::Empty || (grid.unknown().count() > 1 && !is_in_step)
    })
}

/// Whether the last token of an open game is neither player's, on the display and in memory alike.
fn has_strange_token(trace: &Trace) -> bool {
    let is_strange = |board: Option<Grid>| {
        board.zip(trace.last).is_some_and(|(grid, (cell, _))| grid.at(cell) == Content::Unknown)
    };
    trace.asks() && is_strange(trace.shown) && is_strange(trace.stored)
}

/// A crash that comes once a game's last board has been shown, and so keeps none from being drawn.
fn crash_after_board(traces: &[Trace]) -> Option<Wait> {
    let mut shown =
        traces.iter().filter(|it| it.outcome().is_some() && has_last_move(it, it.shown));
    shown.find_map(|trace| match &trace.after {
        After::Breaks(wait @ Wait::Crash(_)) => Some(wait.clone()),
        _ => None,
    })
}
