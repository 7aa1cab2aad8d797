//! Values as the file writes them, with some numbers left to be picked.

use crate::knobs::{Knob, Picks};
use crate::value::{Value, Word};

#[derive(Debug, Clone)]
pub(crate) enum Number {
    Fixed(Word),
    /// By the knob with this index.
    Picked(usize),
    /// The number of words or letters in named memory.
    LengthOf(String),
}

#[derive(Debug, Clone)]
pub(crate) enum Items {
    Each(Vec<Number>),
    /// All by the knob with this index.
    Picked(usize),
}

#[derive(Debug, Clone)]
pub(crate) enum Template {
    Single(Number),
    List {
        width: u32,
        items: Items,
        columns: Option<usize>,
    },
    Text {
        letters: Items,
        room: usize,
    },
    /// The knob with this index picks one.
    OneOf(usize, Vec<Template>),
}

/// Makes values of templates, for one set of picks.
pub(crate) struct Filler<'a> {
    pub(crate) knobs: &'a [Knob],
    pub(crate) picks: &'a Picks,
    /// The memory that has a name.
    pub(crate) named: Vec<&'a (String, Template)>,
}

impl Filler<'_> {
    pub(crate) fn word(&self, number: &Number) -> Word {
        match number {
            Number::Fixed(word) => word.clone(),
            Number::Picked(knob) => Word::Number(self.picks[*knob][0]),
            Number::LengthOf(name) => {
                let named = self.named.iter().find(|(known, _)| known == name);
                Word::Number(named.map_or(0, |(_, template)| self.length(template)) as i64)
            }
        }
    }

    pub(crate) fn value(&self, template: &Template) -> Value {
        match template {
            Template::Single(number) => Value::Single(self.word(number)),
            &Template::List { width, ref items, columns } => {
                Value::List { width, words: self.words(items), columns }
            }
            &Template::Text { ref letters, room } => {
                let byte = |word| if let Word::Number(code) = word { code as u8 } else { b'?' };
                Value::Text { bytes: self.words(letters).into_iter().map(byte).collect(), room }
            }
            Template::OneOf(knob, all) => self.value(&all[self.picks[*knob][0] as usize]),
        }
    }

    fn words(&self, items: &Items) -> Vec<Word> {
        match *items {
            Items::Each(ref numbers) => numbers.iter().map(|number| self.word(number)).collect(),
            Items::Picked(knob) => {
                let mut numbers = self.picks[knob].clone();
                if self.knobs[knob].is_sorted {
                    numbers.sort_unstable();
                }
                numbers.into_iter().map(Word::Number).collect()
            }
        }
    }

    fn length(&self, template: &Template) -> usize {
        match template {
            Template::Single(_) => 1,
            Template::List { items, .. } | Template::Text { letters: items, .. } => match items {
                Items::Each(numbers) => numbers.len(),
                Items::Picked(knob) => self.picks[*knob].len(),
            },
            Template::OneOf(knob, all) => self.length(&all[self.picks[*knob][0] as usize]),
        }
    }
}
