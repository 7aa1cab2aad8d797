//! Explains why a program saw a win where there was none, by the usual mistakes.

use crate::exam::moves::Miss;
use inarow_engine::{Cell, Direction, Player, Position};

/// `when` is what the failing moves have in common.
pub(super) fn describe(misses: &[Miss], when: &str) -> String {
    let Some(line) = misses.first().map(|miss| miss.position.rules().line()) else {
        return String::new();
    };
    let explains = |cause: &dyn Fn(&Miss) -> bool| {
        misses.iter().filter(|miss| cause(miss)).count() * 10 >= misses.len() * 9
    };
    let in_one_direction = |cause: &dyn Fn(&Miss, Direction) -> bool| {
        let named =
            [" in a row", " in a column", " on a rising diagonal", " on a falling diagonal"];
        let one = Direction::ALL
            .into_iter()
            .zip(named)
            .find(|&(direction, _)| explains(&|miss| cause(miss, direction)));
        one.map(|(_, name)| name).or_else(|| {
            explains(&|miss| Direction::ALL.iter().any(|&direction| cause(miss, direction)))
                .then_some(" in a line")
        })
    };
    let owned = |miss: &Miss| miss.position.plies().div_ceil(2);
    let has_too_few = misses.iter().any(|miss| owned(miss) < line.into());
    let scattered = in_one_direction(&|miss, direction| {
        along(miss, direction).iter().filter(|&&own| own).count() >= line.into()
    });
    let short = in_one_direction(&|miss, direction| {
        along(miss, direction).split(|&own| !own).any(|run| run.len() + 1 == line.into())
    });
    let cause = match (scattered, short) {
        _ if !has_too_few && explains(&|miss| wraps(&miss.position, miss.mover())) => {
            format!("{line} tokens count as a line when they wrap round the edge of the board")
        }
        (Some(place), _) => format!(
            "{line} tokens{place} count as a line though a gap or the opponent's token is between them"
        ),
        (_, Some(place)) if has_too_few => format!("{} tokens{place} are enough", line - 1),
        _ => {
            return format!(
                "The game ends though nobody has {line} in a line, after a move{when}."
            )
            .replace(", after a move.", ".");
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
