//! The database that release 0.1.0 left in mid-fight, on its way to today's schema.

use std::{
    fs,
    process::{Command as Process, Stdio},
};

use ::postgres::{Client, NoTls};
use augury_sim::{
    digest::Digest,
    protocol::{CommandRequest, EventPage, Head, Receipt, RunPage},
    run::Command,
};
use serde::Deserialize;
use uuid::Uuid;

use crate::support::{AUGURY, Db, Server, wait_until};

on_both_databases!(
    every_run_keeps_its_whole_timeline_and_plays_on,
    a_migration_that_is_killed_half_way_leaves_the_old_database_whole,
);

/// What that release told its player.
#[derive(Deserialize)]
struct Told {
    tokens: [String; 2],
    runs: Vec<ToldRun>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ToldRun {
    run_id: Uuid,
    hashes: Vec<Digest>,
    event_counts: Vec<usize>,
    last_request: CommandRequest,
}

const OLD_ENTRIES: &str = "SELECT entry FROM entries ORDER BY run, sequence";

fn every_run_keeps_its_whole_timeline_and_plays_on(db: &Db) {
    let told: Told =
        serde_json::from_str(include_str!("../../../tests/releases/0.1.0/mid-fight.json")).unwrap();
    db.load("0.1.0/mid-fight.sqlite");
    let old = db.texts(OLD_ENTRIES);
    let server = Server::start(db);
    assert!(db.entries().iter().map(|entry| &entry.text).eq(&old));
    let [desk, phone] = told.tokens.map(|token| server.stranger().with_token(token));
    assert_eq!(phone.get("/api/runs").read::<RunPage>().runs.len(), told.runs.len());

    for ToldRun { run_id, hashes, event_counts, last_request } in told.runs {
        let path = format!("/api/runs/{run_id}");
        let steps = desk.get(&format!("{path}/events")).read::<EventPage>().steps;
        assert!(steps.iter().map(|step| step.events.len()).eq(event_counts));
        let mut run = desk.adopt(&desk.get(&path));
        assert_eq!(run.view.sequence as usize, hashes.len(), "it gains one checkpoint");
        assert!(run.view.live_attempt().is_ok());
        for (sequence, hash) in hashes.iter().enumerate() {
            assert_eq!(run.get(&format!("/at/{sequence}")).read::<Head>().hash, *hash);
        }
        let repeat: Receipt = run.send(&last_request).read();
        assert_eq!((repeat.duplicate, Some(&repeat.hash)), (true, hashes.last()));

        for _ in 0..300 {
            let legal: Vec<Command> = run.get("/legal").read();
            let auto = legal.iter().position(|command| *command == Command::AutoTurn {});
            if run.view.live_attempt().is_ok() {
                run.act(legal[auto.unwrap_or(0)].clone());
            } else {
                break;
            }
        }
        assert!(run.view.live_attempt().is_err(), "the fight has an end");
        run.act(Command::AbandonRun {});
        let copy = desk.adopt(&desk.import(run.get("/export").text));
        assert_eq!(copy.get("/at/1").ok(), run.get("/at/1").ok());
    }
    db.verify();
}

fn a_migration_that_is_killed_half_way_leaves_the_old_database_whole(db: &Db) {
    db.load("0.1.0/mid-fight.sqlite");
    let old = db.texts(OLD_ENTRIES);
    let kill_when = |is_stuck: &dyn Fn() -> bool| {
        let mut serve = Process::new(AUGURY);
        serve.args(["serve", "--listen", "127.0.0.1:0", "--db", &db.address]).stderr(Stdio::null());
        let mut server = serve.spawn().unwrap();
        wait_until(is_stuck);
        server.kill().unwrap();
        server.wait().unwrap();
    };
    if db.is_postgres() {
        // The migration gets as far as dropping the old table.
        let mut reader = Client::connect(&db.address, NoTls).unwrap();
        reader.batch_execute("BEGIN; LOCK entries IN ACCESS SHARE MODE").unwrap();
        kill_when(&|| {
            db.count("pg_locks WHERE NOT granted AND relation = 'entries'::regclass") > 0
        });
    } else {
        // Once a run is packed, this spills what has been written to disk, and never ends.
        db.execute(
            "CREATE TRIGGER stall AFTER UPDATE ON players BEGIN
                 INSERT INTO contents VALUES ('ballast', zeroblob(30000000));
                 SELECT COUNT(*) FROM entries, entries AS b, entries AS c, entries AS d, entries AS e;
             END",
        );
        let log = format!("{}-wal", db.address);
        kill_when(&|| fs::metadata(&log).is_ok_and(|log| log.len() > 15_000_000));
        db.execute("DROP TRIGGER stall");
    }
    assert_eq!((db.count("augury_schema"), db.texts(OLD_ENTRIES) == old), (1, true));
    drop(Server::start(db));
    assert_eq!(db.verify()["runs"], 10);
}
