//! Which page an address names. A site with no server has only `index.html`, so there the
//! scenario goes in the query and not in the path.

use augury_sim::{content::DiceMode, run::RunOptions};
use js_sys::{decode_uri_component, encode_uri_component};
use leptos::{ev, html, prelude::*};
use uuid::Uuid;
use wasm_bindgen::JsValue;
use web_sys::{FocusOptions, Url, UrlSearchParams};

use crate::saves::Saves;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Play(PlayRequest),
}

/// What the player asked to play.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayRequest {
    pub scenario: String,
    pub choice: RunChoice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RunChoice {
    /// The latest run that has not ended, or else a new one.
    Latest,
    New(RunOptions),
    Saved(Uuid),
}

impl Route {
    pub fn play(scenario: &str, choice: RunChoice) -> Self {
        Self::Play(PlayRequest { scenario: scenario.into(), choice })
    }

    /// Relative to the page's base.
    pub fn href(&self) -> String {
        let Self::Play(PlayRequest { scenario, choice }) = self else { return "./".into() };
        let scenario = String::from(encode_uri_component(scenario));
        let (mut href, joint) = match Saves::here() {
            Saves::Server => (format!("play/{scenario}"), '?'),
            Saves::Browser => (format!("./?play={scenario}"), '&'),
        };
        match choice {
            RunChoice::Latest => {}
            RunChoice::Saved(run) => href += &format!("{joint}run={run}"),
            RunChoice::New(RunOptions { dice, class }) => {
                href += &format!("{joint}new");
                if *dice == DiceMode::Sealed {
                    href += "&dice=sealed";
                }
                if let Some(class) = class {
                    href += &format!("&class={}", String::from(encode_uri_component(class)));
                }
            }
        }
        href
    }

    fn current() -> Self {
        Self::current_request().map_or(Self::Home, Self::Play)
    }

    fn current_request() -> Option<PlayRequest> {
        let query = UrlSearchParams::new_with_str(&location().search().ok()?).ok()?;
        let scenario = match Saves::here() {
            Saves::Server => {
                let path = location().pathname().ok()?;
                let base = Url::new(&document().base_uri().ok()??).ok()?.pathname();
                decode_uri_component(
                    path.strip_prefix(&base)?.strip_prefix("play/")?.trim_end_matches('/'),
                )
                .ok()?
                .into()
            }
            Saves::Browser => query.get("play")?,
        };
        let pinned = window().history().and_then(|history| history.state()).ok()?.as_string();
        let sealed = query.get("dice").is_some_and(|dice| dice == "sealed");
        let choice = match pinned.or(query.get("run")).and_then(|run| run.parse().ok()) {
            Some(run) => RunChoice::Saved(run),
            None if query.has("new") => RunChoice::New(RunOptions {
                dice: if sealed { DiceMode::Sealed } else { DiceMode::Open },
                class: query.get("class"),
            }),
            None => RunChoice::Latest,
        };
        (!scenario.is_empty()).then_some(PlayRequest { scenario, choice })
    }
}

/// Moves between pages without loading anything again.
#[derive(Clone, Copy)]
pub struct Router(RwSignal<Route>);

impl Router {
    pub fn start() -> Self {
        // It comes relative to the first address, and must not follow the later ones.
        if let (Ok(Some(base)), Ok(Some(address))) =
            (document().query_selector("base"), document().base_uri())
        {
            _ = base.set_attribute("href", &address);
        }
        let router = Self(RwSignal::new(Route::current()));
        window_event_listener_untyped("popstate", move |_| {
            // Going between the tabs of one run must not open it again.
            if Route::current() != router.0.get_untracked() {
                router.0.set(Route::current());
            }
        });
        provide_context(router);
        router
    }

    pub fn route(self) -> Route {
        self.0.get()
    }

    pub fn go(self, route: Route) {
        let history = window().history();
        let _ = history.and_then(|history| {
            history.push_state_with_url(&JsValue::NULL, "", Some(&route.href()))
        });
        scroll_to_top();
        self.0.set(route);
    }

    /// Ties this history entry to the run that it opened, so that a reload never begins another.
    pub fn pin(self, request: &PlayRequest, run: Uuid) {
        let href = matches!(request.choice, RunChoice::New(_))
            .then(|| Route::play(&request.scenario, RunChoice::Latest).href());
        let state = JsValue::from(run.to_string());
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state, "", href.as_deref()));
        *self.0.write_untracked() = Route::play(&request.scenario, RunChoice::Saved(run));
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Adds a history entry for another part of the run on show.
pub fn push_fragment(fragment: &str) {
    let (Ok(history), Ok(path), Ok(query)) =
        (window().history(), location().pathname(), location().search())
    else {
        return;
    };
    let href = format!("{path}{query}{fragment}");
    _ = history.state().and_then(|run| history.push_state_with_url(&run, "", Some(&href)));
}

#[component]
pub fn Link(
    #[prop(into)] to: Signal<Route>,
    class: &'static str,
    /// Whether it takes the focus as it appears, so that Enter follows it.
    #[prop(optional)]
    focused: bool,
    children: Children,
) -> impl IntoView {
    let (router, link) = (expect_context::<Router>(), NodeRef::<html::A>::new());
    if focused {
        link.on_load(|link| {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            _ = link.focus_with_options(&options);
        });
    }
    let follow = move |click: ev::MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key()) {
            click.prevent_default();
            router.go(to.get());
        }
    };
    view! { <a class=class node_ref=link href=move || to.read().href() on:click=follow>{children()}</a> }
}
