//! What each dialect adds, and how one is chosen.

use crate::support::{load_files, load_text, printed, run};
use inarow_loader::{Dialect, LoadError, load_among};
use inarow_machine::{Control, FaultKind, InputMode, Limits, Output, Piece, Sandbox, Stop};
use inarow_source::MemoryFolder;

const PRINT: &str = "li $v0, 1\nsyscall\n";

/// The dialect that is chosen, and what the program prints.
fn auto(source: &str) -> (Dialect, String) {
    let loaded = load_text(source, None).unwrap_or_else(|error| panic!("{error:?}"));
    let (text, end) = run(&*loaded.program, "", InputMode::Lines);
    assert_eq!(end, Stop::Exit(0), "{source}");
    (loaded.dialect, text)
}

#[test]
fn the_fork_has_bare_registers_a_stack_and_local_labels() {
    let source = "
        one: li a0, 0b101
             j _done
        _done: jr ra
        .global main
        main: jal one
              push a0
              li a0, 0
              j _done
              li a0, 9
        _done: pop a0
              li v0, 1
              syscall
              break
              syscall";
    assert_eq!(auto(source), (Dialect::Cs0447, "5".into()));
}

#[test]
fn the_fork_refuses_the_forms_that_it_removed() {
    for line in [
        "and $t0, 1",
        "la $t0, 4($t1)",
        "lw $t0, 8",
        "s1: nop",
        ".data\nnop",
        ".data\n_x: .word 1\n.text\nf2x: lw $t0, _x",
    ] {
        assert!(load_text(line, Some(Dialect::Mars)).is_ok(), "{line}");
        assert!(load_text(line, Some(Dialect::Cs0447)).is_err(), "{line}");
    }
}

#[test]
fn spim_has_constants_and_expressions() {
    for (lines, expected) in [
        ("N = 5\nli $a0, N*2+1", "11"),
        ("li $a0, LATER\nLATER = (1 << 4) | ~-4 ^ 7 % 4", "16"),
        ("N = 8\nli $t0, 7\nsw $t0, -4+N($sp)\nlw $a0, N - 4($sp)", "7"),
        (
            ".data\na: .word 1 -2, 3:2, (2+2)\nb: .word a+4:2\n.text\nlw $t0, b+4\nlw $a0, ($t0)",
            "-2",
        ),
        (".data\na: .space 2*3\nb: .byte 9\n.text\nli $t0, b-a\nlb $a0, a($t0)", "9"),
        (".data\na: .word 3\nb: .word 4\n.text\nlw $a0, b-4", "3"),
    ] {
        assert_eq!(auto(&format!("{lines}\n{PRINT}")), (Dialect::Spim, expected.into()), "{lines}");
    }
}

#[test]
fn spim_has_more_instructions_and_directives() {
    for (lines, expected) in [
        ("li $a0, 1; addi $a0, 5", "6"),
        ("li $s8, 3; slt $a0, $fp, 4", "1"),
        ("li $t0, 3; sll $a0, $t0, $t0", "24"),
        ("nor $a0, $0, 1; and $a0, $a0, -4", "-4"),
        ("li.d $f2, -2.5; cvt.w.d $f0, $f2; mfc1 $a0, $f0", "-2"),
        ("li.s $f0, 1; li.s $f1, 2.0; c.ult.s $f0, $f1; cfc1 $a0, $31; srl $a0, 23", "1"),
        ("sync; bal f; beql $0, $0, e; f: li $a0, 4; j $ra; e:", "4"),
        ("li $t0, 200; seb $a0, $t0", "-56"),
        (
            "move $s0, $sp; begin; push $t0; push $t1; pop $t1; end; sub $a0, $sp, $s0; add $a0, $fp",
            "0",
        ),
        (".rdata\nx: y: .word 8\n.comm z 4\n.text\n.align 2\n.word 0\nlw $a0, x\nsw $a0, z", "8"),
        ("li $a0, 0; li $t0, 0x80000000; ble $t0, 0, e; li $a0, 1; e:", "0"),
        (
            "li $t0, 17; mod $a0, $t0, 5; incr $a0; incr $a0; decr $a0; copy $t0, $a0; mul $a0, $t0",
            "9",
        ),
        ("begin; sub $a0, $fp, $sp; end", "0"),
        (".data\nx: .space 4 .word 6\n.text\nlw $a0, x+4", "6"),
    ] {
        assert_eq!(auto(&format!("{lines}\n{PRINT}")), (Dialect::Spim, expected.into()), "{lines}");
    }
}

#[test]
fn spim_returns_from_main_and_reads_and_prints_as_c_does() {
    let source = ".data\ns: .asciiz \"█\\x41\\033\"\n.text\nbreak\nmain: li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\nla $a0, s\nli $v0, 4\nsyscall\nli.s $f12, 1.5\nli $v0, 2\nsyscall\njr $ra";
    let program = load_text(source, None).unwrap().program;
    assert_eq!(
        run(&*program, "x\n", InputMode::Lines),
        ("0█A\x1b1.50000000".into(), Stop::Exit(0))
    );
}

/// The warnings that loading gives, without their places.
fn warnings(source: &str, dialect: Option<Dialect>) -> Vec<String> {
    let loaded = load_text(source, dialect).unwrap_or_else(|error| panic!("{source}: {error:?}"));
    loaded.diagnostics.into_iter().map(|warning| warning.message).collect()
}

#[test]
fn a_program_that_spim_would_refuse_is_read_as_mipsy_reads_it() {
    let source = format!(".data\ns: .ascii \"\\r\"\n.text\nmain: lb $a0, s\nadd $a0, 010\n{PRINT}");
    assert_eq!(auto(&source).1, (b'\\' + 10).to_string());
    assert_eq!(auto(&format!("{source}incr $t0")).1, (b'\r' + 8).to_string());
    assert_eq!(load_files(&[("a.s", &format!("{source}incr $t0"))]).unwrap().diagnostics, []);
}

#[test]
fn what_would_be_a_slip_in_mars_is_taken_only_from_a_file_named_for_mipsy() {
    for (lines, expected) in [
        ("li $t0, 3\nsub $a0, 10, $t0\nblt 2, $t0, e\nneg $a0\ne:", "7"),
        ("li $a0, 0x1280\nwsbh $a0\nzeb $t0, $a0\nseh $a0\nadd $a0, $t0", "-32732"),
        ("li $a0, 5\nb 2\nli $a0, 6\nbreak\ndbg_print_int 4", "45"),
        ("li $t0, 3\nmult $t0, 5\nmflo $a0", "15"),
    ] {
        let source = format!("{lines}\n{PRINT}");
        assert_eq!(printed(&load_files(&[("a.s", &source)]).unwrap(), ""), expected, "{lines}");
        assert!(load_files(&[("a.asm", &source)]).is_err(), "{lines}");
    }
}

#[test]
fn what_the_named_tool_would_refuse_gets_a_warning() {
    let spim = [
        "subi $t0, $t0, 1",
        "add $t0, $t1",
        "add $1, $1, $1",
        "NOP",
        "li $t0, 2*3",
        "li $t0, '\\n'",
        "li $t0, main",
        "li $t0, N\nN = 1",
        "lw $t0, main-4",
        "b: nop",
        "x: y: nop",
        ".eqv N 1",
        ".data\n.word 1\n2",
        ".data\n.float 1",
        ".data\n.asciiz \"\\0\"",
        "li $v0, 42\nsyscall",
    ];
    let mars = [".eqv X 'X'\nli $t0, X", "table: la $t0, table+4", "NaN: nop", "swr $t0, 0xe310"];
    let fork = ["f: nop", "ld t0, 8(t2)", "lw t0, 100000(t1)", "li v0, 60\nsyscall"];
    for (dialect, tool, lines) in [
        (Dialect::Spim, "SPIM ", &spim[..]),
        (Dialect::Mars, "MARS ", &mars),
        (Dialect::Cs0447, "the CS 0447", &fork),
    ] {
        assert_eq!(warnings(".globl main\nmain: nop", Some(dialect)), [""; 0]);
        for line in lines {
            let said = warnings(&format!(".globl main\nmain: nop\n{line}"), Some(dialect));
            assert!(matches!(&said[..], [only] if only.starts_with(tool)), "{line}: {said:?}");
        }
    }
    for (source, dialect, expected) in [
        (
            "main: nop",
            Dialect::Cs0447,
            "the CS 0447 fork of MARS will refuse a program with no global `main`",
        ),
        ("nop", Dialect::Spim, "SPIM will refuse a program with no `main`"),
        ("\u{feff}nop", Dialect::Mars, "MARS will refuse a file with a byte-order mark"),
    ] {
        assert_eq!(warnings(source, Some(dialect)), [expected]);
    }
}

#[test]
fn a_file_that_mars_would_not_open_again_gets_a_warning() {
    let open = |flags| format!("la $a0, name\nli $a1, {flags}\nli $v0, 13\nsyscall\n");
    let close = "move $a0, $v0\nli $v0, 16\nsyscall\n";
    for (lines, expected) in [
        (
            open(0) + close + &open(1),
            Some("a.asm:14:1: warning: MARS will not open `f` again once an open of it has failed"),
        ),
        (
            open(1) + &open(0),
            Some("a.asm:11:1: warning: MARS will not open `f` again while it is open"),
        ),
        (open(1) + close + &open(0), None),
    ] {
        let program = load_text(&format!(".data\nname: .asciiz \"f\"\n.text\n{lines}"), None)
            .unwrap()
            .program;
        let (mut sandbox, mut said) = (Sandbox::new(&*program, 0), Vec::new());
        sandbox.advance(&mut Limits::new(1000, 1000), &mut Output::default(), |output| {
            for piece in output.pieces() {
                if let Piece::Control(Control::Notice(notice)) = piece {
                    said.push(notice.to_string());
                }
            }
        });
        assert_eq!(said, expected.as_slice());
        assert!(sandbox.guest().registers()[2] as i32 >= 3);
    }
}

#[test]
fn a_file_named_for_spim_is_run_as_spim_if_it_returns_from_main() {
    for (name, source, dialect) in [
        ("a.s", "main: jr $ra", Dialect::Spim),
        ("a.S", "main: push $ra\njal leaf\npop $ra\nleaf: jr $ra", Dialect::Spim),
        ("a.s", "leaf: jr $ra\nmain: jal leaf\nli $v0, 10\nsyscall", Dialect::Spim),
        ("a.s", "main: jal quit\nleaf: sw $ra, ($sp)\nlw $ra, ($sp)\njr $ra\nquit:", Dialect::Mars),
        ("a.s", "main: li $v0, 10\nsyscall\njr $ra", Dialect::Mars),
        ("a.asm", "main: jr $ra", Dialect::Mars),
    ] {
        assert_eq!(load_files(&[(name, source)]).unwrap().dialect, dialect, "{source}");
    }
}

#[test]
fn spim_stops_a_program_that_reads_for_ever() {
    let program = load_text("main: li $v0, 5; syscall; j main", None).unwrap().program;
    let end = run(&*program, "1\n", InputMode::Lines).1;
    assert!(matches!(end, Stop::Fault(fault) if fault.kind == FaultKind::EndOfInput));
}

#[test]
fn a_program_starts_at_a_global_main_or_at_one_that_its_dialect_needs() {
    let source = format!("li $a0, 1\nmain: addi $a0, $a0, 2\n{PRINT}");
    assert_eq!(auto(&source).1, "3");
    assert_eq!(auto(&format!(".globl main\n{source}")).1, "2");
    assert_eq!(auto(&source.replace('$', "")), (Dialect::Cs0447, "2".into()));
}

#[test]
fn the_register_that_is_read_chooses_between_mars_and_its_fork() {
    let draw =
        ".globl main\nmain: li $v0, 40\nli $a1, 1\nsyscall\nli $a1, 1000\nli $v0, 42\nsyscall\n";
    for (rest, dialect, register) in [
        ("", Dialect::Mars, "$a0"),
        ("move $t0, $a0\nli $v0, 0\nmove $a0, $t0\n", Dialect::Mars, "$a0"),
        ("move $a0, $v0\n", Dialect::Cs0447, "$v0"),
        ("j far\nmove $t0, $a0\nfar: sw $v0, ($sp)\nlw $a0, ($sp)\n", Dialect::Cs0447, "$v0"),
    ] {
        let source = format!("{draw}{rest}{PRINT}");
        assert_eq!(auto(&source), (dialect, "985".into()), "{rest}");
        let notice = load_text(&source, None).unwrap().diagnostics[0].to_string();
        assert!(
            notice.starts_with(&format!("a.asm:7:1: note: chose the {dialect} dialect"))
                && notice.ends_with(register),
            "{notice}"
        );
    }
}

#[test]
fn a_result_is_followed_out_of_its_procedure() {
    let source = format!(
        "draw: li $a1, 1\nli $v0, 42\nsyscall\njr $ra\n.globl main\nmain: jal draw\nmove $a0, $v0\n{PRINT}"
    );
    assert_eq!(auto(&source), (Dialect::Cs0447, "0".into()));
}

#[test]
fn the_errors_are_those_of_the_closest_dialect() {
    for (source, closest) in [
        ("li t0, 1\nli t1, 2\nj nowhere", Dialect::Cs0447),
        ("N = 1\nli $t0, N\nj nowhere", Dialect::Spim),
        ("nop\nnop\nj nowhere", Dialect::Mars),
    ] {
        let Err(LoadError::Rejected { dialect, diagnostics }) = load_text(source, None) else {
            panic!("{source}")
        };
        assert_eq!((dialect, diagnostics.len()), (closest, 1));
        assert_eq!(diagnostics[0].to_string(), "a.asm:3:3: error: undefined label `nowhere`");
    }
}

#[test]
fn only_the_listed_dialects_are_tried() {
    let folder = MemoryFolder::from_iter([("a.asm", "N = 1")]);
    let load = |dialects| {
        load_among(&folder, &["a.asm".into()], dialects).map(|loaded| loaded.dialect).ok()
    };
    assert_eq!(load(&[Dialect::Mars, Dialect::Cs0447]), None);
    assert_eq!(load(&[Dialect::Spim, Dialect::Mars]), Some(Dialect::Spim));
}

#[test]
fn files_share_only_their_global_labels() {
    let main = ("a.asm", "x: jal show\nli $v0, 10\nsyscall");
    let library = format!(".data\nx: .word 7\n.text\nshow: lw $a0, x\n{PRINT}jr $ra");
    let exported = format!(".globl show\n{library}");
    assert_eq!(printed(&load_files(&[main, ("b.asm", &exported)]).unwrap(), ""), "7");

    let Err(LoadError::Rejected { diagnostics, .. }) = load_files(&[main, ("b.asm", &library)])
    else {
        panic!()
    };
    assert_eq!(
        diagnostics[0].tip.as_deref(),
        Some("another file defines it; add `.globl show` there")
    );

    // In SPIM, the file that uses a label can be the one that makes it global.
    let importing = format!(".globl show\n{}", main.1);
    assert_eq!(
        printed(&load_files(&[("a.asm", &importing), ("b.asm", &library)]).unwrap(), ""),
        "7"
    );
}

#[test]
fn what_mars_rejects_by_accident_is_accepted() {
    for (lines, expected) in [
        (".data:\nx: .word 6\n.text:\nlw $a0, x", "6"),
        (".eqv MARK 'X'\nli $a0, MARK", "88"),
        (".eqv LINE '\\n'\nli $a0, LINE", "10"),
        (".data\ntable: .word 1, 2\n.text\nlw $a0, table+4", "2"),
        ("\u{feff}j NaN\nNaN: li $a0, 3", "3"),
        ("j over\nswr $t0, 0xe310\nover: li $a0, 4", "4"),
        (".macro m (%n)\nli $a0, -%n\nadd $a0, $a0, LATE\n.end_macro\nm 3\n.eqv LATE 1", "-2"),
    ] {
        assert_eq!(auto(&format!("{lines}\n{PRINT}")), (Dialect::Mars, expected.into()), "{lines}");
    }
}

#[test]
fn a_file_can_be_included_twice() {
    let main = format!(
        ".include \"step.s\"\n.include \"lib.s\"\n.include \"step.s\"\n.include \"./lib.s\"\n{PRINT}"
    );
    let folder = MemoryFolder::from_iter([
        ("a.asm", main.as_str()),
        ("step.s", ".eqv N 1\naddi $a0, $a0, N"),
        ("lib.s", "once: addi $a0, $a0, 10"),
    ]);
    assert_eq!(printed(&inarow_loader::load(&folder, &["a.asm".into()], None).unwrap(), ""), "12");
}
