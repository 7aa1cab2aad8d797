//! A rough reading of a text file in either language: enough to tell whether it is assembly and
//! which other files it needs. It must work on programs that do not assemble.

use crate::names;
use std::collections::BTreeSet;

/// Instructions that any real program is full of, in MIPS and then in x86.
const COMMON: [&str; 38] = [
    "li", "la", "lw", "sw", "lb", "sb", "move", "add", "addi", "addiu", "addu", "sub", "subi",
    "mul", "beq", "bne", "beqz", "bnez", "blt", "bgt", "ble", "bge", "j", "jal", "jr", "syscall",
    "mov", "movzx", "call", "invoke", "cmp", "jmp", "je", "jne", "inc", "ret", "push", "pop",
];

/// Extensions of files that can quote assembly without being a program.
const NEVER_SOURCE: [&str; 12] =
    ["lst", "cod", "md", "html", "htm", "tex", "log", "c", "cpp", "py", "snap", "diff"];

/// Far more names than any file shares with others. It bounds the work of linking.
const MOST_SHARED: usize = 500;

#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// Lines with a common instruction.
    pub(crate) instructions: usize,
    lines: usize,
    /// The file names of its include lines, without folders, in lower case.
    pub(crate) includes: BTreeSet<String>,
    pub(crate) defines: BTreeSet<String>,
    /// The names that it lets other files use.
    pub(crate) exports: BTreeSet<String>,
    /// The names that it calls or declares global, but does not define.
    pub(crate) imports: BTreeSet<String>,
    /// Every name among its operands.
    pub(crate) uses: BTreeSet<String>,
}

impl Outline {
    /// The outline of a file, if its extension or its content says that it is assembly.
    pub(crate) fn of(name: &str, text: &str) -> Option<Self> {
        let extension = names::extension(name);
        if NEVER_SOURCE.contains(&&*extension) {
            return None;
        }
        let mut outline = Self::default();
        text.lines().for_each(|line| outline.read_line(line));
        let wanted = outline.imports.union(&outline.exports);
        let lacking = wanted.filter(|name| !outline.defines.contains(*name));
        outline.imports = lacking.take(MOST_SHARED).cloned().collect();
        let exports = outline.exports.intersection(&outline.defines);
        outline.exports = exports.take(MOST_SHARED).cloned().collect();
        let by_content = outline.instructions >= 3 && outline.instructions * 4 >= outline.lines;
        (!text.trim().is_empty() && (is_named_as_source(name) || by_content)).then_some(outline)
    }

    pub(crate) fn has_entry(&self) -> bool {
        self.defines.contains("main") || self.defines.contains("__start")
    }

    fn read_line(&mut self, line: &str) {
        let line = line.split(['#', ';']).next().unwrap_or_default().trim().to_lowercase();
        if let Some(path) = line.strip_prefix(".include").or(line.strip_prefix("include")) {
            let path = names::tidy(path.trim().trim_matches(['"', '<', '>', '\'']));
            self.includes.insert(names::file_name(&path).into());
        }
        let mut code = line.split(['"', '\'']).next().unwrap_or_default();
        while let Some((label, rest)) = code.split_once(':')
            && label.trim().chars().all(is_name_part)
        {
            self.defines.insert(label.trim().into());
            code = rest;
        }
        let words: Vec<_> = code.split(|c| !is_name_part(c)).filter(|w| !w.is_empty()).collect();
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
        match words[..] {
            [] => {}
            [".globl" | ".global" | "public", ref exported @ ..] => {
                self.exports.extend(owned(exported));
            }
            [name, "proc", ..] => {
                self.defines.insert(name.into());
                self.exports.insert(name.into());
            }
            [name, "byte" | "word" | "dword" | "db" | "dw" | "dd", ..] => {
                self.defines.insert(name.into());
            }
            [first, ref operands @ ..] => {
                self.lines += usize::from(!first.starts_with('.'));
                self.instructions += usize::from(COMMON.contains(&first));
                if let ("jal", [routine]) = (first, operands) {
                    self.imports.insert((*routine).into());
                }
                self.uses.extend(owned(operands));
            }
        }
    }
}

pub(crate) fn is_named_as_source(name: &str) -> bool {
    matches!(&*names::extension(name), "asm" | "s" | "mips" | "inc")
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '$' | '@')
}
