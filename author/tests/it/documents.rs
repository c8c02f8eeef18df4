//! What any file can get wrong, shown on a duel.

use std::collections::BTreeMap;

use augury_author::{
    EncounterFile, KeyPath, decode,
    draft::{Draft, Value},
    effects::EffectInput,
    limits, load_encounter, read,
};

use crate::{WOLF, faults, headlines};

#[test]
fn a_misspelled_key_gets_its_line_its_text_and_the_nearest_key() {
    assert_eq!(
        faults(&WOLF.replace("damage: 12", "dammage: 12")).to_string(),
        "fight.yaml:18:3: opponent.dammage: unknown key `dammage`; did you mean `damage`?\n   \
         18 |   dammage: 12\n      |   ^"
    );
}

#[test]
fn every_fault_of_shape_is_reported_at_once() {
    let text = WOLF.replace("hp: 80", "hp: lots").replace("  hp: 60\n", "");
    let text = text.replace("energy: 120", "energy: -1") + "roundlimit: 3\n";
    assert_eq!(
        headlines(&text),
        [
            "fight.yaml:5:7: walker.hp: expected a whole number, found `lots`",
            "fight.yaml:6:11: walker.energy: expected at least 0, found `-1`",
            "fight.yaml:15:1: opponent.hp: `hp` is missing",
            "fight.yaml:24:1: roundlimit: unknown key `roundlimit`; did you mean `roundLimit`?",
        ]
    );
}

#[test]
fn every_fault_of_meaning_is_reported_at_once() {
    assert_eq!(
        headlines(&WOLF.replace("hp: 60", "hp: 0").replace("accuracy: 0.8", "accuracy: 80")),
        [
            "fight.yaml:9:13: walker.accuracy: must be from 0 to 1, not 80",
            "fight.yaml:17:7: opponent.hp: must be from 1 to 1000000, not 0",
        ]
    );
}

#[test]
fn broken_syntax_and_repeated_keys_get_their_line() {
    for (text, line) in [(WOLF.replace("hp: 60", "hp: 60: 2"), 17), (format!("{WOLF}name: x"), 25)]
    {
        assert_eq!(faults(&text).0[0].position.unwrap().line, line);
    }
}

#[test]
fn the_field_decides_what_a_scalar_means() {
    let text = WOLF.replace("Cartographer", "007").replace("hp: 80", "hp: \"+80\"");
    let clean = WOLF.replace("Cartographer", "'007'");
    assert_eq!(load_encounter("", &text).unwrap(), load_encounter("", &clean).unwrap());
}

#[test]
fn a_merge_lends_the_keys_that_are_not_set_beside_it() {
    let text =
        "a: &a { x: 1, y: 1 }\nb: &b { <<: *a, y: 2 }\nc: { z: 3, <<: [*b, { x: 4, w: 4 }] }";
    let (file, _) = read::<BTreeMap<String, BTreeMap<char, u8>>>("", text).unwrap();
    assert_eq!(file["c"], [('w', 4), ('x', 1), ('y', 2), ('z', 3)].into());
}

#[test]
fn a_resistance_written_as_a_percentage_is_refused() {
    let burn = include_str!("../../../public/content/effects/burn.yaml");
    let fire = KeyPath::of("target").key("resist").key("fire");
    let text = Draft::parse(burn).unwrap().edit(|file| file.set(&fire, Value::number(20)));
    let refusal = EffectInput::load("", &text).unwrap_err();
    assert_eq!(refusal.0[0].path, fire);
    assert_eq!(refusal.0[0].cause, "must be at most 1, not 20: it is a share, so 20% is 0.2");

    let text = WOLF.replace("  hp: 60", "  hp: 60\n  attributes: { resist: { fire: 20 } }");
    assert_eq!(faults(&text).0[0].path.to_string(), "opponent.attributes.resist.fire");
}

#[test]
fn written_yaml_and_json_read_back_the_same() {
    let (file, _) = EncounterFile::parse("", WOLF).unwrap();
    for text in [file.to_yaml(), serde_json::to_string(&file).unwrap()] {
        assert_eq!(EncounterFile::parse("", &text).unwrap().0, file);
    }
    assert!(file.to_yaml().starts_with("name: Frost Wolf\nrules: duel\nwalker:\n  name: Cart"));
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let windows = format!("\u{feff}{}", WOLF.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [decode(&utf16), windows] {
        assert_eq!(load_encounter("", &text).unwrap(), load_encounter("", WOLF).unwrap());
    }
}

#[test]
fn a_file_copied_from_a_web_page_reads_like_a_clean_one() {
    let copied = format!("```yaml\n{}\n```\n", WOLF.replace(' ', "\u{a0}"));
    assert_eq!(load_encounter("", &copied).unwrap(), load_encounter("", WOLF).unwrap());
}

#[test]
fn files_past_the_limits_are_refused() {
    let aliases = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)));
    let chain = (1..99).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1));
    for (text, cause) in [
        ("#".repeat(limits::FILE_BYTES + 1), "larger than the limit"),
        (format!("{}{}", "[".repeat(100), "]".repeat(100)), "nested deeper than the limit"),
        (format!("a0: &a0 x\n{}", aliases.collect::<String>()), "limit"),
        (format!("a0: &a0 x\n{}", chain.collect::<String>()), "nested deeper than the limit"),
        (format!("a: &a {}\nb: [{}]", "x".repeat(9_000), "*a,".repeat(900)), "than the limit"),
        (String::from("a: &a [*a]"), "nested deeper than the limit"),
        (String::from("# nothing yet\n"), "the file is empty"),
    ] {
        assert!(faults(&text).to_string().contains(cause), "{}", faults(&text));
    }
}
