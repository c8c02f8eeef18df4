//! Replays the run from its journal, and branches from any step of it.

use std::sync::Arc;

use augury_sim::{
    campaign::Chapter,
    content::Content,
    protocol::{BranchRun, StepEvents},
    run::View,
};
use augury_stage::{
    CombatLog, FightStage, Icon,
    browser::random_id,
    icons,
    playback::{Playback, PlaybackControls},
};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::{Campaign, action::caution, chapters::chapter_row, picture::story, walker::walker_bar};
use crate::{
    route::{Route, Router, RunChoice},
    saves::Saves,
    waiting::{Task, keep_trying, loaded},
};

/// Between two steps of a replay, at normal speed.
const PAUSE_MILLIS: f64 = 450.0;
/// A scrubber that is still moving asks for nothing.
const SETTLE_MILLIS: u32 = 80;

#[component]
pub fn Timeline(campaign: Campaign, start: Option<u32>) -> impl IntoView {
    let run = campaign.run;
    let is_saved = Memo::new(move |_| run.session.unsent() == 0);
    move || {
        if !is_saved.get() {
            return view! { <p class="empty">"The timeline opens once your latest moves are saved."</p> }.into_any();
        }
        let show =
            move |steps: Arc<[StepEvents]>| view! { <Replay campaign steps start /> }.into_any();
        loaded(async move || Saves::here().history(run.id).await.map(Arc::from), show)
    }
}

/// A place in the journal, and a stage that follows it.
#[derive(Clone, Copy)]
struct Cursor {
    steps: StoredValue<Arc<[StepEvents]>>,
    index: RwSignal<usize>,
    is_playing: RwSignal<bool>,
    is_lost: RwSignal<bool>,
    playback: Playback,
}

impl Cursor {
    fn last(self) -> usize {
        self.steps.read_value().len().saturating_sub(1)
    }

    fn sequence(self) -> u32 {
        self.steps.read_value().get(self.index.get()).map_or(0, |step| step.sequence)
    }

    fn seek(self, index: usize) {
        self.is_playing.set(false);
        self.index.set(index.min(self.last()));
    }

    fn toggle(self) {
        if !self.is_playing.get() && self.index.get() == self.last() {
            self.index.set(0);
        }
        self.is_playing.update(|is_playing| *is_playing = !*is_playing);
    }

    /// Views are read from the journal, never worked out again, since the rules may have changed.
    fn follow(self, campaign: Campaign) {
        Effect::new(move || {
            let (index, sequence, run) = (self.index.get(), self.sequence(), campaign.run.id);
            let fetch = async move || {
                TimeoutFuture::new(SETTLE_MILLIS).await;
                match self.index.try_get_untracked() {
                    Some(wanted) if wanted == index => {
                        Saves::here().view_at(run, sequence).await.map(Some)
                    }
                    _ => Ok(None),
                }
            };
            keep_trying(fetch, move |answer| {
                self.is_lost.set(answer.is_err());
                if let Ok(Some(view)) = answer {
                    self.stage(campaign.content(), view, index);
                }
            });
        });
        Effect::new(move || {
            let (index, shown) = (self.index.get(), self.playback.view().map(|view| view.sequence));
            if self.is_playing.get() && self.playback.is_idle() && shown == Some(self.sequence()) {
                let pause = (PAUSE_MILLIS * untrack(|| self.playback.tempo())) as u32;
                spawn_local(async move {
                    TimeoutFuture::new(pause).await;
                    self.step_on_from(index);
                });
            }
        });
    }

    fn step_on_from(self, index: usize) {
        if self.is_playing.try_get_untracked() == Some(true) && self.index.get_untracked() == index
        {
            if index < self.last() { self.index.set(index + 1) } else { self.is_playing.set(false) }
        }
    }

    /// Animates a step that follows the one on show, and cuts to any other.
    fn stage(self, content: Arc<Content>, view: View, index: usize) {
        let steps = self.steps.get_value();
        let shown = untrack(|| self.playback.view()).map(|shown| shown.sequence);
        if shown.is_some_and(|shown| shown + 1 == view.sequence) {
            return self.playback.play(steps[index].events.clone(), Some(view));
        }
        let since = steps[..=index].iter().filter(|step| step.sequence >= view.log_start());
        let log = since.flat_map(|step| step.events.iter().cloned()).collect();
        self.playback.show(content, view, log);
    }
}

#[component]
fn Replay(campaign: Campaign, steps: Arc<[StepEvents]>, start: Option<u32>) -> impl IntoView {
    let first = steps
        .iter()
        .position(|step| Some(step.sequence) == start)
        .unwrap_or(steps.len().checked_sub(1)?);
    let playback = Playback::default();
    let cursor = Cursor {
        steps: StoredValue::new(Arc::clone(&steps)),
        index: RwSignal::new(first),
        is_playing: RwSignal::new(start.is_some()),
        is_lost: RwSignal::default(),
        playback,
    };
    cursor.follow(campaign);

    let in_fight = Memo::new(move |_| playback.view().map(|view| view.open_attempt().is_ok()));
    let between_fights = move || {
        playback.view().map(|view| view! { {walker_bar(&view, &campaign.content())} <div class="panel scene">{story(&view, &campaign.content())}</div> })
    };
    let picture = move || match in_fight.get() {
        Some(true) => {
            view! { <FightStage playback /> <div class="panel"><CombatLog playback /></div> }
                .into_any()
        }
        _ => between_fights.into_any(),
    };
    let events = steps.iter().map(|step| step.events.as_slice());
    let chapters = campaign.read(|view, content| Chapter::all(events, content, &view.world));
    let chapters = chapters.into_iter().map(|chapter| {
        let index = chapter.step;
        let is_shown = Signal::derive(move || cursor.index.get() == index);
        chapter_row(chapter, steps[index].sequence, is_shown, move || cursor.seek(index))
    });
    Some(view! {
        <Scrubber campaign cursor />
        <div class="timeline">
            <div class="stack">{picture}</div>
            <ol class="panel chapters" aria-label="Chapters">{chapters.collect_view()}</ol>
        </div>
    })
}

#[component]
fn Scrubber(campaign: Campaign, cursor: Cursor) -> impl IntoView {
    let (router, task, run) = (expect_context::<Router>(), Task::default(), campaign.run.id);
    let branch = move |_| {
        let request = BranchRun { command_id: random_id(), sequence: cursor.sequence() };
        task.run(async move {
            let branch = Saves::here().branch(run, &request).await?;
            router.go(Route::play(&branch.scenario, RunChoice::Saved(branch.run_id)));
            Ok(())
        });
    };
    let branching = move || {
        match campaign.with(View::may_branch) {
        Ok(()) => view! { <button class="button primary" on:click=branch><Icon icon=icons::LuGitBranch />"Branch from here"</button> }.into_any(),
        Err(reason) => caution(icons::LuLock, reason.to_string()),
    }
    };
    let toggle = move || match cursor.is_playing.get() {
        true => view! { <Icon icon=icons::LuPause />"Pause" },
        false => view! { <Icon icon=icons::LuPlay />"Replay" },
    };
    view! {
        <div class="panel row scrubber">
            <button class="button" on:click=move |_| cursor.toggle()>{toggle}</button>
            <input
                type="range"
                aria-label="Step"
                max=cursor.last()
                prop:value=cursor.index
                on:input=move |event| cursor.seek(event_target_value(&event).parse().unwrap_or(0))
            />
            <span class="small">"Step " {move || cursor.sequence()}</span>
            {move || cursor.is_lost.get().then(|| view! { <span class="chip warn">"Out of reach"</span> })}
            <PlaybackControls playback=cursor.playback />
            {branching}
        </div>
        {task.error()}
    }
}
