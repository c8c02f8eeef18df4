//! Healing, temporary hit points, death saves, regeneration and concentration.

use augury_sim::{
    combat::Outcome,
    skirmish::{Condition, Objection, Status},
};

use crate::arena::{Bout, SILENCE, arena, mapless};

#[test]
fn healing_stops_at_the_maximum_and_is_for_allies() {
    let mut bout = mapless("Cg").armed('C', "name: Cure, aim: ally, heal: 1d8+3").start();
    bout.end([15, 3]);
    assert_eq!(bout.refuse(bout.request(0, 'g')), Objection::NotAnAlly);
    assert_eq!(bout.act(0, 'C', [8, 1])[1], "Cleric regains 5 hp");
}

#[test]
fn six_hit_points_and_seven_temporary_hit_for_four_leave_six_and_three() {
    let mut bout =
        mapless("Cg").with('C', "hp: 6").armed('C', "name: Ward, aim: self, tempHp: 1d8").start();
    bout.act(0, 'C', [7, 15, 2]);
    assert_eq!((bout.hp('C'), bout.of('C').vitals.shield), (6, 3));
    assert_eq!(bout.act(0, 'C', [2, 1])[1], "Cleric has 3 temporary hp");
}

/// The wizard has just been knocked down by a single-use blow, and it is the cleric's turn.
fn fallen(blow: u32) -> Bout {
    let cleric = "actions: [{name: Cure, aim: ally, heal: 4}, {name: Blast, damage: 1, range: 4, area: {size: 1}}]";
    arena("dWC")
        .armed('d', &format!("name: Blow, damage: {blow}, cost: {{perDay: 1}}"))
        .with('C', cleric)
        .plan("options: {deathSaves: true}")
        .start_with([5, 10, 15])
}

#[test]
fn three_made_death_saves_are_stable_and_three_failed_are_defeat() {
    let mut bout = fallen(17);
    assert_eq!(bout.end([10]), ["Wizard rolls 10 on a death save: 1 made, 0 failed"]);
    bout.end([9]);
    bout.end([19]);
    assert_eq!(bout.end([12]), ["Wizard rolls 12 on a death save: stable"]);
    assert_eq!(bout.end([]), SILENCE);

    let mut bout = fallen(17);
    assert_eq!(bout.end([1]), ["Wizard rolls 1 on a death save: 0 made, 2 failed"]);
    assert_eq!(bout.end([9])[1], "Wizard is defeated");
    assert_eq!(bout.refuse(bout.request(0, 'W')), Objection::TargetDefeated);
}

#[test]
fn a_twenty_or_any_healing_brings_the_dying_back_to_get_up_from_prone() {
    let (mut lucky, mut healed) = (fallen(20), fallen(20));
    assert!(lucky.of('W').conditions.contains(Condition::Unconscious));
    lucky.end([20]);
    healed.act(0, 'W', []);
    for (bout, hp) in [(lucky, 1), (healed, 4)] {
        assert!(bout.has_turn('W') && bout.of('W').conditions.is_empty());
        assert_eq!((bout.hp('W'), bout.state.turn.movement), (hp, 3));
    }
}

#[test]
fn damage_while_down_is_a_failure_and_massive_damage_is_final() {
    assert!(
        fallen(17)
            .act(1, 'd', [10])
            .contains(&"Wizard is hurt while down: 0 made, 1 failed".into())
    );
    assert!(fallen(33).of('W').is_down());
    assert_eq!(fallen(34).of('W').status, Status::Defeated);
}

#[test]
fn a_hero_who_is_healed_under_an_ally_stands_up_beside_it() {
    let mut bout = fallen(17);
    bout.walk(1, 0, []);
    bout.act(0, 'W', []);
    assert_eq!((bout.square('C'), bout.square('W')), ((1, 0), (2, 0)));
}

#[test]
fn a_party_that_is_all_down_has_lost() {
    let mut bout = arena("Wo").plan("options: {deathSaves: true}").start();
    assert_eq!(bout.end([10, 8, 8])[1], "Wizard is down");
    assert_eq!(bout.state.outcome, Some(Outcome::Defeat));
}

const ELEMENTS: &str = "actions: [{name: Cut, damage: 20 slashing}, {name: Burn, damage: 1 fire}]";

#[test]
fn regeneration_works_at_the_start_of_a_turn_unless_its_bane_came_first() {
    let mut bout = mapless("Fd")
        .with('F', ELEMENTS)
        .with('d', "regeneration: {hp: 10, stoppedBy: [fire]}")
        .start();
    assert_eq!(bout.act(0, 'd', [])[2..], ["Dummy uses Regeneration", "Dummy regains 10 hp"]);
    bout.act(1, 'd', []);
    assert_eq!(bout.hp('d'), 39);
    bout.end([]);
    assert_eq!(bout.hp('d'), 49);
}

#[test]
fn a_troll_gets_up_again_until_it_is_burned_while_down() {
    let troll = "hp: 10, regeneration: {hp: 10, stoppedBy: [fire], fromZero: true}";
    let mut bout = mapless("FWd").with('F', ELEMENTS).with('W', ELEMENTS).with('d', troll).start();
    bout.auto([]);
    bout.end([]);
    assert_eq!((bout.hp('d'), bout.state.outcome), (10, None));
    bout.auto([]);
    assert_eq!(bout.auto([])[0], "Wizard uses Burn on Dummy");
    assert_eq!(bout.state.outcome, Some(Outcome::Victory));
}

#[test]
fn undead_fortitude_and_relentless_leave_one_hit_point() {
    let mut bout = mapless("Fd").with('d', "hp: 4, traits: [undeadFortitude]").start();
    assert_eq!(
        bout.attack('d', [10, 5, 13])[0],
        "Fighter attacks Dummy: 10 + 5 = 15 against AC 10, hit for 8"
    );
    assert_eq!(bout.hp('d'), 1);
    assert_eq!(bout.attack('d', [20, 1, 1])[1], "Dummy is defeated");

    let boar =
        || mapless("Fd").with('d', "hp: 4, traits: [relentless], relentlessLimit: 7").start();
    let mut bout = boar();
    assert_eq!(bout.attack('d', [10, 4])[1], "Dummy uses Relentless");
    assert_eq!(bout.attack('d', [10, 1])[1], "Dummy is defeated");
    assert_eq!(boar().attack('d', [10, 5])[1], "Dummy is defeated");
}

const WARD: &str = "name: Ward, aim: self, concentration: true, effect: {modifiers: {ac: 2}}";

#[test]
fn damage_calls_for_a_concentration_save_of_half_of_it_and_at_least_ten() {
    let mut bout = mapless("Cd")
        .with('C', "hp: 99")
        .armed('C', WARD)
        .armed('d', "name: Blow, damage: 1d30")
        .start();
    assert_eq!(
        bout.act(0, 'C', [3, 10])[4],
        "Cleric makes a Constitution save to keep concentrating: 10 + 0 = 10 against DC 10"
    );
    assert_eq!(bout.end([25, 11])[3], "Ward ends on Cleric");
    assert_eq!(bout.end([25]).len(), 2);
}

#[test]
fn concentration_ends_with_a_second_spell_or_with_being_incapacitated() {
    let spells = format!("actions: [{{{WARD}}}, {{name: Hex, concentration: true, effect: {{}}}}]");
    let mut bout = mapless("Cd").with('C', &spells).start();
    bout.act(0, 'C', []);
    assert_eq!(
        bout.act(1, 'd', []),
        ["Cleric uses Hex on Dummy", "Ward ends on Cleric", "Dummy is under Hex"]
    );

    let stun = "name: Stun, cost: {perDay: 1}, effect: {conditions: [stunned], turns: 1}";
    let mut bout = mapless("Cd").armed('C', WARD).armed('d', stun).start();
    assert_eq!(bout.act(0, 'C', [])[3..5], ["Cleric is Stunned for 1 turn", "Ward ends on Cleric"]);
}

#[test]
fn an_effect_can_forbid_healing() {
    let chill = "name: Chill, damage: 5, cost: {perDay: 1}, effect: {modifiers: {noHealing: true}}";
    let mut bout =
        mapless("Cd").armed('C', "name: Cure, aim: ally, heal: 5").armed('d', chill).start();
    bout.end([]);
    bout.act(0, 'C', []);
    assert_eq!(bout.hp('C'), 19);
}

#[test]
fn a_hero_is_logged_as_prone_from_falling_until_standing_up() {
    let mut bout = arena("FWg")
        .plan("options: {deathSaves: true}")
        .armed('F', "name: Cure, aim: ally, range: 9, heal: 5")
        .with('W', "hp: 8")
        .armed('g', "name: Trip, damage: 4, effect: {conditions: [prone, grappled]}")
        .start();
    bout.end([]);
    assert_eq!(bout.end([]).len(), 3);
    bout.end([]);
    assert_eq!(bout.end([])[1..], ["Wizard takes 4 damage", "Wizard is down"]);
    let healed = bout.act(0, 'W', []);
    assert_eq!(healed[2..], ["Wizard comes round, and is Prone", "Wizard stands up"]);
}
