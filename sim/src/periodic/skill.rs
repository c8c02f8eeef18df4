//! Skills: lists of components that a duel and a skirmish work out in the same way.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Attributes, Cast, Direct, Effect, LastHits, Model, Unsupported, apply, is_default};
use crate::combat::{Factor, Periodic};

/// Far more than content can deal in one attack and leave the fight going.
const HARDEST_ATTACK: u32 = 1_000_000;

/// It needs no roll, and its components act on one foe, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Skill(pub Vec<Component>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Component {
    Periodic(Box<Affliction>),
    Direct(Direct),
    /// Stands for a skill's rows in a pack's table of effects, until loading puts them in.
    Table {
        skill: String,
        rank: u32,
    },
}

/// A periodic effect under both models. The caster's model picks one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    /// Effects of one name are the same effect.
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: Option<Effect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cast: Option<Cast>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flat: Option<Flat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Flat {
    pub damage: u32,
    pub turns: u32,
}

/// All that a skill's result depends on.
#[derive(Clone, Copy, Debug)]
pub struct Casting<'a> {
    pub caster: &'a Attributes,
    pub target: &'a Attributes,
    /// The damage of the caster's last attack.
    pub last_attack: u32,
    pub factor: Factor,
}

/// What one component comes to. The fight carries it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SkillResult<'a> {
    Harm(u32),
    Afflict { name: &'a str, turns: u32, periodic: Periodic },
}

impl Skill {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn afflictions(&self) -> impl Iterator<Item = &Affliction> {
        self.0.iter().filter_map(|component| match component {
            Component::Periodic(affliction) => Some(affliction.as_ref()),
            _ => None,
        })
    }

    /// What each component comes to, or why it comes to nothing.
    pub fn results(
        &self,
        casting: Casting,
    ) -> impl Iterator<Item = Result<SkillResult<'_>, Unsupported>> {
        let physical = 0_i32.saturating_sub_unsigned(casting.last_attack);
        let mut last = LastHits { skill: 0, physical };
        self.0.iter().map(move |component| match component {
            Component::Periodic(affliction) => affliction.result(casting),
            Component::Direct(direct) => {
                last.skill = direct.result(casting.caster, last)?;
                Ok(SkillResult::Harm(last.skill.min(0).unsigned_abs()))
            }
            Component::Table { .. } => Err(Unsupported::Missing("a pack's table of effects")),
        })
    }

    /// Whether it can be cast on a target, who bears the effects for which `bears` is true.
    pub fn check(&self, casting: Casting, bears: impl Fn(&str) -> bool) -> Result<(), Unsupported> {
        self.results(casting).try_for_each(|result| match result? {
            // A flat effect starts afresh, as poison does.
            SkillResult::Afflict { name, periodic: Periodic::Snapshot(..), .. } if bears(name) => {
                Err(Unsupported::AlreadyApplied(name.to_owned()))
            }
            _ => Ok(()),
        })
    }

    /// Whether it could ever fail between these two, reapplication aside.
    pub fn try_out(&self, caster: &Attributes, target: &Attributes) -> Result<(), Unsupported> {
        let casting =
            Casting { caster, target, last_attack: HARDEST_ATTACK, factor: Factor::default() };
        self.check(casting, |_| false)
    }

    /// The damage that it would deal within a number of the target's turns.
    pub fn damage_within(&self, casting: Casting, max_hp: u32, horizon: u32) -> u64 {
        let each = self.results(casting).flatten().map(|result| match result {
            SkillResult::Harm(amount) => amount.into(),
            SkillResult::Afflict { turns, periodic, .. } => {
                periodic.total(turns.min(horizon), max_hp)
            }
        });
        each.fold(0, u64::saturating_add)
    }

    /// What it would do to a target of `max_hp`, in a player's words.
    pub fn describe(&self, casting: Casting, max_hp: u32) -> String {
        let lines = self.results(casting).map(|result| match result {
            Ok(SkillResult::Harm(amount)) => format!("Deal {amount} sure damage"),
            Ok(SkillResult::Afflict { name, turns, periodic }) => {
                format!("{name}: {}", periodic.describe(turns, max_hp))
            }
            Err(reason) => format!("No effect: {reason}"),
        });
        lines.collect::<Vec<_>>().join(". ")
    }
}

impl Affliction {
    fn result(
        &self,
        Casting { caster, target, factor, .. }: Casting,
    ) -> Result<SkillResult<'_>, Unsupported> {
        let (turns, periodic) = match caster.model {
            Model::Flat => {
                let flat = self.flat.ok_or(Unsupported::NoFlatForm)?;
                (flat.turns, Periodic::Flat(flat.damage))
            }
            Model::Snapshot => {
                let effect = self.effect.as_ref().ok_or(Unsupported::Missing("effect"))?;
                let cast = self.cast.as_ref().ok_or(Unsupported::Missing("cast"))?;
                let snapshot = apply(effect, cast, caster, target)?.snapshot;
                (snapshot.duration, Periodic::Snapshot(snapshot, factor))
            }
        };
        Ok(SkillResult::Afflict { name: &self.name, turns, periodic })
    }
}

/// As it reads outside a fight, with no caster or target to give it numbers.
impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.iter().map(|component| match component {
            Component::Periodic(affliction) => {
                format!("Inflict {}, which hurts over time", affliction.name)
            }
            Component::Direct(direct) => direct.to_string(),
            Component::Table { skill, .. } => format!("Inflict {skill}"),
        });
        f.write_str(&lines.collect::<Vec<_>>().join(". "))
    }
}
