//! Chooses which of a submission's files to grade.
//!
//! The rules here use only what the student plainly said, by names and project files. When they
//! leave several programs, [`play_off`] plays them all instead of guessing.

mod outline;
mod play_off;
mod programs;

pub(crate) use outline::{Outline, is_named_as_source};
pub(crate) use play_off::{play_off, takes_moves};
pub(crate) use programs::Program;

use crate::names;
use inarow_grader::Lab;
use inarow_source::MemoryFolder;
use regex_lite::Regex;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The programs that may be the one meant, the likeliest first.
#[derive(Debug)]
pub(crate) struct Shortlist {
    pub(crate) programs: Vec<Program>,
    /// Why the others were passed over.
    pub(crate) reasons: Vec<String>,
}

/// `expected` is the file name that the assignment asks for. For a lab, the labels that it calls take the place of
/// the game's name.
pub(crate) fn shortlist(
    texts: &MemoryFolder,
    expected: Option<&str>,
    lab: Option<&Lab>,
) -> Shortlist {
    let mut list = Shortlist { programs: programs::find(texts), reasons: Vec::new() };
    if let Some(lab) = lab {
        for program in &mut list.programs {
            program.names_the_game = lab.labels().any(|label| program.defines(label));
        }
    }
    list.programs.sort_by_cached_key(|program| {
        let name = program.name();
        let size = Reverse(program.instructions);
        (!program.names_the_game, draft_marks(name), size, depth(name), name.to_owned())
    });
    list.keep(|program| program.instructions > 0, |others| format!("there is no code in {others}"));

    let fewest = list.programs.iter().map(|program| draft_marks(program.name())).min();
    list.keep_if_game(
        |program| Some(draft_marks(program.name())) == fewest,
        |others| format!("names mark {others} as a draft, a test or a copy"),
    );
    if let Some(expected) = expected {
        list.keep_named(expected);
    }
    // A lab calls the procedures by itself.
    let is_called = |program: &Program| !program.is_library || lab.is_some();
    list.keep_if_game(is_called, |others| format!("nothing calls {others}"));
    let built = project_sources(texts);
    list.keep_if_game(
        |program| built.contains(&program.name().to_lowercase()),
        |others| format!("the Visual Studio project builds it, and not {others}"),
    );
    list.keep_if_game(
        |program| words(program.name()).any(|word| word == "final"),
        |others| format!("its name says that it is final, unlike {others}"),
    );
    list.drop_copies();
    list
}

impl Shortlist {
    /// Narrows the list, unless that would empty it.
    fn keep(&mut self, wanted: impl Fn(&Program) -> bool, reason: impl Fn(String) -> String) {
        if self.programs.iter().any(&wanted) && !self.programs.iter().all(&wanted) {
            let others: Vec<_> = self.programs.extract_if(.., |each| !wanted(each)).collect();
            self.reasons.push(reason(names::list(others.iter().map(Program::name))));
        }
    }

    /// A hint from a name is too weak to prefer a stray exercise to the only game.
    fn keep_if_game(
        &mut self,
        wanted: impl Fn(&Program) -> bool,
        reason: impl Fn(String) -> String,
    ) {
        let mut games = self.programs.iter().filter(|each| each.names_the_game).peekable();
        if games.peek().is_none() || games.any(&wanted) {
            self.keep(wanted, reason);
        }
    }

    fn keep_named(&mut self, expected: &str) {
        let depth_if_named = |program: &Program| {
            let is_named = |file: &&String| {
                let name = names::file_name(file).to_lowercase();
                name.strip_suffix(".txt").unwrap_or(&name) == expected.to_lowercase()
            };
            program.files.iter().find(is_named).map(|file| depth(file))
        };
        let nearest = self.programs.iter().filter_map(depth_if_named).min();
        self.keep(
            |program| nearest.is_some() && depth_if_named(program) == nearest,
            |others| format!("the assignment asks for {expected}, so it comes before {others}"),
        );
    }

    fn drop_copies(&mut self) {
        let firsts =
            self.programs.iter().rev().map(|each| (each.fingerprint, each.name().to_owned()));
        let firsts: BTreeMap<_, _> = firsts.collect();
        let is_first = |program: &Program| firsts[&program.fingerprint] == program.name();
        self.keep(is_first, |others| format!("the same text is in {others}"));
    }
}

pub(crate) fn mentions_game(text: &str) -> bool {
    static GAME: LazyLock<Regex> = LazyLock::new(|| {
        let connect = r"con+ect[ _-]*(3|4|three|four|\.)";
        let in_a_row = r"(3|4|three|four)[ _-]*in[ _-]*(a[ _-]*)?(row|line)";
        crate::regex(&format!("(?i){connect}|{in_a_row}|[三四]子"))
    });
    GAME.is_match(text)
}

/// How many words of a path say that this is not the finished work.
pub(crate) fn draft_marks(name: &str) -> usize {
    const MARKS: [&str; 27] = [
        "old", "older", "bak", "backup", "backups", "copy", "draft", "drafts", "test", "tests",
        "testing", "try", "tmp", "temp", "orig", "previous", "wip", "scratch", "template",
        "starter", "skeleton", "base", "debug", "release", "副本", "备份", "旧",
    ];
    let marked = words(name).filter(|word| MARKS.contains(&word.as_str())).count();
    marked + usize::from(name.ends_with(['~', '#']))
}

/// The words of a path in lower case. `oldConnect_v2` has three.
fn words(name: &str) -> impl Iterator<Item = String> {
    static WORD: LazyLock<Regex> =
        LazyLock::new(|| crate::regex(r"[A-Z]?[a-z]+|[A-Z]+|[^\x00-\x7f]+"));
    WORD.find_iter(name).map(|word| word.as_str().to_lowercase())
}

fn depth(name: &str) -> usize {
    name.matches('/').count()
}

/// The files that Visual Studio projects assemble, in lower case.
fn project_sources(texts: &MemoryFolder) -> Vec<String> {
    static ITEM: LazyLock<Regex> = LazyLock::new(|| {
        crate::regex(r#"<(?:MASM|CustomBuild)\s+Include="([^"]+)"\s*(/>|>[^/]*)"#)
    });
    let mut built = Vec::new();
    for (project, bytes) in texts.iter().filter(|(name, _)| names::extension(name) == "vcxproj") {
        for item in ITEM.captures_iter(&inarow_source::decode(bytes).text) {
            let is_excluded = item[2].contains("ExcludedFromBuild") && item[2].contains(">true");
            if !is_excluded {
                let name = format!("{}{}", names::folder(project), names::tidy(&item[1]));
                built.push(name.to_lowercase());
            }
        }
    }
    built
}
