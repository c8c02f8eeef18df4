//! One of a pack's encounters, against a chosen class, tree and deck.

use std::sync::Arc;

use augury_sim::{
    campaign::Allocations,
    content::{Catalog, Content, Encounter, Rules},
    duel::{CardKey, DuelSetup, Duelist},
};
use serde::Deserialize;

use crate::{
    Diagnostics, EncounterFile, KeyPath,
    encounter::{DuelFile, DuelistFile, RulesFile},
    limits,
};

pub const MOST_CARDS: u32 = 200;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MatchupFile {
    name: Option<String>,
    /// The pack's title, so that a matchup is never read against another pack by mistake.
    pack: Option<String>,
    encounter: String,
    class: Option<String>,
    /// By node: `true`, or the effect picked at a mastery.
    #[serde(default)]
    tree: Catalog<String>,
    /// The class's own, unless given.
    deck: Option<Vec<Copies>>,
    #[serde(default)]
    opponent: Changes,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Copies {
    card: String,
    count: Option<u32>,
    #[serde(default)]
    upgraded: bool,
    inscription: Option<String>,
}

/// Numbers to try in place of the pack's.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Changes {
    hp: Option<u32>,
    damage: Option<f64>,
    defense: Option<f64>,
}

/// Reads a matchup into a fight of its own. A skirmish ignores the walker's build.
pub fn load(content: &Content, file: &str, text: &str) -> Result<Encounter, Diagnostics> {
    let (matchup, document) = crate::read::<MatchupFile>(file, text)?;
    matchup.compile(content).map_err(|faults| document.locate(faults))
}

/// The bare numbers of a duel, as knobs read them.
pub fn stat_blocks(encounter: &Encounter) -> Option<EncounterFile> {
    let Rules::Duel(setup) = &encounter.rules else { return None };
    let block = |duelist: &Duelist| -> Option<DuelistFile> {
        let mut block = serde_json::to_value(&duelist.stats).ok()?;
        block["name"] = duelist.name.clone().into();
        serde_json::from_value(block).ok()
    };
    let duel = DuelFile { walker: block(&setup.walker)?, opponent: block(&setup.opponent)? };
    Some(EncounterFile {
        name: encounter.name.clone(),
        description: None,
        dice: encounter.dice,
        round_limit: None,
        rules: RulesFile::Duel(duel.into()),
    })
}

impl MatchupFile {
    fn compile(&self, content: &Content) -> Result<Encounter, Diagnostics> {
        let mut faults = Diagnostics::default();
        if let Some(title) = self.pack.as_ref().filter(|title| **title != content.title) {
            faults.error(
                &KeyPath::of("pack"),
                format!("open the folder of the pack `{title}` first"),
            );
            return Err(faults);
        }
        find(
            &content.encounters,
            "encounter",
            &self.encounter,
            &KeyPath::of("encounter"),
            &mut faults,
        );
        let class =
            self.class.as_ref().or(content.default_class.as_ref()).map_or("", String::as_str);
        let found = find(&content.classes, "class", class, &KeyPath::of("class"), &mut faults);
        let tree = self.allocations(content, &mut faults);
        let deck = match &self.deck {
            Some(deck) => cards(deck, content, &mut faults),
            None => found
                .iter()
                .flat_map(|class| &class.deck)
                .map(|card| CardKey::plain(card))
                .collect(),
        };
        let mut encounter = match content.encounter_against(&self.encounter, class, &tree, &deck) {
            Ok(encounter) => encounter,
            Err(refusal) => {
                if faults.is_empty() {
                    faults.error(&KeyPath::root(), refusal.to_string());
                }
                return Err(faults);
            }
        };
        if let Rules::Duel(setup) = &mut encounter.rules {
            self.opponent.apply(Arc::make_mut(setup), &mut faults);
        }
        if let Some(name) = &self.name {
            faults.name(&KeyPath::of("name"), name);
        }
        faults.finish(encounter)
    }

    fn allocations(&self, content: &Content, faults: &mut Diagnostics) -> Allocations {
        let chosen = || self.tree.iter().filter(|(_, choice)| *choice != "false");
        let rooted = content.rooted(chosen().map(|(id, _)| id));
        let allocation = |(id, choice): (&String, &String)| {
            let at = KeyPath::of("tree").key(id);
            let picks = content.picks(find(&content.tree, "tree node", id, &at, faults)?);
            let pick = (choice != "true").then(|| choice.clone());
            if !picks.contains(&pick) {
                let known = picks.iter().map(|pick| pick.as_deref().unwrap_or("true"));
                faults.unknown(&at, "choice", choice, known);
            } else if !rooted.contains(&id) {
                faults.error(&at, "no chosen node leads to this one");
            }
            Some((id.clone(), pick))
        };
        chosen().filter_map(allocation).collect()
    }
}

fn cards(deck: &[Copies], content: &Content, faults: &mut Diagnostics) -> Vec<CardKey> {
    let mut cards = Vec::new();
    for (index, Copies { card, count, upgraded, inscription }) in deck.iter().enumerate() {
        let at = KeyPath::of("deck").index(index);
        let design = find(&content.cards, "card", card, &at.key("card"), faults);
        if *upgraded && design.is_some_and(|design| design.upgrade.is_none()) {
            faults.error(&at.key("upgraded"), "this card has no upgrade");
        }
        if let Some(slug) = inscription {
            find(&content.inscriptions, "inscription", slug, &at.key("inscription"), faults);
        }
        let count = faults.bounded(&at.key("count"), count.unwrap_or(1), 0..=MOST_CARDS);
        let key =
            CardKey { card: card.clone(), upgraded: *upgraded, inscription: inscription.clone() };
        cards.extend(std::iter::repeat_n(key, count as usize));
        if cards.len() > MOST_CARDS as usize {
            faults.error(&at.key("count"), format!("a deck may have {MOST_CARDS} cards at most"));
            break;
        }
    }
    cards
}

impl Changes {
    fn apply(&self, setup: &mut DuelSetup, faults: &mut Diagnostics) {
        let (stats, at) = (&mut setup.opponent.stats, KeyPath::of("opponent"));
        stats.hp = faults.bounded(&at.key("hp"), self.hp.unwrap_or(stats.hp), 1..=limits::HP);
        for (key, change, stat) in [
            ("damage", self.damage, &mut stats.damage),
            ("defense", self.defense, &mut stats.defense),
        ] {
            *stat = faults.bounded(
                &at.key(key),
                change.unwrap_or(*stat),
                0.0..=limits::DUEL_STAT.into(),
            );
        }
    }
}

fn find<'a, T>(
    catalog: &'a Catalog<T>,
    kind: &str,
    slug: &str,
    at: &KeyPath,
    faults: &mut Diagnostics,
) -> Option<&'a T> {
    if !catalog.contains_key(slug) {
        faults.unknown(at, kind, slug, catalog.keys().map(String::as_str));
    }
    catalog.get(slug)
}
