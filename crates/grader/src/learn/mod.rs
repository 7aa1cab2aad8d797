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
mod setup;
mod spots;
mod strip;
mod trial;
mod uneven;
mod width;

pub(crate) use discovery::Display;
pub(crate) use search::{Path, Search};

use crate::Hints;
use crate::drive::{Answer, Driver};
use crate::play::Game;
use discovery::{Discovery, Effort};
use inarow_engine::Rules;
use std::ops::RangeInclusive;

/// How many ways into a game are compared before the best is taken.
const MAX_DISCOVERIES: usize = 14;
/// The likeliest prompts, which are all that a quick search looks at.
const EARLY_PROMPTS: usize = 8;
/// A search may use this many instructions, and more for a program that is slow or has big screens to compare.
const SEARCH_STEPS: RangeInclusive<u64> = 400_000_000..=1_000_000_000;
const STEPS_PER_SLOW_STEP: u64 = 400;
const STEPS_PER_SCREEN_BYTE: u64 = 80_000;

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
    fn boot(self) -> Path {
        let answers: Vec<Answer> =
            self.hints.opening.iter().map(|answer| answer.as_str().into()).collect();
        Path::through(self.driver, self.hints.seed, &answers)
    }
}

/// Finds the best game that can be reached from the start of the program.
pub(crate) fn learn(brief: Brief<'_>) -> Result<Lesson<'_>, Failure> {
    let lesson = best_lesson(brief)?;
    let spellings = uneven::spellings(&lesson.game);
    if spellings.is_empty() {
        return Ok(lesson);
    }
    brief.driver.respell(spellings);
    best_lesson(brief)
}

/// Most programs show a token at once, and looking for one behind "are you sure?" costs ten times as much.
fn best_lesson(brief: Brief<'_>) -> Result<Lesson<'_>, Failure> {
    let (found, path) = match search(brief, Effort::Quick) {
        Ok(quick) if quick.0.merit.is_best() => quick,
        Ok(quick) => search(brief, Effort::Thorough)
            .ok()
            .filter(|thorough| thorough.0.merit >= quick.0.merit)
            .unwrap_or(quick),
        Err(_) => search(brief, Effort::Thorough)?,
    };
    let (Discovery { game, display, .. }, path) = without_mistakes(brief, found, path);
    Ok(Lesson { game, display, path })
}

fn search(brief: Brief<'_>, effort: Effort) -> Result<(Discovery<'_>, Path), Failure> {
    let start = brief.boot();
    let (driver, used_before) = (brief.driver, brief.driver.used());
    let is_exhausted = || driver.used() - used_before > search_budget(driver);
    let mut search = Search::new(brief, start.clone());
    let mut best: Option<(Discovery<'_>, Path)> = None;
    let (mut likeliest, mut ignored, mut discoveries) = (start, None, 0);
    while let Some(path) = search.next_prompt() {
        let is_early = search.visited <= EARLY_PROMPTS;
        if is_exhausted() || (effort == Effort::Quick && !is_early) {
            search.is_in_doubt = true;
            break;
        }
        let Some(found) = discovery::discover(brief, &path.end, effort, &is_exhausted) else {
            if is_early && effort == Effort::Thorough {
                ignored =
                    ignored.or_else(|| Some(path.then(discovery::ignored_move(brief, &path.end)?)));
                likeliest =
                    std::cmp::max_by_key(path.clone(), likeliest, |path| path.earlier.len());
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
    best.ok_or_else(|| {
        let broke = search.dead_end.or(search.broke.filter(|_| !search.is_in_doubt));
        match (broke, ignored, search.ended) {
            (Some(path), ..) => Failure::Breaks(path),
            (_, Some(path), _) => Failure::IgnoresMoves(path),
            (_, _, Some(path)) if !search.is_in_doubt => Failure::Ends(path),
            _ => Failure::Unknown(likeliest, search.visited),
        }
    })
}

fn search_budget(driver: &Driver<'_>) -> u64 {
    let dearest = driver.dearest_answer();
    let for_screens = (dearest.output_bytes as u64).saturating_mul(STEPS_PER_SCREEN_BYTE);
    let wanted = dearest.steps.saturating_mul(STEPS_PER_SLOW_STEP).saturating_add(for_screens);
    wanted.clamp(*SEARCH_STEPS.start(), *SEARCH_STEPS.end())
}

/// Leaves out any answer that the path does not need. A refused one may have counted towards a forfeit.
fn without_mistakes<'d>(
    brief: Brief<'d>,
    found: Discovery<'d>,
    path: Path,
) -> (Discovery<'d>, Path) {
    let answers = path.end.typed.answers();
    let shorter = (brief.hints.opening.len()..answers.len()).find_map(|needless| {
        let kept =
            answers.iter().enumerate().filter(|&(at, _)| at != needless).map(|(_, answer)| answer);
        let shorter = Path::through(brief.driver, brief.hints.seed, kept);
        let is_same_prompt = shorter.end.prompt_key() == path.end.prompt_key();
        let again = is_same_prompt
            .then(|| discovery::discover(brief, &shorter.end, Effort::Thorough, &|| false))??;
        (again.merit >= found.merit).then_some((again, shorter))
    });
    match shorter {
        Some((again, shorter)) => without_mistakes(brief, again, shorter),
        None => (found, path),
    }
}
