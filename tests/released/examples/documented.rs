//! The examples in the released documentation of each crate. The wording of a message is no promise, so is left out.

#[test]
fn classroom_download_pattern() -> Result<(), inarow_classroom::Error> {
    let _pattern: inarow_classroom::Pattern = "hw3-{id}-*.zip".parse()?;
    Ok(())
}

#[test]
fn classroom() -> Result<(), Box<dyn std::error::Error>> {
    use inarow_classroom::{Decision, Submission, report};
    use inarow_grader::Assignment;

    let folder = tempfile::tempdir()?;
    let upload = folder.path().join("s07.zip");
    std::fs::write(&upload, b"PK\x03\x04 and no more")?;

    let assignment = Assignment::built_in("connect4").unwrap();
    let graded = Submission::open(&upload)?.grade(&assignment, &Decision::default());
    assert_eq!(graded.score(), None);
    assert!(report::csv(&[graded]).contains("s07.zip could not be read: it is damaged"));
    Ok(())
}

#[test]
fn console() {
    use inarow_console::{Colour, Screen};
    use inarow_machine::{Output, Platform};

    let mut output = Output::default();
    output.print(b"|\x1b[34mX\x1b[0m|");
    let mut screen = Screen::new(Platform::Mars);
    screen.show(&output, |_about_to_be_cleared| {});
    assert_eq!(screen.row(0)[1].look().ink, Colour::Blue);
}

#[test]
fn console_transcript() {
    use inarow_console::{Ending, Transcript, Typed};
    use inarow_machine::{Expect, InputMode, Piece, Platform, Read, Reply};

    let mut transcript = Transcript::new(Platform::Mars);
    transcript.print(Piece::Text(b"Column: "));
    let reply = Reply::Line("3".into());
    transcript.type_in(&Typed::new(InputMode::Lines, Read::Line(Expect::Integer), &reply));
    transcript.print(Piece::Text(b"|\x1b[34mX\x1b[0m| \n"));

    let expected = "\
inarow snapshot version 1
‹--- start ---›
Column: «3»
|‹blue›X‹plain›| ¶
‹--- exit status 0 ---›
";
    assert_eq!(transcript.finish(&Ending::Exit(0)), expected);
}

#[test]
fn engine() -> Result<(), inarow_engine::IllegalMove> {
    use inarow_engine::{Direction, Outcome, Player, Position, Rules};

    let game = Position::from_moves(Rules::CONNECT4, &[3, 4, 3, 4, 3, 4])?;
    assert_eq!(game.outcome(), None);

    let game = game.play(3)?;
    assert_eq!(game.outcome(), Some(Outcome::Win(Player::First)));
    assert_eq!(game.winning_lines()[0].direction, Direction::Vertical);
    Ok(())
}

#[test]
fn engine_scenario() {
    use inarow_engine::{Aim, Rules, scenarios};

    let games = scenarios(Rules::CONNECT4, &[]);
    let wins = games.iter().filter(|game| matches!(game.aim, Aim::Win { .. }));
    assert_eq!(wins.count(), 426); // every line, for each player and each cell that can come last
}

#[test]
fn grader() {
    use inarow_grader::{Assignment, CheckId, CheckStatus, Hints, Status, grade};
    use inarow_source::MemoryFolder;

    let folder = MemoryFolder::from_iter([("connect.asm", "li $v0, 10\nsyscall\n")]);
    let assignment = Assignment::built_in("connect4").unwrap();
    let verdict = grade(&folder, &["connect.asm".into()], &assignment, &Hints::default());
    assert_eq!(verdict.status, Status::Fail);
    let failed = verdict.checks.iter().find(|check| check.status == CheckStatus::Fail).unwrap();
    assert_eq!(failed.id, CheckId::Drop);
}

#[test]
fn inarow() -> Result<(), inarow::CaseError> {
    let transcript = inarow::Case::new("examples/double/double.asm").lines("21\n").transcript()?;
    assert!(transcript.contains("Number: «21»\nTwice that is 42\n"));
    Ok(())
}

#[test]
fn loader() -> Result<(), inarow_loader::LoadError> {
    use inarow_loader::{Dialect, load};
    use inarow_machine::{Boot, Output, Pause};
    use inarow_source::MemoryFolder;

    let folder = MemoryFolder::from_iter([("answer.asm", "li a0, 42\nli v0, 1\nsyscall")]);
    let loaded = load(&folder, &["answer.asm".into()], None)?;
    assert_eq!(loaded.dialect, Dialect::Cs0447);

    let mut output = Output::default();
    assert_eq!(loaded.program.boot(Boot::default()).run(100, &mut output), Pause::Exit(0));
    assert_eq!(output.text(), b"42");
    Ok(())
}

#[test]
fn machine() {
    let mut parent = inarow_machine::Memory::new(&[0x1000..=0x1fff]);
    parent.write(0x1000, b"board").unwrap();
    let mut fork = parent.clone();
    fork.store(0x1000, *b"h").unwrap();
    assert_eq!((parent.load(0x1000), fork.load(0x1000)), (Ok(*b"board"), Ok(*b"hoard")));
}

#[test]
fn masm() {
    use inarow_machine::{Boot, Output, Pause, Program};
    use inarow_source::MemoryFolder;

    let source = "
    INCLUDE Irvine32.inc
    .code
    main PROC
        mov  eax, 6 * 7
        call WriteDec
        exit
    main ENDP
    END main";
    let folder = MemoryFolder::from_iter([("answer.asm", source)]);
    let assembly = inarow_masm::assemble(&folder, &["answer.asm".into()]).unwrap();
    let mut output = Output::default();
    assert_eq!(assembly.executable.boot(Boot::default()).run(100, &mut output), Pause::Exit(0));
    assert_eq!(output.text(), b"42");
}

#[test]
fn mips_asm() -> Result<(), inarow_source::SourceError> {
    use inarow_mips::Dialect;
    use inarow_mips_asm::{Options, assemble};
    use inarow_source::{MemoryFolder, Sources};

    let folder = MemoryFolder::from_iter([("far.asm", "li $t0, 0x12345678")]);
    let mut sources = Sources::default();
    let file = sources.open(&folder, "far.asm".as_ref())?;
    let assembly = assemble(&folder, sources, &[file], Options::new(Dialect::Mars)).unwrap();
    let words: Vec<_> = assembly.image.text.iter().map(|s| s.instruction.word()).collect();
    assert_eq!(words, [0x3c011234, 0x34285678]);
    Ok(())
}

#[test]
fn mips() {
    use inarow_machine::{Boot, Guest, Output, Pause};
    use inarow_mips::{Dialect, Executable, Image, Instruction, Layout, Mode, Origin, Statement};
    use inarow_source::Span;

    let mut image = Image::new(Dialect::Mars, Layout::DEFAULT);
    let file = image.map.sources.add("answer.hex".as_ref(), b"");
    let origin = Origin { span: Span::new(file, 0..0), call: None };
    // li $a0, 42; li $v0, 1; syscall
    for (address, word) in (image.entry..).step_by(4).zip([0x2404002a, 0x24020001, 0x0000000c]) {
        let instruction = Instruction::decode(word, address).unwrap();
        image.text.push(Statement::new(address, instruction, origin));
    }
    let mut machine = Executable::new(image, Mode::Tuned).start(Boot::default());
    let mut output = Output::default();
    assert_eq!(machine.run(100, &mut output), Pause::Exit(0));
    assert_eq!(output.text(), b"42");
}

#[test]
fn source() -> Result<(), inarow_source::SourceError> {
    use inarow_source::{Diagnostic, MemoryFolder, Sources, Span};
    use std::path::Path;

    let folder = MemoryFolder::from_iter([("game.asm", "main:\r\n  jump main\r\n")]);
    let mut sources = Sources::default();
    let file = sources.open(&folder, Path::new("game.asm"))?;
    let place = sources.place(Span::new(file, 8..12));
    let error = Diagnostic::error("unknown instruction").at(place);
    assert_eq!(error.to_string(), "game.asm:2:3: error: unknown instruction");
    Ok(())
}

#[test]
fn x86() {
    use inarow_machine::{Boot, Output, Pause, Program};
    use inarow_x86::{Executable, Image, Instruction, Mnemonic, Operand, Register, Routine, Size};

    let write_dec = Routine::named("WriteDec").unwrap().address();
    let mut image = Image::default();
    image.code = vec![
        Instruction::new(
            Mnemonic::Mov,
            Size::Dword,
            [Register::EAX.into(), Operand::Immediate(42)],
        ),
        Instruction::new(Mnemonic::Call, Size::Dword, [Operand::Immediate(write_dec)]),
        Instruction::new(Mnemonic::Ret, Size::Dword, []),
    ];
    let mut output = Output::default();
    let pause = Executable::new(image).boot(Boot::default()).run(100, &mut output);
    assert_eq!((output.text(), pause), (&b"42"[..], Pause::Exit(42)));
}
