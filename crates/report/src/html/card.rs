//! One finding on a student's page, with all its evidence.

use super::listing::Listings;
use super::{boards, lab, prose};
use crate::findings::{ADVICE_TITLE, Finding, POINTERS_TITLE};
use crate::{Origin, evidence};
use inarow_grader::{Check, Remark, Witness};
use maud::{Markup, html};

/// The anchor of the section that tells how to get `inarow`.
const GETTING: &str = "getting-inarow";
pub(super) const ADVICE: &str = "advice";

pub(super) fn card(finding: &Finding, listings: &Listings, origin: &Origin) -> Markup {
    let check = finding.check();
    html! {
        section.card.finding.review[!finding.is_fault()] id=(check.id) {
            header {
                h2 { (finding.title()) }
                (cost(finding))
            }
            p { (prose(&check.summary)) }
            @if let Some(sentence) = finding.knock_on_sentence() { p.quiet { (sentence) } }
            @for each in &check.remarks { (remark(each, listings)) }
            @if let Some(each) = &check.witness { (witness(check, each, origin)) }
            @if !finding.pointers.is_empty() {
                h3 { (POINTERS_TITLE) }
                ol.pointers { @for each in &finding.pointers { li { (remark(each, listings)) } } }
            }
            @if let Some(reference) = finding.reference() { p.reference { "Check: " (reference) } }
        }
    }
}

pub(super) fn advice(advice: &[Remark], listings: &Listings) -> Markup {
    html! {
        section.card id=(ADVICE) {
            h2 { (ADVICE_TITLE) }
            @for each in advice { (remark(each, listings)) }
        }
    }
}

pub(super) fn cost(finding: &Finding) -> Markup {
    match finding.cost() {
        Some(cost) => html! { span.badge.fail { (cost.replace('-', "−")) } },
        None if finding.is_fault() => html! { span.badge.fail { "to fix" } },
        None => html! { span.badge.review { "to review" } },
    }
}

pub(super) fn remark(remark: &Remark, listings: &Listings) -> Markup {
    let body = |remark: &Remark| {
        html! {
            p { (listings.link(remark)) (prose(&remark.message)) }
            @if let Some(source) = &remark.source { pre.paper { (source.trim()) } }
        }
    };
    html! {
        .remark {
            (body(remark))
            @if !remark.notes.is_empty() { ul { @for note in &remark.notes { li { (body(note)) } } } }
            @if let Some(tip) = &remark.tip { p.quiet { "Tip: " (prose(tip)) } }
        }
    }
}

fn witness(check: &Check, witness: &Witness, origin: &Origin) -> Markup {
    html! {
        @if !witness.moves.is_empty() { p { "Moves: " code { (evidence::moves(witness)) } } }
        @if let Some(typed) = evidence::typed(witness) { p { "Typed: " code { (typed) } } }
        @if let Some(evidence) = &witness.lab { (lab::evidence(evidence)) }
        .evidence {
            (boards::game(check, witness))
            @if let Some(png) = &witness.picture { (boards::display(png)) }
            @if !witness.screen.is_empty() { (boards::screen(&witness.screen)) }
        }
        @if !check.missed_lines.is_empty() { (boards::missed_lines(&check.missed_lines, witness)) }
        @if origin.can_replay(witness) { (command(check, origin)) }
    }
}

fn command(check: &Check, origin: &Origin) -> Markup {
    html! {
        figure.replay {
            figcaption { "See it for yourself " a href={ "#" (GETTING) } { "How do I run this?" } }
            div {
                pre.paper.command tabindex="0" role="group" aria-label="Replay command" { (origin.command(check.id)) }
                button.scripted type="button" hidden aria-label="Copy the replay command" { "Copy" }
            }
            small role="status" {}
        }
    }
}

/// What a student needs to know to use the commands on the cards.
pub(super) fn getting_inarow() -> Markup {
    html! {
        section id=(GETTING) {
            h2 { "How to run the commands" }
            p {
                "They use " code { "inarow" } ", the free program that graded your work. It is one file: "
                "ask the course staff for a copy, and put it on your PATH. If you have its source and Rust, "
                "install it with " code { "cargo install --locked --path ." }
            }
            p {
                "Paste a command into any terminal, in the folder with the files that you handed in. If it "
                "names a " code { ".toml" } " file, ask the staff for that too. With " code { "debug" }
                " in place of " code { "replay" } ", you can step through the run. Without " code { "inarow" } ", run your program as you usually do, and "
                "type the input that is shown."
            }
        }
    }
}
