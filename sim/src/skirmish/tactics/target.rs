//! Picking a foe by a creature's rule: nearest, weakest or at random.

use crate::{
    combat::CombatantId,
    dice::Dice,
    skirmish::{
        ActionId, Situation, SkirmishSink, TargetRule,
        battle::{Battle, Step},
        map::Stop,
        setup::Kit,
    },
};

/// A rank holds, from the top: how much the creature would rather not, its rule's measure, the id.
const RELUCTANCE_SHIFT: u32 = 48;

#[inline]
fn rank(reluctance: u64, measure: u32, who: CombatantId) -> u64 {
    reluctance << RELUCTANCE_SHIFT | u64::from(measure) << 16 | u64::from(who.0)
}

#[inline]
fn ranked(rank: u64) -> CombatantId {
    CombatantId(rank as u16)
}

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Among the foes on which it could use the action in this turn, and where it would stand.
    #[inline(always)]
    pub(super) fn pick_foe(
        &mut self,
        who: CombatantId,
        kit: &Kit,
        action: ActionId,
    ) -> Step<D, Option<(CombatantId, Stop)>> {
        let all_alike = !RICH && self.setup.grid().is_none() && kit.poison_strike != Some(action);
        if !all_alike {
            return match kit.targets {
                TargetRule::Random => self.aside().draw_foe(who, action),
                rule => Ok(self.aside().first_foe(who, action, rule)),
            };
        }
        let foes = &self.work.active[kit.side.other() as usize];
        let foe = match kit.targets {
            TargetRule::Random => foes.get(self.dice.roll(foes.len() as u32)? as usize - 1),
            TargetRule::Nearest => foes.first(),
            TargetRule::Weakest => {
                foes.iter().min_by_key(|&&foe| self.state.fighter(foe).vitals.hp)
            }
        };
        Ok(foe.map(|&foe| (foe, Stop::default())))
    }

    /// The best by `rule`. It draws no die, so it takes the nearest for a creature that would.
    pub(super) fn first_foe(
        &mut self,
        who: CombatantId,
        id: ActionId,
        rule: TargetRule,
    ) -> Option<(CombatantId, Stop)> {
        self.rank_foes(who, id, rule);
        loop {
            let best = self.work.ranks.iter().copied().min()?;
            if let Some(stop) = self.standpoint(who, self.setup.action(who, id), ranked(best)) {
                return Some((ranked(best), stop));
            }
            self.work.ranks.retain(|&rank| rank != best);
        }
    }

    fn draw_foe(&mut self, who: CombatantId, id: ActionId) -> Step<D, Option<(CombatantId, Stop)>> {
        let action = self.setup.action(who, id);
        self.rank_foes(who, id, TargetRule::Random);
        let mut ranks = std::mem::take(&mut self.work.ranks);
        ranks.retain(|&rank| self.standpoint(who, action, ranked(rank)).is_some());
        let least = ranks.iter().map(|rank| rank >> RELUCTANCE_SHIFT).min();
        ranks.retain(|rank| Some(rank >> RELUCTANCE_SHIFT) == least);
        self.work.ranks = ranks;
        if least.is_none() {
            return Ok(None);
        }
        let foe =
            ranked(self.work.ranks[self.dice.roll(self.work.ranks.len() as u32)? as usize - 1]);
        Ok(self.standpoint(who, action, foe).map(|stop| (foe, stop)))
    }

    /// Ranks the foes who are not plainly too far off.
    #[inline]
    fn rank_foes(&mut self, who: CombatantId, id: ActionId, rule: TargetRule) {
        let now = Situation::new(self.setup, self.state);
        let kit = self.setup.kit(who);
        let action = kit.action(id);
        let farthest = action.max_range().saturating_add(self.movement(who));
        let debuff = kit.links[id.index()].effect.filter(|_| action.damage.is_empty());
        let pinned = RICH && self.is_pinned(who);
        let here = self.space(who);
        self.work.ranks.clear();
        for &foe in &self.work.active[kit.side.other() as usize] {
            let distance = if RICH {
                now.distance(who, foe)
            } else {
                here.corner.distance(now.fighter(foe).square)
            };
            if distance > farthest || RICH && now.is_futile(who, id, foe) {
                continue;
            }
            let redundant = debuff.is_some_and(|effect| now.bears(foe, effect));
            let provoking = pinned && distance > action.range;
            let measure = if rule == TargetRule::Weakest {
                now.fighter(foe).vitals.hp
            } else {
                distance.into()
            };
            self.work.ranks.push(rank(
                u64::from(redundant) << 1 | u64::from(provoking),
                measure,
                foe,
            ));
        }
    }
}
