//! In words, what the player is about to do, or is pointing at.

use augury_sim::{
    combat::CombatantId,
    skirmish::{Action, ActionRequest, Edge, Prospect, Reason, Set, Situation, Square},
};
use leptos::prelude::*;

use super::{badge::Badge, context::FightContext, input::PlayerInput, payment::pools};
use crate::words::{count, percent, span};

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
            let walk = input.cursor.get().and_then(|to| walk(fight, now, to));
            match (input.intent(), walk, input.pointed()) {
                (Some(request), ..) => {
                    action_preview(fight, now, &request, input.targeting.read().picks_left(&now))
                }
                (_, Some(walk), _) => walk,
                (_, _, Some(other)) if other != who => inspection(fight, now, other),
                _ => turn(fight, now),
            }
        })
    };
    let objection =
        move || input.objection.get().map(|text| view! { <p class="callout warn">{text}</p> });
    view! { <div class="preview" role="status" aria-label="Preview">{words} {objection}</div> }
}

fn card(
    fight: FightContext,
    who: Option<CombatantId>,
    title: String,
    facts: impl IntoView,
) -> AnyView {
    view! {
        {who.map(|who| fight.icon(who))}
        <div class="preview-words">
            <strong class="preview-title">{title}</strong>
            <div class="preview-facts">{facts}</div>
        </div>
    }
    .into_any()
}

fn fact(figure: impl ToString, words: impl ToString) -> impl IntoView {
    view! { <span><b>{figure.to_string()}</b> " " {words.to_string()} " "</span> }
}

fn chip(tone: &'static str, text: String) -> impl IntoView {
    view! { <span class=format!("chip {tone}")>{text}</span> }
}

fn badges(fight: FightContext, who: CombatantId) -> impl IntoView {
    let badges = fight.read(|shown| Badge::all(&fight.setup(), shown.piece(who)));
    badges.into_iter().map(Badge::chip).collect_view()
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
    let is_plain = now.setup.creature(who).resources.is_empty();
    let hint = match now.setup.map() {
        Some(_) if turn.movement > 0 => "Pick a square to walk to, or a foe to attack.",
        _ => "Pick a foe to attack, or end the turn.",
    };
    let facts = (
        now.setup.map().map(|_| fact(count(turn.movement, "square"), "to move")),
        is_plain.then(|| view! { <span>{hint}</span> }),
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
    let refusal = now.attack_on(who).err().filter(|_| !fight.is_hero(who));
    let actions: Vec<_> = creature.actions.iter().map(|action| action.name.as_str()).collect();
    let facts = (
        fact(format!("{}/{}", fighter.vitals.hp, fighter.vitals.max_hp), "hp"),
        fact(now.armor_class(who), "AC"),
        now.setup.map().map(|_| fact(now.speed(who), "speed")),
        (creature.legendary_actions > 0).then(|| fact(fighter.legendary, "legendary actions left")),
        (actions.len() <= 4).then(|| view! { <span>{actions.join(", ")}</span> }),
        refusal.map(|refusal| chip("warn", refusal.to_string())),
        badges(fight, who),
        pools(fight, who),
    );
    card(fight, Some(who), fight.name(who), facts)
}

fn action_preview(
    fight: FightContext,
    now: Situation,
    request: &ActionRequest,
    picks_left: usize,
) -> AnyView {
    let (who, preview) = (now.state.turn.who, now.preview(request));
    let action = now.setup.action(who, preview.action.unwrap_or(request.action));
    let ends_focus = action.concentration && now.is_concentrating(who);
    let picking = (picks_left > 1).then(|| {
        chip("hero", format!("{picks_left} to pick. Pick one twice to leave the rest to tactics"))
    });
    let notes = (
        picking,
        effects(action),
        ends_focus.then(|| chip("warn", "Ends your concentration".into())),
    );
    match preview.affected.as_slice() {
        [one] => {
            let title = format!("{} on {}", action.name, fight.name(one.target));
            let vitals = now.state.fighter(one.target).vitals;
            let hp = fact(format!("{}/{}", vitals.hp, vitals.max_hp), "hp");
            card(fight, Some(one.target), title, (odds(action, one), hp, edge(one.edge), notes))
        }
        all => {
            let each = all.iter().map(|one| {
                let own_side = fight.is_hero(one.target) && one.damage.is_some();
                let figures = [chance(one), one.damage.clone().or(one.healing.clone()).map(span)];
                let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(" · ");
                let ally = if own_side { " (ally)" } else { "" };
                chip(
                    if own_side { "bad" } else { "" },
                    format!("{}{ally} {figures}", fight.name(one.target)),
                )
            });
            let save = action.save.as_ref().map(|save| {
                let half = if save.half { ", half on a success" } else { "" };
                fact(
                    format!("DC {}", save.dc),
                    format!("{}{half}. Chance to fail:", save.ability.name()),
                )
            });
            let title = format!("{} on {}", action.name, count(all.len(), "creature"));
            card(fight, Some(who), title, (save, each.collect_view(), notes))
        }
    }
}

/// Exact to a hundredth of a percent, which advantage on a d20 needs.
fn exactly(chance: f64) -> String {
    let hundredths = (chance * 10_000.0).round() as u32;
    let decimals = format!(".{:02}", hundredths % 100);
    format!("{}{}%", hundredths / 100, decimals.trim_end_matches('0').trim_end_matches('.'))
}

/// That the action takes hold: a hit, or else a failed save.
pub fn chance(prospect: &Prospect) -> Option<String> {
    prospect.hit_chance.or(prospect.fail_chance).map(percent)
}

fn odds(action: &Action, prospect: &Prospect) -> impl IntoView + use<> {
    let save = action.save.as_ref().zip(prospect.fail_chance).map(|(save, chance)| {
        let half = if save.half { ", half damage otherwise" } else { "" };
        fact(exactly(chance), format!("to fail DC {} {}{half}", save.dc, save.ability.name()))
    });
    let critical = prospect.crit_chance.zip(prospect.crit_damage.clone());
    (
        prospect.hit_chance.map(|chance| fact(exactly(chance), "to hit")),
        save,
        prospect.damage.clone().map(|damage| fact(span(damage), "damage")),
        critical.map(|(chance, damage)| {
            fact(exactly(chance), format!("critical for {}", span(damage)))
        }),
        prospect.healing.clone().map(|healing| fact(span(healing), "healing")),
        prospect.skill.clone().map(|skill| chip("afflicted", skill)),
    )
}

fn edge(edge: Edge) -> impl IntoView {
    let reasons = |word, tone, reasons: Set<Reason>| {
        let reasons: Vec<_> = reasons.iter().map(Reason::name).collect();
        (!reasons.is_empty()).then(|| chip(tone, format!("{word}: {}", reasons.join(", "))))
    };
    (
        reasons("Advantage", "good", edge.advantage),
        reasons("Disadvantage", "bad", edge.disadvantage),
    )
}

/// What an action does besides damage and healing.
fn effects(action: &Action) -> impl IntoView + use<> {
    let on_save = action.save.as_ref().and_then(|save| save.effect.as_ref());
    let lasting = action.effect.iter().chain(on_save).map(|effect| {
        let mut parts: Vec<_> = effect.conditions.iter().map(|one| one.name().to_owned()).collect();
        if parts.is_empty() {
            parts.push(if effect.name.is_empty() { &action.name } else { &effect.name }.clone());
        }
        parts.extend(effect.turns.map(|turns| count(turns, "turn")));
        parts.extend((effect.damage > 0).then(|| format!("{} damage a turn", effect.damage)));
        parts.extend(effect.modifiers.exposed.then(|| "attacks on it have advantage".into()));
        chip(super::badge::look(effect).1, parts.join(", "))
    });
    (lasting.collect_view(), action.temp_hp.map(|dice| fact(dice, "temporary hp")))
}
