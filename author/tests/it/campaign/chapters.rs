//! The timeline's table of contents.

use augury_sim::{
    campaign::{Chapter, ChapterKind},
    combat::Outcome,
    event::Event,
    run::Command,
};

use super::game::Game;

/// Plays a command, and keeps its events as a step.
fn step(game: &mut Game, steps: &mut Vec<Vec<Event>>, command: Command) {
    game.events.clear();
    steps.push(game.act(command).events.clone());
}

fn chapters(game: &Game, steps: &[Vec<Event>]) -> Vec<Chapter> {
    Chapter::all(steps.iter().map(Vec::as_slice), &game.content, &game.view().world)
}

#[test]
fn a_fights_rewards_are_the_outcome_of_its_end() {
    let mut game = Game::new();
    let mut steps = vec![game.reach(Outcome::Victory).events.clone()];
    step(&mut game, &mut steps, Command::Resolve {});
    let last = chapters(&game, &steps).pop().unwrap();
    assert_eq!((last.step, last.kind), (0, ChapterKind::FightEnd(Outcome::Victory)));
    assert_eq!(last.outcome[..2], ["Town +12, now Friend", "+10 coin, now 16"]);
}

#[test]
fn each_talk_secret_and_crisis_has_a_chapter_with_its_outcome() {
    let (mut game, mut steps) = (Game::shipped("campaign", "inn"), Vec::new());
    let npc = game.view().world.sites["inn"].npcs[0].id;
    while game.view().world.learned.is_empty() {
        step(&mut game, &mut steps, Command::Talk { npc });
    }
    let talks = steps.len();
    let is_settle = |command: &Command| matches!(command, Command::Settle { .. });
    let is_confide = |command: &Command| matches!(command, Command::Confide { .. });
    let confide = game.view().legal(&game.content).into_iter().find(is_confide).unwrap();
    step(&mut game, &mut steps, confide);
    while !game.view().legal(&game.content).iter().any(is_settle) {
        step(&mut game, &mut steps, Command::Linger {});
    }
    let settle = game.view().legal(&game.content).into_iter().find(is_settle).unwrap();
    step(&mut game, &mut steps, settle);

    let all = chapters(&game, &steps);
    let of = |kind| Vec::from_iter(all.iter().filter(|chapter| chapter.kind == kind));
    let world = &game.view().world;
    assert_eq!(of(ChapterKind::Talk).len(), talks - 1);
    assert!(of(ChapterKind::Talk).iter().all(|talk| talk.outcome[0].contains("nothing away")));
    let [earned, told] = of(ChapterKind::Secret)[..] else { panic!("{all:?}") };
    assert!(earned.outcome[0].ends_with(world.learned.values().next().unwrap()));
    assert!(told.title.starts_with("You tell "));
    assert!(of(ChapterKind::Crisis)[0].outcome[0].ends_with("can bear no more"));
    let mut endings = world.sites["inn"].triangles.iter().filter_map(|it| it.resolution.as_ref());
    assert_eq!(of(ChapterKind::Settlement)[0].outcome[1], endings.next().unwrap().outcome);
}
