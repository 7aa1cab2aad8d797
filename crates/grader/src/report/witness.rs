//! The input and the screens that go with a finding.

use super::{Evidence, typed};
use crate::board::{Content, unpack};
use crate::play::{Action, Table, Turn};
use crate::run::{Frame, Runner, Session, Sessions, Wait};
use crate::{Refused, Remark, Run, Witness};
use base64::prelude::{BASE64_STANDARD, Engine};
use inarow_console::{Cell, Colour};
use inarow_engine::Player;
use inarow_machine::{InputMode, Program};
use inarow_source::Diagnostic;
use std::rc::Rc;

/// A report shows no more of the program's output than this.
const MOST_ROWS: usize = 60;
const MOST_COLUMNS: usize = 160;
/// How far into an endless loop a replay runs.
const REPLAY_STEPS: u64 = 1_000_000;

impl Evidence {
    /// All the input up to the end of `exchange`, with what it shows.
    pub(crate) fn at(runner: &Runner, exchange: &[Rc<Session>], summary: &str) -> Self {
        let (program, summary) = (runner.program(), summary.into());
        let Some(end) = exchange.last() else { return Self { summary, ..Self::default() } };
        let (stdin, mode) = end.input.spell(program.platform());
        let is_endless = matches!(end.wait, Wait::Runaway(_));
        let witness = Witness {
            stdin,
            input: if mode == InputMode::Keys { "keys" } else { "lines" }.into(),
            seed: end.input.seed,
            random: end.input.answers().into_iter().filter_map(|(_, roll)| roll).collect(),
            max_steps: is_endless.then(|| end.all_steps().next_multiple_of(REPLAY_STEPS)),
            screen: last_rows(exchange.iter().flat_map(|session| screens(session)).collect()),
            picture: picture(program, end),
            ..Witness::default()
        };
        let remark = match &end.wait {
            Wait::Crash(fault) | Wait::Unsupported(fault) => Some(Remark::from(&fault.diagnostic)),
            Wait::Runaway(_) => {
                let place = program.place(end.guest().site().address);
                Some((&Diagnostic::error("it was stopped here, inside the loop").at(place)).into())
            }
            Wait::Read(..) | Wait::Exit | Wait::OutOfBudget => None,
        };
        Self { summary, witness, remarks: Vec::from_iter(remark), missed_lines: Vec::new() }
    }

    /// Like [`Evidence::at`], and shows the whole conversation, for a person who must take over.
    pub(crate) fn with_transcript(runner: &Runner, path: &[Rc<Session>], summary: &str) -> Self {
        let (mut evidence, mut rows) = (Self::at(runner, path, summary), Vec::new());
        for session in path {
            let text = session.input.last_answer().map(|it| format!("« typed: {} »", typed(it)));
            rows.extend(text.map(|text| vec![Run { text, foreground: Some(6), background: None }]));
            rows.extend(last_rows(screens(session)));
        }
        rows.truncate(4 * MOST_ROWS);
        evidence.witness.screen = rows;
        evidence
    }

    /// A game, given as the turn after each of its actions.
    pub(crate) fn in_game(table: Table, turns: &[Turn], summary: &str) -> Self {
        let first = table.first_turn();
        let (last, model) = (turns.last().unwrap_or(&first), table.model);
        let mut evidence = Self::at(table.runner, &last.exchange, summary);
        let (witness, trace) = (&mut evidence.witness, &last.trace);
        witness.moves.clone_from(&trace.moves);
        witness.columns = model.move_names();
        witness.no_gravity = !model.rules.has_gravity();
        witness.expected = Some(trace.expected.to_board(model.rules));
        let board = |Turn { trace, .. }: &Turn| {
            let shown = model.eyes.display.as_ref().map(|_| trace.shown.or(trace.flashed));
            Some(shown.unwrap_or(trace.stored)?.to_board(model.rules))
        };
        (witness.actual, witness.boards) = (board(last), vec![None; trace.moves.len()]);
        for turn in turns {
            let after = turn.trace.moves.len();
            if let Some(Action::Illegal(input)) = turn.trace.plan.last() {
                // Only the experiment knows which spelling was used.
                let typed = match model.encoder.is_spelled() {
                    true => Vec::from_iter(turn.exchange.answers()).join(" ").trim_end().into(),
                    false => input.name(&model.encoder),
                };
                witness.refused.push(Refused { after, typed });
            } else if let Some(slot) = witness.boards.get_mut(after.wrapping_sub(1)) {
                *slot = board(turn);
            }
        }
        let lines = trace.lines().into_iter().flat_map(|line| line.cells());
        let mut marked: Vec<_> = lines.collect();
        if marked.is_empty() && trace.is_over() {
            marked = super::false_wins::suspect_cells(trace);
        }
        witness.marked = marked.into_iter().map(|cell| [cell.column, cell.row]).collect();
        let token = |player: Player| {
            let token = Content::Token(table.start.mover(player));
            let (glyph, ink, paper) = unpack(model.eyes.display.as_ref()?.glyph(token)?);
            let unless = |colour: Colour, usual| (colour != usual).then_some(colour.ansi());
            let (foreground, background) =
                (unless(ink, Colour::White), unless(paper, Colour::Black));
            Some(Run { text: glyph.into(), foreground, background })
        };
        witness.tokens =
            Player::BOTH.into_iter().map(token).collect::<Option<_>>().unwrap_or_default();
        evidence
    }
}

/// The display, unless there is none or all of it is black.
fn picture(program: &dyn Program, session: &Session) -> Option<String> {
    let picture = inarow_display::find_picture(program, session.guest())?;
    let is_drawn_on = picture.colours().iter().any(|&colour| colour != 0);
    Some(BASE64_STANDARD.encode(is_drawn_on.then(|| picture.png().ok())??))
}

/// The present screen, after the last one that a person saw before it was cleared.
fn screens(session: &Session) -> Vec<Vec<Run>> {
    let is_cleared = |frame: &&Frame| frame.screen.clears() != session.present.screen.clears();
    let is_last_of_game =
        session.prompt().is_none() || session.frames().filter(|frame| frame.is_seen()).count() == 2;
    let earlier =
        session.frames().rev().filter(is_cleared).find(|frame| frame.is_seen() && is_last_of_game);
    let rows =
        |frame: &Frame| frame.rows().map(|row| runs(frame.screen.row(row))).collect::<Vec<_>>();
    earlier.into_iter().chain([&session.present]).flat_map(rows).collect()
}

fn last_rows(mut rows: Vec<Vec<Run>>) -> Vec<Vec<Run>> {
    rows.dedup_by(|row, above| row.is_empty() && above.is_empty());
    let first = rows.len().saturating_sub(MOST_ROWS);
    rows.into_iter().skip(first).skip_while(Vec::is_empty).collect()
}

fn runs(cells: &[Cell]) -> Vec<Run> {
    let run = |cells: &[Cell]| {
        let style = cells[0].style;
        let (mut foreground, mut background) =
            (style.foreground.map(Colour::ansi), style.background.map(Colour::ansi));
        if style.reverse {
            (foreground, background) = (background.or(Some(0)), foreground.or(Some(7)));
        }
        Run { text: cells.iter().map(|cell| cell.glyph).collect(), foreground, background }
    };
    cells[..cells.len().min(MOST_COLUMNS)].chunk_by(|a, b| a.style == b.style).map(run).collect()
}
