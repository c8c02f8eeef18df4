//! Walking, sight, traps, large creatures and opportunity attacks.

use augury_sim::skirmish::{ActionId, Objection, Square};

use crate::arena::{Bout, SILENCE, arena, mapless, to};

fn reach(bout: &Bout) -> String {
    bout.draw(bout.now().reach().into_iter().map(|(square, _)| square))
}

#[test]
fn a_diagonal_costs_one_and_difficult_ground_two() {
    let bout = arena("F.~. ~... ...d").with('F', "speed: 2").start();
    assert_eq!(reach(&bout), "F*~. ***. ***d");
}

#[test]
fn walls_stop_a_walk_and_their_corners_cannot_be_cut() {
    let mut bout = arena("F#. ... #.d").with('F', "speed: 2").start();
    assert_eq!(reach(&bout), "F#. **. #.d");
    assert_eq!(
        bout.now().path(Square::new(1, 1)),
        Some(vec![Square::new(0, 1), Square::new(1, 1)])
    );
    assert_eq!(bout.refuse(to(1, 0)), Objection::CannotReach);
    assert_eq!(bout.refuse(to(200, 200)), Objection::CannotReach);
}

#[test]
fn allies_can_be_passed_but_not_shared_with_and_foes_block_until_they_fall() {
    let mut bout = arena("FW.g..d").start();
    assert_eq!(reach(&bout), "FW*g..d");
    bout.walk(2, 0, []);
    bout.attack('g', [15, 8]);
    assert_eq!(reach(&bout), "*W.***d");
}

#[test]
fn movement_can_be_split_and_a_move_does_not_end_the_turn() {
    let mut bout = arena("F.......d").start();
    bout.walk(4, 0, []);
    assert_eq!(bout.refuse(to(7, 0)), Objection::CannotReach);
    bout.walk(6, 0, []);
    assert_eq!((bout.state.round, bout.state.turn.movement), (1, 0));
}

#[test]
fn with_no_map_nobody_moves_and_everybody_is_in_range() {
    let mut bout = mapless("Fdd").start();
    assert_eq!(bout.refuse(to(1, 0)), Objection::NoMap);
    assert_eq!(bout.now().valid_targets(ActionId(0)).len(), 2);
}

#[test]
fn sight_may_graze_a_corner_but_not_pass_a_wall_or_a_crack_between_two() {
    for (map, seen) in [
        ("W#d", false),
        ("W# .d", true),
        ("W# #d", false),
        ("W#. ..d", false),
        ("W.# #.d", true),
        ("WFd", true),
    ] {
        let bout = arena(map).start();
        let (wizard, dummy) = (bout.id('W'), bout.id('d'));
        assert_eq!(
            [bout.now().sees(wizard, dummy), bout.now().sees(dummy, wizard)],
            [seen; 2],
            "{map}"
        );
    }
}

#[test]
fn valid_targets_are_sorted_by_distance_and_then_id() {
    let bout = arena("g.eWd.o..d").start();
    let names: Vec<_> =
        bout.now().valid_targets(ActionId(0)).into_iter().map(|who| bout.setup.name(who)).collect();
    assert_eq!(names, ["Dummy 1", "Effigy", "Goblin", "Ogre"]);
}

#[test]
fn a_trap_stops_a_hero_who_may_still_act_and_is_then_spent() {
    let mut bout = arena("W.....d").trap(2, 0).start();
    assert_eq!(bout.walk(5, 0, [4]), ["Wizard springs a trap and takes 4 damage"]);
    assert_eq!((bout.square('W'), bout.hp('W')), ((2, 0), 13));
    assert_eq!(bout.refuse(to(3, 0)), Objection::CannotReach);
    bout.attack('d', [1]);
    bout.walk(1, 0, []);
    assert_eq!(bout.walk(3, 0, []), SILENCE);
    assert_eq!((&bout.traps[..], &bout.state.sprung[..]), (&[][..], &[Square::new(2, 0)][..]));
}

#[test]
fn a_hero_felled_by_a_trap_passes_the_turn_on() {
    let mut bout = arena("F..Wd").with('F', "hp: 3").trap(1, 0).start();
    assert_eq!(bout.walk(2, 0, [3])[1], "Fighter is defeated");
    assert!(bout.has_turn('W'));
}

#[test]
fn monsters_neither_spring_nor_avoid_traps() {
    let mut bout = arena("F...g").trap(1, 0).start();
    bout.end([2]);
    assert_eq!((bout.square('g'), bout.hp('g'), bout.traps.len()), ((1, 0), 7, 1));
}

#[test]
fn an_attack_planned_beyond_a_trap_is_dropped_without_dice_or_log() {
    let mut bout = arena("F....d").trap(2, 0).start();
    assert_eq!(bout.auto([1]), ["Fighter springs a trap and takes 1 damage"]);
}

#[test]
fn a_large_creature_is_reached_at_any_of_its_squares_and_blocks_them_all() {
    let mut bout = arena(".d. ... ..F").with('d', "size: 2").start();
    assert_eq!(reach(&bout), "*d. *.. **F");
    assert_eq!(bout.attack('d', [1]).len(), 1);
}

#[test]
fn a_large_creature_goes_round_a_gap_that_is_too_narrow() {
    let mut bout = arena("o.#.. ....F ..#.. ..... .....").with('o', "size: 2, speed: 3").start();
    assert_eq!(bout.end([]), SILENCE);
    assert_eq!(bout.square('o'), (0, 3));
}

const WATCHFUL: &str = "options: {opportunityAttacks: true}";

#[test]
fn leaving_a_foes_reach_draws_one_attack_a_round() {
    let mut bout = arena("gF.. W...").with('g', "speed: 0").plan(WATCHFUL).start();
    assert_eq!(bout.now().provoked_by(Square::new(3, 0)), [bout.id('g')]);
    assert_eq!(bout.walk(1, 1, []), SILENCE);
    let lines = [
        "Goblin uses an opportunity attack",
        "Goblin attacks Fighter: 14 + 4 = 18 against AC 18, hit for 3",
    ];
    assert_eq!(bout.walk(3, 1, [14, 1]), lines);
    bout.end([]);
    assert_eq!(bout.walk(3, 0, []), SILENCE);
}

#[test]
fn an_opportunity_attack_that_fells_a_walker_leaves_it_where_it_stood() {
    let mut bout = arena("oW..").plan(WATCHFUL).start();
    bout.walk(3, 0, [15, 8, 8]);
    assert_eq!((bout.square('W'), bout.hp('W')), ((1, 0), 0));
}

#[test]
fn nothing_is_provoked_without_the_option_by_the_nimble_or_after_disengaging() {
    assert_eq!(arena("gF..").start().walk(3, 0, []), SILENCE);
    assert_eq!(
        arena("gF..").with('F', "traits: [nimble]").plan(WATCHFUL).start().walk(3, 0, []),
        SILENCE
    );
    let mut bout = arena("gF..")
        .armed('F', "name: Disengage, aim: self, grants: disengage")
        .plan(WATCHFUL)
        .start();
    bout.act(0, 'F', []);
    assert_eq!(bout.walk(3, 0, []), SILENCE);
}

#[test]
fn dashing_doubles_the_turns_movement() {
    let mut bout = arena("F....d")
        .with('F', "speed: 2")
        .armed('F', "name: Dash, aim: self, grants: dash")
        .start();
    bout.act(0, 'F', []);
    assert_eq!(reach(&bout), "F****d");
}
