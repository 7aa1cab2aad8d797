//! Grades a submission: chooses its program, has it played, and adds the packaging checks.

use crate::archive::Kind;
use crate::bundle::Bundle;
use crate::choice::{self, Program, play_off, takes_moves};
use crate::packaging::{self, Package};
use crate::submission::Contents;
use crate::tally::Tally;
use crate::{Decision, Graded, Submission, names, rulings};
use inarow_grader::{Assignment, CheckId, Hints, Verdict};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

impl Submission {
    /// Always gives a result. Whatever cannot be judged is left for review, with the reason.
    /// Lateness and marks belong to a class: see [`Download::grade`](crate::Download::grade).
    pub fn grade(&self, assignment: &Assignment, decision: &Decision) -> Graded {
        let mut graded = self.assess(assignment, decision);
        Tally { assignment, decision, marks: None, percent_off: 0.0 }.apply(&mut graded);
        graded
    }

    /// The checks and their points, with a person's rulings on them.
    pub(crate) fn assess(&self, assignment: &Assignment, decision: &Decision) -> Graded {
        let assessor = Assessor { submission: self, assignment, hints: &decision.hints };
        let assess = || match &decision.copy {
            Some(copy) => assessor.assess_copy(copy, &decision.files),
            None => assessor.assess(&decision.files),
        };
        // A fault of ours must cost one student a review, not the class its results.
        let mut graded = catch_unwind(AssertUnwindSafe(assess))
            .unwrap_or_else(|_| assessor.for_review("The grader itself failed on this program."));
        graded.id.clone_from(&self.id);
        graded.name.clone_from(&self.name);
        graded.notes.splice(..0, self.notes.iter().cloned());
        rulings::apply(&decision.checks, &mut graded, assignment);
        packaging::keep_review(&mut graded.verdict, assignment);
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
        let files = graded.files.clone();
        self.check_package(bundle, &files, &mut graded);
        graded
    }

    /// The copy is played. The packaging is still the upload's, if that holds a program.
    fn assess_copy(&self, path: &Path, named: &[String]) -> Graded {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut graded = match Submission::open(path) {
            Ok(copy) => Assessor { submission: &copy, ..*self }.assess(named),
            Err(error) => return self.for_review(&format!("The corrected copy is lost: {error}.")),
        };
        graded
            .decided
            .push(format!("A corrected copy, {name}, was graded in place of the upload."));
        if let Contents::Unpacked(bundle) = &self.submission.contents
            && let Some(program) = self.shortlist(bundle).programs.first()
        {
            self.check_package(bundle, &program.files, &mut graded);
        }
        graded
    }

    fn check_package(&self, bundle: &Bundle, files: &[String], graded: &mut Graded) {
        let package = Package::new(self.submission, bundle, self.assignment, files);
        graded.readme = package.readme_text();
        if !files.is_empty() {
            graded.notes.extend(bundle.unread_notes());
            graded.notes.extend(package.disagreement());
            graded.verdict.set_checks(self.assignment, package.checks());
        }
    }

    fn shortlist(&self, bundle: &Bundle) -> choice::Shortlist {
        let asks_for_name = self.assignment.checks().any(|id| id == CheckId::PackageSourceName);
        choice::shortlist(
            &bundle.texts,
            asks_for_name.then_some(&*self.assignment.package().source),
            self.assignment.lab(),
        )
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
        let choice::Shortlist { programs, mut reasons } = self.shortlist(bundle);
        if programs.is_empty() {
            let is_unreadable = !bundle.unread.is_empty();
            return Graded { is_unreadable, ..self.for_review(&why_no_source(bundle)) };
        }
        let (program, graded) = match play_off(&programs, |files| self.play(files), &mut reasons) {
            Ok(winner) => winner,
            Err(doubt) => return Graded { is_ambiguous: true, ..self.for_review(&doubt) },
        };
        if may_be_unread(bundle, program, &graded) {
            let unread = bundle.unread_notes().collect::<Vec<_>>().join(" ");
            let doubt = format!("{unread} So {} may not be all of the game.", program.name());
            return self.for_review(&doubt);
        }
        // The last reason is the one that settled it.
        reasons.reverse();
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

    fn play(&self, files: &[String]) -> Graded {
        let paths: Vec<_> = files.iter().map(PathBuf::from).collect();
        let verdict = inarow_grader::grade(self.submission, &paths, self.assignment, self.hints);
        Graded { files: files.into(), ..Graded::new(&self.submission.id, verdict) }
    }

    fn for_review(&self, reason: &str) -> Graded {
        Graded::new(&self.submission.id, Verdict::for_review(self.assignment, reason))
    }
}

/// Whether the game, or a part of it, may be among what could not be read.
fn may_be_unread(bundle: &Bundle, chosen: &Program, graded: &Graded) -> bool {
    let is_cut_short = bundle.archives.iter().any(|archive| {
        chosen.name().starts_with(&archive.prefix)
            && bundle.unread.iter().any(|(name, _)| *name == archive.name)
    });
    let is_convincing = choice::draft_marks(names::file_name(chosen.name())) == 0
        && (takes_moves(graded) || chosen.names_the_game);
    let is_source = |name: &str| choice::is_named_as_source(name) && choice::draft_marks(name) == 0;
    is_cut_short || bundle.unread.iter().any(|(name, _)| !is_convincing || is_source(name))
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
