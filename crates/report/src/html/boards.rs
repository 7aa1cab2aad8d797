//! The pictures on a student's page: boards, missed lines and the program's screen.

use crate::evidence::{Grid, column_name, differs};
use inarow_grader::{Board, MissedLine, Run, Witness};
use maud::{Markup, html};

/// The game beside the program's board. `key` makes this game's controls unique in the page.
pub(super) fn boards(witness: &Witness, key: &str) -> Markup {
    let Some(expected) = &witness.expected else { return html! {} };
    html! {
        figure {
            figcaption { "Expected" @if !witness.moves.is_empty() { small { " move by move" } } }
            (game(witness, Grid(expected), key))
        }
        figure {
            figcaption {
                "Actual"
                @match &witness.actual {
                    Some(actual) if actual == expected => small { " the same" },
                    Some(_) => small { " ringed cells differ" },
                    None => {}
                }
            }
            @match &witness.actual {
                Some(actual) => (still(witness, actual)),
                None => p.quiet { "The program showed no board." },
            }
        }
    }
}

fn frame(witness: &Witness, grid: Grid, inside: &Markup) -> Markup {
    html! {
        .board style={ "--columns:" (grid.width()) ";--rows:" (grid.height()) } {
            .labels { @for column in 0..grid.width() { span { (column_name(witness, column)) } } }
            .holes {}
            (inside)
        }
    }
}

fn token(cell: char, row: usize, column: usize, text: &str) -> Markup {
    let (class, mark) = match cell {
        '1' => ("first", "X"),
        '2' => ("second", "O"),
        _ => ("unknown", "?"),
    };
    html! {
        span class={ "token " (class) } style={ "--x:" (column) ";--y:" (row) } {
            (if text.is_empty() { mark } else { text })
        }
    }
}

fn cells(grid: Grid) -> impl Iterator<Item = (usize, usize)> {
    let width = grid.width();
    (0..grid.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

fn rings(witness: &Witness, grid: Grid) -> Markup {
    html! {
        @for (row, column) in cells(grid).filter(|&(row, column)| differs(witness, row, column)) {
            span.ring style={ "--x:" (column) ";--y:" (row) } {}
        }
    }
}

fn still(witness: &Witness, board: &Board) -> Markup {
    let grid = Grid(board);
    let inside = html! {
        @for (row, column) in cells(grid).filter(|&(row, column)| grid.cell(row, column) != '.') {
            (token(grid.cell(row, column), row, column, ""))
        }
        (rings(witness, grid))
    };
    frame(witness, grid, &inside)
}

/// The row and column where each move lands, if the moves do make this board.
fn landings(witness: &Witness, grid: Grid) -> Option<Vec<(usize, usize)>> {
    let mut free = vec![grid.height(); grid.width()];
    let land = |&column: &u8| {
        let row = free.get_mut(usize::from(column))?;
        *row = row.checked_sub(1)?;
        Some((*row, column.into())).filter(|&(row, column)| grid.cell(row, column) != '.')
    };
    let landings: Vec<_> = witness.moves.iter().map(land).collect::<Option<_>>()?;
    let tokens = cells(grid).filter(|&(row, column)| grid.cell(row, column) != '.').count();
    (tokens == landings.len() && tokens > 0).then_some(landings)
}

/// Each move is a radio button that follows its token, and the style sheet hides every token
/// after the chosen button. So the game can be stepped through with no script.
fn game(witness: &Witness, grid: Grid, key: &str) -> Markup {
    let Some(landings) = landings(witness, grid) else { return still(witness, grid.0) };
    let last = landings.len();
    let step = |number: usize, text: &str| {
        let id = |number: usize| format!("{key}-{number}");
        html! {
            input type="radio" name=(key) id=(id(number)) checked[number == last];
            label.step for=(id(number)) title={ "After move " (number) } { (text) }
            span.controls {
                label for=(id(number.saturating_sub(1))) { "‹ Back" }
                span { (number) " / " (last) }
                label for=(id((number + 1).min(last))) { "Next ›" }
            }
        }
    };
    let inside = html! {
        .steps {
            (step(0, "Start"))
            @for (index, &(row, column)) in landings.iter().enumerate() {
                (token(grid.cell(row, column), row, column, &(index + 1).to_string()))
                @if index + 1 == last { (rings(witness, grid)) }
                (step(index + 1, &column_name(witness, column)))
            }
        }
    };
    frame(witness, grid, &inside)
}

/// A small board for each line, since lines that overlap cannot be told apart on one.
pub(super) fn missed_lines(lines: &[MissedLine], board: Option<&Board>) -> Markup {
    let mut lines: Vec<_> = lines.iter().collect();
    lines.sort_by_key(|line| {
        let rises = line.cells.first().map(|cell| cell[1]) < line.cells.last().map(|cell| cell[1]);
        (line.cells.len(), rises, line.cells.first().map(|&[column, row]| (row, column)))
    });
    let reach = |axis: usize| {
        let cells = lines.iter().flat_map(|line| &line.cells);
        cells.map(|cell| usize::from(cell[axis]) + 1).max().unwrap_or(0)
    };
    let width = board.map_or(0, |board| Grid(board).width()).max(reach(0));
    let height = board.map_or(0, |board| Grid(board).height()).max(reach(1));
    html! {
        figure.missed {
            figcaption {
                "Lines that are missed"
                small { " solid: every time; hollow: only for one player or some last tokens" }
            }
            @for line in &lines {
                .mini.always[line.always] role="img" aria-label="A missed line"
                    style={ "--columns:" (width) ";--rows:" (height) } {
                    @for &[column, row] in &line.cells {
                        span style={ "--x:" (column) ";--y:" (height - 1 - usize::from(row)) } {}
                    }
                }
            }
        }
    }
}

pub(super) fn screen(rows: &[Vec<Run>]) -> Markup {
    let style = |run: &Run| {
        let colour =
            |property, index: Option<u8>| Some(format!("{property}:var(--ansi{});", index? % 16));
        let parts = [colour("color", run.foreground), colour("background", run.background)];
        Some(parts.into_iter().flatten().collect::<String>()).filter(|style| !style.is_empty())
    };
    html! {
        figure.output {
            figcaption { "What the program printed" }
            .screen { pre {
                @for row in rows {
                    @for run in row {
                        @match style(run) {
                            Some(style) => span style=(style) { (run.text) },
                            None => (run.text),
                        }
                    }
                    "\n"
                }
            } }
        }
    }
}
