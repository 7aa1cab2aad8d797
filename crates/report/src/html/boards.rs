//! The pictures on a student's page: boards, missed lines and the program's display and screen.
//!
//! Whatever is seen at only some steps of a game has `data-from` and `data-to`, and the page's
//! script shows it between those. Without the script, the page shows the last step.

use super::steps::{Step, steps};
use crate::evidence::{Cell, Grid, Tokens, column_name, marked, spoken_move};
use inarow_grader::{Board, Check, MissedLine, Run, Witness};
use maud::{Markup, html};

/// The game by the rules, beside the program's own if that ever differs.
pub(super) fn game(check: &Check, witness: &Witness) -> Markup {
    let Some(expected) = &witness.expected else { return html! {} };
    let game = Game {
        witness,
        tokens: Tokens::of(witness),
        steps: steps(witness, expected),
        marked: marked(check, witness),
    };
    let differs = |step: &Step| step.actual.as_ref().is_ok_and(|actual| *actual != step.expected);
    let has_difference = game.steps.iter().any(differs);
    html! {
        .game {
            .boards {
                @if has_difference || witness.actual.is_none() {
                    (game.board("Expected", |step| Ok(&step.expected)))
                    (game.board("Your program", |step| step.actual.as_ref().map_err(|why| *why)))
                } @else {
                    (game.board("The board, which your program has right", |step| Ok(&step.expected)))
                }
            }
            p.legend {
                (game.tokens.legend()) "."
                @if !game.marked.is_empty() { " Squares mark the line in question." }
                @if has_difference { " Dashed rings mark the cells that differ." }
            }
            @if game.steps.len() > 1 { (game.controls()) }
        }
    }
}

struct Game<'a> {
    witness: &'a Witness,
    tokens: Tokens<'a>,
    /// Never empty.
    steps: Vec<Step>,
    marked: Vec<Cell>,
}

impl Game<'_> {
    fn board(&self, title: &str, board: impl Fn(&Step) -> Result<&Board, &'static str>) -> Markup {
        let grids = || self.steps.iter().filter_map(|step| board(step).ok()).map(Grid);
        let unknown = Grid(&self.steps[0].expected);
        let width = grids().map(Grid::width).max().unwrap_or(unknown.width());
        let height = grids().map(Grid::height).max().unwrap_or(unknown.height());
        let last = self.steps.last().and_then(|step| board(step).ok());
        let label = format!("{title}. {}", last.map(|last| self.spoken(last)).unwrap_or_default());
        html! {
            figure {
                figcaption { (title) }
                .board role="img" aria-label=(label) style={ "--columns:" (width) ";--rows:" (height) } {
                    @for column in 0..width { small { (column_name(self.witness, column)) } }
                    @for row in 0..height {
                        @for column in 0..width { (self.hole((row, column), &board)) }
                    }
                    (self.during(|step| board(step).err(), |why| html! { p.absent { (why) } }))
                }
            }
        }
    }

    fn hole(&self, cell: Cell, board: impl Fn(&Step) -> Result<&Board, &'static str>) -> Markup {
        let token = |step: &Step| Some(Grid(board(step).ok()?).cell(cell)).filter(|&c| c != '.');
        let differs = |step: &Step| {
            let actual = Grid(step.actual.as_ref().ok()?);
            (actual.cell(cell) != Grid(&step.expected).cell(cell)).then_some(())
        };
        let is_newest =
            |step: &Step| (step.landing == Some(cell) && token(step).is_some()).then_some(());
        let last = self.steps.len() - 1;
        html! {
            .hole {
                (self.during(token, |token| self.token(token)))
                (self.during(is_newest, |()| html! { i.newest {} }))
                (self.during(differs, |()| html! { i.ring {} }))
                @if self.marked.contains(&cell) { span data-from=(last) data-to=(last) { i.square {} } }
            }
        }
    }

    fn token(&self, cell: char) -> Markup {
        let colour = self.tokens.colour(cell).map(|index| {
            let is_dark = matches!(index, 0 | 1 | 4 | 5 | 8 | 13);
            format!("background:var(--ansi{index});color:{}", if is_dark { "#fff" } else { "#000" })
        });
        html! {
            b.token.first[cell == '1'].second[cell == '2'] style=[colour] { (self.tokens.sign(cell)) }
        }
    }

    /// Draws `value` once for each run of steps over which it stays the same.
    fn during<T: PartialEq + Copy>(
        &self,
        value: impl Fn(&Step) -> Option<T>,
        draw: impl Fn(T) -> Markup,
    ) -> Markup {
        let values: Vec<_> = self.steps.iter().map(value).enumerate().collect();
        html! {
            @for run in values.chunk_by(|a, b| a.1 == b.1) {
                @if let (from, Some(value)) = run[0] {
                    @let to = from + run.len() - 1;
                    span data-from=(from) data-to=(to) hidden[to + 1 < values.len()] { (draw(value)) }
                }
            }
        }
    }

    /// The last board, for a screen reader.
    fn spoken(&self, board: &Board) -> String {
        let cell =
            |cell| if cell == '.' { "empty".into() } else { self.tokens.sign(cell).to_string() };
        let rows = board.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(" "));
        format!("At the end, by rows from the top: {}.", rows.collect::<Vec<_>>().join("; "))
    }

    fn controls(&self) -> Markup {
        let last = self.steps.len() - 1;
        html! {
            p.caption aria-live="polite" {
                @for (index, step) in self.steps.iter().enumerate() {
                    span data-from=(index) data-to=(index) hidden[index < last] { (step.caption) }
                }
            }
            .controls.scripted hidden {
                button type="button" value="-1" aria-label="Back one step" { "‹ Back" }
                input type="range" min="0" max=(last) value=(last) autocomplete="off" aria-label="Step of the game";
                button type="button" value="1" aria-label="Next step" { "Next ›" }
            }
        }
    }
}

/// A small board for each line, since lines that overlap cannot be told apart on one.
pub(super) fn missed_lines(lines: &[MissedLine], witness: &Witness) -> Markup {
    let board = witness.expected.as_ref();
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
    let describe = |line: &MissedLine| {
        let cells = line.cells.iter().map(|cell| {
            let [column, row] = cell.map(usize::from);
            match witness.no_gravity {
                true => spoken_move(witness, row * width + column),
                false => format!("{} row {}", spoken_move(witness, column), row + 1),
            }
        });
        format!("A missed line, rows from the bottom: {}", cells.collect::<Vec<_>>().join(", "))
    };
    html! {
        figure.missed {
            figcaption {
                "Lines that are missed"
                small { " solid: every time; hollow: only for one player or some last tokens" }
            }
            @for line in &lines {
                .mini.always[line.always] role="img" aria-label=(describe(line))
                    style={ "--columns:" (width) ";--rows:" (height) } {
                    @for &[column, row] in &line.cells {
                        span style={ "--x:" (column) ";--y:" (height - 1 - usize::from(row)) } {}
                    }
                }
            }
        }
    }
}

/// `png` is in Base64.
pub(super) fn display(png: &str) -> Markup {
    html! {
        figure.display {
            figcaption { "What the program drew" }
            img src={ "data:image/png;base64," (png) } alt="The program's display at the end of this input";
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
            .screen tabindex="0" role="group" aria-label="What the program printed" { pre {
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
