//! Takes the input, the transcript and the settings of a case of `inarow test`.

use super::shelf::{Shelf, path_of};
use crate::case::{Case, Input, Printed};
use inarow_console::Transcript;
use inarow_machine::{IDLE, InputMode};
use inarow_source::SourceError;
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// Those that change a run. `inarow test` checks the rest.
#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    seed: Option<u64>,
    input: Option<String>,
    #[serde(alias = "max_steps")]
    max_steps: Option<u64>,
    #[serde(alias = "max_output")]
    max_output: Option<usize>,
}

/// `name` is the case's, with or without `.in` or `.snap`.
pub(super) fn fill(case: &mut Case, name: &str, shelf: &Shelf) -> Result<(), String> {
    let stem = name.strip_suffix(".in").or(name.strip_suffix(".snap")).unwrap_or(name);
    let file = |extension| path_of(&format!("{stem}.{extension}"));
    let text = |path: PathBuf| shelf.text(&path).map_err(|error| error.to_string());
    let (input, snapshot) = (text(file("in"))?, text(file("snap"))?);
    if Transcript::version_of(&snapshot) != Some(Transcript::VERSION) {
        return Err(format!("{stem}.snap is not a snapshot of version {}", Transcript::VERSION));
    }
    // A picture follows the line that tells how the run ended, and so does the checksum of a very long run.
    let endings = ["‹--- exit status", "‹--- fault", "‹--- stopped"];
    let last = snapshot.trim_end().lines().last().unwrap_or_default();
    if input.contains(IDLE) || !endings.iter().any(|ending| last.starts_with(ending)) {
        return Err("a lab cannot use a snapshot with a picture, or one played in real time".into());
    }
    let conditions = &mut case.conditions;
    conditions.is_transcribed = true;
    for path in [file("in").with_file_name("cases.toml"), file("toml")] {
        let Settings { seed, input, max_steps, max_output } = settings(&path, shelf)?;
        conditions.seed = seed.unwrap_or(conditions.seed);
        conditions.limits.steps = max_steps.unwrap_or(conditions.limits.steps);
        conditions.limits.output_bytes = max_output.unwrap_or(conditions.limits.output_bytes);
        if let Some(mode) = input {
            conditions.mode = if mode == "keys" { InputMode::Keys } else { InputMode::Lines };
        }
    }
    case.input = Input::Text(input);
    case.printed = Printed::Written(snapshot.trim_end().to_owned() + "\n");
    Ok(())
}

fn settings(path: &Path, shelf: &Shelf) -> Result<Settings, String> {
    match shelf.text(path) {
        Ok(text) => toml::from_str(&text)
            .map_err(|error| format!("{}: {}", path.display(), error.message())),
        Err(SourceError::Missing(_)) => Ok(Settings::default()),
        Err(error) => Err(error.to_string()),
    }
}
