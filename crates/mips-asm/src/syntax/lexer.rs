//! Cuts a line into tokens.

use super::{Gap, Kind, Name, Token, literal};
use crate::limits::LONGEST_NAME;
use crate::report::{Mistake, Report, Result};
use inarow_mips::{Dialect, Register};
use inarow_source::{FileId, Span, lookalike_tip};

/// Appends the tokens of the line that starts at byte `start` of `file`, up to any mistake.
pub(crate) fn lex(
    line: &str,
    (file, start): (FileId, usize),
    tokens: &mut Vec<Token>,
    report: &mut Report,
) -> Result<()> {
    let mut lexer = Lexer { line, at: 0, file, start, dialect: report.options.dialect, report };
    let mut gap = Gap::Space;
    while let Some(c) = lexer.rest().chars().next().filter(|&c| c != '#') {
        if matches!(c, ' ' | '\t' | '\x0c' | ',') {
            gap = gap.max(if c == ',' { Gap::Comma } else { Gap::Space });
            lexer.at += 1;
            continue;
        }
        let (kind, length) = lexer.token(c)?;
        let span = lexer.span(length);
        lexer.report.count_tokens(1, span)?;
        tokens.push(Token {
            kind,
            span,
            spelling: span,
            gap: std::mem::replace(&mut gap, Gap::None),
        });
        lexer.at += length;
    }
    Ok(())
}

struct Lexer<'a> {
    line: &'a str,
    at: usize,
    file: FileId,
    start: usize,
    dialect: Dialect,
    report: &'a mut Report,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    /// The next `length` bytes.
    fn span(&self, length: usize) -> Span {
        Span::new(self.file, self.start + self.at..self.start + self.at + length)
    }

    /// The token that starts with `c`, and its length.
    fn token(&mut self, c: char) -> Result<(Kind, usize)> {
        let after = &self.rest()[c.len_utf8()..];
        let is_spim = self.dialect == Dialect::Spim;
        match c {
            '"' => self.string(),
            '\'' => self.character(),
            '0'..='9' => self.number(),
            '.' if after.starts_with(|c: char| c.is_ascii_digit()) => {
                self.number().or_else(|_| self.word(name_length(self.rest())))
            }
            '$' if name_length(after) == 0 && !is_spim => {
                self.report
                    .warn_of_trap(Mistake::new(self.span(1), "MARS takes a lone `$` for `$zero`"));
                Ok((Kind::Register(0), 1))
            }
            '%' if after
                .starts_with(|c: char| is_in_name(c) && !(is_spim && c.is_ascii_digit())) =>
            {
                self.word(1 + name_length(after))
            }
            '(' | ')' | ':' | '+' | '-' => Ok((Kind::Sign(c), 1)),
            '<' | '>' if is_spim && after.starts_with(c) => Ok((Kind::Sign(c), 2)),
            '*' | '/' | '%' | '&' | '|' | '^' | '~' | '=' | ';' if is_spim => {
                Ok((Kind::Sign(c), 1))
            }
            _ if is_in_name(c) && lookalike_tip(c).is_none() => self.word(name_length(self.rest())),
            _ => Err(self.stray(c)),
        }
    }

    fn word(&mut self, length: usize) -> Result<(Kind, usize)> {
        if length > LONGEST_NAME {
            return Err(Mistake::past_limit(
                self.span(length),
                format!("{LONGEST_NAME} bytes in a name"),
            ));
        }
        let word = &self.rest()[..length];
        if !word.is_ascii() || (word.contains('$') && !word.starts_with('$')) {
            self.report.beyond_spim(self.span(length), "a name with an unusual character")?;
        }
        if let [b'+' | b'-', b'0'..=b'9', ..] = self.rest().as_bytes()[length..]
            && word.ends_with(['e', 'E'])
        {
            let what = "a sign straight after an `e`, which it takes for an exponent";
            self.report.warn_of_refusal(self.span(length + 1), what, "put spaces round the sign");
        }
        let bare = word.strip_prefix('$').or((self.dialect == Dialect::Cs0447).then_some(word));
        let kind = bare
            .and_then(|bare| self.register(bare))
            .unwrap_or_else(|| Kind::Name(Name::new(word)));
        Ok((kind, length))
    }

    fn register(&self, name: &str) -> Option<Kind> {
        let is_spim = self.dialect == Dialect::Spim;
        let number = |digits: &str| {
            let number = if is_spim { digits.parse().ok() } else { literal::java_integer(digits) };
            number.filter(|&number| number < 32)
        };
        let alias = match name {
            "s8" if is_spim => Some(Register::Fp),
            "kt0" if is_spim => Some(Register::K0),
            "kt1" if is_spim => Some(Register::K1),
            _ => None,
        };
        let general = Register::named(name)
            .or(alias)
            .map(|register| register as u32)
            .or_else(|| number(name));
        general
            .map(Kind::Register)
            .or_else(|| number(name.strip_prefix('f')?).map(Kind::FloatRegister))
    }

    fn number(&mut self) -> Result<(Kind, usize)> {
        let rest = self.rest();
        let mut length = name_length(rest);
        let (digits, after) = rest.split_at(length);
        if digits.ends_with(['e', 'E'])
            && !digits.contains(['x', 'X'])
            && after.starts_with(['+', '-'])
        {
            length += 1 + name_length(&after[1..]);
        }
        let kind = literal::number(&rest[..length], self.span(length), self.report)?;
        Ok((kind, length))
    }

    fn character(&self) -> Result<(Kind, usize)> {
        let rest = self.rest();
        let (code, length) = literal::character(rest).ok_or_else(|| {
            let length = rest[1..].find('\'').map_or(1, |end| end + 2);
            Mistake::new(self.span(length), "single quotes must hold exactly one character")
                .tip("write a character as 'x' or '\\n', and a string in double quotes")
                .tip_if(rest.chars().take(4).find_map(lookalike_tip))
        })?;
        if length > 3 {
            let what = "an escape or a wide character in single quotes, in version 8";
            self.report.beyond_spim(self.span(length), what)?;
        }
        Ok((Kind::Integer(code.into()), length))
    }

    fn string(&mut self) -> Result<(Kind, usize)> {
        let rest = self.rest();
        let intended = literal::closing_quote(rest);
        let by_mars = (1..rest.len())
            .find(|&at| matches!(rest.as_bytes()[at - 1..], [before, b'"', ..] if before != b'\\'));
        let end = if self.dialect == Dialect::Spim { intended } else { by_mars };
        let length = end.map_or(rest.len(), |end| end + 1);
        let span = self.span(length);
        // With no end in sight, MARS takes the last character of the line for the closing quote.
        let last = rest[..length].char_indices().next_back().map_or(0, |(at, _)| at).max(1);
        if intended.is_none() {
            let unclosed = Mistake::new(span, "this string has no closing quote");
            let curly = rest.chars().rev().find_map(lookalike_tip);
            if self.dialect == Dialect::Spim {
                return Err(unclosed.tip_if(curly));
            }
            let tip = "MARS ends it with the line, and drops its last character";
            self.report.warn_of_trap(unclosed.tip(tip).tip_if(curly));
        } else if intended != by_mars && self.dialect == Dialect::Spim {
            self.report.beyond_spim(span, "a string that ends in a backslash")?;
        } else if intended != Some(last) {
            let message =
                "MARS does not end a string at `\\\\\"`, so the rest of the line is part of it";
            self.report.warn_of_trap(
                Mistake::new(span, message).tip("put nothing after the closing quote"),
            );
        }
        let backslashes = rest[..last].bytes().rev().take_while(|&byte| byte == b'\\').count();
        let content = &rest[1..if backslashes % 2 == 1 { length } else { last }];
        Ok((Kind::String(content.into()), length))
    }

    fn stray(&self, c: char) -> Mistake {
        let tip = match c {
            ';' | '/' => "a comment starts with `#`",
            '=' => "in MARS a constant is written `.eqv NAME value`",
            '*' => "MARS does no arithmetic on constants, so write the result",
            '[' | ']' => "an address is written `4($t0)` or `label($t0)`",
            _ => "outside a string or a comment, it has no meaning",
        };
        let message = format!("unexpected character `{}`", c.escape_debug());
        Mistake::new(self.span(c.len_utf8()), message).tip(tip).tip_if(lookalike_tip(c))
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '$')
}

fn name_length(text: &str) -> usize {
    text.find(|c| !is_in_name(c)).unwrap_or(text.len())
}
