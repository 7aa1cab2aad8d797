//! `inarow play`: runs a bundled game while the reference engine checks every move.

mod arrows;
mod games;
mod referee;
mod sighting;

use crate::common::{Reading, Status, report};
use crate::host::{Files, Halt, Speed, standard_console};
use crate::run::{Options, assemble, conclude};
use arrows::Arrows;
use games::Game;
use inarow_machine::{Program, VirtualFiles};
use inarow_source::{Disk, MemoryFolder};
use referee::Referee;
use sighting::Layout;
use std::path::PathBuf;
use std::sync::Arc;

const EXAMPLES: &str = "\
Examples:
  inarow play                                choose a game
  inarow play connect4
  inarow play connect4-deluxe                on the bitmap display, against the computer
  inarow play connect3 --seed 7              the same first player and computer moves every time
  inarow play connect4 --source bigger.asm   check your own edit of a bundled game

Exit status: 1 if the game and the engine disagree; otherwise as for `inarow run`.";

/// Play a bundled game, with every move checked against the reference engine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The game. Without one, you are offered the choice
    #[arg(value_enum, ignore_case = true)]
    game: Option<Game>,

    #[command(flatten)]
    options: Options,

    /// Play this edited copy of the game's source in place of the bundled one
    #[arg(long, value_name = "FILE", requires = "game")]
    source: Option<PathBuf>,
}

pub(crate) fn execute(args: &Args) -> anyhow::Result<Status> {
    let game = match args.game.map_or_else(Game::choose, |game| Ok(Some(game))) {
        Ok(Some(game)) => game,
        Ok(None) => anyhow::bail!("no game was chosen; name one, as in `inarow play connect4`"),
        Err(Halt::Interrupted) => return Ok(Status::INTERRUPTED),
        Err(halt) => return Err(halt.into()),
    };
    let Some(program) = load(game, args.source.as_ref())? else {
        return Ok(Status::ASSEMBLY_ERROR);
    };
    let layout = Layout::of(&*program)?;
    let mut referee = Referee::new(game == Game::Connect4Deluxe);
    let mut disagreement = None;

    let mut options = args.options.clone();
    // The bundled games keep time by sleeping, and the computer plays better for thinking at our speed.
    options.speed.get_or_insert(Speed::Unlimited);
    if game == Game::Connect4Deluxe {
        options.input = Reading::Keys;
    }
    let mut host = options.host(&*program, Files::Virtual(VirtualFiles::default()));
    let mut console = standard_console(program.platform(), options.input.into())?;
    if game == Game::Connect4Deluxe {
        console = Box::new(Arrows(console));
    }
    let ending = host.run_watched(&mut *console, &mut |guest, is_last| {
        disagreement = layout.look(guest).and_then(|seen| referee.check(&seen, is_last).err());
        if disagreement.is_some() { Err(Halt::Overruled) } else { Ok(()) }
    });
    let ending = console.close(ending);
    let saved = options.save_screenshot(&mut host);
    let status = conclude(&*program, &host, ending)?;
    report(disagreement.map_or_else(|| referee.summary(), |found| found.to_string()));
    saved.map(|()| status)
}

fn load(game: Game, source: Option<&PathBuf>) -> anyhow::Result<Option<Arc<dyn Program>>> {
    let (name, text) = game.source();
    match source {
        Some(path) => assemble(&Disk, std::slice::from_ref(path), None),
        None => assemble(&MemoryFolder::from_iter([(name, text)]), &[name.into()], None),
    }
}
