//! What the user is told about a draft, outside its text.

use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{Files, backup::BackUpButton};
use crate::form::IconButton;

#[derive(Clone, PartialEq)]
pub enum Notice {
    Problem(String),
    News(String),
}

/// The latest notice, until it is dismissed.
#[component]
pub fn LatestNotice(files: Files) -> impl IntoView {
    move || {
        let (class, role, icon, text) = match files.notice.get()? {
            Notice::Problem(text) => ("callout bad notice", "alert", icons::LuCircleAlert, text),
            Notice::News(text) => ("callout gilt notice", "status", icons::LuInfo, text),
        };
        Some(view! {
            <p class=class role=role>
                <Icon icon />
                <span>{text}</span>
                <IconButton icon=icons::LuX label="Dismiss" on:click=move |_| files.notice.set(None) />
            </p>
        })
    }
}

/// Cannot be dismissed: it stays for as long as it is true.
#[component]
pub(super) fn UnsavedWarning(files: Files) -> impl IntoView {
    view! {
        <Show when=move || files.workspace.has_unsaved.get()>
            <p class="callout bad notice unsaved" role="alert">
                <Icon icon=icons::LuCircleAlert />
                <span>"This browser has no room: closing the tab would lose your latest changes. Delete old drafts, or back up."</span>
                <BackUpButton />
            </p>
        </Show>
    }
}
