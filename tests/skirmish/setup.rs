//! From a plan to its combatants, and the plans that cannot be played.

use augury_sim::{
    dice::Xorshift32,
    skirmish::{Map, MapError, MapFault, Place, SetupFault, Side, SkirmishSetup, Square},
};

use crate::arena::{Arena, arena, mapless};

fn fault(arena: Arena) -> (Place, SetupFault) {
    let error = arena.setup().unwrap_err();
    (error.place, error.fault)
}

#[test]
fn ids_run_in_listing_order_with_copies_in_reading_order() {
    let setup = arena(".gW gF.").setup().unwrap();
    let spawned: Vec<_> = setup
        .combatants()
        .iter()
        .map(|one| (one.name.as_str(), one.start.x, one.start.y))
        .collect();
    assert_eq!(
        spawned,
        [("Fighter", 1, 1), ("Wizard", 2, 0), ("Goblin 1", 1, 0), ("Goblin 2", 0, 1)]
    );
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    assert_eq!("\r\n  F.# \r\n  ~.g\t\r\n\r\n".parse::<Map>(), "F.#\n~.g".parse());
}

#[test]
fn a_faulty_map_gives_its_row_and_column() {
    for (text, row, column, fault) in [
        ("...\n..\n...", 1, 2, MapFault::Ragged { expected: 3, found: 2 }),
        ("...\n\n...", 1, 0, MapFault::Ragged { expected: 3, found: 0 }),
        ("...\n.?.", 1, 1, MapFault::Unreadable('?')),
        (" \n", 0, 0, MapFault::Empty),
        (&".".repeat(65), 0, 64, MapFault::TooLarge),
        (&".\n".repeat(65), 64, 0, MapFault::TooLarge),
    ] {
        assert_eq!(text.parse::<Map>(), Err(MapError { row, column, fault }));
    }
}

#[test]
fn a_faulty_plan_gives_its_place_and_cause() {
    let (goblin, fighters_action) = (
        Place::Entry { side: Side::Monsters, entry: 0 },
        Place::Action { side: Side::Heroes, entry: 0, action: 0 },
    );
    let square = |x| Place::Square(Square::new(x, 0));
    assert_eq!(fault(arena("Fg").entry('g', "token: z")), (goblin, SetupFault::TokenMissing('z')));
    assert_eq!(fault(arena("Fg").entry('g', "token: F")), (goblin, SetupFault::TokenShared('F')));
    assert_eq!(fault(arena("Fgz")), (square(2), SetupFault::UnknownToken('z')));
    assert_eq!(fault(arena("F.")), (Place::Side(Side::Monsters), SetupFault::EmptySide));
    assert_eq!(
        fault(arena("Fg").with('g', "size: 2")),
        (square(1), SetupFault::NoRoom("Goblin".into()))
    );
    assert_eq!(fault(mapless("Fg").trap(0, 0)), (Place::Traps, SetupFault::TrapsWithoutMap));
    assert_eq!(
        fault(arena("Fg").trap(0, 0)).1.to_string(),
        "the number of traps must be from 0 to 0"
    );
    assert_eq!(
        fault(mapless("Fg").entry('g', "count: 500")).1.to_string(),
        "the number of combatants must be from 0 to 500"
    );
    let (place, cause) =
        fault(mapless("Fg").armed('F', "name: All, multiattack: [{action: Bite}]"));
    assert_eq!(
        (place, cause.to_string().as_str()),
        (fighters_action, "there is no action called \"Bite\"")
    );
    assert_eq!(
        fault(mapless("Fg").armed('F', "name: All, multiattack: [{action: All}]")).1,
        SetupFault::NestedMultiattack("All".into())
    );
}

#[test]
fn traps_take_different_squares_of_free_floor() {
    let setup = arena("F.~#.g.").plan("traps: {count: 3, damage: 1}").setup().unwrap();
    let mut traps = Vec::new();
    let Ok(()) = setup.place_traps(&mut Xorshift32::new(7), &mut traps);
    traps.sort_by_key(|square| square.x);
    assert_eq!(traps, [1, 4, 6].map(|x| Square::new(x, 0)));
}

#[test]
fn a_setup_survives_the_wire() {
    let setup = crate::properties::menagerie(true).setup().unwrap();
    assert_eq!(
        serde_json::from_str::<SkirmishSetup>(&serde_json::to_string(&setup).unwrap()).unwrap(),
        setup
    );
}
