//! Learns how a program draws its board, from a trial and two moves more.

use super::lattice::{Lattice, MAX_ROW_PITCH};
use super::names;
use super::picture::{Picture, Spot};
use super::spots::{self, Trail};
use super::trial::Trial;
use crate::drive::{Code, GLYPH, Session};
use crate::sight::Patch;
use inarow_engine::Rules;

/// How many of a fork's last screens may hold its board, and how many marks on them may be its token.
const MAX_SCREENS: usize = 3;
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
            let landings = landings(trial, &lattice, &model, &own);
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
    let screens = a.zip(b).zip(c).take(MAX_SCREENS);
    screens.map(|((a, b), c)| {
        trial.driver.charge((a.height() * a.width()) as u64 * STEPS_PER_CHARACTER);
        let (b, c) = (b.aligned_with(&a), c.aligned_with(&a));
        [a, b, c]
    })
}

fn follow_trail(trial: &Trial<'_>, trail: &Trail, model: &Picture, rules: Rules) -> Drawing {
    trial.driver.charge(STEPS_PER_TRAIL);
    let step = trail.pitch.signum();
    let mut lattice = Lattice {
        origin: trail.spot,
        column_pitch: trail.pitch.abs(),
        row_pitch: trail.spot.height,
        columns: if step > 0 { 0..3 } else { -2..1 },
        rows: 0..1,
    };
    let landings = landings(trial, &lattice, model, &trail.look);
    let strip =
        Strip { lattice: &lattice, model, empty: lattice.empty_look(model, 0), token: &trail.look };
    let second_token = |session: &Session, offset: isize| {
        let (picture, down) = strip.find(session)?;
        let spot = lattice.cell(0, offset * step).moved(down, 0);
        (!picture.has(spot, &strip.empty)).then(|| picture.patch(spot))
    };
    let second_prompt = trial.second_prompt(|session, offset| {
        second_token(session, offset).map(|look| look != trail.look)
    });
    let mut other = None;
    let mut has_computer = false;
    let mut stacked = None;
    if let Some(prompt) = &second_prompt {
        // A computer's token may be in one of the two cells, but not in both.
        let looks = [1, 2]
            .map(|offset| second_token(&trial.play(prompt, trial.start + offset), offset as isize));
        let is_same_player = looks.contains(&Some(trail.look.clone()));
        other = looks.into_iter().flatten().find(|_| !is_same_player);
        has_computer = is_same_player;
        stacked = strip.find(&trial.play(prompt, trial.start));
    }
    match stacked.as_ref().and_then(|(picture, down)| {
        strip.row_pitch(picture, *down, [Some(&trail.look), other.as_ref()])
    }) {
        Some(row_pitch) => lattice.row_pitch = row_pitch,
        None => lattice.fit_row_pitch(model),
    }
    lattice.extend_rows(model);
    lattice.extend_columns(model);
    include_played_columns(&mut lattice, &landings, model);
    include_unwalled_columns(&mut lattice, &landings, model, trial);
    lattice.extend_rows(model);
    if !Strip::is_drawn(&lattice, model) || lattice.rows.len() == 1 {
        // Rows that cannot be seen while they are empty are counted later, by stacking tokens.
        lattice.rows = if has_computer { 1 - isize::from(rules.height())..1 } else { -1..1 };
    }
    if has_computer {
        other = stacked
            .and_then(|(picture, down)| third_look(&lattice, model, &picture, down, &trail.look));
        has_computer = other.is_some();
    }
    let evidence = match (&second_prompt, &other) {
        (None, _) => Evidence::OneMove,
        (_, None) => Evidence::TwoMoves,
        _ => Evidence::TwoTokens,
    };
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

/// The row of the board that the trial's tokens are in.
struct Strip<'a> {
    lattice: &'a Lattice,
    model: &'a Picture,
    empty: Patch,
    token: &'a Patch,
}

impl Strip<'_> {
    fn is_drawn(lattice: &Lattice, model: &Picture) -> bool {
        lattice.is_like_origin_row(model, 0, model, lattice.columns.len())
    }

    /// A later screen that has this row with the first token in it, and how far down the row has moved.
    fn find(&self, session: &Session) -> Option<(Picture, isize)> {
        let Lattice { origin, column_pitch, .. } = *self.lattice;
        let band =
            Spot { column: origin.column - 3 * column_pitch, width: 9 * column_pitch, ..origin };
        // Three tokens may differ from the model, and the edge of a panel beside the board.
        let token_changes = (3 * origin.width * origin.height + 2) as usize;
        let allowed = token_changes + (column_pitch * origin.height) as usize;
        Picture::all(session, self.model.mask()).take(MAX_SCREENS).find_map(|picture| {
            let changes = |down: isize| {
                band.places()
                    .filter(|&(row, column)| {
                        picture.at(row + down, column) != self.model.at(row, column)
                    })
                    .count()
            };
            let has_token = |&down: &isize| {
                let spot = origin.moved(down, 0);
                !picture.has(spot, &self.empty)
                    && spot.places().any(|(row, column)| !picture.is_blank(row, column))
            };
            let rows = (-origin.row..picture.height() - origin.row).rev();
            let is_framed = |&down: &isize| {
                self.lattice.is_like_origin_row(&picture, down, self.model, 2)
                    || changes(down) <= token_changes / 2
            };
            let candidates = rows.filter(has_token).filter(|&down| changes(down) <= allowed);
            // The token looks as it did, unless it was highlighted as the latest move.
            let is_same_token = |&down: &isize| picture.has(origin.moved(down, 0), self.token);
            let unchanged = candidates.clone().filter(is_same_token);
            let down = unchanged.clone().find(is_framed).or_else(|| {
                unchanged.min_by_key(|&down| changes(down)).filter(|_| self.token.len() > 1)
            });
            let down =
                down.or_else(|| candidates.filter(is_framed).min_by_key(|&down| changes(down)))?;
            Some((picture, down))
        })
    }

    /// The distance between the two tokens in a picture of one column played twice.
    fn row_pitch(
        &self,
        picture: &Picture,
        down: isize,
        looks: [Option<&Patch>; 2],
    ) -> Option<isize> {
        let origin = self.lattice.origin;
        let distances = (origin.height..=MAX_ROW_PITCH).flat_map(|distance| [-distance, distance]);
        let has_changed = |&distance: &isize| {
            !picture
                .has(origin.moved(down + distance, 0), &self.model.patch(origin.moved(distance, 0)))
        };
        let is_token = |&distance: &isize| {
            looks.iter().flatten().any(|look| picture.has(origin.moved(down + distance, 0), look))
        };
        let is_in_row = |&distance: &isize| {
            self.lattice.is_like_origin_row(picture, down + distance, self.model, 1)
        };
        let changed = distances.filter(has_changed);
        let beside = |distance: isize| self.lattice.cell(0, 1).moved(distance, 0);
        let is_in_place = |&distance: &isize| {
            is_in_row(&distance)
                || picture.has(beside(down + distance), &self.model.patch(beside(distance)))
        };
        let tokens = changed.clone().filter(is_token);
        let found = tokens.clone().find(is_in_row).or_else(|| tokens.clone().find(is_in_place));
        found.or_else(|| changed.clone().find(is_in_row)).map(isize::abs)
    }
}

/// Where each entry of the alphabet puts its token when it is the first move.
fn landings(
    trial: &Trial<'_>,
    lattice: &Lattice,
    model: &Picture,
    look: &Patch,
) -> Vec<Option<isize>> {
    let side = isize::from(Rules::MAX_SIDE);
    let landing = |picture: Picture| {
        let picture = picture.aligned_with(model);
        let is_new_token = |spot: Spot| {
            let neighbours = [-1, 1].map(|step| spot.moved(0, step * lattice.column_pitch));
            picture.has(spot, look)
                && !model.has(spot, look)
                && neighbours.iter().any(|&spot| picture.has(spot, &model.patch(spot)))
        };
        let band = Spot { column: 0, width: model.width(), ..lattice.origin };
        let kept = band
            .places()
            .filter(|&(row, column)| !model.is_blank(row, column))
            .partition::<Vec<_>, _>(|&(row, column)| {
                picture.at(row, column) == model.at(row, column)
            });
        // A token lands higher up in a column that the opening has played.
        let mut places =
            (0..=2 * MAX_ROW_PITCH).flat_map(|up| (-side..side).map(move |column| (up, column)));
        let is_above_token = |up, column| {
            up == 0 || !model.has(lattice.cell(0, column), &lattice.empty_look(model, 0))
        };
        let is_board = kept.0.len() >= kept.1.len();
        places
            .find(|&(up, column)| {
                is_board
                    && is_new_token(lattice.cell(0, column).moved(-up, 0))
                    && is_above_token(up, column)
            })
            .map(|(_, column)| column)
    };
    let entries = 0..trial.alphabet.entries.len();
    entries
        .map(|entry| {
            Picture::all(&trial.play(&trial.prompt, entry), model.mask())
                .take(MAX_SCREENS)
                .find_map(landing)
        })
        .collect()
}

/// With no frame and blank cells, only the tokens show how wide the board is.
fn include_played_columns(lattice: &mut Lattice, landings: &[Option<isize>], model: &Picture) {
    let is_free = |lattice: &Lattice, column: isize| {
        landings.contains(&Some(column))
            && model.has(lattice.cell(0, column), &lattice.empty_look(model, 0))
    };
    let is_unframed = |lattice: &Lattice| {
        let between =
            Spot { width: lattice.column_pitch, ..lattice.cell(0, lattice.columns.start) };
        between.places().all(|(row, column)| model.is_blank(row, column))
    };
    if !is_unframed(lattice) {
        return;
    }
    while is_free(lattice, lattice.columns.start - 1) {
        lattice.columns.start -= 1;
    }
    while is_free(lattice, lattice.columns.end) {
        lattice.columns.end += 1;
    }
}

/// An outer column that has no outer wall is known by its label, or if there are no labels, by its token.
fn include_unwalled_columns(
    lattice: &mut Lattice,
    landings: &[Option<isize>],
    model: &Picture,
    trial: &Trial<'_>,
) {
    let is_labelled = |lattice: &Lattice| names::labels(model, lattice, &trial.alphabet).is_some();
    let is_played = |wider: &Lattice| {
        wider.columns.clone().all(|column| {
            landings.contains(&Some(column))
                && model.has(wider.cell(0, column), &wider.empty_look(model, 0))
        })
    };
    let widenings: Vec<Lattice> = lattice.widenings(model).collect();
    let labelled = widenings.iter().rfind(|wider| is_labelled(wider));
    if let Some(wider) = labelled
        .or_else(|| widenings.iter().rfind(|wider| !is_labelled(lattice) && is_played(wider)))
    {
        *lattice = wider.clone();
    }
}

/// A look in the grid that is neither empty nor the human's. The first cell is left out, since it may only have lost
/// the highlight of the latest move.
fn third_look(
    lattice: &Lattice,
    model: &Picture,
    picture: &Picture,
    down: isize,
    own: &Patch,
) -> Option<Patch> {
    let cells = lattice
        .rows
        .clone()
        .rev()
        .flat_map(|row| lattice.columns.clone().map(move |column| (row, column)));
    cells.filter(|&cell| cell != (0, 0)).find_map(|(row, column)| {
        let spot = lattice.cell(row, column).moved(down, 0);
        let look = picture.patch(spot);
        (!picture.has(spot, &lattice.empty_look(model, row)) && look != *own).then_some(look)
    })
}
