//! What a program says in pixels. It cannot be read, but one message can be told from another.

use super::surface::are_two_colours;
use crate::run::Session;
use inarow_machine::Memory;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Starts a line that stands for a patch of paint.
pub(crate) const PAINT: char = '▦';
/// Fewer new words of one value than this are variables.
const FEWEST_PIXELS: usize = 5;
/// The stack starts above this on both processors.
const STACK: u32 = 0x7000_0000;

/// A line for each colour that is painted in an exchange, with a word for the colour and one for how much it covers.
/// The same disc or the same message gives the same line wherever it is.
pub(crate) fn painting(exchange: &[Rc<Session>]) -> String {
    let mut lines = BTreeSet::new();
    for session in exchange {
        let mut before = &session.answered;
        for memory in session.frames().filter_map(|frame| frame.memory.as_ref()) {
            let mut areas = BTreeMap::<u32, usize>::new();
            let mut words =
                Vec::from_iter(memory.changes_since(before).map(|address| address & !3));
            words.dedup();
            let read = |memory: &Memory, word| memory.load(word).map_or(0, u32::from_le_bytes);
            words.retain(|&it| it < STACK && are_two_colours(read(before, it), read(memory, it)));
            let colours = Vec::from_iter(words.into_iter().map(|word| read(memory, word)));
            for run in colours.chunk_by(u32::eq) {
                *areas.entry(run[0]).or_default() += run.len();
            }
            lines.extend(areas.into_iter().filter(|&(_, area)| area >= FEWEST_PIXELS));
            before = memory;
        }
    }
    // Only letters count as words.
    let letter = |digit: u8| char::from(if digit < b'a' { digit - b'0' + b'g' } else { digit });
    let spell = |number: u64| String::from_iter(format!("{number:x}").bytes().map(letter));
    let line = |(colour, area): (u32, usize)| {
        let colour = u64::from(colour) << 32;
        format!("{PAINT} {} {}\n", spell(colour), spell(colour | area as u64))
    };
    lines.into_iter().map(line).collect()
}
