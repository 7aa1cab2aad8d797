//! The checks on what comes before the first move, and on how the board is laid out.

use super::Routine;
use crate::board::{Grid, Reader, shape, shape_on_screen, text};
use crate::model::{Model, Start};
use crate::run::{Exchange, Layout, frames};

/// Whether anything is said before the first move but for the board and the prompts.
pub(crate) fn has_welcome(model: &Model, start: &Start, routine: &Routine) -> bool {
    let display = model.eyes.display.as_ref();
    start.path.iter().enumerate().any(|(number, session)| {
        let said = text(display, session.frames().filter(|frame| frame.is_seen()));
        // A title that stays above the board is a welcome too, though every move shows it again.
        let stays = session.present.screen.is_addressed() || session.present.screen.clears() > 0;
        let mut lines = session.present.lines_back().map(|line| shape_on_screen(&line));
        let last = lines.find(|shape| !shape.is_empty()).unwrap_or_default();
        // Text that waits for a key asks nothing, so it is there to be read.
        let is_page = start.path.get(number + 1).is_some_and(|next| next.answer().is_empty());
        let is_welcome = |line: &str| {
            let (is_last, is_before_move) = (shape(line) == last, number + 1 == start.path.len());
            let is_title = stays && routine.is_fixture(line) && !shape(line).is_empty() && !is_last;
            // A greeting may share its line with the first question.
            let sentences = line.split(['.', '!']).filter(|part| !shape(part).is_empty()).count();
            let is_question = is_last && sentences < 2 && !is_before_move && !is_page;
            is_title || (routine.has_news(line) && !is_question)
        };
        routine.has_banner(&said) || said.lines().any(is_welcome)
    })
}

/// Whether an empty board can be seen before the first move. If a computer starts, its token may be on it.
pub(crate) fn shows_empty_board(display: &Reader, model: &Model, start: &Start) -> bool {
    let (display, made) = (display.with_uncoloured_cells(), start.moves.len() as u32);
    // A picture is seen while it is painted, and not only when the program pauses.
    let allowed = match (display.is_text(), model.has_computer()) {
        (false, _) => made,
        (true, true) => made % 2,
        (true, false) => 0,
    };
    let boards = |frame| {
        // The rows above a board's first tokens may be enough for an empty one.
        let seen = display.sightings(frame);
        let is_begun = seen.iter().any(|board| (1..=made).contains(&board.grid.count()));
        let empty = display.exactly(frame, &Grid::default(), false).filter(|_| !is_begun);
        seen.into_iter().chain(empty)
    };
    let seen = frames(&start.path).filter(|frame| frame.is_seen() || allowed > 0);
    let mut empty = seen.flat_map(boards).filter(|board| board.grid.count() <= allowed);
    empty.any(|board| display.is_text() || display.is_painted(board.frame))
}

/// The labels that stand over the columns, if they are a run of digits or letters other than the columns' names.
pub(crate) fn wrong_labels(display: &Reader, model: &Model, moved: &Exchange) -> Option<String> {
    let board = display.latest(moved)?;
    let names = model.move_names().concat().to_lowercase();
    let is_run = |labels: &Vec<char>| {
        let step = |pair: &[char]| pair[1] as i64 - pair[0] as i64;
        labels.iter().all(char::is_ascii_alphanumeric)
            && [1, -1].iter().any(|&by| labels.windows(2).all(|pair| step(pair) == by))
    };
    let runs = display.captions(&board).into_iter().filter(is_run);
    let runs = Vec::from_iter(runs.map(|labels| String::from_iter(labels).to_lowercase()));
    let is_alike =
        |it: &&String| it.starts_with(char::is_numeric) == names.starts_with(char::is_numeric);
    let is_judged = display.is_text()
        && display.layout == Layout::AsPrinted
        && model.rules.has_gravity()
        && !model.encoder.is_cursor()
        && model.encoder.name(-1).is_some()
        && names.len() == usize::from(model.rules.width());
    runs.iter().find(is_alike).filter(|_| is_judged && !runs.contains(&names)).cloned()
}
