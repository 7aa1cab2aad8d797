//! One game of a family: a value for each trait, and any faults.

use crate::family::{Family, Fault};
use crate::template;
use std::collections::BTreeMap;
use std::fmt;
use std::str::Split;

pub(crate) struct Style {
    pub family: &'static Family,
    pub faults: Vec<&'static Fault>,
    values: BTreeMap<&'static str, &'static str>,
}

impl Style {
    /// `choose` picks among the values of each trait.
    pub(crate) fn new(
        family: &'static Family,
        mut choose: impl FnMut(&str, Split<'static, char>) -> Option<&'static str>,
    ) -> Self {
        let choice = |&(name, values): &(&'static str, &'static str)| {
            (name, choose(name, values.split(' ')).expect("a value"))
        };
        let mut style =
            Self { family, faults: Vec::new(), values: family.traits.iter().map(choice).collect() };
        style.settle();
        style
    }

    pub(crate) fn with(mut self, settings: &'static str) -> Self {
        self.set(settings);
        self.settle();
        self
    }

    pub(crate) fn with_fault(mut self, fault: &'static Fault) -> Self {
        self.faults.push(fault);
        self.set(self.family.fault_needs);
        self.set(fault.needs);
        self.settle();
        self.set(fault.needs);
        self
    }

    pub(crate) fn with_faults(self, names: &str) -> Self {
        let faults = self.family.faults;
        let named = |name| faults.iter().find(|fault| fault.name == name).expect(name);
        names.split(' ').map(named).fold(self, Self::with_fault)
    }

    pub(crate) fn source(&self) -> String {
        template::expand(&self.family.template.concat(), |condition| self.holds(condition))
    }

    pub(crate) fn value(&self, name: &str) -> &'static str {
        self.values[name]
    }

    /// Whether all the terms of a condition such as `read=key|line frame!=bars` are true.
    pub(crate) fn holds(&self, condition: &str) -> bool {
        condition.split_whitespace().all(|term| {
            let (name, values) = term.split_once('=').expect("NAME=VALUE");
            let (name, is_wanted) = name.strip_suffix('!').map_or((name, true), |n| (n, false));
            let matches = values.split('|').filter(|value| self.has(name, value)).count();
            (matches > 0) == is_wanted
        })
    }

    /// A misspelt name would silently leave a trait untested, so it panics.
    fn has(&self, name: &str, value: &str) -> bool {
        if name == "fault" {
            assert!(self.family.faults.iter().any(|fault| fault.name == value), "fault={value}");
            return self.faults.iter().any(|fault| fault.name == value);
        }
        let is_known = |&(known, values): &(&str, &str)| {
            known == name && values.split(' ').any(|known| known == value)
        };
        assert!(self.family.traits.iter().any(is_known), "{name}={value}");
        self.values[name] == value
    }

    fn set(&mut self, settings: &'static str) {
        for setting in settings.split_whitespace() {
            let (name, value) = setting.split_once('=').expect("NAME=VALUE");
            if !self.has(name, value) {
                self.values.insert(name, value);
            }
        }
    }

    fn settle(&mut self) {
        for (condition, settings) in self.family.implications {
            if self.holds(condition) {
                self.set(settings);
            }
        }
    }
}

/// The faults, and the traits that are not plain.
impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.family.name)?;
        self.faults.iter().try_for_each(|fault| write!(f, " fault={}", fault.name))?;
        for (name, values) in self.family.traits {
            if values.split(' ').next() != Some(self.values[name]) {
                write!(f, " {name}={}", self.values[name])?;
            }
        }
        Ok(())
    }
}
