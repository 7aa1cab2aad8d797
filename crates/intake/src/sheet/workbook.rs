//! An `.xlsx` workbook, which is a zip of XML parts.
//!
//! `calamine` reads the values. A library that writes workbooks would drop whatever it does not
//! model, so the sheet's own part is edited in place and the other parts are copied unopened.

use super::worksheet::{self, Layout, attribute};
use super::{Cell, Changes, SheetError};
use crate::archive::read_at_most;
use crate::limits::{Limit, WORKBOOK_BYTES, WORKBOOK_CELLS};
use calamine::{DataRef, Reader, Xlsx};
use quick_xml::events::Event;
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::sync::Arc;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const BOOK: &str = "xl/workbook.xml";
const RELATIONS: &str = "xl/_rels/workbook.xml.rels";

type Zip = ZipArchive<Cursor<Arc<[u8]>>>;
/// Each with its rows.
type Sheets = Vec<(Workbook, Vec<Vec<Cell>>)>;
type Failure = Box<dyn std::error::Error>;

/// One sheet, with the file that it is in.
#[derive(Debug)]
pub(super) struct Workbook {
    pub(super) tab: String,
    zip: Zip,
    /// The name of the sheet's part.
    part: String,
    layout: Layout,
    /// The workbook's own part, made to ask for a recalculation, if any sheet has a formula.
    recalculating: Option<String>,
}

impl Workbook {
    pub(super) fn read(file: &[u8]) -> Result<Sheets, SheetError> {
        Self::sheets(file).map_err(|error| SheetError::Workbook(error.to_string()))
    }

    fn sheets(file: &[u8]) -> Result<Sheets, Failure> {
        let mut zip = ZipArchive::new(Cursor::new(Arc::from(file))).map_err(|_| "it is damaged")?;
        check_size(&mut zip)?;
        let book = part(&mut zip, BOOK)?;
        let targets: BTreeMap<_, _> =
            pairs(&part(&mut zip, RELATIONS)?, "Relationship", "Id", "Target")?
                .into_iter()
                .collect();
        let mut values = Xlsx::new(Cursor::new(file))?;
        let (mut sheets, mut room) = (Vec::new(), WORKBOOK_CELLS);
        for (tab, relation) in pairs(&book, "sheet", "name", "id")? {
            let target = targets.get(&relation).ok_or("a sheet is missing")?;
            let name = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
            if !name.contains("/worksheets/") {
                continue;
            }
            let layout = Layout::of(part(&mut zip, &name)?)?;
            let mut rows = cells(&mut values, &tab, &mut room)?;
            for &(row, column) in &layout.formulas {
                if let Some(cell) = rows.get_mut(row).and_then(|row| row.get_mut(column)) {
                    cell.is_formula = true;
                }
            }
            let sheet = Self { tab, zip: zip.clone(), part: name, layout, recalculating: None };
            sheets.push((sheet, rows));
        }
        // A total keeps its old value unless the program that opens the file works it out again.
        if sheets.iter().any(|(sheet, _)| !sheet.layout.formulas.is_empty()) {
            let book = worksheet::asking_to_recalculate(&book)?;
            sheets.iter_mut().for_each(|(sheet, _)| sheet.recalculating = Some(book.clone()));
        }
        Ok(sheets)
    }

    pub(super) fn with(&self, changes: &Changes) -> Vec<u8> {
        let sheet = self.layout.with(changes);
        let edited = [(&*self.part, Some(&sheet)), (BOOK, self.recalculating.as_ref())];
        let copy = || -> Result<Vec<u8>, Failure> {
            let (mut old, mut new) = (self.zip.clone(), ZipWriter::new(Cursor::new(Vec::new())));
            for index in 0..old.len() {
                let file = old.by_index_raw(index)?;
                match edited.iter().find(|(name, _)| name.as_bytes() == file.name_raw()) {
                    Some((name, Some(xml))) => {
                        new.start_file(name, SimpleFileOptions::default())?;
                        new.write_all(xml.as_bytes())?;
                    }
                    _ => new.raw_copy_file(file)?,
                }
            }
            Ok(new.finish()?.into_inner())
        };
        copy().expect("every part was read when the workbook was opened")
    }
}

/// Unpacks every part once, since the sizes that a zip states can be false.
fn check_size(zip: &mut Zip) -> Result<(), Failure> {
    let mut room = WORKBOOK_BYTES;
    for index in 0..zip.len() {
        let bytes = read_at_most(zip.by_index(index)?, room)?;
        room -= bytes.ok_or(Limit::Unpacked(WORKBOOK_BYTES))?.len() as u64;
    }
    Ok(())
}

fn part(zip: &mut Zip, name: &str) -> Result<String, Failure> {
    let file = zip.by_name(name).map_err(|_| format!("it has no part {name}"))?;
    let text = std::io::read_to_string(file)?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// Two attributes of each element of one name.
fn pairs(xml: &str, name: &str, a: &str, b: &str) -> Result<Vec<(String, String)>, Failure> {
    let (mut reader, mut found) = (quick_xml::Reader::from_str(xml), Vec::new());
    loop {
        match reader.read_event()? {
            Event::Start(tag) | Event::Empty(tag) if worksheet::is_named(&tag, name) => {
                found.extend(attribute(&tag, a).zip(attribute(&tag, b)));
            }
            Event::Eof => return Ok(found),
            _ => {}
        }
    }
}

/// `room` is how many more cells may be kept, counting the empty ones before each value.
fn cells(
    values: &mut Xlsx<Cursor<&[u8]>>,
    tab: &str,
    room: &mut usize,
) -> Result<Vec<Vec<Cell>>, Failure> {
    let (mut reader, mut rows) = (values.worksheet_cells_reader(tab)?, Vec::<Vec<Cell>>::new());
    let mut spend = |cells: usize| {
        let left = room.checked_sub(cells);
        *room = left.ok_or(format!("it has more than the limit of {WORKBOOK_CELLS} cells"))?;
        Ok::<_, String>(())
    };
    while let Some(cell) = reader.next_cell()? {
        let text = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::SharedString(text) => text.to_string(),
            // A spreadsheet makes a date of `8/10`, whose day number must not pass for a mark.
            DataRef::DateTime(_) => "a date".into(),
            value => calamine::Data::from(value.clone()).to_string(),
        };
        let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
        spend((row + 1).saturating_sub(rows.len()) + text.len() / size_of::<Cell>())?;
        rows.resize(rows.len().max(row + 1), Vec::new());
        let cells = &mut rows[row];
        spend((column + 1).saturating_sub(cells.len()))?;
        cells.resize(cells.len().max(column + 1), Cell::default());
        cells[column] = Cell::new(&text);
    }
    Ok(rows)
}
