//! A skirmish inside a run: restarts, prediction, and what a view keeps secret.

use augury_sim::{
    content::{Content, DiceMode},
    dice::{SecretKey, SecretStream},
    event::Event,
    run::{Command, Fight, Refusal, RunOptions, State},
    skirmish::{Log, SkirmishEvent, Square},
};
use augury_tests::{Chooser, shipped};

use crate::{
    arena::{arena, to},
    properties::menagerie,
};

fn start(content: &Content, dice: DiceMode, seed: u64) -> (State, Vec<Event>) {
    let options = RunOptions { dice, ..RunOptions::default() };
    State::start(content, content.revision(), &options, SecretKey::from_seed(seed))
        .expect("it starts")
}

fn springs(event: &Event) -> bool {
    matches!(event, Event::Skirmish(SkirmishEvent::TrapSprung { .. }))
}

#[test]
fn a_defeat_is_logged_once_after_two_restarts_and_ids_keep_rising() {
    let arena = arena("Fd").armed('F', "name: Smash, damage: 50");
    let (setup, content) = (arena.setup().unwrap(), Content::single(arena.encounter()));
    let (mut state, _) = start(&content, DiceMode::Open, 1);
    let (mut log, mut ids, mut seeds) = (Log::default(), Vec::new(), Vec::new());
    let (win, restart) = (Command::AutoTurn {}, Command::Restart {});
    for command in [&win, &restart, &win, &restart, &win] {
        let (next, events) = state.apply(&content, command).unwrap();
        events.iter().for_each(|event| log.record(&setup, event));
        assert_eq!(log.entries().is_empty(), *command == restart);
        ids.extend(log.entries().iter().map(|entry| entry.id));
        seeds.extend(next.view.attempt.as_ref().unwrap().dice.filter(|_| *command == restart));
        state = next;
    }
    let defeats = log.entries().iter().filter(|entry| entry.text == "Dummy is defeated");
    assert_eq!(defeats.map(|entry| entry.round).collect::<Vec<_>>(), [1]);
    assert!(ids.is_sorted_by(|one, next| one < next) && seeds[0] != seeds[1]);
}

#[test]
fn a_prediction_walks_over_the_trap_that_stops_the_true_hero() {
    let content = Content::single(arena("F..~d").trap(0, 0).encounter());
    let (mut state, _) = start(&content, DiceMode::Open, 1);
    state.secrets.traps = vec![Square::new(1, 0)];
    let predicted = state.view.predict(&content, &to(2, 0)).unwrap();
    let (truth, events) = state.apply(&content, &to(2, 0)).unwrap();
    assert!(events.iter().any(springs) && !predicted.events.iter().any(springs));
    assert_ne!(predicted.view.unwrap(), truth.view);
    assert_eq!(truth.secrets.traps, []);
}

#[test]
fn with_open_dice_and_no_traps_every_legal_command_is_accepted_and_predicted_exactly() {
    for (map, seed) in [(true, 1), (true, 2), (false, 3)] {
        let content = Content::single(menagerie(map).encounter());
        let (mut chooser, (mut state, _)) =
            (Chooser::new(seed), start(&content, DiceMode::Open, seed));
        for _ in 0..40 {
            let Some(command) = chooser.command(&state.view, &content) else { break };
            let predicted = state.view.predict(&content, &command);
            let (next, events) = state.apply(&content, &command).unwrap();
            if command.is_predicted() {
                let predicted = predicted.unwrap();
                assert_eq!(
                    (predicted.view.as_ref(), &predicted.events),
                    (Some(&next.view), &events)
                );
            }
            assert_eq!(
                serde_json::from_value::<Vec<Event>>(serde_json::json!(events)).unwrap(),
                events
            );
            state = serde_json::from_value(serde_json::json!(next)).unwrap();
            assert_eq!(state, next);
        }
    }
}

/// Plays two states with equal views and different secrets side by side, until a reply differs or
/// the first fight ends. Gives the events of each one's differing reply.
fn first_difference(
    content: &Content,
    mut one: State,
    mut other: State,
    seed: u64,
) -> Option<[Vec<Event>; 2]> {
    let mut chooser = Chooser::new(seed);
    loop {
        assert_eq!(one.view, other.view);
        let command = chooser.command(&one.view, content).filter(Command::is_predicted)?;
        let [(next, events), (other_next, other_events)] =
            [&one, &other].map(|state| state.apply(content, &command).expect("a legal command"));
        if events != other_events {
            return Some([events, other_events]);
        }
        (one, other) = (next, other_next);
    }
}

#[test]
fn states_that_differ_only_in_their_traps_reply_alike_until_one_springs() {
    let content = shipped("crypt");
    let mut sprung = 0;
    for seed in 0..12 {
        let (one, _) = start(&content, DiceMode::Open, seed);
        let secrets = start(&content, DiceMode::Open, seed + 100).0.secrets;
        assert_ne!(one.secrets.traps, secrets.traps);
        if let Some(replies) =
            first_difference(&content, one.clone(), State { secrets, ..one }, seed)
        {
            assert!(replies.iter().flatten().any(springs));
            sprung += 1;
        }
    }
    assert!(sprung > 0);
}

#[test]
fn states_that_differ_only_in_their_sealed_dice_reply_alike_until_one_is_rolled() {
    let content = shipped("crypt");
    let mut rolled = 0;
    for seed in 0..12 {
        let (one, _) = start(&content, DiceMode::Sealed, seed);
        let mut other = one.clone();
        other.secrets.stream = SecretStream::new(SecretKey::from_seed(seed + 100));
        if let Some([events, other_events]) = first_difference(&content, one, other, seed) {
            let (first, _) =
                events.iter().zip(&other_events).find(|(one, other)| one != other).unwrap();
            assert!(
                matches!(
                    first,
                    Event::Skirmish(
                        SkirmishEvent::Attacked { .. } | SkirmishEvent::DieRolled { .. }
                    )
                ),
                "{first:?}"
            );
            rolled += 1;
        }
    }
    assert!(rolled > 0);
}

#[test]
fn a_state_that_does_not_fit_its_encounter_is_refused() {
    let content = shipped("crypt");
    let (mut state, _) = start(&content, DiceMode::Open, 1);
    let Fight::Skirmish { state: fight } = &mut state.view.attempt.as_mut().unwrap().fight else {
        panic!("expected a skirmish")
    };
    fight.fighters[0].square = Square::new(99, 99);
    assert!(matches!(state.apply(&content, &Command::EndTurn {}), Err(Refusal::Damaged(_))));
}
