//! The commands, and the way from a command's outcome to the exit status.

use crate::common::{Status, is_closed_pipe, report_error};
use crate::completions;
use crate::{debug, grade, mars, play, replay, run, snapshots};
use clap::{Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  inarow play                                   play a bundled game
  inarow run game.asm                           run your own
  inarow debug game.asm                         step through it, forwards and backwards
  inarow grade game.asm --assignment connect4   check it against the rules
  inarow test                                   compare its output with snapshots

`inarow COMMAND --help` has more examples.";

#[derive(Parser)]
#[command(name = "inarow", version, about, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Run(run::Args),
    Debug(debug::Args),
    Grade(grade::Args),
    Similar(grade::similar::Args),
    Replay(replay::Args),
    Assignment(grade::assignment::Args),
    Autograder(grade::autograder::Args),
    Test(snapshots::Args),
    Mars(mars::Args),
    Completions(completions::Args),
}

impl Command {
    fn execute(self) -> anyhow::Result<Status> {
        match self {
            Self::Play(args) => play::execute(&args),
            Self::Run(args) => run::execute(args),
            Self::Debug(args) => debug::execute(&args),
            Self::Replay(args) => replay::execute(&args),
            Self::Grade(args) => grade::execute(&args),
            Self::Similar(args) => grade::similar::execute(&args),
            Self::Assignment(args) => grade::assignment::execute(&args),
            Self::Autograder(args) => grade::autograder::execute(&args),
            Self::Test(args) => snapshots::execute(&args),
            Self::Mars(args) => mars::execute(&args),
            Self::Completions(args) => completions::execute(&args),
        }
    }
}

/// Runs the `inarow` command with this process's arguments.
pub fn main() -> ExitCode {
    let status = Cli::parse().command.execute().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::SUCCESS;
        }
        report_error(&format!("{error:#}"));
        Status::USAGE
    });
    status.into()
}
