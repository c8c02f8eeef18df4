//! What else lies in a pack's folder neither breaks the pack nor hides a part of it.

use augury_author::{
    folder::content_paths,
    pack::{Pack, starter},
};

/// What is said of the starter pack with one more file, and whether it still loads.
fn with(path: &str, text: &str) -> (bool, String) {
    let mut files = starter("Mill");
    files.insert(path.into(), text.into());
    match Pack::load("", &files) {
        Ok(pack) => (true, pack.warnings.to_string()),
        Err(faults) => (false, faults.to_string()),
    }
}

#[test]
fn a_published_sites_json_is_left_out_but_not_yaml_put_there() {
    let published = ["out/index.html", "out/scenarios.json", "out/content/00ff.json"];
    let content = ["out/inn.yaml", "outer.json", "pack.YML", "story/scenarios.json"];
    let others = [".github/ci.yml", "notes.txt"];
    assert_eq!(content_paths(published.into_iter().chain(content).chain(others)), content);
}

#[test]
fn json_with_nothing_of_a_pack_in_it_is_passed_over_by_name() {
    for text in ["[1]", r#"{ "name": "g", "description": "npm's" }"#, r#"{ "talents": {} }"#] {
        let said = "other.json: warning: this is not part of a pack, so it is not read";
        assert_eq!(with("other.json", text), (true, said.into()), "{text}");
    }
    let said = "other.json: warning: the file is empty, so it is not read";
    assert_eq!(with("other.json", ""), (true, said.into()));
}

#[test]
fn content_that_is_misspelled_or_broken_is_still_an_error() {
    for (path, text, cause) in [
        ("more.json", r#"{ "crads": {} }"#, "did you mean `cards`?"),
        ("more.json", r#"{ "lore": {}, "talents": {} }"#, "unknown key `talents`"),
        ("more.json", r#"{ "title": "Another" }"#, "already defined"),
        ("more.json", r#"{ "lore": { "#, "more.json:1:"),
        ("more.yaml", "talents: {}", "unknown key `talents`"),
    ] {
        let (loads, said) = with(path, text);
        assert!(!loads && said.contains(cause), "{text}: {said}");
    }
}
