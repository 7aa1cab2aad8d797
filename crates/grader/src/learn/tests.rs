//! Learning by itself: what it finds in a program, with no check involved.

use super::*;
use crate::Hints;
use crate::board::{Content, Surface};
use crate::play::{Action, Illegal};
use crate::run::tests::{program, runner};
use inarow_engine::{Player, Rules};
use std::collections::BTreeSet;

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

const CURSOR: &str = "li $v0, 12\nsyscall\nbeq $v0, 'k', drop\nbeq $v0, 'l', right\nbne $v0, 'j', ask\n\
                      addi $s1, $s1, 3\nright: addi $s1, $s1, 1\nrem $s1, $s1, 5\nj ask\ndrop:";

fn game([opening, read, show, question]: [&str; 4]) -> String {
    GAME.replace("OPENING", opening)
        .replace("READ", read)
        .replace("SHOW", show)
        .replace("QUESTION", question)
}

/// Gives `then` what was learned of a program, for an assignment with these `rules`.
fn learning<T>(source: &str, rules: Rules, then: impl FnOnce(Brief, Option<Lesson>) -> T) -> T {
    let program = program(source);
    let brief = Brief { runner: &runner(&*program), rules, hints: &Hints::default() };
    then(brief, learn(brief).ok())
}

fn own_rules() -> Rules {
    Rules::new(5, 4, 4).unwrap()
}

fn lesson(opening: &str, read: &str, show: &str, question: &str) -> Lesson {
    let lesson = learning(&game([opening, read, show, question]), own_rules(), |_, it| it.unwrap());
    assert!(lesson.proof.is_clean() && lesson.model.rules == own_rules(), "{:?}", lesson.proof);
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
    assert_eq!(
        lesson("", CURSOR, TEXT, "").model.encoder.cursor_keys(),
        Some((vec!["j", "l"], "k"))
    );
}

#[test]
fn text_beside_a_standing_selection_is_not_confirmed_as_a_move() {
    let selects = "li $v0, 12\nsyscall\nbeq $v0, ' ', drop\naddi $t9, $v0, -49\nbgeu $t9, 5, ask\n\
                   move $s1, $t9\nj ask\ndrop:";
    learning(&game(["", selects, TEXT, ""]), own_rules(), |brief, lesson| {
        let Lesson { model, start, .. } = &lesson.unwrap();
        assert_eq!(model.encoder.commit(), Some(" "));
        let table = Table { runner: brief.runner, model, start };
        let refused = table.finish(&[Action::Illegal(Illegal::Text("x"))]).unwrap();
        assert_eq!((refused.session().answer(), refused.is_plain), ("x", true));
    });
}

#[test]
fn pixels_are_read_as_a_display() {
    let paint = "rem $t2, $t0, 5\ndiv $t3, $t0, 5\nsll $t3, $t3, 4\nadd $t2, $t2, $t3\nsll $t2, $t2, 2\nadd $t2, $t2, $gp\n\
                 sll $t1, $t1, 3\nli $t3, 0xff\nsllv $t3, $t3, $t1\nsw $t3, ($t2)";
    let display = lesson("", NUMBER, paint, "").model.eyes.display.unwrap();
    assert_eq!((display.surface, display.pitch, display.rise.x), (Surface::Words, 4, -64));
}

/// Paints a cell as two pixels, `lefts[column]` from the left of a row of 64.
fn paint_at(lefts: [u8; 5]) -> String {
    format!(
        ".data\nlefts: .byte {}\n.text\nrem $t2, $t0, 5\nlbu $t2, lefts($t2)\ndiv $t3, $t0, 5\nsll $t3, $t3, 6\n\
         add $t2, $t2, $t3\nsll $t2, $t2, 2\nadd $t2, $t2, $gp\nsll $t1, $t1, 3\nli $t3, 0xff\nsllv $t3, $t3, $t1\n\
         sw $t3, ($t2)\nsw $t3, 4($t2)",
        lefts.map(|left| left.to_string()).join(", ")
    )
}

#[test]
fn a_picture_may_have_uneven_columns_but_one_out_of_place_is_not_learned() {
    let learned = |lefts| {
        let source = game(["", NUMBER, &paint_at(lefts), ""]);
        let Lesson { model, proof, .. } = learning(&source, own_rules(), |_, it| it.unwrap());
        (model.eyes.has_bitmap(), proof.is_clean())
    };
    assert_eq!(learned([0, 5, 11, 15, 22]), (true, true));
    assert_eq!(learned([0, 5, 10, 15, 40]), (true, false), "the last column is a fault");
    assert_eq!(learned([0, 5, 22, 15, 11]), (false, true), "there is no telling what was meant");
}

#[test]
fn a_computer_is_seen_and_steered() {
    let read = format!(
        "beq $s0, 1, person\nli $a1, 5\nli $v0, 42\nsyscall\nmove $s1, $a0\nj chosen\nperson: {NUMBER}\nchosen:"
    );
    learning(&game(["", &read, TEXT, ""]), own_rules(), |brief, lesson| {
        let Lesson { model, start, proof, .. } = &lesson.unwrap();
        assert!(proof.is_clean() && model.rules == own_rules(), "{proof:?}");
        assert_eq!(model.steering().unwrap().values, [0, 1, 2, 3, 4].map(Some));
        let traces = Table { runner: brief.runner, model, start }.play_freely(12).traces;
        let first_replies = BTreeSet::from_iter(traces.iter().map(|trace| trace.moves[1]));
        assert!(first_replies.len() > 2, "free games must not all have the same dice");
    });
}

#[test]
fn a_board_of_another_size_with_no_wins_is_believed_only_if_nothing_was_guessed() {
    let width = |read| {
        let wider = Rules::new(7, 4, 4).unwrap();
        learning(&game(["", read, TEXT, ""]), wider, |_, it| Some(it?.model.rules.width()))
    };
    assert_eq!([NUMBER, CURSOR].map(width), [Some(5), None]);
}

#[test]
fn a_board_may_be_narrower_than_a_line() {
    let edits = [("$s1, 5", "$s1, 3"), ("$t0, -5", "$t0, -3"), ("$t0, 5", "$t0, 3"), ("20", "18")];
    let narrow =
        edits.iter().fold(game(["", NUMBER, TEXT, ""]), |it, (old, new)| it.replace(old, new));
    let rules = learning(&narrow, Rules::CONNECT4, |_, it| it.unwrap().model.rules);
    assert_eq!((rules.width(), rules.height()), (3, 6));
}

#[test]
fn a_prompt_at_which_no_line_wins_does_not_hide_the_game_behind_it() {
    let read = format!(
        "bnez $s3, game\n{NUMBER}\nbnez $v0, chosen\nli $s3, 1\nj turn\ngame: {NUMBER}\nchosen:"
    );
    let ends_soon = "add $s4, $s4, $s3\nblt $s4, 9, on\njal draw\nli $v0, 10\nsyscall\non:";
    let source = game(["", &read, TEXT, ends_soon]);
    let start = learning(&source, Rules::new(5, 4, 3).unwrap(), |_, it| it.unwrap().start);
    assert_eq!(start.path.end().input.answers(), [("0", None)]);
}
