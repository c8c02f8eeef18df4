//! Snapshot effects as the shared effect system runs them.

use serde_json::{from_value, json};

use super::*;
use crate::{
    combat::{
        ActiveEffect, CombatEvent, CombatantId, EffectId, Effects, Factor, NextTick, Periodic,
        TickKind, Vitals,
    },
    event::Event,
};

const CASTER: CombatantId = CombatantId(0);
const BEARER: CombatantId = CombatantId(1);
const BURN: Snapshot = Snapshot {
    kind: Kind::Magical,
    power: 0,
    amount: 10,
    hp_percent: false,
    no_kill: false,
    period: 1,
    duration: 3,
};

fn borne(snapshot: Snapshot, factor: f64) -> Effects {
    let active = ActiveEffect {
        bearer: BEARER,
        duration: Some(snapshot.duration),
        periodic: Periodic::Snapshot(snapshot, Factor::try_from(factor).unwrap()),
        ..ActiveEffect::default()
    };
    let mut effects = Effects::default();
    effects.apply(active, &mut ());
    effects
}

/// The tick and the damage of one end of turn.
fn end_turn(effects: &mut Effects, vitals: &mut Vitals) -> Vec<CombatEvent> {
    let mut events = Vec::<Event>::new();
    effects.end_turn(BEARER, vitals, &mut events);
    let harm = |event| match event {
        Event::Combat(harm @ (CombatEvent::EffectTicked { .. } | CombatEvent::Damaged { .. })) => {
            Some(harm)
        }
        _ => None,
    };
    events.into_iter().filter_map(harm).collect()
}

#[test]
fn the_order_is_event_then_factor_then_shield_then_hit_points() {
    let mut vitals = Vitals { shield: 9, ..Vitals::full(100) };
    let events = end_turn(&mut borne(Snapshot { amount: 100, ..BURN }, 0.29), &mut vitals);
    let (source, effect, kind) = (CASTER, EffectId(0), Some(TickKind::Magic));
    let tick = CombatEvent::EffectTicked { source, bearer: BEARER, effect, amount: 100, kind };
    let (source, target) = (Some(CASTER), BEARER);
    let damage = CombatEvent::Damaged {
        source,
        target,
        amount: 29,
        absorbed: 9,
        hp_before: 100,
        hp_after: 80,
    };
    assert_eq!(events, [tick, damage]);
}

#[test]
fn a_physical_tick_of_nothing_is_still_told_as_a_skill() {
    let mut effects = borne(Snapshot { kind: Kind::Physical, amount: 0, ..BURN }, 1.0);
    let events = end_turn(&mut effects, &mut Vitals::full(5));
    assert!(matches!(
        events[0],
        CombatEvent::EffectTicked { amount: 0, kind: Some(TickKind::Skill), .. }
    ));
}

#[test]
fn ticks_come_at_each_multiple_of_the_period_as_the_badge_foretells() {
    for (duration, ticking) in [(0, vec![]), (5, vec![2, 4]), (6, vec![2, 4, 6])] {
        let (mut effects, mut vitals) =
            (borne(Snapshot { period: 2, duration, ..BURN }, 1.0), Vitals::full(99));
        for turn in 1..=8 {
            let foretold = effects.on(BEARER).find_map(|active| active.next_tick(99));
            let next = ticking.iter().find(|at| **at >= turn);
            assert_eq!(foretold, next.map(|at| NextTick { amount: 10, in_turns: at - turn + 1 }));
            assert_eq!(!end_turn(&mut effects, &mut vitals).is_empty(), ticking.contains(&turn));
        }
        assert!(effects.is_empty());
    }
}

#[test]
fn a_percent_tick_follows_a_changed_maximum() {
    let (mut effects, mut vitals) =
        (borne(Snapshot { hp_percent: true, ..BURN }, 1.0), Vitals::full(200));
    end_turn(&mut effects, &mut vitals);
    vitals.max_hp = 500;
    end_turn(&mut effects, &mut vitals);
    assert_eq!(vitals.hp, 200 - 20 - 50);
}

#[test]
fn no_kill_wears_down_the_shield_and_leaves_one_hit_point() {
    for (no_kill, hp) in [(true, 1), (false, 0)] {
        let mut vitals = Vitals { shield: 3, ..Vitals::full(4) };
        end_turn(&mut borne(Snapshot { no_kill, ..BURN }, 1.0), &mut vitals);
        assert_eq!((vitals.shield, vitals.hp), (0, hp));
    }
}

#[test]
fn fixed_inputs_read_the_caster_and_each_cast_clears_the_last_skill() {
    let skill: Skill = from_value(json!([
        { "direct": { "fixType": "lastSkillDmg", "fixValue": 1 } },
        { "direct": { "base": -1, "fixType": "shieldDef", "fixValue": -0.1 } },
        { "direct": { "fixType": "lastSkillDmg", "fixValue": 0.5 } },
        { "direct": { "fixType": "lastPhyDmg", "fixValue": 2 } },
    ]))
    .unwrap();
    let [caster, target] =
        [90.0, 500.0].map(|own| Attributes { shield_def: Some(own), ..Attributes::default() });
    let casting =
        Casting { caster: &caster, target: &target, last_attack: 7, factor: Factor::default() };
    for _ in 0..2 {
        assert_eq!(
            skill.results(casting).collect::<Vec<_>>(),
            [0, 10, 5, 14].map(|harm| Ok(SkillResult::Harm(harm)))
        );
    }
    let unshielded = Casting { caster: &Attributes::default(), ..casting };
    assert_eq!(skill.check(unshielded, |_| false), Err(Unsupported::Missing("caster.shieldDef")));
}
