//! Captures, checks and the end of a game, felt in the hand. iPhones cannot do so.

use chuhe_game::board::Sound;
use js_sys::{Array, Function};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

use super::{is_untouched, media_matches, optional};

fn vibrate() -> Option<Function> {
    optional(&window().navigator(), "vibrate").map(JsCast::unchecked_into)
}

/// Whether the device may have a motor. A desktop browser has the method too.
pub fn is_possible() -> bool {
    vibrate().is_some() && media_matches("(pointer: coarse)")
}

/// Vibrates to go with a sound, unless the player has asked their device for less motion.
pub fn play(sound: Sound) {
    let pulses = sound.vibration();
    if pulses.is_empty() || is_untouched() || media_matches("(prefers-reduced-motion: reduce)") {
        return;
    }
    let pattern: Array = pulses.iter().copied().map(JsValue::from).collect();
    vibrate().map(|vibrate| vibrate.call1(&window().navigator(), &pattern));
}
