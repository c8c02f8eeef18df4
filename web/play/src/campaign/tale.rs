//! What every campaign screen draws from.

use std::sync::Arc;

use augury_sim::{
    content::Content,
    protocol::predictor::Blocked,
    run::{Command, EndedAttempt, View},
};
use augury_stage::{Glyph, Icon};
use leptos::{html, prelude::*};

use super::Tab;
use crate::{run::Run, saves::Saves, waiting::keep_trying};

#[derive(Clone, Copy)]
pub struct Tale {
    pub run: Run,
    pub tab: RwSignal<Tab>,
    content: StoredValue<Arc<Content>>,
    view: Memo<Arc<View>>,
    attempts: RwSignal<Arc<[EndedAttempt]>>,
}

impl Tale {
    /// `None` until the run is on show.
    pub fn new(run: Run, content: Arc<Content>, tab: RwSignal<Tab>) -> Option<Self> {
        let playback = run.session.playback();
        let first = untrack(|| playback.view())?;
        let view = Memo::new(move |_| playback.view().unwrap_or_else(|| Arc::clone(&first)));
        let tale = Self {
            run,
            tab,
            content: StoredValue::new(content),
            view,
            attempts: RwSignal::default(),
        };
        tale.keep_attempts();
        Some(tale)
    }

    /// A view only counts its ended attempts, so they are fetched whenever the count changes.
    fn keep_attempts(self) {
        let ended = Memo::new(move |_| self.view.read().past_attempts.count);
        let run = self.run.id;
        Effect::new(move || {
            if ended.get() > 0 {
                keep_trying(
                    async move || Saves::here().attempts(run).await,
                    move |answer| {
                        _ = answer.map(|attempts| self.attempts.set(attempts.into()));
                    },
                );
            }
        });
    }

    /// The ended attempts, the earliest first.
    pub fn attempts(self) -> Arc<[EndedAttempt]> {
        self.attempts.get()
    }

    pub fn content(self) -> Arc<Content> {
        self.content.get_value()
    }

    /// Reads the view on show, and follows it.
    pub fn with<T>(self, read: impl FnOnce(&View, &Content) -> T) -> T {
        read(&self.view.get(), &self.content())
    }

    /// Reads the view on show just once.
    pub fn read<T>(self, read: impl FnOnce(&View, &Content) -> T) -> T {
        untrack(|| self.with(read))
    }

    /// Why the rules refuse a command now.
    pub fn refusal(self, command: &Command) -> Option<String> {
        self.with(|view, content| view.check(content, command).err())
            .map(|refusal| refusal.to_string())
    }

    pub fn act(self, command: Command) -> Result<(), Blocked> {
        self.run.session.act(command)
    }

    /// A button that plays `command`, and is barred while the rules or the server say no.
    pub fn button(self, class: &'static str, command: Command, face: AnyView) -> AnyView {
        let barred = self.run.session.barred(command.clone());
        view! { <button class=class aria-disabled=barred on:click=move |_| _ = self.act(command.clone())>{face}</button> }
            .into_any()
    }

    /// One of a scene's options: what it is, what it brings, and why it is barred if it is.
    pub fn option(
        self,
        command: Command,
        icon: Glyph,
        label: &str,
        details: Vec<String>,
    ) -> AnyView {
        let refusal = self.refusal(&command);
        self.button("option", command, option_face(icon, label, details, refusal))
    }
}

pub fn option_face(
    icon: Glyph,
    label: &str,
    details: Vec<String>,
    refusal: Option<String>,
) -> AnyView {
    let details: Vec<_> = details.into_iter().filter(|detail| !detail.is_empty()).collect();
    view! {
        <Icon icon />
        <span>
            <strong>{label.to_string()}</strong>
            <span class="small dim">{details.join(" · ")}</span>
            {refusal.map(|refusal| view! { <span class="small refusal">{refusal}</span> })}
        </span>
    }
    .into_any()
}

/// The button that moves the story on. It takes the focus, so Enter is enough.
pub fn onward(label: &'static str, go: impl Fn() + 'static) -> AnyView {
    let button = NodeRef::<html::Button>::new();
    button.on_load(|button| {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = button.focus_with_options(&options);
    });
    view! { <button class="button primary large" node_ref=button on:click=move |_| go()>{label}</button> }.into_any()
}
