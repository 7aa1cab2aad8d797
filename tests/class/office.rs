//! Makes workbooks, and reads zips of text.

use super::pack::zip;
use std::collections::BTreeMap;
use std::path::Path;

/// An `.xlsx` file with these shared strings. Each sheet is a name and the XML of its rows.
pub(crate) fn workbook(strings: &[&str], sheets: &[(&str, &str)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    let (mut parts, mut tabs, mut relations) = (Vec::new(), String::new(), String::new());
    for (at, (name, rows)) in sheets.iter().enumerate() {
        let part = format!("worksheets/sheet{at}.xml");
        tabs += &format!(r#"<sheet name="{name}" sheetId="{at}" r:id="r{at}"/>"#);
        relations += &relation(&format!("r{at}"), "worksheet", &part);
        let xml = format!("<worksheet><sheetData>{rows}</sheetData><pageSetup/></worksheet>");
        parts.push((format!("xl/{part}"), xml));
    }
    let strings: String = strings.iter().map(|text| format!("<si><t>{text}</t></si>")).collect();
    let root = relation("r", "officeDocument", "xl/workbook.xml");
    let fixed = [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{tabs}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>")),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
        ("xl/charts/chart1.xml", "<chart/>".into()),
    ];
    parts.extend(fixed.map(|(name, xml)| (name.into(), xml)));
    zip(&parts.iter().map(|(name, xml)| (&**name, xml.as_bytes())).collect::<Vec<_>>())
}

pub(crate) fn unzip(path: &Path) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
    let members = 0..zip.len();
    let member = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().to_string(), std::io::read_to_string(file).unwrap())
    };
    members.map(member).collect()
}
