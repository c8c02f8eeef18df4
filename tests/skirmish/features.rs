//! Traits, riders, bonus dice, auras and reactions.

use augury_sim::skirmish::{ActionRequest, Objection};

use crate::arena::{SILENCE, arena, mapless};

#[test]
fn pack_tactics_needs_an_able_ally_next_to_the_target() {
    assert!(
        arena("FdC").with('F', "traits: [packTactics]").start().attack('d', [1, 2])[0]
            .contains("advantage")
    );
    assert!(
        !arena("CFd").with('F', "traits: [packTactics]").start().attack('d', [1])[0]
            .contains("advantage")
    );
}

#[test]
fn blood_frenzy_needs_a_wound_and_recklessness_cuts_both_ways() {
    let mut bout = mapless("Fd").with('F', "traits: [bloodFrenzy]").start();
    bout.attack('d', [10, 1]);
    assert!(bout.attack('d', [1, 2])[0].contains("advantage"));
    let lines = mapless("Fg").with('F', "traits: [reckless]").start().attack('g', [1, 2, 1, 2]);
    assert_eq!(lines.iter().filter(|line| line.contains("with advantage")).count(), 2);
}

#[test]
fn sneak_attack_comes_once_a_turn_with_an_ally_or_advantage() {
    let rogue = "actions: [{name: Daggers, toHit: 5, damage: 1, strikes: 2}],
        riders: [{name: Sneak Attack, when: sneak, oncePerTurn: true, damage: 1d6}]";
    let mut bout = arena("eRdC").with('R', rogue).start();
    assert_eq!(
        bout.attack('d', [20, 3, 4]),
        [
            "Rogue uses Sneak Attack",
            "Rogue attacks Dummy: 20 + 5 = 25 against AC 10, critical hit for 8"
        ]
    );
    assert_eq!(bout.attack('d', [10]).len(), 1);
    bout.end([]);
    assert_eq!(bout.attack('e', [10]).len(), 1);
    assert_eq!(bout.attack('d', [10, 1]).len(), 2);
}

#[test]
fn a_smite_spends_a_slot_only_when_asked_and_only_on_a_hit() {
    let paladin =
        "slots: [0, 1], riders: [{name: Smite, cost: {slot: 1}, damage: 2d8 radiant, upcast: 1d8}]";
    let mut bout = mapless("Fd").with('F', paladin).start();
    let smite = ActionRequest { spend: true, ..bout.request(0, 'd') };
    bout.attack('d', [10, 1]);
    bout.order(smite.clone(), [2]);
    assert!(bout.order(smite.clone(), [10, 1, 8, 8, 8])[1].ends_with("hit for 28"));
    assert!(bout.order(smite, [10, 1])[0].ends_with("hit for 4"));
}

#[test]
fn a_smite_can_be_paid_with_a_higher_slot() {
    let paladin =
        "slots: [1, 1], riders: [{name: Smite, cost: {slot: 1}, damage: 2d8 radiant, upcast: 1d8}]";
    let mut bout = mapless("Fd").with('F', paladin).start();
    let smite = ActionRequest { spend: true, slot: Some(2), ..bout.request(0, 'd') };
    assert!(bout.order(smite.clone(), [10, 1, 8, 8, 8])[1].ends_with("hit for 28"));
    assert_eq!(bout.now().rider_slots(bout.id('F')), [1]);
    assert_eq!(bout.refuse(smite), Objection::NoSlot);
}

#[test]
fn a_player_can_name_each_target_of_an_action_that_has_several() {
    let mut bout = mapless("Fdeo")
        .armed('F', "name: Arc, targets: 2, damage: 1")
        .armed('o', "name: Doze, priority: never, damage: 1")
        .start();
    let arc = |others: &str| ActionRequest {
        others: others.chars().map(|token| bout.id(token)).collect(),
        ..bout.request(0, 'd')
    };
    let [same, many, friend, effigy, ogre] = ["d", "eo", "F", "e", "o"].map(arc);
    assert_eq!(bout.refuse(same), Objection::TargetRepeated);
    assert_eq!(bout.refuse(many), Objection::TooManyTargets);
    assert_eq!(bout.refuse(friend), Objection::NotAFoe);
    bout.order(effigy, []);
    assert_eq!(['d', 'e', 'o'].map(|token| bout.hp(token)), [49, 49, 59]);
    bout.order(ogre, []);
    assert_eq!(['d', 'e', 'o'].map(|token| bout.hp(token)), [48, 49, 58]);
}

#[test]
fn a_charge_needs_a_run_up_and_can_force_a_save() {
    let charge = "riders: [{name: Charge, when: {charge: 3}, damage: 5, save: {ability: str, dc: 11, effect: {conditions: [prone]}}}]";
    let lines = arena("F...d").with('F', charge).start().auto([10, 1, 2]);
    assert_eq!((lines[0].as_str(), lines[3].as_str()), ("Fighter uses Charge", "Dummy is Prone"));
    assert_eq!(arena("F..d").with('F', charge).start().auto([10, 1]).len(), 1);
}

#[test]
fn bless_adds_a_die_to_the_attacks_and_saves_of_several_allies() {
    let bless =
        "name: Bless, aim: ally, targets: 2, effect: {modifiers: {attacks: 1d4, saves: 1d4}}";
    let zap = "name: Zap, cost: {perDay: 1}, save: {ability: wis, dc: 12, damage: 1}";
    let mut bout = mapless("FCd").armed('C', bless).armed('d', zap).start();
    bout.end([]);
    let lines = bout.act(0, 'C', [9, 3]);
    assert_eq!(lines[1..3], ["Cleric is under Bless", "Fighter is under Bless"]);
    assert_eq!(lines[4], "Fighter makes a Wisdom save: 9 + 3 = 12 against DC 12");
    assert_eq!(
        bout.attack('d', [2, 3, 1]),
        ["Fighter attacks Dummy: 2 + 8 = 10 against AC 10, hit for 4"]
    );
}

#[test]
fn inspiration_is_kept_until_it_could_turn_a_miss_and_is_then_gone() {
    let inspire = "name: Inspire, aim: ally, effect: {modifiers: {inspiration: 1d6}}";
    let mut bout = mapless("FCd").armed('C', inspire).with('d', "ac: 20").start_with([2, 3, 1]);
    bout.act(0, 'F', []);
    for dice in [vec![15, 1], vec![8]] {
        assert_eq!(bout.attack('d', dice).len(), 1);
        bout.end([]);
    }
    assert_eq!(
        bout.attack('d', [9, 6, 1]),
        ["Inspire ends on Fighter", "Fighter attacks Dummy: 9 + 11 = 20 against AC 20, hit for 4"]
    );
}

#[test]
fn a_mark_adds_damage_for_its_source_alone() {
    let actions = "actions: [{name: Sword, toHit: 5, damage: 1}, {name: Mark, time: bonus, effect: {modifiers: {mark: 1d6}}}]";
    let mut bout = mapless("FCd").with('F', actions).start();
    bout.act(1, 'd', []);
    assert!(bout.attack('d', [10, 6])[0].ends_with("hit for 7"));
    assert!(bout.attack('d', [10, 1])[0].ends_with("hit for 3"));
}

#[test]
fn an_aura_helps_allies_in_range_and_two_of_one_name_do_not_add_up() {
    let aura = "auras: [{name: Protection, range: 2, modifiers: {ac: 1, saves: 3}}]";
    let zap = "name: Zap, range: 9, save: {ability: wis, dc: 12, damage: 1}";
    let mut bout = arena("CCF.W#e ..d..#.").with('C', aura).armed('d', zap).start();
    assert_eq!(['F', 'W', 'd'].map(|who| bout.now().armor_class(bout.id(who))), [19, 12, 10]);
    (0..3).for_each(|_| drop(bout.end([])));
    assert_eq!(bout.end([9])[1], "Fighter makes a Wisdom save: 9 + 3 = 12 against DC 12");
}

#[test]
fn a_harmful_aura_strikes_foes_who_start_their_turn_in_it() {
    let mut bout =
        arena("dF..e").armed('F', "name: Flames, time: aura, range: 2, damage: 3").start();
    assert_eq!(bout.end([]), ["Fighter uses Flames on Dummy", "Dummy takes 3 damage"]);
}

#[test]
fn shield_is_cast_only_when_it_turns_a_hit_and_lasts_until_the_next_turn() {
    let wizard =
        "hp: 99, slots: [1], reactions: [{name: Shield, ac: 5, lasts: true, cost: {slot: 1}}]";
    let mut bout = mapless("Wggg").with('W', wizard).start();
    assert_eq!(
        bout.end([13, 1, 12, 10]),
        [
            "Goblin 1 attacks Wizard: 13 + 4 = 17 against AC 12, hit for 3",
            "Wizard uses Shield",
            "Goblin 2 attacks Wizard: 12 + 4 = 16 against AC 17, miss",
            "Goblin 3 attacks Wizard: 10 + 4 = 14 against AC 17, miss",
        ]
    );
    assert!(bout.end([10, 1, 1, 1])[0].ends_with("against AC 12, hit for 3"));
}

#[test]
fn uncanny_dodge_halves_one_hit_a_round() {
    let mut bout =
        mapless("Rgg").with('R', "reactions: [{name: Uncanny Dodge, halves: true}]").start();
    bout.end([15, 5, 15, 5]);
    assert_eq!(bout.hp('R'), 21 - 3 - 7);
    assert_eq!(bout.end([15, 5, 1])[0], "Rogue uses Uncanny Dodge");
}

#[test]
fn a_reaction_may_be_limited_to_ranged_attacks_or_may_strike_back() {
    let monk = "reactions: [{name: Deflect, reduces: 1d10, rangedOnly: true}]";
    assert!(mapless("Fg").with('F', monk).start().end([15, 5])[0].ends_with("hit for 7"));
    let mut bout = mapless("Fg")
        .with('F', monk)
        .armed('g', "name: Bow, toHit: 4, damage: 7, ranged: true")
        .start();
    assert!(bout.end([15, 5])[1].ends_with("hit for 2"));

    let mut bout = mapless("Fd").armed('d', "name: Rebuke, time: reaction, damage: 2").start();
    assert_eq!(bout.end([]), SILENCE);
    assert_eq!(
        bout.attack('d', [10, 1])[1..],
        ["Dummy uses Rebuke on Fighter as a reaction", "Fighter takes 2 damage"]
    );
}
