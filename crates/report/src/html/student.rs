//! One student's page. It holds nothing about anyone else, so it can be handed to that student.

use super::{badge, boards, document, status_badge};
use crate::{
    FIRST_REMARKS, Origin, blocked_sentence, check_word, choice_sentence, count, evidence, grouped,
};
use inarow_grader::{Assignment, Check, CheckKind, CheckStatus, Remark, Witness};
use inarow_intake::{Graded, Submission, points};
use maud::{Markup, html};

/// Longer sources are not listed on the page.
const LONGEST_LISTING: usize = 300_000;

pub fn student_page(assignment: &Assignment, submission: &Submission, graded: &Graded) -> String {
    let origin = Origin::own_folder(graded);
    let findings =
        [CheckStatus::Fail, CheckStatus::Review].map(|status| grouped(graded.required(status)));
    let body = html! {
        (heading(assignment, graded))
        (notices(graded))
        @for checks in findings.iter().flatten() { (finding(checks, &origin)) }
        @if !graded.files.is_empty() { (table(graded)) }
        @if let Some(readme) = &graded.readme {
            section { h2 { "Readme" } pre.paper { (readme) } }
        }
        @if !graded.verdict.learned.is_empty() {
            details open[graded.review_reason().is_some()] {
                summary { "What the grader learned about the program" }
                ul { @for sentence in &graded.verdict.learned { li { (sentence) } } }
            }
        }
        @for file in graded.files.iter().chain(&graded.included) { (listing(submission, file)) }
    };
    let title = format!("{}: {}", graded.id, assignment.name());
    document(&title, include_str!("../../assets/student.css"), "", &body)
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
                    Some(score) => { strong { (points(score)) } " / " (points(graded.max_score())) " " },
                    None => "No score yet ",
                }
                (status_badge(graded))
                @if graded.verdict.extra_credit > 0.0 {
                    p.quiet { "Extra credit: " (points(graded.verdict.extra_credit)) }
                }
            }
        }
    }
}

fn notices(graded: &Graded) -> Markup {
    html! {
        @if let Some(comment) = &graded.comment {
            blockquote { strong { "From the course staff: " } (comment) }
        }
        ul.notes {
            @if graded.score().is_none() { li { "A person will look at this submission and score it." } }
            @for sentence in &graded.decided { li { (sentence) } }
            @if let Some(sentence) = choice_sentence(graded) { li { (sentence) } }
            @for sentence in &graded.notes { li { (sentence) } }
            @if let Some(sentence) = blocked_sentence(graded) { li { (sentence) } }
        }
    }
}

fn finding(checks: &[&Check], origin: &Origin) -> Markup {
    let check = checks[0];
    let ids: Vec<_> = checks.iter().map(|check| check.id.name()).collect();
    let (first, more) = check.remarks.split_at(check.remarks.len().min(FIRST_REMARKS));
    let lost: f64 = checks.iter().map(|check| check.points - check.earned).sum();
    html! {
        section class={ "card " (check_word(check.status)) } id=(check.id) {
            h2 {
                (badge(check_word(check.status))) " "
                @if ids.len() > 4 { (count(ids.len(), "check")) } @else { (ids.join(", ")) }
                small {
                    @if check.cases > 1 && check.failures > 0 { (check.failures) " of " (check.cases) " cases · " }
                    @if check.status == CheckStatus::Fail { "−" (points(lost)) }
                }
            }
            p { (check.summary) }
            @for each in first { (remark(each)) }
            @if !more.is_empty() {
                details { summary { (more.len()) " more" } @for each in more { (remark(each)) } }
            }
            @if let Some(each) = &check.witness { (witness(each, check.id.name(), origin)) }
            @if !check.missed_lines.is_empty() {
                (boards::missed_lines(&check.missed_lines, check.witness.as_ref().and_then(|w| w.expected.as_ref())))
            }
        }
    }
}

fn remark(remark: &Remark) -> Markup {
    html! {
        .remark {
            p { @if let Some(place) = &remark.place { code { (place) } " " } (remark.message) }
            @if let Some(source) = &remark.source { pre.paper { (source.trim()) } }
            @if let Some(tip) = &remark.tip { p.quiet { "Tip: " (tip) } }
        }
    }
}

fn witness(witness: &Witness, key: &str, origin: &Origin) -> Markup {
    html! {
        @if !witness.moves.is_empty() { p { "Moves: " code { (evidence::moves(witness)) } } }
        @if let Some(typed) = evidence::typed(witness) { p { "Typed: " code { (typed) } } }
        .evidence {
            (boards::boards(witness, key))
            @if !witness.screen.is_empty() { (boards::screen(&witness.screen)) }
        }
        figure {
            figcaption { "Replay it" small { " in a shell, in the folder with the submitted files" } }
            pre.paper.command { (origin.command(witness)) }
        }
    }
}

fn table(graded: &Graded) -> Markup {
    html! {
        section {
            h2 { "All checks" }
            table {
                thead { tr { th { "Check" } th { "Result" } th.number { "Points" } th.number { "Cases" } th { "Summary" } } }
                tbody { @for check in &graded.verdict.checks { (row(check, graded.score().is_some())) } }
            }
        }
    }
}

fn row(check: &Check, is_scored: bool) -> Markup {
    let is_unearned = check.id.kind() == CheckKind::Extra && check.status != CheckStatus::Pass;
    let is_judged = matches!(check.status, CheckStatus::Pass | CheckStatus::Fail);
    html! {
        tr {
            td.tight { (check.id) }
            td.tight { @if is_unearned { span.badge.skipped { "not seen" } } @else { (badge(check_word(check.status))) } }
            td.number { @if is_scored || is_judged { (points(check.earned)) } @else { "?" } " / " (points(check.points)) }
            td.number { @if check.cases > 0 { (check.cases) } }
            td {
                (check.summary)
                // The remarks of a failure stand with its evidence, above.
                @if check.status == CheckStatus::Pass { @for each in &check.remarks { (remark(each)) } }
            }
        }
    }
}

fn listing(submission: &Submission, file: &str) -> Markup {
    let text = submission.text(file).filter(|text| text.len() <= LONGEST_LISTING);
    let Some(text) = text else { return html! {} };
    let numbers: String = (1..=text.lines().count()).map(|number| format!("{number}\n")).collect();
    html! {
        details.listing {
            summary { "Source of " (file) }
            // A browser drops one line break after `<pre>`, so that one is ours.
            .paper { pre.quiet aria-hidden="true" { (numbers) } pre { "\n" (text) } }
        }
    }
}
