//! The screen as a player sees it: one board at a time, the colours, and a result that stays.

use super::map::Menu;
use crate::CheckId;
use crate::drive::{Session, View};
use crate::exam::closing::Identity;
use crate::exam::explain;
use crate::exam::finding::Finding;
use crate::exam::ledger::Ledger;
use crate::learn::Lesson;
use crate::play::{Game, Turn};
use crate::sight::text::{self, Line};
use inarow_console::Colour;
use inarow_engine::Player;

/// This many empty lines push the old screen out of sight, which is all that MARS 4.5 can do.
const BLANK_PAGE: usize = 20;
const MOVES_WATCHED: usize = 4;

pub(super) fn check_clearing(lesson: &Lesson<'_>, menu: &Menu<'_>, ledger: &mut Ledger) {
    let game = &lesson.game;
    let finding = |turn: &Turn, summary| Finding::in_game(game, turn, summary);
    let mut turn = game.start.clone();
    let is_under_menu = shows_board_under_menu(game, menu, &turn.session);
    ledger.judge(
        CheckId::ClearsScreen,
        is_under_menu.then(|| finding(&turn, "The board is printed under the menu.")),
    );
    for _ in 0..MOVES_WATCHED {
        let Some(next) =
            turn.quiet_moves().first().and_then(|&column| game.reach(&turn, &[column]))
        else {
            return;
        };
        let scrolls = has_scrolled(game, &turn.session, &next.session);
        let summary =
            "The screen is not cleared for a move: the new board is printed under the old one.";
        ledger.judge(CheckId::ClearsScreen, scrolls.then(|| finding(&next, summary)));
        turn = next;
    }
}

pub(super) fn check_match_clearing(
    game: &Game<'_>,
    menu: &Menu<'_>,
    end: &Turn,
    ledger: &mut Ledger,
) {
    let summary = if end.session.seen().any(|view| shows_two_boards(game, view)) {
        Some("When two computers play, each board is printed under the last.")
    } else {
        shows_board_under_menu(game, menu, &end.session)
            .then_some("When two computers play, the board is printed under the menu.")
    };
    ledger
        .judge(CheckId::ClearsScreen, summary.map(|summary| Finding::in_game(game, end, summary)));
}

fn has_scrolled(game: &Game<'_>, before: &Session, after: &Session) -> bool {
    let is_same_page = |view: &View| {
        let screen = view.screen();
        screen.clears() == before.present().screen().clears() && !screen.is_addressed()
    };
    after.seen().any(|view| {
        let Some((rows, _)) = game.sight.areas(view).first().cloned() else { return false };
        shows_two_boards(game, view) || (is_same_page(view) && last_page(view, rows.start) == 0)
    })
}

fn shows_two_boards(game: &Game<'_>, view: &View) -> bool {
    matches!(game.sight.areas(view).as_slice(), [.., (above, _), (rows, _)] if last_page(view, rows.start) <= above.start)
}

fn shows_board_under_menu(game: &Game<'_>, menu: &Menu<'_>, session: &Session) -> bool {
    let options = menu.prompts.last().map(|prompt| game.news(&prompt.end)).unwrap_or_default();
    let has_menu_above = |view: &View| {
        let view = view.with_scrollback();
        let (rows, _) = game.sight.areas(&view).pop()?;
        let above = (last_page(&view, rows.start)..rows.start)
            .filter_map(|row| text::line(&view, row, &[]));
        // A title may stand over both, but not most of the menu.
        Some(above.filter(|line| options.contains(line)).count() > 2.max(options.len().min(8) / 2))
    };
    session.seen().find_map(has_menu_above).unwrap_or(false)
}

/// The row after the last page of empty lines above `row`, or 0.
fn last_page(view: &View, row: usize) -> usize {
    let is_blank = |row: usize| view.row(row).iter().all(|cell| cell.glyph == ' ');
    (BLANK_PAGE..=row).rev().find(|&end| (end - BLANK_PAGE..end).all(is_blank)).unwrap_or(0)
}

/// The colour of each token, in the move order of the game that was learned.
pub(super) fn token_colours(game: &Game<'_>) -> Option<[Colour; 2]> {
    let layout = game.sight.layout.as_ref()?;
    let colour =
        |player: usize| explain::colour(layout.tokens[player].first()?, layout.empty.first()?);
    Some([colour(0)?, colour(1)?])
}

/// "First" may mean who moves first or who is called 1, so long as it means the same in each of `starts`.
pub(super) fn check_colours(
    starts: &[(&Lesson<'_>, &Identity)],
    is_chosen: bool,
    ledger: &mut Ledger,
) {
    let Some((lesson, _)) = starts.first() else { return };
    let game = &lesson.game;
    let Some(colours) = token_colours(game) else { return };
    let hues = colours.map(Colour::hue);
    let blue = Player::BOTH.into_iter().find(|player| {
        hues[player.index()] == Colour::Blue && hues[player.other().index()] == Colour::Yellow
    });
    let mover_of = |token: Player, lesson: &Lesson<'_>| {
        if lesson.game.start.swapped { token.other() } else { token }
    };
    let starters_vary = starts.iter().any(|(lesson, _)| lesson.game.start.swapped);
    let summary = match blue {
        _ if is_chosen && colours[0] != colours[1] => None,
        None if colours[0] == colours[1] => {
            Some(format!("Both players' pieces are {}, not blue and yellow.", colours[0].name()))
        }
        None => Some(format!(
            "The pieces are {} and {}, not blue and yellow.",
            colours[0].name(),
            colours[1].name()
        )),
        Some(blue) => {
            let by_order = starts.iter().all(|(lesson, _)| mover_of(blue, lesson) == Player::First);
            let by_number = starts.iter().all(|(lesson, identity)| {
                identity.number(mover_of(blue, lesson)).map_or(starters_vary, |number| number == 1)
            });
            (!by_order && !by_number)
                .then(|| "The first player is yellow and the second is blue.".into())
        }
    };
    let two_moves = game
        .start
        .quiet_moves()
        .first_chunk::<2>()
        .and_then(|moves| game.reach(&game.start, moves));
    ledger.judge(
        CheckId::Colours,
        summary.map(|summary| {
            Finding::in_game(game, two_moves.as_ref().unwrap_or(&game.start), summary)
        }),
    );
}

/// `result` are the lines that announce how the game at `end` went.
pub(super) fn check_waiting(
    game: &Game<'_>,
    menu: &Menu<'_>,
    end: &Turn,
    result: &[Line],
    ledger: &mut Ledger,
) {
    if end.session.read().is_none() {
        return ledger.hide(CheckId::WaitsForKey, 1);
    }
    let view = end.session.present();
    let shown = text::lines(&view, &game.sight.areas(&view));
    let summary = if menu.is_menu(&end.session) {
        Some("After the result the menu comes back with no wait for a key.")
    } else {
        let is_wiped = !result.is_empty() && !result.iter().any(|line| shown.contains(line));
        is_wiped.then_some("The result is cleared before the program waits for a key.")
    };
    ledger.judge(CheckId::WaitsForKey, summary.map(|summary| Finding::in_game(game, end, summary)));
}
