//! `inarow debug` and `inarow replay`, through pipes and on a terminal of 80 by 24.

use crate::support::{Desk, in_repository, printing};

const SUM: &str = "\
.data
total:  .word 0
ask:    .asciiz \"Number? \"
.text
main:   la $a0, ask
        li $v0, 4
        syscall
        li $v0, 5
        syscall
        move $t1, $v0
        jal add_up
        bnez $t1, main
spin:   j spin
add_up: lw $t0, total
        add $t0, $t0, $t1
        sw $t0, total
        jr $ra
";
/// Colours the left half of its display red, and then the right half blue.
const FLAG: &str = "\
# Bitmap display: 64x64, unit 32x32, base address $gp
li $t0, 0xff0000
sw $t0, 0($gp)
sw $t0, 8($gp)
li $t0, 0xff
sw $t0, 4($gp)
sw $t0, 12($gp)
";
const MISSED_WIN: &str = "missed-win.asm --assignment connect4 --failure win-horizontal";

fn desk() -> Desk {
    let desk = Desk::new();
    for name in ["missed-win.asm", "endless-loop.asm", "typo.asm"] {
        desk.write(name, std::fs::read(in_repository("examples/submissions").join(name)).unwrap());
    }
    desk.write("sum.asm", SUM).write("flag.asm", FLAG);
    desk
}

#[test]
fn commands_and_input_are_read_however_their_files_were_saved() {
    let wide = |text: &str| -> Vec<u8> {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let (input, commands) =
        ("4\n9", "break add_up if $t1 == 9\ncontinue\nprint $t1\nwhat\nwhere\nquit\nstep\n");
    let expected = "sum.asm:5: main:   la $a0, ask\nBreakpoint 1 at sum.asm:14 if $t1 == 9\n> Number? 4\n> Number? 9\n\
        Breakpoint 1.\nsum.asm:14: add_up: lw $t0, total\n$t1 = 9\nsum.asm:14 in add_up\nsum.asm:11 in main\n";
    for (input, commands) in [(input.into(), commands.into()), (wide(input), wide(commands))] {
        let finished = desk().write("in", input).feed("debug sum.asm --stdin in", commands);
        assert_eq!(finished.exits(0).reports("no command `what`").stdout, expected);
    }
}

#[test]
fn a_programs_text_cannot_command_the_terminal() {
    let desk = Desk::new();
    desk.write("a.asm", printing("\x1b]0;title\x07") + "nop # \x1b[2J\n");
    let stdout = desk
        .feed("debug a.asm", "step 3\nlist\nprint text\nscreen\ndata\n")
        .exits(0)
        .prints("nop")
        .stdout;
    assert!(!stdout.contains(['\x1b', '\x07']), "{stdout:?}");
}

#[test]
fn the_display_goes_back_in_time_and_flags_overrule_its_comment() {
    let (desk, commands) = (desk(), "continue\npicture\nback 2\npicture\n");
    desk.feed("debug flag.asm", commands).exits(0).prints("›\nrb\nrb\n").prints("›\nr.\nr.\n");
    desk.feed("debug flag.asm --display 128x32", commands).exits(0).prints("›\nrbrb\n");
    desk.feed("debug sum.asm", "picture\n").reports("no drawing is found");
}

#[test]
fn a_failed_check_opens_at_its_last_move_with_both_boards() {
    let finished = desk().feed(&format!("debug {MISSED_WIN}"), "where\ncontinue\n").exits(0);
    let finished =
        finished.prints("Expected").prints("missed-win.asm:81 in main").prints("waits for input");
    // The last move is still to be made, so the board is drawn just once more.
    assert_eq!(finished.stdout.matches("> 1 2 3 4 5 6 7").count(), 1);
}

#[test]
fn a_replay_echoes_its_input_and_ends_with_what_should_have_happened() {
    let desk = desk();
    let finished = desk.run(&format!("replay {MISSED_WIN}")).exits(0);
    let answers =
        finished.stdout.split("(1-7): ").skip(1).map(|rest| rest.starts_with(char::is_numeric));
    let answers: Vec<_> = answers.collect();
    assert!(matches!(answers[..], [true, .., true, false]), "{finished:?}");
    assert_eq!((finished.stderr.as_str(), finished.stdout.contains("error")), ("", false));
    for arguments in [
        MISSED_WIN,
        "endless-loop.asm -a connect4 --failure no-crash",
        "typo.asm -a connect4 --failure assembles",
    ] {
        let stdout = desk.run(&format!("replay {arguments}")).exits(0).stdout;
        let last = stdout.lines().rfind(|line| !line.starts_with(' ')).unwrap();
        assert!(last.starts_with("What should have happened: "), "{stdout}");
    }
}

#[test]
fn a_check_that_passes_or_does_not_exist_is_explained() {
    let desk = desk();
    desk.run("replay missed-win.asm -a connect4 --failure drop").exits(0).prints("passes `drop`");
    desk.run("replay missed-win.asm -a connect4 --failure wins").exits(2).reports("win-horizontal");
    desk.run("debug typo.asm").exits(65).reports("checkwinn");
}

#[cfg(unix)]
mod on_a_terminal {
    use super::*;
    use crate::pty::Terminal;

    #[test]
    fn it_runs_both_ways_across_input_and_gives_the_terminal_back() {
        let desk = desk();
        let mut terminal = Terminal::small(&desk, "debug sum.asm");
        terminal.shows("5>main:").shows("S N F C backwards").shows("q quit").shows("total = 0");
        terminal.press("wtotal\r").shows("Watchpoint 1 on total");
        terminal.press("c").shows("Type it").press("7\r").shows("changed total from 0 to 7");
        terminal.shows("Number? 7").shows("t1 7*").shows("total = 7").shows("add_up, line 17");
        terminal.press("F").shows("will change").press("F").shows("11>").shows("total = 0");
        terminal.press("=$t1 5\r").shows("$t1 = 5").press("c").shows("from 0 to 5");
        terminal
            .press(":delete\rC")
            .shows("start of the run")
            .shows("after 0 steps")
            .shows("q quit");
        assert!(terminal.screen().alternate_screen() && !terminal.text().contains("Number? 7"));
        terminal.press("\x1b[B\x1b[Bb").shows("● 7").press("c").shows("● 7>").press("q").exits(0);
        assert!(!terminal.screen().alternate_screen());
    }

    #[test]
    fn the_display_has_a_pane_that_follows_the_program_both_ways() {
        let has = |terminal: &Terminal, red, blue| {
            let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
            let colour = |(row, column)| terminal.screen().cell(row, column).unwrap().bgcolor();
            cells.any(|at| colour(at) == vt100::Color::Rgb(red, 0, blue))
        };
        let desk = desk();
        let mut terminal = Terminal::small(&desk, "debug flag.asm");
        terminal.shows("Display").press("c").shows("has ended");
        assert!(has(&terminal, 255, 0) && has(&terminal, 0, 255));
        terminal.press("SS").shows("6>").press("\tz").press("p1+1\r").shows("1+1 = 2");
        assert!(has(&terminal, 255, 0) && !has(&terminal, 0, 255));
        assert!(!terminal.text().contains("Registers"));
        terminal.press("q").exits(0);
    }

    #[test]
    fn an_endless_loop_can_be_interrupted_and_a_signal_restores_the_terminal() {
        let desk = desk();
        desk.write("in", "0\n");
        let mut terminal =
            Terminal::small(&desk, "debug sum.asm --stdin in --max-steps 1000000000000");
        terminal
            .shows("q quit")
            .press("c")
            .shows("Running")
            .press("\x03")
            .shows("Interrupted")
            .shows("13>spin");
        terminal.signal("TERM").ends_restored();
        assert!(!terminal.screen().alternate_screen());
    }

    #[test]
    fn a_failed_check_shows_both_boards_and_marks_a_slip() {
        let desk = desk();
        let game = desk.read("missed-win.asm").replace("addi $sp, $sp, 4", "addi $sp, $sp, 0");
        desk.write("missed-win.asm", game);
        let mut terminal = Terminal::small(&desk, &format!("debug {MISSED_WIN}"));
        terminal.shows("81>").shows("Expected       Actual").shows("win-horizontal: ");
        terminal
            .press("!")
            .shows("! 169")
            .press("!")
            .shows("Other wins are noticed here")
            .press("!")
            .shows("! 211")
            .shows("4 bytes left on the stack")
            .press("q")
            .exits(0);
    }
}
