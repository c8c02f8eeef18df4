//! The campaign's rules, played through commands on a small pack, and the packs that ship.

mod cards;
mod deck;
mod faults;
mod game;
mod moves;
mod resources;
mod result;
mod retries;
mod shipped;
mod story;
mod transitions;
mod tree;
