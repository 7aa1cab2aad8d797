//! Precision and recall on disguised copies among independent programs.
//!
//! `INAROW_PROGRAMS=FOLDER` adds the files of a folder, each one program. Two whose names agree up to a `+` are known
//! to be related. `--nocapture` shows the figures.

use crate::disguise::{ALL, Disguise, disguised};
use crate::{INDEPENDENT, in_repository, read, work};
use inarow_loader::load;
use inarow_similarity::{Comparison, STANDS_OUT, Work};
use inarow_source::MemoryFolder;

struct Subject {
    name: String,
    source: String,
    work: Work,
}

impl Subject {
    fn family(&self) -> &str {
        self.name.split('+').next().unwrap()
    }

    /// `None` if the program or its copy does not assemble, since a failed disguise proves nothing.
    fn copy(&self, disguises: &[Disguise]) -> Option<Work> {
        let load = |text: &str| {
            load(&MemoryFolder::from_iter([("a.asm", text)]), &["a.asm".into()], None).ok()
        };
        let copy = disguised(&self.source, load(&self.source)?.masm.is_some(), disguises, 1);
        load(&copy).map(|_| work(&copy))
    }
}

fn subjects() -> Vec<Subject> {
    let mut paths = INDEPENDENT.map(in_repository).to_vec();
    if let Some(folder) = std::env::var_os("INAROW_PROGRAMS") {
        paths.extend(std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    }
    paths.sort();
    let subject = |path: &std::path::PathBuf| {
        let (name, source) = (path.file_name().unwrap().to_string_lossy().into(), read(path));
        Subject { name, work: work(&source), source }
    };
    paths.iter().map(subject).collect()
}

#[test]
fn a_disguised_copy_stands_out_and_independent_programs_do_not() {
    let subjects = subjects();
    let class: Vec<_> = subjects.iter().map(|subject| subject.work.clone()).collect();
    let mut trials: Vec<&[Disguise]> = ALL.chunks(1).collect();
    trials.extend([&ALL[1..], &ALL]);
    println!(
        "{} programs\n| Disguise | Copies | Found | Other pairs listed | Lowest | Median |",
        class.len()
    );
    for disguises in trials {
        // Each copy joins the class alone. Other pairs count only if they hold the copy.
        let (mut scores, mut wrong) = (Vec::new(), 0);
        for (original, subject) in subjects.iter().enumerate() {
            let Some(copy) = subject.copy(disguises) else { continue };
            let works = [&class[..], &[copy]].concat();
            let mut pairs = Comparison::new(&works, &[]).pairs(0.0);
            pairs.retain(|pair| pair.b == class.len());
            scores
                .push(pairs.iter().find(|pair| pair.a == original).map_or(0.0, |pair| pair.score));
            pairs.retain(|pair| {
                pair.score >= STANDS_OUT && subjects[pair.a].family() != subject.family()
            });
            wrong += pairs.len();
        }
        scores.sort_by(f64::total_cmp);
        let (copies, found) =
            (scores.len(), scores.iter().filter(|&&score| score >= STANDS_OUT).count());
        println!(
            "| {disguises:?} | {copies} | {found} | {wrong} | {} | {} |",
            scores[0],
            scores[copies / 2]
        );
        assert!(
            copies >= INDEPENDENT.len() && found * 100 >= copies * 95 && wrong == 0,
            "{disguises:?}"
        );
    }
}

/// Two programs alone are the hardest case, because no class shows which idioms are common.
#[test]
fn independent_programs_do_not_stand_out_in_a_class_or_alone() {
    let subjects = subjects();
    let class: Vec<_> = subjects.iter().map(|subject| subject.work.clone()).collect();
    let in_class = Comparison::new(&class, &[])
        .pairs(0.0)
        .into_iter()
        .map(|pair| (pair.score, pair.a, pair.b));
    let alone = (0..class.len()).flat_map(|b| (0..b).map(move |a| (a, b))).filter_map(|(a, b)| {
        let pairs = Comparison::new(&[class[a].clone(), class[b].clone()], &[]).pairs(0.0);
        pairs.first().map(|pair| (pair.score, a, b))
    });
    for (setting, mut pairs) in
        [("In the class", in_class.collect::<Vec<_>>()), ("Alone", alone.collect())]
    {
        pairs.sort_by(|x, y| y.0.total_cmp(&x.0));
        for &(score, a, b) in pairs.iter().take(12) {
            println!("{setting}: {score} {} {}", subjects[a].name, subjects[b].name);
        }
        pairs.retain(|&(_, a, b)| subjects[a].family() != subjects[b].family());
        assert!(pairs.first().is_none_or(|&(score, ..)| score < STANDS_OUT), "{setting}");
    }
}
