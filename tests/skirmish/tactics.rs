//! How a creature with one attack picks its target and its square.

use crate::arena::{SILENCE, arena, mapless};

#[test]
fn the_nearest_foe_is_attacked_and_ties_go_to_the_lower_id() {
    assert!(arena("d..F.e").start().auto([1])[0].contains("Effigy"));
    assert!(arena("e.F.d").start().auto([1])[0].contains("Dummy"));
    assert!(mapless("Fde").start().auto([1])[0].contains("Dummy"));
}

#[test]
fn the_weakest_foe_is_attacked_unless_it_cannot_be_reached() {
    for (map, victim) in [("dF..e", "Effigy"), ("dF.#e", "Dummy"), ("dF.......e", "Dummy")] {
        let mut bout = arena(map).with('F', "targets: weakest").with('e', "hp: 1").start();
        assert!(bout.auto([1])[0].contains(victim), "{map}");
    }
}

#[test]
fn a_random_target_is_drawn_among_those_in_reach_before_the_attack_roll() {
    let mut bout = arena("dFe#g").with('F', "targets: random").start();
    assert!(bout.auto([2, 1])[0].contains("Effigy"));
    assert!(bout.auto([1, 1])[0].contains("Dummy"));
}

#[test]
fn a_sides_style_of_play_overrides_its_creatures_rules() {
    let styled = |play| {
        mapless("Fde")
            .with('e', "hp: 9")
            .plan(&format!("options: {{heroTactics: {{play: {play}}}}}"))
            .start()
    };
    assert!(styled("focused").auto([1])[0].contains("Effigy"));
    assert!(styled("scattered").auto([2, 1])[0].contains("Effigy"));
}

#[test]
fn an_attack_is_made_from_the_cheapest_square_with_ties_in_reading_order() {
    for (map, square) in [(".... F..d ....", (2, 0)), ("..~. F..d ....", (2, 1))] {
        let mut bout = arena(map).start();
        bout.auto([1]);
        assert_eq!(bout.square('F'), square, "{map}");
    }
    let mut bout = arena("W......d").start();
    bout.auto([1]);
    assert_eq!(bout.square('W'), (3, 0));
}

#[test]
fn a_poison_strike_is_used_only_when_no_attack_is_possible() {
    assert!(arena("R......d").start().auto([1])[0].contains("attacks"));
    let mut bout = arena("R.......d").start();
    assert_eq!(bout.auto([])[0], "Rogue uses Poison strike on Dummy");
    assert_eq!(bout.square('R'), (5, 0));
}

#[test]
fn several_monsters_with_the_same_debuff_spread_it() {
    let poison = "poisonStrike: {range: 9, turns: 2, damage: 1}";
    let curse = "actions: [{name: Curse, range: 9, effect: {conditions: [poisoned]}}]";
    for debuff in [poison, curse] {
        let mut bout = arena("FW.dd").with('d', debuff).start();
        bout.end([]);
        bout.end([]);
        assert_eq!(
            ['F', 'W'].map(|hero| bout.state.effects.on(bout.id(hero)).count()),
            [1, 1],
            "{debuff}"
        );
    }
}

#[test]
fn with_nothing_in_reach_it_heads_round_walls_toward_the_nearest_foe() {
    let mut bout = arena("F#d .#. .#. ...").with('F', "speed: 4").start();
    assert_eq!(bout.auto([]), SILENCE);
    assert_eq!(bout.square('F'), (1, 3));
}

#[test]
fn the_path_to_a_foe_ignores_bodies_so_a_creature_queues_behind_its_ally() {
    let mut bout = arena("F...Cd").start();
    bout.auto([]);
    assert_eq!(bout.square('F'), (3, 0));
}

#[test]
fn a_foe_that_no_path_leads_to_is_passed_over() {
    let mut bout = arena("d#F.........e").start();
    bout.auto([]);
    assert_eq!(bout.square('F'), (8, 0));
}
