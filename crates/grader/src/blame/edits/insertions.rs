//! A line with an instruction put before or after it, in case one was forgotten there.

use super::{Editor, Kind, Rewrite, Statement};
use crate::blame::listing::Line;
use inarow_machine::Work;

/// A forgotten instruction sets a register that is used within this many lines.
const REACH: usize = 4;
/// A forgotten jump goes to a label within this many lines.
const JUMP_REACH: usize = 24;
const MOST_OF_A_KIND: usize = 5;

/// How often each kind of omission is the cause, beside the slips of one word.
const WRITTEN_ELSEWHERE: f64 = 0.4;
const NO_WAY_OUT: f64 = 0.3;
const NOT_SET: f64 = 0.2;
const NOT_COUNTED: f64 = 0.15;
const NOT_CHANGED: f64 = 0.05;
/// Two labels with nothing between them make an omission there this much likelier.
const BETWEEN_LABELS: f64 = 8.0;

impl Editor<'_> {
    pub(super) fn insertions(&self, line: Line) -> Vec<Rewrite> {
        let statement = self.statement(line);
        let Some(code) = self.listing.code(line).filter(|_| statement.is_instruction) else {
            return Vec::new();
        };
        let own = || statement.text.to_string();
        let before = |(new, odds)| Rewrite {
            is_kept_last: true,
            ..Rewrite::replacing(line, vec![new, own()], odds)
        };
        let after = |(new, odds)| Rewrite::replacing(line, vec![own(), new], odds);

        let (mut above, mut below) =
            (self.companions(statement, -1), self.companions(statement, 1));
        above.extend(self.settings(line));
        // Before a label, control falls into code that others jump to.
        let next = self
            .listing
            .after_line(line)
            .filter(|&next| self.listing.chart.label_at(next).is_some());
        if let Some(next) =
            next.and_then(|next| self.listing.line_at(next)).filter(|_| code.work != Work::Return)
        {
            below.extend(self.ways_out(line));
            below.extend(self.settings(next));
        }
        let between = self.outer_label(line).into_iter().flat_map(|label| {
            let starts = self.settings(line).into_iter().filter(|&(_, odds)| odds > NOT_CHANGED);
            starts.map(move |(new, odds)| Rewrite {
                label: Some(label),
                is_kept_last: true,
                ..Rewrite::replacing(line, vec![new], BETWEEN_LABELS * odds)
            })
        });
        above.into_iter().map(before).chain(below.into_iter().map(after)).chain(between).collect()
    }

    /// The first of two labels that lead to `line`. An outer loop has often had a counter to start between them.
    fn outer_label(&self, line: Line) -> Option<Line> {
        let above = (1..line.number).rev().map(|number| Line { number, ..line });
        let bare = above.take_while(|&above| self.statement(above).text.is_empty());
        [line].into_iter().chain(bare).filter(|&line| !self.statement(line).label.is_empty()).nth(1)
    }

    /// What stands just above or below the same instruction elsewhere. Students copy their own code.
    fn companions(&self, statement: &Statement, side: isize) -> Vec<(String, f64)> {
        let twins = (0..self.instructions.len())
            .filter(|&at| self.statement(self.instructions[at]).is_like(statement));
        let companions = twins.filter_map(|at| self.instructions.get(at.checked_add_signed(side)?));
        let mut texts = Vec::from_iter(companions.map(|&line| self.statement(line).text));
        texts.sort_unstable();
        let mut counted = Vec::from_iter(
            texts.chunk_by(|one, other| one == other).map(|same| (same.len(), same[0])),
        );
        counted.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        counted
            .into_iter()
            .take(MOST_OF_A_KIND)
            .map(|(_, text)| (text.into(), WRITTEN_ELSEWHERE))
            .collect()
    }

    fn ways_out(&self, line: Line) -> Vec<(String, f64)> {
        let (back, jump) = if self.is_masm { ("ret", "jmp") } else { ("jr $ra", "j") };
        let labels = self.around(line, JUMP_REACH).filter_map(Statement::label_name);
        let jumps = labels
            .take(2 * MOST_OF_A_KIND)
            .map(|label| (format!("{jump} {label}"), NO_WAY_OUT / 2.0));
        [(back.into(), NO_WAY_OUT)].into_iter().chain(jumps).collect()
    }

    /// Ways to start, to count or to fill the registers that the lines from `line` on use.
    fn settings(&self, line: Line) -> Vec<(String, f64)> {
        let is_place = |word: &&str| match self.kind(word) {
            Kind::Register => true,
            Kind::Variable => self.is_masm,
            Kind::Number | Kind::Label | Kind::Word => false,
        };
        let distinct = |lines: &mut dyn Iterator<Item = &Statement>| {
            let mut places: Vec<String> = Vec::new();
            for word in lines.flat_map(Statement::operands).filter(is_place) {
                places.extend((!places.iter().any(|known| known == word)).then(|| word.into()));
            }
            places.truncate(MOST_OF_A_KIND);
            places
        };
        let at = self.instructions.partition_point(|&other| other < line);
        let mut used = distinct(
            &mut self.instructions[at..].iter().take(REACH).map(|&line| self.statement(line)),
        );
        let others = distinct(
            &mut self.instructions[..at]
                .iter()
                .rev()
                .take(2 * REACH)
                .map(|&line| self.statement(line)),
        );
        used.retain(|place| self.statement(line).overwritten(self.is_masm) != Some(place));
        let mut settings = Vec::new();
        for (rank, place) in used.iter().enumerate() {
            let (set, copy) = if self.is_masm { ("mov", "mov") } else { ("li", "move") };
            let step = |by: i32| match self.is_masm {
                true => format!("add {place}, {by}"),
                false => format!("addi {place}, {place}, {by}"),
            };
            let starts = [0, 1].map(|value| (format!("{set} {place}, {value}"), NOT_SET));
            let steps = [1, -1, 4].map(|by| (step(by), NOT_COUNTED));
            let copies = others
                .iter()
                .filter(|&other| other != place)
                .map(|other| (format!("{copy} {place}, {other}"), NOT_CHANGED));
            // The two players are often 0 and 1, or 1 and 2.
            let toggle = |mask: i32| {
                if self.is_masm {
                    format!("xor {place}, {mask}")
                } else {
                    format!("xori {place}, {place}, {mask}")
                }
            };
            let toggles = [1, 3].map(|mask| (toggle(mask), NOT_CHANGED));
            let all = starts.into_iter().chain(steps).chain(toggles).chain(copies);
            settings.extend(all.map(|(text, odds)| (text, odds / (1.0 + rank as f64 / 3.0))));
        }
        settings
    }
}
