//! A command as it is offered between fights: its button, why it is barred, and what it would cost.

use augury_sim::{campaign::Outlook, run::Command};
use augury_stage::{ConfirmDialog, Glyph, Icon, icons};
use leptos::prelude::*;

use super::Campaign;

#[derive(Clone, Copy)]
pub struct Action {
    campaign: Campaign,
    command: StoredValue<Command>,
    outlook: Memo<Outlook>,
}

impl Action {
    pub fn new(campaign: Campaign, command: Command) -> Self {
        let command = StoredValue::new(command);
        let outlook = Memo::new(move |_| campaign.outlook(&command.read_value()));
        Self { campaign, command, outlook }
    }

    /// Roads and choices are read and then taken once. Whatever else closes an ending is pressed by
    /// habit, so it asks first, as does anything that would end the run.
    pub fn button(self, class: &'static str, face: AnyView) -> impl IntoView {
        let Self { campaign, command, outlook } = self;
        let is_read_first = matches!(
            *command.read_value(),
            Command::Travel { .. } | Command::Choose { .. } | Command::Settle { .. }
        );
        let is_final = move || {
            let outlook = outlook.read();
            outlook.is_fatal || !(is_read_first || outlook.closes.endings.is_empty())
        };
        let is_repeatable =
            matches!(*command.read_value(), Command::Talk { .. } | Command::Linger {});
        let say = move |fatal: &str, late: &str| {
            String::from(if outlook.read().is_fatal { fatal } else { late })
        };
        let (barred, asking) =
            (campaign.run.session.barred(command.get_value()), RwSignal::new(false));
        let act = move || _ = campaign.act(command.get_value());
        let press =
            move |_| if is_final() && barred.get().is_none() { asking.set(true) } else { act() };
        view! {
            <button class=class aria-disabled=barred data-repeatable=is_repeatable on:click=press>
                {face}
                <ConfirmDialog
                    open=asking
                    question=Signal::derive(move || say("End this run?", "Spend the time?"))
                    detail=Signal::derive(move || outlook.read().warnings().join(" "))
                    answer=Signal::derive(move || say("End the run", "Spend it anyway"))
                    on_confirm=act
                />
            </button>
        }
    }

    /// Why it is barred, or else what the player might regret.
    pub fn cautions(self) -> AnyView {
        let lines = move || match self.campaign.refusal(&self.command.read_value()) {
            Some(refusal) => vec![caution(icons::LuLock, refusal)],
            None => {
                let warnings = self.outlook.read().warnings().into_iter();
                warnings.map(|warning| caution(icons::LuTriangleAlert, warning)).collect()
            }
        };
        lines.into_any()
    }

    /// Such as `12 → 45 hp`, if it changes them.
    pub fn hit_points(self) -> Option<String> {
        self.outlook.read().hp.map(|(before, after)| format!("{before} → {after} hp"))
    }

    /// One of a scene's options, with its cautions inside it.
    pub fn option(self, icon: Glyph, label: &str, details: Vec<String>) -> AnyView {
        self.button("option", option_face(icon, label, details, self.cautions())).into_any()
    }
}

pub fn caution(icon: Glyph, text: String) -> AnyView {
    view! { <span class="small caution"><Icon icon />{text}</span> }.into_any()
}

pub fn option_face(icon: Glyph, label: &str, details: Vec<String>, notes: AnyView) -> AnyView {
    let details: Vec<_> = details.into_iter().filter(|detail| !detail.is_empty()).collect();
    view! {
        <Icon icon />
        <span>
            <strong>{label.to_string()}</strong>
            <span class="small dim">{details.join(" · ")}</span>
            {notes}
        </span>
    }
    .into_any()
}
