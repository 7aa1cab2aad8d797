//! Neighbouring blocks copied into one array, where an access is a subtraction and a bounds check.

use super::{BLOCK_BITS, BLOCK_SIZE, Block, Window};
use std::ops::Range;

/// While it holds a block, it hides the window's block of the same number.
#[derive(Debug, Clone, Default)]
pub struct Flat {
    start: u32,
    bytes: Vec<u8>,
}

impl Flat {
    /// `N` bytes at any alignment, if it holds them all.
    #[inline(always)]
    pub fn at<const N: usize>(&self, address: u32) -> Option<&[u8; N]> {
        let offset = address.wrapping_sub(self.start) as usize;
        self.bytes.get(offset..offset.wrapping_add(N))?.as_array()
    }

    #[inline(always)]
    pub fn at_mut<const N: usize>(&mut self, address: u32) -> Option<&mut [u8; N]> {
        let offset = address.wrapping_sub(self.start) as usize;
        self.bytes.get_mut(offset..offset.wrapping_add(N))?.as_mut_array()
    }

    #[inline(always)]
    pub(super) fn block(&self, number: u32) -> Option<&Block> {
        self.at(number << BLOCK_BITS)
    }

    #[inline(always)]
    pub(super) fn block_mut(&mut self, number: u32) -> Option<&mut Block> {
        self.at_mut(number << BLOCK_BITS)
    }

    /// Takes over the window's longest run of written blocks. A gap stays out, since a store there must be noted.
    pub(super) fn take_from(&mut self, window: &mut Window) {
        let run = longest_run(window);
        if run != self.numbers() {
            self.give_back(window);
            self.start = run.start << BLOCK_BITS;
            self.bytes.reserve_exact(run.len() * BLOCK_SIZE);
            for block in run.filter_map(|number| window.block(number)) {
                self.bytes.extend_from_slice(block);
            }
        }
    }

    /// Leaves it empty. A block that has not changed stays shared with the window's forks.
    pub(super) fn give_back(&mut self, window: &mut Window) {
        let numbers = self.numbers();
        for (number, block) in numbers.zip(std::mem::take(&mut self.bytes).as_chunks().0) {
            if window.block(number) != Some(block) {
                *window.block_to_write(number) = *block;
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    fn numbers(&self) -> Range<u32> {
        let first = self.start >> BLOCK_BITS;
        first..first + (self.bytes.len() / BLOCK_SIZE) as u32
    }
}

fn longest_run(window: &Window) -> Range<u32> {
    let (mut longest, mut run) = (0..0, 0..0);
    for (number, _) in window.blocks() {
        run = if number == run.end { run.start } else { number }..number + 1;
        if run.len() > longest.len() {
            longest = run.clone();
        }
    }
    longest
}
