//! The machine's side of the devices: loads that wait for the host, and interrupts.

use super::State;
use crate::Instruction;
use crate::devices::{Need, Poll, is_store};
use crate::exception::Exception;
use crate::executable::Shared;
use crate::services::Outcome;
use inarow_machine::{Output, Pause, Read, Reply, Request};

const POLL: Request = Request::Read(Read::Poll);

impl State {
    /// Runs a load or a store that reaches a device.
    #[cold]
    pub(super) fn access_device(
        &mut self,
        program: &Shared,
        instruction: Instruction,
        address: u32,
        output: &mut Output,
    ) -> Result<(), Exception> {
        let (cpu, devices) = (&mut self.cpu, &mut self.devices);
        if is_store(instruction) {
            cpu.execute_store(instruction)?;
            if devices.after_store(cpu, instruction, address, self.steps, output).is_err() {
                self.pause = Some(Pause::Fault(self.scene(program).enhanced_mode()));
            }
        } else if devices.before_load(cpu, address, self.steps) {
            devices.poll = Some(Poll::Load(instruction));
            self.settle(program, Outcome::Ask(POLL));
        } else {
            self.finish_load(instruction)?;
        }
        Ok(())
    }

    fn finish_load(&mut self, instruction: Instruction) -> Result<(), Exception> {
        let address = self.cpu.address_in(instruction);
        self.cpu.execute_load(instruction)?;
        self.devices.after_load(&mut self.cpu, address);
        Ok(())
    }

    pub(super) fn answer_poll(&mut self, program: &Shared, poll: Poll, reply: &Reply) {
        let Ok(key) = self.devices.key_in(reply) else {
            return self.pause = Some(Pause::Fault(self.scene(program).end_of_keys()));
        };
        // A key that interrupts is the handler's to read, so it arrives just after the load.
        let is_for_handler = self.devices.key_interrupts(&self.cpu);
        if !is_for_handler {
            self.devices.press(&mut self.cpu, key);
        }
        if let Poll::Load(instruction) = poll
            && let Err(exception) = self.finish_load(instruction)
        {
            return self.raise(program, &exception);
        }
        if is_for_handler && let Some(cause) = self.devices.press(&mut self.cpu, key) {
            self.interrupt(program, cause);
        }
    }

    /// Does what is due between two instructions, and says whether the guest has paused.
    #[cold]
    pub(super) fn attend_to_devices(&mut self, program: &Shared) -> bool {
        // A handler could not return into a delay slot.
        if self.delayed_target.is_none() {
            match self.devices.ring(&mut self.cpu, self.steps) {
                Some(Need::Interrupt(cause)) => self.interrupt(program, cause),
                Some(Need::Poll) => {
                    self.devices.poll = Some(Poll::Interrupt);
                    self.pause = Some(Pause::Request(POLL));
                }
                None => {}
            }
        }
        self.pause.is_some()
    }

    fn interrupt(&mut self, program: &Shared, cause: u32) {
        let handler = program.image.layout.exception_handler();
        if program.image.statement(handler).is_some() {
            self.cpu.interrupt(cause, handler);
        } else {
            self.pause = Some(Pause::Fault(self.scene(program).unhandled_interrupt()));
        }
    }
}
