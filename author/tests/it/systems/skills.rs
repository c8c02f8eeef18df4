use std::{collections::BTreeSet, fs};

use augury_author::{effects::EffectTable, load_encounter};
use augury_sim::{
    combat::{CombatEvent, CombatantId, TickKind},
    content::Content,
    dice::SecretKey,
    event::Event,
    run::{Command, RunOptions, State},
    skirmish::{ActionId, SkirmishEvent},
};

use super::{CAMPAIGN, faults_after, files};

/// The hero acts first and cannot miss much, and the post does nothing.
const PRACTICE: &str = "
name: Practice
rules: skirmish
options: { pvpFactor: 0.5 }
heroes:
  - name: Adept
    hp: 10
    ac: 10
    initiative: 30
    attributes: { model: snapshot, level: 1, shieldDef: 70 }
    actions:
      - name: Brand
        skill:
          - periodic:
              name: Burning
              effect: { kind: magical, base: -8, skillLvArg: 0, period: 1, effectTime: 2 }
              cast: { magicLv: 1 }
      - { name: Bash, skill: [direct: { fixType: shieldDef, fixValue: -0.1 }] }
      - { name: Cut, toHit: 30, damage: 5 }
      - { name: Echo, skill: [direct: { fixType: lastPhyDmg, fixValue: 2 }] }
monsters:
  - { name: Post, hp: 100, ac: 1, attributes: { shieldDef: 500 } }
";

fn using(action: u8) -> Command {
    Command::UseAction {
        action: ActionId(action),
        target: Some(CombatantId(1)),
        others: Vec::new(),
        at: None,
        slot: None,
        spend: false,
    }
}

fn start(text: &str, seed: u64) -> (Content, State) {
    let content = Content::single(load_encounter("fight.yaml", text).expect("a sound fight"));
    let started = State::start(
        &content,
        content.revision(),
        &RunOptions::default(),
        SecretKey::from_seed(seed),
    );
    (content, started.expect("a run").0)
}

/// Plays a command, and gives the damage of each blow or tick that follows.
fn blows(content: &Content, state: &mut State, command: &Command) -> Vec<u32> {
    let (after, events) = state.apply(content, command).expect("a legal command");
    *state = after;
    let blow = |event| match event {
        Event::Combat(CombatEvent::Damaged { amount, .. }) => Some(amount),
        _ => None,
    };
    events.into_iter().filter_map(blow).collect()
}

#[test]
fn a_skirmish_ticks_by_its_factor_and_refuses_to_reapply_until_the_effect_ends() {
    let (content, mut state) = start(PRACTICE, 1);
    assert_eq!(blows(&content, &mut state, &using(0)), [4]);
    let refusal = state.view.check(&content, &using(0)).unwrap_err();
    assert_eq!(refusal.to_string(), "The target already has that effect.");
    assert_eq!(blows(&content, &mut state, &using(1)), [7, 4], "the bash reads the hero's shield");
    assert_eq!(state.view.check(&content, &using(0)), Ok(()));
}

#[test]
fn a_skirmish_skill_scales_with_its_casters_last_attack() {
    let (content, mut state) = start(PRACTICE, 1);
    let dealt = [3, 2, 3].map(|action| blows(&content, &mut state, &using(action)));
    assert_eq!(dealt, [[0], [5], [10]]);
}

#[test]
fn a_skirmish_that_could_reach_a_reason_fails_at_load() {
    for (old, new, expected) in [
        (
            ", shieldDef: 70",
            "",
            "actions[1]: this skill cannot be cast on Post: the formula needs caster.shieldDef",
        ),
        ("base: -8", "base: 8", "needs a negative base"),
        ("level: 1,", "level: 81,", "caster.level is 81, above the limit of 80"),
        ("model: snapshot,", "", "has no `flat` form"),
        ("pvpFactor: 0.5", "pvpFactor: -1", "the factor must be from 0 to 100"),
    ] {
        let faults =
            load_encounter("fight.yaml", &PRACTICE.replacen(old, new, 1)).unwrap_err().to_string();
        assert!(faults.contains(expected), "{faults}");
    }
}

#[test]
fn tactics_use_every_action_of_the_shipped_skirmish_and_both_models_tick() {
    let text = include_str!("../../../../public/content/encounters/ember-vault.yaml");
    let (mut used, mut kinds) = (BTreeSet::new(), Vec::new());
    for seed in 0..8 {
        let (content, mut state) = start(text, seed);
        while let Ok((after, events)) = state.apply(&content, &Command::AutoTurn {}) {
            state = after;
            for event in events {
                match event {
                    Event::Skirmish(SkirmishEvent::ActionUsed { who, action, .. }) => {
                        _ = used.insert((who.0, action.0))
                    }
                    Event::Combat(CombatEvent::EffectTicked { kind, .. }) => kinds.push(kind),
                    _ => {}
                }
            }
        }
    }
    // Shield Strike, Raise Shield, Thrown Knife, Vitriol, Brand and Smothering Breath.
    for skill in [(0, 1), (0, 2), (1, 1), (2, 1), (3, 1), (6, 1)] {
        assert!(used.contains(&skill), "{skill:?} is not among {used:?}");
    }
    assert!(
        [None, Some(TickKind::Magic), Some(TickKind::Skill)]
            .iter()
            .all(|kind| kinds.contains(kind))
    );
}

#[test]
fn the_shipped_effects_are_what_their_table_imports_as() {
    let table = fs::read(format!("{CAMPAIGN}/effects.csv")).unwrap();
    let (imported, _) = EffectTable::import("effects.csv", &table, &BTreeSet::new()).unwrap();
    let advice = "run `augury import effects effects.csv --out effects.yaml` in the pack's folder";
    assert_eq!(files()["effects.yaml"], imported.to_yaml().unwrap(), "{advice}");
}

#[test]
fn a_pack_that_could_reach_a_reason_fails_at_load() {
    let brand = "skill: ember-brand, rank: 1";
    for (old, new, expected) in [
        (brand, "skill: ember-band, rank: 1", "did you mean `ember-brand`?"),
        (brand, "skill: ember-brand, rank: 9", "has no rank 9"),
        (brand, "skill: poultice, rank: 1", "row 9 of the table is outside the model: a heal"),
        ("      resist: { fire: 0 }\n", "", "Cartographer cannot cast this on The Hired Drover"),
        ("      level: 8\n", "      level: 201\n", "above the limit of 200"),
    ] {
        let faults = faults_after("skills.yaml", old, new);
        assert!(faults.starts_with("skills.yaml:") && faults.contains(expected), "{faults}");
    }
}
