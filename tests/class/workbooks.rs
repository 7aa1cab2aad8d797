//! Gradebooks and marks that were saved as `.xlsx`.

use crate::office::{unzip, workbook};
use crate::support::*;

const HEADER: &str = r#"<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" t="str"><v>Game [Total Pts: 50] |7</v></c>
    <c r="C2" t="str"><v>Feedback to Learner</v></c><c r="D2" t="str"><v>Sum</v></c></row>"#;
const ROWS: &str = r#"<row r="3"><c r="A3"><v>2023141520001</v></c><c r="B3" s="0" t="str"><v>-</v></c>
    <c r="D3"><f>B3+1</f><v>1</v></c></row><row r="4"><c r="A4" t="str"><v>s2</v></c></row>"#;

fn fill(sheets: &[(&str, &str)], more: &[&str]) -> (Desk, Ran) {
    let desk = Desk::with(&[
        ("d/2023141520001.asm", CORRECT),
        ("d/s2.asm", TYPO),
        ("out/decisions.toml", b"students.s2.comment = 'Use <b> & \"c\".'"),
        ("book.xlsx", &workbook(&["Username"], sheets)),
    ]);
    let ran =
        desk.grade(&[&["--class", "d", "--out", "out", "--gradebook", "book.xlsx"], more].concat());
    (desk, ran)
}

#[test]
fn only_the_filled_cells_change_and_totals_are_worked_out_again() {
    let (desk, ran) = fill(
        &[
            ("Notes", "<row><c><v>1</v></c><c><v>2</v></c></row>"),
            ("Marks", &[HEADER, ROWS].concat()),
        ],
        &[],
    );
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let [mut expected, filled] =
        ["book.xlsx", "out/gradebook.xlsx"].map(|name| unzip(&desk.path(name)));
    let comment = |cell, text| {
        format!(r#"<c r="{cell}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#)
    };
    let first =
        format!(r#"<c r="B3" s="0"><v>50</v></c>{}"#, comment("C3", "Score: 100 of 100 points."));
    let words =
        "Score: 0 of 100 points. Failed checks: assembles. Use &lt;b&gt; &amp; &quot;c&quot;.";
    let second = format!(r#"<v>s2</v></c><c r="B4"><v>0</v></c>{}"#, comment("C4", words));
    for (part, old, new) in [
        ("xl/worksheets/sheet1.xml", r#"<c r="B3" s="0" t="str"><v>-</v></c>"#, &*first),
        ("xl/worksheets/sheet1.xml", "<v>s2</v></c>", &second),
        ("xl/workbook.xml", "</sheets>", r#"</sheets><calcPr fullCalcOnLoad="1"/>"#),
    ] {
        expected.insert(part.into(), expected[part].replace(old, new));
    }
    assert_eq!(filled, expected);
}

#[test]
fn a_doubtful_workbook_is_refused() {
    let sheet = [HEADER, ROWS].concat();
    let twins = [("Spring", &*sheet), ("Fall", &*sheet)];
    assert_has(fill(&twins, &[]).1.stderr, "`Spring` and `Fall` with --sheet");
    assert_eq!(fill(&twins, &["--sheet", "fall"]).1.status, 0);
    assert_has(fill(&twins[..1], &["--column", "Sum"]).1.stderr, "holds formulas");
    let far = |row| format!(r#"<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>"#);
    assert_has(fill(&[("Wide", &(1..300).map(far).collect::<String>())], &[]).1.stderr, "limit");
}
