//! The Win32 calls that games make for themselves.

use crate::support::{Run, printed, run};
use inarow_console::Style;

/// Each cell of the top row, with its attribute.
fn assert_top_row(run: &Run, expected: &[(char, u8)]) {
    let cells: Vec<_> = run.screen.row(0).iter().map(|cell| (cell.glyph, cell.style)).collect();
    let expected: Vec<_> =
        expected.iter().map(|&(glyph, bits)| (glyph, Style::from_attribute(bits))).collect();
    assert_eq!(cells, expected);
}

const CONSOLE: &str = "WriteConsoleW PROTO :DWORD, :PTR, :DWORD, :PTR, :DWORD | SetConsoleOutputCP PROTO :DWORD | \
    .data | disc WORD 25CFh | colours WORD 4, 4, 1Eh | text BYTE 'xy' | corner COORD <0, 0> | .code | \
    INVOKE GetStdHandle, STD_OUTPUT_HANDLE | mov ebx, eax";

#[test]
fn colours_and_characters_can_be_changed_apart() {
    let run = run(
        &format!(
            "{CONSOLE} | mov al, 0DBh | call WriteChar | mWrite 'a' | INVOKE WriteConsoleW, ebx, ADDR disc, 1, 0, 0 | \
             INVOKE WriteConsoleOutputAttribute, ebx, ADDR colours, 3, corner, 0 | mov corner.X, 1 | \
             INVOKE WriteConsoleOutputCharacter, ebx, ADDR text, 1, corner, 0 | mWrite '!'"
        ),
        "",
    );
    assert_top_row(&run, &[('█', 4), ('x', 4), ('●', 0x1e), ('!', 7)]);
    assert_eq!(run.text, "\u{fffd}a●x!");
}

#[test]
fn the_code_page_can_be_utf8() {
    let body = format!(
        "{CONSOLE} | INVOKE SetConsoleOutputCP, 65001 | mWrite '○' | INVOKE SetConsoleOutputCP, 437 | mWrite 'é'"
    );
    assert_top_row(&run(&body, ""), &[('○', 7), ('├', 7), ('⌐', 7)]);
}

#[test]
fn a_pressed_key_is_down_for_one_round_of_questions() {
    let ask = |key, letter| {
        format!("INVOKE GetKeyState, {key} | .IF ax & 8000h | mWrite '{letter}' | .ENDIF")
    };
    let round = [ask("VK_SHIFT", 'S'), ask("VK_LEFT", 'L'), ask("VK_RIGHT", 'R'), ask("'A'", 'A')]
        .join(" | ");
    let body = format!("mov esi, 10 | .REPEAT | {round} | mWrite '.' | dec esi | .UNTIL ZERO?");
    assert_eq!(printed(&body, "\x1b[C\x1b[Cxa"), "R..R....A....");
}

#[test]
fn a_file_can_be_changed_in_place() {
    let open = |how| {
        format!("INVOKE CreateFile, ADDR path, GENERIC_READ OR GENERIC_WRITE, 0, 0, {how}, 0, 0")
    };
    let body = format!(
        ".data | path BYTE 'scores', 0 | buffer BYTE 9 DUP(0) | .code | {} | call WriteInt | {} | mov ebx, eax | \
         INVOKE WriteFile, ebx, ADDR path, 6, 0, 0 | {} | call WriteInt | \
         INVOKE SetFilePointer, ebx, -4, 0, FILE_CURRENT | INVOKE WriteFile, ebx, ADDR path, 2, 0, 0 | \
         INVOKE SetFilePointer, ebx, -7, 0, FILE_END | call WriteInt | INVOKE SetFilePointer, ebx, 1, 0, FILE_BEGIN | \
         INVOKE ReadFile, ebx, ADDR buffer, 8, 0, 0 | mWriteString buffer",
        open("OPEN_EXISTING"),
        open("OPEN_ALWAYS"),
        open("CREATE_NEW"),
    );
    assert_eq!(printed(&body, ""), "-1-1-1csces");
}

#[test]
fn the_rest_of_a_line_goes_to_the_next_read() {
    let body = ".data | first BYTE 0, 0 | .code | INVOKE GetStdHandle, STD_INPUT_HANDLE | \
        INVOKE ReadConsole, eax, ADDR first, 1, 0, 0 | call ReadDec | call WriteInt | call ReadDec | call WriteInt";
    assert_eq!(printed(body, "123\n4\n"), "+23+4");
}
