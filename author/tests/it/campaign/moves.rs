//! Opponents' moves, the steps that answer them, and the skilled bot's choice among those.

use augury_sim::{
    dice::Scripted,
    duel::{Action, Duel, DuelEvent, OPPONENT, Strike, WALKER},
    event::Event,
};

use super::game::Game;

const TRICK: &str = "steps: [shield: 1]";
const PUMMEL: &str = "moves: [{ name: Pummel, steps: [strike: { times: 2 }] }]";
const TWO_MOVES: &str =
    "moves: [{ name: Glare, steps: [] }, { name: Crush, steps: [strike: { power: 5 }] }]";

fn intent(game: &Game) -> String {
    game.duel().1.preview_intent(game.duel().0).unwrap().name
}

#[test]
fn an_opponent_uses_the_move_that_it_showed() {
    let random = format!("pattern: random\n    {TWO_MOVES}");
    let mut game = Game::with(&[(PUMMEL, &random)]);
    let mut used = Vec::new();
    while let Some(shown) = game.duel().1.intent {
        game.events.clear();
        assert!(game.play("hide").events.contains(&DuelEvent::MoveUsed { index: shown }.into()));
        used.push(shown);
    }
    assert!(used.contains(&0) && used.contains(&1));
}

#[test]
fn a_cycle_goes_in_order_and_draws_no_dice() {
    let mut game = Game::with(&[(PUMMEL, TWO_MOVES)]);
    let Ok(_) = Duel::start(game.duel().0, &mut Scripted::default(), &mut ());
    let intents = [intent(&game), intent(game.play("hide")), intent(game.play("hide"))];
    assert_eq!(intents, ["Glare", "Crush", "Glare"]);
}

#[test]
fn the_intent_and_the_hand_show_their_real_numbers() {
    let game = Game::with(&[(TRICK, "steps: [strike: { power: 2, pierce: true }]")]);
    let (setup, duel) = game.duel();
    let intent = duel.preview_intent(setup).unwrap();
    assert_eq!(intent.lines, ["Deal 5–7 damage × 2, 95% to hit"]);
    assert_eq!(intent.damage, Some((10, 14)));
    assert_eq!(duel.preview_hand(setup)[3].lines, ["Deal 17–23 piercing damage, 95% to hit"]);
}

#[test]
fn a_staggered_opponent_loses_one_move() {
    let mut game = Game::with(&[(TRICK, "steps: [stagger]")]);
    let struck = |event: &Event| matches!(event, Event::Duel(DuelEvent::Struck { .. }));
    assert!(!game.play("trick").events.iter().any(struck));
    assert!(game.play("wait").events.iter().any(struck));
}

#[test]
fn a_boost_for_one_round_covers_the_foes_move_and_the_walkers_next_action() {
    let steps = "steps: [boost: { stat: damage, by: 10, rounds: 1 },
      weaken: { stat: accuracy, by: 0.5, rounds: 1 }]";
    let mut game = Game::with(&[(TRICK, steps), ("hp: 40", "hp: 400")]);
    let chances = |game: &Game| {
        let by_opponent = game.events.iter().filter_map(|event| match event {
            Event::Duel(DuelEvent::Struck { attacker: OPPONENT, chance, .. }) => Some(*chance),
            _ => None,
        });
        by_opponent.collect::<Vec<_>>()
    };
    let most = |game: &Game| {
        *game.duel().1.odds(game.duel().0, WALKER, &Strike::BASIC).damage_range(false).end()
    };
    assert_eq!(most(game.play("trick")), 23);
    assert_eq!(most(game.play("wait")), 11);
    assert_eq!(chances(&game), [0.5, 0.5, 0.95, 0.95]);
}

#[test]
fn a_guard_that_ends_before_the_next_move_counts_for_neither_the_intent_nor_the_bot() {
    let guard = (TRICK, "steps: [boost: { stat: evasion, by: 0.9, rounds: 1 }]");
    let heavy = ("[strike: { times: 2 }]", "[strike: { power: 5 }]");
    let only_guard = ("[smite, wait, hide, trick]", "[trick]");
    let mut game = Game::with(&[guard, heavy, only_guard, ("hp: 500", "hp: 60")]);
    let outlook = |game: &Game| {
        let (setup, duel) = game.duel();
        (duel.preview_intent(setup), duel.choose(setup))
    };
    let unguarded = outlook(&game);
    assert_eq!(unguarded.1, Action::Play(game.owned("trick")));
    assert_eq!(outlook(game.play("trick")), unguarded);
}

#[test]
fn healing_and_regained_energy_stop_at_the_maximum() {
    let mut game = Game::with(&[(TRICK, "steps: [heal: 99, energy: 99, stagger]")]);
    game.take_a_wound();
    assert_eq!((game.play("trick").hp_in_fight(), game.duel().1.energy), (40, 20));
}

#[test]
fn the_skilled_bot_saves_its_guard_for_the_heavy_blow() {
    let guard = (TRICK, "steps: [boost: { stat: defense, by: 99, rounds: 1 }]");
    let only_guard = ("[smite, wait, hide, trick]", "[wait, trick]");
    let mut game = Game::with(&[(PUMMEL, TWO_MOVES), guard, only_guard, ("hp: 500", "hp: 60")]);
    let choice = |game: &Game| game.duel().1.choose(game.duel().0);
    assert_eq!(choice(&game), Action::Attack);
    assert_eq!(choice(game.play("wait")), Action::Play(game.owned("trick")));
}
