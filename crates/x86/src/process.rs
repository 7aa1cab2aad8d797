//! A running program: the processor, the library's state, and the pauses between them.

use crate::cpu::Cpu;
use crate::executable::Code;
use crate::fault::{self, Trap};
use crate::flags::Flags;
use crate::library::{Call, Interrupt, System};
use crate::plain::Flow;
use crate::{Mnemonic, Register, Routine, Size, layout, x87};
use inarow_machine::{Dice, Event, Guest, Memory, Observer, Output, Pause, Reply, Site};
use std::sync::Arc;

#[rustfmt::skip]
const REGISTER_NAMES: [&str; 20] = [
    "eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi", "eip", "eflags",
    "fpr0", "fpr1", "fpr2", "fpr3", "fpr4", "fpr5", "fpr6", "fpr7", "fpsw", "fpcw",
];
const EIP: usize = 8;
const EFLAGS: usize = 9;
/// An x87 instruction takes about as long as this many others, so that a limit on steps bounds its time too.
const FLOAT_STEPS: u64 = 64;

#[derive(Debug, Clone)]
pub(crate) struct Process {
    code: Arc<Code>,
    cpu: Cpu,
    system: System,
    steps: u64,
    slow_steps: u64,
    /// Steps that a library routine has run up, which are paid before the next instruction.
    debt: u64,
    /// The request, exit or fault that `run` repeats.
    halt: Option<Pause>,
    /// The host's answer. The routine that asked is run again, and finds it.
    answer: Option<Reply>,
}

impl Process {
    pub(crate) fn new(code: Arc<Code>, cpu: Cpu) -> Self {
        let system = System::new(&code.image);
        Self { code, cpu, system, steps: 0, slow_steps: 0, debt: 0, halt: None, answer: None }
    }

    #[inline(always)]
    fn advance(
        &mut self,
        mut fuel: u64,
        output: &mut Output,
        mut observer: Option<&mut dyn Observer>,
    ) -> Pause {
        if let Some(halt) = &self.halt {
            return halt.clone();
        }
        let skips_none =
            observer.as_ref().is_some_and(|observer| observer.sees_every_instruction());
        loop {
            let paid = self.debt.min(fuel);
            self.debt -= paid;
            let mut left = fuel - paid;
            if !skips_none {
                let (eip, stretch) = (self.cpu.eip, left.min(self.cpu.memory.work_allowed()));
                let (ran, eip) = self.code.ops.run(&mut self.cpu, eip, stretch, output);
                (left, self.cpu.eip) = (left - ran, eip);
                self.cpu.memory.note_work(ran);
            }
            self.steps += fuel - left;
            if left == 0 {
                return Pause::Yield;
            }
            let outcome = match &mut observer {
                Some(observer) => self.execute_watched(output, *observer),
                None => self.execute(output),
            };
            if let Err(interrupt) = outcome {
                let pause = self.pause_for(interrupt);
                return self.halt.insert(pause).clone();
            }
            self.steps += 1;
            self.slow_steps += u64::from(observer.is_none());
            fuel = left - 1;
            if output.is_full() {
                return Pause::Yield;
            }
        }
    }

    fn execute_watched(
        &mut self,
        output: &mut Output,
        observer: &mut dyn Observer,
    ) -> Result<(), Interrupt> {
        let (site, mark) = (self.site(), output.mark());
        // A routine that gets its answer runs again, but it is still the same instruction.
        if self.answer.is_none() {
            self.cpu.journal.note(|| Event::Instruction(site.address));
        }
        let outcome = self.execute(output);
        self.cpu.journal.report(observer);
        output.pieces_since(mark).for_each(|piece| observer.see(Event::Print(site, piece)));
        outcome
    }

    /// Runs one instruction on the plain path. If that is interrupted, EIP stays on it.
    fn execute(&mut self, output: &mut Output) -> Result<(), Interrupt> {
        let here = self.cpu.eip;
        let Some(instruction) = self.code.image.instruction(here) else {
            return Err(if here == layout::HOST {
                Interrupt::Exit(0)
            } else {
                Trap::RanOffEnd.into()
            });
        };
        if let Mnemonic::Float(_) = instruction.mnemonic {
            self.debt += FLOAT_STEPS - 1;
        }
        self.cpu.eip = match self.cpu.execute(instruction)? {
            Flow::Next => here + 1,
            Flow::Again => here,
            Flow::Call(target) => self.call(target, here + 1, output)?,
            Flow::Jump(target) => self.jump(target, output)?,
            Flow::Return(arguments) => {
                let target = self.return_address()?;
                self.cpu.close_call(target, arguments);
                target
            }
        };
        Ok(())
    }

    fn call(&mut self, target: u32, next: u32, output: &mut Output) -> Result<u32, Interrupt> {
        if let Some(routine) = Routine::at(target) {
            self.run_routine(routine, 0, output)?;
            if routine.argument_bytes() > 0 {
                self.cpu.advance(Register::ESP, routine.argument_bytes());
            }
            return Ok(next);
        }
        self.check_target(target, Trap::BadJump)?;
        self.cpu.open_call(target, next)?;
        Ok(target)
    }

    /// A jump to a library routine makes it return to the caller's caller.
    fn jump(&mut self, target: u32, output: &mut Output) -> Result<u32, Interrupt> {
        let Some(routine) = Routine::at(target) else {
            return self.check_target(target, Trap::BadJump);
        };
        self.run_routine(routine, 4, output)?;
        let target = self.return_address()?;
        self.cpu.close_call(target, routine.argument_bytes());
        Ok(target)
    }

    fn return_address(&self) -> Result<u32, Interrupt> {
        let address = self.cpu.load(self.cpu.get(Register::ESP), Size::Dword)?;
        self.check_target(address, Trap::BadReturn)
    }

    /// A label just after the last instruction is a fair target; running on from it is the fault.
    fn check_target(&self, target: u32, trap: fn(u32) -> Trap) -> Result<u32, Interrupt> {
        if target == layout::SYSTEM {
            Err(Interrupt::Exit(self.cpu.get(Register::EAX)))
        } else if target.wrapping_sub(layout::CODE) as usize <= self.code.image.code.len()
            || target == layout::HOST
        {
            Ok(target)
        } else {
            Err(trap(target).into())
        }
    }

    /// The routine's arguments start `skip` bytes up the stack.
    fn run_routine(
        &mut self,
        routine: Routine,
        skip: u32,
        output: &mut Output,
    ) -> Result<(), Interrupt> {
        let mut call = Call {
            arguments: self.cpu.slot(Register::ESP.number).wrapping_add(skip),
            cpu: &mut self.cpu,
            system: &mut self.system,
            output,
            answer: self.answer.take(),
            debt: &mut self.debt,
        };
        routine.run(&mut call)
    }

    fn pause_for(&mut self, interrupt: Interrupt) -> Pause {
        match interrupt {
            Interrupt::Request(request) => Pause::Request(request),
            Interrupt::Exit(status) => {
                self.steps += 1;
                Pause::Exit(status as i32)
            }
            Interrupt::Trap(trap) => {
                Pause::Fault(fault::explain(trap, &self.cpu, &self.code.image))
            }
        }
    }
}

impl Guest for Process {
    fn run(&mut self, fuel: u64, output: &mut Output) -> Pause {
        self.cpu.journal.close();
        let pause = self.advance(fuel, output, None);
        self.cpu.memory.rest();
        pause
    }

    fn watch(&mut self, fuel: u64, output: &mut Output, observer: &mut dyn Observer) -> Pause {
        self.cpu.journal.open();
        let pause = self.advance(fuel, output, Some(observer));
        self.cpu.memory.rest();
        // Describing a fault looks at registers, which is none of the guest's doing.
        self.cpu.journal.report(&mut |_: Event<'_>| {});
        pause
    }

    fn step(&mut self, output: &mut Output, observer: &mut dyn Observer) -> Pause {
        self.watch(self.debt + 1, output, observer)
    }

    fn reply(&mut self, reply: Reply) {
        if let Some(Pause::Request(_)) = self.halt {
            (self.halt, self.answer) = (None, Some(reply));
        }
    }

    fn fork(&self) -> Box<dyn Guest> {
        Box::new(self.clone())
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn slow_steps(&self) -> u64 {
        self.slow_steps
    }

    fn site(&self) -> Site {
        Site::new(self.cpu.eip, self.cpu.calls.caller())
    }

    fn registers(&self) -> &[u32] {
        &self.cpu.registers[..8]
    }

    fn memory(&self) -> &Memory {
        &self.cpu.memory
    }

    fn calls(&self) -> &[inarow_machine::Call] {
        self.cpu.calls.open()
    }

    fn register_names(&self) -> &'static [&'static str] {
        &REGISTER_NAMES
    }

    fn register(&self, index: usize) -> Option<u32> {
        match index {
            EIP => Some(self.cpu.eip),
            EFLAGS => Some(self.cpu.flags.bits()),
            x87::FIRST_REGISTER.. => self.cpu.fpu.numbered(index - x87::FIRST_REGISTER),
            _ => self.registers().get(index).copied(),
        }
    }

    fn set_register(&mut self, index: usize, value: u32) -> bool {
        match index {
            ..EIP => self.cpu.registers[index] = value,
            EIP => self.cpu.eip = value,
            EFLAGS => self.cpu.flags = Flags::from_bits(value),
            _ => return self.cpu.fpu.set_numbered(index - x87::FIRST_REGISTER, value),
        }
        true
    }

    fn memory_mut(&mut self) -> Option<&mut Memory> {
        Some(&mut self.cpu.memory)
    }

    fn dice(&mut self) -> Option<&mut Dice> {
        Some(&mut self.system.dice)
    }
}
