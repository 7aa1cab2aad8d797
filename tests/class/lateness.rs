//! Deadlines, extensions, and the attempt that counts.

use crate::support::*;
use serde_json::json;

const LATE: &str = "[late]\ndue = '2025-03-10 23:59'\npercent_per_day = 10\n";

/// Each attempt is a user, a day of March with its time, and a program.
fn blackboard(attempts: &[(&str, &str, &[u8])], tables: &str) -> Desk {
    let desk = Desk::with(&[]);
    desk.extend_assignment(tables);
    for (user, time, source) in attempts {
        desk.write(&format!("d/HW_{user}_attempt_2025-03-{time}_{ZIP_NAME}"), package(source));
    }
    desk
}

#[test]
fn each_day_begun_costs_its_share_unless_there_is_an_extension() {
    let times = ["10-23-59-30", "11-00-00-00", "12-08-00-00", "30-00-00-00", "12-08-00-00"];
    let attempts: Vec<_> = ["a", "b", "c", "d", "e"]
        .into_iter()
        .zip(times)
        .map(|(id, time)| (id, time, CORRECT))
        .collect();
    let desk = blackboard(&attempts, LATE);
    desk.write("out/decisions.toml", "students.e.due = 2025-03-12");
    let results = desk.class("d", &[]);
    assert_eq!(scores(&results), [100.0, 90.0, 80.0, 0.0, 100.0].map(Some));
    assert_eq!(
        results["submissions"][2]["attempts"],
        json!([{ "time": "2025-03-12 08:00:00", "late": true, "days_late": 2, "counts": true }])
    );
    let printed = ["text", "csv", "junit", "gradescope"]
        .map(|format| desk.grade(&["--class", "d", "--student", "c", "--format", format]).stdout);
    let written = ["index.html", "students/c.html", "grades.csv"]
        .map(|name| desk.read(&format!("out/{name}")));
    for report in printed.iter().chain(&written) {
        assert_has(report, "2025-03-12 08:00");
        assert_has(report, "2 days late");
    }
}

#[test]
fn lateness_is_taken_from_the_marks_too_but_not_from_a_decision() {
    let attempts = ["a", "b", "c"].map(|id| (id, "11-12-00-00", CORRECT));
    let desk = blackboard(&attempts, &format!("{LATE}[rubric]\nstyle = 10"));
    desk.write("out/marks.csv", "id,style\na,10\nb,10\n");
    desk.write("out/decisions.toml", "students.b.adjust = -9\nstudents.c.score = 70");
    assert_eq!(scores(&desk.class("d", &[])), [99.0, 90.0, 70.0].map(Some));
}

#[test]
fn the_rule_says_which_attempt_counts() {
    let attempts = [
        ("a", "08-00-00-00", CORRECT),
        ("a", "09-00-00-00", TYPO),
        ("a", "11-00-00-00", CORRECT),
        ("b", "11-00-00-00", TYPO),
        ("b", "12-00-00-00", CORRECT),
        ("b", "13-00-00-00", CORRECT),
    ];
    for (rule, counted) in [("latest", [2, 2]), ("latest-on-time", [1, 2]), ("best", [0, 1])] {
        let desk = blackboard(&attempts, &format!("{LATE}attempt = '{rule}'"));
        let results = desk.class("d", &[]);
        for (student, attempt) in counted.into_iter().enumerate() {
            assert_eq!(
                results["submissions"][student]["attempts"][attempt]["counts"], true,
                "{rule}"
            );
        }
        // The page lists the source that was graded.
        assert_eq!(desk.read("out/students/a.html").contains("checkwinn"), counted[0] == 1);
        if rule == "best" {
            assert_eq!(scores(&results), [100.0, 80.0].map(Some));
        }
    }
}

#[test]
fn the_best_attempt_is_unknown_while_a_better_one_may_be_unread() {
    let attempts = [("a", "09-00-00-00", TYPO), ("b", "09-00-00-00", CORRECT)];
    let desk = blackboard(&attempts, &format!("{LATE}attempt = 'best'"));
    for user in ["a", "b"] {
        desk.write(&format!("d/HW_{user}_attempt_2025-03-10-00-00-00_a.zip"), b"PK\x03\x04");
    }
    assert_eq!(roll(&desk.class("d", &[])), ["a review", "b pass"]);
}

#[test]
fn a_download_with_only_a_flag_or_no_time_says_so() {
    let desk = Desk::with(&[
        (&format!("canvas/a_LATE_101_5001_{ZIP_NAME}"), &package(CORRECT)),
        (&format!("canvas/b_LATE_102_5002_{ZIP_NAME}"), &package(CORRECT)),
        ("plain/s1.asm", CORRECT),
        ("out/decisions.toml", b"students.102.days_late = 3"),
    ]);
    desk.extend_assignment(LATE);
    let results = desk.class("canvas", &[]);
    assert_eq!(scores(&results), [100.0, 70.0].map(Some));
    assert_has(&results["submissions"][0]["notes"], "as late, but gives no time");
    assert_has(desk.read("out/index.html"), "`days_late`)</h2><ul><li>101</li></ul>");
    assert_has(&desk.class("plain", &[])["submissions"][0]["notes"], "gives no time");
}

#[test]
fn gradescope_gives_the_time_of_the_submission_and_not_of_its_history() {
    let metadata = "submission_1:\n  :submitters:\n  - :sid: a\n  :created_at: &1 2025-03-11 10:00:00.5 -07:00\n  \
        :history:\n  - :created_at: 2025-03-01 10:00:00.0 -07:00\n";
    let desk = Desk::with(&[
        ("d/submission_metadata.yml", metadata.as_bytes()),
        (&format!("d/submission_1/{ZIP_NAME}"), &package(CORRECT)),
    ]);
    desk.extend_assignment(LATE);
    assert_eq!(scores(&desk.class("d", &[])), [Some(90.0)]);
}
