//! What a retry keeps and what it does not.

use augury_sim::{
    campaign::Recap,
    combat::Outcome::{Abandoned, Defeat, Victory},
    dice::{Dice, Xorshift32},
    duel::DuelEvent,
    event::Event,
    run::{Command, Fight, Refusal, RunStatus},
};

use super::game::{Game, choose, stow, travel};

const TRICK: &str = "steps: [shield: 1]";

#[test]
fn a_retry_keeps_the_run_its_revision_and_its_earlier_attempts() {
    let mut game = Game::new();
    let revision = game.view().revision;
    let first = game.settle(Defeat).ended_attempts()[0].clone();
    game.start().settle(Abandoned).start();
    assert_eq!((game.view().status, game.view().revision), (RunStatus::Active, revision));
    assert_eq!((game.view().past_attempts.count, game.attempt().combat_id), (2, 3));
    let ended = game.ended_attempts();
    assert_eq!(*ended[0], first);
    let rows: Vec<_> =
        ended.iter().map(|each| (each.combat_id, &*each.node, each.outcome)).collect();
    assert_eq!(rows, [(1, "gate", Defeat), (2, "gate", Abandoned)]);
}

#[test]
fn each_resource_follows_its_own_retry_action() {
    let rules = "rules:
  energy: { entry: PreserveCurrent, victory: ResetToMaximum, defeat: ResetToMaximum, draw: ResetToMaximum,
    abandoned: ResetToMaximum, retry: ResetToConfiguredValue, configuredValue: 7, missingResource: Error }
  hp:
    retry: ResetToMaximum";
    let mut game = Game::with(&[("rules:\n  hp:", rules)]);
    game.settle(Defeat).start();
    assert_eq!((game.hp_in_fight(), game.duel().1.energy), (40, 7));
}

#[test]
fn a_retry_keeps_the_wallet_and_flags_and_does_not_repeat_entry_effects() {
    let mut game = Game::new();
    assert_eq!(game.coin(), 5 + 1);
    game.settle(Defeat).start();
    assert_eq!(game.coin(), 5 + 1);
    assert!(game.view().progress.flags.contains("arrived"));
}

#[test]
fn boosts_and_shields_stay_in_the_ended_combat() {
    let steps = "steps: [shield: 99, boost: { stat: damage, by: 9, rounds: 50 }]";
    let mut game = Game::with(&[(TRICK, steps)]);
    game.play("trick").settle(Abandoned);
    let lasting = |game: &Game| (game.duel().1.boosts.len(), game.duel().1.vitals[0].shield > 0);
    assert_eq!(lasting(&game), (1, true));
    assert_eq!(lasting(game.start()), (0, false));
}

#[test]
fn an_exiled_card_stays_exiled_unless_a_flow_brings_it_back() {
    let exiles = (TRICK, "steps: [], goesTo: spent");
    let spent_on_retry = |flows: &str| {
        let mut game = Game::with(&[exiles, ("flows: []", flows)]);
        game.play("trick").settle(Abandoned).start().zone("spent").len()
    };
    assert_eq!(spent_on_retry("flows: []"), 1);
    for trigger in ["encounter.ended", "encounter.started"] {
        let steps = "[move: { from: spent, to: hand }]";
        let flows = format!("flows: [{{ id: back, trigger: {trigger}, steps: {steps} }}]");
        assert_eq!(spent_on_retry(&flows), 0, "{trigger}");
    }
}

#[test]
fn a_temporary_card_is_destroyed_before_its_boundarys_flows_in_the_same_command() {
    let flows =
        "flows: [{ id: all, trigger: encounter.ended, steps: [move: { from: spent, to: hand }] }]";
    let conjures = "steps: [cards: { create: { card: ghost, zone: spent } }], goesTo: spent";
    let mut game = Game::with(&[(TRICK, conjures), ("flows: []", flows)]);
    assert_eq!(game.play("trick").reach(Abandoned).zone("spent"), ["Ghost", "Trick"]);
    game.events.clear();
    game.act(Command::Resolve {});
    assert!(matches!(
        game.events[..3],
        [Event::Duel(DuelEvent::CardDestroyed { .. }), Event::Duel(DuelEvent::CardMoved { .. }), ref next]
            if !matches!(next, Event::Duel(_))
    ));
    assert_eq!(game.start().hand(), ["Smite", "Wait", "Hide", "Trick"]);
}

#[test]
fn the_build_is_kept_and_each_attempt_captures_it_as_it_is_then() {
    let mut game = Game::at_camp(&[]);
    let (trick, hide) = (game.owned("trick"), game.owned("hide"));
    game.act(choose("hone", Some(trick))).act(choose("etch", Some(trick)));
    game.choose("go").travel("yard").start().settle(Defeat);
    game.act(stow(hide, "back")).start().settle(Abandoned);
    assert_eq!(game.hand(), ["Smite", "Wait", "Warm Trick+"]);
    assert_eq!(game.walker().module.as_deref(), Some("fore"));
    let sizes: Vec<_> = game.ended_attempts().iter().map(|each| each.deck.len()).collect();
    assert_eq!(sizes, [4, 4, 3]);
}

#[test]
fn rewards_and_exit_effects_are_skipped_on_a_retry_and_given_once() {
    let mut game = Game::new();
    game.settle(Defeat).start().settle(Abandoned);
    assert_eq!((game.coin(), game.view().progress.lore.len()), (6, 0));
    assert_eq!(game.start().settle(Victory).coin(), 6 + 10 + 100);
    assert_eq!(game.refusal(Command::Resolve {}), Refusal::NoFight);

    game.travel("camp").choose("go").travel("gate");
    assert_eq!(game.refusal(Command::StartEncounter {}), Refusal::NothingToFight);
    assert_eq!((game.coin(), game.view().progress.reputation_with("town")), (116, 12));
    game.travel("camp");
    assert_eq!(game.view().choices(&game.content).count(), 0);
}

#[test]
fn the_next_combats_seed_is_the_streams_next_draw() {
    let mut game = Game::new();
    let first = game.attempt().dice;
    game.settle(Defeat);
    let Ok(next) = game.state.secrets.stream.clone().draw();
    assert_eq!(game.start().attempt().dice, Some(Xorshift32::new(next)));
    assert_ne!(game.attempt().dice, first);
}

#[test]
fn an_earlier_ended_combat_never_completes_a_new_attempt() {
    let mut game = Game::at_camp(&[]);
    game.choose("go").travel("yard");
    assert_eq!(game.attempt().fight.outcome(), Some(Victory), "the gate's is still in view");
    assert_eq!(game.refusal(Command::Resolve {}), Refusal::NoFight);
    assert_eq!(game.refusal(travel("end")), Refusal::FightPending);
    game.start();
    assert_eq!(game.refusal(Command::Resolve {}), Refusal::FightNotOver);
    assert_eq!(game.settle(Defeat).refusal(travel("end")), Refusal::FightPending);
}

#[test]
fn an_invalid_start_keeps_the_pending_node_and_the_stream() {
    let mut game = Game::new();
    let mut untroubled = game.settle(Defeat).clone();
    game.act(Command::SelectModule { module: "aft".into() });
    let refusal = game.refusal(Command::StartEncounter {});
    assert_eq!(refusal, Refusal::DeckTooSmall { least: 3, brought: 0 });
    game.act(Command::SelectModule { module: "fore".into() }).start();
    let start = |game: &Game| (game.attempt().combat_id, game.attempt().dice);
    assert_eq!(start(&game), start(untroubled.start()));
}

#[test]
fn a_failure_late_in_resolving_publishes_none_of_it() {
    let mut game = Game::new();
    game.reach(Victory);
    let factions = std::mem::take(&mut game.content.factions);
    let failed = game.state.apply(&game.content, &Command::Resolve {});
    assert!(matches!(failed, Err(Refusal::Damaged(_))));
    game.content.factions = factions;
    assert_eq!(game.act(Command::Resolve {}).coin(), 116);
    assert_eq!(game.view().past_attempts.count, 1);
}

#[test]
fn a_restart_is_a_retry_where_the_mode_allows_one() {
    assert_eq!(Game::new().refusal(Command::Restart {}), Refusal::RestartNotAllowed);
    let mut game = Game::with(&[("{ progression:", "{ allowRestart: true, progression:")]);
    let wounded = game.take_a_wound();
    game.act(Command::Restart {});
    assert_eq!((game.attempt().combat_id, game.hp_in_fight(), game.coin()), (2, wounded, 6));
}

#[test]
fn a_runs_state_does_not_grow_with_its_attempts() {
    let mut game = Game::new();
    let mut size_after = |retries| {
        for _ in 0..retries {
            game.settle(Abandoned).start();
        }
        serde_json::to_string(&game.state).unwrap().len()
    };
    let (early, late) = (size_after(2), size_after(300));
    assert!(late < early + 30, "only its counters gain digits: {early}, then {late}");
}

#[test]
fn running_out_of_energy_is_retried_where_a_defeat_is_but_a_chosen_retreat_is_not() {
    let mut game = Game::shipped("campaign-retry", "milestone");
    assert_eq!(game.clone().settle(Abandoned).view().status, RunStatus::Failed);

    let Fight::Duel { setup, state } = &mut game.state.view.attempt.as_mut().unwrap().fight else {
        panic!("not a duel");
    };
    let faces = &setup.deck.as_ref().unwrap().faces;
    for pile in &mut state.piles.zones {
        pile.cards.retain(|held| faces[usize::from(held.face)].cost > 0);
        pile.shuffled = 0;
    }
    (state.energy, state.vitals[0].hp) = (1, 40);
    game.act(Command::Attack { target: None }).act(Command::Resolve {});
    assert!(Recap::of(&game.events).ran_out_of_energy);
    assert_eq!((game.result().outcome, game.result().retry), (Abandoned, true));
    assert_eq!((game.view().status, game.hp()), (RunStatus::Active, 66));
}

#[test]
fn running_out_of_energy_is_not_retried_if_the_retry_would_have_none_either() {
    let edits = [
        ("[DEFEAT, DRAW, ABANDONED]", "[DEFEAT]"),
        ("energy: 20", "energy: 0"),
        ("[smite, wait, hide, trick]", "[trick]"),
    ];
    assert_eq!(Game::with(&edits).act(Command::Resolve {}).view().status, RunStatus::Failed);
}

#[test]
fn a_lost_skirmish_gives_the_walker_the_retry_action_and_no_other() {
    let hp_after_losing = |mode| {
        let mut game = Game::shipped(mode, "palisade");
        let Fight::Skirmish { state } = &mut game.state.view.attempt.as_mut().unwrap().fight else {
            panic!("not a skirmish");
        };
        state.outcome = Some(Defeat);
        game.set_hp(20).act(Command::Resolve {}).result().encounter_summary.walker_hp_final
    };
    assert_eq!((hp_after_losing("campaign-retry"), hp_after_losing("campaign")), (66, 20));
}
