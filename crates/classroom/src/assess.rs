//! Grades a submission: chooses its program, has it played, and adds the packaging checks.

use crate::archive::Kind;
use crate::bundle::Bundle;
use crate::choice::{self, Program};
use crate::packaging::Package;
use crate::submission::Contents;
use crate::{Decision, Graded, Submission, names, points};
use inarow_grader::{Assignment, CheckId, CheckStatus, Hints, Verdict};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

/// How many programs are played when names do not settle which is meant.
const MOST_PLAYED: usize = 6;

impl Submission {
    /// Always gives a result. Whatever cannot be judged is left for review, with the reason.
    pub fn grade(&self, assignment: &Assignment, decision: &Decision) -> Graded {
        let assessor = Assessor { submission: self, assignment, hints: &decision.hints };
        // A fault of ours must cost one student a review, not the class its results.
        let mut graded = catch_unwind(AssertUnwindSafe(|| assessor.assess(&decision.files)))
            .unwrap_or_else(|_| assessor.for_review("The grader itself failed on this program."));
        graded.name.clone_from(&self.name);
        graded.notes.splice(..0, self.notes.iter().cloned());
        decision.apply(&mut graded, assignment);
        graded
    }
}

struct Assessor<'a> {
    submission: &'a Submission,
    assignment: &'a Assignment,
    hints: &'a Hints,
}

impl Assessor<'_> {
    fn assess(&self, named: &[String]) -> Graded {
        match &self.submission.contents {
            Contents::Bare { file, .. } => {
                if self.submission.text(file).is_some_and(|text| text.trim().is_empty()) {
                    return self.for_review(&format!("{file} is empty."));
                }
                let mut graded = self.play(std::slice::from_ref(file));
                graded.verdict.set_checks(self.assignment, Package::bare_checks());
                graded
            }
            Contents::Unpacked(bundle) => self.assess_bundle(bundle, named),
            Contents::PastLimit(limit) => Graded {
                is_unreadable: true,
                ..self.for_review(&format!("The submission was not opened: {limit}."))
            },
            Contents::NoSuchAttempt(stamp) => {
                self.for_review(&format!("The attempt `{stamp}` was asked for, but there is none."))
            }
        }
    }

    fn assess_bundle(&self, bundle: &Bundle, named: &[String]) -> Graded {
        let mut graded =
            if named.is_empty() { self.choose(bundle) } else { self.obey(bundle, named) };
        let package =
            Package::new(self.submission, bundle, self.assignment.package(), &graded.files);
        graded.readme = package.readme_text();
        if !graded.files.is_empty() {
            graded.notes.extend(bundle.unread_notes());
            graded.notes.extend(package.disagreement());
            let checks = package.checks();
            graded.verdict.set_checks(self.assignment, checks);
        }
        graded
    }

    fn obey(&self, bundle: &Bundle, named: &[String]) -> Graded {
        match named.iter().find(|file| self.submission.text(file).is_none()) {
            Some(lost) => self.for_review(&format!(
                "{lost} was asked for, but the text files are {}.",
                names::list(bundle.texts.iter().map(|(name, _)| name))
            )),
            None => Graded { chosen_because: Some("a person chose it".into()), ..self.play(named) },
        }
    }

    fn choose(&self, bundle: &Bundle) -> Graded {
        let asks_for_name = self.assignment.checks().any(|id| id == CheckId::PackageSourceName);
        let expected = asks_for_name.then_some(&*self.assignment.package().source);
        let choice::Shortlist { programs, mut reasons } =
            choice::shortlist(&bundle.texts, expected);
        if programs.is_empty() {
            let is_unreadable = !bundle.unread.is_empty();
            return Graded { is_unreadable, ..self.for_review(&why_no_source(bundle)) };
        }
        let (program, graded) = match self.play_off(&programs, &mut reasons) {
            Ok(winner) => winner,
            Err(doubt) => return self.for_review(&doubt),
        };
        // The game may well be in the file that could not be opened.
        if !bundle.unread.is_empty() && !takes_moves(&graded) && !program.names_the_game() {
            let unread: Vec<_> = bundle.unread_notes().collect();
            return self.for_review(&format!(
                "{} is not the game. {}",
                program.name(),
                unread.join(" ")
            ));
        }
        if reasons.is_empty() {
            reasons.push("it is the only program in the submission".into());
        }
        if program.files.len() > 1 {
            reasons.push("the files use one another's global labels".into());
        }
        if !program.included.is_empty() {
            reasons.push(format!("it includes {}", names::list(&program.included)));
        }
        Graded {
            chosen_because: Some(reasons.join("; ")),
            included: program.included.clone(),
            ..graded
        }
    }

    /// Plays the programs. One is chosen only if the choice makes no difference to the result,
    /// or if the others are not the game at all.
    fn play_off<'p>(
        &self,
        programs: &'p [Program],
        reasons: &mut Vec<String>,
    ) -> Result<(&'p Program, Graded), String> {
        let (played, unplayed) = programs.split_at(programs.len().min(MOST_PLAYED));
        let results = played.iter().map(|program| (program, self.play(&program.files)));
        let (mut games, mut others): (Vec<_>, Vec<_>) =
            results.partition(|(program, graded)| takes_moves(graded) || program.names_the_game());
        if games.is_empty() {
            games = std::mem::take(&mut others);
        }
        let statuses = |graded: &Graded| -> Vec<CheckStatus> {
            graded.verdict.checks.iter().map(|check| check.status).collect()
        };
        let agree = games.iter().all(|(_, graded)| statuses(graded) == statuses(&games[0].1));
        let may_hide_game = unplayed.iter().any(Program::names_the_game)
            || (!unplayed.is_empty() && !takes_moves(&games[0].1));
        if !agree || may_hide_game {
            let outcome = |(program, graded): &(&Program, Graded)| match graded.score() {
                Some(score) => format!("{} would score {}", program.name(), points(score)),
                None => format!("{} needs review", program.name()),
            };
            let untried =
                (!unplayed.is_empty()).then(|| format!("{} more were not tried", unplayed.len()));
            let outcomes = names::list(games.iter().map(outcome).chain(untried));
            return Err(format!("It is not clear which program is meant: {outcomes}."));
        }
        let name = |(program, _): &(&'p Program, Graded)| program.name();
        let others = names::list(others.iter().map(name).chain(unplayed.iter().map(Program::name)));
        if !others.is_empty() {
            reasons.push(format!("it is the game, unlike {others}"));
        }
        if games.len() > 1 {
            reasons.push(format!(
                "the result is the same for {}",
                names::list(games[1..].iter().map(name))
            ));
        }
        Ok(games.swap_remove(0))
    }

    fn play(&self, files: &[String]) -> Graded {
        let paths: Vec<_> = files.iter().map(PathBuf::from).collect();
        let verdict = inarow_grader::grade(self.submission, &paths, self.assignment, self.hints);
        Graded { files: files.into(), ..Graded::new(&self.submission.id, verdict) }
    }

    fn for_review(&self, reason: &str) -> Graded {
        Graded::new(&self.submission.id, Verdict::for_review(self.assignment, reason))
    }
}

/// Whether the program behaves as the game at all, however badly.
fn takes_moves(graded: &Graded) -> bool {
    let mut passed = graded.required(CheckStatus::Pass);
    passed.any(|check| matches!(check.id, CheckId::Drop | CheckId::Turns))
}

fn why_no_source(bundle: &Bundle) -> String {
    let mut sentences: Vec<_> = bundle.unread_notes().collect();
    let blank = bundle.texts.iter().filter(|(_, bytes)| bytes.trim_ascii().is_empty());
    let blank: BTreeSet<_> = blank.map(|(name, _)| name).collect();
    let describe = |(name, kind): (&String, &Kind)| {
        if blank.contains(&**name) { format!("{name} (empty)") } else { format!("{name} ({kind})") }
    };
    if !bundle.kinds.is_empty() {
        let files = names::list(bundle.kinds.iter().map(describe));
        sentences.push(format!("There is no assembly source in the submission, only {files}."));
    } else if sentences.is_empty() {
        sentences.push(match bundle.archives.first() {
            Some(archive) => format!("{} is an empty archive.", archive.name),
            None => "The submission is empty: no files were handed in.".into(),
        });
    }
    sentences.join(" ")
}
