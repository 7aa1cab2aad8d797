//! Changes one line of a MIPS program in place, for a host that tries thousands of changes.
//!
//! The line becomes a jump to its new text, which lies past the end of the code and jumps back. No address changes, so
//! a paused guest can go on under the patch.

use crate::Loaded;
use inarow_machine::Guest;
use inarow_mips::{Executable, Image, Mode, Statement};
use inarow_mips_asm::{Options, assemble};
use inarow_source::{MemoryFolder, Sources};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

/// A program that runs off the end of its code must not run into a patch.
const GAP: u32 = 64;

/// Makes patches of one program.
pub struct Patcher {
    /// Without its names, which no running guest needs.
    image: Image,
    /// The directive that puts each label at its address. A name that several files use has none.
    labels: BTreeMap<String, Option<String>>,
}

/// A program with one line changed.
pub struct Patch {
    executable: Executable,
    addresses: Range<u32>,
}

impl Loaded {
    /// It is `None` for a MASM program.
    pub fn patcher(&self) -> Option<Patcher> {
        let mut image = self.mips.as_ref()?.image().clone();
        let code = std::mem::take(&mut image.code_labels).into_iter().map(|it| (".text", it));
        let data = std::mem::take(&mut image.data_labels).into_iter().map(|it| (".data", it));
        let mut labels = BTreeMap::new();
        for (segment, (name, address)) in code.chain(data) {
            let directive = format!("{segment} {address:#x}");
            labels.entry(name).and_modify(|known| *known = None).or_insert(Some(directive));
        }
        (image.variables, image.mentions) = Default::default();
        Some(Patcher { image, labels })
    }
}

impl Patcher {
    /// Puts `text` in place of the instructions from address `first` to address `last`. It may use the program's
    /// labels, and must define any constants and macros itself. It is `None` if it does not assemble.
    pub fn patch(&self, [first, last]: [u32; 2], text: &str) -> Option<Patch> {
        let mut image = self.image.clone();
        let end = image.text.partition_point(|each| each.address < image.layout.text.end);
        let start = image.text[..end].last()?.address + GAP;
        let mut source = String::new();
        let mut words =
            Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && !"_.$".contains(c)));
        words.sort_unstable();
        words.dedup();
        for (name, directive) in words.iter().filter_map(|&word| self.labels.get_key_value(word)) {
            writeln!(source, "{}\n{name}:", directive.as_ref()?).ok()?;
        }
        let back = last + 4;
        writeln!(source, ".text {back:#x}\npatch.back:\n.text {first:#x}\nj patch.start").ok()?;
        writeln!(source, ".text {start:#x}\npatch.start:\n{text}\nj patch.back").ok()?;

        let mut sources = Sources::default();
        let file = sources.add("patch".as_ref(), source.as_bytes());
        let options = Options::new(image.dialect);
        let patch = assemble(&MemoryFolder::default(), sources, &[file], options).ok()?.image.text;
        let (jump, body) = patch.split_first()?;
        let site = image.text.iter_mut().find(|each| each.address == first)?;
        site.instruction = jump.instruction;
        let origin = site.origin;
        let moved = body.iter().map(|each| Statement::new(each.address, each.instruction, origin));
        image.text.splice(end..end, moved);
        Some(Patch {
            addresses: start..body.last()?.address,
            executable: Executable::new(image, Mode::Tuned),
        })
    }
}

impl Patch {
    /// Where the new instructions are.
    pub fn addresses(&self) -> Range<u32> {
        self.addresses.clone()
    }

    /// Lets a guest of the original program go on with the changed one.
    pub fn apply(&self, guest: &mut dyn Guest) {
        self.executable.take_over(guest);
    }
}

#[cfg(test)]
mod tests {
    use inarow_machine::{Boot, Output};
    use inarow_source::MemoryFolder;

    const COUNT: &str = ".data\nstep: .word 3\n.text\nli $v0, 1\nagain: addi $a0, $a0, 1\nsyscall\nblt $a0, 6, again";

    #[test]
    fn a_paused_guest_goes_on_under_a_patch() {
        let folder = MemoryFolder::from_iter([("count.asm", COUNT)]);
        let loaded = crate::load(&folder, &["count.asm".into()], None).unwrap();
        let (patcher, again) = (loaded.patcher().unwrap(), loaded.program.chart().labels[0].1);
        assert!(patcher.patch([again; 2], "lw $t0, missing").is_none());
        let patch = patcher.patch([again; 2], "lw $t0, step\nadd $a0, $a0, $t0").unwrap();

        let (mut guest, mut output) = (loaded.program.boot(Boot::default()), Output::default());
        guest.run(3, &mut output);
        patch.apply(&mut *guest);
        guest.run(100, &mut output);
        assert_eq!(output.text(), b"147");
    }
}
