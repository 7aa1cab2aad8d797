//! Gives an expression its value at one moment.

use crate::Error;
use crate::data::{Shape, Shapes};
use crate::expression::Expression;
use crate::timeline::Edit;
use inarow_machine::{BadAddress, Chart, Guest, Home};

/// Somewhere that holds a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cell {
    /// These bits of a register.
    Register { index: usize, mask: u32 },
    /// `length` bytes, which are one element or several.
    Memory { address: u32, length: u32, shape: Shape },
}

pub(crate) struct Scope<'a> {
    pub(crate) chart: &'a Chart,
    pub(crate) guest: &'a dyn Guest,
    pub(crate) shapes: &'a Shapes,
    /// The first instruction, and the stack pointer as it found it.
    pub(crate) entry: (u32, u32),
}

impl Scope<'_> {
    pub(crate) fn value(&self, expression: &Expression) -> Result<i64, Error> {
        match expression {
            &Expression::Number(number) => Ok(number),
            Expression::AddressOf(inner) => match self.cell(inner)? {
                Some(Cell::Memory { address, .. }) => Ok((address as i32).into()),
                _ => Err(Error::Expected("a variable after `&`")),
            },
            Expression::Binary(sign, left, right) => match (*sign, self.value(left)?) {
                ("&&", 0) => Ok(0),
                ("||", left) if left != 0 => Ok(1),
                (sign, left) => combine(sign, left, self.value(right)?),
            },
            _ => self.cell(expression)?.map_or(Ok(0), |cell| self.read(cell)),
        }
    }

    /// The register or memory that an expression names, if it is not a calculation.
    pub(crate) fn cell(&self, expression: &Expression) -> Result<Option<Cell>, Error> {
        Ok(Some(match expression {
            Expression::Name(name) => match self.register(name) {
                Some(register) if name.starts_with('$') || !self.is_variable(name) => register,
                _ => self.variable(self.variable_named(name)?)?,
            },
            &Expression::Memory(ref address, length) => Cell::Memory {
                address: self.value(address)? as u32,
                length,
                shape: Shape::numbers(length),
            },
            Expression::Index(array, index) => {
                // Two indexes are a row and a column.
                let (array, index) = match &**array {
                    Expression::Index(grid, row) => (grid, (self.value(row)?, self.value(index)?)),
                    _ => (array, (0, self.value(index)?)),
                };
                let Some(Cell::Memory { address, length, shape }) = self.cell(array)? else {
                    return Err(Error::Expected("a variable before `[`"));
                };
                let elements =
                    index.0.wrapping_mul(shape.columns(length).into()).wrapping_add(index.1);
                let address = address.wrapping_add((elements as u32).wrapping_mul(shape.element));
                Cell::Memory {
                    address,
                    length: shape.element,
                    shape: Shape::numbers(shape.element),
                }
            }
            Expression::Number(_) | Expression::AddressOf(_) | Expression::Binary(..) => {
                return Ok(None);
            }
        }))
    }

    /// A word is signed, and anything shorter is not. An array stands for its first element.
    pub(crate) fn read(&self, cell: Cell) -> Result<i64, Error> {
        let bits = match cell {
            Cell::Register { index, mask } => {
                (self.guest.register(index).unwrap_or(0) & mask) >> mask.trailing_zeros()
            }
            Cell::Memory { address, shape, .. } => self
                .bytes(address, shape.element)?
                .iter()
                .rfold(0, |bits, &byte| bits << 8 | u32::from(byte)),
        };
        Ok((bits as i32).into())
    }

    pub(crate) fn bytes(&self, address: u32, length: u32) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; length as usize];
        self.guest
            .memory()
            .read(address, &mut bytes)
            .map_err(|BadAddress(at)| Error::NoMemory(at))?;
        Ok(bytes)
    }

    /// The edit that puts `value` in `cell`.
    pub(crate) fn edit(&self, cell: Cell, value: u32) -> Edit {
        match cell {
            Cell::Register { index, mask } => {
                let others = self.guest.register(index).unwrap_or(0) & !mask;
                Edit::Register { index, value: others | value << mask.trailing_zeros() & mask }
            }
            Cell::Memory { address, shape, .. } => Edit::Memory {
                address,
                bytes: value.to_le_bytes()[..shape.element as usize].into(),
            },
        }
    }

    /// Refuses a name that could mean nothing at any moment.
    pub(crate) fn check_names(&self, expression: &Expression) -> Result<(), Error> {
        let unknown = expression
            .names()
            .into_iter()
            .find(|name| self.register(name).is_none() && !self.is_variable(name));
        unknown.map_or(Ok(()), |name| Err(self.unknown(name)))
    }

    fn register(&self, name: &str) -> Option<Cell> {
        let names = self.guest.register_names();
        let bare = name.trim_start_matches('$').to_ascii_lowercase();
        let find =
            |name: &str| names.iter().position(|known| known.trim_start_matches('$') == name);
        let (index, mask) = match (find(&bare), bare.as_bytes()) {
            (Some(index), _) => (index, u32::MAX),
            (_, &[letter, b'l']) => (find(&format!("e{}x", letter as char))?, 0xff),
            (_, &[letter, b'h']) => (find(&format!("e{}x", letter as char))?, 0xff00),
            (_, [b'0'..=b'9', ..]) => {
                (bare.parse().ok().filter(|&at| at < self.guest.registers().len())?, u32::MAX)
            }
            (_, [_, _]) => (find(&format!("e{bare}"))?, 0xffff),
            _ => return None,
        };
        Some(Cell::Register { index, mask })
    }

    fn is_variable(&self, name: &str) -> bool {
        self.chart.variables.iter().any(|variable| variable.name.eq_ignore_ascii_case(name))
    }

    /// The variable that `name` means here: a local of the innermost call that has one, or else a global.
    pub(crate) fn variable_named(&self, name: &str) -> Result<usize, Error> {
        let alike = self
            .chart
            .variables
            .iter()
            .enumerate()
            .filter(|(_, each)| each.name.eq_ignore_ascii_case(name));
        let closeness = |&(_, variable): &(usize, &inarow_machine::Variable)| match variable.home {
            Home::Global(_) => (1, variable.name == name),
            Home::Local { procedure, .. } => {
                (self.frame_of(procedure).map_or(0, |(depth, _)| depth + 2), true)
            }
        };
        alike.rev().max_by_key(closeness).map(|(index, _)| index).ok_or_else(|| self.unknown(name))
    }

    pub(crate) fn variable(&self, index: usize) -> Result<Cell, Error> {
        let named = &self.chart.variables[index];
        // A second name for some data takes its size.
        let same_place =
            self.chart.variables[index..].iter().take_while(|other| other.home == named.home);
        let variable = same_place.last().unwrap_or(named);
        let address = match variable.home {
            Home::Global(address) => address,
            Home::Local { procedure, offset } => {
                let (_, frame) = self
                    .frame_of(procedure)
                    .ok_or_else(|| Error::OutOfScope(named.name.clone()))?;
                frame.wrapping_add_signed(offset)
            }
        };
        let shape =
            self.shapes.get(&index).copied().unwrap_or_else(|| Shape::of(variable, address));
        Ok(Cell::Memory { address, length: variable.length.max(shape.element), shape })
    }

    /// The depth of the innermost call of `procedure`, and its frame pointer, even before the prologue has set that.
    fn frame_of(&self, procedure: u32) -> Option<(usize, u32)> {
        let calls = self.guest.calls().iter().map(|call| (call.callee, call.stack_pointer));
        let frames = std::iter::once(self.entry).chain(calls).enumerate();
        let (depth, (_, stack_pointer)) =
            frames.filter(|(_, frame)| frame.0 == procedure).last()?;
        Some((depth, stack_pointer.wrapping_sub(4)))
    }

    fn unknown(&self, name: &str) -> Error {
        let variables = self.chart.variables.iter().map(|variable| variable.name.as_str());
        let known = variables.chain(self.guest.register_names().iter().copied());
        Error::unknown("register or variable", name, known)
    }
}

/// Arithmetic wraps at 32 bits, as in a register.
fn combine(sign: &str, left: i64, right: i64) -> Result<i64, Error> {
    let result = match sign {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "/" => left.checked_div(right).ok_or(Error::DivisionByZero)?,
        "%" => left.checked_rem(right).ok_or(Error::DivisionByZero)?,
        "&" => left & right,
        "|" => left | right,
        "==" => (left == right).into(),
        "!=" => (left != right).into(),
        "<" => (left < right).into(),
        "<=" => (left <= right).into(),
        ">" => (left > right).into(),
        ">=" => (left >= right).into(),
        // The left side of `&&` or `||` did not settle it.
        _ => (right != 0).into(),
    };
    Ok((result as i32).into())
}
