//! The sounds of a game, made with Web Audio. Each is worked out once, so a move only has to start it.

use std::cell::{OnceCell, RefCell};
use std::f64::consts::TAU;

use chuhe_game::board::Sound;
use js_sys::{Math, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

use super::{is_untouched, listen, optional};

/// A sine that dies away: when it starts and how long it rings in seconds, its pitch and its volume.
type Partial = (f32, f32, f32, f32);

/// The volume at which a partial ends.
const SILENCE: f64 = 0.001;

/// Wood on wood is a few unrelated pitches that are gone at once.
const TAP: &[Partial] = &[
    (0.0, 0.09, 310.0, 0.35),
    (0.0, 0.06, 830.0, 0.3),
    (0.0, 0.035, 1740.0, 0.18),
    (0.0, 0.02, 3100.0, 0.1),
];
const CLACK: &[Partial] =
    &[(0.06, 0.14, 190.0, 0.45), (0.06, 0.07, 1120.0, 0.3), (0.06, 0.03, 2500.0, 0.15)];
const ALARM: &[Partial] = &[(0.08, 0.3, 880.0, 0.16), (0.2, 0.45, 1175.0, 0.16)];
/// A pentatonic run up to a bright chord.
const FANFARE: &[Partial] = &[
    (0.12, 0.5, 523.0, 0.14),
    (0.23, 0.5, 587.0, 0.14),
    (0.34, 0.5, 659.0, 0.14),
    (0.45, 0.6, 784.0, 0.14),
    (0.62, 1.6, 1047.0, 0.14),
    (0.62, 1.6, 659.0, 0.1),
    (0.62, 1.6, 262.0, 0.16),
];
/// Slow steps down to a gong, whose close pitches beat. A phone's speaker has nothing lower.
const KNELL: &[Partial] = &[
    (0.15, 0.8, 440.0, 0.14),
    (0.5, 0.8, 349.0, 0.14),
    (0.85, 2.0, 294.0, 0.14),
    (0.85, 2.0, 297.0, 0.08),
    (0.85, 2.0, 147.0, 0.18),
];
/// The same note twice, which goes nowhere.
const TRUCE: &[Partial] = &[(0.15, 0.6, 440.0, 0.15), (0.45, 1.1, 440.0, 0.15)];

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// By [`Sound`].
    static BUFFERS: RefCell<[Option<AudioBuffer>; 6]> = RefCell::default();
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
    let Some(context) = (if is_untouched() { None } else { unlock() }) else { return };
    play_in(&context, sound).ok();
}

fn play_in(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let buffer = BUFFERS.with_borrow_mut(|buffers| match &mut buffers[sound as usize] {
        Some(buffer) => Ok(buffer.clone()),
        empty => render(context, sound).map(|buffer| empty.insert(buffer).clone()),
    })?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}

fn render(context: &AudioContext, sound: Sound) -> Result<AudioBuffer, JsValue> {
    let more = match sound {
        Sound::Move => &[],
        Sound::Capture => CLACK,
        Sound::Check => ALARM,
        Sound::Win => FANFARE,
        Sound::Loss => KNELL,
        Sound::Draw => TRUCE,
    };
    let rate = f64::from(context.sample_rate());
    let mut samples = Vec::new();
    for &partial in TAP.iter().chain(more) {
        let [delay, length, pitch, volume] = <[f32; 4]>::from(partial).map(f64::from);
        let (first, count) = ((delay * rate) as usize, (length * rate) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        // Each sample of a fading sine follows from the two before it.
        let (angle, fade) = (TAU * pitch / rate, Math::pow(SILENCE / volume, 1.0 / count as f64));
        let (mut last, mut next) = (0.0, volume * fade * Math::sin(angle));
        let pull = 2.0 * fade * Math::cos(angle);
        for sample in &mut samples[first..first + count] {
            *sample += last as f32;
            (last, next) = (next, pull * next - fade * fade * last);
        }
    }
    let buffer = context.create_buffer(1, samples.len() as u32, rate as f32)?;
    buffer.copy_to_channel(&samples, 0)?;
    Ok(buffer)
}
