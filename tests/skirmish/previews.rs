//! What the page is told before the player commits.

use augury_sim::skirmish::{Objection, Prospect, Reason};

use crate::arena::{Bout, arena, mapless};

fn prospect(bout: &Bout, action: u8, target: char) -> Prospect {
    bout.now().preview(&bout.request(action, target)).affected.remove(0)
}

#[track_caller]
fn assert_chance(chance: Option<f64>, expected: f64) {
    assert!((chance.unwrap() - expected).abs() < 1e-12, "{chance:?} is not {expected}");
}

#[test]
fn an_attack_shows_its_chance_its_damage_and_why_it_has_advantage() {
    let mut bout = arena("Rd").with('d', "ac: 15").start();
    let plain = prospect(&bout, 0, 'd');
    assert_chance(plain.hit_chance, 0.55);
    assert_eq!((plain.damage, plain.crit_damage), (Some(4..=7), Some(5..=11)));
    bout.poison('d');
    let poisoned = prospect(&bout, 0, 'd');
    assert_chance(poisoned.hit_chance, 1.0 - 0.45 * 0.45);
    assert_eq!(poisoned.edge.advantage, [Reason::TargetPoisoned].into());
}

#[test]
fn a_critical_range_of_nineteen_is_ten_percent_and_nineteen_with_advantage() {
    let mut bout = arena("Rd").with('R', "critRange: 19").start();
    assert_chance(prospect(&bout, 0, 'd').crit_chance, 0.10);
    bout.poison('d');
    assert_chance(prospect(&bout, 0, 'd').crit_chance, 0.19);
}

#[test]
fn the_chance_shown_is_the_share_of_all_dice_that_hit() {
    let blessed = "auras: [{name: Bless, modifiers: {attacks: 1d4}}], actions: [{name: Cut, toHit: 5, damage: 1}]";
    for ac in [0, 12, 19, 40] {
        let start = || {
            mapless("Fd")
                .with('F', blessed)
                .with('d', &format!("ac: {ac}, reactions: [{{name: Parry, ac: 2}}]"))
                .start()
        };
        let rolls = (1..=20).flat_map(|d20| (1..=4).map(move |d4| [d20, d4]));
        let hits = rolls
            .filter(|&dice| start().attack('d', dice).iter().any(|line| line.contains("hit for")));
        assert_chance(prospect(&start(), 0, 'd').hit_chance, hits.count() as f64 / 80.0);
    }
}

#[test]
fn a_spell_shows_its_save_its_damage_after_defenses_and_its_healing() {
    let spells = "slots: [0, 2], actions: [{name: Burn, save: {ability: dex, dc: 14, damage: 2d6 fire}},
        {name: Cure, aim: ally, cost: {slot: 1}, heal: 1d8+3, upcast: {dice: 1d8}}, {name: Out, damage: 1, cost: {slot: 3}}]";
    let bout = mapless("Wd")
        .with('W', spells)
        .with('d', "saves: {dex: 2}, defenses: {resist: [fire]}")
        .start();
    assert_chance(prospect(&bout, 0, 'd').fail_chance, 0.55);
    assert_eq!(
        (prospect(&bout, 0, 'd').damage, prospect(&bout, 1, 'W').healing),
        (Some(1..=6), Some(5..=19))
    );
    let choices: Vec<_> = bout
        .now()
        .choices()
        .into_iter()
        .map(|choice| (choice.uses_left, choice.slots, choice.open))
        .collect();
    assert_eq!(
        choices,
        [
            (None, vec![], Ok(())),
            (Some(2), vec![2], Ok(())),
            (Some(0), vec![], Err(Objection::NoSlot))
        ]
    );
}
