//! Whatever found no partner: files without a student, students without a row, and the like.

use crate::inert_line;
use crate::terminal::wrap;
use inarow_grader::Assignment;
use inarow_intake::{Decisions, Download, Filled, Graded, Marks, Timing};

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
                (
                    "Students whose name another has too (enter their scores by hand)",
                    filled.namesakes.clone(),
                ),
                ("Gradebook rows with no submission", filled.without_submission.clone()),
                (
                    "Gradebook cells left as they were (no score yet, or excused)",
                    filled.left.clone(),
                ),
                ("Gradebook cells that had another grade", filled.replaced.clone()),
            ]);
        }
        lists.retain(|(_, items)| !items.is_empty());
        Self(lists)
    }

    /// Adds a list, unless it is empty.
    pub fn add(&mut self, title: &'static str, items: Vec<String>) {
        self.0.extend((!items.is_empty()).then_some((title, items)));
    }

    pub fn add_marks_and_lateness(
        &mut self,
        assignment: &Assignment,
        marks: &Marks,
        results: &[Graded],
    ) {
        self.add("Marks that match no student", marks.unmatched().to_vec());
        let those = |is_wanted: fn(&Timing) -> bool| {
            results.iter().filter(move |graded| graded.timing().is_some_and(is_wanted))
        };
        let lateness =
            |graded: &Graded| Some(format!("{}: {}", graded.id, graded.timing()?.lateness()?));
        self.add("Late", those(|timing| timing.days_late > Some(0)).filter_map(lateness).collect());
        let flagged = those(|timing| timing.late == Some(true) && timing.days_late.is_none());
        self.add(
            "Flagged as late, with no time (nothing is taken off until a decision gives `days_late`)",
            flagged.map(|graded| graded.id.clone()).collect(),
        );
        if let (Some(_), timeless @ 1..) =
            (assignment.late(), those(|timing| timing.late.is_none()).count())
        {
            let whom = crate::count(timeless, "submission");
            let remedy =
                format!("The download gives no time for {whom}. A decision can give `days_late`.");
            self.add("Lateness was not judged", vec![remedy]);
        }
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
