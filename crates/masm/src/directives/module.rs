//! The directives that shape a module: its model, segments, options, public names and END.

use super::procedure::Holder;
use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::expression::{Form, Value};
use crate::sections::Section;
use crate::symbols::Meaning;
use crate::syntax::{Cursor, Reader, Token, reserved, span_of, split_commas};
use crate::types::Type;
use inarow_source::{FileId, Span};
use inarow_x86::Register;

/// They choose a processor or shape the listing, and neither changes what a valid program does.
const WITHOUT_EFFECT: &str = ".8086 .186 .286 .286p .386 .386p .486 .486p .586 .586p .686 .686p .8087 .287 .387 .no87 \
    .mmx .xmm .k3d .stack .list .nolist .xlist .listall .listif .nolistif .lfcond .sfcond .tfcond .listmacro \
    .nolistmacro .listmacroall .lall .sall .xall .cref .nocref .xcref .alpha .seq";

/// The state that each source file starts afresh.
#[derive(Debug, Default)]
pub(crate) struct Module {
    pub(crate) section: Option<Section>,
    has_model: bool,
    /// A 64-bit program has no .model, and names no entry point after END.
    ends_like_64_bit: bool,
    /// Whether callers take arguments off the stack, as in C, where a procedure does not say.
    pub(crate) caller_cleans: bool,
    radix: Option<u32>,
    /// The type that ASSUME says each register points to.
    pub(crate) assumed: [Option<Type>; 8],
    pub(crate) labels_are_global: bool,
    pub(crate) procedures_are_private: bool,
    pub(crate) omits_prologues: bool,
    pub(crate) omits_epilogues: bool,
    pub(crate) links_other_library: bool,
    pub(super) holders: Vec<Holder>,
    /// How many `@@` labels there have been.
    pub(crate) anonymous_labels: u32,
    /// The built-in files that have been included.
    pub(crate) included: Vec<FileId>,
    /// Each name, and whether it must be defined here.
    publics: Vec<(Token, bool)>,
    pub(crate) end: Option<Span>,
    pub(crate) has_ended: bool,
}

impl Module {
    pub(crate) fn radix(&self) -> u32 {
        self.radix.unwrap_or(10)
    }
}

impl Assembler<'_> {
    pub(crate) fn assemble_module(&mut self, file: FileId) -> Result {
        self.module = Module::default();
        (self.symbols.module, self.symbols.keeps_case) = (self.symbols.new_scope(), false);
        let text = self.sources.text(file).clone();
        let last_line = text.trim_end().rfind('\n').map_or(0, |at| at + 1)..text.trim_end().len();
        let last_line = Span::new(file, last_line);
        let is_bare_end = |line: &str| {
            line.split(';').next().is_some_and(|code| code.trim().eq_ignore_ascii_case("end"))
        };
        self.module.ends_like_64_bit = text.lines().any(is_bare_end);
        self.predefine(last_line)?;
        self.assemble_lines(Reader::of_file(&text, file), last_line)?;
        self.check_all_closed(last_line);
        for (name, is_required) in std::mem::take(&mut self.module.publics) {
            let outcome = self.publish(&name, is_required);
            self.check(outcome);
        }
        if self.module.has_ended {
            return Ok(());
        }
        Err(Error::new(last_line, "the file has no END directive").tip("finish it with `END main`"))
    }

    fn check_all_closed(&mut self, end: Span) {
        if let Some(structure) = std::mem::take(&mut self.structures).first() {
            self.report(Error::new(structure.span, "this structure has no ENDS"));
        }
        self.check_procedures_closed(end);
        self.check_blocks_closed();
    }

    fn publish(&mut self, name: &Token, is_required: bool) -> Result {
        match self.symbols.meaning(name) {
            Some(Meaning::Value(value) | Meaning::Assigned(value)) => {
                self.export(name, value.clone())
            }
            Some(&Meaning::Procedure { address: Some(address), .. }) => {
                self.export(name, Value::label(address))
            }
            None if is_required => Err(self.undefined(name)),
            _ => Ok(()),
        }
    }

    /// Runs the directive if it is one of these, and says whether it was.
    pub(super) fn module_directive(&mut self, keyword: &Token, cursor: Cursor) -> Result<bool> {
        let mut items =
            split_commas(cursor.rest()).into_iter().map(|item| Cursor::new(item, keyword.span));
        match &*keyword.key {
            ".code" => self.enter(Section::Code, keyword)?,
            ".data" => self.enter(Section::Data, keyword).and(cursor.finish())?,
            ".data?" => self.enter(Section::Blank, keyword).and(cursor.finish())?,
            ".const" => self.enter(Section::Constant, keyword).and(cursor.finish())?,
            ".model" => self.model(cursor)?,
            ".radix" => self.set_radix(cursor)?,
            "end" => self.end(cursor)?,
            "option" => items.try_for_each(|item| self.option(item))?,
            "assume" => items.try_for_each(|item| self.assume(item))?,
            "extern" | "extrn" | "externdef" => {
                items.try_for_each(|item| self.external(item, keyword.is("externdef")))?
            }
            "public" => self
                .module
                .publics
                .extend(items.filter_map(|item| Some((item.rest().last()?.clone(), true)))),
            key => return Ok(WITHOUT_EFFECT.split_whitespace().any(|known| known == key)),
        }
        Ok(true)
    }

    fn enter(&mut self, section: Section, keyword: &Token) -> Result {
        self.module.section = Some(section);
        if std::mem::replace(&mut self.module.has_model, true) {
            return Ok(());
        }
        if self.module.ends_like_64_bit && self.blame.is_none() {
            return Err(Error::unsupported(
                keyword.span,
                format!("{} (a file with no .model)", reserved::X64),
            ));
        }
        Err(Error::new(keyword.span, format!("{} comes before any .model", keyword.text))
            .tip("start the file with `INCLUDE Irvine32.inc`, which has the .model directive"))
    }

    /// Only the first model counts.
    fn model(&mut self, mut cursor: Cursor) -> Result {
        let model = cursor.name()?;
        if std::mem::replace(&mut self.module.has_model, true) {
            return Ok(());
        }
        self.module.caller_cleans = cursor.rest().iter().any(|word| word.is("c"));
        match &*model.key {
            "flat" => Ok(()),
            "tiny" | "small" | "medium" | "compact" | "large" | "huge" => Err(Error::unsupported(
                model.span,
                format!("{} (`.model {}`)", reserved::DOS, model.text),
            )),
            _ => Err(Error::new(model.span, format!("`{}` is not a memory model", model.text))
                .tip("write `.model flat, stdcall`")),
        }
    }

    fn set_radix(&mut self, cursor: Cursor) -> Result {
        self.module.radix = None;
        let radix @ 2..=16 = self.constant(cursor.rest(), cursor.last)? else {
            return Err(Error::new(cursor.last, "the radix must be from 2 to 16"));
        };
        self.module.radix = Some(radix as u32);
        Ok(())
    }

    fn end(&mut self, cursor: Cursor) -> Result {
        (self.module.has_ended, self.module.end) = (true, Some(cursor.last));
        if cursor.is_done() {
            return Ok(());
        }
        let (start, span) =
            (self.evaluate(cursor.rest(), cursor.last)?, span_of(cursor.rest(), cursor.last));
        if !matches!(start.form, Form::Label | Form::Unknown) {
            return Err(Error::new(span, "END must name the procedure that runs first"));
        }
        self.entry.get_or_insert((start.number as u32, span));
        Ok(())
    }

    fn option(&mut self, mut cursor: Cursor) -> Result {
        let name = cursor.name()?;
        let value = cursor.rest().get(1).map_or("", |value| &value.key);
        match (&*name.key, value) {
            ("casemap", _) => self.symbols.keeps_case = value == "none",
            ("scoped" | "noscoped", _) => self.module.labels_are_global = name.is("noscoped"),
            ("proc", _) => self.module.procedures_are_private = value == "private",
            ("language", "c" | "stdcall") => self.module.caller_cleans = value == "c",
            ("prologue", "none" | "prologuedef") => self.module.omits_prologues = value == "none",
            ("epilogue", "none" | "epiloguedef") => self.module.omits_epilogues = value == "none",
            (
                "ljmp" | "expr32" | "nodotname" | "noreadonly" | "nom510" | "nooldmacros"
                | "nooldstructs",
                _,
            ) => {}
            _ => return Err(Error::unsupported(name.span, format!("OPTION {}", name.text))),
        }
        Ok(())
    }

    /// `register:PTR type` or `register:NOTHING`. What is assumed of segments does not matter.
    fn assume(&mut self, mut cursor: Cursor) -> Result {
        let Some(register) = Register::named(&cursor.name()?.key) else { return Ok(()) };
        cursor.expect(":")?;
        let pointee = cursor.eat("ptr").then(|| self.parse_type(&mut cursor)).transpose()?;
        self.module.assumed[register.number()] = pointee;
        Ok(())
    }

    /// `name:type`, where the type may be PROC or ABS.
    fn external(&mut self, mut cursor: Cursor, may_be_defined_here: bool) -> Result {
        cursor.take_if(|word| word.is("c") || word.is("stdcall"));
        let name = cursor.name()?;
        cursor.expect(":")?;
        let like =
            match cursor.take_if(|word| matches!(&*word.key, "proc" | "near" | "near32" | "abs")) {
                Some(_) => Value::label(0),
                None if cursor.eat("proto") => return self.declare_procedure(name, cursor),
                None => Value::variable(Section::Data, 0, self.parse_type(&mut cursor)?, 1),
            };
        if may_be_defined_here {
            self.module.publics.push((name.clone(), false));
        }
        if self.symbols.defined(name).is_some() {
            return Ok(());
        }
        self.symbols.define_global(name, Meaning::External(like))
    }
}
