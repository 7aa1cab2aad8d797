//! The search in `asm/connect3.asm`, against the engine in every position.

use crate::table::{CONNECT3, Table};
use inarow_engine::{Outcome, Position, Rules};
use std::collections::{HashMap, HashSet};

/// Takes the place of `main`. It answers each position with the search's choice, then plays the column it is given.
const EXAMINER: &str = "
        .data
choice: .word 0
        .text
        .globl main
main:   jal   make_tiles
examine:
        jal   best_column
        sw    $v0, choice
        li    $v0, 5
        syscall
        move  $a0, $v0
        jal   play_move
        j     examine
";

/// The worth of each position to the player who has just moved. A quicker win is worth more.
#[derive(Default)]
struct Solver(HashMap<Position, i32>);

impl Solver {
    fn worth(&mut self, position: Position) -> i32 {
        let worth = match (position.outcome(), self.0.get(&position)) {
            (_, Some(&known)) => known,
            (Some(Outcome::Draw), _) => 0,
            (Some(Outcome::Win(_)), _) => 100 - position.plies() as i32,
            (None, _) => {
                -position.legal_moves().map(|c| self.worth(after(position, c))).max().unwrap()
            }
        };
        self.0.insert(position, worth);
        worth
    }
}

fn after(position: Position, column: u8) -> Position {
    position.play(column).expect("a legal move")
}

#[test]
fn the_search_finds_a_best_move_in_every_position() {
    let game = CONNECT3.replace(".globl main", "").replace("\nmain:", "\nunused_main:");
    let start = Position::new(Rules::CONNECT3);
    let mut open = vec![(start, Table::new(&format!("{EXAMINER}{game}")))];
    let (mut solver, mut seen) = (Solver::default(), HashSet::from([start]));
    while let Some((position, table)) = open.pop() {
        let choice = table.word("choice") as u8;
        let best = -solver.worth(position);
        assert_eq!(solver.worth(after(position, choice)), best, "{choice} in\n{position}");
        for column in position.legal_moves() {
            let next = after(position, column);
            if seen.insert(next) && next.outcome().is_none() {
                open.push((next, table.after(&format!("{column}\n"))));
            }
        }
    }
    assert_eq!(seen.len(), 41_750);
}

/// Tries every reply of the person, and counts the matches.
fn assert_computer_wins(table: &Table, position: Position) -> usize {
    let position = after(position, table.word("last_column") as u8);
    if position.outcome().is_some() {
        assert!(table.text().contains("Computer (yellow O) wins"), "{}", table.text());
        return 1;
    }
    let reply = |column: u8| {
        assert_computer_wins(&table.after(&format!("{}\n", column + 1)), after(position, column))
    };
    position.legal_moves().map(reply).sum()
}

#[test]
fn the_unbeatable_computer_wins_whatever_the_person_plays() {
    let menu = Table::new(CONNECT3);
    assert!(menu.text().contains("Computer level: random"));
    for seed in 0..4 {
        let table = menu.restarted(seed).after("8\n3\n2\n");
        assert!(assert_computer_wins(&table, Position::new(Rules::CONNECT3)) > 16);
    }
}
