//! One run of a stage to its end, cut off from the host.

use crate::case::Conditions;
use crate::printed::Printout;
use crate::stage::Stage;
use inarow_console::{Ending, Transcript, Typed};
use inarow_machine::{
    Guest, InputMode, Observer, Output, Program, Read, Reply, Sandbox, Script, Stop,
};

/// Starting a program costs about as much as this many instructions.
const START_STEPS: u64 = 10_000;

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) printed: String,
    /// The work that it took, in instructions.
    pub(crate) cost: u64,
    sandbox: Sandbox,
}

impl Run {
    pub(crate) fn new(
        stage: &Stage,
        input: &str,
        conditions: Conditions,
        mut observer: Option<&mut dyn Observer>,
    ) -> Self {
        let (platform, mut left) = (stage.platform(), conditions.limits);
        let mut sandbox = Sandbox::new(stage, conditions.seed);
        *sandbox.files_mut() = stage.virtual_files();
        let mode = conditions.mode.on(platform);
        let (mut script, mut scratch) = (Script::new(input, mode), Output::default());
        let mut printout = Printout::new(platform);
        let mut transcript = conditions.is_transcribed.then(|| Transcript::new(platform));
        let ending = loop {
            let show = |output: &Output| {
                output.pieces().for_each(|piece| match &mut transcript {
                    Some(transcript) => transcript.print(piece),
                    None => printout.print(piece),
                });
            };
            let run = |guest: &mut dyn Guest, fuel, output: &mut Output| match &mut observer {
                Some(observer) => guest.watch(fuel, output, *observer),
                None => guest.run(fuel, output),
            };
            match sandbox.advance_by(&mut left, &mut scratch, show, run) {
                // Only keys reach the memory-mapped keyboard.
                Stop::Read(Read::Poll) if mode != InputMode::Keys => {
                    sandbox.reply(Reply::EndOfInput)
                }
                Stop::Read(read) => {
                    let reply = script.answer(read);
                    transcript
                        .iter_mut()
                        .for_each(|it| it.type_in(&Typed::new(mode, read, &reply)));
                    sandbox.reply(reply);
                }
                Stop::Exit(status) => break Ending::Exit(status),
                Stop::Fault(fault) => break Ending::Fault(fault),
                Stop::Limit(limit) => break Ending::Limit(limit),
                _ => {}
            }
        };
        let printed = transcript.map_or_else(|| printout.finish(), |it| it.finish(&ending));
        let cost = START_STEPS + conditions.limits.steps - left.steps;
        Self { ending, printed, cost, sandbox }
    }

    pub(crate) fn guest(&self) -> &dyn Guest {
        self.sandbox.guest()
    }
}
