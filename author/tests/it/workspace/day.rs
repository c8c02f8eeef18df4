//! A day's plan, and the drafts that it names.

use augury_author::{
    draft::Value,
    workspace::{FightChoice, OtherFight, PlanError, Starter},
};

use super::{TOOL, Tab};
use crate::{CRYPT, FOUR_ORCS, WOLF};

const STARTERS: &[Starter] =
    &[Starter { name: "Crypt", text: CRYPT }, Starter { name: "Wolf", text: WOLF }];

fn others(tab: &Tab) -> Vec<OtherFight> {
    OtherFight::all(&tab.store.drafts(TOOL), tab.open.id(), STARTERS)
}

fn day(tab: &Tab) -> Result<Vec<String>, PlanError> {
    let fights = tab.open.draft().day.compile(&Value::parse(tab.text()).unwrap(), &others(tab))?;
    Ok(fights.into_iter().map(|(fight, _)| fight.name).collect())
}

fn options(tab: &Tab) -> Vec<String> {
    let options = OtherFight::options(&others(tab), &tab.open.draft().day.fights()[1].fight);
    options.into_iter().map(|(_, label)| label).collect()
}

/// The open draft is the first fight of its day. Also gives the id of the second.
fn planned() -> (Tab, String) {
    let mut tab = Tab::new();
    let second = tab.new_draft(&FOUR_ORCS.replace("Four Orcs", "Noon"));
    tab.new_draft(FOUR_ORCS);
    let choice = FightChoice::Draft(second.clone());
    tab.open.plan_day(&mut tab.store, |plan| plan.change(1, |planned| planned.fight = choice));
    (tab, second)
}

#[test]
fn a_plan_is_saved_and_follows_an_edit_to_one_of_its_fights() {
    let (mut tab, second) = planned();
    let first = tab.open.id().to_owned();
    assert_eq!(day(&tab).unwrap(), ["Four Orcs", "Noon"]);
    tab.open(&second).write(&FOUR_ORCS.replace("Four Orcs", "Dusk"));
    assert_eq!(day(&tab).unwrap(), ["Dusk", "Dusk"], "this draft has a plan of its own");

    let mut tab = tab.reload();
    assert_eq!(day(tab.open(&first)).unwrap(), ["Four Orcs", "Dusk"]);
    assert_eq!(options(&tab), ["This encounter", "Dusk (draft)", "Crypt"]);
}

#[test]
fn a_fight_that_is_broken_or_deleted_is_reported_and_never_swapped() {
    let (mut tab, second) = planned();
    let mut other_tab = tab.second_tab();
    other_tab.open(&second).write(&FOUR_ORCS.replace("hp: 15", "hp: 0"));
    assert!(matches!(day(&tab), Err(PlanError::Unplayable(2, _))));
    other_tab.write(WOLF);
    assert_eq!(day(&tab), Err(PlanError::NotASkirmish(2)));
    assert_eq!(options(&tab), ["This encounter", "Frost Wolf (draft)", "Crypt"]);
    tab.delete(&second);
    assert_eq!(day(&tab), Err(PlanError::Deleted(2)));
    assert_eq!(options(&tab), ["This encounter", "Crypt", "A deleted draft"]);
}
