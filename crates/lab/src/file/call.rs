//! Reads the keys that only a `[[call]]` has.

use super::notation::{Notation, is_memory};
use super::tables::{CallTable, Named};
use super::{Mistake, Placed};
use crate::case::{Call, Spot};
use crate::register::{Processor, Register};
use crate::template::{Number, Template};
use crate::value::Word;
use inarow_loader::Dialect;
use inarow_source::nearest;
use toml::{Spanned, Value};

const MOST_ARGUMENTS: usize = 64;
const RESULT: &str = "result";
pub(super) const OUTPUT: &str = "output";

pub(super) struct CallReader<'a> {
    pub(super) notation: &'a mut Notation,
    /// Narrowed to those that have each register that is named.
    pub(super) dialects: &'a mut Vec<Dialect>,
    pub(super) call: Call,
}

impl CallReader<'_> {
    pub(super) fn read(mut self, table: &CallTable) -> Result<Call, Mistake> {
        let label = table.label.get_ref().trim();
        if label.is_empty() || label.contains(|c: char| c.is_whitespace() || "():,".contains(c)) {
            return Err(Mistake::at(&table.label, "`label` is a name, with no colon or brackets"));
        }
        self.call.label = label.into();
        self.read_memory(table)?;
        self.read_arguments(table)?;
        let pointed_to = self.notation.pointed_to.clone();
        let knobs = self.notation.knobs.len();
        if let Some(returns) = &table.returns {
            self.read_returns(returns.get_ref()).at(returns)?;
            self.check_fixed(knobs).at(returns)?;
        }
        for (name, value) in in_order(&table.after) {
            let spot = self.memory(name.get_ref()).at(name)?;
            let template = self.notation.template(value.get_ref()).at(value)?;
            self.call.written.push((spot, template));
            self.check_fixed(knobs).at(value)?;
        }
        for name in table.compare.iter().filter(|name| name.get_ref() != OUTPUT) {
            let spot = self.compared(name.get_ref()).at(name)?;
            self.call.compared.push(spot);
        }
        if let Some(name) = table.data.keys().find(|name| !pointed_to.contains(name.get_ref())) {
            let message = format!(
                "no argument is the address of `{name}`; to fill the program's own variable, use `set`"
            );
            return Err(Mistake::at(name, message));
        }
        Ok(self.call)
    }

    fn read_memory(&mut self, table: &CallTable) -> Result<(), Mistake> {
        if let Some(name) = table.set.keys().find(|name| table.data.contains_key(*name)) {
            return Err(Mistake::at(name, format!("`{name}` is in both `data` and `set`")));
        }
        let names = table.data.keys().chain(table.set.keys());
        self.notation.names = names.map(|name| name.get_ref().clone()).collect();
        for (named, list) in [(&table.data, &mut self.call.data), (&table.set, &mut self.call.set)]
        {
            for (name, value) in in_order(named) {
                let template = self.notation.template(value.get_ref()).at(value)?;
                list.push((name.get_ref().clone(), template));
            }
        }
        Ok(())
    }

    fn read_arguments(&mut self, table: &CallTable) -> Result<(), Mistake> {
        if let Some(extra) = table.args.iter().chain(&table.stack).nth(MOST_ARGUMENTS) {
            return Err(Mistake::at(
                extra,
                format!("a call has at most {MOST_ARGUMENTS} arguments"),
            ));
        }
        if let (Some(fifth), false) = (table.args.get(4), table.stack.is_empty()) {
            return Err(Mistake::at(fifth, "with `stack`, `args` has at most four arguments"));
        }
        for (position, value) in table.args.iter().chain(&table.stack).enumerate() {
            let number = self.argument(value.get_ref(), 32).at(value)?;
            let call = &mut self.call;
            if position < table.args.len() { &mut call.args } else { &mut call.stack }.push(number);
        }
        for (name, value) in in_order(&table.registers) {
            let register = self.register(name.get_ref()).at(name)?;
            let number = self.argument(value.get_ref(), register.bits).at(value)?;
            self.call.registers.push((register, number));
        }
        if let Some(names) = &table.preserves {
            let registers =
                names.iter().map(|name| match self.register(name.get_ref()).at(name)? {
                    whole @ Register { bits: 32, .. } => Ok(whole),
                    _ => Err(Mistake::at(name, "only a whole register can be preserved")),
                });
            self.call.preserves = Some(registers.collect::<Result<_, _>>()?);
        }
        Ok(())
    }

    /// A list or a string that is written in place is put in memory, and its address is passed.
    fn argument(&mut self, value: &Value, bits: u32) -> Result<Number, String> {
        let is_text = |it: &Value| it.as_str().is_some_and(|text| !text.starts_with('\''));
        let choices = value.get("one_of").and_then(Value::as_array);
        if bits < 32 || !is_memory(value) && !choices.is_some_and(|all| all.iter().any(is_text)) {
            return self.notation.number(value, bits);
        }
        let call = &self.call;
        let name =
            format!("argument {}", call.args.len() + call.stack.len() + call.registers.len() + 1);
        self.call.data.push((name.clone(), self.notation.template(value)?));
        Ok(Number::Fixed(Word::Address { name, offset: 0, or: None }))
    }

    fn read_returns(&mut self, value: &Value) -> Result<(), String> {
        let by_register = value.as_table().filter(|_| !is_memory(value));
        match by_register.filter(|table| {
            !["length_of", "min", "max", "one_of"].iter().any(|key| table.contains_key(*key))
        }) {
            Some(table) => table.iter().try_for_each(|(name, value)| {
                let register = self.register(name)?;
                self.returned(register.bits, Spot::Register(register), value)
            }),
            None => self.returned(32, Spot::Result, value),
        }
    }

    fn returned(&mut self, bits: u32, spot: Spot, value: &Value) -> Result<(), String> {
        let template = match is_memory(value) && bits == 32 {
            true => self.notation.template(value)?,
            false => Template::Single(self.notation.number(value, bits)?),
        };
        self.call.written.push((spot, template));
        Ok(())
    }

    fn check_fixed(&self, knobs: usize) -> Result<(), String> {
        match self.notation.knobs.len() == knobs {
            true => Ok(()),
            false => {
                Err("an answer cannot be a range; let a `model` give it, with `compare`".into())
            }
        }
    }

    fn compared(&mut self, name: &str) -> Result<Spot, String> {
        let is_named = self.notation.names.iter().any(|known| known == name);
        match name {
            _ if is_named => self.memory(name),
            RESULT => Ok(Spot::Result),
            _ if name.starts_with('$') || Register::named(name).is_some() => {
                self.register(name).map(Spot::Register)
            }
            _ => self.memory(name),
        }
    }

    /// Any other name is a variable of the program's. A slip in the name of data would cost every student the case.
    fn memory(&self, name: &str) -> Result<Spot, String> {
        let data = self.call.data.iter().map(|(name, _)| name.as_str());
        match nearest(name, data) {
            Some(near) if !self.notation.names.iter().any(|known| known == name) => Err(format!(
                "`{name}` is not in `data`; did you mean `{near}`? If it is the program's own, put it in `set` too"
            )),
            _ => Ok(Spot::Memory(name.into())),
        }
    }

    fn register(&mut self, name: &str) -> Result<Register, String> {
        let register = Register::named(name).ok_or_else(|| {
            format!("`{name}` is not a register that can carry a value, as `a0`, `eax`, `al` and `zf` are")
        })?;
        self.dialects.retain(|&dialect| Processor::of(dialect) == register.processor);
        match self.dialects.is_empty() {
            true => Err(format!(
                "`{name}` does not go with the lab's `dialects` or its other registers"
            )),
            false => Ok(register),
        }
    }
}

fn in_order(named: &Named) -> Vec<(&Spanned<String>, &Spanned<Value>)> {
    let mut entries = Vec::from_iter(named);
    entries.sort_by_key(|(name, _)| name.span().start);
    entries
}
