//! The site tool: edit a template, and see whom it makes and when they break.

mod form;
mod results;
mod spread;

use augury_author::{
    KeyPath,
    draft::Value,
    site::{Study, load_site},
};
use augury_stage::icons;
use leptos::prelude::*;

use crate::frame::{Files, Panes, Starter, Tool};

pub const TOOL: Tool =
    Tool { slug: "site", name: "Site", icon: icons::LuUsers, view: || Designer().into_any() };

const STARTERS: &[Starter] = &[
    Starter {
        name: "The Crooked Tankard",
        text: include_str!("../../../../public/content/sites/tavern.yaml"),
    },
    Starter { name: "Blank site", text: include_str!("../../starters/site.yaml") },
];

#[component]
fn Designer() -> impl IntoView {
    let files = Files::provide(TOOL.slug, STARTERS);
    let design =
        files.source.compile(move |text| load_site("site.yaml", text, |slug| linked(files, slug)));
    let seed = RwSignal::new(1);
    let study = Memo::new(move |_| {
        let (slug, templates) = &*design.get()?;
        Study::new(templates, slug, u32::into(seed.get())).ok()
    });
    view! {
        <Panes files editors=vec![form::TAB] has_results=Signal::derive(move || study.read().is_some())>
            <Show when=move || study.read().is_some() fallback=|| view! { <p class="empty">"Mend the template to see its people."</p> }>
                <results::Results study seed>
                    <spread::Spread design />
                </results::Results>
            </Show>
        </Panes>
    }
}

/// Another template that this one links to is the newest draft with that slug.
fn linked(files: Files, slug: &str) -> Option<(String, String)> {
    let has_slug = |text: &String| {
        Value::parse(text).is_some_and(|file| {
            file.get(&KeyPath::of("slug")).and_then(Value::as_str) == Some(slug)
        })
    };
    Some((format!("{slug}.yaml"), files.draft_texts().find(has_slug)?))
}
