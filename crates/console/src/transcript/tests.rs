use super::*;
use inarow_machine::{InputMode, Read, Reply};

/// The lines between the start and the ending.
fn body(transcript: Transcript) -> String {
    let text = transcript.finish(&Ending::Exit(0));
    let lines: Vec<_> = text.lines().collect();
    lines[2..lines.len() - 1].join("\n")
}

fn printed(platform: Platform, pieces: &[Piece<'_>]) -> String {
    let mut transcript = Transcript::new(platform);
    pieces.iter().for_each(|&piece| transcript.print(piece));
    body(transcript)
}

fn mars(text: impl AsRef<[u8]>) -> String {
    printed(Platform::Mars, &[Piece::Text(text.as_ref())])
}

#[test]
fn odd_bytes_and_unseen_characters_are_spelled_out() {
    assert_eq!(mars(b"\0\x07\xff\xe2\x97a\r\n"), "‹0x00›‹0x07›‹0xff›‹0xe2›‹0x97›a‹cr›");
    assert_eq!(mars("é\u{a0}\u{202e}\u{88}\t\n"), "é‹U+00A0›‹U+202E›‹U+0088›\t¶");
    assert_eq!(mars("\x1b[2K\x1bx\x1b[3"), "‹esc [2K›‹esc›x‹esc›[3‹no newline›");
}

#[test]
fn a_guest_cannot_forge_our_marks() {
    assert_eq!(mars("‹blue›«1»¶\n"), "‹U+2039›blue‹U+203A›‹U+00AB›1‹U+00BB›‹U+00B6›");
}

#[test]
fn no_two_short_outputs_share_a_transcript() {
    let alphabet = [&b" "[..], b"\n", b"\r", b"\t", b"a", b"\0", b"\x1b", b"\xc2", b"\xb6", b"["];
    let mut outputs = vec![Vec::new()];
    for index in 0..1111 {
        let longer = alphabet.map(|last| [&outputs[index][..], last].concat());
        outputs.extend(longer);
    }
    let transcripts: std::collections::HashSet<_> =
        outputs.iter().map(|output| mars([b".", &output[..]].concat())).collect();
    assert_eq!(transcripts.len(), outputs.len());
}

#[test]
fn each_line_names_its_own_colours() {
    let text = "\x1b[1;4;93;44ma\nb\x1b[22;49mc\x1b[0;38;5;208md\x1b[48;2;1;2;255me\x1b[m\n";
    let expected = "\
‹bold underline bright-yellow on blue›a
‹bold underline bright-yellow on blue›b‹underline bright-yellow›c‹colour-208›d‹colour-208 on #0102ff›e";
    assert_eq!(mars(text), expected);
}

#[test]
fn a_colour_that_is_left_on_shows() {
    assert_eq!(mars("a\n\x1b[31m"), "a\n‹red›‹no newline›");
}

#[test]
fn every_way_to_clear_starts_a_frame() {
    let expected = "a\n‹--- cleared screen ---›\nb";
    for clear in ["\x1b[2J\x1b[H", "\x1b[H\x1b[2J", "\x1b[1;1H\x1b[J", "\x1bc"] {
        assert_eq!(mars(format!("a\n{clear}b\n")), expected);
    }
    let pieces = [Piece::Text(b"a\n"), Piece::Control(&Control::Clear), Piece::Text(b"b\n")];
    assert_eq!(printed(Platform::Mars, &pieces), expected);
}

#[test]
fn windows_text_is_code_page_437_with_any_line_end() {
    let pieces =
        [Piece::Control(&Control::Attribute(0x1e)), Piece::Text(b"\xdb\r\n\x01\n\ra\rb\n")];
    let expected = ["█", "☺", "a‹cr›b"].map(|line| format!("‹bright-yellow on blue›{line}"));
    let reset = Piece::Control(&Control::Attribute(0x07));
    let shown = printed(Platform::WindowsConsole, &[pieces[0], pieces[1], reset]);
    assert_eq!(shown, expected.join("\n"));
}

#[test]
fn a_frame_drawn_by_jumps_ends_with_its_picture() {
    let jump = Control::MoveTo { row: 0, column: 1 };
    let pieces = [Piece::Text(b"|_|\r\n"), Piece::Control(&jump), Piece::Text(b"X\r\n")];
    let expected = "|_|\n‹row 0 column 1›X\n‹--- which leaves this on the screen ---›\n|X|";
    assert_eq!(printed(Platform::WindowsConsole, &pieces), expected);
}

#[test]
fn keys_stand_where_they_were_pressed() {
    let mut transcript = Transcript::new(Platform::Mars);
    for (read, reply) in [
        (Read::Key { echo: false }, Reply::Key(Key::Left)),
        (Read::Key { echo: false }, Reply::Key(Key::Enter)),
        (Read::Poll, Reply::Done),
        (Read::Bounded { room: 2 }, Reply::Line("ab".into())),
        (Read::Bounded { room: 2 }, Reply::Line("c".into())),
    ] {
        transcript.type_in(&Typed::new(InputMode::Keys, read, &reply));
    }
    assert_eq!(body(transcript), "«‹left›»«‹enter›»«ab»«c»");
}

#[test]
fn a_long_transcript_is_abridged_and_still_tells_runs_apart() {
    const MOST: usize = 5000;
    let run = |most, middle: &str| {
        let mut transcript = Transcript::new(Platform::Mars).within(most);
        for round in 0..2000 {
            transcript.print(Piece::Control(&Control::Clear));
            transcript.print(Piece::Text(if round == 1000 { middle } else { "é " }.as_bytes()));
        }
        transcript.finish(&Ending::Exit(3))
    };
    let short = run(MOST, "a");
    assert!(short.len() <= MOST && short.ends_with(" ---›\n‹--- exit status 3 ---›\n"), "{short}");
    assert_ne!(short, run(MOST, "b"));
    assert_eq!(short, Transcript::abridged(run(usize::MAX, "a"), MOST));
}
