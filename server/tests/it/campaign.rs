//! A campaign across restarts of its server.

use std::fs;

use augury_sim::{
    combat::Outcome,
    protocol::{AttemptPage, Entry, Receipt, Replay},
    run::{Command, RunStatus},
};

use crate::support::{Db, Run, Server, unpacked};

on_both_databases!(a_lost_fight_is_retried_after_a_restart_and_won_and_branched);

/// Whoever hits first wins, and either may.
const PACK: &str = "
title: Coin Toss
start: ford
modes:
  toss: { progression: retry, resources: fresh }
classes:
  scout: { name: Scout, hp: 1, energy: 500, energyCostPerAction: 1, damage: 5, accuracy: 0.3 }
opponents:
  wasp: { name: Wasp, hp: 1, damage: 5, accuracy: 0.5 }
encounters:
  wasp: { opponent: wasp }
map:
  ford: { name: Ford, kind: { encounter: wasp }, roads: [{ to: home, minutes: 5 }] }
  home: { name: Home, kind: ending }
";
const PROGRESSION: &str = "{ progressionPolicyId: retry, encounterVictory: Continue,
  encounterDefeat: Fail, encounterDraw: Fail, encounterAbandoned: Fail, endOfMap: Complete,
  encounterRetry: RestartActivity, retryableEncounterOutcomes: [DEFEAT],
  allowAbandon: true, allowOutOfActivityCommands: false }";
const RESOURCES: &str = "
resourcePolicyId: fresh
rules:
  hp: { entry: PreserveCurrent, victory: PreserveCurrent, defeat: PreserveCurrent,
        draw: PreserveCurrent, abandoned: PreserveCurrent, retry: ResetToMaximum, missingResource: Error }
";

/// Starts the pending fight if need be, and plays it to its end.
fn fight(run: &mut Run) -> Outcome {
    if run.view.live_attempt().is_err() {
        run.act(Command::StartEncounter {});
    }
    while run.view.live_attempt().is_ok() {
        run.act(Command::Attack { target: None });
    }
    run.view.open_attempt().unwrap().fight.outcome().unwrap()
}

fn a_lost_fight_is_retried_after_a_restart_and_won_and_branched(db: &Db) {
    let pack = db.folder.path().join("pack");
    fs::create_dir_all(pack.join("policies")).unwrap();
    for (name, text) in [
        ("pack.yaml", PACK),
        ("policies/retry.yaml", PROGRESSION),
        ("policies/fresh.yaml", RESOURCES),
    ] {
        fs::write(pack.join(name), text).unwrap();
    }
    let server = Server::with(db, &["--content", pack.to_str().unwrap()]);
    let player = server.player();
    // The server keys the dice, so a defeat has to be waited for.
    let mut run = loop {
        let mut run = player.start("toss");
        if fight(&mut run) == Outcome::Defeat {
            break run;
        }
    };
    let resolve = run.request(Command::Resolve {});
    let lost = run.follow(&run.send(&resolve));

    drop(server);
    let server = Server::start(db);
    run.player.move_to(&server);
    assert_eq!(run.send(&resolve).read::<Receipt>(), Receipt { duplicate: true, ..lost.clone() });
    let mut outcomes = vec![Outcome::Defeat];
    while outcomes.last() != Some(&Outcome::Victory) {
        outcomes.push(fight(&mut run));
        run.act(Command::Resolve {});
    }
    let attempts = run.get("/attempts?node=ford").read::<AttemptPage>().attempts;
    assert_eq!(Vec::from_iter(attempts.iter().map(|attempt| attempt.outcome)), outcomes);

    let parent = journal(&run);
    let mut branch = run.player.adopt(&run.branch(lost.sequence));
    fight(&mut branch);
    assert_eq!(branch.view.attempt.as_ref().unwrap().combat_id, 2);

    let content = run.content();
    for run in [&run, &branch] {
        let journal = journal(run);
        assert_eq!(journal.last().unwrap().hash, run.view.hash());
        for _ in 0..10 {
            let mut replay = Replay::new(&content, run.view.revision);
            journal.iter().try_for_each(|entry| replay.check(entry.clone()).map(drop)).unwrap();
            assert_eq!(replay.replayed, run.view.sequence + 1);
        }
    }
    assert_eq!(journal(&run), parent);
    db.verify();
}

fn journal(run: &Run) -> Vec<Entry> {
    let entries = unpacked(&run.get("/export").text)["steps"].take();
    serde_json::from_value(entries).unwrap()
}

#[test]
fn the_one_life_campaign_has_no_branches_and_is_exported_only_at_its_end() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let mut run = server.player().start("campaign-one-life");
    run.branch(0).error(422, "refused");
    run.get("/export").error(422, "refused");
    run.act(Command::AbandonRun {});
    run.branch(0).error(422, "refused");
    let copy = run.player.adopt(&run.player.import(run.get("/export").text));
    assert_eq!(copy.view.status, RunStatus::Abandoned);
}

#[test]
fn a_save_cannot_pass_for_another_modes() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let run = server.player().start("campaign-retry");
    let file = run.get("/export").text;
    let forged = file.replace("campaign-retry", "campaign-one-life");
    for _ in 0..2 {
        let refusal = run.player.import(&forged).error(422, "badSave");
        assert!(refusal["message"].as_str().unwrap().contains("played on another"));
        run.player.import(&file).ok();
        // As for a revision that release 0.1.0 offered, and nobody played.
        db.execute("DELETE FROM offers");
    }
}
