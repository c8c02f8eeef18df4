//! The campaign's rules, played through commands on a small pack, and the packs that ship.

mod card_text;
mod cards;
mod chapters;
mod deck;
mod faults;
mod game;
mod moves;
mod outlook;
mod resources;
mod result;
mod retries;
mod shipped;
mod story;
mod transitions;
mod tree;
