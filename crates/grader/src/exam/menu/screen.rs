//! The screen as a player sees it: one board at a time, in the colours that were asked for.

use super::map::Menu;
use crate::board::shape_on_screen;
use crate::exam::sitting::Judged;
use crate::model::Model;
use crate::run::{Frame, Session, frames};
use inarow_console::Colour;
use inarow_engine::Player;
use std::rc::Rc;

/// This many empty lines push the old screen out of sight, which is all that MARS 4.5 can do.
const BLANK_PAGE: usize = 20;

/// What a board that is seen in `exchange` stands under. `before` is the screen that was answered.
pub(super) fn clutter(
    model: &Model,
    menu: &Menu,
    before: Option<&Frame>,
    exchange: &[Rc<Session>],
) -> Option<&'static str> {
    let display = model.eyes.display.as_ref().filter(|reader| reader.is_text())?;
    let options = menu.shapes(model);
    let under = |frame: &Frame| {
        let boards = display.sightings(frame);
        let top = display.area(boards.last()?).0.start.max(0) as usize;
        let page = page_start(frame, top);
        let is_scrolled = |old: &Frame| {
            old.screen.clears() == frame.screen.clears() && !frame.screen.is_addressed()
        };
        let was_board =
            before.is_some_and(|old| is_scrolled(old) && !display.sightings(old).is_empty());
        let mut older = boards.iter().rev().skip(1).filter(|board| board.grid.count() > 0);
        if (was_board && page == 0) || older.any(|board| board.bottom >= page as i64) {
            return Some("under an older one");
        }
        let above = (page..top).filter(|&row| options.contains(&shape_on_screen(&frame.line(row))));
        // A title may stand over both, but not most of the menu.
        (above.count() > 2.max(options.len().min(8) / 2)).then_some("under the menu")
    };
    frames(exchange).filter(|frame| frame.is_seen()).find_map(under)
}

/// The row after the last page of empty lines above `row`, or 0.
fn page_start(frame: &Frame, row: usize) -> usize {
    let is_blank = |row: usize| frame.screen.row(row).iter().all(|cell| cell.glyph == ' ');
    (BLANK_PAGE..=row).rev().find(|&end| (end - BLANK_PAGE..end).all(is_blank)).unwrap_or(0)
}

/// What is wrong with the colours. "First" may mean who moves first or who is called 1, if it always means the same.
pub(super) fn wrong_colours([first, second]: [Colour; 2], starts: &[&Judged]) -> Option<String> {
    let blue = match [first.hue(), second.hue()] {
        [Colour::Blue, Colour::Yellow] => Player::First,
        [Colour::Yellow, Colour::Blue] => Player::Second,
        _ => {
            let [first, second] = [first, second].map(Colour::name);
            return Some(format!("The pieces are {first} and {second}, not blue and yellow."));
        }
    };
    let mover = |judged: &Judged| judged.table().start.mover(blue);
    let starters_vary = starts.iter().any(|judged| mover(judged) != mover(starts[0]));
    let by_order = starts.iter().all(|judged| mover(judged) == Player::First);
    let by_number = starts.iter().all(|judged| {
        judged.judge.routine.number(mover(judged)).map_or(starters_vary, |number| number == 1)
    });
    (!by_order && !by_number).then(|| "The first player is yellow and the second is blue.".into())
}
