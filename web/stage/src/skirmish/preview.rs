//! In words, what the player is about to do, or is pointing at.

use augury_sim::{
    combat::CombatantId,
    skirmish::{ActionRequest, Situation, Square},
};
use leptos::prelude::*;

use super::{
    badge::Badge,
    context::FightContext,
    hints,
    input::PlayerInput,
    marks::is_left_to_tactics,
    odds::{chance, chip, edge, effects, fact, odds},
    payment::pools,
};
use crate::words::{count, span};

#[component]
pub fn PreviewCard(input: PlayerInput) -> impl IntoView {
    let fight = input.fight;
    let active = fight.watch(|shown| shown.active);
    let words = move || {
        if !input.ready.get() {
            return Some(waiting(input, active.get()));
        }
        input.ask(|now| {
            let who = now.state.turn.who;
            let walk = input.square().and_then(|to| walk(fight, now, to));
            match (input.intent(), walk, input.pointed()) {
                (Some(request), ..) => action_preview(input, now, &request),
                (_, Some(walk), _) => walk,
                (_, _, Some(other)) if other != who => inspection(fight, now, other),
                _ => turn(fight, now),
            }
        })
    };
    let next_step = Memo::new(move |_| {
        input.ready.get().then(|| input.ask(|now| hints::next_step(input, now))).flatten()
    });
    view! {
        <div class="preview" role="status" aria-label="Preview">
            {words}
            <p class="preview-hint" class:refused=move || input.objection.read().is_some()>
                {move || input.objection.get().or(next_step.get())}
            </p>
        </div>
    }
}

fn card(
    fight: FightContext,
    who: Option<CombatantId>,
    title: String,
    facts: impl IntoView,
) -> AnyView {
    view! {
        {who.map(|who| fight.icon(who))}
        <strong class="preview-title">{title}</strong>
        <div class="preview-facts">{facts}</div>
    }
    .into_any()
}

fn badges(fight: FightContext, who: CombatantId) -> impl IntoView {
    fight.badges(who).into_iter().map(Badge::chip).collect_view()
}

fn waiting(input: PlayerInput, active: Option<CombatantId>) -> AnyView {
    let fight = input.fight;
    let title =
        active.map_or("The fight is over".into(), |who| format!("{}'s turn", fight.name(who)));
    let awaits_server = active.is_some() && fight.playback.is_idle();
    // The log tells the turns as they pass, so a screen reader is spared hearing them twice.
    let card = card(fight, active, title, awaits_server.then_some("Waiting for the server…"));
    view! { <div class="preview-waiting" aria-hidden=(!awaits_server).to_string()>{card}</div> }
        .into_any()
}

fn turn(fight: FightContext, now: Situation) -> AnyView {
    let (turn, who) = (now.state.turn, now.state.turn.who);
    let facts = (
        now.setup.map().map(|_| fact(count(turn.movement, "square"), "to move")),
        (turn.actions == 0).then(|| chip("", "Action used".into())),
        (!turn.bonus).then(|| chip("", "Bonus action used".into())),
        now.is_concentrating(who).then(|| chip("hero", "Concentrating".into())),
        badges(fight, who),
        pools(fight, who),
    );
    card(fight, Some(who), format!("{}'s turn", fight.name(who)), facts)
}

fn walk(fight: FightContext, now: Situation, to: Square) -> Option<AnyView> {
    let (_, cost) = now.reach().into_iter().find(|(square, _)| *square == to)?;
    let provoked = now.provoked_by(to).into_iter();
    let facts = (
        fact(cost, format!("of {} of movement", count(now.state.turn.movement, "square"))),
        provoked.map(|foe| chip("bad", format!("Provokes {}", fight.name(foe)))).collect_view(),
    );
    let title = format!("Walk to column {}, row {}", to.x + 1, to.y + 1);
    Some(card(fight, now.hero(), title, facts))
}

fn inspection(fight: FightContext, now: Situation, who: CombatantId) -> AnyView {
    let (fighter, creature) = (now.state.fighter(who), now.setup.creature(who));
    let refusal = now.default_action_on(who).err().filter(|_| !fight.is_hero(who));
    let actions: Vec<_> = creature.actions.iter().map(|action| action.name.as_str()).collect();
    let facts = (
        fact(format!("{}/{}", fighter.vitals.hp, fighter.vitals.max_hp), "hp"),
        fact(now.armor_class(who), "AC"),
        now.setup.map().map(|_| fact(now.speed(who), "speed")),
        (creature.legendary_actions > 0).then(|| fact(fighter.legendary, "legendary actions left")),
        (actions.len() <= 4).then(|| view! { <span>{actions.join(", ")}</span> }),
        refusal.map(|refusal| chip("warn", hints::words(refusal))),
        badges(fight, who),
        pools(fight, who),
    );
    card(fight, Some(who), fight.name(who), facts)
}

fn action_preview(input: PlayerInput, now: Situation, request: &ActionRequest) -> AnyView {
    let fight = input.fight;
    let (who, preview) = (now.state.turn.who, now.preview(request));
    let action = now.setup.action(who, preview.action.unwrap_or(request.action));
    let ends_focus = action.concentration && now.is_concentrating(who);
    let notes =
        (effects(action), ends_focus.then(|| chip("warn", "Ends your concentration".into())));
    match preview.affected.as_slice() {
        [] => {
            let warning = chip("warn", "Nobody is in the area".into());
            card(fight, Some(who), action.name.clone(), warning)
        }
        [one] => {
            let title = format!("{} on {}", action.name, fight.name(one.target));
            let vitals = now.state.fighter(one.target).vitals;
            let hp = fact(format!("{}/{}", vitals.hp, vitals.max_hp), "hp");
            let harms_ally = fight.is_hero(one.target) && one.damage.is_some();
            let warning = harms_ally.then(|| chip("bad", "An ally".into()));
            let facts = (warning, odds(action, one), hp, edge(one.edge), notes);
            card(fight, Some(one.target), title, facts)
        }
        all => {
            let each = all.iter().map(|one| {
                let own_side = fight.is_hero(one.target) && one.damage.is_some();
                let outcome = if one.hit_chance.is_some() { "hit" } else { "fail" };
                let chance = chance(one).map(|chance| format!("{chance} {outcome}"));
                let figures = [chance, one.damage.clone().or(one.healing.clone()).map(span)];
                let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(" · ");
                let (tone, note) = match is_left_to_tactics(input, one.target) {
                    true => ("suggested", " (tactics)"),
                    false if own_side => ("bad", " (ally)"),
                    false => ("gilt", ""),
                };
                chip(tone, format!("{}{note} {figures}", fight.name(one.target)))
            });
            let save = action.save.as_ref().map(|save| {
                let half = if save.half { ", half on a save" } else { "" };
                fact(format!("DC {}", save.dc), format!("{}{half}", save.ability.name()))
            });
            let title = format!("{} on {}", action.name, count(all.len(), "creature"));
            card(fight, Some(who), title, (save, each.collect_view(), notes))
        }
    }
}
