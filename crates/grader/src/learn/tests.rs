//! Learning by itself: what it finds in a program, with no check involved.

use super::*;
use crate::Hints;
use crate::board::{Content, Surface};
use crate::run::tests::{program, runner};
use inarow_engine::{Player, Rules};

/// A board of five by four with no rules but gravity. `OPENING`, `READ`, `SHOW` and `QUESTION` are filled in.
const GAME: &str = "
.data
cells:  .space 20
glyphs: .ascii \".XO\"
.text
        OPENING
        li $s0, 1
turn:   jal draw
ask:    READ
        bgeu $s1, 5, ask
        addi $t0, $s1, 15
fall:   lb $t1, cells($t0)
        beqz $t1, land
        addi $t0, $t0, -5
        bgez $t0, fall
        j ask
land:   sb $s0, cells($t0)
        move $s2, $t0
        QUESTION
        xori $s0, $s0, 3
        j turn
draw:   li $t0, 0
cell:   lb $t1, cells($t0)
        SHOW
        addi $t0, $t0, 1
        rem $t1, $t0, 5
        bnez $t1, cell
        li $a0, 10
        li $v0, 11
        syscall
        blt $t0, 20, cell
        jr $ra
";
const NUMBER: &str = "li $v0, 5\nsyscall\naddi $s1, $v0, -1";
const TEXT: &str = "lb $a0, glyphs($t1)\nli $v0, 11\nsyscall";

fn lesson(opening: &str, read: &str, show: &str, question: &str) -> Lesson {
    let source = GAME
        .replace("OPENING", opening)
        .replace("READ", read)
        .replace("SHOW", show)
        .replace("QUESTION", question);
    let program = program(&source);
    let brief = Brief {
        runner: &runner(&*program),
        rules: Rules::new(5, 4, 4).unwrap(),
        hints: &Hints::default(),
    };
    let lesson = learn(brief).ok().expect("a lesson");
    assert!(lesson.proof.is_clean() && lesson.model.rules == brief.rules, "{:?}", lesson.proof);
    lesson
}

#[test]
fn the_board_is_found_on_the_screen_and_in_memory() {
    let Model { eyes, encoder, .. } = lesson("", NUMBER, TEXT, "").model;
    let (display, store) = eyes.display.zip(eyes.store).unwrap();
    let glyph =
        |player| display.glyph(Content::Token(player)).map(|look| crate::board::unpack(look).0);
    assert_eq!(Player::BOTH.map(glyph), [Some('X'), Some('O')]);
    assert_eq!((store.origin.x, store.pitch, store.rise.x), (0x1001_0000 + 15, 1, -5));
    assert_eq!(encoder.name(0).as_deref(), Some("1"));
}

#[test]
fn a_menu_is_passed_and_an_offer_to_undo_is_declined() {
    let menu = "menu: li $v0, 5\nsyscall\nbne $v0, 3, menu";
    let undo = "li $v0, 5\nsyscall\nbnez $v0, keep\nsb $zero, cells($s2)\nj turn\nkeep:";
    let Lesson { model, start, .. } = lesson(menu, NUMBER, TEXT, undo);
    assert_eq!(start.path.end().input.answers(), [("3", None)]);
    assert!(matches!(Vec::from_iter(model.prompts.answers())[..], [answer] if answer != "0"));
}

#[test]
fn a_cursor_is_followed_round_the_edge() {
    let cursor = "li $v0, 12\nsyscall\nbeq $v0, 'k', drop\nbeq $v0, 'l', right\nbne $v0, 'j', ask\n\
                  addi $s1, $s1, 3\nright: addi $s1, $s1, 1\nrem $s1, $s1, 5\nj ask\ndrop:";
    assert_eq!(
        lesson("", cursor, TEXT, "").model.encoder.cursor_keys(),
        Some((vec!["j", "l"], "k"))
    );
}

#[test]
fn pixels_are_read_as_a_display() {
    let paint = "rem $t2, $t0, 5\ndiv $t3, $t0, 5\nsll $t3, $t3, 4\nadd $t2, $t2, $t3\nsll $t2, $t2, 2\nadd $t2, $t2, $gp\n\
                 sll $t1, $t1, 3\nli $t3, 0xff\nsllv $t3, $t3, $t1\nsw $t3, ($t2)";
    let display = lesson("", NUMBER, paint, "").model.eyes.display.unwrap();
    assert_eq!((display.surface, display.pitch, display.rise.x), (Surface::Words, 4, -64));
}

#[test]
fn a_computer_is_seen_and_steered() {
    let read = format!(
        "beq $s0, 1, person\nli $a1, 5\nli $v0, 42\nsyscall\nmove $s1, $a0\nj chosen\nperson: {NUMBER}\nchosen:"
    );
    let model = lesson("", &read, TEXT, "").model;
    assert_eq!(model.steering().unwrap().values, [0, 1, 2, 3, 4].map(Some));
}
