//! One row of the sheet, as an effect or as a reason why it is none.

use augury_sim::periodic::{Effect, Flat, Kind, Purpose, Unsupported};

use super::{
    EffectRow, Skipped, cell,
    sheet::{Row, Sheet},
};
use crate::{
    Diagnostics,
    diagnostic::{excerpt, letters},
};

const KINDS: [(&str, Kind); 3] =
    [("magical", Kind::Magical), ("physical", Kind::Physical), ("magic", Kind::Magical)];
const PURPOSES: [(&str, Purpose); 3] =
    [("damage", Purpose::Damage), ("drain", Purpose::Drain), ("heal", Purpose::Heal)];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ids {
    pub skill: String,
    component: String,
    rank: u32,
}

pub(super) enum Reading {
    Kept(EffectRow),
    Outside(Skipped),
}

struct Cells<'a> {
    sheet: &'a Sheet,
    row: &'a Row,
}

type Read<T> = Result<T, Diagnostics>;

pub(super) fn ids(sheet: &Sheet, row: &Row) -> Read<Ids> {
    if sheet.overflows(row) {
        let cause = "this row has more cells than the header; quote a cell that holds a separator";
        return Err(sheet.fault(row, None, cause));
    }
    let cells = Cells { sheet, row };
    Ok(Ids {
        skill: cells.required("skill", Cells::text)?,
        component: cells.required("component", Cells::text)?,
        rank: cells.required("rank", Cells::whole)?,
    })
}

pub(super) fn read(sheet: &Sheet, row: &Row, ids: Ids) -> Read<Reading> {
    let cells = Cells { sheet, row };
    let Ids { skill, component, rank } = ids;
    let spell_time = cells.parse("spellTime", |text| cell::number(text, sheet.comma_separated))?;
    // A heal or a drain may leave blank the columns that only damage uses.
    let effect = match cells.word("type", &PURPOSES)?.unwrap_or_default() {
        Purpose::Drain => Err(Unsupported::Drain),
        Purpose::Heal => Err(Unsupported::Heal),
        Purpose::Damage => usable(cells.effect()?, spell_time),
    };
    let row = row.number;
    Ok(match effect {
        Err(reason) => {
            Reading::Outside(Skipped { row, skill, component, rank, reason: reason.to_string() })
        }
        Ok(effect) => {
            let name = cells.text("name")?.unwrap_or_else(|| skill.clone());
            let flat = cells.flat()?;
            Reading::Kept(EffectRow { row, skill, component, rank, name, spell_time, effect, flat })
        }
    })
}

/// Refuses what no caster could apply.
fn usable(effect: Effect, spell_time: Option<f64>) -> Result<Effect, Unsupported> {
    effect.check()?;
    match effect.kind {
        _ if !effect.is_corrected() => Ok(effect),
        _ if spell_time.is_none() => Err(Unsupported::Missing("spellTime")),
        Kind::Magical if effect.element.is_none() => Err(Unsupported::Missing("element")),
        _ => Ok(effect),
    }
}

impl Cells<'_> {
    fn effect(&self) -> Read<Effect> {
        Ok(Effect {
            kind: self.required("kind", |cells, column| cells.word(column, &KINDS))?,
            purpose: Purpose::Damage,
            element: self.text("element")?.map(|element| element.to_lowercase()),
            base: self.required("base", Self::whole)?,
            skill_lv_arg: self.required("skillLvArg", Self::percent)?,
            period: self.required("period", Self::whole)?,
            effect_time: self.required("effectTime", Self::whole)?,
            effect_time_skill_arg: self.percent("effectTimeSkillArg")?.unwrap_or(0),
            level_diff_arg: self.percent("levelDiffArg")?.unwrap_or(0),
            hp_percent: self.flag("hpPercent")?,
            fixed_power: self.flag("fixedPower")?,
            show_power_lv: self.flag("showPowerLv")?,
            no_kill: self.flag("noKill")?,
            max_skill_lv: self.whole("maxSkillLv")?,
            buff_max_lv: self.whole("buffMaxLv")?,
        })
    }

    fn flat(&self) -> Read<Option<Flat>> {
        if ["flatDamage", "flatTurns"]
            .iter()
            .all(|column| self.sheet.cell(self.row, column).is_none())
        {
            return Ok(None);
        }
        let damage = self.required("flatDamage", Self::whole)?;
        Ok(Some(Flat { damage, turns: self.required("flatTurns", Self::whole)? }))
    }

    fn required<T>(&self, column: &str, read: impl Fn(&Self, &str) -> Read<Option<T>>) -> Read<T> {
        let blank = || self.sheet.fault(self.row, Some(column), "this cell cannot be blank");
        read(self, column)?.ok_or_else(blank)
    }

    fn parse<T>(&self, column: &str, parse: impl Fn(&str) -> Result<T, String>) -> Read<Option<T>> {
        let parsed = self.sheet.cell(self.row, column).map(parse).transpose();
        parsed.map_err(|cause| self.sheet.fault(self.row, Some(column), cause))
    }

    fn text(&self, column: &str) -> Read<Option<String>> {
        self.parse(column, cell::line)
    }

    fn whole<T: TryFrom<i64>>(&self, column: &str) -> Read<Option<T>> {
        self.parse(column, |text| cell::whole(text, self.sheet.comma_separated))
    }

    fn percent(&self, column: &str) -> Read<Option<i32>> {
        self.parse(column, |text| {
            cell::whole(text.trim_end_matches('%'), self.sheet.comma_separated)
        })
    }

    fn flag(&self, column: &str) -> Read<bool> {
        Ok(self.parse(column, cell::flag)?.unwrap_or(false))
    }

    fn word<T: Copy>(&self, column: &str, words: &[(&str, T)]) -> Read<Option<T>> {
        self.parse(column, |text| {
            let meant = words.iter().find(|(word, _)| *word == letters(text));
            meant.map(|(_, value)| *value).ok_or_else(|| {
                let known: Vec<_> = words.iter().map(|(word, _)| *word).collect();
                format!("expected one of {}, not `{}`", known.join(", "), excerpt(text))
            })
        })
    }
}
