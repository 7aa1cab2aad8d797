//! `inarow completions`: a script that teaches a shell our commands and flags.

use crate::cli::Cli;
use crate::common::{Status, print};
use clap::CommandFactory;
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  inarow completions bash > ~/.local/share/bash-completion/completions/inarow
  inarow completions zsh > ~/.zfunc/_inarow
  inarow completions fish > ~/.config/fish/completions/inarow.fish";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "inarow", &mut script);
    print(script)?;
    Ok(Status::SUCCESS)
}
