//! The three places where a board can be: the console, words of memory, which may be pixels, and bytes of memory.

use crate::run::Frame;
use inarow_console::{Cell, Colour};
use std::ops::{Add, Mul};

/// What is at a point, as a number: a character with its colours, a word or a byte.
pub(crate) type Look = u32;

/// The bits of a look on the console that give the colour of its character.
pub(super) const INK: Look = 0xf0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Surface {
    #[default]
    Text,
    Words,
    Bytes,
}

/// A column and a row of the console. In memory `x` is an address, and `y` is 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    pub(crate) y: i64,
    pub(crate) x: i64,
}

impl Point {
    pub(crate) fn across(x: i64) -> Self {
        Self { y: 0, x }
    }

    pub(crate) fn down(y: i64) -> Self {
        Self { y, x: 0 }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { y: self.y + other.y, x: self.x + other.x }
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self { y: self.y * times, x: self.x * times }
    }
}

impl Surface {
    pub(crate) const ALL: [Self; 3] = [Self::Text, Self::Words, Self::Bytes];

    #[inline]
    pub(crate) fn look(self, frame: &Frame, at: Point) -> Look {
        let (memory, address) = (frame.memory.as_ref(), at.x as u32);
        match self {
            // A negative place becomes one far outside the screen.
            Self::Text => text_look(frame.cell(at.y as usize, at.x as usize)),
            Self::Words => {
                memory.and_then(|it| it.load(address).ok()).map_or(0, u32::from_le_bytes)
            }
            Self::Bytes => {
                memory.and_then(|it| it.load(address).ok()).map_or(0, |[byte]| byte.into())
            }
        }
    }
}

#[inline]
pub(super) fn text_look(cell: Cell) -> Look {
    let look = cell.look();
    u32::from(look.glyph) << 8 | u32::from(look.ink.ansi()) << 4 | u32::from(look.paper.ansi())
}

/// The character of a look on the console, with its ink and its paper.
pub(crate) fn unpack(look: Look) -> (char, Colour, Colour) {
    let glyph = char::from_u32(look >> 8).unwrap_or('?');
    (glyph, Colour::from_ansi(look as u8 >> 4), Colour::from_ansi(look as u8))
}

/// Whether an eye could tell two words apart as `0x00RRGGBB`.
pub(crate) fn are_two_colours(one: Look, other: Look) -> bool {
    let channels = one.to_le_bytes().into_iter().zip(other.to_le_bytes()).take(3);
    channels.map(|(one, other)| one.abs_diff(other)).any(|difference| difference >= 0x20)
}
