//! Knobs, and the files that turning them gives.

use augury_author::{
    EncounterFile,
    tuning::{ChosenKnob, EditValue, Knob, Stat, Subject, knobs},
};
use augury_sim::skirmish::Side;

use crate::{CRYPT, FOUR_ORCS, WOLF};

fn file(text: &str) -> EncounterFile {
    EncounterFile::parse("", text).unwrap().0
}

fn edits(text: &str, subject: Subject, stat: Stat, setting: i32) -> Vec<String> {
    let edits = Knob { subject, stat }.turn(&file(text), setting).edits.into_iter();
    let show = edits.map(|edit| match edit.value {
        EditValue::Number(number) => format!("{} {number}", edit.at),
        EditValue::Text(text) => format!("{} {text}", edit.at),
    });
    show.collect()
}

#[test]
fn every_knob_leaves_the_fight_alone_at_its_current_setting_and_compiles_at_both_ends() {
    for file in [WOLF, CRYPT, FOUR_ORCS].map(file) {
        assert!(knobs(&file).len() >= 6);
        for info in knobs(&file) {
            let compile = |setting| info.knob.turn(&file, setting).file.compile().unwrap();
            assert_eq!(compile(info.current), file.compile().unwrap(), "{}", info.label);
            assert_ne!(compile(*info.range.start()), compile(*info.range.end()), "{}", info.label);
        }
    }
}

#[test]
fn all_monsters_scale_their_hit_points_together() {
    assert_eq!(
        edits(CRYPT, Subject::AllMonsters, Stat::Hp, 150),
        ["monsters[0].hp 11", "monsters[1].hp 11", "monsters[2].hp 89"]
    );
}

#[test]
fn damage_changes_the_bonus_and_keeps_the_dice() {
    let orcs = Subject::Entry(Side::Monsters, 0);
    assert_eq!(edits(FOUR_ORCS, orcs, Stat::Damage, -4), ["monsters[0].actions[0].damage 1d12-1"]);
}

#[test]
fn on_a_map_more_copies_stand_beside_the_first() {
    let map = &edits(CRYPT, Subject::Entry(Side::Monsters, 2), Stat::Count, 3)[0];
    let rows: Vec<_> = map.lines().skip(2).take(3).collect();
    assert_eq!(rows, ["#.F..#.....O.#", "#.......~~.O.#", "#.R..#..~~.O.#"]);
}

#[test]
fn a_count_of_all_monsters_keeps_their_proportions() {
    let turned = Knob { subject: Subject::AllMonsters, stat: Stat::Count }.turn(&file(CRYPT), 8);
    let skirmish = turned.file.skirmish().unwrap();
    let copies: Vec<_> = skirmish.monsters.iter().map(|entry| skirmish.copies(entry)).collect();
    assert_eq!(copies, [4, 2, 2]);
}

#[test]
fn a_count_stops_where_the_map_has_no_more_room_for_it_or_for_the_traps() {
    let room = |traps: &str| {
        file(&format!(
            "name: Cell\nrules: skirmish\nmap: F....o\n{traps}
heroes: [{{ name: Fighter, token: F, hp: 9, ac: 9 }}]\nmonsters: [{{ name: Orc, token: o, hp: 9, ac: 9 }}]"
        ))
    };
    let count = Knob { subject: Subject::Entry(Side::Monsters, 0), stat: Stat::Count };
    assert_eq!(count.playable(&room(""), 0..=50), 1..=5);
    assert_eq!(count.playable(&room("traps: { count: 3, damage: 1 }"), 0..=50), 1..=2);
    assert_eq!(Knob { stat: Stat::Hp, ..count }.playable(&room(""), -9..=50), 1..=50);
}

#[test]
fn a_chosen_knob_follows_its_entry_when_another_is_removed_or_it_is_renamed() {
    let of = |names: &[&str]| {
        let entries: Vec<_> =
            names.iter().map(|name| format!("{{ name: {name}, hp: 9, ac: 9 }}")).collect();
        let monsters = entries.join(", ");
        knobs(&file(&format!("name: Den\nrules: skirmish\nheroes: []\nmonsters: [{monsters}]")))
    };
    let hp_of = |place| Knob { subject: Subject::Entry(Side::Monsters, place), stat: Stat::Hp };
    let chosen = ChosenKnob::new(hp_of(2), &of(&["Rat", "Orc", "Orc", "Ogre"])).unwrap();
    let found = |names: &[&str]| chosen.find(&of(names)).map(|info| info.knob);
    assert_eq!(found(&["Orc", "Orc", "Ogre"]), Some(hp_of(1)));
    assert_eq!(found(&["Rat", "Bat", "Bat", "Ogre"]), Some(hp_of(2)));
    assert_eq!(found(&["Rat", "Bat", "Ogre"]), None);
}
