//! Compiles opponents, and encounters of both kinds with what they mean to the campaign.

use std::sync::Arc;

use augury_sim::{
    combat::{DEFAULT_ROUND_LIMIT, Factor},
    content::{Battle, Catalog, Condition, Consequence, Content, DiceMode, Encounter, Rules},
    duel::{DuelSetup, Duelist, Move, Pattern, Step},
};
use serde::Deserialize;

use super::{Check, skills::Caster, source::Read, story::Setting};
use crate::{
    Diagnostics, Document, KeyPath,
    encounter::{DuelistFile, SkirmishFile},
    limits,
};

/// A stat block, with two keys of its own beside the stats.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct OpponentFile {
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub duelist: DuelistFile,
    #[cfg_attr(feature = "schema", schemars(default))]
    moves: Vec<Move>,
    #[cfg_attr(feature = "schema", schemars(default))]
    pattern: Pattern,
}

impl Read for OpponentFile {
    fn read(document: &Document, at: &KeyPath, faults: &mut Diagnostics) -> Option<Self> {
        let moves = document.optional(&at.key("moves"), faults).unwrap_or_default();
        let pattern = document.optional(&at.key("pattern"), faults).unwrap_or_default();
        let duelist = document.read_at(at, &["moves", "pattern"]).map_err(|e| faults.append(e));
        Some(Self { duelist: duelist.ok()?, moves, pattern })
    }
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub(super) struct BattleFile {
    name: Option<String>,
    description: Option<String>,
    opponent: Option<String>,
    skirmish: Option<SkirmishFile>,
    /// When each hero named here joins. The other heroes always do.
    companions: Catalog<Vec<Condition>>,
    round_limit: Option<u32>,
    /// A duel's. A skirmish has its own among its `options`.
    pvp_factor: Option<Factor>,
    minutes_per_round: Option<u32>,
    rewards: Vec<Consequence>,
}

/// For each company that can fight an encounter: which companions have joined, and its rules.
type Variants = Vec<(Vec<bool>, Rules)>;

pub(super) fn compile(check: &mut Check, content: &mut Content) {
    let source = check.source;
    let opponents = check.compile(&source.opponents, |check, file, at| {
        let mut moves = file.moves.clone();
        check.items(&at.key("moves"), &mut moves, |check, each, at| {
            check.opponent_move(each, at, &file.duelist)
        });
        Some((check.duelist(&file.duelist, at), moves, file.pattern))
    });
    let stand_in = content.default_class.as_ref().and_then(|class| content.classes.get(class));
    let stand_in = stand_in.map(|class| &class.walker);

    let compiled = check.compile(&source.encounters, |check, file, at| {
        let battle = check.battle(file, at);
        let round_limit = file.round_limit.unwrap_or(DEFAULT_ROUND_LIMIT);
        let limit = check.faults.bounded(&at.key("roundLimit"), round_limit, 1..=limits::ROUNDS);
        let mut name = file.name.as_ref().map(|name| check.faults.name(&at.key("name"), name));
        let mut description = file.description.clone();
        description.iter_mut().for_each(|text| check.text(&at.key("description"), text));
        let variants = match (&file.opponent, &file.skirmish) {
            (Some(slug), None) => {
                check.refers(&at.key("opponent"), "opponent", slug, &source.opponents);
                let opponent = opponents.get(slug)?;
                name.get_or_insert_with(|| opponent.0.name.clone());
                duel(stand_in?, opponent, limit, file.pvp_factor.unwrap_or_default())
            }
            (None, Some(skirmish)) => {
                let skirmish = check.with_skills(&at.key("skirmish"), skirmish);
                check.companies(&skirmish, &file.companions, limit, at)?
            }
            _ => {
                check.faults.error(at, "an encounter has either an `opponent` or a `skirmish`");
                return None;
            }
        };
        if name.is_none() {
            check.faults.error(at, "a skirmish needs a `name`");
        }
        Some((battle, name?, description, variants))
    });

    for (slug, (battle, name, description, variants)) in compiled {
        for (joined, rules) in variants {
            let (name, description) = (name.clone(), description.clone());
            let encounter = Encounter { name, description, dice: DiceMode::Open, rules };
            content.encounters.insert(Battle::variant(&slug, joined), Arc::new(encounter));
        }
        content.battles.insert(slug, battle);
    }
}

fn duel(
    walker: &Duelist,
    opponent: &(Duelist, Vec<Move>, Pattern),
    round_limit: u32,
    pvp_factor: Factor,
) -> Variants {
    let (opponent, moves, pattern) = opponent.clone();
    let setup = DuelSetup {
        moves,
        pattern,
        pvp_factor,
        ..DuelSetup::new(walker.clone(), opponent, round_limit)
    };
    vec![(Vec::new(), Rules::Duel(setup.into()))]
}

impl Check<'_> {
    fn opponent_move(&mut self, each: &mut Move, at: &KeyPath, by: &DuelistFile) {
        self.name(at, &mut each.name);
        self.steps(&at.key("steps"), &mut each.steps, Caster::Opponent(by));
        if let Some(index) = each.steps.iter().position(|step| *step == Step::Stagger) {
            self.faults.error(&at.key("steps").index(index), "only a card can stagger");
        }
    }

    fn battle(&mut self, file: &BattleFile, at: &KeyPath) -> Battle {
        let mut rewards = file.rewards.clone();
        self.consequences(&at.key("rewards"), &mut rewards, Setting::Rewards);
        let minutes_per_round = file.minutes_per_round.unwrap_or(1);
        self.amount(&at.key("minutesPerRound"), minutes_per_round);
        if file.opponent.is_some() && !file.companions.is_empty() {
            self.faults.error(&at.key("companions"), "the walker fights a duel alone");
        }
        if file.skirmish.is_some() && file.pvp_factor.is_some() {
            self.faults.error(&at.key("pvpFactor"), "a skirmish sets this among its `options`");
        }
        let mut companions = file.companions.clone();
        for (name, when) in &mut companions {
            self.conditions(&at.key("companions").key(name), when);
        }
        Battle { minutes_per_round, rewards, companions: companions.into_values().collect() }
    }

    /// Compiles a skirmish once for each set of companions that might join it.
    fn companies(
        &mut self,
        skirmish: &SkirmishFile,
        companions: &Catalog<Vec<Condition>>,
        round_limit: u32,
        at: &KeyPath,
    ) -> Option<Variants> {
        let (inside, at) = (at.key("skirmish"), at.key("companions"));
        let heroes = || skirmish.heroes.iter().map(|hero| hero.creature.name.as_str());
        companions.keys().for_each(|name| self.among(&at.key(name), "hero", name, heroes()));
        skirmish.compile(round_limit, &inside, &mut self.faults)?;
        skirmish.warn(&inside, &mut self.faults);
        if companions.len() > limits::COMPANIONS {
            self.faults.error(&at, format!("at most {} may have conditions", limits::COMPANIONS));
        } else if heroes().all(|name| companions.contains_key(name)) {
            self.faults.error(&at, "one hero must always be there");
        }
        if self.faults.has_errors() {
            return None;
        }
        let companies = (0..1u32 << companions.len()).map(|bits| {
            let joined: Vec<_> = (0..companions.len()).map(|bit| bits >> bit & 1 == 1).collect();
            let absent = companions.keys().zip(&joined).filter(|(_, joined)| !**joined);
            let company = absent.fold(skirmish.clone(), |file, (name, _)| without(file, name));
            let mut faults = Diagnostics::default();
            let setup = company.compile(round_limit, &inside, &mut faults);
            if let (None, Some(fault)) = (&setup, faults.iter().next()) {
                self.faults.error(&at, format!("with some of these absent, {}", fault.message()));
            }
            Some((joined, Rules::Skirmish(setup?.into())))
        });
        companies.collect()
    }
}

fn without(mut skirmish: SkirmishFile, name: &str) -> SkirmishFile {
    for hero in skirmish.heroes.extract_if(.., |hero| hero.creature.name == name) {
        if let (Some(map), Some(token)) = (&mut skirmish.map, hero.token) {
            *map = map.replace(token, ".");
        }
    }
    skirmish
}
