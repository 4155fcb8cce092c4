//! Listeners and timers that end with the component or the effect that made them.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::{IsDisposed, Notify, StoredValue, Trigger, window};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget};

/// Hears an event until the listener is dropped. It may prevent the default, as gloo's usual one may not.
pub fn listener(
    target: &EventTarget,
    name: &'static str,
    hear: Box<dyn FnMut(&Event)>,
) -> EventListener {
    EventListener::new_with_options(
        target,
        name,
        EventListenerOptions::enable_prevent_default(),
        hear,
    )
}

/// Hears an event for as long as the present component or effect lives.
pub fn listen(target: &EventTarget, name: &'static str, hear: impl FnMut(&Event) + 'static) {
    StoredValue::new_local(listener(target, name, Box::new(hear)));
}

/// Fires when the window changes its size, as it does when a phone is turned.
pub fn resizes() -> Trigger {
    let resized = Trigger::new();
    listen(&window(), "resize", move |_| resized.notify());
    resized
}

/// Does something again and again for as long as the present component or effect lives.
pub fn every(milliseconds: u32, tick: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(milliseconds, tick));
}

/// Does something once, later, whether or not the component is still there.
pub fn after(milliseconds: u32, act: impl FnOnce() + 'static) {
    let (timeout, act): (_, Box<dyn FnOnce()>) = (TimeoutFuture::new(milliseconds), Box::new(act));
    spawn_local(async move {
        timeout.await;
        act();
    });
}

/// Does long work a slice at a time, until it says that none is left or the present component or
/// effect ends. Between two slices the browser can paint a frame and take a tap.
pub fn in_slices(mut slice: Box<dyn FnMut() -> bool>) {
    const PAUSE: u32 = 20;
    let owner = StoredValue::new(());
    spawn_local(async move {
        TimeoutFuture::new(PAUSE).await;
        while !owner.is_disposed() && slice() {
            TimeoutFuture::new(PAUSE).await;
        }
    });
}
