//! The routines that boards are drawn with, in a form that the fast path can call.
//!
//! They leave out what the console remembers, so they serve only a program that never asks for it.

use super::{Routine, console};
use crate::Register;
use crate::cpu::Cpu;
use inarow_machine::{Control, Output};

/// Gives nothing, and has done nothing, if it leaves the work to the full routine.
type Print = fn(&mut Cpu, &mut Output) -> Option<()>;

const PRINTS: [(&str, Print); 5] = [
    ("WriteString", string),
    ("WriteChar", character),
    ("Crlf", new_line),
    ("SetTextColor", set_colour),
    ("Gotoxy", go_to),
];

/// The number of the quick form of `routine`, in a program with these imports.
pub(crate) fn number(routine: Routine, imports: &[Routine]) -> Option<u32> {
    let asks =
        |it: &Routine| it.name() == "GetTextColor" || console::NEED_SCREEN.contains(&it.name());
    let number = PRINTS.iter().position(|(name, _)| *name == routine.name())?;
    (!imports.iter().any(asks)).then_some(number as u32)
}

/// An observer must be told of each print, and a host of a full buffer, which the plain path sees to.
#[inline(always)]
pub(crate) fn print(number: u32, cpu: &mut Cpu, output: &mut Output) -> Option<()> {
    let is_usual = output.has_room_for(Output::SHORT_STRING) && !cpu.journal.is_open();
    let (_, print) = PRINTS.get(number as usize).filter(|_| is_usual)?;
    print(cpu, output)
}

fn string(cpu: &mut Cpu, output: &mut Output) -> Option<()> {
    let page = cpu.memory.rest_of_page(cpu.get(Register::EDX)).ok()?;
    let length = page.iter().take(Output::SHORT_STRING).position(|&byte| byte == 0);
    output.print(&page[..length.filter(|&it| it > 0)?]);
    cpu.flags.direction = false;
    Some(())
}

fn character(cpu: &mut Cpu, output: &mut Output) -> Option<()> {
    output.print_byte(cpu.get(Register::AL) as u8);
    Some(())
}

fn new_line(cpu: &mut Cpu, output: &mut Output) -> Option<()> {
    output.print(b"\r\n");
    cpu.flags.direction = false;
    Some(())
}

fn set_colour(cpu: &mut Cpu, output: &mut Output) -> Option<()> {
    output.control(Control::Attribute(cpu.get(Register::AL) as u8));
    Some(())
}

fn go_to(cpu: &mut Cpu, output: &mut Output) -> Option<()> {
    let [column, row, ..] = cpu.get(Register::DX).to_le_bytes().map(u16::from);
    console::is_on_buffer(row, column).then(|| output.control(Control::MoveTo { row, column }))
}
