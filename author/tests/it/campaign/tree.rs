//! Composing stats, and spending and refunding points.

use augury_sim::{
    campaign::{Allocations, Stat, compose},
    content::Op,
    dice::{Dice, Xorshift32},
    duel::Stats,
    run::{Command, Refusal},
};

use super::game::{Game, allocate};

fn stats(game: &Game) -> Stats {
    game.view().profile(&game.content).unwrap().walker.stats
}

fn refund(node: &str) -> Command {
    Command::Refund { node: node.into() }
}

#[test]
fn every_add_comes_before_every_mul_in_any_order_of_allocation() {
    let nodes = [("a-add", None), ("b-mul", None), ("c-art", Some("a-half"))];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut game = Game::at_camp(&[]);
        for (node, effect) in order.map(|index| nodes[index]) {
            game.act(allocate(node, effect));
        }
        assert_eq!(stats(&game).damage, (10.0 + 5.0 + 1.0) * 2.0 * 0.5, "{order:?}");
        assert_eq!((game.walker().level(), game.walker().points), (3, 1));
    }
}

#[test]
fn probabilities_and_the_critical_multiplier_are_clamped() {
    let stats = stats(Game::at_camp(&[]).act(allocate("c-art", Some("wild"))));
    assert_eq!((stats.accuracy, stats.evasion, stats.crit_mult), (1.0, 0.0, 1.0));
    assert_eq!(stats.resist["cold"], 0.5);
}

#[test]
fn a_refund_gives_back_the_point_and_the_stats() {
    let mut game = Game::at_camp(&[]);
    let before = stats(&game);
    game.act(allocate("c-art", Some("a-half"))).act(refund("c-art"));
    assert_eq!((stats(&game), game.walker().points), (before, 4));
}

#[test]
fn a_preview_shows_what_a_node_would_change_either_way() {
    let mut game = Game::at_camp(&[]);
    let preview = |game: &Game| {
        let [change] = &game.walker().preview_node(&game.content, "a-add", None).unwrap()[..]
        else {
            panic!("one stat changes");
        };
        (format!("{} {} to {}", change.label, change.before, change.after), change.better)
    };
    assert_eq!(preview(&game), ("Damage 10 to 15".into(), true));
    assert_eq!(preview(game.act(allocate("a-add", None))), ("Damage 15 to 10".into(), false));
}

#[test]
fn each_wrong_allocation_and_refund_is_refused_with_its_reason() {
    let mut game = Game::at_camp(&[("points: 4", "points: 2")]);
    assert_eq!(game.refusal(allocate("d-frail", None)), Refusal::NotConnected);
    assert_eq!(game.refusal(allocate("c-art", None)), Refusal::PickAnEffect);
    assert!(matches!(game.refusal(allocate("a-add", Some("wild"))), Refusal::NoSuch { .. }));
    assert!(matches!(game.refusal(allocate("nowhere", None)), Refusal::NoSuch { .. }));
    assert_eq!(game.refusal(refund("a-add")), Refusal::NotAllocated);
    game.act(allocate("a-add", None)).act(allocate("d-frail", None));
    assert_eq!(game.refusal(allocate("a-add", None)), Refusal::AlreadyAllocated);
    assert_eq!(game.refusal(allocate("b-mul", None)), Refusal::NoPoints);
    assert_eq!(game.refusal(refund("a-add")), Refusal::WouldDisconnect);
}

#[test]
fn in_any_shipped_build_a_multiplier_multiplies_the_whole_stat_and_a_set_holds() {
    let Game { content, .. } = Game::shipped("campaign", "milestone");
    let (class, mut dice) = (&content.classes["cartographer"].walker.stats, Xorshift32::new(5));
    for _ in 0..100 {
        let nodes = content.tree.iter().filter(|_| dice.roll(2) == Ok(1));
        let build: Allocations =
            nodes.map(|(id, node)| (id.clone(), content.picks(node).remove(0))).collect();
        for id in build.keys() {
            let mut rest = build.clone();
            rest.remove(id);
            let [with, without] = [&build, &rest].map(|tree| compose(&content, class, tree));
            for modifier in &content.tree[id].modifiers {
                let stat = Stat::parse(&modifier.stat).unwrap();
                let (got, was) = (stat.of(&with), stat.of(&without));
                // Hit points and energy are rounded both before and after.
                let slack = if matches!(stat, Stat::Hp | Stat::Energy) { 1.1 } else { 1e-9 };
                match modifier.op {
                    Op::Mul => assert!((got - was * modifier.value).abs() <= slack, "{id}"),
                    Op::Set => assert_eq!(got, modifier.value, "{id}"),
                    Op::Add => {}
                }
            }
        }
    }
}

#[test]
fn a_passives_text_says_what_the_rest_of_the_build_makes_of_it() {
    let text = |learned: &[&str], node: &str, effect| {
        let game = Game::shipped("campaign", "milestone");
        let mut walker = game.walker().clone();
        walker.tree.extend(learned.iter().map(|&id| (id.into(), None)));
        walker.passive_text(&game.content, node, effect).unwrap()
    };
    assert_eq!(text(&[], "whetstone", None), ["Damage +1"]);
    assert_eq!(text(&["thin-ice"], "whetstone", None), ["Damage +1, which is +1.3 with Thin Ice"]);
    assert_eq!(
        text(&["second-nature"], "roadcraft", Some("stamina")),
        ["Energy +6, which is +7.2 with Second Nature"]
    );
    assert_eq!(text(&["light-feet"], "boundary-stone", None), ["Defence +4", "Evasion becomes 0%"]);
    assert_eq!(
        text(&["boundary-stone"], "light-feet", None),
        ["Evasion +6%, but Boundary Stone holds it at 0%"]
    );
}

#[test]
fn a_passives_text_tells_of_a_limit_and_of_a_stat_that_no_fight_reads() {
    let game = Game::new();
    let text = |effect| game.walker().passive_text(&game.content, "c-art", effect).unwrap();
    assert_eq!(text(None), ["stride +1, which does nothing in a fight"]);
    assert_eq!(
        text(Some("wild")),
        [
            "Accuracy +300%, but it stops at 100%",
            "Evasion -300%, but it stops at 0%",
            "Critical damage becomes 20%, but it stops at 100%",
            "Resist cold +50%",
        ]
    );
}
