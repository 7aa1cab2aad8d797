//! What names mean. A name that is used before its definition takes its meaning from the pass before.

use crate::directives::Signature;
use crate::error::{Error, Result};
use crate::expression::Value;
use crate::macros::Macro;
use crate::syntax::{Token, reserved};
use inarow_source::Span;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// As in Microsoft's assembler.
const LONGEST_NAME: usize = 247;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Meaning {
    /// A variable, a label, a type, or a constant from EQU.
    Value(Value),
    /// A constant from `=`, which may be given another value.
    Assigned(Value),
    Text(Rc<str>),
    Macro(Rc<Macro>),
    /// With no address, it is only declared.
    Procedure {
        signature: Rc<Signature>,
        address: Option<u32>,
    },
    /// Declared by EXTERN. The value has its type, but not its address.
    External(Value),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Symbol {
    /// As it was written in its definition.
    pub(crate) name: Rc<str>,
    pub(crate) span: Span,
    pub(crate) meaning: Meaning,
}

/// A set of names: the public ones, a module's, or a procedure's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct Scope(u32);

impl Scope {
    pub(crate) const PUBLIC: Self = Self(0);
}

pub(crate) type Table = FxHashMap<(Scope, Rc<str>), Symbol>;

#[derive(Debug, Default)]
pub(crate) struct Symbols {
    pub(crate) now: Table,
    pub(crate) before: Table,
    scopes: u32,
    pub(crate) module: Scope,
    pub(crate) procedure: Option<Scope>,
    /// After `OPTION CASEMAP:NONE`.
    pub(crate) keeps_case: bool,
}

impl Symbols {
    pub(crate) fn after(before: Table) -> Self {
        Self { before, ..Self::default() }
    }

    pub(crate) fn new_scope(&mut self) -> Scope {
        self.scopes += 1;
        Scope(self.scopes)
    }

    pub(crate) fn innermost(&self) -> Scope {
        self.procedure.unwrap_or(self.module)
    }

    fn key(&self, scope: Scope, name: &Token) -> (Scope, Rc<str>) {
        (scope, if self.keeps_case { name.text.clone() } else { name.key.clone() })
    }

    fn get<'a>(&self, table: &'a Table, scope: Scope, name: &Token) -> Option<&'a Symbol> {
        let from_before_the_option =
            || self.keeps_case.then(|| table.get(&(scope, name.key.clone())));
        table
            .get(&self.key(scope, name))
            .or_else(|| from_before_the_option()?.filter(|found| found.name == name.text))
    }

    /// The symbol, if the source has defined it by now.
    pub(crate) fn defined(&self, name: &Token) -> Option<&Symbol> {
        let local = self.procedure.and_then(|scope| self.get(&self.now, scope, name));
        local.or_else(|| self.get(&self.now, self.module, name))
    }

    pub(crate) fn meaning(&self, name: &Token) -> Option<&Meaning> {
        name.is_word().then(|| self.defined(name)).flatten().map(|symbol| &symbol.meaning)
    }

    /// The symbol, wherever the source defines it.
    pub(crate) fn find(&self, name: &Token) -> Option<&Symbol> {
        let mut scopes = self.procedure.into_iter().chain([self.module]);
        scopes.find_map(|scope| {
            self.get(&self.now, scope, name).or_else(|| self.get(&self.before, scope, name))
        })
    }

    /// What the name meant at the end of the module, in the pass before.
    pub(crate) fn in_the_end(&self, name: &Token) -> Option<&Symbol> {
        self.get(&self.before, self.module, name)
    }

    /// Gives a name its meaning. `may_replace` says whether an earlier meaning gives way.
    pub(crate) fn define(
        &mut self,
        scope: Scope,
        name: &Token,
        meaning: Meaning,
        may_replace: impl FnOnce(&Meaning) -> bool,
    ) -> Result {
        let key = self.key(scope, name);
        let earlier = self.now.get(&key).filter(|earlier| !may_replace(&earlier.meaning));
        if let Some(earlier) = earlier {
            let tip =
                (earlier.name != name.text).then(|| "MASM ignores letter case in names".into());
            return Err(Error::new(name.span, format!("`{}` is already defined", name.text))
                .note(format!("`{}` is defined here", earlier.name), earlier.span)
                .maybe_tip(tip));
        }
        // A bad name is defined all the same, so that its uses are not taken for the reserved word.
        if name.text.len() <= LONGEST_NAME {
            self.now.insert(key, Symbol { name: name.text.clone(), span: name.span, meaning });
        }
        check_name(name)
    }

    /// Defines a name of the whole module that has at most been declared.
    pub(crate) fn define_global(&mut self, name: &Token, meaning: Meaning) -> Result {
        self.define(self.module, name, meaning, Meaning::is_declaration)
    }

    /// The symbols of the pass before that can be used here.
    pub(crate) fn visible(&self) -> impl Iterator<Item = &Symbol> {
        let in_reach = |scope| scope == self.module || Some(scope) == self.procedure;
        self.before.iter().filter(move |((scope, _), _)| in_reach(*scope)).map(|(_, symbol)| symbol)
    }

    /// The first symbol of this name in any procedure or module.
    pub(crate) fn elsewhere(&self, name: &Token) -> Option<&Symbol> {
        let namesakes =
            self.before.values().filter(|symbol| symbol.name.eq_ignore_ascii_case(&name.text));
        namesakes.min_by_key(|symbol| symbol.span)
    }
}

impl Meaning {
    pub(crate) fn is_declaration(&self) -> bool {
        matches!(self, Self::External(_) | Self::Procedure { address: None, .. })
    }
}

fn check_name(name: &Token) -> Result {
    if !name.is_word() {
        return Err(Error::new(name.span, format!("`{}` cannot be a name", name.text))
            .tip("a name starts with a letter, `_`, `@`, `$` or `?`"));
    }
    if name.text.len() > LONGEST_NAME {
        return Err(Error::new(name.span, format!("a name has at most {LONGEST_NAME} characters")));
    }
    match reserved::sort_of(&name.key) {
        Some(sort) => {
            Err(Error::new(name.span, format!("`{}` is {sort}, so it cannot be a name", name.text))
                .tip("choose another name"))
        }
        None => Ok(()),
    }
}
