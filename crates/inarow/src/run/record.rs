//! `inarow run --record`: turns a run into a test case.

use super::options::fresh_seed;
use super::{Args, conclude};
use crate::case::{Case, CaseFiles, Settings, folder_of};
use crate::common::{Reading, Status, report, write_atomically};
use crate::host::{Console, Files, Halt, Reach, is_interactive, standard_console};
use anyhow::{Context, ensure};
use inarow_console::{Ending, Typed};
use inarow_display::View;
use inarow_machine::{IDLE, InputMode, Limit, Limits, Piece, Program, Read, Reply};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) fn record(program: &dyn Program, name: &Path, mut args: Args) -> anyhow::Result<Status> {
    let files = CaseFiles::of(&input_path(&args.files[0], name)?);
    for taken in [&files.input, &files.settings, &files.snapshot] {
        ensure!(!taken.exists(), "{} exists; delete it or choose another name", taken.display());
    }
    let folder = files.folder();
    let reach =
        Reach::of(folder).with_context(|| format!("cannot record in {}", folder.display()))?;
    let reading = if is_interactive() { Reading::Keys } else { args.options.input };
    let mode = InputMode::from(reading).on(program.platform());
    let inherited = Settings::of_folder(folder)?;
    let seed = *args.options.seed.get_or_insert_with(fresh_seed);
    let mut settings = Settings {
        seed: Some(seed),
        dialect: (args.dialect.0.is_some() || inherited.dialect.is_some()).then_some(args.dialect),
        input: Some(reading),
        sources: Some(relative_paths(&args.files, folder)?),
        ..Settings::current()
    };

    let mut host = args.options.host(program, Files::scratch(reach));
    let mut console = standard_console(program.platform(), mode)?;
    let mut recorder = Recorder { console: &mut *console, mode, typed: String::new() };
    let ending = host.run(&mut recorder);
    let typed = recorder.typed;
    let ending = console.close(ending);

    let limits = limits_to_replay(&ending, host.used(), host.limits(), inherited.limits());
    settings.set_limits(limits, inherited.limits());
    if let Some(view) = host.view(false) {
        settings.hold_picture(&view.device);
    }
    let saved = args.options.finish_display(&mut host);
    let status = conclude(program, &host, ending)?;
    write_atomically(&files.settings, toml::to_string(&settings)?)?;
    write_atomically(&files.input, typed)?;
    write_atomically(&files.snapshot, Case::open(&files.input)?.transcript()?)?;
    report(format!("Recorded {} with seed {seed}.\n", files.input.display()));
    saved.map(|()| status)
}

/// `win` is a case beside the program. `tests/win` and `tests/game.win.in` are one in another folder.
fn input_path(program: &Path, name: &Path) -> anyhow::Result<PathBuf> {
    let stem = program.file_stem().unwrap_or_default().to_string_lossy();
    let case = name.file_name().context("a case needs a name, such as `win`")?.to_string_lossy();
    let case = case.strip_suffix(".in").unwrap_or(&case);
    let case = case.strip_prefix(&format!("{stem}.")).unwrap_or(case);
    let has_folder = name.components().count() > 1;
    Ok(if has_folder { name } else { program }.with_file_name(format!("{stem}.{case}.in")))
}

/// The paths as seen from `folder`, spelled so that the case works on any system.
fn relative_paths(paths: &[PathBuf], folder: &Path) -> std::io::Result<Vec<String>> {
    let folder = folder.canonicalize()?;
    let relative = |path: &PathBuf| {
        let parent = folder_of(path).canonicalize()?;
        let path = parent.join(path.file_name().unwrap_or_default());
        let shared = path.iter().zip(&folder).take_while(|(a, b)| a == b).count();
        let up = folder.iter().skip(shared).map(|_| "..".into());
        let down = path.iter().skip(shared).map(|part| part.to_string_lossy());
        Ok(up.chain(down).collect::<Vec<_>>().join("/"))
    };
    paths.iter().map(relative).collect()
}

/// Limits under which the replay ends as the run did: the one that was reached, and room to spare in the other.
fn limits_to_replay(
    ending: &Result<Ending, Halt>,
    used: Limits,
    allowed: Limits,
    usual: Limits,
) -> Limits {
    let mut limits = Limits::new(
        usual.steps.max(used.steps.saturating_mul(2)),
        usual.output_bytes.max(used.output_bytes.saturating_mul(2)),
    );
    match ending {
        Ok(Ending::Limit(Limit::Steps)) => limits.steps = allowed.steps,
        Ok(Ending::Limit(_)) => limits.output_bytes = allowed.output_bytes,
        _ => {}
    }
    limits
}

/// Keeps a console's answers, spelled as stored input.
struct Recorder<'a> {
    console: &'a mut dyn Console,
    mode: InputMode,
    typed: String,
}

impl Console for Recorder<'_> {
    fn show(&mut self, piece: Piece<'_>) -> Result<(), Halt> {
        self.console.show(piece)
    }

    fn read(&mut self, read: Read) -> Result<Reply, Halt> {
        let reply = self.console.read(read)?;
        let typed = Typed::new(self.mode, read, &reply);
        typed.keys().iter().for_each(|key| key.spell(&mut self.typed));
        self.typed.extend((reply == Reply::Done).then_some(IDLE));
        Ok(reply)
    }

    fn wait(&mut self, duration: Duration) -> Result<(), Halt> {
        self.console.wait(duration)
    }

    fn sleep(&mut self, duration: Duration) -> Result<(), Halt> {
        self.console.sleep(duration)
    }

    fn wait_for_key(&mut self) -> Result<(), Halt> {
        self.console.wait_for_key()
    }

    fn show_view(&mut self, view: View) {
        self.console.show_view(view);
    }
}
