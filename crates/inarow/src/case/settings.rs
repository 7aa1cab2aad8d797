//! What a case can set, in its own `PROG.CASE.toml` or for a whole folder in `cases.toml`.

use super::{CaseError, read_text};
use crate::common::{Base, DialectChoice, DisplayChoice, Extent, Reading};
use inarow_display::Device;
use inarow_grader::TomlFile;
use inarow_machine::Limits;
use serde::{Deserialize, Serialize};
use std::path::Path;

const VERSION: u32 = 1;
const FOLDER_SETTINGS: &str = "cases.toml";
const USUAL_STEPS: u64 = 500_000_000;
const USUAL_OUTPUT: usize = 4 << 20;
/// A transcript is held in memory, and can be many times as long as the output.
const MOST_OUTPUT: usize = 32 << 20;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub(crate) version: Option<u32>,
    /// Relative to the case's folder.
    pub(crate) sources: Option<Vec<String>>,
    pub(crate) dialect: Option<DialectChoice>,
    pub(crate) seed: Option<u64>,
    pub(crate) input: Option<Reading>,
    #[serde(alias = "max_steps")]
    pub(crate) max_steps: Option<u64>,
    #[serde(alias = "max_output")]
    pub(crate) max_output: Option<usize>,
    /// Whether the snapshot holds the display's last picture. It does if any of the next three is set.
    pub(crate) picture: Option<bool>,
    pub(crate) display: Option<Extent>,
    pub(crate) unit: Option<Extent>,
    pub(crate) base: Option<Base>,
}

impl Settings {
    /// Settings that say only which version they are.
    pub(crate) fn current() -> Self {
        Self { version: Some(VERSION), ..Self::default() }
    }

    pub(crate) fn of_folder(folder: &Path) -> Result<Self, CaseError> {
        Self::read(&folder.join(FOLDER_SETTINGS))
    }

    /// A file that does not exist sets nothing.
    pub(super) fn read(path: &Path) -> Result<Self, CaseError> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = read_text(path)?;
        let settings: Self = TomlFile::new(&path.to_string_lossy(), text.as_bytes())
            .and_then(|file| file.parse(VERSION))
            .map_err(|error| CaseError::Settings(error.to_string()))?;
        match settings.mistake() {
            Some(mistake) => Err(CaseError::Settings(format!("{}: {mistake}", path.display()))),
            None => Ok(settings),
        }
    }

    fn mistake(&self) -> Option<String> {
        if self.sources.as_ref().is_some_and(Vec::is_empty) {
            return Some("`sources` names no file".into());
        }
        let is_too_much = self.max_output.is_some_and(|bytes| bytes > MOST_OUTPUT);
        is_too_much.then(|| format!("`max-output` is past the limit of {MOST_OUTPUT} bytes"))
    }

    /// These settings, with the gaps filled from `inherited`.
    pub(super) fn or(self, inherited: Self) -> Self {
        Self {
            version: self.version,
            sources: self.sources.or(inherited.sources),
            dialect: self.dialect.or(inherited.dialect),
            seed: self.seed.or(inherited.seed),
            input: self.input.or(inherited.input),
            max_steps: self.max_steps.or(inherited.max_steps),
            max_output: self.max_output.or(inherited.max_output),
            picture: self.picture.or(inherited.picture),
            display: self.display.or(inherited.display),
            unit: self.unit.or(inherited.unit),
            base: self.base.or(inherited.base),
        }
    }

    /// What is said of the display, if the snapshot is to hold its picture.
    pub(super) fn pictured_display(&self) -> Option<inarow_display::Settings> {
        let choice = DisplayChoice { display: self.display, unit: self.unit, base: self.base };
        let stated = inarow_display::Settings::from(choice);
        self.picture.unwrap_or(!stated.is_empty()).then_some(stated)
    }

    /// Makes the snapshot hold the picture of `device`. A display that the source does not state is written down.
    pub(crate) fn hold_picture(&mut self, device: &Device) {
        self.picture = Some(true);
        if let Device::Given(bitmap) | Device::Guessed(bitmap) = device {
            (self.display, self.unit) = (Some(Extent(bitmap.display)), Some(Extent(bitmap.unit)));
            self.base = Some(Base(bitmap.base));
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits::new(self.max_steps.unwrap_or(USUAL_STEPS), self.max_output.unwrap_or(USUAL_OUTPUT))
    }

    /// Sets those of `limits` that differ from what the case would inherit.
    pub(crate) fn set_limits(&mut self, limits: Limits, inherited: Limits) {
        self.max_steps = Some(limits.steps).filter(|&steps| steps != inherited.steps);
        self.max_output = Some(limits.output_bytes.min(MOST_OUTPUT))
            .filter(|&bytes| bytes != inherited.output_bytes);
    }
}
