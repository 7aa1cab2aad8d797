//! The shape of a lab's part of an assignment file.

use crate::printed::Match;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::Range;
use toml::{Spanned, Value};

pub(super) type Named = BTreeMap<Spanned<String>, Spanned<Value>>;

/// The keys of an assignment file that make it a lab.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Tables {
    pub output: Vec<Spanned<OutputTable>>,
    pub call: Vec<Spanned<CallTable>>,
    pub model: Option<Spanned<Paths>>,
    pub files: Option<Spanned<Paths>>,
    pub seed: Option<Spanned<u64>>,
}

impl Tables {
    /// The place of one of these keys, if the file has any.
    pub fn first_key(&self) -> Option<Range<usize>> {
        let paths = self.model.iter().chain(&self.files).map(Spanned::span);
        let cases =
            self.output.iter().map(Spanned::span).chain(self.call.iter().map(Spanned::span));
        cases.chain(paths).chain(self.seed.iter().map(Spanned::span)).next()
    }
}

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "expected the name of a file in quotes, or a list of such names")]
pub enum Paths {
    One(String),
    Several(Vec<String>),
}

impl Paths {
    pub(super) fn all(&self) -> &[String] {
        match self {
            Self::One(path) => std::slice::from_ref(path),
            Self::Several(paths) => paths,
        }
    }
}

/// serde cannot flatten shared keys into a table that refuses unknown ones and keeps their places.
macro_rules! case_table {
    ($name:ident { $($(#[$attribute:meta])* $key:ident: $type:ty,)* }) => {
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            id: Spanned<String>,
            points: Spanned<f64>,
            #[serde(default)]
            hidden: bool,
            input: Option<Spanned<Value>>,
            keys: Option<Spanned<bool>>,
            expect: Option<Spanned<String>>,
            #[serde(default, rename = "match")]
            matching: Match,
            cases: Option<Spanned<usize>>,
            $($(#[$attribute])* pub(super) $key: $type,)*
        }

        impl $name {
            pub(super) fn shared(&self) -> Shared<'_> {
                let Self { id, points, hidden, input, keys, expect, matching, cases, .. } = self;
                Shared { id, points, hidden: *hidden, input, keys, expect, matching: *matching, cases }
            }
        }
    };
}

/// The keys that both kinds of case have.
pub(super) struct Shared<'a> {
    pub(super) id: &'a Spanned<String>,
    pub(super) points: &'a Spanned<f64>,
    pub(super) hidden: bool,
    pub(super) input: &'a Option<Spanned<Value>>,
    pub(super) keys: &'a Option<Spanned<bool>>,
    pub(super) expect: &'a Option<Spanned<String>>,
    pub(super) matching: Match,
    pub(super) cases: &'a Option<Spanned<usize>>,
}

case_table!(OutputTable {
    snapshot: Option<Spanned<String>>,
});

case_table!(CallTable {
    label: Spanned<String>,
    #[serde(default)]
    data: Named,
    #[serde(default)]
    set: Named,
    #[serde(default)]
    args: Vec<Spanned<Value>>,
    #[serde(default)]
    stack: Vec<Spanned<Value>>,
    #[serde(default)]
    registers: Named,
    preserves: Option<Vec<Spanned<String>>>,
    returns: Option<Spanned<Value>>,
    #[serde(default)]
    after: Named,
    #[serde(default)]
    compare: Vec<Spanned<String>>,
});
