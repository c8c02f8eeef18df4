//! What each release stored must open in every later one.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use augury_author::{draft::link, load_encounter};
use augury_sim::{
    RULES_VERSION,
    protocol::{AttemptPage, EventPage, RunPage},
    run::{Command, RunStatus},
};
use serde_json::Value;

use crate::support::{Db, Player, Reply, Run, Server, augury};

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/releases");
const SCENARIOS: [&str; 3] = ["frost-wolf", "crypt", "campaign"];

#[test]
fn every_kept_release_opens_and_this_one_is_kept() {
    let present = Path::new(RELEASES).join(env!("CARGO_PKG_VERSION"));
    if env::var_os("AUGURY_KEEP_RELEASE").is_some() {
        keep(&present);
    }
    assert!(present.is_dir(), "run this test with AUGURY_KEEP_RELEASE=1");
    for release in fs::read_dir(RELEASES).unwrap() {
        open(&release.unwrap().path());
    }
}

fn keep(release: &Path) {
    assert!(!release.exists(), "what a release stored is never written again");
    fs::create_dir_all(release).unwrap();
    let write = |name: &str, text: &str| fs::write(release.join(name), text).unwrap();
    let db = Db::sqlite();
    let server = Server::start(&db);
    let player = server.player();
    for scenario in SCENARIOS {
        let mut run = player.start(scenario);
        (0..if scenario == "campaign" { 20 } else { 3 }).for_each(|_| play_on(&mut run));
        run.branch(1).ok();
        write(&format!("{scenario}.run.json"), &run.get("/export").text);
    }
    db.execute("DELETE FROM contents WHERE revision NOT IN (SELECT revision FROM runs)");
    succeed(&["backup", "--db", &db.address], release.join("database.sqlite"));
    write("player.txt", player.token.as_ref().unwrap());
    succeed(&["new"], release.join("pack"));
    let crypt = include_str!("../../../public/content/encounters/crypt.yaml");
    write("link.txt", &link::encode(crypt).unwrap());
}

fn open(release: &Path) {
    let read = |name: &str| fs::read_to_string(release.join(name)).unwrap();
    let db = Db::sqlite();
    fs::copy(release.join("database.sqlite"), &db.address).unwrap();
    let server = Server::with(&db, &["--content", release.join("pack").to_str().unwrap()]);
    let mut player = server.stranger();
    player.token = Some(read("player.txt"));

    let stored = player.get("/api/runs").read::<RunPage>().runs;
    assert_eq!(stored.len(), 2 * SCENARIOS.len());
    let stored = stored.iter().map(|run| player.get(&format!("/api/runs/{}", run.run_id)));
    let imported = SCENARIOS.map(|name| import(&player, &read(&format!("{name}.run.json"))));
    for reply in stored.chain(imported) {
        let mut run = player.adopt(&reply);
        let timeline = run.get("/events").read::<EventPage>().steps;
        if reply.ok()["verified"] == true {
            assert!(timeline.iter().map(|step| step.sequence).eq(0..=run.view.sequence));
        }
        for step in timeline {
            assert_eq!(run.get(&format!("/at/{}", step.sequence)).ok()["sequence"], step.sequence);
        }
        play_on(&mut run);
    }
    play_on(&mut player.start("campaign"));
    db.verify();
    load_encounter("link", &link::decode(&read("link.txt")).unwrap()).unwrap();
}

/// A file from older rules is unverified, and has at least its last fight and the others' ends.
fn import(player: &Player, file: &str) -> Reply {
    let (reply, save) = (player.import(file), file.parse::<Value>().unwrap());
    assert_eq!(reply.ok()["verified"], save["rulesVersion"] == RULES_VERSION);
    let run = player.adopt(&reply);
    let timeline = run.get("/events").read::<EventPage>().steps;
    let has = |sequence| timeline.iter().any(|step| step.sequence == sequence);
    assert!((run.view.log_start()..=run.view.sequence).all(has));
    let attempts = run.get("/attempts").read::<AttemptPage>().attempts;
    assert_eq!(attempts.len(), run.view.past_attempts.count as usize);
    assert!(attempts.iter().all(|attempt| has(attempt.ended_at)));
    reply
}

/// Sends the first legal command that keeps the run going.
fn play_on(run: &mut Run) {
    let legal: Vec<Command> = run.get("/legal").read();
    let is_campaign = run.content().is_campaign();
    let keeps_going = |command: &Command| is_campaign || !command.is_automatic();
    run.act(legal.into_iter().find(keeps_going).unwrap());
    assert_eq!(run.view.status, RunStatus::Active);
}

fn succeed(args: &[&str], path: PathBuf) {
    let output = augury(&[args, &[path.to_str().unwrap()]].concat());
    assert!(output.status.success(), "{output:?}");
}
