//! What can go wrong at run time, and how it is told to a student.

use crate::cpu::Cpu;
use crate::{Image, Instruction, Mnemonic, Operand, Register, Routine, Size, layout};
use inarow_machine::{Fault, FaultKind};
use inarow_source::Diagnostic;

/// How many of the open calls are listed.
const MOST_CALLERS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trap {
    BadRead(u32),
    BadWrite(u32),
    BadJump(u32),
    BadReturn(u32),
    DivideByZero,
    DivideOverflow {
        size: Size,
        is_signed: bool,
    },
    /// RandomRange was given 0.
    EmptyRange,
    /// An x87 exception that is not masked, as a noun phrase.
    FloatingPoint(&'static str),
    Privileged,
    Breakpoint,
    RanOffEnd,
    RanIntoData,
    EndOfInput,
    /// A use of a library routine that is not emulated, as a noun phrase.
    Unsupported(&'static str),
}

/// The fault with its source line and the chain of calls.
pub(crate) fn explain(trap: Trap, cpu: &Cpu, image: &Image) -> Box<Fault> {
    let at = if trap == Trap::RanOffEnd { cpu.eip.wrapping_sub(1) } else { cpu.eip };
    let scene = Scene { cpu, image, instruction: image.instruction(at) };
    let (kind, diagnostic) = match (scene.describe(trap), scene.overrun_procedure()) {
        // Real code or data would be there, but only a mistake has led to it.
        ((FaultKind::Unsupported, _), Some(name)) if !matches!(trap, Trap::Unsupported(_)) => {
            let message =
                format!("the program has run past the end of {name}, and goes astray here");
            (FaultKind::Crash, error(message, "end the procedure with RET before its ENDP"))
        }
        (described, _) => described,
    };
    Fault::new(kind, scene.with_callers(diagnostic.at(image.place(at)), at))
}

struct Scene<'a> {
    cpu: &'a Cpu,
    image: &'a Image,
    instruction: Option<&'a Instruction>,
}

fn error(message: impl Into<String>, tip: &str) -> Diagnostic {
    Diagnostic::error(message).with_tip((!tip.is_empty()).then(|| tip.into()))
}

impl Scene<'_> {
    fn describe(&self, trap: Trap) -> (FaultKind, Diagnostic) {
        let unsupported =
            |what: &str| (FaultKind::Unsupported, error(format!("{what} is not supported"), ""));
        let crash = match trap {
            Trap::Unsupported(what) => return unsupported(what),
            Trap::RanIntoData => return unsupported("running data as machine code"),
            Trap::BadRead(address) if self.image.instruction(address).is_some() => {
                return unsupported("reading a program's own machine code");
            }
            Trap::EndOfInput => {
                let message = format!("{} needs input, but the input has ended", self.actor());
                return (FaultKind::EndOfInput, error(message, ""));
            }
            Trap::BadRead(address) => self.bad_access("reads from", address),
            Trap::BadWrite(address) => self.bad_write(address),
            Trap::BadJump(address) => error(
                format!("the program jumps to {address:08X}h, where there is no instruction"),
                "",
            ),
            Trap::BadReturn(value) => self.bad_return(value),
            Trap::DivideByZero => error("division by zero", ""),
            Trap::DivideOverflow { size, is_signed } => self.divide_overflow(size, is_signed),
            Trap::EmptyRange => error(
                "division by zero: RandomRange was called with EAX = 0",
                "put the number of possible results in EAX before each call",
            ),
            Trap::FloatingPoint(what) => error(
                format!("the last floating-point instruction met {what}"),
                "the program has unmasked that exception with FLDCW, so the next one stops it",
            ),
            Trap::Privileged => error("Windows does not let a program run this instruction", ""),
            Trap::Breakpoint => error("the program stops at a breakpoint", ""),
            Trap::RanOffEnd => error(
                "the program runs past its last instruction",
                "end the main procedure with `exit`, and every other with `ret`",
            ),
        };
        (FaultKind::Crash, crash)
    }

    fn routine(&self) -> Option<Routine> {
        Routine::at(self.instruction?.target()?)
    }

    fn actor(&self) -> &'static str {
        self.routine().map_or("this instruction", Routine::name)
    }

    fn bad_write(&self, address: u32) -> Diagnostic {
        if !self.image.static_memory().contains(&address) {
            return self.bad_access("writes to", address);
        }
        let before = self.image.variables.iter().filter(|&&(_, start)| start <= address);
        let holder = before.max_by_key(|&&(_, start)| start).map(|(name, _)| name);
        let (what, tip) = match (address, holder) {
            (layout::DATA.., Some(name)) => (format!("the global variable `{name}`"), ""),
            (layout::DATA.., None) => ("global data".into(), ""),
            (_, Some(name)) if address < layout::DATA - layout::MARGIN => (
                format!("`{name}`, which is read-only"),
                "a variable that changes belongs in .data",
            ),
            _ => (
                format!("{address:08X}h, which is just before the first variable"),
                "check for a negative index",
            ),
        };
        error(format!("{} writes to {what}", self.actor()), tip)
    }

    fn bad_access(&self, verb: &str, address: u32) -> Diagnostic {
        let esp = self.cpu.get(Register::ESP);
        if address < layout::STACK.start
            && esp < layout::STACK.start + 64
            && address.abs_diff(esp) < 1 << 20
        {
            return error(
                "stack overflow",
                "look for a procedure that calls itself without end, or a PUSH in a loop with no POP",
            );
        }
        let tip = if address < 0x1_0000 {
            "so small an address is usually a value; OFFSET, ADDR or LEA gives a variable's address"
        } else {
            "check the index or pointer, and that no call in between changed it"
        };
        let message =
            format!("{} {verb} {address:08X}h, which is not the program's memory", self.actor());
        let values: Vec<_> = self
            .address_registers()
            .map(|register| format!("{register} = {:08X}h", self.cpu.get(register)))
            .collect();
        let diagnostic = error(message, tip);
        if values.is_empty() { diagnostic } else { diagnostic.with_note(values.join(", "), None) }
    }

    fn address_registers(&self) -> impl Iterator<Item = Register> {
        let operands = self.instruction.into_iter().flat_map(|each| each.operands);
        let explicit = operands.filter_map(|operand| match operand {
            Operand::Memory(address, _) => Some(address.registers()),
            _ => None,
        });
        let implied: &[Register] = match self.instruction.map(|each| each.mnemonic) {
            Some(Mnemonic::String(..)) => &[Register::ESI, Register::EDI, Register::ECX],
            Some(Mnemonic::Leave) => &[Register::EBP],
            _ => self.routine().map_or(&[], Routine::inputs),
        };
        explicit.flatten().chain(implied.iter().copied())
    }

    /// The procedure of the innermost call, if the program is now in code that lies after it.
    fn overrun_procedure(&self) -> Option<&str> {
        let callee = self.cpu.calls.open().last()?.callee;
        let name = self.image.procedure(callee)?;
        (self.cpu.eip > callee && self.image.procedure(self.cpu.eip) != Some(name)).then_some(name)
    }

    fn bad_return(&self, value: u32) -> Diagnostic {
        let expected =
            self.cpu.calls.open().last().map_or(layout::FIRST_ESP, |call| call.stack_pointer);
        let tip = match expected.wrapping_sub(self.cpu.get(Register::ESP)) as i32 {
            0 => "something wrote over the return address; check writes to local arrays".into(),
            more @ 1.. => format!("{more} more bytes were pushed than popped since the call"),
            fewer => format!(
                "{} more bytes were popped than pushed since the call",
                fewer.unsigned_abs()
            ),
        };
        error(format!("RET finds {value:08X}h on the stack, which is not a return address"), &tip)
    }

    fn divide_overflow(&self, size: Size, is_signed: bool) -> Diagnostic {
        let (pair, high, extend) = match size {
            Size::Byte => ("AX", "AH", "CBW"),
            Size::Word => ("DX:AX", "DX", "CWD"),
            Size::Dword => ("EDX:EAX", "EDX", "CDQ"),
        };
        let tip = match is_signed {
            true => format!("extend the sign with {extend} before IDIV"),
            false => format!("set {high} to 0 before DIV"),
        };
        let (dividend, bits) = (self.cpu.pair(size), size.bits());
        error(
            format!(
                "divide overflow: {pair} is {dividend:X}h, and the quotient does not fit in {bits} bits"
            ),
            &tip,
        )
    }

    fn with_callers(&self, mut diagnostic: Diagnostic, mut inner: u32) -> Diagnostic {
        // A procedure that calls itself would fill the list with one line.
        let open = self.cpu.calls.open();
        let runs = open.chunk_by(|one, other| one.return_address == other.return_address);
        let mut untold = open.len();
        for calls in runs.rev().take(MOST_CALLERS) {
            let outer = calls[0].return_address.wrapping_sub(1);
            let target = self.image.instruction(outer).and_then(Instruction::target);
            let name = self.image.procedure(target.unwrap_or(inner)).unwrap_or("the procedure");
            let note = match calls.len() {
                1 => format!("{name} was called from here"),
                times => format!("{name} was called from here, {times} times"),
            };
            diagnostic = diagnostic.with_note(note, self.image.place(outer));
            (inner, untold) = (outer, untold - calls.len());
        }
        match untold {
            0 => diagnostic,
            more => diagnostic.with_note(format!("and {more} more calls are open"), None),
        }
    }
}
