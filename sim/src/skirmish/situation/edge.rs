//! Advantage and disadvantage, and the reasons for them.

use super::Situation;
use crate::{
    combat::CombatantId,
    skirmish::{Ability, Action, Condition, Mark, Save, Set, Trait, record::named},
};

named! {
    Reason {
        TargetPoisoned = "the target is Poisoned",
        TargetExposed = "an effect exposes the target",
        TargetHelpless = "the target is helpless",
        TargetRestrained = "the target is Restrained",
        TargetBlinded = "the target is Blinded",
        TargetProne = "the target is Prone",
        TargetReckless = "the target attacked recklessly",
        TargetInvisible = "the target is Invisible",
        TargetObscured = "an effect protects the target",
        Effect = "an effect on the attacker",
        Invisible = "the attacker is Invisible",
        Blinded = "the attacker is Blinded",
        Frightened = "the attacker is Frightened",
        Poisoned = "the attacker is Poisoned",
        Prone = "the attacker is Prone",
        Restrained = "the attacker is Restrained",
        LongRange = "long range",
        FoeAdjacent = "a foe is next to the attacker",
        PackTactics = "Pack Tactics",
        BloodFrenzy = "Blood Frenzy",
        Reckless = "Reckless",
        MagicResistance = "Magic Resistance",
        Resolve = "the target is hardened to that condition",
    }
}

/// Any advantage and any disadvantage cancel, however many there are of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edge {
    pub advantage: Set<Reason>,
    pub disadvantage: Set<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lean {
    Even,
    Advantage,
    Disadvantage,
}

impl Edge {
    #[inline]
    pub(crate) fn lean(self) -> Lean {
        match (self.advantage.is_empty(), self.disadvantage.is_empty()) {
            (false, true) => Lean::Advantage,
            (true, false) => Lean::Disadvantage,
            _ => Lean::Even,
        }
    }
}

/// A saving throw that is called for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Test {
    pub ability: Ability,
    pub dc: i32,
    pub magical: bool,
    /// The conditions at stake.
    pub brings: Set<Condition>,
}

impl Test {
    pub fn plain(ability: Ability, dc: i32) -> Self {
        Self { ability, dc, magical: false, brings: Set::default() }
    }

    /// The save of an action, or of a rider on it.
    #[inline]
    pub fn of(save: &Save, action: &Action) -> Self {
        let brings = save.effect.as_ref().map(|effect| effect.conditions).unwrap_or_default();
        Self {
            magical: action.spell || action.magical,
            brings,
            ..Self::plain(save.ability, save.dc)
        }
    }
}

const HELPLESS: [Condition; 4] =
    [Condition::Paralyzed, Condition::Petrified, Condition::Stunned, Condition::Unconscious];

impl Situation<'_> {
    pub(crate) fn attack_edge(
        self,
        who: CombatantId,
        action: &Action,
        target: CombatantId,
    ) -> Edge {
        let mut edge = Edge::default();
        let (traits, foe) = (self.setup.creature(who).traits, self.fighter(target));
        if action.is_ranged() {
            edge.disadvantage.set(Reason::LongRange, self.distance(who, target) > action.range);
            edge.disadvantage.set(Reason::FoeAdjacent, self.is_engaged(who));
        } else {
            let wounded = foe.vitals.hp < foe.vitals.max_hp;
            edge.advantage.set(Reason::BloodFrenzy, wounded && traits.contains(Trait::BloodFrenzy));
            edge.advantage.set(Reason::Reckless, self.is_reckless(who, action));
        }
        if traits.contains(Trait::PackTactics) {
            edge.advantage
                .set(Reason::PackTactics, self.is_flanked(target, self.setup.side(who), who));
        }
        edge.advantage.set(Reason::TargetReckless, foe.marks.contains(Mark::Reckless));
        if !(self.fighter(who).conditions | foe.conditions).is_empty() {
            self.weigh_conditions(who, action, target, &mut edge);
        }
        self.each_modifier(who, |modifiers| {
            if modifiers.advantage {
                edge.advantage.insert(Reason::Effect);
            }
            if modifiers.disadvantage {
                edge.disadvantage.insert(Reason::Effect);
            }
        });
        self.each_modifier(target, |modifiers| {
            if modifiers.exposed {
                edge.advantage.insert(Reason::TargetExposed);
            }
            if modifiers.obscured {
                edge.disadvantage.insert(Reason::TargetObscured);
            }
        });
        edge
    }

    fn weigh_conditions(
        self,
        who: CombatantId,
        action: &Action,
        target: CombatantId,
        edge: &mut Edge,
    ) {
        let (mine, theirs) = (self.fighter(who).conditions, self.fighter(target).conditions);
        let (close, prone) =
            (self.is_close(who, action, target), theirs.contains(Condition::Prone));
        for (reason, applies) in [
            (Reason::TargetHelpless, theirs.meets(HELPLESS)),
            (Reason::TargetRestrained, theirs.contains(Condition::Restrained)),
            (Reason::TargetBlinded, theirs.contains(Condition::Blinded)),
            (Reason::TargetProne, prone && close),
            (Reason::Invisible, mine.contains(Condition::Invisible)),
        ] {
            edge.advantage.set(reason, applies);
        }
        let afraid = self.sources(who, Condition::Frightened).any(|source| self.sees(who, source));
        for (reason, applies) in [
            (Reason::TargetProne, prone && !close),
            (Reason::TargetInvisible, theirs.contains(Condition::Invisible)),
            (Reason::Blinded, mine.contains(Condition::Blinded)),
            (Reason::Frightened, afraid),
            (Reason::Poisoned, mine.contains(Condition::Poisoned)),
            (Reason::Prone, mine.contains(Condition::Prone)),
            (Reason::Restrained, mine.contains(Condition::Restrained)),
        ] {
            edge.disadvantage.set(reason, applies);
        }
    }

    /// Absent when the save fails outright.
    pub(crate) fn save_edge(
        self,
        who: CombatantId,
        Test { ability, magical, brings, .. }: Test,
    ) -> Option<Edge> {
        let conditions = self.fighter(who).conditions;
        if conditions.meets(HELPLESS) && matches!(ability, Ability::Str | Ability::Dex) {
            return None;
        }
        let mut edge = Edge::default();
        let resists = magical && self.setup.creature(who).traits.contains(Trait::MagicResistance);
        edge.advantage.set(Reason::MagicResistance, resists);
        edge.advantage.set(Reason::Resolve, self.setup.creature(who).save_advantage.meets(brings));
        let hampered = ability == Ability::Dex && conditions.contains(Condition::Restrained);
        edge.disadvantage.set(Reason::TargetRestrained, hampered);
        Some(edge)
    }

    /// Whether any hit would be a critical one.
    pub(crate) fn is_defenseless(
        self,
        who: CombatantId,
        action: &Action,
        target: CombatantId,
    ) -> bool {
        self.fighter(target).conditions.meets([Condition::Paralyzed, Condition::Unconscious])
            && self.is_close(who, action, target)
    }

    #[inline]
    pub(crate) fn is_reckless(self, who: CombatantId, action: &Action) -> bool {
        self.setup.creature(who).traits.contains(Trait::Reckless)
            && self.state.turn.who == who
            && !(action.is_ranged() || action.spell)
    }

    /// Next to the target. With no map, that is taken to mean in melee.
    fn is_close(self, who: CombatantId, action: &Action, target: CombatantId) -> bool {
        if self.setup.grid().is_some() {
            self.distance(who, target) <= 1
        } else {
            !action.is_ranged()
        }
    }
}
