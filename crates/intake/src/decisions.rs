//! What a person decided about single students. The grader reads this file and never rewrites it.

use crate::graded::rounded;
use crate::{Download, Graded, points};
use inarow_grader::{Assignment, Check, CheckId, CheckStatus, FileError, Hints, Status, TomlFile};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use toml::Spanned;

const VERSION: u32 = 1;
const MAX_POINTS: f64 = 1e9;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Decision {
    #[serde(deserialize_with = "score")]
    score: Option<f64>,
    #[serde(deserialize_with = "adjustment")]
    adjust: Option<f64>,
    checks: BTreeMap<CheckId, Ruling>,
    comment: Option<String>,
    /// The files to assemble. If there are none, they are chosen.
    pub files: Vec<String>,
    /// The time stamp of the attempt that counts, if not the latest.
    pub attempt: Option<String>,
    #[serde(rename = "override")]
    pub hints: Hints,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ruling {
    Pass,
    Fail,
}

#[derive(Debug, Default)]
pub struct Decisions {
    /// By id, in lower case.
    students: BTreeMap<String, Decision>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DecisionsFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    #[serde(default)]
    students: BTreeMap<Spanned<String>, Decision>,
}

impl Decisions {
    /// A file with no decisions, which explains how to write them.
    pub const TEMPLATE: &str = include_str!("../assets/decisions.toml");

    /// Reads a decisions file. `file_name` is for messages.
    ///
    /// # Errors
    /// At the first mistake, with its line.
    pub fn parse(
        file_name: &str,
        bytes: &[u8],
        assignment: &Assignment,
    ) -> Result<Self, FileError> {
        let toml = TomlFile::new(file_name, bytes)?;
        let mut students = BTreeMap::new();
        for (id, decision) in toml.parse::<DecisionsFile>(VERSION)?.students {
            let mistake = |message: String| Err(toml.error(id.span(), message));
            let is_unasked = |id: &&CheckId| assignment.checks().all(|asked| asked != **id);
            if let Some(check) = decision.checks.keys().find(is_unasked) {
                return mistake(format!("the assignment has no check `{check}`"));
            }
            if decision.score.is_some() && decision.adjust.is_some() {
                return mistake("give either `score` or `adjust`, not both".into());
            }
            if students.insert(id.get_ref().trim().to_lowercase(), decision).is_some() {
                return mistake(format!("`{}` has two blocks", id.get_ref()));
            }
        }
        Ok(Self { students })
    }

    /// The decision about a student, which is empty for most.
    pub fn about(&self, id: &str) -> Decision {
        self.students.get(&id.to_lowercase()).cloned().unwrap_or_default()
    }

    /// The ids that no student of the download has.
    pub fn unmatched(&self, download: &Download) -> Vec<String> {
        let is_known = |id: &String| download.students().iter().any(|s| s.id.to_lowercase() == *id);
        self.students.keys().filter(|id| !is_known(id)).cloned().collect()
    }
}

impl Decision {
    pub(crate) fn apply(&self, graded: &mut Graded, assignment: &Assignment) {
        graded.comment.clone_from(&self.comment);
        for (&id, ruling) in &self.checks {
            let (status, verb) = match ruling {
                Ruling::Pass => (CheckStatus::Pass, "passes"),
                Ruling::Fail => (CheckStatus::Fail, "fails"),
            };
            let sentence = format!("A person decided that {id} {verb}.");
            graded.verdict.set_checks(assignment, [Check::new(id, status, &sentence)]);
            graded.decided.push(sentence);
        }
        match (self.score, self.adjust, graded.score()) {
            (Some(score), _, before) => settle(graded, score, before),
            (None, Some(change), Some(before)) => {
                graded.verdict.score = Some(rounded((before + change).max(0.0)));
                let (before, change) = (points(before), rounded(change));
                graded
                    .decided
                    .push(format!("A person adjusted the score of {before} by {change:+}."));
            }
            (None, Some(change), None) => {
                graded.notes.push(format!("An adjustment of {change:+} waits for a score."));
            }
            (None, None, _) => {}
        }
    }
}

fn settle(graded: &mut Graded, score: f64, before: Option<f64>) {
    let instead =
        before.map(|before| format!(" in place of {}", points(before))).unwrap_or_default();
    graded.decided.push(format!("A person set the score to {}{instead}.", points(score)));
    graded.verdict.score = Some(rounded(score));
    if graded.status() == Status::Review {
        let is_full = score >= graded.max_score();
        graded.verdict.status = if is_full { Status::Pass } else { Status::Fail };
    }
}

fn score<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    number_from(0.0, deserializer)
}

fn adjustment<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    number_from(-MAX_POINTS, deserializer)
}

fn number_from<'de, D: Deserializer<'de>>(
    least: f64,
    deserializer: D,
) -> Result<Option<f64>, D::Error> {
    let number = f64::deserialize(deserializer)?;
    if !(least..=MAX_POINTS).contains(&number) {
        return Err(serde::de::Error::custom(format!(
            "{number} is not a possible number of points"
        )));
    }
    Ok(Some(number))
}
