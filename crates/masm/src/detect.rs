//! Tells MASM source from MIPS source.

use crate::syntax::is_name_byte;
use inarow_x86::Register;

const FIRST_WORDS: [&str; 9] =
    [".386", ".486", ".586", ".686", ".model", ".code", "invoke", "include", "includelib"];
const SECOND_WORDS: [&str; 9] =
    ["proc", "endp", "proto", "byte", "dword", "textequ", "equ", "db", "segment"];
const MIPS_WORDS: [&str; 7] = [".text", ".asciiz", ".globl", ".word", ".eqv", ".space", "syscall"];

/// Whether more of the lines look like x86 than like MIPS.
pub fn is_masm(text: &str) -> bool {
    text.lines().map(vote).sum::<i64>() > 0
}

/// 1 for x86, -1 for MIPS and 0 for a line that could be either.
fn vote(line: &str) -> i64 {
    let code = line.split([';', '#', '"', '\'']).next().unwrap_or_default().to_ascii_lowercase();
    let is_separator = |c: char| !(c == '.' || u8::try_from(c).is_ok_and(is_name_byte));
    let words: Vec<_> = code.split(is_separator).filter(|word| !word.is_empty()).take(4).collect();
    let is_mips =
        |word: &&str| MIPS_WORDS.contains(word) || word.len() > 1 && word.starts_with('$');
    match words[..] {
        _ if words.iter().any(is_mips) => -1,
        [first, ..] if FIRST_WORDS.contains(&first) && !code.contains(':') => 1,
        ["include" | "includelib", _, ..] => 1,
        [first, second, ..]
            if SECOND_WORDS.contains(&second) && !matches!(first, "j" | "jal" | "b") =>
        {
            1
        }
        [_, second, ..] => Register::named(second).is_some().into(),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::is_masm;

    #[test]
    fn comments_and_strings_do_not_vote() {
        assert!(is_masm("INCLUDE C:\\Irvine\\Irvine32.inc\n; li $v0, 10\n; syscall"));
        assert!(is_masm("mov eax, 1"));
        assert!(!is_masm("# main PROC\n# mov eax, 1\n.data\ntext: .asciiz \"x BYTE 1\""));
        assert!(!is_masm("code: jal proc\ninclude: li $v0, 10"));
        assert!(!is_masm(""));
    }
}
