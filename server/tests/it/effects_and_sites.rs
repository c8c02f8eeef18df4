//! `augury effect`, `augury import effects` and `augury site`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{augury, complaint};

const TAVERN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../public/content/sites/tavern.yaml");
const VECTORS: &str = include_str!("../../../tests/vectors/periodic.jsonl");
const TABLE: &str =
    "skill,component,rank,kind,base,skillLvArg,period,effectTime\ncut,bleed,1,physical,-2,0,1,3\n";

fn printed(args: &[&str]) -> Value {
    serde_json::from_slice(&augury(args).stdout).unwrap()
}

#[test]
fn effect_takes_a_vector_as_it_is_and_gives_a_reason_when_an_input_is_missing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let mut vector: Value = serde_json::from_str(VECTORS.lines().nth(4).unwrap()).unwrap();
    fs::write(path, vector["input"].to_string()).unwrap();
    let result = printed(&["effect", path, "--json"]);
    for (key, expected) in vector["expected"].as_object().unwrap() {
        assert_eq!(&result[key], expected, "{key}");
    }

    vector["input"]["target"]["resist"] = json!({});
    fs::write(path, vector["input"].to_string()).unwrap();
    assert!(complaint(&["effect", path, "--json"]).contains("needs target.resist.dark"));
}

#[test]
fn an_import_replaces_an_earlier_import_and_never_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["effects.csv", "effects.yaml"].map(|name| folder.path().join(name));
    let [source, out] = paths.each_ref().map(|path| path.to_str().unwrap());
    for base in ["-7", "-2"] {
        fs::write(source, TABLE.replace("-2", base)).unwrap();
        augury(&["import", "effects", source, "--out", out]);
        assert!(fs::read_to_string(out).unwrap().contains(&format!("base: {base}")));
    }
    assert!(complaint(&["import", "effects", source, "--out", source]).contains("left alone"));
    assert_eq!(fs::read_to_string(source).unwrap(), TABLE);
}

#[test]
fn site_reports_a_crisis_from_the_minute_in_which_tension_passes_the_tolerance() {
    let at = |minutes: u64| {
        let site =
            printed(&["site", TAVERN, "--seed", "7", "--minutes", &minutes.to_string(), "--json"]);
        site["triangles"][0].clone()
    };
    let opening = at(0);
    let [start, rate, tolerance] =
        ["startTension", "rate", "lowestTolerance"].map(|key| opening[key].as_u64().unwrap());
    let minute = (1..).find(|minute| start + rate * minute > tolerance).unwrap();
    let summary =
        |triangle: Value| json!([triangle["phase"], triangle["tension"], triangle["crisisMinute"]]);
    assert_eq!(summary(at(minute - 1)), json!(["Simmering", start + rate * (minute - 1), null]));
    assert_eq!(summary(at(minute)), json!(["Active", start + rate * minute, minute]));
    assert_eq!(summary(at(u32::MAX.into())), json!(["Active", 255, minute]));
}

#[test]
fn check_names_text_that_a_hash_cuts_short_in_a_site_and_in_an_encounter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut.yaml");
    for sound in [TAVERN.into(), TAVERN.replace("sites/tavern", "encounters/crypt")] {
        let text =
            fs::read_to_string(sound).unwrap().replacen("name: The", "name: Room #4 of the", 1);
        fs::write(&path, text).unwrap();
        let report = printed(&["check", path.to_str().unwrap(), "--json"]);
        assert!(report["warnings"][0]["cause"].as_str().unwrap().starts_with("`#4 of the"));
    }
}
