//! A forecast laid out for a terminal.

use augury_sim::forecast::{CombatantReport, Report};

use crate::cli::columns::{columns, rate};

pub fn render(report: &Report) -> String {
    let title = format!("{}, {} fights\n{}", report.name, report.trials, report.verdict);
    let sections = [title, odds(report), combatants(report), actions(report), notable(report)];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn odds(report: &Report) -> String {
    let interval = |low, high| format!("95% interval {} to {}", rate(low), rate(high));
    let risk = report.any_hero_down;
    let rows = [
        ("Win", rate(report.win_rate), interval(report.win_rate_low, report.win_rate_high)),
        ("Loss", rate(report.loss_rate), String::new()),
        ("Draw", rate(report.draw_rate), String::new()),
        ("Retreat", rate(report.retreat_rate), String::new()),
        ("A hero falls", rate(risk.value), interval(risk.low, risk.high)),
        ("Heroes fallen", format!("{:.2}", report.mean_heroes_down), String::new()),
        (
            "Rounds",
            format!("{:.2}", report.mean_rounds),
            format!("median {}", report.median_rounds),
        ),
    ];
    let shown = rows.into_iter().filter(|row| row.0 != "Retreat" || report.retreat_rate > 0.0);
    let lines = shown.map(|(label, figure, note)| format!("{label:<14}{figure:>7}  {note}"));
    lines.map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

fn combatants(report: &Report) -> String {
    let periodic = report.combatants.iter().any(|combatant| combatant.periodic_damage > 0.0);
    let header = ["", "Falls", "Dealt", "Taken", "Hp left", "Dealt over time"].map(String::from);
    let row = |one: &CombatantReport| {
        let mean = |mean: f64| format!("{mean:.1}");
        [
            one.name.clone(),
            rate(one.fall_rate),
            mean(one.damage_dealt),
            mean(one.damage_taken),
            format!("{:.1} of {}", one.hp_left, one.max_hp),
            mean(one.periodic_damage),
        ]
    };
    let rows = [header].into_iter().chain(report.combatants.iter().map(row));
    columns(rows.map(|row| row[..row.len() - usize::from(!periodic)].to_vec()))
}

/// For each kind of combatant that has a choice to make.
fn actions(report: &Report) -> String {
    let kinds = report.action_uses().into_iter().filter(|(_, actions)| actions.len() > 1);
    let lines = kinds.map(|(kind, actions)| {
        let uses = actions.iter().map(|action| match action.never_used {
            true => format!("{} NEVER USED", action.name),
            false => format!("{} {:.2}", action.name, action.uses),
        });
        format!("\n  {kind}: {}", uses.collect::<Vec<_>>().join(", "))
    });
    let lines: String = lines.collect();
    if lines.is_empty() { lines } else { format!("Uses in a fight{lines}") }
}

fn notable(report: &Report) -> String {
    let trials = [
        ("a typical fight", report.typical),
        ("the narrowest win", report.narrowest_win),
        ("the worst loss", report.worst_loss),
    ];
    let seeds = trials.iter().filter_map(|(what, trial)| {
        trial.map(|trial| format!("\n  --seed {:<10}  {what}", trial.dice_seed))
    });
    format!("Watch one with `augury fight FILE`{}", seeds.collect::<String>())
}
