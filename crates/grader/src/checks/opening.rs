//! The checks on what comes before the first move, and on how the board is laid out.

use super::Routine;
use crate::board::{Grid, Reader, Surface, text};
use crate::model::{Model, Start};
use crate::run::{Layout, Session, frames};

/// Whether anything is said before the first move but for the board and the prompts.
pub(crate) fn has_welcome(model: &Model, start: &Start, routine: &Routine) -> bool {
    let display = model.eyes.display.as_ref();
    start.path.iter().enumerate().any(|(number, session)| {
        let said = text(display, session.frames().filter(|frame| frame.is_seen()));
        // A title that stays above the board is a welcome too, though every move shows it again.
        let stays = session.present.screen.is_addressed() || session.present.screen.clears() > 0;
        let question = (number + 1 < start.path.len()).then(|| last_line(session));
        routine.has_banner(&said)
            || said.lines().any(|line| {
                let is_question = question
                    .as_ref()
                    .is_some_and(|question| crate::board::shape(line) == *question);
                let is_title = stays
                    && routine.is_fixture(line)
                    && !crate::board::shape(line).is_empty()
                    && crate::board::shape(line) != last_line(session);
                is_title || (routine.news(line).next().is_some() && !is_question)
            })
    })
}

/// The shape of the last line with letters, up to the cursor.
fn last_line(session: &Session) -> String {
    let frame = &session.present;
    let rows = (frame.rows().start..=frame.screen.cursor().0).rev();
    let words = |row| {
        frame
            .line(row)
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    rows.map(words).find(|shape| !shape.is_empty()).unwrap_or_default()
}

/// Whether an empty board can be seen before the first move. If a computer starts, its token may be on it.
pub(crate) fn shows_empty_board(display: &Reader, model: &Model, start: &Start) -> bool {
    // A picture is seen while it is painted, and not only when the program pauses.
    let allowed = match (display.is_text(), model.has_computer()) {
        (false, _) => start.moves.len() as u32,
        (true, true) => start.moves.len() as u32 % 2,
        (true, false) => 0,
    };
    let boards = |frame| {
        // The rows above a board's first tokens may be enough for an empty one.
        let seen = display.sightings(frame);
        let is_begun =
            seen.iter().any(|board| (1..=start.moves.len() as u32).contains(&board.grid.count()));
        let empty = display.exactly(frame, &Grid::default(), false).filter(|_| !is_begun);
        seen.into_iter().chain(empty)
    };
    let mut boards =
        frames(&start.path).filter(|frame| frame.is_seen() || allowed > 0).flat_map(boards);
    boards.any(|board| {
        board.grid.count() <= allowed
            && (display.surface == Surface::Text || display.is_painted(board.frame))
    })
}

/// The labels that stand over the columns, if they are a run of digits or letters other than the columns' names.
pub(crate) fn wrong_labels(
    display: &Reader,
    model: &Model,
    after_move: &[std::rc::Rc<Session>],
) -> Option<String> {
    let board = frames(after_move).rev().find_map(|frame| display.sightings(frame).pop())?;
    let names = model.move_names().concat().to_lowercase();
    let is_run = |labels: &Vec<char>| {
        let step = |pair: &[char]| pair[1] as i64 - pair[0] as i64;
        labels.iter().all(char::is_ascii_alphanumeric)
            && [1, -1].iter().any(|&by| labels.windows(2).all(|pair| step(pair) == by))
    };
    let runs: Vec<String> = display
        .captions(&board)
        .into_iter()
        .filter(is_run)
        .map(|labels| String::from_iter(labels).to_lowercase())
        .collect();
    let is_alike = |labels: &&String| {
        labels.starts_with(char::is_numeric) == names.starts_with(char::is_numeric)
    };
    let is_judged = display.surface == Surface::Text
        && display.layout == Layout::AsPrinted
        && model.rules.has_gravity()
        && !model.encoder.is_cursor()
        && model.encoder.name(-1).is_some()
        && names.len() == usize::from(model.rules.width());
    runs.iter().find(is_alike).filter(|_| is_judged && !runs.contains(&names)).cloned()
}
