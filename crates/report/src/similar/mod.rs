//! The pairs of programs that stand out, for the instructor alone. They state a likeness, never its cause.

mod faults;

use crate::terminal::wrap;
use crate::{count, inert_line, to_json};
use faults::RareFaults;
use inarow_intake::Graded;
use inarow_similarity::Pair;
use serde::Serialize;

pub(crate) use faults::SharedFault;

const VERSION: u32 = 1;
/// A terminal shows this many pairs, and as many of the programs that were left out.
const MOST_SHOWN: usize = 20;

/// Whose a compared program is.
#[derive(Debug, Clone)]
pub struct Author {
    pub(crate) id: String,
    pub(crate) name: Option<String>,
}

impl Author {
    pub fn new(id: String, name: Option<String>) -> Self {
        Self { id, name }
    }

    pub(crate) fn label(&self) -> String {
        let name = self.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        format!("{}{name}", self.id)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Resemblance {
    pub(crate) authors: [Author; 2],
    pub(crate) score: f64,
    pub(crate) faults: Vec<SharedFault>,
}

impl Resemblance {
    pub(crate) fn percent(&self) -> String {
        format!("{:.0}%", self.score * 100.0)
    }
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct LeftOut {
    pub(crate) id: String,
    pub(crate) reason: String,
}

/// What comparing a class found.
#[derive(Debug, Clone, Default)]
pub struct Similarity {
    pub(crate) programs: usize,
    /// The closest first.
    pub(crate) pairs: Vec<Resemblance>,
    pub(crate) left_out: Vec<LeftOut>,
}

impl Similarity {
    /// Where the pages go, beside the class's page.
    pub const FOLDER: &str = "similar";
    /// Only this many of the closest pairs get a page.
    pub const MOST_PAGES: usize = 300;

    /// `pairs` index `authors`. `results` are the class's, if it was graded, and give the faults that a pair shares.
    pub fn new(authors: &[Author], pairs: &[Pair], results: &[Graded]) -> Self {
        let faults = RareFaults::of(results);
        let resemblance = |pair: &Pair| {
            let authors = [pair.a, pair.b].map(|index| authors[index].clone());
            Resemblance {
                faults: faults.shared(&authors[0].id, &authors[1].id),
                score: pair.score,
                authors,
            }
        };
        Self {
            programs: authors.len(),
            pairs: pairs.iter().map(resemblance).collect(),
            left_out: Vec::new(),
        }
    }

    /// Records why a student's work can be in no pair.
    pub fn leave_out(&mut self, id: &str, reason: &str) {
        self.left_out.push(LeftOut { id: id.into(), reason: reason.into() });
    }

    /// Such as `2 pairs stand out among 30 programs.`
    pub fn sentence(&self) -> String {
        let programs = count(self.programs, "program");
        match self.pairs.len() {
            0 => format!("No pair stands out among {programs}."),
            1 => format!("1 pair stands out among {programs}."),
            pairs => format!("{pairs} pairs stand out among {programs}."),
        }
    }

    pub fn text(&self) -> String {
        let mut text = self.sentence() + "\n";
        for pair in self.pairs.iter().take(MOST_SHOWN) {
            let [a, b] = pair.authors.each_ref().map(|author| inert_line(&author.label()));
            text += &format!("  {:>4}  {a} and {b}\n", pair.percent());
            pair.faults.iter().for_each(|fault| wrap(&mut text, "        ", &fault.sentence()));
        }
        text += &more(self.pairs.len());
        if !self.left_out.is_empty() {
            text += "\nNot compared:\n";
        }
        for LeftOut { id, reason } in self.left_out.iter().take(MOST_SHOWN) {
            wrap(&mut text, &format!("  {}: ", inert_line(id)), reason);
        }
        text + &more(self.left_out.len())
    }

    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Entry<'a> {
            a: &'a str,
            b: &'a str,
            score: f64,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            shared_faults: &'a [SharedFault],
        }
        #[derive(Serialize)]
        struct File<'a> {
            version: u32,
            pairs: Vec<Entry<'a>>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            not_compared: &'a [LeftOut],
        }
        let pairs = self.pairs.iter().map(|Resemblance { authors: [a, b], score, faults }| Entry {
            a: &a.id,
            b: &b.id,
            score: *score,
            shared_faults: faults,
        });
        to_json(&File { version: VERSION, pairs: pairs.collect(), not_compared: &self.left_out })
    }
}

fn more(total: usize) -> String {
    match total.saturating_sub(MOST_SHOWN) {
        0 => String::new(),
        more => format!("  and {more} more; --format json lists all\n"),
    }
}
