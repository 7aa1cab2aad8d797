//! Games on record, from which a reader learns what tokens look like.

use crate::board::{Content, Grid, Reader};
use crate::run::{Exchange, Frame, frames};
use inarow_engine::{Player, Rules};
use std::cell::Cell;

const SECOND: Content = Content::Token(Player::Second);

/// One game: the number of each answer, and what followed it.
pub(super) type Record = Vec<(usize, Exchange)>;

pub(super) struct Games<'a> {
    pub(super) rules: Rules,
    pub(super) records: &'a [Record],
    /// The number of the answer that is a reader's move 0.
    pub(super) first: usize,
    pub(super) start: Grid,
}

/// How well a reader explains them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// The moves that appeared where they should, less those that disturbed something else.
    pub(super) agreed: i32,
    /// The moves whose token had been seen before, which no chance patch of text would be, or was the second.
    pub(super) recognised: i32,
    /// Less than 0 by the replies. Part of a tall token can pass for a reply on top of it.
    plainness: i32,
    pub(super) has_two_looks: bool,
}

impl Games<'_> {
    /// Teaches `reader` the looks. `has_computer` is `None` while that is not known.
    pub(super) fn calibrate(&self, reader: &mut Reader, has_computer: Option<bool>) -> Merit {
        self.calibrate_counting(reader, has_computer).0
    }

    /// The same, with the number of rows of text that it had to read.
    pub(super) fn calibrate_counting(
        &self,
        reader: &mut Reader,
        has_computer: Option<bool>,
    ) -> (Merit, u64) {
        let (mut merit, rows) = (Merit::default(), Cell::new(0));
        for record in self.records {
            self.read(record, reader, has_computer, (&mut merit, &rows));
        }
        let rows = if reader.is_text() { rows.get() } else { 0 };
        (Merit { has_two_looks: reader.knows_both_tokens(), ..merit }, rows)
    }

    /// Gives up at the first move that does not appear where it should.
    fn read(
        &self,
        record: &Record,
        reader: &mut Reader,
        has_computer: Option<bool>,
        (merit, rows): (&mut Merit, &Cell<u64>),
    ) -> Option<()> {
        let (mut grid, mut due, may_reply) =
            (self.start, Player::First, has_computer != Some(false));
        for (answer, exchange) in record {
            let chosen = u8::try_from(answer.checked_sub(self.first)?).ok()?;
            let cell = Some(grid.target(self.rules, chosen))
                .filter(|_| self.rules.first_cell(chosen).column < reader.width)?;
            if cell.row >= reader.height {
                merit.agreed += 1;
                continue;
            }
            let expected = grid.with(cell, Content::Unknown);
            let count = |frame: &&Frame| rows.update(|sum| sum + frame.rows().len() as u64);
            let look = |reader: &Reader| {
                reader.closest(frames(exchange).inspect(count), &expected, may_reply)
            };
            let has_mark = |board: Grid| board.at(cell) != Content::Empty || !board.is_known();
            let mut seen = look(reader).filter(|seen| has_mark(seen.grid))?;
            merit.recognised += i32::from(seen.grid.at(cell).owner().is_some());
            // One new look may be wider than the others and put the rest out of place, so they are taken one by one.
            for _ in 0..3 {
                let is_new = |&new: &_| self.start.at(new) == Content::Empty;
                let Some(new) = seen.grid.unknown().find(is_new) else { break };
                let lacks_second = !reader.knows_both_tokens();
                let content = match grid.at(new) {
                    _ if new == cell && !may_reply && lacks_second => SECOND,
                    _ if new == cell => Content::Token(due),
                    Content::Empty if may_reply && seen.grid.could_follow(&expected, new) => {
                        Content::Token(seen.grid.at(cell).owner().unwrap_or(due).other())
                    }
                    Content::Empty if has_computer.is_none() => break,
                    content => content,
                };
                let is_second = lacks_second && content == SECOND && new == cell;
                merit.recognised += i32::from(is_second && reader.is_display());
                reader.adopt(&seen, new, content);
                seen = look(reader).unwrap_or(seen);
            }
            let (seen, reply) = (seen.grid, seen.grid.reply(&expected).filter(|_| may_reply));
            let strays = seen.adds(&expected).count() - usize::from(reply.is_some());
            let agrees = seen.distance(&expected, may_reply) == 0 && strays <= 1;
            // Between two people, a token too many is no reason to miss what the second player's looks like.
            if !agrees && (may_reply || !seen.includes(&expected)) {
                return None;
            }
            merit.agreed += i32::from(agrees);
            merit.plainness -= i32::from(reply.is_some_and(|reply| reply.column == cell.column));
            [cell].into_iter().chain(reply).for_each(|cell| grid.set(cell, seen.at(cell)));
            if reply.is_none() && has_computer != Some(true) {
                due = seen.at(cell).owner().map_or(due, Player::other);
            }
        }
        Some(())
    }
}
