//! What the grader learned about a program, in sentences.

use super::{list, typed};
use crate::board::{Content, Reader, unpack};
use crate::learn::{Lesson, Proof};
use crate::run::Layout;
use inarow_console::Colour;
use inarow_engine::Player;

pub(crate) fn lesson(Lesson { model, start, proof, .. }: &Lesson) -> Vec<String> {
    let spell = |answers: Vec<&str>| list(&Vec::from_iter(answers.into_iter().map(typed)), "and");
    let (prompt, width, height) = (start.session(), model.rules.width(), model.rules.height());
    let opening = Vec::from_iter(prompt.input.answers().into_iter().map(|(answer, _)| answer));
    let mut said = vec![match opening.is_empty() {
        true => "The program asks for a move at once.".into(),
        false => format!("The first move is reached by typing {}.", spell(opening)),
    }];
    let players = match (model.has_computer(), model.steering()) {
        (false, _) => "two people",
        (true, Some(_)) => "one person against a computer whose random choices can be steered",
        (true, None) => "one person against a computer",
    };
    said.push(format!("The game is for {players}, on {width} columns of {height} cells."));
    let kind = match (prompt.wants_number(), prompt.wants_one_key()) {
        (true, _) => "a number",
        (false, true) => "one key",
        (false, false) => "a line of text",
    };
    said.push(match model.encoder.cursor_keys() {
        Some((keys, commit)) => {
            let verb = if model.rules.has_gravity() { "drops" } else { "places" };
            let (keys, commit) = (spell(keys), typed(commit));
            let other = model.encoder.other_keys().map(|(keys, commit)| {
                format!(
                    " The other player steers with {}, and drops with {}.",
                    spell(keys),
                    typed(commit)
                )
            });
            let other = other.unwrap_or_default();
            format!("A cursor is moved with {keys}, and {commit} {verb} the token.{other}")
        }
        None if model.rules.has_gravity() => {
            let commit = model.encoder.commit().map(|key| format!(" and then {}", typed(key)));
            let names = model.move_names().join(" ");
            format!("The columns are {names}, read as {kind}{}.", commit.unwrap_or_default())
        }
        None => {
            let (names, width) = (model.move_names(), usize::from(width));
            let reads = model.encoder.has_two_reads().then(|| "each in two reads".into());
            let reads = reads.unwrap_or(format!("read as {kind}"));
            let [bottom, top] = [0, names.len() - width]
                .map(|left| format!("from {} to {}", names[left], names[left + width - 1]));
            format!("The top row of cells goes {top} and the bottom row {bottom}, {reads}.")
        }
    });
    said.extend(model.encoder.addition());
    if let made @ 1.. = start.moves.len() {
        said.push(format!("Moves that are made before one can be chosen freely: {made}."));
    }
    let shown = model.eyes.display.as_ref().map(display);
    said.push(shown.unwrap_or("No board could be read from the output.".into()));
    said.push(match &model.eyes.store {
        Some(store) => format!("In memory the bottom left cell is at {}.", layout(store)),
        None => "The board was not found in memory.".into(),
    });
    let answers: Vec<&str> = model.prompts.answers().collect();
    if !answers.is_empty() {
        said.push(format!("Questions between moves are answered with {}.", spell(answers)));
    }
    let Proof { predicted, surprises, .. } = proof;
    said.push(format!(
        "In fresh games, {predicted} moves went as this predicts and {surprises} did not."
    ));
    said
}

fn display(reader: &Reader) -> String {
    if !reader.is_text() {
        let place = layout(reader);
        return format!("On the bitmap display a pixel of the bottom left cell is at {place}.");
    }
    let look = |content| match reader.glyph(content).map(unpack) {
        Some((' ', _, Colour::Black)) => "blank".into(),
        Some((' ', _, paper)) => paper.name().into(),
        Some((glyph, Colour::White, _)) => format!("\"{glyph}\""),
        Some((glyph, ink, _)) => format!("\"{glyph}\" in {}", ink.name()),
        None if reader.knows(content) => "a shape".into(),
        None => "no different".into(),
    };
    let spacing = match reader.layout {
        Layout::AsPrinted => {
            format!("are {} apart across and {} down", reader.pitch.abs(), reader.rise.y.abs())
        }
        Layout::Tabulated => "differ in width".into(),
    };
    format!(
        "On the screen cells {spacing}. An empty one is {}, one token is {} and the other is {}.",
        if reader.has_named_cells() { "its own name".into() } else { look(Content::Empty) },
        look(Content::Token(Player::First)),
        look(Content::Token(Player::Second)),
    )
}

fn layout(reader: &Reader) -> String {
    format!(
        "{:#010x}, with {:+} bytes to the next column and {:+} to the row above",
        reader.origin.x, reader.pitch, reader.rise.x
    )
}
