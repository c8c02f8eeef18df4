//! A report as one long table, a figure to a row, which a spreadsheet can filter or pivot.

use std::fmt::Display;

use super::Report;

impl Report {
    /// The columns are `section`, `subject`, `measure` and `value`.
    pub fn to_csv(&self) -> String {
        // The byte order mark is what makes Excel read names as UTF-8.
        let mut csv = String::from("\u{feff}section,subject,measure,value\r\n");
        let mut rows = |section: &str, subject: &dyn Display, figures: &[(&str, f64)]| {
            let subject = text_cell(&subject.to_string());
            for (measure, value) in figures {
                csv += &format!("{section},{subject},{measure},{value}\r\n");
            }
        };
        let summary = [
            ("trials", self.trials.into()),
            ("winRate", self.win_rate),
            ("winRateLow", self.win_rate_low),
            ("winRateHigh", self.win_rate_high),
            ("lossRate", self.loss_rate),
            ("drawRate", self.draw_rate),
            ("retreatRate", self.retreat_rate),
            ("anyHeroDown", self.any_hero_down.value),
            ("meanHeroesDown", self.mean_heroes_down),
            ("meanRounds", self.mean_rounds),
        ];
        rows("encounter", &self.name, &summary);
        for combatant in &self.combatants {
            let figures = [
                ("maxHp", combatant.max_hp.into()),
                ("fallRate", combatant.fall_rate),
                ("damageDealt", combatant.damage_dealt),
                ("periodicDamage", combatant.periodic_damage),
                ("damageTaken", combatant.damage_taken),
                ("hpLeft", combatant.hp_left),
            ];
            rows(if combatant.hero { "hero" } else { "monster" }, &combatant.name, &figures);
            for action in &combatant.actions {
                let subject = format!("{}: {}", combatant.name, action.name);
                rows("action", &subject, &[("uses", action.uses)]);
            }
        }
        for (hp, &ending) in self.hp_by_round.iter().zip(&self.rounds).skip(1) {
            let figures = [
                ("fightsEnding", ending),
                ("heroHpP10", hp.heroes.p10),
                ("heroHpMedian", hp.heroes.median),
                ("heroHpP90", hp.heroes.p90),
                ("monsterHpP10", hp.monsters.p10),
                ("monsterHpMedian", hp.monsters.median),
                ("monsterHpP90", hp.monsters.p90),
            ];
            rows("round", &hp.round, &figures);
        }
        for spot in &self.hotspots {
            let square = format!("column {} row {}", spot.x + 1, spot.y + 1);
            rows("square", &square, &[("heroFalls", spot.falls)]);
        }
        csv
    }
}

/// Text that a spreadsheet shows as it is, and never runs as a formula.
fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
