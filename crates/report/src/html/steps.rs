//! A witness's game, step by step: each legal move, and each input that should have been refused.

use crate::evidence::{Cell, Grid, Tokens, answer, spoken_move};
use inarow_grader::{Board, Witness};

pub(super) struct Step {
    /// What has just happened.
    pub(super) caption: String,
    pub(super) expected: Board,
    /// The program's board, or why there is none.
    pub(super) actual: Result<Board, &'static str>,
    /// Where the token of this step's move belongs.
    pub(super) landing: Option<Cell>,
}

const NOT_SHOWN: &str = "The program showed no board.";
const NOT_RECORDED: &str = "Not recorded at this step.";

/// From the empty board to `last`. There is only the last step if the moves do not make that board.
pub(super) fn steps(witness: &Witness, last: &Board) -> Vec<Step> {
    let grid = Grid(last);
    let mut steps = match landings(witness, grid) {
        Some(landings) => replayed(witness, grid, &landings),
        None => vec![position("The last position", last.clone())],
    };
    if let Some(end) = steps.last_mut() {
        end.actual = witness.actual.clone().ok_or(NOT_SHOWN);
    }
    steps
}

fn position(caption: &str, board: Board) -> Step {
    Step { caption: caption.into(), expected: board.clone(), actual: Ok(board), landing: None }
}

fn replayed(witness: &Witness, grid: Grid, landings: &[Cell]) -> Vec<Step> {
    let tokens = Tokens::of(witness);
    let mut steps = Vec::new();
    for played in 0..=landings.len() {
        let expected = with_only(grid, &landings[..played]);
        let step = match played.checked_sub(1) {
            None => position("Before the first move", expected),
            Some(index) => Step {
                caption: format!(
                    "Move {played} of {}: {} plays {}",
                    landings.len(),
                    tokens.sign(grid.cell(landings[index])),
                    spoken_move(witness, witness.moves[index].into()),
                ),
                expected,
                actual: match witness.boards.get(index) {
                    Some(shown) => shown.clone().ok_or(NOT_SHOWN),
                    None => Err(NOT_RECORDED),
                },
                landing: Some(landings[index]),
            },
        };
        let refused = witness.refused.iter().filter(|refused| refused.after == played);
        let refusals = refused.map(|refused| Step {
            caption: format!("{} is typed, and should be refused", answer(&refused.typed)),
            expected: step.expected.clone(),
            actual: Err(NOT_RECORDED),
            landing: None,
        });
        let refusals: Vec<_> = refusals.collect();
        steps.push(step);
        steps.extend(refusals);
    }
    steps
}

/// Where each move lands, if the moves do make this board.
fn landings(witness: &Witness, grid: Grid) -> Option<Vec<Cell>> {
    let mut free = vec![grid.height(); grid.width()];
    let land = |&column: &u8| {
        if witness.no_gravity {
            let width = u8::try_from(grid.width()).ok()?;
            let cell = grid.counted_from_top([column.checked_rem(width)?, column / width]);
            return cell.filter(|&cell| grid.cell(cell) != '.');
        }
        let row = free.get_mut(usize::from(column))?;
        *row = row.checked_sub(1)?;
        Some((*row, column.into())).filter(|&cell| grid.cell(cell) != '.')
    };
    let landings: Vec<_> = witness.moves.iter().map(land).collect::<Option<_>>()?;
    let tokens = grid.cells().filter(|&cell| grid.cell(cell) != '.').count();
    (tokens == landings.len()).then_some(landings)
}

fn with_only(grid: Grid, kept: &[Cell]) -> Board {
    let cell = |cell| if kept.contains(&cell) { grid.cell(cell) } else { '.' };
    let row = |row| (0..grid.width()).map(|column| cell((row, column))).collect();
    (0..grid.height()).map(row).collect()
}
