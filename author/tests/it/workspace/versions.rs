//! When a draft's text is kept as a version, and which versions go when there are too many.

use augury_author::workspace::{Difference, MOST_VERSIONS};

use super::{STARTER, Tab};
use crate::CRYPT;

#[test]
fn typing_keeps_what_was_opened_and_then_a_version_every_few_minutes() {
    let mut tab = Tab::new();
    tab.write("name: Camp\nhp: 12\n").write("name: Camp\nhp: 123\n");
    assert_eq!(tab.versions(), [STARTER]);
    tab.wait_minutes(5);
    assert_eq!(tab.write("name: Camp\nhp: 1234\n").versions(), ["name: Camp\nhp: 123\n", STARTER]);
}

#[test]
fn a_text_that_is_wiped_or_pasted_over_can_be_had_back_after_a_reload() {
    for accident in [String::new(), "a pasted line\n".repeat(200)] {
        let mut tab = Tab::new();
        tab.write(CRYPT).write(&accident);
        let mut tab = tab.reload();
        tab.go_back(&tab.versions()[0]);
        assert_eq!(tab.text(), CRYPT);
        tab.history.undo();
        assert_eq!(tab.history.present(), accident);
    }
}

#[test]
fn a_baseline_that_is_replaced_is_kept_as_a_version() {
    let mut tab = Tab::new();
    tab.write("name: Camp\nhp: 2\n");
    tab.open.pin(&mut tab.store);
    tab.write("name: Camp\nhp: 3\n");
    tab.open.pin(&mut tab.store);
    assert_eq!(tab.versions(), ["name: Camp\nhp: 2\n", STARTER]);
}

#[test]
fn a_busy_hour_does_not_push_out_earlier_days() {
    let mut tab = Tab::new();
    for day in 0..5 {
        tab.write(&format!("day: {day}")).wait_minutes(24 * 60);
    }
    for edit in 0..80 {
        tab.write(&format!("edit: {edit}")).wait_minutes(5);
    }
    let versions = tab.versions();
    assert_eq!(versions.len(), MOST_VERSIONS);
    assert_eq!(versions[..3], ["edit: 78", "edit: 77", "edit: 76"]);
    assert_eq!(
        versions[MOST_VERSIONS - 6..],
        ["day: 4", "day: 3", "day: 2", "day: 1", "day: 0", STARTER]
    );
}

#[test]
fn thirty_versions_of_a_fight_take_less_room_than_three_copies() {
    let mut tab = Tab::new();
    for hp in 0..40 {
        tab.write(&CRYPT.replace("hp: 59", &format!("hp: {hp}"))).wait_minutes(5);
    }
    assert_eq!(tab.versions().len(), MOST_VERSIONS);
    let stored = tab.window.profile().local["augury.versions.encounter.id1"].len();
    assert!(stored < 3 * CRYPT.len(), "{stored}");
}

#[test]
fn of_very_long_texts_only_the_latest_is_kept() {
    let mut tab = Tab::new();
    for letter in ["a", "b", "c"] {
        tab.write(&format!("# {}", letter.repeat(600_000))).wait_minutes(5);
    }
    assert_eq!(tab.versions().iter().map(|text| &text[..3]).collect::<Vec<_>>(), ["# b"]);
}

#[test]
fn a_difference_counts_repeated_lines() {
    let difference = Difference::between("a\nb\nb\nc", "b\nc\nd");
    assert_eq!(difference, Difference { removed: vec!["a", "b"], added: vec!["d"] });
}
