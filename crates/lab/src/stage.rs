//! A program that starts as one case of a lab needs it to.

use crate::case::Case;
use crate::entry::Entry;
use crate::setting::Setting;
use crate::subject::{Obstacle, Subject};
use inarow_machine::{
    Boot, Call, Chart, Guest, Home, Platform, Program, Role, Variable, VirtualFiles,
};
use inarow_source::Place;
use std::sync::Arc;

/// The files that a lab gives its programs to read, each with its name.
pub(crate) type DataFiles = Arc<[(String, Vec<u8>)]>;

/// For a call, it starts at the label with the arguments in place, and ends when that returns. Any host can run it.
pub struct Stage {
    pub(crate) subject: Arc<Subject>,
    pub(crate) entry: Option<Entry>,
    files: DataFiles,
}

impl Stage {
    pub(crate) fn new(
        subject: &Arc<Subject>,
        case: &Case,
        setting: &Setting,
        files: &DataFiles,
    ) -> Result<Self, Obstacle> {
        let entry =
            case.call.as_ref().map(|call| Entry::new(subject, call, setting)).transpose()?;
        Ok(Self { subject: subject.clone(), entry, files: files.clone() })
    }

    /// The files that the program may read.
    pub fn files(&self) -> &[(String, Vec<u8>)] {
        &self.files
    }

    pub fn virtual_files(&self) -> VirtualFiles {
        let mut files = VirtualFiles::default();
        self.files.iter().for_each(|(name, bytes)| files.insert(name, bytes.clone()));
        files
    }

    /// Whether the guest has come back from the call.
    pub fn has_returned(&self, guest: &dyn Guest) -> bool {
        self.entry
            .as_ref()
            .is_some_and(|entry| self.subject.chart.is_at(guest, entry.return_address))
    }
}

impl Program for Stage {
    fn boot(&self, boot: Boot) -> Box<dyn Guest> {
        let mut guest = self.subject.loaded.program.boot(boot);
        self.entry.iter().for_each(|entry| entry.apply(&mut *guest));
        guest
    }

    fn platform(&self) -> Platform {
        self.subject.loaded.program.platform()
    }

    fn symbol(&self, name: &str) -> Option<u32> {
        self.subject.loaded.program.symbol(name)
    }

    fn variables(&self) -> Vec<(String, u32)> {
        self.subject.loaded.program.variables()
    }

    fn texts(&self) -> Vec<Arc<str>> {
        self.subject.loaded.program.texts()
    }

    fn place(&self, address: u32) -> Option<Place> {
        self.subject.loaded.program.place(address)
    }

    /// The lab's data is among the variables, and hides any of the program's by the same name.
    fn chart(&self) -> Chart {
        let mut chart = self.subject.chart.clone();
        let Some(entry) = &self.entry else { return chart };
        let stack_pointer = entry.registers[chart.register_with(Role::StackPointer).unwrap_or(0)];
        chart.host_call = Some(Call::new(entry.address, entry.return_address, stack_pointer));
        chart.preset = entry.passed;
        let Some(span) = chart.code_at(entry.address).map(|code| code.span) else { return chart };
        // Instructions know variables by their index, so the lab's go in after the last global.
        let is_global = |variable: &Variable| matches!(variable.home, Home::Global(_));
        let at = chart.variables.partition_point(is_global);
        let mut added = Vec::new();
        for block in entry.blocks.iter().filter(|block| block.is_the_labs) {
            let hidden = chart.variables[..at].iter_mut().filter(|own| own.name == block.name);
            hidden.for_each(|own| own.name.insert_str(0, "own_"));
            let (home, length) =
                (Home::Global(block.addresses.start), block.addresses.len() as u32);
            added.push(Variable::new(block.name.clone(), span, home, length, Some(block.single)));
        }
        for code in &mut chart.code {
            let indexes = [&mut code.accesses, &mut code.points_to].into_iter().flatten();
            indexes.filter(|index| **index >= at).for_each(|index| *index += added.len());
        }
        chart.variables.splice(at..at, added);
        chart
    }
}
