//! Single passages of a stat block, and the rules that each becomes.

use augury_author::{encounter::EntryFile, monsters::import, read};

const WEAPONS: &str = "
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing damage.
Claws. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) slashing damage.
Quill. Ranged Weapon Attack: +5 to hit, range 30/60 ft., one target. Hit: 5 piercing damage.";

fn beast(passages: &str) -> EntryFile {
    let text = format!("Beast\nArmor Class 10\nHit Points 10\n{passages}");
    import("", &text).unwrap().monsters.remove(0)
}

#[track_caller]
fn assert_reads(passages: &str, yaml: &str) {
    let whole = if yaml.contains("unmodelled") { "" } else { "unmodelled: []" };
    let expected = format!("{{ name: Beast, hp: 10, ac: 10, {yaml}, {whole} }}");
    assert_eq!(beast(passages), read("", &expected).unwrap().0);
}

#[track_caller]
fn assert_hit(hit: &str, keys: &str, rest: &str) {
    assert_reads(
        &format!(
            "Actions\nJab. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: {hit}"
        ),
        &format!("actions: [{{ name: Jab, toHit: 4, {keys} }}]{rest}"),
    );
}

#[test]
fn a_hit_can_poison_grapple_or_weaken_with_its_user() {
    assert_hit(
        "4 (1d8) acid damage, and the target must succeed on a DC 12 Constitution saving throw or \
         be poisoned for 1 minute. The target can repeat the saving throw at the end of each of its \
         turns, ending the effect on itself on a success.",
        "damage: 1d8 acid, save: { ability: con, dc: 12, effect: \
         { conditions: [poisoned], turns: 10, repeatSave: { ability: con, dc: 12 } } }",
        "",
    );
    assert_hit(
        "3 cold damage, and the target is grappled (escape DC 14). Until this grapple ends, the \
         target is restrained, and the beast can't jab another target.",
        "damage: 3 cold, holds: 1, effect: { conditions: [grappled, restrained], escapeDc: 14 }",
        "",
    );
    assert_hit(
        "3 cold damage. The target is grappled (escape DC 14) if the beast isn't already holding a \
         creature.",
        "damage: 3 cold, holds: 1, effect: { conditions: [grappled], escapeDc: 14 }",
        ", unmodelled: [Jab]",
    );
    assert_hit(
        "7 (2d6) Fire damage, or 3 (1d6) Fire damage if the beast is Bloodied.",
        "damage: 2d6 fire, bloodiedDamage: 1d6 fire",
        "",
    );
}

#[test]
fn a_consequence_is_never_applied_without_its_condition() {
    for rest in [
        ", plus 2 (1d4) fire damage if the attack roll had Advantage.",
        ". If the moon is full, the target is stunned.",
    ] {
        assert_hit(&format!("3 cold damage{rest}"), "damage: 3 cold", ", unmodelled: [Jab]");
    }
}

#[test]
fn an_action_that_is_not_understood_is_named_and_not_guessed_at() {
    let beast = beast(&format!("Actions{WEAPONS}\nMirage. The beast makes 3 copies that bite."));
    assert_eq!((beast.creature.actions.len(), beast.unmodelled), (3, Some(vec!["Mirage".into()])));
}

#[test]
fn a_weapon_that_can_be_thrown_is_two_actions() {
    assert_reads(
        "Actions\nPike. Melee or Ranged Weapon Attack: +3 to hit, reach 10 ft. or range 20/60 ft., \
         one target. Hit: 4 (1d6 + 1) piercing damage, or 5 (1d8 + 1) piercing damage if used with \
         two hands to make a melee attack.",
        "actions: [{ name: Pike, toHit: 3, range: 2, damage: 1d6+1 piercing }, \
         { name: Pike (thrown), toHit: 3, range: 4, longRange: 12, damage: 1d6+1 piercing }]",
    );
}

#[test]
fn a_multiattack_becomes_one_action_for_each_way_of_making_it() {
    for (wording, ways) in [
        ("makes two claw attacks.", "2 Claws"),
        ("makes two melee attacks or three ranged attacks.", "2 Bite | 3 Quill"),
        (
            "makes two attacks: one with its bite and one with its claws or quill.",
            "1 Bite 1 Claws | 1 Bite 1 Quill",
        ),
        ("makes three attacks, using Claws or Quill in any combination.", "3 Claws | 3 Quill"),
        (
            "makes three Claws attacks. It can replace one attack with a Bite attack.",
            "3 Claws | 2 Claws 1 Bite",
        ),
        ("makes two attacks, only one of which can be a bite.", "2 Claws | 1 Claws 1 Bite"),
        ("makes one bite attack. Alternatively, it can use Quill twice.", "1 Bite | 2 Quill"),
    ] {
        let beast = beast(&format!("Actions\nMultiattack. The beast {wording}{WEAPONS}"));
        let found = beast.creature.actions[3..].iter().map(|action| {
            let parts =
                action.multiattack.iter().map(|part| format!("{} {}", part.count, part.action));
            parts.collect::<Vec<_>>().join(" ")
        });
        assert_eq!(found.collect::<Vec<_>>().join(" | "), ways);
        assert_eq!(beast.unmodelled, Some(vec![]), "{wording}");
    }
}

#[test]
fn an_attack_that_depends_on_another_follows_it() {
    let beast = beast(&format!(
        "Actions\nMultiattack. The beast makes one attack with its claws. If that attack hits, the \
         beast can make one bite attack against the same target.{WEAPONS}"
    ));
    let (rider, bite) = (&beast.creature.riders[0], &beast.creature.actions[3]);
    assert_eq!((rider.actions[0].as_str(), bite.name.as_str()), ("Claws", "Bite (follow-up)"));
    assert_eq!(bite.follows.as_ref(), Some(&rider.name));
}

#[test]
fn a_condition_whose_end_was_not_understood_can_be_shaken_off() {
    assert_hit(
        "The target must succeed on a DC 12 Wisdom saving throw or be charmed until the cock crows.",
        "save: { ability: wis, dc: 12, effect: \
         { conditions: [charmed], repeatSave: { ability: wis, dc: 12 } } }",
        ", unmodelled: [Jab]",
    );
}

#[test]
fn traits_are_known_by_their_wording_under_any_name() {
    assert_reads(
        "Mob Rule. The beast has advantage on an attack roll against a creature if at least one of \
         the beast's allies is within 5 feet of the creature and the ally isn't incapacitated.\n\
         Stubborn (2/Day). If the beast fails a saving throw, it can choose to succeed instead.\n\
         Fearless. The beast has advantage on saving throws against being frightened.\n\
         Knit. The beast regains 5 hit points at the start of its turn. If the beast takes fire \
         damage, this trait doesn't function at the start of the beast's next turn.",
        "traits: [packTactics], legendaryResistance: 2, saveAdvantage: [frightened], \
         regeneration: { hp: 5, stoppedBy: [fire] }",
    );
}

#[test]
fn breaths_share_one_recharge_and_legendary_actions_have_their_cost() {
    assert_reads(
        "Actions\nBreath Weapons (Recharge 6). The beast uses one of the following breath weapons.\n\
         Gale Breath. The beast exhales in a 30-foot line that is 10 feet wide. Each creature in \
         that line must succeed on a DC 12 Strength saving throw or be pushed 15 feet away.\n\
         Legendary Actions\nThe beast can take 2 legendary actions.\n\
         Stamp (Costs 2 Actions). Each creature within 10 feet of the beast must succeed on a DC 11 \
         Dexterity saving throw or be knocked prone. The beast can then move up to half its speed.",
        "legendaryActions: 2, resources: [{ name: Breath Weapons, recharge: 6, shortRest: true }], \
         actions: [{ name: Gale Breath, range: 0, area: { shape: line, size: 6, wide: true }, \
         targets: 2, cost: { spend: { resource: Breath Weapons, amount: 1 } }, \
         save: { ability: str, dc: 12, push: 3 } }, \
         { name: Stamp, time: { legendary: 2 }, range: 0, area: { size: 2 }, targets: 2, \
         thenMove: 3, save: { ability: dex, dc: 11, effect: { conditions: [prone] } } }]",
    );
}

#[test]
fn a_caster_gets_the_spells_that_are_modelled_and_the_others_are_named() {
    assert_reads(
        "Spellcasting. The beast is a 5th-level spellcaster. Its spellcasting ability is Wisdom \
         (spell save DC 13, +5 to hit with spell attacks).\nCantrips (at will): light, fire bolt\n\
         1st level (3 slots): shield, sleep",
        "slots: [3], reactions: [{ name: Shield, cost: { slot: 1 }, ac: 5, lasts: true }], \
         actions: [{ name: Fire Bolt, spell: true, toHit: 5, range: 24, ranged: true, \
         damage: 2d10 fire }], unmodelled: [Spellcasting, Sleep]",
    );
}
