//! A small pack to start from.

use super::PackFiles;

macro_rules! files {
    ($($path:literal),+) => {
        [$(($path, include_str!(concat!("../../starter/", $path)))),+]
    };
}

const PLACEHOLDER: &str = "title: Untitled";

/// The files of a playable pack with this title.
pub fn starter(title: &str) -> PackFiles {
    // A JSON string is a YAML one, whatever is in it.
    let title = format!("title: {}", serde_json::Value::from(title));
    let files = files!(
        "pack.yaml",
        "walker.yaml",
        "cards.yaml",
        "encounters.yaml",
        "story.yaml",
        "map.yaml",
        "policies/try-again.yaml",
        "policies/lasting-wounds.yaml"
    );
    files.into_iter().map(|(path, text)| (path.into(), text.replace(PLACEHOLDER, &title))).collect()
}
