//! The one pipeline: a state and a command give a refusal, or a new state and its events.
//!
//! A [`State`] is a [`View`] plus its [`Secrets`]. The same rules run on both: [`State::apply`]
//! decides, and [`View::predict`] goes as far as the view's knowledge reaches.

mod attempt;
mod check;
mod command;
mod event;
mod execute;
mod fight;
mod refusal;
mod rehearse;
mod secrets;
mod settle;
mod state;
mod view;

pub use attempt::{Attempt, EndedAttempt, PastAttempts};
pub use command::Command;
pub use event::RunEvent;
pub(crate) use execute::{Execution, Halt};
pub use fight::Fight;
pub use refusal::Refusal;
pub use secrets::Secrets;
pub use state::{RunOptions, State};
pub use view::{Prediction, RunStatus, View};
