//! How high a board is, by its drawn rows and by filling a column.

use super::Obstacle;
use super::proof::play_learning;
use crate::board::Grid;
use crate::dialogue::Brief;
use crate::model::{Model, Start};
use crate::play::{Action, Illegal, Played, Table, Trace, Turn};

/// What happens when a column is played until it is as high as the model's board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pile {
    FallsShort,
    /// It takes one more token, or something else goes wrong then.
    Overflows,
    Fits,
}

/// The rows that are drawn set the height, but for one spare row. Where none can be counted, a full column does.
pub(super) fn measured(
    brief: Brief,
    model: Model,
    start: &Start,
    drawn: Option<usize>,
) -> Result<Model, Obstacle> {
    let asked = usize::from(brief.rules.height());
    let pile = |height| pile_up(brief, model.clone(), start, height);
    let ends = |height, way: Pile| pile(height).filter(|it| it.0 == way).map(|(_, model)| model);
    let fits = |height| ends(height, Pile::Fits);
    match drawn {
        Some(rows) if rows == asked => Ok(model),
        // The rest of the board must be drawn in some way that was not understood.
        Some(rows) if rows < asked => fits(rows).ok_or(Obstacle::Unreadable),
        Some(rows) => match pile(rows) {
            Some((Pile::Overflows | Pile::Fits, taller)) => Ok(taller),
            // Two boards with nothing between them look like one that is twice as high.
            _ if rows % asked == 0 => Ok(model),
            // The extra row is spare unless a column is seen to go on into it.
            Some((Pile::FallsShort, taller)) if rows == asked + 1 => {
                Ok(ends(asked, Pile::Overflows).map_or(model, |_| taller))
            }
            Some((Pile::FallsShort, taller)) => {
                fits(asked).map(|_| taller).ok_or(Obstacle::Unreadable)
            }
            None => Err(Obstacle::TooBig),
        },
        None => {
            let frame = &start.session().present;
            let has_row = |row: usize| {
                model.eyes.display.iter().any(|it| it.repeats_row_below(frame, row as i64))
            };
            if let Some(measured) = (asked..=asked + 4).find_map(fits) {
                // A token above the rows that are read looks like a refusal if the computer's reply is up there too.
                let higher = usize::from(measured.rules.height()) + 1..=asked + 4;
                let higher = higher.take_while(|_| model.has_computer()).map_while(fits);
                return Ok(higher.last().unwrap_or(measured));
            }
            // Moves above the rows that are read look like refusals, so a board is lower only if no column gets as high.
            if ends(asked, Pile::FallsShort).is_none() {
                return Ok(model);
            }
            // The picture is higher than was asked for, and no game has shown how high the board is.
            if has_row(asked) {
                return Err(Obstacle::Unreadable);
            }
            let mut lower = (asked.saturating_sub(2)..asked).rev().filter(|&rows| !has_row(rows));
            Ok(lower.find_map(fits).unwrap_or(model))
        }
    }
}

/// Tries the model with another number of rows.
fn pile_up(brief: Brief, mut model: Model, start: &Start, height: usize) -> Option<(Pile, Model)> {
    let (rules, height) = (model.rules, u8::try_from(height).ok()?);
    model.rules = rules.resized(rules.width(), height, rules.line()).ok()?;
    model.eyes.readers_mut().for_each(|reader| reader.height = height);
    let columns = if model.has_computer() { rules.width() } else { rules.width().min(2) };
    let played = play_learning(brief, &mut model, start, |table| {
        let ends = (0..columns).filter_map(|column| fill(table, column));
        Played { traces: ends.map(|end| table.trace(&end)).collect(), ..Played::default() }
    });
    // A column that takes a token too many does not make a row of what is painted above the board.
    let has_top_row = |grid: Grid| {
        height <= brief.rules.height() || grid.unknown().all(|cell| cell.row + 1 < height)
    };
    let is_sound = |it: &Trace| it.is_right(it.actual().filter(|&grid| has_top_row(grid)));
    let pile = |trace: &Trace| match trace.illegal() {
        Some((_, 1)) if is_sound(trace) && !trace.is_out_of_turn => Pile::Fits,
        Some(_) => Pile::Overflows,
        None => Pile::FallsShort,
    };
    Some((played.traces.iter().map(pile).max().unwrap_or(Pile::FallsShort), model))
}

/// Fills a column, asks for it again and then moves elsewhere, whether or not a computer lets itself be steered. It
/// stops where the program does.
fn fill(table: Table, column: u8) -> Option<Turn> {
    let mut turn = table.first_turn();
    // A computer that is left a win takes it, and the game is over before the column is full.
    let choices = |turn: &Turn| {
        let is_safe = |&it: &u8| !table.model.has_computer() || !turn.leaves_win(it);
        let safe = Vec::from_iter(turn.quiet_moves().filter(is_safe));
        if safe.is_empty() { turn.quiet_moves().collect() } else { safe }
    };
    let elsewhere =
        |turn: &Turn| choices(turn).into_iter().min_by_key(|&it| turn.position().height(it));
    while turn.is_plain && turn.goes_on && turn.position().can_play(column) {
        let own = choices(&turn).into_iter().find(|&it| it == column);
        // A computer that is sent to a full column picks again, and might pick a win.
        let fills =
            own.is_some() && turn.position().height(column) + 1 == table.model.rules.height();
        let reply = elsewhere(&turn).filter(|_| fills).unwrap_or(column);
        let Some(own) = own.or_else(|| elsewhere(&turn)) else { break };
        turn = table.act(&turn, Action::Move(own, table.model.steering().map(|_| reply)))?;
    }
    let next = Action::Move(elsewhere(&turn).unwrap_or(0), None);
    for action in [Action::Illegal(Illegal::Full(column)), next] {
        let is_open = turn.is_plain && turn.goes_on;
        let Some(after) = is_open.then(|| table.act(&turn, action)).flatten() else { break };
        turn = after;
    }
    Some(turn)
}
