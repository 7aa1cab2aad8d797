//! Weighs what the experiments have shown about each line, and words it for a student.

use super::Blame;
use super::course::Course;
use super::lead::Lead;
use super::listing::{Line, Listing};
use super::repair::Repair;
use crate::run::Session;
use crate::{Edit, Suspect};
use inarow_inspector::{Finding, Kind};
use inarow_machine::Work;
use std::collections::BTreeSet;

const MOST_SUSPECTS: usize = 3;

/// The kinds of evidence, the weakest first. Clues of one kind are compared by their strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It decides the failing move, or feeds what does.
    Flip,
    /// The program crashes or loops there, or on a value from there.
    Ending,
    PartialRepair,
    /// A run-time check finds a slip there that sound games do not make.
    Slip,
    Repair,
}

struct Clue {
    line: Line,
    evidence: Evidence,
    strength: f64,
    reason: String,
}

/// What flipping one branch did, in the games that failed and in some that went right.
pub(super) struct Branch {
    pub(super) is_taken: bool,
    pub(super) cured: usize,
    pub(super) tried: usize,
    /// The sound games in which it went the same way, and those of them that a flip spoils.
    pub(super) also_went: usize,
    pub(super) spoilt: usize,
    pub(super) controls: usize,
}

impl Branch {
    /// From 0 to 1.
    pub(super) fn interest(&self) -> f64 {
        let share = |count: usize, of: usize| count as f64 / of.max(1) as f64;
        let commonness =
            4.0 * share(self.spoilt, self.controls) + share(self.also_went, self.controls) / 2.0;
        share(self.cured, self.tried) / (1.0 + commonness)
    }
}

/// The clues to one failed check.
#[derive(Default)]
pub(super) struct Clues {
    clues: Vec<Clue>,
    repairs: Vec<(f64, Edit)>,
    /// The procedures that the failing games called.
    pub(super) callees: Vec<u32>,
}

impl Clues {
    fn add(&mut self, line: Option<Line>, evidence: Evidence, strength: f64, reason: String) {
        self.clues.extend(line.map(|line| Clue { line, evidence, strength, reason }));
    }

    /// `step` is where a flip put the game of `course` right.
    pub(super) fn add_branch(
        &mut self,
        listing: &Listing,
        lead: &Lead,
        branch: &Branch,
        (course, step): (&Course, usize),
    ) {
        let Some(line) = listing.line_at(course.steps[step].address) else { return };
        let games = share_of_games(lead, branch.cured, branch.tried);
        let (went, other) = if branch.is_taken {
            ("is taken", "falls through")
        } else {
            ("falls through", "is taken")
        };
        let mut reason = format!(
            "In {games}, this branch {went}, and the result is right if just once it {other} instead."
        );
        if branch.also_went == 0 && branch.controls > 0 {
            reason += " It never went that way in the correct games that were compared.";
        }
        self.add(Some(line), Evidence::Flip, branch.interest(), reason);
        let effect = format!(
            "decides the branch on line {}. In {games}, the result is right if that branch goes the other way",
            line.number
        );
        self.add_makers(listing, (course, step), (Evidence::Flip, branch.interest()), &effect);
    }

    /// `roots` are the step of a crash, or the branches of an endless loop.
    pub(super) fn add_ending(
        &mut self,
        listing: &Listing,
        course: &Course,
        roots: &[usize],
        is_crash: bool,
    ) {
        let mut seen = BTreeSet::new();
        for &root in roots.iter().filter(|&&root| seen.insert(course.steps[root].address)) {
            let Some(line) = listing.line_at(course.steps[root].address) else { continue };
            let (reason, effect) = match is_crash {
                true => (
                    "The program crashes here.",
                    format!("leads to the crash on line {}", line.number),
                ),
                false => (
                    "This branch runs again and again in the endless loop, and never leads out of it.",
                    format!(
                        "decides the branch on line {}, which never leads out of the endless loop",
                        line.number
                    ),
                ),
            };
            self.add(Some(line), Evidence::Ending, 1.0, reason.into());
            self.add_makers(listing, (course, root), (Evidence::Ending, 1.0), &effect);
        }
    }

    /// Adds the lines that worked out what a step used.
    fn add_makers(
        &mut self,
        listing: &Listing,
        (course, step): (&Course, usize),
        (evidence, strength): (Evidence, f64),
        effect: &str,
    ) {
        let mut seen = BTreeSet::from_iter(listing.line_at(course.steps[step].address));
        for (maker, distance) in
            course.slice(listing, &[step]).into_iter().take_while(|&(_, distance)| distance <= 3)
        {
            let maker = &course.steps[maker];
            let Some((code, (register, value))) =
                listing.chart.code_at(maker.address).zip(maker.result)
            else {
                continue;
            };
            let line = listing.line(code.span);
            if code.work != Work::Copy && code.work != Work::Service && seen.insert(line) {
                let value = if value.unsigned_abs() < 1 << 16 {
                    value.to_string()
                } else {
                    format!("{value:#x}")
                };
                let reason = format!("It puts {value} in `{register}`, which {effect}.");
                self.add(Some(line), evidence, strength * 0.9_f64.powi(distance), reason);
            }
        }
    }

    /// Adds the slips on the way to `end`, but for those that a sound game makes too, and gives their lines.
    pub(super) fn add_findings(
        &mut self,
        listing: &Listing,
        end: &Session,
        findings: &[Finding],
        usual: &[Finding],
    ) -> Vec<Line> {
        let mut lines = Vec::new();
        for Finding { kind, diagnostic, explains_ending, .. } in findings {
            let is_usual = usual.iter().any(|other| other.diagnostic.place == diagnostic.place);
            let is_cause = *explains_ending && end.wait.is_broken();
            // Correct games often read past their boards.
            let (evidence, strength) = match kind {
                _ if is_cause => (Evidence::Slip, 1.0),
                Kind::Overrun if is_usual => continue,
                Kind::Overrun => (Evidence::Flip, 0.5),
                _ if is_usual => (Evidence::Flip, 0.5),
                _ => (Evidence::Slip, 0.5),
            };
            let notes = diagnostic.notes.iter().map(|note| (&note.place, Some(&note.message)));
            for (place, note) in [(&diagnostic.place, None)].into_iter().chain(notes.take(1)) {
                let line = place.as_ref().and_then(|place| listing.line_of(place));
                let note = note.map(|note| format!(" On this line: {note}.")).unwrap_or_default();
                self.add(
                    line,
                    evidence,
                    strength,
                    format!("In the failing game, {}.{note}", diagnostic.message),
                );
                lines.extend(line);
            }
        }
        lines
    }

    pub(super) fn add_repairs(&mut self, lead: &Lead, repairs: Vec<Repair>) {
        let tried = lead.failing.len();
        for Repair { line, edit, cured, likelihood } in repairs {
            let games = share_of_games(lead, cured, tried);
            let reason = format!(
                "A small change to this line alone puts right {games}, and spoils no correct game that was tried."
            );
            if cured == tried {
                self.add(Some(line), Evidence::Repair, likelihood, reason);
                self.repairs.push((likelihood, edit));
            } else {
                self.add(
                    Some(line),
                    Evidence::PartialRepair,
                    cured as f64 / tried as f64 + likelihood / 8.0,
                    reason,
                );
            }
        }
    }

    pub(super) fn into_blame(mut self, listing: &Listing) -> Blame {
        self.clues.sort_by(|one, other| {
            other.evidence.cmp(&one.evidence).then(other.strength.total_cmp(&one.strength))
        });
        if std::env::var("DBG").is_ok() {
            for c in self.clues.iter().take(25) {
                eprintln!(
                    "{:?} {:.2} {}: {} | {}",
                    c.evidence,
                    c.strength,
                    c.line.number,
                    listing.text(c.line).trim(),
                    &c.reason[..c.reason.len().min(60)]
                );
            }
            eprintln!("{:?}\n", self.repairs);
        }
        let mut seen = BTreeSet::new();
        let likeliest =
            self.clues.into_iter().filter(|clue| seen.insert(clue.line)).take(MOST_SUSPECTS);
        let suspect = |Clue { line, reason, .. }| Suspect {
            file: listing.file_name(line.file),
            line: line.number,
            reason,
            source: listing.text(line).into(),
            procedure: listing.procedure(line, &self.callees).map(String::from),
        };
        self.repairs.sort_by(|one, other| other.0.total_cmp(&one.0));
        Blame {
            suspects: likeliest.map(suspect).collect(),
            repairs: self.repairs.into_iter().map(|(_, edit)| edit).collect(),
        }
    }
}

/// Such as `all 3 missed wins that were tried`.
fn share_of_games(lead: &Lead, count: usize, tried: usize) -> String {
    let [one, many] = lead.nouns();
    match tried {
        1 => format!("the {one}"),
        2 if count == 2 => format!("both {many} that were tried"),
        _ if count == tried => format!("all {tried} {many} that were tried"),
        _ => format!("{count} of the {tried} {many} that were tried"),
    }
}
