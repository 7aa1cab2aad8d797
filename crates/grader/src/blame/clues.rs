//! Collects what the experiments show about each line, and picks the suspects.

use super::course::{Course, Phase};
use super::listing::{Line, Listing};
use crate::Suspect;
use inarow_machine::Work;
use std::collections::{BTreeMap, BTreeSet};

const MOST_SUSPECTS: usize = 3;
/// Each computation between a line and what it feeds leaves it this share of the weight.
const FADING: f64 = 0.8;
/// A line that is further than this from what it feeds is not named for that alone.
const FURTHEST_MAKER: i32 = 2;
/// A clue is named only if it has this share of the best one's weight.
const WORTH_NAMING: f64 = 0.1;

/// Why a line is suspected. The figures are from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub(super) enum Evidence {
    /// A run-time check complains of it, but of sound games too, or only of a stray read.
    HarmlessSlip,
    /// It is only known to be where the failing move is decided.
    Place,
    /// A test that is missing would belong there.
    Gap,
    /// Nothing reads its result.
    Unused(f64),
    /// Flipping it cures the failing move, with this much relevance.
    Flip(f64),
    /// It sets this share of the failing games apart from all the sound ones.
    Contrast(f64),
    /// The program crashes or loops there, or starts a game unclean.
    Ending,
    Slip,
    /// An edit to it cures another fault, and it is of this much interest to this one.
    OtherRepair(f64),
    /// An edit to it cures this share of the failing games.
    PartialRepair(f64),
    /// An edit that is this likely cures them all.
    Repair(f64),
    /// A slip that was at work as the program crashed or looped.
    FatalSlip,
}

impl Evidence {
    fn weight(self) -> f64 {
        match self {
            Self::HarmlessSlip => 0.3,
            Self::Place => 0.35,
            Self::Unused(weight) => 1.3 * weight,
            Self::Gap => 0.55,
            Self::Flip(relevance) => relevance,
            Self::Contrast(share) => 1.1 * share,
            Self::Ending | Self::Slip => 1.2,
            Self::OtherRepair(interest) => 2.0 * interest,
            Self::PartialRepair(share) => 1.0 + share,
            Self::Repair(likelihood) => 3.0 + likelihood,
            Self::FatalSlip => 2.9,
        }
    }
}

/// How likely it is that an edit to a line would help, from 0 to 1, for each phase.
#[derive(Clone, Copy, Default)]
pub(super) struct Interest([f64; 3]);

impl Interest {
    pub(super) fn anywhere(share: f64) -> Self {
        Self([share; 3])
    }

    pub(super) fn only(phase: Phase, share: f64) -> Self {
        let mut interest = Self::default();
        interest.0[phase as usize] = share;
        interest
    }

    pub(super) fn during(self, phase: Phase) -> f64 {
        self.0[phase as usize]
    }

    pub(super) fn most(self) -> f64 {
        self.0.into_iter().fold(0.0, f64::max)
    }

    pub(super) fn raise(&mut self, other: Self) {
        self.0 = std::array::from_fn(|phase| self.0[phase].max(other.0[phase]));
    }
}

struct Clue {
    line: Line,
    weight: f64,
    reason: String,
}

/// The clues to one failed check.
pub(super) struct Clues<'a> {
    listing: &'a Listing,
    clues: Vec<Clue>,
    pub(super) focus: BTreeMap<Line, Interest>,
    /// The procedures that the failing games called.
    pub(super) callees: Vec<u32>,
}

impl<'a> Clues<'a> {
    pub(super) fn new(listing: &'a Listing) -> Self {
        Self { listing, clues: Vec::new(), focus: BTreeMap::new(), callees: Vec::new() }
    }

    pub(super) fn add(&mut self, address: u32, evidence: Evidence, reason: String) {
        self.add_line(self.listing.line_at(address), evidence, reason);
    }

    pub(super) fn add_line(&mut self, line: Option<Line>, evidence: Evidence, reason: String) {
        self.clues.extend(line.map(|line| Clue { line, weight: evidence.weight(), reason }));
    }

    pub(super) fn add_with_makers(
        &mut self,
        (course, step): (&Course, usize),
        evidence: Evidence,
        reason: String,
        effect: &str,
    ) {
        self.add(course.steps[step].address, evidence, reason);
        self.add_makers((course, step), evidence, effect);
    }

    /// Adds the lines that worked out what a step used. Each counts for less than the one before.
    pub(super) fn add_makers(
        &mut self,
        (course, step): (&Course, usize),
        evidence: Evidence,
        effect: &str,
    ) {
        let (listing, mut weight) = (self.listing, evidence.weight());
        let mut seen = BTreeSet::from_iter(listing.line_at(course.steps[step].address));
        let near = course
            .slice(listing, &[step])
            .into_iter()
            .take_while(|&(_, distance)| distance <= FURTHEST_MAKER);
        for maker in near.map(|(maker, _)| &course.steps[maker]) {
            let Some((code, (register, value))) =
                listing.chart.code_at(maker.address).zip(maker.result)
            else {
                continue;
            };
            let (line, passes_on) =
                (listing.line(code.span), code.work == Work::Copy && maker.has_makers());
            // An address says nothing to a student, and what was typed is not the program's doing.
            if !passes_on
                && code.work != Work::Service
                && i16::try_from(value).is_ok()
                && seen.insert(line)
            {
                weight *= FADING * FADING;
                self.clues.push(Clue {
                    line,
                    weight,
                    reason: format!("It puts {value} in `{register}`, which {effect}."),
                });
            }
        }
    }

    /// Takes an interest in the lines that feed `roots`.
    pub(super) fn look_behind(&mut self, course: &Course, roots: &[usize], interest: f64) {
        let (listing, mut seen) = (self.listing, BTreeSet::new());
        for (index, distance) in course.slice(listing, roots) {
            let (step, share) = (&course.steps[index], interest * FADING.powi(distance));
            if seen.insert((step.address, step.table, course.phase(index))) {
                self.look_at(
                    listing.line_at(step.address),
                    Interest::only(course.phase(index), share),
                );
                let table =
                    step.table.map(|variable| listing.line(listing.chart.variables[variable].span));
                self.look_at(table, Interest::anywhere(share.sqrt()));
            }
        }
    }

    pub(super) fn look_at(&mut self, line: Option<Line>, interest: Interest) {
        line.into_iter().for_each(|line| self.focus.entry(line).or_default().raise(interest));
    }

    /// The lines that have a clue, each with its weight.
    pub(super) fn lines(&self) -> Vec<(Line, f64)> {
        self.clues.iter().map(|clue| (clue.line, clue.weight)).collect()
    }

    pub(super) fn extend(&mut self, other: Self) {
        self.clues.extend(other.clues);
        self.callees.extend(other.callees);
    }

    pub(super) fn into_suspects(mut self) -> Vec<Suspect> {
        let listing = self.listing;
        self.clues.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        let least = self.clues.first().map_or(0.0, |best| best.weight * WORTH_NAMING);
        let mut seen = BTreeSet::new();
        let likeliest =
            self.clues.into_iter().filter(|clue| clue.weight >= least && seen.insert(clue.line));
        let suspect = |Clue { line, reason, .. }| Suspect {
            file: listing.file_name(line.file),
            line: line.number,
            reason,
            source: listing.text(line).into(),
            procedure: listing.procedure(line, &self.callees).map(String::from),
        };
        likeliest.take(MOST_SUSPECTS).map(suspect).collect()
    }
}
