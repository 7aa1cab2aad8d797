//! A program's prompts: what each answer does at one, the search through them, and what they are for.

mod answers;
mod explore;
mod prompts;

pub(crate) use answers::{Answers, NAMES, hinted, simple_answers, single_keys};
pub(crate) use explore::{Coverage, Visit, explore};
pub(crate) use prompts::{Prompts, Role};
