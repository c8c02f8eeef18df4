//! The skirmish's rules, each with scripted dice on a map drawn in the test.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod areas;
mod arena;
mod attacks;
mod bosses;
mod conditions;
mod damage;
mod day;
mod features;
mod figures;
mod judgement;
mod monsters;
mod movement;
mod previews;
mod properties;
mod resources;
mod runs;
mod setup;
mod tactics;
mod targeting;
mod wounds;
