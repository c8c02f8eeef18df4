//! Nothing acknowledged is lost, and nothing applies twice, whatever fails.

use std::{
    sync::{Barrier, mpsc},
    thread,
};

use augury_sim::protocol::{CommandRequest, Receipt};
use serde_json::json;

use crate::support::{Db, Run, Server, new_id};

on_both_databases!(
    a_killed_server_loses_nothing,
    killing_one_of_two_servers_loses_nothing,
    two_servers_racing_on_one_run_accept_exactly_one_command,
    two_servers_given_one_request_apply_it_once,
    a_lost_database_is_a_503_until_it_returns,
);

/// A player who resends whatever got no answer, and remembers every receipt.
struct Client {
    run: Run,
    unanswered: Option<CommandRequest>,
    acknowledged: Vec<(CommandRequest, Receipt)>,
}

impl Client {
    fn new(server: &Server) -> Self {
        Self {
            run: server.player().start("frost-wolf"),
            unanswered: None,
            acknowledged: Vec::new(),
        }
    }

    /// Whether the command was acknowledged.
    fn act(&mut self) -> bool {
        let request = self.unanswered.take().unwrap_or_else(|| self.run.next_request());
        match self.run.try_send(&request) {
            Ok(reply) if reply.status != 503 => {
                let receipt = self.run.follow(&reply);
                self.acknowledged.push((request, receipt));
            }
            _ => self.unanswered = Some(request),
        }
        self.unanswered.is_none()
    }

    /// Gives the length of its journal.
    fn audit(&mut self, server: &Server) -> usize {
        self.run.player.move_to(server);
        assert!(self.act());
        for (sequence, (request, first)) in (1..).zip(&self.acknowledged) {
            let expected = Receipt { duplicate: true, sequence, ..first.clone() };
            assert_eq!(self.run.send(request).read::<Receipt>(), expected);
        }
        self.run.assert_current();
        self.acknowledged.len() + 1
    }
}

fn audit(db: &Db, clients: &mut [Client]) {
    let server = Server::start(db);
    let entries: usize = clients.iter_mut().map(|client| client.audit(&server)).sum();
    assert_eq!(db.verify()["replayed"], entries);
}

/// Plays every client flat out, and kills the server after `acknowledgements` more.
fn kill_under_load(server: Server, clients: &mut [Client], acknowledgements: usize) {
    let (tell, told) = mpsc::channel();
    thread::scope(|scope| {
        for client in clients {
            client.run.player.move_to(&server);
            let tell = tell.clone();
            scope.spawn(move || while client.act() && tell.send(()).is_ok() {});
        }
        drop(tell);
        assert_eq!(told.iter().take(acknowledgements).count(), acknowledgements);
        drop(server);
    });
}

fn survive_kills(db: &Db, kills: usize) {
    let mut clients = crowd(&Server::start(db));
    // The runs are pinned, so a restart need not spend its time compiling every shipped pack.
    let little = ["--content", concat!(env!("CARGO_MANIFEST_DIR"), "/../author/starter")];
    for kill in 0..kills {
        kill_under_load(Server::with(db, &little), &mut clients, 1 + kill * 17 % 50);
    }
    audit(db, &mut clients);
}

fn crowd(server: &Server) -> Vec<Client> {
    (0..8).map(|_| Client::new(server)).collect()
}

fn a_killed_server_loses_nothing(db: &Db) {
    survive_kills(db, 3);
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn a_hundred_kills_lose_nothing() {
    survive_kills(&Db::sqlite(), 100);
}

fn killing_one_of_two_servers_loses_nothing(db: &Db) {
    let (doomed, survivor) = (Server::start(db), Server::start(db));
    let (mut moved, mut stayed) = (crowd(&survivor), crowd(&survivor));
    // The survivor now holds heads that the other server is about to leave behind.
    assert!(moved.iter_mut().all(Client::act));
    thread::scope(|scope| {
        scope.spawn(|| (0..5).for_each(|_| assert!(stayed.iter_mut().all(Client::act))));
        kill_under_load(doomed, &mut moved, 40);
    });
    for client in &mut moved {
        client.audit(&survivor);
    }
    moved.append(&mut stayed);
    audit(db, &mut moved);
}

/// Does two things at the same instant.
fn race<T: Send>(run: impl Fn(usize) -> T + Sync) -> [T; 2] {
    let gun = Barrier::new(2);
    let start = |lane| {
        gun.wait();
        run(lane)
    };
    thread::scope(|scope| {
        [0, 1].map(|lane| scope.spawn(move || start(lane))).map(|thread| thread.join().unwrap())
    })
}

fn through(run: &Run, server: &Server) -> Run {
    let mut run = run.clone();
    run.player.move_to(server);
    run
}

fn two_servers_racing_on_one_run_accept_exactly_one_command(db: &Db) {
    drop(Server::start(db));
    let servers = race(|_| Server::start(db));
    let mut run = servers[0].player().start("frost-wolf");
    for _ in 0..30 {
        let mut replies = race(|lane| through(&run, &servers[lane]).send(&run.next_request()));
        replies.sort_by_key(|reply| reply.status);
        let winner = run.follow(&replies[0]);
        assert_eq!(replies[1].error(409, "stale")["hash"], json!(winner.hash));
    }
    assert_eq!(db.verify()["replayed"], 31);
}

fn two_servers_given_one_request_apply_it_once(db: &Db) {
    let servers = race(|_| Server::start(db));
    let mut run = servers[0].player().start("frost-wolf");
    for _ in 0..10 {
        let request = run.next_request();
        let replies = race(|lane| through(&run, &servers[lane]).send(&request));
        let [one, other] = replies.map(|reply| run.follow(&reply));
        assert_eq!(one, Receipt { duplicate: !other.duplicate, ..other });

        let create = json!({ "commandId": new_id(), "scenario": "frost-wolf" });
        let [one, other] =
            race(|lane| through(&run, &servers[lane]).player.post("/api/runs", &create).ok());
        assert_eq!(one, other);
    }
    assert_eq!(db.verify()["runs"], 11);
}

fn a_lost_database_is_a_503_until_it_returns(db: &Db) {
    let server = Server::start(db);
    let mut client = Client::new(&server);
    assert!(client.act());
    db.lose(|| {
        assert!(!client.act());
        client.run.send(client.unanswered.as_ref().unwrap()).error(503, "unavailable");
        server.stranger().get("/healthz").error(503, "unavailable");
    });
    assert!(client.act());
    server.stranger().get("/healthz").ok();
    drop(server);
    audit(db, &mut [client]);
}

#[test]
fn a_full_disk_is_a_503_and_acknowledges_nothing_unstored() {
    let db = Db::sqlite();
    let mut server = Server::start(&db);
    let mut client = Client::new(&server);
    server.ask_to_stop();
    server.wait();

    let server = Server::on_a_small_disk(&db);
    client.run.player.move_to(&server);
    server.stranger().get("/healthz").ok();
    assert!((0..1000).any(|_| !client.act()), "the disk never filled");
    assert!(!client.acknowledged.is_empty());
    server.stranger().get("/healthz").error(503, "unavailable");
    drop(server);
    audit(&db, &mut [client]);
}
