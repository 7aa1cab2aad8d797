//! The passes over the source, and the state of one pass.

use crate::directives::{Blocks, Local, Module, OpenProcedure, OpenStructure};
use crate::error::{Blame, Details, Error, Failure, Result};
use crate::include::BuiltIns;
use crate::limits::{self, Budget};
use crate::outline::Outline;
use crate::sections::{Bases, Sections};
use crate::symbols::{Symbols, Table};
use inarow_source::{Diagnostic, FileId, Folder, Sources, Span};
use inarow_x86::Executable;
use std::path::PathBuf;
use std::rc::Rc;

/// A program that assembled.
#[derive(Debug)]
#[non_exhaustive]
pub struct Assembly {
    pub executable: Executable,
    pub outline: Outline,
    /// Warnings, and what ECHO printed.
    pub diagnostics: Vec<Diagnostic>,
}

/// Assembles each file as a module, and links them.
///
/// # Errors
/// When a file cannot be read or the program does not assemble.
pub fn assemble(folder: &dyn Folder, paths: &[PathBuf]) -> std::result::Result<Assembly, Failure> {
    let mut sources = Sources::default();
    let mut files = Vec::new();
    for path in paths {
        let file = sources.open(folder, path).map_err(Failure::Source)?;
        if !files.contains(&file) {
            files.push(file);
        }
    }
    let Some(&first) = files.first() else {
        return Err(Failure::Rejected(vec![Diagnostic::error("there is no source file")]));
    };
    let built_ins = BuiltIns::add_to(&mut sources);
    let mut pass = Assembler::new(folder, sources, built_ins, Table::default(), Bases::default());
    for _ in 1..limits::PASSES {
        pass.run(&files);
        if pass.has_settled() || pass.blame == Some(Blame::PastLimit) {
            return pass.finish();
        }
        pass = pass.next();
    }
    pass.run(&files);
    pass.report_unsettled(Span::new(first, 0..0));
    pass.finish()
}

/// One pass. Each module of this crate adds the methods for its part of the language.
pub(crate) struct Assembler<'a> {
    pub(crate) folder: &'a dyn Folder,
    pub(crate) sources: Sources,
    pub(crate) built_ins: BuiltIns,
    pub(crate) symbols: Symbols,
    pub(crate) bases: Bases,
    pub(crate) sections: Sections,
    pub(crate) entry: Option<(u32, Span)>,
    pub(crate) outline: Outline,
    pub(crate) locals: Vec<Local>,

    pub(crate) module: Module,
    pub(crate) procedure: Option<OpenProcedure>,
    /// The outermost first.
    pub(crate) structures: Vec<OpenStructure>,
    pub(crate) blocks: Blocks,

    /// The name and the call of each macro that is being expanded, the outermost first.
    pub(crate) expansions: Vec<(Rc<str>, Span)>,
    /// How many macros, repeat blocks and includes are open.
    pub(crate) nesting: usize,
    /// How many names have been made for the LOCALs of macros.
    pub(crate) unique_names: u32,
    pub(crate) budget: Budget,

    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) blame: Option<Blame>,
    /// How many errors there have been, kept or not.
    reports: usize,
}

impl<'a> Assembler<'a> {
    fn new(
        folder: &'a dyn Folder,
        sources: Sources,
        built_ins: BuiltIns,
        before: Table,
        bases: Bases,
    ) -> Self {
        Self {
            folder,
            sources,
            built_ins,
            symbols: Symbols::after(before),
            bases,
            sections: Sections::default(),
            entry: None,
            outline: Outline::default(),
            locals: Vec::new(),
            module: Module::default(),
            procedure: None,
            structures: Vec::new(),
            blocks: Blocks::default(),
            expansions: Vec::new(),
            nesting: 0,
            unique_names: 0,
            budget: Budget::default(),
            diagnostics: Vec::new(),
            blame: None,
            reports: 0,
        }
    }

    fn next(self) -> Self {
        let bases = self.sections.bases_needed();
        Self::new(self.folder, self.sources, self.built_ins, self.symbols.now, bases)
    }

    fn run(&mut self, files: &[FileId]) {
        for &file in files {
            let outcome = self.assemble_module(file);
            self.check(outcome);
        }
        self.resolve_block_jumps();
        if self.blame.is_none() {
            let outcome = self.link(files[0]).and_then(|()| self.check_short_jumps());
            self.check(outcome);
        }
    }

    fn has_settled(&self) -> bool {
        self.symbols.now == self.symbols.before && self.bases == self.sections.bases_needed()
    }

    fn report_unsettled(&mut self, otherwise: Span) {
        if self.blame.is_some() || self.has_settled() {
            return;
        }
        let Symbols { now, before, .. } = &self.symbols;
        let changed = now.iter().filter(|&(key, symbol)| before.get(key) != Some(symbol));
        let span = changed.map(|(_, symbol)| symbol.span).min().unwrap_or(otherwise);
        self.report(Error::new(span, "this value never settles, because it depends on itself"));
    }

    fn finish(mut self) -> std::result::Result<Assembly, Failure> {
        match self.blame {
            Some(Blame::Mistake) => return Err(Failure::Rejected(self.diagnostics)),
            Some(Blame::Unsupported) => return Err(Failure::Unsupported(self.diagnostics)),
            Some(Blame::PastLimit) => return Err(Failure::PastLimit(self.diagnostics)),
            None => {}
        }
        self.note_names();
        let (mut image, origins) = self.sections.finish();
        self.outline.origins = origins;
        image.procedures = self
            .outline
            .procedures
            .iter()
            .map(|each| (each.name.clone(), each.code.clone()))
            .collect();
        image.variables = self
            .outline
            .variables
            .iter()
            .map(|each| (each.name.clone(), each.addresses.start))
            .collect();
        image.sources = self.sources;
        Ok(Assembly {
            executable: Executable::new(image),
            outline: self.outline,
            diagnostics: self.diagnostics,
        })
    }

    /// Where the author would look for `span`: inside a macro, at the call.
    pub(crate) fn site(&self, span: Span) -> Span {
        self.expansions.first().map_or(span, |&(_, call)| call)
    }

    pub(crate) fn is_built_in(&self, span: Span) -> bool {
        self.built_ins.contains(span.file())
    }

    /// Whether to read no further: at END, and past a limit.
    pub(crate) fn is_finished(&self) -> bool {
        self.module.has_ended || self.blame == Some(Blame::PastLimit)
    }

    /// Whether a further diagnostic would be shown, and so is worth a search for a tip.
    pub(crate) fn has_room_for_tips(&self) -> bool {
        self.reports < 20 && !self.symbols.before.is_empty()
    }

    pub(crate) fn check(&mut self, outcome: Result) {
        if let Err(error) = outcome {
            self.report(error);
        }
    }

    /// Records an error. Those of all passes but the last are thrown away.
    pub(crate) fn report(&mut self, Error(details): Error) {
        let blame = Some(details.blame);
        self.reports += 1;
        // Beside something unsupported, or a limit, other errors are likely to be our doing.
        if blame > self.blame {
            self.diagnostics.retain(|diagnostic| !diagnostic.is_error());
        } else if blame < self.blame
            || blame == Some(Blame::PastLimit)
            || self.reports > limits::DIAGNOSTICS
        {
            return;
        }
        self.blame = blame;
        let diagnostic = self.describe(*details);
        if !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Records a warning or a notice.
    pub(crate) fn remark(&mut self, remark: Diagnostic, at: Span) {
        if self.diagnostics.len() < limits::DIAGNOSTICS {
            self.diagnostics.push(remark.at(self.sources.place(self.site(at))));
        }
    }

    fn describe(&self, Details { span, message, tip, note, .. }: Details) -> Diagnostic {
        let place = |span| self.sources.place(span);
        let mut diagnostic = Diagnostic::error(message).at(place(self.site(span))).with_tip(tip);
        if let Some((name, _)) = self.expansions.last() {
            let inside = (!self.is_built_in(span)).then(|| place(span));
            diagnostic = diagnostic.with_note(format!("in the expansion of `{name}`"), inside);
        }
        match note {
            Some((message, span)) if self.is_built_in(span) => {
                let file = self.sources.path(span.file()).display();
                diagnostic
                    .with_note(format!("{} in {file}", message.trim_end_matches(" here")), None)
            }
            Some((message, span)) => diagnostic.with_note(message, place(span)),
            None => diagnostic,
        }
    }
}
