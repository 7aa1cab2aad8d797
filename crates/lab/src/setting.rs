//! A case with all its numbers picked: what one run is given, and the answers that are written for it.

use crate::case::{Call, Case, Input, Spot};
use crate::knobs::Picks;
use crate::register::Register;
use crate::template::{Filler, Template};
use crate::value::{Value, Word};

#[derive(Debug, Default)]
pub(crate) struct Setting {
    pub(crate) input: String,
    pub(crate) data: Vec<(String, Value)>,
    pub(crate) set: Vec<(String, Value)>,
    pub(crate) args: Vec<Word>,
    pub(crate) stack: Vec<Word>,
    pub(crate) registers: Vec<(Register, Word)>,
    pub(crate) written: Vec<(Spot, Value)>,
}

impl Setting {
    pub(crate) fn new(case: &Case, picks: &Picks) -> Self {
        let no_call = Call::default();
        let call = case.call.as_ref().unwrap_or(&no_call);
        let named = call.data.iter().chain(&call.set).collect();
        let filler = Filler { knobs: &case.knobs, picks, named };
        Self {
            input: match &case.input {
                Input::Text(text) => text.clone(),
                Input::Lines(lines) => lines.iter().map(|each| typed(filler.value(each))).collect(),
            },
            data: values(&filler, &call.data),
            set: values(&filler, &call.set),
            args: call.args.iter().map(|number| filler.word(number)).collect(),
            stack: call.stack.iter().map(|number| filler.word(number)).collect(),
            registers: call.registers.iter().map(|(at, n)| (at.clone(), filler.word(n))).collect(),
            written: values(&filler, &call.written),
        }
    }

    /// What named memory holds as the call starts.
    pub(crate) fn given(&self, name: &str) -> Option<&Value> {
        self.data.iter().chain(&self.set).find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// The call as a student would write it down, and then each thing that it is given.
    pub(crate) fn describe(&self, label: &str) -> Vec<String> {
        let args = self.args.iter().chain(&self.stack).map(Word::to_string);
        let registers =
            self.registers.iter().map(|(register, word)| format!("{register} = {word}"));
        let call = format!("{label}({})", args.chain(registers).collect::<Vec<_>>().join(", "));
        let memory = self.data.iter().chain(&self.set).flat_map(|(name, it)| it.first_lines(name));
        std::iter::once(call).chain(memory).collect()
    }
}

fn values<Key: Clone>(filler: &Filler, templates: &[(Key, Template)]) -> Vec<(Key, Value)> {
    templates.iter().map(|(key, template)| (key.clone(), filler.value(template))).collect()
}

fn typed(value: Value) -> String {
    match value {
        Value::Single(word) => format!("{word}\n"),
        Value::List { words, .. } => words.iter().map(|word| format!("{word}\n")).collect(),
        Value::Text { bytes, .. } => format!("{}\n", String::from_utf8_lossy(&bytes)),
    }
}
