//! Reads what a call has left in registers and memory, in terms that hold for any program.

use crate::case::Spot;
use crate::entry::{Block, Entry};
use crate::register::{Processor, Register};
use crate::setting::Setting;
use crate::value::{Value, Word, signed};
use inarow_machine::Guest;

/// A string with no end is read this far past the expected length.
const OVERLONG: usize = 80;
/// No more than this many numbers of one variable of the model's are compared.
const MOST_WORDS: u32 = 100_000;

/// What a run must come up with.
#[derive(Debug, Default)]
pub(crate) struct Answers {
    pub(crate) values: Vec<(Spot, Value)>,
    pub(crate) printed: Option<String>,
}

/// A guest whose call has returned.
pub(crate) struct Reader<'a> {
    pub(crate) guest: &'a dyn Guest,
    pub(crate) entry: &'a Entry,
    pub(crate) processor: Processor,
}

impl Reader<'_> {
    pub(crate) fn register_at(&self, spot: &Spot) -> Option<Register> {
        match spot {
            Spot::Result => Some(Register::result(self.processor)),
            Spot::Register(register) => Some(register.clone()),
            Spot::Memory(_) => None,
        }
    }

    pub(crate) fn register(&self, register: &Register) -> u32 {
        register.part_of(self.guest.register(register.index).unwrap_or(0))
    }

    /// The model's answer. It has the shape of what the lab put there, or else of the model's variable.
    pub(crate) fn answer(&self, spot: &Spot, setting: &Setting) -> Option<Value> {
        let zero = Word::Number(0);
        let shape = match spot {
            Spot::Memory(name) => setting.given(name).cloned().or_else(|| {
                let &Block { ref addresses, single: width, .. } = self.entry.block(name)?;
                let words =
                    vec![zero.clone(); MOST_WORDS.min(addresses.len() as u32 / width) as usize];
                (words.len() > 1).then_some(Value::List { width, words, columns: None })
            }),
            Spot::Result | Spot::Register(_) => None,
        };
        self.read(spot, &shape.unwrap_or(Value::Single(zero)), |raw, bits, given| {
            let address = self.as_address(raw).filter(|_| bits == 32);
            address.unwrap_or_else(|| as_number(raw, bits, given))
        })
    }

    /// What is at `spot`. Each word that is right is given as `expected` has it, so the two can be compared.
    pub(crate) fn actual(&self, spot: &Spot, expected: &Value) -> Option<Value> {
        self.read(spot, expected, |raw, bits, expected| match *expected {
            Word::Number(number) if [raw.into(), signed(raw, bits)].contains(&number) => {
                expected.clone()
            }
            Word::Address { or, .. } if self.entry.raw(expected) == raw || or == Some(raw) => {
                expected.clone()
            }
            _ => self.as_address(raw).unwrap_or_else(|| as_number(raw, bits, expected)),
        })
    }

    /// A value in the shape of `like`. There is none where a pointer leads out of memory.
    fn read(
        &self,
        spot: &Spot,
        like: &Value,
        word: impl Fn(u32, u32, &Word) -> Word,
    ) -> Option<Value> {
        let (address, single) = match (spot, self.register_at(spot), like) {
            (_, Some(register), Value::Single(like)) => {
                return Some(Value::Single(word(self.register(&register), register.bits, like)));
            }
            (_, Some(register), _) => (self.register(&register), 4),
            (Spot::Memory(name), ..) => {
                self.entry.block(name).map(|block| (block.addresses.start, block.single))?
            }
            _ => return None,
        };
        let load = |index: usize, width: u32| {
            let (mut bytes, at) = ([0; 4], address.wrapping_add(index as u32 * width));
            self.guest.memory().read(at, &mut bytes[..width as usize]).ok()?;
            Some(u32::from_le_bytes(bytes))
        };
        Some(match *like {
            Value::Single(ref like) => Value::Single(word(load(0, single)?, 8 * single, like)),
            Value::List { width, ref words, columns } => {
                let read = |(index, like)| Some(word(load(index, width)?, 8 * width, like));
                let words = words.iter().enumerate().map(read).collect::<Option<_>>()?;
                Value::List { width, words, columns }
            }
            Value::Text { room, .. } => {
                load(0, 1)?;
                let bytes = (0..like.size(1) as usize + OVERLONG).map_while(|at| load(at, 1));
                let bytes = bytes.take_while(|&byte| byte != 0).map(|byte| byte as u8).collect();
                Value::Text { bytes, room }
            }
        })
    }

    /// The address just past a block counts as its own, unless another starts there.
    fn as_address(&self, raw: u32) -> Option<Word> {
        let holds = |block: &&Block| (block.addresses.start..=block.addresses.end).contains(&raw);
        let block = self.entry.blocks.iter().filter(holds).max_by_key(|it| it.addresses.start)?;
        let (name, offset) = (block.name.clone(), raw - block.addresses.start);
        Some(Word::Address { name, offset, or: Some(raw) })
    }
}

/// A whole word has a sign and a smaller one has none, unless the number that it stands for says otherwise.
fn as_number(raw: u32, bits: u32, like: &Word) -> Word {
    let has_sign = match *like {
        Word::Number(like) if like < 0 => true,
        Word::Number(like) if like > i32::MAX.into() => false,
        _ => bits == 32,
    };
    Word::Number(if has_sign { signed(raw, bits) } else { raw.into() })
}
