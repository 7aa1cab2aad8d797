//! What the grader learned about a program, in sentences.

use super::closing::Identity;
use super::describe::{list, quote};
use crate::drive::{Answer, glyph_of};
use crate::learn::{Display, Lesson, guesses};
use crate::sight::{Layout, Patch, Store};
use inarow_console::Colour;
use inarow_engine::Player;

pub(crate) fn lesson(lesson: &Lesson<'_>) -> Vec<String> {
    let game = &lesson.game;
    let answers = lesson.path.end.typed.answers();
    let rules = game.rules();
    let mut said = vec![match answers.as_slice() {
        [] => "The program asks for a move at once.".into(),
        _ => format!("The first move is reached by typing {}.", typed(&answers)),
    }];
    let opponent = if game.has_computer { "one person against the computer" } else { "two people" };
    said.push(format!(
        "The game is for {opponent}, on {} columns of {} cells.",
        rules.width(),
        rules.height()
    ));
    said.push(match game.start.session.read() {
        _ if game.columns.has_cursor() => "A column is chosen by moving a cursor.".into(),
        read => {
            let kind = match read {
                Some(read) if guesses::takes_only_numbers(read) => "a number",
                Some(read) if guesses::takes_one_key(read) => "one key",
                _ => "a line of text",
            };
            format!("The columns are {}, read as {kind}.", game.columns.names().join(" "))
        }
    });
    if !game.start.moves.is_empty() {
        said.push(format!(
            "{} moves are made before one can be chosen freely.",
            game.start.moves.len()
        ));
    }
    said.push(match (&game.sight.layout, lesson.display) {
        (Some(layout), _) => drawing(layout),
        (None, Display::Bitmap) => "The board is painted on the bitmap display.".into(),
        (None, _) => "No board could be read from the output.".into(),
    });
    said.push(
        game.sight.store.map_or_else(|| "The board was not found in memory.".into(), storage),
    );
    let side_answers = game.side_answers();
    if !side_answers.is_empty() {
        said.push(format!("Questions between moves are answered with {}.", typed(&side_answers)));
    }
    said
}

pub(crate) fn players(identity: &Identity) -> Option<String> {
    let (first, second) = identity.title(Player::First).zip(identity.title(Player::Second))?;
    Some(format!(
        "The prompts call the first mover {} and the second {}.",
        quote(&first),
        quote(&second)
    ))
}

pub(crate) fn typed(answers: &[Answer]) -> String {
    let spelled = |answer: &Answer| {
        if answer.is_empty() { "Enter".into() } else { quote(&answer.escape_debug().to_string()) }
    };
    list(&answers.iter().map(spelled).collect::<Vec<_>>(), "and")
}

/// The colour that a patch is mostly drawn in.
pub(crate) fn colour(patch: &Patch, empty: &Patch) -> Option<Colour> {
    let colours =
        patch.iter().zip(empty).filter(|(own, empty)| own != empty).map(|(&own, &empty)| {
            let (ink, paper) = crate::drive::colours_of(own);
            if paper == crate::drive::colours_of(empty).1 { ink } else { paper }
        });
    let colours: Vec<Colour> = colours.collect();
    colours
        .iter()
        .copied()
        .max_by_key(|colour| colours.iter().filter(|other| *other == colour).count())
}

fn drawing(layout: &Layout) -> String {
    let empty = layout.empty.first().cloned().unwrap_or_default();
    let glyphs = |patch: &Patch| {
        format!("\"{}\"", patch.iter().map(|&code| glyph_of(code)).collect::<String>())
    };
    let token = |looks: &Vec<Patch>| match (
        looks.first(),
        looks.first().and_then(|look| colour(look, &empty)),
    ) {
        (Some(look), Some(colour)) if colour != Colour::White => {
            format!("{} in {}", glyphs(look), colour.name())
        }
        (Some(look), _) => glyphs(look),
        (None, _) => "no look of their own".into(),
    };
    let geometry = layout.geometry;
    format!(
        "On the screen cells are {} apart across and {} down. An empty one is {}, the first mover has {} and the second {}.",
        geometry.column_pitch,
        geometry.row_pitch,
        glyphs(&empty),
        token(&layout.tokens[0]),
        token(&layout.tokens[1]),
    )
}

fn storage(store: Store) -> String {
    let Store { origin, column_step, row_step, empty, tokens: [first, second] } = store;
    format!(
        "In memory the bottom left cell is at {origin:#010x}, with {column_step:+} bytes to the next column and \
         {row_step:+} to the row above. It holds {empty} when empty, {first} for the first mover and {second} for the second."
    )
}
