use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::KeyPath;

const CAMP: &str = "\
# A quiet start.
name: Camp
map: |
  #..#
  F..g
heroes:
  - name: Fighter # the tank
    hp: 28 # too many?
    homebrew: { luck: 3 }
    actions:
      - { name: Sword, damage: 1d8+3 }
  # She joins late.
  - name: Rogue
    hp:
monsters: []
";

fn hero(index: usize) -> KeyPath {
    KeyPath::of("heroes").index(index)
}

fn edited(change: impl FnOnce(&mut Value)) -> String {
    Draft::parse(CAMP).unwrap().edit(change)
}

#[test]
fn setting_a_number_changes_nothing_else() {
    let text = edited(|file| file.set(&hero(0).key("hp"), Value::number(30)));
    assert_eq!(text, CAMP.replace("hp: 28", "hp: 30"));
}

#[test]
fn a_key_without_a_value_can_be_given_one() {
    let text = edited(|file| file.set(&hero(1).key("hp"), Value::number(9)));
    assert_eq!(text, CAMP.replace("hp:\n", "hp: 9\n"));
}

#[test]
fn a_value_within_braces_is_changed_in_place() {
    let damage = hero(0).key("actions").index(0).key("damage");
    let text = edited(|file| file.set(&damage, Value::text("2d6")));
    assert_eq!(text, CAMP.replace("1d8+3", "2d6"));
}

#[test]
fn a_value_within_brackets_is_changed_in_place() {
    let text = "heroes: [\n  { hp: 28 }, # the tank\n  { hp: 9 },\n]\n";
    let draft = Draft::parse(text).unwrap();
    let edited = draft.edit(|file| file.set(&hero(1).key("hp"), Value::number(7)));
    assert_eq!(edited, text.replace('9', "7"));
}

#[test]
fn a_new_key_goes_before_the_lists() {
    let text = edited(|file| file.set(&hero(0).key("ac"), Value::number(18)));
    assert_eq!(text, CAMP.replace("    actions:", "    ac: 18\n    actions:"));
}

#[test]
fn a_map_stays_a_block_of_rows() {
    let text = edited(|file| file.set(&KeyPath::of("map"), Value::text("####\nF..g\n")));
    assert_eq!(text, CAMP.replace("#..#", "####"));
}

#[test]
fn removing_an_entry_keeps_the_comments_of_the_others() {
    let (from, to) = (CAMP.find("  - name: Fighter").unwrap(), CAMP.find("  # She").unwrap());
    assert_eq!(edited(|file| file.remove(&hero(0))), CAMP.replace(&CAMP[from..to], ""));
}

#[test]
fn an_empty_list_grows_into_a_block() {
    let orc = Value::parse("{ name: Orc, actions: [{ name: Axe }] }").unwrap();
    let text = edited(|file| file.push(&KeyPath::of("monsters"), orc));
    assert_eq!(text, CAMP.replace(" []", "\n  - name: Orc\n    actions:\n      - { name: Axe }"));
}

#[test]
fn editing_an_anchored_value_leaves_its_aliases_as_they_were() {
    let draft = Draft::parse("# Orcs.\na: &orc { hp: 5 }\nb: *orc\nc: { <<: *orc }\n").unwrap();
    let text = draft.edit(|file| file.set(&KeyPath::of("a").key("hp"), Value::number(6)));
    let file = Value::parse(&text).unwrap();
    let hp = |key| file.get(&KeyPath::of(key).key("hp")).and_then(Value::as_number);
    assert_eq!([hp("a"), hp("b"), hp("c")], [Some(6.0), Some(5.0), Some(5.0)]);
    assert!(text.starts_with("# Orcs."), "{text}");
}

#[test]
fn aliases_that_multiply_are_refused() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    let text: String = (1..12).map(level).collect();
    assert_eq!(Draft::parse(&format!("a0: &a0 x\n{text}")), None);
}

#[test]
fn a_value_that_goes_back_to_its_default_leaves_its_comment() {
    let text = edited(|file| file.clear(&hero(0).key("hp")));
    assert_eq!(text, CAMP.replace("hp: 28 ", ""));
}

#[test]
fn an_emptied_item_of_a_list_keeps_its_place() {
    let draft = Draft::parse("secrets:\n  - One. # old\n  - Two.\n").unwrap();
    let text = draft.edit(|file| file.clear(&KeyPath::of("secrets").index(0)));
    assert_eq!(text, "secrets:\n  - \"\" # old\n  - Two.\n");
}

#[test]
fn a_file_pasted_from_a_chat_can_be_edited() {
    let pasted = format!("```yaml\n{}```\n", CAMP.replace(' ', "\u{a0}"));
    let text = Draft::parse(&pasted).unwrap().edit(|file| file.remove(&KeyPath::of("name")));
    assert_eq!(text.trim(), CAMP.replace("name: Camp\n", "").trim());
}

fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        any::<i16>().prop_map(Value::number),
        "[ -~é\u{a0}\n]{0,8}".prop_map(Value::Text),
        "(no|null|12|1e3|0x1|- a|a: b|#a\n\\.\\.\n)".prop_map(Value::Text),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::List),
            prop::collection::btree_map("[a-c]", inner, 0..3)
                .prop_map(|entries| Value::Map(entries.into_iter().collect())),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn any_edit_reads_back_as_made_and_spares_the_rest(first in any_value(), second in any_value()) {
        let mut text = CAMP.to_owned();
        for value in [first, second] {
            let path = hero(0).key("homebrew");
            text = Draft::parse(&text).unwrap().edit(|file| file.set(&path, value.clone()));
            let file = Value::parse(&text).unwrap();
            prop_assert_eq!(file.get(&path), Some(&value));
            prop_assert!(text.contains("# She joins late."), "{text}");
        }
    }
}
