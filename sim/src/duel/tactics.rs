//! How a skilled walker picks an action: it prices each in its own hit points, and takes the best.
//!
//! It reads the hand, the opponent's intent and the odds. It is given no dice, so it cannot know
//! a roll or a draw to come.

use super::{
    Action, Boost, Duel, DuelSetup, OPPONENT, Odds, Step, Strike, WALKER, boost::Bonus, foe_of,
    step::BASIC_ATTACK,
};
use crate::combat::CombatantId;

/// How much faster than by basic attacks a walker with cards is taken to deal damage.
const CARD_PACE: f64 = 1.35;
/// What a point of energy is worth when there is just enough, as a share of a basic attack.
const ENERGY_WORTH: f64 = 0.3;
/// The energy that a round is taken to cost, beyond the basic attack's.
const CARD_COST: f64 = 1.5;
/// What a step with no price of its own is worth, as a share of a basic attack.
const SMALL_WORTH: f64 = 0.3;
/// What a step of the opponent's that deals no damage is worth, as a share of its average round.
const SETUP_WORTH: f64 = 0.6;
/// Overkill makes a finishing blow surer, up to this multiple of what is needed.
const SURE_KILL: f64 = 1.5;

impl Duel {
    /// The best action that can be paid for, ties going to the basic attack and then to the
    /// earlier card.
    pub fn choose(&self, setup: &DuelSetup) -> Action {
        let outlook = Outlook::new(self, setup);
        let priced = self.actions(setup).filter_map(|action| {
            self.check(setup, action).ok()?;
            let (cost, steps) = self.terms(setup, action)?;
            Some((action, outlook.worth(cost, steps)))
        });
        let best = priced.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(Action::Attack, |(action, _)| action)
    }
}

/// How the duel is expected to go on from here.
struct Outlook<'a> {
    duel: &'a Duel,
    setup: &'a DuelSetup,
    /// By combatant id: the boosts on this action, and those of them that outlast it.
    bonuses: [Bonus; 2],
    lasting: [Bonus; 2],
    /// The opponent's hit points and shield.
    remaining: f64,
    basic_damage: f64,
    /// What the opponent deals in an average round.
    pressure: f64,
    /// The rounds after this one that the opponent should last.
    rounds_left: f64,
}

impl<'a> Outlook<'a> {
    fn new(duel: &'a Duel, setup: &'a DuelSetup) -> Self {
        let foe = duel.vitals[OPPONENT.index()];
        let remaining = f64::from(foe.hp) + f64::from(foe.shield);
        let bonuses = [WALKER, OPPONENT].map(|who| duel.bonus(who));
        let lasting = [WALKER, OPPONENT].map(|who| duel.lasting_bonus(who));
        // Boosts are brief, so the long view leaves them out.
        let unboosted = [Bonus::default(); 2];
        let basic_damage = damage(setup, WALKER, &BASIC_ATTACK, unboosted);
        let pressure = pressure(setup, unboosted).max(1.0);
        let rounds_left = (remaining / (basic_damage * CARD_PACE) - 1.0).max(0.0);
        Self { duel, setup, bonuses, lasting, remaining, basic_damage, pressure, rounds_left }
    }

    /// Damage dealt is worth the opponent's turns that it saves.
    fn worth_of_damage(&self, damage: f64) -> f64 {
        damage * self.pressure / (self.basic_damage * CARD_PACE)
    }

    fn worth(&self, cost: u32, steps: &[Step]) -> f64 {
        let own = self.duel.vitals[WALKER.index()];
        let intended = self.duel.intended_steps(self.setup);
        let incoming = damage(self.setup, OPPONENT, intended, self.lasting);
        let to_come = incoming + self.pressure * self.rounds_left;
        let small = self.worth_of_damage(self.basic_damage) * SMALL_WORTH;

        let (mut bonuses, mut lasting) = (self.bonuses, self.lasting);
        let (mut dealt, mut worth) = (0.0, 0.0);
        let mut energy = f64::from(self.duel.energy) - f64::from(cost);
        for step in steps {
            match step {
                Step::Strike(strike) => dealt += strike_damage(self.setup, WALKER, strike, bonuses),
                Step::Shield(amount) => {
                    worth += (f64::from(*amount).min(to_come) - f64::from(own.shield)).max(0.0);
                }
                Step::Heal(amount) => worth += f64::from((own.max_hp - own.hp).min(*amount)),
                Step::Energy(by) => energy += f64::from(*by),
                Step::Boost(boost) | Step::Weaken(boost) => {
                    let is_own = matches!(step, Step::Boost(_));
                    let (on, boost) =
                        if is_own { (WALKER, *boost) } else { (OPPONENT, boost.reversed()) };
                    bonuses[on.index()] = bonuses[on.index()].with(boost);
                    worth += self.boost(&mut lasting, on, boost);
                }
                Step::Stagger => {
                    let others = intended.iter().filter(|step| !matches!(step, Step::Strike(_)));
                    worth += incoming + others.count() as f64 * self.pressure * SETUP_WORTH;
                }
                Step::Cards(_) => worth += small,
                Step::Skill(skill) => {
                    let casting = self.duel.casting(self.setup, WALKER);
                    let within = |turns| {
                        skill.damage_within(casting, self.setup.opponent.stats.hp, turns) as f64
                    };
                    let (now, later) = (within(0), within(self.rounds_left as u32) - within(0));
                    dealt += now;
                    worth += self.worth_of_damage(later.min(self.remaining));
                }
            }
        }
        if dealt >= self.remaining {
            // A likely finishing blow spares the walker this round's move, and energy is moot.
            let surety = (dealt / self.remaining).min(SURE_KILL);
            return self.worth_of_damage(self.remaining) + (incoming + self.pressure) * surety;
        }
        worth + self.worth_of_damage(dealt) - self.want_of_energy(energy, dealt)
    }

    /// Adds a boost, and gives what it should deal and spare while it lasts.
    fn boost(&self, bonuses: &mut [Bonus; 2], target: CombatantId, boost: Boost) -> f64 {
        let before = *bonuses;
        bonuses[target.index()] = before[target.index()].with(boost);
        let change = |who, steps| {
            damage(self.setup, who, steps, *bonuses) - damage(self.setup, who, steps, before)
        };
        let rounds = f64::from(boost.rounds);
        let dealt = change(WALKER, &BASIC_ATTACK) * CARD_PACE * rounds.min(self.rounds_left);
        let eased = pressure(self.setup, before) - pressure(self.setup, *bonuses);
        self.worth_of_damage(dealt) - change(OPPONENT, self.duel.intended_steps(self.setup))
            + eased * (rounds - 1.0).min(self.rounds_left)
    }

    /// What it costs to go on with only `energy`: cards forgone, and at worst a forced retreat.
    fn want_of_energy(&self, energy: f64, dealt: f64) -> f64 {
        let stats = &self.setup.walker.stats;
        let energy = energy.min(f64::from(stats.energy));
        let attack_cost = f64::from(stats.energy_cost_per_action);
        let attacks_left = (self.remaining - dealt) / self.basic_damage;
        let for_cards = (attack_cost + CARD_COST) * (self.rounds_left + 1.0);
        let to_finish = attack_cost * (attacks_left + 1.0);
        let attack = self.worth_of_damage(self.basic_damage);
        (for_cards - energy).max(0.0) * attack * ENERGY_WORTH
            + (to_finish - energy).max(0.0) * attack
    }
}

fn strike_damage(setup: &DuelSetup, who: CombatantId, strike: &Strike, bonuses: [Bonus; 2]) -> f64 {
    let side = |who: CombatantId| (setup.duelist(who), bonuses[who.index()]);
    Odds::of(strike, side(who), side(foe_of(who))).typical_damage() * f64::from(strike.times)
}

fn damage(setup: &DuelSetup, who: CombatantId, steps: &[Step], bonuses: [Bonus; 2]) -> f64 {
    let each = steps.iter().map(|step| match step {
        Step::Strike(strike) => strike_damage(setup, who, strike, bonuses),
        Step::Skill(skill) => {
            let max_hp = setup.duelist(foe_of(who)).stats.hp;
            skill.damage_within(setup.casting(who), max_hp, setup.round_limit) as f64
        }
        _ => 0.0,
    });
    each.sum()
}

fn pressure(setup: &DuelSetup, bonuses: [Bonus; 2]) -> f64 {
    if setup.moves.is_empty() {
        return damage(setup, OPPONENT, &BASIC_ATTACK, bonuses);
    }
    let each = setup.moves.iter().map(|each| damage(setup, OPPONENT, &each.steps, bonuses));
    each.sum::<f64>() / setup.moves.len() as f64
}
