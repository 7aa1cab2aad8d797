//! Colour, the cursor and code page 437, as the screen model shows them.

use crate::support::{printed, run};
use inarow_console::{Colour, Screen};

fn line(screen: &Screen, row: usize) -> String {
    screen.row(row).iter().map(|cell| cell.glyph).collect::<String>().trim_end().into()
}

#[test]
fn colours_apply_to_what_is_printed_next_and_add_no_text() {
    let run = run("mWrite 'a' | mov al, red + blue * 16 | call SetTextColor | mWrite 'b'", "");
    let [plain, coloured] = [0, 1].map(|column| run.screen.row(0)[column].look());
    assert_eq!((coloured.ink, coloured.paper), (Colour::Red, Colour::Blue));
    assert_ne!(plain, coloured);
    assert_eq!(run.text, "ab");
}

#[test]
fn the_colour_can_be_read_back_and_the_top_of_eax_is_kept() {
    let show = "mov eax, 12340000h | call GetTextColor | call WriteHex";
    assert_eq!(
        printed(&format!("{show} | mov eax, 1Eh | call SetTextColor | {show}"), ""),
        "123400071234001E"
    );
}

#[test]
fn gotoxy_moves_the_cursor_unless_that_is_off_the_buffer() {
    let run = run(
        "mGotoxy 3, 2 | mWrite 'a' | mGotoxy 200, 0 | mWrite 'b' | mGotoxy 0, 0 | mWrite 'c'",
        "",
    );
    assert_eq!([0, 1, 2].map(|row| line(&run.screen, row)), ["c", "", "   ab"]);
}

#[test]
fn clrscr_blanks_the_screen_and_homes_the_cursor() {
    let run = run("mWriteLn 'one' | mWriteLn 'two' | call Clrscr | mWrite 'x'", "");
    assert_eq!([0, 1].map(|row| line(&run.screen, row)), ["x", ""]);
}

#[test]
fn high_bytes_are_code_page_437_and_lf_cr_is_one_new_line() {
    let run = run("mWrite <201, 205, 187, 0Ah, 0Dh, 219>", "");
    assert_eq!([0, 1].map(|row| line(&run.screen, row)), ["╔═╗", "█"]);
}

#[test]
fn win32_calls_move_the_cursor_and_know_where_it_is() {
    let body = ".data | console DWORD ? | at COORD <4, 1> | corner COORD <> | info CONSOLE_SCREEN_BUFFER_INFO <> \
        | text BYTE 'abc' | count DWORD ? | .code | INVOKE GetStdHandle, STD_OUTPUT_HANDLE | mov console, eax \
        | INVOKE SetConsoleCursorPosition, console, at | INVOKE WriteConsole, console, ADDR text, 3, ADDR count, 0 \
        | INVOKE WriteConsoleOutputCharacter, console, ADDR text, 2, corner, ADDR count \
        | INVOKE GetConsoleScreenBufferInfo, console, ADDR info | mov eax, DWORD PTR info.dwCursorPosition | call WriteHex";
    let run = run(body, "");
    assert_eq!([0, 1].map(|row| line(&run.screen, row)), ["ab", "    abc00010007"]);
}
