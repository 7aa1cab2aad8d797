//! The string instructions. Each repetition is one step, so a run limit bounds them too.

use crate::cpu::Cpu;
use crate::fault::Trap;
use crate::plain::Flow;
use crate::{Register, Repeat, Size, StringOp};

impl Cpu {
    pub(crate) fn string_step(
        &mut self,
        operation: StringOp,
        repeat: Repeat,
        size: Size,
    ) -> Result<Flow, Trap> {
        if repeat != Repeat::Once && self.get(Register::ECX) == 0 {
            return Ok(Flow::Next);
        }
        self.string_element(operation, size)?;
        let compares = matches!(operation, StringOp::Cmps | StringOp::Scas);
        let goes_on = repeat != Repeat::Once
            && self.count_down(Size::Dword)
            && (!compares || self.flags.zero() == (repeat == Repeat::WhileEqual));
        Ok(if goes_on { Flow::Again } else { Flow::Next })
    }

    fn string_element(&mut self, operation: StringOp, size: Size) -> Result<(), Trap> {
        use StringOp::*;
        let accumulator = Register::EAX.part(size);
        let stride = if self.flags.direction { size.bytes().wrapping_neg() } else { size.bytes() };
        let uses_source = matches!(operation, Movs | Cmps | Lods);
        let value = match uses_source {
            true => self.load(self.get(Register::ESI), size)?,
            false => self.get(accumulator),
        };
        match operation {
            Movs | Stos => self.store(self.get(Register::EDI), size, value)?,
            Cmps | Scas => {
                self.flags.subtract(size, value, self.load(self.get(Register::EDI), size)?);
            }
            Lods => self.set(accumulator, value),
        }
        if uses_source {
            self.advance(Register::ESI, stride);
        }
        if operation != Lods {
            self.advance(Register::EDI, stride);
        }
        Ok(())
    }
}
