//! A MIPS benchmark as a Linux program under `qemu-mipsel`, which compiles to machine code and so is our ceiling.

use crate::measure::{installed, median_of};
use anyhow::{Context, Result};
use inarow_loader::{Dialect, load};
use inarow_mips::Image;
use inarow_source::MemoryFolder;
use std::path::Path;

const TEXT: u32 = 0x0040_0000;
const DATA: u32 = 0x1001_0000;
const PAGE: u32 = 0x1_0000;

/// `None` if QEMU is not installed.
pub(crate) fn cpu_ms(source: &Path) -> Result<Option<f64>> {
    let Some(mut qemu) = installed("qemu-mipsel") else { return Ok(None) };
    let read = |extension| std::fs::read_to_string(source.with_extension(extension));
    let text = for_linux(&read("asm")?, read("in")?.trim());
    let folder = MemoryFolder::from_iter([("linux.asm", text.as_str())]);
    let loaded = load(&folder, &["linux.asm".into()], Some(Dialect::Mars))?;
    let scratch = tempfile::tempdir()?;
    let path = scratch.path().join("program");
    std::fs::write(&path, elf(loaded.mips.context("not MIPS")?.image()))?;
    #[cfg(unix)]
    std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    let numbers: Vec<i32> = read("out")?.lines().map(str::parse).collect::<Result<_, _>>()?;
    let status = numbers.iter().fold(0, |all, number| all ^ number) & 255;
    Ok(Some(median_of(21, qemu.arg(path), None, status)?.cpu_ms))
}

/// Fills the delay slots and builds the input in. The numbers that would be printed make up the exit status.
fn for_linux(source: &str, input: &str) -> String {
    let (mut text, mut service) = (String::new(), "");
    for line in source.lines() {
        let code = line.split('#').next().unwrap_or_default();
        let statement = code.rsplit(':').next().unwrap_or_default();
        text += &match Vec::from_iter(statement.split_whitespace())[..] {
            ["li", "$v0,", number] => {
                service = number;
                code.into()
            }
            ["syscall"] => match service {
                "5" => format!("li $v0, {input}"),
                "1" => "xor $k0, $k0, $a0".into(),
                "10" => "move $a0, $k0\nli $v0, 4001\nsyscall".into(),
                _ => String::new(),
            },
            [mnemonic, ..] if mnemonic.starts_with(['b', 'j']) => format!("{code}\nnop"),
            _ => code.into(),
        };
        text.push('\n');
    }
    text
}

/// A header, the text and the data, each from the start of a page.
fn elf(image: &Image) -> Vec<u8> {
    let size = (image.data_end - DATA).next_multiple_of(PAGE);
    let mut file = b"\x7fELF\x01\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    // An executable for MIPS32, whose header of 52 bytes is followed by two segments of 32.
    let header = [2 | 8 << 16, 1, image.entry, 52, 0, 0x5000_1000, 52 | 32 << 16, 2, 0];
    let text = [1, PAGE, TEXT, TEXT, PAGE, PAGE, 5, PAGE];
    let data = [1, 2 * PAGE, DATA, DATA, size, size, 6, PAGE];
    file.extend(header.into_iter().chain(text).chain(data).flat_map(u32::to_le_bytes));
    file.resize((2 * PAGE + size) as usize, 0);
    let mut put = |at: u32, bytes: &[u8]| file[at as usize..][..bytes.len()].copy_from_slice(bytes);
    for statement in &image.text {
        put(PAGE + statement.address - TEXT, &statement.instruction.word().to_le_bytes());
    }
    image.data.iter().for_each(|(address, bytes)| put(2 * PAGE + address - DATA, bytes));
    file
}
