//! The states of anything that has to be asked for: on its way, out of reach, or refused.

use std::rc::Rc;

use augury_sim::protocol::predictor::Failure;
use augury_stage::{Icon, icons, session::Connection};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

const RETRY_MILLIS: u32 = 1_500;

/// Gives each answer of `load` to `take`, asking again for as long as its failure is temporary and
/// the calling component or effect lasts. The page's notices say why it is asking again.
pub fn keep_trying<T>(
    load: impl AsyncFn() -> Result<T, Failure> + 'static,
    take: impl Fn(Result<T, Failure>) + 'static,
) {
    let (connection, caller) = (expect_context::<Connection>(), StoredValue::new(()));
    spawn_local(async move {
        let mut has_failed = false;
        while !caller.is_disposed() {
            let answer = ask(connection, load()).await;
            let failure = answer.as_ref().err().filter(|failure| failure.is_temporary()).cloned();
            if !caller.is_disposed() {
                take(answer);
            }
            if failure.is_none() {
                break;
            }
            has_failed = true;
            connection.retrying.set(failure);
            TimeoutFuture::new(RETRY_MILLIS).await;
        }
        if has_failed {
            connection.retrying.set(None);
        }
    });
}

/// Shows what `load` gives, or why it has not.
pub fn loaded<T: Clone + Send + Sync + 'static>(
    load: impl AsyncFn() -> Result<T, Failure> + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    reloaded(|| (), load, show)
}

/// As [`loaded`], and again whenever a signal that `watch` reads changes.
pub fn reloaded<T: Clone + Send + Sync + 'static>(
    watch: impl Fn() + 'static,
    load: impl AsyncFn() -> Result<T, Failure> + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let (answer, again, load) = (RwSignal::new(None), Trigger::new(), Rc::new(load));
    let take = move |result: Result<T, Failure>| {
        // What is on show stays there while the page keeps trying.
        if !result.as_ref().is_err_and(Failure::is_temporary) {
            answer.set(Some(result));
        }
    };
    Effect::new(move || {
        watch();
        again.track();
        let load = Rc::clone(&load);
        keep_trying(async move || (*load)().await, take);
    });
    let state = move || match answer.get() {
        None => loading(),
        Some(Ok(value)) => untrack(|| show(value)),
        Some(Err(failure)) => alert(&failure, Some(again)),
    };
    state.into_any()
}

pub fn loading() -> AnyView {
    view! { <p class="empty loading">"Loading…"</p> }.into_any()
}

/// Work that a button starts: one piece at a time, with its failure shown.
#[derive(Clone, Copy)]
pub struct Task {
    connection: Connection,
    busy: RwSignal<bool>,
    failure: RwSignal<Option<Failure>>,
}

impl Default for Task {
    fn default() -> Self {
        Self {
            connection: expect_context(),
            busy: RwSignal::default(),
            failure: RwSignal::default(),
        }
    }
}

impl Task {
    pub fn run(self, work: impl Future<Output = Result<(), Failure>> + 'static) {
        if !self.busy.get_untracked() {
            self.busy.set(true);
            self.failure.set(None);
            spawn_local(async move {
                self.failure.try_set(ask(self.connection, work).await.err());
                self.busy.try_set(false);
            });
        }
    }

    pub fn error(self) -> impl IntoView {
        move || self.failure.read().as_ref().map(|failure| alert(failure, None))
    }
}

async fn ask<T>(
    connection: Connection,
    call: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    connection.conditions.check()?;
    call.await
}

fn alert(failure: &Failure, again: Option<Trigger>) -> AnyView {
    let way_on = match failure {
        Failure::OtherRules { .. } => {
            view! { <button class="button" on:click=|_| _ = location().reload()>"Reload"</button> }.into_any()
        }
        _ => again
            .map(|again| view! { <button class="button" on:click=move |_| again.notify()>"Try again"</button> })
            .into_any(),
    };
    view! {
        <p class="callout bad notice" role="alert">
            <Icon icon=icons::LuCircleAlert />
            <span>{failure.to_string()}</span>
            {way_on}
        </p>
    }
    .into_any()
}
