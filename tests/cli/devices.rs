//! The displays and the keyboard: in pipes, in snapshots and on a terminal.

use crate::support::{Desk, in_repository};
use base64::prelude::{BASE64_STANDARD, Engine};

/// The width, the height, and the colour of each pixel.
fn read_png(desk: &Desk, name: &str) -> (u32, u32, Vec<u32>) {
    let file = std::io::Cursor::new(std::fs::read(desk.path(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let colours = bytes.as_chunks().0.iter().map(|&[r, g, b]| u32::from_be_bytes([0, r, g, b]));
    (frame.width, frame.height, colours.collect())
}

/// The colours are those that MARS 4.5's own display showed.
#[test]
fn a_screenshot_shows_each_store_as_mars_does() {
    let desk = Desk::with("stores.asm");
    let run = desk.run("run stores.asm --screenshot end.png").exits(0);
    run.reports("by its comment: --display 128x64 --unit 32x32 --base static");
    let units = [[0, 0x00ff00, 0x123456, 0x56], [0x3456, 0, 0, 0x123456]];
    let pixels = (0..128 * 64).map(|at| units[at / 128 / 32][at % 128 / 32]);
    assert_eq!(read_png(&desk, "end.png"), (128, 64, pixels.collect()));
}

#[test]
fn flags_overrule_the_comment_and_bad_ones_are_refused() {
    let desk = Desk::with("stores.asm");
    let run =
        desk.run("run stores.asm --display 2x1 --unit 1 --base 0x10010004 --screenshot a.png");
    assert_eq!(run.exits(0).stderr, "");
    assert_eq!(read_png(&desk, "a.png"), (2, 1, vec![0x00ff00, 0x123456]));
    for flag in
        ["--display 0x5", "--unit 8x", "--display 9999x8", "--base stack", "--base 2", "--speed 0"]
    {
        desk.run(&format!("run stores.asm {flag}")).exits(2);
    }
    desk.run("run stores.asm --screenshot nowhere/a.png").exits(2).reports("nowhere/a.png");
}

#[test]
fn a_witness_has_the_picture_that_its_replay_leaves_and_a_game_in_text_has_none() {
    let desk = Desk::new();
    let witness_of = |path: &str| {
        desk.write("a.asm", std::fs::read(in_repository(path)).unwrap());
        let json = desk.run("grade a.asm --assignment connect4 --format json").stdout;
        let result: serde_json::Value = serde_json::from_str(&json).unwrap();
        let checks = result["submissions"][0]["checks"].as_array().unwrap();
        checks.iter().find_map(|check| check.get("witness")).unwrap().clone()
    };
    assert_eq!(witness_of("examples/submissions/missed-win.asm").get("picture"), None);
    let witness = witness_of("tests/cases/grading/cpu-bitmap-cursor.asm");
    let text = |field: &str| witness[field].as_str().unwrap();
    let chosen = witness["random"].as_array().into_iter().flatten();
    let chosen: String = chosen.map(|roll| format!(" --random {}={}", roll[0], roll[1])).collect();
    let flags = format!("--input {} --seed {}{chosen}", text("input"), witness["seed"]);
    desk.feed(&format!("run a.asm --fast --screenshot run.png {flags}"), text("stdin"));
    desk.write("witness.png", BASE64_STANDARD.decode(text("picture")).unwrap());
    assert!(read_png(&desk, "witness.png") == read_png(&desk, "run.png"));
}

#[test]
fn piped_keys_reach_the_keyboard_and_piped_lines_do_not() {
    let desk = Desk::with("trail.asm");
    let run = desk.feed("run trail.asm --fast --input keys", "a\x16\x16q").exits(0);
    assert_eq!(run.reports("--base gp").reports("--screenshot").stdout, "4;16;");
    desk.feed("run trail.asm --fast", "q\n").exits(70).reports("--input keys");
}

#[test]
fn a_snapshot_holds_the_picture_if_asked_and_a_difference_gives_both() {
    let desk = Desk::with("stores.asm");
    desk.write("stores.plain.in", "").write("stores.seen.in", "");
    desk.write("stores.seen.toml", "picture = true").run("test --accept").exits(0);
    assert!(!desk.read("stores.plain.snap").contains("picture"));
    assert!(
        desk.read("stores.seen.snap").contains("›\n.gCb\nc..C\n"),
        "{}",
        desk.read("stores.seen.snap")
    );

    let source = desk.read("stores.asm");
    desk.write("stores.asm", source.replace("sw    $zero, 20", "sw    $zero, 8"));
    let test = desk.run("test").exits(1).prints("1 passed, 1 failed").prints("+.g.b");
    test.prints("stores.seen.expected.png").prints("stores.seen.actual.png");
    let third_unit = |name| read_png(&desk, name).2[64];
    assert_eq!(
        ["stores.seen.expected.png", "stores.seen.actual.png"].map(third_unit),
        [0x123456, 0]
    );

    desk.write("stores.asm", source).run("test").exits(0);
    assert!(!desk.path("stores.seen.actual.png").exists());
}

#[cfg(unix)]
mod on_a_terminal {
    use crate::pty::Terminal;
    use crate::support::Desk;
    use vt100::Color;

    fn has_colour(terminal: &Terminal, colour: Color) -> bool {
        let (rows, columns) = terminal.screen().size();
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut cells = places.filter_map(|(row, column)| terminal.screen().cell(row, column));
        cells.any(|cell| cell.bgcolor() == colour)
    }

    #[test]
    fn a_real_time_game_is_drawn_and_its_recording_replays_exactly() {
        let desk = Desk::with("trail.asm");
        let mut terminal =
            Terminal::open(&desk, "run trail.asm --record quick --screenshot live.png");
        terminal.shows("by a guess").press("a").shows(";");
        assert!(
            terminal.screen().alternate_screen() && has_colour(&terminal, Color::Rgb(255, 0, 0))
        );
        terminal.press("q").exits(0);
        assert!(
            !terminal.screen().alternate_screen() && has_colour(&terminal, Color::Rgb(0, 255, 0))
        );

        let snapshot = desk.read("trail.quick.snap");
        let replay = desk.feed("run trail.asm --fast --input keys", desk.read("trail.quick.in"));
        terminal.shows(&replay.exits(0).stdout);
        let picture = inarow_display::Picture::at_end_of(&snapshot).unwrap();
        assert_eq!(picture.png().unwrap(), std::fs::read(desk.path("live.png")).unwrap());
    }

    #[test]
    fn the_terminal_is_restored_after_ctrl_c_and_after_a_signal() {
        let desk = Desk::with("trail.asm");
        let (mut first, mut second) =
            (Terminal::open(&desk, "run trail.asm"), Terminal::open(&desk, "run trail.asm"));
        first.shows("by a guess").press("\x03").exits(130);
        second.shows("by a guess").signal("TERM").ends_restored();
        assert!(!first.screen().alternate_screen() && !second.screen().alternate_screen());
    }

    /// Each look that found no key is a byte of the recording, so few bytes mean that the game did not spin.
    #[test]
    fn a_program_that_only_waits_for_a_key_is_not_run_meanwhile() {
        let desk = Desk::new();
        let wait = "wait: lw $t0, 0xffff0000\nbeqz $t0, wait\n";
        desk.write("wait.asm", crate::support::printing("ready") + wait);
        let mut terminal = Terminal::open(&desk, "run wait.asm --record idle");
        terminal.shows("ready");
        std::thread::sleep(std::time::Duration::from_millis(300));
        terminal.press("k").exits(0);
        let recorded = desk.read("wait.idle.in");
        assert!(recorded.ends_with('k') && recorded.len() < 5, "{recorded:?}");
    }

    #[test]
    fn a_terminal_with_pixels_gets_a_png_file() {
        let desk = Desk::with("trail.asm");
        for (name, value, opening) in [
            ("TERM", "xterm-kitty", "q=2,C=1,m="),
            ("TERM_PROGRAM", "iTerm.app", "\x1b]1337;File="),
        ] {
            let mut terminal = Terminal::with_variables(&desk, "run trail.asm", &[(name, value)]);
            terminal.shows("by a guess").press("q").exits(0);
            let sent = String::from_utf8_lossy(&terminal.bytes);
            assert!(sent.contains(opening) && sent.contains("iVBORw0KGgo"), "{value}");
        }
    }

    #[test]
    fn a_key_pressed_while_the_computers_play_does_not_skip_the_result() {
        for (game, exit) in [("connect3", "5"), ("connect3-masm", "7")] {
            let desk = Desk::new();
            let source =
                std::fs::read_to_string(crate::support::in_repository(&format!("asm/{game}.asm")));
            desk.write("quick.asm", source.unwrap().replace(" 1000 ", " 300 "));
            let mut terminal = Terminal::open(&desk, "run quick.asm --seed 1");
            terminal.shows("Your choice").press("3\r").shows("|(").press("x");
            // If the `x` were taken for the key, this `y` would spoil the choice at the menu.
            terminal.shows("Press any key").press(&format!("y{exit}\r")).exits(0);
        }
    }
}
