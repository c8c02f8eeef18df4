//! Checks factions, quests and lore, and the conditions and consequences that name them.

use augury_sim::content::{Catalog, Choice, Condition, Consequence, Content};

use super::Check;
use crate::KeyPath;

/// Where a list of consequences stands, which decides what it may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// Directly under a choice, with which the player can pick a card.
    Choice,
    Story,
    /// An encounter's rewards, where a further fight could recur for ever.
    Rewards,
}

pub(super) fn compile(check: &mut Check, content: &mut Content) {
    let source = check.source;
    let wallet = check.one(source.wallet.as_ref(), |check, wallet, at| {
        for (currency, &amount) in &*wallet {
            check.faults.slug(&at.key(currency), currency);
            check.amount(&at.key(currency), amount);
        }
    });
    content.wallet = wallet.unwrap_or_default();
    content.lore = check.each(&source.lore, |check, lore, at| {
        check.name(at, &mut lore.name);
        check.text(&at.key("text"), &mut lore.text);
    });
    content.factions = check.each(&source.factions, |check, faction, at| {
        check.name(at, &mut faction.name);
        check.text(&at.key("text"), &mut faction.text);
        let (at, mut below) = (at.key("tiers"), None);
        check.not_empty(&at, &faction.tiers);
        check.distinct(&at, "name", &faction.tiers, |tier| &tier.name);
        check.items(&at, &mut faction.tiers, |check, tier, at| {
            check.name(at, &mut tier.name);
            if below.replace(tier.from) >= Some(tier.from) {
                check.faults.error(&at.key("from"), "each tier must start above the one before");
            }
        });
    });
    content.quests = check.each(&source.quests, |check, quest, at| {
        check.name(at, &mut quest.name);
        check.text(&at.key("text"), &mut quest.text);
        check.amount(&at.key("points"), quest.points);
        check.not_empty(&at.key("steps"), &quest.steps);
        check.distinct(&at.key("steps"), "id", &quest.steps, |step| &step.id);
        check.items(&at.key("steps"), &mut quest.steps, |check, step, at| {
            check.faults.slug(&at.key("id"), &step.id);
            check.text(&at.key("text"), &mut step.text);
        });
        check.consequences(&at.key("rewards"), &mut quest.rewards, Setting::Story);
    });
}

impl Check<'_> {
    pub(super) fn choices(&mut self, at: &KeyPath, choices: &mut [Choice]) {
        self.distinct(at, "id", choices, |choice| &choice.id);
        self.items(at, choices, |check, choice, at| {
            check.faults.slug(&at.key("id"), &choice.id);
            choice.label = check.faults.name(&at.key("label"), &choice.label);
            check.text(&at.key("text"), &mut choice.text);
            check.conditions(&at.key("when"), &mut choice.when);
            check.amounts(&at.key("cost"), &choice.cost);
            check.consequences(&at.key("then"), &mut choice.then, Setting::Choice);
        });
        let is_way_out = |choice: &Choice| {
            let is_free = choice.when.is_empty() && choice.cost.is_empty();
            is_free && !choice.stay && !choice.needs_card()
        };
        if !choices.is_empty() && !choices.iter().any(is_way_out) {
            let cause = "a player could be stuck here: one choice must have no `when`, `cost` or \
                         `stay`, and need no card";
            self.faults.error(at, cause);
        }
    }

    pub(super) fn conditions(&mut self, at: &KeyPath, conditions: &mut [Condition]) {
        self.items(at, conditions, Self::condition);
    }

    pub(super) fn consequences(
        &mut self,
        at: &KeyPath,
        list: &mut [Consequence],
        setting: Setting,
    ) {
        self.items(at, list, |check, consequence, at| check.consequence(consequence, at, setting));
    }

    fn condition(&mut self, condition: &mut Condition, at: &KeyPath) {
        let source = self.source;
        match condition {
            Condition::Flag(flag) => self.reads_flag(&at.key("flag"), flag),
            Condition::Tier { faction, at_least } => {
                let at = at.key("tier");
                let found = self.refers(&at.key("faction"), "faction", faction, &source.factions);
                if let Some(faction) = found {
                    let tiers = faction.tiers.iter().map(|tier| tier.name.trim());
                    self.among(&at.key("atLeast"), "tier", at_least, tiers);
                }
            }
            Condition::Has(amounts) => self.amounts(&at.key("has"), amounts),
            Condition::Class(id) => _ = self.refers(&at.key("class"), "class", id, &source.classes),
            Condition::Allocated(id) => {
                self.refers(&at.key("allocated"), "tree node", id, &source.tree);
            }
            Condition::Lore(id) => _ = self.refers(&at.key("lore"), "lore", id, &source.lore),
            Condition::OnStep { quest, step } => self.quest_step(&at.key("onStep"), quest, step),
            Condition::QuestDone(id) => {
                self.refers(&at.key("questDone"), "quest", id, &source.quests);
            }
            Condition::Visited(id) => _ = self.refers(&at.key("visited"), "node", id, &source.map),
            Condition::BeforeMinute(minute) => self.amount(&at.key("beforeMinute"), *minute),
            Condition::Not(condition) => self.condition(condition, &at.key("not")),
            Condition::Any(conditions) => {
                self.not_empty(&at.key("any"), conditions);
                self.conditions(&at.key("any"), conditions);
            }
        }
    }

    fn consequence(&mut self, consequence: &mut Consequence, at: &KeyPath, setting: Setting) {
        let source = self.source;
        if consequence.needs_card() && setting != Setting::Choice {
            self.faults.error(at, "the player picks its card, so it belongs in a choice's `then`");
        }
        match consequence {
            Consequence::Flag(flag) => {
                self.faults.slug(&at.key("flag"), flag);
                self.flags_set.insert(flag.clone());
            }
            Consequence::Unflag(flag) => self.reads_flag(&at.key("unflag"), flag),
            Consequence::Reputation(changes) => {
                for (id, &by) in &*changes {
                    let at = at.key("reputation").key(id);
                    self.refers(&at, "faction", id, &source.factions);
                    self.amount(&at, by);
                }
            }
            Consequence::Lore(id) => _ = self.refers(&at.key("lore"), "lore", id, &source.lore),
            Consequence::Wallet(changes) => self.amounts(&at.key("wallet"), changes),
            Consequence::HealPercent(percent) => {
                self.faults.bounded(&at.key("healPercent"), *percent, 1..=100);
            }
            Consequence::Hurt(amount) => self.amount(&at.key("hurt"), *amount),
            Consequence::Minutes(minutes) => self.amount(&at.key("minutes"), *minutes),
            Consequence::GainCard(id) => self.card(&at.key("gainCard"), id),
            Consequence::LendCard(id) => self.card(&at.key("lendCard"), id),
            Consequence::InscribeCard(id) => {
                self.refers(&at.key("inscribeCard"), "inscription", id, &source.inscriptions);
            }
            Consequence::UpgradeCard | Consequence::RemoveCard => {}
            Consequence::StartQuest(id) => {
                self.refers(&at.key("startQuest"), "quest", id, &source.quests);
            }
            Consequence::FinishStep { quest, step } => {
                self.quest_step(&at.key("finishStep"), quest, step);
            }
            Consequence::Fight(_) if setting == Setting::Rewards => {
                self.faults.error(&at.key("fight"), "an encounter's rewards cannot start a fight");
            }
            Consequence::Fight(id) => {
                self.refers(&at.key("fight"), "encounter", id, &source.encounters);
            }
            Consequence::If { when, then, otherwise } => {
                let at = at.key("if");
                let setting = if setting == Setting::Choice { Setting::Story } else { setting };
                self.conditions(&at.key("when"), when);
                self.consequences(&at.key("then"), then, setting);
                self.consequences(&at.key("else"), otherwise, setting);
            }
        }
    }

    fn quest_step(&mut self, at: &KeyPath, quest: &str, step: &str) {
        if let Some(quest) = self.refers(&at.key("quest"), "quest", quest, &self.source.quests) {
            self.among(&at.key("step"), "step", step, quest.steps.iter().map(|step| &*step.id));
        }
    }

    fn amounts<N: Copy + Into<i64>>(&mut self, at: &KeyPath, amounts: &Catalog<N>) {
        for (currency, &amount) in amounts {
            let at = at.key(currency);
            self.listed((&at, "currency", currency), &self.source.wallet, |wallet| {
                wallet.keys().map(String::as_str)
            });
            self.amount(&at, amount);
        }
    }
}
