//! What the player is warned of before a command.

use std::collections::BTreeSet;

use augury_sim::{
    campaign::{
        TICKS_PER_MINUTE,
        playtest::{Bot, BotRun},
    },
    run::{Command, RunStatus},
};

use super::{
    game::{Game, choose, travel},
    shipped::shipped,
};

/// Worked out as a page would, from the content that it is sent.
fn warnings(game: &Game, command: Command) -> Vec<String> {
    game.view().outlook(&game.content.without_secrets(), &command).unwrap().warnings()
}

/// Wounded, and in good enough standing for every ending that races the clock.
fn late_at(node: &str, minute: u32) -> Game {
    let mut game = Game::shipped("campaign", node);
    let progress = &mut game.set_hp(5).state.view.progress;
    progress.ticks = minute * TICKS_PER_MINUTE;
    progress.reputation.extend([("wardens".into(), 50), ("ferrymen".into(), 50)]);
    game
}

const THREE: &str = "3 endings (“Winter, Asked”, “The Line Redrawn” and “Unmapped”)";

#[test]
fn a_rest_that_would_pass_the_deadline_names_the_endings_that_it_closes() {
    let mut game = late_at("pass", 17 * 60 + 27);
    game.win().set_hp(5);
    assert_eq!(warnings(&game, Command::Rest {}), [format!("Closes {THREE}.")]);
    let deadline = game.view().deadline(&game.content).unwrap();
    assert_eq!((deadline.minute, deadline.closes.to_string()), (18 * 60, THREE.into()));
    assert!(warnings(&game, travel("long-winter")).is_empty());
    game.act(Command::Rest {});
    assert_eq!(game.view().deadline(&game.content), None);
}

#[test]
fn the_road_still_to_be_walked_counts_against_the_deadline() {
    let closes = |minute| warnings(&late_at("bell-house", minute), choose("sleep", None)).len();
    // An hour's sleep, and then a quarter to the pass.
    assert_eq!((closes(18 * 60 - 76), closes(18 * 60 - 75)), (0, 1));
}

#[test]
fn a_fight_says_how_long_it_may_last() {
    let fight = |minute| {
        let mut game = late_at("bell-house", minute);
        warnings(game.choose("go").travel("pass"), Command::StartEncounter {})
    };
    assert_eq!(fight(18 * 60 - 24), [format!("If it lasts 9 rounds, closes {THREE}.")]);
    assert!(fight(10 * 60).is_empty());
}

#[test]
fn passing_up_the_last_chance_of_what_an_ending_needs_closes_it() {
    let mut kilns = late_at("kilns", 0);
    kilns.choose("go");
    assert_eq!(warnings(&kilns, travel("lacewood")), ["Closes the ending “Wren”."]);
    assert!(warnings(&kilns, travel("den")).is_empty());
    let cottage = late_at("cottage", 0);
    assert_eq!(warnings(&cottage, choose("take", None)), ["Closes the ending “Wren”."]);
    assert!(warnings(&cottage, choose("tea", None)).is_empty());
}

#[test]
fn a_price_a_flag_and_a_wound_each_say_what_they_cost_even_on_a_map_with_a_loop() {
    let mut game =
        Game::at_camp(&[("cost: { coin: 999 }", "cost: { coin: 110 }"), ("size: 4", "size: 5")]);
    assert_eq!(warnings(&game, choose("buy", None)), ["Closes “Dear”."]);
    assert_eq!(warnings(&game, choose("jump", None)), ["This ends the run, for good."]);
    // The flag can still be earned in the yard, but no road leads back from there.
    assert_eq!(warnings(&game, choose("go", None)), ["Closes the road to End."]);
    game.choose("dare").start().win();
    assert!(warnings(&game, choose("go", None)).is_empty());
}

#[test]
fn telling_a_secret_or_leaving_says_which_crisis_loses_a_way_out() {
    let mut game = Game::shipped("campaign", "inn");
    let satchel = "a way to settle “The clerk's satchel”";
    let [about, _, npc] =
        game.view().world.sites["inn"].triangles[1].parties.each_ref().map(|it| it.npc);
    game.state.view.world.learned.insert(about, "It is empty.".into());
    assert_eq!(warnings(&game, Command::Confide { npc, about }), [format!("Closes {satchel}.")]);
    assert!(warnings(&game, travel("shrine"))[0].contains("“The last of the firewood”"));
}

#[test]
fn no_bot_ever_finds_open_an_ending_that_it_was_told_was_closed() {
    let content = &shipped().modes["campaign"];
    let mut told = 0;
    for index in 0..6 {
        let mut run = BotRun::start(content, Bot::Skilled, 3, index).unwrap();
        let mut closed = BTreeSet::new();
        while let Some(command) = run.next_command() {
            let view = &run.state.view;
            if view.open_attempt().is_err() {
                closed.extend(view.outlook(content, &command).unwrap().closes.endings);
                let open = view.legal(content).into_iter().filter_map(|command| match command {
                    Command::Travel { to } => Some(&content.map[&to].name),
                    _ => None,
                });
                assert_eq!(Vec::from_iter(open.filter(|name| closed.contains(*name))), [""; 0]);
            }
            run.apply(&command).unwrap();
        }
        assert_eq!(run.state.view.status, RunStatus::Completed);
        told += closed.len();
    }
    assert!(told > 0);
}

#[test]
fn a_quests_reward_is_not_blamed_on_the_move_that_happens_to_bring_it() {
    let mut game = Game::with(&[("points: 4,", "points: 4, rewards: [gainCard: ghost],")]);
    assert!(warnings(game.win(), travel("camp")).is_empty());
    assert_eq!(game.travel("camp").walker().cards[4].compartment.as_deref(), Some("back"));
}
