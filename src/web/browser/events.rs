//! Listeners and timers. Each takes a boxed closure, so the page carries their code only once.

use leptos::prelude::{StoredValue, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

/// A listener or a repeating timer, which ends when this is dropped.
pub struct Subscription {
    callback: Closure<dyn FnMut(Event)>,
    source: Source,
}

enum Source {
    Event(EventTarget, &'static str),
    Timer(i32),
}

impl Subscription {
    /// Hears an event.
    pub fn event(target: &EventTarget, name: &'static str, hear: Box<dyn FnMut(Event)>) -> Self {
        let callback = Closure::wrap(hear);
        target.add_event_listener_with_callback(name, callback.as_ref().unchecked_ref()).ok();
        Subscription { callback, source: Source::Event(target.clone(), name) }
    }

    /// Does something again and again.
    pub fn timer(milliseconds: i32, mut tick: Box<dyn FnMut()>) -> Self {
        let callback = Closure::wrap(Box::new(move |_| tick()) as Box<dyn FnMut(Event)>);
        let function = callback.as_ref().unchecked_ref();
        let id =
            window().set_interval_with_callback_and_timeout_and_arguments_0(function, milliseconds);
        Subscription { callback, source: Source::Timer(id.unwrap_or_default()) }
    }

    fn keep_with_owner(self) {
        StoredValue::new_local(self);
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        match &self.source {
            Source::Event(target, name) => {
                target
                    .remove_event_listener_with_callback(
                        name,
                        self.callback.as_ref().unchecked_ref(),
                    )
                    .ok();
            }
            Source::Timer(id) => window().clear_interval_with_handle(*id),
        }
    }
}

/// Hears an event for as long as the present component or effect lives.
pub fn listen(target: &EventTarget, name: &'static str, hear: impl FnMut(Event) + 'static) {
    Subscription::event(target, name, Box::new(hear)).keep_with_owner();
}

/// Does something again and again for as long as the present component or effect lives.
pub fn every(milliseconds: i32, tick: impl FnMut() + 'static) {
    Subscription::timer(milliseconds, Box::new(tick)).keep_with_owner();
}

/// Does something once, later.
pub fn after(milliseconds: i32, act: impl FnOnce() + 'static) {
    fn boxed(milliseconds: i32, act: Box<dyn FnOnce()>) {
        let act = Closure::once_into_js(act);
        window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(
                act.unchecked_ref(),
                milliseconds,
            )
            .ok();
    }
    boxed(milliseconds, Box::new(act));
}
