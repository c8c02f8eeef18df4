use std::{fs, path::Path, sync::Arc};

use augury_author::{
    matchup,
    pack::{Pack, PackFiles},
};
use augury_sim::{
    content::{Content, Rules},
    duel::DuelSetup,
};

fn files_in(folder: &Path, prefix: &str) -> PackFiles {
    let mut files = PackFiles::new();
    for entry in fs::read_dir(folder).expect("a folder").flatten() {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path(), &format!("{name}/")));
        } else if Pack::reads(&name) {
            files.insert(name, fs::read_to_string(entry.path()).expect("text"));
        }
    }
    files
}

fn campaign() -> Content {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../public/content/campaign");
    let mut pack = Pack::load("", &files_in(&folder, "")).expect("the shipped pack loads");
    pack.modes.remove("campaign").expect("the default mode")
}

fn duel(content: &Content, more: &str) -> Arc<DuelSetup> {
    let encounter = matchup::load(content, "m.yaml", &format!("encounter: wolf\n{more}"));
    match encounter.expect("the matchup is sound").rules {
        Rules::Duel(setup) => setup,
        Rules::Skirmish(_) => panic!("the wolf is met in a duel"),
    }
}

#[test]
fn every_encounter_of_the_pack_opens_against_every_class() {
    let content = campaign();
    for encounter in content.encounters.keys() {
        for class in content.classes.keys() {
            let text = format!("encounter: {encounter}\nclass: {class}");
            let opened = matchup::load(&content, "m.yaml", &text).unwrap();
            let is_duel = matches!(opened.rules, Rules::Duel(_));
            assert_eq!(matchup::stat_blocks(&opened).is_some(), is_duel, "{text}");
        }
    }
}

#[test]
fn the_tree_the_deck_and_the_changes_all_reach_the_duel() {
    let content = campaign();
    let plain = duel(&content, "");
    let built = duel(
        &content,
        "tree: { firm-grip: true }\ndeck: [{ card: lunge, count: 3 }]\nopponent: { hp: 7 }",
    );
    assert!(built.walker.stats.damage > plain.walker.stats.damage);
    assert_eq!(built.deck.as_ref().unwrap().cards().count(), 3);
    assert_eq!((built.opponent.stats.hp, &built.moves), (7, &plain.moves));
}

#[test]
fn a_build_that_no_player_could_have_is_refused_at_its_key() {
    let content = campaign();
    for (more, key) in [
        ("tree: { whetstone: true }", "tree.whetstone"),
        ("tree: { firm-grip: edge }", "tree.firm-grip"),
        ("deck: [{ card: lunges }]", "deck[0].card"),
        ("deck: [{ card: lunge, count: 150 }, { card: jab, count: 51 }]", "deck[1].count"),
        ("class: bard", "class"),
        ("pack: Another", "pack"),
    ] {
        let faults =
            matchup::load(&content, "m.yaml", &format!("encounter: wolf\n{more}")).unwrap_err();
        assert_eq!(faults.iter().map(|fault| fault.path.to_string()).collect::<Vec<_>>(), [key]);
    }
}
