//! Breakpoints and watchpoints.

use crate::data::describe;
use crate::expression::Expression;
use crate::scope::{Cell, Scope};

pub(crate) struct Trap {
    pub(crate) number: usize,
    /// What the user asked for.
    pub(crate) title: String,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
    Break {
        addresses: Vec<u32>,
        condition: Option<Expression>,
    },
    /// Memory is watched where it was when the watchpoint was set.
    Memory {
        address: u32,
        length: u32,
        element: u32,
    },
    Value(Expression),
}

/// What a watchpoint sees: the bytes of memory, or of a value. It is empty where there is no value.
pub(crate) type Sight = Vec<u8>;

impl Trap {
    /// A condition that has no value stops the program, so that the user can see why.
    pub(crate) fn breaks_at(&self, address: u32, scope: &Scope<'_>) -> bool {
        let Kind::Break { addresses, condition } = &self.kind else { return false };
        addresses.contains(&address) && condition.as_ref().is_none_or(|it| scope.value(it) != Ok(0))
    }

    pub(crate) fn look(&self, scope: &Scope<'_>, sight: &mut Sight) {
        sight.clear();
        match &self.kind {
            Kind::Break { .. } => {}
            &Kind::Memory { address, length, .. } => {
                sight.resize(length as usize, 0);
                // It could be read when the watchpoint was set, and the map of memory never changes.
                let _ = scope.guest.memory().read(address, sight);
            }
            Kind::Value(expression) => {
                sight.extend(
                    scope.value(expression).iter().flat_map(|&value| (value as u32).to_le_bytes()),
                );
            }
        }
    }

    /// Says what changed, for the first element that did.
    pub(crate) fn tell_change(&self, old: &Sight, new: &Sight, scope: &Scope<'_>) -> String {
        let element =
            if let Kind::Memory { element, .. } = self.kind { element as usize } else { 4 };
        let index = old.iter().zip(new).position(|(old, new)| old != new).unwrap_or(0) / element;
        let [old_value, new_value] =
            [old, new].map(|sight| match sight.chunks(element).nth(index) {
                Some(bytes) => {
                    let bits = bytes.iter().rfold(0, |bits, &byte| bits << 8 | i32::from(byte));
                    describe(bits.into(), scope.chart)
                }
                None => "nothing".into(),
            });
        let subscript = if new.len() > element { format!("[{index}]") } else { String::new() };
        format!("{}{subscript} from {old_value} to {new_value}", self.title)
    }
}

impl Kind {
    pub(crate) fn watching(expression: Expression, cell: Option<Cell>) -> Self {
        match cell {
            Some(Cell::Memory { address, length, shape }) => {
                Self::Memory { address, length, element: shape.element }
            }
            _ => Self::Value(expression),
        }
    }
}
