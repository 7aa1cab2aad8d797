//! The MIPS assembler in every dialect and layout, and the interpreter on whatever assembles.

use crate::driver::{corpus, fuzz};
use inarow_machine::{Boot, Guest, InputMode, Output, Pause, Reply, Request, Script, VirtualFiles};
use inarow_mips::{Dialect, Executable, Image, Instruction, Layout, Mode, Origin, Statement};
use inarow_mips_asm::{Options, assemble};
use inarow_source::{MemoryFolder, Sources, Span, render};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    ".macro m (%a)", ".end_macro", "m (m)", "%a", ".eqv N N2", ".eqv N2 N", ".eqv main $t0, 4", "N", "N = main + (2 * 3)",
    ".include \"a.asm\"", ".include \"b.asm\"", ".data 0xfffffffc", ".data", ".text 0x007ffffc", ".text", ".ktext 0x80000180",
    ".kdata", ".align 30", ".align 0", ".space 0x7fffffff", ".word main:9", ".word 1:9999999", ".extern e 8", ".comm c 4",
    ".globl main", "_local:", "push ra", "pop t0", "begin", "end", "li.d $f30, 1e400", "ld $ra, 8", "$ra", "$sp", "$f31", "$v0",
    "li $v0, 8", "li $v0, 9", "li $v0, 13", "li $v0, 14", "li $v0, 15", "li $v0, 42", "li $v0, 50", "li $v0, 54", "li $v0, 58",
    "syscall", "jal main", "jr $ra", "eret", "break", "0xffff0000", "0x7ffffffc", "<<", "/", "~", "-", "+", ";", "=", "'\\",
];

/// Everything that a host can see of a run.
fn observe(image: Image, mode: Mode) -> impl PartialEq + std::fmt::Debug {
    let mut machine = Executable::new(image, mode).start(Boot::default());
    let mut script = Script::new("3\nword\n\n-1.5\n", InputMode::Lines);
    let (mut output, mut files, mut pause) =
        (Output::default(), VirtualFiles::default(), Pause::Yield);
    for _ in 0..20 {
        pause = machine.run(500, &mut output);
        match &pause {
            Pause::Request(Request::Read(read)) => machine.reply(script.answer(*read)),
            Pause::Request(Request::File(request)) => machine.reply(files.serve(request)),
            Pause::Request(_) => machine.reply(Reply::Number(7)),
            Pause::Yield => {}
            _ => break,
        }
    }
    (pause, output, machine.steps(), machine.site(), machine.registers().to_vec())
}

fn run_every_way(image: Image) {
    assert_eq!(observe(image.clone(), Mode::Tuned), observe(image.clone(), Mode::Plain));
    observe(image, Mode::SelfModifying);
}

#[test]
fn source_is_run_or_refused_with_a_place() {
    let mut programs =
        [corpus("tests/cases/mars", "asm"), corpus("tests/cases/mars-command", "asm")].concat();
    programs.retain(|program| program.len() < 8_000);
    fuzz("mips-source", 1000, &programs, WORDS, |input| {
        let folder = MemoryFolder::from_iter([("a.asm", input), ("b.asm", b"helper: jr $ra")]);
        let mut sources = Sources::default();
        let Ok(file) = sources.open(&folder, "a.asm".as_ref()) else { return };
        for dialect in [Dialect::Mars, Dialect::Cs0447, Dialect::Spim] {
            let mut options = Options::new(dialect);
            if input.len() % 4 == 0 {
                options.layout = Layout::ALL[input.len() % 3];
                (options.delayed_branches, options.keep_lines) = (input.len() % 8 == 0, true);
            }
            match assemble(&folder, sources.clone(), &[file], options) {
                Ok(assembly) => {
                    assembly.image.result_uses();
                    run_every_way(assembly.image);
                }
                Err(rejection) => {
                    assert!(rejection.diagnostics.iter().all(|each| each.place.is_some()));
                    assert!(render(&rejection.diagnostics, false).contains("error"));
                }
            }
        }
    });
}

#[test]
fn any_machine_code_runs_alike_both_ways() {
    let to_bytes = |hex: &Vec<u8>| -> Vec<u8> {
        let words = String::from_utf8_lossy(hex);
        words
            .lines()
            .flat_map(|word| u32::from_str_radix(word, 16).unwrap().to_le_bytes())
            .collect()
    };
    let code: Vec<_> = corpus("tests/cases/mars", "hex").iter().map(to_bytes).collect();
    fuzz("mips-code", 300, &code, &[], |input| {
        let mut image = Image::new(Dialect::Mars, Layout::DEFAULT);
        let origin = Origin {
            span: Span::new(image.map.sources.add("code".as_ref(), b""), 0..0),
            call: None,
        };
        let mut place = |start: u32, words: &mut dyn Iterator<Item = u32>| {
            let mut address = start;
            for word in words {
                if let Some(instruction) = Instruction::decode(word, address) {
                    image.text.push(Statement::new(address, instruction, origin));
                    address += 4;
                }
            }
        };
        place(0x0040_0000, &mut input.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        // A handler that skips the instruction, so that a run does not end at its first fault.
        place(0x8000_0180, &mut [0x401a_7000, 0x275a_0004, 0x409a_7000, 0x4200_0018].into_iter());
        run_every_way(image);
    });
}
