//! The snapshot model of periodic damage, and the skills that carry it.
//!
//! It is two pure steps with separate inputs. [`apply`] weighs the caster against the target once
//! and stores a power in a [`Snapshot`]; [`Snapshot::tick`] turns that power into an amount.
//! Shields, hit points and time belong to [`crate::combat`].
//!
//! The model fails closed: what it cannot work out is an [`Unsupported`], never a guess.

mod application;
mod attributes;
mod effect;
mod fixed;
#[cfg(test)]
mod in_combat;
mod skill;
mod snapshot;
#[cfg(test)]
mod tests;
mod unsupported;

pub use application::{Application, Branch, Correction, apply};
pub use attributes::{Attributes, Model};
pub use effect::{Cast, Effect, Kind, Purpose};
pub use fixed::{Direct, FixedInput, LastHits};
pub use skill::{Affliction, Casting, Component, Flat, Skill, SkillResult};
pub use snapshot::Snapshot;
pub use unsupported::Unsupported;

use crate::duel::is_default;
