//! The menu, the screens and the extras of `asm/connect3.asm`.

use crate::table::{CONNECT3, Table, board_in, configured};
use inarow_console::Colour;
use inarow_engine::{Aim, Outcome, Player, Position, Rules, scenarios};
use inarow_machine::Stop;

const MENU: &str = "Player vs. player";

/// A match for two people, with the tokens of whoever moves first and second.
fn two_players(menu: &Table) -> (Table, [char; 2]) {
    let table = menu.after("1\n");
    let tokens = if table.word("first_player") == 1 { ['X', 'O'] } else { ['O', 'X'] };
    (table, tokens)
}

fn lines(moves: &[u8]) -> String {
    moves.iter().map(|column| format!("{}\n", column + 1)).collect()
}

/// The background of a token on the board.
fn colour_of(table: &Table, token: char) -> Option<Colour> {
    let rows = (0..table.screen().height()).map(|row| table.screen().row(row));
    let board = rows.filter(|row| row.first().is_some_and(|cell| cell.glyph == '|'));
    board.flatten().find(|cell| cell.glyph == token).unwrap().style.background
}

#[test]
fn matches_follow_the_engine_and_the_statistics_add_up() {
    let mut menu = Table::new(CONNECT3);
    let [mut wins, mut losses, mut draws] = [0; 3];
    for game in scenarios(Rules::CONNECT3, &[]) {
        let position = Position::from_moves(Rules::CONNECT3, &game.moves).unwrap();
        let (start, tokens) = two_players(&menu);
        let end = start.after(&lines(&game.moves));
        assert_eq!(board_in(&end.text(), tokens), position.to_string());
        let winner = |player: Player| tokens[player.index()];
        let (message, count) = match position.outcome() {
            None => continue,
            Some(Outcome::Draw) => ("a draw", &mut draws),
            Some(Outcome::Win(won)) if winner(won) == 'X' => ("Player 1 (blue X) wins", &mut wins),
            Some(Outcome::Win(_)) => ("Player 2 (yellow O) wins", &mut losses),
        };
        assert!(end.text().contains(message), "{}", end.text());
        *count += 1;
        menu = end.after("\n");
        assert!(menu.text().contains(MENU));
    }
    let page = menu.after("6\n").text();
    let figures: Vec<i32> =
        page.lines().filter_map(|line| line.split_once(':')?.1.trim().parse().ok()).collect();
    assert_eq!(figures, [wins, losses, draws, wins + losses + draws]);
}

#[test]
fn either_player_can_start_in_every_mode() {
    let menu = Table::new(CONNECT3);
    for mode in ["1\n", "2\n", "3\n"] {
        let starter = |seed| menu.restarted(seed).after(mode).word("first_player");
        let starters: Vec<i32> = (0..16).map(starter).collect();
        assert!(starters.contains(&1) && starters.contains(&2), "{mode}");
    }
}

#[test]
fn every_prompt_refuses_a_bad_answer() {
    let menu = Table::new(CONNECT3);
    for (way, too_high) in [("", "9"), ("1\n", "5"), ("7\n", "7"), ("7\n1\n", "7"), ("8\n", "4")] {
        let asking = menu.after(way);
        for answer in ["0", too_high, "-1", "", "x", "1x", "1 1", "4294967297"] {
            let text = asking.after(&format!("{answer}\n")).text();
            let without_refusal = text.replace("That is not one of the choices. Try again.\n", "");
            assert!(text != asking.text() && without_refusal == asking.text(), "{text}");
        }
    }
}

#[test]
fn a_full_column_costs_no_turn() {
    let game = scenarios(Rules::CONNECT3, &[]);
    let full = Aim::FullColumn { column: 0, player: Player::Second };
    let moves = &game.iter().find(|game| game.aim == full).unwrap().moves;
    let table = two_players(&Table::new(CONNECT3)).0.after(&lines(moves));
    assert!(table.after("1\n").text().contains("full"));
    assert_eq!(table.after("1\n3\n").text(), table.after("3\n").text());
}

#[test]
fn a_piece_is_seen_in_each_cell_that_it_falls_through() {
    let (table, tokens) = two_players(&Table::new(CONNECT3));
    let pauses = table.after("2\n").pauses;
    let frames: Vec<String> = pauses.iter().map(|(_, text)| board_in(text, tokens)).collect();
    let falling =
        [".X..\n....\n....\n....\n", "....\n.X..\n....\n....\n", "....\n....\n.X..\n....\n"];
    assert_eq!(frames, falling);
}

#[test]
fn the_computer_thinks_for_a_second_before_each_move() {
    let end = Table::new(CONNECT3).after("3\n");
    let thoughts = end.pauses.iter().filter(|(ms, text)| *ms == 1000 && text.contains("thinking"));
    assert_eq!(thoughts.count() as i32, end.word("moves_made"));
    assert_ne!(end.word("result"), 0);
}

#[test]
fn the_players_are_blue_and_yellow_until_they_choose_two_other_colours() {
    let colours = |menu: &Table| {
        let table = menu.after("1\n1\n2\n");
        ['X', 'O'].map(|token| colour_of(&table, token).unwrap())
    };
    let menu = Table::new(CONNECT3);
    assert_eq!(colours(&menu), [Colour::Blue, Colour::Yellow]);
    let clash = menu.after("7\n3\n3\n");
    assert!(clash.text().contains("Player 1 has that colour"));
    assert_eq!(colours(&clash.after("4\n")), [Colour::Red, Colour::Green]);
}

#[test]
fn without_colour_the_letters_tell_the_players_apart() {
    let (table, tokens) = two_players(&Table::new(&configured(CONNECT3, &[("COLOUR", 0)])));
    let table = table.after("1\n2\n");
    assert!(!table.printed.contains(&0x1b) && !table.text().contains("blue"));
    assert!(board_in(&table.text(), tokens).ends_with("XO..\n"));
}

#[test]
fn the_rules_return_to_the_menu_and_exit_ends_the_program() {
    let rules = Table::new(CONNECT3).after("4\n");
    assert!(rules.text().contains("three") && !rules.text().contains(MENU));
    assert_eq!(rules.after("\n5\n").stop, Stop::Exit(0));
}

#[test]
fn the_last_move_is_marked_and_at_the_end_the_whole_line() {
    let (table, [first, second]) = two_players(&Table::new(CONNECT3));
    let table = table.after("1\n1\n2\n2\n");
    assert!(table.text().contains(&format!("| {second} |({second})|")), "{}", table.text());
    let end = table.after("3\n").text();
    assert!(end.contains(&format!("|*{first}*|*{first}*|*{first}*|")), "{end}");
    assert!(!end.contains("|(") && end.matches('*').count() == 6, "{end}");
}
