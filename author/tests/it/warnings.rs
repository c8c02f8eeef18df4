//! Files that load, but are unlikely to mean what they say.

use augury_author::{
    Diagnostics, EncounterFile,
    pack::{Pack, starter},
};

use crate::{BATTLEFIELD, CRYPT, WOLF};

fn headlines(warnings: &Diagnostics) -> Vec<String> {
    warnings.iter().map(|each| each.to_string().lines().next().unwrap().to_owned()).collect()
}

fn warnings(text: &str) -> Vec<String> {
    headlines(&EncounterFile::load("f", text).unwrap().warnings)
}

fn pack_warnings(edits: &[(&str, &str)]) -> Vec<String> {
    let mut files = starter("Mill");
    for (old, new) in edits {
        let text = files.values_mut().find(|text| text.contains(old)).unwrap();
        *text = text.replacen(old, new, 1);
    }
    headlines(&Pack::load("", &files).unwrap().warnings)
}

/// The map starts on line 4, in column 3.
fn on_map(rows: &str) -> Vec<String> {
    let map = rows.replace(' ', "\n  ");
    warnings(&format!(
        "name: Cave\nrules: skirmish\nmap: |\n  {map}
heroes: [{{ name: Guard, token: G, hp: 9, ac: 9 }}]
monsters: [{{ name: Orc, token: o, hp: 9, ac: 9 }}]"
    ))
}

#[test]
fn a_figure_that_nothing_is_drawn_for_is_named() {
    let wolf = |figure| WOLF.replace("  hp: 60", &format!("  figure: {figure}\n  hp: 60"));
    assert_eq!(
        warnings(&wolf("wlof")),
        [
            "f:17:11: warning: opponent.figure: a duel has no figure `wlof`, so the name chooses one; \
          did you mean `wolf`?"
        ]
    );
    assert!(warnings(&wolf("Grey Hound")).is_empty());
    assert!(pack_warnings(&[("figure: boar", "figure: baor")])[0].contains("did you mean `boar`"));

    let skirmish = BATTLEFIELD.replace("token: o", "token: o\n    figure: serpent");
    assert!(
        warnings(&skirmish)[0].contains("monsters[0].figure: a skirmish has no figure `serpent`")
    );
}

#[test]
fn a_resistance_to_what_nobody_deals_is_named() {
    let resisting = |resist| warnings(&WOLF.replace("{ cold: 0.0 }", resist));
    let found = resisting("{ clod: 0.5 }");
    assert!(found[0].ends_with("deals `clod`, so this does nothing; did you mean `cold`?"));
    assert!(resisting("{ Cold: 0.5, fire: 0 }").is_empty());
}

#[test]
fn in_a_pack_any_duelist_or_strike_may_deal_what_is_resisted() {
    let resist = ("hp: 30", "hp: 30\n    resist: { fire: 0.5 }");
    assert!(pack_warnings(&[resist])[0].contains("opponents.boar.resist.fire: no attack"));
    assert!(pack_warnings(&[resist, ("hp: 40", "hp: 40\n    element: Fire")]).is_empty());
    assert!(
        pack_warnings(&[resist, ("strike: { power", "strike: { element: fire, power")]).is_empty()
    );

    let tree =
        "tree: { coat: { name: Coat, modifiers: [{ stat: resist.ice, op: add, value: 1 }] } }";
    let found = pack_warnings(&[("start: orchard", &format!("start: orchard\n{tree}"))]);
    assert!(found[0].contains("tree.coat.modifiers[0].stat: no attack"), "{found:?}");
}

#[test]
fn sides_that_cannot_meet_are_named() {
    for rows in ["G.#.o", "G.#. .#.o"] {
        assert!(on_map(rows)[0].ends_with("apart, so every fight is a draw"), "{rows}");
    }
    assert!(on_map("G.#.o ..~..").is_empty());
}

#[test]
fn one_who_is_walled_in_is_named_at_its_square() {
    assert_eq!(
        on_map("G.o#. ...#o"),
        ["f:5:7: warning: map: walls cut this Orc off from every foe"]
    );
}

#[test]
fn sound_files_get_no_warning() {
    assert!([WOLF, CRYPT, BATTLEFIELD].iter().all(|text| warnings(text).is_empty()));
    assert!(pack_warnings(&[]).is_empty());
}
