//! Finding the best target, or the best place for an area, for one step of an action.

use super::choose::Intent;
use crate::{
    combat::CombatantId,
    dice::Dice,
    skirmish::{
        ActionId, Aim, Area, Shape, Situation, SkirmishSink, Space, Square,
        battle::Battle,
        map::{Blast, Grid, Stop},
        setup::Kit,
        situation::Cast,
    },
};

/// Harm to an ally counts this many times as much as the same harm to a foe.
const CARE_FOR_ALLIES: f64 = 2.0;

/// An area is tried around at most this many creatures, so that a crowd does not slow the choice.
const MOST_ANCHORS: usize = 8;

const NUDGES: [(i32, i32); 9] =
    [(0, 0), (0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// One whom an area might catch, and what catching it is worth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stake {
    who: CombatantId,
    space: Space,
    worth: f64,
}

impl Kit {
    /// Whether the creature's `targets` rule aims it. Anything else goes where it is worth most.
    #[inline]
    pub(super) fn follows_rule(&self, id: ActionId) -> bool {
        let action = self.action(id);
        let harms = action.to_hit.is_some()
            || !action.damage.is_empty()
            || action.save.as_ref().is_some_and(|save| save.effect.is_none());
        let marks = action.effect.as_ref().is_some_and(|effect| !effect.modifiers.mark.is_empty());
        action.aim == Aim::Foe
            && action.area.is_none()
            && (harms || marks || self.poison_strike == Some(id))
    }
}

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Absent when the step would be of no use.
    pub(super) fn intend(&mut self, cast: Cast) -> Option<Intent> {
        let (who, kit) = (cast.who, self.setup.kit(cast.who));
        let action = kit.action(cast.action);
        let intent = if let (Some(grid), Some(area)) = (self.setup.grid(), action.area) {
            self.aim_area(grid, area, cast)?
        } else if action.aim == Aim::User {
            Intent {
                worth: self.now().worth(cast, who),
                target: who,
                at: None,
                stop: Stop::default(),
            }
        } else {
            let (target, stop) = if kit.follows_rule(cast.action) {
                self.first_foe(who, cast.action, kit.targets)?
            } else {
                self.best_target(cast)?
            };
            let worth = self.imagine(who, stop, |now, affected| {
                let first = affected.len();
                now.gather(cast, target, &[], None, affected);
                affected.drain(first..).map(|one| now.worth(cast, one)).sum()
            });
            Intent { worth, target, at: None, stop }
        };
        (intent.worth > 0.0).then_some(intent)
    }

    /// Asks a question as if `who` had walked to `stop`.
    #[inline]
    fn imagine<T>(
        &mut self,
        who: CombatantId,
        stop: Stop,
        ask: impl FnOnce(Situation, &mut Vec<CombatantId>) -> T,
    ) -> T {
        let (square, moved) = (self.state.fighter(who).square, self.state.turn.moved);
        if stop.cost > 0 {
            self.state.fighters[who.index()].square = stop.square;
            self.state.turn.moved = moved.saturating_add(stop.cost);
        }
        let answer = ask(Situation::new(self.setup, self.state), &mut self.work.affected);
        (self.state.fighters[who.index()].square, self.state.turn.moved) = (square, moved);
        answer
    }

    fn best_target(&mut self, cast: Cast) -> Option<(CombatantId, Stop)> {
        let (who, action) = (cast.who, self.setup.action(cast.who, cast.action));
        let (mut best, mut most) = (None, 0.0);
        for target in self.setup.ids_of(action.side_aimed_at(self.setup.side(who))) {
            let now = self.now();
            if !now.is_present(target) || now.check_fitness(who, cast.action, target).is_err() {
                continue;
            }
            let worth = now.worth(cast, target);
            if worth > most
                && let Some(stop) = self.standpoint(who, action, target)
            {
                (best, most) = (Some((target, stop)), worth);
            }
        }
        best
    }

    /// Tries the area from where the user stands, and from a square nearer the closest target.
    fn aim_area(&mut self, grid: &Grid, area: Area, cast: Cast) -> Option<Intent> {
        let (who, now) = (cast.who, Situation::new(self.setup, self.state));
        let action = now.action(cast);
        let placed = area.is_placed(action.range);
        let farthest = action
            .aiming_range()
            .saturating_add(self.movement(who))
            .saturating_add(if placed { area.size.into() } else { 0 });
        let (side, mut nearest) = (action.side_aimed_at(self.setup.side(who)), None);
        self.work.stakes.clear();
        for other in self.setup.ids().filter(|&other| {
            !now.spares(who, action, other) && now.distance(who, other) <= farthest
        }) {
            let worth = now.worth(cast, other);
            let worth = match (self.setup.side(other) == side, now.fighter(other).is_down()) {
                (true, _) => worth,
                (false, false) => -CARE_FOR_ALLIES * worth,
                (false, true) => -CARE_FOR_ALLIES * self.setup.kit(other).threat,
            };
            if worth != 0.0 {
                self.work.stakes.push(Stake { who: other, space: now.space(other), worth });
            }
            if worth > 0.0 {
                nearest = Some(
                    nearest.unwrap_or((u16::MAX, other)).min((now.distance(who, other), other)),
                );
            }
        }
        let (_, nearest) = nearest?;
        let mut stakes = std::mem::take(&mut self.work.stakes);
        if stakes.len() > MOST_ANCHORS {
            stakes.sort_unstable_by_key(|stake| (now.distance(nearest, stake.who), stake.who));
        }
        let closer = match (placed, area.shape) {
            (true, _) => action.range,
            (false, Shape::Sphere | Shape::Cube) => 1,
            (false, Shape::Cone | Shape::Line) => u16::from(area.size).div_ceil(2),
        };
        let nearer =
            if self.is_pinned(who) { None } else { self.within(grid, who, nearest, closer, 0) };
        let mut best: Option<Intent> = None;
        for stop in [Stop::default()].into_iter().chain(nearer.filter(|stop| stop.cost > 0)) {
            let found = self.imagine(who, stop, |now, _| now.best_aim(grid, area, cast, &stakes));
            if let Some((worth, at)) =
                found.filter(|&(worth, _)| best.is_none_or(|best| worth > best.worth))
            {
                best = Some(Intent { worth, target: nearest, at: Some(at), stop });
            }
        }
        self.work.stakes = stakes;
        best
    }
}

impl Situation<'_> {
    /// Aims at each creature worth catching. A placed area is also pushed off to every side of it,
    /// which is how it comes to catch a foe and spare the ally next to it.
    fn best_aim(
        self,
        grid: &Grid,
        area: Area,
        cast: Cast,
        stakes: &[Stake],
    ) -> Option<(f64, Square)> {
        let (who, action) = (cast.who, self.action(cast));
        let (user, placed) = (self.space(who), area.is_placed(action.range));
        let wanted = || stakes.iter().filter(|stake| stake.worth > 0.0);
        let all: f64 = wanted().map(|stake| stake.worth).sum();
        let radius = i32::from(if area.shape == Shape::Cube { area.size / 2 } else { area.size });
        let (map, mut best) = (self.setup.map()?, None);
        for &Stake { who: anchor, .. } in wanted().take(MOST_ANCHORS) {
            let (near, space) = (self.square_of(anchor, who), self.space(anchor));
            for &(across, down) in &NUDGES[..if placed { NUDGES.len() } else { 1 }] {
                let slanted = across != 0 && down != 0 && area.shape == Shape::Sphere;
                let push = if slanted { (radius * 7 + 3) / 10 } else { radius };
                let nudge = |near: u8, corner: u8, way: i32| {
                    let edge = match way {
                        0 => near,
                        1 => corner + space.size - 1,
                        _ => corner,
                    };
                    (i32::from(edge) + way * push).clamp(0, u8::MAX.into()) as u8
                };
                let at = Square::new(
                    nudge(near.x, space.corner.x, across).min(map.width() - 1),
                    nudge(near.y, space.corner.y, down).min(map.height() - 1),
                );

                let blast = Blast::new(area, action.range, user, at);
                let caught = stakes.iter().filter(|stake| {
                    // The user may be imagined somewhere else than when the stakes were counted.
                    if stake.who == who {
                        self.is_caught(grid, &blast, who, action, who)
                    } else {
                        blast.covers(grid, stake.space)
                    }
                });
                let worth: f64 = caught.map(|stake| stake.worth).sum();
                if best.is_none_or(|(most, _)| worth > most)
                    && self.check_square(who, action, at).is_ok()
                {
                    best = Some((worth, at));
                    if worth >= all {
                        return best;
                    }
                }
            }
        }
        best
    }
}
