//! The sounds of a game, made with Web Audio.

use std::cell::OnceCell;

use chuhe_model::play::Sound;
use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::{listen, optional};

/// A sine that dies away: when it starts and how long it rings in seconds, its pitch and its volume.
type Partial = (f32, f32, f32, f32);

/// Wood on wood is a few unrelated pitches that are gone at once.
const KNOCK: &[Partial] = &[
    (0.0, 0.09, 310.0, 0.35),
    (0.0, 0.06, 830.0, 0.3),
    (0.0, 0.035, 1740.0, 0.18),
    (0.0, 0.02, 3100.0, 0.1),
];
const CLACK: &[Partial] =
    &[(0.06, 0.14, 190.0, 0.45), (0.06, 0.07, 1120.0, 0.3), (0.06, 0.03, 2500.0, 0.15)];
const ALARM: &[Partial] = &[(0.08, 0.3, 880.0, 0.16), (0.2, 0.45, 1175.0, 0.16)];
const CHIME: &[Partial] = &[
    (0.12, 0.9, 392.0, 0.16),
    (0.28, 0.9, 587.0, 0.14),
    (0.44, 1.4, 784.0, 0.14),
    (0.44, 1.4, 196.0, 0.16),
];

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Browsers let audio start only from a tap or a key. A drag's end counts, so listen for that too.
pub fn unlock_on_touch(wanted: impl Fn() -> bool + Copy + 'static) {
    for name in ["pointerup", "touchend", "keydown"] {
        listen(&window(), name, move |_| {
            if wanted() {
                unlock();
            }
        });
    }
}

fn unlock() -> Option<AudioContext> {
    let context = CONTEXT.with(|context| context.get_or_init(create).clone())?;
    if context.state() != AudioContextState::Running {
        drop(context.resume());
    }
    Some(context)
}

fn create() -> Option<AudioContext> {
    // An ambient session mixes with the player's music and obeys the mute switch.
    if let Some(session) = optional(&window().navigator(), "audioSession") {
        Reflect::set(&session, &"type".into(), &"ambient".into()).ok();
    }
    AudioContext::new().ok()
}

/// Makes a sound, if the player has touched the page. Sounds kept until then would all come at once.
pub fn play(sound: Sound) {
    let activation = optional(&window().navigator(), "userActivation");
    let untouched =
        activation.and_then(|state| optional(&state, "hasBeenActive")) == Some(JsValue::FALSE);
    let Some(context) = (if untouched { None } else { unlock() }) else { return };
    let more = match sound {
        Sound::Move => &[],
        Sound::Capture => CLACK,
        Sound::Check => ALARM,
        Sound::End => CHIME,
    };
    for &partial in KNOCK.iter().chain(more) {
        ring(&context, partial).ok();
    }
}

fn ring(context: &AudioContext, (delay, length, pitch, volume): Partial) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(delay);
    let end = start + f64::from(length);
    let (tone, fader) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    fader.gain().set_value_at_time(volume, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&fader)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
