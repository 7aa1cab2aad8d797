//! The checks and the table of causes, on traces that no program made.

use super::*;
use crate::causes::unexplained;
use crate::play::Action;
use inarow_engine::{Cell, Direction, Position, Rules, scenarios};
use std::collections::BTreeSet;

/// The trace of a program that shows the right board, and then says `text`.
fn trace(moves: &[u8], text: &str, after: After) -> Trace {
    let position = Position::from_moves(Rules::CONNECT4, moves).unwrap();
    let column = moves[moves.len() - 1];
    Trace {
        plan: moves.iter().map(|&column| Action::Move(column, None)).collect(),
        moves: moves.to_vec(),
        position,
        expected: Grid::of(&position),
        last: Some((Cell::new(column, position.height(column) - 1), position.to_move().other())),
        is_out_of_turn: false,
        reply: Reply::NotDue,
        shown: Some(Grid::of(&position)),
        flashed: None,
        stored: None,
        text: text.into(),
        after,
    }
}

/// The unexplained faults of a program that ends a game when `says` gives it words, and otherwise asks on.
fn faults(says: impl Fn(&Position) -> Option<String>) -> Vec<Fault> {
    let play = |moves: &[u8]| {
        let position = Position::from_moves(Rules::CONNECT4, moves).unwrap();
        match says(&position) {
            Some(text) => trace(moves, &text, After::Ends),
            None => trace(
                moves,
                &format!("Joueur {} , colonne ?", position.to_move().index() + 1),
                After::Asks,
            ),
        }
    };
    let traces: Vec<Trace> =
        scenarios(Rules::CONNECT4, &[]).iter().map(|game| play(&game.moves)).collect();
    let facts = Facts {
        has_display: true,
        opening_text: "Joueur 1 , colonne ?".into(),
        ..Facts::default()
    };
    let judge = Judge::of(&traces, facts);
    let found = unexplained(&judge.findings(&traces), &traces, &judge);
    Vec::from_iter(found.iter().map(|finding| finding.fault).collect::<BTreeSet<_>>())
}

fn result(outcome: Outcome, position: &Position) -> String {
    match outcome {
        Outcome::Win(player) => {
            format!("Joueur {} gagne en {} coups", player.index() + 1, position.plies())
        }
        Outcome::Draw => "Match nul".into(),
    }
}

fn rightly(position: &Position) -> Option<String> {
    Some(result(position.outcome()?, position))
}

fn is_full(position: &Position) -> bool {
    position.plies() == Rules::CONNECT4.cells()
}

/// A program that never looks along rows.
fn blind_to_rows(position: &Position) -> Option<String> {
    let is_seen =
        position.winning_lines().iter().any(|line| line.direction != Direction::Horizontal);
    if is_seen {
        rightly(position)
    } else {
        is_full(position).then(|| result(Outcome::Draw, position))
    }
}

#[test]
fn a_move_count_in_the_result_hides_nothing_and_costs_nothing() {
    assert_eq!(faults(rightly), []);
    let first_always = |position: &Position| match position.outcome()? {
        Outcome::Win(_) => Some(result(Outcome::Win(Player::First), position)),
        Outcome::Draw => rightly(position),
    };
    assert_eq!(faults(first_always), [Fault::WrongWinner]);
}

#[test]
fn a_right_score_does_not_hide_a_wrong_winner() {
    let naming = |named: fn(Player) -> Player| {
        faults(move |position| {
            let outcome = position.outcome()?;
            let [one, two] = Player::BOTH.map(|it| u8::from(outcome == Outcome::Win(it)));
            let said =
                if let Outcome::Win(it) = outcome { Outcome::Win(named(it)) } else { outcome };
            Some(format!("{}\nJoueur 1 : {one}\nJoueur 2 : {two}", result(said, position)))
        })
    };
    assert_eq!(naming(|winner| winner), []);
    assert_eq!(naming(|_| Player::First), [Fault::WrongWinner]);
    assert_eq!(naming(Player::other), [Fault::NamesSwapped]);
}

#[test]
fn a_winner_in_big_letters_is_not_overruled_by_a_fixed_line() {
    let says = |position: &Position| match position.outcome()? {
        Outcome::Win(winner) => {
            let letters = ["#\n##\n###", "@\n@@\n@@@"][winner.index()];
            Some(format!("{letters}\nJoueur 1 commence la prochaine"))
        }
        Outcome::Draw => rightly(position),
    };
    assert_eq!(faults(says), []);
}

#[test]
fn a_word_of_losing_sends_swapped_names_to_a_person_and_excuses_nothing() {
    let naming_the_loser = |verb: &'static str| {
        faults(move |position| match position.outcome()? {
            Outcome::Win(player) => Some(format!("Joueur {} {verb}", player.other().index() + 1)),
            Outcome::Draw => rightly(position),
        })
    };
    assert_eq!(naming_the_loser("gagne"), [Fault::NamesSwapped]);
    assert_eq!(naming_the_loser("perd"), [Fault::Doubt(Doubt::LoserIsNamed)]);
}

#[test]
fn a_result_that_runs_on_into_another_is_a_fault_but_naming_both_players_is_not() {
    let [first, second] = Player::BOTH.map(Outcome::Win);
    let running_on = |from, into| {
        faults(move |position| {
            let more = (position.outcome()? == from).then(|| result(into, position));
            Some(format!("{}\n{}", rightly(position)?, more.unwrap_or_default()))
        })
    };
    let short = |position: &Position| match position.outcome()? {
        Outcome::Win(Player::First) => Some("Joueur 1 gagne\nJoueur 2 gagne".into()),
        Outcome::Win(Player::Second) => Some("Joueur 2 gagne".into()),
        Outcome::Draw => rightly(position),
    };
    assert_eq!(faults(short), [Fault::TwoResults]);
    let never_drawn = |it: &Position| short(it).filter(|_| it.outcome() != Some(Outcome::Draw));
    assert_eq!(
        faults(never_drawn).into_iter().collect::<BTreeSet<_>>(),
        [Fault::TwoResults, Fault::NoDraw].into()
    );
    assert_eq!(running_on(second, Outcome::Draw), [Fault::TwoResults]);
    assert_eq!(running_on(Outcome::Draw, first), [Fault::DrawCalledWin]);
    let naming_both = |position: &Position| match position.outcome()? {
        Outcome::Win(it) => Some(format!("{} bat {}", it.index() + 1, it.other().index() + 1)),
        Outcome::Draw => rightly(position),
    };
    assert_eq!(faults(naming_both), []);
}

#[test]
fn a_result_with_no_name_runs_on_only_into_whole_lines_of_another() {
    let saying = |first: &'static str, second: &'static str| {
        faults(move |position| {
            let words = match position.outcome()? {
                Outcome::Win(Player::First) => first,
                Outcome::Win(Player::Second) => second,
                Outcome::Draw => "Match nul",
            };
            Some(format!("{words}\nCoups : {}", position.plies()))
        })
    };
    assert_eq!(saying("Bravo\nLa machine gagne", "La machine gagne"), [Fault::TwoResults]);
    assert_eq!(saying("Bravo\nFin", "La machine gagne\nFin"), []);
    assert_eq!(saying("Bravo\nJoueur 1 gagne", "Joueur 2 gagne"), []);
}

#[test]
fn a_missed_line_costs_once_and_does_not_hide_a_last_cell_win_that_is_called_a_draw() {
    let missed = Fault::Missed(Direction::Horizontal);
    assert_eq!(faults(blind_to_rows), [missed]);
    let full_first = |position: &Position| {
        is_full(position).then(|| result(Outcome::Draw, position)).or(blind_to_rows(position))
    };
    assert_eq!(faults(full_first), [missed, Fault::WinCalledDraw]);
}

#[test]
fn an_early_end_is_charged_by_the_words_that_it_borrows() {
    let early = |outcome| {
        faults(move |position| {
            rightly(position).or((position.plies() == 9).then(|| result(outcome, position)))
        })
    };
    assert_eq!(early(Outcome::Draw), [Fault::EarlyDraw]);
    assert_eq!(early(Outcome::Win(Player::First)), [Fault::FalseWin]);
}

#[test]
fn a_draw_at_the_first_full_column_is_no_false_win_however_soon_it_comes() {
    let says = |position: &Position| {
        let has_full_column = (0..7).any(|column| position.height(column) == 6);
        let win = rightly(position).filter(|_| position.outcome() != Some(Outcome::Draw));
        win.or(has_full_column.then(|| result(Outcome::Draw, position)))
    };
    assert_eq!(faults(says), [Fault::EarlyDraw]);
}

#[test]
fn a_reply_that_was_not_seen_is_not_assumed() {
    let judge = Judge::of(&[], Facts { has_display: true, ..Facts::default() });
    let ended = |moves: &[u8]| {
        judge.faults(&Trace { reply: Reply::Unseen, ..trace(moves, "Over", After::Ends) })
    };
    assert_eq!(ended(&[0, 6, 1, 6, 0, 6, 1]), [Fault::NoFinalBoard], "the computer could have won");
    assert_eq!(ended(&[0, 6, 1, 5, 0, 6, 1]), [Fault::FalseWin]);
}
