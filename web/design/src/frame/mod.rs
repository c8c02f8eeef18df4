//! What every tool is set in: its files, its two panes and their tabs.

mod address;
mod backup;
mod files;
mod menu;
mod notice;
mod open;
mod panes;
mod storage;
mod tabs;
mod toolbar;
mod undo;
mod upload;
mod versions;
mod workspace;

use augury_stage::{Glyph, Icon, ThemeToggle};
use leptos::prelude::*;

pub use augury_author::workspace::Starter;
pub use augury_stage::files::{download, picked_files};
pub use files::Files;
pub use menu::Menu;
pub use notice::{LatestNotice, Notice};
pub use open::OpenMenu;
pub use panes::Panes;
pub use tabs::{Tab, Tabs};
pub use undo::UndoTarget;
pub use upload::read_file;
pub use versions::VersionsMenu;
pub use workspace::Workspace;

/// One thing that the page can design, at `#slug`.
#[derive(Clone, Copy)]
pub struct Tool {
    pub slug: &'static str,
    pub name: &'static str,
    pub icon: Glyph,
    pub view: fn() -> AnyView,
}

/// Shows the tool that the address names, or else the first.
#[component]
pub fn Page(tools: &'static [Tool]) -> impl IntoView {
    Workspace::provide();
    let address = address::follow();
    let chosen = Memo::new(move |_| {
        tools.iter().position(|tool| tool.slug == address.read().tool).unwrap_or(0)
    });
    let link = move |(index, tool): (usize, &Tool)| {
        let current = move || (chosen.get() == index).then_some("page");
        view! {
            <a class="button quiet" href=format!("#{}", tool.slug) aria-current=current>
                <Icon icon=tool.icon />
                <span>{tool.name}</span>
            </a>
        }
    };
    view! {
        <header class="masthead">
            <h1><a href="../">"Augury"</a> " " <span>"Designer"</span></h1>
            <nav aria-label="Tools">
                {tools.iter().enumerate().map(link).collect_view()}
            </nav>
            <ThemeToggle />
        </header>
        // Keyed, or a tool would take over the elements of one like it, and keep their handlers.
        <main><For each=move || [chosen.get()] key=|index| *index children=move |index| untrack(tools[index].view) /></main>
    }
}
