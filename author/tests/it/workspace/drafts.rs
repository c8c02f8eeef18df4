//! Opening, naming and deleting drafts, in one tab and in two.

use std::collections::BTreeSet;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{STARTER, TOOL, Tab};

#[test]
fn a_file_becomes_a_draft_only_once_it_is_changed() {
    let mut tab = Tab::new();
    tab.open.open_text(&mut tab.store, &mut tab.history, "name: Picked\r\n");
    let mut tab = tab.reload();
    assert_eq!((tab.text(), tab.labels()), ("name: Picked\n", vec![]));
    assert_eq!(tab.write("name: Edited\n").labels(), ["Edited"]);
}

#[test]
fn a_baseline_stays_with_its_own_draft() {
    let mut tab = Tab::new();
    let first = tab.new_draft("name: First\nhp: 1");
    tab.open.pin(&mut tab.store);
    tab.write("name: Renamed\nhp: 2").new_draft("name: Second");
    assert_eq!(tab.open.draft().baseline, None);

    let mut tab = tab.reload();
    let baseline = tab.open(&first).open.draft().baseline.clone().unwrap();
    assert_eq!(baseline.name, "First");
    tab.go_back(&baseline.text);
    assert_eq!(tab.texts(), ["name: First\nhp: 1", "name: Second"]);
    assert_eq!(tab.versions(), ["name: Renamed\nhp: 2"]);
}

#[test]
fn each_draft_keeps_its_own_undo_history() {
    let mut tab = Tab::new();
    let first = tab.new_draft("name: A");
    let second = tab.write("name: AB").new_draft("name: X");
    tab.write("name: XY").open(&first).history.undo();
    assert_eq!(tab.history.present(), "name: A");
    tab.open(&second).history.undo();
    assert_eq!(tab.history.present(), "name: X");
    tab.open(&first).history.redo();
    assert_eq!(tab.history.present(), "name: AB");
}

#[test]
fn the_second_tab_to_write_goes_on_in_a_copy_and_is_told_its_name() {
    let mut first = Tab::new();
    let mut second = first.write("name: Ford\nhp: 1").second_tab();
    first.write("name: Ford\nhp: 2");
    second.write("name: Ford\nhp: 3");
    assert_eq!(first.open.take_new_copy(&first.store), None);
    assert_eq!(second.open.take_new_copy(&second.store).unwrap(), "Ford (2)");
    assert_eq!(second.open.take_new_copy(&second.store), None);
    assert_eq!(second.versions(), ["name: Ford\nhp: 1", STARTER]);

    first.write("name: Ford\nhp: 4");
    assert_eq!(first.labels(), ["Ford", "Ford (2)"]);
    assert_eq!(first.texts(), ["name: Ford\nhp: 4", "name: Ford\nhp: 3"]);
}

#[test]
fn a_baseline_pinned_in_one_tab_is_not_overwritten_by_another() {
    let mut first = Tab::new();
    let mut second = first.write("name: Ford").second_tab();
    first.open.pin(&mut first.store);
    second.write("name: Bridge");
    assert!(first.store.draft(TOOL, first.open.id()).unwrap().baseline.is_some());
}

#[test]
fn a_name_holds_still_while_the_text_cannot_be_read() {
    assert_eq!(
        Tab::new().write("name: Ford\nheroes: []").write("name: Ford\nheroes: [").labels(),
        ["Ford"]
    );
}

#[test]
fn deleting_the_open_draft_opens_another_and_leaves_nothing_behind() {
    let mut tab = Tab::new();
    let (first, second) = (tab.new_draft("name: First"), tab.new_draft("name: Second"));
    tab.wait_minutes(9);
    tab.write("name: Second, edited").delete(&second);
    assert_eq!(tab.text(), "name: First");
    tab.delete(&first);
    assert_eq!(tab.text(), STARTER);
    assert_eq!(tab.reload().window.profile().local.len(), 0);
}

#[derive(Clone, Debug)]
enum Step {
    Write,
    New,
    Open(prop::sample::Index),
    GoBack(prop::sample::Index),
    Pin,
    Reload,
    Fill,
    MakeRoom,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        4 => Just(Step::Write),
        1 => Just(Step::New),
        2 => any::<prop::sample::Index>().prop_map(Step::Open),
        1 => any::<prop::sample::Index>().prop_map(Step::GoBack),
        3 => prop::sample::select(vec![Step::Pin, Step::Reload, Step::Fill, Step::MakeRoom]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn two_tabs_lose_no_rewrite_whatever_they_do(steps in prop::collection::vec((any::<bool>(), any_step()), 1..25)) {
        let first = Tab::new();
        let mut tabs = [first.second_tab(), first];
        let mut written = BTreeSet::new();
        for (number, (which, step)) in steps.into_iter().enumerate() {
            let tab = &mut tabs[usize::from(which)];
            let text = format!("name: N{number}\na: {number}\nb: {number}\nc: {number}\n");
            let (drafts, versions) = (tab.store.drafts(TOOL), tab.versions());
            match step {
                Step::Write => _ = written.insert(tab.write(&text).text().to_owned()),
                Step::New => _ = (tab.new_draft(&text), written.insert(text)),
                Step::Open(index) if !drafts.is_empty() => _ = tab.open(&index.get(&drafts).id),
                Step::GoBack(index) if !versions.is_empty() => tab.go_back(index.get(&versions)),
                Step::Pin => tab.open.pin(&mut tab.store),
                Step::Reload => *tab = Tab::load(tab.window.clone(), TOOL),
                Step::Fill => tab.window.fill(),
                _ => tab.window.profile().quota = None,
            }
        }
        tabs[0].window.profile().quota = None;
        tabs.iter_mut().for_each(|tab| tab.store.retry());

        let mut visitor = tabs[0].second_tab();
        for listed in visitor.store.drafts(TOOL) {
            written.remove(&listed.draft.text);
            visitor.open(&listed.id).versions().iter().for_each(|text| _ = written.remove(text));
        }
        prop_assert_eq!(written, BTreeSet::new());
    }
}
