//! The student's source, with the lines that findings name marked in it.

use super::{card, prose};
use crate::findings::Finding;
use inarow_grader::{Remark, Verdict};
use inarow_intake::{Graded, Submission};
use maud::{Markup, html};
use std::collections::BTreeMap;

/// Longer sources are not listed on the page.
const LONGEST_LISTING: usize = 300_000;

pub(super) struct Listings {
    /// The name and the text of each file.
    files: Vec<(String, String)>,
}

/// The index of a file in [`Listings`], and a line from 1.
type Line = (usize, usize);

impl Listings {
    /// The graded files, and any other that a remark names.
    pub(super) fn new(submission: &Submission, graded: &Graded) -> Self {
        let Verdict { checks, advice, .. } = &graded.verdict;
        let remarks = checks.iter().flat_map(|check| &check.remarks).chain(advice);
        let named = remarks.flat_map(with_notes).filter_map(|remark| Some(place(remark)?.0));
        let named =
            named.chain(checks.iter().flat_map(|check| &check.suspects).map(|it| &*it.file));
        let mut listings = Self { files: Vec::new() };
        for file in graded.files.iter().chain(&graded.included).map(String::as_str).chain(named) {
            if listings.index(file).is_none()
                && let Some(text) = submission.text(file)
                && text.len() <= LONGEST_LISTING
            {
                listings.files.push((file.into(), text));
            }
        }
        listings
    }

    /// An include line may spell a name in another letter case.
    fn index(&self, file: &str) -> Option<usize> {
        let names = || self.files.iter().map(|(name, _)| name);
        let exact = names().position(|name| name == file);
        exact.or_else(|| names().position(|name| name.eq_ignore_ascii_case(file)))
    }

    fn line(&self, remark: &Remark) -> Option<Line> {
        let (file, line) = place(remark)?;
        let index = self.index(file)?;
        (1..=self.files[index].1.lines().count()).contains(&line).then_some((index, line))
    }

    /// A remark's place, as a link if its line is listed.
    pub(super) fn link(&self, remark: &Remark) -> Markup {
        let Some((file, line)) = place(remark) else { return html! {} };
        let target = self.line(remark).map(|line| format!("#{}", anchor(line)));
        html! { a.place href=[target] { (file) ", line " (line) } ": " }
    }

    pub(super) fn render(&self, findings: &[Finding], advice: &[Remark]) -> Markup {
        let mut marks: BTreeMap<Line, Vec<Markup>> = BTreeMap::new();
        let mut mark = |remarks: &[Remark], target: &str, title: &str| {
            for remark in remarks.iter().flat_map(with_notes) {
                let Some(line) = self.line(remark) else { continue };
                marks.entry(line).or_default().push(html! {
                    p { a href={ "#" (target) } { (title) } ": " (prose(&remark.message)) }
                });
            }
        };
        for finding in findings {
            let (check, title) = (finding.check(), finding.title());
            mark(&check.remarks, check.id.name(), &title);
            mark(&finding.pointers, check.id.name(), &title);
        }
        mark(advice, card::ADVICE, "Advice");
        html! {
            @for (index, (file, text)) in self.files.iter().enumerate() {
                details.listing open {
                    summary { h2 { "Source of " (file) } }
                    .code {
                        @for (number, code) in (1..).zip(text.lines()) {
                            @let marks = marks.get(&(index, number));
                            div.marked[marks.is_some()] id=(anchor((index, number))) data-line=(number) {
                                @if let Some(marks) = marks {
                                    mark { (code) } aside { @for mark in marks { (mark) } }
                                } @else { (code) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn anchor((file, line): Line) -> String {
    format!("f{file}-{line}")
}

fn with_notes(remark: &Remark) -> impl Iterator<Item = &Remark> {
    std::iter::once(remark).chain(&remark.notes)
}

/// The file and the line of `FILE:LINE:COLUMN`.
fn place(remark: &Remark) -> Option<(&str, usize)> {
    let (rest, _column) = remark.place.as_ref()?.rsplit_once(':')?;
    let (file, line) = rest.rsplit_once(':')?;
    Some((file, line.parse().ok()?))
}
