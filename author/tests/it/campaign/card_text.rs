//! What a card is said to do outside a fight.

use augury_sim::{
    campaign::CardText, combat::Outcome::Abandoned, content::Consequence, duel::CardKey,
};

use super::game::Game;

fn text(game: &Game, card: &str, upgraded: bool) -> CardText {
    game.walker().card_text(&game.content, &CardKey { upgraded, ..CardKey::plain(card) }).unwrap()
}

#[test]
fn a_card_has_the_numbers_that_it_has_in_a_duel_against_a_foe_with_no_defence() {
    let mut game = Game::new();
    game.state.view.walker.as_mut().unwrap().tree.insert("a-add".into(), None);
    let (setup, duel) = game.settle(Abandoned).start().duel();
    let hand = duel.preview_hand(setup);
    assert_eq!(hand.len(), 4);
    for held in hand {
        assert_eq!(text(&game, &held.card.key.card, false).lines, held.lines);
    }
}

#[test]
fn every_shipped_upgrade_shows_a_change_for_each_class_and_nothing_is_left_unworked() {
    let mut game = Game::shipped("campaign", "milestone");
    for class in ["cartographer", "warden"] {
        game.state.view.walker.as_mut().unwrap().class = class.into();
        for (slug, design) in &game.content.cards {
            let [plain, upgraded] = [false, true].map(|upgraded| text(&game, slug, upgraded));
            let changes = upgraded.changes_from(&plain);
            assert_eq!(changes.is_empty(), design.upgrade.is_none(), "{class}'s {slug}");
            let all = [plain.lines, upgraded.lines].concat().join(" ");
            for vague in ["No effect", "% damage", "your throw", "over time"] {
                assert!(!all.contains(vague), "{class}'s {slug}: {all}");
            }
        }
    }
}

#[test]
fn a_change_gives_the_old_beside_the_new() {
    let game = Game::shipped("campaign", "milestone");
    let changes = |card| text(&game, card, true).changes_from(&text(&game, card, false));
    assert_eq!(changes("sidestep"), ["Cost 2 → 1"]);
    assert_eq!(changes("bulwark"), ["Raise a shield of 16 → 22"]);
    assert_eq!(changes("ember-brand"), ["Burning: 6 → 8 a turn for 4 → 5 turns"]);
    assert_eq!(changes("fresh-page"), ["Adds: Regain 2 energy"]);
}

#[test]
fn a_created_card_a_term_and_an_inscription_are_explained() {
    let game = Game::shipped("campaign", "milestone");
    let sketch = text(&game, "field-sketch", false);
    assert_eq!(sketch.lines[1], "Add Opening to your hand");
    assert_eq!(
        sketch.notes,
        ["Opening (0 energy): Deal 14–20 damage, 95% to hit. Then goes to exile."]
    );

    let offer =
        [Consequence::GainCard("thrown-stake".into()), Consequence::InscribeCard("barbed".into())];
    assert_eq!(
        game.walker().offer_text(&game.content, &offer),
        [
            "Thrown Stake (2 energy): Deal 12 sure damage. Sure damage cannot miss, and ignores defence.",
            "Barbed: Cost +1. Deal 4–6 piercing damage, 95% to hit.",
        ]
    );
}
