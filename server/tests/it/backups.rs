//! Backing a SQLite database up, checking it, and putting it back.

use std::{fs, path::Path, thread};

use crate::support::{Db, Server, augury, complaint};

fn succeed(args: &[&str]) -> String {
    let output = augury(args);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The name and the bytes of each file in a database's folder.
fn files(db: &Db) -> Vec<(String, Vec<u8>)> {
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())
    };
    let mut files =
        Vec::from_iter(fs::read_dir(&db.folder).unwrap().map(|file| read(file.unwrap())));
    files.sort();
    files
}

/// A stopped server's database with one short run in it.
fn played() -> Db {
    let db = Db::sqlite();
    let mut server = Server::start(&db);
    server.player().start("frost-wolf").play(30);
    server.ask_to_stop();
    server.wait();
    db
}

#[test]
fn a_backup_taken_in_mid_play_opens_and_never_replaces_a_file() {
    let (db, copy) = (Db::sqlite(), Db::sqlite());
    let server = Server::start(&db);
    let mut run = server.player().start("frost-wolf");
    run.play(5);
    let backup = ["backup", "--db", &db.address, &copy.address];
    thread::scope(|scope| {
        scope.spawn(|| run.play(50));
        succeed(&backup);
    });
    assert!(complaint(&backup).contains("already exists"));

    assert!(copy.verify()["replayed"].as_u64() >= Some(6));
    let restored = Server::start(&copy);
    run.player.move_to(&restored);
    run.player.adopt(&run.get("")).play(1);
}

#[test]
fn verify_and_backup_change_nothing_whichever_release_wrote_the_file() {
    for (db, runs) in [(played(), 1), (Db::sqlite().holding("0.1.0/mid-fight.sqlite"), 10)] {
        let (before, copy) = (files(&db), Db::sqlite());
        assert_eq!(db.verify()["runs"], runs);
        succeed(&["backup", "--db", &db.address, &copy.address]);
        assert!(files(&db) == before);
        assert_eq!(copy.verify(), db.verify());
        assert_eq!(copy.count("augury_schema"), db.count("augury_schema"));
    }
}

#[test]
fn verify_finds_a_zeroed_page_in_any_table_or_index_and_restore_refuses_it() {
    let (db, target) = (played(), Db::sqlite());
    let whole = fs::read(&db.address).unwrap();
    let pages = db.texts("SELECT rootpage || '' FROM sqlite_schema WHERE rootpage > 0");
    assert!(pages.len() > 20);
    for page in pages {
        let (mut bytes, start) = (whole.clone(), (page.parse::<usize>().unwrap() - 1) * 4096);
        bytes[start..start + 4096].fill(0);
        fs::write(&db.address, bytes).unwrap();
        complaint(&["verify", "--db", &db.address]);
        complaint(&["restore", &db.address, "--db", &target.address]);
        assert_eq!(files(&target), []);
    }
}

#[test]
fn verify_finds_rows_that_are_gone() {
    for loss in ["tokens", "players", "attempts", "steps WHERE sequence > 10", "contents"] {
        let db = played();
        db.execute(&format!("DELETE FROM {loss}"));
        complaint(&["verify", "--db", &db.address]);
    }
}

#[test]
fn restore_after_a_kill_gives_the_backup_and_keeps_what_it_replaced() {
    let (db, copy) = (Db::sqlite(), Db::sqlite());
    let server = Server::start(&db);
    let restore = ["restore", &copy.address, "--db", &db.address, "--json"];
    let mut run = server.player().start("frost-wolf");
    run.play(5);
    succeed(&["backup", "--db", &db.address, &copy.address]);
    let mut backed_up = run.clone();
    run.play(40);
    drop(server);
    let idle = Server::start(&db);
    assert!(complaint(&restore).contains("stop its server first"));
    drop(idle);
    assert!(Path::new(&format!("{}-wal", db.address)).exists());

    let report: serde_json::Value = serde_json::from_str(&succeed(&restore)).unwrap();
    assert_eq!(db.verify()["replayed"], 6);
    assert!(succeed(&["verify", "--db", report["kept"].as_str().unwrap()]).contains("hashes: 46"));
    let server = Server::start(&db);
    backed_up.player.move_to(&server);
    backed_up.play(1);
    assert!(complaint(&["restore", &copy.address, "--db", &copy.address]).contains("itself"));
}

#[test]
fn restore_replaces_a_database_that_is_ruined() {
    let (backup, db) = (played(), Db::sqlite());
    for suffix in ["", "-wal"] {
        fs::write(format!("{}{suffix}", db.address), "ruined ".repeat(2000)).unwrap();
    }
    succeed(&["restore", &backup.address, "--db", &db.address]);
    assert_eq!(db.verify()["replayed"], 31);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_new_database_or_a_released_one() {
    use std::os::unix::fs::PermissionsExt;
    let released = Db::sqlite().holding("0.1.0/database.sqlite");
    fs::set_permissions(&released.address, fs::Permissions::from_mode(0o644)).unwrap();
    for db in [Db::sqlite(), released] {
        let server = Server::start(&db);
        server.player();
        let mode =
            |suffix| fs::metadata(format!("{}{suffix}", db.address)).unwrap().permissions().mode();
        assert_eq!(["", "-wal", "-shm"].map(|suffix| mode(suffix) & 0o777), [0o600; 3]);
    }
}
