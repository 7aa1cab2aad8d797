//! Learns a game with no gravity at one prompt. Every name of every naming is a possible first move, and where the
//! tokens appear shows both the board and what its cells are called.

use super::Obstacle;
use super::draft::{self, Draft, Outcome};
use crate::board::{Lattice, Point, Reader, Surface, text};
use crate::dialogue::{Brief, Prompts, Role, likely_answers, simple_answers};
use crate::model::Eyes;
use crate::moves::{Encoder, Naming, Spot};
use crate::run::{Exchange, Sessions, frames};
use inarow_engine::{Move, Rules};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// How many questions may come between a move and its board.
const MOST_QUESTIONS: usize = 3;
/// No board has a cell this far before its first.
const FAR_OUTSIDE: i64 = 7;
/// How many parts of a token are tried as the part that tells it from the other.
const MOST_DISPLAYS: usize = 3;

/// It is `None` if the prompt at the end of `path` takes no move.
pub(super) fn learn(brief: Brief, path: &Exchange) -> Option<Outcome> {
    let prompt = path.last()?;
    let Brief { runner, rules, hints } = brief;
    let plain = Prompts::of_move(prompt);
    let mut surveys: Vec<Survey> = Vec::new();
    let mut best = None;
    let mut is_settled = |survey: &Survey| {
        let Some(outcome) = survey.clone().learn() else { return false };
        let is_shown = outcome.as_ref().is_ok_and(|lesson| lesson.model.eyes.display.is_some());
        let is_blind = outcome.is_ok() && !is_shown;
        let is_settled = is_shown || (draft::is_final(&outcome) && !is_blind);
        best = if is_settled { Some(outcome) } else { draft::better(best.take(), outcome) };
        is_settled
    };
    let steered = hints.columns.is_empty().then_some(prompt).into_iter();
    let cursors = steered.flat_map(|prompt| Naming::cursors(runner, prompt, rules));
    for naming in Naming::candidates(prompt, rules, hints).into_iter().chain(cursors) {
        surveys.push(Survey::new(brief, path, naming, plain.clone()));
        if surveys.last().is_some_and(&mut is_settled) {
            return best;
        }
    }
    let _ = surveys.iter().flat_map(Survey::past_questions).any(|survey| is_settled(&survey));
    best
}

/// First moves by one naming.
#[derive(Clone)]
struct Survey<'a> {
    brief: Brief<'a>,
    path: &'a Exchange,
    naming: Naming,
    prompts: Prompts,
    forks: FxHashMap<Spot, Exchange>,
}

/// The names that are the board, on each axis of the naming, and the lattice that shows them.
#[derive(Clone)]
struct Window {
    lattice: Lattice,
    names: [Range<i64>; 2],
    hits: usize,
}

impl<'a> Survey<'a> {
    fn new(brief: Brief<'a>, path: &'a Exchange, naming: Naming, prompts: Prompts) -> Self {
        let mut survey = Self { brief, path, naming, prompts, forks: FxHashMap::default() };
        survey.try_names(Lattice::BLOCK);
        survey
    }

    fn try_names(&mut self, spots: impl IntoIterator<Item = Spot>) {
        let (runner, prompt) = (self.brief.runner, self.path.end());
        for spot in spots {
            self.forks.entry(spot).or_insert_with(|| {
                self.prompts
                    .follow(runner, self.naming.enter(runner, prompt, spot).unwrap_or_default())
            });
        }
    }

    fn block(&self) -> [&Exchange; 4] {
        Lattice::BLOCK.map(|spot| &self.forks[&spot])
    }

    /// The same survey with each simple answer to the questions that follow a move, which may have to be confirmed
    /// before it is made or shown. They are questions about a move only if it left a mark, if nonsense does not
    /// come to them, or if they lead back to the prompt.
    fn past_questions(&self) -> Vec<Self> {
        let runner = self.brief.runner;
        let ends = self.block().map(|exchange| exchange.prompt());
        let Some(question) =
            self.forks[&Lattice::BLOCK[0]].last().filter(|end| self.prompts.is_new(end))
        else {
            return Vec::new();
        };
        if ends.iter().filter(|&&end| end == question.prompt()).count() < 3 {
            return Vec::new();
        }
        let nonsense = self.naming.enter(runner, self.path.end(), [0, -FAR_OUTSIDE]);
        let is_refused = nonsense
            .and_then(|mut typed| typed.pop())
            .is_none_or(|end| end.prompt() != question.prompt());
        let prompt = self.path.end().prompt();
        let simple = simple_answers(question);
        let leads_back = |answer: &String| runner.send(question, answer).prompt() == prompt;
        if !is_refused && self.lattices().is_empty() && !simple.iter().any(leads_back) {
            return Vec::new();
        }
        let mut surveys = Vec::new();
        for answer in likely_answers(question, self.brief.hints) {
            let (mut prompts, mut at) = (self.prompts.clone(), question.clone());
            for _ in 0..MOST_QUESTIONS {
                if prompts.is_new(&at) {
                    prompts = prompts.with(&at, Role::Question(answer.as_str().into()));
                    at = runner.send(&at, &answer);
                    surveys.push(Self::new(
                        self.brief,
                        self.path,
                        self.naming.clone(),
                        prompts.clone(),
                    ));
                }
            }
        }
        surveys
    }

    fn lattices(&self) -> Vec<Lattice> {
        let find = |surface| Lattice::find(self.block(), surface);
        Surface::ALL.into_iter().flat_map(find).collect()
    }

    /// Whether a lattice goes on to a third name along both axes. Text that moves about does not.
    fn extends(&self, lattice: &Lattice) -> bool {
        let hits = |spots: [Spot; 2]| {
            spots.iter().any(|&spot| self.hits(lattice, &[spot]).iter().any(|&(_, is_hit)| is_hit))
        };
        [0, 3].into_iter().any(|line| hits([[line, 1], [line, 2]]))
            && [0, 3].into_iter().any(|along| hits([[1, along], [2, along]]))
    }

    fn learn(mut self) -> Option<Outcome> {
        let mut lattices = self.lattices();
        let asked = self.brief.rules;
        let mut windows = Vec::new();
        // A wide board is dear to survey.
        if !lattices.is_empty() && asked.width().min(asked.height()) > Rules::TICTACTOE.width() {
            self.try_names((0..=3).flat_map(|line| (0..=3).map(move |along| [line, along])));
            lattices.retain(|lattice| self.extends(lattice));
        }
        if lattices.is_empty() {
            return None;
        }
        // One name more than the board has shows whether it is bigger than it should be.
        for side in [asked.width().max(asked.height()), Rules::MAX_SIDE].map(i64::from) {
            self.try_names(
                (0..=side + 1).flat_map(|line| (0..=side + 1).map(move |along| [line, along])),
            );
            windows = lattices.iter().filter_map(|lattice| self.window(lattice)).collect();
            if windows
                .iter()
                .flat_map(|window| &window.names)
                .all(|names| names.end - names.start <= side)
            {
                break;
            }
        }
        windows.sort_by_key(|window| (!window.lattice.is_text(), Reverse(window.hits)));
        let first = windows.first()?;
        if first.names.iter().any(|names| names.end - names.start > Rules::MAX_SIDE.into()) {
            return Some(Err(Obstacle::TooBig));
        }
        self.prove(&windows)
    }

    /// Each way to read the display is tried until one tells the tokens apart and predicts the game.
    fn prove(&self, windows: &[Window]) -> Option<Outcome> {
        let read = |window: &Window, is_wide| self.reader(&window.lattice, &window.rows(), is_wide);
        let is_display =
            |window: &&Window| read(window, false).is_some_and(|reader| reader.is_display());
        let mut shown: Vec<&Window> = windows.iter().filter(is_display).collect();
        let board = shown.first().copied().or(windows.first())?;
        shown.retain(|window| window.hits == board.hits && window.rows() == board.rows());
        shown.dedup_by_key(|window| window.lattice.token());
        let narrow = shown.iter().take(MOST_DISPLAYS).map(|window| read(window, false));
        let wide =
            shown.iter().find(|window| window.lattice.is_shape()).map(|window| read(window, true));
        let displays: Vec<Reader> = narrow.chain(wide).flatten().collect();
        let rows = board.rows();
        let stores = windows.iter().filter(|window| {
            window.hits >= board.hits && !window.lattice.is_text() && !window.lattice.is_shape()
        });
        let store = stores
            .filter_map(|window| self.reader(&window.lattice, &rows, false))
            .find(|reader| !reader.is_display());
        let is_shape = shown.iter().any(|window| window.lattice.is_shape());
        let prove = |display: &Reader, store| {
            let lesson = self.prove_eyes(&rows, [Some(display), store])?;
            // One point of a big token may miss the other token, which is no fault of the program.
            let is_partial = is_shape && !display.is_wide() && lesson.proof.misread > 0;
            if is_partial { Err(Obstacle::Unreadable) } else { Ok(lesson) }
        };
        let has_two_looks = |outcome: &Outcome| {
            outcome.as_ref().is_ok_and(|lesson| !lesson.model.eyes.has_one_look())
        };
        let mut best = None;
        for display in &displays {
            let outcome = prove(display, store.as_ref()).or_else(|obstacle| {
                if store.is_some() { prove(display, None) } else { Err(obstacle) }
            });
            if has_two_looks(&outcome) && draft::is_final(&outcome) {
                return Some(outcome);
            }
            best = draft::better(
                best.filter(|best| has_two_looks(best) || !has_two_looks(&outcome)),
                outcome,
            );
        }
        match (best, store) {
            (None | Some(Err(_)), Some(store)) => {
                Some(self.prove_eyes(&rows, [None, Some(&store)]))
            }
            (best, _) => best,
        }
    }

    fn prove_eyes(&self, rows: &[Vec<Spot>], [display, store]: [Option<&Reader>; 2]) -> Outcome {
        let (runner, asked, spots) = (self.brief.runner, self.brief.rules, rows.concat());
        let rules = asked
            .resized(rows[0].len() as u8, rows.len() as u8, asked.line())
            .map_err(|_| Obstacle::Unreadable)?;
        let encoder =
            Encoder::of_cells(runner, self.path.end(), self.naming.clone(), spots.clone());
        let firsts: Vec<(Move, &Exchange)> = rules
            .moves()
            .zip(&spots)
            .take(Rules::MAX_SIDE.into())
            .map(|(chosen, spot)| (chosen, &self.forks[spot]))
            .collect();
        let (last, first) = (*rules.moves().end(), firsts[0].1);
        let second = first
            .last()
            .and_then(|end| encoder.enter(runner, end, last.into()))
            .unwrap_or_default();
        let records =
            vec![vec![(0, first.clone()), (last.into(), self.prompts.follow(runner, second))]];
        let eyes = Eyes { display: display.cloned(), store: store.cloned() };
        let draft = Draft { rules, encoder, eyes, prompts: &self.prompts, firsts, records };
        draft.prove(self.brief, self.path, |model, _| Ok(model))
    }

    fn reader(&self, lattice: &Lattice, rows: &[Vec<Spot>], is_wide: bool) -> Option<Reader> {
        let points: Vec<Point> =
            rows.iter().flat_map(|row| self.hits(lattice, row)).map(|(at, _)| at).collect();
        let forks: Vec<Option<&Exchange>> =
            rows.iter().flatten().map(|spot| self.forks.get(spot)).collect();
        Reader::charted(lattice, (&points, rows.first()?.len() as u8), is_wide, &forks, self.path)
    }

    fn hits(&self, lattice: &Lattice, row: &[Spot]) -> Vec<(Point, bool)> {
        lattice.row(row, |spot| self.forks.get(&spot))
    }

    /// The board that a lattice shows, if most of its names put a token where they should.
    fn window(&self, lattice: &Lattice) -> Option<Window> {
        let (asked, (across, _)) = (self.brief.rules, lattice.bearing());
        let side =
            |axis: usize| i64::from(if axis == across { asked.width() } else { asked.height() });
        // How many names hit, how many more of their cells are drawn, and how many names there are.
        let count = |names: &[Range<i64>; 2]| {
            let rows = Window { lattice: lattice.clone(), names: names.clone(), hits: 0 }.rows();
            let cells: Vec<(Point, bool)> =
                rows.iter().flat_map(|row| self.hits(lattice, row)).collect();
            let is_drawn = |&&(at, is_hit): &&(Point, bool)| {
                !is_hit && lattice.looks_like_cell(at, self.block())
            };
            (
                cells.iter().filter(|(_, is_hit)| *is_hit).count(),
                cells.iter().filter(is_drawn).count(),
                cells.len(),
            )
        };
        let said = text(None, frames(self.path));
        let is_listed = |names: &[Range<i64>; 2]| {
            let last = self.naming.name(names.clone().map(|names| names.end - 1));
            last.is_some_and(|last| {
                last.chars().filter(|c| c.is_alphanumeric()).all(|c| said.contains(c))
            })
        };
        let starts = Lattice::BLOCK
            .map(|spot| [0, 1].map(|axis| spot[axis] - 1..spot[axis] - 1 + side(axis)));
        let mut names =
            starts.into_iter().rev().max_by_key(|names| (count(names), is_listed(names)))?;
        // Only on the console can a cell be told from a place that a wrong move has written to.
        for axis in [0, 1].into_iter().filter(|_| lattice.is_text()) {
            let line = |names: &[Range<i64>; 2], at: i64| {
                let mut line = names.clone();
                line[axis] = at..at + 1;
                count(&line)
            };
            // A program that checks nothing puts a token over the wall or the line break next to the board too.
            let was_drawn = |names: &[Range<i64>; 2]| {
                let mut names = names.clone();
                names[axis] = names[axis].end..names[axis].end + 1;
                let rows = Window { lattice: lattice.clone(), names, hits: 0 }.rows();
                let mut cells = rows.iter().flat_map(|row| self.hits(lattice, row));
                cells.all(|(at, _)| lattice.looks_like_cell(at, self.block()))
            };
            while let (hits, _, all) = line(&names, names[axis].end)
                && hits == all
                && was_drawn(&names)
            {
                names[axis].end += 1;
            }
            while names[axis].end > 3
                && let (0, drawn, all) = line(&names, names[axis].end - 1)
                && 2 * drawn < all
            {
                names[axis].end -= 1;
            }
        }
        let (hits, _, all) = count(&names);
        (3 * hits > all + 1 && hits > Lattice::BLOCK.len()).then(|| Window {
            lattice: lattice.clone(),
            names,
            hits,
        })
    }
}

impl Window {
    /// The names of the board's cells, from the bottom left.
    fn rows(&self) -> Vec<Vec<Spot>> {
        let (across, is_reversed) = self.lattice.bearing();
        let along = |axis: usize| {
            let mut names: Vec<i64> = self.names[axis].clone().collect();
            if is_reversed[axis] {
                names.reverse();
            }
            names
        };
        let spot = |column: i64, row: i64| if across == 0 { [column, row] } else { [row, column] };
        let row = |row: i64| along(across).into_iter().map(|column| spot(column, row)).collect();
        along(1 - across).into_iter().map(row).collect()
    }
}
