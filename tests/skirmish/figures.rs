//! Forecasts of the shared rules against figures worked out independently of them.

use augury_sim::{
    content::{Encounter, Rules},
    forecast::{Forecaster, Report},
    skirmish::{SkirmishPlan, SkirmishSetup},
};
use augury_tests::shipped_encounter;

const TRIALS: u32 = 200_000;

fn forecast(encounter: &Encounter, trials: u32) -> Report {
    Report::new(encounter, &Forecaster::new(encounter).tally(1, 0..trials))
}

fn four_orcs_but(change: impl FnOnce(&mut SkirmishPlan)) -> Encounter {
    let mut encounter = shipped_encounter("four-orcs");
    let Rules::Skirmish(setup) = &encounter.rules else { panic!("expected a skirmish") };
    let mut plan = setup.plan().clone();
    change(&mut plan);
    encounter.rules = Rules::Skirmish(SkirmishSetup::new(plan).expect("a sound plan").into());
    encounter
}

/// Within three and a half standard errors.
#[track_caller]
fn assert_win_rate(report: &Report, exact: f64) {
    let error = (exact * (1.0 - exact) / f64::from(TRIALS)).sqrt();
    assert!((report.win_rate - exact).abs() < 3.5 * error, "{} is not {exact}", report.win_rate);
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn one_guard_against_one_orc_wins_as_often_as_the_exact_sum_says() {
    for (initiative, exact) in [(1, 0.662_162_6), (100, 0.733_603_7)] {
        let encounter = four_orcs_but(|plan| {
            (plan.heroes[0].count, plan.monsters[0].count) = (1, 1);
            plan.heroes[0].creature.initiative = initiative;
        });
        assert_win_rate(&forecast(&encounter, TRIALS), exact);
    }
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn the_shipped_skirmishes_keep_their_odds() {
    let four_orcs = forecast(&shipped_encounter("four-orcs"), TRIALS);
    assert_win_rate(&four_orcs, 0.7807);
    assert!((four_orcs.mean_rounds - 4.60).abs() < 0.015, "{}", four_orcs.mean_rounds);
    let crypt = forecast(&shipped_encounter("crypt"), TRIALS / 4).win_rate;
    assert!((crypt - 0.83).abs() < 0.015, "{crypt}");
}
