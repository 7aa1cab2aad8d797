//! `inarow debug`: full screen on a terminal, and by line through a pipe.

mod brief;
mod lines;
mod screen;

use crate::common::{DialectChoice, DisplayChoice, Reading, Status, print};
use crate::grade::failure::{self, Failure, input_mode};
use crate::host::{Reach, is_interactive};
use anyhow::{Context, ensure};
use brief::Brief;
use inarow_debugger::{Debugger, Setup};
use inarow_source::{Disk, Folder, decode, inert};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  inarow debug game.asm
  inarow debug game.asm --stdin moves.txt
  inarow debug game.asm --assignment connect4 --failure win-diagonal
  inarow debug game.asm < commands.txt      one command a line; `help` lists them";

/// Step through a MIPS or MASM program, forwards and backwards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The program's source files, the main one first. With --failure, a submission as for `grade`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The program's input. When it is used up, you can type more
    #[arg(long, value_name = "FILE", conflicts_with = "failure")]
    stdin: Option<PathBuf>,

    /// The language of the source
    #[arg(
        long,
        value_enum,
        ignore_case = true,
        default_value = "auto",
        conflicts_with = "failure"
    )]
    dialect: DialectChoice,

    /// How the input is read. MASM programs always read keys
    #[arg(long, value_enum, default_value_t, value_name = "MODE", conflicts_with = "failure")]
    input: Reading,

    /// Fixes the clock and the random numbers
    #[arg(long, value_name = "N", default_value_t, conflicts_with = "failure")]
    seed: u64,

    /// Stop a command after N instructions
    #[arg(long, value_name = "N", default_value_t = 1_000_000_000)]
    max_steps: u64,

    #[command(flatten)]
    check: failure::Args,

    #[command(flatten)]
    display: DisplayChoice,
}

impl Args {
    fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        (setup.max_steps, setup.display) = (self.max_steps, self.display.into());
        setup
    }
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let failure = args.check.find(&args.files[0])?;
    ensure!(
        failure.is_none() || args.files.len() == 1,
        "--failure takes one PATH; name the files in it with --file"
    );
    if let Some(excuse) = failure.as_ref().and_then(Failure::excuse) {
        print(inert(&excuse) + "\n")?;
        return Ok(Status::SUCCESS);
    }
    let opened = match &failure {
        Some(failure) => open_failure(failure, args)?,
        None => open_files(args)?.map(|debugger| (debugger, Brief::default())),
    };
    let Some((debugger, brief)) = opened else { return Ok(Status::ASSEMBLY_ERROR) };
    if is_interactive() {
        screen::run(debugger, brief)?
    } else {
        lines::run(debugger, &brief)?
    }
    Ok(Status::SUCCESS)
}

fn open_files(args: &Args) -> anyhow::Result<Option<Debugger>> {
    let Some(program) = crate::run::assemble(&Disk, &args.files, args.dialect.0)? else {
        return Ok(None);
    };
    let mut setup = args.setup();
    (setup.seed, setup.mode) = (args.seed, args.input.into());
    if let Some(path) = &args.stdin {
        setup.input = decode(&Disk.read(path)?).text;
    }
    let mut reach = Reach::of(Path::new(".")).context("cannot find the working folder")?;
    setup.files = Box::new(move |name| Disk.read(&reach.resolve(name).ok()?).ok());
    Ok(Some(Debugger::new(&*program, setup)))
}

fn open_failure(failure: &Failure, args: &Args) -> anyhow::Result<Option<(Debugger, Brief)>> {
    let (id, summary) = (failure.check.id, &failure.check.summary);
    ensure!(failure.check.witness.is_some(), "`{id}` has no run to step through. {summary}");
    let Some(scene) = failure.load() else { return Ok(None) };
    let (witness, mut setup) = (scene.witness, args.setup());
    (setup.seed, setup.mode) = (witness.seed, input_mode(witness));
    (setup.input, setup.random) = (witness.stdin.clone(), witness.random.clone());
    let files = scene.files.clone();
    setup.files = Box::new(move |name| files.iter().find(|it| it.0 == name).map(|it| it.1.clone()));
    let mut debugger = Debugger::new(&*scene.program, setup);
    // All of a lab's case is in question, so it is stepped through from its start.
    if scene.stage.is_none() {
        debugger.go_to_last_input(witness.max_steps.unwrap_or(args.max_steps));
    }
    let brief = Brief::new(failure, &scene, &debugger)?;
    Ok(Some((debugger, brief)))
}
