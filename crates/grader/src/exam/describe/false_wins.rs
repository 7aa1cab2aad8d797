//! Explains why a program saw a win where there was none, by the usual mistakes.

use crate::exam::moves::Miss;
use inarow_engine::{Cell, Direction, Player, Position};

/// A usual mistake.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Cause {
    Wrap,
    /// The count is not reset by a gap or by the opponent's token.
    Scattered(Option<Direction>),
    OneShort(Option<Direction>),
}

impl Cause {
    /// The mistake that explains nearly all of `misses`.
    pub(crate) fn of(misses: &[Miss]) -> Option<Self> {
        let directions = || Direction::ALL.map(Some).into_iter().chain([None]);
        let line = usize::from(misses.first()?.position.rules().line());
        let share = |cause: &Self| {
            misses.iter().filter(|miss| cause.explains(miss)).count() * 100 / misses.len()
        };
        // Nearly every crowded board has a short line, so only sparse ones are evidence of that mistake.
        let sparse = misses.iter().filter(|miss| miss.position.plies().div_ceil(2) < line).count();
        let short = directions().map(Self::OneShort).filter(|_| sparse >= 4);
        let causes: Vec<Self> = [Self::Wrap]
            .into_iter()
            .chain(directions().map(Self::Scattered))
            .chain(short)
            .collect();
        causes
            .iter()
            .copied()
            .find(|cause| share(cause) >= 95)
            .or(Some(Self::Wrap).filter(|cause| share(cause) >= 60))
    }

    pub(crate) fn explains(self, miss: &Miss) -> bool {
        let line = usize::from(miss.position.rules().line());
        let lines = |only: Option<Direction>| {
            Direction::ALL
                .into_iter()
                .filter(move |&direction| only.is_none_or(|only| only == direction))
                .map(|direction| along(miss, direction))
        };
        match self {
            Self::Wrap => wraps(&miss.position, miss.mover()),
            Self::Scattered(only) => {
                lines(only).any(|owned| owned.iter().filter(|&&own| own).count() >= line)
            }
            Self::OneShort(only) => {
                lines(only).any(|owned| owned.split(|&own| !own).any(|run| run.len() + 1 == line))
            }
        }
    }
}

/// `when` is what the failing moves have in common.
pub(super) fn describe(misses: &[Miss], line: u8, when: &str) -> String {
    let place = |direction: Option<Direction>| match direction {
        Some(Direction::Horizontal) => "in a row",
        Some(Direction::Vertical) => "in a column",
        Some(Direction::Rising) => "on a rising diagonal",
        Some(_) => "on a falling diagonal",
        None => "in one direction",
    };
    let cause = match Cause::of(misses) {
        Some(Cause::Wrap) => {
            format!("{line} tokens count as a line when they wrap round the edge of the board")
        }
        Some(Cause::Scattered(direction)) => {
            format!(
                "{line} tokens {} count as a line though a gap or the opponent's token is between them",
                place(direction)
            )
        }
        Some(Cause::OneShort(direction)) => {
            format!("{} tokens {} are enough", line - 1, place(direction))
        }
        None if when.is_empty() => {
            return format!("The game ends though nobody has {line} in a line.");
        }
        None => {
            return format!(
                "After a move{when}, the game may end though nobody has {line} in a line."
            );
        }
    };
    format!("The game ends with no winner on the board: {cause}.")
}

/// For each cell on the line through the last move, whether the mover owns it.
fn along(miss: &Miss, direction: Direction) -> Vec<bool> {
    let (rules, last, (right, up)) = (miss.position.rules(), miss.cell(), direction.step());
    let cell = |steps: i8| {
        Some(Cell::new(
            last.column.checked_add_signed(steps * right)?,
            last.row.checked_add_signed(steps * up)?,
        ))
    };
    let cells = (-16..=16).filter_map(cell).filter(|&cell| rules.contains(cell));
    cells.map(|cell| miss.position.at(cell) == Some(miss.mover())).collect()
}

/// Whether `player` has a line in the board read as one flat array, by rows in either order or by columns.
fn wraps(position: &Position, player: Player) -> bool {
    let rules = position.rules();
    let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
    let owns =
        |column: usize, row: usize| position.at(Cell::new(column as u8, row as u8)) == Some(player);
    let orders: [(usize, &dyn Fn(usize) -> bool); 4] = [
        (width, &|index| owns(index % width, index / width)),
        (width, &|index| owns(index % width, height - 1 - index / width)),
        (height, &|index| owns(index / height, index % height)),
        (height, &|index| owns(index / height, height - 1 - index % height)),
    ];
    orders.iter().any(|&(stride, owns)| {
        let is_line = |start: usize, step: usize| {
            (0..rules.line().into())
                .map(|at: usize| start + at * step)
                .all(|index| index < rules.cells() && owns(index))
        };
        [1, stride - 1, stride + 1]
            .into_iter()
            .filter(|&step| step > 0)
            .any(|step| (0..rules.cells()).any(|start| is_line(start, step)))
    })
}
