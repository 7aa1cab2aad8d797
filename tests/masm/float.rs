//! How x87 instructions are written, and what an observer sees of them.

use crate::support::{first_error, load_text, printed, program, run};
use inarow_machine::{Boot, Event, Output, Stop};

const DATA: &str = ".data | ten REAL4 10.0 | four REAL8 4.0 | third REAL10 0.333333333333333333333 | \
    half REAL4 3F000000r | whole SDWORD 3 | flags WORD ? | .code";

#[test]
fn the_short_spellings_work_on_the_top_two_registers() {
    for (lines, expected) in [
        ("fsub", "+6.0000000E+000"),
        ("fsubr", "-6.0000000E+000"),
        ("fdiv", "+2.5000000E+000"),
        ("fdivrp", "+4.0000000E-001"),
        ("fmul st(1) | fadd ST, ST(0+1)", "+5.0000000E+001"),
        ("fxch | fsub half", "+9.5000000E+000"),
        ("fld third | fimul whole", "+1.0000000E+000"),
        ("fcomp | fnstsw ax | sahf | jae @F | fchs | @@:", "-1.0000000E+001"),
    ] {
        assert_eq!(
            printed(&format!("{DATA} | fld ten | fld four | {lines} | call WriteFloat"), ""),
            expected,
            "{lines}"
        );
    }
}

#[test]
fn a_wrong_operand_is_explained() {
    for (line, expected) in [
        ("fld 1.5", "the floating-point unit cannot take a constant or a general register"),
        ("fild eax", "the floating-point unit cannot take a constant or a general register"),
        ("fld [esi]", "the size of this memory operand is not known"),
        ("fst third", "FST takes memory of 4 or 8 bytes, but this has 10"),
        ("fadd st(1), st(2)", "FADD cannot take these operands"),
        ("fsqrt four", "FSQRT cannot take these operands"),
        ("fld st(8)", "the floating-point registers are ST(0) to ST(7)"),
    ] {
        let error = load_text(program(&format!("{DATA} | {line}"))).err().expect(line);
        assert_eq!(first_error(&error).message, expected);
    }
}

#[test]
fn an_unmasked_exception_stops_the_next_instruction() {
    let divide = "fld1 | fldz | fdiv | fst ten";
    assert_eq!(
        printed(&format!("{DATA} | {divide} | mov eax, ten | call WriteHex"), ""),
        "7F800000"
    );
    let end =
        run(&format!("{DATA} | fstcw flags | and flags, NOT 4 | fldcw flags | {divide}"), "").end;
    let Stop::Fault(fault) = end else { panic!("{end:?}") };
    assert_eq!(
        fault.diagnostic.message,
        "the last floating-point instruction met division by zero"
    );
}

#[test]
fn an_observer_can_follow_a_number_through_the_unit() {
    let program = load_text(program(&format!("{DATA} | fld four | fistp whole"))).unwrap().program;
    let (mut guest, mut seen) = (program.boot(Boot::default()), Vec::new());
    let names = guest.register_names();
    let mut see = |event: Event<'_>| match event {
        Event::Load(access) => seen.push(format!("load {}", access.length)),
        Event::Store(access) => seen.push(format!("store {}", access.value)),
        Event::ReadRegister(access) => seen.push(format!("read {}", names[access.index])),
        Event::WriteRegister(access) => {
            seen.push(format!("{} = {}", names[access.index], f32::from_bits(access.value)))
        }
        _ => {}
    };
    for _ in 0..2 {
        guest.step(&mut Output::default(), &mut see);
    }
    assert_eq!(seen, ["load 8", "fpr7 = 4", "read fpr7", "store 4"]);
}
