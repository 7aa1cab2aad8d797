//! Turns a runtime error into words for a student: the line, the values, a tip and the chain of calls.

use crate::cpu::Cpu;
use crate::exception::{Access, Exception};
use crate::isa::Operation;
use crate::{Field, Image, Register, Statement};
use inarow_machine::{Fault, FaultKind};
use inarow_source::Diagnostic;

const MOST_CALLS_SHOWN: usize = 8;
const LONGEST_INPUT_SHOWN: usize = 40;

/// The machine at the moment when the instruction at `address` failed.
pub(crate) struct Scene<'a> {
    pub(crate) image: &'a Image,
    pub(crate) cpu: &'a Cpu,
    pub(crate) address: u32,
}

impl Scene<'_> {
    pub(crate) fn exception(&self, exception: &Exception) -> Box<Fault> {
        let (message, tip) = self.describe(exception);
        let is_input = matches!(exception, Exception::BadInput { .. });
        let mut diagnostic = Diagnostic::error(message).with_tip(tip.map(String::from));
        if let Some(values) = self.values().filter(|_| !is_input && *exception != Exception::Break)
        {
            diagnostic = diagnostic.with_note(values, None);
        }
        self.fault(if is_input { FaultKind::BadInput } else { FaultKind::Crash }, diagnostic)
    }

    pub(crate) fn end_of_input(&self) -> Box<Fault> {
        let diagnostic = Diagnostic::error("the program wants more input, but the input has ended");
        self.fault(FaultKind::EndOfInput, diagnostic)
    }

    pub(crate) fn end_of_keys(&self) -> Box<Fault> {
        let message = "the program waits at its keyboard, but the keys have ended (a pipe gives keys with `--input keys`)";
        self.fault(FaultKind::EndOfInput, Diagnostic::error(message))
    }

    pub(crate) fn unhandled_interrupt(&self) -> Box<Fault> {
        let diagnostic = Diagnostic::error("a device interrupts, but the program has no handler");
        let tip = "put a handler after `.ktext 0x80000180`, or leave bit 1 of the device's control word clear";
        self.fault(FaultKind::Crash, diagnostic.with_tip(tip.to_string()))
    }

    pub(crate) fn enhanced_mode(&self) -> Box<Fault> {
        let diagnostic = Diagnostic::error("the LED display's enhanced mode is not supported");
        let tip = "only its classic mode, of 64 by 64 pixels, is emulated";
        self.fault(FaultKind::Unsupported, diagnostic.with_tip(tip.to_string()))
    }

    pub(crate) fn bad_jump(&self, target: u32) -> Box<Fault> {
        let jump = self.statement().map(|statement| statement.instruction);
        let is_return =
            jump.is_some_and(|i| i.operation() == Operation::Jr && i.rs() == Register::Ra);
        // A procedure that has lost its place on the stack often finds 0 for a return address too.
        let is_in_main = self.cpu.calls.open().is_empty()
            || self.cpu.registers[Register::Sp] == self.image.layout.stack_pointer;
        let leaves_main = target == 0 && is_in_main;
        let tip = match (is_return, leaves_main) {
            (true, true) => {
                "nothing calls `main` in MARS, so end it with `li $v0, 10` and `syscall`; or run it as the `spim` dialect"
            }
            (true, false) => "a procedure must restore `$ra` and `$sp` before it returns",
            (false, _) => "only a label in `.text` can be jumped to",
        };
        let kind = if leaves_main { FaultKind::ReturnFromMain } else { FaultKind::Crash };
        let message = format!("jump to address {target:#010x}, where there can be no instruction");
        self.fault(kind, Diagnostic::error(message).with_tip(tip.to_string()))
    }

    fn describe(&self, exception: &Exception) -> (String, Option<&'static str>) {
        match exception {
            Exception::Unmapped(access, address) => self.unmapped(*access, *address),
            Exception::Unaligned { access, address, size } => (
                format!(
                    "cannot {} address {address:#010x}: it is not aligned to a multiple of {size}",
                    verb(*access)
                ),
                Some(
                    "multiply an index by the size of an element, and put `.align 2` before a `.space` that holds words",
                ),
            ),
            Exception::Overflow { left, sign, right } => (
                format!("arithmetic overflow: {left} {sign} {right} does not fit in 32 bits"),
                Some(if self.mnemonic().eq_ignore_ascii_case("ble") {
                    "MARS subtracts 1 to compare with a constant here; compare with a register instead"
                } else {
                    "`addu`, `addiu` and `subu` wrap around instead"
                }),
            ),
            Exception::Trap | Exception::Break => (self.trap(exception), None),
            Exception::OddRegister(number) => (
                format!("a double cannot be in the odd register $f{number}"),
                Some("a double takes a pair of registers, and is named by the even one"),
            ),
            Exception::Reserved(word) => (format!("{word:#010x} is not an instruction"), None),
            Exception::UnknownService(number) => (
                format!("there is no syscall number {}", *number as i32),
                Some("put the number of the service in `$v0` just before `syscall`"),
            ),
            Exception::BadArgument(message) => (message.clone(), None),
            Exception::BadInput { wanted, line } if line.is_empty() => {
                (format!("invalid input: the program reads {wanted}, but the line is empty"), None)
            }
            Exception::BadInput { wanted, line } => {
                let shown: String = line.chars().take(LONGEST_INPUT_SHOWN).collect();
                (format!("invalid input: the program reads {wanted}, but got {shown:?}"), None)
            }
        }
    }

    fn unmapped(&self, access: Access, address: u32) -> (String, Option<&'static str>) {
        let layout = self.image.layout;
        let stack_end = *layout.stack.start();
        let (reason, tip) = if layout.is_text(address) {
            ("it is in the text segment", "put variables after `.data`")
        } else if (stack_end.saturating_sub(1 << 16)..stack_end).contains(&address) {
            (
                "stack overflow",
                "look for recursion that never ends, or a `$sp` that is not restored",
            )
        } else if address < layout.text.start {
            (
                "it is out of range",
                "this looks like a value, not an address; `la` loads the address of a label",
            )
        } else {
            (
                "it is out of range",
                "check the index, and that the base register still holds its address",
            )
        };
        (format!("cannot {} address {address:#010x}: {reason}", verb(access)), Some(tip))
    }

    /// The checked pseudo-instructions fail by way of a `break` or a trap.
    fn trap(&self, exception: &Exception) -> String {
        match self.mnemonic().to_ascii_lowercase().as_str() {
            "div" | "divu" | "rem" | "remu" | "mod" | "modu" => {
                let division = self.image.statement(self.address.wrapping_add(4));
                let operands = division.map(|next| (next.instruction.rs(), next.instruction.rt()));
                let values =
                    operands.map(|(s, t)| format!(": {} and {}", self.value(s), self.value(t)));
                format!("division by zero{}", values.unwrap_or_default())
            }
            "mulo" | "mulou" => format!(
                "arithmetic overflow: the product {:#010x}{:08x} does not fit in 32 bits",
                self.cpu.hi, self.cpu.lo
            ),
            _ if *exception == Exception::Trap => "the condition of this trap holds".into(),
            _ => "the program reached a `break`".into(),
        }
    }

    /// The machine instruction, and the registers that it read.
    fn values(&self) -> Option<String> {
        let i = self.statement()?.instruction;
        let fields = i.form().fields;
        let mut read = match (i.operation(), fields) {
            (Operation::Syscall, _) => vec![Register::V0, Register::A0],
            (_, [.., Field::Rs, Field::Rt]) => vec![i.rs(), i.rt()],
            (_, [.., Field::Address | Field::Signed]) => vec![i.rs()],
            _ => return None,
        };
        // A load from `label($t0)` goes through `$at`, but the student knows only `$t0`.
        let before = self.image.statement(self.address.wrapping_sub(4));
        let indexing = before.filter(|before| {
            Some(before.origin) == self.statement().map(|this| this.origin)
                && before.instruction.operation() == Operation::Addu
        });
        read.extend(indexing.map(|before| before.instruction.rt()));
        read.retain(|&register| register != Register::Zero);
        read.dedup();
        let values: Vec<_> = read.into_iter().map(|register| self.value(register)).collect();
        (!values.is_empty()).then(|| format!("`{i}` ran with {}", values.join(" and ")))
    }

    fn value(&self, register: Register) -> String {
        match self.cpu.registers[register] as i32 {
            small @ -9999..=9999 => format!("{register} = {small}"),
            large => format!("{register} = {large} ({large:#010x})"),
        }
    }

    fn fault(&self, kind: FaultKind, diagnostic: Diagnostic) -> Box<Fault> {
        Fault::new(kind, self.with_calls(self.located(diagnostic)))
    }

    pub(crate) fn located(&self, diagnostic: Diagnostic) -> Diagnostic {
        match self.statement() {
            Some(statement) => self.image.map.locate(diagnostic, statement.origin),
            None => diagnostic,
        }
    }

    fn with_calls(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let returns: Vec<u32> =
            self.cpu.calls.open().iter().rev().map(|call| call.return_address).collect();
        let mut groups = returns.chunk_by(|one, next| one == next);
        for group in groups.by_ref().take(MOST_CALLS_SHOWN) {
            let call = group[0].wrapping_sub(if self.image.delayed_branches { 8 } else { 4 });
            let place = self.image.statement(call).map(|call| self.image.map.place(call.origin));
            let message = match group.len() {
                1 => "called from here".into(),
                _ if self.cpu.calls.is_abridged() => "called from here, again and again".into(),
                count => format!("called from here, {count} times in a row"),
            };
            diagnostic = diagnostic.with_note(message, place);
        }
        match groups.next() {
            Some(_) => diagnostic.with_note("earlier calls are not shown", None),
            None => diagnostic,
        }
    }

    fn statement(&self) -> Option<&Statement> {
        self.image.statement(self.address)
    }

    /// The instruction's name as the student wrote it.
    fn mnemonic(&self) -> &str {
        let written = self.statement().and_then(|statement| {
            let span = statement.origin.span;
            self.image.map.sources.text(span.file()).get(span.range())
        });
        written.and_then(|text| text.split(|c: char| !c.is_alphabetic()).next()).unwrap_or_default()
    }
}

fn verb(access: Access) -> &'static str {
    match access {
        Access::Load => "load from",
        Access::Store => "store to",
    }
}
