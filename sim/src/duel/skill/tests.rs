use serde_json::{Value, from_value, json};

use crate::{
    combat::{CombatEvent, Factor, Outcome, TickKind},
    dice::Scripted,
    duel::{Action, CardId, Duel, DuelSetup, Move, OPPONENT, WALKER},
    event::Event,
    periodic::{Model, Unsupported},
    run::Refusal,
};

const BLEED: Action = Action::Play(CardId(0));
const REST: Action = Action::Play(CardId(1));
const ECHO: Action = Action::Play(CardId(2));
const SKILL: Option<TickKind> = Some(TickKind::Skill);

/// 20 a turn for 3 turns on a target with no defence, or 2 for 2 turns from a flat caster.
fn bleed() -> Value {
    json!([{ "skill": [{ "periodic": {
        "name": "Bleeding",
        "effect": { "kind": "physical", "base": -10, "skillLvArg": 10, "period": 1, "effectTime": 3 },
        "cast": { "magicLv": 0, "spellTime": 1 },
        "flat": { "damage": 2, "turns": 2 },
    } }] }])
}

/// The walker holds a Bleed, a Rest and an Echo, each of which returns to the hand. The opponent idles.
fn setup() -> DuelSetup {
    let duelist = json!({
        "name": "Fencer",
        "stats": { "hp": 100, "energy": 0, "energyCostPerAction": 0, "damage": 10, "defense": 0, "accuracy": 0.9,
                   "evasion": 0, "critChance": 0, "critMult": 1, "resist": {} },
        "attributes": { "model": "snapshot", "level": 1, "exRate": 1, "dotArg": 0, "mainDmg": 1,
                        "mainAtkSpeed": 1, "atk": 300, "def": 0 },
    });
    let card =
        |name, steps| json!({ "key": { "card": name }, "name": name, "cost": 0, "steps": steps });
    let echo = json!([{ "skill": [{ "direct": { "fixType": "lastPhyDmg", "fixValue": 2 } }] }]);
    let hand = [0, 1, 2].map(|index| json!({ "id": index, "face": index }));
    from_value(json!({
        "walker": duelist, "opponent": duelist, "roundLimit": 20,
        "moves": [{ "name": "Idle", "steps": [] }],
        "deck": {
            "rules": { "zones": [{ "id": "hand", "playable": true }], "playedCardsGoTo": "hand", "flows": [] },
            "faces": [card("Bleed", bleed()), card("Rest", json!([])), card("Echo", echo)],
            "start": [{ "cards": hand }],
        },
    }))
    .unwrap()
}

fn start(setup: &DuelSetup) -> Duel {
    let Ok(duel) = Duel::start(setup, &mut Scripted::default(), &mut ());
    duel
}

/// Plays a round with no dice to draw, and gives the amount and the kind of each tick.
fn ticks(duel: &mut Duel, setup: &DuelSetup, action: Action) -> Vec<(u32, Option<TickKind>)> {
    let mut events = Vec::new();
    let Ok(()) = duel.act(setup, action, &mut Scripted::default(), &mut events);
    let tick = |event| match event {
        Event::Combat(CombatEvent::EffectTicked { amount, kind, .. }) => Some((amount, kind)),
        _ => None,
    };
    events.into_iter().filter_map(tick).collect()
}

fn bleeding_move() -> Move {
    Move { name: "Gash".into(), steps: from_value(bleed()).unwrap() }
}

#[test]
fn a_tick_draws_no_dice_and_ignores_a_later_change_to_defence() {
    let mut setup = setup();
    let mut duel = start(&setup);
    assert_eq!(ticks(&mut duel, &setup, BLEED), [(20, SKILL)]);
    setup.opponent.attributes.def = Some(200.0);
    setup.opponent.stats.defense = 200.0;
    assert_eq!([REST; 2].map(|rest| ticks(&mut duel, &setup, rest)), [[(20, SKILL)]; 2]);
    assert_eq!(ticks(&mut duel, &setup, BLEED), [(10, SKILL)], "a new cast meets the new defence");
}

#[test]
fn a_card_that_would_reapply_is_refused_until_the_effect_ends() {
    let setup = setup();
    let mut duel = start(&setup);
    for action in [BLEED, REST] {
        ticks(&mut duel, &setup, action);
        let reason = Refusal::Skill(Unsupported::AlreadyApplied("Bleeding".into()));
        assert_eq!(duel.check(&setup, BLEED), Err(reason));
    }
    ticks(&mut duel, &setup, REST);
    assert_eq!(duel.check(&setup, BLEED), Ok(()));
}

#[test]
fn flat_and_snapshot_actors_share_a_fight_and_only_the_flat_one_starts_afresh() {
    let mut setup = DuelSetup { moves: vec![bleeding_move()], ..setup() };
    setup.walker.attributes.model = Model::Flat;
    let mut duel = start(&setup);
    assert_eq!(ticks(&mut duel, &setup, BLEED), [(2, None)]);
    assert_eq!(duel.check(&setup, BLEED), Ok(()));
    assert_eq!(ticks(&mut duel, &setup, BLEED), [(20, SKILL), (2, None)]);
    let left = |who| duel.effects.on(who).map(|active| active.turns_left()).collect::<Vec<_>>();
    assert_eq!([left(WALKER), left(OPPONENT)], [[Some(2)], [Some(1)]]);
}

#[test]
fn an_opponent_passes_over_a_move_that_would_reapply() {
    let mut setup = setup();
    setup.moves.insert(0, bleeding_move());
    let mut duel = start(&setup);
    let intents = [REST; 5].map(|rest| {
        let intent = duel.intent;
        ticks(&mut duel, &setup, rest);
        intent.unwrap()
    });
    assert_eq!(intents, [0, 1, 1, 1, 0]);
}

#[test]
fn a_tick_scaled_by_the_encounters_factor_can_win_the_duel() {
    let setup = DuelSetup { pvp_factor: Factor::try_from(2.5).unwrap(), ..setup() };
    let mut duel = start(&setup);
    ticks(&mut duel, &setup, BLEED);
    assert_eq!(duel.vitals[OPPONENT.index()].hp, 50);
    ticks(&mut duel, &setup, REST);
    assert_eq!(duel.outcome, Some(Outcome::Victory));
}

#[test]
fn a_skill_scales_with_the_last_attack_and_a_miss_clears_it() {
    let setup = setup();
    for (rolls, hp) in [(vec![0.0, 0.5, 0.5], 100 - 10 - 20), (vec![0.0, 0.5, 0.5, 0.99], 100 - 10)]
    {
        let (mut duel, attacks) = (start(&setup), rolls.len() - 2);
        let mut dice = Scripted::units(rolls);
        for _ in 0..attacks {
            let Ok(()) = duel.attack(&setup, &mut dice, &mut ());
        }
        ticks(&mut duel, &setup, ECHO);
        assert_eq!(duel.vitals[OPPONENT.index()].hp, hp);
    }
}
