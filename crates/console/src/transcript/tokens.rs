//! Splits output into characters and escape sequences. Unlike a screen, it loses no byte that fits neither.

use crate::cp437_glyph;
use inarow_machine::Platform;
use std::collections::VecDeque;

const ESCAPE: u8 = 0x1b;
const LONGEST_SEQUENCE: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    Char(char),
    /// A byte that is no part of a character.
    Byte(u8),
    /// An ANSI sequence without its `ESC`, such as `[1;34m`.
    Sequence(String),
}

#[derive(Debug)]
pub(super) struct Tokenizer {
    platform: Platform,
    /// Whether a Windows console has left code page 437.
    pub(super) is_utf8: bool,
    /// The start of a token.
    held: Vec<u8>,
    ready: VecDeque<Token>,
}

impl Tokenizer {
    pub(super) fn new(platform: Platform) -> Self {
        Self { platform, is_utf8: false, held: Vec::new(), ready: VecDeque::new() }
    }

    pub(super) fn push(&mut self, byte: u8) {
        if self.platform == Platform::WindowsConsole && (byte.is_ascii() || !self.is_utf8) {
            self.push_windows(byte);
        } else {
            self.push_utf8(byte);
        }
    }

    pub(super) fn next_token(&mut self) -> Option<Token> {
        self.ready.pop_front()
    }

    /// Hands over an unfinished token byte by byte.
    pub(super) fn settle(&mut self) {
        let alone =
            |byte: u8| if byte < 0x80 { Token::Char(byte.into()) } else { Token::Byte(byte) };
        self.ready.extend(self.held.drain(..).map(alone));
    }

    fn push_windows(&mut self, byte: u8) {
        if byte == b'\n' {
            self.held.clear();
        }
        self.settle();
        match byte {
            b'\r' => self.held.push(byte),
            0 | 7..=10 => self.ready.push_back(Token::Char(byte.into())),
            _ => self.ready.push_back(Token::Char(cp437_glyph(byte))),
        }
    }

    fn push_utf8(&mut self, byte: u8) {
        if !self.continues(byte) {
            self.settle();
        }
        self.held.push(byte);
        let token = match (&self.held[..], str::from_utf8(&self.held)) {
            ([ESCAPE, b'c'] | [ESCAPE, b'[', .., b'@'..=b'~'], Ok(text)) => {
                Some(Token::Sequence(text[1..].into()))
            }
            ([ESCAPE, ..], _) | (_, Err(_)) => None,
            (_, Ok(text)) => text.chars().next().map(Token::Char),
        };
        if token.is_some() {
            self.ready.extend(token);
            self.held.clear();
        }
    }

    fn continues(&self, byte: u8) -> bool {
        match self.held[..] {
            [] => true,
            [ESCAPE] => matches!(byte, b'[' | b'c'),
            [ESCAPE, ..] => matches!(byte, b'!'..=b'~') && self.held.len() < LONGEST_SEQUENCE,
            _ => matches!(byte, 0x80..0xc0) && self.held.len() < 4,
        }
    }
}

/// The numbers of a sequence such as `[1;34m`, if it has nothing else. One that is left out is 0.
pub(super) fn numbers(sequence: &str) -> Option<Vec<u16>> {
    let list = sequence.get(1..sequence.len() - 1)?;
    list.split(';').map(|number| format!("0{number}").parse().ok()).collect()
}
