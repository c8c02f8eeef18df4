//! The shipped campaign, played by bots.

use std::{collections::BTreeSet, fs, path::Path, thread};

use augury_author::pack::{Pack, PackFiles};
use augury_sim::{
    campaign::playtest::{Bot, BotRun, CampaignReport, CampaignTally, CardFlag},
    combat::Outcome,
    content::{Content, DiceMode},
    duel::{Step, Strike},
    run::{Command, Fight, RunStatus, State},
};

/// Far beyond the longest run that ends.
const MOST_COMMANDS: usize = 20_000;

fn read(folder: &Path, prefix: &str, files: &mut PackFiles) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read(&entry.path(), &format!("{name}/"), files);
        } else if Pack::reads(&name) {
            files.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

pub fn shipped() -> Pack {
    let mut files = PackFiles::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../public/content/campaign"), "", &mut files);
    Pack::load("", &files).unwrap_or_else(|faults| panic!("{faults}"))
}

fn report(content: &Content, runs: u32) -> CampaignReport {
    let play = |bot| CampaignTally::play(content, bot, 1, 0..runs).unwrap();
    CampaignReport::new(content, &play(Bot::Careless), &play(Bot::Skilled))
}

/// Plays one run to its end, replays it through a save taken halfway, and gives its nodes.
fn play_and_replay(content: &Content, bot: Bot, index: u32) -> Vec<String> {
    let mut run = BotRun::start(content, bot, 7, index).unwrap();
    let (mut replayed, mut steps) = (run.state.clone(), Vec::new());
    while let Some(command) = run.next_command().filter(|_| steps.len() < MOST_COMMANDS) {
        let events = run.apply(&command).unwrap();
        steps.push((command, events));
    }
    let view = &run.state.view;
    let ended = matches!(view.status, RunStatus::Completed | RunStatus::Failed);
    assert!(ended, "{bot:?} run {index} is {:?} at {}", view.status, view.progress.node);

    for (sequence, (command, events)) in steps.iter().enumerate() {
        if sequence == steps.len() / 2 {
            let saved = serde_json::to_string(&replayed).unwrap();
            replayed = serde_json::from_str::<State>(&saved).unwrap();
        }
        let (next, again) = replayed.apply(content, command).unwrap();
        assert_eq!(again, *events, "{bot:?} run {index}");
        replayed = next;
    }
    assert_eq!(replayed.private_hash(), run.state.private_hash(), "{bot:?} run {index}");
    run.state.view.progress.visited.to_vec()
}

/// The nodes reached in so many runs of each mode, by the random and the skilled bot in turn.
fn sweep(pack: &Pack, runs: u32) -> BTreeSet<String> {
    thread::scope(|scope| {
        let threads = pack.modes.values().flat_map(|content| {
            [Bot::Random, Bot::Skilled].map(|bot| {
                let visits = (0..runs / 2).flat_map(move |run| play_and_replay(content, bot, run));
                scope.spawn(|| visits.collect::<BTreeSet<_>>())
            })
        });
        Vec::from_iter(threads).into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn bots_finish_a_few_campaigns_in_each_mode_and_replay_them_exactly() {
    assert!(sweep(&shipped(), 6).contains("pass"));
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn in_a_thousand_campaigns_of_each_mode_bots_meet_no_dead_end_and_reach_every_node() {
    let pack = shipped();
    assert_eq!(sweep(&pack, 1_000), pack.modes["campaign"].map.keys().cloned().collect());
}

#[test]
fn sensible_play_wins_at_least_20_points_more_often_than_always_attacking() {
    let pack = shipped();
    let duels = report(&pack.modes["campaign"], 30);
    let gap = duels.skilled.duel_win_rate.unwrap() - duels.careless.duel_win_rate.unwrap();
    assert!(gap >= 0.2, "{gap}");
    let runs = report(&pack.modes["campaign-one-life"], 60);
    let gap = runs.skilled.completion.value - runs.careless.completion.value;
    assert!(gap >= 0.2, "{gap}");
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn no_shipped_card_dominates_or_is_never_worth_playing() {
    let report = report(&shipped().modes["campaign-one-life"], 1_000);
    assert!(report.cards.len() >= 20);
    assert!(report.cards.iter().all(|card| card.flag.is_none()), "{:?}", report.cards);
}

#[test]
fn the_report_flags_a_card_that_dominates_and_one_never_worth_playing() {
    let mut content = shipped().modes["campaign-one-life"].clone();
    let blow = |power| vec![Step::Strike(Strike { power, ..Strike::BASIC })];
    for (card, power) in [("lunge", 4.0), ("jab", 0.1)] {
        let card = content.cards.get_mut(card).unwrap();
        (card.cost, card.steps, card.upgrade) = (1, blow(power), None);
    }
    let report = report(&content, 12);
    let flag = |slug| report.cards.iter().find(|card| card.card == slug).unwrap().flag;
    assert_eq!(flag("lunge"), Some(CardFlag::Dominates));
    assert_eq!(flag("jab"), Some(CardFlag::NeverWorthPlaying));
}

#[test]
fn the_skilled_bot_chooses_the_same_whatever_the_dice_hold() {
    let content = &shipped().modes["campaign"];
    let mut run = BotRun::start(content, Bot::Skilled, 1, 0).unwrap();
    while let Some(command) = run.next_command() {
        let mut blind = run.state.view.clone();
        if let Some(attempt) = blind.attempt.as_mut().filter(|attempt| !attempt.resolved) {
            attempt.dice = None;
            assert_eq!(Bot::Skilled.command(&blind, content, &mut 1.into()), Some(command.clone()));
        }
        run.apply(&command).unwrap();
    }
}

#[test]
fn the_three_modes_differ_in_content_alone() {
    let modes = shipped().modes;
    let after_a_defeat = |mode: &str| {
        let mut run = BotRun::start(&modes[mode], Bot::Careless, 1, 0).unwrap();
        let attempt = run.state.view.attempt.as_mut().unwrap();
        let Fight::Duel { state, .. } = &mut attempt.fight else { panic!("not a duel") };
        (state.vitals[0].hp, state.outcome) = (0, Some(Outcome::Defeat));
        run.apply(&Command::Resolve {}).unwrap();
        let profile = run.state.view.profile(&modes[mode]).unwrap();
        (run.state.view.status, profile.current_hp, profile.current_hp == profile.current_hp_max)
    };
    assert_eq!(after_a_defeat("campaign"), (RunStatus::Active, 1, false));
    assert!(matches!(after_a_defeat("campaign-retry"), (RunStatus::Active, _, true)));
    assert_eq!(after_a_defeat("campaign-one-life"), (RunStatus::Failed, 0, false));
    let one_life = &modes["campaign-one-life"];
    assert_eq!((one_life.dice, one_life.allow_branches), (DiceMode::Sealed, false));
}

#[test]
fn the_campaign_opens_on_a_choice_of_cards_against_a_shown_intent() {
    let content = &shipped().modes["campaign"];
    let view = BotRun::start(content, Bot::Skilled, 1, 0).unwrap().state.view;
    let Fight::Duel { setup, state } = &view.live_attempt().unwrap().fight else { panic!() };
    assert_eq!(state.preview_hand(setup).iter().filter(|card| card.refusal.is_none()).count(), 4);
    assert!(state.preview_intent(setup).is_some());
}
