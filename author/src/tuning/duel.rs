//! The knobs of a duel.

use augury_sim::skirmish::Side;

use super::{Edit, Knob, KnobInfo, Stat, Subject, Unit, widely};
use crate::{KeyPath, encounter::DuelFile, limits};

pub(super) fn info(knob: Knob, duel: &DuelFile) -> Option<KnobInfo> {
    let (duelist, foe) = match knob.subject {
        Subject::Entry(Side::Heroes, 0) => (&duel.walker, &duel.opponent),
        Subject::Entry(Side::Monsters, 0) => (&duel.opponent, &duel.walker),
        _ => return None,
    };
    let (what, current, range) = match knob.stat {
        Stat::Hp => ("hit points", duelist.hp as i32, widely(duelist.hp as i32, limits::HP)),
        Stat::Damage => {
            ("damage", duelist.damage as i32, widely(duelist.damage as i32, limits::DUEL_STAT))
        }
        Stat::Armour => {
            ("defence", duelist.defense as i32, 0..=foe.damage.max(duelist.defense) as i32)
        }
        Stat::Count => return None,
    };
    let label = format!("{}: {what}", duelist.name);
    Some(KnobInfo { knob, label, unit: Unit::Plain, current, range })
}

pub(super) fn turn(knob: Knob, duel: &mut DuelFile, setting: i32) -> Vec<Edit> {
    let (side, duelist) = match knob.subject {
        Subject::Entry(Side::Heroes, 0) => ("walker", &mut duel.walker),
        Subject::Entry(Side::Monsters, 0) => ("opponent", &mut duel.opponent),
        _ => return Vec::new(),
    };
    let amount = setting.max(0).unsigned_abs();
    let key = match knob.stat {
        Stat::Hp => {
            duelist.hp = amount;
            "hp"
        }
        Stat::Damage => {
            duelist.damage = amount.into();
            "damage"
        }
        Stat::Armour => {
            duelist.defense = amount.into();
            "defense"
        }
        Stat::Count => return Vec::new(),
    };
    vec![Edit::number(KeyPath::root().key(side).key(key), amount)]
}
