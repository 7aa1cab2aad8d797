//! What SPIM's own code has done by the time that it calls `main`.

use crate::Image;
use crate::Register::{A0, A1, A2, Ra, Sp, V0};
use crate::cpu::Cpu;

/// How far before the program's first instruction the call of `main` returns to.
const RETURN_DISTANCE: u32 = 12;
const LONGEST_NAME: usize = 2048;

/// Passes `argc`, `argv` and `envp`. The only argument is the file's name, and the environment is empty.
pub(crate) fn call_main(cpu: &mut Cpu, image: &Image) {
    let file = image.statement(image.entry).map(|main| image.map.place(main.origin).file);
    let name = file.as_deref().unwrap_or_default().as_bytes();
    let stack = cpu.registers[Sp];
    let table = [1, stack.wrapping_add(16), 0, 0].map(u32::to_le_bytes).concat();
    // The compact layouts have no room above the stack, and their programs go without.
    let _ = cpu.memory.write(stack, &[&table, &name[..name.len().min(LONGEST_NAME)]].concat());
    for (register, value) in [(A0, 1), (A1, stack + 4), (A2, stack + 12), (V0, 4)] {
        cpu.registers[register] = value;
    }

    // Reaching an empty text address ends a program, so `main` can return.
    let usual = image.layout.first_instruction(image.dialect) - RETURN_DISTANCE;
    let is_empty = image.statement(usual).is_none();
    cpu.registers[Ra] = if is_empty { usual } else { image.layout.text.end - 4 };
}
