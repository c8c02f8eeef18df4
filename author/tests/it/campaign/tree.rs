//! Composing stats, and spending and refunding points.

use augury_sim::{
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
fn stats_compose_by_sorted_id_then_masteries_in_any_order_of_allocation() {
    let nodes = [("a-add", None), ("b-mul", None), ("c-art", Some("a-half"))];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut game = Game::at_camp(&[]);
        for (node, effect) in order.map(|index| nodes[index]) {
            game.act(allocate(node, effect));
        }
        assert_eq!(stats(&game).damage, ((10.0 + 5.0) * 2.0 + 1.0) * 0.5, "{order:?}");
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
