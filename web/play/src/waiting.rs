//! The states of anything that has to be asked for: on its way, out of reach, or refused.

use augury_sim::protocol::predictor::Failure;
use augury_stage::{Icon, icons};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

const RETRY_MILLIS: u32 = 1_500;

/// Gives each answer of `load` to `take`, asking again for as long as it is out of reach and the
/// calling component or effect lasts.
pub fn keep_trying<T>(
    load: impl AsyncFn() -> Result<T, Failure> + 'static,
    take: impl Fn(Result<T, Failure>) + 'static,
) {
    let caller = StoredValue::new(());
    spawn_local(async move {
        while !caller.is_disposed() {
            let answer = load().await;
            let settled = !matches!(answer, Err(Failure::Unreachable));
            if !caller.is_disposed() {
                take(answer);
            }
            if settled {
                break;
            }
            TimeoutFuture::new(RETRY_MILLIS).await;
        }
    });
}

/// Shows what `load` gives, or why it has not.
pub fn loaded<T: Clone + Send + Sync + 'static>(
    load: impl AsyncFn() -> Result<T, Failure> + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let answer = RwSignal::new(None);
    keep_trying(load, move |result| answer.set(Some(result)));
    let state = move || match answer.get() {
        None => loading(),
        Some(Ok(value)) => untrack(|| show(value)),
        Some(Err(Failure::Unreachable)) => {
            alert("The server cannot be reached. The page keeps trying.".into())
        }
        Some(Err(failure)) => alert(explain(&failure)),
    };
    state.into_any()
}

pub fn loading() -> AnyView {
    view! { <p class="empty loading">"Loading…"</p> }.into_any()
}

fn explain(failure: &Failure) -> String {
    match failure {
        Failure::OtherRules { .. } => format!("{failure} Reload the page to carry on."),
        _ => failure.to_string(),
    }
}

fn alert(message: String) -> AnyView {
    view! {
        <p class="callout bad" role="alert">
            <Icon icon=icons::LuCircleAlert />
            {message}
        </p>
    }
    .into_any()
}

/// Work that a button starts: one piece at a time, with its failure shown.
#[derive(Clone, Copy, Default)]
pub struct Task {
    busy: RwSignal<bool>,
    failure: RwSignal<Option<Failure>>,
}

impl Task {
    pub fn run(self, work: impl Future<Output = Result<(), Failure>> + 'static) {
        if !self.busy.get_untracked() {
            self.busy.set(true);
            self.failure.set(None);
            spawn_local(async move {
                self.failure.try_set(work.await.err());
                self.busy.try_set(false);
            });
        }
    }

    pub fn error(self) -> impl IntoView {
        move || self.failure.read().as_ref().map(explain).map(alert)
    }
}
