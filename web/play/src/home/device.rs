//! Carrying on from another device, by a private link.

use augury_sim::{campaign::duration, protocol::DeviceLink};
use augury_stage::{Icon, icons};
use js_sys::Date;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    route::{Route, Router},
    saves::{link_device, redeem_link},
    waiting::Task,
};

/// A fragment is never sent, so the code stays out of servers' logs.
const FRAGMENT: &str = "#link=";

#[component]
pub fn LinkDevice(task: Task) -> impl IntoView {
    let link = RwSignal::new(None);
    let ask = move |_| {
        task.run(async move {
            link.try_set(Some(link_device().await?));
            Ok(())
        });
    };
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let shown = move |DeviceLink { code, expires_at }| {
        let site = document().base_uri().ok().flatten().unwrap_or_default();
        let minutes = ((expires_at as f64 - Date::now()) / 60_000.0).round() as u32;
        view! {
            <label class="field device-link">
                {format!("Open this on the other device within {}. Whoever opens it plays as you.", duration(minutes))}
                <input
                    readonly
                    prop:value=format!("{site}{FRAGMENT}{code}")
                    on:focus=select_all
                />
            </label>
        }
    };
    view! {
        <button class="button" on:click=ask>
            <Icon icon=icons::LuSmartphone />
            "Link a device"
        </button>
        {move || link.get().map(shown)}
    }
}

/// Asks before following a link, since a stranger's would hand them this device's runs.
#[component]
pub fn LinkOffer() -> impl IntoView {
    let code = location().hash().ok()?.strip_prefix(FRAGMENT)?.to_string();
    let (router, task) = (expect_context::<Router>(), Task::default());
    let accept = move |_| {
        let code = code.clone();
        task.run(async move {
            redeem_link(code).await?;
            router.go(Route::Home);
            Ok(())
        });
    };
    Some(view! {
        <section class="page narrow">
            <div class="panel stack">
                <h2>"Carry on from your other device?"</h2>
                <p>"Both devices will share all their runs. Accept only a link that you made yourself."</p>
                {task.error()}
                <div class="row">
                    <button class="button primary" on:click=accept>"Link this device"</button>
                    <button class="button" on:click=move |_| router.go(Route::Home)>"No thanks"</button>
                </div>
            </div>
        </section>
    })
}
