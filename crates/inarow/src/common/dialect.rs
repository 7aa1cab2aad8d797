//! The values of a `--dialect` flag.

use clap::builder::PossibleValue;
use inarow_loader::Dialect;
use std::sync::LazyLock;

/// A dialect, or none for `auto`.
#[derive(Debug, Clone, Copy)]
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
        Some(PossibleValue::new(self.0.map_or("auto", Dialect::name)))
    }
}
