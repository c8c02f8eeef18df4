//! A skirmish's events, in words.

use super::{
    AttackResult, Condition, Cost, D20, Feature, Peril, SkirmishEvent, SkirmishSetup, Status,
    Timing,
};
use crate::{combat::CombatEvent, event::Event, run::RunEvent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub id: u64,
    pub round: u32,
    pub text: String,
}

/// The entries of the present attempt. Ids go on rising when a restart empties it.
#[derive(Clone, Debug, Default)]
pub struct Log {
    entries: Vec<LogEntry>,
    written: u64,
    round: u32,
    events: Vec<Event>,
}

impl Log {
    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    pub fn record(&mut self, setup: &SkirmishSetup, event: &Event) {
        match event {
            Event::Run(RunEvent::AttemptBegan { .. }) => {
                *self = Self { written: self.written, ..Self::default() }
            }
            Event::Combat(CombatEvent::RoundBegan { round }) => self.round = *round,
            _ => {}
        }
        self.events.push(event.clone());
        if let Some(text) = describe_at(setup, &self.events, self.events.len() - 1) {
            self.written += 1;
            self.entries.push(LogEntry { id: self.written, round: self.round, text });
        }
    }
}

/// As [`describe`], but silent where an earlier line has said it already, or makes it untrue.
pub fn describe_at(setup: &SkirmishSetup, events: &[Event], index: usize) -> Option<String> {
    let (event, mut earlier) = (events.get(index)?, events[..index].iter().rev());
    let is_silent = match *event {
        Event::Combat(CombatEvent::Damaged { .. }) => {
            earlier.find_map(tells_its_damage) == Some(true)
        }
        // Falling ends every effect, but one who falls is Prone and Unconscious all the same.
        Event::Combat(CombatEvent::EffectEnded { bearer, effect }) => {
            setup.effect(effect).conditions.meets([Condition::Prone, Condition::Unconscious])
                && earlier
                    .find(|event| !matches!(event, Event::Combat(CombatEvent::EffectEnded { .. })))
                    == Some(&SkirmishEvent::Downed { who: bearer }.into())
        }
        _ => false,
    };
    describe(setup, event).filter(|_| !is_silent)
}

/// Whether a `Damaged` that came next would repeat this event. Absent if it has no bearing.
fn tells_its_damage(event: &Event) -> Option<bool> {
    match event {
        Event::Skirmish(SkirmishEvent::Attacked { result, .. }) => {
            Some(*result != AttackResult::Miss)
        }
        Event::Skirmish(SkirmishEvent::TrapSprung { .. })
        | Event::Combat(CombatEvent::EffectTicked { .. }) => Some(true),
        Event::Skirmish(
            SkirmishEvent::DieRolled { .. }
            | SkirmishEvent::ActionUsed { .. }
            | SkirmishEvent::SaveRolled { against: Peril::Action, .. },
        )
        | Event::Combat(CombatEvent::Damaged { .. } | CombatEvent::SureHit { .. }) => Some(false),
        _ => None,
    }
}

/// The line for an event, if it has one.
pub fn describe(setup: &SkirmishSetup, event: &Event) -> Option<String> {
    match *event {
        Event::Combat(event) => describe_combat(setup, event),
        Event::Skirmish(event) => describe_skirmish(setup, event),
        _ => None,
    }
}

fn describe_combat(setup: &SkirmishSetup, event: CombatEvent) -> Option<String> {
    let (name, called) = (|who| setup.name(who), |effect| &setup.effect(effect).name);
    Some(match event {
        CombatEvent::Damaged { target, amount, .. } => {
            format!("{} takes {amount} damage", name(target))
        }
        CombatEvent::Healed { target, hp_before, hp_after, .. } => {
            format!("{} regains {} hp", name(target), hp_after - hp_before)
        }
        CombatEvent::Shielded { target, after, .. } => {
            format!("{} has {after} temporary hp", name(target))
        }
        CombatEvent::EffectApplied { bearer, effect, turns, .. } => {
            let span = match turns {
                None => String::new(),
                Some(1) => " for 1 turn".into(),
                Some(turns) => format!(" for {turns} turns"),
            };
            let verb = if is_adjective(called(effect)) { "is" } else { "is under" };
            format!("{} {verb} {}{span}", name(bearer), called(effect))
        }
        CombatEvent::EffectTicked { bearer, effect, amount, kind, .. } => {
            let amount = kind.map_or(amount, |_| setup.plan().options.pvp_factor.of(amount));
            format!("{} takes {amount} damage ({})", name(bearer), called(effect))
        }
        CombatEvent::EffectEnded { bearer, effect } if is_adjective(called(effect)) => {
            format!("{} is no longer {}", name(bearer), called(effect))
        }
        CombatEvent::EffectEnded { bearer, effect } => {
            format!("{} ends on {}", called(effect), name(bearer))
        }
        CombatEvent::Defeated { who } => format!("{} is defeated", name(who)),
        _ => return None,
    })
}

/// Whether an effect's name reads well after "is", as "Poisoned" does and "Bless" does not.
fn is_adjective(name: &str) -> bool {
    Condition::from_name(name).is_some()
        || !name.contains(' ') && (name.ends_with("ed") || name.ends_with("ing"))
}

fn describe_skirmish(setup: &SkirmishSetup, event: SkirmishEvent) -> Option<String> {
    let name = |who| setup.name(who);
    Some(match event {
        SkirmishEvent::Attacked { attacker, target, d20, bonus, ac, result, damage, .. } => {
            let result = match result {
                AttackResult::Miss => "miss".into(),
                AttackResult::Hit => format!("hit for {damage}"),
                AttackResult::Critical => format!("critical hit for {damage}"),
            };
            format!(
                "{} attacks {}: {} against AC {ac}, {result}",
                name(attacker),
                name(target),
                sum(d20, bonus)
            )
        }
        SkirmishEvent::ActionUsed { who, action, target, at, slot } => {
            let action = setup.action(who, action);
            let is_weapon = action.to_hit.is_some() && action.cost.is_none() && !action.spell;
            let occasion = match action.time {
                Timing::Legendary(_) => " as a legendary action",
                Timing::Lair => " as a lair action",
                Timing::Reaction => " as a reaction",
                _ => "",
            };
            if occasion.is_empty() && (is_weapon || !action.multiattack.is_empty()) {
                return None;
            }
            let verb = if action.spell { "casts" } else { "uses" };
            let level = slot.map(|level| format!(" at level {level}")).unwrap_or_default();
            let upcast = match (&action.cost, slot) {
                (Some(Cost::Slot(least)), Some(slot)) => slot.saturating_sub(*least),
                _ => 0,
            };
            let one_target = target != who && at.is_none() && action.target_count(upcast) == 1;
            let on = if one_target { format!(" on {}", name(target)) } else { String::new() };
            format!("{} {verb} {}{level}{on}{occasion}", name(who), action.name)
        }
        SkirmishEvent::SaveRolled { who, ability, d20, bonus, dc, saved, against } => {
            let purpose = match against {
                Peril::Action => String::new(),
                Peril::Effect(effect) => format!(" to end {}", setup.effect(effect).name),
                Peril::LosingConcentration => " to keep concentrating".into(),
                Peril::Falling => " to stay up".into(),
            };
            let article = if ability == super::Ability::Int { "an" } else { "a" };
            let roll =
                d20.map_or("helpless".into(), |d20| format!("{} against DC {dc}", sum(d20, bonus)));
            format!(
                "{} {} {article} {} save{purpose}: {roll}",
                name(who),
                if saved { "makes" } else { "fails" },
                ability.name()
            )
        }
        SkirmishEvent::FeatureUsed { who, feature } => {
            format!("{} uses {}", name(who), feature.name(setup.creature(who)))
        }
        SkirmishEvent::ResourceChanged { who, resource, before, after } if after > before => {
            format!(
                "{} recharges {}",
                name(who),
                setup.creature(who).resources[usize::from(resource)].name
            )
        }
        SkirmishEvent::TrapSprung { who, damage, .. } => {
            format!("{} springs a trap and takes {damage} damage", name(who))
        }
        SkirmishEvent::TurnLost { who, surprised: true } => format!("{} is surprised", name(who)),
        SkirmishEvent::TurnLost { who, surprised: false } => format!("{} cannot act", name(who)),
        SkirmishEvent::MaxHpChanged { who, after, .. } => {
            format!("{} is drained to a maximum of {after} hp", name(who))
        }
        SkirmishEvent::Downed { who } => format!("{} is down", name(who)),
        SkirmishEvent::CameRound { who } => format!("{} comes round, and is Prone", name(who)),
        SkirmishEvent::StoodUp { who } => format!("{} stands up", name(who)),
        SkirmishEvent::DeathSaved { who, roll, status } => {
            if roll.is_none() && status == Status::Stable {
                return Some(format!("{} is stable", name(who)));
            }
            let cause = roll.map_or("is hurt while down".into(), |roll| {
                format!("rolls {roll} on a death save")
            });
            let standing = match status {
                Status::Dying { successes, failures } => {
                    format!("{successes} made, {failures} failed")
                }
                Status::Stable => "stable".into(),
                Status::Standing => "back in the fight".into(),
                Status::Defeated | Status::Waiting => "the third failure".into(),
            };
            format!("{} {cause}: {standing}", name(who))
        }
        SkirmishEvent::Arrived { who, .. } => format!("{} joins the fight", name(who)),
        _ => return None,
    })
}

fn sum(d20: D20, bonus: i32) -> String {
    let kept = d20.kept();
    let both = match d20 {
        D20::Plain(_) => String::new(),
        D20::Advantage(first, second) => format!(" ({first} and {second} with advantage)"),
        D20::Disadvantage(first, second) => format!(" ({first} and {second} with disadvantage)"),
    };
    format!(
        "{kept}{both} {} {} = {}",
        if bonus < 0 { '-' } else { '+' },
        bonus.abs(),
        i32::from(kept) + bonus
    )
}

impl Feature {
    /// As its user's stat block calls it.
    pub fn name(self, user: &super::Creature) -> &str {
        match self {
            Self::Rider(index) => &user.riders[usize::from(index)].name,
            Self::Reaction(index) => &user.reactions[usize::from(index)].name,
            Self::OpportunityAttack => "an opportunity attack",
            Self::LegendaryResistance => "Legendary Resistance",
            Self::Regeneration => "Regeneration",
            Self::Relentless => "Relentless",
        }
    }
}
