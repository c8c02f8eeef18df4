//! Checks cards, the steps that they share with opponents' moves, and the rules of the deck.

use augury_sim::{
    content::{Compartment, Content, Module},
    duel::{Boost, CardOp, DeckRules, MAX_CARDS, Rating, Step, Strike},
};

use super::{Check, skills::Caster};
use crate::{KeyPath, limits};

pub(super) fn compile(check: &mut Check, content: &mut Content) {
    let source = check.source;
    if source.deck.is_none() && !source.cards.is_empty() {
        check.lacks("a `deck`, with zones and flows, for its cards");
    }
    if source.compartments.is_some() && source.modules.is_none() {
        check.lacks("`modules`, to say which of its compartments count");
    }
    content.deck = check.one(source.deck.as_ref(), Check::deck).unwrap_or_default();
    content.compartments = check
        .one(source.compartments.as_ref(), |check, list, at| check.compartments(list, at))
        .unwrap_or_default();
    let modules = check.one(source.modules.as_ref(), |check, modules, at| {
        check.not_empty(at, modules);
        check.distinct(at, "id", modules, |module| &module.id);
        check.items(at, modules, |check, module, at| {
            check.module(module, at, &content.compartments);
        });
    });
    content.modules = modules.unwrap_or_default();
    content.cards = check.each(&source.cards, |check, card, at| {
        check.name(at, &mut card.name);
        check.text(&at.key("text"), &mut card.text);
        check.amount(&at.key("cost"), card.cost);
        check.steps(&at.key("steps"), &mut card.steps, Caster::Walker);
        card.goes_to.iter().for_each(|zone| check.zone(&at.key("goesTo"), zone));
        if let Some(upgrade) = &mut card.upgrade {
            let at = at.key("upgrade");
            upgrade.cost.iter().for_each(|&cost| check.amount(&at.key("cost"), cost));
            upgrade
                .steps
                .iter_mut()
                .for_each(|steps| check.steps(&at.key("steps"), steps, Caster::Walker));
            if upgrade.cost.is_none() && upgrade.steps.is_none() {
                check.faults.error(&at, "an upgrade needs a `cost` or `steps`");
            }
        }
    });
    content.inscriptions = check.each(&source.inscriptions, |check, inscription, at| {
        check.name(at, &mut inscription.name);
        check.amount(&at.key("cost"), inscription.cost);
        check.steps(&at.key("steps"), &mut inscription.steps, Caster::Walker);
    });
}

impl Check<'_> {
    pub(super) fn card(&mut self, at: &KeyPath, slug: &str) {
        self.refers(at, "card", slug, &self.source.cards);
    }

    pub(super) fn steps(&mut self, at: &KeyPath, steps: &mut [Step], caster: Caster) {
        self.items(at, steps, |check, step, at| match step {
            Step::Strike(strike) => check.strike(&at.key("strike"), strike),
            Step::Shield(amount) => check.amount(&at.key("shield"), *amount),
            Step::Heal(amount) => check.amount(&at.key("heal"), *amount),
            Step::Energy(by) => check.amount(&at.key("energy"), *by),
            Step::Boost(boost) => check.boost(&at.key("boost"), boost),
            Step::Weaken(boost) => check.boost(&at.key("weaken"), boost),
            Step::Stagger => {}
            Step::Skill(skill) => check.skill(&at.key("skill"), skill, caster),
            Step::Cards(op) => check.card_op(op, &at.key("cards")),
        });
    }

    fn strike(&mut self, at: &KeyPath, strike: &mut Strike) {
        self.faults.bounded(&at.key("power"), strike.power, 0.0..=limits::MULTIPLIER);
        self.faults.bounded(&at.key("times"), strike.times, 1..=limits::STRIKES);
        self.faults.bounded(&at.key("accuracy"), strike.accuracy, -1.0..=1.0);
        if let Some(element) = &mut strike.element {
            *element = self.faults.name(&at.key("element"), element).to_lowercase();
            self.elements_dealt.insert(element.clone());
        }
    }

    fn boost(&mut self, at: &KeyPath, boost: &Boost) {
        let is_amount = matches!(boost.stat, Rating::Damage | Rating::Defense);
        let most = if is_amount { limits::PACK_AMOUNT.into() } else { 1.0 };
        self.faults.bounded(&at.key("by"), boost.by, -most..=most);
        self.faults.bounded(&at.key("rounds"), boost.rounds, 1..=limits::BOOST_ROUNDS);
    }

    fn zone(&mut self, at: &KeyPath, id: &str) {
        self.listed((at, "zone", id), &self.source.deck, |deck| deck.zones.iter().map(|z| &*z.id));
    }

    fn count(&mut self, at: &KeyPath, count: Option<u32>) {
        count
            .into_iter()
            .for_each(|count| _ = self.faults.bounded(at, count, 1..=MAX_CARDS as u32));
    }

    fn card_op(&mut self, op: &mut CardOp, at: &KeyPath) {
        match &*op {
            CardOp::Move { from, to, count, refill } => {
                let at = at.key("move");
                self.zone(&at.key("from"), from);
                self.zone(&at.key("to"), to);
                self.count(&at.key("count"), *count);
                refill.iter().for_each(|refill| self.zone(&at.key("refill"), refill));
                if from == to || refill.as_ref().is_some_and(|zone| zone == from || zone == to) {
                    self.faults.error(&at, "`from`, `to` and `refill` must be different zones");
                }
            }
            CardOp::Shuffle(zone) => self.zone(&at.key("shuffle"), zone),
            CardOp::Create { card, zone, .. } => {
                self.card(&at.key("create").key("card"), card);
                self.zone(&at.key("create").key("zone"), zone);
            }
            CardOp::Destroy { zone, count } => {
                self.zone(&at.key("destroy").key("zone"), zone);
                self.count(&at.key("destroy").key("count"), *count);
            }
        }
    }

    fn deck(&mut self, deck: &mut DeckRules, at: &KeyPath) {
        self.distinct(&at.key("zones"), "id", &deck.zones, |zone| &zone.id);
        self.items(&at.key("zones"), &mut deck.zones, |check, zone, at| {
            check.faults.slug(&at.key("id"), &zone.id);
            check.count(&at.key("limit"), zone.limit);
        });
        if !deck.zones.iter().any(|zone| zone.playable) {
            self.faults.error(&at.key("zones"), "one zone must be `playable`");
        }
        self.zone(&at.key("playedCardsGoTo"), &deck.played_cards_go_to);
        self.distinct(&at.key("flows"), "id", &deck.flows, |flow| &flow.id);
        self.items(&at.key("flows"), &mut deck.flows, |check, flow, at| {
            check.faults.slug(&at.key("id"), &flow.id);
            check.items(&at.key("steps"), &mut flow.steps, Self::card_op);
        });
    }

    fn compartments(&mut self, compartments: &mut [Compartment], at: &KeyPath) {
        self.distinct(at, "id", compartments, |compartment| &compartment.id);
        self.items(at, compartments, |check, compartment, at| {
            check.faults.slug(&at.key("id"), &compartment.id);
            check.name(at, &mut compartment.name);
            check.count(&at.key("size"), compartment.size);
        });
        if compartments.iter().all(|compartment| compartment.size.is_some()) {
            self.faults.error(at, "one must have no `size`, for cards that fit nowhere else");
        }
    }

    fn module(&mut self, module: &mut Module, at: &KeyPath, compartments: &[Compartment]) {
        self.faults.slug(&at.key("id"), &module.id);
        self.name(at, &mut module.name);
        self.items(&at.key("compartments"), &mut module.compartments, |check, id, at| {
            check.listed((at, "compartment", id), &check.source.compartments, |compartments| {
                compartments.iter().map(|compartment| &*compartment.id)
            });
        });
        let counted = compartments.iter().filter(|each| module.compartments.contains(&each.id));
        let sizes: Option<Vec<u64>> = counted.map(|each| each.size.map(u64::from)).collect();
        if let Some(sizes) = sizes.filter(|sizes| sizes.len() == module.compartments.len())
            && let room = sizes.iter().sum::<u64>()
            && room < module.min_cards.into()
        {
            self.faults.error(&at.key("minCards"), format!("its compartments hold only {room}"));
        }
    }
}
