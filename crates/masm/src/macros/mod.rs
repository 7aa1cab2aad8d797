//! Everything that rewrites text before it is assembled: macros, repeat blocks, conditions and text macros.

mod body;
mod call;
mod conditional;
mod repeat;
mod text;

pub(crate) use call::{Exit, Macro};
pub(crate) use conditional::Conditions;
