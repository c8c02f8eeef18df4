//! The state of the connection at a glance, in the header.

use augury_sim::protocol::predictor::Failure;
use augury_stage::{Icon, browser::on_shortcut, icons, session::Connection};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Saved,
    Saving,
    Correcting,
    Offline { moves: usize },
    Retrying,
    Stopped,
}

impl Status {
    /// The worst that is true. Absent while no run is on stage and nothing is amiss.
    fn of(connection: Connection) -> Option<Self> {
        let on_show = connection.on_show().and_then(|run| connection.session(run));
        let playback = on_show.map(|session| session.playback());
        Some(match connection.temporary_failure() {
            Some(Failure::Unreachable) => Self::Offline { moves: connection.unsent_moves() },
            Some(_) => Self::Retrying,
            None if !connection.stopped_runs().is_empty() => Self::Stopped,
            None if playback.is_some_and(|playback| playback.is_correcting()) => Self::Correcting,
            None if !connection.unsaved_runs().is_empty() => Self::Saving,
            None => playback?.view().map(|_| Self::Saved)?,
        })
    }
}

#[component]
pub fn SyncBadge() -> impl IntoView {
    let connection = expect_context::<Connection>();
    let status = Memo::new(move |_| Status::of(connection));
    move || {
        let (icon, tone, label) = match status.get()? {
            Status::Saved => (icons::LuCloudCheck, "good", "Saved".into()),
            Status::Saving => (icons::LuCloudUpload, "", "Saving".into()),
            Status::Correcting => (icons::LuRewind, "corrected", "Correcting".into()),
            Status::Offline { moves: 0 } => (icons::LuCloudOff, "warn offline", "Offline".into()),
            Status::Offline { moves } => {
                (icons::LuCloudOff, "warn offline", format!("Offline · {moves} to send"))
            }
            Status::Retrying => (icons::LuHourglass, "warn", "Retrying".into()),
            Status::Stopped => (icons::LuCircleAlert, "bad", "Not saving".into()),
        };
        let title = label.clone();
        Some(view! {
            <span class=format!("chip sync-badge {tone}") title=title>
                <Icon icon />
                <span>{label}</span>
            </span>
        })
    }
}

/// Opens the network panel, and shows while the panel is making the network worse.
#[component]
pub fn NetworkButton() -> impl IntoView {
    let Connection { is_panel_open, conditions, .. } = expect_context();
    let toggle = move || is_panel_open.update(|open| *open = !*open);
    on_shortcut(move |key| (key == "n").then(toggle).is_some());
    let fault = move || match (conditions.offline.get(), conditions.latency.get()) {
        (true, _) => Some("Set to be offline".to_string()),
        (false, 0) => None,
        (false, millis) => Some(format!("Adding {millis} ms of latency")),
    };
    view! {
        <button
            class="button quiet network-button"
            class:faulty=move || fault().is_some()
            title=fault
            aria-keyshortcuts="N"
            aria-expanded=move || is_panel_open.get().to_string()
            on:click=move |_| toggle()
        >
            <Icon icon=icons::LuActivity />
            <span class="roomy">"Network"</span>
        </button>
    }
}
