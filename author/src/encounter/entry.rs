//! One hero or monster of a skirmish: a stat block, its place in the fight, and notes on it.

use std::fmt;

use augury_sim::skirmish::{Action, Aim, Arrival, Creature, Entry, Timing};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor},
};

use super::{skirmish::objection_to, tidy::is_default};
use crate::{Diagnostics, KeyPath, effects::compile_skill, nearest};

/// In a file, the keys of `creature` stand beside the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EntryFile {
    #[serde(flatten)]
    pub creature: Creature,
    #[serde(default, skip_serializing_if = "is_default")]
    pub token: Option<char>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub count: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub surprised: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub boss: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrives: Option<Arrival>,
    /// A hero's level, for the XP difficulty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<u8>,
    /// What one of this monster is worth, for the XP difficulty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub xp: Option<u32>,
    /// What it has that affects a fight and is not played, even in part. An empty list is kept,
    /// because it is a claim too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unmodelled: Option<Vec<String>>,
    /// Those of `unmodelled` that would hinder it, so that their absence favours its own side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drawbacks: Vec<String>,
}

const OWN_KEYS: &[&str] =
    &["token", "count", "surprised", "boss", "arrives", "level", "xp", "unmodelled", "drawbacks"];
/// A stat block has a default for these, which a file must not fall into by oversight.
const REQUIRED_KEYS: [&str; 3] = ["name", "hp", "ac"];

pub const MAX_LEVEL: u8 = 20;

impl From<Creature> for EntryFile {
    fn from(creature: Creature) -> Self {
        Self { creature, ..Self::default() }
    }
}

impl EntryFile {
    /// Names something as unmodelled, once.
    pub(crate) fn leave_out(&mut self, name: &str) {
        let unmodelled = self.unmodelled.get_or_insert_default();
        if !unmodelled.iter().any(|known| known == name) {
            unmodelled.push(name.to_owned());
        }
    }

    /// Why no encounter could use this entry, if that is so.
    pub(crate) fn check(&self) -> Result<(), String> {
        let mut faults = Diagnostics::default();
        let Entry { creature, .. } = self.compile(&KeyPath::root(), &mut faults);
        match faults.iter().next() {
            Some(fault) => Err(fault.to_string()),
            None => objection_to(&creature).map_or(Ok(()), |error| Err(error.to_string())),
        }
    }

    /// Checks what the rules would accept but no designer means. They check the rest themselves.
    pub(super) fn compile(&self, at: &KeyPath, faults: &mut Diagnostics) -> Entry {
        let mut creature = self.creature.clone();
        creature.name = faults.name(&at.key("name"), &creature.name);
        faults.resistances(&at.key("attributes").key("resist"), &creature.attributes.resist);
        for (index, action) in creature.actions.iter_mut().enumerate() {
            let at = at.key("actions").index(index);
            check_action(action, &at, faults);
            compile_skill(&mut action.skill, None, &at.key("skill"), faults);
        }
        if let Some(level) = self.level {
            faults.bounded(&at.key("level"), level, 1..=MAX_LEVEL);
        }
        if self.token.is_some_and(|token| !token.is_alphanumeric()) {
            faults.error(&at.key("token"), "a token is one letter or digit");
        }
        let Self { token, surprised, boss, arrives, .. } = *self;
        Entry { creature, count: self.count.unwrap_or(1), token, surprised, boss, arrives }
    }
}

fn check_action(action: &Action, at: &KeyPath, faults: &mut Diagnostics) {
    faults.name(&at.key("name"), &action.name);
    let harms = !action.damage.is_empty();
    let is_weapon = action.aim == Aim::Foe
        && matches!(action.time, Timing::Action | Timing::Bonus | Timing::Part)
        && !(action.spell || action.magical || action.area.is_some());
    if action.to_hit.is_none() && harms && is_weapon && action.save.is_none() {
        let cause = "`toHit` is missing; only an area, a spell or magic hits without a roll";
        faults.error(&at.key("toHit"), cause);
    }
    if action.to_hit.is_some()
        && !harms
        && action.save.is_none()
        && action.effect.is_none()
        && action.skill.is_empty()
    {
        faults.error(&at.key("damage"), "`damage` is missing, so a hit would do nothing");
    }
}

/// `#[serde(flatten)]` would buffer the stat block and lose the place of each fault in it.
impl<'de> Deserialize<'de> for EntryFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = EntryFile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a combatant")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<EntryFile, A::Error> {
        let missing = REQUIRED_KEYS.into();
        let mut sieve = Sieve { map, entry: EntryFile::default(), creature_keys: &[], missing };
        let creature = Creature::deserialize(&mut sieve)?;
        match sieve.missing.first() {
            Some(key) => Err(de::Error::missing_field(key)),
            None => Ok(EntryFile { creature, ..sieve.entry }),
        }
    }
}

/// Keeps the entry's own keys, and passes the others on to its creature.
struct Sieve<A> {
    map: A,
    entry: EntryFile,
    creature_keys: &'static [&'static str],
    missing: Vec<&'static str>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Sieve<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let Self { map, entry, creature_keys, missing } = self;
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "token" => entry.token = map.next_value()?,
                "count" => entry.count = map.next_value()?,
                "surprised" => entry.surprised = map.next_value()?,
                "boss" => entry.boss = map.next_value()?,
                "arrives" => entry.arrives = map.next_value()?,
                "level" => entry.level = map.next_value()?,
                "xp" => entry.xp = map.next_value()?,
                "unmodelled" => entry.unmodelled = map.next_value()?,
                "drawbacks" => entry.drawbacks = map.next_value()?,
                key if creature_keys.contains(&key) => {
                    missing.retain(|&required| required != key);
                    return seed.deserialize(key.into_deserializer()).map(Some);
                }
                key => {
                    let meant = nearest(key, creature_keys.iter().chain(OWN_KEYS).copied());
                    let is_own = meant.is_some_and(|meant| OWN_KEYS.contains(&meant));
                    let known = if is_own { OWN_KEYS } else { creature_keys };
                    return Err(de::Error::unknown_field(key, known));
                }
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

impl<'de, A: MapAccess<'de>> Deserializer<'de> for &mut Sieve<A> {
    type Error = A::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_map(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        self.creature_keys = keys;
        visitor.visit_map(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
