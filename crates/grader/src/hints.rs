//! What a person can tell the grader about a program that it could not learn by itself.

use crate::toml_file::{FileError, TomlFile};
use inarow_loader::Dialect;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;

const VERSION: u32 = 1;

/// An override. Whatever it leaves out is still learned. An empty answer is the Enter key.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hints {
    version: Option<u32>,
    #[serde(deserialize_with = "dialect")]
    pub dialect: Option<Dialect>,
    pub(crate) seed: u64,
    /// The answers from the start of the program towards its first move.
    pub(crate) opening: Vec<String>,
    /// What to type for each column from the left, or with no gravity for each cell in reading order.
    pub(crate) columns: Vec<String>,
    /// The answer to any prompt that contains the key.
    pub(crate) answers: BTreeMap<String, String>,
}

impl Hints {
    /// Reads an override file. `file_name` is for messages.
    ///
    /// # Errors
    /// At the first mistake, with its line.
    pub fn parse(file_name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        TomlFile::new(file_name, bytes)?.parse(VERSION)
    }
}

fn dialect<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Dialect>, D::Error> {
    String::deserialize(deserializer)?.parse().map(Some).map_err(serde::de::Error::custom)
}
