//! Requests that must be refused, and must change nothing.

use augury_sim::{protocol::Head, run::Command};
use serde_json::{Value, json};

use crate::support::{Db, Server, new_id};

on_both_databases!(
    a_stale_or_illegal_command_changes_nothing,
    every_route_refuses_another_players_run,
    a_player_cannot_keep_runs_without_end,
    an_unknown_scenario_is_named_with_the_nearest,
);

fn a_stale_or_illegal_command_changes_nothing(db: &Db) {
    let server = Server::start(db);
    let mut run = server.player().start("frost-wolf");
    let overtaken = run.next_request();
    run.play(1);
    let mut mispredicted = run.next_request();
    mispredicted.expected_hash = overtaken.expected_hash;
    for stale in [overtaken, mispredicted] {
        let body = run.send(&stale).error(409, "stale");
        assert_eq!(serde_json::from_value::<Head>(body).unwrap(), run.view.clone().into());
    }
    let early = run.send(&run.request(Command::Resolve {})).error(422, "refused");
    assert_eq!(early["message"], "The fight is not over yet.");
    run.assert_current();
}

fn every_route_refuses_another_players_run(db: &Db) {
    let server = Server::start(db);
    let mut run = server.player().start("frost-wolf");
    let accepted = run.next_request();
    run.follow(&run.send(&accepted));
    let mut forger = server.stranger();
    forger.token = Some("made-up".into());

    let others = [
        (server.player(), 404, "noRun"),
        (forger, 401, "noPlayer"),
        (server.stranger(), 401, "noPlayer"),
    ];
    for (player, status, code) in others {
        let mut foreign = run.clone();
        foreign.player = player;
        for rest in ["", "/legal", "/events", "/attempts", "/at/0", "/export"] {
            foreign.get(rest).error(status, code);
        }
        foreign.send(&run.next_request()).error(status, code);
        foreign.send(&accepted).error(status, code);
        foreign.branch(0).error(status, code);
        foreign.delete().error(status, code);
        foreign.player.get(&format!("/api/runs?before={}", run.id)).error(status, code);
    }
    run.assert_current();
}

fn a_player_cannot_keep_runs_without_end(db: &Db) {
    let server = Server::start(db);
    let player = server.player();
    db.execute("UPDATE players SET run_count = 99999");
    let mut last = player.start("frost-wolf");
    let one_more = json!({ "commandId": new_id(), "scenario": "frost-wolf" });
    player.post("/api/runs", one_more).error(422, "tooManyRuns");
    last.branch(0).error(422, "tooManyRuns");
    last.play(1);
}

fn an_unknown_scenario_is_named_with_the_nearest(db: &Db) {
    let server = Server::start(db);
    let player = server.player();
    let reply =
        player.post("/api/runs", json!({ "commandId": new_id(), "scenario": "frostwolf\0" }));
    assert!(message(&reply.error(404, "noScenario")).ends_with("did you mean `frost-wolf`?"));
    player.get("/api/runs?scenario=%00").error(404, "noScenario");
    assert_eq!(player.get("/api/runs").ok()["runs"], json!([]));
}

#[test]
fn a_malformed_body_is_told_its_place_and_its_cause() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let run = server.player().start("frost-wolf");
    let with = |key: &str, value: Value| {
        let mut body = json!(run.next_request());
        body[key] = value;
        body.to_string()
    };
    for (body, cause) in [
        (with("predictHash", json!(1)), "unknown key `predictHash`; did you mean `predictedHash`?"),
        (
            with("command", json!({ "type": "attack", "targt": 1 })),
            "command: unknown key `targt`; did you mean `target`?",
        ),
        (with("command", json!({ "type": "retreat", "now": true })), "command: unknown key `now`"),
        (
            with("command", json!({ "type": "atack" })),
            "command.type: unknown value `atack`; did you mean `attack`?",
        ),
        (with("command", json!({})), "command: missing field `type`"),
        (with("commandId", json!("7")), "commandId: UUID"),
        (with("expectedSequence", json!(-1)), "expectedSequence: invalid value"),
        (with("expectedHash", json!("é")), "expectedHash: expected 16 hexadecimal digits"),
        (with("command", json!({ "type": "attack" })) + "x", "trailing characters"),
        (format!(r#"{{"command":{{"x":{}"#, "[".repeat(50_000)), "recursion limit"),
        (String::new(), "EOF"),
    ] {
        let error = run.player.post(&run.path("/commands"), body).error(400, "malformed");
        assert!(message(&error).contains(cause), "{error} lacks {cause}");
    }
    for size in [70_000, 20_000_000] {
        run.player.post(&run.path("/commands"), " ".repeat(size)).error(413, "tooLarge");
    }
    run.get("/events?after=soon").error(400, "malformed");
    assert!(message(&run.get("/events?aftr=1").error(400, "malformed")).ends_with("`after`?"));
    for nowhere in [
        "/api/runs/7",
        "/api/nothing",
        "/api/content/7",
        &format!("/api/content/{}", "0".repeat(64)),
    ] {
        run.player.get(nowhere).error(404, "notFound");
    }
    run.get("/commands").error(405, "wrongMethod");
    run.assert_current();
}

#[test]
fn another_site_cannot_write() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let run = server.player().start("frost-wolf");
    let send = |header, value: &str| {
        run.player.with(header, value).post(&run.path("/commands"), json!(run.next_request()))
    };
    send("sec-fetch-site", "cross-site").error(403, "crossSite");
    send("sec-fetch-site", "same-site").error(403, "crossSite");
    send("origin", "https://elsewhere.example").error(403, "crossSite");
    send("origin", "null").error(403, "crossSite");
    send("origin", "http://127.0.0.1:1").error(403, "crossSite");
    assert_eq!(send("origin", &server.url).ok()["sequence"], 1);
}

#[test]
fn a_proxy_may_drop_the_port_or_pass_the_host_on_in_its_own_header() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    for header in ["host", "x-forwarded-host"] {
        let from = |origin| {
            server
                .stranger()
                .with(header, "game.example")
                .with("origin", origin)
                .post("/api/players", "")
        };
        from("http://game.example:8081").ok();
        from("http://game.example.elsewhere.example").error(403, "crossSite");
    }
}

fn message(error: &Value) -> &str {
    error["message"].as_str().unwrap()
}
