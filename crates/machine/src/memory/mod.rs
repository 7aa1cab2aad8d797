//! Little-endian guest memory in copy-on-write blocks, so that `clone` is a cheap fork.
//!
//! Finding a block takes longer than most instructions do. So while a guest runs for a long time, its data and its
//! stack are each copied into a [`Flat`], and they are copied back before it pauses and can be forked.

mod flat;
mod window;

pub use flat::Flat;

use std::ops::RangeInclusive;
use std::rc::Rc;
use window::Window;

const PAGE_BITS: u32 = 12;
/// The unit in which memory is mapped.
pub const PAGE_SIZE: usize = 1 << PAGE_BITS;
const BLOCK_BITS: u32 = 9;
/// The unit in which memory is shared and copied. Allocators have a fast path for sizes this small.
const BLOCK_SIZE: usize = 1 << BLOCK_BITS;
/// The top three bits of an address choose its window.
const WINDOW_SHIFT: u32 = 29;
/// Where both processors keep their data and their stack.
const DATA_WINDOW: usize = 0;
const STACK_WINDOW: usize = 3;
/// Devices lie here, and must be told of each access, so the short cuts do not reach it.
const DEVICE_WINDOW: usize = 7;

/// A run is worth flattening for after this many instructions, and this many more for each block to copy.
const WORK_PER_FLATTENING: u64 = 16;
const WORK_PER_BLOCK: u64 = 12;

type Block = [u8; BLOCK_SIZE];

/// An access to an address outside every mapped range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BadAddress(pub u32);

/// Mapped memory reads as zero until it is written.
#[derive(Debug, Clone)]
pub struct Memory {
    windows: [Window; 8],
    mapped: Rc<[RangeInclusive<u32>]>,
    data: Flat,
    stack: Flat,
    /// The instructions since the last [`Memory::rest`], and how many of them make flattening worth a look.
    work: u64,
    next_look: u64,
}

/// One of the two parts of memory that can be flat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Area {
    Data,
    Stack,
}

impl Memory {
    /// Memory in which only the pages that `ranges` touch can be read and written.
    pub fn new(ranges: &[RangeInclusive<u32>]) -> Self {
        let mapped = ranges
            .iter()
            .map(|range| range.start() >> PAGE_BITS..=range.end() >> PAGE_BITS)
            .collect();
        let (data, stack) = Default::default();
        let next_look = WORK_PER_FLATTENING;
        Self { windows: [Window::EMPTY; 8], mapped, data, stack, work: 0, next_look }
    }

    /// The part of `area` that is flat for now, which may be none of it.
    #[inline(always)]
    pub fn flat(&mut self, area: Area) -> &mut Flat {
        match area {
            Area::Data => &mut self.data,
            Area::Stack => &mut self.stack,
        }
    }

    /// How many instructions may run before [`Memory::note_work`] is due, so that a short run too is mostly on flat memory.
    #[inline(always)]
    pub fn work_allowed(&self) -> u64 {
        self.next_look.saturating_sub(self.work) + WORK_PER_BLOCK
    }

    /// Tells memory that a guest has run more instructions on it. Enough of them make it flat, until [`Memory::rest`].
    #[inline(always)]
    pub fn note_work(&mut self, instructions: u64) {
        self.work += instructions;
        if self.work >= self.next_look {
            self.flatten_if_worth_it();
        }
    }

    /// Puts everything back in blocks. Only the cost of a fork depends on this.
    #[inline]
    pub fn rest(&mut self) {
        if std::mem::take(&mut self.work) >= WORK_PER_FLATTENING {
            self.data.give_back(&mut self.windows[DATA_WINDOW]);
            self.stack.give_back(&mut self.windows[STACK_WINDOW]);
            self.next_look = WORK_PER_FLATTENING;
        }
    }

    /// Memory may go on growing, so it looks again whenever the work has doubled.
    #[cold]
    fn flatten_if_worth_it(&mut self) {
        let blocks = self.windows[DATA_WINDOW].reach() + self.windows[STACK_WINDOW].reach();
        self.next_look = WORK_PER_FLATTENING + WORK_PER_BLOCK * blocks as u64;
        if self.work >= self.next_look {
            self.data.take_from(&mut self.windows[DATA_WINDOW]);
            self.stack.take_from(&mut self.windows[STACK_WINDOW]);
            self.next_look = 2 * self.work;
        }
    }

    /// Reads `N` bytes at any alignment.
    ///
    /// # Errors
    /// When one of them is not mapped.
    #[inline(always)]
    pub fn load<const N: usize>(&self, address: u32) -> Result<[u8; N], BadAddress> {
        match self.plain_block(address).and_then(|block| block[offset(address)..].first_chunk()) {
            Some(bytes) => Ok(*bytes),
            None => self.load_slowly(address),
        }
    }

    /// Writes `N` bytes at any alignment.
    ///
    /// # Errors
    /// When one of them is not mapped.
    #[inline(always)]
    pub fn store<const N: usize>(
        &mut self,
        address: u32,
        bytes: [u8; N],
    ) -> Result<(), BadAddress> {
        match self
            .unshared_block(address)
            .and_then(|block| block[offset(address)..].first_chunk_mut())
        {
            Some(target) => *target = bytes,
            None => self.write(address, &{ bytes })?,
        }
        Ok(())
    }

    /// The short cut of [`Memory::load`], which calls nothing: only aligned bytes in a block that has been written.
    #[inline(always)]
    pub fn peek<const N: usize>(&self, address: u32) -> Option<[u8; N]> {
        if !address.is_multiple_of(N as u32) {
            return None;
        }
        self.plain_block(address)?.as_chunks().0.get(offset(address) / N).copied()
    }

    /// The short cut of [`Memory::store`]: only aligned bytes in a block that no fork shares. Says whether it wrote.
    #[inline(always)]
    pub fn poke<const N: usize>(&mut self, address: u32, bytes: [u8; N]) -> bool {
        if !address.is_multiple_of(N as u32) {
            return false;
        }
        let chunks = self.unshared_block(address).map(|block| block.as_chunks_mut().0);
        chunks.map(|chunks| chunks[offset(address) / N] = bytes).is_some()
    }

    /// Fills `buffer` from `address` on.
    ///
    /// # Errors
    /// At the first address that is not mapped.
    pub fn read(&self, mut address: u32, mut buffer: &mut [u8]) -> Result<(), BadAddress> {
        while !buffer.is_empty() {
            let source = self.rest_of_page(address)?;
            let (part, rest) = buffer.split_at_mut(source.len().min(buffer.len()));
            part.copy_from_slice(&source[..part.len()]);
            (address, buffer) = (address.wrapping_add(part.len() as u32), rest);
        }
        Ok(())
    }

    /// Writes `bytes` from `address` on.
    ///
    /// # Errors
    /// At the first address that is not mapped.
    #[cold]
    pub fn write(&mut self, mut address: u32, mut bytes: &[u8]) -> Result<(), BadAddress> {
        while !bytes.is_empty() {
            let target = &mut self.block_to_write(address)?[offset(address)..];
            let (part, rest) = bytes.split_at(target.len().min(bytes.len()));
            target[..part.len()].copy_from_slice(part);
            (address, bytes) = (address.wrapping_add(part.len() as u32), rest);
        }
        Ok(())
    }

    /// Some of the bytes from `address` on, none past its page, for scanning a string without a copy.
    ///
    /// # Errors
    /// When the address is not mapped.
    #[inline]
    pub fn rest_of_page(&self, address: u32) -> Result<&[u8], BadAddress> {
        static ZEROS: Block = [0; BLOCK_SIZE];
        match self.block(address) {
            Some(block) => Ok(&block[offset(address)..]),
            None => self.check(address).map(|()| &ZEROS[offset(address)..]),
        }
    }

    /// Every block of memory that has been written to, with its address, lowest first.
    pub fn pages(&self) -> impl Iterator<Item = (u32, &[u8])> {
        let blocks = self.windows.iter().flat_map(Window::blocks);
        blocks.map(|(number, block)| {
            (number << BLOCK_BITS, self.flat_block(number).unwrap_or(block).as_slice())
        })
    }

    /// Whether any part of the page that holds `address` has been written.
    pub fn is_page_written(&self, address: u32) -> bool {
        let start = address >> PAGE_BITS << PAGE_BITS;
        (0..PAGE_SIZE as u32).step_by(BLOCK_SIZE).any(|offset| self.block(start + offset).is_some())
    }

    /// The addresses of the bytes that differ from `earlier`, a fork of this memory. Shared blocks cost nothing.
    pub fn changes_since<'a>(&'a self, earlier: &'a Memory) -> impl Iterator<Item = u32> + 'a {
        let is_flat = [self, earlier].iter().any(|it| !it.data.is_empty() || !it.stack.is_empty());
        let apart =
            self.touched_since(earlier).flat_map(move |(now, before)| now.blocks_apart(before));
        let apart = apart.map(|(number, block)| (number << BLOCK_BITS, block.as_slice()));
        let blocks = is_flat
            .then(|| self.pages())
            .into_iter()
            .flatten()
            .chain((!is_flat).then_some(apart).into_iter().flatten());
        let words = blocks.flat_map(move |(start, now)| {
            let before = earlier.rest_of_page(start).ok().filter(|&before| before != now);
            let pairs = now.as_chunks().0.iter().zip(before.unwrap_or_default().as_chunks().0);
            let bits =
                pairs.map(|(&now, &before)| u64::from_le_bytes(now) ^ u64::from_le_bytes(before));
            bits.enumerate()
                .filter(|&(_, bits)| bits != 0)
                .map(move |(at, bits)| (start + 8 * at as u32, bits))
        });
        words.flat_map(|(start, bits)| {
            (0..8).filter(move |at| (bits >> (8 * at)) as u8 != 0).map(move |at| start + at)
        })
    }

    /// How much a paused guest's memory takes up that it does not share with `earlier`, a fork of it.
    pub fn bytes_apart(&self, earlier: &Memory) -> usize {
        self.touched_since(earlier).map(|(now, before)| now.bytes_apart(before)).sum()
    }

    fn touched_since<'a>(
        &'a self,
        earlier: &'a Memory,
    ) -> impl Iterator<Item = (&'a Window, &'a Window)> {
        self.windows
            .iter()
            .zip(&earlier.windows)
            .filter(|(now, before)| !now.is_untouched_since(before))
    }

    #[inline]
    fn block(&self, address: u32) -> Option<&Block> {
        let number = address >> BLOCK_BITS;
        let window = &self.windows[(address >> WINDOW_SHIFT) as usize];
        self.flat_block(number).or_else(|| window.block(number))
    }

    #[inline]
    fn flat_block(&self, number: u32) -> Option<&Block> {
        self.data.block(number).or_else(|| self.stack.block(number))
    }

    /// A branch picks the two usual windows, so that the processor need not wait for the address to start on them.
    #[inline(always)]
    fn plain_block(&self, address: u32) -> Option<&Block> {
        let number = address >> BLOCK_BITS;
        match (address >> WINDOW_SHIFT) as usize {
            DATA_WINDOW => {
                self.data.block(number).or_else(|| self.windows[DATA_WINDOW].block(number))
            }
            STACK_WINDOW => {
                self.stack.block(number).or_else(|| self.windows[STACK_WINDOW].block(number))
            }
            DEVICE_WINDOW => None,
            other => self.windows[other].block(number),
        }
    }

    #[inline(always)]
    fn unshared_block(&mut self, address: u32) -> Option<&mut Block> {
        let number = address >> BLOCK_BITS;
        match (address >> WINDOW_SHIFT) as usize {
            DATA_WINDOW => self
                .data
                .block_mut(number)
                .or_else(|| self.windows[DATA_WINDOW].unshared_block(number)),
            STACK_WINDOW => self
                .stack
                .block_mut(number)
                .or_else(|| self.windows[STACK_WINDOW].unshared_block(number)),
            DEVICE_WINDOW => None,
            other => self.windows[other].unshared_block(number),
        }
    }

    #[cold]
    fn load_slowly<const N: usize>(&self, address: u32) -> Result<[u8; N], BadAddress> {
        let mut bytes = [0; N];
        self.read(address, &mut bytes).map(|()| bytes)
    }

    fn check(&self, address: u32) -> Result<(), BadAddress> {
        let is_mapped = self.mapped.iter().any(|pages| pages.contains(&(address >> PAGE_BITS)));
        if is_mapped { Ok(()) } else { Err(BadAddress(address)) }
    }

    fn block_to_write(&mut self, address: u32) -> Result<&mut Block, BadAddress> {
        self.check(address)?;
        let number = address >> BLOCK_BITS;
        let window = &mut self.windows[(address >> WINDOW_SHIFT) as usize];
        let flat = self.data.block_mut(number).or_else(|| self.stack.block_mut(number));
        Ok(flat.unwrap_or_else(|| window.block_to_write(number)))
    }
}

#[inline(always)]
fn offset(address: u32) -> usize {
    address as usize % BLOCK_SIZE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fork_keeps_its_own_bytes_across_a_page_edge() {
        let mut parent = Memory::new(&[0x1000_0000..=0x1000_ffff]);
        parent.store(0x1000_4ffe, [1, 2, 3, 4]).unwrap();
        let mut child = parent.clone();
        child.store(0x1000_5000, [9]).unwrap();
        child.store(0x1000_0000, [7]).unwrap();
        assert_eq!(parent.load(0x1000_4ffe), Ok([1, 2, 3, 4]));
        assert_eq!(child.load(0x1000_4ffe), Ok([1, 2, 9, 4]));
        assert_eq!(child.changes_since(&parent).collect::<Vec<_>>(), [0x1000_0000, 0x1000_5000]);
        let mut grandchild = child.clone();
        assert_eq!(grandchild.bytes_apart(&child), 0);
        grandchild.store(0x1000_0001, [8]).unwrap();
        assert_eq!(grandchild.bytes_apart(&child), BLOCK_SIZE);
        assert_eq!(grandchild.changes_since(&child).collect::<Vec<_>>(), [0x1000_0001]);
    }

    #[test]
    fn a_family_of_forks_matches_plain_arrays() {
        const SIZE: usize = 40_000;
        let mut state = 1u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % bound
        };
        let mut family = vec![(Memory::new(&[0..=SIZE as u32]), vec![0; SIZE])];
        for turn in 0..3000 {
            let (member, at) = (below(family.len()), below(SIZE - 1));
            if below(8) == 0 {
                family.push(family[member].clone());
            }
            let (memory, plain) = &mut family[member];
            memory.store(at as u32, [turn as u8, 1]).unwrap();
            plain[at..at + 2].copy_from_slice(&[turn as u8, 1]);
        }
        for pair in family.windows(2) {
            let [(earlier, before), (later, now)] = pair else { unreachable!() };
            let is_written = |at: &u32| later.block(*at).is_some();
            let changed = (0..SIZE as u32).filter(|&at| before[at as usize] != now[at as usize]);
            assert!(later.changes_since(earlier).eq(changed.filter(is_written)));
        }
        for (memory, plain) in family {
            let (mut read, mut listed) = (vec![0; SIZE], vec![0; SIZE + BLOCK_SIZE]);
            memory.read(0, &mut read).unwrap();
            for (at, block) in memory.pages() {
                listed[at as usize..][..block.len()].copy_from_slice(block);
            }
            assert!(read == plain && listed[..SIZE] == plain);
            assert!(memory.pages().map(|(at, _)| at).is_sorted_by(|one, next| one < next));
        }
    }

    #[test]
    fn only_mapped_memory_can_be_reached() {
        let mut memory = Memory::new(&[0xffff_0000..=0xffff_ffff]);
        assert_eq!(memory.load(0xffff_fffc), Ok([0; 4]));
        assert_eq!(memory.load::<4>(0xffff_fffe), Err(BadAddress(0)));
        assert_eq!(memory.store(0x1000, [1]), Err(BadAddress(0x1000)));
    }
}
