//! The text segments: instructions in their places.

use super::Assembler;
use super::link::{Fixup, Hole};
use super::listing::rewritten_line;
use crate::Options;
use crate::encode::{encode, explain_mismatch, mnemonics};
use crate::limits::MOST_INSTRUCTIONS;
use crate::report::{Mistake, Result, did_you_mean};
use crate::syntax::{Kind, Token, whole_span};
use inarow_mips::{Dialect, Instruction, Statement};
use inarow_source::{Span, nearest};
use std::collections::BTreeMap;

pub(super) struct Text {
    pub(super) statements: Vec<Statement>,
    pub(super) lines: BTreeMap<u32, String>,
    /// The next address in `.text` and in `.ktext`.
    next: [u32; 2],
    is_kernel: bool,
}

impl Text {
    pub(super) fn new(Options { layout, dialect, .. }: Options) -> Self {
        Self {
            statements: Vec::new(),
            lines: BTreeMap::new(),
            next: [layout.first_instruction(dialect), layout.kernel_text.start],
            is_kernel: false,
        }
    }

    pub(super) fn address(&self) -> u32 {
        self.next[usize::from(self.is_kernel)]
    }

    pub(super) fn skip(&mut self, bytes: u32) {
        self.switch(self.is_kernel, Some(self.address().wrapping_add(bytes)));
    }

    pub(super) fn switch(&mut self, is_kernel: bool, address: Option<u32>) {
        self.is_kernel = is_kernel;
        self.next[usize::from(is_kernel)] = address.unwrap_or(self.address());
    }
}

impl Assembler {
    pub(super) fn instruction(
        &mut self,
        mnemonic: &str,
        first: &Token,
        rest: &[Token],
    ) -> Result<()> {
        let span = whole_span(first, rest);
        if self.unit.is_in_data {
            return self.instruction_in_data(span);
        }
        let (mnemonic, options) = (mnemonic.to_ascii_lowercase(), self.report.options);
        let (operands, spans) = self.operands(rest, first.span)?;
        let Some(expansion) = encode(&mnemonic, &operands, options) else {
            self.report.beyond_spim(span, &format!("`{mnemonic}` with these operands"))?;
            return Err(explain_mismatch((&mnemonic, first.span), &operands, &spans, options));
        };
        if expansion.is_pseudo && !options.pseudo_instructions {
            return Err(Mistake::new(
                span,
                "this is a pseudo-instruction, and they are turned off",
            ));
        }
        if let Some(message) = expansion.trap {
            self.report.warn_of_trap(Mistake::new(span, message));
        }
        if expansion.is_refused {
            let tip = "put the address in a register first";
            self.report.warn_of_refusal(span, &format!("`{mnemonic}` with this address"), tip);
        }
        for (mut instruction, blank) in expansion.instructions {
            let (address, index) = (self.text.address(), self.text.statements.len());
            match blank.map(|blank| (blank.label, blank.part, blank.offset)) {
                Some((Some(label), part, offset)) => {
                    let label = self.symbols.as_used_in_code(label);
                    self.fixups.push(Fixup::new(Hole::Text(index, part), label, offset, self));
                }
                Some((None, part, offset)) => {
                    part.fill(&mut instruction, address, address.wrapping_add_signed(offset))
                }
                None => {}
            }
            self.place(instruction, span)?;
        }
        Ok(())
    }

    /// Records the line of the next instruction, if a listing is wanted.
    pub(super) fn keep_line(&mut self, tokens: &[Token]) -> Result<()> {
        if self.report.options.keep_lines && !self.unit.is_in_data {
            let line =
                rewritten_line(tokens, self.report.position.call.is_some(), &self.report.map);
            self.report.count_source(line.len(), tokens[0].span)?;
            self.text.lines.insert(self.text.address(), line);
        }
        Ok(())
    }

    pub(super) fn place(&mut self, instruction: Instruction, span: Span) -> Result<()> {
        let address = self.text.address();
        if self.text.statements.len() >= MOST_INSTRUCTIONS {
            return Err(Mistake::past_limit(span, format!("{MOST_INSTRUCTIONS} instructions")));
        }
        self.text.statements.push(Statement::new(address, instruction, self.report.origin(span)));
        self.text.skip(4);
        if !address.is_multiple_of(4) || !self.report.options.layout.is_text(address) {
            return Err(Mistake::new(
                span,
                format!("an instruction cannot go at address {address:#010x}"),
            ));
        }
        Ok(())
    }

    fn instruction_in_data(&mut self, span: Span) -> Result<()> {
        let tip = "put `.text` before the code";
        if self.dialect() != Dialect::Mars {
            return Err(Mistake::new(span, "an instruction cannot be in `.data`").tip(tip));
        }
        self.report.warn_of_trap(
            Mistake::new(span, "this instruction is in `.data`, so MARS leaves it out").tip(tip),
        );
        Ok(())
    }

    pub(super) fn unknown_instruction(&self, first: &Token, rest: &[Token]) -> Mistake {
        let Kind::Name(name) = &first.kind else {
            return Mistake::new(
                first.span,
                "a line must start with a label, an instruction or a directive",
            )
            .tip("a comment starts with `#`, and data goes after `.data`");
        };
        let known = mnemonics(self.dialect()).chain(self.unit.macros.names());
        let is_before_directive = rest
            .first()
            .is_some_and(|next| next.name().is_some_and(|name| name.text.starts_with('.')));
        let tip = match nearest(&name.text, known).filter(|_| !is_before_directive) {
            Some(meant) => did_you_mean(meant),
            None if rest.is_empty() || is_before_directive => {
                format!("if it is a label, write `{name}:`")
            }
            None => "a macro must be defined above its first use".into(),
        };
        Mistake::new(first.span, format!("unknown instruction `{name}`")).tip(tip)
    }
}
