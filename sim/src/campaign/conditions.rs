//! Whether an authored condition holds.

use crate::{
    content::{Condition, Content},
    run::{Refusal, View},
};

impl View {
    pub fn meets(&self, content: &Content, condition: &Condition) -> bool {
        let (progress, walker) = (&self.progress, self.walker.as_ref());
        match condition {
            Condition::Flag(flag) => progress.flags.contains(flag),
            Condition::Tier { faction: id, at_least } => {
                content.factions.get(id).is_some_and(|faction| {
                    let reached = faction.tier(progress.reputation_with(id)) as usize;
                    faction.tiers.iter().take(reached + 1).any(|tier| tier.name == *at_least)
                })
            }
            Condition::Has(amounts) => {
                amounts.iter().all(|(currency, &amount)| progress.balance(currency) >= amount)
            }
            Condition::Class(class) => walker.is_some_and(|walker| walker.class == *class),
            Condition::Allocated(node) => walker.is_some_and(|w| w.tree.contains_key(node)),
            Condition::Lore(lore) => progress.lore.contains(lore),
            Condition::OnStep { quest, step } => self.is_on_step(content, quest, step),
            Condition::QuestDone(quest) => progress.quest(quest).is_some_and(|q| q.completed),
            Condition::Visited(node) => progress.has_visited(node),
            Condition::BeforeMinute(minute) => progress.minutes() < *minute,
            Condition::Not(condition) => !self.meets(content, condition),
            Condition::Any(conditions) => conditions.iter().any(|each| self.meets(content, each)),
        }
    }

    pub fn meets_all(&self, content: &Content, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.meets(content, condition))
    }

    /// Refuses with the first condition that does not hold.
    pub fn require(&self, content: &Content, conditions: &[Condition]) -> Result<(), Refusal> {
        let unmet = conditions.iter().find(|condition| !self.meets(content, condition));
        unmet.map_or(Ok(()), |condition| Err(Refusal::Unmet(condition.describe(content))))
    }
}
