//! Cards, zones and flows during a duel.

use std::collections::BTreeMap;

use augury_sim::{
    combat::Outcome,
    dice::{Scripted, Xorshift32},
    duel::{CardId, Duel},
    run::{Command, Refusal},
};

use super::game::Game;

const TRICK: &str = "steps: [shield: 1]";
/// Deals two of the four cards from a shuffled zone, and refills it from the played ones.
const DEALT: [(&str, &str); 3] = [
    ("[{ id: hand, playable: true }, ", "[{ id: draw }, { id: hand, playable: true, limit: 2 }, "),
    ("playedCardsGoTo: hand", "playedCardsGoTo: spent"),
    (
        "flows: []",
        "flows:
    - { id: mix, trigger: encounter.started, steps: [shuffle: draw] }
    - { id: deal, trigger: round.started, steps: [move: { from: draw, to: hand, refill: spent }] }",
    ),
];
const SEALED: (&str, &str) = ("{ progression:", "{ dice: sealed, progression:");
const HARMLESS: [(&str, &str); 2] =
    [("[strike: { times: 2 }]", "[]"), ("[strike: { power: 100, times: 20 }]", "[]")];

fn first_card(game: &Game) -> Command {
    Command::PlayCard { card: game.duel().1.hand(game.duel().0).next().unwrap().0.id }
}

#[test]
fn a_card_costs_energy_and_takes_the_place_of_the_attack() {
    let mut game = Game::new();
    let duel = game.play("trick").duel().1;
    assert_eq!((duel.energy, duel.round, duel.vitals[1].hp), (17, 2, 500));
}

#[test]
fn a_card_that_is_not_in_hand_or_cannot_be_paid_for_is_refused() {
    let game = Game::with(&[("energy: 20", "energy: 2")]);
    let refusal = game.refusal(Command::PlayCard { card: game.owned("trick") });
    assert_eq!(refusal, Refusal::NotEnoughEnergy { cost: 3, energy: 2 });
    assert_eq!(game.refusal(Command::PlayCard { card: CardId(99) }), Refusal::CardNotInHand);
}

#[test]
fn a_walker_is_forced_to_retreat_only_when_nothing_can_be_paid_for() {
    let spent = ("energy: 20", "energy: 0");
    let game = Game::with(&[spent]);
    assert_eq!(game.duel().1.outcome, None);
    assert!(matches!(
        game.refusal(Command::Attack { target: None }),
        Refusal::NotEnoughEnergy { .. }
    ));
    let game = Game::with(&[spent, ("[smite, wait, hide, trick]", "[trick]")]);
    assert_eq!(game.duel().1.outcome, Some(Outcome::Abandoned));
}

#[test]
fn flows_run_by_priority_and_then_id() {
    let flow = |id, priority, card| {
        let create = format!("[create: {{ card: {card}, zone: spent }}]");
        format!("{{ id: {id}, priority: {priority}, trigger: round.started, steps: {create} }}")
    };
    let flows = [flow("a", 5, "hide"), flow("c", -1, "wait"), flow("b", -1, "ghost")].join(", ");
    let game = Game::with(&[("flows: []", &format!("flows: [{flows}]"))]);
    assert_eq!(game.zone("spent"), ["Ghost", "Wait", "Hide"]);
}

#[test]
fn a_card_made_for_one_round_is_destroyed_as_it_ends() {
    let steps = "steps:
      [cards: { create: { card: ghost, zone: spent, until: round.ended } },
       cards: { create: { card: wait, zone: spent } }]";
    assert_eq!(Game::with(&[(TRICK, steps)]).play("trick").zone("spent"), ["Wait"]);
}

#[test]
fn a_hand_is_filled_to_its_limit_and_an_empty_zone_is_refilled() {
    let mut game = Game::with(&[&DEALT[..], &HARMLESS].concat());
    for sizes in [[2, 2, 0], [1, 2, 1], [0, 2, 2], [2, 2, 0]] {
        assert_eq!(["draw", "hand", "spent"].map(|zone| game.zone(zone).len()), sizes);
        game.act(first_card(&game));
    }
}

#[test]
fn a_shuffle_deals_every_order_about_equally() {
    let game = Game::with(&DEALT);
    let (mut dice, mut hands) = (Xorshift32::new(0x9e37_79b9), BTreeMap::new());
    for _ in 0..6_000 {
        let Ok(duel) = Duel::start(game.duel().0, &mut dice, &mut ());
        let hand: Vec<_> = duel.hand(game.duel().0).map(|(held, _)| held.id).collect();
        *hands.entry(hand).or_insert(0) += 1;
    }
    assert_eq!(hands.len(), 4 * 3);
    assert!(hands.values().all(|count| (420..580).contains(count)), "{hands:?}");
}

#[test]
fn a_duel_draws_one_die_for_each_card_dealt_from_a_shuffle_and_none_without_a_deck() {
    let mut setup = Game::with(&DEALT).duel().0.clone();
    let Ok(duel) = Duel::start(&setup, &mut Scripted::faces([4, 2]), &mut ());
    assert_eq!(Vec::from_iter(duel.hand(&setup).map(|(_, card)| &*card.name)), ["Trick", "Wait"]);
    setup.deck = None;
    let Ok(duel) = Duel::start(&setup, &mut Scripted::default(), &mut ());
    assert_eq!(duel.round, 1);
}

#[test]
fn with_open_dice_every_draw_and_reshuffle_is_predicted() {
    let mut game = Game::with(&[&DEALT[..], &HARMLESS].concat());
    for _ in 0..6 {
        let command = first_card(&game);
        let predicted = game.view().predict(&game.content, &command).unwrap().view;
        assert_eq!(predicted.as_ref(), Some(game.act(command).view()));
    }
}

#[test]
fn with_sealed_dice_equal_hands_give_equal_views_whatever_is_dealt_next() {
    let edits = [&DEALT[..], &HARMLESS, &[SEALED]].concat();
    let games: Vec<_> = (0..40).map(|seed| Game::seeded(&edits, seed)).collect();
    let next_hand = |game: &Game| game.clone().act(first_card(game)).zone("hand").join(" ");
    let mut futures_differ = false;
    for (a, b) in games.iter().flat_map(|a| games.iter().map(move |b| (a, b))) {
        if a.zone("hand") == b.zone("hand") {
            assert_eq!(a.view(), b.view());
            futures_differ |= next_hand(a) != next_hand(b);
        }
    }
    assert!(futures_differ);
    let prediction = games[0].view().predict(&games[0].content, &first_card(&games[0]));
    assert_eq!(prediction.unwrap().view, None);
}
