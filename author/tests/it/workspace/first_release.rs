//! What release 0.1.0 left in a browser whose storage filled up during its last edit.

use augury_author::{draft::link, load_encounter, srd};
use serde::Deserialize;

use super::{Items, TOOL, Tab, Window};

#[derive(Deserialize)]
struct Recorded {
    local: Items,
    session: Items,
    link: String,
}

fn recorded() -> Recorded {
    serde_json::from_str(include_str!("../../../../tests/releases/0.1.0/designer.json")).unwrap()
}

fn window() -> Window {
    let (window, Recorded { local, session, .. }) = (Window::default(), recorded());
    (window.profile().local, window.profile().millis) = (local, 2e12);
    *window.session.lock().unwrap() = session;
    window
}

#[test]
fn every_draft_opens_with_its_text_and_a_name_of_its_own() {
    let store = Tab::load(window(), "effect").store;
    let mut labels = Vec::new();
    for tool in [TOOL, "campaign", "effect", "site", "party", "monster"] {
        for listed in store.drafts(tool) {
            let record = &recorded().local[&format!("augury.draft.{tool}.{}", listed.id)];
            let record: serde_json::Value = serde_json::from_str(record).unwrap();
            assert_eq!(record["text"], listed.draft.text);
            labels.push(listed.label);
        }
    }
    assert_eq!(
        labels,
        [
            "Fen ambush",
            "Crypt, harder",
            "The first duel",
            "Physical effect, base -20, rank 9",
            "Fire effect, base -12, rank 10",
            "The toll house",
            "Thursday table",
            "Mire Tyrant (2)",
            "Mire Tyrant",
        ]
    );
}

#[test]
fn its_party_its_monsters_and_its_link_still_make_a_fight() {
    let tab = Tab::load(window(), "party");
    assert_eq!(srd::load_party("party", tab.text()).unwrap().len(), 2);
    assert_eq!(
        tab.store.monsters().iter().map(|one| one.creature.hp).collect::<Vec<_>>(),
        [75, 60]
    );
    let text = link::decode(recorded().link.strip_prefix("#encounter=").unwrap()).unwrap();
    assert_eq!(load_encounter("link", &text).unwrap().name, "Fen ambush");
}

#[test]
fn the_edit_that_it_had_no_room_for_is_saved() {
    let tab = Tab::load(window(), TOOL);
    assert_eq!(tab.second_tab().labels(), ["Fen ambush at dusk", "Crypt, harder"]);
    assert!(tab.versions()[0].starts_with("name: Fen ambush\n"));
}
