//! The written blocks in one eighth of the address space.
//!
//! A fork shares the table of blocks as well as the blocks. The first block that it then writes is kept
//! beside the table, so a fork that changes only a board and a stack frame copies no table at all.

use super::{BLOCK_SIZE, Block};
use std::rc::Rc;

type Slot = Option<Rc<Block>>;

#[derive(Debug, Clone)]
pub(super) struct Window {
    /// It hides the table's block of the same number.
    own: Slot,
    /// [`NONE`] when there is no such block.
    own_number: u32,
    /// The number of the block in the table's first slot.
    first: u32,
    table: Option<Rc<[Slot]>>,
}

const NONE: u32 = u32::MAX;

impl Window {
    pub(super) const EMPTY: Self = Self { own: None, own_number: NONE, first: 0, table: None };

    #[inline(always)]
    pub(super) fn block(&self, number: u32) -> Option<&Block> {
        if number == self.own_number {
            return self.own.as_deref();
        }
        self.table.as_ref()?.get(number.wrapping_sub(self.first) as usize)?.as_deref()
    }

    /// The block, if it exists and no fork shares it.
    #[inline(always)]
    pub(super) fn unshared_block(&mut self, number: u32) -> Option<&mut Block> {
        if number == self.own_number {
            return Rc::get_mut(self.own.as_mut()?);
        }
        let table = Rc::get_mut(self.table.as_mut()?)?;
        Rc::get_mut(table.get_mut(number.wrapping_sub(self.first) as usize)?.as_mut()?)
    }

    /// The block, made or copied so that no fork shares it.
    pub(super) fn block_to_write(&mut self, number: u32) -> &mut Block {
        let is_table_unshared = self.table.as_mut().and_then(Rc::get_mut).is_some();
        if self.own.is_none() && !is_table_unshared {
            let index = number.wrapping_sub(self.first) as usize;
            self.own = self.table.as_ref().and_then(|table| table.get(index)?.clone());
            self.own_number = number;
        } else if number != self.own_number
            && let Some(own) = self.own.take()
        {
            let own_number = std::mem::replace(&mut self.own_number, NONE);
            *self.slot(own_number) = Some(own);
        }
        let slot = if number == self.own_number { &mut self.own } else { self.slot(number) };
        Rc::make_mut(slot.get_or_insert_with(|| Rc::new([0; BLOCK_SIZE])))
    }

    /// How many blocks its table has room for.
    pub(super) fn reach(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.len())
    }

    /// Each with its number, lowest first.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (u32, &Block)> {
        let in_table = self.first..self.first + self.reach() as u32;
        let own = self.own.as_ref().map(|_| self.own_number);
        let (below, above) =
            (own.filter(|&own| own < in_table.start), own.filter(|&own| own >= in_table.end));
        below
            .into_iter()
            .chain(in_table)
            .chain(above)
            .filter_map(|number| Some((number, self.block(number)?)))
    }

    /// Like [`Window::blocks`], without those that it shares with `earlier`.
    pub(super) fn blocks_apart<'a>(
        &'a self,
        earlier: &'a Self,
    ) -> impl Iterator<Item = (u32, &'a Block)> {
        let is_shared = self.shares_table(earlier);
        let (low, high) =
            (self.own_number.min(earlier.own_number), self.own_number.max(earlier.own_number));
        let beside =
            [low, high].into_iter().take(usize::from(is_shared) << usize::from(low != high));
        let beside = beside.filter_map(|number| Some((number, self.block(number)?)));
        let all = (!is_shared).then(|| self.blocks()).into_iter().flatten();
        beside
            .chain(all)
            .filter(|&(number, now)| earlier.block(number).is_none_or(|it| !std::ptr::eq(it, now)))
    }

    /// The bytes of its table and its blocks that it does not share with `earlier`.
    pub(super) fn bytes_apart(&self, earlier: &Self) -> usize {
        let table = if self.shares_table(earlier) { 0 } else { self.reach() * size_of::<Slot>() };
        table + self.blocks_apart(earlier).count() * BLOCK_SIZE
    }

    fn shares_table(&self, other: &Self) -> bool {
        self.table.as_ref().map(Rc::as_ptr) == other.table.as_ref().map(Rc::as_ptr)
    }

    /// Whether it is as it was when `earlier` was forked, which is far quicker to tell than how it differs.
    pub(super) fn is_untouched_since(&self, earlier: &Self) -> bool {
        self.shares_table(earlier)
            && self.own.as_ref().map(Rc::as_ptr) == earlier.own.as_ref().map(Rc::as_ptr)
    }

    /// The table's slot for a block, once the table is unshared and reaches that far.
    fn slot(&mut self, number: u32) -> &mut Slot {
        if self.table.is_none() {
            self.first = number;
        }
        let table = self.table.get_or_insert_with(|| Rc::new([None]));
        let (length, end) = (table.len() as u32, self.first + table.len() as u32);
        // It grows by half again, so that filling memory takes linear time.
        let below =
            if number < self.first { self.first - number.saturating_sub(length / 2) } else { 0 };
        let above = if number >= end { number + 1 - end + length / 2 } else { 0 };
        if below + above > 0 {
            let empty = |count| std::iter::repeat_n(None, count as usize);
            *table = empty(below).chain(table.iter().cloned()).chain(empty(above)).collect();
            self.first -= below;
        }
        &mut Rc::make_mut(table)[(number - self.first) as usize]
    }
}
