//! The list of similar pairs, and each pair's page of matching lines.

use super::{document, prose};
use crate::count;
use crate::similar::{Author, Similarity};
use inarow_intake::Submission;
use inarow_similarity::Passage;
use maud::{Markup, html};
use std::collections::BTreeMap;

const STYLE: &str = include_str!("../../assets/similar.css");
/// Guest programs can have lines of any length.
const LONGEST_LINE: usize = 300;

/// The file name of the page of the pair at `index`, beside the list.
pub fn pair_page_name(index: usize) -> String {
    format!("{}.html", index + 1)
}

/// The list of pairs. It must be named `index.html`, since the pairs' pages link back to it.
pub fn similar_page(similarity: &Similarity) -> String {
    let body = html! {
        header { div { h1 { "Similar programs" } p.quiet { (similarity.sentence()) } } }
        (caution())
        (pairs(similarity, "", Similarity::MOST_PAGES))
        @if similarity.pairs.len() > Similarity::MOST_PAGES {
            p { "These are the closest " (Similarity::MOST_PAGES) ". " code { "pairs.json" } " lists all." }
        }
        @if !similarity.left_out.is_empty() {
            h2 { "Not compared" }
            ul { @for each in &similarity.left_out { li { (each.id) ": " (prose(&each.reason)) } } }
        }
    };
    document("Similar programs", &[], None, &body)
}

fn caution() -> Markup {
    html! {
        p.quiet {
            "For the instructor only; no grade depends on this. The figure is the share of the smaller program that "
            "the other has too, leaving out starter code and what much of the class shares. It does not say why "
            "they are alike: a shared source or allowed teamwork looks the same, so read the lines."
        }
    }
}

/// The closest `most` pairs. `folder` leads to their pages, and ends in `/` unless it is empty.
pub(super) fn pairs(similarity: &Similarity, folder: &str, most: usize) -> Markup {
    html! {
        @if !similarity.pairs.is_empty() {
            table {
                thead { tr { th.number { "Alike" } th { "Pair" } } }
                tbody {
                    @for (index, pair) in similarity.pairs.iter().enumerate().take(most) {
                        tr {
                            td.number { (pair.percent()) }
                            td {
                                a href={ (folder) (pair_page_name(index)) } {
                                    (pair.authors[0].label()) " and " (pair.authors[1].label())
                                }
                                @for fault in &pair.faults {
                                    " " span.badge.review { "same rare fault" } " " small { (fault.title()) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The page of the pair at `index`, if there is one. `submissions` are the pair's, in its order.
pub fn pair_page(
    similarity: &Similarity,
    index: usize,
    passages: &[Passage],
    submissions: [&Submission; 2],
) -> Option<String> {
    let pair = similarity.pairs.get(index)?;
    let title = format!("{} and {}", pair.authors[0].label(), pair.authors[1].label());
    let mut texts = BTreeMap::new();
    for (side, file) in passages.iter().flat_map(|passage| passage.files.iter().enumerate()) {
        texts
            .entry((side, &**file))
            .or_insert_with(|| submissions[side].text(file).unwrap_or_default());
    }
    let sources: BTreeMap<_, Vec<_>> =
        texts.iter().map(|(&key, text)| (key, text.lines().collect())).collect();
    let body = html! {
        p { a href="index.html" { "‹ All pairs" } }
        header {
            div { h1 { (title) } p.quiet { (count(passages.len(), "matching passage")) } }
            .alike { strong { (pair.percent()) } " alike" }
        }
        (caution())
        @for fault in &pair.faults {
            section.card { h2 { "The same rare fault" } p { (fault.sentence()) } p.quiet { (prose(&fault.summary)) } }
        }
        @for each in passages {
            (passage(each, &pair.authors, [0, 1].map(|side| &sources[&(side, &*each.files[side])][..])))
        }
    };
    Some(document(&title, &[STYLE], None, &body))
}

fn passage(passage: &Passage, authors: &[Author; 2], sources: [&[&str]; 2]) -> Markup {
    html! {
        table.passage {
            thead { tr {
                @for (author, file) in authors.iter().zip(&passage.files) { th { (author.id) " " small { (file) } } }
            } }
            tbody.code {
                @for row in &passage.rows {
                    tr {
                        @for (lines, source) in row.iter().zip(sources) {
                            td {
                                @for number in lines.clone() {
                                    @let line = source.get(number - 1).map_or("", |line| line.trim());
                                    @if !line.is_empty() { div data-line=(number) { (clipped(line)) } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
