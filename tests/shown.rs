//! What the pages rebuild from events agrees with the rules, in every shipped fight.

use augury_sim::{
    combat::CombatEvent,
    content::{Content, NodeKind},
    duel::DuelEvent,
    event::Event,
    skirmish::SkirmishEvent,
};
use augury_tests::{check_shown_game, shipped, shipped_scenarios};

const COMMANDS: u32 = 60;

/// A random player would never reach most of a campaign, so each fight in turn is put first.
fn with_each_fight_first(content: &Content) -> impl Iterator<Item = Content> {
    content.encounters.keys().map(|encounter| {
        let mut content = content.clone();
        let start = content.map.get_mut(&content.start).expect("a run starts on its map");
        start.kind = NodeKind::Encounter(encounter.clone());
        content
    })
}

#[test]
fn every_shipped_fight_is_shown_as_the_rules_have_it() -> Result<(), String> {
    let (mut fights, mut compared) = (0, 0);
    for scenario in shipped_scenarios() {
        for content in with_each_fight_first(&shipped(&scenario)) {
            fights += 1;
            for seed in 0..if content.is_campaign() { 3 } else { 12 } {
                let checked = check_shown_game(&content, fights * 100 + seed, COMMANDS, |_| true)?;
                assert!(checked > 0, "{scenario} reached no fight");
                compared += checked;
            }
        }
    }
    println!("{compared} states of {fights} fights agreed");
    Ok(())
}

#[test]
fn a_page_that_misses_a_kind_of_event_is_caught() {
    let caught = |scenario, misses: fn(&Event) -> bool, part| {
        let content = shipped(scenario);
        let game = |seed| check_shown_game(&content, seed, 400, |event| !misses(event)).err();
        let difference = (0..40).find_map(game).unwrap_or_default();
        assert!(difference.contains(part), "{scenario} should differ in {part}: {difference}");
    };
    caught("frost-wolf", |e| matches!(e, Event::Duel(DuelEvent::EnergyChanged { .. })), "energy");
    caught("frost-wolf", |e| matches!(e, Event::Combat(CombatEvent::Damaged { .. })), "vitals");
    caught("crypt", |e| matches!(e, Event::Skirmish(SkirmishEvent::Stepped { .. })), "square");
    caught("lair", |e| matches!(e, Event::Skirmish(SkirmishEvent::CameRound { .. })), "conditions");
}
