//! The shipped scenarios, built in so that tests in a browser can load them too.

use std::sync::Arc;

use augury_author::pack::{Pack, PackFiles};
use augury_sim::{
    content::{Content, Encounter},
    run::Command,
};
use include_dir::{Dir, DirEntry, include_dir};

static ENCOUNTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../public/content/encounters");
static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../public/content/campaign");

/// The name of each single fight, and of each mode of the campaign.
///
/// # Panics
///
/// If the campaign does not load.
pub fn shipped_scenarios() -> Vec<String> {
    let fights = ENCOUNTERS.files().filter_map(|file| file.path().file_stem()?.to_str());
    let pack = Pack::load("campaign", &sources("campaign")).expect("the campaign loads");
    fights.map(str::to_owned).chain(pack.modes.into_keys()).collect()
}

/// A single fight, or a mode of the campaign.
///
/// # Panics
///
/// If there is no such scenario, or it does not load.
pub fn shipped(scenario: &str) -> Arc<Content> {
    Arc::new(if encounter_text(scenario).is_some() {
        Content::single(shipped_encounter(scenario))
    } else {
        let mut pack = Pack::load("campaign", &sources(scenario)).expect("the campaign loads");
        pack.modes.remove(scenario).expect("a shipped scenario")
    })
}

/// # Panics
///
/// If there is no such fight, or it does not load.
pub fn shipped_encounter(scenario: &str) -> Encounter {
    let text = encounter_text(scenario).expect("a shipped fight");
    augury_author::load_encounter(scenario, text).expect("shipped content loads")
}

/// The files that a scenario is made from.
pub(crate) fn sources(scenario: &str) -> PackFiles {
    if let Some(text) = encounter_text(scenario) {
        return PackFiles::from([(scenario.to_owned(), text.to_owned())]);
    }
    let mut files = PackFiles::new();
    let mut entries: Vec<_> = CAMPAIGN.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => {
                let path = file.path().to_string_lossy().into_owned();
                files.extend(file.contents_utf8().map(|text| (path, text.to_owned())));
            }
        }
    }
    files.retain(|path, _| Pack::reads(path));
    files
}

fn encounter_text(scenario: &str) -> Option<&'static str> {
    ENCOUNTERS.get_file(format!("{scenario}.yaml"))?.contents_utf8()
}

/// The duel's basic attack, as a client sends it.
pub fn attack() -> Command {
    serde_json::from_str(r#"{"type": "attack"}"#).expect("the documented command")
}
