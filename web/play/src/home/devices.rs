//! The devices that share the player's runs.

use std::time::Duration;

use augury_sim::protocol::{Device, DeviceLink};
use augury_stage::{ConfirmButton, Icon, icons};
use leptos::{prelude::*, task::spawn_local};

use super::{dates::date_and_time, link::LinkPanel};
use crate::{
    route::{Route, Router},
    saves::{devices, link_device, unlink_device},
    waiting::{Task, loaded},
};

/// Between two looks for the device that a link on show is meant for.
const LOOK_EVERY: Duration = Duration::from_secs(3);

#[component]
pub fn Devices() -> impl IntoView {
    let show = |known| view! { <Linked known /> }.into_any();
    view! { <section class="stack">{loaded(devices, show)}</section> }
}

#[component]
fn Linked(known: Vec<Device>) -> impl IntoView {
    let (known, link, task) = (RwSignal::new(known), RwSignal::new(None), Task::default());
    let ask = move |_| {
        task.run(async move {
            let made = link_device().await?;
            // A visitor has only now become a player, with this device as their first.
            known.try_set(devices().await?);
            link.try_set(Some(made));
            Ok(())
        });
    };
    let panel = move |shown| {
        close_once_used(link, known);
        view! { <LinkPanel link=shown /> }
    };
    view! {
        <div class="row spread">
            <h2>"Your devices"</h2>
            <button class="button" on:click=ask>
                <Icon icon=icons::LuSmartphone />
                "Link a device"
            </button>
        </div>
        {task.error()}
        {move || link.get().map(panel)}
        <Show
            when=move || { known.read().len() > 1 }
            fallback=|| view! { <p class="dim">"Only this one. Link another to carry on your runs there."</p> }
        >
            <ul class="panel listing" aria-label="Your devices">
                <For each=move || known.get() key=|device| device.id children=move |device| view! { <Row device known task /> } />
            </ul>
        </Show>
    }
}

/// A link works once, so it makes way for the device that has used it.
fn close_once_used(link: RwSignal<Option<DeviceLink>>, known: RwSignal<Vec<Device>>) {
    let look = async move || {
        let found = devices().await.ok()?;
        let is_new = |device| known.try_with_untracked(|known| !known.contains(device));
        if found.iter().any(|device| is_new(device) == Some(true)) {
            known.set(found);
            link.set(None);
        }
        Some(())
    };
    let looking =
        set_interval_with_handle(move || spawn_local(async move { _ = look().await }), LOOK_EVERY);
    if let Ok(looking) = looking {
        on_cleanup(move || looking.clear());
    }
}

#[component]
fn Row(device: Device, known: RwSignal<Vec<Device>>, task: Task) -> impl IntoView {
    let Device { id, name, linked_at, current } = device;
    let router = expect_context::<Router>();
    let unlink = move || {
        task.run(async move {
            unlink_device(id).await?;
            known.try_update(|known| known.retain(|device| device.id != id));
            if current {
                router.go(Route::Home);
            }
            Ok(())
        });
    };
    let whom = if current { "this device".into() } else { name.clone() };
    view! {
        <li>
            <div class="listed">
                <span class="row">
                    <strong>{name}</strong>
                    {current.then(|| view! { <span class="chip hero">"This device"</span> })}
                </span>
                {linked_at.map(|millis| view! { <span class="small dim">"since " {date_and_time(millis)}</span> })}
            </div>
            <ConfirmButton
                class="button quiet"
                question=format!("Unlink {whom}?")
                detail="It can no longer open your runs, until you link it again. The runs stay on your other devices."
                answer="Unlink"
                on_confirm=unlink
                attr:aria-label=format!("Unlink {whom}")
            >
                "Unlink"
            </ConfirmButton>
        </li>
    }
}
