//! Syscalls 50 to 59, MARS's dialog boxes, as prompts on the console.

use super::numbers::print_integer;
use super::{Outcome, Services, parse};
use crate::Register::{A0, A1, A2, V0};
use crate::cpu::Cpu;
use crate::exception::Exception;
use inarow_machine::{Expect, Output, Read, Request};

/// The statuses of an input dialog.
const ACCEPTED: i32 = 0;
const UNREADABLE: i32 = -1;
const EMPTY: i32 = -3;
const TOO_LONG: i32 = -4;

impl Services {
    pub(super) fn open_dialog(&self, cpu: &Cpu, output: &mut Output) -> Result<Outcome, Exception> {
        let service = cpu.registers[V0];
        self.print_string(cpu, cpu.get(A0), output)?;
        match service {
            56 => print_integer((cpu.get(A1) as i32).into(), output),
            57 => self.print_float(cpu, output),
            58 => self.print_double(cpu, output),
            59 => self.print_string(cpu, cpu.get(A1), output)?,
            _ => {}
        }
        let (expect, hint) = match service {
            50 => (Expect::Text, "[y/n/cancel] "),
            51 => (Expect::Integer, ""),
            52 | 53 => (Expect::Real, ""),
            54 => (Expect::Text, ""),
            _ => {
                output.print_byte(b'\n');
                return Ok(Outcome::Done);
            }
        };
        if !output.text().last().is_some_and(u8::is_ascii_whitespace) {
            output.print_byte(b' ');
        }
        output.print(hint.as_bytes());
        Ok(Outcome::Ask(Request::Read(Read::Line(expect))))
    }

    pub(super) fn close_dialog(&self, cpu: &mut Cpu, line: &str) -> Result<(), Exception> {
        let (result, status) = self.results();
        let text = line.trim();
        let status_of = |is_number| if is_number { ACCEPTED } else { UNREADABLE };
        let service = cpu.registers[V0];
        let outcome = match service {
            50 => {
                cpu.set(result, button(text));
                return Ok(());
            }
            51 => {
                let value = parse::java_integer(text);
                cpu.set(result, value.unwrap_or(0) as u32);
                status_of(value.is_some())
            }
            52 => {
                let value = parse::java_real::<f32>(text);
                cpu.set_float_result(value.unwrap_or(0.0).to_bits());
                status_of(value.is_some())
            }
            53 => {
                let value = parse::java_real::<f64>(text);
                cpu.set_double_result(value.unwrap_or(0.0).to_bits());
                status_of(value.is_some())
            }
            _ if line.is_empty() || self.take_string(cpu, line, A1, A2)? => ACCEPTED,
            _ => TOO_LONG,
        };
        cpu.set(status, if line.is_empty() { EMPTY } else { outcome } as u32);
        Ok(())
    }
}

/// Yes is 0, No is 1 and Cancel is 2. A button can be given by its name or its number.
fn button(answer: &str) -> u32 {
    match answer.to_lowercase().as_str() {
        "y" | "yes" | "0" => 0,
        "n" | "no" | "1" => 1,
        _ => 2,
    }
}
