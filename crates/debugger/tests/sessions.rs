//! Sessions on both processors, as lists of commands with the answers that they must give.

use inarow_debugger::{Debugger, Setup};
use inarow_source::MemoryFolder;

/// Each reads numbers until a 0, adds each to one of nine cells in a procedure, and prints a text long enough that
/// Irvine32 counts it as several steps.
const MIPS: &str = r#".data
cells:  .word 0:9
text:   .asciiz "noted, with a good many more words than are needed to say so\n"
.text
main:   li $s0, 0
again:  li $v0, 5
        syscall
        beqz $v0, done
        move $a0, $v0
        jal note
        addi $s0, $s0, 1
        j again
done:   li $v0, 10
        syscall
note:   sll $t0, $s0, 2
        sw $a0, cells($t0)
        la $a0, text
        li $v0, 4
        syscall
        jr $ra
"#;
const MASM: &str = r#"INCLUDE Irvine32.inc
.data
text BYTE "noted, with a good many more words than are needed to say so",13,10,0
.code
note PROC, cell:PTR DWORD, value:DWORD
    mov edi, cell
    mov eax, value
    mov [edi], eax
    INVOKE Str_length, ADDR text
    mov edx, OFFSET text
    call WriteString
    ret
note ENDP
main PROC
    LOCAL cells[9]:DWORD
    mov esi, 0
again:
    call ReadDec
    mov ebx, eax
    test eax, eax
    jz done
    INVOKE note, ADDR cells[esi*4], ebx
    inc esi
    jmp again
done:
    exit
main ENDP
END main
"#;

fn open(text: &str, input: &str) -> Debugger {
    let folder = MemoryFolder::from_iter([("t.asm", text)]);
    let program = inarow_loader::load(&folder, &["t.asm".into()], None).unwrap().program;
    let mut setup = Setup::default();
    (setup.input, setup.max_steps) = (input.into(), 3_000_000);
    setup.files = Box::new(|name| (name == "in").then(|| b"xy".into()));
    Debugger::new(&*program, setup)
}

fn ask(debugger: &mut Debugger, command: &str) -> String {
    debugger.obey(command, &mut || false).unwrap_or_else(|error| format!("error: {error}"))
}

/// Each line is a command, and after `=>` a part of its answer.
#[track_caller]
fn session(debugger: &mut Debugger, script: &str) {
    for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (command, expected) = line.split_once(" => ").unwrap_or((line, ""));
        let answer = ask(debugger, command).replace('\n', " / ");
        let is_right =
            answer.contains(expected) && answer.contains("error") == expected.contains("error");
        assert!(is_right, "{line}\nbut: {answer}");
    }
}

fn everything(debugger: &mut Debugger) -> String {
    let registers: Vec<_> = debugger.registers().iter().map(|register| register.value).collect();
    let shown = ["where", "data", "screen"].map(|command| ask(debugger, command));
    format!("{} {registers:?} {shown:?}", debugger.steps())
}

#[test]
fn going_back_passes_through_every_state_of_the_way_forward() {
    for text in [MIPS, MASM] {
        for (forward, backward) in [("step", "back"), ("next", "reverse-next")] {
            let mut debugger = open(text, &format!("{}0\n", "7\n".repeat(9)));
            let mut states = Vec::new();
            loop {
                states.push(everything(&mut debugger));
                if ask(&mut debugger, forward).contains("has ended") {
                    break;
                }
            }
            assert!(states.len() > 60);
            for state in states.iter().rev() {
                ask(&mut debugger, backward);
                assert_eq!(&everything(&mut debugger), state);
            }
            session(&mut debugger, "back => start of the run");
        }
    }
}

#[test]
fn breakpoints_and_watchpoints_stop_both_ways() {
    let script = "
        break note if $s0 == 1 => Breakpoint 1 at t.asm:15
        continue => Breakpoint 1. / t.asm:15: note:
        print $a0 => $a0 = 6
        where => t.asm:15 in note / t.asm:10 in main
        finish => t.asm:11
        reverse-continue => Breakpoint 1
        reverse-finish => t.asm:10
        finish => error: no call is open
        delete 1
        watch cells => Watchpoint 2 on cells
        continue => t.asm:16 changed cells[1] from 0 to 6.
        continue => cells[2] from 0 to 7.
        reverse-continue => t.asm:16 will change cells[2] from 0 to 7. / t.asm:16
        reverse-continue => cells[1]
        print cells => cells = 3 rows of 3 /  5 0 0 /  0 0 0
        delete
        break 4 => t.asm:5
        break 99 => error: there is no instruction on line 99
        break nute => error: there is no label `nute`; did you mean `note`?
        continue => has ended, with status 0
        reverse-continue => Breakpoint 3";
    session(&mut open(MIPS, "5\n6\n7\n0\n"), script);
    let script = "
        break t.asm:8 if value > 5
        continue => t.asm:8
        print VALUE => VALUE = 6
        print cells[0] + al => = 11
        where => t.asm:8 in note / t.asm:22 in main
        watch cells[1]
        continue => t.asm:8 changed cells[1] from 0 to 6
        finish => t.asm:23
        print value => error: `value` belongs to a procedure that is not running
        reverse-continue => will change cells[1]";
    session(&mut open(MASM, "5\n6\n0\n"), script);
}

#[test]
fn input_is_waited_for_and_then_stays_part_of_the_history() {
    for text in [MIPS, MASM] {
        let script = "
            continue => waits for input
            step => waits for input
            key 4
            continue => waits for input
            input 2
            continue => waits for input
            screen => 42 / noted
            print cells[0] => = 42
            restart
            print cells[0] => = 0
            continue => waits for input
            print cells[0] => = 42";
        session(&mut open(text, ""), script);
    }
}

#[test]
fn an_edit_is_a_part_of_the_history_until_an_earlier_one_is_made() {
    let script = "
        break 16
        continue
        set $a0 = 'x' => $a0 = 120 ('x')
        set cells[2][1] = -3
        delete
        continue
        print cells list => 120, 0, 0, 0, 0, 0, 0, -3, 0
        reverse-continue
        print cells[7] => = 0
        continue
        print cells[7] => = -3
        restart
        set cells[8] 1
        continue
        print cells list => 5, 0, 0, 0, 0, 0, 0, 0, 1
        set $zero = 1 => error: only a register
        set 4 = 1 => error: only a register
        set *0 = 1 => error: the program has no memory at 0x00000000";
    session(&mut open(MIPS, "5\n0\n"), script);
}

#[test]
fn a_fault_can_be_mended_and_the_run_go_on() {
    let mut debugger = open("li $t0, 3\nlw $t1, ($t0)\nli $t2, 1", "");
    let script = "
        continue => t.asm:2:1: error: cannot load
        continue => t.asm:2:1: error: cannot load
        set $t0 = $sp
        continue => has ended
        print t2 => t2 = 1";
    session(&mut debugger, script);
}

#[test]
fn data_is_shown_in_the_shape_that_is_asked_for() {
    let script = r#"
        print text => text = "noted, with
        print text bytes => 110, 111, 116
        print &text + 7 text => = "with a good
        print &cells[2] => (0x10010008, cells+8)
        print byte[&text] == 'n' && -4($sp) == 0 => = 1
        view cells grid 5 => 2 rows of 5
        set cells[1][0] = 0Ah
        print cells[5] => = 10
        print cells[1 => error: expected a closing bracket
        print 1 / 0 => error: division by zero
        print cells sideways => error: expected words
        prnt cells => error: there is no command `prnt`; did you mean `print`?"#;
    let mut debugger = open(MIPS, "");
    session(&mut debugger, script);
    assert!(ask(&mut debugger, &format!("print {}", "(".repeat(100_000))).contains("shorter"));
}

#[test]
fn space_holds_what_the_program_stores_in_it() {
    let program = ".data\nnamed: .space 8\npointed: .space 8\n.text
        li $t0, 7\nsh $t0, named+2\nla $t1, pointed\nsb $t0, 1($t1)\nsw $t0, ($sp)";
    session(
        &mut open(program, ""),
        "continue\nprint named => = 0, 7, 0, 0\nprint pointed[1] => = 7",
    );
}

#[test]
fn a_long_run_is_limited_and_any_moment_of_it_can_be_found_again() {
    let script = "
        continue => Stopped after 3000000 instructions
        back 4 => t.asm:1
        print $t0 => = 1499998
        break 2 if $t0 == 1000
        reverse-continue => Breakpoint 1
        print $t0 => $t0 = 1000";
    let mut debugger = open("again: addi $t0, $t0, 1\nj again", "");
    session(&mut debugger, script);
    assert!(debugger.obey("continue", &mut || true).unwrap().starts_with("Interrupted"));
}

#[test]
fn what_is_read_from_a_file_is_read_again_after_going_back() {
    let program =
        ".data\nname: .asciiz \"in\"\ngot: .space 1\n.text\nla $a0, name\nli $v0, 13\nsyscall
        move $a0, $v0\nla $a1, got\nli $a2, 1\nli $v0, 14\nsyscall";
    session(&mut open(program, ""), "continue\nback\nprint got => = 0\ncontinue\nprint got => 'x'");
}

#[test]
fn the_last_input_is_found_on_both_processors() {
    for (text, register) in [(MIPS, "$v0"), (MASM, "eax")] {
        let mut debugger = open(text, "5\n6\n");
        debugger.go_to_last_input(u64::MAX);
        session(&mut debugger, &format!("print {register} => = 6\nprint cells list => = 5, 0,"));
    }
}
