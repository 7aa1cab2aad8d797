//! A program that is ready to start.

use crate::devices::is_store;
use crate::tuned::{Code, translate};
use crate::{Dialect, Image, Machine};
use inarow_machine::{Boot, Chart, Guest, Platform, Program};
use inarow_source::Place;
use std::any::Any;
use std::sync::{Arc, OnceLock};

/// How a program is run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    #[default]
    Tuned,
    /// One instruction at a time. The tuned way is tested against this one.
    Plain,
    /// Like `Plain`, but the text can be read and written, and data can be run.
    SelfModifying,
}

/// An [`Image`] with its code translated. Clones and all the machines started from them share it.
#[derive(Clone)]
pub struct Executable(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) image: Image,
    pub(crate) mode: Mode,
    pub(crate) code: Option<Code>,
    code_without_stores: OnceLock<Code>,
}

impl Shared {
    /// Tuned code that leaves every store to the plain way, where an observer can see it.
    pub(crate) fn code_without_stores(&self) -> Option<&Code> {
        let without_stores = || translate(&self.image, |instruction| !is_store(instruction));
        self.code.as_ref().map(|_| self.code_without_stores.get_or_init(without_stores))
    }
}

impl Executable {
    pub fn new(image: Image, mode: Mode) -> Self {
        let is_tuned = mode == Mode::Tuned && !image.delayed_branches;
        let code = is_tuned.then(|| translate(&image, |_| true));
        Self(Arc::new(Shared { image, mode, code, code_without_stores: OnceLock::new() }))
    }

    pub fn image(&self) -> &Image {
        &self.0.image
    }

    /// Like [`Program::boot`], for a host that needs more than the [`Guest`] interface.
    pub fn start(&self, boot: Boot) -> Machine {
        Machine::new(self.clone(), boot)
    }

    /// Lets a MIPS guest go on with this code in place of its own, which must lie at the same addresses.
    pub fn take_over(&self, guest: &mut dyn Guest) {
        if let Some(machine) = (guest as &mut dyn Any).downcast_mut::<Machine>()
            && !Arc::ptr_eq(&machine.program.0, &self.0)
        {
            machine.program = self.clone().into();
        }
    }
}

impl Program for Executable {
    fn boot(&self, boot: Boot) -> Box<dyn Guest> {
        Box::new(self.start(boot))
    }

    fn platform(&self) -> Platform {
        if self.image().dialect == Dialect::Spim { Platform::Spim } else { Platform::Mars }
    }

    fn symbol(&self, name: &str) -> Option<u32> {
        self.image().data_labels.get(name).copied()
    }

    fn chart(&self) -> Chart {
        self.image().chart()
    }

    fn variables(&self) -> Vec<(String, u32)> {
        let mut variables = Vec::from_iter(self.image().data_labels.clone());
        variables.sort_by_key(|&(_, address)| address);
        variables
    }

    fn texts(&self) -> Vec<Arc<str>> {
        self.image().map.sources.texts().cloned().collect()
    }

    fn place(&self, address: u32) -> Option<Place> {
        let image = self.image();
        image.statement(address).map(|statement| image.map.place(statement.origin))
    }
}
