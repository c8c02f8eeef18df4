//! The SRD's conditions, and what ends an effect.

use augury_sim::{
    run::Command,
    skirmish::{Condition, Objection, Reason, Set},
};

use crate::arena::{Bout, arena, mapless, to};

/// The fighter's second turn, under an effect from the dummy.
fn afflicted(map: &str, effect: &str) -> Bout {
    let curse =
        format!("name: Curse, range: 9, cost: {{perDay: 1}}, damage: 1, effect: {{{effect}}}");
    let mut bout = arena(map).armed('d', &curse).start();
    bout.end([]);
    bout
}

/// The wizard's second turn, with the dummy under an effect of the wizard's.
fn cursed(map: &str, effect: &str) -> Bout {
    let actions = format!(
        "actions: [{{name: Bolt, toHit: 5, damage: 1d4, range: 9}}, {{name: Curse, range: 9, effect: {{{effect}}}}},
            {{name: Blast, range: 9, save: {{ability: dex, dc: 5, damage: 8 fire}}}}]"
    );
    let mut bout = arena(map).with('W', &actions).start();
    bout.act(1, 'd', []);
    bout
}

fn edge(bout: &Bout) -> (Set<Reason>, Set<Reason>) {
    let edge = bout.now().preview(&bout.request(0, 'd')).affected[0].edge;
    (edge.advantage, edge.disadvantage)
}

#[test]
fn conditions_on_an_attacker_sway_its_rolls() {
    for (condition, reason) in [
        ("blinded", Reason::Blinded),
        ("frightened", Reason::Frightened),
        ("poisoned", Reason::Poisoned),
        ("restrained", Reason::Restrained),
        ("grappled, prone", Reason::Prone),
    ] {
        let mut bout = afflicted("Fd", &format!("conditions: [{condition}]"));
        assert_eq!(edge(&bout), ([].into(), [reason].into()));
        assert!(bout.attack('d', [20, 1])[0].ends_with("miss"));
    }
    assert_eq!(
        edge(&afflicted("Fd", "conditions: [invisible]")),
        ([Reason::Invisible].into(), [].into())
    );
    assert_eq!(edge(&afflicted("Fd", "conditions: [deafened]")), ([].into(), [].into()));
}

#[test]
fn conditions_on_a_target_sway_attacks_on_it() {
    for (map, condition, reason) in [
        ("W.d", "blinded", Reason::TargetBlinded),
        ("W.d", "restrained", Reason::TargetRestrained),
        ("W.d", "stunned", Reason::TargetHelpless),
        ("W.d", "petrified", Reason::TargetHelpless),
        ("Wd", "prone", Reason::TargetProne),
    ] {
        let mut bout = cursed(map, &format!("conditions: [{condition}]"));
        assert_eq!(edge(&bout), ([reason].into(), [].into()));
        assert!(bout.attack('d', [1, 10, 2])[0].contains(", hit"));
    }
    assert_eq!(
        edge(&cursed("W.d", "conditions: [prone]")),
        ([].into(), [Reason::TargetProne].into())
    );
    assert_eq!(
        edge(&cursed("W.d", "conditions: [invisible]")),
        ([].into(), [Reason::TargetInvisible].into())
    );
}

#[test]
fn a_hit_from_next_to_the_paralyzed_or_unconscious_is_critical() {
    for condition in ["conditions: [paralyzed]", "conditions: [unconscious]"] {
        assert!(
            cursed("Wd", condition).attack('d', [9, 9, 1, 1])[0].ends_with("critical hit for 2")
        );
        assert!(cursed("W.d", condition).attack('d', [9, 9, 1])[0].ends_with(", hit for 1"));
    }
}

#[test]
fn the_helpless_fail_dexterity_saves_the_restrained_roll_twice_and_stone_resists_everything() {
    let lines = cursed("Wd", "conditions: [petrified]").act(2, 'd', []);
    assert_eq!(lines[1..3], ["Dummy fails a Dexterity save: helpless", "Dummy takes 4 damage"]);
    assert!(
        cursed("Wd", "conditions: [restrained]").act(2, 'd', [20, 4])[1].starts_with("Dummy fails")
    );
}

#[test]
fn the_incapacitated_lose_their_turns() {
    let bout = afflicted("Fd", "conditions: [incapacitated], turns: 2");
    let lost = bout.log.entries().iter().filter(|entry| entry.text == "Fighter cannot act");
    assert_eq!(lost.map(|entry| entry.round).collect::<Vec<_>>(), [2, 3]);
    assert_eq!(bout.state.round, 4);
}

#[test]
fn getting_up_costs_half_of_the_turns_movement() {
    let bout = afflicted("Fd", "conditions: [prone]");
    assert_eq!((bout.state.turn.movement, bout.of('F').conditions), (3, [].into()));
}

#[test]
fn the_frightened_come_no_closer_and_the_charmed_do_not_attack() {
    let mut bout = afflicted(".F..d", "conditions: [frightened]");
    assert_eq!(bout.refuse(to(2, 0)), Objection::CannotReach);
    bout.walk(0, 0, []);

    let mut bout = afflicted("eFd", "conditions: [charmed]");
    assert_eq!(bout.refuse(bout.attack_on('d')), Objection::Charmed);
    assert!(bout.auto([1])[0].contains("Effigy"));
}

#[test]
fn a_grapple_holds_until_it_is_escaped_or_its_holder_falls() {
    let grapple = "conditions: [grappled], escapeDc: 12";
    let mut bout = afflicted("..Fd", grapple);
    assert_eq!(bout.refuse(to(0, 0)), Objection::CannotReach);
    bout.order(Command::Escape {}, [11]);
    assert_eq!(bout.order(Command::Escape {}, [12])[1], "Fighter is no longer Grappled");
    bout.walk(0, 0, []);
    assert_eq!((bout.state.round, bout.refuse(Command::Escape {})), (3, Objection::AlreadyActed));

    let mut bout = afflicted("eFd", grapple);
    bout.state.fighters[1].vitals.hp = 1;
    assert_eq!(bout.attack('d', [10, 1])[2], "Fighter is no longer Grappled");
    assert_eq!(bout.refuse(Command::Escape {}), Objection::NothingToEscape);
}

#[test]
fn a_grapple_ends_when_its_holder_walks_away_and_may_tie_up_the_attack() {
    let actions = "actions: [{name: Grab, holds: 1, effect: {conditions: [grappled]}}, {name: Bite, against: [grappled], damage: 1}]";
    let mut bout = arena("dFe ...  ...").with('F', actions).start();
    assert_eq!(bout.refuse(bout.request(1, 'd')), Objection::TargetUnfit);
    bout.act(0, 'd', []);
    assert_eq!(bout.refuse(bout.request(0, 'e')), Objection::HoldingAnother);
    bout.act(1, 'd', []);
    assert_eq!(bout.walk(1, 2, []), ["Dummy is no longer Grappled"]);
}

#[test]
fn a_save_is_repeated_at_the_end_of_each_of_the_bearers_turns() {
    let mut bout = afflicted("Fd", "conditions: [blinded], repeatSave: {ability: con, dc: 12}");
    assert_eq!(
        bout.end([11]),
        ["Fighter fails a Constitution save to end Blinded: 11 + 0 = 11 against DC 12"]
    );
    assert_eq!(bout.end([12])[1], "Fighter is no longer Blinded");
}

#[test]
fn an_immune_creature_needs_no_save() {
    let scare = "name: Scare, save: {ability: wis, dc: 30, effect: {conditions: [frightened]}}";
    let mut bout =
        mapless("Fd").armed('F', scare).with('d', "conditionImmunities: [frightened]").start();
    assert_eq!(bout.act(0, 'd', []), ["Fighter uses Scare on Dummy"]);
}

#[test]
fn an_effect_may_count_its_sources_turns() {
    let blinded = |bout: &Bout| bout.of('d').conditions.contains(Condition::Blinded);
    assert!(!blinded(&cursed("Wd", "conditions: [blinded], turns: 1, clock: sourceTurnStart")));
    let mut bout = cursed("Wd", "conditions: [blinded], turns: 1, clock: sourceTurnEnd");
    assert!(blinded(&bout));
    bout.end([]);
    assert!(!blinded(&bout));
}

#[test]
fn an_effect_may_end_on_damage_on_attacking_or_on_being_attacked() {
    let mut bout = cursed("W.d", "conditions: [deafened], endsOnDamage: true");
    assert_eq!(bout.attack('d', [1]).len(), 1);
    assert_eq!(bout.attack('d', [10, 1])[1], "Dummy is no longer Deafened");
    let mut bout = cursed("W.d", "modifiers: {exposed: true}, endsWhenAttacked: true");
    assert_eq!(bout.attack('d', [1, 1])[1], "Curse ends on Dummy");
    let mut bout = afflicted("Fd", "modifiers: {disadvantage: true}, endsOnAttack: true");
    assert_eq!(bout.attack('d', [1, 1])[1], "Curse ends on Fighter");
}

#[test]
fn ongoing_damage_is_rolled_at_the_start_of_the_bearers_turn() {
    let mut bout = mapless("Wd")
        .armed('W', "name: Ignite, effect: {name: Burning, ongoing: 1d6 fire}")
        .with('d', "defenses: {vulnerable: [fire]}")
        .start();
    assert_eq!(bout.act(0, 'd', [4])[1..], ["Dummy is Burning", "Dummy takes 8 damage (Burning)"]);
}
