//! One student's page. It holds nothing about anyone else, so it can be handed to that student.

use super::listing::Listings;
use super::{card, document, prose};
use crate::findings::{Finding, findings, outlook};
use crate::titles::title;
use crate::{Origin, blocked_sentence, choice_sentence};
use inarow_grader::{Assignment, Check, CheckKind, CheckStatus};
use inarow_intake::{Graded, Submission, points};
use maud::{Markup, html};

const STYLES: [&str; 2] =
    [include_str!("../../assets/student.css"), include_str!("../../assets/boards.css")];

pub fn student_page(assignment: &Assignment, submission: &Submission, graded: &Graded) -> String {
    let (origin, findings) = (Origin::own_folder(Some(assignment), graded), findings(graded));
    let listings = Listings::new(submission, graded);
    let mut witnesses = findings.iter().filter_map(|finding| finding.check().witness.as_ref());
    let has_commands = witnesses.any(|witness| origin.can_replay(witness));
    let body = html! {
        (heading(assignment, graded))
        (contents(&findings))
        (notices(graded))
        @for finding in &findings { (card::card(finding, &listings, &origin)) }
        @if !graded.verdict.advice.is_empty() { (card::advice(&graded.verdict.advice, &listings)) }
        @if has_commands { (card::getting_inarow()) }
        @if !graded.files.is_empty() { (table(graded, &listings)) }
        @if let Some(readme) = &graded.readme {
            section { h2 { "Readme" } pre.paper { (readme) } }
        }
        @if !graded.verdict.learned.is_empty() {
            details open[graded.review_reason().is_some()] {
                summary { h2 { "What the grader learned about the program" } }
                ul { @for sentence in &graded.verdict.learned { li { (prose(sentence)) } } }
            }
        }
        (listings.render(&findings, &graded.verdict.advice))
    };
    let title = format!("{}: {}", graded.id, assignment.name());
    document(
        &title,
        &STYLES,
        has_commands.then_some(include_str!("../../assets/student.js")),
        &body,
    )
}

fn heading(assignment: &Assignment, graded: &Graded) -> Markup {
    html! {
        header {
            div {
                h1 { (graded.name.as_ref().unwrap_or(&graded.id)) }
                p.quiet { @if graded.name.is_some() { (graded.id) " · " } (assignment.name()) }
            }
            .score {
                @match graded.score() {
                    Some(score) => { strong { (points(score)) } " / " (points(graded.max_score())) },
                    None => "No score yet",
                }
                @if let Some(outlook) = outlook(graded) { p { (outlook) } }
                @if graded.verdict.extra_credit > 0.0 {
                    p { "Extra credit: " (points(graded.verdict.extra_credit)) }
                }
            }
        }
    }
}

/// A way to each card, if there are several.
fn contents(findings: &[Finding]) -> Markup {
    html! {
        @if findings.len() > 1 {
            nav aria-label="What to fix" { ol {
                @for finding in findings {
                    li { a href={ "#" (finding.check().id) } { (finding.title()) } " " (card::cost(finding)) }
                }
            } }
        }
    }
}

fn notices(graded: &Graded) -> Markup {
    html! {
        @if let Some(comment) = &graded.comment {
            blockquote { strong { "From the course staff: " } (prose(comment)) }
        }
        ul.notes {
            @if graded.score().is_none() { li { "A person will look at this submission and score it." } }
            @for sentence in &graded.decided { li { (prose(sentence)) } }
            @if let Some(sentence) = choice_sentence(graded) { li { (prose(&sentence)) } }
            @for sentence in &graded.notes { li { (prose(sentence)) } }
            @if let Some(sentence) = blocked_sentence(graded) { li { (sentence) } }
        }
    }
}

fn table(graded: &Graded, listings: &Listings) -> Markup {
    html! {
        section {
            h2 { "All checks" }
            table.checks {
                thead { tr { th { "Check" } th { "Result" } th.number { "Points" } th { "What was seen" } } }
                tbody { @for check in &graded.verdict.checks { (row(check, graded, listings)) } }
            }
        }
    }
}

fn row(check: &Check, graded: &Graded, listings: &Listings) -> Markup {
    let is_extra = check.id.kind() == CheckKind::Extra;
    let is_judged = matches!(check.status, CheckStatus::Pass | CheckStatus::Fail);
    let (class, result) = match check.status {
        CheckStatus::Pass => ("pass", "passed"),
        _ if is_extra => ("", "not seen"),
        CheckStatus::Fail => ("fail", "to fix"),
        CheckStatus::Blocked => ("", "not judged"),
        CheckStatus::Skipped => ("", "skipped"),
        _ => ("review", "to review"),
    };
    html! {
        tr {
            td title=(check.id) { (title(check.id)) @if is_extra { small { " (extra credit)" } } }
            td.tight { span class={ "badge " (class) } { (result) } }
            td.number {
                @if graded.score().is_some() || is_judged { (points(check.earned)) } @else { "?" }
                " / " (points(check.points))
            }
            td {
                (prose(&with_titles(check, graded)))
                @if check.cases > 1 { small { " (" (check.cases) " cases)" } }
                // The remarks of a failure stand with its evidence, above.
                @if check.status == CheckStatus::Pass {
                    @for remark in &check.remarks { (card::remark(remark, listings)) }
                }
            }
        }
    }
}

/// A summary that names the failed check behind it, with that check's title for its id.
fn with_titles(check: &Check, graded: &Graded) -> String {
    graded.required(CheckStatus::Fail).fold(check.summary.clone(), |summary, failed| {
        summary.replace(&format!("`{}`", failed.id), &format!("“{}”", title(failed.id)))
    })
}
