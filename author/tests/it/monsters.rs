//! Stat blocks from every source. The monsters here are invented, in the books' wording.

use augury_author::{encounter::EntryFile, monsters::import, read};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

const BITE: &str = "Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) \
    piercing damage plus 3 (1d6) acid damage.";
const TAIL: &str = "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 1 (1d4 - 1) \
    bludgeoning damage. If the target is a creature, it must succeed on a DC 13 Strength saving \
    throw or be knocked prone.";
const SPRAY: &str = "The wyrm sprays brine in a 30-foot cone. Each creature in that area must make \
    a DC 14 Dexterity saving throw, taking 21 (6d6) acid damage on a failed save, or half as much \
    damage on a successful one.";
const ROUTINE: &str = "The wyrm makes three attacks: one with its bite and two with its tail.";
const SHY: &str = "While in sunlight, the wyrm has disadvantage on attack rolls.";

const WYRM: &str = "
name: Salt Wyrm
hp: 85
ac: 16
speed: 8
size: 2
initiative: -1
xp: 1800
saves: { str: 4, dex: -1, con: 6, int: -2, wis: 1 }
defenses: { resist: [cold], resistNonmagical: [bludgeoning, piercing, slashing], immune: [acid] }
conditionImmunities: [prone]
actions:
  - { name: Bite, range: 2, toHit: 7, damage: 2d10+4 piercing + 1d6 acid }
  - name: Tail
    toHit: 7
    damage: 1d4-1 bludgeoning
    save: { ability: str, dc: 13, effect: { conditions: [prone] } }
  - name: Brine Spray
    cost: { recharge: 5 }
    range: 0
    area: { shape: cone, size: 6 }
    targets: 3
    save: { ability: dex, dc: 14, damage: 6d6 acid, half: true }
  - { name: Multiattack, multiattack: [{ action: Bite }, { action: Tail, count: 2 }] }
unmodelled: [Sunlight Sensitivity]
drawbacks: [Sunlight Sensitivity]
";

fn entry(yaml: &str) -> EntryFile {
    read("", yaml).unwrap().0
}

fn only(text: &str) -> EntryFile {
    let mut imported = import("", text).unwrap();
    assert_eq!((imported.monsters.len(), &imported.failures[..]), (1, &[][..]));
    imported.monsters.remove(0)
}

fn wyrm_2014() -> String {
    format!(
        "Salt Wyrm\nLarge dragon, unaligned\nArmor Class 16 (natural armor)\n\
         Hit Points 85 (10d10 + 30)\nSpeed 20 ft., swim 40 ft.\nSTR DEX CON INT WIS CHA\n\
         18 (+4) 8 (-1) 16 (+3) 6 (-2) 12 (+1) 10 (+0)\nSaving Throws Con +6\n\
         Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks\n\
         Damage Immunities acid\nCondition Immunities prone\nSenses passive Perception 11\n\
         Challenge 5 (1,800 XP)\nAmphibious. The wyrm can breathe air and water.\n\
         Sunlight Sensitivity. {SHY}\nActions\nMultiattack. {ROUTINE}\nBite. {BITE}\n\
         Tail. {TAIL}\nBrine Spray (Recharge 5-6). {SPRAY}"
    )
}

fn wyrm_5e_bits() -> serde_json::Value {
    json!({
        "name": "Salt Wyrm", "size": "Large", "hit_points": 85, "xp": 1800,
        "armor_class": [
            { "type": "dex", "value": 9 }, { "type": "natural", "value": 16 },
            { "type": "spell", "value": 19 },
        ],
        "speed": { "walk": "20 ft.", "swim": "40 ft." },
        "strength": 18, "dexterity": 8, "constitution": 16,
        "intelligence": 6, "wisdom": 12, "charisma": 10,
        "proficiencies": [{ "value": 6, "proficiency": { "name": "Saving Throw: CON" } }],
        "damage_resistances": ["cold", "bludgeoning, piercing, and slashing from nonmagical weapons"],
        "damage_immunities": ["acid"], "condition_immunities": [{ "name": "Prone" }],
        "special_abilities": [{ "name": "Sunlight Sensitivity", "desc": SHY }],
        "actions": [
            { "name": "Multiattack", "desc": ROUTINE },
            { "name": "Bite", "desc": BITE },
            { "name": "Tail", "desc": TAIL },
            {
                "name": "Brine Spray", "desc": SPRAY, "dc": { "success_type": "none" },
                "usage": { "type": "recharge on roll", "min_value": 5 },
            },
        ],
    })
}

#[test]
fn a_2014_stat_block_is_read_in_full() {
    assert_eq!(only(&wyrm_2014()), entry(WYRM));
}

#[test]
fn the_same_monster_in_2024_wording_reads_the_same() {
    let text = format!(
        "Salt Wyrm\nLarge Dragon, Unaligned\nAC 16 Initiative −1 (9)\nHP 85 (10d10 + 30)\n\
         Speed 20 ft., Swim 40 ft.\nMOD SAVE MOD SAVE MOD SAVE\n\
         Str 18 +4 +4 Dex 8 −1 −1 Con 16 +3 +6\nInt 6 −2 −2 Wis 12 +1 +1 Cha 10 +0 +0\n\
         Resistances Cold; Bludgeoning, Piercing, and Slashing from nonmagical attacks\n\
         Immunities Acid; Prone\nCR 5 (XP 1,800; PB +3)\nTraits\nSunlight Sensitivity. {SHY}\n\
         Actions\nMultiattack. The wyrm makes one Bite attack and two Tail attacks.\n\
         Bite. Melee Attack Roll: +7, reach 10 ft. Hit: 15 (2d10 + 4) Piercing damage plus \
         3 (1d6) Acid damage.\nTail. Melee Attack Roll: +7, reach 5 ft. 1 (1d4 − 1) Bludgeoning \
         damage. If the target is a creature, it is subjected to the following effect. Strength \
         Saving Throw: DC 13. Failure: The target has the Prone condition.\n\
         Brine Spray (Recharge 5–6). Dexterity Saving Throw: DC 14, each creature in a 30-foot \
         Cone. Failure: 21 (6d6) Acid damage. Success: Half damage."
    );
    assert_eq!(only(&text), entry(WYRM));
}

#[test]
fn the_same_monster_in_either_json_format_reads_the_same() {
    let power = |name, content| json!({ "Name": name, "Content": content, "Usage": "" });
    let improved_initiative = json!({
        "Name": "Salt Wyrm", "Type": "Large dragon", "HP": { "Value": 85 }, "AC": { "Value": "16" },
        "InitiativeModifier": 0, "Speed": ["20 ft.", "swim 40 ft."], "Challenge": "5",
        "Abilities": { "Str": 18, "Dex": 8, "Con": 16, "Int": 6, "Wis": 12, "Cha": 10 },
        "Saves": [{ "Name": "Con", "Modifier": 6 }],
        "DamageResistances": ["cold", "bludgeoning", "piercing", "and slashing from nonmagical weapons"],
        "DamageImmunities": ["acid"], "ConditionImmunities": ["prone"],
        "Traits": [power("Sunlight Sensitivity", SHY)],
        "Actions": [
            power("Multiattack", ROUTINE), power("Bite", BITE), power("Tail", TAIL),
            power("Brine Spray (Recharge 5-6)", SPRAY),
        ],
    });
    let export = json!({ "Creatures.a1": improved_initiative.to_string(), "Spells.b2": "{}" });
    for json in [json!([wyrm_5e_bits()]), wyrm_5e_bits(), json!([improved_initiative]), export] {
        assert_eq!(only(&json.to_string()), entry(WYRM));
    }
}

#[test]
fn text_from_a_pdf_reads_like_clean_text_wherever_its_lines_break() {
    for width in [24, 33, 41, 58] {
        let mut copied = String::new();
        for line in wyrm_2014().lines() {
            let mut used = 0;
            for word in line.split(' ') {
                let wraps = used > 0 && used + word.len() > width + 4;
                copied.extend([if wraps { "\r\n" } else { "\u{a0}" }, word]);
                used = word.len() + if wraps { 0 } else { used + 1 };
            }
            copied.push_str("\r\n");
        }
        let copied = copied.replace("bludgeoning", "blud-\r\ngeoning").replace("- 1", "\u{2212} 1");
        assert_eq!(only(&copied), entry(WYRM), "{copied}");
    }
}

#[test]
fn one_unreadable_monster_is_named_and_the_rest_load() {
    let json =
        json!([{ "name": "Blot", "armor_class": 9, "hit_points": "many" }, wyrm_5e_bits(), 7]);
    let text = format!("Blot\nSmall ooze, unaligned\nArmor Class 9\n\n{}", wyrm_2014());
    for (source, failures) in [(json.to_string(), &["Blot", "Monster 3"][..]), (text, &["Blot"])] {
        let imported = import("", &source).unwrap();
        assert_eq!(imported.monsters, [entry(WYRM)]);
        assert_eq!(imported.failures.iter().map(|one| &one.name).collect::<Vec<_>>(), failures);
    }
}

#[test]
fn what_is_no_stat_block_at_all_says_so() {
    let cause = |text| import("notes.txt", text).unwrap_err().to_string();
    assert!(cause("Buy milk.").starts_with("notes.txt: no stat block found"));
    assert!(cause("[{\n\"name\": }]").starts_with("notes.txt:2:9: this is not valid JSON"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_stat_block_loads_or_is_refused_and_never_panics(
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..40_usize, "[ -~é\n]{0,6}|9{12}"), 1..6),
    ) {
        let mut text = wyrm_2014();
        for (place, length, insert) in cuts {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), &insert);
        }
        if let Ok(imported) = import("", &text) {
            prop_assert!(imported.monsters.len() + imported.failures.len() > 0);
        }
    }
}
