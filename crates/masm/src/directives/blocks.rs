//! `.IF`, `.WHILE` and `.REPEAT` blocks, which become comparisons and jumps.

use super::condition::Test;
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::limits;
use crate::outline::Origin;
use crate::sections::Section;
use crate::syntax::{Cursor, Token};
use inarow_source::Span;
use inarow_x86::{Instruction, Mnemonic, Operand, Register, Size};

/// A place in the code that has no name in the source.
#[derive(Debug, Clone, Copy)]
pub(super) struct Label(usize);

#[derive(Debug)]
struct Block {
    /// `.IF`, `.WHILE` or `.REPEAT`.
    opener: &'static str,
    span: Span,
    /// The first statement of a loop.
    top: Label,
    /// The next branch of an `.IF`, which has none after `.ELSE`; the test of a loop.
    next: Option<Label>,
    end: Label,
    /// What `.WHILE` tests at the bottom of its loop.
    test: Test,
}

#[derive(Debug, Default)]
pub(crate) struct Blocks {
    open: Vec<Block>,
    addresses: Vec<u32>,
    /// The index of each jump, and where it goes.
    jumps: Vec<(usize, Label)>,
}

impl Blocks {
    pub(super) fn new_label(&mut self) -> Label {
        self.addresses.push(0);
        Label(self.addresses.len() - 1)
    }
}

impl Assembler<'_> {
    /// Runs the directive if it is one of these, and says whether it was.
    pub(super) fn block_directive(
        &mut self,
        keyword: &Token,
        operands: &[Token],
        span: Span,
    ) -> Result<bool> {
        let no_operands = Cursor::new(operands, keyword.span).finish();
        match &*keyword.key {
            ".if" => self.open_block(".IF", operands, span)?,
            ".while" => self.open_block(".WHILE", operands, span)?,
            ".repeat" => self.open_block(".REPEAT", operands, span).and(no_operands)?,
            ".elseif" => self.next_branch(keyword, Some(operands), span)?,
            ".else" => self.next_branch(keyword, None, span).and(no_operands)?,
            ".endif" => self.close_block(".IF", keyword, operands, span).and(no_operands)?,
            ".endw" => self.close_block(".WHILE", keyword, operands, span).and(no_operands)?,
            ".until" | ".untilcxz" => self.close_block(".REPEAT", keyword, operands, span)?,
            ".break" | ".continue" => self.leave_round(keyword, operands, span)?,
            _ => return Ok(false),
        }
        self.count_statement();
        Ok(true)
    }

    fn open_block(&mut self, opener: &'static str, operands: &[Token], span: Span) -> Result {
        if self.blocks.open.len() >= limits::OPEN_BLOCKS {
            return Err(Error::past_limit(
                span,
                format!("{} blocks inside one another", limits::OPEN_BLOCKS),
            ));
        }
        let [top, next, end] = [(); 3].map(|()| self.blocks.new_label());
        let test =
            if opener == ".REPEAT" { Test::Constant(true) } else { self.test(operands, span) };
        match opener {
            ".IF" => self.jump_if(&test, false, next, span)?,
            ".WHILE" => self.jump(Mnemonic::Jmp, next, span)?,
            _ => {}
        }
        self.blocks.open.push(Block { opener, span, top, next: Some(next), end, test });
        self.place_label(top, span)
    }

    fn innermost(&mut self, opener: &str, keyword: &Token) -> Result<Block> {
        self.blocks.open.pop_if(|block| block.opener == opener).ok_or_else(|| {
            let error = Error::new(
                keyword.span,
                format!("this {} has no {opener}", keyword.key.to_uppercase()),
            );
            match self.blocks.open.last() {
                Some(other) => {
                    error.note(format!("this {} is still open", other.opener), other.span)
                }
                None => error,
            }
        })
    }

    fn next_branch(&mut self, keyword: &Token, condition: Option<&[Token]>, span: Span) -> Result {
        let block = self.innermost(".IF", keyword)?;
        let (this, next, end) = (block.next, self.blocks.new_label(), block.end);
        self.blocks.open.push(Block { next: condition.map(|_| next), ..block });
        let this = this.ok_or_else(|| Error::new(keyword.span, "no branch can follow .ELSE"))?;
        self.jump(Mnemonic::Jmp, end, span)?;
        self.place_label(this, span)?;
        // ML takes an `.ELSEIF` with no condition for one that always holds.
        let condition = condition.filter(|condition| !condition.is_empty());
        let test =
            condition.map_or(Test::Constant(true), |condition| self.test(condition, keyword.span));
        self.jump_if(&test, false, next, span)
    }

    fn close_block(
        &mut self,
        opener: &str,
        keyword: &Token,
        operands: &[Token],
        span: Span,
    ) -> Result {
        let block = self.innermost(opener, keyword)?;
        block.next.map_or(Ok(()), |next| self.place_label(next, span))?;
        match &*keyword.key {
            ".endw" => self.jump_if(&block.test, true, block.top, block.span)?,
            ".until" => {
                let test = self.test(operands, keyword.span);
                self.jump_if(&test, false, block.top, span)?;
            }
            ".untilcxz" => self.count_round(&block, operands, span)?,
            _ => {}
        }
        self.place_label(block.end, span)
    }

    /// Like LOOPE and LOOPNE, it counts the round whatever the condition says.
    fn count_round(&mut self, block: &Block, condition: &[Token], span: Span) -> Result {
        if !condition.is_empty() {
            let (test, goes_on) = (self.test(condition, span), self.blocks.new_label());
            self.jump_if(&test, false, goes_on, span)?;
            let count = Instruction::new(Mnemonic::Dec, Size::Dword, [Register::ECX.into()]);
            self.emit(count, Origin::Generated, span)?;
            self.jump(Mnemonic::Jmp, block.end, span)?;
            self.place_label(goes_on, span)?;
        }
        self.jump(Mnemonic::Loop, block.top, span)
    }

    /// `.BREAK` or `.CONTINUE`, with or without `.IF`.
    fn leave_round(&mut self, keyword: &Token, operands: &[Token], span: Span) -> Result {
        let innermost = self.blocks.open.iter().rfind(|block| block.opener != ".IF");
        let target = innermost
            .and_then(|block| if keyword.is(".break") { Some(block.end) } else { block.next });
        let target = target.ok_or_else(|| {
            Error::new(keyword.span, format!("{} is outside any .WHILE or .REPEAT", keyword.text))
        })?;
        let mut cursor = Cursor::new(operands, keyword.span);
        let test = match cursor.eat(".if") {
            true => self.test(cursor.rest(), cursor.last),
            false => cursor.finish().map(|()| Test::Constant(true))?,
        };
        self.jump_if(&test, true, target, span)
    }

    pub(super) fn jump(&mut self, mnemonic: Mnemonic, target: Label, at: Span) -> Result {
        self.emit(Instruction::new(mnemonic, Size::Dword, []), Origin::Generated, at)?;
        self.blocks.jumps.push((self.sections.origins.len() - 1, target));
        Ok(())
    }

    pub(super) fn place_label(&mut self, label: Label, at: Span) -> Result {
        self.begin_code(at)?;
        self.blocks.addresses[label.0] = self.location(Section::Code);
        Ok(())
    }

    pub(super) fn check_blocks_closed(&mut self) {
        for block in std::mem::take(&mut self.blocks.open) {
            let closer = match block.opener {
                ".IF" => ".ENDIF",
                ".WHILE" => ".ENDW",
                _ => ".UNTIL",
            };
            self.report(Error::new(block.span, format!("this {} has no {closer}", block.opener)));
        }
    }

    pub(crate) fn resolve_block_jumps(&mut self) {
        for &(index, Label(label)) in &self.blocks.jumps {
            self.sections.image.code[index].operands[0] =
                Operand::Immediate(self.blocks.addresses[label]);
        }
    }
}
