//! Where the creature whose turn it is may walk.

use super::Situation;
use crate::{
    combat::CombatantId,
    skirmish::{
        Condition, Side, Square,
        map::{Flood, Floor, Rows, Stop, covering},
    },
};

/// The squares that each side covers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bodies(pub [Rows; 2]);

impl Bodies {
    pub fn of(situation: Situation) -> Self {
        let mut bodies = Self::default();
        for who in situation.setup.ids().filter(|&who| situation.is_active(who)) {
            bodies.side_mut(situation.setup.side(who)).set(situation.space(who), true);
        }
        bodies
    }

    #[inline]
    pub fn side(&self, side: Side) -> &Rows {
        &self.0[side as usize]
    }

    #[inline]
    pub fn side_mut(&mut self, side: Side) -> &mut Rows {
        &mut self.0[side as usize]
    }

    /// The corners in row `y` at which a creature of `size` would share a square with anybody.
    #[inline]
    pub fn taken(&self, size: u8, y: i32) -> u64 {
        covering(size, y, |y| self.0[0][y] | self.0[1][y])
    }
}

impl<'a> Situation<'a> {
    /// Each square on which the present turn's move could end, and its cost, cheapest first.
    pub fn reach(self) -> Vec<(Square, u16)> {
        let stops = self.fresh_flood().map(|(mut flood, floor)| flood.stops(floor));
        stops.into_iter().flatten().map(|stop| (stop.square, stop.cost)).collect()
    }

    /// The squares that a move would enter, ending with `to`.
    pub fn path(self, to: Square) -> Option<Vec<Square>> {
        Some(self.steps(to)?.iter().rev().map(|stop| stop.square).collect())
    }

    /// The foes who could make an opportunity attack on a move to `to`.
    pub fn provoked_by(self, to: Square) -> Vec<CombatantId> {
        let who = self.state.turn.who;
        let mut path = vec![self.fighter(who).square];
        path.extend(self.path(to).unwrap_or_default());
        let provoked = |&foe: &CombatantId| {
            path.array_windows().any(|&[from, to]| self.provokes(foe, from, to))
        };
        self.setup.ids_of(self.setup.side(who).other()).filter(provoked).collect()
    }

    /// Whether the step, by the creature whose turn it is, leaves the reach of a ready `foe`.
    pub(crate) fn provokes(self, foe: CombatantId, from: Square, to: Square) -> bool {
        let who = self.state.turn.who;
        let (Some(grid), Some(attack)) = (self.setup.grid(), self.setup.kit(foe).opportunity)
        else {
            return false;
        };
        let (reach, watcher) = (self.setup.action(foe, attack).range, self.space(foe));
        let at = |corner| crate::skirmish::Space { corner, ..self.space(who) };
        watcher.distance(at(from)) <= reach
            && watcher.distance(at(to)) > reach
            && !self.moves_freely(who)
            && self.can_react(foe)
            && grid.sees(at(from), watcher)
            && !self.fighter(foe).conditions.contains(Condition::Blinded)
            && self.check_fitness(foe, attack, who).is_ok()
    }

    /// Whether nothing that `who` does in this turn provokes an opportunity attack.
    #[inline]
    pub(crate) fn moves_freely(self, who: CombatantId) -> bool {
        !self.setup.plan().options.opportunity_attacks
            || self.state.turn.disengaged
            || self.setup.creature(who).traits.contains(crate::skirmish::Trait::Nimble)
            || self.fighter(who).conditions.contains(Condition::Invisible)
    }

    /// Standing, or down but still regenerating. Only such a creature blocks a square, and a side
    /// that has none has lost.
    #[inline]
    pub(crate) fn is_active(self, who: CombatantId) -> bool {
        let fighter = self.fighter(who);
        fighter.is_standing() || fighter.is_down() && self.setup.kit(who).regrows()
    }

    /// Last step first.
    pub(crate) fn steps(self, to: Square) -> Option<Vec<Stop>> {
        let (mut flood, floor) = self.fresh_flood()?;
        let stop = flood.stops(floor).into_iter().find(|stop| stop.square == to)?;
        let mut steps = Vec::new();
        flood.trace(floor, stop, &mut steps);
        Some(steps)
    }

    fn fresh_flood(self) -> Option<(Flood, &'a Floor)> {
        let floor = self.setup.grid()?.floor(self.space(self.state.turn.who).size);
        let mut flood = Flood::default();
        self.begin_flood(&mut flood, floor, &Bodies::of(self));
        Some((flood, floor))
    }

    /// Foes bar the way, allies may be passed, and the frightened come no nearer to what they fear.
    #[inline]
    pub(crate) fn begin_flood(self, flood: &mut Flood, floor: &Floor, bodies: &Bodies) {
        let (who, movement) = (self.state.turn.who, self.state.turn.movement);
        let (space, side) = (self.space(who), self.setup.side(who));
        let (allies, foes) = (bodies.side(side), bodies.side(side.other()));
        if space.size == 1 && !self.fighter(who).conditions.contains(Condition::Frightened) {
            return flood.begin(floor, space.corner, movement, |y| (foes[y], allies[y]));
        }
        flood.begin(floor, space.corner, movement, |y| {
            let feared = self.sources(who, Condition::Frightened).fold(0, |row, source| {
                let nearer = self.distance(who, source).saturating_sub(1);
                row | self.space(source).row_within(nearer, space.size, y)
            });
            let others = covering(space.size, y, |y| allies[y] & !space.row_within(0, 1, y));
            (feared | covering(space.size, y, |y| foes[y]), others)
        });
    }
}
