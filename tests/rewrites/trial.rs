//! Rewrites one program, makes sure that it behaves as before, and compares the two verdicts.

use crate::comparison::Behaviour;
use crate::labels::played;
use crate::replay::replay;
use crate::rewrite::Rewrite;
use crate::submission::Submission;
use inarow_grader::CheckStatus::{Fail, Pass, Review};
use inarow_grader::Verdict;
use inarow_loader::Loaded;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Kept,
    Changed,
    /// The program has nothing for this rewrite to change, or its faults would change with it.
    DoesNotApply,
    /// The rewritten program behaves otherwise, so it is not graded.
    NotHarmless,
}

pub(crate) struct Original {
    path: PathBuf,
    submission: Submission,
    loaded: Option<Loaded>,
    assignment: Option<String>,
    behaviour: OnceLock<Behaviour>,
    graded: OnceLock<(String, Verdict)>,
}

impl Original {
    pub(crate) fn new(path: PathBuf, assignment: Option<String>) -> Self {
        let submission = Submission::read(&path);
        let loaded = submission.load();
        let (behaviour, graded) = Default::default();
        Self { path, submission, loaded, assignment, behaviour, graded }
    }

    pub(crate) fn is_masm(&self) -> bool {
        self.loaded.as_ref().is_some_and(|loaded| loaded.masm.is_some())
    }

    pub(crate) fn try_rewrite(&self, rewrite: Rewrite) -> Outcome {
        let Some(loaded) = &self.loaded else { return Outcome::DoesNotApply };
        let behaviour = self.behaviour.get_or_init(|| Behaviour::of(&*loaded.program));
        let rewritten = rewrite.apply(&self.submission, behaviour);
        if rewritten == self.submission {
            return Outcome::DoesNotApply;
        }
        let name = format!("{}-{rewrite:?}", self.path.file_stem().unwrap().display());
        let difference = match rewritten.load() {
            Some(new) => behaviour.difference(&Behaviour::of(&*new.program), rewrite),
            None => Some("does not assemble"),
        };
        if let Some(difference) = difference {
            println!("{name} is not graded: it {difference}");
            return Outcome::NotHarmless;
        }
        let (assignment, before) = self.graded.get_or_init(|| self.grade());
        if touches_a_fault(rewrite, &played(before, Fail)) {
            return Outcome::DoesNotApply;
        }
        if rewrite == Rewrite::OtherLanguage && rests_on_a_word(before) {
            println!("{name} is not graded: nobody could do without the meaning of its words");
            return Outcome::NotHarmless;
        }
        let after = rewritten.grade(assignment);
        let is_newly_reviewed =
            played(&after, Review).iter().any(|id| !played(before, Review).contains(id));
        if played(&after, Fail) == played(before, Fail) && !is_newly_reviewed {
            return Outcome::Kept;
        }
        // Random answers seldom get as far as the grader does, to a second game for one.
        let mut witnesses = after.checks.iter().filter_map(|check| check.witness.as_ref());
        let new = rewritten.load().unwrap();
        if rewrite == Rewrite::ReorderedData
            && witnesses.any(|it| replay(&*loaded.program, it).1 != replay(&*new.program, it).1)
        {
            println!("{name} relies on the order of its data");
            return Outcome::NotHarmless;
        }
        let change = format!("{assignment}: was {}, is now {}", findings(before), findings(&after));
        println!("{}: {change}", save(&name, &rewritten, &change).display());
        Outcome::Changed
    }

    /// A program with no label is graded for the assignment of which it passes most.
    fn grade(&self) -> (String, Verdict) {
        let candidates =
            self.assignment.as_deref().map_or(vec!["connect3", "connect4"], |it| vec![it]);
        let graded = candidates.into_iter().map(|name| (name.into(), self.submission.grade(name)));
        graded.max_by_key(|(_, verdict)| played(verdict, Pass).len()).unwrap()
    }
}

/// Whether the rewritten program may deserve another verdict, though random answers show no difference.
fn touches_a_fault(rewrite: Rewrite, failed: &[&str]) -> bool {
    match rewrite {
        // Text before the first board is a welcome.
        Rewrite::OpeningPage | Rewrite::OpeningQuestion => failed.contains(&"welcome"),
        // A faulty program may reach past an array, and then its neighbours decide what happens.
        Rewrite::ReorderedData => !failed.is_empty(),
        _ => false,
    }
}

/// Whether only the text tells which command to type, or that the result names the loser.
fn rests_on_a_word(verdict: &Verdict) -> bool {
    verdict.learned.iter().any(|fact| fact.starts_with("The word "))
        || played(verdict, Review) == ["winner"]
}

pub(crate) fn findings(verdict: &Verdict) -> String {
    format!("failing {:?} with {:?} to review", played(verdict, Fail), played(verdict, Review))
}

/// Saves a misjudged program as a folder for `inarow grade --explain`, with a note beside it.
pub(crate) fn save(name: &str, submission: &Submission, note: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rewrites").join(name);
    std::fs::create_dir_all(&folder).unwrap();
    for (file, text) in &submission.files {
        std::fs::write(folder.join(file), text).unwrap();
    }
    std::fs::write(folder.with_added_extension("txt"), format!("{note}\n")).unwrap();
    folder
}
