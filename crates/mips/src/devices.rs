//! Notices a program that uses MARS's tools, which are plain memory here.

use crate::cpu::Cpu;
use crate::{Field, Image, Instruction};
use inarow_machine::{Control, Output};
use inarow_source::{Diagnostic, Severity};

#[derive(Debug, Clone, Default)]
pub(crate) struct DeviceWatch {
    has_told: bool,
}

impl DeviceWatch {
    /// Looks at the instruction at `address` before it runs. The first access to a page is never tuned, so it comes here.
    #[inline]
    pub(crate) fn watch(
        &mut self,
        image: &Image,
        cpu: &Cpu,
        instruction: Instruction,
        address: u32,
        output: &mut Output,
    ) {
        let is_access = instruction.form().fields.last() == Some(&Field::Address);
        if is_access
            && !self.has_told
            && image.layout.devices.contains(&cpu.address_in(instruction))
        {
            self.has_told = true;
            let message = "the memory-mapped keyboard and display are not emulated: their addresses are plain memory";
            let place = image.statement(address).map(|statement| image.map.place(statement.origin));
            let notice = Diagnostic::new(Severity::Notice, message).at(place);
            output.control(Control::Notice(Box::new(notice)));
        }
    }
}
