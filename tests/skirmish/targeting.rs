//! The targeting state machine.

use augury_sim::{
    run::Command,
    skirmish::{ActionId, ActionRequest, Mode, Square, Status, Targeting, Waste},
};

use crate::arena::{Bout, arena};

fn begun(mode: Mode, bout: &Bout) -> Targeting {
    let mut targeting = Targeting::default();
    targeting.begin(mode, &bout.now());
    targeting
}

#[test]
fn beginning_selects_the_first_valid_target_for_that_modes_range() {
    let bout = arena("d.Re..g").start();
    assert_eq!(begun(Mode::Attack, &bout).targets(), [bout.id('e')]);
    let poison = begun(Mode::Poison, &bout);
    assert_eq!(
        (poison.selected(), poison.targets()),
        (Some(bout.id('e')), vec![bout.id('e'), bout.id('d')])
    );
}

#[test]
fn beginning_does_nothing_with_no_target_no_poison_no_action_or_no_turn() {
    assert_eq!(begun(Mode::Attack, &arena("F.d").start()).mode(), None);
    let mut bout = arena("Fd").start();
    let mut targeting = begun(Mode::Attack, &bout);
    targeting.begin(Mode::Poison, &bout.now());
    assert_eq!(targeting.mode(), Some(Mode::Attack));
    bout.state.turn.actions = 0;
    assert_eq!(begun(Mode::Attack, &bout).mode(), None);
    (bout.state.turn.actions, bout.state.turn.who) = (1, bout.id('d'));
    assert_eq!(begun(Mode::Attack, &bout).mode(), None);
}

#[test]
fn cycling_wraps_both_ways_and_confirming_acts_and_resets() {
    let bout = arena("o.dWe").start();
    let mut targeting = begun(Mode::Attack, &bout);
    for (step, expected) in [(-1, 'o'), (1, 'd'), (1, 'e')] {
        targeting.cycle(step);
        assert_eq!(targeting.selected(), Some(bout.id(expected)));
    }
    assert_eq!(targeting.confirm(&bout.now()), Some(bout.attack_on('e')));
    targeting.cycle(1);
    assert_eq!((targeting.confirm(&bout.now()), targeting), (None, Targeting::default()));
}

#[test]
fn cancelling_and_a_new_turn_reset_it() {
    let mut bout = arena("Rd").start();
    let mut targeting = begun(Mode::Poison, &bout);
    targeting.follow(&bout.now());
    assert_eq!(
        targeting.clone().confirm(&bout.now()),
        Some(Command::PoisonStrike { target: bout.id('d') })
    );
    bout.end([]);
    targeting.follow(&bout.now());
    assert_eq!(targeting.mode(), None);
    targeting.begin(Mode::Attack, &bout.now());
    targeting.cancel();
    assert_eq!(targeting.mode(), None);
}

#[test]
fn an_area_can_be_aimed_at_any_square_in_range_even_with_no_foe_there() {
    let bout =
        arena("W....d").armed('W', "name: Blast, range: 3, area: {size: 2}, damage: 1").start();
    let mut targeting = begun(Mode::Action(ActionId(0)), &bout);
    assert!(targeting.aim(Square::new(3, 0), &bout.now()));
    assert!(!targeting.aim(Square::new(4, 0), &bout.now()));
    assert_eq!(
        targeting.confirm(&bout.now()),
        Some(ActionRequest { at: Some(Square::new(3, 0)), ..ActionRequest::default() }.into())
    );
}

#[test]
fn several_targets_are_picked_one_by_one_or_left_to_tactics() {
    let bout = arena("Wdeog").armed('W', "name: Arc, range: 9, targets: 3, damage: 1").start();
    let mut targeting = begun(Mode::Action(ActionId(0)), &bout);
    assert!(targeting.pick(&bout.now()));
    assert_eq!((targeting.selected(), targeting.picks_left(&bout.now())), (Some(bout.id('e')), 2));

    let mut early = targeting.clone();
    early.select(bout.id('d'));
    assert!(!early.pick(&bout.now()));
    assert_eq!(early.confirm(&bout.now()), Some(bout.request(0, 'd').into()));

    targeting.select(bout.id('g'));
    assert!(targeting.pick(&bout.now()) && !targeting.pick(&bout.now()));
    let all = ActionRequest { others: vec![bout.id('d'), bout.id('g')], ..bout.request(0, 'e') };
    assert_eq!(targeting.confirm(&bout.now()), Some(all.into()));
}

#[test]
fn attack_means_a_cantrip_where_no_weapon_reaches() {
    let flame = "{name: Flame, spell: true, range: 9, save: {dc: 13, damage: 1d8}}";
    let actions = format!("actions: [{{name: Mace, toHit: 4, damage: 1d6}}, {flame}]");
    let bout = arena("dC..e").with('C', &actions).start();
    let mut targeting = begun(Mode::Attack, &bout);
    assert_eq!(targeting.clone().confirm(&bout.now()), Some(bout.attack_on('d')));
    targeting.cycle(1);
    assert_eq!(targeting.confirm(&bout.now()), Some(bout.request(1, 'e').into()));

    let bout = arena("C..e").with('C', &format!("actions: [{flame}]")).start();
    assert_eq!(begun(Mode::Attack, &bout).request(), Some(bout.request(0, 'e')));
}

#[test]
fn a_heal_starts_on_who_needs_it_most_and_is_wasted_on_the_unhurt() {
    let mut bout = arena("FRW.Cd").armed('F', "name: Cure, aim: ally, range: 9, heal: 5").start();
    let [rogue, wizard, cleric] = ['R', 'W', 'C'].map(|token| bout.id(token));
    bout.state.fighters[wizard.index()].vitals.hp = 3;
    let dying = &mut bout.state.fighters[cleric.index()];
    (dying.vitals.hp, dying.status) = (0, Status::Dying { successes: 0, failures: 0 });

    let mut targeting = begun(Mode::Action(ActionId(0)), &bout);
    assert_eq!(targeting.targets(), [cleric, wizard, bout.id('F'), rogue]);
    assert_eq!((targeting.selected(), targeting.waste(&bout.now())), (Some(cleric), None));
    targeting.select(rogue);
    assert_eq!(targeting.waste(&bout.now()), Some(Waste::Unhurt));
}

#[test]
fn an_area_that_catches_no_foe_is_a_waste() {
    let blast = "name: Blast, range: 12, area: {size: 1}, damage: 1";
    let bout = arena("F...W...d....").armed('F', blast).start();
    let mut targeting = begun(Mode::Action(ActionId(0)), &bout);
    for (x, waste) in [(4, Some(Waste::OnlyAllies)), (8, None), (12, Some(Waste::Nobody))] {
        assert!(targeting.aim(Square::new(x, 0), &bout.now()));
        assert_eq!(targeting.waste(&bout.now()), waste);
    }
}
