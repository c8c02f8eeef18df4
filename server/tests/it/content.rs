//! Serving and publishing a designer's own content.

use std::{fs, path::Path};

use augury_sim::{content::Content, protocol::ScenarioList};

use crate::support::{Db, Server, augury, complaint};

const WOLF: &str = include_str!("../../../public/content/encounters/frost-wolf.yaml");

on_both_databases!(a_run_keeps_its_revision_after_its_files_are_edited_or_gone);

fn write(folder: &Path, name: &str, text: &str) -> String {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join(name), text).unwrap();
    folder.to_str().unwrap().into()
}

fn a_run_keeps_its_revision_after_its_files_are_edited_or_gone(db: &Db) {
    let folder = db.folder.path().join("mine");
    let edition = |name| write(&folder, "den.yaml", &WOLF.replace("Frost Wolf", name));
    let mut run = Server::with(db, &["--content", &edition("Grey Wolf")]).player().start("den");

    let edited = Server::with(db, &["--content", &edition("Red Wolf")]);
    run.player.move_to(&edited);
    assert_eq!(run.player.start("den").content().title, "Red Wolf");
    run.play(1);

    fs::remove_dir_all(folder).unwrap();
    let gone = Server::start(db);
    run.player.move_to(&gone);
    run.play(1);
    assert_eq!(run.content().title, "Grey Wolf");
    let file = run.get("/export").text;
    run.player.import(file.replace(r#""den""#, r#""crypt""#)).error(422, "badSave");
    run.player.import(file).ok();
    assert_eq!(db.verify()["runs"], 3);
}

#[test]
fn broken_content_is_refused_with_its_place_before_the_database_is_touched() {
    let db = Db::sqlite();
    let folder = db.folder.path().join("mine");
    let serve = |content: &str| {
        complaint(&["serve", "--listen", "127.0.0.1:0", "--db", &db.address, "--content", content])
    };
    assert!(serve(folder.to_str().unwrap()).contains("mine"));
    assert!(serve(&write(&folder, "notes.txt", "")).contains("holds no pack or encounter"));
    assert!(
        serve(&write(&folder, "den.yaml", &WOLF.replace("hp: 80", "hp: many")))
            .contains("den.yaml:5")
    );
    assert!(!fs::exists(&db.address).unwrap());
}

#[test]
fn a_published_site_holds_its_pages_and_every_revision_published_to_it() {
    let root = tempfile::tempdir().unwrap();
    let [pages, mine, site] = ["pages", "mine", "site"].map(|name| root.path().join(name));
    write(&pages.join("design"), "index.html", "designer");
    let pages = write(&pages, "index.html", r#"<base href="/">"#);
    let publish = |name| {
        let mine = write(&mine, "den.yaml", &WOLF.replace("Frost Wolf", name));
        let output =
            augury(&["publish", &mine, "--pages", &pages, "--out", site.to_str().unwrap()]);
        assert!(output.status.success(), "{output:?}");
        let list = fs::read(site.join("scenarios.json")).unwrap();
        serde_json::from_slice::<ScenarioList>(&list).unwrap().scenarios[0].revision
    };
    let read = |name: &str| fs::read_to_string(site.join(name)).unwrap();

    for revision in [publish("Grey Wolf"), publish("Red Wolf")] {
        let content: Content =
            serde_json::from_str(&read(&format!("content/{revision}.json"))).unwrap();
        assert_eq!(content.revision(), revision);
    }
    assert_eq!(read("index.html"), r#"<base href="./" data-static>"#);
    assert_eq!(read("design/index.html"), "designer");
    assert!(
        complaint(&["publish", "--pages", &pages, "--out", &pages]).contains("holds other files")
    );
}
