//! Reads lines, and hands each statement to the part of the assembler that knows it.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::instructions::{is_prefix, mnemonic_named, mnemonic_names};
use crate::limits;
use crate::macros::{Conditions, Exit};
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Kind, Reader, Token, reserved, span_of};
use inarow_source::{Span, nearest};

impl Assembler<'_> {
    /// Does the work of a macro, a repeat block or an include, which is at `at`.
    pub(crate) fn nested<T>(
        &mut self,
        at: Span,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.nesting > limits::NESTING {
            let what = format!(
                "{} macros, repeat blocks and includes inside one another",
                limits::NESTING
            );
            return Err(
                Error::past_limit(at, what).tip("look for a macro or a file that uses itself")
            );
        }
        self.nesting += 1;
        let outcome = work(self);
        self.nesting -= 1;
        outcome
    }

    /// Assembles a file or an expansion, which `at` brought in. EXITM ends it early.
    pub(crate) fn assemble_lines(&mut self, mut reader: Reader, at: Span) -> Result<Option<Exit>> {
        self.nested(at, |this| {
            let mut conditions = Conditions::default();
            while !this.is_finished() && reader.peek().is_some() {
                match this.line(&mut reader, &mut conditions) {
                    Ok(None) => {}
                    Ok(exit) => return Ok(exit),
                    Err(error) => this.report(error),
                }
            }
            this.check(conditions.check_closed());
            Ok(None)
        })
    }

    fn line(&mut self, reader: &mut Reader, conditions: &mut Conditions) -> Result<Option<Exit>> {
        if self.conditional_line(reader, conditions)? || self.unparsed_line(reader)? {
            return Ok(None);
        }
        let mut tokens = reader.statement()?;
        if tokens.first().is_some_and(|first| first.is("%")) {
            tokens = self.expand_everywhere(&tokens[1..])?;
        }
        self.statement(&tokens, reader)
    }

    fn statement(&mut self, tokens: &[Token], reader: &mut Reader) -> Result<Option<Exit>> {
        let tokens = self.labels(tokens);
        let [first, rest @ ..] = tokens else { return Ok(None) };
        // These take their operands as they were written, before text macros are expanded.
        match (&*first.key, rest) {
            (_, [second, operands @ ..]) if self.definition(first, second, operands, reader)? => {
                Ok(None)
            }
            ("for" | "irp" | "forc" | "irpc" | "repeat" | "rept" | "while", _) => {
                self.repeat_block(first, rest, reader)
            }
            ("exitm", _) => self.exit_macro(first, rest).map(Some),
            ("purge", _) => Ok(None),
            _ if self.call_macro(first, rest)? => Ok(None),
            _ => {
                let tokens = self.expand_text(tokens)?;
                let tokens = self.labels(&tokens);
                self.expanded_statement(tokens).map(|()| None)
            }
        }
    }

    /// Defines the labels that start a statement, and returns the rest.
    fn labels<'t>(&mut self, mut tokens: &'t [Token]) -> &'t [Token] {
        while let [name, colon, rest @ ..] = tokens
            && colon.is(":")
            && !self.is_alias(name)
        {
            let is_global = rest.first().is_some_and(|second| second.is(":"));
            let outcome = self.define_label(name, is_global);
            self.check(outcome);
            tokens = &rest[usize::from(is_global)..];
        }
        tokens
    }

    fn expanded_statement(&mut self, tokens: &[Token]) -> Result {
        let [first, rest @ ..] = tokens else { return Ok(()) };
        let span = span_of(tokens, first.span);
        if let [second, operands @ ..] = rest
            && self.named_directive(first, second, operands)?
        {
            return Ok(());
        }
        if mnemonic_named(&first.key).is_some() || is_prefix(&first.key) {
            self.count_statement();
            self.instruction(first, rest, span)
        } else if let Some(ty) = self.type_named(first) {
            self.define_data(None, &ty, Cursor::new(rest, first.span))
        } else if self.directive(first, rest, span)? || self.call_macro(first, rest)? {
            Ok(())
        } else {
            Err(self.unknown_statement(first, rest))
        }
    }

    fn unknown_statement(&self, first: &Token, rest: &[Token]) -> Error {
        let mut keywords =
            [first].into_iter().chain(rest).filter(|token| self.symbols.find(token).is_none());
        if let Some((what, token)) =
            keywords.find_map(|token| Some((reserved::unsupported(&token.key)?, token)))
        {
            return Error::unsupported(token.span, format!("{what} (`{}`)", token.text));
        }
        if !first.is_word() {
            let error = Cursor::new(std::slice::from_ref(first), first.span)
                .expected("an instruction or a directive");
            return match &*first.key {
                "/" | "#" => error.tip("a comment starts with `;`"),
                _ if matches!(first.kind, Kind::Quoted | Kind::Integer) => {
                    error.tip("to continue data, end the line before with a comma, or start this one with a type")
                }
                _ => error,
            };
        }
        Error::new(
            first.span,
            format!("`{}` is not an instruction, a directive or a macro", first.text),
        )
        .maybe_tip(self.has_room_for_tips().then(|| self.statement_tip(first, rest)).flatten())
    }

    fn statement_tip(&self, first: &Token, rest: &[Token]) -> Option<String> {
        let known = self.symbols.find(first).map(|symbol| &symbol.meaning);
        match known {
            Some(Meaning::Macro(_) | Meaning::Text(_)) => {
                return Some("define it before its first use".into());
            }
            Some(Meaning::Procedure { .. }) => {
                return Some(format!("write `call {}` to run it", first.text));
            }
            _ => {}
        }
        if let Some(file) = self.built_ins.definer(first) {
            return Some(format!("it needs `INCLUDE {file}`"));
        }
        let macros = self
            .symbols
            .visible()
            .filter(|symbol| matches!(symbol.meaning, Meaning::Macro(_) | Meaning::Text(_)));
        let keywords = || {
            mnemonic_names()
                .chain(reserved::DIRECTIVES.split_whitespace())
                .map(|name| -> &str { name })
        };
        let dotted = [
            ".data", ".code", ".const", ".model", ".stack", ".if", ".else", ".endif", ".while",
            ".endw",
        ];
        let after_name =
            ["BYTE", "WORD", "DWORD", "SBYTE", "SWORD", "SDWORD", "PROC", "ENDP", "PROTO", "EQU"];
        let second = rest.first().filter(|second| reserved::sort_of(&second.key).is_none());
        if let Some(guess) =
            nearest(&first.text, keywords().chain(dotted).chain(macros.map(|symbol| &*symbol.name)))
        {
            Some(format!("did you mean `{guess}`?"))
        } else if let Some(guess) = second.and_then(|second| nearest(&second.text, after_name)) {
            Some(format!("did you mean `{} {guess}`?", first.text))
        } else {
            let is_label = rest.first().is_none_or(|second| mnemonic_named(&second.key).is_some());
            is_label.then(|| format!("a label ends with a colon: `{}:`", first.text))
        }
    }
}
