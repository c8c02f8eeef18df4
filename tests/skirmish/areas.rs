//! Areas: their shapes on a map, and their number of targets without one.

use augury_sim::skirmish::{ActionRequest, Objection, Square};

use crate::arena::{arena, mapless};

fn aimed(x: u8, y: u8) -> ActionRequest {
    ActionRequest { at: Some(Square::new(x, y)), ..ActionRequest::default() }
}

fn covered(map: &str, area: &str, x: u8, y: u8) -> String {
    let bout = arena(map).armed('W', &format!("name: Blast, damage: 1, {area}")).start();
    bout.draw(bout.now().preview(&aimed(x, y)).squares)
}

#[test]
fn a_sphere_is_round_and_walls_shelter_from_it() {
    let sphere = "range: 9, area: {shape: sphere, size: 2}";
    assert_eq!(
        covered("....... ....... W...... ....... d......", sphere, 4, 2),
        "...***. ..***** W.***** ..***** d..***."
    );
    assert_eq!(covered("W...#.d", sphere, 3, 0), "W***#.d");
}

#[test]
fn a_cone_is_as_wide_as_it_is_long() {
    let cone = "area: {shape: cone, size: 3}";
    assert_eq!(covered("..... W.... ....d", cone, 4, 1), "..**. W***. ..**d");
    assert_eq!(covered("W... .... .... ...d", cone, 1, 1), "W... .*** .**. .*.d");
}

#[test]
fn a_line_is_one_square_wide() {
    let line = "area: {shape: line, size: 3}";
    assert_eq!(covered("..... W.... ....d", line, 1, 1), "..... W***. ....d");
    assert_eq!(covered("W... .... .... ...d", line, 3, 3), "W... .*.. ..*. ...d");
}

#[test]
fn a_cube_is_centred_where_it_is_placed_or_lies_against_its_user() {
    let map = "..... W.... ....d";
    assert_eq!(covered(map, "range: 9, area: {shape: cube, size: 2}", 2, 0), "..**. W.**. ....d");
    assert_eq!(covered(map, "range: 0, area: {shape: cube, size: 3}", 4, 1), ".***. W***. .***d");
}

#[test]
fn a_burst_around_its_user_leaves_the_user_out() {
    assert_eq!(
        covered(".... .W.. ...d", "range: 0, area: {shape: sphere, size: 1}", 1, 1),
        "***. *W*. ***d"
    );
}

const BLAST: &str = "name: Blast, range: 4, save: {ability: dex, dc: 11, damage: 2d6, half: true}";

#[test]
fn an_area_rolls_its_damage_once_and_catches_allies_too() {
    let mut bout = arena("W.Cde.").armed('W', &format!("{BLAST}, area: {{size: 1}}")).start();
    assert_eq!(bout.refuse(aimed(5, 0)), Objection::OutOfRange);
    bout.order(aimed(3, 0), [1, 4, 5, 20, 1]);
    assert_eq!(['W', 'C', 'd', 'e'].map(|who| bout.hp(who)), [17, 15, 46, 41]);
}

#[test]
fn a_selective_area_spares_allies_and_none_can_be_placed_behind_a_wall() {
    let mut bout =
        arena("WCd#e").armed('W', &format!("{BLAST}, area: {{size: 2, selective: true}}")).start();
    assert_eq!(bout.refuse(aimed(4, 0)), Objection::OutOfSight);
    bout.act(0, 'd', [1, 4, 5]);
    assert_eq!(['W', 'C', 'd', 'e'].map(|who| bout.hp(who)), [17, 24, 41, 50]);
}

#[test]
fn with_no_map_an_area_catches_its_stated_number_of_foes() {
    let mut bout =
        mapless("WCddde").armed('W', "name: Blast, damage: 5, area: {size: 4}, targets: 3").start();
    bout.act(0, 'e', []);
    let hp: Vec<_> = bout.state.fighters.iter().map(|fighter| fighter.vitals.hp).collect();
    assert_eq!(hp, [17, 24, 45, 45, 50, 45]);
}
