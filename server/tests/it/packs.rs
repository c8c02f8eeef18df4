//! A designer's way with a pack: start one, check it, forecast it, serve it.

use std::{fs, path::Path};

use augury_sim::run::Command;
use serde_json::Value;

use crate::support::{Db, Server, augury, complaint};

fn json(args: &[&str]) -> Value {
    let output = augury(&[args, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn new_pack(parent: &Path) -> String {
    let dir = parent.join("the-salt_road").display().to_string();
    assert_eq!(json(&["new", &dir])["title"], "The Salt Road");
    dir
}

#[test]
fn a_new_pack_is_sound_and_plays_under_its_own_title() {
    let folder = tempfile::tempdir().unwrap();
    let dir = new_pack(folder.path());
    assert_eq!(json(&["check", &dir])["scenarios"][0]["title"], "The Salt Road");
    let db = Db::sqlite();
    let server = Server::with(&db, &["--content", &dir]);
    let mut run = server.player().start("campaign");
    assert_eq!(run.content().title, "The Salt Road");
    assert_eq!(run.act(Command::Attack { target: None }).sequence, 1);
}

#[test]
fn new_never_writes_over_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = folder.path().join("pack.yaml");
    fs::write(&manifest, "mine").unwrap();
    assert!(complaint(&["new", &folder.path().display().to_string()]).contains("already exists"));
    assert_eq!(fs::read_to_string(manifest).unwrap(), "mine");
}

#[test]
fn check_lists_the_faults_of_every_file() {
    let folder = tempfile::tempdir().unwrap();
    let dir = new_pack(folder.path());
    for (file, old, new) in
        [("map.yaml", "to: smithy", "to: smith"), ("walker.yaml", "hp: 40", "hp: 0")]
    {
        let path = Path::new(&dir).join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
    }
    let said = complaint(&["check", &dir]);
    for expected in
        ["unknown node `smith`", "map.smithy: no road", "walker.yaml:6:9: classes.tinker.hp"]
    {
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn one_file_of_a_pack_is_not_mistaken_for_a_broken_encounter() {
    assert!(complaint(&["check", "public/content/campaign/pack.yaml"]).contains("name its folder"));
}

#[test]
fn a_packs_forecast_is_the_same_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let dir = new_pack(folder.path());
    let on = |threads| json(&["forecast", &dir, "--trials", "30", "--threads", threads]);
    let forecast = on("1");
    assert_eq!(forecast["modes"]["campaign"]["runs"], 30);
    assert_eq!(forecast, on("3"));
    assert!(complaint(&["forecast", &dir, "--mode", "hard"]).contains("the modes are campaign"));
}

/// Each YAML block of the tutorial opens with a comment that names its file.
#[test]
fn the_tutorials_files_make_a_pack_of_three_nodes_that_can_be_won() {
    let folder = tempfile::tempdir().unwrap();
    for block in include_str!("../../../docs/tutorial.md").split("```yaml\n# ").skip(1) {
        let (name, text) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    let dir = folder.path().display().to_string();
    assert_eq!(json(&["check", &dir])["ok"], true);
    let skilled = &json(&["forecast", &dir, "--trials", "50"])["modes"]["campaign"]["skilled"];
    assert_eq!(skilled["nodes"].as_array().unwrap().len(), 3);
    assert!(skilled["completion"]["value"].as_f64().unwrap() > 0.5);
}
