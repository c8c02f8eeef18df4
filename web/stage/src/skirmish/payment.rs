//! What a hero has left to spend, and what the selected action spends.

use augury_sim::{combat::CombatantId, skirmish::Situation};
use leptos::prelude::*;

use super::{context::FightContext, input::PlayerInput};

/// More than these are written as a number.
const MOST_PIPS: u16 = 6;

impl PlayerInput {
    /// The levels of the slots that could pay for the selected spell or its rider, and the chosen one.
    fn slots(self) -> Option<(Vec<u8>, u8)> {
        let request = self.targeting.read().request()?;
        let choices = self.ask(|now| now.choices())?;
        let levels = choices.into_iter().find(|choice| choice.action == request.action)?.slots;
        let levels = match levels.is_empty() && request.spend {
            true => self.ask(|now| now.rider_slots(now.state.turn.who))?,
            false => levels,
        };
        let chosen = request.slot.or(levels.first().copied())?;
        Some((levels, chosen))
    }

    fn pay_with_slot(self, level: u8) {
        let spend = self.spends();
        self.targeting.write().pay_with(Some(level), spend);
        self.pointer.write_value().keep_aim();
        self.focus_board();
    }

    pub fn change_slot(self, higher: bool) {
        let Some((levels, chosen)) = self.slots() else { return };
        let mut levels = levels.into_iter();
        let next = if higher {
            levels.find(|&level| level > chosen)
        } else {
            levels.rfind(|&level| level < chosen)
        };
        self.pay_with_slot(next.unwrap_or(chosen));
    }

    fn spends(self) -> bool {
        self.targeting.read().request().is_some_and(|request| request.spend)
    }

    pub fn toggle_riders(self) {
        let (slot, spend) =
            (self.targeting.read().request().and_then(|request| request.slot), !self.spends());
        self.targeting.write().pay_with(slot, spend);
        self.pointer.write_value().keep_aim();
        self.focus_board();
    }

    /// The names of what a hit with the selected attack could spend something on.
    fn costly_riders(self, now: Situation) -> Option<String> {
        let (who, request) = (now.hero()?, self.targeting.read().request()?);
        let action = now.setup.action(who, now.preview(&request).action?);
        let riders = now.setup.creature(who).riders.iter().filter(|rider| rider.cost.is_some());
        let names: Vec<_> = riders.map(|rider| rider.name.as_str()).collect();
        (action.to_hit.is_some() && !action.spell && !names.is_empty()).then(|| names.join(", "))
    }
}

#[component]
pub fn Payment(input: PlayerInput) -> impl IntoView {
    let slots = Memo::new(move |_| input.slots().filter(|(levels, _)| levels.len() > 1));
    let riders = Memo::new(move |_| input.ask(|now| input.costly_riders(now)).flatten());
    let slot = move |level: u8, chosen: u8| {
        view! {
            <button class="button" aria-pressed=(level == chosen).to_string() on:click=move |_| input.pay_with_slot(level)>
                "Level " {level}
            </button>
        }
    };
    view! {
        <div class="payment" hidden=move || slots.read().is_none() && riders.read().is_none()>
            {move || slots.get().map(|(levels, chosen)| levels.into_iter().map(|level| slot(level, chosen)).collect_view())}
            {move || riders.get().map(|names| view! {
                <label class="check">
                    <input type="checkbox" prop:checked=move || input.spends() on:change=move |_| input.toggle_riders() />
                    {names} " on a hit " <kbd>"R"</kbd>
                </label>
            })}
        </div>
    }
}

/// A chip for each of a combatant's resources.
pub fn pools(fight: FightContext, who: CombatantId) -> impl IntoView {
    let (setup, left) = (fight.setup(), fight.read(|shown| shown.piece(who).resources.clone()));
    let pools = setup.creature(who).resources.iter().zip(left).filter(|(pool, _)| pool.max > 0);
    let chips = pools.map(|(pool, left)| {
        let text = format!("{left} of {}", pool.max);
        let pips = (0..pool.max).map(|pip| view! { <i class:full={pip < left} /> });
        let amount = match pool.max {
            ..=MOST_PIPS => {
                view! { <span class="pips" role="img" aria-label=text>{pips.collect_view()}</span> }
                    .into_any()
            }
            _ => text.into_any(),
        };
        view! { <span class="chip energy">{pool.name.clone()} " " {amount}</span> }
    });
    chips.collect_view()
}
