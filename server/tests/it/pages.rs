//! The client's files.

use std::fs;

use crate::support::{Db, Server, augury};

const WASM: &str = "play-0123456789abcdef_bg.wasm";

fn serve_pages(db: &Db) -> Server {
    let pages = db.folder.path().join("pages");
    fs::create_dir_all(pages.join("design")).unwrap();
    let packed = [format!("{WASM}.br"), format!("{WASM}.gz")];
    for name in ["index.html", "design/index.html", "boot.js", ".env", WASM, &packed[0], &packed[1]]
    {
        fs::write(pages.join(name), name).unwrap();
    }
    Server::with(db, &["--pages", pages.to_str().unwrap()])
}

#[test]
fn a_page_route_gets_its_index_under_a_strict_policy_and_nothing_else_does() {
    let db = Db::sqlite();
    let server = serve_pages(&db);
    let browser = server.stranger();
    for (path, file) in [
        ("/", "index.html"),
        ("/play/frost-wolf", "index.html"),
        ("/play/v1.2", "index.html"),
        ("/design", "design/index.html"),
        ("/design/?link=1", "design/index.html"),
    ] {
        let page = browser.get(path);
        assert_eq!(
            (page.status, &*page.text, page.header("content-type")),
            (200, file, "text/html")
        );
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("'unsafe-"));
    }
    assert!(browser.get("/design").address.ends_with("/design/"));
    for path in
        ["/old-0123456789abcdef.js", "/../augury.db", "/%2e%2e/augury.db", "/.env", "/api/x"]
    {
        browser.get(path).error(404, "notFound");
    }
}

#[test]
fn only_a_file_named_by_its_hash_is_cached_without_asking() {
    let db = Db::sqlite();
    let server = serve_pages(&db);
    let browser = server.stranger();
    assert!(browser.get(&format!("/{WASM}")).header("cache-control").contains("immutable"));
    assert_eq!(browser.get("/api/scenarios").header("cache-control"), "no-store");

    let first = browser.get("/boot.js");
    assert_eq!(first.header("cache-control"), "no-cache");
    let returning = browser.with("if-none-match", first.header("etag"));
    assert_eq!(returning.get("/boot.js").status, 304);
    fs::write(db.folder.path().join("pages/boot.js"), "newer").unwrap();
    assert_eq!(returning.get("/boot.js").text, "newer");
}

#[test]
fn a_file_comes_in_the_smallest_encoding_that_the_browser_accepts() {
    let db = Db::sqlite();
    let server = serve_pages(&db);
    for (accepted, encoding, suffix) in [
        ("gzip, deflate, br", "br", ".br"),
        ("br;q=0, gzip;q=0.5", "gzip", ".gz"),
        ("identity", "", ""),
    ] {
        let file = server.stranger().with("accept-encoding", accepted).get(&format!("/{WASM}"));
        assert_eq!(file.text, format!("{WASM}{suffix}"));
        assert_eq!(file.header("content-encoding"), encoding);
        assert_eq!(file.header("content-type"), "application/wasm");
    }
}

#[test]
fn the_index_finds_its_base_from_any_address_so_a_proxy_may_add_a_sub_path() {
    let db = Db::sqlite();
    let server = serve_pages(&db);
    fs::write(db.folder.path().join("pages/index.html"), r#"<base href="/">"#).unwrap();
    for (path, base) in [("/", "./"), ("/play/crypt?new", "./../"), ("/play/crypt/", "./../../")] {
        assert_eq!(server.stranger().get(path).text, format!(r#"<base href="{base}">"#));
    }
}

#[test]
fn pages_beside_the_database_never_include_it_a_backup_or_the_content() {
    let db = Db::sqlite();
    let place = |name| db.folder.path().join(name).to_str().unwrap().to_owned();
    assert!(augury(&["new", &place("pack")]).status.success());
    fs::write(place("app.js"), "mine").unwrap();
    let server = Server::with(&db, &["--pages", &place(""), "--content", &place("pack")]);
    server.player().start("campaign");
    assert!(augury(&["backup", "--db", &db.address, &place("monday.json")]).status.success());

    assert_eq!(server.stranger().get("/app.js").text, "mine");
    for name in ["augury.db", "augury.db-wal", "augury.db-shm", "monday.json", "pack/story.yaml"] {
        assert!(fs::exists(place(name)).unwrap());
        server.stranger().get(&format!("/{name}")).error(404, "notFound");
    }
}
