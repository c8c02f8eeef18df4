//! Rarer mechanics that particular monsters need.

use augury_sim::skirmish::{ActionRequest, Condition, Objection, Square, Status};

use crate::arena::{SILENCE, arena, mapless};

#[test]
fn a_pounce_is_followed_by_a_bite_only_in_the_turn_of_the_pounce() {
    let cat =
        "riders: [{name: Pounce, when: {charge: 2}}], actions: [{name: Claw, toHit: 5, damage: 1},
        {name: Bite, time: bonus, follows: Pounce, damage: 5}]";
    let mut bout = arena("F..d").with('F', cat).start();
    bout.auto([10]);
    assert_eq!((bout.hp('d'), bout.refuse(bout.request(1, 'd'))), (44, Objection::NothingToFollow));
}

#[test]
fn a_legend_can_move_outside_its_turn_and_a_hero_gains_the_movement() {
    let wings = "legendaryActions: 1, speed: 1, actions: [{name: Fly, time: {legendary: 1}, aim: self, thenMove: 3}]";
    let mut bout = arena("FC......d").with('d', wings).start();
    bout.end([]);
    assert_eq!((bout.square('d'), bout.has_turn('C'), bout.state.turn.movement), ((5, 0), true, 6));

    let mut bout = arena("Fd").armed('F', "name: Dart, damage: 1, thenMove: 2").start();
    bout.act(0, 'd', []);
    assert_eq!((bout.state.round, bout.state.turn.movement), (1, 8));
}

const SCARE: &str = "name: Scare, save: {ability: wis, dc: 11, once: true, effect: {conditions: [frightened], repeatSave: {dc: 11}}}";

#[test]
fn the_brave_save_with_advantage() {
    let mut bout = mapless("Fd").armed('F', SCARE).with('d', "saveAdvantage: [frightened]").start();
    assert!(bout.act(0, 'd', [1, 11])[1].starts_with("Dummy makes"));
}

#[test]
fn resisting_or_shaking_off_some_effects_gives_immunity() {
    for dice in [vec![11], vec![10, 11]] {
        let mut bout = mapless("Fd").armed('F', SCARE).start();
        bout.act(0, 'd', dice);
        assert_eq!(bout.act(0, 'd', []), ["Fighter uses Scare on Dummy"]);
        assert_eq!(bout.auto([]), SILENCE);
    }
}

#[test]
fn a_push_goes_straight_away_until_something_stops_it() {
    for (map, square) in [
        ("Fd....", (4, 0)),
        ("Fd.#", (2, 0)),
        ("Fd.e", (2, 0)),
        ("dF", (0, 0)),
        ("F.. .d. ...", (2, 2)),
    ] {
        let mut bout =
            arena(map).armed('F', "name: Shove, save: {ability: str, dc: 11, push: 3}").start();
        bout.act(0, 'd', [10]);
        assert_eq!(bout.square('d'), square, "{map}");
    }
}

#[test]
fn the_slowed_have_half_a_move_one_attack_and_no_bonus_action_after_it() {
    let actions = "actions: [{name: Cut, toHit: 5, damage: 1, strikes: 2}, {name: Kick, time: bonus, damage: 1}]";
    let slow = "name: Slow, cost: {perDay: 1}, effect: {modifiers: {slowed: true}}";
    let mut bout = mapless("Fd").with('F', actions).armed('d', slow).start();
    bout.end([]);
    assert_eq!(bout.state.turn.movement, 3);
    bout.attack('d', [10]);
    bout.auto([10]);
    assert_eq!((bout.hp('d'), bout.state.round), (48, 4));
}

#[test]
fn venom_can_leave_the_fallen_stable_and_paralyzed_even_once_healed() {
    let bite = "name: Bite, damage: 20, cost: {perDay: 1}, onDown: {conditions: [paralyzed]}";
    let mut bout = arena("dWC")
        .armed('d', bite)
        .armed('C', "name: Cure, aim: ally, heal: 4")
        .plan("options: {deathSaves: true}")
        .start_with([5, 10, 15]);
    assert_eq!(bout.of('W').status, Status::Stable);
    assert_eq!(
        bout.act(0, 'W', [])[2..4],
        ["Wizard comes round, and is Prone", "Wizard cannot act"]
    );
}

#[test]
fn a_gaze_petrifies_on_a_second_failure_or_a_bad_first_one() {
    let gaze = "name: Gaze, save: {ability: con, dc: 12, byFive: [petrified],
        effect: {conditions: [restrained], repeatSave: {dc: 12}, worsens: [petrified]}}";
    for (dice, stone) in [(vec![8, 12], false), (vec![8, 11], true), (vec![7, 11], true)] {
        let mut bout = mapless("Fd").armed('F', gaze).start();
        bout.act(0, 'd', dice);
        assert_eq!(bout.end([]).len(), usize::from(stone));
        assert_eq!(bout.of('d').conditions.contains(Condition::Petrified), stone);
    }
}

#[test]
fn a_wide_line_covers_two_rows() {
    let bout = arena(".... W... ...d")
        .armed('W', "name: Jet, damage: 1, area: {shape: line, size: 2, wide: true}")
        .start();
    let squares = bout
        .now()
        .preview(&ActionRequest { at: Some(Square::new(3, 1)), ..ActionRequest::default() })
        .squares;
    assert_eq!(bout.draw(squares), ".... W**. .**d");
}

#[test]
fn thorns_answer_every_melee_hit_and_no_ranged_one() {
    let actions = "actions: [{name: Cut, toHit: 5, damage: 1, strikes: 2}, {name: Bow, toHit: 5, damage: 1, ranged: true}]";
    let mut bout =
        mapless("Fd").with('F', actions).armed('d', "name: Heat, time: thorns, damage: 3").start();
    [0, 0, 1].into_iter().for_each(|action| drop(bout.act(action, 'd', [10])));
    assert_eq!(bout.hp('F'), 22);
}

#[test]
fn absorbed_damage_heals() {
    let actions = "actions: [{name: Cut, damage: 9}, {name: Burn, damage: 4 fire}]";
    let mut bout = mapless("Fd").with('F', actions).with('d', "defenses: {absorb: [fire]}").start();
    bout.act(0, 'd', []);
    bout.act(1, 'd', []);
    assert_eq!(bout.hp('d'), 45);
}

#[test]
fn a_surprise_attack_needs_a_target_that_has_not_had_its_turn() {
    let rider = "riders: [{name: Ambush, when: targetSurprised, damage: 10}]";
    let mut bout = mapless("Fd").with('F', rider).entry('d', "surprised: true").start();
    assert!(bout.attack('d', [10, 1])[1].ends_with("hit for 14"));
    assert!(bout.attack('d', [10, 1])[0].ends_with("hit for 4"));
}

#[test]
fn the_invisible_by_nature_stay_so() {
    let mut bout = mapless("Rd").with('d', "traits: [invisible]").start();
    assert!(bout.attack('d', [20, 1])[0].contains("disadvantage"));
    bout.poison('d');
    assert!(bout.of('d').conditions.contains(Condition::Invisible));
}

#[test]
fn a_rampage_follows_a_kill_with_one_more_attack() {
    let mut bout =
        arena("dF...e").with('F', "traits: [rampage], speed: 2").with('d', "hp: 1").start();
    assert_eq!(
        bout.auto([10, 1, 10, 1])[2],
        "Fighter attacks Effigy: 10 + 5 = 15 against AC 10, hit for 4"
    );
}

#[test]
fn a_drain_can_depend_on_a_save() {
    let touch = "name: Touch, toHit: 5, damage: 7, save: {ability: con, dc: 11, drains: true}";
    let mut bout = mapless("Fd").armed('F', touch).start();
    bout.attack('d', [10, 11]);
    bout.attack('d', [10, 10]);
    assert_eq!((bout.hp('d'), bout.of('d').vitals.max_hp), (36, 43));
}
