//! The `augury` binary, run as its users run it.
#![allow(clippy::unwrap_used, reason = "the helpers here are test code too")]

#[macro_use]
mod support;

mod addresses;
mod backups;
mod bad_input;
mod campaign;
mod content;
mod contract;
mod deletion;
mod devices;
mod durability;
mod effects_and_sites;
mod encounters;
mod forgeries;
mod limits;
mod migration;
mod operations;
mod pack_folders;
mod packs;
mod pages;
mod releases;
mod saves;
#[cfg(feature = "schema")]
mod schemas;
