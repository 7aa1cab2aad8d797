//! Counts that are known from elsewhere.

use inarow_engine::{Outcome, Player, Position, Rules};
use rustc_hash::{FxHashMap, FxHashSet};

/// The distinct positions after each number of moves.
fn plies(rules: Rules) -> impl Iterator<Item = FxHashSet<Position>> {
    let start = FxHashSet::from_iter([Position::new(rules)]);
    std::iter::successors(Some(start), |level| {
        let next: FxHashSet<_> = level.iter().flat_map(successors).collect();
        (!next.is_empty()).then_some(next)
    })
}

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(|column| position.play(column).unwrap())
}

/// The result of perfect play.
fn solve(position: Position, known: &mut FxHashMap<Position, Outcome>) -> Outcome {
    if let Some(outcome) = position.outcome().or_else(|| known.get(&position).copied()) {
        return outcome;
    }
    let results: Vec<_> = successors(&position).map(|next| solve(next, known)).collect();
    let mover = position.to_move();
    let wishes = [Outcome::Win(mover), Outcome::Draw, Outcome::Win(mover.other())];
    let best = wishes.into_iter().find(|wish| results.contains(wish)).unwrap();
    known.insert(position, best);
    best
}

#[test]
fn connect_four_has_the_positions_of_oeis_a212693() {
    let counts: Vec<_> = plies(Rules::CONNECT4).take(9).map(|level| level.len()).collect();
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
}

#[test]
fn connect_three_has_the_known_positions_moves_and_draws() {
    let all: Vec<Position> = plies(Rules::CONNECT3).flatten().collect();
    assert_eq!(all.len(), 41_750);
    assert_eq!(all.iter().flat_map(Position::legal_moves).count(), 65_756);
    assert_eq!(all.iter().filter(|end| end.outcome() == Some(Outcome::Draw)).count(), 18);
}

#[test]
fn connect_three_is_a_first_player_win() {
    let result = solve(Position::new(Rules::CONNECT3), &mut FxHashMap::default());
    assert_eq!(result, Outcome::Win(Player::First));
}

#[test]
fn the_boards_have_the_known_numbers_of_lines() {
    assert_eq!(Rules::CONNECT4.lines().count(), 69);
    assert_eq!(Rules::CONNECT3.lines().count(), 24);
    assert_eq!(Rules::GOMOKU.lines().count(), 572);
}

#[test]
fn tic_tac_toe_has_the_known_positions_and_games() {
    fn games(position: &Position) -> usize {
        successors(position).map(|next| games(&next)).sum::<usize>().max(1)
    }
    let start = Position::new(Rules::TICTACTOE);
    assert_eq!(plies(Rules::TICTACTOE).flatten().count(), 5_478);
    assert_eq!(games(&start), 255_168);
    assert_eq!(solve(start, &mut FxHashMap::default()), Outcome::Draw);
}
