//! `asm/connect4.asm`.

use crate::table::{CONNECT4, Table, board_in, configured};
use inarow_engine::{Outcome, Position, Rules, scenarios};
use inarow_machine::Stop;

const TOKENS: [char; 2] = ['*', '+'];
const REFUSAL: &str = "That play is invalid";

fn resized(rules: Rules) -> Table {
    let constants = [
        ("BOARD_WIDTH", rules.width()),
        ("BOARD_HEIGHT", rules.height()),
        ("LINE_LENGTH", rules.line()),
    ];
    Table::new(&configured(CONNECT4, &constants))
}

fn assert_agrees(table: &Table, position: Position) {
    let text = table.text();
    assert_eq!(board_in(&text, TOKENS), position.to_string());
    let message = match position.outcome() {
        None => format!("Player {}, it's your turn", position.to_move().index() + 1),
        Some(Outcome::Win(winner)) => format!("player {}. You won!", winner.index() + 1),
        Some(Outcome::Draw) => "draw".into(),
    };
    assert!(text.contains(&message), "no `{message}` in\n{text}");
    assert_eq!(table.stop == Stop::Exit(0), position.outcome().is_some());
}

#[test]
fn boards_of_any_size_follow_the_engine() {
    for (width, height, line) in [(7, 6, 4), (4, 4, 3), (5, 9, 4), (9, 6, 5), (12, 12, 4)] {
        let rules = Rules::new(width, height, line).unwrap();
        let start = resized(rules);
        assert_agrees(&start, Position::new(rules));
        assert!(start.after(&format!("{width}\n")).text().contains(REFUSAL));
        for game in scenarios(rules, &[]).iter().step_by(rules.cells() / 8) {
            let lines: String = game.moves.iter().map(|column| format!("{column}\n")).collect();
            assert_agrees(&start.after(&lines), Position::from_moves(rules, &game.moves).unwrap());
        }
    }
}

#[test]
fn a_token_lands_under_its_number_on_a_wide_board() {
    let text = resized(Rules::new(12, 4, 4).unwrap()).after("11\n").text();
    let place = |mark| text.lines().find_map(|line| line.find(mark)).unwrap();
    assert_eq!(place("*"), place(" 11") + 2);
}

#[test]
fn a_board_too_big_for_its_array_is_refused() {
    let table = Table::new(&configured(CONNECT4, &[("BOARD_WIDTH", 200)]));
    assert!(table.text().contains("MAX_CELLS") && table.stop == Stop::Exit(0));
}

#[test]
fn a_bad_answer_is_asked_again_and_costs_no_turn() {
    let table = Table::new(CONNECT4).after("0\n0\n0\n0\n0\n0\n1\n");
    let expected = Position::from_moves(Rules::CONNECT4, &[0, 0, 0, 0, 0, 0, 1, 3]).unwrap();
    let too_long = format!("3{}x", " ".repeat(100));
    for answer in ["0", "7", "-1", "", " ", "x", "3x", "3 4", "3.0", "é", "4294967299", &too_long]
    {
        let refused = table.after(&format!("{answer}\n"));
        assert!(refused.text().contains(REFUSAL), "{answer:?}");
        assert_agrees(&refused.after(" 3\t\n"), expected);
    }
}

#[test]
fn without_colour_the_text_is_the_same() {
    let plain = Table::new(&configured(CONNECT4, &[("COLOUR", 0)])).after("3\n3\n");
    let coloured = Table::new(CONNECT4).after("3\n3\n");
    assert!(coloured.printed.contains(&0x1b) && !plain.printed.contains(&0x1b));
    assert_eq!(plain.text(), coloured.text());
}

#[test]
fn the_last_move_stands_out_and_at_the_end_the_whole_line() {
    let marked = |table: Table| {
        let rows = (0..table.screen().height()).map(|row| table.screen().row(row));
        let rows = rows.filter(|row| row.first().is_some_and(|cell| cell.glyph == '|'));
        let cells = rows.rev().flat_map(|row| row.iter().skip(1).step_by(2)).enumerate();
        cells.filter(|(_, cell)| cell.style.reverse).map(|(at, _)| at).collect::<Vec<_>>()
    };
    let table = Table::new(CONNECT4).after("0\n0\n1\n1\n6\n6\n3\n3\n");
    assert_eq!(marked(table.clone()), [10]);
    assert_eq!(marked(table.after("2\n")), [0, 1, 2, 3]);
}

#[test]
fn the_welcome_fits_in_80_columns() {
    assert!(Table::new(CONNECT4).text().lines().all(|line| line.len() < 80));
}
