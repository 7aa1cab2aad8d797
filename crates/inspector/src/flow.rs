//! Follows each value from where it is made to where it matters.
//!
//! An unset value may be copied and computed with: a procedure saves registers that nobody has set. It is a slip only
//! when it decides a branch, forms an address or reaches a syscall. A pointer remembers the variable that it was made
//! from, so an access can be held to that variable's bounds.

use crate::Kind;
use crate::inspector::Step;
use crate::ledger::{Id, Key, Ledger, Slip};
use crate::shadow::{ALL_BYTES, Array, Origin, Shadow, ShadowMemory, bytes_of};
use inarow_machine::{Chart, Event, Home, MemoryAccess, RegisterAccess, Role, Work};

/// A value that the current instruction has read.
#[derive(Debug, Clone, Copy)]
struct Input {
    value: u32,
    shadow: Shadow,
}

#[derive(Debug, Clone)]
pub(crate) struct Flow {
    pub(crate) registers: Vec<Shadow>,
    pub(crate) memory: ShadowMemory,
    flags: Option<usize>,
    /// For each variable, whether any instruction names it.
    named: Vec<bool>,
    inputs: Vec<Input>,
    /// Of the registers that form the current instruction's addresses.
    pointers: Vec<Input>,
}

impl Flow {
    pub(crate) fn new(chart: &Chart, stack_top: u32) -> Self {
        let at_start = |(index, role): (usize, &Role)| match role {
            _ if chart.preset >> index & 1 == 1 => Shadow::default(),
            Role::Result | Role::Argument | Role::Temporary | Role::Saved => Shadow::never_set(),
            _ => Shadow::default(),
        };
        let mut named = vec![false; chart.variables.len()];
        let mentions = chart.code.iter().flat_map(|code| [code.accesses, code.points_to]);
        mentions.flatten().for_each(|variable| named[variable] = true);
        Self {
            named,
            registers: chart.roles.iter().enumerate().map(at_start).collect(),
            memory: ShadowMemory::new(chart.stack_limit..stack_top),
            flags: chart.register_with(Role::Flags),
            inputs: Vec::new(),
            pointers: Vec::new(),
        }
    }

    pub(crate) fn follow(&mut self, step: &Step<'_>, ledger: &mut Ledger) {
        self.inputs.clear();
        self.pointers.clear();
        if let Some(flags) = self.flags.filter(|_| step.code.reads_flags) {
            self.take(Input { value: 0, shadow: self.registers[flags] }, step, ledger);
        }
        for &event in step.events {
            match event {
                Event::ReadRegister(read) => self.read(read, step, ledger),
                Event::WriteRegister(write) => self.write(write, step),
                Event::Load(access) => self.load(access, step, ledger),
                Event::Store(access) => {
                    let overrun = self.check_bounds(access, true, step, ledger);
                    let shadow = self.result(access.value, step);
                    let shadow = Shadow { blame: overrun.or(shadow.blame), ..shadow };
                    self.memory.store(access.address, access.length, shadow);
                }
                _ => {}
            }
        }
        if let Some(flags) = self.flags.filter(|_| step.code.writes_flags) {
            self.registers[flags] = self.result(0, step);
        }
    }

    /// The last instruction failed, so everything that it read mattered.
    pub(crate) fn blame_inputs(&self, at: u32, ledger: &mut Ledger) {
        self.inputs.iter().for_each(|input| make_use(input.shadow, at, ledger));
    }

    /// A procedure has returned to the host, which looks at its result.
    pub(crate) fn blame_result(&self, register: usize, at: u32, ledger: &mut Ledger) {
        let shadow = self.registers[register];
        // A register that nothing has written to is no result at all.
        if shadow.origin.is_some() {
            make_use(shadow, at, ledger);
        }
    }

    fn read(&mut self, read: RegisterAccess, step: &Step<'_>, ledger: &mut Ledger) {
        let Some(whole) = self.registers.get(read.index) else { return };
        let mut shadow = whole.part(bytes_of(read.mask));
        if shadow.unset != 0 {
            let register = Some(read.index as u8);
            shadow.origin.get_or_insert(Origin { register, variable: None, read_at: step.at() });
        }
        let input = Input { value: value_of(read), shadow };
        if step.code.pointers >> read.index & 1 == 1 {
            make_use(shadow, step.at(), ledger);
            // In `sw $t0, ($t0)` the register is the pointer and the value.
            let is_repeat = self.pointers.iter().any(|pointer| pointer.value == input.value);
            self.pointers.push(input);
            if !is_repeat || step.code.work != Work::Copy || step.code.stepped != 0 {
                return;
            }
        } else if step.code.work == Work::Service {
            self.pointers.push(input);
        }
        self.take(input, step, ledger);
    }

    fn load(&mut self, access: MemoryAccess, step: &Step<'_>, ledger: &mut Ledger) {
        let mut shadow = self.memory.load(access.address, access.length);
        if step.code.work == Work::Service {
            // A text that runs on under the next label is a common way to lay out a board.
            self.pointers.push(Input { value: access.value, shadow });
        } else {
            shadow.blame = self.check_bounds(access, false, step, ledger).or(shadow.blame);
        }
        if shadow.unset != 0 && shadow.origin.is_none() {
            let variable = self.array_of(access, step).map(|array| array.variable);
            shadow.origin = Some(Origin { register: None, variable, read_at: step.at() });
        }
        if step.code.work == Work::Copy && step.code.stepped == 0 {
            self.inputs
                .retain(|input| self.pointers.iter().all(|other| other.value != input.value));
        }
        self.take(Input { value: access.value, shadow }, step, ledger);
    }

    fn take(&mut self, input: Input, step: &Step<'_>, ledger: &mut Ledger) {
        if matches!(step.code.work, Work::Decide | Work::Return | Work::Service) {
            make_use(input.shadow, step.at(), ledger);
        }
        // `$zero` adds nothing to a copy.
        if input.value != 0 || input.shadow != Shadow::default() || step.code.stepped != 0 {
            self.inputs.push(input);
        }
    }

    fn write(&mut self, write: RegisterAccess, step: &Step<'_>) {
        let is_followed =
            step.chart.roles.get(write.index).is_some_and(|&role| role != Role::StackPointer);
        if !is_followed || step.code.stepped >> write.index & 1 == 1 {
            return;
        }
        let mut shadow = self.result(value_of(write), step);
        // A register that gets its own unset value back was only saved and restored.
        let is_own = |origin: &mut Origin| origin.register == Some(write.index as u8);
        shadow.origin.take_if(|origin| step.code.work == Work::Copy && is_own(origin));
        self.registers[write.index].put(bytes_of(write.mask), shadow);
    }

    /// The shadow of a value that the current instruction writes.
    fn result(&mut self, value: u32, step: &Step<'_>) -> Shadow {
        let mut result = Shadow::default();
        self.inputs.iter().for_each(|input| result.mix(input.shadow));
        // A carry takes an unset byte into all those above it.
        let carried = (result.unset | result.unset.wrapping_neg()) & ALL_BYTES;
        match step.code.work {
            Work::Copy => result = self.copied(value),
            Work::Offset => {
                let mut arrays = self.inputs.iter().filter_map(|input| input.shadow.array);
                (result.array, result.unset) = (arrays.next().xor(arrays.next()), carried);
            }
            Work::Mask(fixed) => result.unset &= bytes_of(!fixed),
            Work::Service => result = Shadow { answered: step.time, ..Shadow::default() },
            Work::Constant | Work::Decide | Work::Return => result = Shadow::default(),
            _ => result.unset = carried,
        }
        result.origin = result.origin.filter(|_| result.unset != 0);
        result.array = step.code.points_to.map_or(result.array, |index| step.array(index));
        result
    }

    /// An instruction that moves several values, such as PUSHAD, gives them out in the order that it took them.
    fn copied(&mut self, value: u32) -> Shadow {
        let same = self.inputs.iter().position(|input| input.value == value);
        let widened = (self.inputs.len() == 1).then_some(0);
        same.or(widened).map_or(Shadow::default(), |index| self.inputs.remove(index).shadow)
    }

    /// The variable that an access was meant for.
    fn array_of(&self, access: MemoryAccess, step: &Step<'_>) -> Option<Array> {
        // A string instruction or a service has several pointers, and each leads straight to its own memory.
        let is_direct = step.code.work == Work::Service || step.code.stepped != 0;
        let is_stack = step.code.stepped != 0 && self.memory.is_stack(access.address);
        let mut pointers =
            self.pointers.iter().filter(|at| !is_direct || at.value == access.address);
        let named = step.code.accesses.and_then(|index| step.array(index));
        let named = named.filter(|array| !is_stack || array.start == access.address);
        named.or_else(|| pointers.find_map(|pointer| pointer.shadow.array))
    }

    fn check_bounds(
        &self,
        access: MemoryAccess,
        is_store: bool,
        step: &Step<'_>,
        ledger: &mut Ledger,
    ) -> Option<Id> {
        let array = self.array_of(access, step)?;
        let variable = &step.chart.variables[array.variable as usize];
        let first = access.address.wrapping_sub(array.start) as i32;
        let last = first.saturating_add_unsigned(access.length.checked_sub(1)?);
        let length = variable.length as i32;
        let outside = match (first, last) {
            (..0, _) => first..=first,
            // A load that is too wide for its variable is a way of taking bytes, and the rest are dropped.
            _ if first < length && !is_store => return None,
            _ => first.max(length)..=last,
        };
        let neighbour = |offset: i32| {
            step.chart.variable_around(match variable.home {
                Home::Global(start) => Home::Global(start.wrapping_add_signed(offset)),
                Home::Local { procedure, offset: start } => {
                    Home::Local { procedure, offset: start.wrapping_add(offset) }
                }
            })
        };
        let offset = outside.clone().next()?;
        // The padding before the next variable is shorter than its widest possible item.
        let into = outside.take(8).find_map(neighbour);
        // Every byte around a local is in use, whether it has a name or not.
        if into.is_none() && matches!(variable.home, Home::Global(_)) {
            return None;
        }
        // A long table may have a label on each line, which no instruction names.
        let continues = |into: usize| {
            let next = &step.chart.variables[into];
            let is_table = next.element.is_some_and(|element| next.length > element);
            is_table && next.element == variable.element && !self.named[into]
        };
        if !is_store && offset > 0 && into.is_some_and(continues) {
            return None;
        }
        let slip = Slip::Overrun { array, offset, into, at: step.at(), is_store };
        ledger.suspect(Key(Kind::Overrun, array.variable, 0), slip)
    }
}

fn value_of(access: RegisterAccess) -> u32 {
    (access.value & access.mask).unbounded_shr(access.mask.trailing_zeros())
}

/// The value matters at the instruction at `used_at`.
fn make_use(shadow: Shadow, used_at: u32, ledger: &mut Ledger) {
    if let Some(id) = shadow.blame {
        ledger.feel(id);
    }
    if let Some(origin) = shadow.origin.filter(|_| shadow.unset != 0) {
        let key = match origin {
            Origin { register: Some(register), .. } => Key(Kind::Uninitialised, 0, register.into()),
            Origin { variable: Some(variable), .. } => Key(Kind::Uninitialised, 1, variable),
            Origin { read_at, .. } => Key(Kind::Uninitialised, 2, read_at),
        };
        ledger.suspect(key, Slip::Unset { origin, used_at });
    }
}
