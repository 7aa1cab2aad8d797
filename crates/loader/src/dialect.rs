//! The assembly languages that can be loaded.

use std::fmt;
use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    Mars,
    Cs0447,
    Spim,
    Masm,
}

impl Dialect {
    /// In the order that they are tried.
    pub const ALL: &[Dialect] = &[Self::Mars, Self::Cs0447, Self::Spim, Self::Masm];

    /// The name that flags, files and results use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mars => "mars",
            Self::Cs0447 => "cs0447",
            Self::Spim => "spim",
            Self::Masm => "masm",
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Dialect {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.iter().find(|dialect| dialect.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| {
            format!("`{name}` is not a dialect; the dialects are mars, cs0447, spim and masm")
        })
    }
}
