//! `run`, `play` and `test` with a person at the keyboard.

use crate::pty::Terminal;
use crate::support::{Desk, printing};
use vt100::Color;

#[test]
fn a_key_needs_no_enter_and_the_screen_is_really_cleared() {
    let desk = Desk::with("keys.asm");
    let mut terminal = Terminal::open(&desk, "run keys.asm");
    terminal.shows("Key?").press("a").shows("97:").press("\r").shows("10:").press("q").exits(0);
    assert!(terminal.text().starts_with("10:") && !terminal.text().contains("97:"));
    assert_eq!(terminal.screen().cell(0, 0).unwrap().fgcolor(), Color::Idx(4));
}

#[test]
fn a_screen_is_never_shown_blank_between_two_frames() {
    let desk = Desk::with("keys.asm");
    let mut terminal = Terminal::open(&desk, "run keys.asm");
    terminal.shows("Key?").press("aq").exits(0);
    let written = String::from_utf8(terminal.bytes.clone()).unwrap();
    let (_, update) = written.split_once("\x1b[?2026h").unwrap();
    let (update, _) = update.split_once("\x1b[?2026l").unwrap();
    assert!(update.contains("\x1b[2J") && update.ends_with("Key? "), "{update:?}");
}

#[test]
fn no_color_drops_the_colour_and_keeps_the_rest() {
    let desk = Desk::with("keys.asm");
    let mut terminal = Terminal::with_variables(&desk, "run keys.asm", &[("NO_COLOR", "1")]);
    terminal.shows("Key?").press("aq").exits(0);
    assert!(terminal.text().starts_with("97:"));
    assert!(!terminal.bytes.contains(&b'm'), "{:?}", String::from_utf8_lossy(&terminal.bytes));
}

#[test]
fn a_line_is_echoed_and_can_be_corrected() {
    let desk = Desk::with("greet.asm");
    let mut terminal = Terminal::open(&desk, "run greet.asm");
    terminal.shows("Name:").press("oops\x15Zoë棋\x7f!\r").shows("Hello").press("3\r").exits(3);
    let lines: Vec<_> = terminal.text().lines().map(|line| line.trim_end().to_string()).collect();
    assert_eq!(lines, ["Name: Zoë!", "Hello, Zoë!", "3"]);
}

#[test]
fn a_long_paste_arrives_whole() {
    let desk = Desk::with("keys.asm");
    Terminal::open(&desk, "run keys.asm").shows("Key?").press(&("a".repeat(1500) + "q")).exits(0);
}

#[test]
fn ctrl_c_ends_a_read_a_sleep_and_an_endless_loop() {
    for rest in ["li $v0, 5\nsyscall", "li $a0, 3600000\nli $v0, 32\nsyscall", "spin: j spin"] {
        let desk = Desk::new();
        desk.write("a.asm", printing("\x1b[?25l\x1b[41mready") + rest);
        Terminal::open(&desk, "run a.asm").shows("ready").press("\x03").exits(130);
    }
}

#[test]
fn a_signal_leaves_the_terminal_restored() {
    for signal in ["TERM", "INT", "HUP"] {
        let desk = Desk::with("keys.asm");
        let mut terminal = Terminal::open(&desk, "run keys.asm");
        let status = terminal.shows("Key?").press("a").shows("97:").signal(signal).ends_restored();
        assert!(status.signal().is_some(), "{status}");
    }
}

#[test]
fn a_fault_is_reported_on_a_restored_terminal() {
    let desk = Desk::with("greet.asm");
    let mut terminal = Terminal::open(&desk, "run greet.asm");
    terminal.shows("Name:").press("x\rseven\r").exits(70);
    assert!(terminal.text().contains("\ngreet.asm:20:"), "{}", terminal.text());
}

#[test]
fn ctrl_d_is_the_end_of_input() {
    let desk = Desk::with("greet.asm");
    Terminal::open(&desk, "run greet.asm").shows("Name:").press("\x04").exits(70).shows("input");
}

#[test]
fn a_masm_program_gets_windows_glyphs_colours_cursor_moves_and_arrows() {
    let desk = Desk::with("paint.asm");
    let mut terminal = Terminal::open(&desk, "run paint.asm");
    terminal.shows("[.█.]").press("\x1b[D").exits(0).shows("00004B00/");
    let block = terminal.screen().cell(0, 2).unwrap();
    assert_eq!((block.fgcolor(), block.bgcolor()), (Color::Idx(11), Color::Idx(4)));
}

#[test]
fn a_terminal_that_is_too_small_is_pointed_out() {
    let desk = Desk::with("paint.asm");
    desk.write("paint.asm", desk.read("paint.asm").replace("0002h", "4F02h"));
    Terminal::open(&desk, "run paint.asm").shows("█").press("x").exits(0).shows("and 80 rows");
}

#[test]
fn a_recording_keeps_the_seed_and_single_keys() {
    let desk = Desk::with("keys.asm");
    let mut terminal = Terminal::open(&desk, "run keys.asm --record two");
    terminal.shows("Key?").press("a\rbq").exits(0).shows("Recorded keys.two.in");
    assert_eq!(desk.read("keys.two.in"), "a\nbq");
    let last_frame = terminal.text().lines().next().unwrap().to_string();
    assert!(desk.read("keys.two.snap").contains(&last_frame));
    desk.run("test").exits(0);
}

#[test]
fn a_recording_keeps_the_looks_at_an_idle_keyboard() {
    let desk = Desk::with("paint.asm");
    let mut terminal = Terminal::open(&desk, "run paint.asm --record slow");
    terminal.shows("█");
    std::thread::sleep(std::time::Duration::from_millis(50));
    terminal.press("1").exits(0);
    let counted = terminal.text().lines().nth(1).unwrap().to_string();
    assert!(desk.read("paint.slow.snap").contains(&counted), "{counted}");
    let replay = desk.feed("run paint.asm --fast", desk.read("paint.slow.in")).exits(0);
    assert!(replay.stdout.ends_with(&counted));
}

#[test]
fn a_recording_that_is_interrupted_is_kept() {
    let desk = Desk::with("keys.asm");
    let mut terminal = Terminal::open(&desk, "run keys.asm --record part");
    terminal.shows("Key?").press("a").shows("97:").press("\x03").exits(130);
    assert_eq!(desk.read("keys.part.in"), "a");
    desk.run("test").exits(0);
}

#[test]
fn review_takes_single_keys_and_colours_the_diff() {
    let desk = Desk::new();
    desk.write("a.asm", printing("hi")).write("a.one.in", "").write("a.two.in", "");
    let mut terminal = Terminal::open(&desk, "test --review");
    terminal.shows("1 of 2").press("s").shows("2 of 2").press("a").exits(1);
    assert!(!desk.path("a.one.snap").exists() && desk.path("a.two.snap").exists());
    assert!(String::from_utf8_lossy(&terminal.bytes).contains("\x1b[32m+hi"));
}

#[test]
fn play_offers_the_games_and_counts_the_moves_that_agreed() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "play");
    terminal.shows("Which game").press("1").shows("Select a column");
    terminal.press("3\r4\r3\r4\r3\r4\r3\r").exits(0).shows("You won").shows("7 moves and 1 result");
}

#[test]
fn connect_three_returns_to_its_menu_on_one_key() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "play connect3 --fast");
    terminal.shows("Exit").press("3\r").shows("any key").press("x").shows("Exit");
    assert!(!terminal.text().contains("any key"));
    terminal.press("5\r").exits(0).shows("1 result agreed");
}
