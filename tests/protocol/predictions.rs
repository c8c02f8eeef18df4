//! What the player sees when the network behaves.

use augury_sim::{
    combat::Outcome,
    content::DiceMode,
    protocol::predictor::{Blocked, Input, Link, Notice, Verdict},
    run::{Command, Refusal},
};
use augury_tests::{attack, shipped};

use crate::world::World;

fn duel(dice: DiceMode) -> World {
    World::new(&shipped("frost-wolf"), dice, 1)
}

#[test]
fn a_whole_duel_is_played_ahead_of_the_authority_with_no_mismatch() {
    let mut world = duel(DiceMode::Open);
    while world.act(0, attack()).is_ok() {}
    assert_eq!(world.act(0, attack()), Err(Blocked::Refused(Refusal::FightOver)));
    assert_eq!(world.authority.view().sequence, 0);
    let shown_ahead = world.pages[0].log.clone();

    world.settle();
    world.assert_true_to_authority(0);
    assert_eq!(world.pages[0].log, shown_ahead);
    assert_eq!(world.pages[0].verdicts, vec![Verdict::Matched; world.acted.len()]);
    assert_eq!(world.pages[0].predictor.mismatches(), 0);
}

#[test]
fn a_skewed_prediction_is_corrected_and_the_moves_built_on_it_are_dropped() {
    let mut world = duel(DiceMode::Open);
    let opening = world.pages[0].log.len();
    world.pages[0].predictor.set_skew(true);
    let first = world.act(0, attack()).unwrap();
    world.act(0, attack()).unwrap();
    let shown = world.pages[0].log[opening..].to_vec();

    world.settle();
    world.assert_true_to_authority(0);
    assert_eq!(world.applied(), [first]);
    let page = &world.pages[0];
    let [correction] = &page.corrections[..] else { panic!("expected one correction") };
    assert_eq!((correction.from.sequence, &correction.withdrawn), (0, &shown));
    assert_eq!(correction.events, world.authority.journal()[1].events);
    assert_eq!(page.notices, [Notice { refusal: None, dropped: 1, rolled_back_to: None }]);
    assert_eq!((page.predictor.mismatches(), page.predictor.will_skew()), (1, false));
}

#[test]
fn sealed_dice_stop_the_prediction_at_the_first_roll_and_the_receipt_tells_the_rest() {
    let mut world = duel(DiceMode::Sealed);
    world.act(0, attack()).unwrap();
    assert_eq!(world.pages[0].view, None);
    assert_eq!(world.act(0, attack()), Err(Blocked::Waiting));

    world.settle();
    world.assert_true_to_authority(0);
    assert_eq!(world.pages[0].verdicts, [Verdict::Completed]);
    assert_eq!(world.pages[0].corrections, []);
}

#[test]
fn a_retreat_is_shown_only_once_the_authority_has_it() {
    let mut world = duel(DiceMode::Open);
    let outcome = |world: &World| world.pages[0].view.as_ref()?.attempt.as_ref()?.fight.outcome();
    world.act(0, Command::Retreat {}).unwrap();
    assert_eq!((outcome(&world), world.pages[0].predictor.link()), (None, Link::Pending));
    world.settle();
    assert_eq!(outcome(&world), Some(Outcome::Abandoned));
}

#[test]
fn a_refresh_corrects_a_page_only_if_the_run_has_moved() {
    let mut world = duel(DiceMode::Open);
    let other = world.open(Vec::new());
    world.tell(0, Input::Refresh);
    world.settle();
    assert_eq!(world.pages[0].corrections, []);

    world.act(other, attack()).unwrap();
    world.settle();
    world.tell(0, Input::Refresh);
    world.settle();
    assert_eq!(world.pages[0].corrections.len(), 1);
    world.assert_true_to_authority(0);
}
