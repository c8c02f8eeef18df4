//! Walking, and what can interrupt it.

use super::{Battle, Shown, Step};
use crate::{
    combat::CombatantId,
    dice::Dice,
    skirmish::{
        Condition, Feature, Mark, Set, Side, Situation, SkirmishEvent, SkirmishSink, Space, Square,
        map::{Floor, Stop},
        situation::Cast,
    },
};

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Makes the workspace's flood that of the creature whose turn it is.
    #[inline]
    pub fn flood(&mut self, floor: &Floor) {
        if !std::mem::replace(&mut self.work.flooded, true) {
            Situation::new(self.setup, self.state).begin_flood(
                &mut self.work.flood,
                floor,
                &self.work.bodies,
            );
        }
    }

    /// Walks to a stop of the present flood, and says whether the walk got there undisturbed.
    #[inline]
    pub fn walk(&mut self, who: CombatantId, stop: Stop) -> Step<D, bool> {
        let Some(grid) = self.setup.grid().filter(|_| stop.cost > 0) else { return Ok(true) };
        let floor = grid.floor(self.setup.creature(who).size);
        self.work.flood.trace(floor, stop, &mut self.work.path);
        self.follow_path(who)
    }

    pub(super) fn follow_path(&mut self, who: CombatantId) -> Step<D, bool> {
        let wary = self.setup.side(who) == Side::Heroes && !self.traps.is_empty();
        let watched = RICH && !self.now().moves_freely(who);
        let (size, movement) = (self.setup.creature(who).size, self.state.turn.movement);
        let (mut from, mut trap, mut undisturbed) = (self.state.fighter(who).square, None, true);
        self.set_body(who, false);
        self.work.walker = Some(who);
        while trap.is_none()
            && let Some(Stop { square: to, cost }) = self.work.path.pop()
        {
            if watched && self.offer_opportunities(who, from, to)? {
                undisturbed = false;
                let shoved = self.state.fighter(who).square != from;
                if shoved || !self.can_go_on(who) || self.state.turn.movement == 0 {
                    break;
                }
            }
            self.fighter(who).square = to;
            self.state.turn.movement = movement - cost;
            self.state.turn.moved = self.state.turn.moved.saturating_add(1);
            self.events.emit(SkirmishEvent::Stepped { who, from, to });
            from = to;
            if wary {
                let space = Space { corner: to, size };
                trap = self.traps.iter().position(|&trap| space.distance(trap.into()) == 0);
            }
        }
        self.work.walker = None;
        if !RICH {
            self.set_body(who, true);
        } else if self.now().is_active(who) {
            self.make_room(who);
            self.set_body(who, true);
            self.loosen_grapples();
        }
        if let Some(trap) = trap {
            self.spring(who, trap)?;
        }
        Ok(undisturbed && trap.is_none())
    }

    #[cold]
    fn spring(&mut self, who: CombatantId, trap: usize) -> Step<D> {
        let at = self.traps.remove(trap);
        self.state.sprung.push(at);
        self.state.turn.movement = 0;
        let dice = self.setup.plan().traps.map(|traps| traps.damage).unwrap_or_default();
        let damage = dice.roll(&mut Shown(self.dice, self.events))?.max(0) as u32;
        self.events.emit(SkirmishEvent::TrapSprung { who, at, damage });
        self.harm(None, who, damage, Set::default(), false)
    }

    /// Says whether anybody took one.
    fn offer_opportunities(
        &mut self,
        mover: CombatantId,
        from: Square,
        to: Square,
    ) -> Step<D, bool> {
        let mut taken = false;
        for who in self.setup.ids_of(self.setup.side(mover).other()) {
            if let Some(action) = self.setup.kit(who).opportunity
                && self.now().provokes(who, from, to)
                && self.can_go_on(mover)
            {
                taken = true;
                self.fighter(who).marks.insert(Mark::Reacted);
                self.events
                    .emit(SkirmishEvent::FeatureUsed { who, feature: Feature::OpportunityAttack });
                self.affect(Cast::new(who, action, 0), mover, &mut None)?;
            }
        }
        if taken && self.state.fighter(mover).conditions.contains(Condition::Prone) {
            self.state.turn.movement = 0;
        }
        Ok(taken)
    }

    #[inline(always)]
    pub(super) fn set_body(&mut self, who: CombatantId, present: bool) {
        if self.setup.grid().is_some() {
            let space = self.now().space(who);
            self.work.bodies.side_mut(self.setup.side(who)).set(space, present);
            self.work.flooded = false;
        }
    }

    /// Drives `who` straight away from `source`, until a wall or a body stops it.
    pub(super) fn push(&mut self, who: CombatantId, source: CombatantId, squares: u8) {
        let Some(grid) = self
            .setup
            .grid()
            .filter(|_| squares > 0 && !self.is_over() && self.now().is_active(who))
        else {
            return;
        };
        let (space, origin) = (self.now().space(who), self.now().space(source));
        let away = |from: u8, to: u8| {
            2 * (i32::from(to) - i32::from(from)) + i32::from(space.size) - i32::from(origin.size)
        };
        let (across, down) =
            (away(origin.corner.x, space.corner.x), away(origin.corner.y, space.corner.y));
        let way = |along: i32, aside: i32| {
            if 2 * along.abs() > aside.abs() { along.signum() as i8 } else { 0 }
        };
        let (floor, walking) = (grid.floor(space.size), self.work.walker == Some(who));
        if !walking {
            self.set_body(who, false);
        }
        for _ in 0..squares {
            let from = self.state.fighter(who).square;
            let to = Square::new(
                from.x.wrapping_add_signed(way(across, down)),
                from.y.wrapping_add_signed(way(down, across)),
            );
            let clear = [to, Square::new(to.x, from.y), Square::new(from.x, to.y)]
                .into_iter()
                .all(|square| floor.open.contains(square));
            if to == from
                || !clear
                || self.work.bodies.taken(space.size, to.y.into()) >> to.x & 1 != 0
            {
                break;
            }
            self.fighter(who).square = to;
            self.events.emit(SkirmishEvent::Stepped { who, from, to });
        }
        if !walking {
            self.set_body(who, true);
        }
        self.loosen_grapples();
    }

    /// Counts `who` among the active again.
    pub(super) fn enlist(&mut self, who: CombatantId) {
        let active = &mut self.work.active[self.setup.side(who) as usize];
        if let Err(place) = active.binary_search(&who) {
            active.insert(place, who);
            self.make_room(who);
            self.set_body(who, true);
        }
    }

    /// Moves aside one who is about to stand where another does.
    fn make_room(&mut self, who: CombatantId) {
        let (from, to) = (self.state.fighter(who).square, self.free_square_near(who));
        if from != to {
            self.fighter(who).square = to;
            self.events.emit(SkirmishEvent::Stepped { who, from, to });
        }
    }

    /// Its own square if that is free, and otherwise the free one with the shortest way to it.
    pub(super) fn free_square_near(&self, who: CombatantId) -> Square {
        let Space { corner, size } = self.now().space(who);
        let (Some(map), Some(grid)) = (self.setup.map(), self.setup.grid()) else { return corner };
        let is_free = |square: &Square| {
            let y = square.y.into();
            (grid.floor(size).open[y] & !self.work.bodies.taken(size, y)) >> square.x & 1 != 0
        };
        if is_free(&corner) {
            return corner;
        }
        let lengths = grid.path_lengths(corner, size);
        let nearest = map
            .squares()
            .filter(is_free)
            .min_by_key(|&square| (lengths.from(square), square.distance(corner)));
        nearest.unwrap_or(corner)
    }
}
