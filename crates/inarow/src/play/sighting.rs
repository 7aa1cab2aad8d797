//! Reads the state of a bundled game out of its memory.

use anyhow::Context;
use inarow_engine::Rules;
use inarow_machine::{Guest, Memory, Program};

/// What a game believes at one moment. Players are 1 and 2.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Sighting {
    pub(super) rules: Rules,
    /// 0 or a player for each cell, in the order of [`Rules::grid`].
    pub(super) cells: Vec<u8>,
    pub(super) first_player: u32,
    /// From 0.
    pub(super) last_column: u32,
    /// 0 while the match is open, then the winner or [`DRAW`].
    pub(super) result: u32,
}

pub(super) const DRAW: u32 = 3;

/// Where a game keeps its state.
pub(super) struct Layout {
    rules: Rules,
    board: u32,
    first_player: u32,
    last_column: u32,
    result: u32,
}

impl Layout {
    pub(super) fn of(program: &dyn Program) -> anyhow::Result<Self> {
        let address = |label| {
            program.symbol(label).with_context(|| {
                format!(
                    "the game has no label `{label}`, so it cannot be checked; use `inarow run`"
                )
            })
        };
        let fresh = program.boot(Default::default());
        let size = |label| -> anyhow::Result<u8> {
            let value = word(fresh.memory(), address(label)?).unwrap_or(0);
            Ok(value.try_into().unwrap_or(u8::MAX))
        };
        let rules = Rules::new(size("board_width")?, size("board_height")?, size("line_length")?);
        Ok(Self {
            rules: rules.context("the engine cannot check a game of this size")?,
            board: address("board")?,
            first_player: address("first_player")?,
            last_column: address("last_column")?,
            result: address("result")?,
        })
    }

    pub(super) fn look(&self, guest: &dyn Guest) -> Option<Sighting> {
        let memory = guest.memory();
        let mut cells = vec![0; self.rules.cells()];
        memory.read(self.board, &mut cells).ok()?;
        Some(Sighting {
            rules: self.rules,
            cells,
            first_player: word(memory, self.first_player)?,
            last_column: word(memory, self.last_column)?,
            result: word(memory, self.result)?,
        })
    }
}

fn word(memory: &Memory, address: u32) -> Option<u32> {
    memory.load(address).ok().map(u32::from_le_bytes)
}
