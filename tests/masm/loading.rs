//! Files as people save them, several files, and programs for other systems.

use crate::support::{first_error, load_text, printed, program, run_program};
use inarow_loader::{Dialect, LoadError, Loaded, load};
use inarow_machine::Stop;
use inarow_source::MemoryFolder;

fn load_files(files: &[(&str, &str)], modules: &[&str]) -> Result<Loaded, LoadError> {
    let paths: Vec<_> = modules.iter().map(Into::into).collect();
    load(&MemoryFolder::from_iter(files.iter().copied()), &paths, None)
}

#[test]
fn every_way_of_saving_gives_the_same_program() {
    let text =
        format!("TITLE café\n{}", program("mWrite 'a' ; é | mov eax, \\\n 5 | call WriteDec"));
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let western: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let variants = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.to_lowercase(),
        format!("{}\x1a", text.trim_end()),
    ];
    for saved in variants.map(String::into_bytes).into_iter().chain([wide, western]) {
        let loaded = load_text(saved).unwrap();
        assert_eq!(
            (loaded.dialect, &*run_program(&*loaded.program, "", 0).text),
            (Dialect::Masm, "a5")
        );
    }
}

#[test]
fn a_string_keeps_the_bytes_that_it_was_saved_with() {
    let source = program(".data | s BYTE 'é' | .code | mov eax, SIZEOF s | call WriteDec");
    let length = |saved: Vec<u8>| run_program(&*load_text(saved).unwrap().program, "", 0).text;
    assert_eq!(length(source.chars().map(|c| c as u8).collect()), "1");
    assert_eq!(length(source.into_bytes()), "2");
}

#[test]
fn a_comma_after_the_type_leaves_a_stray_byte_as_in_microsofts_listing() {
    assert_eq!(printed(".data | s BYTE, 'hi', 0 | .code | mWriteString s", ""), "\x10hi");
}

#[test]
fn modules_share_their_public_names_and_no_others() {
    let main = "INCLUDE Irvine32.inc\nINCLUDE Shared.inc\nEXTERN Twice@0:PROC\n.data\nown DWORD 1\n.code\nmain PROC\n\
                INVOKE AddTo, own\ncall Twice@0\nmov eax, total\ncall WriteDec\nexit\nmain ENDP\nEND main";
    let helpers = "INCLUDE Irvine32.inc\nINCLUDE shared.inc\n.data\nown DWORD 9\ntotal DWORD 20\n.code\n\
                   AddTo PROC n:DWORD\nmov eax, n\nadd total, eax\nret\nAddTo ENDP\nTwice PROC\nshl total, 1\nret\nTwice ENDP\nEND";
    let files = [
        ("main.asm", main),
        ("helpers.asm", helpers),
        ("shared.inc", "AddTo PROTO :DWORD\nEXTERNDEF total:DWORD"),
    ];
    for order in [["main.asm", "helpers.asm"], ["helpers.asm", "main.asm"]] {
        assert_eq!(run_program(&*load_files(&files, &order).unwrap().program, "", 0).text, "42");
    }
    let alone = load_files(&files, &["main.asm"]).err().unwrap();
    assert_eq!(
        first_error(&alone).to_string(),
        "main.asm:8:8: error: `AddTo` is declared, but never defined"
    );
}

#[test]
fn a_program_needs_no_library_and_may_return_from_main() {
    let source = ".386\n.model flat, stdcall\nOPTION CASEMAP:NONE\n.code\nmain PROC\na = 3\nA = 4\nmov eax, a * A\nret\nmain ENDP\nEND main\nnot read";
    assert_eq!(run_program(&*load_text(source).unwrap().program, "", 0).end, Stop::Exit(12));
}

#[test]
fn a_program_may_define_a_routine_of_the_library_itself() {
    let source = "INCLUDE Irvine32.inc\n.code\nmain PROC\ncall Crlf\nret\nmain ENDP\nCrlf PROC\nmov eax, 7\nret\nCrlf ENDP\nEND main";
    let run = run_program(&*load_text(source).unwrap().program, "", 0);
    assert_eq!((&*run.text, run.end), ("", Stop::Exit(7)));
}

#[test]
fn programs_for_other_systems_are_unsupported_and_not_wrong() {
    for (source, named) in [
        (
            ".model small\n.stack 100h\n.code\nmain PROC\nmov ah, 9\nmov dl, [si]\nint 21h\nmain ENDP\nEND main",
            "16-bit",
        ),
        ("code SEGMENT\nstart: mov ax, 4C00h\nint 21h\ncode ENDS\nEND start", "segment"),
        (
            "ExitProcess PROTO\n.code\nmain PROC\nmov ecx, 0\ncall ExitProcess\nmain ENDP\nEND",
            "64-bit",
        ),
        (
            "include \\masm32\\include\\masm32rt.inc\n.code\nstart: print \"hi\"\nend start",
            "MASM32",
        ),
    ] {
        let error = load_text(source).err().unwrap();
        assert!(
            matches!(error, LoadError::Unsupported { .. })
                && first_error(&error).message.contains(named),
            "{error:?}"
        );
    }
}

#[test]
fn a_file_that_is_cut_short_says_what_it_lacks() {
    let whole = program("nop");
    for (cut, message) in [
        ("END main", "the file has no END directive"),
        ("INCLUDE Irvine32.inc", ".code comes before any .model"),
    ] {
        assert_eq!(first_error(&load_text(whole.replace(cut, "")).err().unwrap()).message, message);
    }
}
