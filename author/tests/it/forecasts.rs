//! Forecasts of encounter files, against known answers and against themselves.

use augury_author::{
    EncounterFile, load_encounter,
    tuning::{Knob, Stat, Subject},
};
use augury_sim::{
    combat::{CombatEvent, Outcome},
    content::Encounter,
    event::Event,
    forecast::{
        Balance, Balanced, Day, DayTally, Difficulty, Fit, Forecaster, Goal, Measure, Paired,
        Probe, Report, Sweep, Tally, replay,
    },
};

use crate::{CRYPT, FOUR_ORCS, WOLF};

fn load(text: &str) -> Encounter {
    load_encounter("", text).unwrap()
}

fn forecast(text: &str, trials: u32) -> Report {
    let encounter = load(text);
    Report::new(&encounter, &Forecaster::new(&encounter).tally(1, 0..trials))
}

/// Within four standard errors, and `slack` more where the known answer is itself approximate.
fn assert_wins(report: &Report, expected: f64, slack: f64) {
    let error = (expected * (1.0 - expected) / f64::from(report.trials)).sqrt();
    let found = report.win_rate;
    assert!((found - expected).abs() <= 4.0 * error + slack, "{found}, not {expected}");
}

fn known_answers(trials: u32) {
    let single = FOUR_ORCS.replace("count: 4", "count: 1");
    assert_wins(&forecast(&single, trials), 0.662_162_6, 0.0);
    let guard_first = single.replacen("initiative: 1", "initiative: 100", 1);
    assert_wins(&forecast(&guard_first, trials), 0.733_603_7, 0.0);
    let orcs = forecast(FOUR_ORCS, trials);
    assert_wins(&orcs, 0.7807, 0.0005);
    assert!((orcs.mean_rounds - 4.60).abs() < 0.01 + 6.0 / f64::from(trials).sqrt());
    assert_wins(&forecast(WOLF, trials), 0.886, 0.001);
    assert_wins(&forecast(CRYPT, trials / 10), 0.83, 0.015);
}

#[test]
fn forecasts_agree_with_the_known_answers() {
    known_answers(5_000);
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn long_forecasts_agree_closely_with_the_known_answers() {
    known_answers(400_000);
}

#[test]
fn any_split_of_the_trials_merges_to_the_same_tally() {
    for encounter in [WOLF, FOUR_ORCS, CRYPT].map(load) {
        let mut merged = Tally::default();
        for range in [230..300, 0..1, 90..230, 1..90] {
            let part = Forecaster::new(&encounter).tally(7, range);
            merged.merge(&serde_json::from_str(&serde_json::to_string(&part).unwrap()).unwrap());
        }
        assert_eq!(merged, Forecaster::new(&encounter).tally(7, 0..300));
    }
}

#[test]
fn any_trial_replayed_with_full_events_ends_as_it_was_counted() {
    for (encounter, heroes) in [(load(WOLF), 1), (load(FOUR_ORCS), 4), (load(CRYPT), 4)] {
        let (mut forecaster, mut tally) = (Forecaster::new(&encounter), Tally::default());
        let (mut taken, mut wins, mut losses) = (0, Vec::new(), Vec::new());
        for index in 0..150 {
            let trial = forecaster.trial(3, index, &mut tally);
            let replay = replay(&encounter, trial.dice_seed);
            let (ours, theirs) = replay.hp.split_at(heroes);
            assert_eq!(
                (replay.outcome, replay.rounds, ours.iter().sum(), theirs.iter().sum()),
                (trial.outcome, trial.rounds, trial.hero_hp, trial.monster_hp)
            );
            for event in replay.events {
                if let Event::Combat(CombatEvent::Damaged { hp_before, hp_after, .. }) = event {
                    taken += hp_before - hp_after;
                }
            }
            if trial.is_win() { wins.push(trial.hero_hp) } else { losses.push(trial.monster_hp) }
        }
        let report = Report::new(&encounter, &tally);
        let counted: f64 = report.combatants.iter().map(|one| one.damage_taken * 150.0).sum();
        assert_eq!(counted.round(), f64::from(taken));
        assert_eq!(report.narrowest_win.map(|trial| trial.hero_hp), wins.into_iter().min());
        assert_eq!(report.worst_loss.map(|trial| trial.monster_hp), losses.into_iter().max());
        assert_eq!(report.typical.unwrap().outcome, Outcome::Victory);
    }
}

#[test]
fn the_plots_add_up() {
    let report = forecast(CRYPT, 300);
    let falls: f64 = report.hotspots.iter().map(|spot| spot.falls).sum();
    assert!((falls - report.mean_heroes_down).abs() < 1e-9 && falls > 1.0);
    let rows: Vec<_> = CRYPT.lines().skip(3).map(str::trim).collect();
    assert!(report.hotspots.iter().all(|at| rows[at.y as usize].as_bytes()[at.x as usize] != b'#'));
    assert!((report.rounds.iter().sum::<f64>() - 1.0).abs() < 1e-9);

    let bands: Vec<_> = report.hp_by_round.iter().map(|round| round.monsters).collect();
    assert_eq!(bands.len(), report.rounds.len());
    assert!(bands.is_sorted_by(|earlier, later| earlier.median >= later.median));
    assert_eq!((bands[0].p10, bands[bands.len() - 1].median), (1.0, 0.0));
    assert!(bands[3].p10 < bands[3].median && bands[3].median < bands[3].p90);
}

#[test]
fn identical_sides_are_near_even() {
    let mirror = FOUR_ORCS.replace("hp: 20", "hp: 15").replace("ac: 16", "ac: 13");
    // Ties in initiative go to the heroes.
    assert_wins(&forecast(&mirror.replace("1d8", "1d12"), 5_000), 0.505, 0.005);
}

#[test]
fn sides_that_cannot_finish_each_other_draw_at_the_round_limit() {
    let harmless = FOUR_ORCS.replace("1d8+3", "1d4-9").replace("1d12+3", "0");
    let walled = "{ name: Wall, rules: skirmish, map: 'H.#.M', \
        heroes: [{ name: H, token: H, hp: 9, ac: 9, actions: [{ name: Bow, toHit: 9, damage: 9, range: 9 }] }], \
        monsters: [{ name: M, token: M, hp: 9, ac: 9, actions: [{ name: Paw, toHit: 9, damage: 9 }] }] }";
    for report in [forecast(&harmless, 10), forecast(walled, 10)] {
        assert_eq!((report.draw_rate, report.mean_rounds), (1.0, 100.0));
        assert_eq!(report.difficulty, Difficulty::Stalemate);
    }
}

#[test]
fn nearly_equal_variants_are_told_apart_on_the_same_seeds() {
    let mut baseline = Forecaster::new(&load(WOLF));
    let mut variant = Forecaster::new(&load(&WOLF.replace("hp: 80", "hp: 82")));
    let (mut paired, mut rest) = (Paired::default(), Paired::default());
    paired.run(&mut baseline, &mut variant, 1, 0..500);
    rest.run(&mut baseline, &mut variant, 1, 500..1_500);
    paired.merge(&rest);

    let (before, after) = (paired.baseline.win_rate(), paired.variant.win_rate());
    assert!(after.low < before.high, "apart, the two forecasts cannot tell");
    let change = paired.comparison().win_rate;
    assert!(change.low > 0.0 && (change.value - (after.value - before.value)).abs() < 1e-9);
}

const MONSTER_HP: Knob = Knob { subject: Subject::AllMonsters, stat: Stat::Hp };

fn run(knob: Knob, Probe { setting, seed, trials }: Probe) -> Tally {
    let (file, _) = EncounterFile::parse("", FOUR_ORCS).unwrap();
    Forecaster::new(&knob.turn(&file, setting).file.compile().unwrap()).tally(seed, 0..trials)
}

fn balance(knob: Knob, measure: Measure, target: f64) -> Balanced {
    let info = knob.info(&EncounterFile::parse("", FOUR_ORCS).unwrap().0).unwrap();
    let mut balance = Balance::new(Goal { measure, target }, info.range, info.current, 1, 300);
    let mut seeds = Vec::new();
    while let Some(probe) = balance.probe() {
        seeds.push(probe.seed);
        balance.record(&run(knob, probe));
    }
    let confirming = seeds.pop().unwrap();
    assert!(!seeds.contains(&confirming) && seeds.len() < 15);
    balance.result().unwrap()
}

#[test]
fn a_sweep_covers_its_range_in_any_order() {
    let mut sweep = Sweep::new(50..=200, 4, 1, 300);
    while let Some(&probe) = sweep.pending().last() {
        sweep.record(probe.setting, &run(MONSTER_HP, probe));
    }
    let points = sweep.points();
    assert_eq!(points.iter().map(|point| point.setting).collect::<Vec<_>>(), [50, 100, 150, 200]);
    assert!(points.is_sorted_by(|easier, harder| easier.win_rate.value > harder.win_rate.value));
}

#[test]
fn balancing_finds_a_setting_and_confirms_it_on_fresh_seeds() {
    for (measure, target) in [(Measure::WinRate, 0.5), (Measure::Risk, 0.5)] {
        let found = balance(MONSTER_HP, measure, target);
        assert!(
            found.fit == Fit::Met && (found.confirmed.value - target).abs() < 0.08,
            "{found:?}"
        );
    }
}

#[test]
fn balancing_says_when_the_knob_cannot_reach_the_goal() {
    let knob = Knob { subject: Subject::AllMonsters, stat: Stat::Armour };
    let found = balance(knob, Measure::Risk, 0.01);
    assert_eq!((found.fit, found.setting), (Fit::OutOfRange, -10));
}

#[test]
fn balancing_says_when_one_step_jumps_over_the_goal() {
    let knob = Knob { subject: Subject::AllMonsters, stat: Stat::Count };
    let found = balance(knob, Measure::WinRate, 0.55);
    assert!((found.confirmed.value - 0.55).abs() > 0.08, "{found:?}");
    assert_eq!(found.fit, Fit::BetweenSteps);
}

#[test]
fn a_party_that_is_wiped_out_is_lost_though_its_death_saves_are_not_over() {
    let day = |monster: &str| {
        let fight = load(&format!(
            "name: Pit\nrules: skirmish\noptions: {{ deathSaves: true }}
heroes: [{{ name: Squire, count: 5, hp: 20, ac: 1, actions: [{{ name: Jab, toHit: 99, damage: 1 }}] }}]
monsters: [{{ name: Ogre, ac: 1, initiative: 99, {monster}, actions: [{{ name: Club, toHit: 99, damage: 20 }}] }}]"
        ));
        let (mut day, mut tally) = (Day::new(&[(fight, false)]).unwrap(), DayTally::default());
        day.run(1, 0..100, &mut tally);
        let fight = day.report(&tally).fights.remove(0);
        (fight.win_rate.value, fight.heroes_lost)
    };
    assert_eq!(day("hp: 999, count: 5"), (0.0, 5.0));
    assert_eq!(day("hp: 1"), (1.0, 0.0), "the winners bring their fallen round");
}

#[test]
fn the_verdict_says_how_hard_the_fight_is_and_why() {
    let verdict = forecast(CRYPT, 300).verdict;
    assert!(
        verdict.contains(": the heroes win 8") && verdict.contains("; Ogre attacks deal"),
        "{verdict}"
    );
    let weary = forecast(&WOLF.replace("energy: 120", "energy: 2"), 100).verdict;
    assert_eq!(
        weary,
        "Overwhelming: Cartographer wins 0% of fights, in about 3 rounds; energy runs out in 100% of them."
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let csv = forecast(&WOLF.replace("Cartographer", "'=SUM(A1, \"x\")'"), 10).to_csv();
    assert!(csv.contains("\r\nhero,\"'=SUM(A1, \"\"x\"\")\",maxHp,80\r\n"), "{csv}");
}
