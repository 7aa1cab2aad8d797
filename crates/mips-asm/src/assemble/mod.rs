//! Lays out the lines of each unit in memory, then links them.

mod data;
mod directives;
mod extents;
mod link;
mod listing;
mod spim;
mod symbols;
mod text;

use crate::Options;
use crate::encode::is_mnemonic;
use crate::expand::{Equivalents, Line, Macros, Unit};
use crate::limits::DEEPEST;
use crate::report::{Mistake, Position, Report, Result};
use crate::syntax::{Address, Kind, Operand, Parser, Token, fold_signs, split_label, whole_span};
use data::Data;
use inarow_mips::Dialect;
use inarow_source::{Sources, Span};
use link::Fixup;
use symbols::Symbols;
use text::Text;

pub(crate) struct Assembler {
    pub(crate) report: Report,
    symbols: Symbols,
    text: Text,
    data: Data,
    fixups: Vec<Fixup>,
    unit: UnitState,
}

/// What starts afresh with each unit.
#[derive(Default)]
struct UnitState {
    is_in_data: bool,
    /// After `.set noat`.
    may_use_at: bool,
    macros: Macros,
    equivalents: Equivalents,
    /// The macro calls that are being expanded.
    calls: Vec<Span>,
}

impl Assembler {
    pub(crate) fn new(sources: Sources, options: Options) -> Self {
        Self {
            report: Report::new(sources, options),
            symbols: Symbols::new(options.dialect),
            text: Text::new(options),
            data: Data::new(options.layout),
            fixups: Vec::new(),
            unit: UnitState::default(),
        }
    }

    pub(crate) fn add_unit(&mut self, Unit { lines, equivalents }: Unit) {
        self.unit = UnitState { equivalents, ..UnitState::default() };
        self.data.start_unit();
        if !self.report.options.is_strict {
            self.declare_constants(&lines);
        }
        let mut lines = lines.into_iter();
        while let Some(Line { order, tokens }) = lines.next().filter(|_| !self.report.has_stopped())
        {
            self.report.position = Position { order, call: None };
            let outcome = self.line(&tokens, &mut lines);
            self.report.check(outcome);
        }
        self.symbols.end_unit(&mut self.report);
    }

    fn dialect(&self) -> Dialect {
        self.report.options.dialect
    }

    /// A macro's definition takes its body from `following`.
    fn line(&mut self, whole: &[Token], following: &mut dyn Iterator<Item = Line>) -> Result<()> {
        if self.report.options.is_strict {
            self.check_for_spim(whole)?;
        }
        let tokens = self.take_labels(whole)?;
        let Some((first, rest)) = tokens.split_first() else { return Ok(()) };
        if first.is_directive(".macro") {
            return self.unit.macros.define(first, rest, following, self.report.options.dialect);
        } else if self.call_macro(first, rest)? {
            return Ok(());
        }
        match (first.name(), rest) {
            (Some(_), [equals, value @ ..]) if equals.is('=') => self.define_constant(first, value),
            (Some(name), _) if name.text.starts_with('.') => {
                let outcome = self.directive(&name.text, first.span, rest);
                if self.dialect() == Dialect::Spim && !(rest.is_empty() && self.unit.is_in_data) {
                    // In SPIM, only the first directive after a label can move it.
                    self.data.settle_labels();
                }
                outcome
            }
            (Some(name), _) if is_mnemonic(&name.text, self.dialect()) => {
                self.keep_line(whole)?;
                self.instruction(&name.text, first, rest)
            }
            _ if self.unit.is_in_data => self.continue_data(first, tokens),
            _ => Err(self.unknown_instruction(first, rest)),
        }
    }

    /// Defines the labels that start a line, and gives the rest.
    fn take_labels<'a>(&mut self, mut tokens: &'a [Token]) -> Result<&'a [Token]> {
        let mut is_first = true;
        while let (Some(label), rest) = split_label(tokens) {
            if !std::mem::take(&mut is_first) && self.dialect() != Dialect::Spim {
                if label.name().is_some_and(|name| name.text.starts_with('.')) {
                    // As in `cells: .word0:42`, which MARS takes for an unknown directive.
                    break;
                }
                let mistake = Mistake::new(label.span, "a line can have only one label");
                self.report.error(mistake.tip("give this one a line of its own"));
            }
            let defined = self.define_label(label);
            self.report.check(defined);
            tokens = rest;
        }
        match tokens {
            [Token { kind: Kind::Register(_) | Kind::FloatRegister(_), span, .. }, colon, ..]
                if colon.is(':') =>
            {
                Err(Mistake::new(*span, "this is a register, so it cannot be a label"))
            }
            _ => Ok(tokens),
        }
    }

    fn define_label(&mut self, label: &Token) -> Result<()> {
        let is_data = self.unit.is_in_data;
        let meaning = match label.name().map(|name| &*name.text) {
            Some("NaN" | "Infinity") => Some("a number"),
            Some("f") if self.dialect() == Dialect::Cs0447 => Some("a register"),
            _ => None,
        };
        if let Some(meaning) = meaning {
            let what = format!("this label, which it takes for {meaning}");
            self.report.warn_of_refusal(label.span, &what, "give it another name");
        }
        let address = if is_data { self.data.address() } else { self.text.address() };
        let id = self.symbols.define(label, address, is_data, &self.report)?;
        if is_data {
            self.data.note_label(id);
        }
        Ok(())
    }

    /// Expands the line if it calls a macro, and says whether it did.
    fn call_macro(&mut self, first: &Token, rest: &[Token]) -> Result<bool> {
        let Some((definition, arguments)) = self.unit.macros.find(first, rest, &self.report)?
        else {
            return Ok(false);
        };
        if self.unit.calls.contains(&first.span) {
            return Err(Mistake::new(first.span, "this macro calls itself, which would never end"));
        } else if self.unit.calls.len() >= DEEPEST {
            return Err(Mistake::past_limit(
                first.span,
                format!("{DEEPEST} macro calls inside one another"),
            ));
        }
        let outside = self.report.position;
        let call = self.report.origin(whole_span(first, rest));
        self.report.position.call = Some(self.report.map.add_call(call));
        self.unit.calls.push(first.span);
        let call = (arguments.as_slice(), self.symbols.new_scope());
        for line in &definition.body {
            if self.report.has_stopped() {
                break;
            }
            let tokens = definition.rewrite(line, call, &self.unit.equivalents, &mut self.report);
            let outcome = tokens.and_then(|tokens| self.line(&tokens, &mut std::iter::empty()));
            self.report.check(outcome);
        }
        self.unit.calls.pop();
        self.report.position = outside;
        Ok(true)
    }

    /// Gives each `NAME = value` its first value ahead of time, so that it can be used above its line.
    fn declare_constants(&mut self, lines: &[Line]) {
        for line in lines {
            if let [name, equals, value @ ..] = line.tokens.as_slice()
                && equals.is('=')
                && !self.symbols.is_constant(name)
            {
                self.report.position = Position { order: line.order, call: None };
                // A mistake is reported when the line's turn comes.
                let _ = self.define_constant(name, value);
            }
        }
    }

    fn define_constant(&mut self, name: &Token, value: &[Token]) -> Result<()> {
        let (operands, _) = self.operands(value, name.span)?;
        match operands.as_slice() {
            &[Operand::Int(value)] => {
                if self.report.options.is_strict {
                    // Above its line, SPIM takes it for a label.
                    self.symbols.define(name, value as u32, false, &self.report)?;
                }
                self.symbols.set_constant(name, Address::constant(value))
            }
            [Operand::Memory(address)] if address.base.is_none() => {
                self.symbols.set_constant(name, address.clone())
            }
            _ => {
                return Err(Mistake::new(
                    whole_span(name, value),
                    "a constant needs one integer value",
                ));
            }
        }
        Ok(())
    }

    fn fold(&self, tokens: &[Token]) -> Vec<Token> {
        fold_signs(tokens, self.dialect() == Dialect::Spim)
    }

    fn operands(&mut self, tokens: &[Token], after: Span) -> Result<(Vec<Operand>, Vec<Span>)> {
        Parser::new(&self.fold(tokens), after, &self.symbols, &mut self.report).operands()
    }
}
