//! MARS's options: bare words in any order, mixed with file names.

use super::display::{Radix, Shown};
use super::dump;
use inarow_mips::{Dialect, Layout};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub(super) struct Options {
    /// Whether every word was understood. If not, nothing is assembled.
    pub(super) is_valid: bool,
    pub(super) has_banner: bool,
    pub(super) messages_to_stderr: bool,
    pub(super) files: Vec<PathBuf>,
    whole_folder: bool,
    pub(super) assembly: inarow_mips_asm::Options,
    pub(super) warnings_are_errors: bool,
    pub(super) assembly_error_status: i32,
    pub(super) runs: bool,
    pub(super) self_modifying: bool,
    /// There is no limit unless it is positive.
    pub(super) step_limit: i32,
    pub(super) program_arguments: Vec<String>,
    pub(super) runtime_error_status: i32,
    pub(super) counts_instructions: bool,
    pub(super) registers: Vec<Shown>,
    pub(super) memory: Vec<RangeInclusive<i32>>,
    pub(super) radix: Radix,
    pub(super) shows_names: bool,
    pub(super) dumps: Vec<dump::Request>,
}

impl Options {
    /// The options, and a complaint for each word that is wrong.
    pub(super) fn parse(words: &[String]) -> (Self, Vec<String>) {
        // MARS finds these two anywhere, even among the program's arguments.
        let has = |option| words.iter().any(|word| word.eq_ignore_ascii_case(option));
        let mut options = Self::new(!has("nc"), has("me"));
        let (mut rest, mut complaints) = (if words == ["h"] { &[] } else { words }, Vec::new());
        while let Some(word) = rest.split_off_first() {
            if let Err(complaint) = options.take(word, &mut rest) {
                // A wrong register name is the one mistake that MARS passes over.
                options.is_valid &= word.starts_with('$');
                complaints.push(complaint);
            }
        }
        (options, complaints)
    }

    fn new(has_banner: bool, messages_to_stderr: bool) -> Self {
        let mut assembly = inarow_mips_asm::Options::new(Dialect::Mars);
        (assembly.start_at_main, assembly.warn_of_traps) = (false, false);
        Self {
            is_valid: true,
            has_banner,
            messages_to_stderr,
            files: Vec::new(),
            whole_folder: false,
            assembly,
            warnings_are_errors: false,
            assembly_error_status: 0,
            runs: true,
            self_modifying: false,
            step_limit: -1,
            program_arguments: Vec::new(),
            runtime_error_status: 0,
            counts_instructions: false,
            registers: Vec::new(),
            memory: Vec::new(),
            radix: Radix::Hex,
            shows_names: true,
            dumps: Vec::new(),
        }
    }

    /// Takes one word, and from `rest` any that belong to it.
    fn take(&mut self, word: &str, rest: &mut &[String]) -> Result<(), String> {
        let lower = word.to_ascii_lowercase();
        let status = |prefix| lower.strip_prefix(prefix).and_then(integer);
        match lower.as_str() {
            "nc" | "me" | "d" => {}
            "a" | "ad" | "da" => self.runs = false,
            "p" => self.whole_folder = true,
            "np" | "ne" => self.assembly.pseudo_instructions = false,
            "we" => self.warnings_are_errors = true,
            "sm" => self.assembly.start_at_main = true,
            "db" => self.assembly.delayed_branches = true,
            "smc" => self.self_modifying = true,
            "ic" => self.counts_instructions = true,
            "hex" => self.radix = Radix::Hex,
            "dec" => self.radix = Radix::Decimal,
            "ascii" => self.radix = Radix::Ascii,
            "b" => self.shows_names = false,
            "pa" => self.program_arguments = std::mem::take(rest).to_vec(),
            "mc" => {
                self.assembly.layout = layout(rest.split_off_first().map_or("", String::as_str))?
            }
            "dump" => {
                let words = rest.split_off(..3).and_then(|words| words.first_chunk());
                self.dumps
                    .push(words.ok_or("Dump needs a segment, a format and a file name.")?.clone());
                self.assembly.keep_lines = true;
            }
            _ => match (status("ae"), status("se")) {
                (Some(status), _) => self.assembly_error_status = status,
                (_, Some(status)) => self.runtime_error_status = status,
                _ => return self.take_operand(word),
            },
        }
        Ok(())
    }

    fn take_operand(&mut self, word: &str) -> Result<(), String> {
        if let Some(register) = Shown::named(word.strip_prefix('$').unwrap_or(word)) {
            self.registers.push(register);
        } else if word.starts_with('$') {
            return Err(format!("Invalid Register Name: {word}"));
        } else if Path::new(word).exists() {
            self.files.push(word.into());
        } else if let Some(limit) = integer(word) {
            self.step_limit = limit;
        } else if word.trim_matches('-').contains('-') {
            let complaint = || format!("Invalid/unaligned address or invalid range: {word}");
            self.memory.push(address_range(word).ok_or_else(complaint)?);
        } else {
            return Err(format!("Invalid Command Argument: {word}"));
        }
        Ok(())
    }

    /// The files to assemble, by their full paths, as MARS names them. The first stays first.
    pub(super) fn source_files(&self) -> Vec<PathBuf> {
        let here = std::env::current_dir().unwrap_or_default();
        let mut files: Vec<_> = self.files.iter().map(|file| here.join(file)).collect();
        if let Some(folder) =
            files.first().and_then(|first| first.parent()).filter(|_| self.whole_folder)
        {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            let mut beside: Vec<_> =
                entries.map(|entry| entry.path()).filter(|path| is_source(path)).collect();
            beside.sort();
            files.splice(1..1, beside);
        }
        let mut seen = std::collections::HashSet::new();
        files.retain(|file| seen.insert(file.clone()));
        files
    }
}

fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    path.is_file() && (extension.eq_ignore_ascii_case("asm") || extension.eq_ignore_ascii_case("s"))
}

fn layout(name: &str) -> Result<&'static Layout, String> {
    let known = Layout::ALL.into_iter().find(|layout| layout.name == name);
    known.ok_or_else(|| format!("Invalid memory configuration: {name}"))
}

/// Decimal, hexadecimal after `0x`, or octal after `0`, in 32 bits of either sign.
pub(super) fn integer(text: &str) -> Option<i32> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&digits[2..], 16),
        [b'0', ..] => (digits, 8),
        _ => (digits, 10),
    };
    let value =
        u32::from_str_radix(digits, radix).ok().filter(|&value| radix == 16 || value < 1 << 31)?;
    Some((value as i32).wrapping_mul(sign))
}

/// `LOW-HIGH`, both of them word addresses. MARS orders addresses as signed numbers.
pub(super) fn address_range(text: &str) -> Option<RangeInclusive<i32>> {
    let (low, high) = text.split_once('-')?;
    let (low, high) = (integer(low)?, integer(high)?);
    (low <= high && low % 4 == 0 && high % 4 == 0).then_some(low..=high)
}
