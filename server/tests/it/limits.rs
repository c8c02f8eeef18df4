//! What one visitor can and cannot take, under the default settings.

use std::{
    io::{self, Read, Write},
    net::TcpStream,
    time::Duration,
};

use crate::support::{Db, Player, Server, new_id};

fn connect(server: &Server) -> TcpStream {
    let socket = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    socket
}

/// Promises `length` bytes of an import, and sends none.
fn begin_upload(server: &Server, player: &Player, length: usize) -> TcpStream {
    let (mut socket, token) = (connect(server), player.token.as_ref().unwrap());
    let head = format!(
        "authorization: Bearer {token}\r\nexpect: 100-continue\r\ncontent-length: {length}"
    );
    write!(socket, "POST /api/imports?commandId={} HTTP/1.1\r\n{head}\r\n\r\n", new_id()).unwrap();
    socket
}

fn status(mut socket: TcpStream) -> String {
    let mut line = [0; "HTTP/1.1 200".len()];
    socket.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into()
}

fn players_made(caller: impl Fn(u32) -> Player) -> usize {
    (0..100).take_while(|index| caller(*index).post("/api/players", "").status == 200).count()
}

#[test]
fn a_player_who_goes_too_fast_slows_nobody_else() {
    let db = Db::sqlite();
    let server = Server::with(&db, &["--rate-limit", "3"]);
    let (hasty, calm) = (server.player(), server.player());
    let mut replies = (0..1000).map(|_| hasty.get("/api/runs"));
    let refusal = replies.find(|reply| reply.status != 200).unwrap();
    refusal.error(429, "tooFast");
    assert_eq!(refusal.header("retry-after"), "1");
    calm.start("frost-wolf");
}

#[test]
fn one_address_makes_a_classroom_of_players_and_no_more_unless_the_rate_is_raised() {
    let db = Db::sqlite();
    let from = |server: &Server, hops: String| server.stranger().with("x-forwarded-for", &hops);
    let server = Server::with_default_limits(&db, &[]);
    let made = players_made(|index| from(&server, format!("192.0.2.{index}")));
    assert!((60..70).contains(&made), "{made}");
    let refusal = server.stranger().post("/api/players", "").error(429, "tooFast");
    assert!(refusal["message"].as_str().unwrap().contains("new players"), "{refusal}");

    let raised = Server::with(&db, &["--rate-limit", "200"]);
    assert_eq!(players_made(|_| raised.stranger()), 100);

    let proxied = Server::with_default_limits(&db, &["--behind-proxy"]);
    assert_eq!(players_made(|index| from(&proxied, format!("192.0.2.{index}"))), 100);
    assert!(
        players_made(|index| from(&proxied, format!("192.0.2.{index}, 2001:db8::{index}"))) < 70
    );
}

#[test]
fn quiet_connections_and_stalled_uploads_are_closed_and_hold_nobody_up() {
    let db = Db::sqlite();
    let server = Server::with_default_limits(&db, &[]);
    let (silent, staller) = (connect(&server), server.player());
    assert_eq!(status(begin_upload(&server, &server.player(), 97 << 20)), "413");
    let stalled = [0, 1, 2, 3].map(|_| begin_upload(&server, &staller, 1 << 20));
    for mut socket in &stalled {
        socket.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    }
    assert!(staller.import("").text.contains("imports and exports at once"));

    let run = server.player().start("frost-wolf");
    run.player.import(run.get("/export").text).ok();
    assert_eq!(stalled.map(status), ["408"; 4]);
    io::read_to_string(silent).unwrap();
    staller.import("").error(400, "malformed");
}
