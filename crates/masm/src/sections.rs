//! Where a pass puts code and data.

use crate::assembler::Assembler;
use crate::error::{Error, Result};
use crate::limits;
use crate::outline::Origin;
use inarow_source::Span;
use inarow_x86::{Image, Instruction, Mnemonic, Size, layout};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Code,
    Data,
    /// `.data?`
    Blank,
    /// `.const`, and data that is defined in `.code`.
    Constant,
}

/// The addresses that depend on the sizes of sections, and so come from the pass before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bases {
    blank: u32,
    constant: u32,
}

impl Default for Bases {
    fn default() -> Self {
        Sections::default().bases_needed()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Sections {
    /// The code, the data and the constants so far.
    pub(crate) image: Image,
    /// For each instruction.
    pub(crate) origins: Vec<Origin>,
    blank_bytes: usize,
}

impl Sections {
    pub(crate) fn bases_needed(&self) -> Bases {
        let after_data =
            if self.blank_bytes == 0 { 0 } else { self.image.data.len().next_multiple_of(16) };
        let constant = Image::constants_address(self.image.constants.len());
        Bases { blank: layout::DATA + after_data as u32, constant }
    }

    /// The image, with `.data?` after `.data`.
    pub(crate) fn finish(mut self) -> (Image, Vec<Origin>) {
        if self.blank_bytes > 0 {
            let start = self.image.data.len().next_multiple_of(16);
            self.image.data.resize(start + self.blank_bytes, 0);
        }
        (self.image, self.origins)
    }
}

impl Assembler<'_> {
    /// The address of the next thing to go into a section.
    pub(crate) fn location(&self, section: Section) -> u32 {
        let image = &self.sections.image;
        match section {
            Section::Code => layout::CODE + image.code.len() as u32,
            Section::Data => layout::DATA + image.data.len() as u32,
            Section::Blank => self.bases.blank + self.sections.blank_bytes as u32,
            Section::Constant => self.bases.constant + image.constants.len() as u32,
        }
    }

    /// The section that data defined here goes into.
    pub(crate) fn data_section(&self, at: Span) -> Result<Section> {
        match self.module.section {
            Some(Section::Code) => Ok(Section::Constant),
            Some(section) => Ok(section),
            None => {
                Err(Error::new(at, "data must be inside a segment").tip("put `.data` before it"))
            }
        }
    }

    pub(crate) fn put_data(&mut self, bytes: &[u8], at: Span) -> Result {
        let section = self.data_section(at)?;
        if self.module.section == Some(Section::Code) && !self.is_after_data_in_code() {
            self.emit(Instruction::new(Mnemonic::Data, Size::Byte, []), Origin::Generated, at)?;
        }
        let Sections { image, blank_bytes, .. } = &mut self.sections;
        if image.data.len() + *blank_bytes + bytes.len() > limits::DATA_BYTES {
            return Err(limits::too_much_data(at));
        }
        match section {
            Section::Data => image.data.extend_from_slice(bytes),
            Section::Blank => *blank_bytes += bytes.len(),
            _ if image.constants.len() + bytes.len() > limits::CONSTANT_BYTES => {
                return Err(Error::past_limit(
                    at,
                    format!("{} MiB of constants", limits::CONSTANT_BYTES >> 20),
                ));
            }
            _ => image.constants.extend_from_slice(bytes),
        }
        Ok(())
    }

    pub(crate) fn is_after_data_in_code(&self) -> bool {
        self.sections.image.code.last().is_some_and(|last| last.mnemonic == Mnemonic::Data)
    }

    /// Makes sure that code can go here, and that the procedure's frame is set up first.
    pub(crate) fn begin_code(&mut self, at: Span) -> Result {
        if self.module.section != Some(Section::Code) {
            // Carry on as if it were there, or every later line would be blamed too.
            self.module.section = Some(Section::Code);
            self.report(
                Error::new(at, "code must be in the code segment").tip("put `.code` before it"),
            );
        }
        self.write_prologue()
    }

    pub(crate) fn emit(&mut self, instruction: Instruction, origin: Origin, at: Span) -> Result {
        self.begin_code(at)?;
        limits::check_instructions(self.sections.origins.len(), at)?;
        let origin = if self.is_built_in(at) { Origin::LibraryMacro } else { origin };
        let site = self.site(at);
        self.sections.image.code.push(instruction);
        self.sections.image.spans.push(site);
        self.sections.origins.push(origin);
        Ok(())
    }
}
