//! What is known about a value besides its bits. Every register and word of memory has a [`Shadow`].

use crate::ledger::Id;
use std::collections::BTreeMap;
use std::ops::Range;

/// Outside the stack, no more words than this have a shadow.
const MOST_WORDS: usize = 1 << 18;
/// A bit for each of a word's bytes.
pub(crate) const ALL_BYTES: u8 = 0b1111;

/// Where an unset value came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Origin {
    /// Otherwise it came from the stack.
    pub(crate) register: Option<u8>,
    pub(crate) variable: Option<u32>,
    /// The instruction that first read it.
    pub(crate) read_at: u32,
}

/// The variable that a pointer was made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Array {
    pub(crate) variable: u32,
    /// The variable's address.
    pub(crate) start: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Shadow {
    /// A bit for each byte that was never set.
    pub(crate) unset: u8,
    /// There is none until an unset value has been read.
    pub(crate) origin: Option<Origin>,
    pub(crate) array: Option<Array>,
    /// The slip that spoiled the value.
    pub(crate) blame: Option<Id>,
    /// When a syscall or a library routine gave the latest answer that it was made from, or 0.
    pub(crate) answered: u64,
}

impl Shadow {
    pub(crate) fn never_set() -> Self {
        Self { unset: ALL_BYTES, ..Self::default() }
    }

    /// The shadow of some of the bytes, moved down to the low end.
    pub(crate) fn part(self, bytes: u8) -> Self {
        let unset = (self.unset & bytes) >> bytes.trailing_zeros().min(3);
        let array = self.array.filter(|_| bytes == ALL_BYTES);
        Self { unset, array, origin: self.origin.filter(|_| unset != 0), ..self }
    }

    /// Replaces some of the bytes with the low ones of `new`.
    pub(crate) fn put(&mut self, bytes: u8, new: Self) {
        let arriving = new.unset << bytes.trailing_zeros().min(3) & bytes;
        let staying = self.unset & !bytes;
        let origin = if arriving != 0 { new.origin } else { self.origin.filter(|_| staying != 0) };
        let array = new.array.filter(|_| bytes == ALL_BYTES);
        *self = Self { unset: arriving | staying, origin, array, ..new };
    }

    /// Takes on the history of another value that goes into this one.
    pub(crate) fn mix(&mut self, other: Self) {
        self.unset |= other.unset;
        self.origin = self.origin.or(other.origin);
        self.blame = self.blame.or(other.blame);
        self.answered = self.answered.max(other.answered);
    }
}

/// A bit for each byte in which `bits` has any.
pub(crate) fn bytes_of(bits: u32) -> u8 {
    bits.to_be_bytes().iter().fold(0, |bytes, &byte| bytes << 1 | u8::from(byte != 0))
}

/// The stack starts unset. All other memory starts as the assembler or the system filled it, if only with zeros.
#[derive(Debug, Clone)]
pub(crate) struct ShadowMemory {
    stack: Range<u32>,
    /// By the address of the word.
    words: BTreeMap<u32, Shadow>,
}

impl ShadowMemory {
    pub(crate) fn new(stack: Range<u32>) -> Self {
        Self { stack, words: BTreeMap::new() }
    }

    pub(crate) fn is_stack(&self, address: u32) -> bool {
        self.stack.contains(&address)
    }

    /// Past the first four bytes, any that is unset makes the fourth so.
    pub(crate) fn load(&self, address: u32, length: u32) -> Shadow {
        let mut whole = Shadow::default();
        for (word, bytes, before) in words(address, length) {
            let part = self.words.get(&word).copied().unwrap_or(self.blank(word)).part(bytes);
            let unset =
                if before < 4 { part.unset << before } else { u8::from(part.unset != 0) << 3 };
            whole.mix(Shadow { unset, ..part });
            whole.array = part.array.filter(|_| length == 4);
        }
        whole
    }

    pub(crate) fn store(&mut self, address: u32, length: u32, shadow: Shadow) {
        for (word, bytes, before) in words(address, length) {
            let part = Shadow { unset: shadow.unset.unbounded_shr(before), ..shadow };
            let blank = self.blank(word);
            let has_room = self.words.len() < MOST_WORDS || self.is_stack(word);
            match self.words.get_mut(&word) {
                Some(old) => old.put(bytes, part),
                None if has_room && part != blank => {
                    self.words.entry(word).or_insert(blank).put(bytes, part);
                }
                None => {}
            }
        }
    }

    /// Makes a part of the stack that was given back unset again.
    pub(crate) fn release(&mut self, freed: Range<u32>) {
        let freed = freed.start.max(self.stack.start)..freed.end.min(self.stack.end) & !3;
        if !freed.is_empty() {
            self.words.extract_if(freed, |_, _| true).for_each(drop);
        }
    }

    fn blank(&self, word: u32) -> Shadow {
        if self.is_stack(word) { Shadow::never_set() } else { Shadow::default() }
    }
}

/// Each word that an access touches, with the bytes touched and how many bytes of the access come before them.
fn words(address: u32, length: u32) -> impl Iterator<Item = (u32, u8, u32)> {
    let end = address.saturating_add(length);
    (address & !3..end).step_by(4).filter(move |_| length > 0).map(move |word| {
        let (from, to) = (address.max(word) - word, (end - word).min(4));
        (word, (1u8 << to) - (1u8 << from), word + from - address)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unset_bytes_keep_their_places_across_a_word_boundary() {
        let mut memory = ShadowMemory::new(0x100..0x200);
        memory.store(0x103, 2, Shadow::default());
        assert_eq!(memory.load(0x102, 4).unset, 0b1001);
        memory.store(0x301, 4, memory.load(0x102, 4));
        assert_eq!([0x300, 0x304].map(|word| memory.load(word, 4).unset), [0b0010, 0b0001]);
        memory.release(0x100..0x104);
        assert_eq!(memory.load(0x103, 2).unset, 0b01);
    }
}
