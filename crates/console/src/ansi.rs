//! Decodes UTF-8 and ANSI escapes in pieces of any length. Its state is a few plain bytes, so that a screen forks cheaply.

use crate::{Colour, Style};

const MAX_PARAMETERS: usize = 12;

/// What a byte completed.
pub(crate) enum Event {
    Char(char),
    /// `ESC [`, [`Decoder::numbers`], and this final byte.
    Sequence(u8),
    /// `ESC c`.
    Reset,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Parameters {
    values: [u16; MAX_PARAMETERS],
    last: u8,
    is_private: bool,
}

impl Parameters {
    /// A number that was left out is 0.
    pub(crate) fn get(&self, index: usize) -> usize {
        self.values[index].into()
    }

    /// Takes the digits and the separators at the start of `text`.
    #[inline]
    fn take_from(&mut self, text: &mut &[u8]) {
        let mut value = u32::from(self.values[usize::from(self.last)]);
        while let [byte @ b'0'..=b';', rest @ ..] = *text {
            if byte.is_ascii_digit() {
                value = (value * 10 + u32::from(byte - b'0')).min(u16::MAX.into());
                self.values[usize::from(self.last)] = value as u16;
            } else {
                (self.last, value) = ((self.last + 1).min(MAX_PARAMETERS as u8 - 1), 0);
            }
            *text = rest;
        }
    }

    /// Applies the numbers of an `m` sequence.
    #[inline]
    pub(crate) fn restyle(&self, style: &mut Style) {
        let values = &self.values[..=usize::from(self.last)];
        let mut codes = values.iter().map(|&code| code.min(255) as u8);
        while let Some(code) = codes.next() {
            match code {
                0 => *style = Style::default(),
                1 | 22 => style.bold = code == 1,
                7 | 27 => style.reverse = code == 7,
                30..=37 => style.foreground = Some(Colour::from_ansi(code - 30)),
                40..=47 => style.background = Some(Colour::from_ansi(code - 40)),
                90..=97 => style.foreground = Some(Colour::from_ansi(code - 90 + 8)),
                100..=107 => style.background = Some(Colour::from_ansi(code - 100 + 8)),
                38 => style.foreground = extended_colour(&mut codes),
                48 => style.background = extended_colour(&mut codes),
                39 => style.foreground = None,
                49 => style.background = None,
                _ => {}
            }
        }
    }
}

/// `5;INDEX` or `2;RED;GREEN;BLUE`.
fn extended_colour(codes: &mut impl Iterator<Item = u8>) -> Option<Colour> {
    if codes.next()? == 2 {
        return Some(Colour::from_rgb([codes.next()?, codes.next()?, codes.next()?]));
    }
    Some(match codes.next()? {
        index @ 0..16 => Colour::from_ansi(index),
        index @ 16..232 => Colour::from_rgb([36, 6, 1].map(|unit| (index - 16) / unit % 6 * 51)),
        grey => Colour::from_rgb([(grey - 232) * 10 + 8; 3]),
    })
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Decoder {
    state: State,
    /// Those of the last sequence. They stay in place, because a coloured board has a sequence for every few letters.
    pub(crate) numbers: Parameters,
}

#[derive(Debug, Clone, Copy, Default)]
enum State {
    #[default]
    Ground,
    Utf8 {
        bits: u32,
        missing: u8,
    },
    Escape,
    Sequence,
}

impl Decoder {
    pub(crate) fn is_idle(&self) -> bool {
        matches!(self.state, State::Ground)
    }

    /// Takes at least one byte off `text`, and gives what that completes.
    #[inline]
    pub(crate) fn next(&mut self, text: &mut &[u8]) -> Option<Event> {
        if let [0x1b, b'[', rest @ ..] = text {
            (self.state, self.numbers, *text) = (State::Sequence, Parameters::default(), rest);
        }
        if let State::Sequence = self.state {
            self.numbers.take_from(text);
        }
        let byte = *text.split_off_first()?;
        match (&mut self.state, byte) {
            (_, 0x1b) => self.state = State::Escape,
            (State::Escape, b'[') => {
                (self.state, self.numbers) = (State::Sequence, Parameters::default())
            }
            (State::Escape, b'c') => return self.finish(Event::Reset),
            (State::Escape, b' '..=b'~') => self.state = State::Ground,
            (State::Sequence, b' '..=b'?') => self.numbers.is_private = true,
            (State::Sequence, b'@'..=b'~') => {
                return self.finish(Event::Sequence(byte)).filter(|_| !self.numbers.is_private);
            }
            (State::Utf8 { bits, missing }, 0x80..=0xbf) => {
                *bits = *bits << 6 | u32::from(byte & 0x3f);
                *missing -= 1;
                if *missing == 0 {
                    let decoded = char::from_u32(*bits).unwrap_or(char::REPLACEMENT_CHARACTER);
                    return self.finish(Event::Char(decoded));
                }
            }
            (_, 0xc2..=0xf4) => {
                let missing = byte.leading_ones() as u8 - 1;
                self.state = State::Utf8 { bits: u32::from(byte & (0x3f >> missing)), missing };
            }
            _ => return self.finish(Event::Char(byte.into())),
        }
        None
    }

    fn finish(&mut self, event: Event) -> Option<Event> {
        self.state = State::Ground;
        Some(event)
    }
}
