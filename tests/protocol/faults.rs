//! Faults that players of other predicted games have hit, each with its right result.

use augury_sim::{
    RULES_VERSION,
    content::DiceMode,
    protocol::{
        Entry, MemoryAuthority, Rejection,
        predictor::{Blocked, Failure, Input, Link},
    },
    run::Command,
};
use augury_tests::{attack, shipped};
use uuid::Uuid;

use crate::world::{Packet, World};

pub fn duel() -> World {
    World::new(&shipped("frost-wolf"), DiceMode::Open, 1)
}

pub fn attack_times(world: &mut World, page: usize, times: usize) -> Vec<Uuid> {
    (0..times).map(|_| world.act(page, attack()).expect("the duel goes on")).collect()
}

fn stay_down(world: &mut World, packets: usize) {
    (0..packets).for_each(|_| world.fail(0, Failure::Unreachable));
}

#[test]
fn commands_made_while_the_server_is_down_arrive_in_order_when_it_returns() {
    let mut world = duel();
    let made = attack_times(&mut world, 0, 3);
    stay_down(&mut world, 16);
    assert_eq!(world.pages[0].predictor.link(), Link::Offline);
    assert_eq!(world.pages[0].waits, [250, 500, 1000, 2000, 4000, 4000, 4000]);

    world.settle();
    assert_eq!(world.applied(), made);
    world.assert_true_to_authority(0);
}

#[test]
fn reloading_offline_does_not_take_back_a_bad_roll() {
    let mut world = duel();
    let made = attack_times(&mut world, 0, 2);
    stay_down(&mut world, 3);
    let seen = world.pages[0].view.clone();
    let outbox = world.close(0);
    let reloaded = world.open(outbox);

    world.settle();
    assert_eq!(world.applied(), made);
    assert_eq!(world.pages[reloaded].view, seen);
    world.assert_true_to_authority(reloaded);
}

#[test]
fn an_open_tab_sends_what_a_closed_one_never_did() {
    let mut world = duel();
    let survivor = world.open(Vec::new());
    world.settle();
    let made = attack_times(&mut world, 0, 2);
    let orphans = world.close(0);
    world.settle();
    assert!(world.applied().is_empty());

    world.adopt(survivor, orphans);
    world.settle();
    assert_eq!(world.applied(), made);
    world.assert_true_to_authority(survivor);
}

#[test]
fn a_command_is_never_applied_in_the_place_of_a_lost_one() {
    let mut world = duel();
    let made = attack_times(&mut world, 0, 2);
    world.step(2);
    world.fail(0, Failure::Unreachable);
    let second = world.pages[0].outbox[1].clone();
    assert!(matches!(world.authority.submit(&second), Err(Rejection::Stale(_))));

    world.settle();
    assert_eq!(world.applied(), made);
}

#[test]
fn a_lost_reply_is_given_again_and_nothing_applies_twice() {
    let mut world = duel();
    let made = attack_times(&mut world, 0, 1);
    world.step(2);
    assert_eq!(world.applied(), made);
    world.fail(0, Failure::Unreachable);
    world.step(2);
    let (_, Packet::Input(Input::Replied { reply: Ok(receipt), .. })) = &world.wire[0] else {
        panic!("expected a receipt");
    };
    assert_eq!((receipt.duplicate, receipt.sequence), (true, 1));

    world.settle();
    assert_eq!(world.applied(), made);
    assert_eq!(world.pages[0].corrections, []);
    world.assert_true_to_authority(0);
}

#[test]
fn of_two_tabs_acting_from_one_state_the_loser_is_told_and_corrected() {
    let mut world = duel();
    let loser = world.open(Vec::new());
    world.settle();
    let won = attack_times(&mut world, 0, 2);
    attack_times(&mut world, loser, 3);

    world.settle();
    assert_eq!(world.applied(), won);
    let [notice] = &world.pages[loser].notices[..] else { panic!("expected one notice") };
    assert!(notice.refusal.as_ref().unwrap().contains("another tab"));
    assert_eq!(notice.dropped, 3);
    assert_eq!(world.pages[loser].corrections.len(), 1);
    world.assert_true_to_authority(0);
}

#[test]
fn a_refetch_that_overtakes_a_refusal_does_not_hide_it() {
    let mut world = duel();
    let other = world.open(Vec::new());
    world.settle();
    attack_times(&mut world, other, 2);
    world.settle();

    world.tell(0, Input::Refresh);
    attack_times(&mut world, 0, 1);
    world.step(3);
    assert!(matches!(world.wire[..], [(_, Packet::Command(_))]), "the fetch has come back first");
    world.settle();
    assert_eq!(world.pages[0].notices.len(), 1);
    world.assert_true_to_authority(0);
}

#[test]
fn an_old_snapshot_that_comes_late_is_never_adopted() {
    let mut world = duel();
    world.tell(0, Input::Refresh);
    world.step(1);
    let (_, Packet::Input(Input::Fetched { reply: old, .. })) = world.wire.remove(0) else {
        panic!("expected a snapshot");
    };
    attack_times(&mut world, 0, 1);
    world.step(3);
    let (_, Packet::Fetch(ticket)) = world.wire.remove(0) else { panic!("expected a fetch") };

    world.tell(0, Input::Fetched { ticket, reply: old });
    assert_eq!(world.pages[0].view.as_ref().unwrap().sequence, 1);
    world.settle();
    assert_eq!((world.pages[0].corrections.len(), world.pages[0].notices.len()), (0, 0));
    world.assert_true_to_authority(0);
}

#[test]
fn a_cause_that_will_not_pass_by_itself_pauses_the_outbox_and_keeps_it() {
    let (full, damaged) = (Failure::StorageFull("Full.".into()), Failure::Damaged("Torn.".into()));
    for failure in [Failure::SignedOut, Failure::NoRun, full, damaged] {
        let mut world = duel();
        let made = attack_times(&mut world, 0, 1);
        world.step(1);
        world.fail(0, failure.clone());
        let predictor = &world.pages[0].predictor;
        assert_eq!((predictor.link(), predictor.failure()), (Link::Paused, Some(&failure)));
        assert!(world.wire.is_empty());

        world.tell(0, Input::Wake);
        world.settle();
        assert_eq!(world.applied(), made);
        assert_eq!(world.pages[0].predictor.failure(), None);
    }
}

#[test]
fn a_busy_server_is_asked_again_and_its_words_are_kept_meanwhile() {
    let mut world = duel();
    let made = attack_times(&mut world, 0, 1);
    world.step(1);
    world.fail(0, Failure::Unavailable("Slow down.".into()));
    assert_eq!(world.pages[0].predictor.failure().unwrap().to_string(), "Slow down.");

    world.settle();
    assert_eq!(world.applied(), made);
    world.assert_true_to_authority(0);
}

#[test]
fn what_the_page_sends_by_itself_is_not_counted_as_a_move() {
    let mut world = duel();
    let moves = std::iter::from_fn(|| world.act(0, attack()).ok()).count();
    world.act(0, Command::Resolve {}).expect("the duel is over");
    let predictor = &world.pages[0].predictor;
    assert_eq!((predictor.unsent_moves(), predictor.unsent()), (moves, moves + 1));
}

#[test]
fn a_closed_tabs_moves_are_all_lost_for_the_cause_of_the_first() {
    let mut world = duel();
    let other = world.open(Vec::new());
    world.settle();
    attack_times(&mut world, 0, 4);
    let orphans = world.close(0);
    world.act(other, Command::Retreat {}).unwrap();
    world.settle();

    let heir = world.open(orphans);
    world.settle();
    let causes: Vec<_> = world.pages[heir].notices.iter().map(|told| &told.refusal).collect();
    assert_eq!(causes, [&Some(Failure::Stale { sequence: 1 }.to_string()); 4]);
}

#[test]
fn under_other_rules_a_page_stops_predicting_empties_its_outbox_and_reloads() {
    let mut world = duel();
    let made = attack_times(&mut world, 0, 2);
    world.step(3);
    world.fail(0, Failure::OtherRules { refusal: None });
    assert_eq!(world.act(0, attack()), Err(Blocked::Waiting));
    assert!(!world.pages[0].reloaded);

    world.step(1);
    world.fail(0, Failure::OtherRules { refusal: None });
    assert_eq!(world.applied(), made);
    assert!(world.pages[0].reloaded && world.pages[0].outbox.is_empty());
}

#[test]
fn moves_that_waited_through_an_upgrade_all_follow_its_checkpoint() {
    let mut world = duel();
    let made = attack_times(&mut world, 0, 3);
    let outbox = world.close(0);
    let older = Entry { rules_version: RULES_VERSION - 1, ..world.authority.head().clone() };
    world.authority = MemoryAuthority::resume(shipped("frost-wolf"), vec![older]).unwrap();

    let upgraded = world.open(outbox);
    world.settle();
    assert_eq!((world.applied(), world.authority.view().sequence), (made, 4));
    world.assert_true_to_authority(upgraded);
}
