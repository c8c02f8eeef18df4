//! A fight part-way through its events, as a page shows it while they play.
//!
//! The rules give a state only after a whole command. These rebuild the moments in between from
//! the events alone, and must agree with that state once the last event is in.

mod duel;
mod skirmish;

pub use duel::duel_after;
pub use skirmish::{Piece, Roll, ShownSkirmish};
