//! How a client and an authority agree on a run. Nothing here has a socket, a timer or a store.

mod authority;
mod journal;
pub mod predictor;
mod wire;

pub use authority::{MemoryAuthority, Rejection};
pub use journal::{Cause, Entry};
pub use wire::{
    ApiError, CommandRequest, CreateRun, EventPage, Head, Receipt, RunReply, StepEvents,
};
