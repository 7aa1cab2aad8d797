//! Notices a program that uses MARS's keyboard or bitmap tools, which are plain memory here.

use crate::cpu::Cpu;
use crate::{Field, Image, Instruction};
use inarow_machine::{Control, Memory, Output};
use inarow_source::{Diagnostic, Severity};

const KEYBOARD: &str =
    "the memory-mapped keyboard and display are not emulated; their addresses are plain memory";
const BITMAP: &str = "this program seems to draw on the bitmap display, which is plain memory here, so no picture is shown";

/// A picture is looked for at the 1st, 2nd, 4th and later pauses, up to this one.
const LAST_LOOK: u8 = 16;
/// Among a program's own variables, it takes this many pixels to make a picture.
const FEWEST_PIXELS: usize = 64;

#[derive(Debug, Clone, Default)]
pub(crate) struct DeviceWatch {
    has_told: bool,
    pauses: u8,
}

impl DeviceWatch {
    /// Looks at the instruction at `address` before it runs. A page is first reached the plain way, so that comes here.
    #[inline]
    pub(crate) fn see_instruction(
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
            let place = image.statement(address).map(|statement| image.map.place(statement.origin));
            self.tell(Diagnostic::new(Severity::Notice, KEYBOARD).at(place), output);
        }
    }

    /// The bitmap display shows ordinary memory, so its use can only be told from what is there.
    #[inline]
    pub(crate) fn see_pause(&mut self, image: &Image, memory: &Memory, output: &mut Output) {
        if self.pauses < LAST_LOOK && !self.has_told {
            self.pauses += 1;
            if self.pauses.is_power_of_two() && has_picture(image, memory) {
                self.tell(Diagnostic::new(Severity::Notice, BITMAP), output);
            }
        }
    }

    fn tell(&mut self, notice: Diagnostic, output: &mut Output) {
        self.has_told = true;
        output.control(Control::Notice(Box::new(notice)));
    }
}

/// Whether there are bright colours near one of the addresses that the display can be set to show.
fn has_picture(image: &Image, memory: &Memory) -> bool {
    let layout = image.layout;
    let is_bright = |&&[blue, green, red, top]: &&[u8; 4]| {
        top == 0 && (red == 0xff || green == 0xff && red == 0 && (blue == 0 || blue == 0xff))
    };
    let is_blue = |pixel: &&[u8; 4]| **pixel == [0xff, 0, 0, 0];
    [layout.extern_base, layout.global_pointer, layout.data_base, layout.heap_base].into_iter().any(
        |base| {
            let shown =
                memory.pages().filter(|(address, _)| (base..base + 0x4000).contains(address));
            let (bright, blue) = shown.fold((0, 0), |(bright, blue), (_, page)| {
                let pixels = || page.as_chunks().0.iter();
                (
                    bright + pixels().filter(is_bright).count(),
                    blue + pixels().filter(is_blue).count(),
                )
            });
            // Pure blue is also just the number 255, so one such word proves nothing.
            bright + blue >= FEWEST_PIXELS || (bright > 0 && base == layout.global_pointer)
        },
    )
}
