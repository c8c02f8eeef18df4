//! Deleting runs and players, and the limit on what one player stores.

use augury_sim::{protocol::RunPage, run::Command};
use serde_json::json;

use crate::support::{Db, Run, Server, augury, complaint, new_id, packed, unpacked};

on_both_databases!(
    a_deleted_run_is_gone_from_every_server_and_leaves_no_row,
    a_branch_stores_one_step_and_outlives_its_parents,
    a_deleted_player_leaves_nothing_and_takes_nobody_along,
    a_full_player_is_told_so_loses_nothing_and_makes_room_by_deleting,
    what_a_crash_left_unswept_goes_at_the_next_start,
    pruning_takes_only_the_idle_runs,
);

fn rows(db: &Db) -> [u64; 3] {
    ["runs", "steps", "attempts"].map(|table| db.count(table))
}

fn a_deleted_run_is_gone_from_every_server_and_leaves_no_row(db: &Db) {
    let (server, other) = (Server::start(db), Server::start(db));
    let mut run = server.player().start("frost-wolf");
    run.play(300);
    let mut elsewhere = run.clone();
    elsewhere.player.move_to(&other);
    assert_eq!(elsewhere.delete().status, 204);

    run.send(&run.next_request()).error(404, "noRun");
    run.get("").error(404, "noRun");
    run.delete().error(404, "noRun");
    assert_eq!(run.player.get("/api/runs").ok()["runs"], json!([]));
    assert_eq!(rows(db), [0, 0, 0]);
    assert_eq!(db.count("players WHERE stored_bytes = 0 AND run_count = 0"), 1);
}

fn a_branch_stores_one_step_and_outlives_its_parents(db: &Db) {
    let server = Server::start(db);
    let mut first = server.player().start("frost-wolf");
    let early = first.next_request();
    first.play_request(&early);
    first.play(149);
    let branch = |run: &Run, sequence| run.player.adopt(&run.branch(sequence));
    let mut second = branch(&first, 100);
    second.play(40);
    let (mut third, fourth) = (branch(&second, 130), branch(&second, 70));
    assert_eq!(db.count("steps"), 151 + 41 + 1 + 1);
    let past =
        |run: &Run| ["/events", "/attempts", "/at/65", "/export"].map(|rest| run.get(rest).text);
    let (third_past, fourth_past) = (past(&third), past(&fourth));
    assert_eq!(third.get("/at/130").ok(), second.get("/at/130").ok());
    assert_eq!(third.get("/events").ok()["steps"].as_array().unwrap().len(), 132);

    for run in [&first, &second] {
        assert_eq!(run.delete().status, 204);
    }
    assert_eq!(db.count("steps"), 101 + 30 + 1 + 1);
    assert_eq!((past(&third), past(&fourth)), (third_past, fourth_past.clone()));
    third.play(1);
    assert_eq!(third.send(&early).ok()["duplicate"], true);
    let mut reused = third.request(Command::Retreat {});
    reused.command_id = early.command_id;
    third.send(&reused).error(409, "idReused");
    assert_eq!(db.verify()["runs"], 2);

    third.delete();
    assert_eq!((db.count("steps"), past(&fourth)), (71 + 1, fourth_past));
    assert_eq!(fourth.player.import(fourth.get("/export").text).ok()["verified"], true);
    fourth.delete();
    assert_eq!(rows(db)[..2], [1, 73]);
    db.verify();
}

fn a_deleted_player_leaves_nothing_and_takes_nobody_along(db: &Db) {
    let server = Server::start(db);
    let (leaver, mut stayer) = (server.player(), server.player().start("frost-wolf"));
    let mut run = leaver.start("frost-wolf");
    run.play(20);
    run.branch(10).ok();
    let phone = server.stranger().linked_to(&leaver);
    leaver.post("/api/links", "").ok();

    assert_eq!(phone.delete("/api/players").status, 204);
    run.send(&run.next_request()).error(401, "noPlayer");
    assert_eq!(rows(db), [1, 1, 0]);
    assert_eq!(["players", "tokens", "links"].map(|table| db.count(table)), [1, 1, 0]);
    stayer.play(1);
    db.verify();
}

fn a_full_player_is_told_so_loses_nothing_and_makes_room_by_deleting(db: &Db) {
    let server = Server::with(db, &["--player-storage", "1"]);
    let (player, other) = (server.player(), server.player());
    let mut run = player.start("frost-wolf");
    run.play(400);
    let (file, spare) = (run.get("/export").text, player.start("frost-wolf"));
    let mut copies = Vec::new();
    let refusal = loop {
        let (before, reply) = (rows(db), player.import(&file));
        if reply.status != 200 {
            assert_eq!(rows(db), before);
            break reply.error(422, "storageFull");
        }
        copies.push(player.adopt(&reply));
    };
    assert!(refusal["message"].as_str().unwrap().contains("1 MiB"));
    assert!((0..300).any(|_| run.branch(1).status != 200));
    run.branch(1).error(422, "storageFull");
    let create = json!({ "commandId": new_id(), "scenario": "frost-wolf" });
    player.post("/api/runs", create).error(422, "storageFull");
    let refused = (0..30).find_map(|_| {
        let request = run.next_request();
        let reply = run.send(&request);
        if reply.status != 200 {
            return Some((request, reply));
        }
        run.follow(&reply);
        None
    });
    let (request, refusal) = refused.unwrap();
    refusal.error(422, "storageFull");

    run.assert_current();
    run.get("/export").ok();
    spare.clone().act(Command::AbandonRun {});
    other.start("frost-wolf");
    copies[0].delete();
    run.play_request(&request);
    db.verify();

    // A file that goes wrong near its end has stored most of itself by then.
    let (mut broken, before) = (unpacked(&file), rows(db));
    broken["steps"][399]["hash"] = json!("0".repeat(16));
    other.import(packed(&broken)).error(422, "badSave");
    assert_eq!(rows(db), before);
}

fn what_a_crash_left_unswept_goes_at_the_next_start(db: &Db) {
    let server = Server::start(db);
    for _ in 0..2 {
        server.player().start("frost-wolf").play(20);
    }
    drop(server);
    db.execute(
        "UPDATE runs SET listed = 0, sweep_at = 0 WHERE id = 1;
         UPDATE players SET run_count = 0 WHERE id = 1;
         UPDATE players SET deleted = 1 WHERE id = 2; DELETE FROM tokens WHERE player = 2",
    );
    let _server = Server::start(db);
    crate::support::wait_until(|| db.count("players") == 1);
    assert_eq!(rows(db), [0, 0, 0]);
    db.verify();
}

fn pruning_takes_only_the_idle_runs(db: &Db) {
    let server = Server::start(db);
    let player = server.player();
    let [mut idle, mut revived] = [0, 1].map(|_| player.start("frost-wolf"));
    idle.play(5);
    db.execute("UPDATE steps SET written_at = written_at - 8640000000");
    revived.play(1);
    let mut branch = player.adopt(&idle.branch(3));
    let prune = |args: &[&str]| {
        let output =
            augury(&[&["prune", "--json", "--db", &db.address, "--older-than"], args].concat());
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["runs"].clone()
    };
    let listed = || {
        Vec::from_iter(player.get("/api/runs").read::<RunPage>().runs.iter().map(|run| run.run_id))
    };

    assert!(
        complaint(&["prune", "--db", &db.address, "--older-than", "6m"])
            .contains("minutes or months")
    );
    assert_eq!([prune(&["101days"]), prune(&["99days", "--dry-run"])], [0, 1]);
    assert_eq!(listed(), [branch.id, revived.id, idle.id]);
    assert_eq!(prune(&["99days"]), 1);
    assert_eq!(listed(), [branch.id, revived.id]);
    idle.send(&idle.next_request()).error(404, "noRun");
    branch.play(1);
    db.verify();
}
