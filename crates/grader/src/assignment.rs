//! What a class was asked to build, and what each part is worth.

use crate::rubric::{self, RubricRow, RubricTable};
use crate::scoring::{Scoring, ScoringTable};
use crate::stages::Stage;
use crate::toml_file::{FileError, TomlFile};
use crate::{CheckId, CheckKind, Disclosure, LatePolicy};
use inarow_engine::Rules;
use inarow_lab::{CallTable, Lab, OutputTable, Paths, Tables};
use inarow_loader::Dialect;
use inarow_source::{Diagnostic, Folder, MemoryFolder};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::mem::take;
use std::path::Path;
use std::sync::Arc;
use toml::Spanned;

const VERSION: u32 = 2;
pub(crate) const MAX_POINTS: f64 = 1e6;

const BUILT_IN: [(&str, &str); 4] = [
    ("connect4", include_str!("../assignments/connect4.toml")),
    ("connect3", include_str!("../assignments/connect3.toml")),
    ("tictactoe", include_str!("../assignments/tictactoe.toml")),
    ("gomoku", include_str!("../assignments/gomoku.toml")),
];

#[derive(Debug, Clone)]
pub struct Assignment {
    version: u32,
    name: String,
    pub(crate) dialects: Vec<Dialect>,
    pub(crate) handout_dialect: Option<Dialect>,
    pub(crate) rules: Rules,
    pub(crate) allows_other_sizes: bool,
    pub(crate) allows_computer_only: bool,
    pub(crate) scoring: Scoring,
    points: BTreeMap<CheckId, f64>,
    package: PackageRules,
    pub(crate) source: SourceRules,
    pub(crate) limits: Limits,
    pub(crate) feedback: Feedback,
    late: Option<LatePolicy>,
    rubric: Vec<RubricRow>,
    pub(crate) stages: Vec<Stage>,
    warnings: Vec<Diagnostic>,
    lab: Option<Arc<Lab>>,
}

/// The names that the `package-` checks expect.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PackageRules {
    /// What follows the student's ID in the name of the archive.
    pub zip_suffix: String,
    pub source: String,
    pub readme: String,
}

impl Default for PackageRules {
    fn default() -> Self {
        Self {
            zip_suffix: ".zip".into(),
            source: "connect.asm".into(),
            readme: "readme.txt".into(),
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SourceRules {
    pub(crate) max_procedure_statements: usize,
}

impl Default for SourceRules {
    fn default() -> Self {
        Self { max_procedure_statements: 150 }
    }
}

/// What students are told.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Feedback {
    pub(crate) suspects: Disclosure,
}

/// A limit of 0 would fail every program, so none can be written.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    #[serde(deserialize_with = "positive", alias = "steps_per_run")]
    pub(crate) steps_per_move: u64,
    #[serde(deserialize_with = "positive")]
    pub(crate) steps: u64,
    #[serde(deserialize_with = "positive", alias = "output_bytes_per_run")]
    pub(crate) output_bytes_per_move: u64,
    #[serde(deserialize_with = "positive")]
    pub(crate) memory_mib: u64,
    /// For the search for suspects. With 0 there is none.
    pub(crate) search_steps: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            steps_per_move: 30_000_000,
            steps: 10_000_000_000,
            output_bytes_per_move: 1_000_000,
            memory_mib: 16,
            search_steps: 110_000_000,
        }
    }
}

fn positive<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    std::num::NonZeroU64::deserialize(deserializer).map(u64::from)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AssignmentFile {
    version: Spanned<u32>,
    name: String,
    dialects: Option<Spanned<Vec<Spanned<String>>>>,
    handout_dialect: Option<Spanned<String>>,
    board: Option<BoardTable>,
    #[serde(default)]
    scoring: ScoringTable,
    checks: Option<Spanned<CheckTable>>,
    #[serde(default)]
    package: PackageRules,
    #[serde(default)]
    source: SourceRules,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    feedback: Feedback,
    late: Option<LatePolicy>,
    #[serde(default)]
    rubric: RubricTable,
    #[serde(default)]
    stages: Vec<Stage>,
    #[serde(default)]
    output: Vec<Spanned<OutputTable>>,
    #[serde(default)]
    call: Vec<Spanned<CallTable>>,
    model: Option<Spanned<Paths>>,
    files: Option<Spanned<Paths>>,
    seed: Option<Spanned<u64>>,
}

type CheckTable = BTreeMap<CheckId, Spanned<f64>>;

impl AssignmentFile {
    /// A file has either a board, or the cases of a lab.
    fn take_lab(&mut self, toml: &TomlFile) -> Result<Option<Tables>, FileError> {
        let mut tables = Tables::default();
        (tables.output, tables.call) = (take(&mut self.output), take(&mut self.call));
        (tables.model, tables.files) = (self.model.take(), self.files.take());
        tables.seed = self.seed.take();
        let (span, message) = match (tables.first_key(), &self.board) {
            (None, Some(_)) => return Ok(None),
            (Some(span), Some(_)) => (span, "this belongs to a lab, which has no [board]"),
            _ if tables.output.is_empty() && tables.call.is_empty() => {
                (0..0, "an assignment needs a [board], or else an [[output]] or a [[call]]")
            }
            _ if *self.version.get_ref() == 1 => (self.version.span(), "a lab needs `version = 2`"),
            _ => return Ok(Some(tables)),
        };
        Err(toml.error(span, message))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardTable {
    width: Spanned<u8>,
    height: Spanned<u8>,
    line: Spanned<u8>,
    gravity: Option<bool>,
    longer_line_wins: Option<bool>,
    other_sizes: Option<Spanned<bool>>,
    #[serde(default)]
    computer_only: bool,
}

impl Assignment {
    /// The names of the built-in assignments, each with its file.
    pub fn built_in_files() -> impl Iterator<Item = (&'static str, &'static str)> {
        BUILT_IN.into_iter()
    }

    /// `connect4`, `connect3`, `tictactoe` or `gomoku`.
    pub fn built_in(name: &str) -> Option<Self> {
        let (name, text) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Self::parse(name, text.as_bytes()).ok()
    }

    /// Reads an assignment file. `file_name` is for messages.
    ///
    /// # Errors
    /// At the first mistake, with its line.
    pub fn parse(file_name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        Self::parse_in(&MemoryFolder::default(), file_name, bytes)
    }

    /// Like [`Assignment::parse`], for a file in `folder`. A lab may name other files beside it.
    ///
    /// # Errors
    /// At the first mistake, with its line.
    pub fn parse_in(folder: &dyn Folder, file_name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let toml = TomlFile::new(file_name, bytes)?;
        let mut file: AssignmentFile = toml.parse(VERSION)?;
        let tables = file.take_lab(&toml)?;
        let version = *file.version.get_ref();
        if version == 1 && (file.late.is_some() || !file.rubric.is_empty()) {
            return Err(toml.error(file.version.span(), "[late] and [rubric] need `version = 2`"));
        }
        let dialects = dialects(&toml, file.dialects)?;
        let mut points = points(&toml, file.checks.as_ref(), tables.is_some())?;
        let beside = (folder, Path::new(file_name).parent().unwrap_or(Path::new("")));
        let allowed = (dialects.clone(), file.limits);
        let lab = tables.map(|it| crate::lab::read(&toml, &it, beside, allowed, &mut points));
        let lab = lab.transpose()?.map(Arc::new);
        if !points.iter().any(|(id, &worth)| id.kind() != CheckKind::Extra && worth > 0.0) {
            let span = file.checks.map_or(0..0, |checks| checks.span());
            return Err(toml.error(span, "no check is worth any points"));
        }
        let board = file.board.as_ref();
        Ok(Self {
            version,
            name: file.name,
            dialects: lab.as_ref().map_or(dialects, |lab| lab.dialects().into()),
            // A lab plays no game, so its rules are never looked at.
            rules: board.map_or(Ok(Rules::CONNECT4), |board| rules(&toml, board))?,
            allows_other_sizes: board
                .is_some_and(|board| board.other_sizes.as_ref().is_some_and(|key| *key.get_ref())),
            allows_computer_only: board.is_some_and(|board| board.computer_only),
            scoring: file.scoring.read(&toml, version)?,
            points,
            handout_dialect: file.handout_dialect.map(|name| dialect(&toml, &name)).transpose()?,
            package: file.package,
            source: file.source,
            limits: file.limits,
            feedback: file.feedback,
            late: file.late,
            rubric: rubric::rows(&toml, file.rubric)?,
            lab,
            stages: file.stages,
            warnings: Vec::from_iter(board.and_then(|board| loose_size(&toml, board))),
        })
    }

    /// What is allowed in its file, but may not be what its author meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Its cases, if it is a lab and not a game.
    pub fn lab(&self) -> Option<&Lab> {
        self.lab.as_deref()
    }

    /// The version of its file. An older file keeps the scoring that it was written for.
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn late(&self) -> Option<&LatePolicy> {
        self.late.as_ref()
    }

    /// The points that a person gives. A [`Verdict`](crate::Verdict) does not count them.
    pub fn rubric(&self) -> &[RubricRow] {
        &self.rubric
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The dialects that a submission may be in.
    pub fn dialects(&self) -> &[Dialect] {
        &self.dialects
    }

    pub fn package(&self) -> &PackageRules {
        &self.package
    }

    /// The checks to run, in the order of reports.
    pub fn checks(&self) -> impl Iterator<Item = CheckId> {
        let cases = self.lab().into_iter().flat_map(Lab::cases).map(|(id, ..)| CheckId::case(id));
        self.points.keys().copied().filter(|id| !id.is_case()).chain(cases)
    }

    /// What a check is worth, if the assignment has it.
    pub fn points(&self, id: CheckId) -> Option<f64> {
        self.points.get(&id).copied()
    }

    /// The same assignment with no search for suspects, for a caller that wants only the grade.
    #[must_use]
    pub fn without_suspects(&self) -> Self {
        Self { limits: Limits { search_steps: 0, ..self.limits }, ..self.clone() }
    }

    /// Every position would cost an edit more than all the rest of the search.
    pub(crate) fn for_trying_edits(&self) -> Self {
        let mut assignment = self.without_suspects();
        assignment.points.remove(&CheckId::EveryPosition);
        // A slow program gets fewer games.
        assignment.limits.steps = assignment.limits.steps.div_ceil(5);
        assignment
    }

    pub(crate) fn asks_for(&self, id: CheckId) -> bool {
        self.points.contains_key(&id)
    }

    /// Whether extra credit is part of the score, and not only reported beside it.
    pub fn adds_extra_credit(&self) -> bool {
        self.scoring.adds_extra_credit
    }
}

fn dialects(
    toml: &TomlFile,
    names: Option<Spanned<Vec<Spanned<String>>>>,
) -> Result<Vec<Dialect>, FileError> {
    let Some(names) = names else { return Ok(Dialect::ALL.to_vec()) };
    if names.get_ref().is_empty() {
        return Err(toml.error(names.span(), "at least one dialect must be allowed"));
    }
    names.get_ref().iter().map(|name| dialect(toml, name)).collect()
}

fn dialect(toml: &TomlFile, name: &Spanned<String>) -> Result<Dialect, FileError> {
    name.get_ref().parse().map_err(|message: String| toml.error(name.span(), message))
}

/// Whoever changes the size in a copy of `connect4` seldom means to go on accepting last year's 7 by 6.
fn loose_size(toml: &TomlFile, board: &BoardTable) -> Option<Diagnostic> {
    let key = board.other_sizes.as_ref().filter(|key| *key.get_ref())?;
    let size = (*board.width.get_ref(), *board.height.get_ref());
    let built_in = [Rules::CONNECT4, Rules::GOMOKU].map(|rules| (rules.width(), rules.height()));
    (!built_in.contains(&size)).then(|| {
        let (width, height) = size;
        toml.warning(key.span(), format!("the board is {width} by {height}, but a program with any other size still gets full marks"))
            .with_tip("set `other_sizes = false` to ask for this size".to_owned())
    })
}

fn rules(toml: &TomlFile, board: &BoardTable) -> Result<Rules, FileError> {
    let [width, height, line] = [&board.width, &board.height, &board.line].map(|n| *n.get_ref());
    let of_kind = |rules: Rules| {
        rules
            .with_gravity(board.gravity.unwrap_or(true))
            .with_longer_line_winning(board.longer_line_wins.unwrap_or(true))
    };
    Rules::new(width, height, line).map(of_kind).map_err(|error| {
        let usual = Rules::CONNECT4;
        let at_fault = if Rules::new(width, usual.height(), usual.line()).is_err() {
            &board.width
        } else if Rules::new(usual.width(), height, usual.line()).is_err() {
            &board.height
        } else {
            &board.line
        };
        toml.error(at_fault.span(), error.to_string())
    })
}

fn points(
    toml: &TomlFile,
    checks: Option<&Spanned<CheckTable>>,
    is_lab: bool,
) -> Result<BTreeMap<CheckId, f64>, FileError> {
    let mut points = BTreeMap::new();
    for (&id, worth) in checks.into_iter().flat_map(Spanned::get_ref) {
        if is_lab && !crate::lab::suits(id) {
            return Err(
                toml.error(worth.span(), format!("`{id}` checks a game, and this is a lab"))
            );
        }
        if !(0.0..=MAX_POINTS).contains(worth.get_ref()) {
            let message = format!("the points of `{id}` must be from 0 to {MAX_POINTS}");
            return Err(toml.error(worth.span(), message));
        }
        points.insert(id, *worth.get_ref());
    }
    Ok(points)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verdict;

    #[test]
    fn the_built_in_assignments_are_out_of_100() {
        for (name, _) in Assignment::built_in_files() {
            let assignment = Assignment::built_in(name).unwrap();
            assert_eq!(Verdict::new(&assignment, []).max_score, 100.0, "{name}");
        }
    }

    #[test]
    fn the_commented_tables_are_valid_in_version_2_only() {
        for (name, text) in Assignment::built_in_files() {
            let plain = Assignment::built_in(name).unwrap();
            assert!(plain.late().is_none() && plain.rubric().is_empty());
            let (start, tables) = text.split_at(text.find("\n# [late]").unwrap());
            let text = start.to_owned() + &tables.replace("\n# ", "\n");
            let edited = Assignment::parse(name, text.as_bytes()).unwrap();
            assert_eq!(edited.late().unwrap().percent_off(2), 20.0);
            assert_eq!(edited.rubric()[0].name, "style");
            let old =
                Assignment::parse(name, text.replace("version = 2", "version = 1").as_bytes());
            assert!(old.unwrap_err().to_string().contains("need `version = 2`"));
        }
    }

    #[test]
    fn a_mistake_is_reported_at_its_line() {
        let (_, text) = BUILT_IN[0];
        for (right, wrong, cause) in [
            ("version = 2", "version = 3", "not version 3"),
            ("\"spim\"", "\"spam\"", "not a dialect"),
            ("height = 6", "height = 0", "0"),
            ("line = 4", "line = 9", "9"),
            ("blocked = \"nothing\"", "blocked = \"half\"", "half"),
            ("partial_credit = 0.75", "partial_credit = 75", "from 0 to 1"),
            ("winner = 5", "winer = 5", "did you mean `winner`"),
            ("draw = 5", "draw = -5", "from 0"),
            ("memory_mib = 16", "memory = 16", "memory"),
            ("memory_mib = 16", "memory_mib = 0", "0"),
        ] {
            let line = text.lines().position(|line| line.contains(right)).unwrap() + 1;
            let error = Assignment::parse("a.toml", text.replace(right, wrong).as_bytes());
            let message = error.unwrap_err().to_string();
            assert!(message.starts_with(&format!("a.toml:{line}:")), "{message}");
            assert!(message.contains(cause), "{message}");
        }
    }
}
