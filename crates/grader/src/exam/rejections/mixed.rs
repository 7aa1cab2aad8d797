//! Illegal inputs mixed into whole games. A refused input that still counts as a move shows only at the end.

use super::Rejections;
use crate::CheckId;
use crate::drive::Answer;
use crate::exam::closing::Closings;
use crate::exam::describe;
use crate::exam::finding::Finding;
use crate::exam::ledger::Ledger;
use crate::play::{Fault, Game, Played, Response, Turn};
use inarow_engine::{Aim, Scenario};

const GAMES_PER_AIM: usize = 4;

/// `clean` are scenarios that the program plays rightly when nothing illegal is typed.
pub(crate) fn check_whole_games(
    rejections: &Rejections<'_>,
    clean: &[&Scenario],
    closings: &Closings,
    ledger: &mut Ledger,
) {
    let game = rejections.game;
    let is_whole = |scenario: &&&Scenario| {
        inarow_engine::Position::from_moves(game.rules(), &scenario.moves)
            .is_ok_and(|end| end.outcome().is_some())
    };
    let with_aim = |aim| {
        clean
            .iter()
            .filter(move |scenario| scenario.aim == aim)
            .filter(is_whole)
            .take(GAMES_PER_AIM)
    };
    for (number, scenario) in
        [Aim::Draw, Aim::LastMoveWin, Aim::Random].into_iter().flat_map(with_aim).enumerate()
    {
        let moves = &scenario.moves[game.start.moves.len()..];
        let Some(plain) = game.play_all(&game.start, moves) else { continue };
        for id in [CheckId::RejectRange, CheckId::RejectText, CheckId::RejectFull] {
            if ledger.has_failed(id) {
                continue;
            }
            let Some(mixed) = play_mixed(rejections, id, moves, number) else { continue };
            let result = |played: &Played| closings.read(game, &played.turn);
            let effect = match mixed.main_fault() {
                Some(Fault::EndedEarly) => Some("ends too soon".into()),
                Some(Fault::WentOn) => Some("does not end when it should".into()),
                Some(Fault::Broke) => Some(format!(
                    "goes wrong: the program {}",
                    describe::breakage(&mixed.turn.session)
                )),
                Some(fault) => (!fault.is_cosmetic()).then(|| "has the wrong board".into()),
                None => (result(&mixed) != result(&plain))
                    .then(|| "announces another result".to_string()),
            };
            let summary = |effect| {
                format!("After a refused move, a game that is otherwise played rightly {effect}.")
            };
            ledger.judge(
                id,
                effect.map(|effect| Finding::in_game(game, &mixed.turn, summary(effect))),
            );
        }
    }
}

/// Plays `moves` with one illegal input from each player, which no rule of forfeit punishes. In some games only one
/// player makes the mistake, since two could cancel out. `None` if none was made.
fn play_mixed(
    rejections: &Rejections<'_>,
    id: CheckId,
    moves: &[u8],
    number: usize,
) -> Option<Played> {
    let game = rejections.game;
    let mut is_due = [number % 3 != 1, number % 3 != 2];
    let mut turn = game.start.clone();
    let mut has_erred = false;
    for (ply, &column) in moves.iter().enumerate() {
        let player = turn.position.to_move().index();
        let input = illegal_input(rejections, id, &turn, number + ply)
            .filter(|_| is_due[player] && ply >= number % moves.len());
        if let Some(refusal) = input.and_then(|input| game.try_illegal(&turn, &input)) {
            is_due[player] = false;
            if refusal.response == Response::Refused {
                (turn, has_erred) = (refusal.turn, true);
            }
        }
        let played = game.play(&turn, column)?;
        if !played.goes_on() {
            return (has_erred && played.next != crate::play::Next::Lost).then_some(played);
        }
        turn = played.turn;
    }
    None
}

fn illegal_input(
    rejections: &Rejections<'_>,
    id: CheckId,
    turn: &Turn,
    choice: usize,
) -> Option<Vec<Answer>> {
    let game: &Game<'_> = rejections.game;
    if id == CheckId::RejectFull {
        let full = (0..game.rules().width()).find(|&column| !turn.position.can_play(column))?;
        return Some(game.columns.inputs[usize::from(full)].clone());
    }
    let texts: Vec<&Answer> =
        rejections.refused.iter().filter(|(own, _)| *own == id).map(|(_, text)| text).collect();
    texts.get(choice % texts.len().max(1)).map(|&text| vec![text.clone()])
}
