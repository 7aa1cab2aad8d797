//! Every scenario reaches its aim, and together they cover what they promise.

use inarow_engine::{Aim, Cell, Outcome, Player, Position, Rules, Scenario, scenarios};
use rustc_hash::FxHashSet;

fn assert_reaches_its_aim(rules: Rules, opening: &[u8], game: &Scenario) {
    assert!(game.moves.starts_with(opening));
    let end = Position::from_moves(rules, &game.moves).expect("the game is legal");
    let lines = end.winning_lines();
    let reached = match game.aim {
        Aim::Win { line, last, player } => {
            let (&chosen, earlier) = game.moves.split_last().unwrap();
            lines == [line]
                && end.outcome() == Some(Outcome::Win(player))
                && Position::from_moves(rules, earlier).unwrap().landing(chosen) == Ok(last)
        }
        Aim::LongLine if !rules.wins(rules.line() + 1) => end.outcome().is_none(),
        Aim::LongLine => lines.iter().any(|line| line.length > rules.line()),
        Aim::DoubleWin => lines.len() >= 2,
        Aim::NearMiss | Aim::Wrap => end.outcome().is_none(),
        Aim::Draw => end.outcome() == Some(Outcome::Draw),
        Aim::LastMoveWin => end.plies() == rules.cells() && !lines.is_empty(),
        Aim::FullColumn { column, player } => {
            end.outcome().is_none() && end.to_move() == player && !end.can_play(column)
        }
        _ => end.outcome().is_some(),
    };
    assert!(reached, "{:?} by {:?} ends in\n{end}", game.aim, game.moves);
}

fn with_aim(games: &[Scenario], aim: Aim) -> Vec<&[u8]> {
    games.iter().filter(|game| game.aim == aim).map(|game| &game.moves[..]).collect()
}

#[test]
fn every_game_reaches_its_aim_on_any_board() {
    let usual = [(7, 6, 4), (4, 4, 3), (8, 7, 4), (9, 6, 5), (5, 5, 4), (12, 12, 4), (16, 16, 5)];
    let odd = [(1, 2, 2), (2, 1, 2), (3, 3, 2), (1, 16, 4), (16, 1, 3), (4, 4, 4), (16, 16, 16)];
    for size @ (width, height, line) in usual.into_iter().chain(odd) {
        let rules = Rules::new(width, height, line).unwrap();
        let games = scenarios(rules, &[]);
        games.iter().for_each(|game| assert_reaches_its_aim(rules, &[], game));
        assert!(games.len() < 2_500);
        if usual.contains(&size) {
            for aim in [Aim::LongLine, Aim::NearMiss, Aim::Wrap, Aim::Draw, Aim::LastMoveWin] {
                assert!(!with_aim(&games, aim).is_empty(), "no {aim:?} on {size:?}");
            }
        }
    }
}

#[test]
fn every_line_is_won_and_the_board_is_filled_with_no_gravity() {
    let free = |side, line| Rules::new(side, side, line).unwrap().with_gravity(false);
    let exact = Rules::GOMOKU.with_longer_line_winning(false);
    for rules in [Rules::TICTACTOE, Rules::GOMOKU, exact, free(4, 4), free(16, 5)] {
        let games = scenarios(rules, &[]);
        games.iter().for_each(|game| assert_reaches_its_aim(rules, &[], game));
        for line in rules.lines() {
            let wins =
                |game: &Scenario| matches!(game.aim, Aim::Win { line: own, .. } if own == line);
            assert!(games.iter().any(wins), "{line:?} is never won");
        }
        for aim in [Aim::NearMiss, Aim::Wrap, Aim::Draw, Aim::LastMoveWin] {
            assert!(!with_aim(&games, aim).is_empty(), "no {aim:?} under {rules:?}");
        }
    }
    let games = scenarios(Rules::TICTACTOE, &[4]);
    assert!(games.len() > 50);
    games.iter().for_each(|game| assert_reaches_its_aim(Rules::TICTACTOE, &[4], game));
}

#[test]
fn games_begin_with_a_forced_opening() {
    for opening in [&[3][..], &[3, 3], &[0, 6, 2]] {
        let games = scenarios(Rules::CONNECT4, opening);
        assert!(games.len() > 1_200);
        games.iter().for_each(|game| assert_reaches_its_aim(Rules::CONNECT4, opening, game));
    }
    assert_eq!(scenarios(Rules::CONNECT4, &[7]), []);
    assert_eq!(scenarios(Rules::CONNECT4, &[0, 1, 0, 1, 0, 1, 0]), []);
}

#[test]
fn connect_four_is_covered_with_few_distinct_moves() {
    let games = scenarios(Rules::CONNECT4, &[]);
    assert_eq!(games, scenarios(Rules::CONNECT4, &[]));
    let aims: FxHashSet<Aim> = games.iter().map(|game| game.aim).collect();
    assert_eq!(aims.iter().filter(|aim| matches!(aim, Aim::Win { .. })).count(), 426);
    assert_eq!(aims.iter().filter(|aim| matches!(aim, Aim::FullColumn { .. })).count(), 14);
    assert_eq!(with_aim(&games, Aim::LastMoveWin).len(), 22);

    let prefixes = games.iter().flat_map(|game| (1..=game.moves.len()).map(|n| &game.moves[..n]));
    let distinct = prefixes.collect::<FxHashSet<_>>().len();
    assert!(distinct < 16_000, "{distinct} distinct prefixes");
}

#[test]
fn each_column_fills_first_in_one_draw_and_last_in_another() {
    let games = scenarios(Rules::CONNECT4, &[]);
    let draws = with_aim(&games, Aim::Draw);
    assert!(draws.len() >= 30);
    for column in 0..7 {
        assert!(draws.iter().any(|moves| moves[..6] == [column; 6]), "{column} first");
        assert!(draws.iter().any(|moves| moves[39..] == [column; 3]), "{column} last");
    }
}

#[test]
fn every_wrap_in_an_array_of_rows_is_played_by_each_player() {
    let games = scenarios(Rules::CONNECT4, &[]);
    let play = |moves| Position::from_moves(Rules::CONNECT4, moves).unwrap();
    let ends: Vec<Position> = with_aim(&games, Aim::Wrap).into_iter().map(play).collect();
    for (step, top_first) in [1, 6, 8].into_iter().flat_map(|step| [(step, true), (step, false)]) {
        for start in 0..42 - 3 * step {
            let cells = [0, 1, 2, 3].map(|count| start + count * step).map(|index| {
                Cell::new(index % 7, if top_first { 5 - index / 7 } else { index / 7 })
            });
            for player in Player::BOTH.into_iter().filter(|_| wraps(cells)) {
                let owns = |end: &Position| cells.iter().all(|&cell| end.at(cell) == Some(player));
                assert!(ends.iter().any(owns), "{player:?} never holds {cells:?}");
            }
        }
    }
}

fn wraps(cells: [Cell; 4]) -> bool {
    cells.windows(2).any(|pair| pair[0].column.abs_diff(pair[1].column) > 1)
}

#[test]
fn a_reroute_is_a_different_game_with_the_same_aim() {
    let games = scenarios(Rules::CONNECT4, &[]);
    for game in &games {
        let others = (0..3).filter_map(|attempt| game.reroute(Rules::CONNECT4, &[], attempt));
        let others: Vec<Scenario> = others.collect();
        assert!(!others.is_empty(), "no other route for {:?}", game.moves);
        for other in &others {
            assert!(other.aim == game.aim && other.moves != game.moves);
            assert_reaches_its_aim(Rules::CONNECT4, &[], other);
        }
    }
}
