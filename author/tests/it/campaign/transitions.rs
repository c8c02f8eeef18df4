//! Where each outcome leads, by the progression policy.

use augury_sim::{
    campaign::Stage,
    combat::Outcome::{self, Abandoned, Defeat, Draw, Victory},
    run::{Command, Refusal, RunStatus},
};

use super::game::{Game, allocate};

const NO_RETRIES: (&str, &str) =
    ("RestartActivity\nretryableEncounterOutcomes: [DEFEAT, DRAW, ABANDONED]", "Disabled");
const OUTCOMES: [(Outcome, &str, &str); 4] = [
    (Victory, "encounterVictory", "Continue"),
    (Defeat, "encounterDefeat", "Fail"),
    (Draw, "encounterDraw", "Fail"),
    (Abandoned, "encounterAbandoned", "Fail"),
];

#[test]
fn every_outcome_can_take_every_transition() {
    let transitions = [
        ("Continue", RunStatus::Active, Stage::Done),
        ("Complete", RunStatus::Completed, Stage::Done),
        ("Fail", RunStatus::Failed, Stage::Fight),
        ("Abandon", RunStatus::Abandoned, Stage::Fight),
    ];
    for (outcome, key, usual) in OUTCOMES {
        for (transition, status, stage) in transitions {
            let (old, new) = (format!("{key}: {usual}"), format!("{key}: {transition}"));
            let mut game = Game::with(&[NO_RETRIES, (&old, &new)]);
            let view = game.settle(outcome).view();
            assert_eq!((view.status, view.progress.stage), (status, stage), "{new}");
            let rewards = if outcome == Victory { 10 } else { 0 };
            let exit = if stage == Stage::Done { 100 } else { 0 };
            assert_eq!(game.coin(), 6 + rewards + exit, "{new}");
        }
    }
}

#[test]
fn only_a_listed_outcome_is_retried() {
    for (listed, word) in [(Defeat, "[DEFEAT]"), (Draw, "[DRAW]"), (Abandoned, "[ABANDONED]")] {
        for outcome in [Defeat, Draw, Abandoned] {
            let mut game = Game::with(&[("[DEFEAT, DRAW, ABANDONED]", word)]);
            let status = if outcome == listed { RunStatus::Active } else { RunStatus::Failed };
            assert_eq!(game.settle(outcome).view().status, status, "{outcome:?} under {word}");
            let can_start = game.view().legal(&game.content).contains(&Command::StartEncounter {});
            assert_eq!((can_start, game.result().retry), (outcome == listed, outcome == listed));
        }
    }
}

#[test]
fn the_end_of_the_map_takes_its_own_transition() {
    let ends = [
        ("endOfMap: Complete", RunStatus::Completed),
        ("endOfMap: Fail", RunStatus::Failed),
        ("endOfMap: Abandon", RunStatus::Abandoned),
    ];
    for (policy, status) in ends {
        let mut game = Game::at_camp(&[("endOfMap: Complete", policy)]);
        game.choose("go").travel("yard").start().settle(Victory).travel("end");
        assert_eq!((game.view().status, &*game.view().progress.node), (status, "end"));
        assert_eq!(game.view().legal(&game.content), []);
    }
}

#[test]
fn abandoning_the_run_is_never_retried_and_a_policy_may_forbid_it() {
    assert_eq!(Game::new().act(Command::AbandonRun {}).view().status, RunStatus::Abandoned);
    let mut game = Game::with(&[("allowAbandon: true", "allowAbandon: false")]);
    assert_eq!(game.refusal(Command::AbandonRun {}), Refusal::AbandonNotAllowed);
    assert_eq!(game.settle(Abandoned).view().status, RunStatus::Active);
}

#[test]
fn the_build_changes_in_a_fight_only_if_the_policy_allows_and_only_for_the_next() {
    let in_a_fight =
        |edits: &[(&str, &str)]| Game::at_camp(edits).choose("go").travel("yard").start().clone();
    assert_eq!(in_a_fight(&[]).refusal(allocate("a-add", None)), Refusal::FightUnderWay);
    let mut game = in_a_fight(&[("Commands: false", "Commands: true")]);
    assert_eq!(game.act(allocate("a-add", None)).duel().0.walker.stats.damage, 10.0);
    assert_eq!(game.settle(Abandoned).start().duel().0.walker.stats.damage, 15.0);
}

#[test]
fn a_quest_finished_by_the_victory_that_completes_the_run_is_completed_with_it() {
    let mut game = Game::with(&[("encounterVictory: Continue", "encounterVictory: Complete")]);
    let view = game.settle(Victory).view();
    assert_eq!((view.status, view.progress.quests[0].completed), (RunStatus::Completed, true));
    assert_eq!(game.result().walker_progression.tree_points_banked_delta, 0);
}
