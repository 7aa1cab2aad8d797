//! Reads the programs of a class and of earlier terms, compares them, and writes the pages.

use super::OtherCode;
use crate::common;
use crate::grade::workers;
use anyhow::{Context, anyhow};
use inarow_classroom::report::{self, Author, Similarity};
use inarow_classroom::{Download, Graded, Pattern, Student, Submission, list};
use inarow_similarity::{Comparison, Pair, Program, Work};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

/// Starter code, and the downloads of earlier terms with their paths.
pub(crate) struct Background {
    starters: Vec<Program>,
    terms: Vec<(String, Download)>,
}

impl Background {
    pub(crate) fn open(others: &OtherCode, pattern: Option<&Pattern>) -> anyhow::Result<Self> {
        let starter = |path: &PathBuf| {
            let submission = Submission::open(path)?;
            let program = read(&submission, &submission.likeliest_program());
            let name = inarow_source::inert(&path.to_string_lossy());
            if program.as_ref().is_ok_and(Program::is_empty) {
                common::report(format!("warning: {name} has no instructions to leave out.\n"));
            }
            program.with_context(|| format!("cannot use {name} as starter code"))
        };
        // An earlier term may have come from another course system, so the pattern need not fit it.
        let term = |path: &PathBuf| {
            let download =
                Download::open(path, pattern, &[]).or_else(|_| Download::open(path, None, &[]))?;
            anyhow::Ok((term_name(path), download))
        };
        Ok(Self {
            starters: others.starter.iter().map(starter).collect::<Result<_, _>>()?,
            terms: others.earlier.iter().map(term).collect::<Result<_, _>>()?,
        })
    }
}

fn term_name(path: &Path) -> String {
    path.to_string_lossy().trim_end_matches(['/', '\\']).into()
}

fn read(submission: &Submission, files: &[String]) -> anyhow::Result<Program> {
    anyhow::ensure!(!files.is_empty(), "no assembly source was found");
    let paths: Vec<_> = files.iter().map(PathBuf::from).collect();
    // A fault of ours must cost one student the comparison, not the class its results.
    let outcome = catch_unwind(AssertUnwindSafe(|| Program::read(submission, &paths)));
    Ok(outcome.map_err(|_| anyhow!("the comparison itself failed on this program"))??)
}

/// One piece of work: a student's, or a team's under its first member.
struct Entry<'a> {
    team: Vec<&'a Student>,
    /// `None` for this term.
    term: Option<&'a (String, Download)>,
}

impl Entry<'_> {
    fn id(&self) -> String {
        let term = self.term.map(|(name, _)| format!("{name}/")).unwrap_or_default();
        term + &self.team[0].id
    }

    fn author(&self) -> Author {
        let names = list(self.team.iter().map(|member| member.name.as_ref().unwrap_or(&member.id)));
        Author::new(self.id(), Some(names).filter(|names| *names != self.team[0].id))
    }
}

/// Opens the work of one of this term's students.
type Opener<'a> = dyn Fn(&Student) -> Submission + Sync + 'a;

pub(crate) struct Survey<'a> {
    open: &'a Opener<'a>,
    results: &'a [Graded],
    starters: &'a [Program],
    /// One for each of `works`.
    entries: Vec<Entry<'a>>,
    works: Vec<Work>,
    unread: Vec<(String, anyhow::Error)>,
}

impl<'a> Survey<'a> {
    /// Compares the files that were graded, or for want of `results` the likeliest program of each submission.
    pub(crate) fn read(
        download: &'a Download,
        open: &'a Opener<'a>,
        results: &'a [Graded],
        Background { starters, terms }: &'a Background,
        jobs: Option<NonZeroUsize>,
    ) -> anyhow::Result<Self> {
        let downloads =
            std::iter::once((download, None)).chain(terms.iter().map(|term| (&term.1, Some(term))));
        let entries: Vec<_> = downloads
            .flat_map(|(download, term)| {
                download.teams().into_iter().map(move |team| Entry { team, term })
            })
            .collect();
        let graded: BTreeMap<_, _> =
            results.iter().map(|graded| (&graded.id, &graded.files)).collect();
        let mut survey = Self {
            open,
            results,
            starters,
            entries: Vec::new(),
            works: Vec::new(),
            unread: Vec::new(),
        };
        let programs = workers::each("Comparing", &entries, jobs, |entry| {
            let submission = survey.submission(entry);
            match graded.get(&entry.id()).filter(|files| !files.is_empty()) {
                Some(files) => read(&submission, files),
                None => read(&submission, &submission.likeliest_program()),
            }
        })?;
        for (entry, program) in entries.into_iter().zip(programs) {
            match program {
                Ok(program) => {
                    survey.works.push(Work::new(program, entry.term.is_some()));
                    survey.entries.push(entry);
                }
                Err(error) => survey.unread.push((entry.id(), error)),
            }
        }
        Ok(survey)
    }

    fn submission(&self, entry: &Entry) -> Submission {
        match entry.term {
            Some((_, download)) => download.submission(entry.team[0], None),
            None => (self.open)(entry.team[0]),
        }
    }

    pub(crate) fn compare(&self, least: f64) -> Findings<'_> {
        let comparison = Comparison::new(&self.works, self.starters);
        let pairs = comparison.pairs(least);
        let authors: Vec<_> = self.entries.iter().map(Entry::author).collect();
        let mut similarity = Similarity::new(&authors, &pairs, self.results);
        for (id, error) in &self.unread {
            similarity.leave_out(id, &error.to_string());
        }
        for (_, entry) in
            self.entries.iter().enumerate().filter(|&(work, _)| !comparison.has_enough(work))
        {
            similarity.leave_out(
                &entry.id(),
                "it has too little besides starter code and what much of the class shares",
            );
        }
        Findings { survey: self, comparison, pairs, similarity }
    }
}

pub(crate) struct Findings<'a> {
    survey: &'a Survey<'a>,
    comparison: Comparison<'a>,
    pairs: Vec<Pair>,
    pub(crate) similarity: Similarity,
}

impl Findings<'_> {
    /// How many pairs get a page.
    pub(crate) fn pages(&self) -> usize {
        self.pairs.len().min(Similarity::MOST_PAGES)
    }

    /// Hands `add` the name and the contents of each file.
    pub(crate) fn write(
        &self,
        mut add: impl FnMut(&str, String) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut add =
            |name: &str, contents| add(&format!("{}/{name}", Similarity::FOLDER), contents);
        for (index, &pair) in self.pairs[..self.pages()].iter().enumerate() {
            let [a, b] =
                [pair.a, pair.b].map(|work| self.survey.submission(&self.survey.entries[work]));
            let page = report::pair_page(
                &self.similarity,
                index,
                &self.comparison.passages(pair),
                [&a, &b],
            );
            add(&report::pair_page_name(index), page.unwrap_or_default())?;
        }
        add("index.html", report::similar_page(&self.similarity))?;
        add("pairs.json", self.similarity.json())
    }
}
