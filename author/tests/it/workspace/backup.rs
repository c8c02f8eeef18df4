//! The one file that holds everything.

use augury_author::{
    encounter::EntryFile,
    srd::bestiary,
    workspace::{BackupError, DayPlan, Restored},
};

use super::{STARTER, TOOL, Tab};

fn with_hp(hp: u32) -> EntryFile {
    let mut monster = bestiary()[0].clone();
    (monster.creature.name, monster.creature.hp) = ("Mire Hag".into(), hp);
    monster
}

fn well_used() -> Tab {
    let mut tab = Tab::new();
    tab.write("name: Ford");
    tab.open.pin(&mut tab.store);
    tab.open.plan_day(&mut tab.store, DayPlan::add);
    tab.store.add_monsters(vec![with_hp(9)]);
    Tab::load(tab.window.clone(), "party").write("name: Thursday");
    tab
}

#[test]
fn a_fresh_browser_gets_back_everything_and_a_second_restore_adds_nothing() {
    let (old, mut new) = (well_used(), Tab::new());
    let file = old.store.back_up();
    assert_eq!(new.store.restore(&file), Ok(Restored { added: 3, ..Restored::default() }));
    assert_eq!(new.store.restore(&file), Ok(Restored { already_here: 3, ..Restored::default() }));
    assert_eq!(new.window.profile().local, old.window.profile().local);
}

#[test]
fn what_has_changed_since_is_kept_beside_what_is_restored() {
    let mut tab = well_used();
    let file = tab.store.back_up();
    tab.write("name: Ford\nhp: 2").store.delete_monster("Mire Hag");
    tab.store.add_monsters(vec![with_hp(50)]);

    assert_eq!(
        tab.store.restore(&file).unwrap().to_string(),
        "The backup's drafts, parties and monsters: 2 added beside a different one of yours; 1 already here."
    );
    assert_eq!(tab.store.restore(&file).unwrap().already_here, 3);
    assert_eq!(tab.labels(), ["Ford", "Ford (2)"]);
    assert_eq!(tab.texts(), ["name: Ford\nhp: 2", "name: Ford"]);
    let monsters = tab.store.monsters().into_iter().map(|one| (one.creature.name, one.creature.hp));
    assert_eq!(Vec::from_iter(monsters), [("Mire Hag".into(), 50), ("Mire Hag (2)".into(), 9)]);
    let copy = tab.store.drafts(TOOL).remove(1).id;
    assert_eq!(tab.open(&copy).versions(), [STARTER]);
}

#[test]
fn a_bad_file_is_named_for_what_it_is_and_changes_nothing() {
    let (file, mut tab) = (well_used().store.back_up(), Tab::new());
    for (bad, error) in [
        ("name: An encounter", BackupError::NotABackup),
        (r#"{ "format": "another", "version": 1 }"#, BackupError::NotABackup),
        (&file[..file.len() - 9], BackupError::Damaged),
        (&file.replace(r#""tool": "party""#, r#""tool": 7"#), BackupError::Damaged),
        (
            r#"{ "format": "augury-designer-backup", "version": 2, "entries": 0 }"#,
            BackupError::NewerVersion,
        ),
    ] {
        assert_eq!(tab.store.restore(bad), Err(error));
    }
    assert_eq!(tab.window.profile().local.len(), 0);
}

#[test]
fn a_full_browser_says_how_much_was_left_out() {
    let mut tab = Tab::new();
    tab.window.fill();
    assert_eq!(tab.store.restore(&well_used().store.back_up()).unwrap().without_room, 3);
}
