//! The file being edited, which the forms, the map and the text editor all read and change.

mod editor;
mod editor_script;
mod problems;

use std::sync::Arc;

use augury_author::{
    Diagnostic, Diagnostics, KeyPath,
    draft::{Draft, History, Value},
};
use leptos::prelude::*;

pub use editor::YamlEditor;
pub use problems::Problems;

/// A tool provides one as context, and fields find it there.
#[derive(Clone, Copy)]
pub struct Source {
    pub history: RwSignal<History>,
    pub text: Memo<String>,
    /// The latest text that was YAML at all.
    draft: Memo<Option<Arc<Draft>>>,
    pub problems: RwSignal<Diagnostics>,
    warnings: Memo<Diagnostics>,
    /// The tool's own, about what the file means. The others are about its YAML.
    pub content_warnings: RwSignal<Diagnostics>,
    /// Counts the files opened, so that what belongs to one file can be reset.
    pub opened: RwSignal<u32>,
    /// A line for the text editor to put its cursor on.
    pub wanted_line: RwSignal<Option<usize>>,
}

impl Source {
    pub fn new(text: String) -> Self {
        let history = RwSignal::new(History::new(text));
        let text = Memo::new(move |_| history.read().present().to_owned());
        let draft = Memo::new(move |previous: Option<&Option<Arc<Draft>>>| {
            Draft::parse(&text.read()).map(Arc::new).or_else(|| previous?.clone())
        });
        let warnings = Memo::new(move |_| {
            let current = draft.get().filter(|draft| draft.text() == *text.read());
            current.map(|draft| draft.warnings()).unwrap_or_default()
        });
        let (problems, content_warnings, opened, wanted_line) = Default::default();
        Self { history, text, draft, problems, warnings, content_warnings, opened, wanted_line }
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Runs `compile` on every change, and shows its problems at their fields and lines.
    pub fn compile<T: PartialEq + Send + Sync + 'static>(
        self,
        compile: impl Fn(&str) -> Result<T, Diagnostics> + Send + Sync + 'static,
    ) -> Memo<Option<Arc<T>>> {
        let result = Memo::new(move |_| compile(&self.text.read()).map(Arc::new));
        Effect::new(move || self.problems.set(result.get().err().unwrap_or_default()));
        // The last good result stays through a mistake, but never passes to another file.
        let latest = Memo::new(move |previous: Option<&(u32, Option<Arc<T>>)>| {
            let file = self.opened.get();
            let kept = || previous.filter(|previous| previous.0 == file)?.1.clone();
            (file, result.get().ok().or_else(kept))
        });
        Memo::new(move |_| latest.get().1)
    }

    /// The problems, and then what is valid YAML but is unlikely to be meant.
    fn problems_and_warnings(self) -> Vec<Diagnostic> {
        [self.problems.get().0, self.warnings.get().0, self.content_warnings.get().0].concat()
    }

    pub fn has_problems(self) -> bool {
        !self.problems.read().is_empty()
    }

    /// Forms are locked otherwise, since an edit would throw away what has been typed.
    pub fn is_yaml(self) -> bool {
        self.draft.read().as_ref().is_some_and(|draft| draft.text() == *self.text.read())
    }

    pub fn read<R>(self, read: impl FnOnce(&Value) -> R) -> R {
        read(self.draft.read().as_ref().map_or(&Value::Null, |draft| draft.value()))
    }

    pub fn get(self, path: &KeyPath) -> Option<Value> {
        self.read(|file| file.get(path).cloned())
    }

    /// The single value at `path`, or nothing.
    pub fn text_at(self, path: &KeyPath) -> String {
        self.read(|file| file.get(path).and_then(Value::as_str).unwrap_or_default().to_owned())
    }

    /// One step of undo.
    pub fn edit(self, change: impl FnOnce(&mut Value)) {
        self.record(None, change);
    }

    /// Part of a step of undo, which lasts until [`Self::end_gesture`] or another edit.
    pub fn edit_in(self, gesture: impl ToString, change: impl FnOnce(&mut Value)) {
        self.record(Some(gesture.to_string()), change);
    }

    /// As [`Self::edit_in`], but in place of the gesture's earlier changes. So a count of 12 does
    /// not lose what typing its first digit took away.
    pub fn redo_in(self, gesture: impl ToString, change: impl FnOnce(&mut Value)) {
        let gesture = gesture.to_string();
        let before = Draft::parse(self.history.read_untracked().before(&gesture));
        if let Some(draft) = before {
            let text = draft.edit(change);
            self.history.update(|history| history.record(text, Some(gesture)));
        }
    }

    /// Takes the text editor's text. What is typed on one line is one step of undo.
    fn type_text(self, text: String) {
        self.history.update(|history| {
            let lines = history.present().split('\n').zip(text.split('\n'));
            let line = lines.take_while(|(was, is)| was == is).count();
            history.record(text, Some(format!("line {line}")));
        });
    }

    pub fn end_gesture(self) {
        self.history.update_untracked(History::end_gesture);
    }

    /// What is wrong with the value at `path`, or with its absence.
    pub fn problem_at(self, path: &KeyPath) -> Option<String> {
        self.problems
            .read()
            .iter()
            .find(|problem| problem.path == *path)
            .map(|problem| problem.message())
    }

    pub fn has_problem_within(self, path: &KeyPath) -> bool {
        self.problems.read().iter().any(|problem| problem.path.starts_with(path))
    }

    fn record(self, gesture: Option<String>, change: impl FnOnce(&mut Value)) {
        if let Some(draft) = untrack(|| self.draft.get().filter(|_| self.is_yaml())) {
            let text = draft.edit(change);
            self.history.update(|history| history.record(text, gesture));
        }
    }
}
