//! Authored rules and the campaign's events, in words for the player.

use super::{CampaignEvent, TICKS_PER_MINUTE};
use crate::{
    content::{Choice, Condition, Consequence, Content},
    duel::CardKey,
};

/// The name of a part of the content, or its slug if there is none.
macro_rules! name {
    ($catalog:expr, $slug:expr) => {
        $catalog.get($slug).map_or($slug.as_str(), |part| part.name.as_str())
    };
}

/// A span of game time, such as `40 min` or `2 h 15 min`.
pub fn duration(minutes: u32) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

/// Such as `Orla`, `Orla and Nils` or `Orla, Nils and Wren`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

fn card_name(content: &Content, key: &CardKey) -> String {
    content.card(key).map_or_else(|_| key.card.clone(), |card| card.name)
}

impl Condition {
    /// Completes "Only if …". A flag is read out, so it is best named as a clause.
    pub fn describe(&self, content: &Content) -> String {
        self.clause(content, true)
    }

    fn clause(&self, content: &Content, holds: bool) -> String {
        let either = |yes, no| if holds { yes } else { no };
        let (are, have) = (either("are", "are not"), either("have", "have not"));
        match self {
            Self::Flag(flag) => {
                format!("{}{}", either("", "it is not so that "), flag.replace('-', " "))
            }
            Self::Tier { faction, at_least } => {
                format!("you {are} {at_least} or better with {}", name!(content.factions, faction))
            }
            Self::Has(amounts) => {
                let amounts = amounts.iter().map(|(id, amount)| format!("{amount} {id}"));
                format!("you {} {}", either("have", "lack"), join(amounts, " and "))
            }
            Self::Class(id) => {
                format!("you {are} the {}", content.classes.get(id).map_or(id, |c| &c.walker.name))
            }
            Self::Allocated(node) => format!("you {have} learned {}", name!(content.tree, node)),
            Self::Lore(lore) => format!("you {have} read “{}”", name!(content.lore, lore)),
            Self::OnStep { quest, .. } => {
                format!("you {are} at that point in “{}”", name!(content.quests, quest))
            }
            Self::QuestDone(quest) => {
                format!("you {have} completed “{}”", name!(content.quests, quest))
            }
            Self::Visited(node) => format!("you {have} been to {}", name!(content.map, node)),
            Self::BeforeMinute(minute) => {
                format!("you have spent {} {}", either("under", "at least"), duration(*minute))
            }
            Self::Not(condition) => condition.clause(content, !holds),
            Self::Any(conditions) => {
                let clauses = conditions.iter().map(|each| each.clause(content, holds));
                join(clauses, either(" or ", " and "))
            }
        }
    }
}

impl Consequence {
    /// What the player is told beforehand. The story keeps its flags and branches to itself.
    pub fn describe(&self, content: &Content) -> Option<String> {
        Some(match self {
            Self::Flag(_) | Self::Unflag(_) | Self::FinishStep { .. } | Self::If { .. } => {
                return None;
            }
            Self::Reputation(changes) => join(
                changes.iter().map(|(id, by)| format!("{} {by:+}", name!(content.factions, id))),
                ", ",
            ),
            Self::Lore(_) => "Lore".into(),
            Self::Wallet(changes) => {
                join(changes.iter().map(|(id, by)| format!("{by:+} {id}")), ", ")
            }
            Self::HealPercent(percent) => format!("Heal {percent}%"),
            Self::Hurt(amount) => format!("Lose {amount} hp"),
            Self::Minutes(minutes) => format!("Takes {}", duration(*minutes)),
            Self::GainCard(card) => format!("Gain {}", name!(content.cards, card)),
            Self::LendCard(card) => format!("{} for one duel", name!(content.cards, card)),
            Self::UpgradeCard => "Upgrade a card".into(),
            Self::InscribeCard(id) => format!("Make a card {}", name!(content.inscriptions, id)),
            Self::RemoveCard => "Remove a card".into(),
            Self::StartQuest(quest) => format!("Quest: {}", name!(content.quests, quest)),
            Self::Fight(encounter) => format!("Fight: {}", name!(content.encounters, encounter)),
        })
    }
}

impl Choice {
    /// Its cost, then each consequence that the player is told of.
    pub fn lines(&self, content: &Content) -> Vec<String> {
        let costs = self.cost.iter().map(|(id, amount)| format!("Pay {amount} {id}"));
        costs.chain(self.then.iter().filter_map(|each| each.describe(content))).collect()
    }
}

impl CampaignEvent {
    /// A line for the log, unless the event is mere bookkeeping.
    pub fn describe(&self, content: &Content) -> Option<String> {
        let change = |before: &u32, after: &u32| i64::from(*after) - i64::from(*before);
        Some(match self {
            Self::Arrived { node, .. } => format!("You reach {}", name!(content.map, node)),
            Self::ChoiceTaken { node, choice } => {
                content.map.get(node)?.choices.iter().find(|c| c.id == *choice)?.label.clone()
            }
            Self::Challenged { encounter } => {
                format!("You must face {}", name!(content.encounters, encounter))
            }
            Self::Rested {} => "You rest".into(),
            Self::TimePassed { before, after } => {
                let minutes = after / TICKS_PER_MINUTE - before / TICKS_PER_MINUTE;
                format!("{} passed", duration(Some(minutes).filter(|&minutes| minutes > 0)?))
            }
            Self::ResourceChanged { resource: id, before, after }
            | Self::WalletChanged { currency: id, before, after } => {
                format!("{:+} {id}, now {after}", change(before, after))
            }
            Self::ReputationChanged { change } => {
                let faction = content.factions.get(&change.faction_id)?;
                let tier = &faction.tiers.get(change.tier_after as usize)?.name;
                let word = if change.tier_after == change.tier_before { "still" } else { "now" };
                format!("{} {:+}, {word} {tier}", faction.name, change.delta)
            }
            Self::LoreUnlocked { lore } => format!("Lore: {}", name!(content.lore, lore)),
            Self::QuestStarted { quest } => format!("New quest: {}", name!(content.quests, quest)),
            Self::QuestAdvanced { quest, after, .. } => {
                let quest = content.quests.get(quest)?;
                let next = quest.steps.get(*after as usize);
                format!("{}: {}", quest.name, next.map_or("every step is done", |step| &step.text))
            }
            Self::QuestCompleted { quest, points_before, points_after } => format!(
                "Quest completed: {}. Tree points {:+}",
                name!(content.quests, quest),
                change(points_before, points_after)
            ),
            Self::Allocated { node, .. } => format!("You learn {}", name!(content.tree, node)),
            Self::Refunded { node, .. } => format!("You unlearn {}", name!(content.tree, node)),
            Self::CardGained { key, lent, .. } => {
                format!("You {} {}", if *lent { "borrow" } else { "gain" }, card_name(content, key))
            }
            Self::CardReworked { before, after: Some(after), .. } => {
                format!("{} becomes {}", card_name(content, before), card_name(content, after))
            }
            Self::CardReworked { before, .. } => {
                format!("You give up {}", card_name(content, before))
            }
            Self::NodeCompleted { .. }
            | Self::FlagChanged { .. }
            | Self::CardStowed { .. }
            | Self::ModuleSelected { .. } => return None,
        })
    }
}
