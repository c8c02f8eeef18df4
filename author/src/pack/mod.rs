//! Content packs: a folder of files in, one checked [`Content`] for each game mode out.
//!
//! Reading keeps every part that has the right shape and remembers the names of those that do
//! not. Checking then goes through all that was kept, so one run reports every fault and none
//! that merely follows from another.

mod cards;
mod check;
mod encounters;
mod layout;
mod map;
mod modes;
mod sites;
mod skills;
mod source;
mod starter;
mod story;
mod walker;

use std::collections::BTreeMap;

use augury_sim::content::Content;

#[cfg(feature = "schema")]
pub use source::file_schema;
pub use starter::starter;

use crate::{Diagnostics, folder};
use check::Check;
use source::Source;

/// A folder that holds one of these is a pack.
pub const MANIFESTS: [&str; 3] = ["pack.yaml", "pack.yml", "pack.json"];

/// A pack's files: the text of each, by its path within the pack. Of those in its folder,
/// [`content_paths`](crate::folder::content_paths) says which to read.
pub type PackFiles = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    /// By the mode's slug, which is the name of its scenario. Never empty.
    pub modes: BTreeMap<String, Content>,
    pub warnings: Diagnostics,
}

impl Pack {
    /// Whether a file is of a type that a pack may be written in.
    pub fn reads(path: &str) -> bool {
        folder::is_yaml(path) || folder::is_json(path)
    }

    /// Reads, checks and compiles a pack. Diagnostics put `folder` before each file's path.
    pub fn load(folder: &str, files: &PackFiles) -> Result<Self, Diagnostics> {
        let mut faults = Diagnostics::default();
        let source = Source::read(folder, files, &mut faults);
        let mut check = Check::new(&source, faults);
        let mut content = Content::default();
        story::compile(&mut check, &mut content);
        skills::check_table(&mut check);
        cards::compile(&mut check, &mut content);
        walker::compile(&mut check, &mut content);
        encounters::compile(&mut check, &mut content);
        sites::compile(&mut check, &mut content);
        map::compile(&mut check, &mut content);
        let modes = modes::compile(&mut check, content);
        let faults = check.finish();
        if faults.has_errors() { Err(faults) } else { Ok(Self { modes, warnings: faults }) }
    }
}
