//! Leptos as the page uses it: its dear generic parts compiled once, over boxes, and its signals pruned.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, ReactiveNode, ToAnySource};

thread_local!(static PRUNED: RefCell<Vec<AnySource>> = RefCell::default());

/// Marks a signal that outlives the pages that read it. Leptos would keep their effects for as long
/// as the signal, and go through them all at each change.
pub fn pruned<S: ToAnySource>(signal: S) -> S {
    PRUNED.with_borrow_mut(|all| all.push(signal.to_any_source()));
    signal
}

/// Has every [`pruned`] signal forget its readers. Those that are alive run again, and so come back.
pub fn prune_readers() {
    PRUNED.with_borrow(|all| all.iter().for_each(AnySource::mark_dirty));
}

/// Runs that, and again whenever what it has read changes.
pub fn effect(run: impl FnMut() + 'static) {
    #[inline(never)]
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// A view that is made again whenever what it has read changes.
pub fn live<V: IntoAny>(mut make: impl FnMut() -> V + Send + 'static) -> AnyView {
    #[inline(never)]
    fn boxed(make: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
        make.into_any()
    }
    boxed(Box::new(move || make().into_any()))
}

/// A value of any type that can be compared.
trait Comparable: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Send + Sync + 'static> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A `Memo`, for a type that few others have: Leptos compiles its own afresh for each.
pub struct BoxedMemo<T>(Memo<Arc<dyn Comparable>>, PhantomData<T>);

impl<T> Clone for BoxedMemo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for BoxedMemo<T> {}

/// That value, which wakes its readers only when it has changed.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> BoxedMemo<T> {
    type Value = Arc<dyn Comparable>;
    #[inline(never)]
    fn boxed(compute: Box<dyn Fn() -> Value + Send + Sync>) -> Memo<Value> {
        let has_changed = |old: Option<&Value>, new: Option<&Value>| {
            old.zip(new).is_none_or(|(old, new)| !(**old).equals(&**new))
        };
        Memo::new_with_compare(move |_| compute(), has_changed)
    }
    BoxedMemo(boxed(Box::new(move || Arc::new(compute()))), PhantomData)
}

impl<T: Clone + 'static> BoxedMemo<T> {
    /// The value. The caller runs again when it changes.
    pub fn get(self) -> T {
        let value: &dyn Any = &*self.0.get();
        value.downcast_ref::<T>().expect("a memo keeps its type").clone()
    }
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
