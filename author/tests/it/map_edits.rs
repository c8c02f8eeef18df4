//! Painting, dragging and resizing a map, drawn before and after. `O` is two squares a side.

use augury_author::draft::grid::{Cell, FLOOR, Grid, Notice, ROUGH, WALL};

/// Rows are parted by spaces.
fn after<R>(map: &str, edit: impl FnOnce(&mut Grid) -> R) -> (String, R) {
    let mut grid = Grid::parse(&map.replace(' ', "\n"), [('O', 2)]);
    let result = edit(&mut grid);
    (grid.rows().collect::<Vec<_>>().join(" "), result)
}

fn drag(map: &str, from: Cell, to: Cell) -> (String, Option<Notice>) {
    after(map, |grid| {
        let (corner, _) = grid.token_over(from).unwrap();
        grid.move_token(corner, grid.dragged(corner, from, to))
    })
}

#[test]
fn a_large_token_is_dragged_by_any_of_its_squares() {
    assert_eq!(drag("O... .... ....", (1, 1), (2, 2)), (".... .O.. ....".into(), None));
}

#[test]
fn a_large_token_stops_at_the_edge() {
    assert_eq!(drag("O... .... ....", (0, 0), (3, 2)), (".... ..O. ....".into(), None));
}

#[test]
fn a_token_dropped_on_rough_ground_moves_there() {
    assert_eq!(drag("F~~", (0, 0), (1, 0)), (".F~".into(), Some(Notice::RoughCleared)));
}

#[test]
fn a_token_swaps_with_the_one_that_it_is_dropped_on() {
    assert_eq!(drag("F.g", (0, 0), (2, 0)), ("g.F".into(), None));
    assert_eq!(drag("F..O. .....", (0, 0), (4, 1)), ("O.... ....F".into(), None));
}

#[test]
fn a_token_that_does_not_fit_stays_and_says_so() {
    for map in ["F.#. ....", "O... ...#", "O.g. ..g."] {
        assert_eq!(drag(map, (0, 0), (2, 0)), (map.into(), Some(Notice::NoRoom)));
    }
    let added = after("... ..#", |grid| grid.add_token('O', (1, 0)));
    assert_eq!(added, ("... ..#".into(), Some(Notice::NoRoom)));
}

#[test]
fn a_stroke_has_no_gaps_and_only_erasing_harms_a_token() {
    let stroke = |mark| after(".O.. ...g", |grid| grid.paint((0, 1), (3, 1), mark)).0;
    assert_eq!([WALL, ROUGH, FLOOR].map(stroke), [".O.. #..g", ".O.. ~~~g", ".... ...."]);
}

#[test]
fn narrowing_the_map_moves_tokens_in_from_the_edge() {
    let narrowed = after("F.O.g .....", |grid| grid.resize(3, 2));
    assert_eq!(narrowed, ("FO. g..".into(), Some(Notice::TokensMoved)));
}

#[test]
fn a_map_is_not_narrowed_at_the_cost_of_a_token() {
    assert_eq!(after("F#.g", |grid| grid.resize(2, 1)), ("F#.g".into(), Some(Notice::TooSmall)));
}
