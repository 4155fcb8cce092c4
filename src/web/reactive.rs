//! The generic parts of Leptos that are dear, each compiled once, over boxes.

use leptos::prelude::*;

/// Runs that, and again whenever what it has read changes.
pub fn effect(run: impl FnMut() + 'static) {
    #[inline(never)]
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// A list whose rows are kept for as long as their keys are.
pub fn keyed<T: Send + 'static>(
    items: impl Fn() -> Vec<(u64, T)> + Send + 'static,
    row: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    type KeyedRow = (u64, Box<dyn FnOnce() -> AnyView + Send>);
    fn boxed(rows: Box<dyn Fn() -> Vec<KeyedRow> + Send>) -> AnyView {
        view! { <For each=rows key=|row: &KeyedRow| row.0 children=|row: KeyedRow| row.1()/> }
            .into_any()
    }
    boxed(Box::new(move || {
        items()
            .into_iter()
            .map(|(key, item)| -> KeyedRow { (key, Box::new(move || row(item))) })
            .collect()
    }))
}
