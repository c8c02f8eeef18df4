//! The skirmish's rules, each with scripted dice on a map drawn in the test.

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
