//! The XML of one sheet of a workbook, in which single cells can be replaced or put in.

use super::{Changes, Value};
use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Debug, Default)]
pub(super) struct Layout {
    xml: String,
    /// What stands before the name of each element, such as `x:`.
    prefix: String,
    /// By row and column: where each cell's element is, and the cell's style.
    cells: BTreeMap<(usize, usize), (Range<usize>, Option<String>)>,
    pub(super) formulas: Vec<(usize, usize)>,
}

impl Layout {
    pub(super) fn of(xml: String) -> quick_xml::Result<Self> {
        let mut layout = Self::default();
        let mut reader = Reader::from_str(&xml);
        // A row or a cell that gives no place of its own follows the one before it.
        let (mut next_row, mut next, mut place) = (0, (0, 0), (0, 0));
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event()?;
            let end = reader.buffer_position() as usize;
            match event {
                Event::Start(tag) | Event::Empty(tag) if is_named(&tag, "row") => {
                    let row = attribute(&tag, "r").and_then(|row| index(&row)).unwrap_or(next_row);
                    (next_row, next) = (row + 1, (row, 0));
                    layout.prefix = prefix(&xml[start..]).into();
                }
                Event::Start(tag) | Event::Empty(tag) if is_named(&tag, "c") => {
                    place = attribute(&tag, "r").and_then(|name| place_of(&name)).unwrap_or(next);
                    next = (place.0, place.1 + 1);
                    layout.cells.insert(place, (start..end, attribute(&tag, "s")));
                }
                Event::Start(tag) | Event::Empty(tag) if is_named(&tag, "f") => {
                    layout.formulas.push(place);
                }
                Event::End(tag) if tag.local_name().as_ref() == "c" => {
                    layout.cells.entry(place).and_modify(|(span, _)| span.end = end);
                }
                Event::End(tag) if tag.local_name().as_ref() == "sheetData" => break,
                Event::Eof => break,
                _ => {}
            }
        }
        Ok(Self { xml, ..layout })
    }

    /// A change to a row that has no cell is left out.
    pub(super) fn with(&self, changes: &Changes) -> String {
        let mut edits: Vec<_> = (changes.iter())
            .filter_map(|(&place, value)| {
                let (span, style) = self.slot(place)?;
                Some((span, self.element(place, style, value)))
            })
            .collect();
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut xml, mut copied) = (String::new(), 0);
        for (span, element) in edits {
            xml += self.xml.get(copied..span.start).unwrap_or_default();
            xml += &element;
            copied = span.end;
        }
        xml + &self.xml[copied..]
    }

    /// The cell's element and style, or else the empty stretch where its element belongs.
    fn slot(&self, (row, column): (usize, usize)) -> Option<(Range<usize>, Option<&str>)> {
        if let Some((span, style)) = self.cells.get(&(row, column)) {
            return Some((span.clone(), style.as_deref()));
        }
        let before = self.cells.range((row, 0)..(row, column)).next_back();
        let after = || self.cells.range((row, column)..(row + 1, 0)).next();
        let at = before.map(|(_, cell)| cell.0.end).or_else(|| Some(after()?.1.0.start))?;
        Some((at..at, None))
    }

    fn element(&self, (row, column): (usize, usize), style: Option<&str>, value: &Value) -> String {
        let x = &self.prefix;
        let style = style.map(|style| format!(" s=\"{}\"", escape(style))).unwrap_or_default();
        let start = format!("<{x}c r=\"{}{}\"{style}", letters(column), row + 1);
        match value {
            Value::Number(number) => format!("{start}><{x}v>{number}</{x}v></{x}c>"),
            Value::Text(text) => {
                let text = inarow_source::inert(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
                let text = format!("<{x}t xml:space=\"preserve\">{}</{x}t>", escape(text));
                format!("{start} t=\"inlineStr\"><{x}is>{text}</{x}is></{x}c>")
            }
        }
    }
}

/// The workbook's own part, with the setting that has every formula worked out on opening.
pub(super) fn asking_to_recalculate(book: &str) -> quick_xml::Result<String> {
    /// The elements that the format puts just before `calcPr`.
    const BEFORE: [&str; 4] = ["sheets", "functionGroups", "externalReferences", "definedNames"];
    const SETTING: &str = "fullCalcOnLoad";
    let (mut reader, mut edit) = (Reader::from_str(book), (0, String::new()));
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event()?;
        let (end, x) = (reader.buffer_position() as usize, prefix(&book[start..]));
        let name = match &event {
            Event::Start(tag) | Event::Empty(tag) if is_named(tag, "calcPr") => {
                if attribute(tag, SETTING).is_some() {
                    return Ok(book.into());
                }
                edit = (start + format!("<{x}calcPr").len(), format!(" {SETTING}=\"1\""));
                break;
            }
            Event::Empty(tag) => tag.local_name(),
            Event::End(tag) => tag.local_name(),
            Event::Eof => break,
            _ => continue,
        };
        if BEFORE.contains(&name.as_ref()) {
            edit = (end, format!("<{x}calcPr {SETTING}=\"1\"/>"));
        }
    }
    let (before, after) = book.split_at_checked(edit.0).unwrap_or((book, ""));
    Ok([before, &edit.1, after].concat())
}

pub(super) fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref() == name
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|each| each.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into())
}

/// The `x:` of the tag that `xml` starts with.
fn prefix(xml: &str) -> &str {
    let mut name = xml.trim_start_matches(['<', '/']).split([' ', '\t', '\r', '\n', '/', '>']);
    let name = name.next().unwrap_or_default();
    name.find(':').map_or("", |colon| &name[..=colon])
}

/// A row's index from its number.
fn index(number: &str) -> Option<usize> {
    number.parse::<u32>().ok()?.checked_sub(1).map(|index| index as usize)
}

/// The row and the column of a name such as `AB7`.
fn place_of(name: &str) -> Option<(usize, usize)> {
    let (letters, number) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    let column = letters.bytes().take(3).fold(0, |column, letter| column * 26 + value(letter));
    Some((index(number)?, column.checked_sub(1)?))
}

fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_is_found_by_its_letters() {
        assert_eq!([0, 25, 26, 701, 702].map(letters), ["A", "Z", "AA", "ZZ", "AAA"]);
        assert!((0..16_384).all(|at| place_of(&format!("{}3", letters(at))) == Some((2, at))));
    }

    #[test]
    fn cells_are_put_in_order_whether_or_not_they_give_their_places() {
        let xml = "<x:row><x:c/><x:c s='4'><x:v>1</x:v></x:c></x:row><x:row><x:c r='C2'/></x:row>";
        let changes = [(0, 1), (0, 3), (1, 0), (1, 2)].map(|at| (at, Value::Number("9".into())));
        let cell = |attributes| format!("<x:c {attributes}><x:v>9</x:v></x:c>");
        let [b1, d1, a2, c2] = [r#"r="B1" s="4""#, r#"r="D1""#, r#"r="A2""#, r#"r="C2""#].map(cell);
        assert_eq!(
            Layout::of(xml.into()).unwrap().with(&changes.into()),
            format!("<x:row><x:c/>{b1}{d1}</x:row><x:row>{a2}{c2}</x:row>")
        );
    }

    #[test]
    fn recalculation_is_asked_for_once_and_in_its_place() {
        for (book, asking) in [
            (
                "<sheets></sheets><extLst/>",
                r#"<sheets></sheets><calcPr fullCalcOnLoad="1"/><extLst/>"#,
            ),
            ("<sheets/><calcPr a='1'/>", r#"<sheets/><calcPr fullCalcOnLoad="1" a='1'/>"#),
        ] {
            assert_eq!(asking_to_recalculate(book).unwrap(), asking);
            assert_eq!(asking_to_recalculate(asking).unwrap(), asking);
        }
    }
}
