//! Slips in writing YAML: each is named in plain words, where it was made.

use augury_author::{
    Document, KeyPath, Severity,
    draft::{Draft, Value},
    pack::{Pack, starter},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{CRYPT, faults};

/// The crypt with one slip gives one fault, here as `line:column words`.
fn slip(right: &str, wrong: &str) -> String {
    assert!(CRYPT.contains(right), "{right}");
    let faults = faults(&CRYPT.replacen(right, wrong, 1));
    let [fault] = &faults.0[..] else { panic!("{faults}") };
    let at = fault.position.unwrap();
    format!("{}:{} {}", at.line, at.column, fault.message())
}

#[test]
fn each_common_slip_is_named_at_its_cause() {
    let mut missed = Vec::new();
    for (right, wrong, expected) in [
        ("1d8+3 }", "1d8+3", "21:9 this `{` is never closed; add its `}`"),
        ("2d8+4 }", "2d8+4", "66:9 this `{` is never closed"),
        ("1d6 }", "1d6", "13:8 this `{` is never closed"),
        ("1d8+3 }", "1d8+3 ]", "21:9 this `{` is never closed"),
        ("1d8+3 }", "1d8+3 }}", "21:53 this `}` has no `{`"),
        ("{ name: Longsword", "name: Longsword", "21:50 this `}` has no `{`"),
        ("Longsword", "Sword #2", "21:23 `#` starts a comment, which hides the `}`"),
        ("Longsword,", "Longsword", "21:26 a comma is missing"),
        ("Longsword,", "Sword, long,", "21:24 within braces a comma starts the next key"),
        ("toHit: 5", "toHit:5", "21:28 a space is missing after the `:`"),
        ("Fighter", "\"Fighter", "15:11 this quote is never closed"),
        ("Fighter", "'Hal's man'", "15:11 the text goes on after its closing quote"),
        ("Fighter", "\"Hal\" the bold", "15:11 the text goes on after its closing quote"),
        ("Fighter", "Hal: the bold", "15:14 this line has a second `:`"),
        ("Fighter", "{hero} the bold", "15:11 text that starts with `{` needs quotes"),
        ("Fighter", "@Hal", "15:11 text that starts with `@` needs quotes"),
        ("Fighter", "*Hal", "15:11 no `&` above has this name"),
        ("Fighter", "\"C:\\hal\"", "15:11 within double quotes, write a backslash twice"),
        ("hp: 28", "hp:28", "17:8 a space is missing after the `:`"),
        ("hp: 28", "hp 28", "17:7 a `:` is missing after `hp`"),
        ("hp: 28", "hp = 28", "17:7 a `:` is missing after `hp`"),
        ("heroes:", "heroes", "14:7 a `:` is missing after `heroes`"),
        ("- name: Rogue", "-name: Rogue", "22:4 a space is missing after the `-`"),
        ("- name: Rogue", "  name: Rogue", "22:5 `name` is already set on line 15; to start a new"),
        ("    hp: 28", "\thp: 28", "17:1 a tab cannot indent a line"),
        ("    hp: 28", "     hp: 28", "17:6 this line is indented by 5 spaces, and needs 4"),
        ("    hp: 28", "   hp: 28", "17:4 this line is indented by 3 spaces, and needs 4"),
        ("    hp: 28", "hp: 28", "17:1 this line is indented by 0 spaces, and needs 4"),
        ("monsters:", "---\nmonsters:", "45:1 a `---` line above starts a second file"),
    ] {
        let found = slip(right, wrong);
        if !found.starts_with(expected) {
            missed.push(format!("{wrong}: {found}"));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_slip_on_any_line_is_blamed_on_that_line() {
    let tavern = include_str!("../../../public/content/sites/tavern.yaml");
    let slips =
        [("}", ""), ("]", ""), (": ", " "), (": ", ":"), ("- ", "-"), ("\"", ""), ("  ", "\t")];
    let mut missed = Vec::new();
    for text in [CRYPT, tavern] {
        let lines: Vec<_> = text.lines().collect();
        for (index, (right, wrong)) in (0..lines.len()).flat_map(|i| slips.map(|slip| (i, slip))) {
            let (mut slipped, line) = (lines.clone(), lines[index].replacen(right, wrong, 1));
            slipped[index] = &line;
            let Err(faults) = Document::parse("", &slipped.join("\n")) else { continue };
            let fault = &faults.0[0];
            if fault.position.unwrap().line != index + 1 || fault.cause.contains("cannot be read") {
                missed.push(format!("{}: {line}: {fault}", index + 1));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn a_slip_in_json_or_in_prose_is_named_too() {
    let json = "{\n\t\"a\": {\n\t\t\"b\": 1,\n\t\t\"c\": {\n\t\t\t\"d\": 2\n\t\t}\n\t}\n}";
    for (text, expected) in [
        (json.replace("1,", "1"), ":3:9: a comma is missing"),
        (json.replace("\"b\":", "\"b\""), ":3:6: a `:` is missing after `\"b\"`"),
        (json.replace("\t\t}\n", ""), ":4:8: this `{` is never closed"),
        ("- \"Halt\" he said".into(), ":1:3: the text goes on after its closing quote"),
        ("text: In room #4\n  of the inn.".into(), ":1:15: a `#` starts a comment in the"),
        ("a:\n  b: 1 # one\n   c: 2".into(), ":3:4: this line is indented by 3"),
    ] {
        let fault = Document::parse("", &text).unwrap_err().to_string();
        assert!(fault.contains(expected), "{fault}");
    }
}

#[test]
fn the_first_of_two_slips_is_still_found() {
    let text = CRYPT.replace("1d8+3 }", "1d8+3").replace("hp: 59", "hp 59");
    assert_eq!(faults(&text).0[0].position.unwrap().line, 21);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn any_jumble_of_marks_is_read_or_refused_at_one_of_its_lines(
        text in r#"(é|a|: |:|- |-|\n|\n  |\r|\t| |, |[\[\]{}"'|>#?!\\]| #|&a |\*a|<<|---){1,16}"#,
    ) {
        let found = Document::parse("", &text).map_or_else(|faults| faults, |file| file.warnings());
        let lines = text.split(['\n', '\r']).count();
        prop_assert!(found.iter().filter_map(|fault| fault.position).all(|at| at.line <= lines));
        if let Some(draft) = Draft::parse(&text) {
            let key = KeyPath::of("a");
            let edited = Value::parse(&draft.edit(|file| file.set(&key, Value::number(1)))).unwrap();
            prop_assert_eq!(edited.get(&key), Some(&Value::number(1)));
        }
    }
}

fn warnings(text: &str) -> String {
    Document::parse("inn.yaml", text).unwrap().warnings().to_string()
}

#[test]
fn text_that_a_hash_cuts_short_is_named() {
    assert_eq!(
        warnings("text: You wake in room #4 of the inn.").lines().next().unwrap(),
        "inn.yaml:1:24: warning: text: `#4 of the inn.` is read as a comment, and left out; put the \
         whole text in quotes, or a space after the `#` if it is a comment"
    );
    for text in ["name: Ogre #2", "- Follow the #blue line.", "text: #1 fan", "map:\n  ###\n  #F#"]
    {
        assert!(warnings(text).contains("left out"), "{text}");
    }
}

#[test]
fn real_comments_are_left_alone() {
    for text in [
        "hp: 28 #2 too many",
        "name: Bandit Chief # 2 of them",
        "name: Bandit Chief #boss",
        "name: Bandit Chief   #2",
        "rules: duel #1v1",
        "damage: 2d6 fire #1 was too few",
        "text: You wake. #rewrite this.",
        "text: \"Room #4\" #5 before",
        "text: Room#4",
        "text: |\n  You wake in room #4.\n",
        "options:\n  #deathSaves: true\n  #openAttack: true",
    ] {
        assert_eq!(warnings(text), "", "{text}");
    }
}

#[test]
fn a_pack_with_text_cut_short_loads_with_a_warning() {
    let mut files = starter("Moor");
    files.insert("more.yaml".into(), "lore:\n  room:\n    name: Room\n    text: Room #4".into());
    let warnings = Pack::load("", &files).unwrap().warnings;
    let cut = warnings.iter().find(|warning| warning.cause.contains("`#4`")).unwrap();
    assert_eq!((cut.severity, cut.path.to_string()), (Severity::Warning, "lore.room.text".into()));
}
