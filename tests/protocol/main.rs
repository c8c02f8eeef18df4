//! The predictor against the real authority, over a network that the test controls.

mod faults;
mod page;
mod predictions;
mod restores;
mod schedules;
mod world;
