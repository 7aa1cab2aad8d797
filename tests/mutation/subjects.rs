//! The correct games that are mutated, and what a person would know about playing each.

use inarow_engine::Rules;
use inarow_machine::Program;
use inarow_source::MemoryFolder;
use std::path::PathBuf;
use std::sync::Arc;

/// All input is spelled as key presses.
pub(crate) struct Subject {
    pub name: &'static str,
    pub source: &'static str,
    pub assignment: &'static str,
    pub rules: Rules,
    /// What leads from the start to the first move of a game for two people.
    pub opening: &'static str,
    pub columns: &'static [&'static str],
    /// Answers that must be refused.
    pub strays: &'static [&'static str],
    /// A row of the board, with `?` for each cell and `~` for what may be anything.
    pub row: &'static str,
    /// What leads from a result to the first move of a new game.
    pub again: Option<&'static str>,
    /// Whole runs that visit the rest of what the assignment asks for.
    pub visits: &'static [&'static str],
    /// Whole runs that visit what it does not ask for. A fault there must cost nothing.
    pub extras: &'static [&'static str],
}

pub(crate) const CONNECT4: Subject = Subject {
    name: "connect4",
    source: include_str!("../../asm/connect4.asm"),
    extras: &["x\n\n 3\n3 \n\t3\n3x\n3 4\n03\n:\n/\n99999999999999\n"],
    ..HANDOUT
};

pub(crate) const HANDOUT: Subject = Subject {
    name: "handout",
    source: include_str!("../cases/class/s15.asm"),
    assignment: "connect4",
    rules: Rules::CONNECT4,
    opening: "",
    columns: &["0\n", "1\n", "2\n", "3\n", "4\n", "5\n", "6\n"],
    strays: &["-1\n", "7\n", "-2\n", "8\n", "100\n"],
    row: "|?|?|?|?|?|?|?|",
    again: None,
    visits: &[],
    extras: &[],
};

pub(crate) const DOTS: Subject = Subject {
    name: "dots",
    source: include_str!("../cases/class/s09.asm"),
    opening: "\n",
    columns: &["1\n", "2\n", "3\n", "4\n", "5\n", "6\n", "7\n"],
    strays: &["0\n", "8\n", "-1\n", "9\n", "100\n"],
    row: "? ? ? ? ? ? ?",
    again: Some("y"),
    visits: &["\n1\n2\n1\n2\n1\n2\n1\nn", "\n1\n2\n1\n2\n1\n2\n1\nY", "\n1\n2\n1\n2\n1\n2\n1\nx"],
    ..HANDOUT
};

pub(crate) const LETTERS: Subject = Subject {
    name: "letters",
    source: include_str!("../cases/class/s17.asm"),
    columns: &["A", "B", "C", "D", "E", "F", "G"],
    strays: &["@", "H", "?", "I", "Z"],
    row: "| ? | ? | ? | ? | ? | ? | ? |",
    ..HANDOUT
};

pub(crate) const CONNECT3: Subject = Subject {
    name: "connect3",
    source: include_str!("../../asm/connect3.asm"),
    assignment: "connect3",
    rules: Rules::CONNECT3,
    opening: "1\n",
    columns: &["1\n", "2\n", "3\n", "4\n"],
    strays: &["0\n", "5\n", "-1\n", "x\n", "\n", "12\n"],
    row: "|~?~|~?~|~?~|~?~|",
    again: Some("\n1\n"),
    visits: &[
        "0\n9\nx\n\n4\n\n5\n",
        "3\n\n3\n\n3\n\n3\n\n3\n\n3\n\n5\n",
        "2\n1\n1\n1\n1\n2\n2\n2\n2\n3\n3\n3\n3\n4\n4\n4\n4\n",
    ],
    extras: &[
        "3\n\n3\n\n3\n\n6\n\n5\n",
        "7\n0\n7\n3\n3\n7\n6\n3\n\n7\n4\n5\n3\n\n5\n",
        "8\n4\n2\n3\n\n8\n3\n2\n1\n2\n3\n4\n1\n2\n",
    ],
};

pub(crate) const CONNECT3_MASM: Subject = Subject {
    name: "connect3-masm",
    source: include_str!("../../asm/connect3-masm.asm"),
    visits: &[
        "0\n8\nx\n\n4\n\n7\n",
        "3\n\n3\n\n3\n\n3\n\n3\n\n3\n\n7\n",
        "2\n1\n1\n1\n1\n2\n2\n2\n2\n3\n3\n3\n3\n4\n4\n4\n4\n",
    ],
    extras: &["3\n\n3\n\n3\n\n5\n\n7\n", "6\n0\n7\n3\n3\n7\n6\n3\n\n6\n4\n5\n3\n\n7\n"],
    ..CONNECT3
};

pub(crate) fn as_submission(source: &str) -> (MemoryFolder, [PathBuf; 1]) {
    (MemoryFolder::from_iter([("game.asm", source)]), ["game.asm".into()])
}

pub(crate) fn assemble(source: &str) -> Option<Arc<dyn Program>> {
    let (folder, files) = as_submission(source);
    Some(inarow_loader::load(&folder, &files, None).ok()?.program)
}
