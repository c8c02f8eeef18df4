//! Branches, exports, imports, and saves from before a change of rules.

use augury_sim::{
    RULES_VERSION,
    protocol::{RunPage, RunReply},
    run::Command,
};
use serde_json::{Value, json};

use crate::support::{Db, Server, complaint, new_id, packed, unpacked};

on_both_databases!(
    a_branch_shares_the_past_and_leaves_its_parent_alone,
    an_exported_run_plays_on_at_another_server,
    an_old_save_opens_and_plays_on_after_a_rules_patch,
    a_run_from_a_newer_release_waits_for_a_newer_server,
    verify_finds_a_changed_entry_and_a_missing_one,
);

/// The text that marks an entry, or a whole save, as played under some version of the rules.
fn version_mark(version: u32) -> String {
    format!(r#""rulesVersion":{version}"#)
}

fn rewrite_entries(db: &Db, old: &str, new: &str) {
    db.edit_entries(|entry| entry.text.replace(old, new));
}

fn a_branch_shares_the_past_and_leaves_its_parent_alone(db: &Db) {
    let server = Server::start(db);
    let mut parent = server.player().start("frost-wolf");
    parent.act(Command::Restart {});
    parent.play(2);
    parent.act(Command::Restart {});
    let history = parent.get("/events").ok();

    let request = json!({ "commandId": new_id(), "sequence": 3 });
    let reply = parent.player.post(&parent.path("/branches"), &request);
    let mut branch = parent.player.adopt(&reply);
    assert_eq!(branch.get("/at/3").ok(), parent.get("/at/3").ok());
    assert_eq!(branch.get("/attempts").ok()["attempts"].as_array().unwrap().len(), 1);
    branch.act(Command::Restart {});
    let seeds = [&branch, &parent].map(|run| run.view.attempt.as_ref().unwrap().dice.as_ref());
    assert_ne!(seeds[0], seeds[1], "a branch has a key of its own");

    assert_eq!(parent.player.post(&parent.path("/branches"), &request).ok(), reply.ok());
    let listed = parent.player.get("/api/runs").read::<RunPage>().runs[0].parent.unwrap();
    assert_eq!((listed.run_id, listed.sequence), (parent.id, 3));
    parent.branch(5).error(404, "noSequence");
    parent.assert_current();
    assert_eq!(parent.get("/events").ok(), history);
    assert_eq!(db.verify()["runs"], 2);
}

fn an_exported_run_plays_on_at_another_server(db: &Db) {
    let (home_db, away) = (Db::sqlite(), Server::start(db));
    let home = Server::start(&home_db);
    let mut run = home.player().start("frost-wolf");
    run.play(30);
    // As an editor on Windows would save it.
    let file = format!("\u{feff}{:#}", run.get("/export").ok()).replace('\n', "\r\n");

    let (player, path) = (away.player(), format!("/api/imports?commandId={}", new_id()));
    let reply = player.post(&path, &file);
    assert_eq!(reply.ok()["verified"], true);
    assert_eq!(player.post(&path, &file).ok(), reply.ok());
    let mut copy = player.adopt(&reply);
    for rest in ["/at/2", "/at/30", "/attempts"] {
        assert_eq!(copy.get(rest).ok(), run.get(rest).ok());
    }
    copy.play(2);
    assert_eq!(db.verify()["replayed"], 34);
}

#[test]
fn a_broken_save_is_refused_with_its_cause_and_stores_nothing() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let mut run = server.player().start("frost-wolf");
    run.play(2);
    let save = unpacked(&run.get("/export").text);
    for (pointer, value, cause) in [
        ("/steps/2/state/view/status", json!("completed"), "sequence 2 differs"),
        ("/steps/1", save["steps"][2].clone(), "sequence 1 is refused"),
        ("/steps", json!([]), "no steps"),
        ("/format", json!(99), "format 99"),
        ("/rulesVersion", json!(RULES_VERSION + 1), "newer than this release"),
        ("/revision", json!("0".repeat(64)), "another revision"),
        ("/scenario", json!("\0"), "not a name"),
    ] {
        let mut broken = save.clone();
        *broken.pointer_mut(pointer).unwrap() = value;
        let error = run.player.import(packed(&broken)).error(422, "badSave");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error} lacks {cause}");
    }
    run.player.import(&packed(&save)[..500]).error(400, "malformed");
    assert_eq!(db.verify()["runs"], 1);
}

#[test]
fn a_save_from_older_rules_is_marked_unverified_and_so_are_its_branches() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let mut run = server.player().start("frost-wolf");
    run.play(30);
    let (now, before) = (version_mark(RULES_VERSION), version_mark(RULES_VERSION - 1));
    let older = unpacked(&run.get("/export").text).to_string().replace(&now, &before);
    let reply = run.player.import(packed(&older.parse().unwrap()));
    assert_eq!(reply.ok()["verified"], false);

    let mut copy = run.player.adopt(&reply);
    assert_eq!(copy.view.attempt, run.view.attempt);
    for rest in ["/attempts", "/at/2"] {
        assert_eq!(copy.get(rest).ok(), run.get(rest).ok());
    }
    copy.play(2);
    assert_eq!(copy.branch(30).ok()["verified"], false);
    assert_eq!(run.player.import(copy.get("/export").text).ok()["verified"], false);
    assert_eq!(db.verify()["unverifiedImports"], 3);
}

fn an_old_save_opens_and_plays_on_after_a_rules_patch(db: &Db) {
    let server = Server::start(db);
    let (mut opened, mut offline) =
        (server.player().start("frost-wolf"), server.player().start("frost-wolf"));
    opened.play(3);
    offline.play(3);
    drop(server);
    // Under the older rules, the walker could attack itself.
    rewrite_entries(db, &version_mark(RULES_VERSION), &version_mark(RULES_VERSION - 1));
    rewrite_entries(db, r#"{"type":"attack"}"#, r#"{"type":"attack","target":0}"#);

    let server = Server::start(db);
    opened.player.move_to(&server);
    let checkpoint: RunReply = opened.get("").read();
    assert_eq!((checkpoint.sequence, &checkpoint.view.attempt), (4, &opened.view.attempt));
    opened.view = checkpoint.view;
    opened.play(1);
    opened.player.adopt(&opened.branch(1)).play(1);

    // A command that was chosen before the patch, and sent after it.
    offline.player.move_to(&server);
    assert_eq!(offline.act(Command::Attack { target: None }).sequence, 5);

    let report: Value = db.verify();
    assert_eq!((&report["replayed"], &report["notReplayed"]), (&json!(7), &json!(8)));
}

fn a_run_from_a_newer_release_waits_for_a_newer_server(db: &Db) {
    let server = Server::start(db);
    let run = server.player().start("frost-wolf");
    rewrite_entries(db, &version_mark(RULES_VERSION), &version_mark(RULES_VERSION + 1));
    run.send(&run.next_request()).error(503, "unavailable");
    assert_eq!(db.count("steps"), 1);
}

fn verify_finds_a_changed_entry_and_a_missing_one(db: &Db) {
    let server = Server::start(db);
    for _ in 0..3 {
        server.player().start("frost-wolf").play(3);
    }
    assert_eq!(db.verify()["replayed"], 12);
    db.edit_entries(|entry| match (entry.run, entry.sequence) {
        (1, 3) => entry.text.replace(r#""position":1"#, r#""position":2"#),
        _ => entry.text.clone(),
    });
    db.execute("DELETE FROM steps WHERE run = 2 AND sequence = 1");
    assert!(complaint(&["verify", "--db", &db.address]).contains("2 of 3 runs do not replay"));
}
