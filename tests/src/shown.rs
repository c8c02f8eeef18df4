//! Compares what a page would show of a fight with what the rules hold.

use std::fmt::Debug;

use augury_sim::{
    combat::{CombatantId, Effects, Vitals},
    content::{Content, Rules},
    dice::SecretKey,
    duel::{Duel, DuelSetup, OPPONENT, WALKER},
    event::Event,
    run::{Fight, RunEvent, RunOptions, State},
    shown::{ShownSkirmish, duel_after},
    skirmish::Situation,
};

use crate::Chooser;

/// Plays `commands` random commands at most, and after each compares the fight with its events, of
/// which the page is given those that it `receives`. Says how many comparisons agreed.
///
/// # Errors
///
/// The first thing that the page would show wrongly.
pub fn check_shown_game(
    content: &Content,
    seed: u64,
    commands: u32,
    receives: impl Fn(&Event) -> bool,
) -> Result<u32, String> {
    let mut chooser = Chooser::new(seed);
    let class = content.classes.keys().cycle().nth(seed as usize).cloned();
    let options = RunOptions { class, ..RunOptions::default() };
    let start = State::start(content, content.revision(), &options, SecretKey::from_seed(seed));
    let (mut state, mut events) = start.expect("the content starts");
    let mut compared = 0;
    loop {
        let begins = |event: &Event| matches!(event, Event::Run(RunEvent::AttemptBegan { .. }));
        events.drain(..events.iter().rposition(begins).unwrap_or(0));
        events.retain(&receives);
        if let Some(attempt) = &state.view.attempt {
            let agreed = match (&attempt.fight, &content.encounters[&attempt.encounter].rules) {
                (Fight::Duel { setup, state }, _) => compare_duel(setup, state, &events),
                (Fight::Skirmish { state }, Rules::Skirmish(setup)) => {
                    compare_skirmish(Situation::new(setup, state), &events)
                }
                _ => Err("the fight is not its encounter's".into()),
            };
            let place = format!("{}, seed {seed}, step {}", attempt.encounter, state.view.sequence);
            agreed.map_err(|difference| format!("{place}: {difference}"))?;
            compared += 1;
        }
        let next = chooser.command(&state.view, content).filter(|_| state.view.sequence < commands);
        let Some(command) = next else { return Ok(compared) };
        let (after, new) = state.apply(content, &command).expect("a legal command is accepted");
        state = after;
        events.extend(new);
    }
}

fn compare_duel(setup: &DuelSetup, truth: &Duel, events: &[Event]) -> Result<(), String> {
    let shown = duel_after(setup, events);
    same("round", shown.round, truth.round)?;
    same("vitals", shown.vitals, truth.vitals)?;
    same("energy", shown.energy, truth.energy)?;
    same("outcome", shown.outcome, truth.outcome)?;
    same("intent", shown.preview_intent(setup), truth.preview_intent(setup))?;
    same("boosts", &shown.boosts, &truth.boosts)?;
    [WALKER, OPPONENT].into_iter().try_for_each(|who| {
        same_effects("effects", who, truth.vitals[who.index()], &shown.effects, &truth.effects)
    })
}

fn compare_skirmish(now: Situation, events: &[Event]) -> Result<(), String> {
    let Situation { setup, state: truth } = now;
    let mut shown = ShownSkirmish::opening(setup);
    events.iter().for_each(|event| shown.apply(setup, event));
    same("round", shown.round, truth.round.max(1))?;
    same("turn", shown.active, truth.outcome.is_none().then_some(truth.turn.who))?;
    same("order", &shown.order(), &truth.order)?;
    same("traps", &shown.sprung, &truth.sprung)?;
    setup.ids().try_for_each(|who| {
        let (piece, fighter) = (shown.piece(who), truth.fighter(who));
        let its = |part| format!("{}'s {part}", setup.name(who));
        same(&its("square"), piece.space, now.space(who))?;
        same(&its("vitals"), piece.vitals, fighter.vitals)?;
        same(&its("status"), piece.status, fighter.status)?;
        same(&its("conditions"), piece.conditions(setup, who), fighter.conditions)?;
        same(&its("resources"), &piece.resources[..], now.resources(who))?;
        same_effects(&its("effects"), who, fighter.vitals, &piece.effects, &truth.effects)
    })
}

/// As far as a badge tells of them.
fn same_effects(
    part: &str,
    who: CombatantId,
    vitals: Vitals,
    shown: &Effects,
    truth: &Effects,
) -> Result<(), String> {
    let badges = |effects: &Effects| -> Vec<_> {
        let borne = effects.on(who);
        borne.map(|one| (one.effect, one.turns_left(), one.next_tick(vitals.max_hp))).collect()
    };
    same(part, badges(shown), badges(truth))
}

fn same<T: PartialEq + Debug>(part: &str, shown: T, truth: T) -> Result<(), String> {
    if shown == truth { Ok(()) } else { Err(format!("{part} shown as {shown:?}, not {truth:?}")) }
}
