//! Tells the player how the page stands with the server.

use augury_sim::protocol::predictor::{Link, Notice};
use leptos::prelude::*;

use crate::{
    Icon, icons,
    session::{Session, SyncState},
    words::count,
};

#[component]
pub fn SyncBadge(session: Session) -> impl IntoView {
    let state = Memo::new(move |_| session.sync_state());
    move || {
        let (icon, tone, label) = match state.get() {
            SyncState::Synced => (icons::LuCloudCheck, "good", "Saved"),
            SyncState::Pending => (icons::LuCloudUpload, "", "Saving"),
            SyncState::Correcting => (icons::LuRewind, "corrected", "Correcting"),
            SyncState::Offline => (icons::LuCloudOff, "warn", "Offline"),
        };
        view! {
            <span class=format!("chip sync-badge {tone}") title=label>
                <Icon icon />
                <span>{label}</span>
            </span>
        }
    }
}

/// What the player must not miss: lost moves stay here until dismissed, even across a reload.
#[component]
pub fn Notices(session: Session) -> impl IntoView {
    let link = Memo::new(move |_| session.link());
    let offline = move || match session.unsent() {
        0 => "You are offline. The page keeps trying to reach the server.".to_string(),
        unsent if session.can_store() => {
            format!(
                "You are offline. {} will be sent when the server is back.",
                count(unsent, "move")
            )
        }
        unsent => format!(
            "You are offline, and this browser will not store {}. Keep the page open.",
            count(unsent, "move")
        ),
    };
    let trouble = move || match link.get() {
        Link::Offline => view! {
            <p class="callout warn">
                <Icon icon=icons::LuCloudOff />
                <span>{offline}</span>
            </p>
        }
        .into_any(),
        Link::Paused => view! {
            <p class="callout bad">
                <Icon icon=icons::LuCircleAlert />
                <span>{move || session.objection()}</span>
                <button class="button" on:click=move |_| session.wake()>"Try again"</button>
            </p>
        }
        .into_any(),
        Link::Synced | Link::Pending => ().into_any(),
    };
    let lost = move |Notice { refusal, dropped, .. }| {
        let cause = refusal.unwrap_or_else(|| "An earlier move turned out differently.".into());
        view! {
            <p class="callout corrected">
                <Icon icon=icons::LuRewind />
                <span><strong>{format!("{} did not count. ", count(dropped, "move"))}</strong>{cause}</span>
                <button class="button" on:click=move |_| session.dismiss_notice()>"Got it"</button>
            </p>
        }
    };
    view! {
        <div class="notices" role="status">
            {trouble}
            {move || session.notice().map(lost)}
        </div>
    }
}
