//! The debugger through a pipe: a command on each line, and its answer.

use super::Brief;
use crate::common::{print, report_error};
use crate::host::{Halt, StoredInput};
use inarow_debugger::Debugger;
use inarow_source::inert;

pub(super) fn run(mut debugger: Debugger, brief: &Brief) -> anyhow::Result<()> {
    say([brief.lines(&debugger), brief.boards.clone(), vec![debugger.present_line()]].concat())?;
    let mut commands = StoredInput::standard_lines();
    while let Some(command) = commands.next_line().map_err(Halt::Input)? {
        match command.trim() {
            "quit" | "q" | "exit" => break,
            skipped if skipped.is_empty() || skipped.starts_with('#') => {}
            _ => match debugger.obey(&command, &mut || false) {
                Ok(answer) => {
                    let printed = debugger.take_printed().into_iter().map(|row| format!("> {row}"));
                    say(printed.chain(answer.lines().map(String::from)))?;
                }
                Err(error) => report_error(&error.to_string()),
            },
        }
    }
    Ok(())
}

fn say(lines: impl IntoIterator<Item = String>) -> std::io::Result<()> {
    print(lines.into_iter().map(|line| inert(line.trim_end()) + "\n").collect::<String>())
}
