//! The suspicions of one run. Addresses are those of instructions unless they say otherwise.

use crate::Kind;
use crate::frames::Imbalance;
use crate::shadow::{Array, Origin};
use crate::tenure::Change;
use rustc_hash::FxHashMap;

/// A program with more slips than this gains nothing from hearing of the rest.
const MOST_SUSPICIONS: usize = 1024;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Slip {
    Unset {
        origin: Origin,
        used_at: u32,
    },
    /// An access at `at` that started from `array` reached this many bytes past its start.
    Overrun {
        array: Array,
        offset: i32,
        into: Option<usize>,
        at: u32,
        is_store: bool,
    },
    Changed {
        change: Change,
        used_at: Option<u32>,
    },
    Unbalanced(Imbalance),
    /// A return at `at` went astray, because the instruction at `cause` replaced the address.
    LostReturn {
        procedure: Option<u32>,
        cause: u32,
        is_call: bool,
        at: u32,
    },
    PastEnd {
        procedure: u32,
        last: u32,
    },
}

/// Slips with the same key are one slip.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key(pub(crate) Kind, pub(crate) u32, pub(crate) u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Id(u16);

#[derive(Debug, Clone)]
pub(crate) struct Suspicion {
    pub(crate) kind: Kind,
    pub(crate) slip: Slip,
    /// The program has since shown that it meant this.
    pub(crate) is_excused: bool,
    /// It sent control to the wrong place, which no excuse makes up for.
    pub(crate) has_derailed: bool,
    /// When it last had an effect, as a count of instructions.
    pub(crate) felt: u64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Ledger {
    pub(crate) suspicions: Vec<Suspicion>,
    known: FxHashMap<Key, Id>,
    /// How many instructions have been checked.
    pub(crate) now: u64,
}

impl Ledger {
    /// Notes a slip, or that a known one has happened again.
    pub(crate) fn suspect(&mut self, key: Key, slip: Slip) -> Option<Id> {
        if let Some(&id) = self.known.get(&key) {
            self.feel(id);
            return Some(id);
        }
        let id = (self.suspicions.len() < MOST_SUSPICIONS)
            .then_some(Id(self.suspicions.len() as u16))?;
        let (kind, felt) = (key.0, self.now);
        self.suspicions.push(Suspicion {
            kind,
            slip,
            is_excused: false,
            has_derailed: false,
            felt,
        });
        self.known.insert(key, id);
        Some(id)
    }

    pub(crate) fn feel(&mut self, id: Id) {
        self.entry(id).felt = self.now;
    }

    pub(crate) fn entry(&mut self, id: Id) -> &mut Suspicion {
        &mut self.suspicions[usize::from(id.0)]
    }
}
