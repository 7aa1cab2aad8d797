//! IF and its kin, which choose the lines to assemble, and the `.ERR` family, which shares their tests.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::syntax::{Cursor, Reader, Token, reserved, spell, split_commas};
use inarow_source::Span;

/// What may follow IF, ELSEIF or `.ERR` in a directive's name.
const TESTS: [&str; 13] =
    ["", "e", "nz", "b", "nb", "def", "ndef", "idn", "idni", "dif", "difi", "1", "2"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    /// No branch has been taken yet.
    Waiting,
    /// An earlier branch was taken, or the whole IF is being skipped.
    Over,
}

/// The open IFs of one file or expansion.
#[derive(Debug, Default)]
pub(crate) struct Conditions(Vec<(Branch, Span)>);

impl Conditions {
    fn is_skipping(&self) -> bool {
        self.0.last().is_some_and(|&(branch, _)| branch != Branch::Taken)
    }

    pub(crate) fn check_closed(&self) -> Result {
        self.0.last().map_or(Ok(()), |&(_, span)| Err(Error::new(span, "this IF has no ENDIF")))
    }
}

fn test_after<'a>(prefix: &str, word: &'a str) -> Option<&'a str> {
    word.strip_prefix(prefix).filter(|test| TESTS.contains(test))
}

impl Assembler<'_> {
    /// Takes the next line if it is a conditional directive or is being skipped, and says whether it did.
    pub(crate) fn conditional_line(
        &mut self,
        reader: &mut Reader,
        open: &mut Conditions,
    ) -> Result<bool> {
        let Some(line) = reader.peek() else { return Ok(false) };
        let (word, rest) = line.split_word();
        let word =
            if rest.text.starts_with(':') { String::new() } else { word.to_ascii_lowercase() };
        if let Some(test) = test_after("if", &word) {
            let branch = if open.is_skipping() { Branch::Over } else { Branch::Waiting };
            open.0.push((branch, line.span));
            self.try_branch(reader, open, Some(test))?;
        } else if word == "else" || word == "endif" || test_after("elseif", &word).is_some() {
            let Some((branch, _)) = open.0.last_mut() else {
                reader.take();
                return Err(Error::new(
                    line.span,
                    format!("this {} has no IF", word.to_uppercase()),
                )
                .tip(format!("the directive that goes with .IF is .{}", word.to_uppercase())));
            };
            if *branch == Branch::Taken || word == "endif" {
                *branch = Branch::Over;
            }
            self.try_branch(reader, open, test_after("elseif", &word))?;
            open.0.pop_if(|_| word == "endif");
        } else if open.is_skipping() && word != "comment" {
            reader.take();
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads the directive, and takes its branch if one is wanted and its test, if any, holds.
    fn try_branch(
        &mut self,
        reader: &mut Reader,
        open: &mut Conditions,
        test: Option<&str>,
    ) -> Result {
        let tokens = reader.statement()?;
        if let (Some((branch @ Branch::Waiting, _)), [keyword, operands @ ..]) =
            (open.0.last_mut(), &tokens[..])
            && test.map_or(Ok(true), |test| self.holds(test, operands, keyword.span))?
        {
            *branch = Branch::Taken;
        }
        Ok(())
    }

    fn holds(&mut self, test: &str, operands: &[Token], at: Span) -> Result<bool> {
        Ok(match test {
            "1" | "2" => true,
            "" | "nz" | "e" => (self.expanded_constant(operands, at)? == 0) == (test == "e"),
            "b" | "nb" => self.text_item(operands, at)?.trim().is_empty() == (test == "b"),
            "def" | "ndef" => {
                let name = Cursor::new(operands, at).take();
                let is_known = |name: &Token| {
                    self.symbols.defined(name).is_some()
                        || reserved::sort_of(&name.key) == Some("a register")
                };
                name.is_some_and(is_known) == (test == "def")
            }
            _ => {
                let [first, second] = split_commas(operands)[..] else {
                    return Err(Error::new(
                        at,
                        "expected two texts in angle brackets, with a comma between",
                    ));
                };
                let (first, second) = (self.text_item(first, at)?, self.text_item(second, at)?);
                let is_same = if test.ends_with('i') {
                    first.eq_ignore_ascii_case(&second)
                } else {
                    first == second
                };
                is_same == test.starts_with("idn")
            }
        })
    }

    /// Runs the directive if it is of the `.ERR` family, and says whether it was.
    pub(crate) fn forced_error(&mut self, keyword: &Token, operands: &[Token]) -> Result<bool> {
        let Some(test) = test_after(".err", &keyword.key) else { return Ok(false) };
        let taken = match test {
            "" | "1" | "2" => 0,
            "idn" | "idni" | "dif" | "difi" => 2,
            _ => 1,
        };
        let commas = split_commas(operands)
            .into_iter()
            .take(taken)
            .map(|item| item.len() + 1)
            .sum::<usize>();
        let (tested, message) = operands.split_at(commas.min(operands.len()));
        let tested =
            if message.is_empty() { tested } else { &tested[..tested.len().saturating_sub(1)] };
        if taken > 0 && !self.holds(test, tested, keyword.span)? {
            return Ok(true);
        }
        let message = format!("forced error: {}", spell(message).trim_matches(['<', '>']));
        Err(Error::new(keyword.span, message.trim_end_matches([':', ' '])))
    }
}
