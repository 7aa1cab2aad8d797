//! The handout's stages, which tell a student whose work is in progress what comes next.

use crate::{Check, CheckId, CheckStatus};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    goal: String,
    checks: Vec<CheckId>,
}

impl Stage {
    fn among<'c>(&self, checks: &'c [Check]) -> impl Iterator<Item = &'c Check> {
        checks.iter().filter(|check| self.checks.contains(&check.id))
    }
}

/// What works and what comes next, for a program in which nothing of the last stage works yet.
pub(crate) fn progress(stages: &[Stage], checks: &[Check]) -> Option<String> {
    let is_begun = |check: &Check| check.status == CheckStatus::Pass || check.situations.is_some();
    let is_in_doubt = checks.iter().any(|check| check.status == CheckStatus::Review);
    if is_in_doubt || stages.last()?.among(checks).any(is_begun) {
        return None;
    }
    let is_open = |check: &Check| matches!(check.status, CheckStatus::Fail | CheckStatus::Blocked);
    let done = stages.iter().position(|stage| stage.among(checks).any(is_open))?;
    let works = match done {
        0 => return None,
        1 => "Stage 1 works".into(),
        _ => format!("Stages 1 to {done} work"),
    };
    let goals: Vec<&str> = stages[..done].iter().map(|stage| &*stage.goal).collect();
    Some(format!(
        "{works}: {}. Stage {} comes next: {}.",
        goals.join("; "),
        done + 1,
        stages[done].goal
    ))
}
