//! `asm/connect4-deluxe.asm`: its picture, its keys and its computer.

use crate::table::Table;
use inarow_display::{find_bitmap, pixels};
use inarow_engine::{Outcome, Player, Position, Rules, scenarios};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const DELUXE: &str = include_str!("../../asm/connect4-deluxe.asm");
const RED: u32 = 0xf03c3c;
const YELLOW: u32 = 0xffd428;
const WHITE: u32 = 0xffffff;

/// The colour of each cell, top row first, at this many units right of its centre.
fn colours(table: &Table, offset: u32) -> Vec<u32> {
    let picture = pixels(&find_bitmap(table.program(), table.memory()).unwrap(), table.memory());
    (0..42).map(|at| picture.at(16 + at % 7 * 16 + offset, 32 + at / 7 * 16)).collect()
}

/// The board in the picture, as the engine prints one.
fn board(table: &Table) -> String {
    let owner = |colour: &u32| match *colour {
        RED => 'X',
        YELLOW => 'O',
        _ => '.',
    };
    colours(table, 3).chunks(7).flat_map(|row| row.iter().map(owner).chain(['\n'])).collect()
}

fn keys(moves: &[u8]) -> String {
    moves.iter().map(|column| char::from(b'1' + column)).collect()
}

fn position(moves: &[u8]) -> Position {
    Position::from_moves(Rules::CONNECT4, moves).unwrap()
}

#[test]
fn the_picture_and_the_result_follow_the_engine_and_undo_goes_back() {
    let start = Table::new(DELUXE).after("1");
    for game in scenarios(Rules::CONNECT4, &[]).iter().step_by(7) {
        let (table, end) = (start.after(&keys(&game.moves)), position(&game.moves));
        assert_eq!(board(&table), end.to_string());
        let result = match end.outcome() {
            None => 0,
            Some(Outcome::Win(winner)) => winner.index() as i32 + 1,
            Some(Outcome::Draw) => 3,
        };
        assert_eq!(table.word("result"), result);
        let marked = colours(&table, 6).iter().filter(|&&rim| rim == WHITE).count();
        assert!(if result % 3 == 0 { marked == 0 } else { marked >= 4 });
        let earlier = &game.moves[..game.moves.len() - 1];
        assert_eq!(colours(&table.after("u"), 0), colours(&start.after(&keys(earlier)), 0));
    }
}

#[test]
fn the_cursor_stops_at_the_edges_and_a_full_column_is_refused() {
    let table = Table::new(DELUXE).after("x91aaaaa dDddddddd\n");
    assert_eq!(board(&table), position(&[0, 6]).to_string());
    assert_eq!(table.pauses.len(), 6, "the disc is seen in each row");
    let full = table.after("11111").after("s");
    assert!(full.text().contains("full") && full.word("moves_made") == 7);
}

#[test]
fn undo_takes_back_the_computers_move_too_and_a_rematch_changes_who_starts() {
    for level in ["2", "3", "4"] {
        let table = Table::new(DELUXE).after(level).after("4");
        assert_eq!([&table, &table.after("u")].map(|table| table.word("moves_made")), [2, 0]);
        let rematch = table.after("r");
        assert_eq!((rematch.word("first_player"), rematch.word("moves_made")), (2, 1));
    }
}

/// What the player who has just moved can force within `plies` more. A quicker win is worth more.
fn worth(position: Position, plies: i32) -> i32 {
    let reply = |column| worth(position.play(column).unwrap(), plies - 1);
    match position.outcome() {
        Some(Outcome::Win(_)) => plies + 1,
        None if plies > 0 => -position.legal_moves().map(reply).max().unwrap(),
        _ => 0,
    }
}

/// Any of the moves that are best four plies ahead.
fn four_ply_move(position: Position, random: &mut impl Rng) -> u8 {
    let worths =
        position.legal_moves().map(|column| (worth(position.play(column).unwrap(), 3), column));
    let worths: Vec<_> = worths.collect();
    let best = worths.iter().max().unwrap().0;
    let choices: Vec<_> = worths.iter().filter(|(worth, _)| *worth == best).collect();
    choices.choose(random).unwrap().1
}

/// The virtual clock ends its thinking early, so this is the least of its strength.
#[test]
fn the_best_level_beats_a_four_ply_player_nine_times_in_ten() {
    const GAMES: u64 = 40;
    let start = Table::new(DELUXE).after("4");
    let (mut wins, mut longest) = (0, 0);
    for seed in 0..GAMES {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (mut table, computer) = if seed % 2 == 0 {
            (start.clone(), Player::Second)
        } else {
            (start.after("r"), Player::First)
        };
        let mut position = Position::new(Rules::CONNECT4);
        while position.outcome().is_none() {
            let column = if position.to_move() == computer {
                table.word("last_column") as u8
            } else {
                let (column, before) = (four_ply_move(position, &mut random), table.steps());
                table = table.after(&keys(&[column]));
                longest = longest.max(table.steps() - before);
                column
            };
            position = position.play(column).unwrap();
        }
        wins += u64::from(position.outcome() == Some(Outcome::Win(computer)));
    }
    println!("{wins} wins in {GAMES} games; the longest move took {longest} instructions");
    assert!(wins * 10 >= GAMES * 9, "{wins}");
}
