//! The timeline's table of contents.

use augury_sim::campaign::{Chapter, ChapterKind};
use augury_stage::{Glyph, Icon, icons, outcome_look};
use leptos::prelude::*;

pub fn chapter_row(
    chapter: Chapter,
    sequence: u32,
    is_shown: Signal<bool>,
    show: impl Fn() + 'static,
) -> impl IntoView {
    let outcome = chapter
        .outcome
        .into_iter()
        .map(|line| view! { <span class="chapter-outcome">{line}</span> });
    view! {
        <li>
            <button class="button quiet" aria-pressed=move || is_shown.get().to_string() on:click=move |_| show()>
                <span class="step-number">{sequence}</span>
                <Icon icon=icon(chapter.kind) />
                <span class="chapter-text"><strong>{chapter.title}</strong> {outcome.collect_view()}</span>
            </button>
        </li>
    }
}

fn icon(kind: ChapterKind) -> Glyph {
    match kind {
        ChapterKind::Arrival => icons::LuMapPin,
        ChapterKind::Choice => icons::LuSignpost,
        ChapterKind::Rest => icons::LuMoon,
        ChapterKind::Passive => icons::LuStar,
        ChapterKind::Quest => icons::LuScrollText,
        ChapterKind::Fight => icons::LuSwords,
        ChapterKind::FightEnd(outcome) => outcome_look(outcome).1,
        ChapterKind::Talk => icons::LuMessageCircle,
        ChapterKind::Secret => icons::LuKeyRound,
        ChapterKind::Crisis => icons::LuZap,
        ChapterKind::Settlement => icons::LuScale,
        ChapterKind::RunEnd => icons::LuBookMarked,
    }
}
