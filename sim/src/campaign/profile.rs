//! The walker's standing, worked out for the page.

use serde::Serialize;

use crate::{
    content::{Content, Faction, Tier},
    duel::Duelist,
    run::{Refusal, View},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    /// The class's name and figure, with composed stats.
    pub walker: Duelist,
    pub current_hp: u32,
    pub current_hp_max: u32,
    pub level: u32,
    pub tree_points_banked: u32,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub faction_id: String,
    pub reputation: i32,
    /// Indexes the faction's tiers.
    pub tier: u32,
    pub next_tier: Option<Tier>,
}

impl View {
    pub fn profile(&self, content: &Content) -> Result<Profile, Refusal> {
        let (walker, (current_hp, hp)) = (self.walker()?, self.hp(content)?);
        let standing = |(id, faction): (&String, &Faction)| {
            let reputation = self.progress.reputation_with(id);
            let tier = faction.tier(reputation);
            let next_tier = faction.tiers.get(tier as usize + 1).cloned();
            Standing { faction_id: id.clone(), reputation, tier, next_tier }
        };
        Ok(Profile {
            walker: walker.duelist(content)?,
            current_hp,
            current_hp_max: hp.maximum,
            level: walker.level(),
            tree_points_banked: walker.points,
            standings: content.factions.iter().map(standing).collect(),
        })
    }
}
