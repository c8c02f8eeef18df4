//! The game between the fights: the map, the walker's build, and the story.
//!
//! Each file holds one noun's rules in two halves: checks on a [`View`](crate::run::View), which
//! the page may call too, and the changes that a checked command makes.

mod ahead;
mod card_text;
mod cards;
mod chapters;
mod choices;
mod closings;
mod conditions;
mod consequences;
mod describe;
mod event;
mod loadout;
mod outlook;
mod passive_text;
pub mod playtest;
mod profile;
mod progress;
mod quests;
mod recap;
mod resources;
mod result;
mod stats;
mod travel;
mod tree;
mod visited;
mod walker;

pub use card_text::CardText;
pub use chapters::{Chapter, ChapterKind};
pub use closings::{Closings, Deadline};
pub use describe::{duration, list};
pub use event::CampaignEvent;
pub use outlook::Outlook;
pub use profile::{Profile, Standing};
pub use progress::{Progress, QuestProgress, Stage, TICKS_PER_MINUTE};
pub use recap::Recap;
pub(crate) use result::BeforeResolve;
pub use result::{
    EncounterSummary, QuestStateAfter, ReputationChange, ResolveResult, WalkerProgression,
};
pub use stats::{Stat, StatChange, compose};
pub use visited::Visited;
pub use walker::{Allocations, OwnedCard, Walker};
