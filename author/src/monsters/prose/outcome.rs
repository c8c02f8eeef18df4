//! What a hit or a failed saving throw brings, gathered clause by clause.

use augury_sim::skirmish::{
    Ability, Action, Condition, Damage, Effect, RepeatSave, Rider, Save, Set,
};

use super::{Coverage, clauses};
use crate::monsters::text::pattern;

#[derive(Debug, Default)]
pub(super) struct Outcome {
    /// Holds the damage, the effect and the saving throw.
    pub action: Action,
    /// The damage of a thrown weapon, where it differs.
    pub thrown: Option<Damage>,
    /// Set once the clauses depend on the attacker having moved.
    pub charge: Option<Rider>,
    /// The attack that a charge allows as a bonus action, on a target that it knocks prone.
    pub follow_up: Option<String>,
    /// The monster may move half its speed afterwards.
    pub moves_after: bool,
    pub coverage: Coverage,
}

impl Outcome {
    pub fn read(text: &str) -> Self {
        let mut outcome = Self::default();
        let mut rest = text;
        loop {
            let joiner = pattern!(r"^(?:[,.;: ]|(?:and|or|plus|then|also|in addition)\b)*");
            rest = &rest[joiner.find(rest).map_or(0, |joiner| joiner.end())..];
            if rest.is_empty() {
                return outcome.finished();
            }
            rest = clauses::apply(rest, &mut outcome).unwrap_or_else(|| {
                outcome.lacks(Coverage::Partial);
                skip(rest)
            });
        }
    }

    pub fn lacks(&mut self, coverage: Coverage) {
        self.coverage = self.coverage.max(coverage);
    }

    /// From here on, clauses describe failing this saving throw.
    pub fn begin_save(&mut self, ability: &str, dc: i32) -> Option<()> {
        let save = Save { ability: Ability::from_name(ability)?, dc, ..Save::default() };
        self.action.save.is_none().then(|| self.action.save = Some(save))
    }

    pub fn damage(&mut self) -> &mut Damage {
        match (&mut self.charge, &mut self.action.save) {
            (_, Some(save)) => &mut save.damage,
            (Some(charge), None) => &mut charge.damage,
            (None, None) => &mut self.action.damage,
        }
    }

    /// The effect being described, which a clause may be the first to mention.
    pub fn effect(&mut self) -> &mut Option<Effect> {
        match (&mut self.charge, &mut self.action.save) {
            (_, Some(save)) => &mut save.effect,
            (Some(charge), None) => &mut charge.effect,
            (None, None) => &mut self.action.effect,
        }
    }

    fn finished(mut self) -> Self {
        // The part that was skipped may say how a condition ends. What is left out must weaken the
        // monster, so the target may shake the condition off and does not bear it for good.
        if self.coverage == Coverage::Partial
            && let Some(Save { ability, dc, effect: Some(effect), .. }) = &mut self.action.save
            && effect.turns.is_none()
            && effect.escape_dc.is_none()
            && !(effect.conditions - Set::from([Condition::Prone])).is_empty()
        {
            effect.repeat_save.get_or_insert(RepeatSave { ability: *ability, dc: *dc });
        }
        self.effect().take_if(|effect| *effect == Effect::default());
        self.action.save.take_if(|save| {
            save.damage.is_empty() && save.effect.is_none() && save.push == 0 && !save.drains
        });
        self
    }
}

/// Past a sentence that was not understood, and past those that only continue it.
fn skip(text: &str) -> &str {
    let mut rest = text;
    while let Some((_, next)) = rest.split_once(". ") {
        rest = next;
        if !pattern!(r"^(?:on a|otherwise|if the saving throw is)").is_match(rest) {
            return rest;
        }
    }
    ""
}

/// The damage in text such as `<1d8+2 slashing> plus <2d6 fire>`.
pub(super) fn damage(text: &str) -> Option<Damage> {
    let tokens = pattern!("<([^>]+)>").captures_iter(text);
    let parts = tokens.map(|token| token[1].parse::<Damage>().ok());
    Some(Damage(parts.collect::<Option<Vec<_>>>()?.into_iter().flat_map(|one| one.0).collect()))
}
