//! The directives whose operand is plain text to the end of the line, or beyond.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::syntax::{RawLine, Reader};
use inarow_source::{Diagnostic, Severity};

/// The libraries that every course project links.
const USUAL_LIBRARIES: [&str; 3] = ["irvine32", "kernel32", "user32"];

/// A file name, without its comment and its brackets or quotes.
fn file_name(operand: RawLine<'_>) -> &str {
    operand.text.split(';').next().unwrap_or_default().trim().trim_matches(['<', '>', '"', '\''])
}

impl Assembler<'_> {
    /// Takes the next line if it is one of these directives, and says whether it did.
    pub(crate) fn unparsed_line(&mut self, reader: &mut Reader) -> Result<bool> {
        let Some(line) = reader.peek() else { return Ok(false) };
        let expands = line.text.starts_with('%');
        let (word, rest) =
            RawLine { text: line.text[usize::from(expands)..].trim_ascii_start(), ..line }
                .split_word();
        let directives = [
            "title",
            "subtitle",
            "subttl",
            "page",
            "name",
            "comment",
            "include",
            "includelib",
            "echo",
            "out",
        ];
        let Some(directive) = directives.into_iter().find(|known| word.eq_ignore_ascii_case(known))
        else {
            return Ok(false);
        };
        let is_field = directive == "name" && !self.structures.is_empty();
        if directive == "out" && !expands || is_field {
            return Ok(false);
        }
        reader.take();
        match directive {
            "comment" => self.skip_comment(rest, reader)?,
            "include" => self.include(file_name(rest), line.span)?,
            "includelib" => {
                let name = file_name(rest).to_ascii_lowercase();
                self.module.links_other_library |=
                    !USUAL_LIBRARIES.iter().any(|usual| name.contains(usual));
            }
            "echo" | "out" => {
                let text = if expands {
                    self.replace_text_macros(rest.text, line.span)?
                } else {
                    rest.text.into()
                };
                self.remark(Diagnostic::new(Severity::Notice, text), line.span);
            }
            _ => {}
        }
        Ok(true)
    }

    /// The comment ends with the line on which its first character comes again.
    fn skip_comment(&mut self, first: RawLine, reader: &mut Reader) -> Result {
        let mut characters = first.text.chars();
        let mark = characters.next().ok_or_else(|| {
            Error::new(first.span, "COMMENT needs a character to end at, such as `!`")
        })?;
        let mut last = RawLine { text: characters.as_str(), ..first };
        while !last.text.contains(mark) {
            last = reader.take().ok_or_else(|| {
                Error::new(first.span, format!("this COMMENT has no closing `{mark}`"))
            })?;
        }
        self.outline.comment_blocks.push(first.span.to(last.span));
        Ok(())
    }
}
