//! Waiting, loops and frames, on the smallest programs that show them.

use super::*;
use inarow_source::MemoryFolder;
use std::sync::Arc;

pub(crate) fn program(source: &str) -> Arc<dyn Program> {
    let folder = MemoryFolder::from_iter([("game.asm", source)]);
    inarow_loader::load(&folder, &["game.asm".into()], None).unwrap().program
}

pub(crate) fn runner(program: &dyn Program) -> Runner<'_> {
    Runner::new(program, assignment::Limits::default())
}

fn masm(body: &str) -> Arc<dyn Program> {
    program(&format!("INCLUDE Irvine32.inc\n.code\nmain PROC\n{body}\nexit\nmain ENDP\nEND main\n"))
}

/// The session at the first read, and how much of the budget it took to get there.
fn boot(program: &dyn Program) -> (Rc<Session>, u64) {
    let runner = runner(program);
    let before = runner.budget();
    (runner.boot(0), before - runner.budget())
}

#[test]
fn a_counting_pause_is_skipped_and_ends_just_as_it_would_have() {
    let source = "li $t1, 2000000\nwait: addi $t0, $t0, 1\naddi $t2, $t2, -3\nbne $t0, $t1, wait\nli $v0, 5\nsyscall";
    let program = program(source);
    let (session, cost) = boot(&*program);
    let mut plain = program.boot(inarow_machine::Boot::default());
    plain.run(u64::MAX, &mut Output::default());
    assert_eq!(
        (session.guest().registers(), session.all_steps()),
        (plain.registers(), plain.steps())
    );
    assert!(cost < 100_000, "{cost}");
}

#[test]
fn a_pause_may_count_past_the_limit_but_not_for_ever() {
    let count =
        |laps: &str| boot(&*masm(&format!("mov ecx, {laps}\nagain: loop again\ncall ReadChar"))).0;
    assert!(count("500000000").prompt().is_some());
    assert_eq!(count("0").wait, Wait::Runaway(Runaway::Steps));
}

#[test]
fn the_clock_jumps_while_it_is_watched() {
    let wait = "call GetMseconds\nlea ebx, [eax + 60000]\nagain: call GetMseconds\ncmp eax, ebx\njb again\ncall ReadChar";
    let (session, cost) = boot(&*masm(wait));
    assert!(session.prompt().is_some() && cost < 100_000, "{cost}");
}

#[test]
fn a_wait_beside_a_running_clock_is_known_sooner_the_second_time() {
    let program = masm("again: inc ebx\nmov eax, ebx\ncall WriteDec\ncall ReadKey\njmp again");
    let runner = runner(&*program);
    let first = runner.boot(0);
    let second = runner.send(&first, "a");
    assert!(first.prompt().is_some() && second.prompt() == first.prompt());
    assert!(4 * second.steps < first.steps, "{} and {}", first.steps, second.steps);
}

#[test]
fn draining_the_keys_is_no_prompt_and_waiting_for_one_is() {
    let program =
        masm("drain: call ReadKey\njnz drain\nagain: call ReadKey\njz again\ncall WriteChar");
    let (session, _) = boot(&*program);
    let after = runner(&*program).send(&session, "k");
    assert_eq!(
        (after.present.line(after.present.rows().start), &after.wait),
        ("k".into(), &Wait::Exit)
    );
    assert_eq!(after.input.spell(program.platform()).0, "\x16k");
}

#[test]
fn a_loop_that_never_ended_gets_less_patience_but_another_loop_does_not() {
    let source = "li $v0, 5\nsyscall\nbeqz $v0, slow\nhang: j hang\n\
                  slow: addi $t0, $t0, 1\nmul $t1, $t0, $t0\nblt $t0, 300000, slow";
    let program = program(source);
    let runner = runner(&*program);
    let start = runner.boot(0);
    assert!(runner.send(&start, "1").wait.is_broken());
    let before = runner.budget();
    assert!(runner.send(&start, "1").wait.is_broken());
    assert!(before - runner.budget() < 1_000_000);
    assert_eq!(runner.send(&start, "0").wait, Wait::Exit);
}

#[test]
fn a_stack_overflow_is_followed_to_its_end_only_once() {
    let program = masm("call ReadChar\nagain: call again");
    let runner = runner(&*program);
    let start = runner.boot(0);
    let [first, second] = [(); 2].map(|()| runner.send(&start, "1"));
    assert!(matches!(first.wait, Wait::Crash(_)) && second.wait == first.wait);
    assert!(2 * second.steps < first.steps, "{} and {}", first.steps, second.steps);
}

#[test]
fn a_crash_after_a_long_loop_is_not_laid_to_the_loop() {
    let source = "li $v0, 5\nsyscall\nslow: addi $t0, $t0, 1\nmul $t1, $t0, $t0\n\
                  blt $t0, 300000, slow\nbeqz $v0, end\nlw $t0, 0\nend: nop";
    let program = program(source);
    let runner = runner(&*program);
    let start = runner.boot(0);
    assert!(runner.send(&start, "1").wait.is_broken());
    assert_eq!(runner.send(&start, "0").wait, Wait::Exit);
}

#[test]
fn a_screen_is_seen_only_if_the_program_pauses_on_it() {
    let show = |glyph: char, then: &str| {
        format!("mov al, '{glyph}'\ncall WriteChar\n{then}\ncall Clrscr\n")
    };
    let (session, _) = boot(&*masm(&(show('a', "") + &show('b', "mov eax, 500\ncall Delay"))));
    let frames: Vec<_> = session.frames().map(|frame| (frame.line(0), frame.is_seen())).collect();
    assert_eq!(frames, [("a".into(), false), ("b".into(), true), (String::new(), true)]);
}

#[test]
fn a_spent_budget_is_no_fault_of_the_program() {
    let program = program("again: li $v0, 5\nsyscall\nj again");
    let runner = runner(&*program);
    let start = runner.boot(0);
    runner.charge(u64::MAX);
    assert_eq!(runner.send(&start, "1").wait, Wait::OutOfBudget);
    assert!(runner.exact().send(&start, "1").prompt().is_some());
}

#[test]
fn an_instruction_outside_the_tuned_loop_costs_more() {
    let cost = |work: &str| {
        boot(&*masm(&format!(
            "mov ecx, 10000\nagain: {work}\nxor ebx, ecx\nloop again\ncall ReadChar"
        )))
        .1
    };
    assert!(cost("rcl bx, 3") > 3 * cost("add ebx, 3"));
}

/// Writes to every block of two mebibytes, for each of `pictures` pauses after a read.
fn repainter(pictures: u32) -> Arc<dyn Program> {
    program(&format!(
        "ask: li $v0, 5\nsyscall\nli $s0, {pictures}\npicture: li $t0, 0x200000\naddi $s1, $s1, 1\n\
         block: sw $s1, 0x10040000($t0)\naddi $t0, $t0, -512\nbgtz $t0, block\n\
         li $v0, 32\nli $a0, 9\nsyscall\naddi $s0, $s0, -1\nbgtz $s0, picture\nj ask"
    ))
}

#[test]
fn big_pictures_are_all_kept_or_else_the_answer_is_given_up() {
    let after = |pictures| {
        let program = repainter(pictures);
        let runner = runner(&*program);
        runner.send(&runner.boot(0), "1")
    };
    assert_eq!(after(20).frames().count(), 20);
    assert_eq!(after(400).wait, Wait::OutOfBudget);
}

#[test]
fn only_sessions_that_are_kept_use_up_the_memory() {
    let program = repainter(1);
    let runner = runner(&*program);
    let start = runner.boot(0);
    assert!((0..200).all(|_| runner.send(&start, "1").prompt().is_some()));
    assert!(!runner.is_out_of_memory());
    let kept = Vec::from_iter((0..200).map(|_| runner.send(&start, "1")));
    assert_eq!(kept.end().wait, Wait::OutOfBudget);
    assert!(runner.is_out_of_memory());
}

#[test]
fn a_read_that_forgets_its_key_is_answered_with_the_one_before_it() {
    let after_move = |second_read: &str| {
        let key = "li $v0, 12\nsyscall";
        let program = program(&format!("top: {key}\nmove $t0, $v0\n{key}\n{second_read}\nj top"));
        let runner = runner(&*program);
        let start = runner.boot(0);
        let after = runner.send(&start, "3");
        (after.prompt() == start.prompt(), after.input.spell(program.platform()).0)
    };
    assert_eq!(after_move("nop"), (true, "3\ny\n".into()));
    assert_eq!(after_move("move $t1, $v0"), (false, "3\n".into()), "this key is kept");
}

#[test]
fn a_menu_that_calls_itself_is_one_prompt() {
    let program = masm("call Menu\nMenu: call ReadInt\ncall Game\nGame: call Menu");
    let runner = runner(&*program);
    let start = runner.boot(0);
    assert_eq!(runner.send(&start, "1").prompt(), start.prompt());
}

#[test]
fn a_message_box_is_seen_until_it_is_answered_and_covers_nothing() {
    let program = masm(
        ".data\nnote BYTE \"Won\", 0\n.code\nmov al, '#'\ncall WriteChar\ncall Crlf\nmov dx, 0\n\
         call Gotoxy\nmov ebx, 0\nmov edx, OFFSET note\ncall MsgBox",
    );
    let runner = runner(&*program);
    let lines = |session: &Session| {
        Vec::from_iter(session.present.rows().map(|row| session.present.line(row)))
    };
    let boxed = runner.boot(0);
    assert_eq!(lines(&boxed), ["#", "Won [OK]"]);
    assert_eq!(lines(&runner.send(&boxed, "x")), ["#"]);
}
