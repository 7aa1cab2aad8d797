//! `inarow run`: assembles a program and runs it on this process's console.

pub(crate) mod checks;
mod options;
mod outcome;
mod record;

pub(crate) use options::Options;
pub(crate) use outcome::{assemble, conclude};

use crate::common::{DialectChoice, Status};
use crate::grade::Within;
use crate::host::{Files, Reach, standard_console};
use anyhow::Context;
use inarow_machine::VirtualFiles;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  inarow run asm/connect4.asm                       play at the terminal
  inarow run main.asm board.asm                     one program in two files
  inarow run game.asm --fast --seed 7 < moves.txt   the same output every time
  inarow run snake.asm --screenshot end.png         play on the bitmap display, and save its last picture
  inarow run game.asm --check                       look for the usual slips
  inarow run game.asm --record win                  save this game as a test case

Exit status: the program's own; 65 for an assembly error, 70 for a runtime fault, 124 for a limit.";

/// Assemble and run a MIPS or MASM program
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The program's source files, the main one first
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The language of the source
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    dialect: DialectChoice,

    #[command(flatten)]
    options: Options,

    /// Look for slips as it runs: unset values, registers that a call changed, the stack, array bounds
    #[arg(long, conflicts_with = "record")]
    check: bool,

    /// Save the run as the test case PROG.CASE.in, with its settings and its snapshot
    #[arg(long, value_name = "CASE")]
    record: Option<PathBuf>,

    /// Let the program use the files in DIR as well as those in the working folder
    #[arg(long, value_name = "DIR", conflicts_with = "record")]
    allow_dir: Vec<PathBuf>,

    /// Give the program an empty folder in memory, in place of the disk
    #[arg(long, conflicts_with_all = ["allow_dir", "record"])]
    virtual_files: bool,

    /// Choose some of the program's random numbers: `0=3,2=5` makes its first one 3 and its third one 5
    #[arg(long, value_name = "ROLL=VALUE", value_delimiter = ',', value_parser = chosen_roll, conflicts_with = "record")]
    random: Vec<(u64, u32)>,

    #[command(flatten)]
    within: Within,
}

fn chosen_roll(text: &str) -> Result<(u64, u32), &'static str> {
    let numbers = |(roll, value): (&str, &str)| roll.parse().ok().zip(value.parse().ok());
    text.split_once('=').and_then(numbers).ok_or("expected two whole numbers, such as `0=3`")
}

impl Args {
    fn guest_files(&self) -> anyhow::Result<Files> {
        if self.virtual_files {
            return Ok(Files::Virtual(VirtualFiles::default()));
        }
        let mut reach = Reach::of(Path::new(".")).context("cannot find the working folder")?;
        for folder in &self.allow_dir {
            reach.allow(folder).with_context(|| format!("cannot allow {}", folder.display()))?;
        }
        Ok(Files::on_disk(reach))
    }
}

pub(crate) fn execute(args: Args) -> anyhow::Result<Status> {
    let Some(program) = assemble(&*args.within.folder()?, &args.files, args.dialect.0)? else {
        return Ok(Status::ASSEMBLY_ERROR);
    };
    if let Some(name) = args.record.clone() {
        return record::record(&*program, &name, args);
    }
    let mut host = args.options.host(&*program, args.guest_files()?);
    host.choose_random(&args.random);
    let mut console = standard_console(program.platform(), args.options.input.into())?;
    checks::prepare(&mut host, &*program, args.check);
    let ending = host.run(&mut *console);
    let mut ending = console.close(ending);
    let saved = args.options.finish_display(&mut host);
    checks::report(&mut host, &*program, &mut ending);
    conclude(&*program, &host, ending).and_then(|status| saved.map(|()| status))
}
