//! From text to lines of tokens.

mod cursor;
mod lexer;
mod reader;
pub(crate) mod reserved;
mod token;

pub(crate) use cursor::{Cursor, closing_bracket, split_at, split_commas};
pub(crate) use lexer::{is_name_byte, lex_fragment};
pub(crate) use reader::{RawLine, Reader};
pub(crate) use token::{Kind, Token, span_of, spell};
