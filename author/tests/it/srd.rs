//! Classes, spells, the bestiary and the XP difficulty.

use augury_author::{
    EncounterFile, KeyPath,
    draft::Value,
    encounter::{EntryFile, RulesFile, SkirmishFile},
    read,
    srd::{
        self, Character, Class, Spell, XpDifficulty, bestiary, classes, omissions, search, spells,
    },
};
use augury_sim::{
    content::Encounter,
    forecast::{Day, DayError, DayTally, Forecaster, Report, with_monster_play},
    skirmish::{Action, Cost, Options, Play, Side},
};

fn hero(class: &str, level: u8) -> EntryFile {
    Character::new(class, class, level).build().unwrap()
}

fn monsters(name: &str, count: u16) -> EntryFile {
    let monster = bestiary().iter().find(|monster| monster.creature.name == name).unwrap();
    EntryFile { count: Some(count), ..monster.clone() }
}

fn skirmish(heroes: Vec<EntryFile>, monsters: Vec<EntryFile>) -> SkirmishFile {
    let options = Options { death_saves: true, opportunity_attacks: true, ..Options::default() };
    SkirmishFile { heroes, monsters, options, ..SkirmishFile::default() }
}

/// By way of its YAML, so that whatever is built can also be saved.
fn encounter(skirmish: SkirmishFile) -> Encounter {
    let (blank, _) = EncounterFile::parse("", crate::FOUR_ORCS).unwrap();
    let file = EncounterFile { rules: RulesFile::Skirmish(skirmish), ..blank };
    augury_author::load_encounter("", &file.to_yaml()).unwrap()
}

fn forecast(encounter: &Encounter, trials: u32) -> Report {
    Report::new(encounter, &Forecaster::new(encounter).tally(1, 0..trials))
}

fn action<'a>(entry: &'a EntryFile, name: &str) -> &'a Action {
    entry.creature.actions.iter().find(|action| action.name == name).unwrap()
}

fn party(level: u8) -> Vec<EntryFile> {
    ["Paladin", "Bard", "Wizard", "Rogue"].map(|class| hero(class, level)).into()
}

#[test]
fn every_class_grows_from_level_1_to_20_and_can_take_its_whole_spell_list() {
    assert_eq!(classes().len(), 12);
    for class in classes() {
        let hp: Vec<_> = (1..=20).map(|level| hero(&class.name, level).creature.hp).collect();
        assert!(hp.is_sorted_by(|a, b| a < b), "{}: {hp:?}", class.name);
        let spells = Some(class.spells_at(20).iter().map(|spell| spell.name.clone()).collect());
        let scholar = Character { spells, ..Character::new("Scholar", &class.name, 20) };
        let fight = skirmish(vec![scholar.build().unwrap()], vec![monsters("Ogre", 2)]);
        assert!(forecast(&encounter(fight), 10).win_rate > 0.5, "{}", class.name);
    }
}

#[test]
fn every_spell_is_on_the_list_of_a_class_that_exists() {
    for Spell { name, classes, .. } in spells() {
        assert!(!classes.is_empty() && classes.iter().all(|c| Class::named(c).is_some()), "{name}");
    }
}

#[test]
fn a_level_6_paladin_has_the_numbers_of_the_book() {
    let paladin = hero("Paladin", 6);
    let sword = action(&paladin, "Longsword");
    assert_eq!((sword.to_hit, sword.strikes), (Some(7), Some(2)));
    assert_eq!(sword.damage.to_string(), "1d8+6 slashing");
    assert_eq!(paladin.creature.riders[0].cost, Some(Cost::Slot(1)));
    assert_eq!(paladin.creature.auras[0].modifiers.saves.to_string(), "2");
    assert_eq!((paladin.creature.saves.cha, paladin.creature.resources[0].max), (5, 30));
}

#[test]
fn a_spell_takes_its_numbers_from_its_caster() {
    let wizard = hero("Wizard", 11);
    assert_eq!(action(&wizard, "Fire Bolt").damage.to_string(), "3d10 fire");
    let hold = action(&wizard, "Hold Monster").save.clone().unwrap();
    assert_eq!((hold.dc, hold.effect.unwrap().repeat_save.unwrap().dc), (17, 17));
    assert_eq!(action(&hero("Cleric", 4), "Cure Wounds").heal.unwrap().to_string(), "1d8+4");
    assert_eq!(action(&hero("Warlock", 11), "Circle of Death").cost, Some(Cost::PerDay(1)));
}

#[test]
fn numbers_from_a_sheet_replace_the_usual_ones_and_keep_the_class() {
    let sheet = "{ name: Ilse, class: fighter, level: 5, hp: 51, ac: 17, speed: 25, \
        abilities: { dex: 18 }, saves: { wis: 4 }, spells: [light, Wish], \
        weapon: { name: Yew bow, toHit: 10, damage: 1d8+5 piercing, range: 150 } }";
    let ilse = read::<Character>("", sheet).unwrap().0.build().unwrap();
    let (creature, bow) = (&ilse.creature, &ilse.creature.actions[0]);
    assert_eq!((creature.hp, creature.ac, creature.speed, creature.initiative), (51, 17, 5, 4));
    assert_eq!((creature.saves.wis, creature.saves.str, creature.crit_range), (4, 7, 19));
    assert_eq!(
        (bow.name.as_str(), bow.range, bow.ranged, bow.strikes),
        ("Yew bow", 30, true, Some(2))
    );
    assert_eq!(ilse.unmodelled.unwrap(), ["Wish"]);
}

#[test]
fn a_wrong_character_gets_the_field_and_the_cause() {
    assert_eq!(
        Character::new("Odile", "Palladin", 21).build().unwrap_err().to_string(),
        "level: must be from 1 to 20, not 21\nclass: unknown class `Palladin`; did you mean `Paladin`?"
    );
}

#[test]
fn all_forty_monsters_of_the_bestiary_can_hurt_a_party() {
    assert_eq!(bestiary().len(), 40);
    for monster in bestiary() {
        let name = &monster.creature.name;
        let report =
            forecast(&encounter(skirmish(vec![hero("Cleric", 3)], vec![monsters(name, 3)])), 10);
        assert!(report.combatants[0].damage_taken > 0.0, "{name}");
    }
    let found = search(bestiary(), "dragon RED");
    assert_eq!(
        found.iter().map(|one| &one.creature.name).collect::<Vec<_>>(),
        ["Adult Red Dragon", "Young Red Dragon"]
    );
}

#[test]
fn five_bugbears_against_three_level_5_heroes_are_medium() {
    let file = skirmish(party(5)[..3].to_vec(), vec![monsters("Bugbear", 5)]);
    let [old, new] = XpDifficulty::of(&file).unwrap();
    assert_eq!((old.xp, old.multiplier, old.adjusted_xp, old.rating), (1000, 2.0, 2000, "Medium"));
    assert_eq!(
        old.working,
        [
            "5 × Bugbear (200 XP) = 1,000 XP",
            "× 2 for 5 monsters = 2,000 adjusted XP",
            "This party's thresholds: Easy 750, Medium 1,500, Hard 2,250, Deadly 3,300",
        ]
    );
    assert_eq!((new.adjusted_xp, new.rating), (1000, "Low"));
}

#[test]
fn the_size_of_the_party_moves_the_multiplier() {
    for (heroes, multiplier) in [(2, 1.5), (3, 1.0), (5, 1.0), (6, 0.5)] {
        let file = skirmish(vec![hero("Fighter", 3); heroes], vec![monsters("Ogre", 1)]);
        assert_eq!(XpDifficulty::of(&file).unwrap()[0].multiplier, multiplier);
    }
}

#[test]
fn a_missing_power_favours_the_other_side_and_a_missing_weakness_its_own() {
    let file =
        skirmish(vec![hero("Sorcerer", 2)], vec![monsters("Kobold", 1), monsters("Knight", 1)]);
    let favours = |what| omissions(&file).into_iter().find(|one| one.what == what).unwrap().favours;
    assert_eq!(
        ["Font of Magic", "Sunlight Sensitivity", "Leadership"].map(favours),
        [Side::Monsters, Side::Monsters, Side::Heroes]
    );
}

#[test]
fn a_party_uses_what_it_has_and_what_it_never_uses_is_flagged() {
    let report =
        forecast(&encounter(skirmish(party(6), vec![monsters("Young Green Dragon", 1)])), 200);
    let used = |name| {
        let mut all = report.combatants.iter().flat_map(|one| &one.actions);
        all.find(|action| action.name == name).unwrap()
    };
    for name in
        ["Divine Smite", "Bardic Inspiration", "Healing Word", "Sneak Attack", "Poison Breath"]
    {
        assert!(used(name).uses > 0.1, "{name}");
    }
    assert!(used("Javelin").uses < 0.1 && used("Cunning Dash").never_used);
}

#[test]
fn monsters_that_focus_bring_more_heroes_down_than_those_that_scatter() {
    let fight = encounter(skirmish(party(3), vec![monsters("Orc", 4)]));
    let [focused, scattered] = [Play::Focused, Play::Scattered]
        .map(|play| forecast(&with_monster_play(&fight, play).unwrap(), 300).any_hero_down);
    assert!(focused.low > scattered.high, "{focused:?} {scattered:?}");
}

#[test]
fn a_day_carries_wounds_and_spent_slots_and_a_rest_mends_the_wounds() {
    let fight = encounter(skirmish(party(3), vec![monsters("Orc", 4)]));
    let [tired, rested] = [false, true].map(|rest| {
        let mut day = Day::new(&[(fight.clone(), rest), (fight.clone(), false)]).unwrap();
        let [mut whole, mut first, mut second]: [DayTally; 3] = Default::default();
        day.run(1, 0..150, &mut whole);
        day.run(1, 60..150, &mut second);
        day.run(1, 0..60, &mut first);
        second.merge(&first);
        assert_eq!(second, whole);
        day.report(&whole)
    });
    assert_eq!(tired.fights[0].win_rate.value, forecast(&fight, 150).win_rate);
    assert!(
        tired.fights[1].hp_before < 0.85
            && rested.fights[1].hp_before > tired.fights[1].hp_before + 0.1
    );
    assert!(rested.fights[1].resources_before.unwrap() < 0.95);

    let strangers = encounter(skirmish(party(4), vec![monsters("Orc", 1)]));
    assert!(matches!(
        Day::new(&[(fight, false), (strangers, false)]),
        Err(DayError::OtherHeroes(_))
    ));
}

#[test]
fn a_monster_that_has_been_balanced_is_joined_by_the_next_of_its_kind() {
    let ogre = bestiary().iter().find(|one| one.creature.name == "Ogre").unwrap();
    let (mut file, entry) =
        (Value::parse("monsters: []").unwrap(), KeyPath::of("monsters").index(0));
    srd::add_monster(&mut file, ogre);
    file.set(&entry.key("hp"), Value::number(80));
    file.set(&entry.key("actions").index(0).key("damage"), Value::text("2d8+9 bludgeoning"));
    srd::add_monster(&mut file, ogre);
    let found = srd::find_monster(&file, ogre).unwrap();
    assert_eq!((found.member.path, found.member.count, found.is_tuned), (entry.clone(), 2, true));

    file.set(&entry.key("actions").index(0).key("name"), Value::text("Ladle"));
    assert_eq!(srd::find_monster(&file, ogre), None, "a namesake is another monster");
}

#[test]
fn a_problem_on_a_sheet_names_its_character_and_its_field() {
    let text = "characters:\n- { name: Ilse, class: Bard, level: 3 }\n- { name: Odile, class: Paladin, level: 3, hp: 0 }";
    let problems = srd::load_party("party", text).unwrap_err();
    assert_eq!(
        srd::party_problems(&Value::parse(text).unwrap(), &problems),
        ["Odile, hp: must be from 1 to 1000000, not 0"]
    );
}
