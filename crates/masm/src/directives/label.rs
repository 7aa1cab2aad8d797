//! Labels in the code.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::Value;
use crate::sections::Section;
use crate::symbols::Meaning;
use crate::syntax::Token;

impl Assembler<'_> {
    /// `name:` belongs to its procedure, and `name::` to the module.
    pub(crate) fn define_label(&mut self, name: &Token, is_global: bool) -> Result {
        if self.module.section.is_some_and(|section| section != Section::Code) {
            return Err(Error::new(name.span, "a label with a colon must be in the code segment")
                .tip("a variable's name takes no colon; before instructions, put `.code`"));
        }
        self.begin_code(name.span)?;
        let label = Value::label(self.location(Section::Code));
        if name.is("@@") {
            self.module.anonymous_labels += 1;
            return self.symbols.define_global(&self.anonymous_label(name), Meaning::Value(label));
        }
        match self.symbols.meaning(name) {
            Some(Meaning::Text(text)) => Err(Error::new(
                name.span,
                format!("`{}` stands for `{text:.60}`, so it cannot be a label", name.text),
            )
            .tip("choose another name")),
            _ if is_global || self.module.labels_are_global => {
                self.symbols.define_global(name, Meaning::Value(label))
            }
            _ => self.define_in_procedure(name, label),
        }
    }

    /// The hidden name of the last `@@` label, or for `@F` of the next.
    pub(crate) fn anonymous_label(&self, word: &Token) -> Token {
        Token::word(
            &format!("@@ {}", self.module.anonymous_labels + u32::from(word.is("@f"))),
            word.span,
        )
    }
}
