//! Reads the numbers, lists, strings and ranges of one case. An error is a sentence, and the caller knows its place.

use crate::knobs::{Choices, Knob};
use crate::template::{Items, Number, Template};
use crate::value::{Word, fits};
use inarow_source::nearest;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use toml::{Table, Value};

const MOST_ITEMS: usize = 10_000;
const WIDTHS: [(&str, u32); 4] = [("words", 4), ("dwords", 4), ("halves", 2), ("bytes", 1)];

type Result<T> = std::result::Result<T, String>;

#[derive(Default)]
pub(super) struct Notation {
    pub(super) knobs: Vec<Knob>,
    /// The names of memory that a value may use.
    pub(super) names: Vec<String>,
    /// Those whose address has been taken.
    pub(super) pointed_to: BTreeSet<String>,
}

/// Whether it is written as a list or a string, and so lies in memory.
pub(super) fn is_memory(value: &Value) -> bool {
    match value {
        Value::Array(_) => true,
        Value::Table(table) => match table.get("one_of") {
            Some(Value::Array(all)) => all.iter().any(is_memory),
            _ => WIDTHS
                .iter()
                .map(|(key, _)| *key)
                .chain(["string", "letters"])
                .any(|key| table.contains_key(key)),
        },
        _ => false,
    }
}

impl Notation {
    /// Here text in quotes is a string. Where only a number fits, it is the name of memory.
    pub(super) fn template(&mut self, value: &Value) -> Result<Template> {
        match value {
            Value::String(text) => string(text, 0),
            Value::Array(_) => self.list(4, value, &Table::new()),
            Value::Table(table) => self.table(table, value),
            _ => self.number(value, 32).map(Template::Single),
        }
    }

    fn table(&mut self, table: &Table, whole: &Value) -> Result<Template> {
        let room = || table.get("room").map_or(Ok(0), |room| size(room, "room"));
        if let Some(&(key, width)) = WIDTHS.iter().find(|(key, _)| table.contains_key(*key)) {
            only(table, &[key, "count", "sorted", "columns"])?;
            self.list(width, &table[key], table)
        } else if let Some(text) = table.get("string") {
            only(table, &["string", "room"])?;
            string(text.as_str().ok_or("`string` needs text in quotes")?, room()?)
        } else if let Some(letters) = table.get("letters") {
            only(table, &["letters", "count", "room"])?;
            let is_plain =
                |text: &&str| !text.is_empty() && text.is_ascii() && !text.contains('\0');
            let letters = letters.as_str().filter(is_plain);
            let letters = letters.ok_or("`letters` needs some ASCII characters in quotes")?;
            let choices = Choices::Listed(letters.bytes().map(i64::from).collect());
            let knob = self.knob(Knob { choices, count: count(table)?, is_sorted: false });
            Ok(Template::Text { letters: Items::Picked(knob), room: room()? })
        } else if let Some(Value::Array(all)) = table.get("one_of")
            && !all.iter().all(Value::is_integer)
        {
            only(table, &["one_of"])?;
            let knob = self.knob(Knob::single(Choices::Range(0..=all.len() as i64 - 1)));
            Ok(Template::OneOf(
                knob,
                all.iter().map(|it| self.template(it)).collect::<Result<_>>()?,
            ))
        } else {
            self.number(whole, 32).map(Template::Single)
        }
    }

    fn list(&mut self, width: u32, items: &Value, table: &Table) -> Result<Template> {
        let mut columns = table.get("columns").map(|it| size(it, "columns")).transpose()?;
        if columns == Some(0) {
            return Err("`columns` must be at least 1".into());
        }
        let items = match items {
            Value::Array(_) if table.contains_key("count") || table.contains_key("sorted") => {
                return Err(
                    "`count` and `sorted` go with one number or one range, not with a list".into(),
                );
            }
            Value::Array(rows) => {
                columns = columns
                    .or(rows.first().and_then(Value::as_array).map(Vec::len))
                    .filter(|&it| it > 0);
                let items = rows
                    .iter()
                    .flat_map(|row| row.as_array().map_or(std::slice::from_ref(row), |it| it));
                let numbers = items.map(|item| self.number(item, 8 * width));
                Items::Each(numbers.collect::<Result<_>>()?)
            }
            _ => {
                let is_sorted = table.get("sorted").map_or(Some(false), Value::as_bool);
                let is_sorted = is_sorted.ok_or("`sorted` is true or false")?;
                let (choices, count) = (choices(items, 8 * width)?, count(table)?);
                match (choices.len(), count.start() == count.end()) {
                    (1, true) => {
                        Items::Each(vec![Number::Fixed(Word::Number(choices.at(0))); *count.end()])
                    }
                    _ => Items::Picked(self.knob(Knob { choices, count, is_sorted })),
                }
            }
        };
        Ok(Template::List { width, items, columns })
    }

    pub(super) fn number(&mut self, value: &Value, bits: u32) -> Result<Number> {
        match value {
            Value::String(text) if character(text).is_none() => self.address(text, bits),
            Value::Table(table) => match table.get("length_of") {
                Some(name) => {
                    only(table, &["length_of"])?;
                    let name = name.as_str().ok_or("`length_of` needs a name in quotes")?;
                    self.known(name).map(Number::LengthOf)
                }
                None => Ok(Number::Picked(self.knob(Knob::single(choices(value, bits)?)))),
            },
            _ => Ok(Number::Fixed(Word::Number(plain(value, bits)?))),
        }
    }

    /// `name` or `name+BYTES`.
    fn address(&mut self, text: &str, bits: u32) -> Result<Number> {
        let (name, offset) = text.split_once('+').unwrap_or((text, "0"));
        let name = self.known(name.trim())?;
        let offset =
            offset.trim().parse().map_err(|_| format!("`{offset}` is not a number of bytes"))?;
        if bits < 32 {
            return Err(format!("the address of `{name}` does not fit in {bits} bits"));
        }
        self.pointed_to.insert(name.clone());
        Ok(Number::Fixed(Word::Address { name, offset, or: None }))
    }

    fn known(&self, name: &str) -> Result<String> {
        if self.names.iter().any(|known| known == name) {
            return Ok(name.into());
        }
        let tip = match nearest(name, self.names.iter().map(String::as_str)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("for the text itself, write `{{ string = {name:?} }}`"),
        };
        Err(format!("`{name}` is not in `data` or `set`; {tip}"))
    }

    fn knob(&mut self, knob: Knob) -> usize {
        self.knobs.push(knob);
        self.knobs.len() - 1
    }
}

fn string(text: &str, room: usize) -> Result<Template> {
    if text.contains('\0') {
        return Err("a string ends at a zero byte, so it cannot hold one; use `bytes`".into());
    }
    let letters = text.bytes().map(|byte| Number::Fixed(Word::Number(byte.into()))).collect();
    Ok(Template::Text { letters: Items::Each(letters), room })
}

/// The code of a character that is written as `'A'`.
fn character(text: &str) -> Option<i64> {
    if let &[b'\'', code, b'\''] = text.as_bytes() { Some(code.into()) } else { None }
}

fn plain(value: &Value, bits: u32) -> Result<i64> {
    let number = value.as_integer().or_else(|| character(value.as_str()?));
    let number = number.ok_or_else(|| format!("expected a whole number, not {value}"))?;
    fits(number, bits)
        .then_some(number)
        .ok_or_else(|| format!("{number} does not fit in {bits} bits"))
}

fn choices(value: &Value, bits: u32) -> Result<Choices> {
    let Value::Table(table) = value else { return Ok(Choices::Listed(vec![plain(value, bits)?])) };
    if let Some(listed) = table.get("one_of") {
        only(table, &["one_of"])?;
        let all = listed.as_array().filter(|all| !all.is_empty()).ok_or("`one_of` needs a list")?;
        return all.iter().map(|it| plain(it, bits)).collect::<Result<_>>().map(Choices::Listed);
    }
    if !table.contains_key("min") && !table.contains_key("max") {
        only(
            table,
            &["words", "halves", "bytes", "string", "letters", "min", "max", "one_of", "length_of"],
        )?;
    }
    if is_memory(value) {
        return Err("expected a number or a range here, not a list or a string".into());
    }
    only(table, &["min", "max"])?;
    let end = |key| plain(table.get(key).ok_or("a range needs both `min` and `max`")?, bits);
    match (end("min")?, end("max")?) {
        (min, max) if min > max => Err(format!("`min` is {min}, which is more than `max`")),
        (min, max) => Ok(Choices::Range(min..=max)),
    }
}

fn count(table: &Table) -> Result<RangeInclusive<usize>> {
    let count = table.get("count").ok_or("say how many there are with `count`, or write a list")?;
    match choices(count, 32)? {
        Choices::Listed(all) if all.len() > 1 => Err("`count` is a number, or a range".into()),
        choices => {
            let [min, max] = choices.ends().map(|end| size(&end.into(), "count"));
            Ok(min?..=max?)
        }
    }
}

fn size(value: &Value, key: &str) -> Result<usize> {
    let size = value.as_integer().and_then(|size| size.try_into().ok());
    size.filter(|&size| size <= MOST_ITEMS)
        .ok_or_else(|| format!("`{key}` must be from 0 to {MOST_ITEMS}"))
}

fn only(table: &Table, keys: &[&str]) -> Result<()> {
    let Some(stray) = table.keys().find(|key| !keys.contains(&key.as_str())) else { return Ok(()) };
    Err(match nearest(stray, keys.iter().copied()) {
        Some(near) => format!("`{stray}` is not a key here; did you mean `{near}`?"),
        None => format!("`{stray}` is not a key here; expected `{}`", keys.join("`, `")),
    })
}
