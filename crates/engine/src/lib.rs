//! The reference rules of Connect Four, tic-tac-toe and their kin, for any size of board. It knows no emulator.
//!
//! ```
//! use inarow_engine::{Direction, Outcome, Player, Position, Rules};
//!
//! let game = Position::from_moves(Rules::CONNECT4, &[3, 4, 3, 4, 3, 4])?;
//! assert_eq!(game.outcome(), None);
//!
//! let game = game.play(3)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Player::First)));
//! assert_eq!(game.winning_lines()[0].direction, Direction::Vertical);
//! # Ok::<(), inarow_engine::IllegalMove>(())
//! ```
//!
//! [`scenarios`] gives the games that show whether another program follows the same rules.

mod cells;
mod geometry;
mod player;
mod position;
mod rules;
mod scenario;

pub use geometry::{Cell, Direction, Line};
pub use player::{Outcome, Player};
pub use position::{IllegalMove, Position};
pub use rules::{Move, Rules, RulesError};
pub use scenario::{Aim, Scenario, scenarios};
