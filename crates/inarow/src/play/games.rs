//! The games that are built into the binary.

use crate::common::report;
use crate::host::{Halt, ask};
use clap::ValueEnum;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Game {
    /// Connect Four for two players, in MIPS
    Connect4,
    /// Connect Three with a menu and a computer player, in MIPS
    Connect3,
    /// Connect Three with a menu and a computer player, in x86 MASM
    Connect3Masm,
    /// Connect Four on the bitmap display, with a computer player, in MIPS
    Connect4Deluxe,
}

impl Game {
    /// The file's name and its text.
    pub(super) fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::Connect4 => ("connect4.asm", include_str!("../../../../asm/connect4.asm")),
            Self::Connect3 => ("connect3.asm", include_str!("../../../../asm/connect3.asm")),
            Self::Connect3Masm => {
                ("connect3-masm.asm", include_str!("../../../../asm/connect3-masm.asm"))
            }
            Self::Connect4Deluxe => {
                ("connect4-deluxe.asm", include_str!("../../../../asm/connect4-deluxe.asm"))
            }
        }
    }

    /// Offers the games, and takes a number or a name. There is none if the user leaves.
    pub(super) fn choose() -> Result<Option<Self>, Halt> {
        let games = Self::value_variants();
        for (number, game) in (1..).zip(games.iter().filter_map(Self::to_possible_value)) {
            let about = game.get_help().map(ToString::to_string).unwrap_or_default();
            report(format!("  {number}  {:17}{about}\n", game.get_name()));
        }
        let question = format!("Which game (1 to {}, or q to leave)? ", games.len());
        while let Some(answer) = ask(&question)?.filter(|answer| answer != "q") {
            let numbered = (1..).zip(games).find(|(number, _)| answer.parse() == Ok(*number));
            let chosen = numbered.map(|(_, &game)| game).or(Self::from_str(&answer, true).ok());
            if chosen.is_some() {
                return Ok(chosen);
            }
        }
        Ok(None)
    }
}
