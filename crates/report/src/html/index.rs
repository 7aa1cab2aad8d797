//! The class's page, for the teaching staff only.

use super::roster::roster;
use super::{document, prose, similar};
use crate::Similarity;
use crate::overview::Overview;
use crate::titles::title;
use crate::{LooseEnds, count};
use inarow_grader::Assignment;
use inarow_intake::{Graded, points};
use maud::{Markup, html};

const BINS: usize = 10;
const PAIRS_SHOWN: usize = 10;

/// The students' pages are linked under `folder`.
pub fn index_page(
    assignment: &Assignment,
    results: &[Graded],
    folder: &str,
    loose_ends: &LooseEnds,
) -> String {
    class_page(assignment, results, folder, loose_ends, &Similarity::default())
}

/// Like [`index_page`], with the closest of the similar pairs.
pub fn class_page(
    assignment: &Assignment,
    results: &[Graded],
    folder: &str,
    loose_ends: &LooseEnds,
    similarity: &Similarity,
) -> String {
    let overview = Overview::of(results);
    let body = html! {
        header {
            div { h1 { (assignment.name()) } p.quiet { (count(results.len(), "student")) } }
            .figures {
                @if let Some(median) = overview.median() { div { strong { (points(median)) } "median" } }
                div { strong { (overview.faultless) } "nothing to fix" }
                div { strong { (overview.with_faults) } "something to fix" }
                @if overview.to_mark > 0 { div { strong { (overview.to_mark) } "to mark" } }
                div.review[overview.to_review > 0] { strong { (overview.to_review) } "to review" }
            }
        }
        .charts {
            (distribution(&overview, results.first().map_or(0.0, Graded::max_score)))
            (faults(&overview))
        }
        @if similarity.programs > 1 { (closest_pairs(similarity)) }
        (roster(results, &overview, folder))
        @for (title, items) in &loose_ends.0 {
            section { h2 { (title) } ul { @for item in items { li { (prose(item)) } } } }
        }
        p.quiet { "To settle a review, write a score in the decisions file and grade the class again." }
    };
    let title = format!("{}: the class", assignment.name());
    let (style, script) =
        (include_str!("../../assets/index.css"), include_str!("../../assets/index.js"));
    document(&title, &[style], Some(script), &body)
}

/// Closed at first, since this page is often on a screen that others can see.
fn closest_pairs(similarity: &Similarity) -> Markup {
    let folder = format!("{}/", Similarity::FOLDER);
    html! {
        details.card.similar {
            summary { h2 { "Similar programs" } " " (similarity.sentence()) }
            (similar::pairs(similarity, &folder, PAIRS_SHOWN))
            p { a href={ (folder) "index.html" } { "All pairs, and what was not compared" } }
        }
    }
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
            @if overview.faults.is_empty() { p.quiet { "No fault was found." } }
            .faults {
                @for (id, students) in &overview.faults {
                    button type="button" value=(id) title="Show these students" {
                        span { (title(*id)) }
                        span { span.bar style={ "--share:" (students * 100 / most) } {} }
                        span { (students) }
                    }
                }
            }
        }
    }
}
