//! Typed damage, defenses and saving throws.

use augury_sim::skirmish::{Damage, DamageError};

use crate::arena::mapless;

/// What a dummy with these stats loses to an action.
fn loss(action: &str, dummy: &str, dice: impl IntoIterator<Item = u32>) -> u32 {
    let mut bout =
        mapless("Fd").armed('F', &format!("name: Test, {action}")).with('d', dummy).start();
    bout.act(0, 'd', dice);
    50 - bout.hp('d')
}

#[test]
fn damage_reads_in_typed_parts_and_writes_back_the_same() {
    for (written, meant) in [
        ("2d10 + 6 Piercing damage plus 2d6 fire", "2d10+6 piercing + 2d6 fire"),
        ("1 cold, 1d4 \u{2212} 1", "1 cold + 1d4-1"),
        ("1d4 + -1", "1d4-1"),
    ] {
        let damage: Damage = written.parse().unwrap();
        assert_eq!((damage.to_string().as_str(), meant.parse()), (meant, Ok(damage)));
    }
    assert_eq!("1d6 fyre".parse::<Damage>(), Err(DamageError::UnknownType("fyre".into())));
}

#[test]
fn each_part_meets_its_own_defense_and_a_critical_hit_doubles_all_their_dice() {
    let bite = "toHit: 5, damage: 1d6+1 piercing + 1d4 fire + 2 cold";
    let defenses = "defenses: {resist: [piercing], vulnerable: [fire], immune: [cold]}";
    assert_eq!(loss(bite, defenses, [10, 6, 3]), 3 + 6);
    assert_eq!(loss(bite, defenses, [20, 6, 5, 3, 1]), 6 + 8);
}

#[test]
fn five_damage_on_the_resistant_and_vulnerable_is_four() {
    assert_eq!(loss("damage: 5 fire", "defenses: {resist: [fire], vulnerable: [fire]}", []), 4);
}

#[test]
fn parts_of_one_type_are_halved_together() {
    assert_eq!(loss("damage: 3 fire + 3 fire", "defenses: {resist: [fire]}", []), 3);
}

#[test]
fn magic_gets_past_defenses_against_nonmagical_attacks() {
    let defenses = "defenses: {resistNonmagical: [slashing], immuneNonmagical: [piercing]}";
    let attack = "toHit: 5, damage: 8 slashing + 1 piercing";
    assert_eq!(loss(attack, defenses, [10]), 4);
    assert_eq!(loss(&format!("{attack}, magical: true"), defenses, [10]), 9);
    let mut bout = mapless("Fd").with('F', "traits: [magicWeapons]").with('d', defenses).start();
    assert!(bout.attack('d', [10, 5])[0].ends_with("hit for 8"));
}

#[test]
fn a_save_that_meets_the_dc_halves_the_damage_or_avoids_it() {
    let (halved, avoided) = (
        "save: {ability: dex, dc: 13, damage: 2d6, half: true}",
        "save: {ability: dex, dc: 13, damage: 2d6}",
    );
    assert_eq!(loss(halved, "saves: {dex: 3}", [9, 6, 5]), 11);
    assert_eq!(loss(halved, "saves: {dex: 3}", [10, 6, 5]), 5);
    assert_eq!(loss(avoided, "saves: {dex: 3}", [10]), 0);
}

#[test]
fn evasion_takes_half_on_a_failure_and_nothing_on_a_success() {
    let blast = "save: {ability: dex, dc: 13, damage: 10, half: true}";
    assert_eq!([12, 13].map(|face| loss(blast, "traits: [evasion]", [face])), [5, 0]);
}

#[test]
fn magic_resistance_gives_advantage_only_against_magic() {
    let save = "save: {ability: wis, dc: 13, damage: 10}";
    assert_eq!(loss(&format!("{save}, spell: true"), "traits: [magicResistance]", [2, 13]), 0);
    assert_eq!(loss(save, "traits: [magicResistance]", [2]), 10);
}

#[test]
fn an_attacks_save_comes_after_its_damage_and_only_on_a_hit() {
    let sting = "name: Sting, toHit: 5, damage: 1d4, save: {ability: con, dc: 11, damage: 1d6 poison, half: true}";
    let mut bout = mapless("Fd").armed('F', sting).start();
    assert_eq!(bout.attack('d', [2]).len(), 1);
    assert_eq!(
        bout.attack('d', [10, 4, 3, 6]),
        [
            "Fighter attacks Dummy: 10 + 5 = 15 against AC 10, hit for 4",
            "Dummy fails a Constitution save: 3 + 0 = 3 against DC 11",
            "Dummy takes 6 damage",
        ]
    );
}

#[test]
fn a_swarm_hits_more_weakly_at_half_its_hit_points() {
    let swarm = "hp: 10, actions: [{name: Bites, toHit: 20, damage: 8, bloodiedDamage: 3}]";
    let mut bout = mapless("Fd").with('d', swarm).start();
    assert!(bout.end([10])[0].ends_with("hit for 8"));
    assert!(bout.attack('d', [10, 2, 10])[1].ends_with("hit for 3"));
}

#[test]
fn a_draining_hit_lowers_the_maximum() {
    let mut bout =
        mapless("Fd").armed('F', "name: Touch, toHit: 5, damage: 7, drains: true").start();
    assert_eq!(bout.attack('d', [10])[1], "Dummy is drained to a maximum of 43 hp");
}
