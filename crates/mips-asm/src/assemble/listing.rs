//! The text of a line as it reads once `.eqv` names and macro parameters are replaced.

use crate::syntax::{Gap, Token};
use inarow_mips::SourceMap;
use inarow_source::Span;

/// In MARS's style: a line of a macro's body is trimmed, and led by its number.
pub(super) fn rewritten_line(tokens: &[Token], is_in_macro: bool, map: &SourceMap) -> String {
    let Some(first) = tokens.first() else { return String::new() };
    let text = map.sources.text(first.span.file());
    let mut at = text[..first.span.range().start].rfind('\n').map_or(0, |end| end + 1);
    let mut line = String::new();
    for token in tokens {
        let range = token.span.range();
        line += text.get(at..range.start).unwrap_or(match token.gap {
            Gap::None => "",
            Gap::Space => " ",
            Gap::Comma => ", ",
        });
        line += spelling(token.spelling, map);
        if let Some(name) = token.name().filter(|name| name.scope > 0) {
            line += &format!("_M{}", name.scope - 1);
        }
        at = range.end;
    }
    line += text[at..].split('\n').next().unwrap_or_default();
    if is_in_macro { format!("<{}> {}", map.sources.line(first.span), line.trim()) } else { line }
}

fn spelling(span: Span, map: &SourceMap) -> &str {
    &map.sources.text(span.file())[span.range()]
}
