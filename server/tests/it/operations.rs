//! What an operator relies on: metrics, logs, shutdown and backups.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use augury_sim::run::Command;
use serde_json::{Value, json};

use crate::support::{Db, Server, wait_until};

#[test]
fn metrics_count_commands_and_wrong_predictions() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let mut run = server.player().start("frost-wolf");
    let mut right = run.next_request();
    run.view = run.view.predict(&run.content(), &right.command).unwrap().view.unwrap();
    right.predicted_hash = Some(run.view.hash());
    let mut wrong = run.next_request();
    wrong.predicted_hash = right.predicted_hash;
    for request in [&right, &run.request(Command::Resolve {}), &wrong, &wrong] {
        run.send(request);
    }

    let metrics = server.stranger().get("/metrics").text;
    for line in [
        r#"augury_commands_total{result="accepted"} 2"#,
        r#"augury_commands_total{result="duplicate"} 1"#,
        r#"augury_responses_total{status="422"} 1"#,
        "augury_command_seconds_count 4",
        "augury_predictions_total 2",
        "augury_prediction_mismatches_total 1",
    ] {
        assert!(metrics.lines().any(|found| found == line), "{metrics} lacks {line}");
    }
}

#[test]
fn the_log_is_json_lines_with_no_token_in_them() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--log", "trace"]);
    let player = server.player();
    player.start("frost-wolf").play(1);
    let code = player.post("/api/links", "").ok()["code"].as_str().unwrap().to_owned();
    player.post("/api/links/redeem", json!({ "code": code })).ok();
    player.get(&format!("/?link={code}"));

    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/runs/{id}/commands"));
    assert!(!log.contains(&code) && !log.contains(&player.token.unwrap()));
}

#[test]
fn a_request_under_way_is_answered_before_the_server_stops() {
    let db = Db::sqlite();
    let mut server = Server::start(&db);
    let run = server.player().start("frost-wolf");
    let (path, token) = (run.path("/commands"), run.player.token.as_ref().unwrap());
    let body = json!(run.next_request()).to_string();
    let mut socket = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = format!("authorization: Bearer {token}\r\ncontent-length: {}", body.len());
    write!(socket, "POST {path} HTTP/1.1\r\nexpect: 100-continue\r\n{head}\r\n\r\n").unwrap();
    socket.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.ask_to_stop();
    wait_until(|| server.log().contains("shutting down"));
    socket.write_all(body.as_bytes()).unwrap();
    assert!(std::io::read_to_string(socket).unwrap().starts_with("HTTP/1.1 200"));
    assert!(server.wait().success());
    assert_eq!(db.verify()["replayed"], 2);
}
