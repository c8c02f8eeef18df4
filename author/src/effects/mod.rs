//! Periodic effects: tables of them from spreadsheets, and one of them under inspection.

mod inspect;
mod skill;
mod table;
mod working;

pub use inspect::{EffectInput, Inspection, TargetInput};
pub(crate) use skill::compile_skill;
pub use table::{EffectRow, EffectTable, Filter, Skipped, Source};
pub use working::Step;
