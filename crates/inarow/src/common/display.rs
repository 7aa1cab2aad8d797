//! The settings of the bitmap display, as flags and in a case's settings.

use inarow_display::{BASES, Settings, Size};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct DisplayChoice {
    /// The bitmap display's size in pixels [default: from the program's header comment, or its drawing]
    #[arg(long, value_name = "WxH", help_heading = Self::HEADING)]
    pub(crate) display: Option<Extent>,

    /// The pixels that one word of memory colours
    #[arg(long, value_name = "WxH", help_heading = Self::HEADING)]
    pub(crate) unit: Option<Extent>,

    /// Where the display's memory starts: global, gp, static, heap, mmio or an address
    #[arg(long, value_name = "BASE", help_heading = Self::HEADING)]
    pub(crate) base: Option<Base>,
}

impl DisplayChoice {
    pub(crate) const HEADING: &str = "Display and keyboard";

    /// Whether any setting is left for us to choose.
    pub(crate) fn is_open(self) -> bool {
        Settings::from(self).complete().is_none()
    }
}

impl From<DisplayChoice> for Settings {
    fn from(DisplayChoice { display, unit, base }: DisplayChoice) -> Self {
        Self::new(display.map(|it| it.0), unit.map(|it| it.0), base.map(|it| it.0))
    }
}

/// A size, written `512x256`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Extent(pub(crate) Size);

/// An address, written as a name or as a number.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Base(pub(crate) u32);

impl FromStr for Extent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Base {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('$').to_lowercase();
        let named = BASES.iter().find(|(name, _)| *name == text).map(|&(_, address)| address);
        let number = match text.strip_prefix("0x") {
            Some(digits) => u32::from_str_radix(digits, 16).ok(),
            None => text.parse().ok(),
        };
        let address = named.or(number).filter(|address| address.is_multiple_of(4));
        address.map(Self).ok_or_else(|| {
            "expected global, gp, static, heap, mmio, or an address that is a multiple of 4".into()
        })
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match BASES.iter().find(|&&(_, address)| address == self.0) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{:#010x}", self.0),
        }
    }
}

macro_rules! stored_as_text {
    ($($name:ident),*) => {$(
        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    )*};
}

stored_as_text!(Extent, Base);
