//! Each file in `programs/` holds small programs, divided by lines of `====`. A comment `!KIND` marks the line of each
//! warning, and `+` the lines of its notes. A program with no marks is correct, or bends the rules on purpose.

use inarow_inspector::{Finding, Inspector, Kind, Recording};
use inarow_machine::{Boot, Guest, Output, Pause, Program, Reply, Request};
use inarow_source::MemoryFolder;
use std::collections::BTreeSet;
use std::sync::Arc;

const FUEL: u64 = 200_000;

fn load(text: &str) -> Arc<dyn Program> {
    let folder = MemoryFolder::from_iter([("test.asm", text)]);
    let loaded = inarow_loader::load(&folder, &["test.asm".into()], None);
    loaded.unwrap_or_else(|error| panic!("{error:?} in {text}")).program
}

/// Runs to the end, and answers every read with 3.
fn drive(guest: &mut dyn Guest, mut run: impl FnMut(&mut dyn Guest, Option<&Reply>) -> Pause) {
    let (answer, mut pause) = (Reply::Line("3".into()), run(guest, None));
    while let Pause::Request(Request::Read(_)) = pause {
        pause = run(guest, Some(&answer));
    }
}

fn inspect(text: &str) -> Vec<Finding> {
    let program = load(text);
    let mut guest = program.boot(Boot::default());
    let mut inspector = Inspector::new(program.chart().into(), &*guest);
    drive(&mut *guest, |guest, reply| {
        reply.into_iter().for_each(|reply| guest.reply(reply.clone()));
        guest.watch(FUEL, &mut Output::default(), &mut inspector)
    });
    inspector.finish(&*guest)
}

/// The kinds of slip that explain how a run at full speed ended.
fn causes(text: &str) -> Vec<Kind> {
    let program = load(text);
    let mut guest = program.boot(Boot::default());
    let mut recording = Recording::new(&*guest);
    drive(&mut *guest, |guest, reply| {
        if let Some(reply) = reply {
            recording.note(guest, reply);
            guest.reply(reply.clone());
        }
        guest.run(FUEL, &mut Output::default())
    });
    let findings = recording.inspect(program.chart().into(), &*guest);
    findings.iter().filter(|finding| finding.explains_ending).map(|finding| finding.kind).collect()
}

fn check_marks(programs: &str, wrap: impl Fn(&str) -> String) {
    let mut wrong = String::new();
    for text in programs.split("====\n").map(wrap) {
        let marks = (1..).zip(text.lines()).filter_map(|(number, line)| {
            let (_, mark) = line.split_once(['#', ';'])?;
            mark.starts_with(['!', '+']).then(|| (number, mark.to_string()))
        });
        let (findings, mut found) = (inspect(&text), BTreeSet::new());
        for Finding { kind, diagnostic, .. } in &findings {
            let line = diagnostic.place.as_ref().unwrap().line;
            found.insert((line, format!("!{}", kind.name())));
            let notes = diagnostic.notes.iter().map(|note| note.place.as_ref().unwrap().line);
            found.extend(notes.filter(|&other| other != line).map(|line| (line, "+".into())));
        }
        if found != marks.collect()
            || findings.len() != text.matches(" #!").chain(text.matches(" ;!")).count()
        {
            let told: Vec<_> = findings.into_iter().map(|finding| finding.diagnostic).collect();
            wrong += &format!("\n{text}{}", inarow_source::render(&told, false));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn mips_programs_get_just_the_warnings_that_are_marked() {
    let macros = ".macro show(%r)\nmove $a0, %r\nli $v0, 1\nsyscall\n.end_macro\n\
        .macro stop\nli $v0, 10\nsyscall\n.end_macro\n";
    check_marks(include_str!("programs/mips.txt"), |text| format!("{macros}{text}"));
}

#[test]
fn masm_programs_get_just_the_warnings_that_are_marked() {
    let wrap = |text: &str| format!("INCLUDE Irvine32.inc\n.code\n{text}END main\n");
    check_marks(include_str!("programs/masm.txt"), wrap);
}

#[test]
fn only_the_slip_that_is_at_work_explains_a_fault_or_a_loop() {
    let harmless = "beqz $t7, wait\nwait: li $v0, 5\nsyscall\nli $t1, 5000\nbusy: addi $t1, $t1, -1\nbnez $t1, busy\n";
    let endless = "li $t0, 0\nloop: jal f\naddi $t0, $t0, 1\nblt $t0, 9, loop\nf: li $t0, 1\nmove $v0, $t0\njr $ra";
    let overflow = "loop: jal f\nj loop\nf: addi $sp, $sp, -4096\nsw $ra, ($sp)\njr $ra";
    for (ending, expected) in [
        ("lw $t1, 4($t2)", &[Kind::Uninitialised][..]),
        ("lw $t1, 4($zero)", &[]),
        ("here: j here", &[]),
        (endless, &[Kind::Clobbered]),
        (overflow, &[Kind::Stack]),
    ] {
        assert_eq!(causes(&format!("{harmless}{ending}")), expected, "{ending}");
    }
}

#[test]
fn a_recursion_too_deep_to_follow_raises_no_alarm() {
    let program = "li $a0, 6000\njal down\nli $v0, 10\nsyscall
        down: beqz $a0, out\naddi $sp, $sp, -4\nsw $ra, ($sp)\naddi $a0, $a0, -1\njal down
        lw $ra, ($sp)\naddi $sp, $sp, 4\nout: jr $ra";
    assert_eq!(inspect(program), []);
}
