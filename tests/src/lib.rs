//! What the cross-crate tests and benchmarks share.

mod chooser;
mod games;
mod shipped;
mod shown;

pub use chooser::Chooser;
pub use games::{Recorded, Recording};
pub use shipped::{attack, shipped, shipped_encounter, shipped_scenarios};
pub use shown::check_shown_game;
