//! Wrapping and colour, for all that is printed to a terminal.

use crate::inert_line;

/// Prose is wrapped here. Commands, boards and the program's output never are.
const WIDTH: usize = 96;

/// Appends `text` after `lead`, broken between words and indented to match.
pub(crate) fn wrap(out: &mut String, lead: &str, text: &str) {
    let indent = lead.chars().count();
    let mut column = indent;
    *out += lead;
    for word in inert_line(text).split_whitespace() {
        let length = word.chars().count();
        if column > indent && column + 1 + length > WIDTH {
            *out += &format!("\n{:indent$}", "");
            column = indent;
        } else if column > indent {
            out.push(' ');
            column += 1;
        }
        *out += word;
        column += length;
    }
    out.push('\n');
}

/// `text` in the colour of the status `word`.
pub(crate) fn painted(colour: bool, word: &str, text: &str) -> String {
    let ink = if word == "fail" { "31" } else { "33" };
    if colour { format!("\x1b[1;{ink}m{text}\x1b[0m") } else { text.into() }
}
