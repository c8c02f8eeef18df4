//! The cards that a walker owns, between duels.

use augury_sim::{
    campaign::Recap,
    combat::Outcome::{Abandoned, Victory},
    duel::{CardId, CardKey},
    forecast::Forecaster,
    run::{Command, Refusal},
};

use super::game::{Game, choose, stow};

#[test]
fn an_upgrade_or_inscription_changes_one_instance() {
    let mut game = Game::at_camp(&[("size: 4", "size: 5")]);
    let first = game.choose("buy").owned("trick");
    game.act(choose("hone", Some(first))).act(choose("etch", Some(first)));
    let (setup, duel) = game.choose("go").travel("yard").start().duel();
    let tricks = duel.hand(setup).filter(|(_, card)| card.key.card == "trick");
    let tricks: Vec<_> =
        tricks.map(|(_, card)| (&*card.name, card.cost, card.steps.len())).collect();
    assert_eq!(tricks, [("Warm Trick+", 1, 2), ("Trick", 3, 1)]);
}

#[test]
fn a_choice_refuses_a_card_that_it_cannot_act_on() {
    let mut game = Game::at_camp(&[]);
    let (wait, ghost) = (game.owned("wait"), game.choose("borrow").owned("ghost"));
    assert_eq!(game.refusal(choose("hone", None)), Refusal::PickACard);
    assert_eq!(game.refusal(choose("hone", Some(wait))), Refusal::NoUpgrade);
    assert_eq!(game.refusal(choose("drop", Some(ghost))), Refusal::CardIsLent);
    assert_eq!(game.refusal(choose("drop", Some(CardId(99)))), Refusal::CardNotOwned);
    assert_eq!(game.refusal(choose("go", Some(wait))), Refusal::NoCardNeeded);
}

#[test]
fn a_compartment_holds_its_size_and_the_module_decides_which_count() {
    let mut game = Game::at_camp(&[]);
    let bought = game.choose("buy").walker().cards[4].clone();
    assert_eq!(bought.compartment.as_deref(), Some("back"));
    assert_eq!(game.refusal(stow(bought.id, "front")), Refusal::CompartmentFull("Front".into()));
    let (smite, wait) = (game.owned("smite"), game.owned("wait"));
    game.act(stow(smite, "back")).act(stow(wait, "back"));
    game.act(Command::SelectModule { module: "aft".into() });
    assert_eq!(game.choose("go").travel("yard").start().hand(), ["Smite", "Wait", "Trick"]);
}

#[test]
fn a_lent_card_is_brought_to_one_duel() {
    let mut game = Game::at_camp(&[]);
    game.choose("borrow").choose("go").travel("yard");
    assert!(game.start().hand().contains(&"Ghost"));
    assert!(!game.settle(Abandoned).start().hand().contains(&"Ghost"));
    assert_eq!(game.walker().cards.len(), 4);
}

#[test]
fn a_card_that_is_removed_or_destroyed_is_gone_for_good() {
    let mut game = Game::at_camp(&[]);
    let hide = game.owned("hide");
    game.act(choose("drop", Some(hide))).choose("go").travel("yard").start();
    assert_eq!(game.hand(), ["Smite", "Wait", "Trick"]);

    let flows = "flows: [{ id: burn, trigger: card.played, steps: [destroy: { zone: spent }] }]";
    let mut game = Game::with(&[("flows: []", flows), ("[shield: 1]", "[], goesTo: spent")]);
    assert_eq!(game.play("trick").settle(Victory).walker().cards.len(), 3);
}

#[test]
fn any_encounter_can_be_set_against_any_tree_and_deck() {
    let content = Game::new().content;
    let wins = |deck: &[&str]| {
        let deck: Vec<_> = deck.iter().map(|card| CardKey::plain(card)).collect();
        let tree = [("a-add".into(), None)].into();
        let encounter = content.encounter_against("ogre", "walker", &tree, &deck).unwrap();
        Forecaster::new(&encounter).tally(1, 0..50).count(Victory)
    };
    assert_eq!((wins(&["wait", "smite"]), wins(&["wait"])), (50, 0));
}

#[test]
fn a_card_that_would_be_left_behind_is_foretold_and_can_be_swapped_into_a_full_deck() {
    let mut game = Game::at_camp(&[]);
    let outlook = game.view().outlook(&game.content, &choose("buy", None)).unwrap();
    assert_eq!(outlook.warnings(), ["Your deck is full: Trick will need a swap."]);
    let (card, other) = (game.choose("buy").walker().cards[4].id, game.owned("wait"));
    assert_eq!(Recap::of(&game.events).new_cards, [card]);

    game.act(Command::SwapCards { card, other });
    assert_eq!(Recap::of(&game.events).new_cards, []);
    assert_eq!(game.walker().card(other).unwrap().compartment.as_deref(), Some("back"));
    assert_eq!(
        game.choose("go").travel("yard").start().hand(),
        ["Smite", "Hide", "Trick", "Trick"]
    );
}

#[test]
fn a_swap_needs_two_cards_of_the_walkers_own_in_different_compartments() {
    let mut game = Game::at_camp(&[]);
    let (card, ghost) = (game.owned("wait"), game.choose("borrow").owned("ghost"));
    let refusal = |other| game.refusal(Command::SwapCards { card, other });
    assert_eq!(refusal(game.owned("hide")), Refusal::NothingWouldChange);
    assert_eq!(refusal(ghost), Refusal::CardIsLent);
    assert_eq!(refusal(CardId(99)), Refusal::CardNotOwned);
}
