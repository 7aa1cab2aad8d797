//! The commands that only look.

use crate::data::describe;
use crate::expression::Expression;
use crate::scope::Cell;
use crate::{Debugger, Error};

/// `list` shows this many lines on each side.
const CONTEXT: usize = 5;
/// What `print $a0 text` looks at, since a bare address has no length.
const BYTES_AT_ADDRESS: u32 = 64;

impl Debugger {
    pub(super) fn print(&self, request: &str) -> Result<String, Error> {
        let (expression, words) = Expression::parse_start(request)?;
        let (name, scope) = (request[..request.len() - words.len()].trim(), self.scope());
        let cell = match (scope.cell(&expression)?, words) {
            (Some(cell), "") => cell,
            (None, "") => {
                return Ok(format!(
                    "{name} = {}",
                    describe(scope.value(&expression)?, scope.chart)
                ));
            }
            (Some(Cell::Memory { address, length, shape }), _) if length > shape.element => {
                Cell::Memory { address, length, shape: shape.with(words)? }
            }
            _ => {
                let (address, shape) =
                    (scope.value(&expression)? as u32, crate::data::Shape::numbers(4));
                Cell::Memory { address, length: BYTES_AT_ADDRESS, shape: shape.with(words)? }
            }
        };
        Ok(self.show(name, cell)?.join("\n"))
    }

    pub(super) fn view(&mut self, request: &str) -> Result<String, Error> {
        let (name, words) = request.split_once(' ').unwrap_or((request, ""));
        let index = self.scope().variable_named(name)?;
        if let Cell::Memory { shape, .. } = self.scope().variable(index)? {
            self.shapes.insert(index, shape.with(words)?);
        }
        self.pinned.retain(|&pinned| pinned != index);
        self.pinned.insert(0, index);
        self.print(name)
    }

    pub(super) fn list_calls(&self) -> String {
        let lines = self.calls().into_iter().map(|(place, name)| format!("{place} in {name}"));
        lines.collect::<Vec<_>>().join("\n")
    }

    pub(super) fn list_source(&self, location: &str) -> Result<String, Error> {
        let Some(middle) = self.listing.line_of(self.locate(location)?[0]) else {
            return Ok(self.present_line());
        };
        let present = self.line().filter(|line| line.file == middle.file).map(|line| line.number);
        let lines = (1..=middle.number + CONTEXT).zip(self.sources().text(middle.file).lines());
        let shown = lines.skip(middle.number.saturating_sub(CONTEXT + 1)).map(|(number, text)| {
            format!("{} {number:>4} {text}", if Some(number) == present { '>' } else { ' ' })
        });
        Ok(shown.collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn list_registers(&self) -> String {
        let registers = self.registers();
        let rows = registers.chunks(5).map(|row| {
            let cells = row.iter().map(|register| {
                let mark = if register.has_changed { '*' } else { ' ' };
                format!("{:>3} {:>8}{mark}  ", register.name, register.short_value())
            });
            cells.collect::<String>().trim_end().to_string()
        });
        rows.chain(self.flags()).collect::<Vec<_>>().join("\n")
    }
}
