//! Colours and effects in words. A screen rounds them to what a grader needs; a transcript keeps them all.

use crate::{Colour, Style};
use std::collections::BTreeSet;
use std::fmt;

/// By their codes, from 1.
const EFFECTS: [&str; 9] =
    ["bold", "dim", "italic", "underline", "blink", "fast-blink", "reverse", "hidden", "strike"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Named(Colour),
    Indexed(u16),
    Rgb([u16; 3]),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Pen {
    foreground: Option<Ink>,
    background: Option<Ink>,
    effects: BTreeSet<u16>,
}

impl Pen {
    pub(super) fn background(&self) -> Option<Ink> {
        self.background
    }

    /// Applies the numbers of an `m` sequence.
    pub(super) fn apply(&mut self, codes: &[u16]) {
        let named = |index: u16| Some(Ink::Named(Colour::from_ansi(index as u8)));
        let mut codes = codes.iter().copied();
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self::default(),
                22 => self.effects.retain(|effect| !matches!(effect, 1 | 2)),
                25 => self.effects.retain(|effect| !matches!(effect, 5 | 6)),
                23 | 24 | 27..=29 => self.effects.retain(|&effect| effect != code - 20),
                30..=37 => self.foreground = named(code - 30),
                40..=47 => self.background = named(code - 40),
                90..=97 => self.foreground = named(code - 90 + 8),
                100..=107 => self.background = named(code - 100 + 8),
                38 => self.foreground = extended(&mut codes),
                48 => self.background = extended(&mut codes),
                39 => self.foreground = None,
                49 => self.background = None,
                1..=9 | 21 | 53 => drop(self.effects.insert(code)),
                _ => {}
            }
        }
    }
}

/// `5;INDEX` or `2;RED;GREEN;BLUE`.
fn extended(codes: &mut impl Iterator<Item = u16>) -> Option<Ink> {
    Some(match codes.next()? {
        2 => Ink::Rgb([codes.next()?, codes.next()?, codes.next()?]),
        _ => Ink::Indexed(codes.next()?),
    })
}

impl From<Style> for Pen {
    fn from(style: Style) -> Self {
        let effects = [style.bold.then_some(1), style.reverse.then_some(7)];
        Self {
            foreground: style.foreground.map(Ink::Named),
            background: style.background.map(Ink::Named),
            effects: effects.into_iter().flatten().collect(),
        }
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(colour) => f.write_str(colour.name()),
            Self::Indexed(index) => write!(f, "colour-{index}"),
            Self::Rgb([red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

/// Such as `bold yellow on blue`, or `plain`.
impl fmt::Display for Pen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effects = self.effects.iter().map(|&code| match EFFECTS.get(usize::from(code) - 1) {
            Some(&name) => name.into(),
            None => format!("effect-{code}"),
        });
        let words: Vec<_> = effects
            .chain(self.foreground.map(|ink| ink.to_string()))
            .chain(self.background.map(|ink| format!("on {ink}")))
            .collect();
        if words.is_empty() { f.write_str("plain") } else { f.write_str(&words.join(" ")) }
    }
}
