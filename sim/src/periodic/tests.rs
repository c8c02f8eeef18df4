use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, from_value, json};

use super::*;

fn case() -> Value {
    json!({
        "effect": { "kind": "magical", "element": "fire", "base": -10, "skillLvArg": 10,
                    "period": 2, "effectTime": 6 },
        "cast": { "magicLv": 5, "spellTime": 2.0 },
        "caster": { "level": 10, "exRate": 1.0, "dotArg": 0.5, "mdmg": 30, "matk": 100,
                    "magicPower": { "fire": 1.0 }, "mainDmg": 60, "mainAtkSpeed": 2.0, "atk": 300 },
        "target": { "level": 10, "def": 0, "mdef": 0, "resist": { "fire": 0.0 } },
    })
}

/// Applies [`case`] with some values replaced. A null removes its key.
fn applied(changes: &[(&str, Value)]) -> Result<Application, Unsupported> {
    let mut case = case();
    for (path, value) in changes {
        let (part, key) = path.split_once('.').unwrap();
        let fields = case[part].as_object_mut().unwrap();
        match value {
            Value::Null => fields.remove(key),
            _ => fields.insert(key.into(), value.clone()),
        };
    }
    let (effect, cast, caster, target) =
        from_value(json!([case["effect"], case["cast"], case["caster"], case["target"]])).unwrap();
    apply(&effect, &cast, &caster, &target)
}

fn snapshot(changes: &[(&str, Value)]) -> Snapshot {
    applied(changes).unwrap().snapshot
}

#[test]
fn a_magical_effect_stores_the_power_that_gives_its_weighed_tick() {
    let Application { correction, snapshot } = applied(&[]).unwrap();
    let Correction { times, raw, ranks, .. } = correction.unwrap();
    assert_eq!((times, raw, ranks), (3, -25.0, 10));
    assert_eq!((snapshot.power, snapshot.tick(100), snapshot.ticks()), (15, 25, 3));
}

#[test]
fn a_physical_effect_ignores_resist() {
    let physical = ("effect.kind", json!("physical"));
    let resisted = snapshot(&[physical.clone(), ("target.resist", json!({ "fire": 0.9 }))]);
    assert_eq!(resisted, snapshot(&[physical, ("target.resist", Value::Null)]));
    assert_eq!(resisted.tick(100), 50);
}

#[test]
fn the_correction_uses_the_raw_time_while_the_ticks_follow_the_duration() {
    let stretched = applied(&[("effect.effectTimeSkillArg", json!(20))]).unwrap();
    assert_eq!(stretched.correction, applied(&[]).unwrap().correction);
    assert_eq!((stretched.snapshot.duration, stretched.snapshot.ticks()), (12, 6));
}

#[test]
fn the_lower_cap_wins() {
    let capped = |skill: i32, buff: i32| {
        snapshot(&[("effect.maxSkillLv", json!(skill)), ("effect.buffMaxLv", json!(buff))]).power
    };
    assert_eq!([capped(8, 12), capped(12, 9), capped(40, 40)], [8, 9, 15]);
}

#[test]
fn an_uncorrected_effect_needs_no_combat_numbers() {
    for flag in ["effect.fixedPower", "effect.showPowerLv"] {
        assert_eq!(snapshot(&[(flag, json!(true)), ("caster.mdmg", Value::Null)]).power, 5);
    }
}

#[test]
fn each_missing_input_is_named() {
    let magical = ["caster.mdmg", "caster.matk", "target.mdef", "effect.element"];
    let physical = ["caster.mainDmg", "caster.mainAtkSpeed", "caster.atk", "target.def"];
    let shared =
        ["caster.level", "caster.exRate", "caster.dotArg", "cast.spellTime", "target.level"];
    for (kind, inputs) in [("magical", magical), ("physical", physical)] {
        for input in inputs.into_iter().chain(shared) {
            let changes = [
                ("effect.kind", json!(kind)),
                ("effect.levelDiffArg", json!(1)),
                (input, Value::Null),
            ];
            assert_eq!(applied(&changes), Err(Unsupported::Missing(input)));
        }
    }
}

#[test]
fn an_absent_resist_or_magic_power_is_not_zero() {
    let missing = |input| Err(Unsupported::MissingElement { input, element: "fire".into() });
    assert_eq!(applied(&[("target.resist", json!({ "cold": 0.5 }))]), missing("target.resist"));
    let gain = [("caster.dotArg", json!(-9.0)), ("caster.magicPower", json!({}))];
    assert_eq!(applied(&gain), missing("caster.magicPower"));
}

#[test]
fn what_is_outside_the_model_gives_its_reason() {
    let above = |input, value| Unsupported::AboveLimit { input, value, limit: 80 };
    for (path, value, reason) in [
        ("effect.base", json!(0), Unsupported::BaseNotNegative(0)),
        ("effect.base", json!(4), Unsupported::BaseNotNegative(4)),
        ("effect.type", json!("drain"), Unsupported::Drain),
        ("effect.type", json!("heal"), Unsupported::Heal),
        ("effect.period", json!(0), Unsupported::NoPeriod),
        ("caster.level", json!(81), above("caster.level", 81)),
        ("cast.magicLv", json!(81), above("cast.magicLv", 81)),
        ("target.mdef", json!(-200), Unsupported::Divisor { input: "target.mdef", floor: -200 }),
        ("caster.mdmg", json!(1e300), Unsupported::TooLarge("the correction")),
    ] {
        assert_eq!(applied(&[(path, value)]), Err(reason));
    }
}

#[test]
fn an_npc_may_reach_level_200() {
    let at = |level: u32| applied(&[("caster.npc", json!(true)), ("caster.level", json!(level))]);
    assert!(at(200).is_ok());
    assert_eq!(
        at(201),
        Err(Unsupported::AboveLimit { input: "caster.level", value: 201, limit: 200 })
    );
}

#[test]
fn a_throw_applies_the_damage_rate_a_second_time_and_needs_no_weapon() {
    let bare: Attributes =
        from_value(json!({ "finalDmg": 10, "allRangeRate": 1.5, "dmgPer": 2 })).unwrap();
    let throw = |caster: &Attributes| FixedInput::Throw.value(caster, LastHits::default());
    let armed =
        |damage, rate| Attributes { throw_dmg: damage, throw_dmg_per: rate, ..bare.clone() };
    assert_eq!(throw(&bare), Ok(30.0));
    assert_eq!(throw(&armed(Some(4.0), Some(0.5))), Ok(21.0));
    assert_eq!(throw(&armed(Some(-40.0), Some(1.0))), Ok(0.0));
    assert_eq!(throw(&armed(Some(4.0), None)), Err(Unsupported::Missing("caster.throwDmgPer")));
    assert_eq!(throw(&Attributes::default()), Err(Unsupported::Missing("caster.finalDmg")));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn extreme_numbers_give_a_reason_or_a_bounded_tick(
        base in i32::MIN..0, args: [i32; 3], times: [u32; 3], fixed: bool,
    ) {
        let result = applied(&[
            ("effect.base", json!(base)),
            ("effect.skillLvArg", json!(args[0])),
            ("effect.effectTimeSkillArg", json!(args[1])),
            ("effect.levelDiffArg", json!(args[2])),
            ("effect.period", json!(times[0].max(1))),
            ("effect.effectTime", json!(times[1])),
            ("target.level", json!(times[2])),
            ("effect.fixedPower", json!(fixed)),
        ]);
        match result {
            Ok(Application { snapshot, .. }) => prop_assert!(snapshot.ticks() <= snapshot.duration),
            Err(reason) => prop_assert!(matches!(reason, Unsupported::TooLarge(_)), "{reason}"),
        }
    }
}
