//! Fills in the addresses of labels, once all of them are known.

use super::Assembler;
use crate::encode::Part;
use crate::report::{self, Mistake, Position};
use crate::syntax::Label;
use crate::{Assembly, Rejection};
use inarow_mips::{Dialect, Image};

/// A place that waits for an address.
pub(super) enum Hole {
    /// In the statement with this index.
    Text(usize, Part),
    Data {
        address: u32,
        size: u32,
        count: u32,
    },
}

pub(super) struct Fixup {
    hole: Hole,
    label: Label,
    offset: i32,
    unit: usize,
    position: Position,
}

impl Fixup {
    /// For the line that `assembler` is on.
    pub(super) fn new(hole: Hole, label: Label, offset: i32, assembler: &Assembler) -> Self {
        Self {
            hole,
            label,
            offset,
            unit: assembler.symbols.unit(),
            position: assembler.report.position,
        }
    }
}

impl Assembler {
    pub(crate) fn link(mut self) -> Result<Assembly, Rejection> {
        self.symbols.connect_imports();
        let mentions = self.fill_holes();
        self.text.statements.sort_by_key(|statement| statement.address);
        self.check_overlaps();

        let options = self.report.options;
        let global_main = self.symbols.global_main();
        let main =
            global_main.or(self.symbols.local_main().filter(|_| options.dialect != Dialect::Mars));
        if !self.report.has_errors() {
            self.check_main(global_main.is_some(), main);
        }
        let (map, warnings) = self.report.finish()?;
        let mut image = Image::new(options.dialect, options.layout);
        image.delayed_branches = options.delayed_branches;
        image.entry = main.filter(|_| options.start_at_main).unwrap_or(image.entry);
        image.data_end = self.data.end();
        image.text = self.text.statements;
        image.data =
            self.data.memory.pages().map(|(address, bytes)| (address, bytes.to_vec())).collect();
        image.data_labels = self.symbols.data_labels();
        image.code_labels = self.symbols.code_labels();
        image.variables = self.data.extents.variables(&self.symbols);
        image.mentions = mentions;
        image.lines = self.text.lines;
        image.map = map;
        Ok(Assembly { image, warnings, has_global_main: global_main.is_some(), spim_refusal: None })
    }

    /// Only stock MARS runs a program with no `main`, and its fork wants a global one.
    fn check_main(&mut self, is_global: bool, main: Option<u32>) {
        let statements = &self.text.statements;
        let start = statements.iter().find(|statement| Some(statement.address) == main);
        let Some(origin) = start.or(statements.first()).map(|statement| statement.origin) else {
            return;
        };
        self.report.position = Position { order: 0, call: origin.call };
        match self.dialect() {
            Dialect::Cs0447 if !is_global => {
                let (what, tip) = ("a program with no global `main`", "add `.globl main`");
                self.report.warn_of_refusal(origin.span, what, tip);
            }
            Dialect::Spim if main.is_none() => self.report.warn_of_trap(
                Mistake::new(origin.span, "SPIM will refuse a program with no `main`")
                    .tip("label the first instruction `main:`"),
            ),
            _ => {}
        }
    }

    /// Gives the [`Image::mentions`].
    fn fill_holes(&mut self) -> Vec<(u32, u32)> {
        let mut mentions = Vec::new();
        let mut last_undefined = None;
        for Fixup { hole, label, offset, unit, position } in std::mem::take(&mut self.fixups) {
            // The instructions of one pseudo-instruction share one error.
            let usage = Some((label.span, position.call));
            if self.report.has_stopped() || usage == last_undefined {
                continue;
            }
            self.report.position = position;
            match self.report.check(self.symbols.resolve(&label, unit)) {
                Some(address) => {
                    if let Hole::Text(index, _) = hole {
                        mentions.push((self.text.statements[index].address, address));
                    }
                    let filled = self.fill(hole, address.wrapping_add_signed(offset), &label);
                    self.report.check(filled);
                }
                None => last_undefined = usage,
            }
        }
        mentions
    }

    fn fill(&mut self, hole: Hole, value: u32, label: &Label) -> report::Result<()> {
        match hole {
            Hole::Text(index, part) => {
                let statement = &mut self.text.statements[index];
                part.fill(&mut statement.instruction, statement.address, value);
                if !statement.instruction.reaches(value) && matches!(part, Part::Target) {
                    let message = format!(
                        "a jump from here cannot reach `{}`, at address {value:#010x}",
                        label.name
                    );
                    return Err(Mistake::new(label.span, message)
                        .tip("if it labels code, put `.text` above it"));
                }
            }
            Hole::Data { address, size, count } => {
                let bytes = value.to_le_bytes()[..size as usize].repeat(count as usize);
                self.data.memory.write(address, &bytes).expect("zeros were written here");
            }
        }
        Ok(())
    }

    fn check_overlaps(&mut self) {
        let overlap =
            self.text.statements.windows(2).find(|pair| pair[0].address == pair[1].address);
        if let Some([first, second]) = overlap {
            self.report.position = Position { order: u32::MAX, call: second.origin.call };
            let message =
                format!("there is already an instruction at address {:#010x}", first.address);
            let mistake = Mistake::new(second.origin.span, message)
                .tip("check the address after `.text` or `.ktext`");
            self.report.error(mistake.note(
                "this one",
                first.origin.span,
                &self.report.map.sources,
            ));
        }
    }
}
