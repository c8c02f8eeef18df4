//! Seeded games against their record, which ties the targets to each other and the rules to their
//! version.

use augury_tests::Recording;

use crate::everywhere;

#[everywhere]
fn random_games_end_as_they_were_recorded() {
    let recorded: Recording = serde_json::from_str(include_str!("../recorded/games.json")).unwrap();
    assert_eq!(
        Recording::make(),
        recorded,
        "if the rules or the content were meant to change, run the `record` example"
    );
}
