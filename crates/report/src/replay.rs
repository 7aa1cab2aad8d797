//! The command that replays a failed check.

use inarow_grader::{Assignment, CheckId, Witness};
use inarow_intake::{Graded, Pattern, Submission};
use std::path::Path;

/// How `inarow replay` is to find a submission, and grade it as before.
#[derive(Debug, Clone, Default)]
pub struct Origin {
    /// The path, and the flags that lead into it.
    arguments: Vec<String>,
    assignment: Option<String>,
    is_for_student: bool,
}

impl Origin {
    /// For a reader who has the student's files in the current folder, and any assignment file under its own name.
    pub(crate) fn own_folder(assignment: Option<&Assignment>, graded: &Graded) -> Self {
        let arguments = match &graded.files[..] {
            [file] => vec![operand(file)],
            files => [".".into()]
                .into_iter()
                .chain(files.iter().map(|file| format!("--file={file}")))
                .collect(),
        };
        let assignment =
            assignment.map(Assignment::name).map(|name| match Assignment::built_in(name) {
                Some(_) => name.into(),
                None => format!("{name}.toml"),
            });
        Self { arguments, assignment, is_for_student: true }
    }

    /// For a submission that was opened from `path`.
    pub fn path(path: &Path, _submission: &Submission, _graded: &Graded) -> Self {
        Self { arguments: vec![operand(&path.to_string_lossy())], ..Self::default() }
    }

    /// For a student of the download at `path`.
    pub fn download(
        path: &Path,
        pattern: Option<&Pattern>,
        attempt: Option<&str>,
        graded: &Graded,
    ) -> Self {
        let mut arguments = vec![operand(&path.to_string_lossy())];
        arguments.push(format!("--student={}", graded.id));
        arguments.extend(pattern.map(|pattern| format!("--pattern={pattern}")));
        arguments.extend(attempt.map(|stamp| format!("--attempt={stamp}")));
        Self { arguments, ..Self::default() }
    }

    /// Adds the assignment's name or file, and the other flags that it was graded with.
    #[must_use]
    pub fn graded_with(mut self, assignment: &Path, flags: Vec<String>) -> Self {
        self.arguments.extend(flags);
        Self { assignment: Some(operand(&assignment.to_string_lossy())), ..self }
    }

    /// A student has no model solution to take the answers from.
    pub(crate) fn can_replay(&self, witness: &Witness) -> bool {
        !self.is_for_student || witness.lab.as_ref().is_none_or(|evidence| !evidence.needs_model)
    }

    /// One line, which cmd and PowerShell read as a POSIX shell does unless a name is very odd.
    pub(crate) fn command(&self, check: CheckId) -> String {
        let words: Vec<_> = self.arguments.iter().map(|argument| shell_word(argument)).collect();
        let assignment = shell_word(self.assignment.as_deref().unwrap_or("ASSIGNMENT"));
        format!("inarow replay {} --assignment {assignment} --failure {check}", words.join(" "))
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
    } else if word.chars().all(|c| is_plain(c) || " '()[]#~".contains(c)) {
        // These are the only quotes that cmd knows.
        format!("\"{word}\"")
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
        for text in [
            "-1\n7\n",
            "it's 100% $HOME `id` \\n",
            "\x1b[C1\r\u{9b}四\u{202e}x",
            "a b*",
            "it's (1)",
            "",
        ] {
            assert_eq!(shell(&printf(text)), text);
            let text = text.trim_end();
            assert_eq!(shell(&format!("printf %s {}", shell_word(text))), text);
            assert!(shell_word(text).chars().all(is_printable));
        }
    }
}
