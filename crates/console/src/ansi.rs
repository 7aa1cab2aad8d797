//! Decodes UTF-8 and ANSI escapes a byte at a time. Its state is a few plain bytes, so that a screen forks cheaply.

use crate::{Colour, Style};

const MAX_PARAMETERS: usize = 12;

/// What a byte completed.
pub(crate) enum Event {
    Char(char),
    /// `ESC [`, numbers, and this final byte.
    Sequence(u8, Parameters),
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

    /// Applies the numbers of an `m` sequence.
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
pub(crate) enum Decoder {
    #[default]
    Ground,
    Utf8 {
        bits: u32,
        missing: u8,
    },
    Escape,
    Sequence(Parameters),
}

impl Decoder {
    pub(crate) fn is_idle(&self) -> bool {
        matches!(self, Self::Ground)
    }

    #[inline]
    pub(crate) fn feed(&mut self, byte: u8) -> Option<Event> {
        match (&mut *self, byte) {
            (_, 0x1b) => *self = Self::Escape,
            (Self::Escape, b'[') => *self = Self::Sequence(Parameters::default()),
            (Self::Escape, b'c') => return self.finish(Event::Reset),
            (Self::Escape, b' '..=b'~') => *self = Self::Ground,
            (Self::Sequence(numbers), b'0'..=b'9') => {
                let value = &mut numbers.values[usize::from(numbers.last)];
                *value = value.saturating_mul(10).saturating_add(u16::from(byte - b'0'));
            }
            (Self::Sequence(numbers), b';' | b':') => {
                numbers.last = (numbers.last + 1).min(MAX_PARAMETERS as u8 - 1);
            }
            (Self::Sequence(numbers), b' '..=b'?') => numbers.is_private = true,
            (&mut Self::Sequence(numbers), b'@'..=b'~') => {
                return self.finish(Event::Sequence(byte, numbers)).filter(|_| !numbers.is_private);
            }
            (Self::Utf8 { bits, missing }, 0x80..=0xbf) => {
                *bits = *bits << 6 | u32::from(byte & 0x3f);
                *missing -= 1;
                if *missing == 0 {
                    let decoded = char::from_u32(*bits).unwrap_or(char::REPLACEMENT_CHARACTER);
                    return self.finish(Event::Char(decoded));
                }
            }
            (_, 0xc2..=0xf4) => {
                let missing = byte.leading_ones() as u8 - 1;
                *self = Self::Utf8 { bits: u32::from(byte & (0x3f >> missing)), missing };
            }
            _ => return self.finish(Event::Char(byte.into())),
        }
        None
    }

    fn finish(&mut self, event: Event) -> Option<Event> {
        *self = Self::Ground;
        Some(event)
    }
}
