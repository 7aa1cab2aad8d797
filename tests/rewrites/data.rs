//! Changes the order of a program's variables.

use crate::insertions::split_label;

/// A variable with the unnamed lines that go on from it, or else one line of anything else.
struct Block {
    text: String,
    is_variable: bool,
}

/// Reverses each run of variables.
pub(crate) fn reorder_all(text: &str, is_masm: bool) -> String {
    let mut blocks = blocks(text, is_masm);
    blocks.split_mut(|block| !block.is_variable).for_each(<[Block]>::reverse);
    blocks.into_iter().map(|block| block.text).collect()
}

/// Reverses the inside of each run of strings. Every other variable keeps its address and its neighbours, so a
/// program that reads past an array finds what it found before.
pub(crate) fn reorder_strings(text: &str, is_masm: bool) -> String {
    let mut blocks = blocks(text, is_masm);
    for run in blocks.split_mut(|block| !block.is_variable || !block.text.contains('"')) {
        if let [_, inside @ .., _] = run {
            inside.reverse();
        }
    }
    blocks.into_iter().map(|block| block.text).collect()
}

fn blocks(text: &str, is_masm: bool) -> Vec<Block> {
    const SECTIONS: [&str; 4] = [".data", ".const", ".text", ".code"];
    const TYPES: [&str; 8] = ["byte", "sbyte", "word", "sword", "dword", "sdword", "db", "dd"];
    let (mut blocks, mut is_in_data) = (Vec::<Block>::new(), false);
    for line in text.split_inclusive('\n') {
        let lower = line.to_lowercase();
        let mut words = lower.split_whitespace();
        let (first, second) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
        let is_section = SECTIONS.iter().any(|section| first.starts_with(section));
        if is_section {
            is_in_data = first.starts_with(".data") || first == ".const";
        }
        let is_named = match is_masm {
            true => TYPES.contains(&second) && !first.starts_with(';'),
            false => !split_label(line).0.is_empty(),
        };
        let is_variable = is_in_data && is_named;
        match blocks.last_mut() {
            Some(last) if last.is_variable && !is_variable && !is_section => last.text += line,
            _ => blocks.push(Block { text: line.into(), is_variable }),
        }
    }
    blocks
}
