//! How a client and an authority agree on a run. Nothing here has a socket, a timer or a store.

mod authority;
pub mod envelope;
mod journal;
mod lobby;
mod memory;
pub mod predictor;
pub mod record;
mod replay;
mod save;
#[cfg(test)]
mod tests;
mod wire;

pub use authority::Rejection;
pub use journal::{Cause, Entry, Written};
pub use lobby::{
    AttemptPage, ClassOffer, Device, DeviceLink, DeviceList, Parent, PlayerReply, PlayerStatus,
    RedeemLink, RunPage, RunSummary, Scenario, ScenarioKind, ScenarioList,
};
pub use memory::MemoryAuthority;
pub use replay::{Divergence, Replay};
pub use save::{Exporter, Importer, SaveError, SavedRun};
pub use wire::{
    ApiError, BranchRun, CommandRequest, CreateRun, EventPage, Head, Receipt, RunReply, StepEvents,
};
