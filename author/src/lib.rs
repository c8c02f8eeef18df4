//! Designers' files in, checked [`augury_sim`] content out.
//!
//! Every kind of file takes the same two steps. A [`Document`] reads YAML or JSON into plain data,
//! which a form can edit and [`to_yaml`] can write back. Compiling that data checks its meaning
//! and reports faults by [`KeyPath`], which the document turns into lines.
//!
//! ```
//! let faults = augury_author::load_encounter("wolf.yaml", "name: Wolf\nrules: dual").unwrap_err();
//! assert!(faults.to_string().starts_with("wolf.yaml:2:8"));
//! assert!(faults.to_string().contains("did you mean `duel`?"));
//! ```
//!
//! Nothing here touches a file system, so all of it also runs in the designer's page.

mod diagnostic;
mod document;
pub mod draft;
pub mod effects;
mod encoding;
pub mod encounter;
pub mod folder;
pub mod limits;
pub mod matchup;
pub mod monsters;
pub mod pack;
pub mod site;
mod spelling;
pub mod srd;
pub mod tuning;
pub mod workspace;

pub use diagnostic::{Diagnostic, Diagnostics, KeyPath, Position, Severity, Step, nearest};
pub use document::{Document, read, to_yaml};
pub use encoding::decode;
pub use encounter::{EncounterFile, LoadedEncounter, load_encounter};
