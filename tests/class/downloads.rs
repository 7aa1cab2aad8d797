//! Who handed in what, in each kind of download.

use crate::pack::{Files, tar_gz, zip};
use crate::support::*;
use serde_json::{Value, json};

/// Grades the files unpacked, zipped and inside a wrapping folder, which must all give the same.
fn class_of(files: Files) -> Value {
    let wrapped: Vec<_> = files.iter().map(|(name, _)| format!("export/{name}")).collect();
    let wrapped: Vec<_> = wrapped.iter().zip(files).map(|(name, file)| (&**name, file.1)).collect();
    let desk = Desk::with(&wrapped);
    desk.write("flat.zip", zip(files));
    desk.write("wrapped.tgz", tar_gz(&wrapped));
    let results = desk.class("export", &[]);
    assert_eq!(desk.class("flat.zip", &["--jobs", "1"]), results);
    assert_eq!(desk.class("wrapped.tgz", &[])["submissions"], results["submissions"]);
    results
}

pub(crate) fn receipt(user: &str, comment: &str, files: &[(&str, &str)]) -> Vec<u8> {
    let pair = |(original, stored): &_| {
        format!("\tOriginal filename: {original}\r\n\tFilename: {stored}\r\n\r\n")
    };
    let files: String = files.iter().map(pair).collect();
    let head = format!(
        "Name: Student (Stu) One ({user})\r\nAssignment: Mid_term\r\nCurrent Mark: Needs Marking"
    );
    format!("{head}\r\n\r\nComments:\r\n{comment}\r\n\r\nFiles:\r\n{files}").into_bytes()
}

#[test]
fn blackboard_is_paired_through_receipts_and_the_latest_attempt_counts() {
    let altered = "Mid_term_a_b_attempt_2025-03-14-10-00-00_202314_20Proj.zip";
    let results = class_of(&[
        ("Mid_term_a_b_attempt_2025-03-09-23-00-00.txt", &receipt("a_b", "", &[])),
        ("Mid_term_a_b_attempt_2025-03-09-23-00-00_connect.asm", TYPO),
        (
            "Mid_term_a_b_attempt_2025-03-14-10-00-00.txt",
            &receipt("a_b", "Fixed.", &[(ZIP_NAME, altered)]),
        ),
        (altered, &package(CORRECT)),
        ("Mid_term_c_d_尝试_2025-03-14-10-00-00_connect.asm", NO_STACKING),
        // This receipt tries to claim another student's file.
        (
            "Mid_term_a_attempt_2025-03-14-10-00-00.txt",
            &receipt("a", "", &[("connect.asm", altered)]),
        ),
        ("stray.asm", CORRECT),
    ]);
    assert_eq!(roll(&results), ["a review", "a_b pass", "c_d fail"]);
    let student = &results["submissions"][1];
    assert_eq!(student["name"], "Student (Stu) One");
    assert_has(&student["notes"], "2025-03-09-23-00-00 (connect.asm) was not graded");
    assert_has(&student["notes"], "The student wrote: Fixed.");
    assert_eq!(results["unmatched"], json!(["stray.asm"]));
}

#[test]
fn canvas_names_are_restored() {
    let results = class_of(&[
        ("onestudent_LATE_101_9001_2023141520809_MidtermProj-1.zip", &package(CORRECT)),
        ("学生_102_9002_connect-2.asm", CORRECT),
        ("学生_102_9003_readme.txt", b"x"),
        ("three_103_text.html", b"<p>Sorry</p>"),
        ("LATE_anon_x7Qz9_9004_connect.asm", TYPO),
    ]);
    assert_eq!(roll(&results), ["101 pass", "102 pass", "103 review", "x7Qz9 fail"]);
    assert_has(&results["submissions"][0]["notes"], "late");
}

#[test]
fn numbered_names_are_not_taken_for_canvas() {
    for names in [["d/hw_3_01_a.asm", "d/hw_3_02_a.asm"], ["d/x_25_1_a.asm", "d/y_25_2_b.asm"]] {
        let desk = Desk::with(&names.map(|name| (name, TYPO)));
        assert_eq!(roll(&desk.class("d", &[])).len(), 2);
    }
}

#[test]
fn an_unpacked_download_is_found_beside_other_files() {
    let desk = Desk::with(&[
        ("d/all/A_1_assignsubmission_file_a.asm", TYPO),
        ("d/all/B_2_assignsubmission_file_a.asm", TYPO),
        ("d/handout.pdf", b"%PDF-"),
    ]);
    let results = desk.class("d", &[]);
    assert_eq!(roll(&results), ["1 fail", "2 fail"]);
    assert_eq!(results["unmatched"], json!(["handout.pdf"]));
}

#[test]
fn moodle_comes_in_folders_or_flat() {
    let results = class_of(&[
        (&format!("Student One_11_assignsubmission_file/{ZIP_NAME}"), &package(CORRECT)),
        ("Student_Two_12_assignsubmission_file_/connect.asm", TYPO),
        ("Participant_13_assignsubmission_file_connect.asm", CORRECT),
        ("Student Four_14_assignsubmission_onlinetext/onlinetext.html", b"<p>Sorry</p>"),
    ]);
    assert_eq!(roll(&results), ["11 pass", "12 fail", "13 pass", "14 review"]);
    assert_eq!(results["submissions"][1]["name"], "Student_Two");
}

#[test]
fn gradescope_gives_each_submitter_a_row() {
    let metadata = "---\nsubmission_1:\n  :submitters:\n  - :name: 'One: Student'\n    :sid: '007'\n  \
        - :name: Two\n    :sid:\n    :email: two@example.edu\n  :created_at: &1 2025-03-14 10:00:00 Z\n  \
        :history:\n  - :submitters:\n    - :name: Gone\n    :created_at: *1\n\
        submission_2:\n  :submitters:\n  - :name: Three\n";
    let results = class_of(&[
        ("submission_metadata.yml", metadata.as_bytes()),
        ("submission_1/connect.asm", CORRECT),
        ("submission_3/connect.asm", TYPO),
    ]);
    assert_eq!(
        roll(&results),
        ["007 pass", "Three review", "submission_3 fail", "two@example.edu pass"]
    );
}

#[test]
fn a_plain_folder_has_a_file_a_folder_or_a_zip_for_each_student() {
    let results = class_of(&[
        (ZIP_NAME, &package(CORRECT)),
        ("s1.asm.txt", CORRECT),
        ("s2/connect.asm", TYPO),
        ("s3.rar", b"Rar!\x1a\x07\0"),
        ("s4.zip", b""),
        ("s5", CORRECT),
        ("notes.txt", b"Due on Friday"),
        ("roster.csv", b"id\ns1"),
        (".DS_Store", b"\0"),
    ]);
    assert_eq!(
        roll(&results),
        ["2023141520809 pass", "s1 pass", "s2 fail", "s3 review", "s4 review", "s5 pass"]
    );
    assert_eq!(results["unmatched"], json!(["notes.txt", "roster.csv"]));
}

#[test]
fn an_empty_folder_and_a_class_of_one_get_their_rows() {
    let desk = Desk::with(&[("class/s1/connect.asm", CORRECT), ("class/s1/readme.txt", b"x")]);
    assert_eq!(roll(&desk.class("class", &[])), ["s1 pass"]);
    std::fs::create_dir(desk.path("class/s2")).unwrap();
    assert_eq!(roll(&desk.class("class", &[])), ["s1 pass", "s2 review"]);
}

#[test]
fn a_pattern_says_where_the_id_is() {
    let desk = Desk::with(&[
        ("d/hw-s1-final.asm", CORRECT),
        ("d/hw-s2-x/connect.asm", TYPO),
        ("d/key.asm", CORRECT),
    ]);
    for pattern in ["hw-{id}-*", r"^hw-(?P<id>s\d)"] {
        let results = desk.class("d", &["--pattern", pattern]);
        assert_eq!(roll(&results), ["s1 pass", "s2 fail"]);
        assert_eq!(results["unmatched"], json!(["key.asm"]));
    }
    assert_has(desk.grade(&["--class", "d", "--out", "o", "--pattern", "hw-.*"]).stderr, "{id}");
}

#[test]
fn a_download_passed_as_a_submission_gets_the_command_to_type() {
    let desk = Desk::with(&[
        ("my class.zip", &zip(&[("A_1_assignsubmission_file/a.asm", CORRECT)])),
        ("own/connect_4_2_game.asm", CORRECT),
    ]);
    let ran = desk.grade(&["my class.zip"]);
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    assert_has(
        ran.stderr,
        "inarow grade --class \"my class.zip\" --assignment short.toml --out results",
    );
    assert_eq!(desk.grade(&["own"]).status, 0);
}
