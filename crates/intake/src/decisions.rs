//! What a person decided about single students. The grader reads this file and never rewrites it.

use crate::rulings::Ruling;
use crate::{Download, Submission, points};
use inarow_grader::{Assignment, CheckId, Deadline, FileError, Hints, TomlFile};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml::Spanned;

const VERSION: u32 = 1;
const MAX_POINTS: f64 = 1e9;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Decision {
    #[serde(deserialize_with = "some_points")]
    pub(crate) score: Option<f64>,
    #[serde(deserialize_with = "some_points")]
    pub(crate) adjust: Option<f64>,
    /// Whether a score or a mark outside its range is meant.
    pub(crate) confirm: bool,
    #[serde(deserialize_with = "rulings")]
    pub(crate) checks: BTreeMap<CheckId, Ruling>,
    pub(crate) comment: Option<String>,
    /// This student's own deadline.
    pub(crate) due: Option<Deadline>,
    /// In place of what the download's time says.
    pub(crate) days_late: Option<u32>,
    /// A corrected source file, folder or archive, to grade in place of the upload.
    pub(crate) copy: Option<PathBuf>,
    /// The files to assemble. If there are none, they are chosen.
    pub files: Vec<String>,
    /// The time stamp of the attempt that counts, if not the latest.
    pub attempt: Option<String>,
    #[serde(rename = "override")]
    pub hints: Hints,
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

    /// Reads a decisions file. `file_name` is for messages, and a `copy` is found from its folder.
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
        for (id, mut decision) in toml.parse::<DecisionsFile>(VERSION)?.students {
            let mistake = |message: String| Err(toml.error(id.span(), message));
            // A lab may give a case the name of a built-in check.
            let own = |(id, ruling): (CheckId, _)| {
                let is_named = |own: &CheckId| own.name().eq_ignore_ascii_case(id.name());
                (assignment.checks().find(is_named).unwrap_or(id), ruling)
            };
            decision.checks = decision.checks.into_iter().map(own).collect();
            if let Some(message) = decision.mistake(assignment) {
                return mistake(message);
            }
            decision.copy =
                decision.copy.map(|copy| Path::new(file_name).with_file_name("").join(copy));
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

    /// The corrected copies that the decisions name.
    pub fn copies(&self) -> impl Iterator<Item = &Path> {
        self.students.values().filter_map(|decision| decision.copy.as_deref())
    }

    /// The ids that no student of the download has.
    pub fn unmatched(&self, download: &Download) -> Vec<String> {
        let is_known = |id: &String| download.students().iter().any(|s| s.id.to_lowercase() == *id);
        self.students.keys().filter(|id| !is_known(id)).cloned().collect()
    }
}

impl Decision {
    /// What is graded in place of the upload, if the decision names a copy that can be read.
    pub fn corrected_copy(&self) -> Option<(&Path, Submission)> {
        let path = self.copy.as_deref()?;
        Some((path, Submission::open(path).ok()?))
    }

    fn mistake(&self, assignment: &Assignment) -> Option<String> {
        for (&id, ruling) in &self.checks {
            match (assignment.points(id), ruling) {
                (None, _) => {
                    let near =
                        inarow_source::nearest(id.name(), assignment.checks().map(CheckId::name));
                    let tip =
                        near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
                    return Some(format!("the assignment has no check `{id}`{tip}"));
                }
                (Some(most), Ruling::Points(given)) if !(0.0..=most).contains(given) => {
                    return Some(format!(
                        "`{id}` can earn 0 to {} points, not {given}",
                        points(most)
                    ));
                }
                _ => {}
            }
        }
        if self.score.is_some() && self.adjust.is_some() {
            Some("give either `score` or `adjust`, not both".into())
        } else if self.due.is_some() && self.days_late.is_some() {
            Some("give either `due` or `days_late`, not both".into())
        } else if (self.due.is_some() || self.days_late.is_some()) && assignment.late().is_none() {
            Some("`due` and `days_late` need a [late] table in the assignment".into())
        } else {
            let unconfirmed = self.score.filter(|&score| score < 0.0 && !self.confirm)?;
            Some(format!(
                "a score of {unconfirmed} is below zero; if it is meant, add `confirm = true`"
            ))
        }
    }
}

fn rulings<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<CheckId, Ruling>, D::Error> {
    let by_name = BTreeMap::<String, Ruling>::deserialize(from)?;
    Ok(by_name.into_iter().map(|(name, ruling)| (CheckId::named(&name), ruling)).collect())
}

fn some_points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    let number = f64::deserialize(deserializer)?;
    if !(-MAX_POINTS..=MAX_POINTS).contains(&number) {
        return Err(serde::de::Error::custom(format!(
            "{number} is not a possible number of points"
        )));
    }
    Ok(Some(number))
}
