//! Edits by form that other parts of a file depend on.

use augury_author::{
    KeyPath,
    draft::{Draft, Value, rename::Named, site},
    load_encounter,
    site::load_site,
};

const TAVERN: &str = include_str!("../../../public/content/sites/tavern.yaml");
const LAIR: &str = include_str!("../../../public/content/encounters/lair.yaml");

type NewPart = fn(&Value, &KeyPath) -> Value;

fn sound_site(text: &str, change: impl FnOnce(&mut Value)) -> String {
    let text = Draft::parse(text).unwrap().edit(change);
    load_site("", &text, |_| None).unwrap_or_else(|faults| panic!("{faults}"));
    text
}

fn role(index: usize) -> KeyPath {
    KeyPath::of("roles").index(index)
}

#[test]
fn a_renamed_role_is_followed_by_its_references_and_mentions() {
    let rename =
        |file: &mut Value| Named::Role.rename(file, &role(0).key("roleId"), "host").unwrap();
    assert_eq!(sound_site(TAVERN, rename), TAVERN.replace("keeper", "host"));
}

#[test]
fn a_renamed_zone_is_followed_by_the_routines() {
    let bar = KeyPath::of("space").key("sightlineZones").index(0).key("name");
    let text = sound_site(TAVERN, |file| Named::Zone.rename(file, &bar, "Taps").unwrap());
    assert_eq!(text, TAVERN.replace("Bar", "Taps"));
}

#[test]
fn a_renamed_action_is_followed_by_its_multiattack() {
    let text = Draft::parse(LAIR).unwrap().edit(|file| {
        let actions = file.item_paths(&KeyPath::of("monsters").index(0).key("actions"));
        let mut names = actions.iter().map(|action| action.key("name"));
        let bite = names.find(|name| file.get(name) == Some(&Value::text("Bite"))).unwrap();
        Named::Action.rename(file, &bite, "Maw").unwrap();
    });
    assert!(text.contains("{ action: Maw }"), "{text}");
    load_encounter("", &text).unwrap();
}

#[test]
fn a_name_that_is_taken_or_is_no_id_changes_nothing() {
    for name in ["cook", "", "inn/keeper"] {
        let mut file = Value::parse(TAVERN).unwrap();
        assert!(Named::Role.rename(&mut file, &role(0).key("roleId"), name).is_err());
        assert_eq!(Some(file), Value::parse(TAVERN));
    }
}

#[test]
fn every_part_added_to_a_site_leaves_it_sound() {
    let triangles = KeyPath::of("triangles");
    let parts: [(_, NewPart); 6] = [
        (triangles.clone(), site::new_triangle),
        (KeyPath::of("roles"), site::new_role),
        (KeyPath::of("space").key("sightlineZones"), site::new_zone),
        (role(0).key("routineTemplate"), site::new_stop),
        (role(0).key("relationshipConstraints"), site::new_relationship),
        (triangles.index(1).key("relationshipConstraints"), site::new_relationship),
    ];
    for (list, new) in parts {
        (0..4).fold(TAVERN.to_owned(), |text, _| {
            sound_site(&text, |file| file.push(&list, new(file, &list)))
        });
    }
}
