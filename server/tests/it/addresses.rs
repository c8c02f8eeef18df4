//! What `--db` takes, and TLS to PostgreSQL.

use std::{env, fs, process::Command};

use crate::support::{AUGURY, Db, Server, augury, complaint};

#[test]
fn a_database_that_cannot_be_used_is_named_and_left_alone() {
    let db = Db::sqlite();
    assert!(complaint(&["verify", "--db", &db.address]).contains("cannot open"));
    assert!(!fs::exists(&db.address).unwrap());

    let notes = "These are my notes, and no database at all.";
    fs::write(&db.address, notes).unwrap();
    let serve = ["serve", "--listen", "127.0.0.1:0", "--db", &db.address];
    assert!(complaint(&serve).contains("not a database"));
    assert_eq!(fs::read_to_string(&db.address).unwrap(), notes);
}

#[test]
fn a_password_is_never_a_files_name_or_in_a_message() {
    let folder = tempfile::tempdir().unwrap();
    // A folder with no socket in it stands for a server that is down.
    let nowhere = folder.path().display();
    for address in [
        "mysql://me:hunter2@127.0.0.1/db".into(),
        "jdbc:postgresql://127.0.0.1/db?password=hunter2".into(),
        "postgres://me:hunter2@127.0.0.1:port/db".into(),
        "me:hunter2@127.0.0.1".into(),
        "Host=127.0.0.1;Password=hunter2".into(),
        format!("host={nowhere} user=me password=hunter2"),
        format!("host={nowhere} password=hunter2://x"),
        format!("host={nowhere} password=my hunter2=x"),
    ] {
        let mut serve = Command::new(AUGURY);
        serve.args(["serve", "--listen", "127.0.0.1:0", "--db", &address]).current_dir(&folder);
        let output = serve.output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{address}");
        assert!(!format!("{output:?}").contains("hunter2"), "{output:?}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{address}");
    }
}

#[test]
#[ignore = "needs AUGURY_TEST_POSTGRES: ./x test sets it"]
fn each_sslmode_encrypts_and_checks_what_it_promises() {
    let mut db = Db::postgres();
    let (url, folder) = (db.address.clone(), env::var("AUGURY_TEST_CERTIFICATES").unwrap());
    let (port, name) = url.rsplit_once(':').unwrap().1.split_once('/').unwrap();
    // The server's certificate is for 127.0.0.1.
    let settings = |host: &str, tls: &str| {
        let tls = tls.replace("sslrootcert=", &format!("sslrootcert={folder}/"));
        format!("host={host} hostaddr=127.0.0.1 port={port} user=augury dbname={name} {tls}")
    };
    for (address, is_encrypted) in [
        (format!("{url}?sslmode=disable&application_name=0"), "false"),
        (format!("{url}?application_name=1"), "true"),
        (format!("{url}?sslmode=require&application_name=2"), "true"),
        (
            format!("{url}?sslmode=verify-full&sslrootcert={folder}/issuer.crt&application_name=3"),
            "true",
        ),
        (
            settings(
                "other.invalid",
                "sslmode=verify-ca sslrootcert=issuer.crt application_name=4",
            ),
            "true",
        ),
    ] {
        let label = address.chars().last().unwrap();
        db.address = address;
        let server = Server::start(&db);
        db.address.clone_from(&url);
        server.player().start("frost-wolf").play(1);
        let select = "SELECT DISTINCT ssl::text FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)";
        assert_eq!(
            db.texts(&format!("{select} WHERE application_name = '{label}'")),
            [is_encrypted]
        );
    }
    assert!(
        augury(&["verify", "--db", &settings("127.0.0.1", "sslmode=require")]).status.success()
    );
    for (host, tls, cause) in [
        ("other.invalid", "sslmode=verify-full sslrootcert=issuer.crt", "not valid for name"),
        ("127.0.0.1", "sslmode=verify-full", "UnknownIssuer"),
        ("127.0.0.1", "sslmode=require sslrootcert=stranger.crt", "UnknownIssuer"),
        ("127.0.0.1", "sslmode=verify-ca sslrootcert=missing.crt", "cannot read"),
        ("127.0.0.1", "sslmode=on", "sslmode is one of"),
    ] {
        let said = complaint(&["verify", "--db", &settings(host, tls)]);
        assert!(said.contains(cause), "{said} lacks {cause}");
    }
}
