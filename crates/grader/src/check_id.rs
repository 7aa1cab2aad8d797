//! The names of the checks.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

macro_rules! check_ids {
    ($($variant:ident = $name:literal,)*) => {
        /// A check, in the order of reports.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum CheckId {
            $($variant,)*
            /// A case of a lab, by the id that its file gives it.
            Case(&'static str),
        }

        impl CheckId {
            const ALL: &[CheckId] = &[$(Self::$variant,)*];

            /// The id that assignment files and results use.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Case(name) => name,
                }
            }
        }
    };
}

check_ids! {
    Assembles = "assembles",
    Welcome = "welcome",
    Menu = "menu",
    RulesPage = "rules-page",
    EmptyBoard = "empty-board",
    Drop = "drop",
    Turns = "turns",
    RejectRange = "reject-range",
    RejectFull = "reject-full",
    RejectText = "reject-text",
    RejectMessage = "reject-message",
    WinHorizontal = "win-horizontal",
    WinVertical = "win-vertical",
    WinDiagonal = "win-diagonal",
    NoFalseWin = "no-false-win",
    Winner = "winner",
    Draw = "draw",
    FinalBoard = "final-board",
    EveryPosition = "every-position",
    Replay = "replay",
    NoCrash = "no-crash",
    ClearsScreen = "clears-screen",
    Colours = "colours",
    RandomStart = "random-start",
    VsComputer = "vs-computer",
    ComputerVsComputer = "computer-vs-computer",
    WaitsForKey = "waits-for-key",
    CallingConvention = "calling-convention",
    SourceInvoke = "source-invoke",
    SourceDotDirectives = "source-dot-directives",
    SourceUses = "source-uses",
    SourceStack = "source-stack",
    SourceGlobals = "source-globals",
    SourceProcedureLength = "source-procedure-length",
    SourceDocstrings = "source-docstrings",
    SourceComments = "source-comments",
    PackageZipName = "package-zip-name",
    PackageNoFolder = "package-no-folder",
    PackageSourceName = "package-source-name",
    PackageHeader = "package-header",
    PackageReadme = "package-readme",
    ExtraStatistics = "extra-statistics",
    ExtraDelay = "extra-delay",
    ExtraFalling = "extra-falling",
    ExtraColours = "extra-colours",
}

/// What a check looks at, which decides how it is scored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckKind {
    Assembly,
    /// The behaviour of the running program.
    Play,
    Source,
    Package,
    /// Never deducted.
    Extra,
}

impl CheckId {
    /// An id is `Copy`, so each distinct name is kept, once, for as long as the process runs.
    pub(crate) fn case(name: &str) -> Self {
        static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = names.get(name).copied().unwrap_or_else(|| String::leak(name.into()));
        names.insert(kept);
        Self::Case(kept)
    }

    pub fn is_case(self) -> bool {
        matches!(self, Self::Case(_))
    }

    /// The built-in check of this name, or else a case. Only an assignment can tell whether there is such a case.
    pub fn named(name: &str) -> Self {
        Self::built_in(name).unwrap_or_else(|| Self::case(name))
    }

    fn built_in(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|id| id.name().eq_ignore_ascii_case(name))
    }

    /// Reads the id of a result, which may be a lab's.
    pub(crate) fn deserialize_any<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(from)?))
    }

    pub fn kind(self) -> CheckKind {
        match self.name().split('-').next() {
            _ if self.is_case() => CheckKind::Play,
            Some("assembles") => CheckKind::Assembly,
            Some("source") => CheckKind::Source,
            Some("package") => CheckKind::Package,
            Some("extra") => CheckKind::Extra,
            _ => CheckKind::Play,
        }
    }
}

impl fmt::Display for CheckId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for CheckId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for CheckId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::built_in(&name).ok_or_else(|| {
            let tip = inarow_source::nearest(&name, Self::ALL.iter().map(|id| id.name()));
            let tip = tip.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            D::Error::custom(format!("`{name}` is not a check{tip}"))
        })
    }
}
