//! Knobs, and the files that turning them gives.

use augury_author::{
    EncounterFile,
    tuning::{EditValue, Knob, Stat, Subject, knobs},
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
