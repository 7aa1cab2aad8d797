//! Takes a second look for a picture that the first experiments have missed or misread.
//!
//! Each cell is filled with each token, to see which pixels that paints. So the cells may be unevenly spaced, and
//! whatever else is in the picture cannot mislead.

use super::Lesson;
use super::columns::has_more;
use super::proof::{many_games, prove};
use crate::board::marks::painted;
use crate::board::{Content, Grid, Look, Point, Reader, Surface, are_two_colours, commonest};
use crate::dialogue::{Brief, Prompts};
use crate::model::{Eyes, Model, Opponent, Start};
use crate::moves::Encoder;
use crate::play::{Table, Trace, Turn};
use crate::run::Exchange;
use inarow_engine::{Cell, Player, Rules};
use std::collections::BTreeMap;

/// Filling the cells may use one part in this many of the budget.
const SHARE_OF_A_PICTURE: u64 = 4;

/// The pixels that have changed, with their new colours.
type Paint = BTreeMap<Point, Look>;
/// For the colours of the first and the second mover, the pixels that take them.
type Pixels = BTreeMap<[Look; 2], Vec<Point>>;
/// One pixel of each cell.
type Layout = BTreeMap<Cell, Point>;

/// The lesson with a better picture, if it has no display, or a picture that is in doubt.
pub(super) fn improved(brief: Brief, lesson: Lesson) -> Lesson {
    let Lesson { model: model @ Model { eyes, .. }, start, proof: old, .. } = &lesson;
    let is_in_doubt = eyes.has_bitmap() && (old.surprises > 0 || eyes.has_one_look());
    let is_open = eyes.display.is_none() || is_in_doubt;
    let is_better = |(new, unpainted): &(Lesson, Vec<Cell>)| match eyes.display {
        Some(_) => new.proof.surprises < old.surprises.max(1),
        None => new.proof.misread <= old.misread || lacks_only(brief, new, unpainted),
    };
    let found = is_open.then(|| with_picture(brief, model, start)).flatten();
    found.filter(is_better).map_or(lesson, |(new, _)| new)
}

/// The assignment's game for two people at the end of `path`, if a picture bears out every move of it.
pub(super) fn learn(
    brief: Brief,
    path: &Exchange,
    encoder: Encoder,
    prompts: &Prompts,
) -> Option<Lesson> {
    let (rules, prompts, eyes) = (brief.rules, prompts.clone(), Eyes::default());
    let model = Model { rules, encoder, prompts, eyes, opponent: Opponent::Person };
    let start = Start { path: path.clone(), moves: Vec::new(), is_swapped: false, last_game: None };
    let (lesson, unpainted) = with_picture(brief, &model, &start)?;
    let is_whole = unpainted.is_empty() && !has_more(brief.runner, &lesson.model, &start);
    (is_whole && lesson.proof.is_clean() && lesson.proof.has_win).then_some(lesson)
}

/// The lesson, and the cells whose tokens were not seen where they belong.
fn with_picture(brief: Brief, model: &Model, start: &Start) -> Option<(Lesson, Vec<Cell>)> {
    // Two people can be played blind. A computer's moves must be seen.
    let store = model.eyes.store.clone().filter(|_| model.has_computer());
    let player = Model { eyes: Eyes { display: None, store }, ..model.clone() };
    let (display, unpainted) = reader(Table { runner: brief.runner, model: &player, start })?;
    let mut model = model.clone();
    model.eyes.display = Some(display);
    let proof = prove(brief, &mut model, start);
    Some((Lesson { model, start: start.clone(), proof, may_miss_modes: false }, unpainted))
}

/// Whether the picture is right but for those cells. Memory may have room for cells that are no part of the board.
fn lacks_only(brief: Brief, lesson: &Lesson, cells: &[Cell]) -> bool {
    let is_explained = |trace: &Trace| {
        let lacks_only = |shown: Grid| shown.lacks(&trace.expected).all(|at| cells.contains(&at));
        trace.shown.is_some_and(lacks_only) && !trace.has_stray_token()
    };
    let is_sound = |trace: &&Trace| trace.asks() && trace.is_right(trace.stored);
    lesson.model.rules == brief.rules
        && !cells.is_empty()
        && many_games(brief, lesson).iter().filter(is_sound).all(is_explained)
}

fn reader(table: Table) -> Option<(Reader, Vec<Cell>)> {
    let (Table { model, start, .. }, cells) = (table, own_pixels(table)?);
    let colours = commonest(cells.values().flat_map(|pixels| pixels.keys().copied()))?;
    // An array of colours has one word for a cell, and a picture has several in a row.
    let point = |(&cell, pixels): (&Cell, &Pixels)| {
        let pair = pixels.get(&colours)?.windows(2).find(|pair| pair[1].x - pair[0].x == 4)?;
        Some((cell, pair[0]))
    };
    let seen: Layout = cells.iter().filter_map(point).collect();
    let layout = match is_nearly_regular(&seen, model.rules) {
        true => seen.clone(),
        false => regular(&seen, model.rules)?,
    };
    let turns = Vec::from_iter((0..3).flat_map(|it| table.follow(&table.plan(&[it, it]))));
    let blanks = |cell: Cell| {
        let empty = turns.iter().filter(|turn| turn.trace.expected.at(cell) == Content::Empty);
        let look = |turn: &Turn| Surface::Words.look(&turn.session().present, layout[&cell]);
        (layout[&cell], empty.map(look).collect())
    };
    let tokens = Player::BOTH.map(|token| colours[start.mover(token).index()]);
    let board = Vec::from_iter(by_rows(model.rules).map(blanks));
    let unpainted = by_rows(model.rules).filter(|cell| seen.get(cell) != layout.get(cell));
    Some((Reader::of_pixels(&board, model.rules.width(), tokens)?, unpainted.collect()))
}

fn by_rows(rules: Rules) -> impl Iterator<Item = Cell> {
    (0..rules.height()).flat_map(move |row| (0..rules.width()).map(move |it| Cell::new(it, row)))
}

/// The pixels that tell one cell's tokens apart, and no other cell's. A sign of whose turn it is does so for all.
fn own_pixels(table: Table) -> Option<BTreeMap<Cell, Pixels>> {
    let (mut cells, mut uses) = (BTreeMap::<Cell, Pixels>::new(), BTreeMap::<Point, u32>::new());
    for (cell, [first, second]) in paints(table)? {
        let Some((first, second)) = first.zip(second) else { continue };
        for (at, colour) in first {
            if let Some(&other) = second.get(&at).filter(|&&it| are_two_colours(it, colour)) {
                cells.entry(cell).or_default().entry([colour, other]).or_default().push(at);
                *uses.entry(at).or_default() += 1;
            }
        }
    }
    for pixels in cells.values_mut() {
        pixels.values_mut().for_each(|points| points.retain(|at| uses[at] == 1));
        pixels.retain(|_, points| points.len() > 1);
    }
    Some(cells)
}

/// What is always painted when each player fills each cell. Piling up a column makes no line, and a move beside it
/// first gives every cell to the other player.
fn paints(table: Table) -> Option<BTreeMap<Cell, [Option<Paint>; 2]>> {
    let (rules, has_budget) = (table.model.rules, table.runner.ration(SHARE_OF_A_PICTURE));
    let mut cells = BTreeMap::<Cell, [Option<Paint>; 2]>::new();
    let piles = rules.moves().flat_map(|column| {
        let pile = vec![column; rules.height().into()];
        [[&[(column + 1) % rules.width()], &pile[..]].concat(), pile]
    });
    for moves in piles {
        let turns = [vec![table.first_turn()], table.follow(&table.plan(&moves))].concat();
        for pair in turns.windows(2).filter(|pair| pair[1].is_plain) {
            let [before, after] = [0, 1].map(|at| &pair[at].session().present);
            let paint = Paint::from_iter(painted(table.runner, before, after));
            if (paint.is_empty() && cells.is_empty()) || !has_budget() {
                return None;
            }
            for (cell, player) in new_tokens(&pair[0].trace.expected, &pair[1]) {
                let always = cells.entry(cell).or_default()[player.index()]
                    .get_or_insert_with(|| paint.clone());
                always.retain(|at, colour| paint.get(at) == Some(colour));
            }
        }
    }
    Some(cells)
}

fn new_tokens(before: &Grid, turn: &Turn) -> impl Iterator<Item = (Cell, Player)> {
    let after = turn.trace.expected;
    after.adds(before).filter_map(move |cell| Some((cell, after.at(cell).owner()?)))
}

/// How far it is from each cell to the next on its right, and to the one above it, which comes earlier in memory.
fn steps(layout: &Layout) -> [Vec<i64>; 2] {
    [(1, 0, 1), (0, 1, -1)].map(|(columns, rows, sign)| {
        let step = |(cell, at): (&Cell, &Point)| {
            let next = layout.get(&Cell::new(cell.column + columns, cell.row + rows))?;
            Some(sign * (next.x - at.x))
        };
        layout.iter().filter_map(step).collect()
    })
}

/// Whether every cell is there, in order, with no step twice as long as another.
fn is_nearly_regular(layout: &Layout, rules: Rules) -> bool {
    let is_even = |steps: &Vec<i64>| {
        steps.iter().min().zip(steps.iter().max()).is_some_and(|(least, most)| *most < 2 * least)
    };
    layout.len() == rules.cells() && steps(layout).iter().all(is_even)
}

/// The even layout that most cells keep to. A token that is missing or out of place is then a fault, and is not learned.
fn regular(seen: &Layout, rules: Rules) -> Option<Layout> {
    let [across, up] = steps(seen).map(|steps| commonest(steps.into_iter()).filter(|&it| it > 0));
    let (across, up) = across.zip(up)?;
    let offset = |cell: Cell| across * i64::from(cell.column) - up * i64::from(cell.row);
    let origin = commonest(seen.iter().map(|(&cell, at)| at.x - offset(cell)))?;
    let layout =
        Layout::from_iter(by_rows(rules).map(|it| (it, Point::across(origin + offset(it)))));
    let kept = seen.iter().filter(|(cell, at)| layout.get(cell) == Some(at)).count();
    (2 * kept > rules.cells()).then_some(layout)
}
