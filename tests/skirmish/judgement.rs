//! How a creature with several actions chooses among them.

use crate::arena::{Arena, SILENCE, arena, mapless};

const FIREBALL: &str =
    "{name: Fireball, spell: true, cost: {slot: 1}, range: 12, area: {shape: sphere, size: 2},
    save: {ability: dex, dc: 15, damage: 20 fire, half: true}}";
const BOLT: &str = "{name: Bolt, toHit: 5, damage: 1d10 cold, range: 12}";

fn mage(arena: Arena) -> Arena {
    arena.with('W', &format!("slots: [1], actions: [{BOLT}, {FIREBALL}]"))
}

#[test]
fn the_action_with_the_greatest_expected_damage_is_chosen() {
    let actions =
        "actions: [{name: Heavy, toHit: -5, damage: 10}, {name: Sure, toHit: 15, damage: 6}]";
    assert!(mapless("Fd").with('F', actions).start().auto([15])[0].ends_with("hit for 6"));
    assert!(
        mapless("Fd").with('F', actions).with('d', "ac: -10").start().auto([15])[0]
            .ends_with("hit for 10")
    );
}

#[test]
fn a_damage_type_that_the_target_ignores_is_not_used() {
    let mut bout = mage(arena("W....d")).with('d', "defenses: {immune: [fire]}").start();
    assert!(bout.auto([1])[0].starts_with("Wizard attacks"));
}

#[test]
fn an_area_is_placed_to_catch_foes_and_spare_the_ally_next_to_them() {
    let mut bout = mage(arena("W.....Cde....")).start();
    bout.auto([1, 1]);
    assert_eq!(['W', 'C', 'd', 'e'].map(|who| bout.hp(who)), [17, 24, 30, 30]);
}

#[test]
fn an_area_that_cannot_spare_allies_is_kept() {
    let mut bout = mage(arena("W...CdC")).start();
    assert!(bout.auto([1])[0].starts_with("Wizard attacks"));
}

#[test]
fn priorities_and_saving_resources_overrule_expected_value() {
    let saving = "options: {heroTactics: {resources: save}}";
    assert!(mage(mapless("Wd")).start().auto([1])[0].contains("Fireball"));
    assert!(mage(mapless("Wd")).plan(saving).start().auto([1])[0].contains("attacks"));
    for (priority, damage) in [("first", 1), ("normal", 9), ("last", 9), ("never", 9)] {
        let actions = format!(
            "actions: [{{name: Poke, damage: 1, priority: {priority}}}, {{name: Smash, damage: 9}}]"
        );
        let mut bout = mapless("Fd").with('F', &actions).start();
        bout.auto([]);
        assert_eq!(bout.hp('d'), 50 - damage, "{priority}");
    }
    assert_eq!(
        mapless("Fd").armed('F', "name: Poke, damage: 1, priority: never").start().auto([]),
        SILENCE
    );
}

#[test]
fn the_fallen_are_healed_first_even_by_a_party_that_saves_its_slots() {
    let cleric = "slots: [1], actions: [{name: Mace, toHit: 4, damage: 1d6+2}, {name: Cure, aim: ally, cost: {slot: 1}, heal: 5}]";
    let options = "options: {deathSaves: true, heroTactics: {resources: save}}";
    let mut bout = arena("oW..C").with('C', cleric).plan(options).start_with([2, 10, 20, 15, 8, 8]);
    assert_eq!(
        bout.auto([])[..2],
        ["Cleric uses Cure at level 1 on Wizard", "Wizard regains 5 hp"]
    );
    assert_eq!(bout.square('C'), (2, 0));
}

#[test]
fn the_unhurt_are_not_healed() {
    assert_eq!(
        mapless("Cd").armed('C', "name: Cure, aim: ally, heal: 50").start().auto([]),
        SILENCE
    );
}

#[test]
fn an_archer_steps_clear_before_shooting_and_then_backs_out_of_charging_distance() {
    let bow = "name: Bow, toHit: 5, damage: 1, range: 9, ranged: true";
    let mut bout = arena("dF........").armed('F', bow).with('d', "speed: 2").start();
    assert_eq!(bout.auto([10]), ["Fighter attacks Dummy: 10 + 5 = 15 against AC 10, hit for 1"]);
    assert_eq!(bout.square('F'), (4, 0));
}

#[test]
fn a_creature_in_melee_does_not_walk_into_an_opportunity_attack_for_a_weaker_foe() {
    let options = "options: {opportunityAttacks: true, heroTactics: {play: focused}}";
    let mut bout = arena("oF...d").with('d', "hp: 1").plan(options).start();
    assert!(bout.auto([1, 1])[0].starts_with("Fighter attacks Ogre"));
}

#[test]
fn a_bonus_action_that_strengthens_an_attack_comes_before_it_and_is_not_repeated() {
    let actions = "actions: [{name: Axe, toHit: 5, damage: 5}, {name: Rage, time: bonus, aim: self, effect: {modifiers: {damage: 2}}}]";
    let mut bout = mapless("Fd").with('F', actions).start();
    let blow = "Fighter attacks Dummy: 10 + 5 = 15 against AC 10, hit for 7";
    assert_eq!(bout.auto([10]), ["Fighter uses Rage", "Fighter is under Rage", blow]);
    assert_eq!(bout.auto([10]), [blow]);
}

#[test]
fn an_extra_action_is_spent_only_with_a_foe_in_reach_and_a_dash_only_without() {
    let actions = "speed: 2, actions: [{name: Axe, toHit: 5, damage: 5}, {name: Dash, aim: self, grants: dash},
        {name: Surge, time: free, aim: self, grants: action, cost: {perRest: 1}}]";
    let mut bout = arena("F.....d").with('F', actions).start();
    assert_eq!((bout.auto([]), bout.square('F')), (vec!["Fighter uses Dash".to_owned()], (4, 0)));
    assert_eq!(bout.auto([10, 10])[1], "Fighter uses Surge");
    assert_eq!(bout.hp('d'), 40);
}

#[test]
fn a_multiattack_turns_to_the_next_foe_when_the_first_falls() {
    let mut bout = arena("dF.e")
        .armed('F', "name: Cut, toHit: 5, damage: 5, strikes: 2")
        .with('d', "hp: 5")
        .start();
    bout.auto([10, 10]);
    assert_eq!((bout.hp('d'), bout.hp('e')), (0, 45));
}

#[test]
fn a_caster_keeps_the_spell_that_it_is_concentrating_on() {
    let hex =
        |name| format!("{{name: {name}, concentration: true, effect: {{conditions: [{name}]}}}}");
    let actions = format!("actions: [{}, {}]", hex("blinded"), hex("frightened"));
    let mut bout = mapless("Wd").with('W', &actions).start();
    assert_eq!(bout.auto([])[1], "Dummy is Blinded");
    assert_eq!(bout.auto([]), SILENCE);
}
