//! A person's ruling on one check: it passes, it fails, or it earns part of its points.

use crate::graded::rounded;
use crate::{Graded, points};
use inarow_grader::{Assignment, Check, CheckId, CheckKind, CheckStatus, Status};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Ruling {
    Pass,
    Fail,
    Points(f64),
}

impl<'de> Deserialize<'de> for Ruling {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match toml::Value::deserialize(deserializer)? {
            toml::Value::String(word) if word == "pass" => Ok(Self::Pass),
            toml::Value::String(word) if word == "fail" => Ok(Self::Fail),
            toml::Value::Integer(points) => Ok(Self::Points(points as f64)),
            toml::Value::Float(points) => Ok(Self::Points(points)),
            other => Err(D::Error::custom(format!(
                "{other} is neither \"pass\", \"fail\" nor a number of points"
            ))),
        }
    }
}

pub(crate) fn apply(
    rulings: &BTreeMap<CheckId, Ruling>,
    graded: &mut Graded,
    assignment: &Assignment,
) {
    for (&id, &ruling) in rulings {
        let Some(found) = graded.verdict.checks.iter().find(|check| check.id == id) else {
            continue;
        };
        let (passes, outcome) = match ruling {
            Ruling::Pass => (true, "passes".into()),
            Ruling::Fail => (false, "fails".into()),
            Ruling::Points(given) => {
                let share = format!("earns {} of {} points", points(given), points(found.points));
                (given >= found.points, share)
            }
        };
        let sentence = format!("A person decided that {id} {outcome}.");
        let status = if passes { CheckStatus::Pass } else { CheckStatus::Fail };
        let mut check = Check::new(id, status, &sentence);
        check.hidden.clone_from(&found.hidden);
        // The student still needs to see what is wrong.
        if !passes && found.status == CheckStatus::Fail {
            check = found.clone();
            check.situations = None;
            check.summary = format!("{} {sentence}", found.summary);
        }
        graded.verdict.set_checks(assignment, [check]);
        graded.decided.push(sentence);
    }
    // Each call above works all the points out again, so the person's own go in last.
    let verdict = &mut graded.verdict;
    for check in &mut verdict.checks {
        let given = match rulings.get(&check.id) {
            Some(&Ruling::Points(given)) => given,
            Some(Ruling::Fail) => 0.0,
            Some(Ruling::Pass) | None => continue,
        };
        let change = given - std::mem::replace(&mut check.earned, given);
        let is_extra = check.id.kind() == CheckKind::Extra;
        if is_extra {
            verdict.extra_credit = rounded(verdict.extra_credit + change);
        }
        if !is_extra || assignment.adds_extra_credit() {
            verdict.score = verdict.score.map(|score| rounded(score + change));
        }
    }
    if verdict.status != Status::Review && verdict.score.is_some() {
        (graded.is_unreadable, graded.is_ambiguous) = (false, false);
    }
}
