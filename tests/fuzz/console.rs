//! The screen model and transcripts, on any output that a guest could make.

use crate::driver::{corpus, fuzz};
use inarow_console::{Cell, Ending, Screen, Transcript};
use inarow_machine::{Control, Output, Piece, Platform};

const PLATFORMS: [Platform; 2] = [Platform::Mars, Platform::WindowsConsole];

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "\x1b", "\x1b[", "\x1bc", "\x1b[2J", "\x1b[H", "\x1b[J", "\x1b[2K", "\x1b[?25l", "\x1b[1;31m", "\x1b[38;5;", "\x1b[48;2;",
    "\x1b[1023;511H", "\x1b[65535B", "\x1b[999C", "\x1b[9A", "\x1b[3F", "\x1b[99G", ";", "m", "65535", "\r", "\n", "\t", "\x08",
    "\0", " ", "█", "棋", "‹", "¶", "\u{202e}", "\u{feff}", "\x01", "\x02", "\x03", "\x04",
];

/// The bytes 1 to 4 stand for controls, with their operands from the bytes that follow.
fn output_from(mut bytes: &[u8]) -> Output {
    let mut output = Output::default();
    while let [byte, rest @ ..] = bytes {
        match (byte, rest) {
            (1, _) => output.control(Control::Clear),
            (2, &[bits, ..]) => output.control(Control::Attribute(bits)),
            (3, &[row, column, ..]) => {
                output.control(Control::MoveTo { row: u16::from(row) * 5, column: column.into() });
            }
            (4, _) => output.control(Control::ErrorText(rest.iter().take(9).copied().collect())),
            _ => output.print_byte(*byte),
        }
        bytes = rest;
    }
    output
}

/// The same output, as a guest that prints a byte at a time would make it.
fn byte_by_byte(output: &Output) -> impl Iterator<Item = Piece<'_>> {
    output.pieces().flat_map(|piece| match piece {
        Piece::Text(text) => text.chunks(1).map(Piece::Text).collect(),
        control => vec![control],
    })
}

fn screen<'a>(platform: Platform, pieces: impl Iterator<Item = Piece<'a>>) -> Vec<Vec<Cell>> {
    let mut screen = Screen::new(platform);
    pieces.for_each(|piece| screen.show_piece(piece, &mut |_| {}));
    (0..screen.height()).map(|row| screen.row(row).to_vec()).collect()
}

fn fuzz_outputs(name: &str, check: impl Fn(Platform, &Output)) {
    fuzz(name, 300, &corpus("tests/cases/mars", "out"), WORDS, |bytes| {
        PLATFORMS.into_iter().for_each(|platform| check(platform, &output_from(bytes)));
    });
}

#[test]
fn a_screen_is_bounded_and_does_not_depend_on_how_output_is_split() {
    fuzz_outputs("screen", |platform, output| {
        let whole = screen(platform, output.pieces());
        assert!(whole.len() <= 1024 && whole.iter().all(|row| row.len() <= 512));
        assert!(whole == screen(platform, byte_by_byte(output)));
    });
}

#[test]
fn a_transcript_is_text_that_survives_an_editor_and_a_checkout() {
    fuzz_outputs("transcript", |platform, output| {
        let mut transcript = Transcript::new(platform);
        output.pieces().for_each(|piece| transcript.print(piece));
        let text = transcript.finish(&Ending::Exit(0));
        assert_eq!(inarow_source::inert(&text), text);
        assert!(text.lines().all(|line| line == line.trim_end()));
        assert_eq!(inarow_source::decode(text.replace('\n', "\r\n").as_bytes()).text, text);
    });
}
