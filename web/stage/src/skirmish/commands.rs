//! The buttons that confirm an action or end a turn.

use augury_sim::{
    run::Command,
    skirmish::{Situation, Waste},
};
use leptos::prelude::*;

use super::input::PlayerInput;
use crate::{ConfirmDialog, Icon, RetreatButton, icons};

#[component]
pub fn TurnCommands(input: PlayerInput, keys_listed: RwSignal<bool>) -> impl IntoView {
    let targeting = Memo::new(move |_| input.is_targeting());
    let waiting = move || (!input.ready.get()).to_string();
    let confirm = move |_| {
        input.confirm();
        input.show_selected();
    };
    view! {
        <div class="turn-commands" hidden=move || !targeting.get()>
            <button class="button quiet" on:click=move |_| { input.cancel(); input.focus_board() }>"Cancel"</button>
            <button class="button primary" aria-label="Confirm" on:click=confirm>
                "Confirm" <kbd>"Enter"</kbd>
            </button>
        </div>
        <div class="turn-commands" hidden=targeting>
            <button
                class="button quiet keys-button"
                aria-label="Keys"
                title="Keys (?)"
                aria-expanded=move || keys_listed.get().to_string()
                on:click=move |_| keys_listed.set(!keys_listed.get())
            >
                <Icon icon=icons::LuKeyboard />
            </button>
            <RetreatButton session=input.session />
            <button
                class="button quiet"
                aria-label="Let tactics play this turn"
                title="Let tactics play this turn (T)"
                aria-disabled=waiting
                on:click=move |_| input.order(Command::AutoTurn {})
            >
                <Icon icon=icons::LuBot />
            </button>
            <button class="button" aria-label="End turn" aria-disabled=waiting on:click=move |_| input.order(Command::EndTurn {})>
                "End turn" <kbd>"E"</kbd>
            </button>
        </div>
        <ConfirmDialog
            open=input.is_asked
            question=Signal::derive(move || input.ask(|now| waste_question(input, now)).flatten().unwrap_or_default())
            detail="The action is spent all the same, with any slot or use that it costs."
            answer="Use it anyway"
            on_confirm=move || input.act()
        />
    }
}

fn waste_question(input: PlayerInput, now: Situation) -> Option<String> {
    let targeting = input.targeting.read();
    let name = &now.setup.action(now.hero()?, targeting.request()?.action).name;
    Some(match targeting.waste(&now)? {
        Waste::Nobody => format!("{name} would catch nobody."),
        Waste::OnlyAllies => format!("{name} would catch only your own side."),
        Waste::Unhurt => format!("{name} would heal nobody who is hurt."),
    })
}
