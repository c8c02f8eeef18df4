//! How hard the books' arithmetic says that an encounter is, with the working.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{load, shipped};
use crate::encounter::{EntryFile, SkirmishFile};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tables {
    challenge: Vec<(f64, u32)>,
    /// By level, for one hero.
    thresholds_2014: Vec<[u64; 4]>,
    budgets_2024: Vec<[u64; 3]>,
    multipliers: Vec<f64>,
    /// The fewest monsters at which each multiplier after the first applies.
    group_sizes: Vec<u64>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| load(shipped!("experience.yaml")));

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct XpDifficulty {
    pub edition: u16,
    pub rating: &'static str,
    pub xp: u64,
    /// Always 1 in 2024.
    pub multiplier: f64,
    pub adjusted_xp: u64,
    /// The sums, a line for each step.
    pub working: Vec<String>,
}

/// The XP of a challenge rating such as `3`, `1/4` or `0.25`.
pub fn challenge_xp(rating: &str) -> Option<u32> {
    let (whole, part) = rating.trim().split_once('/').unwrap_or((rating.trim(), "1"));
    let rating = whole.parse::<f64>().ok()? / part.parse::<f64>().ok()?;
    TABLES.challenge.iter().find(|&&(known, _)| known == rating).map(|&(_, xp)| xp)
}

impl XpDifficulty {
    /// By the rules of 2014, then of 2024. None unless every hero has a `level` and every monster
    /// its `xp`.
    pub fn of(file: &SkirmishFile) -> Option<[Self; 2]> {
        let copies = |entry: &EntryFile| file.copies(entry) as u64;
        let heroes = file.heroes.iter().map(|hero| {
            let row = usize::from(hero.level?).checked_sub(1)?;
            Some((copies(hero), TABLES.thresholds_2014.get(row)?, TABLES.budgets_2024.get(row)?))
        });
        let heroes: Vec<_> = heroes.collect::<Option<_>>()?;
        let monsters = file.monsters.iter().map(|one| Some((copies(one), u64::from(one.xp?), one)));
        let monsters: Vec<_> = monsters.collect::<Option<_>>()?;

        let xp = monsters.iter().map(|(copies, xp, _)| copies * xp).sum();
        let terms = monsters.iter().map(|(copies, xp, monster)| {
            format!("{copies} × {} ({} XP)", monster.creature.name, grouped(*xp))
        });
        let sum = format!("{} = {} XP", terms.collect::<Vec<_>>().join(" + "), grouped(xp));
        let party = heroes.iter().map(|hero| hero.0).sum();
        let group = monsters.iter().map(|monster| monster.0).sum();
        let thresholds = std::array::from_fn(|i| heroes.iter().map(|h| h.0 * h.1[i]).sum());
        let budgets = std::array::from_fn(|i| heroes.iter().map(|h| h.0 * h.2[i]).sum());
        Some([Self::in_2014(xp, &sum, party, group, thresholds), Self::in_2024(xp, &sum, budgets)])
    }

    fn in_2014(xp: u64, sum: &str, party: u64, group: u64, thresholds: [u64; 4]) -> Self {
        const RATINGS: [&str; 5] = ["Trivial", "Easy", "Medium", "Hard", "Deadly"];
        let step = TABLES.group_sizes.iter().filter(|&&fewest| group >= fewest).count();
        let (step, party) = match party {
            ..=2 => (step + 1, " against fewer than 3 heroes"),
            3..=5 => (step, ""),
            6.. => (step.saturating_sub(1), " against 6 heroes or more"),
        };
        let multiplier = TABLES.multipliers[step];
        let adjusted_xp = (xp as f64 * multiplier) as u64;
        let rating = RATINGS[thresholds.iter().filter(|&&least| adjusted_xp >= least).count()];
        let monsters = if group == 1 { "monster" } else { "monsters" };
        let working = vec![
            sum.to_owned(),
            format!(
                "× {multiplier} for {group} {monsters}{party} = {} adjusted XP",
                grouped(adjusted_xp)
            ),
            format!("This party's thresholds: {}", scale(&RATINGS[1..], &thresholds)),
        ];
        Self { edition: 2014, rating, xp, multiplier, adjusted_xp, working }
    }

    /// An encounter has the rating of the least budget that pays for it.
    fn in_2024(xp: u64, sum: &str, budgets: [u64; 3]) -> Self {
        const RATINGS: [&str; 4] = ["Low", "Moderate", "High", "Beyond High"];
        let rating = RATINGS[budgets.iter().filter(|&&budget| xp > budget).count()];
        let working =
            vec![sum.to_owned(), format!("This party's budgets: {}", scale(&RATINGS, &budgets))];
        Self { edition: 2024, rating, xp, multiplier: 1.0, adjusted_xp: xp, working }
    }
}

fn scale(ratings: &[&str], amounts: &[u64]) -> String {
    let steps =
        ratings.iter().zip(amounts).map(|(rating, &xp)| format!("{rating} {}", grouped(xp)));
    steps.collect::<Vec<_>>().join(", ")
}

/// 2000 as "2,000".
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
