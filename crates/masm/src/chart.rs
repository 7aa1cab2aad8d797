//! Hands the program's names to the image, for the run-time checks and the debugger.

use crate::assembler::Assembler;
use crate::expression::{Form, Value};
use crate::symbols::{Meaning, Scope, Symbol};
use crate::syntax::Token;
use inarow_machine::{Home, Variable};
use inarow_x86::{Register, layout};
use rustc_hash::FxHashMap;

fn home_of(value: &Value, procedure: Option<usize>) -> Option<Home> {
    match (value.form, value.base) {
        (Form::Memory, None) => value.section.map(|_| Home::Global(value.number as u32)),
        (Form::Memory, Some(Register::EBP)) => Some(Home::Local {
            procedure: layout::CODE + procedure? as u32,
            offset: value.number as i32,
        }),
        _ => None,
    }
}

impl Assembler<'_> {
    fn open_procedure_start(&self) -> Option<usize> {
        self.procedure.as_ref().map(|open| open.start())
    }

    /// Notes the variables that `tokens` name, for the instructions from index `first` on.
    pub(crate) fn note_mentions(&mut self, first: usize, tokens: &[Token]) {
        let words = tokens.iter().filter(|token| token.is_word());
        let homes = words.filter_map(|word| match &self.symbols.find(word)?.meaning {
            Meaning::Value(value) => home_of(value, self.open_procedure_start()),
            _ => None,
        });
        let (homes, end) = (homes.collect::<Vec<_>>(), self.sections.origins.len());
        if !homes.is_empty() {
            self.sections.image.mentions.push((first..end, homes));
        }
    }

    /// Notes a name of the open procedure, if it is a parameter or a LOCAL.
    pub(crate) fn note_local(&mut self, name: &Token, value: &Value) {
        if let (Some(home), Some(ty)) = (home_of(value, self.open_procedure_start()), &value.ty) {
            let length = ty.size.saturating_mul(value.count.unwrap_or(1));
            let (name, span) = (name.text.to_string(), self.site(name.span));
            self.sections.image.declared.push(Variable::new(
                name,
                span,
                home,
                length,
                Some(ty.size),
            ));
        }
    }

    /// Notes the labels and the global variables, once they are all known.
    pub(crate) fn note_names(&mut self) {
        let image = &mut self.sections.image;
        let mut elements = FxHashMap::default();
        for ((scope, _), Symbol { name, meaning, .. }) in &self.symbols.now {
            match meaning {
                Meaning::Value(value) if *scope == Scope::PUBLIC || value.section.is_none() => {}
                Meaning::Value(value) if value.form == Form::Label && !name.contains(' ') => {
                    image.labels.push((name.to_string(), value.number as u32));
                }
                Meaning::Value(value) => _ = elements.insert((&**name, value.number), value.size()),
                _ => {}
            }
        }
        image.labels.sort();
        image.declared.extend(self.outline.variables.iter().map(|variable| {
            let (name, start) = (variable.name.as_str(), variable.addresses.start);
            let element = elements.get(&(name, start.into())).copied().flatten();
            let length = variable.addresses.len() as u32;
            Variable::new(name.into(), variable.span, Home::Global(start), length, element)
        }));
    }
}
