//! Turns, the d20 attack, the poison strike, and what is refused.

use augury_sim::{
    combat::{CombatantId, Outcome},
    run::Command,
    skirmish::{Cues, Objection},
};

use crate::arena::{SILENCE, arena, mapless};

#[test]
fn initiative_is_rolled_once_by_id_and_ties_go_to_the_lower() {
    let mut bout = mapless("FRde").with('d', "initiative: 3").start_with([10, 12, 7, 12]);
    let order = [1, 3, 0, 2].map(CombatantId);
    assert_eq!(bout.state.order, order);
    bout.end([]);
    bout.end([]);
    assert_eq!((bout.state.round, &bout.state.order[..]), (2, &order[..]));
}

#[test]
fn a_crowd_takes_its_turns_in_the_same_order() {
    let bout = mapless(&format!("F{}", "d".repeat(19))).start_with((1..=10).chain(1..=10));
    let expected: Vec<_> = (0..10).rev().flat_map(|id| [id, id + 10]).map(CombatantId).collect();
    assert_eq!(bout.state.order, expected);
}

#[test]
fn monsters_who_win_initiative_act_before_the_first_order() {
    let bout = arena("Fg").start_with([1, 20, 14, 3]);
    assert_eq!((bout.hp('F'), bout.has_turn('F')), (23, true));
}

#[test]
fn an_attack_hits_when_its_total_meets_the_armor_class_and_only_a_hit_rolls_damage() {
    let mut bout = arena("Fd").start();
    assert_eq!(bout.attack('d', [4]), ["Fighter attacks Dummy: 4 + 5 = 9 against AC 10, miss"]);
    assert_eq!(
        bout.attack('d', [5, 2]),
        ["Fighter attacks Dummy: 5 + 5 = 10 against AC 10, hit for 5"]
    );
    assert_eq!((bout.hp('d'), bout.of('d').vitals.max_hp), (45, 50));
}

#[test]
fn a_critical_hit_doubles_the_dice_but_not_the_bonus() {
    let mut bout = arena("Fg").with('g', "ac: 40").start();
    assert_eq!(
        bout.attack('g', [20, 3, 4]),
        [
            "Fighter attacks Goblin: 20 + 5 = 25 against AC 40, critical hit for 10",
            "Goblin is defeated"
        ]
    );
    assert_eq!((bout.hp('g'), bout.state.outcome), (0, Some(Outcome::Victory)));
}

#[test]
fn damage_below_zero_deals_nothing_and_never_heals() {
    let mut bout = arena("Fd").armed('F', "name: Twig, toHit: 5, damage: 1d8-4").start();
    bout.attack('d', [10, 8]);
    assert_eq!(
        bout.attack('d', [10, 2]),
        ["Fighter attacks Dummy: 10 + 5 = 15 against AC 10, hit for 0"]
    );
    assert_eq!(bout.hp('d'), 46);
}

#[test]
fn an_attack_ends_the_turn_and_the_monsters_answer_in_the_same_command() {
    let mut bout = arena("gFo").start();
    bout.attack('g', [10, 8, 15, 1, 1]);
    assert_eq!((bout.state.round, bout.has_turn('F'), bout.hp('F')), (2, true, 22));
    let cues = Cues { hit: vec![bout.id('g'), bout.id('F')], fell: vec![bout.id('g')] };
    assert_eq!(Cues::of(&bout.events), cues);
    bout.attack('o', [1, 1]);
    assert_eq!(Cues::of(&bout.events), Cues::default());
}

#[test]
fn poison_needs_no_roll_and_ticks_at_the_end_of_each_of_its_bearers_turns() {
    let mut bout = arena("R..d").start();
    let tick = "Dummy takes 2 damage (Poisoned)";
    assert_eq!(
        bout.poison('d'),
        ["Rogue uses Poison strike on Dummy", "Dummy is Poisoned for 3 turns", tick]
    );
    assert_eq!(bout.end([]), [tick]);
    assert_eq!(bout.end([]), [tick, "Dummy is no longer Poisoned"]);
    assert_eq!(bout.end([]), SILENCE);
    assert_eq!(bout.hp('d'), 44);
}

#[test]
fn striking_again_resets_the_count_and_does_not_add_up() {
    let mut bout = arena("Rd").start();
    bout.poison('d');
    bout.poison('d');
    (0..4).for_each(|_| drop(bout.end([])));
    assert_eq!(bout.hp('d'), 42);
}

#[test]
fn poison_can_win_the_fight() {
    let mut bout = arena("Rd").with('d', "hp: 2").start();
    assert!(bout.poison('d').contains(&"Dummy is defeated".into()));
    assert_eq!((bout.state.outcome, bout.state.effects.is_empty()), (Some(Outcome::Victory), true));
}

#[test]
fn a_poisoned_target_is_attacked_with_two_dice_before_any_damage_die() {
    let mut bout = arena("Rd").start();
    bout.poison('d');
    let line =
        "Rogue attacks Dummy: 17 (3 and 17 with advantage) + 5 = 22 against AC 10, hit for 7";
    assert_eq!(bout.attack('d', [3, 17, 4])[0], line);
    assert!(bout.attack('d', [20, 1, 1, 1])[0].ends_with("critical hit for 5"));
    assert_eq!(bout.attack('d', [2]), ["Rogue attacks Dummy: 2 + 5 = 7 against AC 10, miss"]);
}

#[test]
fn a_natural_one_misses_anything_even_twice_under_advantage() {
    let mut bout = arena("Rd").with('d', "ac: 0").start();
    assert!(bout.attack('d', [1])[0].ends_with("miss"));
    bout.poison('d');
    assert_eq!(
        bout.attack('d', [1, 1])[0],
        "Rogue attacks Dummy: 1 (1 and 1 with advantage) + 5 = 6 against AC 0, miss"
    );
}

#[test]
fn each_refusal_changes_nothing_and_draws_no_die() {
    let mut bout =
        arena("gFW#d ....e").with('F', "initiative: -9").with('g', "initiative: -12").start();
    let poison = Command::PoisonStrike { target: bout.id('g') };
    assert_eq!(bout.refuse(bout.attack_on('d')), Objection::OutOfSight);
    assert_eq!(bout.refuse(bout.attack_on('F')), Objection::NotAFoe);
    assert_eq!(bout.refuse(Command::Attack { target: Some(CombatantId(99)) }), Objection::NotAFoe);
    assert_eq!(bout.refuse(Command::Attack { target: None }), Objection::NeedsTarget);
    assert_eq!(bout.refuse(poison), Objection::NoPoisonStrike);
    assert_eq!(bout.refuse(bout.request(200, 'g')), Objection::NoSuchAction);
    bout.attack('g', [15, 10]);
    assert_eq!(bout.refuse(bout.attack_on('g')), Objection::TargetDefeated);
    assert_eq!(bout.refuse(bout.attack_on('e')), Objection::OutOfRange);

    bout.state.turn.actions = 0;
    assert_eq!(bout.refuse(bout.attack_on('e')), Objection::AlreadyActed);
    bout.state.turn.who = bout.id('d');
    assert_eq!(bout.refuse(Command::EndTurn {}), Objection::NotHeroTurn);
    bout.state.retreat(&mut ());
    assert_eq!(bout.refuse(bout.attack_on('e')), Objection::FightOver);
}

#[test]
fn the_round_limit_is_a_draw_and_a_fallen_party_a_defeat() {
    let mut bout = arena("F#d").plan("roundLimit: 2").start();
    bout.end([]);
    bout.end([]);
    assert_eq!((bout.state.outcome, bout.state.round), (Some(Outcome::Draw), 2));

    let mut bout = arena("Wo").start();
    assert_eq!(bout.end([10, 8, 8])[1], "Wizard is defeated");
    assert_eq!(bout.state.outcome, Some(Outcome::Defeat));
}

#[test]
fn a_multiattack_may_change_target_and_move_between_its_attacks() {
    let actions = "actions: [{name: Flurry, multiattack: [{action: Jab, count: 2}, {action: Kick}]},
        {name: Jab, time: part, toHit: 5, damage: 1}, {name: Kick, time: part, toHit: 5, damage: 9}]";
    let mut bout = arena("dF..e").with('F', actions).start();
    assert_eq!(bout.refuse(bout.request(1, 'd')), Objection::NotOnDemand);
    bout.attack('d', [10]);
    bout.walk(3, 0, []);
    bout.attack('e', [10]);
    assert_eq!(
        (bout.state.round, bout.state.turn.routine.map(|left| left.attacks_left())),
        (1, Some(1))
    );
    bout.attack('e', [10]);
    assert_eq!((bout.hp('d'), bout.hp('e'), bout.state.round), (49, 40, 2));
}

#[test]
fn a_second_series_of_attacks_waits_until_the_first_is_finished() {
    let actions = "actions: [{name: Staff, strikes: 2, toHit: 5, damage: 5},
        {name: Flurry, time: bonus, strikes: 2, toHit: 5, damage: 1}]";
    let mut bout = arena("Fd").with('F', actions).start();
    bout.attack('d', [10]);
    assert_eq!(bout.refuse(bout.request(1, 'd')), Objection::AttacksLeft);
    bout.attack('d', [10]);
    bout.order(bout.request(1, 'd'), [10]);
    assert_eq!(bout.hp('d'), 39);
}

#[test]
fn a_wider_critical_range_hits_whatever_the_armor() {
    let mut bout = arena("Fd").with('F', "critRange: 19").with('d', "ac: 40").start();
    assert!(bout.attack('d', [19, 1, 1])[0].ends_with("critical hit for 5"));
    assert!(bout.attack('d', [18])[0].ends_with("miss"));
}

#[test]
fn a_ranged_attack_has_disadvantage_at_long_range_and_next_to_a_foe() {
    let bow = "name: Bow, toHit: 5, damage: 1, range: 2, longRange: 4";
    let mut bout = arena("F.d.e.g").armed('F', bow).with('g', "speed: 0").start();
    assert!(bout.attack('d', [10])[0].ends_with("hit for 1"));
    assert_eq!(
        bout.attack('e', [18, 2]),
        ["Fighter attacks Effigy: 2 (18 and 2 with disadvantage) + 5 = 7 against AC 10, miss"]
    );
    assert_eq!(bout.refuse(bout.attack_on('g')), Objection::OutOfRange);
    bout.walk(1, 0, []);
    assert!(bout.attack('d', [18, 2])[0].contains("disadvantage"));
}

#[test]
fn advantage_and_disadvantage_cancel() {
    let mut bout =
        arena("R..d").armed('R', "name: Dart, toHit: 5, damage: 1, longRange: 3").start();
    bout.poison('d');
    assert_eq!(
        bout.attack('d', [9])[0],
        "Rogue attacks Dummy: 9 + 5 = 14 against AC 10, hit for 1"
    );
}
