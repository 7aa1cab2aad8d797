//! The memory-mapped keyboard and display, and the LED display and keypad.

use crate::support::{load_text, run};
use inarow_machine::{
    Boot, Control, FaultKind, Guest, InputMode, Key, Output, Pause, Piece, Read, Reply, Request,
    Stop,
};

const POLL: Pause = Pause::Request(Request::Read(Read::Poll));

fn boot(source: &str) -> Box<dyn Guest> {
    load_text(source, None).unwrap().program.boot(Boot::default())
}

fn with_keys(source: &str, keys: &str) -> (String, Stop) {
    run(&*load_text(source, None).unwrap().program, keys, InputMode::Keys)
}

fn fault_kind(stop: Stop) -> FaultKind {
    let Stop::Fault(fault) = stop else { panic!("{stop:?}") };
    fault.kind
}

/// Gives each reply to a poll, and says what was printed on the way to the next poll.
fn answer(guest: &mut dyn Guest, replies: impl IntoIterator<Item = Reply>) -> String {
    let mut output = Output::default();
    for reply in replies {
        assert_eq!(guest.run(100_000, &mut output), POLL);
        guest.reply(reply);
    }
    assert_eq!(guest.run(100_000, &mut output), POLL);
    String::from_utf8_lossy(output.text()).into()
}

const ECHO: &str = "
      lui $s0, 0xffff
key:  lw $t0, ($s0)
      beqz $t0, key
      lw $t1, ($s0)
      lw $a0, 4($s0)
busy: lw $t0, 8($s0)
      beqz $t0, busy
      sw $a0, 12($s0)
      bne $a0, '\\n', key
";

#[test]
fn a_key_waits_in_the_receiver_until_it_is_read_and_the_transmitter_prints() {
    assert_eq!(with_keys(ECHO, "a\x1b[Dbé\n"), ("abé\n".into(), Stop::Exit(0)));
    let key = Reply::Key(Key::Char('k'));
    assert_eq!(answer(&mut *boot(ECHO), [Reply::Done, key, Reply::Done]), "k");
}

#[test]
fn a_program_that_reads_only_the_data_sees_the_last_key() {
    let source = "l: lw $a0, 0xffff0004\nli $v0, 1\nsyscall\nj l";
    let replies = [Reply::Done, Reply::Key(Key::Escape), Reply::Done, Reply::Key(Key::Backspace)];
    assert_eq!(answer(&mut *boot(source), replies), "027278");
}

#[test]
fn polling_on_after_the_end_of_the_input_is_a_fault() {
    let (printed, stop) = with_keys(ECHO, "ab");
    assert_eq!((printed.as_str(), fault_kind(stop)), ("ab", FaultKind::EndOfInput));
}

#[test]
fn a_character_that_is_sent_too_soon_is_lost() {
    let sent = |gap: usize| {
        let wait = "nop\n".repeat(gap);
        let source =
            format!("lui $s0, 0xffff\nli $t0, 'x'\nsw $t0, 12($s0)\n{wait}sw $t0, 12($s0)");
        with_keys(&source, "").0
    };
    assert_eq!([sent(3), sent(4)], ["x", "xx"]);
}

#[test]
fn the_transmitter_clears_the_screen_and_moves_the_cursor() {
    let send = |value: &str| format!("li $t0, {value}\nsw $t0, 0xffff000c\nnop\nnop\nnop\n");
    let mut output = Output::default();
    boot(&["0x00500307", "0x00100207", "12"].map(send).concat()).run(100, &mut output);
    let at = |row, column| Control::MoveTo { row, column };
    let expected = [Control::Clear, at(3, 5), at(2, 1), Control::Clear];
    assert!(output.pieces().eq(expected.iter().map(Piece::Control)), "{output:?}");
}

#[test]
fn a_picture_at_the_devices_addresses_prints_nothing() {
    let source = "lui $t0, 0xffff\nli $t1, 0x4080ff\nl: sw $t1, ($t0)\naddiu $t0, $t0, 4
        addi $t2, $t2, 1\nblt $t2, 9000, l";
    assert_eq!(with_keys(source, "abc"), (String::new(), Stop::Exit(0)));
}

#[test]
fn a_key_interrupts_a_program_that_spins_sleeps_or_looks() {
    for idle in ["", "li $v0, 32\nli $a0, 50\nsyscall", "lw $t5, 0xffff0004"] {
        let source = format!(
            "li $t0, 2\nsw $t0, 0xffff0000\nidle: {idle}\nbne $s0, 'q', idle
            .ktext 0x80000180
            move $k0, $v0\nmfc0 $a0, $13\nli $v0, 1\nsyscall
            lui $k1, 0xffff\nlw $s0, 4($k1)\nmove $a0, $s0\nli $v0, 11\nsyscall
            move $v0, $k0\neret"
        );
        assert_eq!(with_keys(&source, "aq"), ("256a256q".into(), Stop::Exit(0)), "{idle}");
    }
}

#[test]
fn an_interrupt_needs_a_handler_and_the_status_bit() {
    let source = |status| {
        format!(
            "li $t0, {status}\nmtc0 $t0, $12\nli $t0, 2\nsw $t0, 0xffff0000
            l: addi $t1, $t1, 1\nblt $t1, 30000, l"
        )
    };
    assert_eq!(fault_kind(with_keys(&source(1), "a").1), FaultKind::Crash);
    assert_eq!(with_keys(&source(0), "a").1, Stop::Exit(0));
}

#[test]
fn the_transmitter_interrupts_when_it_is_ready_again() {
    let source = "lui $s0, 0xffff\nli $t0, 3\nsw $t0, 8($s0)\nli $s1, 'a'\nsw $s1, 12($s0)
        li $s2, 'd'\nidle: bne $s1, $s2, idle
        .ktext 0x80000180
        mfc0 $k0, $13\ntnei $k0, 0x200\naddi $s1, $s1, 1\nsw $s1, 12($s0)
        nop\nnop\nnop\nnop\nnop\nnop\nbne $s1, $s2, back\nsw $zero, 8($s0)\nback: eret";
    assert_eq!(with_keys(source, ""), ("abcd".into(), Stop::Exit(0)));
}

const LED: &str = "
.globl main
main: li t0, 5
      sb t0, 0xffff000c
      li t0, 1
      sw t0, 0xffff0000
loop: lw a0, 0xffff0004
      li v0, 1
      syscall
      j loop
";

#[test]
fn the_led_display_shows_its_buffer_and_clears_it_and_a_key_stays_down_a_while() {
    let mut guest = boot(LED);
    let mut replies = vec![Reply::Done, Reply::Key(Key::Left), Reply::Key(Key::Right)];
    replies.extend(vec![Reply::Done; 6]);
    replies.push(Reply::Key(Key::Char('Z')));
    assert_eq!(answer(&mut *guest, replies), "04888888032");
    assert_eq!(guest.led_frame().unwrap()[3..6], [0, 5, 0]);
    assert_eq!(guest.memory().load(0xffff_000c), Ok([0]));
}

#[test]
fn the_enhanced_mode_is_named_as_unsupported() {
    let stop = with_keys(&LED.replace("li t0, 1", "li t0, 0x100101"), "").1;
    assert_eq!(fault_kind(stop), FaultKind::Unsupported);
}
