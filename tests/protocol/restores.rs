//! The server's database is replaced by an older backup while a page is open.

use augury_sim::protocol::predictor::{Input, Link, Notice};

use crate::{
    faults::{attack_times, duel},
    world::World,
};

/// The page has seen three moves confirmed, of which the server now has the first.
fn restored() -> World {
    let mut world = duel();
    attack_times(&mut world, 0, 1);
    world.settle();
    let backup = world.authority.clone();
    attack_times(&mut world, 0, 2);
    world.settle();
    world.authority = backup;
    world
}

/// What each notice counts, once it is seen to blame the backup.
fn told(world: &World, page: usize) -> Vec<(u32, Option<u32>)> {
    let counts = |notice: &Notice| {
        assert!(notice.refusal.as_ref().is_some_and(|cause| cause.contains("backup")));
        (notice.dropped, notice.rolled_back_to)
    };
    world.pages[page].notices.iter().map(counts).collect()
}

#[test]
fn the_next_move_corrects_the_page_to_the_backup_and_play_goes_on() {
    let mut world = restored();
    attack_times(&mut world, 0, 2);
    world.settle();
    world.assert_true_to_authority(0);
    assert_eq!(told(&world, 0), [(2, None), (0, Some(1))]);
    let [correction] = &world.pages[0].corrections[..] else { panic!("expected one correction") };
    assert_eq!((correction.from.sequence, correction.events.len()), (1, 0));

    attack_times(&mut world, 0, 1);
    world.settle();
    assert_eq!(world.authority.view().sequence, 2);
    world.assert_true_to_authority(0);
}

#[test]
fn an_idle_page_believes_the_lower_sequence_only_on_a_second_look() {
    let mut world = restored();
    world.tell(0, Input::Refresh);
    world.step(2);
    assert_eq!(world.pages[0].view.as_ref().unwrap().sequence, 3);
    assert_eq!(world.pages[0].predictor.link(), Link::Synced);

    world.settle();
    world.assert_true_to_authority(0);
    assert_eq!(told(&world, 0), [(0, Some(1))]);
}

#[test]
fn moves_that_waited_through_the_restore_and_a_reload_are_told_of() {
    let mut world = restored();
    attack_times(&mut world, 0, 2);
    let outbox = world.close(0);
    let reloaded = world.open(outbox);
    world.settle();
    world.assert_true_to_authority(reloaded);
    assert_eq!(told(&world, reloaded), [(1, None), (1, None)]);
}
