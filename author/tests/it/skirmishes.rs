//! Skirmish files, right and wrong.

use augury_author::{EncounterFile, load_encounter};
use augury_sim::content::Rules;

use crate::{BATTLEFIELD, CRYPT, FOUR_ORCS, headlines};

#[test]
fn the_shipped_skirmishes_spawn_their_combatants_and_survive_being_written_back() {
    for (text, combatants) in [(CRYPT, 8), (FOUR_ORCS, 8), (BATTLEFIELD, 80)] {
        let Rules::Skirmish(setup) = load_encounter("", text).unwrap().rules else { panic!() };
        assert_eq!(setup.combatants().len(), combatants);
        let (file, _) = EncounterFile::parse("", text).unwrap();
        for written in [file.to_yaml(), serde_json::to_string(&file).unwrap()] {
            assert_eq!(EncounterFile::parse("", &written).unwrap().0, file);
        }
    }
}

#[test]
fn each_fault_of_a_map_is_placed_on_its_own_square() {
    for (from, to, expected) in [
        ("#.R..#..~~...#", "#.R..#..~~..#", "8:16: map: this row of the map has 13 squares"),
        ("#W...#.....g.#", "#W...#..X..g.#", "9:11: map: no entry has the token X"),
        ("#W...#.....g.#", "#W...#..?..g.#", "9:11: map: '?' is not a square"),
        ("~~.O.#", "~~...#", "61:12: monsters[2].token: the token O is not on the map"),
        ("token: O", "token: g", "61:12: monsters[2].token: the token g belongs to two"),
        ("token: g", "token: g\n    count: 5", "47:12: monsters[0].count: the count is 5, but"),
    ] {
        for newline in ["\n", "\r\n"] {
            let faults = headlines(&CRYPT.replacen(from, to, 1).replace('\n', newline));
            assert!(faults.len() == 1 && faults[0].contains(expected), "{faults:?}");
        }
    }
}

#[test]
fn each_fault_of_an_entry_is_placed_on_its_own_key() {
    for (from, to, expected) in [
        ("1d12+3", "1d12+x", "20:45: monsters[0].actions[0].damage: cannot read"),
        ("1d12+3", "999d6", "damage: roll at most 200 dice"),
        ("toHit: 5, damage: 1d12", "damage: 1d12", "20:9: monsters[0].actions[0].toHit: `toHit`"),
        (", damage: 1d12+3", "", "monsters[0].actions[0].damage: `damage` is missing"),
        ("toHit", "to_hit", "unknown key `to_hit`; did you mean `toHit`?"),
        ("    hp: 15\n", "", "13:5: monsters[0].hp: `hp` is missing"),
        ("hp: 15", "HP: 15", "15:5: monsters[0].HP: unknown key `HP`; did you mean `hp`?"),
        ("count: 4", "cuont: 4", "unknown key `cuont`; did you mean `count`?"),
        ("count: 4", "count: 0", "3:1: heroes: this side needs at least one combatant"),
        ("count: 4", "count: 60000", "the number of combatants must be from 0 to 500"),
        ("random", "randomly", "`randomly` is not one of nearest, weakest, random; did you mean"),
    ] {
        let faults = headlines(&FOUR_ORCS.replacen(from, to, 1));
        assert!(faults.len() == 1 && faults[0].contains(expected), "{faults:?}");
    }
}

#[test]
fn a_side_with_nothing_under_it_is_empty() {
    let text = &FOUR_ORCS[..FOUR_ORCS.find("  - name: Orc").unwrap()];
    assert!(headlines(text)[0].contains("12:1: monsters: this side needs at least one"));
}

#[test]
fn faults_in_several_entries_are_reported_together() {
    let faults = headlines(&CRYPT.replace("hp: 7", "hp: 0").replace("range: 4", "range: 0"));
    let places: Vec<_> = faults.iter().filter_map(|fault| fault.split(": ").nth(1)).collect();
    assert_eq!(places, ["heroes[2].actions[0].range", "monsters[0].hp", "monsters[1].hp"]);
}

#[test]
fn dice_in_a_file_read_as_a_person_would_read_them() {
    for (written, meant) in [
        ("1", "1"),
        ("d6", "1d6"),
        ("2D6 + 3", "2d6+3"),
        ("1d4 + -1", "1d4-1"),
        ("1d4 − 1", "1d4-1"),
    ] {
        let (file, _) = EncounterFile::parse("", &FOUR_ORCS.replace("1d8+3", written)).unwrap();
        let hero = &file.skirmish().unwrap().heroes[0];
        assert_eq!(hero.creature.actions[0].damage.to_string(), meant);
    }
}

#[test]
fn one_entry_can_be_based_on_another() {
    let text = FOUR_ORCS.replace("- name: Orc", "- &orc\n    name: Orc");
    let text = format!("{}\n  - {{ <<: *orc, name: Chief, count: 1, hp: 40 }}\n", text.trim_end());
    let (file, _) = EncounterFile::parse("", &text).unwrap();
    let chief = &file.skirmish().unwrap().monsters[1].creature;
    assert_eq!((chief.name.as_str(), chief.hp, chief.ac), ("Chief", 40, 13));
}
