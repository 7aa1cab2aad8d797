//! One sentence on a fault: what goes wrong, and what the games in which it does have in common.

use super::words::{breakage, line_name, mover, quote, typed};
use super::{false_wins, missed_wins};
use crate::board::{Content, PAINT, shape, split_colour};
use crate::checks::{Doubt, Effect, Fault, Routine};
use crate::model::Model;
use crate::play::{After, Illegal, Trace};
use inarow_engine::Outcome;

/// `failing` are the traces with this fault, `shown` the one that is reported, and `all` every trace.
pub(crate) fn summary(
    fault: Fault,
    shown: &Trace,
    failing: &[&Trace],
    all: &[Trace],
    model: &Model,
    routine: &Routine,
) -> String {
    let when = when(failing, model);
    // What is left of a big token may be a letter among signs, so words are quoted if there are any.
    let news = routine.news(&shown.text).filter(|line| !line.starts_with(PAINT));
    let said =
        news.min_by_key(|line| shape(line).split(' ').all(|word| word.len() < 2)).map(|line| {
            quote(&line.split(' ').map(|word| split_colour(word).0).collect::<Vec<_>>().join(" "))
        });
    let said = said.map(|said| format!(": {said}")).unwrap_or_default();
    let winner = shown.last.map_or("a player", |(_, player)| mover(player));
    match fault {
        Fault::Crash => format!("The program {}{when}.", broke(shown)),
        Fault::Misplaced => misplaced(shown, &when),
        Fault::NotShown => match when.is_empty() {
            true => "The board is not shown again after a move.".into(),
            false => format!("The move is not shown{when}."),
        },
        Fault::Stalls => format!("The program takes no more moves{when}, though the game is not over."),
        Fault::OutOfTurn => "The players do not alternate: one of them moves twice running.".into(),
        Fault::NoReply => "The computer sometimes makes no move.".into(),
        Fault::ReplyIntoFull => "Once a column is full, the computer's move is sometimes lost. It seems to choose that column.".into(),
        Fault::Missed(_) => missed_wins::describe(model, fault.check(), all),
        Fault::FalseWin => false_wins::describe(failing, all, &when),
        Fault::EarlyDraw if shown.illegal().is_some() => format!("After a refusal, the game ends with no winner though the board is not full{said}. What was refused may have been counted as a move."),
        Fault::EarlyDraw => format!("The game ends with no winner after {} moves, though the board is not full{said}.", shown.moves.len()),
        Fault::NoDraw => {
            let instead = if shown.asks() { "asks for another move" } else { broke(shown) };
            format!("A full board does not end the game: the program {instead}.")
        }
        Fault::DrawCalledWin => format!("A draw is announced in the words of a win{said}."),
        Fault::SilentDraw => "A draw ends the game without a word.".into(),
        Fault::WinCalledDraw => format!("A win in the last free cell is taken for a draw{said}."),
        Fault::SilentWin => format!("A win by {winner} is not announced."),
        Fault::WrongWinner => format!("A win by {winner} is announced in the same words as another result{said}."),
        Fault::NamesSwapped => format!("The loser is named as the winner. When {winner} wins, the program says{said}."),
        Fault::TwoResults => format!("When {winner} wins, the program announces another result too{said}."),
        Fault::NoFinalBoard => format!("The last move is not shown{}.", how_it_ended(failing)),
        Fault::FinalBoardWiped => "The last move is wiped from the screen before it can be seen.".into(),
        Fault::NotRefused(_, effect) => format!("{} {}.", illegal(shown, model), match effect {
            Effect::ChangesBoard => "is not refused: the board changes".into(),
            Effect::Breaks => format!("is not refused: the program {}", broke(shown)),
            Effect::EndsGame => "ends the game".into(),
            Effect::LosesTurn => "costs the player the turn".into(),
            Effect::Lingers => "seems to be refused, but makes the game go wrong later".into(),
        }),
        Fault::SilentRefusal => format!("{} is refused with no message that stays on the screen.", illegal(shown, model)),
        Fault::Doubt(Doubt::UnreadableBoard) => {
            "The board could not be read after this game's last move. Replay it, and see whether the board is right.".into()
        }
        Fault::Doubt(Doubt::LoserIsNamed) => {
            format!("When {winner} wins, the program names the other player{said}. Decide whether that says who won.")
        }
        Fault::Doubt(Doubt::ResultInPixels) => {
            "The words do not tell one winner from the other. Replay this game, and see whether the picture says who won.".into()
        }
    }
}

fn broke(trace: &Trace) -> &'static str {
    if let After::Breaks(wait) = &trace.after { breakage(wait) } else { "stops" }
}

fn illegal(trace: &Trace, model: &Model) -> String {
    let (noun, no_room) =
        if model.rules.has_gravity() { ("Column", "full") } else { ("Cell", "taken") };
    let Some((input, _)) = trace.illegal() else { return "Illegal input".into() };
    let name = input.name(&model.encoder);
    match input {
        Illegal::Range(_) => format!("{noun} {name}, which does not exist,"),
        Illegal::Full(_) => format!("{noun} {name}, which is {no_room},"),
        Illegal::Text(text) => format!("Typing {} for a {}", typed(text), model.noun()),
    }
}

fn misplaced(trace: &Trace, when: &str) -> String {
    let Some((actual, (cell, _))) = trace.actual().zip(trace.last) else {
        return "A move does not reach the board.".into();
    };
    let is_placed = actual.at(cell) != Content::Empty;
    let has_lost = actual.lacks(&trace.expected).any(|other| other != cell);
    let what = match (has_lost, actual.adds(&trace.expected).next()) {
        (true, _) if !is_placed => "The token overwrites an earlier one",
        (true, _) => "An earlier token changes",
        (false, Some(_)) if !is_placed => "The token lands in the wrong cell",
        (false, Some(_)) => "A token appears that nobody played",
        (false, None) => "A legal move puts no token on the board",
    };
    let cause = " The board in memory is right, so the fault is in the drawing.";
    format!("{what}{when}.{}", if trace.is_right(trace.stored) { cause } else { "" })
}

/// What the last moves of all these games have in common, as a clause with a space before it.
fn when(traces: &[&Trace], model: &Model) -> String {
    fn shared<T: PartialEq>(traces: &[&Trace], of: impl Fn(&Trace) -> Option<T>) -> Option<T> {
        let first = of(traces.first().filter(|_| traces.len() > 2)?)?;
        traces.iter().all(|trace| of(trace).as_ref() == Some(&first)).then_some(first)
    }
    let directions = |trace: &Trace| trace.lines().into_iter().map(|line| line.direction);
    let is_common = |&one: &_| traces.iter().all(|trace| directions(trace).any(|it| it == one));
    let direction = traces.first().and_then(|first| directions(first).find(is_common));
    let clauses = [
        direction.map(|direction| format!(" when a move completes a {}", line_name(direction))),
        shared(traces, |trace| trace.outcome().map(drop)).map(|()| " when a game ends".into()),
        shared(traces, |trace| Some(trace.moves.len())).map(|number| format!(" on move {number}")),
        shared(traces, |trace| trace.moves.last().copied()).map(|chosen| {
            format!(" in {} {}", model.noun(), model.move_names()[usize::from(chosen)])
        }),
        shared(traces, |trace| Some(trace.last?.0.row))
            .map(|row| format!(" in row {} from the bottom", row + 1)),
        shared(traces, |trace| Some(trace.last?.1))
            .map(|player| format!(" when {} moves", mover(player))),
    ];
    clauses.into_iter().flatten().next().unwrap_or_default()
}

fn how_it_ended(traces: &[&Trace]) -> String {
    let first = traces.first().and_then(|first| first.outcome());
    match first.filter(|_| traces.iter().all(|trace| trace.outcome() == first)) {
        Some(Outcome::Draw) => " on a draw".into(),
        Some(Outcome::Win(player)) => format!(" when {} wins", mover(player)),
        None => " when a game ends".into(),
    }
}
