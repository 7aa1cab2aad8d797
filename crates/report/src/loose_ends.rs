//! Whatever found no partner: files without a student, students without a row, and the like.

use crate::terminal::wrap;
use crate::{count, inert_line};
use inarow_intake::{Decisions, Download, Filled, points};

/// A terminal shows this many of each list. The class's page has them all.
const MOST_SHOWN: usize = 20;

/// Titled lists, none of them empty.
#[derive(Debug, Default)]
pub struct LooseEnds(pub(crate) Vec<(&'static str, Vec<String>)>);

impl LooseEnds {
    pub fn new(download: &Download, decisions: &Decisions, gradebook: Option<&Filled>) -> Self {
        let mut lists = vec![
            ("Files that match no student", download.unmatched().to_vec()),
            ("Decisions that match no student", decisions.unmatched(download)),
        ];
        if let Some(filled) = gradebook {
            lists.extend([
                ("Students with no row in the gradebook", filled.without_row.clone()),
                ("Gradebook rows with no submission", filled.without_submission.clone()),
                ("Gradebook cells left as they were (to review, or excused)", filled.left.clone()),
                ("Gradebook cells that had another grade", filled.replaced.clone()),
            ]);
        }
        lists.retain(|(_, items)| !items.is_empty());
        Self(lists)
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for (title, items) in &self.0 {
            text += &format!("\n{title}:\n");
            for item in items.iter().take(MOST_SHOWN) {
                text += &format!("  {}\n", inert_line(item));
            }
            if let more @ 1.. = items.len().saturating_sub(MOST_SHOWN) {
                wrap(&mut text, "  ", &format!("and {more} more, which index.html lists"));
            }
        }
        text
    }
}

/// What was entered in a gradebook, and how.
pub fn gradebook_sentence(filled: &Filled) -> String {
    let scaled = filled.scaled_to.map(|to| format!(", scaled to its {} points", points(to)));
    let by_name =
        if filled.paired_by_name { " No ID matched, so students were paired by name." } else { "" };
    let (scores, column) = (count(filled.entered, "score"), inert_line(&filled.column));
    format!("{scores} entered in \"{column}\"{}.{by_name}", scaled.unwrap_or_default())
}
