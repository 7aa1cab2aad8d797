//! The observer, and what a host can do to a paused guest, on both processors.

use inarow_loader::load;
use inarow_machine::{
    Boot, Event, Guest, Observer, Output, Pause, Piece, Program, Read, Reply, Request,
};
use inarow_source::MemoryFolder;
use std::sync::Arc;

/// Each reads a name, has a procedure store a random number below 7, and prints the name and the number.
const MIPS: &str = "
.data
name: .space 8
roll: .word 0
.text
main: la $a0, name
      li $a1, 8
      li $v0, 8
      syscall
      jal throw
      la $a0, name
      li $v0, 4
      syscall
      lw $a0, roll
      li $v0, 1
      syscall
      li $v0, 10
      syscall
throw: li $a1, 7
      li $v0, 42
      syscall
      sw $a0, roll
      jr $ra
";
const MASM: &str = "
INCLUDE Irvine32.inc
.data
who BYTE 8 DUP(0)
roll DWORD 0
.code
throw PROC
    mov eax, 7
    call RandomRange
    mov roll, eax
    ret
throw ENDP
main PROC
    mov edx, OFFSET who
    mov ecx, 8
    call ReadString
    call throw
    call WriteString
    mov eax, roll
    call WriteDec
    exit
main ENDP
END main
";

fn programs() -> [Arc<dyn Program>; 2] {
    [MIPS, MASM].map(|text| {
        let folder = MemoryFolder::from_iter([("game.asm", text)]);
        load(&folder, &["game.asm".into()], None).unwrap().program
    })
}

/// Runs to the end with `advance`, and answers the read. Gives what was printed.
fn finish(
    guest: &mut dyn Guest,
    mut advance: impl FnMut(&mut dyn Guest, &mut Output) -> Pause,
) -> String {
    let mut output = Output::default();
    loop {
        match advance(guest, &mut output) {
            Pause::Yield => {}
            Pause::Request(Request::Read(Read::Line(_) | Read::Bounded { .. })) => {
                guest.reply(Reply::Line("abc".into()));
            }
            Pause::Exit(0) => return String::from_utf8_lossy(output.text()).into(),
            other => panic!("{other:?}"),
        }
    }
}

fn plainly(guest: &mut dyn Guest, output: &mut Output) -> Pause {
    guest.run(1_000, output)
}

#[test]
fn memory_calls_and_prints_are_seen_inside_the_library_too() {
    for program in programs() {
        let variables = program.variables();
        let [(_, name), (_, roll)] = variables[..] else { panic!("{variables:?}") };
        let mut guest = program.boot(Boot::default());
        guest.dice().unwrap().choose(0, 5);
        let mut story = Vec::new();
        let mut observer = |event: Event<'_>| match event {
            Event::Store(at) if at.address == name => story.push("store name".into()),
            Event::Load(at) if at.address == name => story.push("load name".into()),
            Event::Store(at) if at.address == roll => story.push(format!("store {}", at.value)),
            Event::Load(at) if at.address == roll => story.push(format!("load {}", at.value)),
            Event::Call(_) => story.push("call".into()),
            Event::Return(_) => story.push("return".into()),
            Event::Print(_, Piece::Text(text)) => story.push(format!("print {}", text[0] as char)),
            _ => {}
        };
        finish(&mut *guest, |guest, output| guest.watch(1_000, output, &mut observer));
        let expected = "store name,call,store 5,return,load name,print a,load 5,print 5";
        assert_eq!(story.join(","), expected);
    }
}

#[test]
fn a_step_is_one_instruction_and_its_writes_account_for_every_register() {
    for program in programs() {
        let mut guest = program.boot(Boot::seeded(3));
        let mut twin = guest.fork();
        let mut shadow = guest.registers().to_vec();
        let (mut instructions, mut deepest) = (0, 0);
        let printed = finish(&mut *guest, |guest, output| {
            let before = instructions;
            let pause = guest.step(output, &mut |event: Event<'_>| match event {
                Event::Instruction(_) => instructions += 1,
                Event::ReadRegister(read) => assert_eq!(read.value, shadow[read.index]),
                Event::WriteRegister(write) => shadow[write.index] = write.value,
                _ => {}
            });
            assert!(instructions - before <= 1);
            assert_eq!(guest.registers(), shadow);
            deepest = deepest.max(guest.calls().len());
            pause
        });
        assert_eq!(printed, finish(&mut *twin, plainly));
        assert_eq!((instructions, guest.steps(), deepest), (twin.steps(), twin.steps(), 1));
    }
}

#[test]
fn an_observer_of_prints_is_told_nothing_else() {
    struct Prints(Vec<u32>);
    impl Observer for Prints {
        fn see(&mut self, event: Event<'_>) {
            let Event::Print(site, _) = event else { panic!("{event:?}") };
            self.0.push(site.address);
        }

        fn sees_every_instruction(&self) -> bool {
            false
        }
    }
    for program in programs() {
        let mut prints = Prints(Vec::new());
        let mut guest = program.boot(Boot::default());
        finish(&mut *guest, |guest, output| guest.watch(1_000, output, &mut prints));
        let lines = prints.0.iter().map(|&address| program.place(address).unwrap().excerpt);
        assert!(lines.map(|line| line.contains("call")).eq([true, true]));
    }
}

#[test]
fn a_fork_can_have_a_register_and_memory_changed() {
    for (program, argument) in programs().into_iter().zip(["$a0", "eax"]) {
        let mut guest = program.boot(Boot::default());
        guest.dice().unwrap().choose(0, 2);
        let index = guest.register_names().iter().position(|&name| name == argument).unwrap();
        let mut output = Output::default();
        while guest.dice().unwrap().rolls() == 0 {
            guest.step(&mut output, &mut |_: Event<'_>| {});
            guest.reply(Reply::Line("abc".into()));
        }
        assert_eq!(guest.register(index), Some(2));
        let mut fork = guest.fork();
        assert!(fork.set_register(index, 6));
        fork.memory_mut().unwrap().write(program.variables()[0].1, b"z\0").unwrap();
        assert_eq!(finish(&mut *fork, plainly), "z6");
        assert_eq!(finish(&mut *guest, plainly).replace('\n', ""), "abc2");
    }
}
