//! The report for a terminal. JUnit and Gradescope quote its account of each finding.

mod lab;
mod lesson;
mod witness;

pub use lesson::{lesson, small_boards};

use super::terminal::{painted, wrap};
use super::{Origin, blocked_sentence, choice_sentence, count, grouped, inert_line};
use crate::findings::{ADVICE_TITLE, Finding, POINTERS_TITLE, findings, outlook};
use crate::titles::title;
use inarow_grader::{Check, CheckId, CheckKind, CheckStatus, Remark};
use inarow_intake::{Graded, points};
use inarow_source::inert;

/// How many of a check's remarks are shown unasked.
const FIRST_REMARKS: usize = 5;
const README_LINES: usize = 20;

#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct TextStyle {
    pub colour: bool,
    /// Whether to add what the grader learned, and every check that passed.
    pub explain: bool,
}

/// One submission's report.
pub fn text(graded: &Graded, origin: &Origin, style: TextStyle) -> String {
    let mut page = Page { text: String::new(), origin, style };
    page.heading(graded);
    findings(graded).iter().for_each(|finding| page.finding(finding));
    page.text.push('\n');
    page.remainder(graded);
    page.advice(&graded.verdict.advice);
    if style.explain || graded.review_reason().is_some() {
        page.section("What the grader learned", &graded.verdict.learned);
    }
    page.readme(graded);
    page.text.trim_end().to_owned() + "\n"
}

/// A check's summary and all its evidence, without colour.
pub(super) fn account(check: &Check, graded: &Graded, origin: &Origin) -> String {
    let style = TextStyle { colour: false, explain: true };
    let mut page = Page { text: String::new(), origin, style };
    page.wrapped("  ", &check.summary);
    page.evidence(check);
    page.pointers("  ", &graded.verdict.pointers(check));
    let lines = page.text.lines().map(|line| line.strip_prefix("  ").unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

/// What the run-time checks found, if anything, without colour.
pub(super) fn advice(graded: &Graded) -> Option<String> {
    let origin = &Origin::default();
    let mut page = Page { text: String::new(), origin, style: TextStyle::default() };
    page.advice(&graded.verdict.advice);
    Some(page.text.trim().to_owned()).filter(|text| !text.is_empty())
}

struct Page<'a> {
    text: String,
    origin: &'a Origin,
    style: TextStyle,
}

impl Page<'_> {
    fn line(&mut self, line: &str) {
        self.text += line.trim_end();
        self.text.push('\n');
    }

    /// A line with one blank line before it.
    fn paragraph(&mut self, line: &str) {
        self.text.truncate(self.text.trim_end().len());
        self.line(&format!("\n\n{line}"));
    }

    fn wrapped(&mut self, lead: &str, text: &str) {
        wrap(&mut self.text, lead, text);
    }

    fn heading(&mut self, graded: &Graded) {
        let name = graded.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        let mut score = match graded.score() {
            Some(score) => format!("{} of {} points", points(score), points(graded.max_score())),
            None => "no score until a person has looked".into(),
        };
        if graded.verdict.extra_credit > 0.0 {
            score += &format!(", extra credit {}", points(graded.verdict.extra_credit));
        }
        let outlook = outlook(graded).map(|outlook| format!(", {outlook}")).unwrap_or_default();
        self.line(&format!("{}: {score}{outlook}", inert_line(&(graded.id.clone() + &name))));
        let comment = graded.comment.as_ref().map(|comment| format!("Comment: {comment}"));
        let remarks = graded.notes.iter().chain(&graded.decided).cloned();
        for sentence in choice_sentence(graded).into_iter().chain(remarks).chain(comment) {
            self.wrapped("  ", &sentence);
        }
    }

    fn finding(&mut self, finding: &Finding) {
        let (word, lead) =
            if finding.is_fault() { ("fail", "To fix") } else { ("review", "To review") };
        let lead = painted(self.style.colour, word, lead);
        let cost = finding.cost().map(|cost| format!(" ({cost})")).unwrap_or_default();
        let reference = finding.reference().map(|ids| format!(" [{ids}]")).unwrap_or_default();
        self.line(&format!("\n{lead}: {}{cost}{reference}", finding.title()));
        self.wrapped("  ", &finding.check().summary);
        finding.knock_on_sentence().iter().for_each(|sentence| self.wrapped("  ", sentence));
        self.evidence(finding.check());
        self.pointers("  ", &finding.pointers);
        if self.style.explain {
            self.hidden_cases(&finding.checks);
        }
    }

    fn evidence(&mut self, check: &Check) {
        let shown = if self.style.explain { usize::MAX } else { FIRST_REMARKS };
        check.remarks.iter().take(shown).for_each(|remark| self.remark("  ", remark));
        if let more @ 1.. = check.remarks.len().saturating_sub(shown) {
            self.line(&format!("  ({more} more; --explain shows all)"));
        }
        if let Some(witness) = &check.witness {
            self.witness(check, witness);
        }
    }

    fn pointers(&mut self, indent: &str, pointers: &[Remark]) {
        if !pointers.is_empty() {
            self.paragraph(&format!("{indent}{POINTERS_TITLE}:"));
        }
        for Remark { message, place, source, .. } in pointers {
            let Some((place, source)) = place.as_ref().zip(source.as_ref()) else {
                self.wrapped(&format!("{indent}  "), message);
                continue;
            };
            self.line(&inert_line(&format!("{indent}  {place}: {}", source.trim())));
            self.wrapped(&format!("{indent}    "), message);
        }
    }

    fn advice(&mut self, advice: &[Remark]) {
        if !advice.is_empty() {
            self.paragraph(&format!("{ADVICE_TITLE}:"));
            advice.iter().for_each(|remark| self.remark("  ", remark));
        }
    }

    fn remark(&mut self, indent: &str, remark: &Remark) {
        let place = remark.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
        self.line(&inert_line(&format!("{indent}{place}{}", remark.message)));
        if let Some(source) = &remark.source {
            self.line(&format!("{indent}  | {}", inert_line(source.trim())));
        }
        remark.notes.iter().for_each(|note| self.remark("    ", note));
        if let Some(tip) = &remark.tip {
            self.wrapped("    tip: ", tip);
        }
    }

    /// The checks that need no evidence, in a line or two for each status.
    fn remainder(&mut self, graded: &Graded) {
        if let Some(sentence) = blocked_sentence(graded) {
            self.wrapped("Blocked: ", &sentence);
            self.reasons(graded.required(CheckStatus::Blocked));
        }
        let is_earned = |check: &&Check| {
            check.id.kind() == CheckKind::Extra && check.status == CheckStatus::Pass
        };
        let is_free =
            graded.required(CheckStatus::Skipped).all(|check| check.earned >= check.points);
        let skipped = if is_free { "Skipped, at no cost: " } else { "Skipped: " };
        let lists: [(_, Vec<_>); 3] = [
            ("Passed: ", graded.required(CheckStatus::Pass).collect()),
            ("Extra credit: ", graded.verdict.checks.iter().filter(is_earned).collect()),
            (skipped, graded.required(CheckStatus::Skipped).collect()),
        ];
        for (lead, checks) in lists.into_iter().filter(|(_, checks)| !checks.is_empty()) {
            if self.style.explain {
                self.line(lead);
                self.reasons(checks.into_iter());
            } else if !graded.files.is_empty() {
                self.wrapped(lead, &self.names(&checks));
            }
        }
        // This check only gives figures, for a person to judge by.
        let mut passed = graded.required(CheckStatus::Pass).filter(|_| !self.style.explain);
        if let Some(figures) = passed.find(|check| check.id == CheckId::SourceComments) {
            self.wrapped("Comments: ", &figures.summary);
        }
    }

    fn reasons<'c>(&mut self, checks: impl Iterator<Item = &'c Check>) {
        for checks in grouped(checks) {
            self.wrapped("  - ", &format!("{}: {}", self.names(&checks), checks[0].summary));
        }
    }

    /// Titles for a student. Whoever asks for an explanation gets the ids, which a decision needs.
    fn names(&self, checks: &[&Check]) -> String {
        let name = if self.style.explain { CheckId::name } else { title };
        checks.iter().map(|check| name(check.id)).collect::<Vec<_>>().join(", ")
    }

    fn section(&mut self, title: &str, sentences: &[String]) {
        if !sentences.is_empty() {
            self.paragraph(&format!("{title}:"));
            sentences.iter().for_each(|sentence| self.wrapped("  - ", sentence));
        }
    }

    fn readme(&mut self, graded: &Graded) {
        let Some(readme) = &graded.readme else { return };
        let shown = if self.style.explain { usize::MAX } else { README_LINES };
        self.paragraph("The student's readme:");
        for line in readme.lines().take(shown) {
            self.line(&format!("  > {}", inert(line)));
        }
        if let more @ 1.. = readme.lines().count().saturating_sub(shown) {
            self.line(&format!("  ({} more; --explain shows all)", count(more, "line")));
        }
    }
}
