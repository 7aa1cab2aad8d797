//! Something to report, with the input that shows it.

use crate::drive::{Driver, Dwell, Session, View, Wait};
use crate::play::{Game, Turn};
use crate::sight::Grid;
use crate::{Check, CheckId, CheckStatus, Remark, Run, Witness};
use inarow_console::Cell;
use inarow_machine::InputMode;
use inarow_source::Diagnostic;

/// A report shows no more of the program's output than this.
const MAX_ROWS: usize = 60;
const MAX_COLUMNS: usize = 160;
/// How far into an endless loop a replay runs.
const REPLAY_STEPS: u64 = 1_000_000;

#[derive(Debug, Clone)]
pub(crate) struct Finding {
    pub(crate) summary: String,
    witness: Box<Witness>,
    remarks: Vec<Remark>,
}

impl Finding {
    /// A finding that has nothing to do with a board.
    pub(crate) fn at(driver: &Driver<'_>, session: &Session, summary: impl Into<String>) -> Self {
        let (stdin, mode) = session.typed.spell(driver.program().platform());
        let is_endless = matches!(session.wait, Wait::Runaway(_));
        let witness = Witness {
            stdin,
            input: if mode == InputMode::Keys { "keys" } else { "lines" }.into(),
            seed: session.typed.seed,
            max_steps: is_endless.then(|| session.steps().next_multiple_of(REPLAY_STEPS)),
            screen: last_rows(screens(session)),
            ..Witness::default()
        };
        let remark = match &session.wait {
            Wait::Fault(fault) => Some(Remark::from(&fault.diagnostic)),
            Wait::Runaway(_) => {
                let place = driver.program().place(session.site().address);
                Some(Remark::from(
                    &Diagnostic::error("it was stopped here, inside the loop").at(place),
                ))
            }
            _ => None,
        };
        Self {
            summary: summary.into(),
            witness: Box::new(witness),
            remarks: remark.into_iter().collect(),
        }
    }

    /// A finding in the course of a game.
    pub(crate) fn in_game(game: &Game<'_>, turn: &Turn, summary: impl Into<String>) -> Self {
        let mut finding = Self::at(game.driver, &turn.session, summary);
        let drawn: Vec<Grid> =
            game.sight.drawn(&turn.session).into_iter().map(|grid| turn.orient(grid)).collect();
        // After a result a new game's empty board may follow, and it is not the one in question.
        let shown = drawn.iter().rfind(|grid| grid.filled() > 0).or(drawn.last()).cloned();
        let stored = || {
            game.sight
                .stored(&turn.session)
                .filter(|_| game.sight.layout.is_none())
                .map(|grid| turn.orient(grid))
        };
        finding.witness.moves.clone_from(&turn.moves);
        finding.witness.columns = game.columns.names();
        finding.witness.expected = Some(Grid::of(&turn.position).to_board());
        finding.witness.actual = shown.or_else(stored).map(|grid| grid.to_board());
        finding
    }

    /// Shows the whole conversation instead of its last screen.
    pub(crate) fn with_transcript<'s>(
        mut self,
        sessions: impl Iterator<Item = &'s Session>,
    ) -> Self {
        let mut rows = Vec::new();
        for session in sessions {
            if let Some(answer) = session.typed.answers().last() {
                let text = format!(
                    "« typed: {} »",
                    if answer.is_empty() {
                        "Enter".into()
                    } else {
                        answer.escape_debug().to_string()
                    }
                );
                rows.push(vec![Run { text, foreground: Some(6), background: None }]);
            }
            rows.extend(last_rows(screens(session)));
        }
        rows.truncate(4 * MAX_ROWS);
        self.witness.screen = rows;
        self
    }

    pub(crate) fn with_remark(mut self, diagnostic: Option<&Diagnostic>) -> Self {
        self.remarks.extend(diagnostic.map(Remark::from));
        self
    }

    /// Puts a clause before the summary.
    pub(crate) fn prefixed(mut self, clause: &str) -> Self {
        let mut rest = self.summary.chars();
        let first: String = rest.next().into_iter().flat_map(char::to_lowercase).collect();
        self.summary = format!("{clause}, {first}{}", rest.as_str());
        self
    }

    /// How much must be typed to see it.
    pub(super) fn length(&self) -> usize {
        self.witness.stdin.len()
    }

    pub(crate) fn into_check(self, id: CheckId, status: CheckStatus) -> Check {
        Check {
            witness: Some(*self.witness),
            remarks: self.remarks,
            ..Check::new(id, status, self.summary)
        }
    }
}

/// The views that waited for the player, after the last one that only slept.
fn screens(session: &Session) -> Vec<Vec<Run>> {
    let mut shown: Vec<&View> =
        session.views.iter().filter(|view| view.dwell == Dwell::Waits).collect();
    let wiped = session.seen().rev().find(|view| {
        matches!(view.dwell, Dwell::Slept(500..))
            && view.screen().clears() != session.present().screen().clears()
    });
    if let (Some(wiped), 1) = (wiped, shown.len()) {
        shown.insert(0, wiped);
    }
    shown
        .into_iter()
        .flat_map(|view| (0..view.height()).map(move |row| runs(view.row(row))))
        .collect()
}

fn last_rows(mut rows: Vec<Vec<Run>>) -> Vec<Vec<Run>> {
    rows.dedup_by(|row, above| row.is_empty() && above.is_empty());
    let first = rows.len().saturating_sub(MAX_ROWS);
    rows.into_iter().skip(first).skip_while(Vec::is_empty).collect()
}

fn runs(cells: &[Cell]) -> Vec<Run> {
    let run = |cells: &[Cell]| {
        let style = cells[0].style;
        let (mut foreground, mut background) =
            (style.foreground.map(|c| c.ansi()), style.background.map(|c| c.ansi()));
        if style.reverse {
            (foreground, background) = (background.or(Some(0)), foreground.or(Some(7)));
        }
        Run { text: cells.iter().map(|cell| cell.glyph).collect(), foreground, background }
    };
    cells[..cells.len().min(MAX_COLUMNS)].chunk_by(|a, b| a.style == b.style).map(run).collect()
}
