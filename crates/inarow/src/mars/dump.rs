//! `dump SEGMENT FORMAT FILE`: memory written to a file in one of MARS's six formats.

use super::display::Radix;
use super::options::address_range;
use crate::common::write_atomically;
use inarow_machine::Guest;
use inarow_mips::{Image, Instruction, Machine};
use std::ops::Range;

/// The segment, the format and the file.
pub(super) type Request = [String; 3];

/// The error is the message to show.
pub(super) fn write(
    [segment, format, file]: &Request,
    machine: &Machine,
    image: &Image,
) -> Result<(), String> {
    let failure = |reason: String| format!("Error while attempting to save dump, {reason}");
    let range = bounds(segment, image)
        .ok_or_else(|| failure(format!("{segment} is not a segment or an address range")))?;
    let start = range.start;
    let is_text = image.layout.is_text(start);
    if !is_text && machine.memory().load::<4>(start).is_err() {
        return Err(failure(format!("address {start:#010x} is in no segment")));
    }
    // A dump ends at the first empty text address, or the first page of data that was never written.
    let word_at = |address| match is_text {
        true => machine.text_word(address),
        false if !machine.memory().is_page_written(address) => None,
        false => machine.memory().load(address).ok().map(u32::from_le_bytes),
    };
    let words: Vec<u32> = range.step_by(4).map_while(word_at).collect();
    let contents = match format.as_str() {
        "Binary" => words.iter().flat_map(|word| word.to_le_bytes()).collect(),
        "BinaryText" => lines(words.iter().map(|word| format!("{word:032b}"))),
        "HexText" => lines(words.iter().map(|word| format!("{word:08x}"))),
        "AsciiText" => lines(words.iter().map(|&word| Radix::Ascii.word(word))),
        "HEX" => {
            lines((0..).step_by(4).zip(&words).map(intel_record).chain([":00000001FF".into()]))
        }
        "SegmentWindow" if image.layout.text.contains(&start) => text_window(start, &words, image),
        "SegmentWindow" if image.layout.data_segment.contains(&start) => data_window(start, &words),
        "SegmentWindow" => Vec::new(),
        _ => return Err(failure(format!("there is no format named {format}"))),
    };
    if words.is_empty() {
        return Err("This segment has not been written to, there is nothing to dump.".into());
    }
    write_atomically(file.as_ref(), contents).map_err(|error| failure(format!("{error:#}")))
}

/// Unlike one that is shown, a range that is dumped leaves out its high end.
fn bounds(segment: &str, image: &Image) -> Option<Range<u32>> {
    match segment {
        ".text" => Some(image.layout.text.clone()),
        ".data" => Some(image.layout.data_base..image.layout.data_segment.end),
        _ => address_range(segment).map(|range| *range.start() as u32..*range.end() as u32),
    }
}

fn lines(lines: impl Iterator<Item = String>) -> Vec<u8> {
    lines.flat_map(|line| (line + "\n").into_bytes()).collect()
}

fn intel_record((offset, word): (u32, &u32)) -> String {
    let summed = word.to_le_bytes().into_iter().chain((offset as u16).to_le_bytes());
    format!(":04{offset:04X}00{word:08X}{:02X}", summed.fold(4, u8::wrapping_add).wrapping_neg())
}

/// Eight words to a line. MARS drops a last line that is not full.
fn data_window(start: u32, words: &[u32]) -> Vec<u8> {
    lines((start..).step_by(32).zip(words.chunks_exact(8)).map(|(address, row)| {
        let row: String = row.iter().map(|word| format!("{word:#010x} ")).collect();
        format!("{address:#010x}    {row}")
    }))
}

fn text_window(start: u32, words: &[u32], image: &Image) -> Vec<u8> {
    let rows = (start..).step_by(4).zip(words).map(|(address, &word)| {
        let assembled =
            image.statement(address).filter(|statement| statement.instruction.word() == word);
        let instruction = assembled
            .map(|statement| statement.instruction)
            .or_else(|| Instruction::decode(word, address));
        let basic =
            instruction.map_or("<INVALID>".into(), |instruction| instruction.listing(address));
        let written = assembled.zip(image.lines.get(&address));
        let number =
            written.map(|(statement, _)| image.map.place(statement.origin).line.to_string());
        let source = written.map_or("", |(_, line)| line);
        format!(
            "{address:#010x}  {word:#010x}  {:<22.22}{:<5.5}{source}",
            basic.trim_end(),
            number.unwrap_or_default()
        )
    });
    lines(
        [" Address    Code        Basic                     Source\n".into()]
            .into_iter()
            .chain(rows),
    )
}
