//! Learns how a program draws its board, from a trial and two moves more.

use super::lattice::Lattice;
use super::picture::Picture;
use super::spots::{self, Trail};
use super::strip::{Sighting, Strip};
use super::trial::Trial;
use super::width;
use crate::drive::{Code, GLYPH};
use crate::sight::Patch;
use inarow_engine::Rules;

/// How many marks on a screen may be the token.
const MAX_TRAILS: usize = 4;
/// What it costs the grader to compare a character, and to follow a mark, counted in instructions.
const STEPS_PER_CHARACTER: u64 = 40;
const STEPS_PER_TRAIL: u64 = 500_000;

/// A guess at the board on the screen.
#[derive(Clone)]
pub(super) struct Drawing {
    /// The board without the trial's tokens.
    pub(super) model: Picture,
    pub(super) lattice: Lattice,
    /// The token of the player who moved in the trial, and the other's if it looks different.
    pub(super) own: Patch,
    pub(super) other: Option<Patch>,
    /// For each entry of the alphabet, the column of the lattice that it marks.
    pub(super) landings: Vec<Option<isize>>,
    pub(super) has_computer: bool,
    pub(super) evidence: Evidence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// A mark appears in a grid of the expected size, but not where it should.
    Stray,
    /// Neighbouring answers mark neighbouring cells.
    OneMove,
    /// A second move adds a token and keeps the first.
    TwoMoves,
    /// The two tokens look different.
    TwoTokens,
}

/// The best reading of a trial's screens. Glyphs are tried before colours, which may bleed from cell to cell.
pub(super) fn find(trial: &Trial<'_>, rules: Rules) -> Option<Drawing> {
    let mut best: Option<Drawing> = None;
    for mask in [GLYPH, Code::MAX] {
        for pictures in aligned_screens(trial, mask) {
            let trails = spots::trails(&pictures);
            let model = (!trails.is_empty()).then(|| Picture::consensus(&pictures));
            for (trail, model) in trails.iter().take(MAX_TRAILS).zip(model.iter().cycle()) {
                let drawing = follow_trail(trial, trail, model, rules);
                if drawing.evidence == Evidence::TwoTokens {
                    return Some(drawing);
                }
                best = best.filter(|best| best.evidence >= drawing.evidence).or(Some(drawing));
            }
            // Earlier screens are an animation at best, and could only offer a coincidence.
            if best.as_ref().is_some_and(|best| best.evidence == Evidence::TwoMoves) {
                return best;
            }
        }
    }
    best
}

/// A reading for a program that draws the expected grid, and puts its tokens in the wrong cells of it.
pub(super) fn find_stray(trial: &Trial<'_>, rules: Rules) -> Option<Drawing> {
    // A token that is the same in every fork would be the confirmation's own move.
    if trial.is_confirmed() || trial.has_cursor() {
        return None;
    }
    [GLYPH, Code::MAX].into_iter().find_map(|mask| {
        let pictures = aligned_screens(trial, mask).next()?;
        let before = Picture::all(&trial.prompt, mask).next()?.aligned_with(&pictures[0]);
        [Picture::consensus(&pictures), before].into_iter().find_map(|model| {
            let (fork, spot, lattice) = pictures.iter().find_map(|fork| {
                let marks = spots::spots(&spots::own_places([fork, &model, &model]));
                let mut grids = marks
                    .into_iter()
                    .take(MAX_TRAILS)
                    .inspect(|_| trial.driver.charge(STEPS_PER_TRAIL / 10));
                grids.find_map(|spot| Some((fork, spot, Lattice::around(&model, spot, rules)?)))
            })?;
            let own = fork.patch(spot);
            let landings = width::landings(trial, &lattice, &model, &own);
            let evidence = Evidence::Stray;
            Some(Drawing {
                model,
                lattice,
                own,
                other: None,
                landings,
                has_computer: false,
                evidence,
            })
        })
    })
}

/// Whether the forks show anything different, other than in the one place where they may echo the input.
pub(super) fn forks_differ(trial: &Trial<'_>) -> bool {
    aligned_screens(trial, Code::MAX).any(|[a, b, c]| {
        spots::own_places([&a, &b, &c])
            .iter()
            .any(|&(row, column)| b.at(row, column) == c.at(row, column))
    })
}

fn aligned_screens<'t>(
    trial: &'t Trial<'_>,
    mask: Code,
) -> impl Iterator<Item = [Picture; 3]> + 't {
    let [a, b, c] = trial.forks.each_ref().map(|fork| Picture::all(fork, mask));
    let screens = a.zip(b).zip(c);
    screens.map(|((a, b), c)| {
        trial.driver.charge((a.height() * a.width()) as u64 * STEPS_PER_CHARACTER);
        let (b, c) = (b.aligned_with(&a), c.aligned_with(&a));
        [a, b, c]
    })
}

/// Plays on from a trail, and measures the grid round it.
fn follow_trail(trial: &Trial<'_>, trail: &Trail, model: &Picture, rules: Rules) -> Drawing {
    trial.driver.charge(STEPS_PER_TRAIL);
    let strip = Strip::new(trail, model);
    let landings = width::landings(trial, &strip.lattice, model, &trail.look);
    let second = strip.second_move(trial);
    let stacked = second.as_ref().and_then(|second| second.stacked.as_ref());
    let mut other = second.as_ref().and_then(|second| second.other_token.clone());
    let is_same_player = second.is_some() && other.is_none();

    let mut lattice = strip.lattice.clone();
    match stacked.and_then(|stacked| strip.row_pitch(stacked, other.as_ref())) {
        Some(row_pitch) => lattice.row_pitch = row_pitch,
        None => lattice.fit_row_pitch(model),
    }
    lattice.extend_rows(model);
    width::measure(&mut lattice, model, &landings, &trial.alphabet);
    lattice.extend_rows(model);
    if lattice.rows.len() == 1 {
        // Rows that cannot be seen while they are empty are counted later, by stacking tokens.
        lattice.rows = if is_same_player { 1 - isize::from(rules.height())..1 } else { -1..1 };
    }
    // One person moved twice. Either a computer moved in between, or the players do not alternate.
    if is_same_player {
        other = stacked.and_then(|stacked| third_look(&lattice, model, stacked, &trail.look));
    }
    let evidence = match (&second, &other) {
        (None, _) => Evidence::OneMove,
        (_, None) => Evidence::TwoMoves,
        _ => Evidence::TwoTokens,
    };
    let has_computer = is_same_player && other.is_some();
    Drawing {
        model: model.clone(),
        lattice,
        own: trail.look.clone(),
        other,
        landings,
        has_computer,
        evidence,
    }
}

/// A look in the grid that is neither empty nor the human's. The first cell is left out, since it may only have lost
/// the highlight of the latest move.
fn third_look(lattice: &Lattice, model: &Picture, later: &Sighting, own: &Patch) -> Option<Patch> {
    let columns = |row| lattice.columns.clone().map(move |column| (row, column));
    lattice.rows.clone().rev().flat_map(columns).filter(|&cell| cell != (0, 0)).find_map(
        |(row, column)| {
            let spot = lattice.cell(row, column).moved(later.down, 0);
            let look = later.picture.patch(spot);
            (!later.picture.has(spot, &lattice.empty_look(model, row)) && look != *own)
                .then_some(look)
        },
    )
}
