//! The form for the walker's tree.

use augury_author::KeyPath;
use augury_sim::content::{Content, Modifier, TreeNode};
use leptos::prelude::*;

use super::OpenPack;
use crate::{
    form::{CheckField, Section, SelectField, options},
    source::Source,
};

#[component]
pub(super) fn Tree() -> impl IntoView {
    let pack = OpenPack::expect();
    let nodes = move || {
        let content = pack.get();
        // From the roots outward, so that a node comes after one that opens it.
        let row = |id: &String| untrack(|| row(&content, id, &content.tree[id]));
        content.rooted(content.tree.keys()).into_iter().map(row).collect_view()
    };
    view! { <Section title="Tree"><div class="tree-nodes">{nodes}</div></Section> }
}

fn describe(modifiers: &[Modifier]) -> String {
    modifiers.iter().map(Modifier::to_string).collect::<Vec<_>>().join(", ")
}

fn row(content: &Content, id: &str, node: &TreeNode) -> impl IntoView + use<> {
    let (source, path) = (Source::expect(), KeyPath::of("tree").key(id));
    let control = match node.mastery.as_ref().and_then(|slug| content.masteries.get(slug)) {
        None => view! { <CheckField path=path.clone() label=node.name.clone() /> }.into_any(),
        Some(mastery) => {
            let effects = mastery.effects.iter().map(|(slug, effect)| {
                (slug.clone(), format!("{}: {}", effect.name, describe(&effect.modifiers)))
            });
            let options: Vec<_> =
                options(&[("", "Not taken")]).into_iter().chain(effects).collect();
            view! { <SelectField path=path.clone() label=node.name.clone() options /> }.into_any()
        }
    };
    let openers: Vec<_> = node.requires.iter().map(|id| KeyPath::of("tree").key(id)).collect();
    let is_open = move || {
        openers.is_empty() || openers.iter().chain([&path]).any(|node| source.get(node).is_some())
    };
    view! {
        <fieldset disabled=move || !is_open()>
            {control}
            <p class="dim">{describe(&node.modifiers)}</p>
        </fieldset>
    }
}
