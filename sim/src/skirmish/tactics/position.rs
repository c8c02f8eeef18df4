//! Where to stand: in reach of a target, nearer the foe, or out of its way.

use crate::{
    combat::CombatantId,
    dice::Dice,
    skirmish::{
        Action, Grant, Situation, SkirmishSink, Space, Turn,
        battle::{Battle, Step},
        map::{Grid, PathLengths, Stop},
    },
};

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Nobody moves outside its own turn.
    #[inline]
    pub(super) fn movement(&self, who: CombatantId) -> u16 {
        if !RICH || who == self.state.turn.who { self.state.turn.movement } else { 0 }
    }

    #[inline]
    pub(super) fn space(&self, who: CombatantId) -> Space {
        if RICH { self.now().space(who) } else { self.state.fighter(who).square.into() }
    }

    /// Whether walking off would draw an opportunity attack.
    #[inline]
    pub(super) fn is_pinned(&self, who: CombatantId) -> bool {
        !self.now().moves_freely(who) && self.now().is_engaged(who)
    }

    /// The cheapest square from which `who` could use an action on `target` in this turn. A
    /// ranged attack looks first for one that is next to no foe, and within its normal range.
    #[inline]
    pub(super) fn standpoint(
        &mut self,
        who: CombatantId,
        action: &Action,
        target: CombatantId,
    ) -> Option<Stop> {
        let Some(grid) = self.setup.grid() else { return Some(Stop::default()) };
        if !RICH || !action.is_ranged() {
            return self.within(grid, who, target, action.range, 0);
        }
        let clear = if self.is_pinned(who) {
            None
        } else {
            self.within(grid, who, target, action.range, 1)
        };
        clear
            .or_else(|| self.within(grid, who, target, action.range, 0))
            .or_else(|| self.within(grid, who, target, action.long_range?, 0))
    }

    /// The cheapest square with `target` in range and sight, and no foe within `berth`.
    #[inline]
    pub(super) fn within(
        &mut self,
        grid: &Grid,
        who: CombatantId,
        target: CombatantId,
        range: u16,
        berth: u16,
    ) -> Option<Stop> {
        let (here, there) = (self.space(who), self.space(target));
        let foes = self.setup.side(who).other() as usize;
        let distance = here.distance(there);
        let is_clear = berth == 0
            || self.work.active[foes].iter().all(|&foe| here.distance(self.space(foe)) > berth);
        if distance <= range && is_clear && grid.sees(here, there) {
            return Some(Stop { square: here.corner, cost: 0 });
        }
        let least = distance.saturating_sub(range).max(1);
        if least > self.movement(who) {
            return None;
        }
        let floor = grid.floor(here.size);
        self.flood(floor);
        let (now, foes) = (Situation::new(self.setup, self.state), &self.work.active[foes]);
        let columns = there.columns_within(range, here.size);
        self.work.flood.cheapest(floor, there.rows_within(range, here.size), least, |y| {
            let crowded = |row, &foe| row | now.space(foe).row_within(berth, here.size, y);
            let crowded = if berth == 0 { 0 } else { foes.iter().fold(0, crowded) };
            columns & !crowded & grid.watching(there, here.size, y)
        })
    }

    /// The nearest foe that a path leads to, and the lengths of the paths.
    #[inline]
    fn quarry<'g>(
        &self,
        grid: &'g Grid,
        who: CombatantId,
    ) -> Option<(CombatantId, PathLengths<'g>)> {
        let (here, foes) =
            (self.space(who), &self.work.active[self.setup.side(who).other() as usize]);
        let ranks = foes
            .iter()
            .map(|&foe| u32::from(here.distance(self.space(foe))) << 16 | u32::from(foe.0));
        let path_to = |rank: u32| {
            let foe = CombatantId(rank as u16);
            let lengths = grid.path_lengths(self.state.fighter(foe).square, here.size);
            (lengths.from(here.corner) != PathLengths::NO_PATH).then_some((foe, lengths))
        };
        path_to(ranks.clone().min()?)
            .or_else(|| path_to(ranks.filter(|&rank| path_to(rank).is_some()).min()?))
    }

    /// Moves toward the nearest foe by a path that ignores bodies.
    pub(super) fn advance(&mut self, who: CombatantId) -> Step<D> {
        let Some(grid) = self.setup.grid().filter(|_| self.movement(who) > 0) else {
            return Ok(());
        };
        let Some((_, lengths)) = self.quarry(grid, who) else {
            if !RICH {
                self.work.walled_off.resize(self.state.fighters.len(), false);
                self.work.walled_off[who.index()] = true;
            }
            return Ok(());
        };
        if RICH && self.is_pinned(who) {
            return Ok(());
        }
        let floor = grid.floor(self.space(who).size);
        self.flood(floor);
        self.work
            .flood
            .closest(floor, lengths)
            .map_or(Ok(()), |stop| self.walk(who, stop).map(drop))
    }

    /// Lets `who` move this far now. Outside its turn, tactics make the move.
    pub fn hasten(&mut self, who: CombatantId, squares: u16) -> Step<D> {
        if !self.can_go_on(who) || self.now().speed(who) == 0 || self.work.walker.is_some() {
            return Ok(());
        }
        self.work.flooded = false;
        let turn = &mut self.state.turn;
        if who == turn.who && turn.is_open {
            (turn.movement, turn.hurried) = (turn.movement.saturating_add(squares), true);
            return Ok(());
        }
        let interrupted = *turn;
        *turn = Turn { who, place: turn.place, movement: squares, ..Turn::default() };
        if self.setup.kit(who).standoff.is_some() {
            self.keep_distance(who)?;
        } else if !self.now().is_engaged(who) {
            self.advance(who)?;
        }
        (self.state.turn, self.work.flooded) = (interrupted, false);
        Ok(())
    }

    /// Whether it has run out of movement with its quarry still out of reach.
    pub(super) fn wants_to_dash(&self, who: CombatantId) -> bool {
        let range = self.setup.kit(who).standoff.unwrap_or(1);
        let quarry = self.setup.grid().and_then(|grid| self.quarry(grid, who));
        self.movement(who) <= 1
            && self.now().speed(who) > 0
            && quarry.is_some_and(|(foe, _)| !self.now().reaches(who, foe, range))
    }

    /// An archer backs out of the nearest foe's charge, as far as it can while keeping its shot.
    pub(super) fn keep_distance(&mut self, who: CombatantId) -> Step<D> {
        let (Some(grid), Some(range)) = (self.setup.grid(), self.setup.kit(who).standoff) else {
            return Ok(());
        };
        let now = self.now();
        let foes = self.work.active[self.setup.side(who).other() as usize].iter();
        let Some((distance, foe)) = foes.map(|&foe| (now.distance(who, foe), foe)).min() else {
            return Ok(());
        };
        let movement = self.movement(who);
        let widest = (now.speed(foe) + 1)
            .min(range.saturating_sub(1))
            .min((distance + movement).saturating_sub(1));
        if movement == 0
            || widest < distance
            || self.is_pinned(who) && !self.take_grant(who, Grant::Disengage)?
        {
            return Ok(());
        }
        let stop =
            (distance..=widest).rev().find_map(|berth| self.within(grid, who, foe, range, berth));
        stop.map_or(Ok(()), |stop| self.walk(who, stop).map(drop))
    }
}
