//! Every kind of file reads the same, whichever encoding it was saved in.

use std::collections::BTreeSet;

use augury_author::{decode, effects::EffectTable, load_encounter, monsters};
use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use crate::WOLF;

const TABLE: &str = "skill;component;rank;name;kind;base;skillLvArg;period;effectTime;spellTime
gash;bleed;1;Plaie béante;physical;–4;10;1;3;1
";
const STAT_BLOCK: &str = "Bête Noire
Medium beast, unaligned
Armor Class 13
Hit Points 11 (2d8 + 2)
Speed 40 ft.
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage.
";

fn saved_on_windows(text: &str) -> Vec<u8> {
    WINDOWS_1252.encode(&text.replace('\n', "\r\n")).0.into_owned()
}

#[test]
fn an_accent_in_excels_plain_csv_is_read() {
    let (table, _) = EffectTable::import("", &saved_on_windows(TABLE), &BTreeSet::new()).unwrap();
    assert_eq!((&*table.effects[0].name, table.effects[0].effect.base), ("Plaie béante", -4));
}

#[test]
fn a_cell_may_be_padded_with_nuls_but_holds_no_other_control_character() {
    let import =
        |name| EffectTable::import("", TABLE.replace("béante", name).as_bytes(), &BTreeSet::new());
    assert_eq!(import("vive\0\0").unwrap().0.effects[0].name, "Plaie vive");
    assert!(import("\x1b[32mvive").unwrap_err().to_string().contains("control character"));
}

#[test]
fn an_accent_in_a_stat_block_is_read() {
    let imported = monsters::import("", &decode(&saved_on_windows(STAT_BLOCK))).unwrap();
    assert_eq!(imported.monsters[0].creature.name, "Bête Noire");
}

#[test]
fn an_encounter_is_read_in_the_encoding_of_its_language() {
    for (name, encoding) in [
        ("Zoë’s Wolf", WINDOWS_1252),
        ("Señor Lobo", WINDOWS_1252),
        ("Lobo do Sertão", WINDOWS_1252),
        ("Frost Wolf – 2½ hands", WINDOWS_1252),
        ("Snøulv", WINDOWS_1252),
        ("Der Höhlenbär", WINDOWS_1252),
        ("Ледяной волк", WINDOWS_1251),
        ("こおりのオオカミ", SHIFT_JIS),
    ] {
        let text = WOLF.replacen("Frost Wolf", name, 1);
        for bytes in [&*encoding.encode(&text).0, text.as_bytes()] {
            assert_eq!(load_encounter("", &decode(bytes)).unwrap().name, name);
        }
    }
}
