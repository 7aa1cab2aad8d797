//! What comes before the first move: the welcome and the empty board.

use super::finding::Finding;
use super::ledger::Ledger;
use crate::drive::Session;
use crate::learn::{Display, Lesson};
use crate::sight::text::{self, Line};
use crate::{Assignment, CheckId, CheckStatus};

/// Roots that only ever save a program from a deduction.
const GREETINGS: [&str; 5] = ["welcom", "hello", "connect", "bienven", "willkomm"];

pub(super) fn check_welcome(lesson: &Lesson<'_>, ledger: &mut Ledger) {
    let Lesson { game, path, .. } = lesson;
    let greets = |session: &Session| {
        let view = session.present();
        let question = view.prompt_row().and_then(|row| text::line(&view, row, &[]));
        // The move's own prompt is routine, and a welcome may be the last words before a wordless one.
        let is_opening = session.typed.answers().len() < path.earlier.len();
        let is_question =
            |line: &Line| is_opening && question.as_ref() == Some(line) && !has_greeting(line);
        let is_art = |line: &Line| line.words.len() > 12 && !game.is_routine(line);
        let said = game.sight.lines(session);
        game.news(session).iter().any(|line| line.says_something() && !is_question(line))
            || said.iter().filter(|line| is_art(line)).count() >= 3
    };
    let finding = || {
        let summary = "Nothing is printed before the first move but the board and the prompts.";
        Finding::at(game.driver, &path.end, summary).with_transcript(path.sessions())
    };
    ledger.judge(CheckId::Welcome, (!path.sessions().any(greets)).then(finding));
}

/// A welcome may share a line with the first question.
fn has_greeting(line: &Line) -> bool {
    let sentences = line.words.split(|word| [".", "!"].contains(&word.text.as_str()));
    sentences.filter(|sentence| sentence.iter().any(text::Word::is_wordy)).count() >= 2
        || line.words.iter().any(|word| GREETINGS.iter().any(|root| word.text.starts_with(root)))
}

pub(super) fn check_empty_board(lesson: &Lesson<'_>, assignment: &Assignment, ledger: &mut Ledger) {
    let Lesson { game, path, .. } = lesson;
    let (drawn, asked) = (game.rules(), assignment.rules);
    // When a computer starts, its first token may be on the first board.
    let most_tokens = if game.has_computer { game.start.moves.len() } else { 0 };
    let is_shown = || {
        path.sessions()
            .flat_map(|session| game.sight.drawn(session))
            .any(|grid| grid.filled() <= most_tokens)
    };
    let summary = if drawn != asked && !assignment.allows_other_sizes {
        let size = |rules: inarow_engine::Rules| format!("{} by {}", rules.width(), rules.height());
        Some(format!("The board is {}, not {}.", size(drawn), size(asked)))
    } else {
        (lesson.display == Display::Text && !is_shown())
            .then(|| "No empty board is shown before the first move.".into())
    };
    ledger.judge(
        CheckId::EmptyBoard,
        summary.map(|summary| {
            Finding::in_game(game, &game.start, summary).with_transcript(path.sessions())
        }),
    );
}

/// What can be said of the drawing of a board that is followed only in memory.
pub(super) fn check_unseen_board(lesson: &Lesson<'_>, ledger: &mut Ledger) {
    let game = &lesson.game;
    let first_move =
        || game.start.quiet_moves().first().and_then(|&column| game.play(&game.start, column));
    let finding = |summary: &str| {
        Finding::in_game(
            game,
            &first_move().map_or_else(|| game.start.clone(), |played| played.turn),
            summary,
        )
    };
    for id in [CheckId::EmptyBoard, CheckId::FinalBoard] {
        match lesson.display {
            Display::Text => return,
            Display::Bitmap => {
                ledger.note(
                    id,
                    CheckStatus::Skipped,
                    "The board is on the bitmap display, so play was judged from memory.",
                );
            }
            Display::Unreadable => {
                ledger.doubt(id, finding("The board could not be read from the output, so play was judged from memory."));
            }
            Display::Nothing => {
                ledger.note(id, CheckStatus::Blocked, "Hidden by the failure of `drop`.")
            }
        }
    }
    if lesson.display == Display::Nothing {
        let summary = "The output does not show where a token went. The board in memory has it, so the fault is in the drawing.";
        ledger.fail(CheckId::Drop, 1, finding(summary));
    }
}
