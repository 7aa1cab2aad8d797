//! The class's page, for the teaching staff only.

use super::{document, page_names, status_badge};
use crate::overview::Overview;
use crate::{LooseEnds, count};
use inarow_grader::{Assignment, CheckStatus};
use inarow_intake::{Graded, points};
use maud::{Markup, PreEscaped, html};

const BINS: usize = 10;

/// The students' pages are linked under `folder`.
pub fn index_page(
    assignment: &Assignment,
    results: &[Graded],
    folder: &str,
    loose_ends: &LooseEnds,
) -> String {
    let overview = Overview::of(results);
    let body = html! {
        header {
            div { h1 { (assignment.name()) } p.quiet { (count(results.len(), "student")) } }
            .figures {
                .review { strong { (overview.to_review) } "to review" }
                .fail { strong { (overview.failed) } "failed" }
                .pass { strong { (overview.passed) } "passed" }
                @if let Some(median) = overview.median() { div { strong { (points(median)) } "median" } }
            }
        }
        .charts {
            (distribution(&overview, results.first().map_or(0.0, Graded::max_score)))
            (faults(&overview))
        }
        (table(results, folder))
        @for (title, items) in &loose_ends.0 {
            section { h2 { (title) } ul { @for item in items { li { (item) } } } }
        }
        p.quiet { "To settle a review, write a score in the decisions file and grade the class again." }
        script type="module" { (PreEscaped(include_str!("../../assets/sort.js"))) }
    };
    let (title, style) =
        (format!("{}: the class", assignment.name()), include_str!("../../assets/index.css"));
    document(&title, style, "; script-src 'unsafe-inline'", &body)
}

fn distribution(overview: &Overview, max_score: f64) -> Markup {
    let mut bins = [0_usize; BINS];
    for score in &overview.scores {
        bins[((score * BINS as f64 / max_score) as usize).min(BINS - 1)] += 1;
    }
    let tallest = bins.into_iter().max().unwrap_or(0).max(1);
    html! {
        section.card {
            h2 { "Scores" }
            .histogram {
                @for (bin, &students) in bins.iter().enumerate() {
                    div {
                        @if students > 0 { span { (students) } }
                        .bar style={ "--share:" (students * 100 / tallest) } {}
                        small { (points(max_score * bin as f64 / BINS as f64)) "+" }
                    }
                }
            }
        }
    }
}

fn faults(overview: &Overview) -> Markup {
    let most = overview.faults.first().map_or(1, |&(_, students)| students);
    html! {
        section.card {
            h2 { "Faults by number of students" }
            @if overview.faults.is_empty() { p.quiet { "No check failed." } }
            .faults {
                @for (id, students) in &overview.faults {
                    div { span { (id) } .bar style={ "--share:" (students * 100 / most) } {} span { (students) } }
                }
            }
        }
    }
}

/// Those without a score, then those with a doubt, then the rest.
fn urgency(graded: &Graded) -> u8 {
    match (graded.score(), graded.review_reason()) {
        (None, _) => 0,
        (_, Some(_)) => 1,
        _ if graded.status() == inarow_grader::Status::Fail => 2,
        _ => 3,
    }
}

fn table(results: &[Graded], folder: &str) -> Markup {
    let mut rows: Vec<_> = results.iter().zip(page_names(results)).collect();
    rows.sort_by_key(|(graded, _)| urgency(graded).min(2));
    let has_names = results.iter().any(|graded| graded.name.is_some());
    let heading = |text: &str| html! { button type="button" { (text) } };
    html! {
        table {
            thead { tr {
                th { (heading("Student")) }
                @if has_names { th { (heading("Name")) } }
                th { (heading("Result")) }
                th.number { (heading("Score")) }
                th { (heading("Findings")) }
            } }
            tbody {
                @for (graded, page) in &rows {
                    tr.urgent[urgency(graded) < 2] {
                        td.id { a href={ (folder) "/" (page) } { (graded.id) } }
                        @if has_names { td.id { (graded.name.as_deref().unwrap_or_default()) } }
                        td.tight data-key=(urgency(graded)) { (status_badge(graded)) }
                        td.number data-key=(graded.score().unwrap_or(-1.0)) { (graded.score().map(points).unwrap_or_default()) }
                        td { (findings(graded)) }
                    }
                }
            }
        }
    }
}

fn findings(graded: &Graded) -> Markup {
    html! {
        @if let Some(reason) = graded.review_reason() { p { (reason) } }
        @for check in graded.required(CheckStatus::Fail) { code title=(check.summary) { (check.id) } " " }
        @for note in graded.decided.iter().chain(&graded.notes) { p.quiet { (note) } }
    }
}
