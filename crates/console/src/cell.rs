//! One character on the screen, and its colours.

/// The sixteen console colours, in ANSI order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    White,
    BrightBlack,
    BrightRed,
    BrightGreen,
    BrightYellow,
    BrightBlue,
    BrightMagenta,
    BrightCyan,
    BrightWhite,
}

const COLOURS: [(Colour, &str); 16] = [
    (Colour::Black, "black"),
    (Colour::Red, "red"),
    (Colour::Green, "green"),
    (Colour::Yellow, "yellow"),
    (Colour::Blue, "blue"),
    (Colour::Magenta, "magenta"),
    (Colour::Cyan, "cyan"),
    (Colour::White, "white"),
    (Colour::BrightBlack, "bright-black"),
    (Colour::BrightRed, "bright-red"),
    (Colour::BrightGreen, "bright-green"),
    (Colour::BrightYellow, "bright-yellow"),
    (Colour::BrightBlue, "bright-blue"),
    (Colour::BrightMagenta, "bright-magenta"),
    (Colour::BrightCyan, "bright-cyan"),
    (Colour::BrightWhite, "bright-white"),
];

impl Colour {
    /// The colour that the low four bits of `index` have in ANSI.
    pub fn from_ansi(index: u8) -> Self {
        COLOURS[usize::from(index & 15)].0
    }

    /// The colour that the low four bits of `index` have in Windows, which swaps the red and blue bits.
    pub fn from_windows(index: u8) -> Self {
        Self::from_ansi(index & 0b1010 | (index & 1) << 2 | (index >> 2) & 1)
    }

    /// The console colour with the same hue.
    pub(crate) fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        let peak = red.max(green).max(blue);
        if peak < 48 {
            return Self::Black;
        }
        let is_on = |channel: u8| u8::from(u16::from(channel) * 5 > u16::from(peak) * 3);
        Self::from_ansi(
            is_on(red) | is_on(green) << 1 | is_on(blue) << 2 | u8::from(peak > 215) << 3,
        )
    }

    /// The ANSI index, from 0 to 15.
    pub fn ansi(self) -> u8 {
        self as u8
    }

    /// Such as `blue` or `bright-yellow`.
    pub fn name(self) -> &'static str {
        COLOURS[self as usize].1
    }

    /// The colour without its brightness.
    #[must_use]
    pub fn hue(self) -> Self {
        Self::from_ansi(self.ansi() & 7)
    }
}

/// How text is drawn. `None` is the console's own colour: white on black.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Style {
    pub foreground: Option<Colour>,
    pub background: Option<Colour>,
    pub bold: bool,
    pub reverse: bool,
}

impl Style {
    /// The style of a Windows console attribute.
    pub fn from_attribute(attribute: u8) -> Self {
        let unless = |own, colour| (colour != own).then_some(colour);
        Self {
            foreground: unless(Colour::White, Colour::from_windows(attribute)),
            background: unless(Colour::Black, Colour::from_windows(attribute >> 4)),
            ..Self::default()
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    pub glyph: char,
    pub style: Style,
}

impl Cell {
    /// What the eye sees here.
    #[inline]
    pub fn look(self) -> Look {
        if self.style == Style::default() && self.glyph.is_ascii() {
            let ink = if self.glyph == ' ' { Colour::Black } else { Colour::White };
            return Look { glyph: self.glyph, ink, paper: Colour::Black };
        }
        let mut ink = self.style.foreground.unwrap_or(Colour::White);
        let mut paper = self.style.background.unwrap_or(Colour::Black);
        if self.style.reverse {
            std::mem::swap(&mut ink, &mut paper);
        }
        match self.glyph {
            '█' => Look::solid(ink),
            ' ' | '\u{a0}' => Look::solid(paper),
            _ if ink == paper => Look::solid(paper),
            glyph => Look { glyph, ink, paper },
        }
    }
}

/// The appearance of a cell. A space on blue, a blue block and blue text on blue all look the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Look {
    /// A space, when the cell is one solid colour.
    pub glyph: char,
    pub ink: Colour,
    pub paper: Colour,
}

impl Look {
    #[inline]
    pub fn solid(colour: Colour) -> Self {
        Self { glyph: ' ', ink: colour, paper: colour }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_numbers_blue_first() {
        let names = [1, 4, 6, 14].map(|index| Colour::from_windows(index).name());
        assert_eq!(names, ["blue", "red", "yellow", "bright-yellow"]);
    }

    #[test]
    fn three_ways_to_draw_a_blue_square_look_alike() {
        for (glyph, attribute) in [(' ', 0x17), ('█', 0x01), ('☺', 0x11)] {
            let cell = Cell { glyph, style: Style::from_attribute(attribute) };
            assert_eq!(cell.look(), Look::solid(Colour::Blue));
        }
    }
}
