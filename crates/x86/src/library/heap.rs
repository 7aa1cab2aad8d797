//! One heap that serves every heap handle.

use super::{Call, Outcome};
use crate::layout::HEAP;
use std::collections::BTreeMap;
use std::rc::Rc;

const ZERO_MEMORY: u32 = 8;
/// Blocks are powers of two from this size up, so a freed one soon fits another request.
const SMALLEST: u32 = 16;

/// Shared between forks until one of them allocates or frees.
#[derive(Debug, Clone, Default)]
pub(super) struct Heap(Option<Rc<Blocks>>);

#[derive(Debug, Clone, Default)]
struct Blocks {
    /// How much of the address range has been handed out.
    used: u32,
    /// The size of each block in use, by address.
    live: BTreeMap<u32, u32>,
    /// The addresses of freed blocks, by size.
    freed: BTreeMap<u32, Vec<u32>>,
}

impl Heap {
    fn blocks(&mut self) -> &mut Blocks {
        Rc::make_mut(self.0.get_or_insert_default())
    }
}

impl Blocks {
    /// The block's address, and whether it has been used before.
    fn allocate(&mut self, bytes: u32) -> Option<(u32, bool)> {
        let size = bytes.max(SMALLEST).checked_next_power_of_two()?;
        let reused = self.freed.get_mut(&size).and_then(Vec::pop);
        let address = reused.unwrap_or(HEAP.start + self.used);
        if reused.is_none() {
            self.used =
                self.used.checked_add(size).filter(|&used| used <= HEAP.end - HEAP.start)?;
        }
        self.live.insert(address, size);
        Some((address, reused.is_some()))
    }

    fn free(&mut self, address: u32) -> Option<()> {
        self.freed.entry(self.live.remove(&address)?).or_default().push(address);
        Some(())
    }
}

pub(super) fn handle(call: &mut Call) -> Outcome {
    call.returns(HEAP.start)
}

pub(super) fn allocate(call: &mut Call) -> Outcome {
    let [_, flags, bytes] = call.arguments()?;
    let (address, is_reused) = call.system.heap.blocks().allocate(bytes).unwrap_or_default();
    if is_reused && flags & ZERO_MEMORY != 0 {
        call.store_bytes(address, &vec![0; bytes as usize])?;
    }
    call.returns(address)
}

pub(super) fn free(call: &mut Call) -> Outcome {
    let [_, _, address] = call.arguments()?;
    let was_live = call.system.heap.blocks().free(address).is_some();
    call.returns(was_live.into())
}
