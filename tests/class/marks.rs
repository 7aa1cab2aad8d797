//! Rubric marks and comments, which a person gives in a spreadsheet.

use crate::office::workbook;
use crate::support::*;
use serde_json::json;

/// Students 007 (100 points from the checks) and s2 (0).
fn class() -> Desk {
    let desk = Desk::with(&[("d/007.asm", CORRECT), ("d/s2.asm", TYPO)]);
    desk.extend_assignment("[rubric]\nstyle = 10\ndesign = 5");
    desk
}

#[test]
fn a_score_is_empty_until_its_marks_are_in() {
    let desk = class();
    desk.write("export.csv", "Username,Game [Total Pts: 23] |1\n007,\ns2,\n");
    let regrade = || desk.class("d", &["--gradebook", "export.csv"]);
    assert_eq!(scores(&regrade()), [None, None]);
    assert_eq!(desk.read("out/marks.csv"), "id,style,design,comment\n007,,,\ns2,,,\n");
    assert_eq!(desk.read("out/gradebook.csv"), desk.read("export.csv"));

    desk.write("out/marks.csv", "id,style,design,comment\n007,10,5,Clear.\ns2,0,,\ns9,1,,\n");
    let results = regrade();
    assert_eq!(roll(&results), ["007 pass", "s2 review"]);
    let first = &results["submissions"][0];
    assert_eq!(
        [&first["score"], &first["max_score"], &first["checks_score"]],
        [115.0, 115.0, 100.0]
    );
    assert_eq!(first["rubric"][1], json!({ "name": "design", "points": 5.0, "earned": 5.0 }));
    assert_has(desk.read("out/gradebook.csv"), "007,23\ns2,\n");
    assert_has(desk.read("out/students/007.html"), "10 of 10 for style and 5 of 5 for design");
    assert_has(desk.read("out/students/007.html"), "Clear.");
    assert_has(desk.read("out/index.html"), "<li>s9");
    assert_has(desk.read("out/grades.csv"), "checks_score,rubric_style,rubric_design\n");
}

#[test]
fn outside_a_class_the_score_is_that_of_the_checks() {
    let result = class().result("d/007.asm");
    assert_eq!([&result["score"], &result["max_score"]], [100.0, 100.0]);
    assert_has(&result["notes"], "10 for style and 5 for design");
}

#[test]
fn marks_read_the_same_however_they_were_saved() {
    let clean = "id,style,design,comment\n007,8.5,5,\"Très bien, merci\"\ns2,0,1,\n";
    let semicolons = "id;style;design;comment\r\n7;8,5;5,0;Très bien, merci\r\ns2;0;1;\r\n;;;\r\n";
    let tabs = format!("\u{feff}{}", semicolons.replace(';', "\t"));
    let shuffled =
        "Marks\n\nComment,Name, DESIGN ,ID,Style\n,B,1,S2,0\n\"Très bien, merci\",A,5,=\"007\",8.5";
    let cells = "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='s'><v>2</v></c><c t='s'><v>3</v></c></row>\
        <row><c><v>7</v></c><c><f>17/2</f><v>8.5</v></c><c><v>5</v></c><c t='s'><v>4</v></c></row>\
        <row><c t='str'><v>s2</v></c><c><v>0</v></c><c><v>1</v></c></row>";
    let words = ["id", "style", "design", "comment", "Très bien, merci"];
    let saves: [(&str, Vec<u8>); 6] = [
        ("marks.csv", format!("\u{feff}{clean}").into()),
        ("marks.csv", encoding_rs::WINDOWS_1252.encode(semicolons).0.into()),
        ("marks.csv", tabs.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("marks.csv", shuffled.into()),
        ("marks.csv", workbook(&words, &[("marks", cells)])),
        ("Marks.XLSX", workbook(&words, &[("marks", cells)])),
    ];
    for (name, bytes) in saves {
        let (desk, path) = (class(), format!("out/{name}"));
        desk.write(&path, &bytes);
        let results = desk.class("d", &[]);
        assert_eq!(scores(&results), [Some(113.5), Some(1.0)]);
        assert_eq!(results["submissions"][0]["comment"], "Très bien, merci");
        assert_eq!(std::fs::read(desk.path(&path)).unwrap(), bytes);
    }
}

#[test]
fn a_regrade_adds_rows_and_columns_and_changes_no_cell() {
    let desk = class();
    desk.write("d/=s3.asm", TYPO);
    desk.write("out/marks.csv", "ID;style;comment;mine\r\ngone;1\r\n7; 8,5 ;\"a\r\nb\";x");
    let grown = "ID;style;comment;mine;design\r\ngone;1;;;\r\n7; 8,5 ;\"a\r\nb\";x;\r\n\"'=s3\";;;;\r\ns2;;;;\r\n";
    for _ in 0..2 {
        desk.class("d", &[]);
        assert_eq!(desk.read("out/marks.csv"), grown);
    }
}

#[test]
fn a_cell_that_could_be_misread_is_refused() {
    let desk = class();
    for (rows, cause) in [
        ("s2,8/10,,", "in row 2, `8/10` is not a number of points for `style`"),
        ("s2,nan,,", "`nan` is not a number"),
        ("s2,8,5,4,", "row 2 has more cells"),
        ("s2,1,,\nS2,2,,", "row 3 gives s2 another `style`"),
        (",1,,", "row 2 has marks but no id"),
        ("2.02314E+12,1,,", "rounded the id"),
    ] {
        let marks = format!("id,style,design,comment\n{rows}\n");
        desk.write("out/marks.csv", &marks);
        let ran = desk.grade(&["--class", "d", "--out", "out"]);
        assert_has(ran.stderr, cause);
        assert_eq!((ran.status, desk.read("out/marks.csv")), (2, marks));
    }
}

#[test]
fn a_mark_outside_its_range_waits_to_be_confirmed() {
    let desk = class();
    desk.write("out/marks.csv", "id,style,design\n007,10,5\ns2,85,0\n");
    let results = desk.class("d", &[]);
    assert_eq!(scores(&results), [Some(115.0), None]);
    assert_has(&results["submissions"][1]["notes"], "style mark of 85 is not from 0 to 10");
    desk.write("out/decisions.toml", "students.s2.confirm = true");
    assert_eq!(scores(&desk.class("d", &[]))[1], Some(85.0));
}
