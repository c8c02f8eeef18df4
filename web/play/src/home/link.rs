//! The private link by which another device joins the player: giving one, and accepting one.

use std::net::IpAddr;

use augury_sim::{
    campaign::duration,
    protocol::{DeviceLink, RedeemLink},
};
use augury_stage::{
    Icon,
    browser::{copy_field, random_id},
    icons,
    session::Connection,
};
use js_sys::Date;
use leptos::{ev, html, prelude::*};
use web_sys::{HtmlInputElement, Url};

use super::qr::QrCode;
use crate::{
    route::{Route, Router},
    saves::redeem_link,
    waiting::Task,
};

/// A fragment is never sent, so the code stays out of servers' logs.
const FRAGMENT: &str = "#link=";

#[component]
pub fn LinkPanel(link: DeviceLink) -> impl IntoView {
    let minutes = ((link.expires_at as f64 - Date::now()) / 60_000.0).round() as u32;
    let host = RwSignal::new(String::new());
    let target = Memo::new(move |_| Target::new(&link.code, &host.read()));
    let address = move || target.get().map(|target| target.address).unwrap_or_default();
    let qr_code = move || {
        let target = target.get().filter(|target| !target.is_this_computer)?;
        Some(view! { <QrCode text=target.address /> })
    };
    let is_local = target.get_untracked().is_some_and(|target| target.is_this_computer);
    view! {
        <div class="panel device-link">
            <div class="stack">
                {is_local.then(|| view! { <LocalOnly host /> })}
                <CopyField address=Signal::derive(address) />
                <p class="small dim">
                    {format!("It works once, within {}. Whoever opens it plays as you.", duration(minutes))}
                </p>
            </div>
            {qr_code}
        </div>
    }
}

/// Where a link leads.
#[derive(Clone, PartialEq)]
struct Target {
    address: String,
    is_this_computer: bool,
}

impl Target {
    /// The page's own address, at another `host` if that is a valid one.
    fn new(code: &str, host: &str) -> Option<Self> {
        let url = Url::new(&document().base_uri().ok()??).ok()?;
        url.set_host(host.trim().trim_start_matches("http://"));
        url.set_hash(&format!("{FRAGMENT}{code}"));
        let name = url.hostname();
        let is_this_computer = match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
            Err(_) => name == "localhost" || name.ends_with(".localhost"),
        };
        Some(Self { address: url.href(), is_this_computer })
    }
}

/// The cookie belongs to the address, so the link has to be made here and pointed elsewhere.
#[component]
fn LocalOnly(host: RwSignal<String>) -> impl IntoView {
    let port = location().port().ok().filter(|port| !port.is_empty()).unwrap_or("80".into());
    view! {
        <p class="callout warn">
            <Icon icon=icons::LuTriangleAlert />
            <span>
                "No other device can open this page's address. To serve your local network, start the game with "
                <code>{format!("augury serve --listen 0.0.0.0:{port}")}</code>
                ", and give the link this computer's address there."
            </span>
        </p>
        <label class="field">
            "This computer's address on the network"
            <input
                placeholder="Such as 192.168.1.20"
                autocapitalize="none"
                spellcheck="false"
                on:input=move |event| host.set(event_target_value(&event))
            />
        </label>
    }
}

#[component]
fn CopyField(address: Signal<String>) -> impl IntoView {
    let (field, copied) = (NodeRef::<html::Input>::new(), RwSignal::new(None));
    let copy = move |_| {
        copied.set(field.get().is_some_and(|field| copy_field(&field)).then(|| address.get()));
    };
    let is_copied = move || copied.get() == Some(address.get());
    let select_all = |event: ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="row">
            <label class="field">
                "Open this on the other device"
                <input readonly node_ref=field prop:value=address on:focus=select_all />
            </label>
            <button class="button" on:click=copy>{move || if is_copied() { "Copied" } else { "Copy" }}</button>
        </div>
    }
}

/// Asks before following a link, since a stranger's would hand them this device's runs.
#[component]
pub fn LinkOffer() -> impl IntoView {
    let code = location().hash().ok()?.strip_prefix(FRAGMENT)?.to_string();
    // One id for every try, so that a lost reply does not use the link up.
    let request = RedeemLink { code, command_id: Some(random_id()) };
    let (router, task) = (expect_context::<Router>(), Task::default());
    let connection = expect_context::<Connection>();
    let accept = move |_| {
        let request = request.clone();
        task.run(async move {
            redeem_link(&request).await?;
            // Moves that waited for this browser to be known again can now be sent.
            connection.wake();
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
