//! An assignment's `[late]` table: when work is due, and what lateness costs.

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::fmt;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LatePolicy {
    pub due: Deadline,
    /// Of the score, for each day begun.
    #[serde(default, deserialize_with = "percent")]
    percent_per_day: f64,
    /// Work that is no later than this is on time.
    #[serde(default)]
    grace_minutes: u32,
    #[serde(default)]
    pub attempt: AttemptRule,
}

/// Which of a student's attempts counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttemptRule {
    #[default]
    Latest,
    /// The latest of all, if none is on time.
    LatestOnTime,
    /// The one that the checks score highest, after what lateness costs.
    Best,
}

impl LatePolicy {
    /// How many days were begun between `due` and `handed_in`.
    pub fn days_late(&self, due: Deadline, handed_in: NaiveDateTime) -> u32 {
        let late = handed_in - due.last_second;
        if late <= TimeDelta::minutes(self.grace_minutes.into()) {
            return 0;
        }
        late.num_seconds().unsigned_abs().div_ceil(SECONDS_A_DAY).try_into().unwrap_or(u32::MAX)
    }

    /// The percentage of the score that is taken away.
    pub fn percent_off(&self, days_late: u32) -> f64 {
        (self.percent_per_day * f64::from(days_late)).min(100.0)
    }
}

/// A time on the download's own clock. The minute or the day that it names is still on time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deadline {
    last_second: NaiveDateTime,
}

impl Deadline {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace('T', " ");
        let with = |rest| NaiveDateTime::parse_from_str(&format!("{text}{rest}"), "%F %T").ok();
        let last_second = ["", ":59", " 23:59:59"].into_iter().find_map(with)?;
        // `26-03-10` would be a day in the year 26, and the whole class would be late.
        (last_second.date() > NaiveDate::default()).then_some(Self { last_second })
    }
}

impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.last_second.to_string();
        f.write_str(text.strip_suffix(":59").unwrap_or(&text))
    }
}

impl<'de> Deserialize<'de> for Deadline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => text,
            other => other.to_string(),
        };
        Self::parse(&text).ok_or_else(|| {
            D::Error::custom(format!(
                "`{text}` is not a deadline; write it as \"2026-03-10 23:59\", with no time zone"
            ))
        })
    }
}

fn percent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let percent = f64::deserialize(deserializer)?;
    if !(0.0..=100.0).contains(&percent) {
        return Err(D::Error::custom("a percentage must be from 0 to 100"));
    }
    Ok(percent)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days(table: &str, handed_in: &str) -> u32 {
        let policy: LatePolicy = toml::from_str(table).unwrap();
        policy.days_late(policy.due, handed_in.parse().unwrap())
    }

    #[test]
    fn each_day_begun_counts_however_the_deadline_is_written() {
        for due in ["'2026-03-10 23:59'", "'2026-03-10'", "2026-03-10", "2026-03-10T23:59:59"] {
            let times = ["10T23:59:59", "11T00:00:00", "11T23:59:59", "12T00:00:00"];
            let late = times.map(|time| days(&format!("due = {due}"), &format!("2026-03-{time}")));
            assert_eq!(late, [0, 1, 1, 2], "{due}");
        }
    }

    #[test]
    fn grace_forgives_but_does_not_move_the_deadline() {
        let table = "due = '2026-03-10 12:00'\ngrace_minutes = 15";
        let times = ["10T12:15:30", "10T12:16:00", "11T12:05:00"];
        assert_eq!(times.map(|time| days(table, &format!("2026-03-{time}"))), [0, 1, 2]);
    }

    #[test]
    fn a_date_that_could_be_misread_is_refused() {
        for text in ["10/03/2026", "26-03-10", "2026-02-30", "2026-03-10 23:59 +08:00", "Friday"] {
            assert_eq!(Deadline::parse(text), None, "{text}");
        }
    }
}
