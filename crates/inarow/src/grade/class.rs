//! `inarow grade --class`: from a course download to a folder of results.

use super::assignment::load_decisions;
use super::folder::{self, DECISIONS, FEEDBACK, Folder, GRADES, INDEX, PAGES, RESULTS};
use super::format::{Format, Results};
use super::marks::{self, MARKS};
use super::similar::{Background, Survey};
use super::{Args, workers};
use crate::common::{Status, print, report, wants_colour};
use anyhow::Context;
use inarow_classroom::report::{self as reports, LooseEnds, Origin, Similarity};
use inarow_classroom::{
    Decisions, Download, FeedbackZip, Gradebook, GradebookOptions, Graded, Marks, Student,
    Submission,
};
use inarow_grader::Assignment;
use inarow_similarity::STANDS_OUT;
use std::path::{Path, PathBuf};

struct Class<'a> {
    args: &'a Args,
    assignment: &'a Assignment,
    path: &'a Path,
    download: Download,
    decisions: Decisions,
    marks: Marks,
}

pub(super) fn execute(args: &Args, assignment: &Assignment, path: &Path) -> anyhow::Result<Status> {
    let usual = args.out.as_ref().map(|out| out.join(DECISIONS)).filter(|usual| usual.exists());
    let decisions_file = args.decisions.clone().or(usual);
    let decisions = load_decisions(decisions_file.as_deref(), assignment)?;
    // The results and the teacher's own files may lie inside an unpacked download.
    let earlier = |name| {
        let out = args.out.as_ref().filter(|out| out.join(RESULTS).exists());
        out.map(|out| out.join(name))
    };
    let own = [&args.out, &earlier(PAGES), &earlier(FEEDBACK), &args.gradebook, &decisions_file];
    let own = own.into_iter().flatten().map(PathBuf::as_path).chain(decisions.copies());
    let pairs = earlier(Similarity::FOLDER);
    let own = own.chain(args.others.paths()).chain(pairs.as_deref());
    let download = Download::open(path, args.pattern.as_ref(), &own.collect::<Vec<_>>())?;
    let marks = marks::load(args.out.as_deref(), assignment, &download)?;
    let class = Class { args, assignment, path, download, decisions, marks };
    if let Some(id) = &args.student {
        let results = class.grade(std::slice::from_ref(class.download.student(id)?))?;
        args.format.print(&Results { unmatched: &[], ..results }, args.explain)?;
    } else {
        class
            .grade_into(args.out.as_deref().context("--class needs --out DIR, for the results")?)?;
    }
    Ok(Status::SUCCESS)
}

impl Class<'_> {
    fn grade(&self, students: &[Student]) -> anyhow::Result<Results<'_>> {
        let outcomes = workers::grade_all(students, self.args.jobs, |student| {
            let decision = self.decisions.about(&student.id);
            let graded = self.download.grade(student, self.assignment, &decision, &self.marks);
            let origin = match decision.corrected_copy() {
                Some((path, copy)) => Origin::path(path, &copy, &graded),
                None => {
                    let attempt = graded.earlier_attempt.as_deref();
                    Origin::download(self.path, self.args.pattern.as_ref(), attempt, &graded)
                }
            };
            (self.args.complete(origin), graded)
        })?;
        let (origins, graded) = outcomes.into_iter().unzip();
        Ok(Results {
            assignment: self.assignment,
            graded,
            origins,
            unmatched: self.download.unmatched(),
        })
    }

    /// The sources are read again for each page, so that a large class is never in memory at once.
    fn graded_submission(&self, student: &Student, graded: &Graded) -> Submission {
        match self.decisions.about(&student.id).corrected_copy() {
            Some((_, copy)) => copy,
            None => self.download.submission(student, graded.earlier_attempt.as_deref()),
        }
    }

    fn open_gradebook(&self, path: &Path) -> anyhow::Result<Gradebook> {
        let mut options = GradebookOptions::default();
        options.column.clone_from(&self.args.column);
        options.id_column.clone_from(&self.args.id_column);
        options.comment_column.clone_from(&self.args.comment_column);
        options.sheet.clone_from(&self.args.sheet);
        Ok(Gradebook::open_with(path, &options, &self.download)?)
    }

    /// Whatever can be refused is refused before the grading starts.
    fn grade_into(&self, out: &Path) -> anyhow::Result<()> {
        let (args, students) = (self.args, self.download.students());
        args.format.check(students.len())?;
        let open =
            |path| anyhow::Ok((folder::gradebook_name(path, out)?, self.open_gradebook(path)?));
        let gradebook = args.gradebook.as_deref().map(open).transpose()?;
        let background = Background::open(&args.others, args.pattern.as_ref())?;
        std::fs::create_dir_all(out)
            .with_context(|| format!("cannot make the folder {}", out.display()))?;
        report(format!("Grading {}, {}.\n", self.path.display(), self.download.layout()));

        let results = self.grade(students)?;
        let graded = &results.graded;
        let filled = gradebook.map(|(name, gradebook)| (name, gradebook.fill(graded)));
        let mut loose_ends =
            LooseEnds::new(&self.download, &self.decisions, filled.as_ref().map(|(_, f)| f));
        loose_ends.add_marks_and_lateness(self.assignment, &self.marks, graded);

        let open = |student: &Student| match graded.iter().find(|each| each.id == student.id) {
            Some(graded) => self.graded_submission(student, graded),
            None => self.download.submission(student, None),
        };
        let survey = Survey::read(&self.download, &open, graded, &background, args.jobs)?;
        let findings = survey.compare(STANDS_OUT);
        let similarity = &findings.similarity;

        let mut folder = Folder::new(out)?;
        findings.write(|name, contents| folder.add(name, contents))?;
        let returned = self.add_pages(&mut folder, graded)?;
        let index = reports::class_page(self.assignment, graded, PAGES, &loose_ends, similarity);
        folder.add(INDEX, index)?;
        folder.add(GRADES, reports::csv(graded))?;
        folder.add(RESULTS, reports::json(self.assignment, graded, results.unmatched))?;
        if let Some((name, filled)) = &filled {
            folder.add(name, &filled.bytes)?;
        }
        // The file is read afresh, since a person may have saved it during the grading.
        if let Some(marks) = self.marks.completed(&out.join(MARKS))? {
            folder.batch.add(MARKS, marks)?;
        }
        if args.decisions.is_none() {
            folder.batch.add_if_absent(DECISIONS, Decisions::TEMPLATE)?;
        }
        let inputs: Vec<_> = args.gradebook.as_deref().into_iter().chain([self.path]).collect();
        let strangers = folder.publish(&inputs)?;
        loose_ends.add("Files that this run did not write, which may be out of date", strangers);

        let awaited = reports::awaited_marks(graded).map(|sentence| (MARKS, sentence));
        let filled = filled.as_ref().map(|(name, f)| (&**name, reports::gradebook_sentence(f)));
        let returned = returned.map(|pages| (FEEDBACK, reports::feedback_sentence(pages, graded)));
        let pairs = (findings.pages() > 0).then(|| (Similarity::FOLDER, similarity.sentence()));
        let lines = [awaited, filled, returned, pairs].into_iter().flatten();
        let lines: String =
            lines.map(|(name, text)| reports::file_line(&out.join(name), &text)).collect();
        let summary = |colour| {
            let gap = if lines.is_empty() { "" } else { "\n" };
            let (overview, index) = (reports::summary(graded, colour), out.join(INDEX));
            let loose_ends = loose_ends.text();
            format!(
                "{overview}{loose_ends}{gap}{lines}\nOpen {} to see the results.\n",
                index.display()
            )
        };
        if args.format == Format::Text {
            return Ok(print(summary(wants_colour(&std::io::stdout())))?);
        }
        report(summary(wants_colour(&std::io::stderr())));
        args.format.print(&results, args.explain)
    }

    /// Gives the number of pages in the zip for the course system, if there is one. A page goes
    /// back only once it has a score.
    fn add_pages(&self, folder: &mut Folder, graded: &[Graded]) -> anyhow::Result<Option<usize>> {
        let (mut zip, mut returned) = (FeedbackZip::new(&self.download), 0);
        let students = self.download.students().iter().zip(graded);
        for ((student, graded), name) in students.zip(reports::page_names(graded)) {
            let submission = self.graded_submission(student, graded);
            let page = reports::student_page(self.assignment, &submission, graded);
            if let Some(zip) = zip.as_mut().filter(|_| graded.score().is_some()) {
                returned += usize::from(zip.add(student, &page));
            }
            folder.add(&format!("{PAGES}/{name}"), page)?;
        }
        let Some(zip) = zip.filter(|_| returned > 0) else { return Ok(None) };
        folder.add(FEEDBACK, zip.finish())?;
        Ok(Some(returned))
    }
}
