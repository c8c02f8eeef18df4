//! Everything that the designer keeps in a browser, and the rules by which none of it is lost.
//!
//! The [`Store`] holds each tool's drafts with their earlier [`Version`]s, and the library of
//! monsters. An [`OpenDraft`] owns the one that a tool is editing: its undo history, its
//! [`Baseline`] and its [`DayPlan`]. The page supplies only a [`Browser`].

mod backup;
mod browser;
mod day;
mod library;
mod open;
mod records;
mod saved;
mod store;
mod versions;

pub use backup::{BACKUP_BYTES, BackupError, Restored};
pub use browser::{Area, Browser, NoRoom};
pub use day::{DayPlan, FightChoice, OtherFight, PlanError, PlannedFight};
pub use open::OpenDraft;
pub use saved::{Baseline, SavedDraft};
pub use store::{ListedDraft, Store};
pub use versions::{Difference, MOST_VERSIONS, Version};

/// A file to start from, which ships with the designer.
#[derive(Clone, Copy, Debug)]
pub struct Starter {
    pub name: &'static str,
    pub text: &'static str,
}
