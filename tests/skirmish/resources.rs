//! Recharges, daily uses, spell slots, and the parts of a turn.

use augury_sim::skirmish::{ActionRequest, Objection};

use crate::arena::{SILENCE, mapless};

#[test]
fn a_spent_recharge_is_rolled_for_at_the_start_of_each_turn() {
    let mut bout = mapless("Fd").armed('F', "name: Breath, damage: 1, cost: {recharge: 5}").start();
    bout.act(0, 'd', [4]);
    assert_eq!(bout.refuse(bout.request(0, 'd')), Objection::NoUsesLeft);
    assert_eq!(bout.end([5]), ["Fighter recharges Breath"]);
    assert_eq!(bout.end([]), SILENCE);
}

#[test]
fn daily_uses_and_shared_resources_run_out() {
    let fighter = "resources: [{name: Ki, max: 3}], actions: [{name: Once, damage: 1, cost: {perDay: 1}},
        {name: Palm, damage: 1, cost: {spend: {resource: Ki, amount: 2}}}, {name: Fist, damage: 1, cost: {spend: {resource: ki, amount: 1}}}]";
    let mut bout = mapless("Fd").with('F', fighter).start();
    for action in 0..3 {
        bout.act(action, 'd', []);
        assert_eq!(bout.refuse(bout.request(action, 'd')), Objection::NoUsesLeft);
    }
}

#[test]
fn a_spell_takes_the_lowest_slot_unless_told_and_a_higher_one_adds_dice() {
    let spell = "name: Ray, spell: true, cost: {slot: 2}, damage: 1d6, upcast: {dice: 1d4}";
    let mut bout = mapless("Wd").with('W', "slots: [4, 1, 1, 1]").armed('W', spell).start();
    let at = |slot| ActionRequest { slot: Some(slot), ..bout.request(0, 'd') };
    let (first, fourth) = (at(1), at(4));
    assert_eq!(bout.refuse(first), Objection::NoSlot);
    assert_eq!(
        bout.order(fourth, [6, 4, 4]),
        ["Wizard casts Ray at level 4 on Dummy", "Dummy takes 14 damage"]
    );
    assert_eq!(bout.act(0, 'd', [6])[0], "Wizard casts Ray at level 2 on Dummy");
    assert_eq!(bout.act(0, 'd', [6, 4])[0], "Wizard casts Ray at level 3 on Dummy");
    assert_eq!(bout.refuse(bout.request(0, 'd')), Objection::NoSlot);
}

#[test]
fn a_higher_slot_can_add_strikes_or_targets_for_one_payment() {
    let rays = "name: Rays, cost: {slot: 1}, damage: 1, strikes: 2, upcast: {strikes: 1}";
    let mut bout = mapless("Wd").with('W', "slots: [0, 1]").armed('W', rays).start();
    (0..3).for_each(|_| drop(bout.act(0, 'd', [])));
    assert_eq!((bout.hp('d'), bout.state.round), (47, 2));

    let chain = "name: Chain, cost: {slot: 1}, damage: 1, upcast: {targets: 1}";
    let mut bout = mapless("Wde").with('W', "slots: [0, 1]").armed('W', chain).start();
    bout.act(0, 'e', []);
    assert_eq!((bout.hp('d'), bout.hp('e')), (49, 49));
}

#[test]
fn a_turn_stays_open_for_a_usable_bonus_action() {
    let actions = "actions: [{name: Sword, toHit: 5, damage: 1}, {name: Kick, time: bonus, damage: 1, cost: {perDay: 2}}]";
    let mut bout = mapless("Fd").with('F', actions).start();
    bout.attack('d', [1]);
    assert_eq!(bout.refuse(bout.attack_on('d')), Objection::AlreadyActed);
    bout.act(1, 'd', []);
    bout.act(1, 'd', []);
    assert_eq!(
        (bout.refuse(bout.request(1, 'd')), bout.state.round),
        (Objection::BonusActionUsed, 2)
    );
    bout.attack('d', [1]);
    bout.attack('d', [1]);
    assert_eq!(bout.state.round, 4);
}

#[test]
fn only_one_slot_is_spent_on_actions_in_a_turn() {
    let spells = "slots: [4], actions: [{name: Slow, cost: {slot: 1}, damage: 1}, {name: Quick, time: bonus, cost: {slot: 1}, damage: 1}]";
    let mut bout = mapless("Wd").with('W', spells).start();
    bout.act(1, 'd', []);
    assert_eq!(bout.refuse(bout.request(0, 'd')), Objection::OneSlotATurn);
}

#[test]
fn a_free_action_can_grant_another_action_once_a_turn() {
    let actions =
        "actions: [{name: Sword, damage: 1}, {name: Surge, time: free, aim: self, grants: action}]";
    let mut bout = mapless("Fd").with('F', actions).start();
    bout.act(0, 'd', []);
    assert_eq!(bout.refuse(bout.request(1, 'd')), Objection::OnlyOnSelf);
    bout.act(1, 'F', []);
    assert_eq!(bout.refuse(bout.request(1, 'F')), Objection::OnceATurn);
    bout.act(0, 'd', []);
    assert_eq!((bout.hp('d'), bout.state.round), (48, 2));
}

#[test]
fn an_action_can_require_an_effect_on_its_user() {
    let actions = "actions: [{name: Swing, time: bonus, damage: 1, requires: Blade}, {name: Blade, aim: self, effect: {}}]";
    let mut bout = mapless("Cd").with('C', actions).start();
    assert_eq!(bout.refuse(bout.request(0, 'd')), Objection::EffectNeeded);
    bout.act(1, 'C', []);
    assert_eq!(bout.act(0, 'd', [])[1], "Dummy takes 1 damage");
}

#[test]
fn a_spell_that_is_upcast_onto_several_is_not_logged_as_being_on_one() {
    let dart =
        "name: Dart, spell: true, range: 9, damage: 1, cost: {slot: 1}, upcast: {targets: 1}";
    let cast = |level| {
        let mut bout = mapless("Wde").with('W', "slots: [1, 1]").armed('W', dart).start();
        bout.order(ActionRequest { slot: Some(level), ..bout.request(0, 'd') }, [])
    };
    assert_eq!(cast(1), ["Wizard casts Dart at level 1 on Dummy", "Dummy takes 1 damage"]);
    assert_eq!(
        cast(2),
        ["Wizard casts Dart at level 2", "Dummy takes 1 damage", "Effigy takes 1 damage"]
    );
}
