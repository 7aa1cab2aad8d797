//! `inarow replay`: plays the game that a check failed in, and says what should have happened.

use crate::common::{Status, print, wants_colour};
use crate::grade::failure::{self, Scene, input_mode};
use crate::host::{Clock, Console, Files, Halt, Host, Scrutiny, replaying_console};
use anyhow::Context;
use inarow_classroom::report::{TextStyle, lesson};
use inarow_console::Ending;
use inarow_inspector::{Finding, Recording};
use inarow_machine::{FaultKind, Limits, VirtualClock, VirtualFiles};
use inarow_source::{Diagnostic, inert, render};
use std::path::PathBuf;

/// For a witness that sets no limit of its own.
const MOST_STEPS: u64 = 1_000_000_000;
const MOST_OUTPUT: usize = 1 << 20;

const EXAMPLES: &str = "\
Examples:
  inarow replay connect.asm --assignment connect4 --failure win-diagonal
  inarow replay s07.zip --assignment connect3 --failure draw
  inarow replay download.zip --student s07 --assignment connect4 --failure drop

Exit status: 0, however the program ends; 2 if the submission or the check cannot be found.";

/// Play the game or the lab's case in which a check failed, and say what should have happened
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("failure", |flag| flag.required(true)))]
pub(crate) struct Args {
    /// A source file, a folder or an archive, as for `grade`
    path: PathBuf,

    #[command(flatten)]
    check: failure::Args,
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let failure = args.check.find(&args.path)?.context("name the check with --failure ID")?;
    if let Some(excuse) = failure.excuse() {
        print(inert(&excuse) + "\n")?;
        return Ok(Status::SUCCESS);
    }
    let mut style = TextStyle::default();
    style.colour = wants_colour(&std::io::stdout());
    if let Some(scene) = failure.load() {
        let Scene { program, witness, .. } = &scene;
        let console = replaying_console(program.platform(), &witness.stdin, input_mode(witness))?;
        let Played { ending, findings, has_returned } = play(&scene, console)?;
        let (sentence, fault) =
            if has_returned { ("The call has returned.", None) } else { tell_ending(ending) };
        let warnings: Vec<_> = findings.into_iter().map(|finding| finding.diagnostic).collect();
        let [warnings, fault] =
            [&warnings[..], fault.as_slice()].map(|each| render(each, style.colour));
        let gap = if warnings.is_empty() && fault.is_empty() { "" } else { "\n" };
        print(format!("\n\n-- {sentence} --\n\n{warnings}{fault}{gap}"))?;
    }
    print(lesson(&failure.check, &failure.pointers, style))?;
    Ok(Status::SUCCESS)
}

pub(crate) struct Played {
    ending: Ending,
    /// Of the run-time checks.
    pub(crate) findings: Vec<Finding>,
    /// Whether the call of a lab has come back.
    has_returned: bool,
}

/// Runs a witness as the grader did.
pub(crate) fn play(scene: &Scene, mut console: Box<dyn Console>) -> Result<Played, Halt> {
    let (program, witness) = (&*scene.program, scene.witness);
    let mut files = VirtualFiles::default();
    scene.files.iter().for_each(|(name, bytes)| files.insert(name, bytes.clone()));
    let clock = Clock::Fast(VirtualClock::new(witness.seed));
    let limits = Limits::new(witness.max_steps.unwrap_or(MOST_STEPS), MOST_OUTPUT);
    let mut host = Host::new(program, witness.seed, clock, Files::Virtual(files), limits);
    host.choose_random(&witness.random);
    host.scrutiny = Scrutiny::Recorded(Recording::new(host.guest()));
    let ending = host.run(&mut *console);
    let mut ending = console.close(ending)?;
    let findings = std::mem::take(&mut host.scrutiny).findings(program, host.guest());
    crate::run::checks::drop_guess(&mut ending, &findings);
    let has_returned = scene.stage.as_ref().is_some_and(|stage| stage.has_returned(host.guest()));
    Ok(Played { ending, findings, has_returned })
}

/// That the input runs out is how a replay is meant to end, so it is no fault.
fn tell_ending(ending: Ending) -> (&'static str, Option<Diagnostic>) {
    match ending {
        Ending::Fault(fault) if fault.kind != FaultKind::EndOfInput => {
            ("The program has stopped at a fault.", Some(fault.diagnostic))
        }
        Ending::Exit(_) => ("The program has ended.", None),
        Ending::Limit(_) => ("The program was stopped, because it went on and on.", None),
        _ => ("The replay ends here, with the program waiting for more input.", None),
    }
}
