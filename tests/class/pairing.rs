//! A score reaches its own student's row, or none.

use crate::gradebooks::{assert_fills, assert_refused, fill};
use crate::pack::zip;
use crate::support::*;

/// The first of these has 100 points, and the others have 0.
fn download<const N: usize>(names: [&str; N]) -> Desk {
    let desk = Desk::with(&[("mine.toml", b"")]);
    for (at, name) in names.iter().enumerate() {
        desk.write(&format!("d/{name}"), if at == 0 { CORRECT } else { TYPO });
    }
    desk
}

fn fills(desk: &Desk, export: &str) -> String {
    assert_fills(desk, export, &[], |text| text.into())
}

fn moodle(owners: [&str; 2]) -> Desk {
    let names = owners.map(|owner| format!("{owner}_assignsubmission_file/a.asm"));
    download([&*names[0], &*names[1]])
}

#[test]
fn a_team_is_found_by_its_group_and_never_by_its_number() {
    let rows = "Participant 11,Student Alpha,x,Team B,<0>,100.00\n\
        Participant 12,Student Beta,x,Team A,<100>,100.00\n\
        Participant 13,Student Gamma,x,Team A,<100>,100.00\n\
        Participant 14,Student Delta,x,Team AB,,100.00\n";
    let english = format!("Identifier,Full name,Status,Group,Grade,Maximum grade\n{rows}");
    let desk = moodle(["Team A_11", "Team B_12"]);
    assert_has(fills(&desk, &english), "their group");
    let german = format!("ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung\n{rows}");
    let german = german.replace("Participant ", "Teilnehmer/in");
    assert_fills(&desk, &german, &["--column", "Bewertung"], |text| text.into());
    fills(&moodle(["Default group", "Team B_12"]), &english.replace("Team A,", "Default group,"));

    let without_groups = "Identifier,Full name,Grade\nParticipant 11,Student Alpha,\n";
    assert_refused(&moodle(["Team A_11", "Team B_12"]), without_groups, "needs the Group column");
    assert_refused(&moodle(["Team A_11", "Team A_12"]), &english, "both 11 and 12");
}

#[test]
fn a_folder_with_a_team_before_the_name_or_no_name_is_a_participants() {
    let worksheet = "Identifier,Full name,Group,Grade\n\
        Participant 11,Student Álpha,Red,<100>\nParticipant 12,Student Beta,Red,<0>\n";
    fills(&moodle(["Red-Student A\u{301}lpha_11", "Red-Student Beta_12"]), worksheet);
    let blind = "Identifier,Status,Grade\nTeilnehmer/in11,x,<100>\nTeilnehmer/in12,x,<0>\n";
    fills(&moodle(["Teilnehmerin_11", "Teilnehmerin_12"]), blind);
}

#[test]
fn a_participant_number_is_no_other_kind_of_id() {
    let desk = moodle(["Student Alpha_11", "Student Beta_12"]);
    let rows = "Student,Alpha,7,<100>\nStudent,Beta,11,<0>\nStudent,Delta,12,\n";
    for id in ["ID number", "Username", "ID"] {
        let export = format!("First name,Last name,{id},Assignment: Game (Real)\n{rows}");
        assert_has(fills(&desk, &export), "by name");
    }
    let german = format!("Vorname,Nachname,ID-Nummer,Aufgabe: Spiel (Punkte)\n{rows}");
    assert_fills(&desk, &german, &["--column", "Spiel"], |text| text.into());

    let (desk, nameless) =
        (moodle(["Student Alpha_11", "Student Beta_12"]), "ID number,Grade\n11,<100>\n");
    assert_refused(&desk, nameless, "--id-column");
    // This worksheet belongs to another assignment, which numbers the same people anew.
    assert_refused(
        &desk,
        "Identifier,Full name,Grade\nParticipant 31,Student Alpha,\n",
        "none of its rows",
    );
    assert_fills(&desk, nameless, &["--id-column", "id number"], |text| text.into());
}

#[test]
fn only_a_students_own_name_pairs() {
    let desk = moodle(["Student Alpha_11", "Student Beta_12"]);
    assert_refused(&desk, "Name,Grade\nStudent Alpha,\nAlpha Student,\n", "called Student Alpha");
    let rows = "Student Alpha,Student Beta,<100>\nStudent Gamma,Student Alpha,\n";
    fills(&desk, &format!("Name,Partner,Grade\n{rows}"));
    fills(&desk, &format!("Nom,Binôme,Grade\n{rows}"));
}

#[test]
fn each_download_is_paired_by_its_own_kind_of_id() {
    let export = |first: &str, second: &str| {
        format!(
            "Student,ID,SIS User ID,SIS Login ID,Game (9)\nA,11,12,21,{first}\nB,12,11,22,{second}\n"
        )
    };
    fills(&download(["a_11_501_a.asm", "b_12_502_a.asm"]), &export("<100>", "<0>"));
    fills(&download(["11.asm", "12.asm"]), &export("<0>", "<100>"));
    let stamped = |user| format!("HW_{user}_attempt_2025-03-01-00-00-00_a.asm");
    fills(&download([&*stamped(22), &*stamped(11)]), &export("", "<100>"));
    assert_refused(&download([&*stamped(11), &*stamped(12)]), &export("", ""), "user names");

    let gradescope = download(["submission_1/a.asm"]);
    gradescope.write("d/submission_metadata.yml", "submission_1:\n  :submitters:\n  - :sid: 11\n");
    assert_refused(&gradescope, "Student,ID,Game (9)\nA,11,\n", "student numbers");
    fills(&gradescope, &export("", "<100>"));
}

#[test]
fn an_id_that_fits_two_rows_stops_the_command() {
    let desk = download(["11.asm", "12.asm"]);
    assert_refused(&desk, "Username,Grade\n11,\n12,\n011,\n", "rows 2 and 4 both match 11");
    assert_refused(
        &desk,
        "Username,Student ID,Grade\n11,5,\n6,11,\n",
        "rows 2 and 3 both match 11",
    );
}

#[test]
fn a_number_in_a_canvas_groups_name_is_not_an_id() {
    let teams = || download(["team_1_101_5001_a.asm", "team_2_103_5002_a.asm"]);
    fills(&teams(), "Student,ID,Game (9)\nA,101,<100>\nB,103,<0>\n");
    assert_refused(&teams(), "Student,ID,Game (9)\nA,101,\nB,1,\n", "of 101 or of 1;");
}

#[test]
fn a_translated_maximum_is_found_and_a_scale_gets_no_numbers() {
    let desk = moodle(["Student Alpha_11", "Student Beta_12"]);
    let column = ["--column", "Bewertung"];
    let worksheet = |after: &str| {
        format!(
            "ID,Vollständiger Name,Bewertung,Weiteres\nTeilnehmer/in11,Student Alpha,<20>,\"{after}\"\n"
        )
    };
    for scale in ["Nein\nJa", "1\n2\n3", "Nein, Ja"] {
        let (ran, _) = fill(&desk, worksheet(scale).replace("<20>", "").as_bytes(), &column);
        assert_has(ran.stderr, "a scale");
    }
    assert_fills(&desk, &worksheet("20,00"), &column, |text| text.into());
    let canvas = "Teilnehmer,ID,Spiel (9)\n    Mögliche Punkte,,10\nA,11,<10>\n";
    fills(&download(["a_11_501_a.asm", "b_12_502_a.asm"]), canvas);
}

#[test]
fn a_column_of_ids_never_takes_the_grades() {
    let desk = download(["s1.asm", "s2.asm"]);
    assert_refused(&desk, "Username,Quiz,Exam\ns1,,\n", "one of `Quiz` and `Exam` with");
    assert_has(
        fill(&desk, b"Username,Exam\ns1,\n", &["--column", "user"]).0.stderr,
        "ids or names",
    );
    fills(&desk, "Username,Midterm\ns1,<100>\n");
}

#[test]
fn a_name_that_another_file_includes_is_the_students_own() {
    let game = [b".include \"Board-2.asm\"\n", CORRECT].concat();
    let desk = Desk::with(&[
        ("d/a_101_5001_connect-1.asm", &game),
        ("d/a_101_5003_board-2.asm", b".eqv SEVEN 7\n"),
        ("d/b_102_5002_connect.asm", TYPO),
    ]);
    let result = &desk.class("d", &[])["submissions"][0];
    assert_eq!(checks_with(result, "fail"), ["package-readme"]);
}

#[test]
fn a_servers_notice_may_stand_before_the_zip() {
    let files = zip(&[
        ("A_1_assignsubmission_file/a.asm", TYPO),
        ("B_2_assignsubmission_file/a.asm", TYPO),
    ]);
    let notice = "<div>Notice: undefined index</div>\n".repeat(99);
    let desk = Desk::with(&[("d.zip", &[notice.as_bytes(), &files].concat())]);
    assert_eq!(roll(&desk.class("d.zip", &[])), ["1 fail", "2 fail"]);
}

#[test]
fn a_name_that_a_zip_holds_twice_is_left_for_review() {
    let with_repeat = |files| {
        let mut bytes = zip(files);
        for at in 0..bytes.len() {
            if bytes[at..].starts_with(b"twin2") {
                bytes[at + 4] = b'1';
            }
        }
        bytes
    };
    let desk = Desk::with(&[
        ("s.zip", &with_repeat(&[("twin1.asm", CORRECT), ("twin2.asm", TYPO)])),
        ("same.zip", &with_repeat(&[("twin1.asm", CORRECT), ("twin2.asm", CORRECT)])),
        ("d.zip", &with_repeat(&[("twin1.asm", CORRECT), ("twin2.asm", TYPO), ("s.asm", TYPO)])),
    ]);
    assert_review(&desk.result("s.zip"), "two different files of this name");
    assert_eq!(desk.result("same.zip")["checks"][1]["status"], "pass");
    assert_eq!(roll(&desk.class("d.zip", &[])), ["s fail", "twin1 review"]);
}
