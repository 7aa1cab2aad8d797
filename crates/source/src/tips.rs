//! Guesses at what a student meant.

/// Bounds the pairs of letters that one search compares, among however many names.
const MOST_WORK: usize = 300_000;

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > 64 {
        return None;
    }
    let typed = typed.to_lowercase();
    let allowed = (typed.chars().count() / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= allowed)
        .take(MOST_WORK / (typed.len().pow(2) + 64))
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, name)| name)
}

/// A tip for a character that word processors and input methods put in place of a plain one.
pub fn lookalike_tip(c: char) -> Option<String> {
    let (name, plain) = match c {
        '“' | '”' | '„' => ("a curly quote", '"'),
        '‘' | '’' | '‚' => ("a curly quote", '\''),
        '´' | '`' => ("an accent", '\''),
        '‐' | '‑' | '–' | '—' | '−' => ("a typographic dash", '-'),
        '、' => ("an ideographic comma", ','),
        '。' => ("an ideographic full stop", '.'),
        '！'..='～' => ("a full-width character", char::from_u32(c as u32 - 0xfee0)?),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => {
            return Some(format!(
                "this is a special space (U+{:04X}); type a plain space",
                c as u32
            ));
        }
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            return Some(format!("this is an invisible character (U+{:04X}); delete it", c as u32));
        }
        '\x1b' => {
            return Some(
                "this starts a terminal's colour code; save the source as plain text".into(),
            );
        }
        _ => return None,
    };
    Some(format!("this is {name}; type a plain {plain} instead"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_find_their_name_and_strangers_do_not() {
        let known = ["main", "print_board", "loop"];
        assert_eq!(nearest("mian", known), Some("main"));
        assert_eq!(nearest("PrintBoard", known), Some("print_board"));
        assert_eq!(nearest("exit", known), None);
    }

    #[test]
    fn a_full_width_comma_is_named() {
        assert_eq!(
            lookalike_tip('，').unwrap(),
            "this is a full-width character; type a plain , instead"
        );
    }
}
