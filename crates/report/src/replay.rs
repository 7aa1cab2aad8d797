//! The shell command that replays a witness.

use inarow_grader::Witness;
use inarow_intake::{Graded, Pattern, Submission};
use std::path::Path;

/// How `inarow run` is to find a submission's files.
#[derive(Debug, Clone, Default)]
pub struct Origin {
    /// The flags and the file names.
    arguments: Vec<String>,
}

impl Origin {
    /// For a reader who has the student's files in the current folder.
    pub(crate) fn own_folder(graded: &Graded) -> Self {
        Self { arguments: graded.files.iter().map(|file| operand(file)).collect() }
    }

    /// For a submission that was opened from `path`.
    pub fn path(path: &Path, submission: &Submission, graded: &Graded) -> Self {
        let shown = |path: &Path| operand(&path.to_string_lossy());
        let arguments = if submission.is_bare() {
            vec![shown(path)]
        } else if path.is_dir() && graded.files.iter().all(|file| submission.is_on_disk(file)) {
            graded.files.iter().map(|file| shown(&path.join(file))).collect()
        } else {
            [vec!["--from".into(), shown(path)], Self::own_folder(graded).arguments].concat()
        };
        Self { arguments }
    }

    /// For a student of the download at `path`.
    pub fn download(
        path: &Path,
        pattern: Option<&Pattern>,
        attempt: Option<&str>,
        graded: &Graded,
    ) -> Self {
        let mut arguments = vec!["--from".into(), operand(&path.to_string_lossy())];
        arguments.push(format!("--student={}", graded.id));
        arguments.extend(pattern.map(|pattern| format!("--pattern={pattern}")));
        arguments.extend(attempt.map(|stamp| format!("--attempt={stamp}")));
        arguments.extend(Self::own_folder(graded).arguments);
        Self { arguments }
    }

    /// One line for a POSIX shell.
    pub(crate) fn command(&self, witness: &Witness) -> String {
        let Witness { stdin, seed, input, dialect, max_steps, random, .. } = witness;
        let files: Vec<_> = self.arguments.iter().map(|argument| shell_word(argument)).collect();
        let limit = max_steps.map(|steps| format!(" --max-steps {steps}")).unwrap_or_default();
        let rolls: Vec<_> = random.iter().map(|(roll, value)| format!("{roll}={value}")).collect();
        let random =
            if rolls.is_empty() { String::new() } else { format!(" --random {}", rolls.join(",")) };
        let options = format!(
            "--fast --seed {seed} --input {input} --dialect {dialect}{limit}{random} --virtual-files"
        );
        format!("{} | inarow run {} {options}", printf(stdin), files.join(" "))
    }
}

/// A file name that cannot be taken for a flag.
fn operand(name: &str) -> String {
    if name.starts_with('-') { format!("./{name}") } else { name.into() }
}

fn is_printable(c: char) -> bool {
    let text = c.to_string();
    !c.is_control() && inarow_source::inert(&text) == text
}

/// One word for the shell, written with printable characters only.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./=@:+,".contains(c);
    if word.chars().all(is_plain) && !word.is_empty() && !word.starts_with('=') {
        word.into()
    } else if word.chars().all(is_printable) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"$({})\"", printf(word))
    }
}

/// A command that prints exactly `text`.
fn printf(text: &str) -> String {
    let mut format = String::new();
    for c in text.chars() {
        match c {
            '\n' => format += r"\n",
            '\r' => format += r"\r",
            '\\' => format += r"\\",
            '%' => format += "%%",
            c if is_printable(c) && c != '\'' => format.push(c),
            c => format.extend(c.to_string().bytes().map(|byte| format!("\\{byte:03o}"))),
        }
    }
    format!("printf {}'{format}'", if text.starts_with('-') { "-- " } else { "" })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(command: &str) -> String {
        let output = std::process::Command::new("sh").args(["-c", command]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn a_shell_reads_back_any_text() {
        for text in
            ["-1\n7\n", "it's 100% $HOME `id` \\n", "\x1b[C1\r\u{9b}四\u{202e}x", "a b*", ""]
        {
            assert_eq!(shell(&printf(text)), text);
            let text = text.trim_end();
            assert_eq!(shell(&format!("printf %s {}", shell_word(text))), text);
            assert!(shell_word(text).chars().all(is_printable));
        }
    }
}
