//! Which of a folder's files are content, and which were merely saved beside it.
//!
//! People write YAML, so all of it is read. Programs write JSON too: a published site, a report,
//! a schema, an exported run. A JSON file is passed over only if nothing in it looks like content,
//! and is then named in a warning, so that a misspelling never hides one.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, de::IgnoredAny};

use crate::{Diagnostic, Severity, spelling::slips};

/// The list of scenarios that `augury publish` writes beside the site's `index.html`.
pub const SITE_LIST: &str = "scenarios.json";

/// Any program's JSON may have these, so beside other keys they are no sign of content.
const COMMON_KEYS: [&str; 2] = ["title", "description"];
/// An encounter has two of these, and a report on one has none.
const SIDE_KEYS: [&str; 4] = ["walker", "opponent", "heroes", "monsters"];

/// Of all the paths in a folder, those to read: YAML and JSON that is neither hidden nor part of
/// a published site.
pub fn content_paths<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let paths = BTreeSet::from_iter(paths);
    let sites: Vec<_> = (paths.iter().filter_map(|path| path.strip_suffix(SITE_LIST)))
        .filter(|site| site.ends_with('/') && paths.contains(&*format!("{site}index.html")))
        .collect();
    let is_content = |path: &&str| {
        let is_hidden = path.split('/').any(|name| name.starts_with('.'));
        let is_published = || sites.iter().any(|site| path.starts_with(site));
        !is_hidden && (is_yaml(path) || is_json(path) && !is_published())
    };
    paths.iter().copied().filter(is_content).collect()
}

/// The warning for a file that is passed over in a folder of encounters, if this one is.
pub fn not_an_encounter(file: &str, text: &str) -> Option<Diagnostic> {
    is_foreign(file, text, &SIDE_KEYS).then(|| passed_over(file, text, "an encounter"))
}

/// The same for a pack, whose files may have these top-level `keys`.
pub(crate) fn not_of_a_pack(file: &str, text: &str, keys: &[&str]) -> Option<Diagnostic> {
    (is_foreign(file, text, keys) || is_pack_forecast(text))
        .then(|| passed_over(file, text, "part of a pack"))
}

fn is_foreign(file: &str, text: &str, known: &[&str]) -> bool {
    if !is_json(file) {
        return false;
    }
    let Ok(object) = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(text) else {
        // The shell makes `> report.json` before the command starts, so it is found empty.
        // Broken JSON is read, to be reported at its line.
        return text.trim().is_empty() || serde_json::from_str::<IgnoredAny>(text).is_ok();
    };
    let mut telling = object.keys().filter(|key| !COMMON_KEYS.contains(&key.as_str())).peekable();
    telling.peek().is_some() && !telling.any(|key| known.iter().any(|known| slips(key, known) <= 1))
}

/// Its one key, `modes`, is also a pack's.
fn is_pack_forecast(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Forecast {
        modes: BTreeMap<String, BTreeMap<String, IgnoredAny>>,
    }
    serde_json::from_str(text)
        .is_ok_and(|Forecast { modes }| modes.values().any(|mode| mode.contains_key("skilled")))
}

fn passed_over(file: &str, text: &str, what: &str) -> Diagnostic {
    let cause = match text.trim() {
        "" => "the file is empty, so it is not read".into(),
        _ => format!("this is not {what}, so it is not read"),
    };
    Diagnostic { severity: Severity::Warning, file: file.into(), cause, ..Diagnostic::default() }
}

pub(crate) fn is_yaml(path: &str) -> bool {
    matches!(extension(path).as_str(), "yaml" | "yml")
}

pub(crate) fn is_json(path: &str) -> bool {
    extension(path) == "json"
}

fn extension(path: &str) -> String {
    path.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}
