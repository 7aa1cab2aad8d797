//! The syscalls.
//!
//! One that needs the host has two halves: [`Services::call`] makes the request, and
//! [`Services::resume`] takes the reply. Nothing runs in between, so the registers still say which it was.

mod dialogs;
mod files;
mod numbers;
mod parse;
mod random;
mod stream;
mod text;

pub use numbers::{java_double, java_float};
pub(crate) use text::print_briefly;

use crate::Register::{self, A0, A1, V0, V1};
use crate::cpu::Cpu;
use crate::exception::Exception;
use crate::{Dialect, Image};
use inarow_machine::{Control, Dice, Expect, Output, Read, Reply, Request};
use random::Streams;

/// How a syscall, or one half of it, came out.
pub(crate) enum Outcome {
    Done,
    Ask(Request),
    Exit(i32),
    EndOfInput,
}

#[derive(Debug, Clone)]
pub(crate) struct Services {
    dialect: Dialect,
    heap: u32,
    heap_end: u32,
    streams: Streams,
    pub(crate) dice: Dice,
    /// The part of a line that a read had no room for, where the next read gets it.
    unread: Vec<u8>,
    reads_past_end: u32,
    pub(crate) file_names: files::Names,
}

impl Services {
    pub(crate) fn new(image: &Image, seed: u64) -> Self {
        Self {
            dialect: image.dialect,
            heap: heap_start(image),
            heap_end: image.layout.data_segment.end,
            streams: Streams::new(seed),
            dice: Dice::default(),
            unread: Vec::new(),
            reads_past_end: 0,
            file_names: files::Names::default(),
        }
    }

    #[inline]
    pub(crate) fn call(
        &mut self,
        cpu: &mut Cpu,
        output: &mut Output,
    ) -> Result<Outcome, Exception> {
        let ask = |request| Ok(Outcome::Ask(request));
        // Any number names a random stream, so a program need not choose one. An observer is not told of this read.
        let stream = cpu.registers[A0];
        match cpu.get(V0) {
            1 => numbers::print_integer((cpu.get(A0) as i32).into(), output),
            2 => self.print_float(cpu, output),
            3 => self.print_double(cpu, output),
            4 => self.print_string(cpu, cpu.get(A0), output)?,
            5..=8 | 12 if self.dialect == Dialect::Spim && self.has_enough_unread(cpu) => {
                return self.take_unread(cpu);
            }
            5 => return ask(Request::Read(Read::Line(Expect::Integer))),
            6 | 7 => return ask(Request::Read(Read::Line(Expect::Real))),
            8 => return ask(Request::Read(Read::Bounded { room: text::room_in(cpu.get(A1)) })),
            9 => cpu.set(V0, self.allocate(cpu.get(A0) as i32)?),
            10 => return Ok(Outcome::Exit(0)),
            11 => self.print_byte(cpu.get(A0) as u8, output),
            12 => return ask(Request::Read(Read::Key { echo: true })),
            13..=16 => return self.call_file(cpu, output),
            17 => return Ok(Outcome::Exit(cpu.get(A0) as i32)),
            30 => return ask(Request::Time),
            31 => {}
            32 => return ask(Request::Sleep((cpu.get(A0) as i32).max(0) as u32)),
            // The note is silent, but it takes its time. A negative length means one second.
            33 => return ask(Request::Sleep(u32::try_from(cpu.get(A1) as i32).unwrap_or(1000))),
            34 => output.print(format!("{:#010x}", cpu.get(A0)).as_bytes()),
            35 => output.print(format!("{:032b}", cpu.get(A0)).as_bytes()),
            36 => numbers::print_integer(cpu.get(A0).into(), output),
            40 => self.streams.seed(stream, cpu.get(A1) as i32),
            41 => {
                let natural = self.streams.get(stream).int();
                cpu.set(self.results().0, self.dice.roll(natural, None));
            }
            42 => {
                let bound = cpu.get(A1);
                let natural = self.streams.get(stream).below(bound as i32)?;
                cpu.set(self.results().0, self.dice.roll(natural, Some(bound)));
            }
            43 => cpu.set_float_result(self.streams.get(stream).float().to_bits()),
            44 => cpu.set_double_result(self.streams.get(stream).double().to_bits()),
            50..=59 => return self.open_dialog(cpu, output),
            60 => output.control(Control::Clear),
            number => return Err(Exception::UnknownService(number)),
        }
        Ok(Outcome::Done)
    }

    pub(crate) fn resume(&mut self, cpu: &mut Cpu, reply: Reply) -> Result<Outcome, Exception> {
        match (cpu.registers[V0], reply) {
            (13..=16, reply) => self.resume_file(cpu, reply)?,
            (_, Reply::EndOfInput) => return Ok(Outcome::EndOfInput),
            (5..=8 | 12, Reply::Bytes(bytes)) => return self.receive(cpu, bytes),
            (_, Reply::Bytes(bytes)) if bytes.is_empty() => return Ok(Outcome::EndOfInput),
            (12, reply) => return self.take_character(cpu, reply),
            (30, Reply::Number(time)) => {
                let (low, high) = self.results();
                cpu.set(low, time as u32);
                cpu.set(high, (time >> 32) as u32);
            }
            (5..=7, reply) => self.take_number(cpu, text::line_of(reply))?,
            (8, reply) => self.take_string(cpu, &text::line_of(reply), A0, A1).map(drop)?,
            (50..=54, reply) => self.close_dialog(cpu, &text::line_of(reply))?,
            _ => {}
        }
        Ok(Outcome::Done)
    }

    /// The registers in which the clock, the random numbers and the dialogs answer.
    fn results(&self) -> (Register, Register) {
        if self.dialect == Dialect::Cs0447 { (V0, V1) } else { (A0, A1) }
    }

    fn allocate(&mut self, size: i32) -> Result<u32, Exception> {
        let end = u32::try_from(size).map(|size| (self.heap + size).next_multiple_of(4));
        let problem = match end {
            Ok(end) if end < self.heap_end => return Ok(std::mem::replace(&mut self.heap, end)),
            Ok(_) => format!("the heap has only {} bytes left", self.heap_end - self.heap - 1),
            Err(_) => "the size is negative".into(),
        };
        Err(Exception::BadArgument(format!("cannot allocate {size} bytes: {problem}")))
    }
}

/// SPIM's heap starts 64 KiB after `.data`, and here after all the data if there is more.
fn heap_start(image: &Image) -> u32 {
    let layout = image.layout;
    if image.dialect != Dialect::Spim || layout.is_compact() {
        return layout.heap_base;
    }
    image
        .data_end
        .clamp(layout.data_base + (64 << 10), layout.data_segment.end - 4)
        .next_multiple_of(4)
}
