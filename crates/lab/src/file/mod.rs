//! Makes a [`Lab`] of an assignment file's tables, or finds the first mistake in them.

mod call;
mod notation;
mod proof;
mod shelf;
mod snapshot;
mod tables;

pub use tables::{CallTable, OutputTable, Paths, Tables};

use crate::case::{Call, Case, Conditions, Input, Printed};
use crate::lab::{Allowance, Lab};
use crate::printed::with_plain_line_ends;
use crate::stage::DataFiles;
use crate::subject::{Subject, load};
use call::{CallReader, OUTPUT};
use inarow_loader::LoadError;
use inarow_machine::InputMode;
use inarow_source::Folder;
use notation::Notation;
use shelf::{Shelf, path_of};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use tables::Shared;
use toml::{Spanned, Value};

const MOST_POINTS: f64 = 1e6;
const LONGEST_ID: usize = 64;
const USUAL_TRIES: usize = 100;
const MOST_TRIES: usize = 10_000;
const NO_MODEL: &str = "needs a model solution: write `model = \"FILE\"` above the first table";

/// What is wrong in the file, and at which of its bytes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mistake {
    pub span: Range<usize>,
    pub message: String,
}

impl Mistake {
    fn at<T>(place: &Spanned<T>, message: impl Into<String>) -> Self {
        Self { span: place.span(), message: message.into() }
    }
}

/// Gives a message its place.
trait Placed<T> {
    fn at<P>(self, place: &Spanned<P>) -> Result<T, Mistake>;
}

impl<T> Placed<T> for Result<T, String> {
    fn at<P>(self, place: &Spanned<P>) -> Result<T, Mistake> {
        self.map_err(|message| Mistake::at(place, message))
    }
}

impl Tables {
    /// The files that the tables name are found from `base` in `folder`. `taken` are the ids of the other checks.
    ///
    /// # Errors
    /// At the first mistake. A model solution that fails a case is one.
    pub fn read(
        &self,
        (folder, base): (&dyn Folder, &Path),
        allowance: Allowance,
        taken: &[&str],
    ) -> Result<Lab, Mistake> {
        let shelf = Shelf { folder, base, taken: Default::default() };
        let mut reader = Reader { tables: self, shelf, allowance };
        let mut cases = Vec::new();
        for table in self.output.iter().map(Spanned::get_ref) {
            cases.push((table.shared().id, reader.output(table)?));
        }
        for table in self.call.iter().map(Spanned::get_ref) {
            cases.push((table.shared().id, reader.call(table)?));
        }
        cases.sort_by_key(|(id, _)| id.span().start);
        let (ids, cases): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
        let mut seen: std::collections::BTreeSet<_> = taken.iter().map(|&id| id.into()).collect();
        for (id, case) in ids.iter().zip(&cases) {
            if !seen.insert(case.id.to_lowercase()) {
                return Err(Mistake::at(id, format!("there is already a check `{id}`")));
            }
            proof::check_sizes(case).at(id)?;
        }
        let (model, data_files) = (reader.model()?, reader.data_files()?);
        let (allowance, all_files) = (reader.allowance, reader.shelf.taken.into_inner());
        let lab = Lab { cases, model, allowance, data_files, all_files };
        ids.iter()
            .zip(&lab.cases)
            .try_for_each(|(id, case)| proof::check_model(&lab, case).at(id))?;
        Ok(lab)
    }
}

struct Reader<'a> {
    tables: &'a Tables,
    shelf: Shelf<'a>,
    allowance: Allowance,
}

impl Reader<'_> {
    fn output(&self, table: &OutputTable) -> Result<Case, Mistake> {
        let shared = table.shared();
        let mut case = self.case(&shared, Notation::default())?;
        match &table.snapshot {
            Some(name)
                if shared.input.is_some() || shared.expect.is_some() || shared.keys.is_some() =>
            {
                return Err(Mistake::at(
                    name,
                    "a snapshot has its own `input`, `keys` and `expect`",
                ));
            }
            Some(name) => snapshot::fill(&mut case, name.get_ref(), &self.shelf).at(name)?,
            None if shared.expect.is_some() => {}
            None if self.tables.model.is_some() => case.printed = Printed::AsModel,
            None => {
                let message = format!("with no `expect` or `snapshot`, `{}` {NO_MODEL}", shared.id);
                return Err(Mistake::at(shared.id, message));
            }
        }
        Ok(case)
    }

    fn call(&mut self, table: &CallTable) -> Result<Case, Mistake> {
        let (shared, mut notation) = (table.shared(), Notation::default());
        let dialects = &mut self.allowance.dialects;
        let call =
            CallReader { notation: &mut notation, dialects, call: Call::default() }.read(table)?;
        let mut case = self.case(&shared, notation)?;
        if let (Some(first), None) = (table.compare.first(), &self.tables.model) {
            return Err(Mistake::at(first, format!("`compare` {NO_MODEL}")));
        }
        if shared.expect.is_none() && table.compare.iter().any(|name| name.get_ref() == OUTPUT) {
            case.printed = Printed::AsModel;
        }
        // Taken for a wish to compare with the model, this would guess whether the procedure has a result.
        let is_open = self.tables.model.is_some() || !case.knobs.is_empty();
        if is_open
            && call.spots().next().is_none()
            && case.printed == Printed::Anything
            && table.preserves.is_none()
        {
            let message = "this call has no answer; give `returns`, `after` or `expect`, or take them \
                           from a model, as in `compare = [\"result\"]`";
            return Err(Mistake::at(shared.id, message));
        }
        Ok(Case { call: Some(call), ..case })
    }

    fn case(&self, shared: &Shared, mut notation: Notation) -> Result<Case, Mistake> {
        let (id, points) = (shared.id.get_ref(), *shared.points.get_ref());
        let is_plain = id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
        if !is_plain || !id.starts_with(char::is_alphanumeric) || id.len() > LONGEST_ID {
            let message = format!(
                "an id has up to {LONGEST_ID} letters and digits, with `-`, `_` or `.` among them"
            );
            return Err(Mistake::at(shared.id, message));
        }
        if !(0.0..=MOST_POINTS).contains(&points) {
            let message = format!("the points of `{id}` must be from 0 to {MOST_POINTS}");
            return Err(Mistake::at(shared.points, message));
        }
        notation.names.clear();
        let input = shared.input.as_ref().map(|it| input(it.get_ref(), &mut notation).at(it));
        let input = input.transpose()?.unwrap_or(Input::Text(String::new()));
        let tries = match shared.cases {
            Some(cases) if notation.knobs.is_empty() => {
                return Err(Mistake::at(cases, "`cases` needs a range to choose from"));
            }
            Some(cases) if !(1..=MOST_TRIES).contains(cases.get_ref()) => {
                return Err(Mistake::at(cases, format!("`cases` must be from 1 to {MOST_TRIES}")));
            }
            cases => cases.as_ref().map_or(USUAL_TRIES, |cases| *cases.get_ref()),
        };
        let has_keys = shared.keys.as_ref().is_some_and(|keys| *keys.get_ref());
        let mode = if has_keys { InputMode::Keys } else { InputMode::Lines };
        let seed = self.tables.seed.as_ref().map_or(0, |seed| *seed.get_ref());
        let expected = shared.expect.as_ref().map(|text| with_plain_line_ends(text.get_ref()));
        Ok(Case {
            id: id.clone(),
            points,
            is_hidden: shared.hidden,
            input,
            conditions: Conditions {
                mode,
                seed: 0,
                limits: self.allowance.each_run,
                is_transcribed: false,
            },
            call: None,
            printed: expected.map_or(Printed::Anything, Printed::Written),
            matching: shared.matching,
            knobs: notation.knobs,
            tries,
            // Each case has a seed of its own, so that a new case changes no other.
            seed: seed.rotate_left(32) ^ u64::from(crc32fast::hash(id.as_bytes())),
        })
    }

    fn model(&self) -> Result<Option<Arc<Subject>>, Mistake> {
        let Some(names) = &self.tables.model else { return Ok(None) };
        let paths: Vec<_> = names.get_ref().all().iter().map(|name| path_of(name)).collect();
        let loaded =
            load(&self.shelf, &paths, &self.allowance.dialects).map_err(|error| match &error {
                LoadError::Rejected { diagnostics, .. }
                | LoadError::Unsupported { diagnostics, .. }
                | LoadError::PastLimit { diagnostics, .. } => {
                    let first = diagnostics.iter().find(|diagnostic| diagnostic.is_error());
                    let first = first.map(|first| format!("\n  {first}")).unwrap_or_default();
                    format!("the model solution cannot be used: {error}{first}")
                }
                _ => error.to_string(),
            });
        Ok(Some(Arc::new(Subject::new(&loaded.at(names)?))))
    }

    fn data_files(&self) -> Result<DataFiles, Mistake> {
        let Some(names) = &self.tables.files else { return Ok(DataFiles::default()) };
        let read = |name: &String| {
            let bytes = self.shelf.read(&path_of(name)).map_err(|error| error.to_string());
            Ok((name.clone(), bytes.at(names)?))
        };
        names.get_ref().all().iter().map(read).collect()
    }
}

fn input(value: &Value, notation: &mut Notation) -> Result<Input, String> {
    match value {
        Value::String(text) => Ok(Input::Text(with_plain_line_ends(text))),
        Value::Array(lines) => lines
            .iter()
            .map(|line| notation.template(line))
            .collect::<Result<_, _>>()
            .map(Input::Lines),
        _ => Err("`input` is text in quotes, or a list with an entry for each line".into()),
    }
}
