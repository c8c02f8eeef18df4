//! What must hold in any fight, checked over seeded random ones.

use augury_sim::{
    combat::{CombatEvent, CombatantId},
    content::{Content, Rules},
    dice::Xorshift32,
    event::Event,
    forecast::trial_seed,
    run::Command,
    skirmish::{
        ActionId, ActionRequest, Map, Scratch, Situation, Skirmish, SkirmishSetup, Square, Terrain,
        describe,
    },
};
use augury_tests::{Chooser, check_shown_game, shipped_encounter};

use crate::arena::{Arena, arena, mapless, to};

/// A fight in which nearly every mechanic can meet every other.
pub fn menagerie(on_a_map: bool) -> Arena {
    let map = "..~..#..g. .F.~....o. W..#...... .C.#.~.g.. R.....e..d";
    if on_a_map { arena(map) } else { mapless(map) }
        .plan("roundLimit: 20, options: {deathSaves: true, opportunityAttacks: true}")
        .with('F', "hp: 60, critRange: 19, slots: [2, 1], traits: [reckless, relentless], auras: [{name: Guard, modifiers: {saves: 2}}],
            riders: [{name: Smite, cost: {slot: 1}, damage: 2d8 radiant, upcast: 1d8}],
            actions: [{name: Sword, toHit: 6, damage: 1d8+4 slashing, strikes: 2}, {name: Dash, aim: self, grants: dash},
                {name: Surge, time: free, aim: self, grants: action, cost: {perRest: 1}}]")
        .with('R', "hp: 35, traits: [evasion], reactions: [{name: Dodge, halves: true}], riders: [{name: Sneak, when: sneak, oncePerTurn: true, damage: 3d6}],
            actions: [{name: Bow, toHit: 7, damage: 1d6+4 piercing, range: 4, longRange: 9}, {name: Slip, time: bonus, aim: self, grants: disengage}]")
        .with('W', "hp: 30, targets: random, slots: [2, 2, 1], reactions: [{name: Shield, ac: 5, lasts: true, cost: {slot: 1}}],
            actions: [{name: Rays, spell: true, ranged: true, toHit: 6, damage: 2d6 fire, range: 9, strikes: 2, cost: {slot: 2}, upcast: {strikes: 1}},
                {name: Rebuke, time: reaction, range: 9, damage: 1d6 fire}, {name: Bolt, toHit: 5, damage: 1d10 fire, range: 6},
                {name: Ball, spell: true, range: 9, area: {size: 2}, cost: {slot: 3}, save: {dc: 14, damage: 6d6 fire, half: true}},
                {name: Hold, spell: true, range: 9, concentration: true, cost: {slot: 2},
                    save: {ability: wis, dc: 14, effect: {conditions: [paralyzed], repeatSave: {ability: wis, dc: 14}}}}]")
        .with('C', "hp: 40, slots: [4], actions: [{name: Mace, toHit: 4, damage: 1d6+2}, {name: Word, time: bonus, aim: ally, range: 9, heal: 1d4+3, cost: {slot: 1}},
            {name: Bless, aim: ally, range: 6, targets: 3, concentration: true, cost: {slot: 1}, effect: {turns: 10, modifiers: {attacks: 1d4, inspiration: 1d6}}},
            {name: Ward, aim: ally, range: 0, area: {size: 2}, tempHp: 4, cost: {perDay: 1}}]")
        .with('g', "hp: 12, targets: random, traits: [packTactics, undeadFortitude, rampage], actions: [
            {name: Trip, toHit: 4, damage: 1d6, save: {ability: str, dc: 12, effect: {conditions: [prone]}, push: 2}},
            {name: Grab, toHit: 4, damage: 1d6, holds: 1, effect: {conditions: [grappled, restrained], escapeDc: 12, ongoing: 1d4}},
            {name: Burst, time: death, range: 0, area: {size: 1}, save: {dc: 11, damage: 2d6}}]")
        .with('o', "hp: 120, size: 2, legendaryActions: 2, legendaryResistance: 1, traits: [magicResistance], actions: [
            {name: Frenzy, multiattack: [{action: Roar}, {action: Claw, count: 2}]}, {name: Claw, toHit: 7, damage: 2d6+4, range: 2, drains: true},
            {name: Roar, time: part, range: 0, area: {size: 4, selective: true}, cost: {perDay: 1},
                save: {ability: wis, dc: 13, effect: {conditions: [frightened], turns: 2, clock: sourceTurnEnd}}},
            {name: Breath, area: {shape: cone, size: 5}, cost: {recharge: 5}, save: {dc: 14, damage: 6d6 fire, half: true}},
            {name: Swipe, time: {legendary: 1}, multiattack: [{action: Claw}]}, {name: Wings, time: {legendary: 1}, aim: self, thenMove: 3}, {name: Quake, time: lair, range: 20, save: {dc: 10, damage: 1d6}}]")
        .with('d', "hp: 20, speed: 6, regeneration: {hp: 5, stoppedBy: [fire], fromZero: true}, actions: [{name: Stench, time: aura, save: {ability: con, dc: 10, effect: {conditions: [poisoned], turns: 1}}},
            {name: Lure, range: 6, save: {ability: wis, dc: 12, effect: {conditions: [charmed], endsOnDamage: true}}}, {name: Rake, toHit: 5, damage: 1d8, effect: {turns: 1, modifiers: {slowed: true}}},
            {name: Spines, time: thorns, damage: 1d4}]")
        .entry('e', "arrives: {round: 2}, surprised: true")
        .with('e', "hp: 15, speed: 6, actions: [{name: Touch, toHit: 5, damage: 1d6, save: {ability: con, dc: 10, effect: {conditions: [stunned], turns: 1}}}]")
}

fn shipped_setup(name: &str) -> SkirmishSetup {
    let Rules::Skirmish(setup) = shipped_encounter(name).rules else {
        panic!("expected a skirmish")
    };
    (*setup).clone()
}

fn setups() -> [SkirmishSetup; 4] {
    let [mapped, unmapped] = [true, false].map(|map| menagerie(map).setup().expect("a sound plan"));
    [mapped, unmapped, shipped_setup("crypt"), shipped_setup("four-orcs")]
}

#[test]
fn a_forecast_trial_is_event_for_event_the_fight_that_commands_would_play() {
    for setup in setups() {
        let scratch = &mut Scratch::new(&setup);
        for seed in (0..25).map(|index| trial_seed(1, index)) {
            let mut counted: Vec<Event> = Vec::new();
            let Ok(ended) =
                Skirmish::play_out(&setup, scratch, &mut Xorshift32::new(seed), &mut counted);

            let (dice, traps, mut played) =
                (&mut Xorshift32::new(seed), &mut Vec::new(), Vec::new());
            let Ok(()) = setup.place_traps(dice, traps);
            let Ok(mut state) = Skirmish::start(&setup, dice, &mut played);
            while state.obey(&setup, &Command::AutoTurn {}, traps, dice, &mut played).is_ok() {}
            assert_eq!((counted, &ended.fighters), (played, &state.fighters));
        }
    }
}

fn stray_command(chooser: &mut Chooser) -> Command {
    let mut small = |bound| chooser.below(bound) as u8;
    let (square, target) = (Square::new(small(16), small(12)), CombatantId(small(12).into()));
    let request = ActionRequest {
        action: ActionId(small(7)),
        target: Some(target),
        others: (0..small(4).saturating_sub(1)).map(|_| CombatantId(small(12).into())).collect(),
        at: (small(3) == 0).then_some(square),
        slot: (small(3) == 0).then(|| small(5)),
        spend: small(2) == 0,
    };
    [
        to(square.x, square.y),
        Command::Attack { target: Some(target) },
        Command::PoisonStrike { target },
        request.into(),
    ][usize::from(small(4))]
    .clone()
}

fn assert_sound(now: Situation, events: &[Event]) {
    let Situation { setup, state } = now;
    assert!(state.fits(setup));
    let standing: Vec<_> = setup.ids().filter(|&who| state.fighter(who).is_standing()).collect();
    for (place, &who) in standing.iter().enumerate() {
        assert!((1..=state.fighter(who).vitals.max_hp).contains(&state.fighter(who).vitals.hp));
        assert!(standing[..place].iter().all(|&other| now.distance(who, other) > 0), "{events:#?}");
    }
    assert!(state.effects.all().iter().all(|active| standing.contains(&active.bearer)));
    assert!(
        state.outcome.is_some() || now.hero().is_some_and(|hero| state.fighter(hero).is_able())
    );
    let ended = events
        .iter()
        .position(|event| matches!(event, Event::Combat(CombatEvent::FightEnded { .. })));
    assert_eq!(ended, state.outcome.map(|_| events.len() - 1), "{events:#?}");
    assert!(events.iter().filter_map(|event| describe(setup, event)).all(|line| !line.is_empty()));
}

fn play_at_random(games: u64) {
    for (setup, seed) in setups().iter().flat_map(|setup| (0..games).map(move |seed| (setup, seed)))
    {
        let (mut chooser, dice, traps) =
            (Chooser::new(seed), &mut Xorshift32::new(trial_seed(2, seed as u32)), &mut Vec::new());
        let Ok(()) = setup.place_traps(dice, traps);
        let Ok(mut state) = Skirmish::start(setup, dice, &mut ());
        while state.outcome.is_none() {
            let now = Situation::new(setup, &state);
            let mut legal = now.candidates();
            legal.retain(|command| now.check(command).is_ok());
            let (command, listed) = match chooser.below(4) {
                0 => (stray_command(&mut chooser), false),
                1 => (Command::AutoTurn {}, true),
                _ => (legal.swap_remove(chooser.below(legal.len())), true),
            };
            let (before, mut events) = ((state.clone(), *dice), Vec::new());
            if state.obey(setup, &command, traps, dice, &mut events).is_ok() {
                assert_sound(Situation::new(setup, &state), &events);
            } else {
                assert!(
                    !listed && events.is_empty() && before == (state.clone(), *dice),
                    "{command:?}"
                );
            }
        }
    }
}

#[test]
fn listed_commands_are_accepted_refused_ones_change_nothing_and_the_state_stays_sound() {
    play_at_random(4);
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn the_same_holds_over_hundreds_of_games() {
    play_at_random(250);
}

/// The cost of each square by relaxing single steps until nothing changes.
fn costs_the_slow_way(map: &Map, from: Square, foe: Square) -> Vec<(Square, u16)> {
    let is_open = |square| map.terrain(square) != Terrain::Wall;
    let mut costs = vec![(from, 0)];
    let mut next = 0;
    while let Some(&(here, so_far)) = costs.get(next) {
        for there in map.squares().filter(|&there| here.distance(there) == 1 && there != foe) {
            let cost = so_far + 1 + u16::from(map.terrain(there) == Terrain::Difficult);
            let clear = [there, Square::new(here.x, there.y), Square::new(there.x, here.y)]
                .into_iter()
                .all(is_open);
            if clear && !costs.iter().any(|&(known, least)| known == there && least <= cost) {
                costs.push((there, cost));
            }
        }
        next += 1;
    }
    costs.sort_by_key(|&(square, cost)| (square.y, square.x, cost));
    costs.dedup_by_key(|(square, _)| *square);
    costs
}

#[test]
fn the_flood_fill_agrees_with_a_plain_search_and_sight_is_symmetric_on_any_map() {
    let mut chooser = Chooser::new(1);
    for (width, height) in [(9, 9), (64, 3), (3, 64)].into_iter().cycle().take(45) {
        let mut letters: Vec<_> =
            (0..width * height).map(|_| ['.', '.', '.', '~', '#'][chooser.below(5)]).collect();
        let place = [0, letters.len() - 1, chooser.below(letters.len())][chooser.below(3)];
        let other = (place + 1 + chooser.below(letters.len() - 1)) % letters.len();
        (letters[place], letters[other]) = ('F', 'd');
        let drawing = letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(" ");
        let bout = arena(&drawing).with('F', "speed: 8").start();
        let (now, map) = (bout.now(), bout.setup.map().unwrap());

        let mut expected = costs_the_slow_way(map, bout.of('F').square, bout.of('d').square);
        expected.retain(|(_, cost)| (1..=8).contains(cost));
        expected.sort_by_key(|&(square, cost)| (cost, square.y, square.x));
        assert_eq!(now.reach(), expected, "{drawing}");
        for (square, cost) in expected {
            let path = now.path(square).unwrap();
            assert_eq!(
                path.iter()
                    .map(|&step| 1 + u16::from(map.terrain(step) == Terrain::Difficult))
                    .sum::<u16>(),
                cost
            );
        }
        assert_eq!(
            now.sees(bout.id('F'), bout.id('d')),
            now.sees(bout.id('d'), bout.id('F')),
            "{drawing}"
        );
    }
}

#[test]
fn a_page_shows_what_the_rules_hold_whichever_mechanics_meet() -> Result<(), String> {
    for on_a_map in [true, false] {
        let content = Content::single(menagerie(on_a_map).encounter());
        for seed in 0..25 {
            check_shown_game(&content, seed, 100, |_| true)?;
        }
    }
    Ok(())
}
