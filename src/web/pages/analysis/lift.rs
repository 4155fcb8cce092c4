//! Has a tap press its button as the finger lifts. A browser first makes a gesture and mouse events
//! of it, which holds up each step through a game.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement, PointerEvent};

use crate::browser::listen;

/// Stands in for `:active`, which goes with the browser's own tap.
const HELD: &str = "data-held";

fn button_under(bar: &Element, event: &Event) -> Option<Element> {
    let pointer: &PointerEvent = event.unchecked_ref();
    let button = event_target::<Element>(event).closest("button").ok()??;
    let is_lone_finger = pointer.is_primary() && pointer.pointer_type() == "touch";
    (is_lone_finger && bar.contains(Some(&button))).then_some(button)
}

fn let_go(bar: &Element) -> Option<HtmlElement> {
    let button = bar.query_selector(&format!("[{HELD}]")).ok()??;
    button.remove_attribute(HELD).ok()?;
    Some(button.unchecked_into())
}

/// A finger that moves, or that another joins anywhere on the page, is left to the browser to judge.
pub fn press_on_lift(bar: &Element) {
    let on = |target: &EventTarget, name, hear: fn(&Element, &Event)| {
        let bar = bar.clone();
        listen(target, name, move |event| hear(&bar, &event));
    };
    let page = window();
    on(&page, "pointerdown", |bar, event| {
        let_go(bar);
        button_under(bar, event).map(|button| button.set_attribute(HELD, ""));
    });
    on(bar, "touchmove", |bar, _| drop(let_go(bar)));
    on(bar, "touchcancel", |bar, _| drop(let_go(bar)));
    on(bar, "touchend", |bar, event| {
        if let Some(button) = let_go(bar).filter(|_| event.cancelable()) {
            event.prevent_default();
            button.click();
        }
    });
}
