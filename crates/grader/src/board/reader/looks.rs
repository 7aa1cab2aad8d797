//! How a reader learns and knows the ways in which a cell is drawn.

use super::{Reader, Sighting, glyph_at};
use crate::board::Content;
use crate::board::surface::{INK, Look, Point, unpack};
use crate::run::Frame;
use inarow_console::Colour;
use inarow_engine::{Cell, Player};

/// How much wider than an empty cell a token may be printed, the likeliest first.
const EXTRA_WIDTHS: [i64; 13] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];

/// One way in which a cell is drawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Style {
    pub(super) look: Look,
    pub(super) content: Content,
    pub(super) extra_width: i64,
}

impl Reader {
    /// Learns the first two looks.
    pub(in crate::board) fn know(&mut self, empty: Look, token: Look) {
        let looks = [(empty, Content::Empty), (token, Content::Token(Player::First))];
        self.styles.extend(looks.map(|(look, content)| Style { look, content, extra_width: 0 }));
    }

    /// Learns another look, unless it is known already.
    pub(in crate::board) fn know_also(&mut self, look: Look, content: Content) {
        self.styles.extend(self.style(look).is_none().then_some(Style {
            look,
            content,
            extra_width: 0,
        }));
    }

    /// The usual look, if a single character shows it. A token may be learned while it is marked as new, and a preview
    /// is learned after an empty cell.
    pub(crate) fn glyph(&self, content: Content) -> Option<Look> {
        let mut styles = self.styles.iter().filter(|style| style.content == content);
        let style = if content == Content::Empty { styles.next() } else { styles.next_back() };
        style.filter(|_| self.is_plain()).map(|style| style.look)
    }

    pub(in crate::board) fn content(&self, look: Look) -> Content {
        self.style(look).map_or(Content::Unknown, |style| style.content)
    }

    /// Whether a look is a token's character, in whatever colours.
    pub(in crate::board) fn has_glyph_of_token(&self, look: Look) -> bool {
        self.is_plain() && self.tokens().any(|style| unpack(style.look).0 == unpack(look).0)
    }

    pub(crate) fn knows(&self, content: Content) -> bool {
        self.looks(content) > 0
    }

    pub(crate) fn knows_both_tokens(&self) -> bool {
        self.knows(Content::Token(Player::Second))
    }

    /// Whether it has needed more looks than one for each token and two for an empty cell.
    pub(crate) fn has_spare_looks(&self) -> bool {
        self.looks(Content::Empty) > 2
            || Player::BOTH.into_iter().any(|player| self.looks(Content::Token(player)) > 1)
    }

    pub(crate) fn looks(&self, content: Content) -> usize {
        self.styles.iter().filter(|style| style.content == content).count()
    }

    /// The colour of a token on the console: its paper, if that is not an empty cell's, or else its ink.
    pub(crate) fn colour(&self, token: Player) -> Option<Colour> {
        let (_, ink, paper) = unpack(self.glyph(Content::Token(token))?);
        Some(if paper == unpack(self.styles[0].look).2 { ink } else { paper })
    }

    /// How far the bottom row runs on past its cells. That is always the same if the widths of its looks are right.
    pub(crate) fn margin(&self, sighting: &Sighting) -> Option<i64> {
        // Blank cells at the end of a row are often left unprinted.
        let is_open_ended = self.wall.is_none() && unpack(self.styles[0].look).0 == ' ';
        (self.is_text() && self.chart.is_none() && !is_open_ended).then(|| {
            let left = Point { y: sighting.bottom, ..self.origin };
            sighting.frame.length(left.y) - self.walk(sighting.frame, left, self.width).x
        })
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = &Style> {
        self.styles.iter().filter(|style| style.content != Content::Empty)
    }

    /// The same reader, which also knows an empty cell in the console's own ink. The first board may be drawn before
    /// any colour has been set.
    #[must_use]
    pub(crate) fn with_uncoloured_cells(&self) -> Self {
        let (mut reader, empty) = (self.clone(), self.styles[0]);
        let look = empty.look & !INK | Look::from(Colour::White.ansi()) << INK.trailing_zeros();
        reader.styles.extend(
            (self.is_plain() && self.style(look).is_none()).then_some(Style { look, ..empty }),
        );
        reader
    }

    /// Forgets all the tokens but the one that it was made from.
    #[must_use]
    pub(crate) fn with_first_token_only(&self) -> Self {
        let empties = self.styles.iter().filter(|style| style.content == Content::Empty);
        Self { styles: empties.chain(self.tokens().next()).copied().collect(), ..self.clone() }
    }

    /// Learns that whatever is drawn in a cell of `sighting` is `content`.
    pub(crate) fn adopt(&mut self, sighting: &Sighting, cell: Cell, content: Content) {
        if let Some(at) = self.chart.as_ref().map(|chart| chart.point(self, sighting, cell)) {
            return self.adopt_at(sighting.frame, at, cell.column, content);
        }
        let left = Point { y: sighting.bottom, ..self.origin } + self.rise * cell.row.into();
        let at = self.walk(sighting.frame, left, cell.column);
        self.adopt_at(sighting.frame, at, cell.column, content);
    }

    /// Where the cell of `column` is, in the row that starts at `left`.
    fn walk(&self, frame: &Frame, left: Point, column: u8) -> Point {
        (0..column).fold(left, |at, column| {
            at + Point::across(self.pitch + self.style_at(frame, at, column).extra_width)
        })
    }

    #[inline]
    pub(super) fn style(&self, look: Look) -> Option<Style> {
        // An empty cell is often drawn in whatever ink was last used. Where ink tells tokens apart, it counts.
        let is_empty_in_other_ink = || {
            let is_like = |style: &Style| (style.look ^ look) & !INK == 0;
            self.is_text()
                && is_like(&self.styles[0])
                && self.styles.get(1).is_some_and(|token| !is_like(token))
        };
        let known = self.styles.iter().find(|style| style.look == look);
        known.or_else(|| self.styles.first().filter(|_| is_empty_in_other_ink())).copied()
    }

    /// A new look is as wide as the others, unless its line is not. Then it is as wide as makes the rest fit best.
    fn style_at(&self, frame: &Frame, at: Point, column: u8) -> Style {
        let look = self.look(frame, at);
        self.style(look).unwrap_or_else(|| {
            let extra_width = self.extra_width(frame, at, column).unwrap_or(0);
            Style { look, content: Content::Unknown, extra_width }
        })
    }

    fn extra_width(&self, frame: &Frame, at: Point, column: u8) -> Option<i64> {
        let longer = [1, 2].map(|up| frame.length(at.y) - frame.length(at.y - up));
        // A panel beside the board makes lines differ too, but moves no wall.
        let is_wall = |(dx, wall)| glyph_at(frame, at + Point::across(dx)) == wall;
        let is_even = self.wall.is_some_and(is_wall) || longer.contains(&0);
        if !self.is_text() || self.chart.is_some() || self.pitch <= 0 || is_even {
            return None;
        }
        let misfit = |extra: &i64| {
            let rest = self.read(frame, at + Point::across(self.pitch + extra), column + 1);
            (rest.defects, if self.pitch == 1 { rest.row.count() } else { 0 })
        };
        // To be wider by a whole cell is more likely to be next to another new token.
        let is_plausible = |&by: &i64| by == 0 || self.pitch == 1 || by % self.pitch != 0;
        let measured = longer.map(|by| by - (at.x - self.point(column).x));
        let widths = measured.into_iter().chain(EXTRA_WIDTHS.into_iter().filter(is_plausible));
        widths.filter(|extra| self.pitch + extra > 0).min_by_key(misfit)
    }

    pub(super) fn adopt_at(&mut self, frame: &Frame, at: Point, column: u8, content: Content) {
        let style = self.style_at(frame, at, column);
        // A token may have a look of its own when it is new. With more looks than that, the cells are not where they seem.
        let has_room = content == Content::Empty || self.looks(content) < 2;
        if style.content == Content::Unknown && has_room {
            self.styles.push(Style { content, ..style });
        }
    }
}
