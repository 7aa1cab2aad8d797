//! The class's table of students, which its script sorts, searches and filters.

use super::{page_names, prose};
use crate::findings::faults;
use crate::overview::Overview;
use crate::titles::title;
use inarow_grader::{CheckId, Edit, Status};
use inarow_intake::{Graded, points};
use maud::{Markup, html};

/// Filters that are no check. The mark keeps them apart from the checks' ids.
const TO_REVIEW: &str = ":review";
const COMMENTED: &str = ":comment";

pub(super) fn roster(results: &[Graded], overview: &Overview, folder: &str) -> Markup {
    let mut rows: Vec<_> = results.iter().zip(page_names(results)).collect();
    rows.sort_by_key(|(graded, _)| urgency(graded));
    let has_names = results.iter().any(|graded| graded.name.is_some());
    let heading = |text: &str| html! { button type="button" { (text) } };
    html! {
        (filters(overview))
        table.roster {
            thead { tr {
                th { (heading("Student")) }
                @if has_names { th { (heading("Name")) } }
                th.number { (heading("Score")) }
                th { (heading("Findings")) }
            } }
            tbody {
                @for (graded, page) in &rows {
                    tr.urgent[urgency(graded) < 2] data-tags=(tags(graded)) {
                        td.id { a href={ (folder) "/" (page) } { (graded.id) } }
                        @if has_names { td.id { (graded.name.as_deref().unwrap_or_default()) } }
                        td.number data-key=(graded.score().unwrap_or(-1.0)) {
                            @match graded.score() {
                                Some(score) => (points(score)),
                                None if graded.awaits_marks() => span.badge { "to mark" },
                                None => span.badge.review { "to review" },
                            }
                        }
                        td { (findings(graded)) }
                    }
                }
            }
        }
    }
}

fn filters(overview: &Overview) -> Markup {
    html! {
        .filters role="search" hidden {
            input type="search" placeholder="Search names, findings and comments" aria-label="Search the class";
            select aria-label="Show only" {
                option value="" { "All students" }
                option value=(TO_REVIEW) { "To review" }
                option value=(COMMENTED) { "With a comment" }
                @for (id, students) in &overview.faults { option value=(id) { (title(*id)) " (" (students) ")" } }
            }
            output {}
        }
    }
}

/// Those without a score, then those with a doubt, then the rest.
fn urgency(graded: &Graded) -> u8 {
    match (graded.score(), graded.review_reason()) {
        _ if graded.awaits_marks() => 2,
        (None, _) => 0,
        (_, Some(_)) => 1,
        _ => 2,
    }
}

/// The filters that show this student.
fn tags(graded: &Graded) -> String {
    let mut tags: Vec<_> = faults(graded).map(|check| check.id.name()).collect();
    tags.extend((urgency(graded) < 2).then_some(TO_REVIEW));
    tags.extend(graded.comment.as_ref().map(|_| COMMENTED));
    tags.join(" ")
}

fn findings(graded: &Graded) -> Markup {
    let reason = graded.review_reason();
    let notes = graded.notes.iter().filter(|&note| Some(note) != reason.as_ref());
    html! {
        @if let Some(reason) = &reason { p { (prose(reason)) } }
        @for check in faults(graded) {
            span.fault title={ (check.id) ": " (check.summary.replace('`', "")) } { (title(check.id)) } " "
        }
        @if graded.status() == Status::Pass { span.quiet { "Nothing to fix" } }
        @for check in faults(graded) { @if let Some(each) = &check.edit { (edit(check.id, each)) } }
        @for note in graded.decided.iter().chain(notes) { p.quiet { (prose(note)) } }
        @if let Some(comment) = &graded.comment { p.comment { "Comment: " (prose(comment)) } }
    }
}

fn edit(id: CheckId, Edit { file, line, before, after, .. }: &Edit) -> Markup {
    html! {
        p.quiet.edit {
            "“" (title(id)) "” passes if " code { (before) } " in " (file) ", line " (line) ", "
            @if after.is_empty() { "is deleted" } @else { "becomes " }
            @for (index, line) in after.iter().enumerate() {
                @if index > 0 { " and then " } code { (line) }
            }
            "."
        }
    }
}
