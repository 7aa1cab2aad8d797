//! Input that reproduces a finding, and what was seen.

use serde::{Deserialize, Serialize};

/// `inarow run --fast --seed SEED --input INPUT --dialect DIALECT` replays `stdin`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Witness {
    /// The legal moves of the game that went wrong, as 0-based columns. With `no_gravity` they are cells, counted
    /// along the rows from the bottom left.
    pub moves: Vec<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_gravity: bool,
    /// All the input, in the program's own terms.
    pub stdin: String,
    /// `lines` or `keys`.
    pub input: String,
    pub seed: u64,
    pub dialect: String,
    /// For an endless loop, a `--max-steps` that ends the replay inside it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_steps: Option<u64>,
    /// The program's name for each column or cell. `moves` index it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<String>,
    /// The board after `moves` by the rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<Board>,
    /// The board that the program had. `None` if it showed none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actual: Option<Board>,
    /// What the program showed last, line by line. For a review it is the transcript.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub screen: Vec<Vec<Run>>,
    /// What its bitmap or LED display showed last, as a PNG file in Base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The random numbers that the grader chose, each as the number of the roll and its value, for `--random`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub random: Vec<(u64, u32)>,
    /// The data files of the submission that the program was given, under the names by which it opens them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    /// The illegal input that was tried between the moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<Refused>,
    /// The cells in question, such as a missed line, as column and row from the bottom left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marked: Vec<[u8; 2]>,
    /// The program's board after each of `moves`. `None` where it showed none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<Option<Board>>,
    /// How the program draws the tokens of whoever moved first and second, if it draws them as text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tokens: Vec<Run>,
    /// For a lab, the call that was made and what differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lab: Option<inarow_lab::Evidence>,
}

/// Input that the program should refuse.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Refused {
    /// How many legal moves came before it.
    pub after: usize,
    pub typed: String,
}

/// Rows from the top. A cell is `.` if empty, `1` or `2` for whoever moved first or second, or `?` for anything else.
pub type Board = Vec<String>;

/// Text in one style. It holds no control characters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    pub text: String,
    /// An ANSI colour index from 0 to 15. `None` is white on black.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foreground: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub background: Option<u8>,
}
