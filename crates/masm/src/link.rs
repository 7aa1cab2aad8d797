//! Joins modules to one another and to the library, and finds the entry point.

use crate::assembler::Assembler;
use crate::directives::Local;
use crate::error::{Error, Result};
use crate::expression::Value;
use crate::symbols::{Meaning, Scope, Symbol};
use crate::syntax::Token;
use inarow_source::{FileId, Span, nearest};
use inarow_x86::{Routine, layout};
use std::rc::Rc;

/// Past this many, the fields of the entry procedure's LOCALs cannot be looked up by name.
const MOST_NAMED_LOCALS: usize = 4096;

/// Parts of the names of Windows and C functions. Any of these may be in a library that the author links.
const FOREIGN_NAMES: &str = "console window sound mcisend keystate keyboard cursorpos performance thread process \
    module library handle system file heap virtual global rtl crt_ lstr printf scanf gettick timeget getdc \
    messagebeep shellexecute localalloc localfree getcommandline setlocaltime formatmessage";
const C_FUNCTIONS: &str = "puts gets putchar getchar getch kbhit malloc calloc free rand srand time exit atoi itoa \
    strlen strcpy strcmp strcat memset memcpy toupper tolower";

/// A name as the linker compares it: `_Draw@8` is `Draw`.
fn undecorated(key: &str) -> &str {
    match key.rsplit_once('@') {
        Some((name, bytes)) if !name.is_empty() && bytes.parse::<u32>().is_ok() => {
            name.trim_start_matches('_')
        }
        _ => key,
    }
}

impl Assembler<'_> {
    /// Lets other modules use a name.
    pub(crate) fn export(&mut self, name: &Token, value: Value) -> Result {
        let key: Rc<str> =
            if self.symbols.keeps_case { name.text.clone() } else { name.key.clone() };
        let symbol =
            Symbol { name: name.text.clone(), span: name.span, meaning: Meaning::Value(value) };
        match self.symbols.now.insert((Scope::PUBLIC, key), symbol.clone()) {
            Some(other)
                if other.meaning != symbol.meaning && other.span.file() != name.span.file() =>
            {
                Err(Error::new(name.span, format!("`{}` is defined in two modules", name.text))
                    .note("the other definition is here", other.span))
            }
            _ => Ok(()),
        }
    }

    /// The value of a name that is so far only declared.
    pub(crate) fn import(&mut self, name: &Token, declared: Span) -> Result<Value> {
        match self.symbols.in_the_end(name).map(|symbol| &symbol.meaning) {
            Some(&Meaning::Procedure { address: Some(address), .. }) => {
                return Ok(Value::label(address));
            }
            Some(Meaning::Value(value)) => return Ok(value.clone()),
            _ => {}
        }
        let public = |key: &str| self.symbols.before.get(&(Scope::PUBLIC, undecorated(key).into()));
        if let Some(Symbol { meaning: Meaning::Value(value), .. }) =
            public(&name.text).or_else(|| public(&name.key))
        {
            return Ok(value.clone());
        }
        let routine = Routine::named(undecorated(&name.key))
            .ok_or_else(|| self.unresolved(name, declared))?;
        if !self.sections.image.imports.contains(&routine) {
            self.sections.image.imports.push(routine);
        }
        Ok(Value::label(routine.address()))
    }

    fn unresolved(&self, name: &Token, declared: Span) -> Error {
        let key = undecorated(&name.key).trim_start_matches('_');
        let defined = self
            .symbols
            .visible()
            .filter(|symbol| matches!(symbol.meaning, Meaning::Procedure { address: Some(_), .. }));
        let slip = self
            .has_room_for_tips()
            .then(|| nearest(&name.text, defined.map(|symbol| &*symbol.name)))
            .flatten();
        let may_be_foreign = self.module.links_other_library
            || FOREIGN_NAMES.split_whitespace().any(|part| key.contains(part))
            || C_FUNCTIONS.split_whitespace().any(|function| key == function);
        if self.is_built_in(declared) || may_be_foreign && slip.is_none() {
            return Error::unsupported(name.span, format!("the external routine `{}`", name.text));
        }
        let tip = match slip {
            Some(other) => format!("did you mean `{other}`?"),
            None => "define it, or name the file that does along with this one".into(),
        };
        Error::new(name.span, format!("`{}` is declared, but never defined", name.text))
            .note("it is declared here", declared)
            .tip(tip)
    }

    /// With no name after END, a project's settings name the entry point, and that is usually `main`.
    pub(crate) fn link(&mut self, first_file: FileId) -> Result {
        let procedures = &self.outline.procedures;
        let main = ["main", "_main", "mainCRTStartup"]
            .iter()
            .find_map(|name| procedures.iter().find(|each| each.name.eq_ignore_ascii_case(name)));
        let named = self.entry.map(|(address, _)| address.wrapping_sub(layout::CODE) as usize);
        self.sections.image.entry =
            named.or(main.map(|main| main.code.start)).ok_or_else(|| {
                Error::new(
                    self.module.end.unwrap_or(Span::new(first_file, 0..0)),
                    "the program has no entry point",
                )
                .tip("name the first procedure to run after END, as in `END main`")
            })?;
        self.sections.image.entry_locals = self.entry_locals();
        Ok(())
    }

    fn entry_locals(&self) -> Vec<(String, i32)> {
        let in_entry = |local: &&Local| local.procedure == self.sections.image.entry;
        let mut named = Vec::new();
        for Local { name, offset, ty, .. } in self.locals.iter().filter(in_entry) {
            let fields = ty.structure().into_iter().flat_map(|structure| &structure.fields);
            named.push((name.to_string(), *offset));
            named.extend(
                fields
                    .take(MOST_NAMED_LOCALS.saturating_sub(named.len()))
                    .map(|field| (field.key.to_string(), offset + field.offset as i32)),
            );
        }
        named
    }
}
