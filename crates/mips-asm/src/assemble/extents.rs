//! How much data each label names: all that follows it, up to the next label.

use super::symbols::{SymbolId, Symbols};
use inarow_machine::{Home, Variable};

/// Alignment leaves a smaller gap than this between two items of one variable.
const WIDEST_ITEM: u32 = 8;

struct Extent {
    label: SymbolId,
    start: u32,
    length: u32,
    element: Option<u32>,
}

#[derive(Default)]
pub(super) struct Extents(Vec<Extent>);

impl Extents {
    /// Notes `length` bytes at `start`. They belong to the last of `labels`, or else to the data before them.
    pub(super) fn add(&mut self, labels: &[SymbolId], start: u32, length: u32) {
        self.0.extend(labels.iter().map(|&label| Extent {
            label,
            start,
            length: 0,
            element: None,
        }));
        if let Some(last) = self.0.last_mut()
            && start.wrapping_sub(last.start).wrapping_sub(last.length) < WIDEST_ITEM
        {
            last.length = start.wrapping_sub(last.start).saturating_add(length);
        }
    }

    /// A variable's first item gives the size of its elements.
    pub(super) fn note_element(&mut self, start: u32, size: u32) {
        if let Some(last) = self.0.last_mut().filter(|last| last.start == start) {
            last.element = Some(size);
        }
    }

    pub(super) fn variables(&self, symbols: &Symbols) -> Vec<Variable> {
        let variable = |&Extent { label, start, length, element }| {
            let (name, span) = symbols.definition(label);
            Variable::new(name, span, Home::Global(start), length, element)
        };
        self.0.iter().map(variable).collect()
    }
}
