//! A failed check as `inarow replay` and `inarow debug` tell it.

use super::{Page, TextStyle};
use crate::evidence::{self, Grid, Tokens};
use crate::{Origin, inert_line};
use inarow_grader::{Board, Check, CheckId, Remark};

/// What went wrong in a check, and last of all what should have happened.
pub fn lesson(check: &Check, pointers: &[Remark], style: TextStyle) -> String {
    let mut page = Page { text: String::new(), origin: &Origin::default(), style };
    page.wrapped("What went wrong: ", &check.summary);
    match &check.witness {
        Some(witness) => page.boards(witness, &evidence::marked(check, witness)),
        None => check.remarks.iter().for_each(|remark| page.remark("  ", remark)),
    }
    let lab = check.witness.as_ref().and_then(|witness| witness.lab.as_ref());
    if let Some(evidence) = lab {
        page.call(evidence);
        page.diff(evidence);
    }
    page.pointers("", pointers);
    if !pointers.is_empty() {
        page.line("");
    }
    let remedy = lab.map_or(expectation(check.id), |evidence| &evidence.remedy);
    page.wrapped("What should have happened: ", remedy);
    page.text
}

/// The expected board beside the program's, in little room. `!` marks a difference, and `*` the line in question.
/// For a lab it is the call, and what differs.
pub fn small_boards(check: &Check) -> Vec<String> {
    let Some(witness) = &check.witness else { return Vec::new() };
    if let Some(evidence) = &witness.lab {
        return evidence.call.iter().chain(&evidence.diff).map(|line| inert_line(line)).collect();
    }
    let Some(expected) = &witness.expected else { return Vec::new() };
    let (tokens, marked) = (Tokens::of(witness), evidence::marked(check, witness));
    let row = |board: &Board, row| {
        let cell = |column| {
            let mark = match (row, column) {
                cell if evidence::differs(witness, cell) => '!',
                cell if marked.contains(&cell) => '*',
                _ => ' ',
            };
            [tokens.sign(Grid(board).cell((row, column))), mark]
        };
        inert_line(&(0..Grid(board).width()).flat_map(cell).collect::<String>())
    };
    let width = (2 * Grid(expected).width()).max("Expected ".len()) + 1;
    let rows = (0..Grid(expected).height()).map(|at| {
        let actual = witness.actual.as_ref().map(|actual| row(actual, at)).unwrap_or_default();
        format!("{:width$}{actual}", row(expected, at))
    });
    let right = if witness.actual.is_some() { "Actual" } else { "None was shown" };
    std::iter::once(format!("{:width$}{right}", "Expected")).chain(rows).collect()
}

fn expectation(id: CheckId) -> &'static str {
    match id.name() {
        _ if id.is_case() => "The program should have each label and variable that the lab names.",
        "assembles" => "The program should assemble with no errors.",
        "welcome" => "A welcome should be printed before the first move.",
        "menu" => "A menu should offer a game and an exit, and come back after each match.",
        "rules-page" => "A choice of the menu should show the rules.",
        "empty-board" => "An empty board of the right size should be shown before the first move.",
        "drop" => "The move should put one token in its cell, and then the board should be shown.",
        "turns" => "The players should take turns, with tokens that can be told apart.",
        "reject-range" => {
            "A move off the board should be refused, and the same player asked again."
        }
        "reject-full" => "A move with no room should be refused, and the same player asked again.",
        "reject-text" => {
            "A letter or an empty line should be refused, and the question asked again."
        }
        "reject-message" => "The program should say that it refuses the move.",
        "win-horizontal" => {
            "The last move makes a horizontal line, so the game should end with a win."
        }
        "win-vertical" => "The last move makes a vertical line, so the game should end with a win.",
        "win-diagonal" => "The last move makes a diagonal line, so the game should end with a win.",
        "no-false-win" => "Nobody has a line, so nobody should win.",
        "winner" => "The player who made the line should be named as the winner.",
        "draw" => {
            "The game should end as a draw when the board is full and nobody has a line, and only then."
        }
        "final-board" => "The board should be shown with the last move on it.",
        "every-position" => "Every move should give the board and the result that the rules give.",
        "replay" => "The next game should start afresh, and be played by the same rules.",
        "no-crash" => {
            "The program should go on to its next question or end normally, with no fault and no endless loop."
        }
        "calling-convention" => {
            "Each procedure should give back the stack, the return address and the saved registers as it found them, and no caller should rely on a temporary after a call."
        }
        "clears-screen" => "The screen should be cleared before the board is drawn.",
        "colours" => "The first player's tokens should be blue, and the second's yellow.",
        "random-start" => "Either player should have a chance to start.",
        "vs-computer" | "computer-vs-computer" => {
            "The computer should make legal moves, and the game should end with the right result."
        }
        "waits-for-key" => "The result should stay on the screen until a key is pressed.",
        _ => "The program should do what the assignment asks for here.",
    }
}
