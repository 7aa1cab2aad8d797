//! The evidence of a lab's case on a student's page.

use crate::inert_line;
use inarow_grader::Evidence;
use maud::{Markup, html};

pub(super) fn evidence(evidence: &Evidence) -> Markup {
    html! {
        @if !evidence.call.is_empty() {
            figure {
                figcaption { "The call" }
                pre.paper { @for line in &evidence.call { (inert_line(line)) "\n" } }
            }
        }
        @if !evidence.diff.is_empty() {
            figure {
                figcaption { "Expected (-) and actual (+)" }
                pre.paper.diff {
                    @for line in &evidence.diff {
                        span.expected[line.starts_with('-')].actual[line.starts_with('+')] { (inert_line(line)) "\n" }
                    }
                }
            }
        }
    }
}
