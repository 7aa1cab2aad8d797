//! Moves, results and errors.

use inarow_engine::{
    Cell, Direction, IllegalMove, Line, Outcome, Player, Position, Rules, RulesError,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// Looks at every window of a plain grid of columns.
fn naive_win(grid: &[Vec<Player>], length: i32, player: Player) -> bool {
    let at = |column: i32, row: i32| grid.get(column as usize)?.get(row as usize).copied();
    (0..16).flat_map(|column| (0..16).map(move |row| (column, row))).any(|(column, row)| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(right, up)| {
            (0..length).all(|step| at(column + step * right, row + step * up) == Some(player))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn games_of_any_size_agree_with_a_naive_model(
        (width, height) in (1..=16_u8, 2..=16_u8),
        line: Index,
        picks in prop::collection::vec(any::<Index>(), 256),
    ) {
        let line = 2 + line.index(usize::from(width.max(height)) - 1) as u8;
        let mut position = Position::new(Rules::new(width, height, line).unwrap());
        let mut grid = vec![Vec::new(); width.into()];
        for pick in picks {
            let columns = Vec::from_iter(position.legal_moves());
            if columns.is_empty() {
                break;
            }
            let (column, player) = (*pick.get(&columns), position.to_move());
            position = position.play(column).unwrap();
            grid[usize::from(column)].push(player);
            let row = grid[usize::from(column)].len() as u8 - 1;
            prop_assert_eq!(position.at(Cell::new(column, row)), Some(player));

            let full = grid.iter().all(|tokens| tokens.len() == usize::from(height));
            let won = naive_win(&grid, line.into(), player);
            let expected = won.then_some(Outcome::Win(player)).or(full.then_some(Outcome::Draw));
            prop_assert_eq!(position.outcome(), expected, "\n{}", position);
            prop_assert_eq!(position.winning_lines().is_empty(), !won);
        }
        prop_assert!(position.outcome().is_some());
    }
}

#[test]
fn five_in_a_row_is_one_line() {
    let game = Position::from_moves(Rules::CONNECT4, &[0, 0, 1, 1, 3, 3, 4, 4, 2]).unwrap();
    let five = Line { start: Cell::new(0, 0), direction: Direction::Horizontal, length: 5 };
    assert_eq!(game.winning_lines(), [five]);
    assert!(game.to_string().ends_with("OO.OO..\nXXXXX..\n"));
}

#[test]
fn an_illegal_move_says_why() {
    let play = |moves: &[u8]| Position::from_moves(Rules::CONNECT3, moves).unwrap_err();
    assert_eq!(play(&[4]), IllegalMove::OutOfRange(4));
    assert_eq!(play(&[255]), IllegalMove::OutOfRange(255));
    assert_eq!(play(&[2; 5]), IllegalMove::FullColumn(2));
    assert_eq!(play(&[0, 1, 0, 1, 0, 1]), IllegalMove::GameOver);
}

#[test]
fn impossible_rules_say_why() {
    assert_eq!(Rules::new(0, 6, 4), Err(RulesError::Width(0)));
    assert_eq!(Rules::new(7, 17, 4), Err(RulesError::Height(17)));
    assert_eq!(Rules::new(7, 6, 1), Err(RulesError::LineTooShort(1)));
    let too_long = Rules::new(7, 6, 8).unwrap_err();
    assert_eq!(too_long.to_string(), "a line of 8 does not fit on a board of 7 by 6");
}

#[test]
fn with_no_gravity_a_move_takes_its_own_cell_once() {
    let game = Position::from_moves(Rules::TICTACTOE, &[8, 4]).unwrap();
    assert_eq!(game.to_string(), "..X\n.O.\n...\n");
    assert_eq!(game.play(4), Err(IllegalMove::TakenCell(4)));
    assert_eq!(game.play(9), Err(IllegalMove::NoSuchCell(9)));
}

#[test]
fn six_in_a_row_win_unless_the_rules_want_exactly_five() {
    let moves = [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3];
    let outcome = |rules| Position::from_moves(rules, &moves).unwrap().outcome();
    assert_eq!(outcome(Rules::GOMOKU), Some(Outcome::Win(Player::First)));
    assert_eq!(outcome(Rules::GOMOKU.with_longer_line_winning(false)), None);
}
