//! A program's prompts: what each answer does at one, the search through them, and what they are for.

mod answers;
mod explore;
mod prompts;

pub(crate) use answers::{Answers, NAMES, likely_answers, simple_answers, single_keys};
pub(crate) use explore::{Coverage, Visit, explore};
pub(crate) use prompts::{Prompts, Role};

use crate::Hints;
use crate::run::Runner;
use inarow_engine::Rules;

/// The program, and what it is meant to be.
#[derive(Clone, Copy)]
pub(crate) struct Brief<'a> {
    pub(crate) runner: &'a Runner<'a>,
    pub(crate) rules: Rules,
    pub(crate) hints: &'a Hints,
}
