//! What a tab does when the browser has no more room.

use super::{TOOL, Tab};

#[test]
fn what_does_not_fit_outlasts_another_draft_and_a_reload_and_is_saved_once_there_is_room() {
    let mut tab = Tab::new();
    let bulky = tab.new_draft(&format!("name: Bulky\n# {}", "x".repeat(2000)));
    let ford = tab.new_draft("name: Ford");
    tab.window.fill();
    tab.write("name: Ford at dusk").open(&bulky);

    let mut tab = tab.reload();
    assert!(tab.store.has_unsaved() && tab.store.drafts(TOOL)[0].is_unsaved);
    assert_eq!(tab.open(&ford).text(), "name: Ford at dusk");
    assert!(tab.store.back_up().contains("Ford at dusk"));
    assert_eq!(tab.second_tab().labels(), ["Ford", "Bulky"]);

    tab.delete(&bulky);
    assert!(!tab.store.has_unsaved());
    assert_eq!(tab.write("name: Ford at night").second_tab().labels(), ["Ford at night"]);
}

#[test]
fn a_change_that_had_to_wait_does_not_overwrite_another_tabs() {
    let mut first = Tab::new();
    let mut second = first.write("name: Ford").second_tab();
    first.window.fill();
    first.write("name: Ford at dusk");
    first.window.profile().quota = None;
    second.write("name: Ford at dawn");
    first.store.retry();
    assert_eq!(second.labels(), ["Ford at dawn", "Ford at dusk"]);
}

#[test]
fn a_paste_stays_until_it_is_cleared() {
    let mut tab = Tab::new();
    tab.store.set_pasted("Half a stat block".into());
    let mut later = tab.second_tab();
    assert_eq!(later.store.pasted(), "Half a stat block");
    later.store.set_pasted(String::new());
    assert_eq!(later.window.profile().local.len(), 0);
}
