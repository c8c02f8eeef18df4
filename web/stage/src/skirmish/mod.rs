//! The skirmish on screen.

pub mod art;
