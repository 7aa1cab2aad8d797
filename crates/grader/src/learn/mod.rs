//! Learns to play a program by its behaviour.
//!
//! A search answers the opening questions. At each prompt, three forks type neighbouring columns. If a mark moves
//! along the screen or through memory from one fork to the next, the prompt asks for a move, and the mark is a token.

mod calibration;
mod discovery;
mod drawing;
pub(crate) mod guesses;
mod lattice;
mod memory;
mod names;
mod picture;
mod search;
mod spots;
mod trial;

pub(crate) use discovery::Display;
pub(crate) use search::{Path, Search};

use crate::Hints;
use crate::drive::{Driver, Session};
use crate::play::Game;
use discovery::Discovery;
use inarow_engine::Rules;

/// How many ways into a game are compared before the best is taken.
const MAX_DISCOVERIES: usize = 14;
/// The share of the grading's instructions that one search may use.
const MAX_SHARE: f64 = 0.1;

/// The program, the game that it ought to play, and what a person has said about it.
#[derive(Clone, Copy)]
pub(crate) struct Brief<'d> {
    pub(crate) driver: &'d Driver<'d>,
    pub(crate) rules: Rules,
    pub(crate) hints: &'d Hints,
}

pub(crate) struct Lesson<'d> {
    pub(crate) game: Game<'d>,
    pub(crate) display: Display,
    /// The reads up to the first move.
    pub(crate) path: Path,
}

/// Why no game was found.
pub(crate) enum Failure {
    /// It crashes or hangs, and never shows a token.
    Breaks(Path),
    /// It ends, whatever is typed.
    Ends(Path),
    /// It draws its grid and asks for a column, and no answer puts a token in it.
    IgnoresMoves(Path),
    /// The path that seemed likeliest, and how many prompts were tried.
    Unknown(Path, usize),
}

impl Brief<'_> {
    /// The program after the answers that a person has given.
    pub(crate) fn boot(self, seed: u64) -> Path {
        let start = Path::new(self.driver.boot(seed));
        self.hints
            .opening
            .iter()
            .fold(start, |path, answer| path.then(self.driver.send(&path.end, answer)))
    }
}

/// Finds the best game that can be reached from the end of `start`. Prompts that `is_off_limits` are not entered.
pub(crate) fn learn<'d>(
    brief: Brief<'d>,
    start: Path,
    is_off_limits: impl Fn(&Session) -> bool,
) -> Result<Lesson<'d>, Failure> {
    let budget = brief.driver.spent() + MAX_SHARE;
    let mut search = Search::new(brief, start.clone());
    let mut best: Option<(Discovery<'d>, Path)> = None;
    let (mut likeliest, mut ignored, mut discoveries) = (start, None, 0);
    while let Some(path) = search.next_prompt() {
        if brief.driver.spent() > budget {
            search.is_in_doubt = true;
            break;
        }
        if is_off_limits(&path.end) {
            continue;
        }
        let Some(found) = discovery::discover(brief, &path.end) else {
            if search.visited <= 8 {
                ignored =
                    ignored.or_else(|| Some(path.then(discovery::ignored_move(brief, &path.end)?)));
                likeliest = if path.earlier.len() > likeliest.earlier.len() {
                    path.clone()
                } else {
                    likeliest
                };
            }
            search.expand(&path);
            continue;
        };
        discoveries += 1;
        let is_best = found.merit.is_best();
        if !found.merit.is_sure {
            search.expand(&path);
        }
        best = best.filter(|(best, _)| best.merit >= found.merit).or(Some((found, path)));
        if is_best || discoveries == MAX_DISCOVERIES {
            break;
        }
    }
    if let Some((Discovery { game, display, .. }, path)) = best {
        return Ok(Lesson { game, display, path });
    }
    let broke = search.dead_end.or(search.broke.filter(|_| !search.is_in_doubt));
    Err(match (broke, ignored, search.ended) {
        (Some(path), ..) => Failure::Breaks(path),
        (_, Some(path), _) => Failure::IgnoresMoves(path),
        (_, _, Some(path)) if !search.is_in_doubt => Failure::Ends(path),
        _ => Failure::Unknown(likeliest, search.visited),
    })
}
