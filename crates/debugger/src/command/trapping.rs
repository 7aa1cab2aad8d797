//! The commands for breakpoints and watchpoints.

use crate::expression::Expression;
use crate::scope::Cell;
use crate::traps::{Kind, Trap};
use crate::{Debugger, Error};

impl Debugger {
    pub(super) fn add_breakpoint(&mut self, request: &str) -> Result<String, Error> {
        let (location, test) = match request.split_once(" if ") {
            Some((location, test)) => (location.trim(), Some(test.trim())),
            None => (request, None),
        };
        let condition = test.map(Expression::parse).transpose()?;
        condition.iter().try_for_each(|condition| self.scope().check_names(condition))?;
        let addresses = self.locate(location)?;
        let mut title = self.listing.place_of(addresses[0]);
        title.extend(test.map(|test| format!(" if {test}")));
        Ok(self.add_trap(title, Kind::Break { addresses, condition }))
    }

    /// The instructions at a location, of which there is at least one. With none given, it is the present one.
    pub(super) fn locate(&self, location: &str) -> Result<Vec<u32>, Error> {
        let file = self.line().map(|line| line.file).or(self.sources().files().next());
        match file.filter(|_| !location.is_empty()) {
            Some(file) => self.listing.find(location, file),
            None => Ok(vec![self.timeline.now.address()]),
        }
    }

    pub(super) fn add_watchpoint(&mut self, request: &str) -> Result<String, Error> {
        let (expression, scope) = (Expression::parse(request)?, self.scope());
        scope.check_names(&expression)?;
        let cell = scope.cell(&expression)?;
        if let Some(Cell::Memory { address, length, .. }) = cell {
            scope.bytes(address, length)?;
        }
        Ok(self.add_trap(request.into(), Kind::watching(expression, cell)))
    }

    fn add_trap(&mut self, title: String, kind: Kind) -> String {
        self.traps_made += 1;
        let trap = Trap { number: self.traps_made, title, kind };
        let description = describe(&trap);
        self.traps.push(trap);
        description
    }

    pub(super) fn delete(&mut self, which: &str) -> Result<String, Error> {
        if which.is_empty() {
            self.traps.clear();
            return Ok("Deleted every breakpoint and watchpoint.".into());
        }
        let index = self.traps.iter().position(|trap| which.parse() == Ok(trap.number));
        let index = index
            .ok_or_else(|| Error::unknown("breakpoint or watchpoint", which, std::iter::empty()))?;
        Ok(format!("Deleted: {}", describe(&self.traps.remove(index))))
    }

    pub(super) fn list_traps(&self) -> String {
        match self.traps.is_empty() {
            true => "There are no breakpoints or watchpoints.".into(),
            false => self.traps.iter().map(describe).collect::<Vec<_>>().join("\n"),
        }
    }
}

fn describe(Trap { number, title, kind }: &Trap) -> String {
    match kind {
        Kind::Break { .. } => format!("Breakpoint {number} at {title}"),
        Kind::Memory { .. } | Kind::Value(_) => format!("Watchpoint {number} on {title}"),
    }
}
