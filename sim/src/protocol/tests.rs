use std::sync::Arc;

use serde_json::json;
use uuid::Uuid;

use super::*;
use crate::{
    RULES_VERSION,
    content::{Content, DiceMode, Encounter, Rules},
    dice::SecretKey,
    duel::{DuelSetup, Duelist, Stats},
    run::{Command, RunOptions},
};

const ATTACK: Command = Command::Attack { target: None };

fn key(seed: u64) -> SecretKey {
    SecretKey::from_seed(seed)
}

/// Two attacks, a restart and an attack, in a duel that is far from over.
fn played(allow_branches: bool) -> MemoryAuthority {
    let stats = Stats { hp: 500, damage: 5.0, accuracy: 0.5, crit_mult: 1.0, ..Stats::default() };
    let duelist: Duelist =
        serde_json::from_value(json!({ "name": "Twin", "stats": stats })).unwrap();
    let rules = Rules::Duel(Arc::new(DuelSetup::new(duelist.clone(), duelist, 100)));
    let duel = Encounter { name: "Spar".into(), description: None, dice: DiceMode::Sealed, rules };
    let content = Arc::new(Content { allow_branches, ..Content::single(duel) });
    let mut run = MemoryAuthority::start(content, &RunOptions::default(), key(1)).unwrap();
    for command in [ATTACK, ATTACK, Command::Restart {}, ATTACK] {
        act(&mut run, command);
    }
    run
}

fn act(run: &mut MemoryAuthority, command: Command) -> Receipt {
    let id = Uuid::from_u128(run.view().sequence.into());
    run.submit(&CommandRequest::new(id, run.view(), command)).unwrap()
}

fn import(like: &MemoryAuthority, save: &SavedRun) -> Result<MemoryAuthority, SaveError> {
    MemoryAuthority::import(Arc::clone(like.content()), save, key(2))
}

fn edited(save: &SavedRun, edit: impl FnOnce(&mut Vec<serde_json::Value>)) -> SavedRun {
    let mut json = serde_json::to_value(save).unwrap();
    edit(json["steps"].as_array_mut().unwrap());
    serde_json::from_value(json).unwrap()
}

#[test]
fn a_resumed_run_knows_its_receipts_and_plays_the_same_game() {
    let mut run = played(true);
    let mut resumed =
        MemoryAuthority::resume(Arc::clone(run.content()), run.journal().into()).unwrap();
    assert!(resumed.submit(run.journal()[2].request().unwrap()).unwrap().duplicate);
    assert_eq!(act(&mut resumed, ATTACK), act(&mut run, ATTACK));
}

#[test]
fn a_checkpoint_accepts_the_head_before_it_and_no_earlier_one() {
    let run = played(true);
    let age = |entry: &Entry| Entry { rules_version: RULES_VERSION - 1, ..entry.clone() };
    let journal = run.journal().iter().map(age).collect();
    let mut upgraded = MemoryAuthority::resume(Arc::clone(run.content()), journal).unwrap();
    assert_eq!((upgraded.view().sequence, upgraded.is_replayable()), (5, false));

    let mut send = |sequence| {
        let view = &run.entry(sequence).unwrap().state.view;
        upgraded.submit(&CommandRequest::new(Uuid::max(), view, ATTACK))
    };
    assert!(matches!(send(3), Err(Rejection::Stale(_))));
    assert_eq!(send(4).unwrap().sequence, 6);
}

#[test]
fn a_branch_and_an_import_cannot_scout_the_originals_dice() {
    let mut run = played(true);
    let mut branch = run.branch(4, key(2)).unwrap();
    let mut copy = import(&run, &run.export("spar").unwrap()).unwrap();
    assert_eq!(&branch.journal()[..5], run.journal());
    assert_eq!(&copy.journal()[..5], run.journal());
    let future = act(&mut run, ATTACK).events;
    assert_ne!(act(&mut branch, ATTACK).events, future);
    assert_ne!(act(&mut copy, ATTACK).events, future);
}

#[test]
fn a_run_without_branches_is_copied_only_once_it_has_ended() {
    let mut run = played(false);
    assert_eq!(run.branch(1, key(2)).unwrap_err(), SaveError::NoBranches);
    assert_eq!(run.export("spar").unwrap_err(), SaveError::NotEnded);

    act(&mut run, Command::AbandonRun {});
    let save = run.export("spar").unwrap();
    assert_eq!(import(&run, &save).unwrap().view().status, run.view().status);
    let cut_short = edited(&save, |steps| steps.truncate(4));
    assert_eq!(import(&run, &cut_short).unwrap_err(), SaveError::NotEnded);
}

#[test]
fn a_save_with_a_changed_hash_or_a_step_left_out_is_damaged() {
    let run = played(true);
    let save = run.export("spar").unwrap();
    let forged = edited(&save, |steps| steps[2]["brief"]["privateHash"] = "0".repeat(16).into());
    let shortened = edited(&save, |steps| drop(steps.remove(2)));
    for broken in [forged, shortened] {
        let error = import(&run, &broken).unwrap_err().to_string();
        assert!(error.starts_with("This save is damaged: sequence 2"), "{error}");
    }
}
