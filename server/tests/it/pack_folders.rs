//! Working from inside a pack's folder, and leaving things in it.

use std::{fs, path::Path, process::Command};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{AUGURY, Db, Server};

const WOLF: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../public/content/encounters/frost-wolf.yaml");

/// Whether a command succeeded in this folder, what it printed, and what it said besides.
fn run(folder: &Path, args: &[&str]) -> (bool, String, String) {
    let output = Command::new(AUGURY).args(args).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn printed(folder: &Path, args: &[&str]) -> String {
    let (succeeded, printed, said) = run(folder, args);
    assert!(succeeded, "{args:?}: {said}");
    printed
}

fn new_pack() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    printed(folder.path(), &["new", ".", "--title", "Mill"]);
    folder
}

fn publish(folder: &Path) -> String {
    let pages = tempfile::tempdir().unwrap();
    fs::write(pages.path().join("index.html"), r#"<base href="/">"#).unwrap();
    printed(folder, &["publish", "--pages", pages.path().to_str().unwrap()])
}

#[test]
fn a_bare_publish_publishes_the_pack_that_it_is_run_in() {
    let (pack, elsewhere) = (new_pack(), tempfile::tempdir().unwrap());
    for folder in [pack.path(), &pack.path().join("policies")] {
        assert!(publish(folder).starts_with("Wrote Mill to site."));
        let list = fs::read(folder.join("site/scenarios.json")).unwrap();
        assert_eq!(
            serde_json::from_slice::<Value>(&list).unwrap()["scenarios"][0]["title"],
            "Mill"
        );
    }
    assert!(printed(pack.path(), &["check"]).starts_with(". is sound:"));
    assert!(publish(elsewhere.path()).starts_with("Wrote the shipped game to site."));
}

#[test]
fn a_pack_is_unchanged_by_its_site_and_by_any_report_saved_in_it() {
    let pack = new_pack();
    let scenarios = || {
        let checked = printed(pack.path(), &["check", "--json"]);
        serde_json::from_str::<Value>(&checked).unwrap()["scenarios"].take()
    };
    let before = scenarios();
    publish(pack.path());
    let reports: [&[&str]; _] = [
        &["check"],
        &["check", WOLF],
        &["forecast", "--trials", "2"],
        &["forecast", WOLF, "--trials", "2"],
        &["fight", WOLF, "--seed", "1"],
        &["schema", "pack"],
        &["schema", "openapi"],
    ];
    for (index, args) in reports.into_iter().enumerate() {
        // As a shell redirects: the file is there, and empty, while the command runs.
        let file = pack.path().join(format!("{index}.json"));
        fs::write(&file, "").unwrap();
        fs::write(&file, printed(pack.path(), &[args, &["--json"]].concat())).unwrap();
    }
    assert_eq!(scenarios(), before);
    assert!(
        run(pack.path(), &["check"]).2.contains("./2.json: warning: this is not part of a pack")
    );

    let db = Db::sqlite();
    let server = Server::with(&db, &["--content", pack.path().to_str().unwrap()]);
    assert_eq!(server.player().start("campaign").content().title, "Mill");
}

#[test]
fn a_folder_of_encounters_may_hold_reports_and_every_command_shows_its_warnings() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let wolf = fs::read_to_string(WOLF).unwrap().replace("cold: 0.0", "clod: 0.5");
    fs::write(folder.join("wolf.yaml"), wolf).unwrap();
    fs::write(folder.join("odds.json"), printed(folder, &["forecast", WOLF, "--json"])).unwrap();
    assert!(printed(folder, &["check", "."]).starts_with(". is sound, with 2 warnings"));
    for command in ["check", "forecast"] {
        let (succeeded, _, said) = run(folder, &[command, "wolf.yaml"]);
        assert!(
            succeeded && said.starts_with("wolf.yaml:14:19: warning: walker.resist.clod"),
            "{said}"
        );
    }
}

#[test]
fn a_packs_win_rate_is_guarded_by_the_skilled_bots_completion() {
    let pack = new_pack();
    let expecting =
        |range| run(pack.path(), &["forecast", "--trials", "20", "--expect-win-rate", range]);
    assert!(expecting("90%..100%").0);
    let (succeeded, printed, said) = expecting("0..0.5");
    assert!(!succeeded && printed.contains("Completed"));
    assert_eq!(said, "error: campaign: the win rate is 1, outside the expected 0..0.5\n");
}
