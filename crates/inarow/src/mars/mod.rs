//! `inarow mars`: MARS's own command line, for scripts that were written for it.

mod display;
mod dump;
mod messages;
mod options;

use crate::common::{Status, report_diagnostics};
use crate::host::{Clock, Files, Host, Reach, piped_console};
use anyhow::Context;
use inarow_console::Ending;
use inarow_machine::{Boot, FaultKind, Guest, Limits};
use inarow_mips::{Executable, Image, Machine, Mode};
use inarow_mips_asm::{Assembly, assemble};
use inarow_source::{Diagnostic, Disk, Sources};
use messages::Messages;
use options::Options;
use std::any::Any;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

const HELP: &str = "\
MARS's options, in any order and letter case:
  a           assemble only                  nc    no banner
  aeN, seN    exit with N after an assembly error, or a runtime error
  me          messages to standard error     p     every .asm and .s file in the folder
  np          no pseudo-instructions         we    warnings are errors
  sm          start at the global `main`     db    delayed branches
  smc         self-modifying code            ic    show the instruction count
  mc NAME     memory layout: Default, CompactDataAtZero or CompactTextAtZero
  N           stop after N instructions (from 32: a smaller number names a register)
  $t0, t0     show a register at the end     LOW-HIGH  show memory at the end
  hex, dec, ascii   how to show them         b     show them without names
  dump SEGMENT FORMAT FILE
              write .text, .data or LOW-HIGH as Binary, BinaryText, HexText, AsciiText,
              HEX or SegmentWindow
  pa ARGS...  the program's arguments; this comes last

Examples:
  inarow mars nc game.asm
  inarow mars nc me ae1 se2 sm 1000000 game.asm < moves.txt
  inarow mars nc a dump .text HexText game.hex game.asm";

/// Stand in for `java -jar Mars.jar` in a script
#[derive(clap::Args)]
#[command(after_help = HELP, arg_required_else_help = true)]
pub(crate) struct Args {
    /// Let the program use files in this folder too, besides the working folder
    #[arg(long, value_name = "DIR")]
    allow_dir: Vec<PathBuf>,

    /// MARS's options and the source files
    #[arg(value_name = "ARGS", trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let (options, complaints) = Options::parse(&args.words);
    let messages = Messages::new(options.messages_to_stderr);
    if options.has_banner {
        messages
            .line(&format!("inarow {}, standing in for MARS 4.5\n", env!("CARGO_PKG_VERSION")))?;
    }
    if args.words == ["h"] {
        messages.line(HELP)?;
    }
    complaints.iter().try_for_each(|complaint| messages.line(complaint))?;
    if !options.is_valid || options.files.is_empty() {
        return Ok(Status::SUCCESS);
    }

    let (image, status) = match build(&options) {
        Ok(Assembly { image, warnings, .. }) => {
            messages.warnings(&warnings)?;
            (image, None)
        }
        Err(diagnostics) => {
            messages.failure(&diagnostics)?;
            (
                Image::new(options.assembly.dialect, options.assembly.layout),
                Some(options.assembly_error_status),
            )
        }
    };
    let mode = if options.self_modifying { Mode::SelfModifying } else { Mode::Tuned };
    let executable = Executable::new(image, mode);
    let mut machine = executable.start(Boot::seeded(RandomState::new().hash_one(0)));
    machine.disconnect_devices();
    let status = match status {
        None if options.runs => {
            let status = simulate(&mut machine, &options, &args.allow_dir, messages)?;
            display::show_all(&machine, &options, messages)?;
            status
        }
        _ => status.unwrap_or(0),
    };
    for request in &options.dumps {
        if let Err(complaint) = dump::write(request, &machine, executable.image()) {
            messages.line(&complaint)?;
        }
    }
    Ok(Status::of_guest(status))
}

fn build(options: &Options) -> Result<Assembly, Vec<Diagnostic>> {
    let mut sources = Sources::default();
    let opened = options.source_files().into_iter().map(|path| sources.open(&Disk, &path));
    let files: Vec<_> = opened
        .collect::<Result<_, _>>()
        .map_err(|error| vec![Diagnostic::error(error.to_string())])?;
    let assembly = assemble(&Disk, sources, &files, options.assembly)
        .map_err(|rejection| rejection.diagnostics)?;
    if options.warnings_are_errors && !assembly.warnings.is_empty() {
        return Err(assembly.warnings);
    }
    Ok(assembly)
}

/// Runs the machine to its end, and gives the exit status.
fn simulate(
    machine: &mut Machine,
    options: &Options,
    allowed: &[PathBuf],
    messages: Messages,
) -> anyhow::Result<i32> {
    if !options.program_arguments.is_empty()
        && machine.pass_arguments(&options.program_arguments).is_err()
    {
        anyhow::bail!("the program's arguments do not fit on its stack");
    }
    let mut reach = Reach::of(".".as_ref())?;
    for folder in allowed {
        reach.allow(folder).with_context(|| format!("cannot allow {}", folder.display()))?;
    }
    let most_steps = u64::try_from(options.step_limit).ok().filter(|&steps| steps > 0);
    let limits = Limits::new(most_steps.unwrap_or(u64::MAX), usize::MAX);
    let mut host = Host::of(machine.fork(), Clock::Real, Files::on_disk(reach), limits);
    let mut console = piped_console();
    let ending = host.run(&mut *console);
    let ending = console.close(ending)?;
    if let Some(stopped) = (host.guest() as &dyn Any).downcast_ref::<Machine>() {
        machine.clone_from(stopped);
    }
    match ending {
        Ending::Exit(status) => return Ok(status),
        Ending::Fault(fault) if fault.kind != FaultKind::EndOfInput => {
            messages.fault(&fault.diagnostic, machine.site().address)?;
            return Ok(options.runtime_error_status);
        }
        // MARS crashes here, then takes that for the step limit. Scripts have come to expect it.
        Ending::Fault(fault) => report_diagnostics(&[fault.diagnostic]),
        _ => {}
    }
    messages.line(&format!(
        "\nProgram terminated when maximum step limit {} reached.",
        options.step_limit
    ))?;
    Ok(0)
}
