//! What goes back to the students through the course system.

use crate::gradebooks::fill;
use crate::office::unzip;
use crate::support::*;

#[test]
fn the_zip_names_each_scored_page_as_the_system_named_the_upload() {
    for (uploads, returned) in [
        (
            [
                "A B_11_assignsubmission_file/a.asm",
                "C_12_assignsubmission_file_a.asm",
                "D_13_assignsubmission_file/a.pdf",
            ],
            [
                "A B_11_assignsubmission_file/feedback.html",
                "C_12_assignsubmission_file_feedback.html",
            ],
        ),
        (
            ["a_LATE_11_501_2023_a.asm", "c_12_502_a-1.asm", "d_13_text.html"],
            ["a_LATE_11_501_feedback.html", "c_12_502_feedback.html"],
        ),
    ] {
        let desk = Desk::with(&[]);
        for (name, content) in uploads.iter().zip([CORRECT, TYPO, b"Sorry"]) {
            desk.write(&format!("d/{name}"), content);
        }
        desk.class("d", &[]);
        let pages = ["11", "12"].map(|id| desk.read(&format!("out/students/{id}.html")));
        let expected = returned.map(String::from).into_iter().zip(pages).collect();
        assert!(unzip(&desk.path("out/feedback.zip")) == expected, "{returned:?}");
    }
}

#[test]
fn the_comment_cell_keeps_a_teachers_words_and_loses_an_earlier_runs() {
    let desk = Desk::with(&[
        ("d/A_11_assignsubmission_file/a.asm", TYPO),
        ("mine.toml", b"students.11.comment = '=1, \"ok\"'"),
    ]);
    let worksheet = |grade, comment| {
        format!(
            "Identifier,Full name,Grade,Feedback comments\nParticipant 11,A,{grade},{comment}\n"
        )
    };
    let first = fill(&desk, worksheet("", "See me.").as_bytes(), &[]).1;
    let words = r#""See me. Score: 0 of 100 points. Failed checks: assembles. =1, ""ok""""#;
    assert_eq!(String::from_utf8_lossy(&first), worksheet("0", words));
    desk.write("d/A_11_assignsubmission_file/a.asm", CORRECT);
    desk.write("mine.toml", "");
    let second = fill(&desk, &first, &[]).1;
    assert_eq!(
        String::from_utf8_lossy(&second),
        worksheet("100", r#""See me. Score: 100 of 100 points.""#)
    );
}

#[test]
fn another_assignments_feedback_is_left_alone() {
    let desk = Desk::with(&[("d/s1.asm", CORRECT), ("mine.toml", b"")]);
    let export = "Username,Connect 4 |1,Quiz |2,Feedback to Learner\ns1,,,Good\n";
    assert_eq!(fill(&desk, export.as_bytes(), &[]).1, export.replace("s1,", "s1,100").as_bytes());
}
