//! Little-endian guest memory in copy-on-write pages, so that `clone` is a cheap fork.

use std::ops::RangeInclusive;
use std::rc::Rc;

const PAGE_BITS: u32 = 12;
pub const PAGE_SIZE: usize = 1 << PAGE_BITS;
/// The top four bits of an address choose its window.
const WINDOW_SHIFT: u32 = 28;

type Page = [u8; PAGE_SIZE];

/// An access to an address outside every mapped range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BadAddress(pub u32);

/// The pages from the lowest to the highest that were written in one sixteenth of the address space.
#[derive(Debug, Clone, Default)]
struct Window {
    first: u32,
    pages: Vec<Option<Rc<Page>>>,
}

/// Mapped memory reads as zero until it is written.
#[derive(Debug, Clone)]
pub struct Memory {
    windows: [Window; 16],
    mapped: Rc<[RangeInclusive<u32>]>,
}

impl Memory {
    /// Memory in which only the pages that `ranges` touch can be read and written.
    pub fn new(ranges: &[RangeInclusive<u32>]) -> Self {
        let mapped = ranges
            .iter()
            .map(|range| range.start() >> PAGE_BITS..=range.end() >> PAGE_BITS)
            .collect();
        Self { windows: Default::default(), mapped }
    }

    /// Reads `N` bytes at any alignment.
    ///
    /// # Errors
    /// When one of them is not mapped.
    #[inline(always)]
    pub fn load<const N: usize>(&self, address: u32) -> Result<[u8; N], BadAddress> {
        match self.page(address).and_then(|page| page[offset(address)..].first_chunk()) {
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
        match self.unshared_page(address).and_then(|page| page[offset(address)..].first_chunk_mut())
        {
            Some(target) => *target = bytes,
            None => self.write(address, &{ bytes })?,
        }
        Ok(())
    }

    /// The short cut of [`Memory::load`], which calls nothing: only aligned bytes on a page that has been written.
    #[inline(always)]
    pub fn peek<const N: usize>(&self, address: u32) -> Option<[u8; N]> {
        if !address.is_multiple_of(N as u32) {
            return None;
        }
        self.page(address)?.as_chunks().0.get(offset(address) / N).copied()
    }

    /// The short cut of [`Memory::store`]: only aligned bytes on a page that no fork shares. Says whether it wrote.
    #[inline(always)]
    pub fn poke<const N: usize>(&mut self, address: u32, bytes: [u8; N]) -> bool {
        if !address.is_multiple_of(N as u32) {
            return false;
        }
        let chunks = self.unshared_page(address).map(|page| page.as_chunks_mut().0);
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
            let target = &mut self.own_page(address)?[offset(address)..];
            let (part, rest) = bytes.split_at(target.len().min(bytes.len()));
            target[..part.len()].copy_from_slice(part);
            (address, bytes) = (address.wrapping_add(part.len() as u32), rest);
        }
        Ok(())
    }

    /// The bytes from `address` to the end of its page, for scanning a string without a copy.
    ///
    /// # Errors
    /// When the address is not mapped.
    #[inline]
    pub fn rest_of_page(&self, address: u32) -> Result<&[u8], BadAddress> {
        static ZEROS: Page = [0; PAGE_SIZE];
        match self.page(address) {
            Some(page) => Ok(&page[offset(address)..]),
            None => self.check(address).map(|()| &ZEROS[offset(address)..]),
        }
    }

    /// Every page that has been written, with its address, lowest first.
    pub fn pages(&self) -> impl Iterator<Item = (u32, &[u8])> {
        self.windows.iter().flat_map(|window| {
            let numbered = (window.first..).zip(&window.pages);
            numbered.filter_map(|(number, page)| {
                Some((number << PAGE_BITS, page.as_deref()?.as_slice()))
            })
        })
    }

    /// The addresses of the bytes that differ from `earlier`, a fork of this memory. Shared pages cost nothing.
    pub fn changes_since<'a>(&'a self, earlier: &'a Memory) -> impl Iterator<Item = u32> + 'a {
        self.pages().flat_map(move |(start, now)| {
            let before = earlier
                .rest_of_page(start)
                .ok()
                .filter(|&before| !std::ptr::eq(before, now) && before != now);
            let pairs = now.iter().zip(before.unwrap_or_default()).enumerate();
            pairs.filter(|(_, (now, before))| now != before).map(move |(at, _)| start + at as u32)
        })
    }

    #[inline(always)]
    fn page(&self, address: u32) -> Option<&Page> {
        let window = &self.windows[(address >> WINDOW_SHIFT) as usize];
        window.pages.get((address >> PAGE_BITS).wrapping_sub(window.first) as usize)?.as_deref()
    }

    #[inline(always)]
    fn unshared_page(&mut self, address: u32) -> Option<&mut Page> {
        let window = &mut self.windows[(address >> WINDOW_SHIFT) as usize];
        let index = (address >> PAGE_BITS).wrapping_sub(window.first) as usize;
        Rc::get_mut(window.pages.get_mut(index)?.as_mut()?)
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

    /// The page at `address`, made or copied so that no fork shares it.
    fn own_page(&mut self, address: u32) -> Result<&mut Page, BadAddress> {
        self.check(address)?;
        let number = address >> PAGE_BITS;
        let window = &mut self.windows[(address >> WINDOW_SHIFT) as usize];
        if window.pages.is_empty() {
            window.first = number;
        } else if number < window.first {
            window.pages.splice(..0, (number..window.first).map(|_| None));
            window.first = number;
        }
        let index = (number - window.first) as usize;
        if index >= window.pages.len() {
            window.pages.resize(index + 1, None);
        }
        Ok(Rc::make_mut(window.pages[index].get_or_insert_with(|| Rc::new([0; PAGE_SIZE]))))
    }
}

#[inline(always)]
fn offset(address: u32) -> usize {
    address as usize % PAGE_SIZE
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
    }

    #[test]
    fn only_mapped_memory_can_be_reached() {
        let mut memory = Memory::new(&[0xffff_0000..=0xffff_ffff]);
        assert_eq!(memory.load(0xffff_fffc), Ok([0; 4]));
        assert_eq!(memory.load::<4>(0xffff_fffe), Err(BadAddress(0)));
        assert_eq!(memory.store(0x1000, [1]), Err(BadAddress(0x1000)));
    }
}
