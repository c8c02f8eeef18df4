//! Plots that fit any width: marks are SVG stretched over the plot, and all text is HTML.
//!
//! A `tone` is one of the theme's tone classes, such as `hero`, `foe`, `good` or `gilt`.

mod axis;
mod card;
mod columns;
pub mod figures;
mod grid;
mod lines;
mod shares;

pub use axis::Axis;
pub use card::{Card, Stat};
pub use columns::{Columns, Stack};
pub use lines::{Lines, Point, Series};
pub use shares::{Gauge, Share, Shares};
