//! A running program: the processor, the services, and the loop that drives them.

mod attached;

use crate::cpu::{Cpu, Effect, PC, REGISTER_NAMES};
use crate::devices::Devices;
use crate::exception::Exception;
use crate::executable::{Executable, Shared};
use crate::explain::Scene;
use crate::services::{Outcome, Services};
use crate::{Dialect, Image, Instruction, Mode, Register, startup};
use inarow_machine::{
    BadAddress, Boot, Call, Control, Dice, Event, Guest, Memory, Observer, Output, Pause, Reply,
    Request, Site,
};
use std::rc::Rc;

/// A MIPS program, paused. A clone is a fork.
#[derive(Clone)]
pub struct Machine {
    /// In an `Rc` so that a fork touches no counter that other threads use.
    pub(crate) program: Rc<Executable>,
    state: State,
}

#[derive(Clone)]
struct State {
    cpu: Cpu,
    services: Services,
    devices: Devices,
    /// Whether the program can read and change its own instructions. The tuned way cannot follow that.
    has_text_in_memory: bool,
    steps: u64,
    slow_steps: u64,
    /// What MARS's instruction count has more than `steps`, or less.
    miscount: i64,
    /// The address of the last instruction that ran.
    last: u32,
    /// Where a delayed branch goes after the next instruction.
    delayed_target: Option<u32>,
    /// The request that awaits its reply, or the end.
    pause: Option<Pause>,
}

impl Machine {
    pub(crate) fn new(program: Executable, boot: Boot) -> Self {
        let image = program.image();
        let has_text_in_memory = program.0.mode == Mode::SelfModifying;
        let data = image.data.iter().map(|(address, bytes)| (*address, bytes.as_slice()));
        let memory = memory_with(image, data, has_text_in_memory);
        let mut cpu = Cpu::new(memory, image.entry);
        cpu.registers[Register::Gp] = image.layout.global_pointer;
        cpu.registers[Register::Sp] = image.layout.stack_pointer;
        if image.dialect == Dialect::Spim {
            cpu.follow_spim();
            startup::call_main(&mut cpu, image);
        }
        let state = State {
            cpu,
            services: Services::new(image, boot.seed),
            devices: Devices::new(image),
            has_text_in_memory,
            steps: 0,
            slow_steps: 0,
            miscount: if image.entry == 0 { -1 } else { 0 },
            last: image.entry,
            delayed_target: None,
            pause: None,
        };
        Self { program: Rc::new(program), state }
    }

    /// Puts program arguments on the stack as MARS does, with their count in `$a0` and their table in `$a1`.
    ///
    /// # Errors
    /// When they do not fit.
    pub fn pass_arguments(&mut self, arguments: &[String]) -> Result<(), BadAddress> {
        let layout = self.program.image().layout;
        let cpu = &mut self.state.cpu;
        let mut free = *layout.stack.end();
        let mut table = vec![arguments.len() as u32];
        for argument in arguments {
            let bytes: Vec<u8> =
                argument.encode_utf16().map(|unit| unit as u8).chain([0]).collect();
            free = free.wrapping_sub(bytes.len() as u32);
            table.push(free.wrapping_add(1));
            cpu.memory.write(free.wrapping_add(1), &bytes)?;
        }
        let end = if free < layout.stack_pointer {
            (free & !3).wrapping_sub(4)
        } else {
            layout.stack_pointer
        };
        let start = end.wrapping_sub(4 * table.len() as u32);
        let words: Vec<u8> = table.iter().chain(&[0]).flat_map(|word| word.to_le_bytes()).collect();
        cpu.memory.write(start, &words)?;
        cpu.registers[Register::Sp] = start;
        cpu.registers[Register::A0] = table[0];
        cpu.registers[Register::A1] = start.wrapping_add(4);
        Ok(())
    }

    /// Makes the devices' addresses plain memory, as they are on MARS's command line.
    pub fn disconnect_devices(&mut self) {
        self.state.devices.disconnect();
    }

    /// The instruction count as MARS gives it. It counts fetches from the user's text, the last and empty one
    /// included, but not one from address 0 at the start or from the same address twice in a row.
    pub fn fetches(&self) -> u64 {
        self.state.steps.saturating_add_signed(self.state.miscount)
    }

    pub fn float_registers(&self) -> &[u32; 32] {
        &self.state.cpu.float.registers
    }

    /// The word of the instruction at a text address, as it is now.
    pub fn text_word(&self, address: u32) -> Option<u32> {
        let assembled = self.program.image().statement(address).map(|s| s.instruction.word());
        self.state.written_code(&self.program.0, address).or(assembled)
    }
}

fn memory_with<'a>(
    image: &Image,
    data: impl Iterator<Item = (u32, &'a [u8])>,
    with_text: bool,
) -> Memory {
    let mut memory = Memory::new(&image.layout.ranges(with_text));
    // What lies outside the map, such as the kernel's text, stays out of reach.
    for (address, bytes) in data {
        let _ = memory.write(address, bytes);
    }
    for statement in image.text.iter().take_while(|_| with_text) {
        let _ = memory.store(statement.address, statement.instruction.word().to_le_bytes());
    }
    memory
}

impl State {
    #[inline(always)]
    fn run(
        &mut self,
        program: &Shared,
        mut fuel: u64,
        output: &mut Output,
        mut observer: Option<&mut dyn Observer>,
    ) -> Pause {
        let tuned = match &observer {
            Some(observer) if observer.sees_every_instruction() => None,
            Some(observer) if observer.sees_stores() => program.code_without_stores(),
            _ => program.code.as_ref(),
        };
        while self.pause.is_none() && fuel > 0 {
            if self.steps >= self.devices.alarm && self.attend_to_devices(program) {
                break;
            }
            let stretch = fuel.min(self.devices.alarm.saturating_sub(self.steps).max(1));
            let tuned = tuned.filter(|_| !self.has_text_in_memory);
            let pc = self.cpu.pc;
            let (ran, pc) =
                tuned.map_or((0, pc), |code| code.run(&mut self.cpu, pc, stretch, output));
            (self.steps, self.cpu.pc) = (self.steps + ran, pc);
            self.cpu.memory.note_work(ran);
            fuel -= ran + 1;
            if ran > 0 {
                // Wrong after a jump, but then there is an instruction to run, and `step` puts it right.
                self.last = self.cpu.pc.wrapping_sub(4);
            }
            let printed = output.len();
            self.slow_steps += u64::from(observer.is_none());
            match &mut observer {
                Some(observer) => self.step_watched(program, output, *observer),
                None => self.step(program, output),
            }
            if output.len() > printed && output.is_full() {
                break;
            }
        }
        self.cpu.memory.rest();
        self.pause.clone().unwrap_or(Pause::Yield)
    }

    fn step_watched(&mut self, program: &Shared, output: &mut Output, observer: &mut dyn Observer) {
        let (site, mark) = (Site::new(self.cpu.pc, self.cpu.calls.caller()), output.mark());
        let instruction = self.fetch(program, site.address).and_then(Result::ok);
        let instruction = instruction.filter(|_| observer.sees_every_instruction());
        instruction.into_iter().for_each(|instruction| self.cpu.note_start(instruction));
        self.step(program, output);
        instruction.into_iter().for_each(|instruction| self.cpu.note_finish(instruction));
        self.cpu.journal.report(observer);
        output.pieces_since(mark).for_each(|piece| observer.see(Event::Print(site, piece)));
    }

    #[inline]
    fn step(&mut self, program: &Shared, output: &mut Output) {
        let address = self.cpu.pc;
        let Some(fetched) = self.fetch(program, address) else {
            return self.end_without_instruction(program);
        };
        let is_repeat = self.last == address && self.steps > 0;
        self.steps += 1;
        self.last = address;
        self.cpu.pc = address.wrapping_add(4);
        let mut due = self.delayed_target.take();
        let outcome = fetched.and_then(|instruction| {
            loop {
                match self.execute(program, instruction, output) {
                    Err(exception) if self.brings_text_in(&program.image, &exception) => {}
                    outcome => break outcome,
                }
            }
        });
        match outcome {
            Ok(Some(target)) if !program.image.delayed_branches => self.cpu.pc = target,
            // A branch in a delay slot only puts off the first branch by one more instruction.
            Ok(Some(target)) => self.delayed_target = due.take().or(Some(target)),
            Ok(None) => {}
            Err(exception) => self.raise(program, &exception),
        }
        self.cpu.pc = due.unwrap_or(self.cpu.pc);
        self.miscount -= i64::from(!program.image.layout.text.contains(&address) || is_repeat);
    }

    /// Gives the target if the instruction jumps.
    #[inline]
    fn execute(
        &mut self,
        program: &Shared,
        instruction: Instruction,
        output: &mut Output,
    ) -> Result<Option<u32>, Exception> {
        let image = &program.image;
        if let Some(address) = self.devices.target(&self.cpu, instruction) {
            return self.access_device(program, instruction, address, output).map(|()| None);
        }
        let link = self.cpu.pc.wrapping_add(4 * u32::from(image.delayed_branches));
        match self.cpu.execute(instruction, link)? {
            Effect::None if instruction.form().is_likely => {
                self.cpu.pc = self.cpu.pc.wrapping_add(4)
            }
            Effect::None => {}
            Effect::Jump(target) => return Ok(Some(target)),
            Effect::Syscall => {
                let outcome = self.services.call(&mut self.cpu, output)?;
                if let Some(warning) = self.services.file_names.warning.take() {
                    output.control(Control::Notice(self.scene(program).located(*warning).into()));
                }
                self.settle(program, outcome);
            }
        }
        Ok(None)
    }

    /// SPIM lets a program read and write its text. Few do, so it is put in memory only at the first try.
    #[cold]
    fn brings_text_in(&mut self, image: &Image, exception: &Exception) -> bool {
        let is_wanted = image.dialect == Dialect::Spim
            && !self.has_text_in_memory
            && matches!(exception, Exception::Unmapped(_, address) if image.layout.text.contains(address));
        if is_wanted {
            let pages = self.cpu.memory.pages();
            (self.cpu.memory, self.has_text_in_memory) = (memory_with(image, pages, true), true);
        }
        is_wanted
    }

    #[inline]
    fn fetch(&self, program: &Shared, address: u32) -> Option<Result<Instruction, Exception>> {
        let assembled = program.image.statement(address).map(|statement| statement.instruction);
        match self.written_code(program, address) {
            Some(word) if assembled.is_none_or(|assembled| assembled.word() != word) => {
                Some(match program.image.dialect {
                    Dialect::Spim => Ok(Instruction::of_word(word, address)),
                    _ => Instruction::decode(word, address).ok_or(Exception::Reserved(word)),
                })
            }
            _ => assembled.map(Ok),
        }
    }

    /// The word to run at `address`, when the program may have put it there itself.
    #[inline]
    fn written_code(&self, program: &Shared, address: u32) -> Option<u32> {
        if !self.has_text_in_memory {
            return None;
        }
        let bytes = self.cpu.memory.load(address).ok().filter(|_| address.is_multiple_of(4))?;
        let word = u32::from_le_bytes(bytes);
        let image = &program.image;
        let is_empty =
            word == 0 && image.layout.is_text(address) && image.statement(address).is_none();
        (!is_empty).then_some(word)
    }

    #[inline]
    fn settle(&mut self, program: &Shared, outcome: Outcome) {
        self.pause = match outcome {
            Outcome::Done => return,
            Outcome::Exit(status) => Some(Pause::Exit(status)),
            Outcome::EndOfInput => Some(Pause::Fault(self.scene(program).end_of_input())),
            Outcome::Ask(request) => {
                if matches!(request, Request::Read(_)) {
                    self.cpu.calls.note_read(self.last, self.cpu.registers[Register::Sp]);
                }
                Some(Pause::Request(request))
            }
        };
    }

    #[cold]
    fn raise(&mut self, program: &Shared, exception: &Exception) {
        let image = &program.image;
        let handler = image.layout.exception_handler();
        if *exception == Exception::Break && image.dialect == Dialect::Cs0447 {
            self.pause = Some(Pause::Exit(0));
        } else if image.statement(handler).is_some() {
            self.cpu.record(exception, self.last);
            self.cpu.pc = handler;
        } else {
            self.pause = Some(Pause::Fault(self.scene(program).exception(exception)));
        }
    }

    /// An empty text address is a normal end, even after a wild jump.
    #[cold]
    fn end_without_instruction(&mut self, program: &Shared) {
        let target = self.cpu.pc;
        self.miscount +=
            i64::from(target.is_multiple_of(4) && program.image.layout.text.contains(&target));
        self.pause = Some(if target.is_multiple_of(4) && program.image.layout.is_text(target) {
            Pause::Exit(0)
        } else {
            Pause::Fault(self.scene(program).bad_jump(target))
        });
    }

    fn scene<'a>(&'a self, program: &'a Shared) -> Scene<'a> {
        Scene { image: &program.image, cpu: &self.cpu, address: self.last }
    }
}

impl Guest for Machine {
    fn run(&mut self, fuel: u64, output: &mut Output) -> Pause {
        self.state.cpu.journal.close();
        self.state.run(&self.program.0, fuel, output, None)
    }

    fn watch(&mut self, fuel: u64, output: &mut Output, observer: &mut dyn Observer) -> Pause {
        self.state.cpu.journal.open();
        self.state.cpu.journal.report(observer);
        self.state.run(&self.program.0, fuel, output, Some(observer))
    }

    fn reply(&mut self, reply: Reply) {
        let state = &mut self.state;
        let Some(asked) = state.pause.take_if(|pause| matches!(pause, Pause::Request(_))) else {
            return;
        };
        if matches!(asked, Pause::Request(Request::Sleep(_))) {
            state.devices.note_sleep();
        }
        if let Some(poll) = state.devices.poll.take() {
            state.answer_poll(&self.program.0, poll, &reply);
        } else {
            match state.services.resume(&mut state.cpu, reply) {
                Ok(outcome) => state.settle(&self.program.0, outcome),
                Err(exception) => state.raise(&self.program.0, &exception),
            }
        }
    }

    fn fork(&self) -> Box<dyn Guest> {
        Box::new(self.clone())
    }

    fn steps(&self) -> u64 {
        self.state.steps
    }

    fn slow_steps(&self) -> u64 {
        self.state.slow_steps
    }

    fn site(&self) -> Site {
        let State { cpu, pause, last, .. } = &self.state;
        Site::new(if pause.is_some() { *last } else { cpu.pc }, cpu.calls.caller())
    }

    fn registers(&self) -> &[u32] {
        &self.state.cpu.registers.0
    }

    fn memory(&self) -> &Memory {
        &self.state.cpu.memory
    }

    fn calls(&self) -> &[Call] {
        self.state.cpu.calls.open()
    }

    fn register_names(&self) -> &'static [&'static str] {
        &REGISTER_NAMES
    }

    fn register(&self, index: usize) -> Option<u32> {
        self.state.cpu.numbered(index)
    }

    fn set_register(&mut self, index: usize, value: u32) -> bool {
        if index == PC {
            self.state.delayed_target = None;
        }
        self.state.cpu.numbered_mut(index).map(|register| *register = value).is_some()
    }

    fn memory_mut(&mut self) -> Option<&mut Memory> {
        Some(&mut self.state.cpu.memory)
    }

    fn led_frame(&self) -> Option<&[u8]> {
        self.state.devices.led_frame()
    }

    fn dice(&mut self) -> Option<&mut Dice> {
        Some(&mut self.state.services.dice)
    }
}
