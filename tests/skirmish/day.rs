//! Wounds and resources carried from fight to fight.

use augury_sim::{
    combat::Outcome,
    dice::Scripted,
    skirmish::{Party, Scratch, Skirmish, SkirmishSetup},
};

use crate::arena::mapless;

/// The dummy deals 20 and then falls to the fighter's best action that is left.
fn fight(setup: &SkirmishSetup, party: &mut Party) -> Option<Outcome> {
    let scratch = &mut Scratch::new(setup);
    let Ok(ended) =
        Skirmish::play_out_from(setup, party, scratch, &mut Scripted::faces([1, 2]), &mut ());
    party.carry_on(setup, ended);
    ended.outcome
}

fn ambush() -> SkirmishSetup {
    let fighter = "hp: 50, hitDice: 4d10+4, actions: [{name: Daily, damage: 9, cost: {perDay: 1}, priority: first},
        {name: Rested, damage: 9, cost: {perRest: 1}}]";
    mapless("Fd")
        .with('F', fighter)
        .with('d', "hp: 9")
        .armed('d', "name: Blow, damage: 20")
        .setup()
        .unwrap()
}

#[test]
fn wounds_and_spent_resources_carry_into_the_next_fight() {
    let (setup, mut party) = (ambush(), Party::fresh(&ambush()));
    for (outcome, hp, left) in [
        (Outcome::Victory, 30, [0, 1]),
        (Outcome::Victory, 10, [0, 0]),
        (Outcome::Defeat, 0, [0, 0]),
        (Outcome::Defeat, 0, [0, 0]),
    ] {
        assert_eq!(fight(&setup, &mut party), Some(outcome));
        assert_eq!((party.members[0].hp, &party.members[0].resources[..]), (hp, &left[..]));
    }
}

#[test]
fn a_short_rest_restores_its_own_resources_and_heals_until_the_hit_dice_run_out() {
    let (setup, mut party) = (ambush(), Party::fresh(&ambush()));
    fight(&setup, &mut party);
    party.short_rest(&setup);
    assert_eq!((party.members[0].hp, party.members[0].hit_dice_spent), (30 + 6 + 7 + 6, 3));
    fight(&setup, &mut party);
    party.short_rest(&setup);
    assert_eq!((party.members[0].hp, &party.members[0].resources[..]), (29 + 7, &[0, 1][..]));
}
