//! Lays a line out like a table, so that cells which differ in width still stand one above the other.

use inarow_console::Cell;

/// Each field starts at a multiple of this.
pub(super) const FIELD_WIDTH: usize = 8;
/// A gap between one of the first and one of the second is an empty cell.
const WALLS: [&str; 2] = ["|│║[({", "|│║])}"];

/// A field is a word, a number, or one sign however often it is repeated.
pub(super) fn tabulated(cells: &[Cell], blank: Cell) -> Vec<Cell> {
    let is_one_field = |left: &Cell, right: &Cell| {
        left.look() == right.look()
            || (left.glyph.is_alphanumeric() && right.glyph.is_alphanumeric())
            || (left.glyph == '-' && right.glyph.is_ascii_digit())
    };
    let mut fields = cells.chunk_by(is_one_field).peekable();
    let (mut line, mut previous) = (Vec::new(), ' ');
    while let Some(field) = fields.next() {
        let is_walled = WALLS[0].contains(previous)
            && fields.peek().is_some_and(|next| WALLS[1].contains(next[0].glyph));
        if field[0].look() != blank.look() || is_walled {
            line.extend_from_slice(field);
            line.resize((line.len() + 1).next_multiple_of(FIELD_WIDTH), blank);
        }
        previous = field[0].glyph;
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use inarow_console::Screen;
    use inarow_machine::Platform;

    /// The first character of each field.
    fn initials(text: &str) -> String {
        let mut screen = Screen::new(Platform::Mars);
        screen.echo(text);
        let line = tabulated(screen.row(0), screen.blank());
        line.iter().step_by(FIELD_WIDTH).map(|cell| cell.glyph).collect()
    }

    #[test]
    fn cells_of_any_width_take_one_field_each() {
        assert_eq!(initials("|__| X |CPU|  |"), "|_|X|C| |");
        assert_eq!(initials(". -1 . RED  12"), ".-.R1");
    }
}
