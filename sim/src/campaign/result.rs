//! What resolving a fight came to: one shape for every outcome, with each value before and after.

use serde::{Deserialize, Serialize};

use super::{Progress, Walker};
use crate::{
    combat::Outcome,
    content::{Content, Faction, Rules},
    duel::{OPPONENT, WALKER},
    run::{Fight, View},
    skirmish::{Side, Skirmish},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResolveResult {
    pub outcome: Outcome,
    /// The encounter is pending again.
    pub retry: bool,
    /// The quest that advanced, or else the oldest one under way.
    pub quest_state_after: Option<QuestStateAfter>,
    pub faction_rep_deltas: Vec<ReputationChange>,
    pub encounter_summary: EncounterSummary,
    pub walker_progression: WalkerProgression,
    pub lore_unlocked: Vec<String>,
    /// Currency, before, after.
    pub wallet_changes: Vec<(String, u32, u32)>,
    pub cards_gained: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct QuestStateAfter {
    pub quest_id: String,
    pub previous_step_index: u32,
    pub current_step_index: u32,
    pub step_advanced_during_resolve: bool,
}

/// Tiers are indexes into the faction's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ReputationChange {
    pub faction_id: String,
    pub delta: i32,
    pub reputation_before: i32,
    pub reputation_after: i32,
    pub tier_before: u32,
    pub tier_after: u32,
}

impl ReputationChange {
    pub(super) fn new(id: &str, faction: &Faction, before: i32, after: i32) -> Self {
        Self {
            faction_id: id.into(),
            delta: after.saturating_sub(before),
            reputation_before: before,
            reputation_after: after,
            tier_before: faction.tier(before),
            tier_after: faction.tier(after),
        }
    }
}

/// The walker sits a skirmish out, so there only a retry changes their hit points, and energy is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct EncounterSummary {
    pub turns: u32,
    pub walker_hp_start: u32,
    /// After the resource policy, which may raise a defeated walker.
    pub walker_hp_final: u32,
    pub walker_hp_delta: i32,
    pub walker_energy_final: u32,
    pub opponent_hp_final: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct WalkerProgression {
    pub tree_points_banked_before: u32,
    pub tree_points_banked_after: u32,
    pub tree_points_banked_delta: i32,
    pub level_before: u32,
    pub level_after: u32,
}

/// How things stood before a fight was settled. The result is the difference, so it reports what
/// happened and not what ought to have.
pub(crate) struct BeforeResolve {
    /// Only its wallet, reputation and quests: the rest may be as long as the map.
    progress: Progress,
    lore_known: usize,
    walker: Walker,
    hp: u32,
}

impl BeforeResolve {
    pub fn capture(view: &View, content: &Content) -> Self {
        let Progress { wallet, reputation, quests, lore, .. } = &view.progress;
        let (wallet, reputation, quests) = (wallet.clone(), reputation.clone(), quests.clone());
        Self {
            progress: Progress { wallet, reputation, quests, ..Progress::default() },
            lore_known: lore.len(),
            walker: view.walker.clone().unwrap_or_default(),
            hp: view.hp(content).map_or(0, |(current, _)| current),
        }
    }

    pub fn compare(
        self,
        view: &View,
        content: &Content,
        fight: &Fight,
        outcome: Outcome,
        retry: bool,
    ) -> ResolveResult {
        let (before, after) = (&self.progress, &view.progress);
        let walker = view.walker.as_ref().unwrap_or(&self.walker);
        let reputations = content.factions.iter().map(|(id, faction)| {
            ReputationChange::new(
                id,
                faction,
                before.reputation_with(id),
                after.reputation_with(id),
            )
        });
        let balances = after.wallet.iter().map(|(id, &now)| (id.clone(), before.balance(id), now));
        let new_cards = walker.cards.iter().filter(|card| card.id.0 > self.walker.cards_gained);
        ResolveResult {
            outcome,
            retry,
            quest_state_after: self.quest_state(after),
            faction_rep_deltas: reputations.filter(|change| change.delta != 0).collect(),
            encounter_summary: self.summary(view, content, fight),
            walker_progression: WalkerProgression {
                tree_points_banked_before: self.walker.points,
                tree_points_banked_after: walker.points,
                tree_points_banked_delta: difference(self.walker.points, walker.points),
                level_before: self.walker.level(),
                level_after: walker.level(),
            },
            lore_unlocked: after.lore.iter().skip(self.lore_known).cloned().collect(),
            wallet_changes: balances.filter(|(_, before, after)| before != after).collect(),
            cards_gained: new_cards.map(|card| card.key.card.clone()).collect(),
        }
    }

    fn quest_state(&self, after: &Progress) -> Option<QuestStateAfter> {
        let states = after.quests.iter().filter(|quest| !quest.completed).map(|quest| {
            let previous = self.progress.quest(&quest.id).map_or(0, |before| before.step);
            QuestStateAfter {
                quest_id: quest.id.clone(),
                previous_step_index: previous,
                current_step_index: quest.step,
                step_advanced_during_resolve: quest.step != previous,
            }
        });
        states.min_by_key(|state| !state.step_advanced_during_resolve)
    }

    fn summary(&self, view: &View, content: &Content, fight: &Fight) -> EncounterSummary {
        let (start, left, energy, opponent) = match fight {
            Fight::Duel { setup, state } => {
                let [walker, opponent] = [WALKER, OPPONENT].map(|who| state.vitals[who.index()].hp);
                (setup.starting_hp(), walker, state.energy, opponent)
            }
            Fight::Skirmish { state } => (self.hp, self.hp, 0, monsters_hp(view, content, state)),
        };
        let end = view.hp(content).map_or(left, |(current, _)| current);
        EncounterSummary {
            turns: fight.round(),
            walker_hp_start: start,
            walker_hp_final: end,
            walker_hp_delta: difference(start, end),
            walker_energy_final: energy,
            opponent_hp_final: opponent,
        }
    }
}

fn monsters_hp(view: &View, content: &Content, state: &Skirmish) -> u32 {
    let encounter = view.attempt.as_ref().and_then(|each| content.encounters.get(&each.encounter));
    let Some(Rules::Skirmish(setup)) = encounter.map(|each| &each.rules) else { return 0 };
    let monsters = setup.ids_of(Side::Monsters).filter_map(|id| state.fighters.get(id.index()));
    monsters.fold(0, |sum, monster| sum.saturating_add(monster.vitals.hp))
}

fn difference(before: u32, after: u32) -> i32 {
    after.wrapping_sub(before) as i32
}
