//! Forks a paused Connect Four game to try every column, which is how the grader explores a program.

use inarow_machine::{Limits, Output, Reply, Sandbox, Stop};

/// Runs the game until it reads or ends, and drops what it prints.
fn advance(game: &mut Sandbox) -> Stop {
    game.advance(&mut Limits::new(1_000_000, 64 << 10), &mut Output::default(), |_| {})
}

/// A fork of `game` that has been given `column`. The original stays paused where it was.
fn play(game: &Sandbox, column: u8) -> (Sandbox, Stop) {
    let mut fork = game.clone();
    fork.reply(Reply::Line(column.to_string()));
    let stop = advance(&mut fork);
    (fork, stop)
}

/// The columns that end the game after `moves`.
fn deciding_columns(moves: &[u8]) -> anyhow::Result<Vec<u8>> {
    let loaded = inarow_loader::load(&inarow_source::Disk, &["asm/connect4.asm".into()], None)?;
    let mut game = Sandbox::new(&*loaded.program, 0);
    advance(&mut game);
    let game = moves.iter().fold(game, |game, &column| play(&game, column).0);
    Ok((0..7).filter(|&column| play(&game, column).1 == Stop::Exit(0)).collect())
}

fn main() -> anyhow::Result<()> {
    let moves = [2, 2, 3, 3, 4, 4];
    println!("After {moves:?}, the game ends in the columns {:?}.", deciding_columns(&moves)?);
    Ok(())
}

#[test]
fn three_in_a_row_can_be_completed_at_either_end() {
    assert_eq!(deciding_columns(&[2, 2, 3, 3, 4, 4]).unwrap(), [1, 5]);
}
