//! What `inarow test` found, for a person, a script or a CI server.

mod json;
mod junit;
mod text;

pub(super) use text::{describe_failure, describe_stale};

use super::Args;
use super::trial::{Outcome, Trial};
use crate::common::Status;
use std::path::PathBuf;

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
    Junit,
}

pub(super) struct Summary<'a> {
    pub(super) trials: &'a [Trial],
    pub(super) stale: &'a [PathBuf],
    pub(super) args: &'a Args,
}

impl Summary<'_> {
    pub(super) fn render(&self) -> anyhow::Result<String> {
        Ok(match self.args.format {
            Format::Text => text::render(self),
            Format::Json => json::render(self)?,
            Format::Junit => junit::render(self)?,
        })
    }

    pub(super) fn status(&self) -> Status {
        if self.trials.iter().any(|trial| matches!(trial.outcome, Outcome::Unusable(_))) {
            Status::USAGE
        } else if self.trials.iter().all(Trial::has_passed) {
            Status::SUCCESS
        } else {
            Status::FAILURE
        }
    }
}

impl Outcome {
    /// The word for it in JSON.
    fn word(&self) -> &'static str {
        match self {
            Self::Matches => "pass",
            Self::Accepted => "accepted",
            Self::New(_) => "new",
            Self::Differs(_) => "fail",
            Self::Broken(_) | Self::Unusable(_) => "error",
        }
    }

    /// Why the case did not pass.
    fn reason(&self) -> Option<&str> {
        match self {
            Self::Matches | Self::Accepted => None,
            Self::New(_) => Some("the case has no snapshot yet"),
            Self::Differs(_) => Some("the run (+) differs from the snapshot (-)"),
            Self::Broken(reason) | Self::Unusable(reason) => Some(reason),
        }
    }
}
