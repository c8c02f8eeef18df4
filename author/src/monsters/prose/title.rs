//! A feature's name, and the limit on its use that is printed in brackets after it.

use augury_sim::skirmish::Cost;

use crate::monsters::text::{find_number, pattern};

#[derive(Debug)]
pub(super) struct Title {
    pub name: String,
    pub cost: Option<Cost>,
    pub legendary_cost: u8,
    pub is_variant: bool,
}

impl Title {
    pub fn read(printed: &str) -> Self {
        let (name, remark) = printed.split_once('(').unwrap_or((printed, ""));
        let remark = remark.to_lowercase();
        let figure =
            |pattern| find_number(pattern, &remark).map(|n| n.try_into().unwrap_or(u8::MAX));
        let cost = figure(pattern!(r"recharges? (\d)"))
            .map(Cost::Recharge)
            .or_else(|| figure(pattern!(r"(\d+) ?/ ?day")).map(|uses| Cost::PerDay(uses.into())))
            .or_else(|| remark.contains("short").then_some(Cost::PerRest(1)))
            .or_else(|| remark.contains("long rest").then_some(Cost::PerDay(1)));
        let name = name.trim().trim_end_matches('.');
        Self {
            name: if name.is_empty() { "Unnamed" } else { name }.to_owned(),
            cost,
            legendary_cost: figure(pattern!(r"(\d+) actions")).unwrap_or(1),
            is_variant: name.starts_with("Variant") || remark.contains("coven"),
        }
    }
}
