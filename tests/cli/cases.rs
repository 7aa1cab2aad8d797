//! `inarow test`.

use crate::support::{Desk, printing};

/// Version 1 of the format, which must go on matching.
const GREETING: &str = "\
inarow snapshot version 1
‹--- start ---›
Name: «Ada»
Hello, Ada
«3»
‹--- exit status 3 ---›
";

fn greeting() -> Desk {
    let desk = Desk::with("greet.asm");
    desk.write("greet.ada.in", "Ada\n3\n").write("greet.ada.snap", GREETING);
    desk
}

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_new_case_fails_until_it_is_accepted() {
    let desk = Desk::with("greet.asm");
    desk.write("greet.ada.in", "Ada\n3\n");
    desk.run("test").exits(1).prints("+Hello, Ada").prints("1 new");
    assert!(!desk.path("greet.ada.snap").exists());
    desk.run("test --accept").exits(0);
    assert_eq!(desk.read("greet.ada.snap"), GREETING);
    desk.run("test").exits(0).prints("1 passed");
}

#[test]
fn a_difference_is_shown_and_the_snapshot_is_kept() {
    let desk = greeting();
    desk.write("greet.asm", desk.read("greet.asm").replace("Hello, ", "Hello,  "));
    desk.run("test").exits(1).prints("-Hello,·Ada\n+Hello,··Ada\n");
    assert_eq!(desk.read("greet.ada.snap"), GREETING);
}

#[test]
fn a_case_matches_however_its_files_were_saved() {
    let desk = greeting();
    let savings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.trim_end().into(),
        |text| format!("{text}\n\n").into(),
        utf16,
    ];
    for save in savings {
        desk.write("greet.ada.in", save("Ada\n3\n")).write("greet.ada.snap", save(GREETING));
        desk.write("greet.ada.toml", save("version = 1\nseed = 4\n"));
        desk.run("test").exits(0);
    }
}

#[test]
fn a_path_can_be_a_folder_a_program_or_a_case() {
    let desk = greeting();
    desk.write("sub/hw.v2.s", printing("hi")).write("sub/hw.v2.a.b.in", "");
    desk.run("test sub --accept").exits(0).prints("accepted sub/hw.v2.a.b\n1 accepted");
    for path in ["greet.asm", "greet.ada.in", "greet.ada.snap", "sub/hw.v2.s", "sub ./sub/"] {
        desk.run(&format!("test {path}")).exits(0).prints("\n1 passed");
    }
    desk.run("test . sub").exits(0).prints("2 passed");
    desk.run("test nowhere").exits(2).reports("nowhere");
}

#[test]
fn finding_no_case_is_an_error() {
    let desk = Desk::with("greet.asm");
    desk.write("greet.in", "").write("greet.old.snap", GREETING);
    desk.run("test").exits(2).reports("no cases").reports("greet.in").reports("greet.old.snap");
}

#[test]
fn a_stale_snapshot_is_reported_and_kept() {
    let desk = greeting();
    desk.write("greet.old.snap", GREETING).write("insta.own.snap", "---\nsource: a.rs\n---\n");
    desk.run("test --accept").exits(0).prints("greet.old.snap").prints("1 passed, 1 stale");
    assert!(desk.path("greet.old.snap").exists());
}

#[test]
fn a_case_without_a_working_program_is_never_accepted() {
    let desk = Desk::new();
    desk.write("bad.asm", "jmp").write("bad.a.in", "").write("bda.b.in", "");
    desk.run("test --accept").exits(1).prints("bad.asm:1:1: error").prints("has no program");
    assert!(!desk.path("bad.a.snap").exists());
}

#[test]
fn a_case_sets_its_seed_over_its_folders() {
    let desk = Desk::with("clock.asm");
    desk.write("cases.toml", "seed = 5").write("clock.own.toml", "seed = 6");
    desk.write("clock.own.in", "").write("clock.shared.in", "").run("test --accept").exits(0);
    for (case, seed) in [("own", 6), ("shared", 5)] {
        let run = desk.run(&format!("run clock.asm --fast --seed {seed}"));
        assert!(desk.read(&format!("clock.{case}.snap")).contains(&run.stdout));
    }
}

#[test]
fn a_case_sets_its_sources_and_dialect() {
    let desk = Desk::new();
    desk.write("src/a.asm", ".globl main\nmain: li a0, 9\njal leave");
    desk.write("src/b.asm", ".globl leave\nleave: li v0, 17\nsyscall");
    let sources = "sources = ['src/a.asm', 'src\\b.asm']";
    desk.write("two.x.in", "").write("two.x.toml", format!("{sources}\ndialect = 'mars'"));
    desk.run("test --accept").exits(1).prints("does not assemble");
    desk.run("test --accept --dialect cs0447").exits(0);
    assert!(desk.read("two.x.snap").ends_with("‹--- exit status 9 ---›\n"));
}

#[test]
fn a_snapshot_ends_with_the_fault_or_the_limit() {
    let desk = greeting();
    desk.write("greet.steps.in", "").write("greet.steps.toml", "max-steps = 2");
    desk.write("greet.output.in", "").write("greet.output.toml", "max-output = 2");
    desk.write("greet.empty.in", "").run("test --accept").exits(0).prints("greet.asm:13:");
    for (case, ending) in [
        ("steps", "‹--- start ---›\n‹--- stopped at the step limit ---›\n"),
        ("output", "\nNa‹no newline›\n‹--- stopped at the output limit ---›\n"),
        ("empty", "‹--- fault: read past the end of input ---›\n"),
    ] {
        assert!(desk.read(&format!("greet.{case}.snap")).ends_with(ending), "{case}");
    }
}

#[test]
fn a_mistake_in_the_settings_is_named() {
    for (settings, cause) in [
        ("\nsede = 1", "greet.ada.toml:2:1: error: unknown field `sede`"),
        ("seed = 'x'", "greet.ada.toml:1:8: error: invalid type"),
        ("dialect = 'arm'", "`arm` is not a dialect"),
        ("sources = []", "names no file"),
        ("max-output = 999_999_999", "past the limit"),
        ("version = 2\nfuture = 1", "not version 2"),
    ] {
        greeting().write("greet.ada.toml", settings).run("test").exits(2).prints(cause);
    }
}

#[test]
fn a_snapshot_from_a_later_version_is_left_alone() {
    let (desk, later) = (greeting(), GREETING.replace("version 1", "version 2"));
    desk.write("greet.ada.snap", &later).run("test --accept").exits(2).prints("it is version 2");
    assert_eq!(desk.read("greet.ada.snap"), later);
}

#[test]
fn review_stores_only_what_is_accepted() {
    let desk = greeting();
    let cases = ["a", "b", "c", "d"];
    for case in cases {
        desk.write(&format!("greet.{case}.in"), "Bo\n0\n");
    }
    desk.feed("test --review", "s\nwhat\na\nq\na\n").exits(1).reports("+Hello, Bo");
    let stored = cases.map(|case| desk.path(&format!("greet.{case}.snap")).exists());
    assert_eq!(stored, [false, true, false, false]);
}

#[test]
fn another_program_can_be_held_to_the_snapshots() {
    let desk = greeting();
    let model = desk.read("greet.asm");
    std::fs::remove_file(desk.path("greet.asm")).unwrap();
    desk.write("s01.asm", format!("nop\n{model}")).write("s02.asm", model.replace("Hello", "Hi"));
    desk.run("test --program s01.asm").exits(0);
    desk.run("test --program s02.asm").exits(1).prints("+Hi, Ada");
    desk.run("test --program s02.asm --accept").exits(2);
    desk.run("test --program s03.asm").exits(2).reports("s03.asm");
    assert_eq!(desk.read("greet.ada.snap"), GREETING);
}

#[test]
fn a_case_reads_the_files_beside_it_but_changes_none() {
    let desk = Desk::with("append.asm");
    desk.write("data.txt", "data").write("append.a.in", "data.txt\n");
    desk.write("append.peek.in", "append.a.snap\n").run("test --accept").exits(0);
    assert!(desk.read("append.a.snap").contains("\ndata+"));
    assert_eq!(desk.read("data.txt"), "data");
    desk.run("test").exits(0);
}

#[test]
fn json_gives_each_cases_status() {
    let desk = greeting();
    desk.write("greet.bo.in", "Bo\n3\n").write("greet.bo.snap", GREETING);
    desk.write("greet.cy.in", "Cy\n3\n").write("greet.old.snap", "").write("lost.x.in", "");
    let json = desk.run("test --format json").exits(1).stdout;
    insta::assert_snapshot!(json.replace("\\\\", "/"));
}

#[test]
fn junit_keeps_a_guests_text_as_text() {
    let desk = greeting();
    desk.write("odd.asm", printing("\x01]]><b>&")).write("odd.x.in", "").write("lost.x.in", "");
    insta::assert_snapshot!(desk.run("test --format junit").exits(1).stdout);
}

#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_a_pass() {
    let desk = greeting();
    desk.write("greet.ada.snap", "");
    desk.write("typo.asm", "jmp");
    for command in ["test", "grade typo.asm --assignment connect4"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = desk.command(command).stdout(writer).output().unwrap().status;
        assert_eq!(status.code(), Some(1), "{command}");
    }
}
