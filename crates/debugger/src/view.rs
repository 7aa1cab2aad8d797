//! What there is to see at the present moment. All the text may quote the program, so it is untrusted.

use crate::data::{MOST_BYTES, describe, is_text};
use crate::moment::Halt;
use crate::scope::Cell;
use crate::traps::Kind;
use crate::{Debugger, Error, Line};
use inarow_console::Screen;
use inarow_display::Picture;
use inarow_machine::{Home, InputMode, Read, Role};
use inarow_source::Sources;

/// A register as the user sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct RegisterView {
    pub name: &'static str,
    pub value: u32,
    /// Whether the last motion, or an edit since, has changed it.
    pub has_changed: bool,
}

impl RegisterView {
    /// A small number in decimal, and any other as eight hexadecimal digits.
    pub fn short_value(self) -> String {
        match self.value as i32 {
            small @ -99_999..=99_999 => small.to_string(),
            _ => format!("{:08x}", self.value),
        }
    }
}

impl Debugger {
    pub fn sources(&self) -> &Sources {
        &self.listing.chart.sources
    }

    /// The line that runs next, or that halted.
    pub fn line(&self) -> Option<Line> {
        self.listing.line_of(self.timeline.now.address())
    }

    /// The line that `FILE:LINE` names.
    pub fn line_named(&self, file: &str, number: usize) -> Option<Line> {
        Some(Line::new(self.listing.file_named(file).ok()?, number))
    }

    /// How many instructions have run.
    pub fn steps(&self) -> u64 {
        self.timeline.now.time()
    }

    /// The program's own screen.
    pub fn screen(&self) -> &Screen {
        &self.timeline.now.screen
    }

    /// What its bitmap or LED display shows, if it has one.
    pub fn picture(&self) -> Option<Picture> {
        self.finder.drawing(&*self.timeline.now.guest)
    }

    /// Whether the program waits for input.
    pub fn is_waiting(&self) -> bool {
        matches!(self.timeline.now.halt, Some(Halt::Waiting(_)))
    }

    /// Whether it waits for one key, with no Enter.
    pub fn wants_key(&self) -> bool {
        match self.timeline.now.halt {
            Some(Halt::Waiting(Read::Poll)) => true,
            Some(Halt::Waiting(Read::Key { .. })) => {
                self.timeline.world.input.mode() == InputMode::Keys
            }
            _ => false,
        }
    }

    /// Each breakpoint's number and line.
    pub fn breakpoints(&self) -> impl Iterator<Item = (usize, Line)> {
        self.traps.iter().flat_map(|trap| {
            let addresses =
                if let Kind::Break { addresses, .. } = &trap.kind { &addresses[..] } else { &[] };
            addresses
                .iter()
                .filter_map(|&address| Some((trap.number, self.listing.line_of(address)?)))
        })
    }

    /// The registers that a program works with.
    pub fn registers(&self) -> Vec<RegisterView> {
        let guest = &self.timeline.now.guest;
        let all = self
            .listing
            .chart
            .roles
            .iter()
            .zip(guest.register_names())
            .zip(&self.earlier)
            .enumerate();
        all.filter(|(_, ((role, _), _))| {
            !matches!(role, Role::Reserved | Role::ProgramCounter | Role::Flags)
        })
        .filter_map(|(index, ((_, &name), &earlier))| {
            let value = guest.register(index)?;
            Some(RegisterView { name, value, has_changed: value != earlier })
        })
        .collect()
    }

    /// The flags that are set, on a processor that has them.
    pub fn flags(&self) -> Option<String> {
        let bits =
            self.timeline.now.guest.register(self.listing.chart.register_with(Role::Flags)?)?;
        let flags = [("CF", 0), ("ZF", 6), ("SF", 7), ("OF", 11)];
        Some(flags.map(|(name, bit)| format!("{name}={}", bits >> bit & 1)).join(" "))
    }

    /// The place and the procedure of the present line, and then of each open call.
    pub fn calls(&self) -> Vec<(String, String)> {
        let now = &self.timeline.now;
        let name =
            |start| self.listing.chart.label_at(start).unwrap_or("the main program").to_string();
        let calls = now.guest.calls().iter().rev();
        let callers = calls.clone().map(|call| self.listing.call_before(call.return_address));
        let starts = calls.map(|call| call.callee).chain([self.timeline.start().address()]);
        let addresses = std::iter::once(now.address()).chain(callers);
        addresses.zip(starts).map(|(at, start)| (self.listing.place_of(at), name(start))).collect()
    }

    /// The lines that show the named data: what was asked for, the locals, and the globals with texts last.
    pub fn data(&self, most_lines: usize) -> Vec<String> {
        let (scope, variables) = (self.scope(), &self.listing.chart.variables);
        let mut cells: Vec<_> = (0..variables.len())
            .filter(|&index| variables[index].length > 0 || self.pinned.contains(&index))
            .filter_map(|index| Some((index, scope.variable(index).ok()?)))
            .collect();
        cells.sort_by_cached_key(|&(index, cell)| {
            let holds_text = matches!(cell, Cell::Memory { address, length, shape } if shape.element == 1
                && scope.bytes(address, length.min(MOST_BYTES)).is_ok_and(|bytes| is_text(&bytes)));
            let pin = self.pinned.iter().position(|&pinned| pinned == index).unwrap_or(usize::MAX);
            // The locals of the innermost call lie lowest.
            let depth = match (variables[index].home, cell) {
                (Home::Local { .. }, Cell::Memory { address, .. }) => address,
                _ => u32::MAX,
            };
            (pin, depth, holds_text)
        });
        let shown = cells
            .into_iter()
            .filter_map(|(index, cell)| self.show(&variables[index].name, cell).ok());
        shown.flatten().take(most_lines).collect()
    }

    /// `name = value`, on several lines for a grid.
    pub(crate) fn show(&self, name: &str, cell: Cell) -> Result<Vec<String>, Error> {
        let scope = self.scope();
        let mut lines = match cell {
            Cell::Memory { address, length, shape } if length > shape.element => {
                shape.show(&scope.bytes(address, length.min(MOST_BYTES))?, length)
            }
            _ => vec![describe(scope.read(cell)?, scope.chart)],
        };
        lines[0] = format!("{name} = {}", lines[0]);
        Ok(lines)
    }

    /// The rows of the screen from `first` on, as plain text.
    pub(crate) fn rows_from(&self, first: usize) -> impl Iterator<Item = String> {
        let row = |row| self.screen().row(row).iter().map(|cell| cell.glyph).collect::<String>();
        (first..self.screen().height()).map(row)
    }
}
