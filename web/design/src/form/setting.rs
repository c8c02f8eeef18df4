//! Controls for what is not in the file, such as the number of trials.

use leptos::{html, prelude::*};

/// One of `options`, each a value and its name.
#[component]
pub fn Choice<T>(
    label: &'static str,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    #[prop(into)] choose: Callback<T>,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let place = Memo::new(move |_| options.read().iter().position(|o| o.0 == *chosen.read()));
    let numbered = Memo::new(move |_| -> Vec<_> {
        options.get().into_iter().enumerate().map(|(n, (_, name))| (n.to_string(), name)).collect()
    });
    let chosen = Signal::derive(move || place.get().unwrap_or(0).to_string());
    let select = select(numbered.into(), chosen, move |place| {
        if let Some((chosen, _)) =
            options.get_untracked().into_iter().nth(place.parse().unwrap_or(0))
        {
            choose.run(chosen);
        }
    });
    view! { <label class="field"><span>{label}</span>{select}</label> }
}

/// A number from `min` to `max`. Anything else is marked, and leaves the value as it was.
#[component]
pub fn NumberSetting(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<f64>,
    #[prop(into)] set: Callback<f64>,
    min: f64,
    max: f64,
    #[prop(optional)] fractional: bool,
    /// Waits for Enter or the end of typing.
    #[prop(optional)]
    when_done: bool,
) -> impl IntoView {
    let (input, is_wrong) = (NodeRef::<html::Input>::new(), RwSignal::new(false));
    let value = Memo::new(move |_| value.get());
    let show = move || {
        let value = value.get();
        if let Some(input) = input.get().filter(|input| input.value_as_number() != value) {
            input.set_value_as_number(value);
        }
        is_wrong.set(false);
    };
    Effect::new(show);
    let read = move |is_done: bool| {
        let number = input.get().map(|input| input.value_as_number());
        let number = number.filter(|n| (min..=max).contains(n) && (fractional || n.fract() == 0.0));
        is_wrong.set(number.is_none());
        if let Some(number) = number.filter(|_| is_done == when_done) {
            set.run(number);
        }
    };
    view! {
        <div class="form-field">
            <label class="field">
                <span>{label}</span>
                <input
                    type="number"
                    min=min
                    max=max
                    step=if fractional { "any" } else { "1" }
                    aria-invalid=move || is_wrong.get().to_string()
                    node_ref=input
                    on:input=move |_| read(false)
                    on:change=move |_| read(true)
                    on:blur=move |_| show()
                />
            </label>
            <p class="field-problem">{move || is_wrong.get().then(|| format!("From {min} to {max}"))}</p>
        </div>
    }
}

pub(super) fn select(
    options: Signal<Vec<(String, String)>>,
    chosen: Signal<String>,
    choose: impl Fn(String) + 'static,
) -> impl IntoView {
    let option = move |(place, (value, name)): (usize, (String, String))| {
        let own = value.clone();
        let is_chosen = move || *chosen.read() == own || (place == 0 && chosen.read().is_empty());
        view! { <option value=value prop:selected=is_chosen>{name}</option> }
    };
    view! {
        <select on:change=move |event| choose(event_target_value(&event))>
            {move || options.get().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}
