//! Links, devices and cookies.

use augury_sim::protocol::DeviceList;
use serde_json::{Value, json};

use crate::support::{Db, Player, Server, new_id};

on_both_databases!(
    a_link_carries_a_player_to_another_device,
    a_link_works_for_one_device_which_may_resend,
    an_unlinked_device_is_shut_out_at_once,
);

const REDEEM: &str = "/api/links/redeem";

fn link(player: &Player) -> Value {
    json!({ "code": player.post("/api/links", "").ok()["code"] })
}

fn a_link_carries_a_player_to_another_device(db: &Db) {
    let server = Server::start(db);
    let (desk, phone) = (server.player(), server.player());
    let (mut run, begun_on_phone) = (desk.start("frost-wolf"), phone.start("crypt"));
    let (replaced, _) = (link(&desk), link(&desk));
    phone.post(REDEEM, replaced).error(404, "noLink");

    run.player = phone.linked_to(&desk);
    run.play(1);
    assert_eq!(desk.get(&run.path("")).ok()["sequence"], 1);
    desk.get(&begun_on_phone.path("")).ok();
    assert_eq!(desk.get("/api/devices").read::<DeviceList>().devices.len(), 2);
    db.verify();

    let old = link(&desk);
    db.execute("UPDATE links SET expires_at = expires_at - 86400000");
    server.stranger().post(REDEEM, old).error(404, "noLink");
}

fn a_link_works_for_one_device_which_may_resend(db: &Db) {
    let server = Server::start(db);
    let owner = server.player();
    let plain = link(&owner);
    owner.post(REDEEM, &plain).ok();
    let request = |id| json!({ "code": plain["code"], "commandId": id });
    let (mut phone, id) = (server.stranger(), new_id());
    let first = phone.post(REDEEM, request(id)).ok();
    assert_eq!(phone.post(REDEEM, request(id)).ok(), first);
    phone.token = first["token"].as_str().map(String::from);
    assert_eq!(phone.post(REDEEM, &plain).ok(), first);

    for late in [server.stranger(), server.player()] {
        late.post(REDEEM, &plain).error(404, "noLink");
        late.post(REDEEM, request(new_id())).error(404, "noLink");
    }
    assert_eq!(owner.get("/api/devices").read::<DeviceList>().devices.len(), 2);
}

fn an_unlinked_device_is_shut_out_at_once(db: &Db) {
    let server = Server::start(db);
    let owner = server.player();
    let agent = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0 <b>";
    let mut run = owner.start("frost-wolf");
    run.player = server.stranger().with("user-agent", agent).linked_to(&owner);
    run.play(1);
    let way_back = link(&run.player);

    let devices = owner.get("/api/devices").read::<DeviceList>().devices;
    let seen = Vec::from_iter(devices.iter().map(|device| (&*device.name, device.current)));
    assert_eq!(seen, [("A program", true), ("Firefox on Android", false)]);
    let [own, phone] = [0, 1].map(|index| format!("/api/devices/{}", devices[index].id));
    server.player().delete(&phone).error(404, "noDevice");
    assert_eq!(owner.delete(&phone).status, 204);

    run.send(&run.next_request()).error(401, "noPlayer");
    run.player.post(REDEEM, way_back).error(404, "noLink");
    owner.delete(&own).error(422, "refused");
    assert_eq!(owner.get(&run.path("")).ok()["sequence"], 1);
}

#[test]
fn two_databases_on_one_host_keep_their_own_cookies_and_read_a_released_one() {
    let (one, other) = (Db::sqlite(), Db::sqlite());
    let servers = [Server::start(&one), Server::start(&other)];
    let run = servers[0].player().start("frost-wolf");
    let mut jar = vec![format!("augury_player={}", run.player.token.as_ref().unwrap())];
    let mut visit = |server: &Server, method, path| {
        let browser = server.stranger().with("cookie", &jar.join("; "));
        let reply = browser.call(method, path, String::new()).unwrap();
        if let Some((cookie, _)) = reply.header("set-cookie").split_once(';') {
            jar.retain(|kept| kept.split('=').next() != cookie.split('=').next());
            jar.push(cookie.into());
        }
        reply.ok()
    };
    assert_eq!(visit(&servers[1], "PUT", "/api/players")["created"], true);
    for _ in 0..2 {
        assert_eq!(visit(&servers[0], "GET", "/api/runs")["runs"][0]["runId"], json!(run.id));
        assert_eq!(visit(&servers[1], "GET", "/api/runs")["runs"], json!([]));
    }
    assert_eq!(jar.len(), 3);
}
