//! Filling in an instructor's export.

use crate::support::*;

const BLACKBOARD_NAME: &str = "HW_ID_attempt_2025-03-01-00-00-00_a.asm";
const CANVAS_NAME: &str = "NAMEstudent_ID_9ID_a.asm";
const MOODLE_NAME: &str = "Student NAME_ID_assignsubmission_file_a.asm";

/// Students 101 (100 points), 102 (0), 103 (to review) and 104 (100), with files named so.
fn class(form: &str) -> Desk {
    let desk = Desk::with(&[("mine.toml", b"students.102.score = 0")]);
    let students = [("One", CORRECT), ("Two", TYPO), ("Three", b""), ("Four", CORRECT)];
    for (id, (name, source)) in (101..).zip(students) {
        desk.write(
            &format!("d/{}", form.replace("NAME", name).replace("ID", &id.to_string())),
            source,
        );
    }
    desk
}

pub(crate) fn fill(desk: &Desk, export: &[u8], more: &[&str]) -> (Ran, Vec<u8>) {
    desk.write("export.csv", export);
    let ran = desk.grade(
        &[
            &[
                "--class",
                "d",
                "--out",
                "out",
                "--gradebook",
                "export.csv",
                "--decisions",
                "mine.toml",
            ],
            more,
        ]
        .concat(),
    );
    assert_eq!(std::fs::read(desk.path("export.csv")).unwrap(), export);
    (ran, std::fs::read(desk.path("out/gradebook.csv")).unwrap_or_default())
}

/// In `export`, `<N>` stands for an empty cell that must come back as `N`.
#[track_caller]
pub(crate) fn assert_fills(
    desk: &Desk,
    export: &str,
    more: &[&str],
    save: impl Fn(&str) -> Vec<u8>,
) -> String {
    let before: String = export.split(['<', '>']).step_by(2).collect();
    let (ran, filled) = fill(desk, &save(&before), more);
    let expected = save(&export.replace(['<', '>'], ""));
    assert_eq!(filled, expected, "{}\n{}", String::from_utf8_lossy(&filled), ran.stderr);
    ran.stdout
}

/// Nothing may have been written.
#[track_caller]
pub(crate) fn assert_refused(desk: &Desk, export: &str, cause: &str) {
    let (ran, _) = fill(desk, export.replace(['<', '>'], "").as_bytes(), &[]);
    assert_has(ran.stderr, cause);
    assert!(ran.status == 2 && !desk.path("out").exists());
}

const BLACKBOARD: &str = r#""Last Name","Username","Total [Total Pts: up to 50 Score] |1","Midterm [Total Pts: 50 Score] |2"
"Éins ""1""","101","","<50>"
"Two","102","","<0>"
"Three","103","",""
"Five","105","",""
"#;

#[test]
fn every_byte_but_the_scores_is_kept_however_the_file_was_saved() {
    let saves: [fn(&str) -> Vec<u8>; 8] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| {
            format!("\u{feff}{}", text.replace(',', "\t"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| encoding_rs::WINDOWS_1252.encode(&text.replace(',', ";")).0.into(),
        |text| encoding_rs::GBK.encode(&text.replace("Éins", "学生一")).0.into(),
        |text| format!("Grades, spring\n\n{}\n\n", text.replace("Username", " USERNAME ")).into(),
        |text| text.replace('"', "").trim_end().into(),
        |text| text.replace('\n', "\r").into(),
    ];
    let desk = class(BLACKBOARD_NAME);
    for save in saves {
        let summary = assert_fills(&desk, BLACKBOARD, &[], save);
        assert!(!summary.contains("had another grade"));
        assert_has(&summary, "scaled to its 50 points");
        assert_has(&summary, "no row in the gradebook:\n  104\n");
        assert_has(&summary, "no submission:\n  Five (105)\n");
    }
}

#[test]
fn canvas_is_matched_by_its_own_id_and_keeps_excuses_and_decimal_commas() {
    let export = "Student;ID;SIS User ID;Section;Quiz (7);Connect 4 (8);Current Score\n\
        \x20   Points Possible;;;;5,00;12,50;(read only)\n\
        One, Student;101;102;A;4,50;<12,5>;\nTwo, Student;102;9;A;;<0>;\nFour, Student;104;8;A;;EX;\n";
    assert_fills(&class(CANVAS_NAME), export, &[], |text| text.into());
}

#[test]
fn moodle_is_matched_by_participant_or_else_by_name() {
    let desk = class(MOODLE_NAME);
    let worksheet = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n\
        Participant 101,Student One,<20>,20.00,-\nParticipant 103,Student Three,,20.00,-\n";
    assert_fills(&desk, worksheet, &[], |text| text.into());
    let export = "First name,Last name,Email address,Assignment: Midterm (Real)\n\
        Student,One,a@example.edu,<100>\nStudent,Two,b@example.edu,\nStudent,Two,c@example.edu,\n";
    let summary = assert_fills(&desk, export, &[], |text| text.into());
    assert_has(&summary, "paired by name");
    assert_has(&summary, "scores by hand):\n  102\n");
}

#[test]
fn a_translated_export_needs_its_column_named() {
    let (desk, export) = (class(MOODLE_NAME), "Kennung,Name,Bewertung\nTeilnehmer/in101,One\n");
    assert_has(fill(&desk, export.as_bytes(), &[]).0.stderr, "`Bewertung` with --column");
    let (_, filled) = fill(&desk, export.as_bytes(), &["--column", "bewertung"]);
    assert_eq!(filled, export.replace("One", "One,100").as_bytes());
}

#[test]
fn a_doubtful_export_is_refused_before_anything_is_written() {
    let desk = class(CANVAS_NAME);
    for (export, cause) in [
        ("ID,Lab (1),Exam (2)\n101,,", "`Lab (1)` and `Exam (2)`"),
        ("ID,Lab (1)\n999,", "none of its rows"),
        ("ID,Lab (1)\n\"101,\n102,", "line 2"),
        ("ID,Lab (1)\n1.01E+02,", "rounded its IDs"),
        ("ID,Lab (1)\nPoints Possible,ten\n101,", "out of `ten` points"),
        ("", "no row of column headers"),
        ("PK\x03\x04", "export it as CSV"),
    ] {
        assert_refused(&desk, export, cause);
    }
}
