//! What an assembler hands over: code, data, and the way back to the source.

use crate::{Instruction, Layout};
use inarow_machine::Variable;
use inarow_source::{Diagnostic, Place, Sources, Span};
use std::collections::BTreeMap;

/// The assembler and system that a program was written for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    #[default]
    Mars,
    /// The fork of MARS that the CS 0447 course uses.
    Cs0447,
    /// SPIM, and mipsy.
    Spim,
}

/// An assembled program.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Image {
    pub dialect: Dialect,
    pub layout: &'static Layout,
    /// Whether the instruction after a branch runs before the branch takes effect.
    pub delayed_branches: bool,
    pub entry: u32,
    /// In order of address.
    pub text: Vec<Statement>,
    /// Initial bytes, each run with its address.
    pub data: Vec<(u32, Vec<u8>)>,
    /// The address after the last byte of `.data`.
    pub data_end: u32,
    pub data_labels: BTreeMap<String, u32>,
    pub code_labels: Vec<(String, u32)>,
    pub variables: Vec<Variable>,
    /// The address of each instruction that names a label, with the label's own address.
    pub mentions: Vec<(u32, u32)>,
    /// The source line of each statement that starts one, by address, if a listing was asked for.
    pub lines: BTreeMap<u32, String>,
    pub map: SourceMap,
}

impl Image {
    /// A program with nothing in it.
    pub fn new(dialect: Dialect, layout: &'static Layout) -> Self {
        Self {
            dialect,
            layout,
            delayed_branches: false,
            entry: layout.first_instruction(dialect),
            text: Vec::new(),
            data: Vec::new(),
            data_end: layout.data_base,
            data_labels: BTreeMap::new(),
            code_labels: Vec::new(),
            variables: Vec::new(),
            mentions: Vec::new(),
            lines: BTreeMap::new(),
            map: SourceMap::default(),
        }
    }

    #[inline]
    pub fn statement(&self, address: u32) -> Option<&Statement> {
        self.position(address).map(|index| &self.text[index])
    }

    #[inline]
    pub(crate) fn position(&self, address: u32) -> Option<usize> {
        let if_no_gaps = (address.wrapping_sub(self.text.first()?.address) / 4) as usize;
        match self.text.get(if_no_gaps) {
            Some(statement) if statement.address == address => Some(if_no_gaps),
            _ => self.text.binary_search_by_key(&address, |statement| statement.address).ok(),
        }
    }
}

/// An instruction in its place.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Statement {
    pub address: u32,
    pub instruction: Instruction,
    /// Shared by all the instructions of one pseudo-instruction.
    pub origin: Origin,
}

impl Statement {
    pub fn new(address: u32, instruction: Instruction, origin: Origin) -> Self {
        Self { address, instruction, origin }
    }
}

/// A piece of source, and the macro call that it was expanded for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Origin {
    pub span: Span,
    pub call: Option<MacroCall>,
}

/// One expansion of a macro in a [`SourceMap`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MacroCall(u32);

/// The source files, and every macro call in them.
#[derive(Debug, Clone, Default)]
pub struct SourceMap {
    pub sources: Sources,
    calls: Vec<Origin>,
}

impl SourceMap {
    /// The message of each note that leads from a macro call into its body.
    pub const IN_MACRO: &str = "in this line of the macro";

    pub fn add_call(&mut self, call: Origin) -> MacroCall {
        self.calls.push(call);
        MacroCall(self.calls.len() as u32 - 1)
    }

    /// The span itself, then the call that led to it, and so on outwards.
    pub fn outwards(&self, origin: Origin) -> impl Iterator<Item = Span> {
        let caller = |origin: &Origin| self.calls.get(origin.call?.0 as usize).copied();
        std::iter::successors(Some(origin), caller).map(|origin| origin.span)
    }

    /// Inside a macro, this is the outermost call.
    pub fn place(&self, origin: Origin) -> Place {
        self.sources.place(self.outwards(origin).last().unwrap_or(origin.span))
    }

    /// Puts a diagnostic at `origin`: first the call, then the lines of the macros.
    pub fn locate(&self, diagnostic: Diagnostic, origin: Origin) -> Diagnostic {
        let spans: Vec<_> = self.outwards(origin).collect();
        let bodies = spans.iter().rev().skip(1).map(|&span| self.sources.place(span));
        let mut located = diagnostic.at(self.place(origin));
        let own_notes = std::mem::take(&mut located.notes);
        located = bodies.fold(located, |located, body| located.with_note(Self::IN_MACRO, body));
        located.notes.extend(own_notes);
        located
    }
}
