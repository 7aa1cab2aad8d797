//! Tries edits, the likeliest first, and keeps those that put failing games right and spoil no other.
//!
//! The edited program is judged by what the original said in each situation. So deleting a message mends nothing.

use super::clues::{Clues, Evidence};
use super::edits::{Editor, Rewrite};
use super::lead::{Game, Lead};
use super::listing::{Line, Listing};
use crate::Edit;
use crate::model::Start;
use crate::play::Table;
use crate::run::{Runner, Shift};
use inarow_loader::{Dialect, Loaded, load_among};
use inarow_machine::Chart;
use inarow_source::{Folder, SourceError};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// What assembling costs for each instruction, counted in instructions.
const STEPS_PER_ASSEMBLED: u64 = 150;
/// The search for one fault ends when this many lines can mend it.
const ENOUGH_LINES: usize = 3;

/// Where a program came from.
pub(crate) struct Source<'a> {
    pub(crate) folder: &'a dyn Folder,
    pub(crate) files: &'a [PathBuf],
    pub(crate) dialect: Dialect,
}

impl Source<'_> {
    /// The program with one line changed, if it still assembles. `chart` is the original's.
    pub(crate) fn edited(&self, chart: &Chart, edit: &Edit) -> Option<Loaded> {
        let sources = &chart.sources;
        let file = sources.files().find(|&file| sources.path(file) == Path::new(&edit.file))?;
        let mut lines = Vec::from_iter(sources.text(file).split('\n'));
        *lines.get_mut(edit.line - 1)? = edit.after.first().map_or("", String::as_str);
        let text = lines.join("\n");
        let bytes = match sources.has_mark(file) {
            true => format!("\u{feff}{text}").into_bytes(),
            false => sources.encoding(file).encode(&text).0.into_owned(),
        };
        let folder = Overlay { folder: self.folder, path: sources.path(file), bytes };
        load_among(&folder, self.files, &[self.dialect]).ok()
    }
}

/// A folder with one file replaced.
struct Overlay<'a> {
    folder: &'a dyn Folder,
    path: &'a Path,
    bytes: Vec<u8>,
}

impl Folder for Overlay<'_> {
    fn read(&self, path: &Path) -> Result<Vec<u8>, SourceError> {
        if path == self.path { Ok(self.bytes.clone()) } else { self.folder.read(path) }
    }
}

/// The search for one lead.
struct Quest<'a, 'l> {
    lead: &'a Lead,
    clues: &'a mut Clues<'l>,
    /// The game that last showed an edit up comes first, since it is likely to do so again.
    sound: Vec<&'a Game>,
    repairs: Vec<Edit>,
    mended: BTreeSet<Line>,
}

/// Adds to the clues of each lead, and gives the edits that put all its games right, the likeliest first.
pub(super) fn search(
    runner: &Runner,
    source: &Source,
    listing: &Listing,
    leads: &[Lead],
    clues: &mut [Clues],
) -> Vec<Vec<Edit>> {
    let mut interests: BTreeMap<Line, f64> = BTreeMap::new();
    for (&line, &interest) in clues.iter().flat_map(|clues| &clues.focus) {
        interests.entry(line).and_modify(|most| *most = most.max(interest)).or_insert(interest);
    }
    let mut quests = Vec::from_iter(leads.iter().zip(clues).map(Quest::new));
    let editor = Editor::new(listing, source.dialect == Dialect::Masm);
    let mut rewrites = Vec::from_iter(interests.keys().flat_map(|&line| editor.rewrites(line)));
    let promise = |rewrite: &Rewrite| interests[&rewrite.line] * rewrite.likelihood;
    rewrites.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
    let chart = &listing.chart;
    for rewrite in rewrites.iter().take_while(|_| runner.budget() > 0) {
        let line = rewrite.line;
        let mut open = Vec::from_iter(quests.iter_mut().filter(|quest| quest.wants(line)));
        open.sort_by(|one, other| other.clues.focus[&line].total_cmp(&one.clues.focus[&line]));
        if open.is_empty() {
            continue;
        }
        let edit = Edit {
            file: listing.file_name(line.file),
            line: line.number,
            before: editor.code(line).trim().into(),
            after: Vec::from_iter(
                Some(rewrite.text.trim().into()).filter(|it: &String| !it.is_empty()),
            ),
        };
        runner.charge(STEPS_PER_ASSEMBLED * chart.code.len() as u64);
        let Some(Loaded { program, .. }) = source.edited(chart, &edit) else { continue };
        let end = |chart: &Chart| chart.code.last().map_or(0, |code| code.address);
        let after = listing.code(line).map_or(u32::MAX, |code| code.address);
        let shift = Shift { after, by: end(&program.chart()).wrapping_sub(end(chart)) };
        for (rank, quest) in open.into_iter().enumerate() {
            let cured = runner.running(&*program, shift, |runner| quest.cured(runner));
            quest.note(rewrite, &edit, cured);
            // An edit that does nothing for the fault that points to it most is given up.
            if (rank, cured) == (0, 0) {
                break;
            }
        }
    }
    let mended = BTreeSet::from_iter(quests.iter().flat_map(|quest| &quest.mended).copied());
    for Quest { clues, .. } in quests.iter_mut().filter(|quest| quest.mended.is_empty()) {
        for (&line, &interest) in
            clues.focus.clone().iter().filter(|(line, _)| mended.contains(line))
        {
            let reason =
                "This line is at work here too, and a small change to it puts another fault right.";
            clues.add_line(Some(line), Evidence::OtherRepair(interest), reason.into());
        }
    }
    quests.into_iter().map(|quest| quest.repairs).collect()
}

impl<'a, 'l> Quest<'a, 'l> {
    fn new((lead, clues): (&'a Lead, &'a mut Clues<'l>)) -> Self {
        let sound = Vec::from_iter(&lead.sound);
        Self { lead, clues, sound, repairs: Vec::new(), mended: BTreeSet::new() }
    }

    fn note(&mut self, &Rewrite { line, likelihood, .. }: &Rewrite, edit: &Edit, cured: usize) {
        let tried = self.lead.failing.len();
        let evidence = match cured {
            0 => return,
            _ if cured < tried => Evidence::PartialRepair(cured as f64 / tried as f64),
            _ => {
                self.mended.insert(line);
                self.repairs.push(edit.clone());
                Evidence::Repair(likelihood * self.clues.focus[&line].min(1.0))
            }
        };
        let games = self.lead.share_of_games(cured, tried);
        let reason = format!(
            "A small change to this line alone puts right {games}, and spoils no correct game that was tried."
        );
        self.clues.add_line(Some(line), evidence, reason);
    }

    fn wants(&self, line: Line) -> bool {
        self.mended.len() < ENOUGH_LINES
            && !self.mended.contains(&line)
            && self.clues.focus.contains_key(&line)
    }

    /// How many of the failing games the runner's program gets right. It is 0 if it gets a sound one wrong.
    fn cured(&mut self, runner: &Runner) -> usize {
        let lead = self.lead;
        let Some(opening) = lead.start.path.last() else { return 0 };
        let start =
            Start { path: runner.replay(&opening.input, opening.input.seed), ..lead.start.clone() };
        let table = Table { runner, model: &lead.model, start: &start };
        let first = table.first_turn();
        let goes_right = |game: &Game| lead.goes_right(table, &first, game);
        if !goes_right(&lead.failing[0]) {
            return 0;
        }
        if let Some(spoilt) = self.sound.iter().position(|game| !goes_right(game)) {
            self.sound[..=spoilt].rotate_right(1);
            return 0;
        }
        1 + lead.failing[1..].iter().filter(|game| goes_right(game)).count()
    }
}
