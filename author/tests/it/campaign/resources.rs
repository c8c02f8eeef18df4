//! Hit points and energy between duels, by the resource policy.

use augury_sim::{
    combat::Outcome::{Abandoned, Defeat, Draw, Victory},
    run::{Command, Refusal, RunStatus},
};

use super::game::{Game, allocate};

const ACTIONS: [&str; 4] =
    ["PreserveCurrent", "ResetToMaximum", "ResetToConfiguredValue", "EncounterOnly"];

/// A run about to start a duel with 30 of its 40 hp, under a rule with one action changed.
fn wounded(edit: (&str, &str)) -> Game {
    let mut game = Game::at_camp(&[edit, ("configuredValue: 1", "configuredValue: 25")]);
    game.choose("go").travel("yard").set_hp(30);
    game
}

#[test]
fn each_entry_action_sets_what_the_duel_starts_with() {
    let fight_and_stored = [(30, 30), (40, 40), (25, 25), (40, 30)];
    for (action, expected) in ACTIONS.into_iter().zip(fight_and_stored) {
        let mut game = wounded(("entry: PreserveCurrent", &format!("entry: {action}")));
        assert_eq!((game.start().hp_in_fight(), game.hp()), expected, "{action}");
    }
}

#[test]
fn each_action_sets_what_each_outcome_leaves() {
    let outcomes = [
        (Victory, "victory", "PreserveCurrent"),
        (Defeat, "defeat", "ResetToConfiguredValue"),
        (Draw, "draw", "PreserveCurrent"),
        (Abandoned, "abandoned", "PreserveCurrent"),
    ];
    for (outcome, key, usual) in outcomes {
        for (action, fixed) in ACTIONS.into_iter().zip([None, Some(40), Some(25), Some(30)]) {
            let mut game = wounded((&format!("{key}: {usual}"), &format!("{key}: {action}")));
            game.start().take_a_wound();
            game.settle(outcome);
            assert_eq!(game.hp(), fixed.unwrap_or(game.hp_in_fight()), "{key}: {action}");
        }
    }
}

#[test]
fn on_a_retry_the_retry_action_replaces_the_outcomes() {
    for (action, fixed) in ACTIONS.into_iter().zip([None, Some(40), Some(25), Some(30)]) {
        let both = format!("abandoned: ResetToMaximum\n    retry: {action}");
        let mut game = wounded(("abandoned: PreserveCurrent", &both));
        let left = game.start().take_a_wound();
        assert_eq!(game.settle(Abandoned).hp(), fixed.unwrap_or(left), "{action}");
    }
}

#[test]
fn a_resource_with_no_rule_is_never_reset() {
    let mut game = Game::new();
    game.play("trick").settle(Abandoned).start();
    assert_eq!(game.duel().1.energy, 20 - 3);
}

#[test]
fn a_rule_for_a_missing_resource_is_ignored_or_refuses_the_start() {
    let mut game = Game::with(&[("  hp:\n", "  heat:\n"), (": Error", ": Ignore")]);
    let wounded = game.take_a_wound();
    assert_eq!(game.settle(Abandoned).clone().start().hp_in_fight(), wounded);

    let strict = Game::new().content.resources.rules["hp"].clone();
    game.content.resources.rules.insert("heat".into(), strict);
    let refusal = game.refusal(Command::StartEncounter {});
    assert_eq!(refusal, Refusal::NoSuch { kind: "resource", slug: "heat".into() });
}

#[test]
fn a_walker_left_with_no_hp_outside_combat_fails_the_run() {
    let mut game = Game::with(&[("defeat: ResetToConfiguredValue", "defeat: PreserveCurrent")]);
    assert_eq!(game.settle(Defeat).view().status, RunStatus::Failed);
    assert_eq!(Game::at_camp(&[]).choose("jump").view().status, RunStatus::Failed);
}

#[test]
fn a_walker_with_12_hp_starts_the_duel_at_12() {
    let mut game = Game::new();
    let vitals = game.settle(Abandoned).set_hp(12).start().duel().1.vitals[0];
    assert_eq!((vitals.hp, vitals.max_hp), (12, 40));
}

#[test]
fn a_defeat_shows_0_and_resolving_it_leaves_1() {
    let mut game = Game::new();
    assert_eq!(game.reach(Defeat).hp_in_fight(), 0);
    assert_eq!((game.act(Command::Resolve {}).hp(), game.hp_in_fight()), (1, 0));
}

#[test]
fn a_retreat_keeps_its_wounds() {
    let mut game = Game::new();
    let wounded = game.take_a_wound();
    assert!((2..40).contains(&wounded));
    assert_eq!(game.settle(Abandoned).start().hp_in_fight(), wounded);
}

#[test]
fn stored_hp_is_clamped_only_when_a_duel_starts() {
    let mut game = Game::at_camp(&[]);
    game.set_hp(30).act(allocate("a-add", None)).act(allocate("d-frail", None));
    let refund = || Command::Refund { node: "d-frail".into() };
    assert_eq!(game.clone().act(refund()).hp(), 30);
    assert_eq!(game.choose("go").travel("yard").start().hp_in_fight(), 10);
}

#[test]
fn a_lower_maximum_cannot_be_used_to_heal() {
    let mut game = Game::at_camp(&[]);
    game.set_hp(12).act(allocate("a-add", None)).act(allocate("d-frail", None));
    game.choose("go").travel("yard").start().settle(Abandoned);
    assert_eq!(game.act(Command::Refund { node: "d-frail".into() }).hp(), 10);
}

#[test]
fn resting_restores_hp_and_spends_time() {
    let mut game = Game::new();
    assert_eq!(game.refusal(Command::Rest {}), Refusal::FightUnderWay);
    let before = game.settle(Defeat).view().progress.minutes();
    assert_eq!(game.act(Command::Rest {}).hp(), 21);
    assert_eq!(game.act(Command::Rest {}).hp(), 40);
    assert_eq!(game.view().progress.minutes(), before + 120);
    assert_eq!(game.refusal(Command::Rest {}), Refusal::NotWounded);

    let mut game = Game::with(&[(", rest: { minutes: 60, healPercent: 50 }", "")]);
    assert_eq!(game.settle(Defeat).refusal(Command::Rest {}), Refusal::RestNotAllowed);
}
