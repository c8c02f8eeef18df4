//! What a run can still come to: where the walker can get, how soon, and what could be so by then.
//!
//! It is hopeful. It supposes that every fight is won at once, and that each gain on the way is
//! taken and nothing is paid. So whatever it rules out really cannot happen.

use std::collections::{BTreeMap, BTreeSet};

use super::Stage;
use crate::{
    content::{Condition, Consequence, Content, NodeKind, Road},
    run::View,
    site::{Crisis, Phase},
};

/// How far one consequence moves whatever is being asked about.
type Measure<'m> = &'m dyn Fn(&Consequence) -> i64;

/// Lists of consequences, of which one at most will apply.
type Alternatives<'a> = Vec<&'a [Consequence]>;

pub(super) struct Ahead<'a> {
    pub view: &'a View,
    pub content: &'a Content,
    /// The earliest minute at which the walker can be at each node within reach.
    pub arrivals: BTreeMap<&'a str, u32>,
    /// The roads that could be taken, each with the node that it leaves.
    pub roads: Vec<(&'a str, &'a Road)>,
}

impl<'a> Ahead<'a> {
    pub fn of(view: &'a View, content: &'a Content) -> Self {
        let nodes = content.map.iter();
        let roads = nodes.flat_map(|(id, node)| node.roads.iter().map(|road| (id.as_str(), road)));
        let mut ahead = Self { view, content, arrivals: BTreeMap::new(), roads: roads.collect() };
        // A barred road takes away the gains beyond it, which may bar another.
        loop {
            ahead.find_arrivals();
            let open = ahead.roads.iter().filter(|(from, road)| ahead.could_meet(&road.when, from));
            let open: Vec<_> = open.copied().collect();
            if open.len() == ahead.roads.len() {
                return ahead;
            }
            ahead.roads = open;
        }
    }

    /// Whether the walker can get to a node, and each of the conditions could hold there.
    pub fn could_meet(&self, conditions: &[Condition], at: &str) -> bool {
        self.arrivals.contains_key(at)
            && conditions.iter().all(|each| self.could_be(true, each, at))
    }

    fn find_arrivals(&mut self) {
        self.arrivals.clear();
        let progress = &self.view.progress;
        let mut queue = BTreeSet::from([(progress.minutes(), progress.node.as_str())]);
        while let Some((minute, node)) = queue.pop_first() {
            if !self.arrivals.contains_key(node) {
                self.arrivals.insert(node, minute);
                let onward = self.roads.iter().filter(|(from, _)| *from == node);
                queue.extend(
                    onward.map(|(_, road)| (minute.saturating_add(road.minutes), &*road.to)),
                );
            }
        }
    }

    fn could_be(&self, wanted: bool, condition: &Condition, at: &str) -> bool {
        let progress = &self.view.progress;
        let is_so = self.view.meets(self.content, condition) == wanted;
        let happens = |wanted: Consequence| self.most(at, &|each| (*each == wanted).into()) > 0;
        match condition {
            Condition::Not(inner) => self.could_be(!wanted, inner, at),
            Condition::Any(all) if wanted => all.iter().any(|each| self.could_be(true, each, at)),
            Condition::Any(all) => all.iter().all(|each| self.could_be(false, each, at)),
            Condition::BeforeMinute(limit) => {
                !wanted || self.arrivals.get(at).is_some_and(|minute| minute < limit)
            }
            _ if is_so => true,
            Condition::Flag(flag) if wanted => happens(Consequence::Flag(flag.clone())),
            Condition::Flag(flag) => happens(Consequence::Unflag(flag.clone())),
            Condition::Tier { faction, at_least } => {
                self.could_cross(faction, at_least, wanted, at)
            }
            Condition::Has(amounts) if wanted => amounts.iter().all(|(currency, &amount)| {
                let earned = self.most(at, &|each| match each {
                    Consequence::Wallet(changes) => {
                        changes.get(currency).map_or(0, |&by| by.into())
                    }
                    _ => 0,
                });
                i64::from(progress.balance(currency)) + earned >= amount.into()
            }),
            Condition::Lore(lore) => wanted && happens(Consequence::Lore(lore.clone())),
            Condition::Visited(node) => wanted && self.arrivals.contains_key(node.as_str()),
            Condition::QuestDone(quest) => wanted && self.could_advance(quest, None, at),
            Condition::OnStep { quest, step } => {
                !wanted || self.could_advance(quest, Some(step), at)
            }
            Condition::Has(_) | Condition::Allocated(_) => true,
            Condition::Class(_) => false,
        }
    }

    /// Whether reputation could rise to a tier, or fall below it.
    fn could_cross(&self, faction: &str, tier: &str, upward: bool, at: &str) -> bool {
        let mut tiers = self.content.factions.get(faction).into_iter().flat_map(|it| &it.tiers);
        let Some(tier) = tiers.find(|each| each.name == tier) else { return false };
        let sign = if upward { 1 } else { -1 };
        let moved = self.most(at, &|each| match each {
            Consequence::Reputation(by) => by.get(faction).map_or(0, |&by| sign * i64::from(by)),
            _ => 0,
        });
        let reached = i64::from(self.view.progress.reputation_with(faction)) + sign * moved;
        (reached >= tier.from.into()) == upward
    }

    /// Whether a quest could come to a step, or with none, to its end.
    fn could_advance(&self, id: &str, to: Option<&String>, at: &str) -> bool {
        let Some(quest) = self.content.quests.get(id) else { return false };
        let happens = |wanted: Consequence| self.most(at, &|each| (*each == wanted).into()) > 0;
        let begun = self.view.progress.quest(id);
        let from = begun.map_or(0, |progress| progress.step as usize);
        let to = quest.steps.iter().position(|step| Some(&step.id) == to);
        let steps = quest.steps.get(from..to.unwrap_or(quest.steps.len()));
        let finish =
            |step: &String| Consequence::FinishStep { quest: id.into(), step: step.clone() };
        (begun.is_some() || happens(Consequence::StartQuest(id.into())))
            && steps.is_some_and(|steps| steps.iter().all(|step| happens(finish(&step.id))))
    }

    /// The most that the best way to a node could add up to, what happens there included.
    fn most(&self, at: &str, measure: Measure) -> i64 {
        let mut known = BTreeMap::new();
        let best = self.most_by_road(at, measure, &mut known);
        // Round a loop the walker could pass every node that leads here, each giving only once.
        best.unwrap_or_else(|| known.keys().map(|node| self.gain_at(node, measure)).sum())
    }

    /// `None` if a loop lies on the way. `known` gains every node that leads to this one.
    fn most_by_road<'n>(
        &'n self,
        at: &'n str,
        measure: Measure,
        known: &mut BTreeMap<&'n str, Option<i64>>,
    ) -> Option<i64> {
        if let Some(most) = known.get(at) {
            return *most;
        }
        known.insert(at, None);
        let mut before = Some(0);
        for (from, road) in &self.roads {
            if road.to == at && self.arrivals.contains_key(from) {
                before = before.zip(self.most_by_road(from, measure, known)).map(|(a, b)| a.max(b));
            }
        }
        let most = before.map(|before| before + self.gain_at(at, measure));
        known.insert(at, most);
        most
    }

    fn gain_at(&self, node: &str, measure: Measure) -> i64 {
        let best =
            |lists: Alternatives| lists.into_iter().map(|list| self.gain(list, measure)).max();
        self.yet_to_happen(node).into_iter().filter_map(best).sum()
    }

    fn gain(&self, consequences: &[Consequence], measure: Measure) -> i64 {
        let each = consequences.iter().map(|consequence| match consequence {
            Consequence::If { then, otherwise, .. } => {
                self.gain(then, measure).max(self.gain(otherwise, measure))
            }
            Consequence::Fight(encounter) => self.gain(self.rewards(encounter), measure),
            _ => measure(consequence).max(0),
        });
        each.sum()
    }

    fn rewards(&self, encounter: &str) -> &'a [Consequence] {
        self.content.battles.get(encounter).map_or(&[], |battle| &battle.rewards)
    }

    /// What follows the walker about, such as a quest's rewards, is counted at the present node.
    fn yet_to_happen(&self, id: &str) -> Vec<Alternatives<'a>> {
        let (content, progress) = (self.content, &self.view.progress);
        let Some(node) = content.map.get(id) else { return Vec::new() };
        let ways_to_settle =
            |crisis: &'a Crisis| crisis.choices.iter().map(|it| &*it.then).collect();
        let (is_here, is_new) = (id == progress.node, !progress.has_visited(id));
        let mut all: Vec<Alternatives> = Vec::new();
        if is_here {
            let is_open = |id: &&String| !progress.quest(id).is_some_and(|quest| quest.completed);
            let quests = content.quests.iter().filter(|(id, _)| is_open(id));
            all.extend(quests.map(|(_, quest)| vec![&*quest.rewards]));
            all.extend(progress.challenges.iter().map(|encounter| vec![self.rewards(encounter)]));
            let triangles = self.view.world.triangles(&content.sites);
            let live =
                triangles.filter(|(it, _)| matches!(it.phase, Phase::Simmering | Phase::Active));
            all.extend(live.filter_map(|(_, def)| def.crisis.as_ref()).map(ways_to_settle));
        }
        if is_new {
            all.push(vec![&node.entry]);
        }
        match &node.kind {
            NodeKind::Site(slug) if is_new => {
                let defs = content.sites.get(slug).into_iter().flat_map(|site| &site.triangles);
                all.extend(defs.filter_map(|def| def.crisis.as_ref()).map(ways_to_settle));
            }
            NodeKind::Encounter(slug) if is_new || (is_here && progress.stage == Stage::Fight) => {
                all.push(vec![self.rewards(slug)]);
            }
            _ => {}
        }
        if is_new || (is_here && progress.stage != Stage::Done) {
            let choices = self.view.choices_left_at(id, node);
            let (staying, leaving): (Vec<_>, Vec<_>) = choices.partition(|choice| choice.stay);
            all.extend(staying.into_iter().map(|choice| vec![&*choice.then]));
            all.push(leaving.into_iter().map(|choice| &*choice.then).collect());
            all.push(vec![&node.exit]);
        }
        all
    }
}
