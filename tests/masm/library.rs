//! The routines that have no recording: keys, time, files and the heap.

use crate::support::{load_text, printed, program, run, run_program};
use inarow_machine::{Boot, FaultKind, Output, Pause, Reply, Stop};
use std::collections::BTreeSet;

#[test]
fn readchar_gives_the_scan_code_and_arrows_have_no_character() {
    let body =
        "mov ecx, 7 | more: call ReadChar | mov ebx, 2 | call WriteHexB | mWriteSpace | loop more";
    assert_eq!(printed(body, "1aA\n\x1b[D\x1b[C\x1b"), "0231 1E61 1E41 1C0D 4B00 4D00 011B ");
}

#[test]
fn readkey_gives_the_virtual_key_and_sets_zf_when_there_is_none() {
    let body = "mov ecx, 3 | more: mov edx, 0 | call ReadKey | jz none | mov eax, edx | call WriteDec | none: mWrite ';' | loop more";
    assert_eq!(printed(body, "\x1b[Aq"), "38;81;;");
    let waiting = run("more: call ReadKey | jz more", "").end;
    assert!(matches!(waiting, Stop::Fault(fault) if fault.kind == FaultKind::EndOfInput));
}

#[test]
fn a_digit_is_on_the_keypad_only_for_a_program_that_looks_nowhere_else() {
    let code =
        |tests| printed(&format!("call ReadKey | {tests} | movzx eax, dx | call WriteDec"), "5");
    let tests = ["cmp al, 'a'", "cmp dl, VK_NUMPAD1", "cmp dx, VK_NUMPAD1 | cmp dx, '1'"];
    assert_eq!(tests.map(code), ["53", "101", "53"]);
}

#[test]
fn a_key_that_was_peeked_at_is_still_there_to_read() {
    let body = ".data | event INPUT_RECORD <> | count DWORD ? | .code | INVOKE PeekConsoleInput, 0, ADDR event, 1, ADDR count \
        | mov al, event.Event.uChar.AsciiChar | call WriteChar | call ReadChar | call WriteChar \
        | INVOKE ReadConsoleInput, 0, ADDR event, 1, ADDR count | movzx eax, event.Event.wVirtualKeyCode | call WriteDec";
    assert_eq!(printed(body, "x\x1b[D"), "xx37");
}

#[test]
fn readhex_takes_either_case_keeps_eight_digits_and_sets_cf_for_a_blank() {
    let body = "mov ecx, 4 | more: call ReadHex | setc bl | call WriteHex | lea eax, [ebx + '0'] | call WriteChar | call Crlf | loop more";
    assert_eq!(
        printed(body, " 1aF\n123456789\n  \n:\n"),
        "000001AF0\n234567890\n000000001\n000000FF0\n"
    );
}

#[test]
fn a_message_box_waits_for_a_key_and_prints_nothing_on_the_console() {
    let body = ".data | ask BYTE 'Again?', 0 | .code | mov edx, OFFSET ask | mov ebx, 0 | call MsgBoxAsk | call WriteDec";
    assert_eq!([printed(body, "y"), printed(body, "N")], ["6", "7"]);
}

#[test]
fn dumpregs_shows_every_register_and_keeps_the_flags() {
    let set: String = ["ebx", "ecx", "edx", "esi", "edi", "ebp"]
        .iter()
        .zip(2..)
        .map(|(name, value)| format!("mov {name}, {value}\n"))
        .collect();
    let expected = "\n  EAX=00000000  EBX=00000002  ECX=00000003  EDX=00000004\n  ESI=00000005  EDI=00000006  EBP=00000007  ESP=7FEFFF74\n  \
        EIP=00401009  EFL=00000257  CF=1  SF=0  ZF=1  OF=0  AF=1  PF=1\n\n1";
    assert_eq!(
        printed(
            &format!("{set}mov eax, -1 | add eax, 1 | call DumpRegs | setc al | call WriteDec"),
            ""
        ),
        expected
    );
}

#[test]
fn time_passes_with_delay_and_with_instructions() {
    let timed = |work: &str| {
        printed(
            &format!(
                "call GetMseconds | mov ebx, eax | {work} | call GetMseconds | sub eax, ebx | call WriteDec"
            ),
            "",
        )
    };
    assert_eq!(timed("mov eax, 1500 | call Delay"), "1500");
    assert_eq!(timed("mov ecx, 40000 | more: loop more"), "40");
}

#[test]
fn the_seed_matters_only_after_randomize() {
    let draws = |body: &str| -> BTreeSet<_> {
        let loaded =
            load_text(program(&format!("{body} | mov eax, 2 | call RandomRange | call WriteDec")))
                .unwrap();
        (0..8).map(|seed| run_program(&*loaded.program, "", seed).text).collect()
    };
    assert_eq!((draws("nop").len(), draws("call Randomize").len()), (1, 2));
}

#[test]
fn a_file_can_be_written_and_read_back() {
    let body = ".data | path BYTE 'score.txt', 0 | buffer BYTE 9 DUP (0) | .code | mov edx, OFFSET path \
        | call OpenInputFile | call WriteInt | call WriteWindowsMsg \
        | call CreateOutputFile | mov ebx, eax | mov ecx, 5 | call WriteToFile | mov eax, ebx | call CloseFile \
        | call OpenInputFile | mov edx, OFFSET buffer | mov ecx, 8 | call ReadFromFile | call WriteDec | call WriteString";
    assert_eq!(printed(body, ""), "-1Error 2: The system cannot find the file specified.\n5score");
}

#[test]
fn the_heap_reuses_what_is_freed_and_runs_out_quietly() {
    let body = "INVOKE HeapAlloc, 0, 0, 1000 | mov esi, eax | mov DWORD PTR [esi], 7 | INVOKE HeapFree, 0, 0, esi \
        | INVOKE HeapAlloc, 0, HEAP_ZERO_MEMORY, 900 | sub eax, esi | add eax, [esi] | call WriteDec \
        | INVOKE HeapAlloc, 0, 0, 7FFFFFFFh | call WriteDec";
    assert_eq!(printed(body, ""), "00");
}

#[test]
fn forks_are_independent_and_a_site_tells_callers_apart() {
    let body = "call ask | mov ebx, eax | call ask | add eax, ebx | ret | ask: call ReadDec | ret";
    let (mut guest, mut output) =
        (load_text(program(body)).unwrap().program.boot(Boot::default()), Output::default());
    assert!(matches!(guest.run(100, &mut output), Pause::Request(_)));
    let first = guest.site();
    guest.reply(Reply::Line("10".into()));
    assert_eq!(guest.run(100, &mut output), guest.run(100, &mut output));
    assert!(guest.site().address == first.address && guest.site().caller != first.caller);
    for (line, sum) in [("1", 11), ("2", 12)] {
        let mut fork = guest.fork();
        fork.reply(Reply::Line(line.into()));
        assert_eq!(fork.run(100, &mut output), Pause::Exit(sum));
    }
}
