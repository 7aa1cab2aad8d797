//! The `[scoring]` table of an assignment file.

use crate::toml_file::{FileError, TomlFile};
use serde::Deserialize;
use toml::Spanned;

/// So a slight fault costs a quarter of its check.
const USUAL_PARTIAL_CREDIT: f64 = 0.75;

/// What a check earns when another fault hides it.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BlockedPolicy {
    Auto,
    Scale,
    Nothing,
    Full,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Scoring {
    /// Whether points must be earned by what was shown. Version 1 gives the benefit of the doubt instead.
    pub(crate) needs_proof: bool,
    pub(crate) blocked: BlockedPolicy,
    /// The share of its points that a failed check would keep if all its situations worked.
    pub(crate) partial_credit: f64,
    pub(crate) adds_extra_credit: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ScoringTable {
    blocked: Option<BlockedPolicy>,
    partial_credit: Option<Spanned<f64>>,
    add_extra_credit: bool,
}

impl ScoringTable {
    pub(crate) fn read(self, toml: &TomlFile, version: u32) -> Result<Scoring, FileError> {
        let needs_proof = version > 1;
        let partial_credit = match self.partial_credit {
            None if needs_proof => USUAL_PARTIAL_CREDIT,
            None => 0.0,
            Some(share) if !needs_proof => {
                return Err(toml.error(share.span(), "`partial_credit` needs `version = 2`"));
            }
            Some(share) if !(0.0..=1.0).contains(share.get_ref()) => {
                let message = "`partial_credit` is a share from 0 to 1, such as 0.75";
                return Err(toml.error(share.span(), message));
            }
            Some(share) => share.into_inner(),
        };
        let usual = if needs_proof { BlockedPolicy::Nothing } else { BlockedPolicy::Auto };
        Ok(Scoring {
            needs_proof,
            blocked: self.blocked.unwrap_or(usual),
            partial_credit,
            adds_extra_credit: self.add_extra_credit,
        })
    }
}
