//! A broken pack is refused with every cause and its place.

use augury_author::{
    Severity,
    pack::{Pack, PackFiles, starter},
};

use super::game::files;

/// Each error as `file: path: message`.
fn faults_of(files: &PackFiles) -> Vec<String> {
    let faults = Pack::load("", files).expect_err("the pack is broken");
    let errors = faults.iter().filter(|each| each.severity == Severity::Error);
    errors.map(|each| format!("{}: {}: {}", each.file, each.path, each.message())).collect()
}

fn faults(edits: &[(&str, &str)]) -> Vec<String> {
    faults_of(&files(edits))
}

#[test]
fn faults_of_every_kind_and_in_every_file_are_reported_at_once() {
    let found = faults(&[
        ("[smite, wait, hide, trick]", "[smiet, wait, hide, trick]"),
        ("name: Wait, cost: 0", "name: Wait, cots: 0"),
        ("stray: { opponent: ogre", "stray: { opponent: orge"),
        ("      - { to: tavern }\n", ""),
        ("endOfMap: Complete", "endOfMap: Continue"),
    ]);
    let expected = [
        "pack.yaml: classes.walker.deck[0]: unknown card `smiet`; did you mean `smite`?",
        "pack.yaml: cards.wait.cots: unknown key `cots`; did you mean `cost`?",
        "pack.yaml: encounters.stray.opponent: unknown opponent `orge`; did you mean `ogre`?",
        "pack.yaml: map.tavern: no road leads here from the start",
        "progression.yaml: endOfMap: there is nowhere to continue to from there",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_fault_names_its_folder_file_and_line() {
    let faults = Pack::load("my/pack/", &files(&[("start: gate", "start: gait")])).unwrap_err();
    assert!(faults.to_string().starts_with("my/pack/pack.yaml:3:8: start: unknown node `gait`"));
}

#[test]
fn each_mistake_is_one_fault_that_names_its_cause() {
    let mistakes = [
        ("treeOnlyStats: [stride]", "", "unknown stat `stride`"),
        ("requires: [a-add]", "requires: [d-frail]", "goes round in a circle"),
        ("mastery: art", "mastery: arts", "unknown mastery"),
        ("RestartActivity", "Disabled", "cannot be retryable"),
        ("    configuredValue: 1\n", "", "needs a `configuredValue`"),
        ("  hp:\n", "  heat:\n", "unknown resource `heat`"),
        ("resources: resources", "resources: rations", "unknown resource policy"),
        ("playedCardsGoTo: hand", "playedCardsGoTo: bin", "unknown zone `bin`"),
        (", playable: true", "", "one zone must be `playable`"),
        ("name: Back }", "name: Back, size: 9 }", "one must have no `size`"),
        ("[front], minCards: 3", "[front], minCards: 5", "hold only 4"),
        ("{ times: 2 }", "{ times: 0 }", "must be from 1 to 20"),
        ("[strike: { times: 2 }]", "[stagger]", "only a card can stagger"),
        ("town: 12", "twon: 12", "unknown faction"),
        ("atLeast: Friend", "atLeast: Chum", "unknown tier"),
        ("from: 50", "from: 10", "above the one before"),
        ("step: slay", "step: stay", "unknown step"),
        ("cost: { coin: 16 }", "cost: { gold: 16 }", "unknown currency"),
        ("Guest: [flag: rested]", "Guest: [flag: rusted]", "which nothing sets"),
        ("Guest: [flag", "Ghost: [flag", "unknown hero"),
        ("entry: [flag: arrived", "entry: [upgradeCard", "belongs in a choice"),
        ("- lore: ogres", "- fight: stray", "cannot start a fight"),
        ("id: dear", "id: dare", "already used"),
        ("stray }, roads: [to: end]", "stray }, roads: [to: yard]", "could be stuck here"),
        ("kind: ending", "choices: [{ id: pay, label: Pay, cost: { coin: 1 } }]", "could be stuck"),
        ("title: Proving Ground", "", "needs a `title`"),
        ("  campaign:", "  my campaign:", "an id is"),
    ];
    for (old, new, cause) in mistakes {
        let found = faults(&[(old, new)]);
        assert!(matches!(&found[..], [only] if only.contains(cause)), "{new}: {found:?}");
    }
}

#[test]
fn a_file_that_does_not_parse_is_not_blamed_on_those_that_refer_to_it() {
    let found = faults(&[("encounterDraw: Fail", "encounterDraw: [Fail")]);
    assert!(matches!(&found[..], [only] if only.starts_with("progression.yaml")), "{found:?}");
}

#[test]
fn any_file_may_add_parts_but_not_define_one_twice() {
    let mut files = files(&[]);
    files.insert("sub/more.yaml".into(), "lore: { rats: { name: Rats, text: Small. } }".into());
    assert_eq!(Pack::load("", &files).unwrap().modes["campaign"].lore.len(), 2);
    files.insert("twice.yaml".into(), "lore: { rats: { name: Rats, text: Big. } }".into());
    assert_eq!(faults_of(&files), ["twice.yaml: lore.rats: already defined in sub/more.yaml"]);
}

#[test]
fn a_folder_with_no_manifest_is_no_pack() {
    assert_eq!(faults_of(&PackFiles::new()), ["pack.yaml: : every pack needs this file"]);
}

#[test]
fn a_pack_saved_on_windows_has_the_same_revision() {
    let revision = |files: &PackFiles| Pack::load("", files).unwrap().modes["campaign"].revision();
    let mut saved = starter("Mill");
    saved.values_mut().for_each(|text| *text = format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(revision(&saved), revision(&starter("Mill")));
}

#[test]
fn the_starter_takes_any_title_as_text() {
    let title = "Salt: \"#1\" & {co}";
    assert_eq!(Pack::load("", &starter(title)).unwrap().modes["campaign"].title, title);
}
