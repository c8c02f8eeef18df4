//! The HTTP contract, for callers who keep to it.

use augury_sim::{
    combat::Outcome,
    protocol::{AttemptPage, EventPage, Head, Receipt, RunPage},
    run::{Command, RunStatus},
};
use serde_json::json;

use crate::support::{Db, Server, new_id};

on_both_databases!(
    every_scenario_can_be_played_from_its_legal_commands,
    a_repeated_id_gets_its_first_answer_even_after_a_restart,
    a_right_prediction_spares_the_view_and_a_wrong_one_gets_it,
    events_and_attempts_come_in_pages,
    runs_are_listed_newest_first_in_pages,
    a_token_is_a_cookie_too_and_is_stored_hashed,
    a_browser_becomes_a_player_only_once,
    no_response_holds_a_secret,
);

fn every_scenario_can_be_played_from_its_legal_commands(db: &Db) {
    let server = Server::start(db);
    let player = server.player();
    let list = player.get("/api/scenarios").ok();
    let names = list["scenarios"].as_array().unwrap().iter();
    let names: Vec<_> = names.map(|scenario| scenario["scenario"].as_str().unwrap()).collect();
    assert!(names.contains(&"frost-wolf") && names.contains(&"crypt"), "{names:?}");
    for name in &names {
        let mut run = player.start(name);
        for _ in 0..8 {
            let legal: Vec<Command> = run.get("/legal").read();
            let Some(command) = legal.into_iter().next() else { break };
            assert_eq!(run.act(command).hash, run.view.hash());
        }
        if run.view.status == RunStatus::Active {
            run.act(Command::AbandonRun {});
        }
        assert_eq!(run.get("/legal").ok(), json!([]));
    }
    assert_eq!(db.verify()["runs"], names.len());
}

fn a_repeated_id_gets_its_first_answer_even_after_a_restart(db: &Db) {
    let server = Server::start(db);
    let player = server.player();
    let create = json!({ "commandId": new_id(), "scenario": "frost-wolf" });
    let created = player.post("/api/runs", &create);
    let mut run = player.adopt(&created);
    let request = run.next_request();
    let first = run.follow(&run.send(&request));
    assert!(!first.duplicate);
    run.play(2);
    let repeat = Receipt { duplicate: true, ..first };
    assert_eq!(run.send(&request).read::<Receipt>(), repeat);

    drop(server);
    let server = Server::start(db);
    run.player.move_to(&server);
    assert_eq!(run.send(&request).read::<Receipt>(), repeat);
    assert_eq!(run.player.post("/api/runs", &create).ok(), created.ok());

    // Up to date and legal, so only its id is wrong.
    let mut reused = run.request(Command::Retreat {});
    reused.command_id = request.command_id;
    run.send(&reused).error(409, "idReused");
    let other = json!({ "commandId": create["commandId"], "scenario": "crypt" });
    run.player.post("/api/runs", other).error(409, "idReused");
    run.assert_current();
}

fn a_right_prediction_spares_the_view_and_a_wrong_one_gets_it(db: &Db) {
    let server = Server::start(db);
    let mut run = server.player().start("frost-wolf");
    let mut request = run.next_request();
    let prediction = run.view.predict(&run.content(), &request.command).unwrap();
    run.view = prediction.view.unwrap();
    request.predicted_hash = Some(run.view.hash());
    let receipt: Receipt = run.send(&request).read();
    assert_eq!((receipt.view, receipt.events), (None, prediction.events));

    let mut request = run.next_request();
    request.predicted_hash = Some(run.view.hash());
    assert_eq!(run.follow(&run.send(&request)).sequence, 2);
}

fn events_and_attempts_come_in_pages(db: &Db) {
    let server = Server::start(db);
    let mut run = server.player().start("frost-wolf");
    let receipts: Vec<_> = (0..205).map(|_| run.act(Command::Restart {})).collect();

    let first: EventPage = run.get("/events").read();
    assert_eq!((first.steps[0].sequence, first.next), (0, Some(199)));
    let second: EventPage = run.get("/events?after=199").read();
    assert_eq!(second.next, None);
    let steps = first.steps.iter().chain(&second.steps).skip(1);
    assert!(steps.map(|step| &step.events).eq(receipts.iter().map(|receipt| &receipt.events)));
    assert_eq!(run.get("/events?after=205").ok()["steps"], json!([]));

    let first: AttemptPage = run.get("/attempts?node=fight").read();
    let second: AttemptPage = run.get("/attempts?after=200").read();
    assert_eq!((first.next, second.next), (Some(200), None));
    let attempts = first.attempts.iter().chain(&second.attempts);
    assert!(attempts.map(|attempt| attempt.combat_id).eq(1..=205));
    assert_eq!(run.get("/attempts?node=else%00where").ok()["attempts"], json!([]));

    assert_eq!(Some(run.get("/at/7").read::<Head>().view), receipts[6].view);
    run.get("/at/206").error(404, "noSequence");
}

fn runs_are_listed_newest_first_in_pages(db: &Db) {
    let server = Server::start(db);
    let player = server.player();
    let crypt = player.start("crypt");
    let mut runs: Vec<_> = (0..51).map(|_| player.start("frost-wolf")).collect();
    runs[50].act(Command::AbandonRun {});
    server.player().start("frost-wolf");

    let first: RunPage = player.get("/api/runs").read();
    let second: RunPage = player.get(&format!("/api/runs?before={}", first.next.unwrap())).read();
    let listed = first.runs.iter().chain(&second.runs).map(|run| run.run_id);
    assert!(listed.eq(runs.iter().rev().chain([&crypt]).map(|run| run.id)));
    assert_eq!(second.next, None);
    let newest = &first.runs[0];
    assert_eq!((newest.status, newest.sequence), (RunStatus::Abandoned, 1));
    assert_eq!(newest.title, "Frost Wolf");
    assert_eq!(player.get("/api/runs?scenario=crypt").read::<RunPage>().runs.len(), 1);

    // Times are in milliseconds, so the others are put well before it.
    db.execute("UPDATE steps SET written_at = 1000");
    crypt.clone().act(Command::Retreat {});
    let first: RunPage = player.get("/api/runs?order=played").read();
    let second: RunPage =
        player.get(&format!("/api/runs?order=played&before={}", first.next.unwrap())).read();
    let listed = first.runs.iter().chain(&second.runs).map(|run| run.run_id);
    assert!(listed.eq([&crypt].into_iter().chain(runs.iter().rev()).map(|run| run.id)));
    assert_eq!(
        (first.runs[0].outcome, first.runs[0].started_at),
        (Some(Outcome::Abandoned), Some(1000))
    );
}

fn a_token_is_a_cookie_too_and_is_stored_hashed(db: &Db) {
    let server = Server::start(db);
    let reply = server.stranger().post("/api/players", "");
    let token = reply.ok()["token"].as_str().unwrap().to_owned();
    let (cookie, attributes) = reply.header("set-cookie").split_once(';').unwrap();
    assert!(cookie.ends_with(&token));
    assert!(attributes.contains("HttpOnly") && !attributes.contains("Secure"));

    let browser = server.stranger().with("cookie", &format!("theme=dark; {cookie}"));
    browser.start("frost-wolf").assert_current();
    let renewed = browser.with("x-forwarded-proto", "https").get("/api/runs");
    assert!(renewed.header("set-cookie").starts_with(cookie));
    assert!(renewed.header("set-cookie").ends_with("Secure"));

    let mut thief = server.stranger();
    thief.token = db.texts("SELECT hash FROM tokens").pop();
    assert!(thief.token.as_ref().is_some_and(|stored| !stored.contains(&token)));
    thief.get("/api/runs").error(401, "noPlayer");
}

fn a_browser_becomes_a_player_only_once(db: &Db) {
    let server = Server::start(db);
    let ensure = |cookie: &str| {
        server.stranger().with("cookie", cookie).call("PUT", "/api/players", String::new()).unwrap()
    };
    let first = ensure("augury_player=forgotten");
    assert_eq!(first.ok()["created"], true);
    let (cookie, _) = first.header("set-cookie").split_once(';').unwrap();
    let again = ensure(cookie);
    assert_eq!((&again.ok()["created"], again.header("set-cookie")), (&json!(false), ""));
    assert_eq!(db.texts("SELECT hash FROM tokens").len(), 1);
}

fn no_response_holds_a_secret(db: &Db) {
    let server = Server::start(db);
    let player = server.player();
    let sealed = json!({ "commandId": new_id(), "scenario": "frost-wolf", "dice": "sealed" });
    let mut replies = vec![player.post("/api/runs", &sealed), player.post("/api/runs", &sealed)];
    let mut run = player.adopt(&replies[0]);
    let (request, stale) = (run.next_request(), run.next_request());
    replies.extend([run.send(&request), run.send(&request), run.send(&stale)]);
    run.follow(&replies[2]);
    for copy in [run.branch(1), run.get("/export")] {
        assert!(copy.error(422, "refused")["message"].as_str().unwrap().contains("sealed dice"));
    }
    assert_eq!(player.get("/api/runs").ok()["runs"][0]["exportable"], false);
    run.act(Command::AbandonRun {});
    replies.push(run.branch(1));
    assert_eq!(run.view.attempt.as_ref().unwrap().dice, None);
    replies.extend(["", "/legal", "/events", "/attempts", "/at/0"].map(|rest| run.get(rest)));
    replies.extend([player.get("/api/runs"), player.import(run.get("/export").text)]);

    for entry in db.entries() {
        let entry: serde_json::Value = serde_json::from_str(&entry.text).unwrap();
        let key = entry["state"]["secrets"]["stream"]["key"].as_str().unwrap();
        for secret in [key, entry["privateHash"].as_str().unwrap(), "secrets"] {
            let leak = replies.iter().find(|reply| reply.text.contains(secret));
            assert!(leak.is_none(), "{secret} is in {leak:?}");
        }
    }
}
