//! The commands that check, play, forecast and import encounters.

use std::{fs, path::Path};

use serde_json::Value;

use crate::support::{augury, complaint};

const ORCS: &str = "public/content/encounters/four-orcs.yaml";
const CRYPT: &str = "public/content/encounters/crypt.yaml";

fn text(args: &[&str]) -> String {
    let output = augury(args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn json(args: &[&str]) -> Value {
    text(&[args, &["--json"]].concat()).parse().unwrap()
}

fn write(folder: &Path, name: &str, text: &str) -> String {
    fs::write(folder.join(name), text).unwrap();
    folder.join(name).display().to_string()
}

#[test]
fn a_forecast_is_the_same_on_one_thread_and_on_four() {
    let run = |threads, seed| {
        json(&["forecast", CRYPT, "--trials", "400", "--threads", threads, "--seed", seed])
    };
    assert_eq!(run("1", "5"), run("4", "5"));
    assert_ne!(run("1", "5"), run("1", "6"));
}

#[test]
fn fight_replays_the_worst_loss_that_a_forecast_names() {
    let worst = &json(&["forecast", CRYPT, "--trials", "200"])["worstLoss"];
    let seed = worst["diceSeed"].to_string();
    let fight = json(&["fight", CRYPT, "--seed", &seed]);
    assert_eq!((&fight["outcome"], &fight["rounds"]), (&"defeat".into(), &worst["rounds"]));
    assert_eq!(fight["hp"].as_array().unwrap()[..4], [0, 0, 0, 0]);
    assert!(text(&["fight", CRYPT, "--seed", &seed]).contains("Fighter is defeated"));
}

#[test]
fn an_expected_win_rate_guards_a_build() {
    let args = |range| ["forecast", ORCS, "--trials", "2000", "--expect-win-rate", range];
    assert!(text(&args("0.7..0.85")).contains("95% interval"));
    assert!(text(&args("70%..85%")).contains("Guard 4"));
    let outside = augury(&args("0.9..1"));
    assert!(!outside.status.success());
    assert!(String::from_utf8_lossy(&outside.stderr).contains("outside the expected 0.9..1"));
    assert!(complaint(&args("70..85")).contains("as in 0.7..0.8"));
}

#[test]
fn bad_input_gets_its_place_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file =
        write(folder.path(), "typo.yaml", "name: Typo\nrules: skirmish\nheros: []\nmonsters: []");
    let said = complaint(&["check", &file]);
    assert!(
        said.contains("typo.yaml:3:1: heros: unknown key `heros`; did you mean `heroes`?"),
        "{said}"
    );
    assert!(
        complaint(&["fight", "nowhere.yaml", "--seed", "1"]).contains("cannot read nowhere.yaml")
    );
    assert!(complaint(&["forecast", ORCS, "--trials", "0"]).contains("1..=1000000000"));
}

#[test]
fn an_imported_party_and_monster_make_an_encounter_and_a_day() {
    let folder = tempfile::tempdir().unwrap();
    let party = write(
        folder.path(),
        "party.yaml",
        "characters: [{ name: Odile, class: paladin, level: 3 }]",
    );
    let block = "Blot\nSmall ooze, unaligned\nArmor Class 9\n\nMudling\nSmall elemental, neutral\n\
        Armor Class 11\nHit Points 19\nChallenge 1/2\nSplit. It becomes two mudlings.\nActions\n\
        Slap. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) acid damage.";
    let monsters = write(folder.path(), "mudling.txt", block);
    let skipped = augury(&["import", "monsters", &monsters]).stderr;
    assert!(String::from_utf8_lossy(&skipped).contains("skipped Blot: no hit points found"));

    let (heroes, monsters) =
        (text(&["import", "party", &party]), text(&["import", "monsters", &monsters]));
    let fight = format!("name: Mud\nrules: skirmish\nheroes:\n{heroes}monsters:\n{monsters}");
    let fight = write(folder.path(), "mud.yaml", &fight);
    let table = text(&["forecast", &fight, "--trials", "100"]);
    for line in
        ["if the monsters focus", "× 1.5 for 1 monster", "favours the heroes\n  Mudling: Split"]
    {
        assert!(table.contains(line), "{table}");
    }
    let day = json(&["day", &fight, "rest", &fight, "--trials", "100"]);
    assert_eq!((&day["trials"], &day["fights"][0]["restAfter"]), (&100.into(), &true.into()));
}
