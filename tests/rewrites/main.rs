//! Harmless rewrites of a program keep its verdict, and two faults give the findings of both.
//!
//! By default a seeded sample is graded. `INAROW_REWRITES=all` applies every rewrite to every labelled program of
//! `tests/cases`, and tries every pair of faults. `INAROW_REWRITES=FOLDER` takes the programs of that folder: those in
//! its `labels.tsv`, or else each file or folder in it. `-- --nocapture` shows the table of kept verdicts.

mod comparison;
mod data;
mod faults;
mod insertions;
#[path = "../grading/labels.rs"]
#[expect(dead_code, reason = "a rewrite is held to the original's verdict, not to its label")]
mod labels;
#[path = "../grading/replay.rs"]
mod replay;
mod rewrite;
#[path = "../grading/submission.rs"]
mod submission;
mod trial;
mod words;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use rewrite::Rewrite;
use std::path::PathBuf;
use submission::{entries, in_project};
use trial::{Original, Outcome};

/// What `INAROW_REWRITES` asks for.
fn sweep() -> Option<String> {
    std::env::var("INAROW_REWRITES").ok()
}

fn originals(folder: &str) -> Vec<Original> {
    let folder = in_project(folder);
    let labels = labels::under(&folder);
    if labels.is_empty() {
        let unlabelled = |path: PathBuf| Original::new(path, None);
        return entries(&folder).into_iter().map(unlabelled).collect();
    }
    labels.into_iter().map(|label| Original::new(label.path, Some(label.assignment))).collect()
}

/// For each rewrite, the first MIPS program and the first MASM one, in a shuffled order, that it fits.
fn sample(rewrite: Rewrite, originals: &[Original]) -> Vec<Outcome> {
    let mut shuffled: Vec<&Original> = originals.iter().collect();
    shuffled.shuffle(&mut ChaCha8Rng::seed_from_u64(rewrite as u64));
    let first_fit = |is_masm| {
        let alike = shuffled.iter().filter(|original| original.is_masm() == is_masm);
        let mut outcomes = alike.map(|original| original.try_rewrite(rewrite));
        let fit = outcomes.find(|outcome| matches!(outcome, Outcome::Kept | Outcome::Changed));
        fit.unwrap_or_else(|| panic!("{rewrite:?} fits no program (MASM: {is_masm})"))
    };
    [false, true].map(first_fit).into()
}

#[test]
fn harmless_rewrites_keep_the_verdict() {
    let sweep = sweep();
    let originals = originals(sweep.as_deref().filter(|&it| it != "all").unwrap_or("tests/cases"));
    let outcomes = |rewrite| match sweep {
        Some(_) => originals.par_iter().map(|original| original.try_rewrite(rewrite)).collect(),
        None => sample(rewrite, &originals),
    };
    let rows: Vec<Vec<Outcome>> = Rewrite::ALL.into_iter().map(outcomes).collect();

    println!("| Rewrite | Graded | Verdict kept | Does not apply | Not harmless |");
    println!("|---|---|---|---|---|");
    for (rewrite, row) in Rewrite::ALL.iter().zip(&rows) {
        let [kept, changed, unfit, harmful] =
            [Outcome::Kept, Outcome::Changed, Outcome::DoesNotApply, Outcome::NotHarmless]
                .map(|kind| row.iter().filter(|&&outcome| outcome == kind).count());
        println!("| {rewrite:?} | {} | {kept} | {unfit} | {harmful} |", kept + changed);
    }
    let outcomes = rows.concat();
    assert!(!outcomes.contains(&Outcome::Changed), "a harmless rewrite changed a verdict");
    assert!(outcomes.contains(&Outcome::Kept), "no program could be rewritten");
}
