//! Seeded play through a network that drops, delays, duplicates and reorders.

use std::{collections::BTreeSet, sync::Arc};

use augury_sim::{
    content::{Content, DiceMode},
    protocol::predictor::{Failure, Input},
};
use augury_tests::{Chooser, shipped};

use crate::world::World;

const SCENARIOS: [&str; 4] = ["frost-wolf", "crypt", "frost-wolf", "campaign"];
const TURNS: u32 = 80;

/// How often the schedules reached each thing that they are meant to put to the test.
#[derive(Default)]
struct Reached {
    commands: usize,
    corrections: usize,
    notices: usize,
    retries: usize,
}

fn take_turn(world: &mut World, chooser: &mut Chooser, open: &mut Vec<usize>) {
    let slot = chooser.below(open.len());
    let page = open[slot];
    let packet = (!world.wire.is_empty()).then(|| chooser.below(world.wire.len()));
    match (chooser.below(40), packet) {
        (0..9, _) => {
            let predictor = &world.pages[page].predictor;
            if let Some((view, content)) = predictor.view().zip(predictor.content())
                && let Some(command) = chooser.command(view, content)
            {
                world.act(page, command).expect("a legal command is accepted");
            }
        }
        (9, _) => world.pages[page].predictor.set_skew(true),
        (10, _) => world.tell(page, Input::Refresh),
        (11, _) => {
            let outbox = world.close(page);
            match open.iter().find(|&&other| other != page) {
                Some(&heir) if chooser.below(2) == 0 => {
                    world.adopt(heir, outbox);
                    open.remove(slot);
                }
                _ => open[slot] = world.open(outbox),
            }
        }
        (12..15, Some(packet)) => world.fail(packet, Failure::Unreachable),
        (15..17, Some(packet)) => world.wire.push(world.wire[packet].clone()),
        (17..19, Some(packet)) => {
            // It times out, and still arrives later.
            world.wire.push(world.wire[packet].clone());
            world.fail(packet, Failure::Unreachable);
        }
        (_, Some(packet)) => world.deliver(packet),
        (_, None) => {}
    }
}

fn play_schedule(content: &Arc<Content>, seed: u64, reached: &mut Reached) {
    let mut chooser = Chooser::new(seed);
    let dice = if chooser.below(5) == 0 { DiceMode::Sealed } else { DiceMode::Open };
    let mut world = World::new(content, dice, seed);
    let mut open = vec![0];
    let shared = chooser.below(2) == 0;
    if shared {
        open.push(world.open(Vec::new()));
    }
    for _ in 0..TURNS {
        take_turn(&mut world, &mut chooser, &mut open);
    }
    world.settle();
    for &page in &open {
        // Nothing pushes to an idle page, so it learns of another's moves by looking.
        if shared {
            world.tell(page, Input::Refresh);
            world.settle();
        }
        world.assert_true_to_authority(page);
    }

    let applied = world.applied();
    let distinct: BTreeSet<_> = applied.iter().collect();
    assert_eq!(distinct.len(), applied.len(), "seed {seed}: a command applied twice");
    let lost = world.acted.iter().filter(|(id, _)| !distinct.contains(id));
    let lost = lost.filter(|(_, command)| !command.is_automatic()).count();
    let notices = || world.pages.iter().flat_map(|page| &page.notices);
    let told: u32 = notices().map(|notice| notice.dropped).sum();
    assert_eq!(told as usize, lost, "seed {seed}: every lost move is told of once");

    reached.commands += applied.len();
    reached.notices += notices().count();
    reached.corrections += world.pages.iter().map(|page| page.corrections.len()).sum::<usize>();
    reached.retries += world.pages.iter().map(|page| page.waits.len()).sum::<usize>();
}

fn play_schedules(count: usize) {
    let contents = SCENARIOS.map(shipped);
    let mut reached = Reached::default();
    for (seed, content) in (0..).zip(contents.iter().cycle().take(count)) {
        play_schedule(content, seed, &mut reached);
    }
    let Reached { commands, corrections, notices, retries } = reached;
    assert!(commands > 2 * count, "only {commands} commands were applied");
    assert!(corrections.min(notices).min(retries) > count / 2, "the network was too kind");
}

#[test]
fn pages_converge_and_no_command_applies_twice() {
    play_schedules(150);
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn pages_converge_over_ten_thousand_schedules() {
    play_schedules(10_000);
}
