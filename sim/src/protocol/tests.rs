use std::sync::Arc;

use serde_json::json;
use uuid::Uuid;

use super::{envelope::SerdeJson, record::Packer, *};
use crate::{
    RULES_VERSION,
    content::{Content, DiceMode, Encounter, Rules},
    dice::SecretKey,
    digest::Digest,
    duel::{DuelSetup, Duelist, Stats},
    run::{Command, RunOptions, RunStatus, View},
};

const ATTACK: Command = Command::Attack { target: None };

fn key(seed: u64) -> SecretKey {
    SecretKey::from_seed(seed)
}

fn played(allow_branches: bool) -> MemoryAuthority {
    played_with(allow_branches, DiceMode::Open)
}

/// Two attacks, a restart and an attack, in a duel that is far from over.
fn played_with(allow_branches: bool, dice: DiceMode) -> MemoryAuthority {
    let stats = Stats { hp: 500, damage: 5.0, accuracy: 0.5, crit_mult: 1.0, ..Stats::default() };
    let duelist: Duelist =
        serde_json::from_value(json!({ "name": "Twin", "stats": stats })).unwrap();
    let rules = Rules::Duel(Arc::new(DuelSetup::new(duelist.clone(), duelist, 100)));
    let duel = Encounter { name: "Spar".into(), description: None, dice, rules };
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

fn import(like: &MemoryAuthority, file: &str) -> Result<MemoryAuthority, SaveError> {
    MemoryAuthority::import::<SerdeJson>(Arc::clone(like.content()), &Importer::open(file)?, key(2))
}

/// The file that a forger would make of the run.
fn edited(run: &MemoryAuthority, edit: impl FnOnce(&mut Vec<Entry>)) -> String {
    let (mut journal, mut packer) = (run.journal().to_vec(), Packer::default());
    edit(&mut journal);
    let ended = View { status: RunStatus::Abandoned, ..run.view().clone() };
    let mut file = Exporter::new("spar", run.content(), &ended).unwrap();
    for entry in journal {
        file.push(&packer.pack(entry.sequence(), &envelope::write(&entry)));
    }
    file.finish()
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
    let next_fight = |run: &mut MemoryAuthority| {
        act(run, Command::Restart {});
        run.view().attempt.clone().unwrap().dice
    };
    let future = next_fight(&mut run);
    assert_ne!(next_fight(&mut branch), future);
    assert_ne!(next_fight(&mut copy), future);
}

#[test]
fn a_run_without_branches_is_copied_only_once_it_has_ended() {
    let mut run = played(false);
    assert_eq!(run.branch(1, key(2)).unwrap_err(), SaveError::NoBranches);
    assert_eq!(run.export("spar").unwrap_err(), SaveError::NotEnded);

    act(&mut run, Command::AbandonRun {});
    let save = run.export("spar").unwrap();
    assert_eq!(import(&run, &save).unwrap().view().status, run.view().status);
    let cut_short = edited(&run, |journal| journal.truncate(4));
    assert_eq!(import(&run, &cut_short).unwrap_err(), SaveError::NotEnded);
}

#[test]
fn a_sealed_run_is_copied_only_once_it_has_ended() {
    let mut run = played_with(true, DiceMode::Sealed);
    assert_eq!(run.branch(1, key(2)).unwrap_err(), SaveError::Sealed);
    assert_eq!(run.export("spar").unwrap_err(), SaveError::Sealed);

    act(&mut run, Command::AbandonRun {});
    import(&run, &run.export("spar").unwrap()).unwrap();
    let branch = run.branch(1, key(2)).unwrap();
    assert_eq!(branch.export("spar").unwrap_err(), SaveError::Sealed);
}

#[test]
fn a_save_with_a_changed_hash_or_a_step_left_out_is_damaged() {
    let run = played(true);
    let forged = edited(&run, |journal| journal[2].private_hash = Digest::default());
    let shortened = edited(&run, |journal| drop(journal.remove(2)));
    for (broken, cause) in [(forged, "sequence 2 differs"), (shortened, "sequence 2 is refused")] {
        let error = import(&run, &broken).unwrap_err().to_string();
        assert!(error.starts_with(&format!("This save is damaged: {cause}")), "{error}");
    }
}

#[test]
fn a_history_with_a_branch_in_it_is_refused_where_the_mode_allows_none() {
    let run = played(false);
    let rekeyed = run.head().carry_over(Cause::Branched { key: key(3) }).into_entry();
    let forged = edited(&run, |journal| journal.push(rekeyed));
    assert!(import(&run, &forged).unwrap_err().to_string().contains("sequence 5 is a branch"));
}

#[test]
fn a_file_that_is_no_save_is_told_from_one_cut_short() {
    let file = played(true).export("spar").unwrap();
    assert_eq!(Importer::open(&file[..file.len() / 2]).unwrap_err(), SaveError::CutShort);
    for other in ["", "name: Crypt", "[1, 2]", r#"{"format": "A4"}"#] {
        assert_eq!(Importer::open(other).unwrap_err(), SaveError::NotASave, "{other}");
    }
}

#[test]
fn the_text_of_an_entry_is_the_same_however_it_was_written() {
    let run = played(true);
    let request = CommandRequest::new(Uuid::max(), run.view(), ATTACK);
    let written = run.head().decide(run.content(), &request).unwrap();
    assert_eq!(written.text(), envelope::write(&*written));
    assert_eq!(written.hash, written.state.view.hash());
    assert_eq!(written.private_hash, written.state.private_hash());
}
