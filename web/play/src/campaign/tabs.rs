//! The campaign's tabs. Each has an address, so Back, Forward and a reload all know it.

use augury_stage::{Glyph, Icon, icons};
use leptos::prelude::*;

use crate::{route::push_fragment, run::Run};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Journey,
    Tree,
    Deck,
    Profile,
    /// Playing from this sequence, or else at the latest.
    Timeline(Option<u32>),
}

static TABS: [(Tab, &str, Glyph); 5] = [
    (Tab::Journey, "Journey", icons::LuMap),
    (Tab::Tree, "Tree", icons::LuGitFork),
    (Tab::Deck, "Deck", icons::LuLayers),
    (Tab::Profile, "Profile", icons::LuScrollText),
    (Tab::Timeline(None), "Timeline", icons::LuHistory),
];

impl Tab {
    /// The tab on show, which follows the address and is followed by it.
    pub fn in_address() -> RwSignal<Self> {
        let tab = RwSignal::new(Self::addressed());
        let listener =
            window_event_listener_untyped("popstate", move |_| _ = tab.try_set(Self::addressed()));
        on_cleanup(move || listener.remove());
        Effect::new(move || {
            if tab.get() != Self::addressed() {
                push_fragment(&tab.get().fragment());
            }
        });
        tab
    }

    fn addressed() -> Self {
        let fragment = location().hash().unwrap_or_default();
        let replay = Self::Timeline(fragment.rsplit('-').next().and_then(|step| step.parse().ok()));
        let mut tabs = TABS.iter().map(|(tab, ..)| *tab).chain([replay]);
        tabs.find(|tab| tab.fragment() == fragment).unwrap_or_default()
    }

    fn fragment(self) -> String {
        match self {
            Self::Journey => String::new(),
            Self::Tree => "#tree".into(),
            Self::Deck => "#deck".into(),
            Self::Profile => "#profile".into(),
            Self::Timeline(None) => "#timeline".into(),
            Self::Timeline(Some(sequence)) => format!("#timeline-{sequence}"),
        }
    }
}

#[component]
pub fn Tabs(tab: RwSignal<Tab>) -> impl IntoView {
    let playback = expect_context::<Run>().session.playback();
    let points =
        move || Some(playback.view()?.walker.as_ref()?.points).filter(|points| *points > 0);
    let button = |(to, name, icon)| {
        let is_current = move || std::mem::discriminant(&tab.get()) == std::mem::discriminant(&to);
        let badge = move || {
            let points = points().filter(|_| to == Tab::Tree)?;
            Some(
                view! { <span class="tab-badge">{points}<span class="visually-hidden">" to spend"</span></span> },
            )
        };
        view! {
            <button class="button quiet" aria-current=move || is_current().then_some("page") on:click=move |_| tab.set(to)>
                <Icon icon />
                {name}
                {badge}
            </button>
        }
    };
    view! { <nav class="tabs" aria-label="Screens">{TABS.into_iter().map(button).collect_view()}</nav> }
}
