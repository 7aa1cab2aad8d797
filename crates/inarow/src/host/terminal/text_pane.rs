//! The console's text, wrapped to fit beside or below a picture.

use inarow_console::{Cell, Colour, Screen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

/// One line of the pane: a row of the screen, and the part of it that fits.
pub(super) struct Line {
    row: usize,
    columns: Range<usize>,
}

/// The lines of the screen's rows from `first` on, down to the cursor at least.
pub(super) fn lines(screen: &Screen, first: usize, width: u16) -> Vec<Line> {
    let rows = first..screen.height().max(screen.cursor().0 + 1);
    let glyphs = |row| screen.row(row).iter().map(|cell| cell.glyph).collect::<Vec<_>>();
    let parts =
        |row| wrap(&glyphs(row), width).into_iter().map(move |columns| Line { row, columns });
    rows.flat_map(parts).collect()
}

/// Cuts text into lines, after a space where there is one.
pub(super) fn wrap(glyphs: &[char], width: u16) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, &glyph) in glyphs.iter().enumerate() {
        used += cells(glyph);
        if used > width && at > start && glyph != ' ' {
            let space = glyphs[start..at].iter().rposition(|&glyph| glyph == ' ');
            let end = space.map_or(at, |space| start + space + 1);
            parts.push(std::mem::replace(&mut start, end)..end);
            used = glyphs[start..=at].iter().copied().map(cells).sum();
        }
    }
    parts.push(start..glyphs.len());
    parts
}

/// Draws the last of `lines` that fit, and gives the place of the cursor.
pub(super) fn draw(
    screen: &Screen,
    lines: &[Line],
    area: Rect,
    colour: bool,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (cursor_row, cursor_column) = screen.cursor();
    let mut cursor = None;
    for (y, line) in (area.y..).zip(&lines[lines.len().saturating_sub(area.height.into())..]) {
        let mut x = area.x;
        for column in line.columns.start..=line.columns.end {
            if line.row == cursor_row && column <= cursor_column {
                cursor = Some(Position::new(x.min(area.right().saturating_sub(1)), y));
            }
            if let Some(cell) =
                screen.row(line.row).get(column).filter(|_| column < line.columns.end)
            {
                let (room, style) =
                    (area.right() - x, if colour { style(cell) } else { Style::new() });
                x = buffer
                    .set_stringn(x, y, cell.glyph.encode_utf8(&mut [0; 4]), room.into(), style)
                    .0;
            }
        }
    }
    cursor
}

fn cells(glyph: char) -> u16 {
    glyph.width().unwrap_or(0) as u16
}

fn style(cell: &Cell) -> Style {
    let colour =
        |colour: Option<Colour>| colour.map_or(Color::Reset, |it| Color::Indexed(it.ansi()));
    let mut modifier = Modifier::empty();
    modifier.set(Modifier::BOLD, cell.style.bold);
    modifier.set(Modifier::REVERSED, cell.style.reverse);
    Style::new()
        .fg(colour(cell.style.foreground))
        .bg(colour(cell.style.background))
        .add_modifier(modifier)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_breaks_between_words_unless_a_word_is_too_long() {
        let glyphs: Vec<char> = "pick a column: abcdefghi 四子棋四".chars().collect();
        let lines = wrap(&glyphs, 7).into_iter().map(|part| String::from_iter(&glyphs[part]));
        assert!(lines.eq(["pick a ", "column: ", "abcdefg", "hi ", "四子棋", "四"]));
    }
}
