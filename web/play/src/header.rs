//! The bar across the top of every screen, and the notices under it.

use augury_stage::ThemeToggle;
use leptos::prelude::*;

use crate::{
    route::{Link, Route},
    status::{NetworkButton, Notices, SyncBadge},
};

#[component]
pub fn Header(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <header class="header">
            <Link to=Route::Home class="brand">
                <span aria-hidden="true" inner_html=include_str!("../../../public/favicon.svg") />
                <span class="brand-name">"Augury"</span>
            </Link>
            {children.map(|children| children())}
            <SyncBadge />
            <NetworkButton />
            <ThemeToggle />
        </header>
        <Notices />
    }
}
