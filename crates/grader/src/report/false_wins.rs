//! Explains why a program saw a win where there was none, by the usual mistakes.

use crate::play::Trace;
use inarow_engine::{Cell, Direction};

/// A usual mistake.
#[derive(Debug, Clone, Copy)]
enum Mistake {
    Wrap,
    /// The count is not reset by a gap or by the opponent's token.
    Scattered(Option<Direction>),
    OneShort(Option<Direction>),
}

impl Mistake {
    fn all() -> impl Iterator<Item = Self> {
        let directions = || Direction::ALL.map(Some).into_iter().chain([None]);
        let counted = directions().map(Self::Scattered).chain(directions().map(Self::OneShort));
        [Self::Wrap].into_iter().chain(counted)
    }

    /// The cells that a program with this mistake would take for a line at the end of `trace`.
    fn cells(self, trace: &Trace) -> Option<Vec<Cell>> {
        let line = usize::from(trace.rules().line());
        let (last, mover) = trace.last?;
        let is_own = |cell: &Cell| trace.position.at(*cell) == Some(mover);
        let lines = |only: Option<Direction>| {
            let directions =
                Direction::ALL.into_iter().filter(move |&it| only.is_none_or(|only| only == it));
            directions.map(|direction| through(trace, last, direction))
        };
        let own = |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().filter(is_own));
        let short_run = |cells: Vec<Cell>| {
            cells.split(|cell| !is_own(cell)).find(|run| run.len() + 1 == line).map(Vec::from)
        };
        match self {
            Self::Wrap => wrapped_line(trace, is_own),
            Self::Scattered(only) => lines(only).map(own).find(|own| own.len() >= line),
            Self::OneShort(only) => lines(only).find_map(short_run),
        }
    }
}

/// `failing` ended with no line, and `when` is what their last moves have in common.
pub(super) fn describe(failing: &[&Trace], all: &[Trace], when: &str) -> String {
    let line = failing.first().map_or(0, |trace| trace.rules().line());
    let ordinary = all.iter().filter(|trace| trace.asks() && trace.outcome().is_none());
    let ordinary = Vec::from_iter(ordinary.take(400));
    let failing = &failing[..failing.len().min(400)];
    let share = |mistake: Mistake, traces: &[&Trace]| {
        100 * traces.iter().filter_map(|trace| mistake.cells(trace)).count() / traces.len().max(1)
    };
    // Nearly every crowded board has a short line, so that mistake must also be absent from games that go on.
    let fits = |&mistake: &Mistake| {
        share(mistake, failing) >= 95
            && (!matches!(mistake, Mistake::OneShort(_)) || share(mistake, &ordinary) <= 5)
    };
    let mostly_wraps = (share(Mistake::Wrap, failing) >= 60).then_some(Mistake::Wrap);
    let place = |direction: Option<Direction>| match direction {
        Some(Direction::Horizontal) => "in a row",
        Some(Direction::Vertical) => "in a column",
        Some(Direction::Rising) => "on a rising diagonal",
        Some(Direction::Falling) => "on a falling diagonal",
        None => "in one direction",
    };
    let cause = match Mistake::all().find(fits).or(mostly_wraps) {
        Some(Mistake::Wrap) => {
            format!("{line} tokens count as a line when they wrap round the edge of the board")
        }
        Some(Mistake::Scattered(direction)) => format!(
            "{line} tokens {} count as a line though a gap or the opponent's token is between them",
            place(direction)
        ),
        Some(Mistake::OneShort(direction)) => {
            format!("{} tokens {} are enough", line - 1, place(direction))
        }
        None => return format!("The game ends{when} though nobody has {line} in a line."),
    };
    format!("The game ends with no winner on the board: {cause}.")
}

/// The cells that the program has most likely taken for a line.
pub(super) fn suspect_cells(trace: &Trace) -> Vec<Cell> {
    Mistake::all().find_map(|mistake| mistake.cells(trace)).unwrap_or_default()
}

/// The cells of the board on the line through `cell`.
fn through(trace: &Trace, cell: Cell, direction: Direction) -> Vec<Cell> {
    let (right, up) = direction.step();
    let along = |steps: i8| {
        let column = cell.column.checked_add_signed(steps * right)?;
        Some(Cell::new(column, cell.row.checked_add_signed(steps * up)?))
    };
    (-16..=16).filter_map(along).filter(|&cell| trace.rules().contains(cell)).collect()
}

/// A line of the mover's in the board read as one flat array, by rows in either order or by columns.
fn wrapped_line(trace: &Trace, is_own: impl Fn(&Cell) -> bool) -> Option<Vec<Cell>> {
    let rules = trace.rules();
    let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
    let cell = |column: usize, row: usize| Cell::new(column as u8, row as u8);
    let orders: [(usize, &dyn Fn(usize) -> Cell); 4] = [
        (width, &|index| cell(index % width, index / width)),
        (width, &|index| cell(index % width, height - 1 - index / width)),
        (height, &|index| cell(index / height, index % height)),
        (height, &|index| cell(index / height, height - 1 - index % height)),
    ];
    orders.iter().find_map(|&(stride, cell_at)| {
        let line = |start: usize, step: usize| -> Option<Vec<Cell>> {
            let indices = (0..usize::from(rules.line())).map(|at| start + at * step);
            indices.map(|at| (at < rules.cells()).then(|| cell_at(at)).filter(&is_own)).collect()
        };
        let steps = [1, stride - 1, stride + 1].into_iter().filter(|&step| step > 0);
        steps.into_iter().find_map(|step| (0..rules.cells()).find_map(|start| line(start, step)))
    })
}
