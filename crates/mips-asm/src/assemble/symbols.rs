//! Labels and constants: those of each unit, and the global ones.

use crate::report::{Mistake, Position, Report, Result, did_you_mean};
use crate::syntax::{Address, Label, Name, Scope, Token};
use inarow_mips::Dialect;
use inarow_source::{Span, nearest};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct SymbolId(usize);

struct Symbol {
    name: Name,
    span: Span,
    address: u32,
    is_data: bool,
}

type Table = FxHashMap<Name, SymbolId>;

pub(super) struct Symbols {
    dialect: Dialect,
    all: Vec<Symbol>,
    globals: Table,
    finished_units: Vec<Table>,
    locals: Table,
    constants: FxHashMap<Name, Address>,
    exports: Vec<(Label, Position)>,
    /// Names that a file made global without defining them, which SPIM allows.
    imports: Vec<Name>,
    last_scope: u32,
    /// The owner of the labels that start with `_`, in the dialect where they belong to a procedure.
    procedure: Option<Name>,
}

impl Symbols {
    pub(super) fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            all: Vec::new(),
            globals: Table::default(),
            finished_units: Vec::new(),
            locals: Table::default(),
            constants: FxHashMap::default(),
            exports: Vec::new(),
            imports: Vec::new(),
            last_scope: 0,
            procedure: None,
        }
    }

    /// The number of the unit that is being assembled.
    pub(super) fn unit(&self) -> usize {
        self.finished_units.len()
    }

    pub(super) fn new_scope(&mut self) -> u32 {
        self.last_scope += 1;
        self.last_scope
    }

    pub(super) fn define(
        &mut self,
        label: &Token,
        address: u32,
        is_data: bool,
        report: &Report,
    ) -> Result<SymbolId> {
        let mut label = as_label(label)?;
        if !is_data {
            if self.dialect == Dialect::Cs0447 && !label.name.text.starts_with('_') {
                self.procedure = Some(label.name.clone());
            }
            label = self.as_used_in_code(label);
        }
        if let Some(first) = self.locals.get(&label.name) {
            let mistake =
                Mistake::new(label.span, format!("the label `{}` is already defined", label.name));
            return Err(mistake.note(
                "the first definition",
                self.all[first.0].span,
                &report.map.sources,
            ));
        }
        let id = self.add(&label, address, is_data);
        self.locals.insert(label.name, id);
        Ok(id)
    }

    /// Says whether the name was new.
    pub(super) fn define_external(&mut self, label: &Token, address: u32) -> bool {
        let new = as_label(label).ok().filter(|label| !self.globals.contains_key(&label.name));
        new.is_some_and(|label| {
            let id = self.add(&label, address, true);
            self.globals.insert(label.name, id).is_none()
        })
    }

    pub(super) fn move_to(&mut self, label: SymbolId, address: u32) {
        self.all[label.0].address = address;
    }

    pub(super) fn is_defined(&self, name: &Name) -> bool {
        self.locals.contains_key(name)
    }

    pub(super) fn is_constant(&self, name: &Token) -> bool {
        name.name().is_some_and(|name| self.constants.contains_key(name))
    }

    pub(super) fn set_constant(&mut self, name: &Token, value: Address) {
        self.constants.extend(name.name().map(|name| (name.clone(), value)));
    }

    /// The label that an instruction on the current line means by this name.
    pub(super) fn as_used_in_code(&self, mut label: Label) -> Label {
        if let Some(procedure) =
            self.procedure.as_ref().filter(|_| label.name.text.starts_with('_'))
        {
            label.name = label.name.within(procedure);
        }
        label
    }

    pub(super) fn export(&mut self, label: &Token, position: Position) -> Result<()> {
        self.exports.push((as_label(label)?, position));
        Ok(())
    }

    pub(super) fn end_unit(&mut self, report: &mut Report) {
        for (label, position) in std::mem::take(&mut self.exports) {
            if !report.has_stopped() {
                report.position = position;
                let outcome = self.make_global(&label, report);
                report.check(outcome);
            }
        }
        self.finished_units.push(std::mem::take(&mut self.locals));
        self.constants.clear();
        self.procedure = None;
    }

    fn make_global(&mut self, label: &Label, report: &Report) -> Result<()> {
        let Label { name, span, .. } = label;
        let constant =
            self.constants.get(name).filter(|value| value.label.is_none()).map(Address::offset);
        let id = match (self.locals.get(name), constant) {
            (Some(&id), _) => id,
            (None, Some(value)) => self.add(label, value as u32, false),
            (None, None) if self.dialect == Dialect::Spim => {
                self.imports.push(name.clone());
                return Ok(());
            }
            (None, None) => {
                let mistake = Mistake::new(
                    *span,
                    format!("`{name}` is made global, but this file does not define it"),
                );
                return Err(
                    mistake.tip_if(nearest(&name.text, names(&self.locals)).map(did_you_mean))
                );
            }
        };
        match self.globals.entry(name.clone()) {
            Entry::Occupied(first) if *first.get() != id => {
                let mistake =
                    Mistake::new(*span, format!("there is already a global label `{name}`"));
                Err(mistake.note(
                    "the first definition",
                    self.all[first.get().0].span,
                    &report.map.sources,
                ))
            }
            entry => {
                entry.or_insert(id);
                Ok(())
            }
        }
    }

    /// Makes each imported name global in the first unit that defines it.
    pub(super) fn connect_imports(&mut self) {
        for name in self.imports.drain(..) {
            if let Some(&id) = self.finished_units.iter().find_map(|unit| unit.get(&name)) {
                self.globals.entry(name).or_insert(id);
            }
        }
    }

    /// The address of a label that a finished unit uses.
    pub(super) fn resolve(&self, Label { name, span, .. }: &Label, unit: usize) -> Result<u32> {
        let locals = &self.finished_units[unit];
        if let Some(id) = locals.get(name).or_else(|| self.globals.get(name)) {
            return Ok(self.all[id.0].address);
        }
        let mistake = Mistake::new(*span, format!("undefined label `{name}`"));
        let short = name.short();
        // The first test is much the quicker, and there may be very many labels.
        let is_namesake = |other: &Name| other.text.ends_with(short) && other.short() == short;
        Err(if locals.keys().any(is_namesake) {
            mistake.tip("a label of that name is private to a macro or, as it starts with `_`, to another procedure")
        } else if self.finished_units.iter().any(|other| other.contains_key(name)) {
            mistake.tip(format!("another file defines it; add `.globl {name}` there"))
        } else {
            let known = names(locals).chain(names(&self.globals));
            let register = || crate::encode::misspelt_register(&name.text, *span);
            match nearest(short, known) {
                Some(meant) => mistake.tip(did_you_mean(meant)),
                None => register().unwrap_or(mistake),
            }
        })
    }

    pub(super) fn global_main(&self) -> Option<u32> {
        self.main_in(&self.globals)
    }

    pub(super) fn local_main(&self) -> Option<u32> {
        self.finished_units.iter().find_map(|unit| self.main_in(unit))
    }

    /// Where two files use one name, a global label wins, and then the earlier file's.
    pub(super) fn data_labels(&self) -> BTreeMap<String, u32> {
        let globals = self.globals.values().map(|id| &self.all[id.0]);
        let public = self
            .all
            .iter()
            .rev()
            .chain(globals)
            .filter(|symbol| symbol.is_data && symbol.name.scope == 0);
        let mut labels = BTreeMap::new();
        labels.extend(public.map(|symbol| (symbol.name.to_string(), symbol.address)));
        labels
    }

    pub(super) fn code_labels(&self) -> Vec<(String, u32)> {
        let in_code = self.all.iter().filter(|symbol| !symbol.is_data);
        in_code.map(|symbol| (symbol.name.to_string(), symbol.address)).collect()
    }

    /// The name of a label, and where it is defined.
    pub(super) fn definition(&self, label: SymbolId) -> (String, Span) {
        (self.all[label.0].name.to_string(), self.all[label.0].span)
    }

    fn main_in(&self, table: &Table) -> Option<u32> {
        let symbol = &self.all[table.get(&Name::new("main"))?.0];
        (!symbol.is_data).then_some(symbol.address)
    }

    fn add(&mut self, label: &Label, address: u32, is_data: bool) -> SymbolId {
        self.all.push(Symbol { name: label.name.clone(), span: label.span, address, is_data });
        SymbolId(self.all.len() - 1)
    }
}

impl Scope for Symbols {
    fn constant(&self, name: &Name) -> Option<Address> {
        self.constants.get(name).cloned()
    }

    fn address(&self, name: &Name) -> Option<u32> {
        self.locals.get(name).or_else(|| self.globals.get(name)).map(|id| self.all[id.0].address)
    }
}

fn as_label(token: &Token) -> Result<Label> {
    let name = token.name().ok_or_else(|| Mistake::new(token.span, "expected a label"))?;
    Ok(Label { name: name.clone(), span: token.span, known: None })
}

fn names(table: &Table) -> impl Iterator<Item = &str> {
    table.keys().map(Name::short)
}
