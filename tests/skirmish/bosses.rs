//! Legends, lairs, surprise, reinforcements, and fights that end with their boss.

use augury_sim::{
    combat::Outcome,
    skirmish::{Objection, Status},
};

use crate::arena::{SILENCE, arena, mapless};

#[test]
fn legendary_actions_follow_other_turns_and_return_with_the_legends_own() {
    let legend = "legendaryActions: 3, actions: [{name: Tail, time: {legendary: 2}, damage: 1}]";
    let mut bout = mapless("FCd").with('d', legend).start();
    let tail = ["Dummy uses Tail on Fighter as a legendary action", "Fighter takes 1 damage"];
    assert_eq!(bout.end([]), tail);
    assert_eq!(bout.end([]), SILENCE);
    assert_eq!(bout.end([]), tail);
}

#[test]
fn legendary_resistance_is_kept_for_what_matters_and_runs_out() {
    let spells = "actions: [{name: Spark, save: {dc: 30, damage: 1}}, {name: Blind, save: {dc: 30, effect: {conditions: [blinded]}}}]";
    let mut bout = mapless("Wd").with('W', spells).with('d', "legendaryResistance: 1").start();
    assert_eq!(bout.act(0, 'd', [1])[2], "Dummy takes 1 damage");
    assert_eq!(bout.act(1, 'd', [1])[2..], ["Dummy uses Legendary Resistance"]);
    assert_eq!(bout.act(1, 'd', [1])[2..], ["Dummy is Blinded"]);
}

#[test]
fn a_lair_acts_on_count_twenty_losing_ties_and_never_the_same_way_twice() {
    let lair =
        "actions: [{name: Quake, time: lair, damage: 2}, {name: Gust, time: lair, damage: 1}]";
    let mut bout = mapless("FCd").with('d', lair).start_with([20, 19, 1]);
    assert_eq!(bout.hp('F'), 28);
    assert_eq!(bout.end([])[0], "Dummy uses Quake on Fighter as a lair action");
    assert_eq!(bout.end([]), SILENCE);
    assert_eq!(bout.end([])[0], "Dummy uses Gust on Fighter as a lair action");
    for (initiative, hp) in [([1, 1], 26), ([20, 20], 28)] {
        let mut bout = mapless("Fd").with('d', lair).start_with(initiative);
        assert_eq!(bout.hp('F'), hp);
        assert_eq!(bout.end([]).len(), 2);
    }
}

#[test]
fn the_surprised_lose_their_first_turn_and_cannot_react_before_it() {
    let mut bout = arena("gF.")
        .entry('g', "surprised: true")
        .plan("options: {opportunityAttacks: true}")
        .start();
    assert_eq!(bout.walk(2, 0, []), SILENCE);
    assert_eq!(bout.end([]), ["Goblin is surprised"]);
    assert!(bout.end([1])[0].starts_with("Goblin attacks"));
}

#[test]
fn reinforcements_arrive_in_their_round_on_the_nearest_free_square() {
    let mut bout = arena("F.e.d").entry('e', "arrives: {round: 2}").start();
    assert_eq!(bout.refuse(bout.attack_on('e')), Objection::NotAFoe);
    bout.walk(2, 0, []);
    assert_eq!(bout.end([]), ["Effigy joins the fight"]);
    assert_eq!(bout.square('e'), (1, 0));
}

#[test]
fn reinforcements_can_wait_for_their_side_to_be_hurt() {
    let mut bout = mapless("Fde")
        .armed('F', "name: Cut, damage: 13")
        .entry('e', "arrives: {hpPercent: 50}")
        .start();
    bout.act(0, 'd', []);
    assert_eq!(bout.of('e').status, Status::Waiting);
    assert_eq!(bout.act(0, 'd', [])[2], "Effigy joins the fight");
}

#[test]
fn reinforcements_come_at_once_when_their_side_has_nobody_left() {
    let mut bout = mapless("Fdee").with('d', "hp: 1").entry('e', "arrives: {round: 9}").start();
    assert_eq!(
        bout.attack('d', [10, 1])[2..],
        ["Effigy 1 joins the fight", "Effigy 2 joins the fight"]
    );
    assert_eq!(bout.state.outcome, None);
}

#[test]
fn the_fight_ends_when_the_boss_falls() {
    let mut bout = mapless("Fgd").entry('g', "boss: true").start();
    bout.attack('g', [15, 8]);
    assert_eq!((bout.state.outcome, bout.hp('d')), (Some(Outcome::Victory), 50));
}

#[test]
fn a_death_burst_goes_off_before_the_fight_is_decided() {
    let burst =
        "hp: 1, actions: [{name: Burst, time: death, range: 0, area: {size: 1}, damage: 5}]";
    let mut bout = arena("dFC").with('d', burst).start();
    bout.attack('d', [10, 1]);
    assert_eq!((bout.hp('F'), bout.hp('C'), bout.state.outcome), (23, 24, Some(Outcome::Victory)));
}
