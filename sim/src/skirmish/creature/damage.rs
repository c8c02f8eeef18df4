//! Damage in typed parts, and what stands against it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    dice::{DiceText, Formula, FormulaError},
    skirmish::{
        Set,
        record::{named, record},
    },
};

named! {
    DamageType {
        Acid = "acid",
        Bludgeoning = "bludgeoning",
        Cold = "cold",
        Fire = "fire",
        Force = "force",
        Lightning = "lightning",
        Necrotic = "necrotic",
        Piercing = "piercing",
        Poison = "poison",
        Psychic = "psychic",
        Radiant = "radiant",
        Slashing = "slashing",
        Thunder = "thunder",
    }
}

/// Written as text: `1d8+3`, or `2d10+6 piercing + 2d6 fire`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Damage(pub Vec<DamagePart>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DamagePart {
    pub dice: Formula,
    /// Untyped damage meets no resistance. Added to a hit, it takes the type of the weapon.
    pub kind: Option<DamageType>,
}

impl Damage {
    pub const MAX_PARTS: usize = 8;

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().map(|part| part.dice.mean().max(0.0)).sum()
    }
}

impl From<Formula> for Damage {
    fn from(dice: Formula) -> Self {
        Self(vec![DamagePart { dice, kind: None }])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DamageError {
    #[error(transparent)]
    Dice(#[from] FormulaError),
    #[error("\"{0}\" is not a damage type, such as slashing or fire")]
    UnknownType(String),
    #[error("damage has at most {} parts", Damage::MAX_PARTS)]
    TooManyParts,
}

impl FromStr for Damage {
    type Err = DamageError;

    fn from_str(text: &str) -> Result<Self, DamageError> {
        let (mut parts, mut dice) = (Vec::new(), String::new());
        for word in text.replace(['+', ','], " + ").split_whitespace() {
            let is_word = word.len() > 2 && word.chars().all(char::is_alphabetic);
            match (DamageType::from_name(word), word) {
                (Some(kind), _) => {
                    parts.push(DamagePart { dice: dice.parse()?, kind: Some(kind) });
                    dice.clear();
                }
                (_, "damage") => {}
                (_, "plus" | "and") => dice.push('+'),
                _ if is_word && !dice.is_empty() => {
                    return Err(DamageError::UnknownType(word.chars().take(40).collect()));
                }
                _ => dice.extend([word, " "]),
            }
        }
        if parts.is_empty() || !dice.is_empty() {
            parts.push(DamagePart { dice: dice.parse()?, kind: None });
        }
        if parts.len() > Self::MAX_PARTS { Err(DamageError::TooManyParts) } else { Ok(Self(parts)) }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An untyped part goes last, or it would be read back as part of the next one.
        let typed = self.0.iter().filter(|part| part.kind.is_some());
        let untyped = self.0.iter().filter(|part| part.kind.is_none());
        for (place, part) in typed.chain(untyped).enumerate() {
            write!(f, "{}{}", if place == 0 { "" } else { " + " }, part.dice)?;
            part.kind.map_or(Ok(()), |kind| write!(f, " {}", kind.name()))?;
        }
        Ok(())
    }
}

impl Serialize for Damage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Damage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DiceText(str::parse))
    }
}

record! {
    #[derive(Copy)]
    Defenses {} optional {
        resist: Set<DamageType>,
        immune: Set<DamageType>,
        vulnerable: Set<DamageType>,
        resist_nonmagical: Set<DamageType>,
        immune_nonmagical: Set<DamageType>,
        /// These heal where they would hurt.
        absorb: Set<DamageType>,
    }
}

impl Defenses {
    /// What is left of `amount`: halved and rounded down first, then doubled.
    #[inline]
    pub fn against(&self, amount: u32, kind: Option<DamageType>, magical: bool) -> u32 {
        let Some(kind) = kind else { return amount };
        let has = |always: Set<DamageType>, nonmagical: Set<DamageType>| {
            always.contains(kind) || (!magical && nonmagical.contains(kind))
        };
        if has(self.immune | self.absorb, self.immune_nonmagical) {
            return 0;
        }
        let amount = if has(self.resist, self.resist_nonmagical) { amount / 2 } else { amount };
        if self.vulnerable.contains(kind) { amount.saturating_mul(2) } else { amount }
    }
}
