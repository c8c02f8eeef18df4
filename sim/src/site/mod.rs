//! Social sites: generated people, and the triangles of tension between them.
//!
//! A [`Template`] is authored. The [`World`] is everything generated from templates that a player
//! may see, tension and tolerance included, so that passing time is predicted. Which secret each
//! person keeps is in [`Unlearned`], apart from the view.

mod crisis;
mod describe;
mod event;
mod generate;
mod id;
mod npc;
mod refusal;
mod talk;
mod template;
#[cfg(test)]
mod tests;
mod triangle;
mod visit;
mod world;

pub use crisis::OpenCrisis;
pub use event::SiteEvent;
pub use generate::{Draws, GenerationError, Unmet, Warning};
pub use id::{NpcId, TemplateId, TriangleId, WorldSeed};
pub use npc::{Npc, Ownership, Relationship};
pub use refusal::SiteRefusal;
pub use talk::Unlearned;
pub use template::{
    Axis, Choice, ConflictType, Crisis, Need, Pools, Privacy, RelationshipConstraint,
    RelationshipKind, Role, RoleRef, RoutineStop, Space, Span, TalkRules, Template, Templates,
    Traffic, TriangleDef, Zone,
};
pub use triangle::{Party, Phase, Resolution, Triangle};
pub use world::{Reference, Site, Tier, World};
