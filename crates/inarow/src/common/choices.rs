//! The choices that both flags and settings files make.

use clap::builder::PossibleValue;
use inarow_loader::Dialect;
use inarow_machine::InputMode;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A dialect, or none for `auto`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) struct DialectChoice(pub(crate) Option<Dialect>);

impl clap::ValueEnum for DialectChoice {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<DialectChoice>> = LazyLock::new(|| {
            let named = Dialect::ALL.iter().copied().map(Some);
            std::iter::once(None).chain(named).map(DialectChoice).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(*self)))
    }
}

impl From<DialectChoice> for &'static str {
    fn from(choice: DialectChoice) -> Self {
        choice.0.map_or("auto", Dialect::name)
    }
}

impl TryFrom<String> for DialectChoice {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        (!name.eq_ignore_ascii_case("auto")).then(|| name.parse()).transpose().map(Self)
    }
}

/// An [`InputMode`] as flags and settings spell it.
#[derive(Debug, Clone, Copy, Default, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reading {
    /// Each read uses up a line, as on MARS's command line
    #[default]
    Lines,
    /// The bytes are key presses, as in the MARS window
    Keys,
}

impl From<Reading> for InputMode {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Lines => Self::Lines,
            Reading::Keys => Self::Keys,
        }
    }
}
