//! Puts a program's messages into a made-up language, letter for letter.

const ALPHABET: &[u8; 26] = b"abcdefghijklmnopqrstuvwxyz";
/// Vowels stay vowels, so that the result still looks like words.
const FOREIGN: &[u8; 26] = b"odgtivbjuhpnlmakwszrefxqyc";
/// A player who is told to type one of these must still be able to.
const KEYS: [&str; 10] =
    ["enter", "return", "space", "esc", "escape", "yes", "no", "quit", "exit", "wasd"];

pub(crate) fn foreign(byte: u8) -> u8 {
    match ALPHABET.iter().position(|&letter| letter == byte.to_ascii_lowercase()) {
        Some(at) if byte.is_ascii_uppercase() => FOREIGN[at].to_ascii_uppercase(),
        Some(at) => FOREIGN[at],
        None => byte,
    }
}

pub(crate) fn translate(text: &str, is_masm: bool) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for line in bytes.split_mut(|&byte| byte == b'\n') {
        let statement = line.trim_ascii_start().to_ascii_lowercase();
        if !statement.starts_with(b".include") && !statement.starts_with(b"include") {
            translate_line(line, is_masm);
        }
    }
    String::from_utf8(bytes).unwrap()
}

fn translate_line(line: &mut [u8], is_masm: bool) {
    let comment = if is_masm { b';' } else { b'#' };
    let (mut at, mut quote) = (0, None);
    while let Some(&byte) = line.get(at) {
        let token = line[at..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        match quote {
            None if byte == comment => return,
            None if b"\"'".contains(&byte) => quote = Some(byte),
            None => {}
            Some(open) if byte == open => quote = None,
            Some(_) if byte == b'\\' && !is_masm => at += 1,
            Some(_) if is_word(&line[at..at + token]) => {
                line[at..at + token].iter_mut().for_each(|byte| *byte = foreign(*byte));
            }
            Some(_) => {}
        }
        at += token.max(1);
    }
}

/// Tokens such as `XO`, labels such as `ABCDEFG` and anything with a digit are no words.
fn is_word(token: &[u8]) -> bool {
    let lower = token.to_ascii_lowercase();
    let is_vowel = |letter: &u8| b"aeiouy".contains(letter);
    let are_tokens = lower.iter().all(|letter| b"xo".contains(letter));
    let are_labels = lower.len() > 2 && ALPHABET.starts_with(&lower);
    token.len() > if token.iter().any(u8::is_ascii_lowercase) { 1 } else { 2 }
        && token.iter().all(u8::is_ascii_alphabetic)
        && lower.iter().any(is_vowel)
        && !(are_tokens || are_labels || KEYS.iter().any(|key| key.as_bytes() == lower))
}

#[test]
fn only_the_words_in_strings_change() {
    assert_eq!(
        translate(r#"won: .asciiz "\nWon! X, XO, ABCD, 1st, Enter" # "won""#, false),
        r#"won: .asciiz "\nXam! X, XO, ABCD, 1st, Enter" # "won""#
    );
}
