//! The one shape that resolving returns.

use augury_sim::{
    campaign::{QuestProgress, Recap},
    combat::Outcome::{Abandoned, Defeat, Draw, Victory},
};
use serde_json::{Value, json};

use super::game::{Game, allocate};

fn result(game: &Game) -> Value {
    serde_json::to_value(game.result()).unwrap()
}

#[test]
fn a_victory_reports_each_value_before_and_after() {
    let mut game = Game::new();
    let expected = json!({
        "outcome": "victory",
        "retry": false,
        "questStateAfter": {
            "questId": "hunt", "previousStepIndex": 0, "currentStepIndex": 1,
            "stepAdvancedDuringResolve": true,
        },
        "factionRepDeltas": [{
            "factionId": "town", "delta": 12, "reputationBefore": 0, "reputationAfter": 12,
            "tierBefore": 0, "tierAfter": 1,
        }],
        "encounterSummary": {
            "turns": 1, "walkerHpStart": 40, "walkerHpFinal": 40, "walkerHpDelta": 0,
            "walkerEnergyFinal": 20, "opponentHpFinal": 0,
        },
        "walkerProgression": {
            "treePointsBankedBefore": 0, "treePointsBankedAfter": 0, "treePointsBankedDelta": 0,
            "levelBefore": 0, "levelAfter": 0,
        },
        "loreUnlocked": ["ogres"],
        "walletChanges": [["coin", 6, 16]],
        "cardsGained": [],
    });
    assert_eq!(result(game.settle(Victory)), expected);
}

#[test]
fn any_other_outcome_has_zero_deltas_and_empty_lists() {
    for outcome in [Defeat, Draw, Abandoned] {
        let result = result(Game::new().settle(outcome));
        assert_eq!(result["questStateAfter"]["stepAdvancedDuringResolve"], false);
        assert_eq!(result["questStateAfter"]["currentStepIndex"], 0);
        assert_eq!(result["walkerProgression"]["treePointsBankedDelta"], 0);
        for list in ["factionRepDeltas", "loreUnlocked", "walletChanges", "cardsGained"] {
            assert_eq!(result[list], json!([]), "{list} after {outcome:?}");
        }
    }
}

#[test]
fn a_defeat_is_reported_after_the_rise_to_1() {
    let summary = Game::new().settle(Defeat).result().encounter_summary;
    assert_eq!((summary.walker_hp_final, summary.walker_hp_delta), (1, -39));
    assert_eq!(summary.opponent_hp_final, 500);
}

#[test]
fn an_encounter_never_changes_tree_points_even_when_it_finishes_a_quest() {
    let mut game = Game::new();
    assert_eq!(game.settle(Victory).walker().points, 0);
    assert_eq!(game.travel("camp").walker().points, 4);
    assert_eq!(game.choose("go").travel("yard").start().settle(Victory).walker().points, 4);
}

#[test]
fn a_skirmish_reports_its_monsters_and_a_walker_who_sat_it_out() {
    let mut game = Game::at_camp(&[("name: Rat, hp: 1,", "name: Rat, count: 2, hp: 7,")]);
    game.set_hp(12).choose("go").travel("tavern").start();
    let summary = game.settle(Abandoned).result().encounter_summary;
    assert_eq!((summary.walker_hp_start, summary.walker_hp_final), (12, 12));
    assert_eq!(summary.opponent_hp_final, 14);
}

#[test]
fn the_recap_has_every_quest_that_a_victory_advanced_and_no_other() {
    let mut game = Game::shipped("campaign", "barrow");
    let begun = |id: &str| QuestProgress { id: id.into(), step: 0, completed: false };
    game.state.view.progress.quests.extend([begun("true-line"), begun("marrows-trail")]);
    let quests = Recap::of(&game.win().events).quests;
    assert_eq!(
        quests,
        [("marrows-trail".into(), (0, 1)), ("unquiet-ground".into(), (0, 1))].into()
    );
}

#[test]
fn a_result_is_news_until_the_story_goes_on() {
    let mut game = Game::new();
    game.state.view.walker.as_mut().unwrap().points = 1;
    assert!(!Recap::of(&game.settle(Victory).act(allocate("a-add", None)).events).has_moved_on);
    assert!(Recap::of(&game.travel("camp").events).has_moved_on);
}
