//! What a passive does, in words that are true of the build that it is in.

use std::fmt;

use super::{
    Stat, Walker, list,
    stats::{Passive, passives},
};
use crate::{
    content::{Content, Modifier, Op, part},
    duel::Stats,
    run::Refusal,
};

impl Walker {
    /// A line for each modifier of a tree node, or of one `effect` of its mastery, as it works
    /// together with everything else that the walker has learned.
    pub fn passive_text(
        &self,
        content: &Content,
        id: &str,
        effect: Option<&str>,
    ) -> Result<Vec<String>, Refusal> {
        let class = &part(&content.classes, "class", &self.class)?.walker.stats;
        let node = part(&content.tree, "tree node", id)?;
        let mut tree = self.tree.clone();
        let pick = tree.entry(id.into()).or_default();
        let modifiers = match node.mastery.as_ref().zip(effect) {
            Some((mastery, effect)) => {
                *pick = Some(effect.into());
                let effects = &part(&content.masteries, "mastery", mastery)?.effects;
                &part(effects, "mastery effect", effect)?.modifiers
            }
            None => &node.modifiers,
        };
        let build = passives(content, &tree);
        let line = |modifier| match caveat(modifier, class, &build) {
            Some(caveat) => format!("{modifier}, {caveat}"),
            None => modifier.to_string(),
        };
        Ok(modifiers.iter().map(line).collect())
    }
}

/// What else in the build makes a modifier do other than it says.
fn caveat(modifier: &Modifier, class: &Stats, build: &[Passive]) -> Option<String> {
    let Some(stat) = Stat::parse(&modifier.stat) else {
        return Some("which does nothing in a fight".into());
    };
    let on_stat = build.iter().filter(|passive| passive.modifier.stat == modifier.stat);
    let last = on_stat.clone().next_back()?;
    let is_last = last.modifier == modifier;
    if last.modifier.op == Op::Set && !is_last {
        let fixed = stat.show(stat.bounded(last.modifier.value));
        return Some(format!("but {} holds it at {fixed}", last.source));
    }

    let total = on_stat.clone().fold(stat.of(class), |sum, each| each.modifier.applied_to(sum));
    let limit = stat.show(stat.bounded(total));
    if limit != stat.show(total) {
        return Some(format!("but it stops at {limit}"));
    }

    let multipliers = on_stat.filter(|passive| passive.modifier.op == Op::Mul);
    let scaled = multipliers.clone().fold(modifier.value, |by, each| by * each.modifier.value);
    (modifier.op == Op::Add && scaled != modifier.value).then(|| {
        format!(
            "which is {} with {}",
            signed(stat.show(scaled)),
            list(multipliers.map(|each| each.source))
        )
    })
}

fn signed(amount: String) -> String {
    if amount.starts_with('-') { amount } else { format!("+{amount}") }
}

impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stat = Stat::parse(&self.stat);
        let label = stat.map_or_else(|| self.stat.clone(), Stat::label);
        let value = stat.map_or_else(|| self.value.to_string(), |stat| stat.show(self.value));
        match self.op {
            Op::Add => write!(f, "{label} {}", signed(value)),
            Op::Mul => write!(f, "{label} × {}", self.value),
            Op::Set => write!(f, "{label} becomes {value}"),
        }
    }
}
