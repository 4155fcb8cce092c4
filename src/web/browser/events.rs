//! Listeners and timers. Each takes a boxed closure, so the page carries their code only once.

use std::any::Any;

use gloo_timers::callback::Interval;
use leptos::prelude::{Notify, StoredValue, Trigger, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

/// About how long a slow phone takes to begin a frame and draw it, in milliseconds.
const PAINT_TIME: i32 = 60;

/// A listener or a repeating timer, which ends when this is dropped.
pub struct Subscription {
    _source: Box<dyn Any>,
}

struct Listener {
    callback: Closure<dyn FnMut(Event)>,
    target: EventTarget,
    name: &'static str,
}

impl Subscription {
    /// Hears an event.
    pub fn event(target: &EventTarget, name: &'static str, hear: Box<dyn FnMut(Event)>) -> Self {
        let callback = Closure::wrap(hear);
        target.add_event_listener_with_callback(name, callback.as_ref().unchecked_ref()).ok();
        Subscription { _source: Box::new(Listener { callback, target: target.clone(), name }) }
    }

    /// Does something again and again.
    pub fn timer(milliseconds: i32, tick: Box<dyn FnMut()>) -> Self {
        Subscription { _source: Box::new(Interval::new(milliseconds as u32, tick)) }
    }

    fn keep_with_owner(self) {
        StoredValue::new_local(self);
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.callback.as_ref().unchecked_ref();
        self.target.remove_event_listener_with_callback(self.name, callback).ok();
    }
}

/// Hears an event for as long as the present component or effect lives.
pub fn listen(target: &EventTarget, name: &'static str, hear: impl FnMut(Event) + 'static) {
    Subscription::event(target, name, Box::new(hear)).keep_with_owner();
}

/// Fires when the window changes its size, as it does when a phone is turned.
pub fn resizes() -> Trigger {
    let resized = Trigger::new();
    listen(&window(), "resize", move |_| resized.notify());
    resized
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

/// Does something once the next frame has had time to reach the screen. It does not count from
/// an animation frame, whose callback would itself hold up the paint.
pub fn after_paint(act: impl FnOnce() + 'static) {
    after(PAINT_TIME, act);
}
