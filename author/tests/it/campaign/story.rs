//! The map, choices, time and companions.

use augury_sim::{
    combat::Outcome::{Defeat, Victory},
    content::{Condition, Rules},
    dice::SecretKey,
    run::{Command, Refusal, RunOptions, State},
};

use super::game::{Game, choose, travel};

#[test]
fn fights_and_roads_spend_game_time() {
    let mut game = Game::new();
    game.play("hide").play("hide").settle(Victory);
    assert_eq!(game.view().progress.ticks, 3 * 2 * 10);
    assert_eq!(game.travel("camp").view().progress.minutes(), 6 + 30);
}

#[test]
fn a_choice_is_paid_for_and_taken_once_and_must_come_before_the_road() {
    let mut game = Game::at_camp(&[]);
    assert_eq!(game.refusal(travel("yard")), Refusal::ChoicePending);
    assert_eq!(game.refusal(choose("dear", None)).to_string(), "Only if you have 999 coin.");
    assert_eq!(game.choose("buy").coin(), 100);
    assert!(matches!(game.refusal(choose("buy", None)), Refusal::NoSuch { .. }));
    assert!(matches!(game.choose("go").refusal(choose("nap", None)), Refusal::NoSuch { .. }));
    assert_eq!(game.refusal(travel("camp")), Refusal::NoRoad);
    assert_eq!(game.refusal(travel("end")).to_string(), "Only if stray beaten.");
}

#[test]
fn a_fight_from_a_choice_comes_first_and_leaves_the_node_as_it_was() {
    let mut game = Game::at_camp(&[]);
    assert_eq!(game.choose("dare").refusal(choose("go", None)), Refusal::FightPending);
    assert_eq!(game.start().settle(Defeat).refusal(choose("go", None)), Refusal::FightPending);
    assert_eq!(game.start().settle(Victory).attempt().node, "camp");
    assert_eq!(game.choose("go").travel("end").view().progress.node, "end");
}

#[test]
fn each_kind_of_condition_reads_the_run() {
    let (before, after) = (Game::new(), Game::at_camp(&[]));
    let holds = |game: &Game, text: &str| {
        let (condition, _) = augury_author::read::<Condition>("", text).unwrap();
        game.view().meets(&game.content, &condition)
    };
    let gained = [
        "tier: { faction: town, atLeast: Friend }",
        "has: { coin: 116 }",
        "lore: ogres",
        "questDone: hunt",
        "visited: camp",
        "not: { beforeMinute: 32 }",
        "not: { onStep: { quest: hunt, step: slay } }",
        "any: [flag: rested, lore: ogres]",
    ];
    for text in gained {
        assert_eq!((holds(&before, text), holds(&after, text)), (false, true), "{text}");
    }
    assert!(holds(&after, "tier: { faction: town, atLeast: Stranger }"));
    assert!(!holds(&after, "tier: { faction: town, atLeast: Hero }"));
    assert!(holds(&after, "class: walker") && !holds(&after, "allocated: a-add"));
}

#[test]
fn a_branching_consequence_takes_one_side() {
    let branch = "then: [if: { when: [lore: ogres], then: [flag: rested], else: [hurt: 5] }]";
    let nap = ("then: [flag: rested]", branch);
    let outcome = |edits: &[(&str, &str)]| {
        let mut game = Game::at_camp(edits);
        (game.choose("nap").hp(), game.view().progress.flags.contains("rested"))
    };
    assert_eq!(outcome(&[nap]), (40, true));
    assert_eq!(outcome(&[nap, ("      - lore: ogres\n", "")]), (35, false));
}

#[test]
fn a_skirmish_is_fought_by_the_companions_earned_and_only_its_outcome_carries_over() {
    let company = |edits: &[(&str, &str)], choice| {
        let mut game = Game::at_camp(edits);
        game.set_hp(12).choose(choice).travel("tavern").start();
        let encounter = game.content.encounters[&game.attempt().encounter].clone();
        let Rules::Skirmish(setup) = &encounter.rules else { panic!("not a skirmish") };
        while game.attempt().fight.outcome().is_none() {
            game.act(Command::AutoTurn {});
        }
        assert_eq!(game.act(Command::Resolve {}).travel("end").hp(), 12);
        setup.ids().map(|id| setup.name(id).to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(company(&[], "nap"), "Guard Friend Guest Rat");
    assert_eq!(company(&[], "go"), "Guard Friend Rat");
    assert_eq!(company(&[("town: 12", "town: 9")], "go"), "Guard Rat");
}

#[test]
fn a_run_takes_the_class_asked_for_or_is_refused() {
    let second =
        "defaultClass: walker\nclasses:\n  monk: { name: Monk, hp: 7, damage: 1, accuracy: 1 }";
    let content = Game::with(&[("classes:", second)]).content;
    let start = |class: &str| {
        let options = RunOptions { class: Some(class.into()), ..RunOptions::default() };
        State::start(&content, content.revision(), &options, SecretKey::from_seed(1))
    };
    assert_eq!(start("monk").unwrap().0.view.profile(&content).unwrap().current_hp_max, 7);
    assert_eq!(start("king").unwrap_err().to_string(), "There is no class \"king\" here.");
}
