//! From the text of a line to tokens, and from tokens to operands.

mod expression;
mod lexer;
mod literal;
mod operand;
mod token;

pub(crate) use expression::Scope;
pub(crate) use lexer::lex;
pub(crate) use literal::string_bytes;
pub(crate) use operand::{Address, Label, Operand, Parser};
pub(crate) use token::{DIRECTIVES, Gap, Kind, Name, Token, fold_signs, split_label, whole_span};
