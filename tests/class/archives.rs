//! Uploads as they come, and past the limits.

use crate::pack::{seven_zip, tar_gz, zip};
use crate::support::*;
use serde_json::json;

#[test]
fn archives_are_told_by_content_and_opened_inside_one_another() {
    let inner = seven_zip(&[("game/connect.asm", CORRECT)]);
    let result = result_of(&[("b.dat", &tar_gz(&[("a.zip", &inner)]))]);
    assert_eq!(result["files"], json!(["b.dat/a.zip/game/connect.asm"]));
    assert_has(checks_with(&result, "pass").join(" "), "drop");
}

#[test]
fn chinese_names_are_decoded_before_they_are_split() {
    let mut bytes = zip(&[("QQQQ/connect.asm", CORRECT)]);
    while let Some(at) = bytes.windows(4).position(|window| window == b"QQQQ") {
        bytes[at..at + 4].copy_from_slice(b"\x9c\x5c\xd7\xd3");
    }
    let result = Desk::with(&[("a.zip", &bytes)]).result("a.zip");
    assert_eq!(result["files"], json!(["淺子/connect.asm"]));
}

#[test]
fn what_cannot_be_graded_goes_to_a_person_with_the_reason() {
    let whole = package(CORRECT);
    let mut locked = whole.clone();
    for at in (0..locked.len() - 4).filter(|&at| whole[at..].starts_with(b"PK\x01\x02")) {
        locked[at + 8] |= 1;
    }
    let uploads: [(&str, &[u8], &str); 8] = [
        ("a.zip", b"", "a.zip is empty"),
        ("b.zip", &whole[..whole.len() / 2], "damaged"),
        ("c.zip", &zip(&[]), "empty archive"),
        ("d.zip", b"Rar!\x1a\x07\x01\0", "RAR"),
        ("e.zip", &zip(&[("connect.asm", b"%PDF-1.4")]), "connect.asm (a PDF document)"),
        ("f.docx", &zip(&[("word/document.xml", CORRECT)]), "Word"),
        ("g.zip", &locked, "password"),
        ("h.asm", b" \n", "h.asm is empty"),
    ];
    for (name, bytes, reason) in uploads {
        assert_review(&Desk::with(&[(name, bytes)]).result(name), reason);
    }
}

#[test]
fn each_limit_is_named() {
    let zeros = vec![0; 20 << 20];
    let bomb = zip(&[("zeros", &zeros)]);
    let names: Vec<_> = (0..10_001).map(|number| number.to_string()).collect();
    let copies = |count: usize, bytes| -> Vec<(&str, &[u8])> {
        names[..count].iter().map(|name| (name.as_str(), bytes)).collect()
    };
    let deep = (0..4).fold(package(CORRECT), |inner, _| zip(&[("in.zip", &inner)]));
    let desk = Desk::with(&[
        ("bomb.zip", &zip(&copies(7, &bomb))),
        ("many.tgz", &tar_gz(&copies(10_001, b""))),
        ("deep.zip", &deep),
        ("long.asm", &b"nop\n".repeat(3 << 20)),
    ]);
    let huge = std::fs::File::create(desk.path("huge.zip")).unwrap();
    huge.set_len(65 << 20).unwrap();
    for (name, limit) in [
        ("bomb.zip", "limit of 128 MiB"),
        ("many.tgz", "limit of 10000 files"),
        ("deep.zip", "limit of 4 archives"),
        ("long.asm", "limit of 8 MiB"),
        ("huge.zip", "limit of 64 MiB"),
    ] {
        let ran = desk.grade(&[name, "--format", "csv"]);
        assert_has(&ran.stdout, ",review,,");
        assert_has(&ran.stdout, limit);
        assert_eq!(ran.status, 2, "{name}");
    }
}

#[test]
fn a_damaged_archive_beside_the_game_is_only_noted() {
    let result =
        result_of(&[("connect.asm", CORRECT), ("readme.txt", b"x"), ("old.zip", b"PK\x03\x04")]);
    assert_eq!(result["status"], "pass");
    assert_has(&result["notes"], "old.zip could not be read");
}

#[test]
fn a_draft_is_not_graded_in_place_of_a_source_that_could_not_be_read() {
    let mut damaged = zip(&[("connect.asm", CORRECT), ("first.asm", TYPO)]);
    damaged[600] ^= 1;
    assert_review(
        &Desk::with(&[("a.zip", &damaged)]).result("a.zip"),
        "connect.asm could not be read",
    );
    assert_review(
        &result_of(&[("connect_old.asm", TYPO), ("new.rar", b"Rar!\x1a\x07")]),
        "new.rar",
    );
}

#[test]
fn an_include_cannot_leave_the_submission() {
    let desk = Desk::with(&[("secret.asm", CORRECT), ("in/Lib/Game.asm", CORRECT)]);
    let absolute = desk.path("secret.asm").display().to_string();
    let mut escapes = vec!["../secret.asm", "lib/../../secret.asm", &absolute];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&absolute, desk.path("in/link.asm")).unwrap();
        escapes.push("LINK.asm");
    }
    for path in escapes {
        desk.write("in/a.asm", format!(".include \"{path}\"\n"));
        assert_eq!(checks_with(&desk.result("in/a.asm"), "pass"), [""; 0], "{path}");
    }
    desk.write("in/a.asm", ".include \"lib/game.asm\"\n");
    assert_eq!(desk.result("in/a.asm")["status"], "pass");
}

#[cfg(unix)]
#[test]
fn a_link_in_a_students_folder_shows_nothing_of_this_computer() {
    let desk = Desk::with(&[
        ("secret", b"the answers"),
        ("class/s1/connect.asm", CORRECT),
        ("class/s2.asm", CORRECT),
    ]);
    std::os::unix::fs::symlink(desk.path("secret"), desk.path("class/s1/readme.txt")).unwrap();
    let results = desk.class("class", &[]).to_string();
    assert_has(&results, "links are not followed");
    assert!(!results.contains("the answers"));
}
